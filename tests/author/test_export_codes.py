"""Codes that several transitions take, in a room's plain form."""

import pytest

from escape_author import EscapeAuthorError, Game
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


def test_a_room_that_only_another_spelling_wins_is_refused():
    typed = {"wait_for": "input, owl", "reward": "Click."}
    jam = {**typed, "exact": True, "trigger": "change_visible, item, door, False"}
    shut = [{**typed, "trigger": "change_state, 1"}, jam]
    safe = {"name": "safe", "states": [{"desc": "Owl.", "transitions": shut}, {"desc": "Open."}]}
    leave = {"wait_for": "click", "requires": "item, safe, 1", "reward": "Out.", "ending": "out"}
    door = {"name": "door", "desc": "Oak.", "transitions": leave}
    room = {"version": 2, "scenes": {"name": "study", "desc": "Dim.", "items": [safe, door]}}
    with pytest.raises(EscapeAuthorError, match="takes a code only as written"):
        export_escapebench(as_room(room))
