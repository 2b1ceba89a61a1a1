"""Codes that several transitions take, in a room's plain form."""

from escape_author import Game
from escape_author.author.exporting import export_escapebench
from escape_author.engine.format.reader import parse_room
from tests.engine.random_rooms import as_room


def test_a_code_fires_both_the_loose_transition_and_the_exact_one():
    typed = {"wait_for": "input, owl", "reward": "Click."}
    shut = [{**typed, "trigger": "change_state, 1"}, {**typed, "exact": True, "ending": "out"}]
    never = {"wait_for": "click", "requires": "item, safe, 1", "reward": "It rattles."}
    safe = {"name": "safe", "states": [{"desc": "Shut.", "transitions": shut}, {"desc": "Open."}]}
    bell = {"name": "bell", "desc": "It has an owl on it.", "transitions": never}
    room = {"version": 2, "scenes": {"name": "study", "desc": "Dim.", "items": [safe, bell]}}
    plain = export_escapebench(as_room(room)).files["text.yaml"]
    assert Game.start(parse_room(plain)).step("input(owl, safe)").game.won
