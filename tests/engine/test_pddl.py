"""The exported task, read back by a naive STRIPS search, against brute force on the room."""

import re

from escape_author import to_pddl
from tests.engine.naive import Naive, brute_force
from tests.engine.random_rooms import as_room, random_room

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


def test_the_export_has_the_same_shortest_plans():
    lengths = set()
    for seed in range(60):
        scenes = random_room(seed)
        naive = Naive(scenes)
        if truth := brute_force(naive, most_states=1000):
            plan = shortest_plan(to_pddl(as_room(scenes)))
            assert (plan and len(plan)) == truth.shortest, seed
            assert plan is None or naive.play(plan)["won"], seed
            lengths.add(truth.shortest)
    assert len(lengths) > 8
