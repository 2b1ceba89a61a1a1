"""Classic puzzles, small enough to be quick and too tangled for the reduction alone."""

import json
from math import inf

import pytest

from benchmarks.puzzles import PUZZLES
from escape_author import Game, parse_room, prove
from escape_author.engine.solver.plan.planner import find_plan
from tests.engine.rooms import play


def puzzle(name, size):
    return Game.start(parse_room(json.dumps(PUZZLES[name](size))))


@pytest.mark.parametrize(
    ("name", "size", "shortest"),
    [
        ("keys", 12, 3 * 12 + 1),
        ("any_key", 100, 3),
        ("coins", 100, 101),
        ("one_tool", 50, 2),
        ("hanoi", 5, 2**5),
        ("lights", 3, 6),
        ("dials", 5, 3 + 0 + 7 + 4 + 1 + 1),
        ("jugs", 3, 7),
    ],
)
def test_a_puzzle_is_decided_and_solved_in_the_fewest_actions(name, size, shortest):
    game = puzzle(name, size)
    proof, plan = prove(game, budget=inf), find_plan(game, budget=inf)
    assert (proof.verdict, proof.softlock) == ("winnable", None)
    assert (len(plan.actions), plan.optimal) == (shortest, True)


def test_a_quadrillion_states_are_decided():
    proof = prove(puzzle("turntables", 6), budget=inf)
    assert (proof.verdict, proof.softlock) == ("winnable", None)


def test_leaving_the_wolf_with_the_goat_is_a_softlock():
    game = puzzle("river", 4)
    (crossing,) = prove(game, budget=inf).softlock.actions
    assert crossing not in ("click(wolf)", "click(goat)")
    assert play(game, *find_plan(game, quick=True, budget=inf).actions).won


def test_one_key_too_few_is_unwinnable():
    scenes = PUZZLES["keys"](8)
    scenes[0]["tools"][-1]["tool"]["visible"] = False
    assert prove(parse_room(json.dumps(scenes)), budget=inf).verdict == "unwinnable"
