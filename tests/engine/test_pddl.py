"""The exported task, read back by a naive STRIPS search, against brute force on the room."""

import re
from collections import deque

import pytest

from escape_author import NoAnswerError, to_pddl
from escape_author.engine import pddl
from tests.engine.naive import brute_force
from tests.engine.naive_v2 import naive_for
from tests.engine.random_rooms import as_room, random_room
from tests.engine.test_version_2_proofs import played
from tests.engine.v2_halls import random_halls
from tests.engine.v2_rooms import random_v2
from tests.engine.wide_rooms import random_extended, random_tangle

ATOM = r"\(([\w-]+)\)"


def shortest_plan(task):
    """The player's actions in a cheapest plan. Those of the timers cost nothing."""
    actions = []
    pattern = r":action (\S+).*?:precondition \(and (.*?)\)\n.*?:effect \(and (.*?)\)\)\n"
    for name, needs, effects in re.findall(pattern, task.domain, re.DOTALL):
        removes = set(re.findall(rf"\(not {ATOM}", effects))
        adds = set(re.findall(ATOM, effects)) - removes - {"total-cost"}
        actions.append((task.actions.get(name), set(re.findall(ATOM, needs)), removes, adds))
    initial, goal = task.problem.split(":init")[1].split(":metric")[0].split(":goal")
    queue, seen = deque([(frozenset(re.findall(ATOM, initial)), [])]), set()
    while queue:
        facts, plan = queue.popleft()
        if facts.issuperset(re.findall(ATOM, goal)):
            return plan
        for action, needs, removes, adds in () if facts in seen else actions:
            if needs <= facts and action:
                queue.append((facts - removes | adds, [*plan, action]))
            elif needs <= facts:
                queue.appendleft((facts - removes | adds, plan))
        seen.add(facts)
    return None


@pytest.mark.parametrize(
    ("make", "rooms"),
    [
        (random_room, 30),
        (random_tangle, 25),
        (random_extended, 25),
        (random_v2, 40),
        (random_halls, 25),
    ],
)
def test_the_export_has_the_same_shortest_plans(make, rooms):
    lengths = set()
    for seed in range(rooms):
        scenes = make(seed)
        naive = naive_for(scenes)
        if truth := brute_force(naive, most_states=500):
            plan = shortest_plan(to_pddl(as_room(scenes)))
            assert (plan and len(plan)) == truth.shortest, seed
            assert (
                plan is None
                or (played(naive, plan) if make is random_v2 else naive.play(plan))["won"]
            ), seed
            lengths.add(truth.shortest)
    assert len(lengths) > 5


def test_a_task_that_outgrows_the_budget_is_refused(monkeypatch):
    monkeypatch.setattr(pddl, "_GRACE", 0)
    with pytest.raises(NoAnswerError, match="raise --budget"):
        to_pddl(as_room(random_room(1)), budget=0)
