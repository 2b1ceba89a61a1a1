"""A mechanism is one puzzle however it is written, and counts once in a player's progress."""

import json

import pytest

from escape_author import (
    Game,
    generate_room,
    list_puzzles,
    load_room,
    parse_room,
    puzzle_status,
    replay,
    route_to,
    solve,
)
from escape_author.engine.design.progress import player_progress
from tests.engine.design.fixtures import CASES, vault

GAUGE, SKERRY = (load_room(CASES / "rooms" / f"{name}.yaml") for name in ("gauge", "skerry"))
OIL_STORE = CASES.parent / "version-2" / "oil-store.yaml"


def thing(name, *transitions, states=1):
    first = {"desc": ".", "transitions": list(transitions)}
    return {"name": name, "states": [first, *[{"desc": "."}] * (states - 1)]}


def when(requires, *triggers, wait="click", **more):
    return {"wait_for": [wait], "requires": requires, "trigger": list(triggers), **more}


def turn(name, before, after, *also, **more):
    needs = [f"item, {name}, {before}", *also]
    return when(needs, f"change_state, item, {name}, {after}", **more)


def titles(*things, **more):
    scenes = [{"name": "a", "desc": ".", "items": list(things)}]
    room = parse_room(json.dumps({"version": 2, "scenes": scenes, **more}))
    return [puzzle.title for puzzle in list_puzzles(room)]


def status_of(room, title, actions):
    [puzzle] = [each for each in list_puzzles(room) if each.title == title]
    return puzzle_status(replay(Game.start(room), actions).game)[puzzle.id]


def test_a_gauge_a_pair_of_jugs_and_a_lens_are_one_puzzle_each():
    assert [puzzle.title for puzzle in list_puzzles(GAUGE)] == ["gauge, pump", "door"]
    puzzles = list_puzzles(SKERRY)
    assert len(puzzles) == 16
    assert {each.title: len(each.parts) for each in puzzles if each.is_mechanism} == {
        "bread tin": 2,
        "jugs, small tap and 5 more": 50,
        "lens": 9,
    }


def test_counters_and_all_that_works_them_are_one_puzzle():
    found = [puzzle.title for puzzle in list_puzzles(load_room(OIL_STORE))]
    assert found == ["oil tap, funnel, drain", "stove", "great lamp"]


def test_a_score_does_not_join_the_puzzles_that_add_to_it():
    boxes = [thing(n, when([], "add, score, 1", "change_state, 1"), states=2) for n in "ab"]
    assert titles(*boxes, counters={"score": {"max": 2}}) == ["a", "b"]


def test_a_gauge_need_not_go_round():
    pump = thing("pump", turn("gauge", 0, 1), turn("gauge", 1, 2))
    assert titles(thing("gauge", states=3), pump) == ["gauge, pump"]


def test_a_lock_that_resets_a_gauge_stays_apart():
    pump = thing("pump", turn("gauge", 0, 1), turn("gauge", 1, 2))
    opens = when(
        ["item, gauge, 2"], "change_state, item, gauge, 0", "change_state, 1", wait="input, 7"
    )
    safe = thing("safe", opens, states=2)
    assert titles(thing("gauge", states=3), pump, safe) == ["gauge, pump", "safe"]


def test_rings_that_block_each_other_are_one_puzzle_and_a_power_switch_is_its_own():
    def toggle(name, *also):
        first, second = turn(name, 0, 1, *also), turn(name, 1, 0, *also)
        return {
            "name": name,
            "states": [{"desc": ".", "transitions": [t]} for t in (first, second)],
        }

    rings = toggle("a"), toggle("b", "item, a, 1"), toggle("c", "item, a, 0", "item, b, 1")
    assert titles(*rings) == ["a, b, c"]
    assert titles(toggle("power"), toggle("fan", "item, power, 1")) == ["power", "fan"]


def test_a_mechanism_is_done_when_it_is_set_right_and_not_at_the_first_press():
    presses = [status_of(GAUGE, "gauge, pump", ["click(pump)"] * count) for count in range(4)]
    assert presses == ["open", "open", "done", "open"]


def test_an_escape_that_skips_nothing_is_all_of_a_players_progress():
    won = replay(Game.start(GAUGE), ["click(pump)", "click(pump)", "click(door)"]).game
    assert (player_progress(won), round(won.progress)) == (100, 33)
    secret = [*route_to(SKERRY, before="click(loose stone)"), "click(loose stone)"]
    game = replay(Game.start(SKERRY), secret).game
    won = replay(game, [*route_to(game, before="click(mail boat)"), "click(mail boat)"]).game
    assert won.won
    assert player_progress(won) == 100
    assert won.progress < 35


TWO_ENDINGS = """
version: 2
counters: {pats: {max: 2, wraps: true}}
scenes:
- name: yard
  desc: A yard.
  tools: [{name: key, desc: Iron.}, {name: oar, desc: Ash.}]
  items:
  - name: dog
    desc: [{requires: "count, pats = 1", text: It wags.}, {text: It sits.}]
    transitions: {wait_for: click, trigger: "add, pats, 1"}
  - name: gate
    states:
    - {desc: Shut., transitions: {wait_for: "apply, key", trigger: "change_state, 1"}}
    - {desc: Open., transitions: {wait_for: click, ending: on foot}}
  - name: boat
    requires: item, gate, 1
    states:
    - {desc: Tied., transitions: {wait_for: click, trigger: "change_state, 1"}}
    - {desc: Free., transitions: {wait_for: "apply, oar", ending: by water}}
"""


@pytest.mark.parametrize("ending", [["click(gate)"], ["click(boat)", "apply(oar, boat)"]])
def test_a_winner_misses_neither_the_step_to_another_ending_nor_a_toy(ending):
    opening = ["click(key)", "click(oar)", "apply(key, gate)"]
    opened = replay(Game.start(parse_room(TWO_ENDINGS)), opening).game
    won = replay(opened, ending).game
    assert (won.won, round(player_progress(opened)), player_progress(won)) == (True, 75, 100)


def test_what_is_skipped_is_missed():
    short = replay(Game.start(vault()), solve(vault()).plan.actions).game
    assert player_progress(short) == 80  # All but the gold.


@pytest.mark.parametrize("seed", range(3))
def test_without_a_mechanism_or_a_choice_the_two_measures_agree(seed):
    generated = generate_room(seed=seed)
    games = [each.step.game for each in replay(Game.start(generated.room), generated.actions).steps]
    assert [player_progress(game) for game in games] == [game.progress for game in games]
    assert games[-1].progress == 100


def test_a_loss_earns_no_progress_and_the_winner_needs_none_of_it():
    game = Game.start(load_room(CASES.parent / "version-2" / "oil-store.yaml"))
    lit = game.step("click(taper)").game.step("apply(taper, stove)").game
    lost = lit.step("apply(taper, oil drum)").game
    assert lost.lost and player_progress(lost) == player_progress(lit) > 0
    for action in solve(game).plan.actions:
        game = game.step(action).game
    assert player_progress(game) == 100
