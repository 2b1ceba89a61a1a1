"""Applies that several transitions share, text that looks the same, and the size of the rules."""

from pathlib import Path

import pytest

from escape_author import FileFaultError, Game, load_room, prove, replay, solve
from escape_author.engine.play.compiler import cases
from tests.engine.random_rooms import as_room
from tests.engine.rooms import (
    ending,
    extended,
    item,
    outcomes,
    play,
    scene,
    start,
    state,
    tool,
    when,
)

CASES = Path(__file__).parents[1] / "fixtures" / "cases" / "rooms"


def test_a_later_transition_meets_the_tool_as_an_earlier_one_left_it():
    assert prove(load_room(CASES / "key-snaps.yaml")).verdict == "unwinnable"
    assert len(solve(load_room(CASES / "key-snaps-and-fits.yaml")).plan.actions) == 2


def test_a_tool_that_has_left_the_bag_serves_no_later_transition():
    door = item(
        "door", state(when("apply, key", "change_state, tool, key, 0"), ending("apply, key"))
    )
    lathe = item("lathe", when("click", "change_state, tool, key, 1"))
    game = start(scene("hall", door, lathe, tool("key", ["door"], ["door"])))
    game = play(game, "click(key)", "click(lathe)", "apply(key, door)")
    assert (game.won, game.bag) == (False, ())


@pytest.mark.parametrize(
    ("name", "rest"),
    [
        (
            "curly-name",
            [
                "input(1874, chest)",
                "click(Captain's key)",
                "move(go up)",
                "apply(captain's key, door)",
            ],
        ),
        ("nfd-room", ["click(\uc5f4\uc1e0)", "move(Go up)", "apply(\uc5f4\uc1e0, door)"]),
    ],
)
def test_what_looks_the_same_is_the_same(name, rest):
    actions = (CASES / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    assert replay(load_room(CASES / f"{name}.yaml"), actions + rest).won


@pytest.mark.parametrize(
    ("code", "typed", "outcome"),
    [
        ("“é”", '"e\u0301"', "won"),
        ("1931", "１９３１", "won"),
        ("x2", "x²", "nothing"),
        ("Été", "été", "nothing"),
    ],
)
def test_a_code_is_matched_by_its_looks(code, typed, outcome):
    game = start(scene("hall", item("safe", ending(f"input, {code}"))))
    assert outcomes(game, f"input({typed}, safe)") == [outcome]


def test_names_that_look_the_same_can_still_be_told_apart_by_their_spelling():
    game = start(scene("hall", item("it's"), item("it’s", ending("click"))))
    assert outcomes(game, "click(it's)", "click(it’s)") == ["nothing", "won"]


def coins(n):
    return [item("slot", ending(["apply, coin"] * n)), tool("coin", ["slot"] * n)]


def transitions_on_one_tool(n):
    return [item("slot", state(*[when("apply, coin")] * n)), tool("coin", ["slot"] * n)]


def states_in_a_row(n):
    states = [when("apply, coin", f"change_state, {number + 1}") for number in range(n)]
    return [item("slot", *states, state()), tool("coin", ["slot"] * n)]


def parts_of_a_craft(n):
    return [tool("rope", {"wait_for": ["yarn"] * n}, {}), tool("yarn", ["rope"] * n)]


def long_sequence(n):
    names = [f"key {number}" for number in range(n)]
    return [item("piano", ending(", ".join(["sequence", *names]))), *map(item, names)]


@pytest.mark.parametrize(
    "things", [coins, transitions_on_one_tool, states_in_a_row, parts_of_a_craft, long_sequence]
)
def test_the_rules_grow_as_the_room_does(things):
    def size(n):
        operators = Game.start(as_room(extended(scene("hall", *things(n))))).rules.operators
        return sum(len([*each.reads(), *each.writes()]) for each in operators)

    assert size(200) < 2.2 * size(100)


def test_compiling_can_be_stopped():
    calls = []

    def check():
        calls.append(1)
        if len(calls) == 5:
            raise TimeoutError

    with pytest.raises(TimeoutError):
        Game.start(as_room([scene("hall", *coins(50))]), check=check)


def test_a_pair_that_would_pass_the_limit_is_refused_before_its_operators_are_made():
    coin = tool("coin", ["slot"] * 1000, ["slot"] * 1000)
    room, checks = as_room([scene("hall", coins(1000)[0], coin)]), []
    with pytest.raises(FileFaultError, match="pass the limit"):
        Game.start(room, check=lambda: checks.append(1))
    assert len(checks) < 1000


def test_an_action_with_too_many_cases_is_refused_at_its_line(monkeypatch):
    monkeypatch.setattr(cases, "MOST_FACTS", 5000)
    levers = [item(f"{row}{n}", state(), state()) for row in "ab" for n in range(30)]
    pairs = [when("click", requires=[f"item, a{n}, 1", f"item, b{n}, 1"]) for n in range(30)]
    room = as_room(extended(scene("hall", item("door", state(*pairs)), *levers)))
    with pytest.raises(FileFaultError) as refusal:
        Game.start(room)
    (fault,) = refusal.value.faults
    assert (fault.kind, fault.span) == ("too-large", next(room.transitions())[2].waits[0].text.span)
