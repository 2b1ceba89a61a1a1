"""The solver on version 2 rooms, against brute force. RANDOM_ROOMS=5000 checks that many."""

import os
from itertools import product
from math import inf

from escape_author.engine.budget import Deadline
from escape_author.engine.play.actions import parse_action
from escape_author.engine.solver import Problem, find_plan
from escape_author.engine.solver.proof.portfolio import Portfolio
from escape_author.engine.solver.proof.softlock import find_softlock
from escape_author.engine.solver.simulator import actions_of
from tests.engine.oracle import judged_rooms
from tests.engine.v2_rooms import random_v2

ROOMS = int(os.environ.get("RANDOM_ROOMS", "200"))
METHODS = [("reduction", True), *product(["symbolic", "enumeration"], [True, False])]


def played(naive, actions):
    """As `naive.play`, which does not know the spellings that stand for a whole class of codes."""
    world = naive.start
    for action in map(parse_action, map(str, actions)):
        _, world, _ = naive.attempt(world, action.verb, *action.arguments)
    return world


def check_method(game, naive, truth, method, simplified, *, all_plays_first=False):
    portfolio = Portfolio(Problem.of(game), Deadline(inf), True, simplified, [method])
    if all_plays_first:
        portfolio.untimed.start_with_all_plays()
    if (steps := portfolio.find_win()) is None:
        assert truth.shortest is None
        return
    assert played(naive, actions_of(portfolio.problem, steps))["won"]
    assert portfolio.shortest in (None, truth.shortest)
    softlock = find_softlock(portfolio)
    assert (softlock is not None) == truth.softlock
    if softlock:
        untimed = naive.without_losing_timers()
        assert truth.untimed.is_winnable(played(untimed, softlock.actions[:-1]))
        end = played(untimed, softlock.actions)
        assert not (truth.untimed.is_winnable(end) or end["lost"])


def check_plan(game, naive, truth):
    plan = find_plan(game, clues=False, budget=inf)
    assert (plan and len(plan.actions)) == truth.shortest
    assert plan is None or (plan.optimal and played(naive, plan.actions)["won"])


def test_shortest_plans_equal_brute_force():
    for seed, *room in judged_rooms(random_v2, ROOMS):
        print("seed", seed)
        check_plan(*room)
