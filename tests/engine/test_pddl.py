"""The exported task, read back by a naive STRIPS search, against brute force on the room."""

import re

import pytest

from escape_author import NoAnswerError, to_pddl
from escape_author.engine import pddl
from tests.engine.naive import Naive, brute_force
from tests.engine.random_rooms import as_room, random_room
from tests.engine.wide_rooms import random_extended, random_tangle

ATOM = r"\(([\w-]+)\)"


def shortest_plan(task):
    actions = []
    pattern = r":action (\S+).*?:precondition \(and (.*?)\)\n.*?:effect \(and (.*?)\)\)\n"
    for name, needs, effects in re.findall(pattern, task.domain, re.DOTALL):
        removes = set(re.findall(rf"\(not {ATOM}", effects))
        adds = set(re.findall(ATOM, effects)) - removes
        actions.append((task.actions[name], set(re.findall(ATOM, needs)), removes, adds))
    initial, goal = task.problem.split(":init")[1].split(":goal")
    plans = {frozenset(re.findall(ATOM, initial)): []}
    for facts in (queue := list(plans)):
        if re.findall(ATOM, goal)[0] in facts:
            return plans[facts]
        for action, needs, removes, adds in actions:
            if needs <= facts and (after := facts - removes | adds) not in plans:
                plans[after] = [*plans[facts], action]
                queue.append(after)
    return None


@pytest.mark.parametrize(
    ("make", "rooms"), [(random_room, 30), (random_tangle, 25), (random_extended, 25)]
)
def test_the_export_has_the_same_shortest_plans(make, rooms):
    lengths = set()
    for seed in range(rooms):
        scenes = make(seed)
        naive = Naive(scenes)
        if truth := brute_force(naive, most_states=500):
            plan = shortest_plan(to_pddl(as_room(scenes)))
            assert (plan and len(plan)) == truth.shortest, seed
            assert plan is None or naive.play(plan)["won"], seed
            lengths.add(truth.shortest)
    assert len(lengths) > 8


def test_a_task_that_outgrows_the_budget_is_refused(monkeypatch):
    monkeypatch.setattr(pddl, "_GRACE", 0)
    with pytest.raises(NoAnswerError, match="raise --budget"):
        to_pddl(as_room(random_room(1)), budget=0)
