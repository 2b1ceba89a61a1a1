"""Classic puzzles, small enough to be quick and too tangled for the reduction alone."""

import json
from dataclasses import replace
from math import inf

import pytest

from benchmarks.puzzles import PUZZLES
from escape_author import Game, lint_text, parse_room, prove
from escape_author.engine.budget import Deadline
from escape_author.engine.solver.codes import fired_by
from escape_author.engine.solver.firing import not_seen_firing
from escape_author.engine.solver.plan import planner
from escape_author.engine.solver.plan.planner import find_plan
from escape_author.engine.solver.plan.search import Incumbent
from escape_author.engine.solver.problem import Problem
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


def test_lint_sees_every_condition_of_lights_out_hold():
    assert lint_text(json.dumps(PUZZLES["lights"](3)), spelling=False) == []


@pytest.mark.parametrize(("name", "size", "left"), [("lights", 2, 0), ("jugs", 3, 16)])
def test_wandering_sees_most_transitions_fire_and_none_that_cannot(name, size, left):
    game = puzzle(name, size)
    states, fired = [game], set()
    for now in states:
        for action in () if now.won else now.rules.operators_for:
            fired.update(fired_by(now, action))
            after = replace(now.step(action).game, key_steps=0)
            after = replace(after, values=mechanics(after))
            states += [after] * (after not in states)
    transitions = [each for *_, each in game.room.transitions()]
    never = [each for each in transitions if each not in fired]
    unseen = not_seen_firing(Problem.of(game), transitions, Deadline(inf))
    assert len(never) == left and set(never) <= set(unseen) < set(transitions)


def mechanics(game):
    pairs = zip(game.rules.variables, game.values, strict=True)
    return tuple(0 if variable.role == "key_step" else value for variable, value in pairs)


def test_a_win_that_is_not_shortened_leaves_the_spare_keys(monkeypatch):
    monkeypatch.setattr(planner, "shorten", lambda *_, **__: Incumbent())
    assert len(find_plan(puzzle("any_key", 400)).actions) == 3


def test_a_complete_route_too_long_to_replay_gives_way_to_an_escape(monkeypatch):
    monkeypatch.setattr(planner, "_GRACE", 0)
    monkeypatch.setattr(Deadline, "remaining", 0)
    plan = find_plan(game := puzzle("any_key", 3), goal="complete")
    assert play(game, *plan.actions).won
    assert (plan.cut_short, plan.optimal, plan.most_progress) == (True, False, False)
