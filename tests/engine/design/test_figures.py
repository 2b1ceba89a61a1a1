import dataclasses
import json
import subprocess
import sys

import pytest

from escape_author.engine.design.figures import design_figures
from escape_author.engine.format.reader import load_room
from escape_author.engine.solution import solve
from escape_author.engine.solver import Solver
from escape_author.engine.solver.plan.planner import find_plan
from tests.engine.design.rooms import diamond, item, scene
from tests.engine.naive import Naive, brute_force
from tests.engine.random_rooms import as_room, random_room


def measured(room, clues=True):
    plans = (find_plan(room, goal=goal, clues=clues) for goal in ("escape", "complete"))
    return design_figures(room, *plans, clues=clues)


def test_a_diamond_widens_and_narrows():
    figures = measured(diamond())
    assert (figures.shortest_length, figures.complete_length) == (9, 11)
    assert (figures.puzzles, figures.depth, figures.open_by_round) == (6, 4, (1, 3, 1, 1))
    assert (figures.most_open, figures.mean_open) == (3, 1.5)
    assert [each.thing for each in figures.bottlenecks] == ["gate", "chest"]
    assert sorted(figures.skippable) == ["click(bell)", "click(note)"]
    assert json.loads(json.dumps(dataclasses.asdict(figures)))["bottlenecks"][1]["actions"] == [
        "apply(red key, chest)",
        "apply(blue key, chest)",
    ]
    assert "Depth: a chain of 4 puzzles to the ending, of 6 in all" in figures.lines()


def test_ignoring_clues_shortens_the_chain():
    figures = measured(diamond(), clues=False)
    assert (figures.shortest_length, figures.depth, figures.open_by_round) == (3, 2, (1, 4, 1))


def test_a_code_with_no_clue_is_guessed():
    room = as_room(
        [scene("cell", item("safe", "input, 99", reward="GAME END"), item("a", "click"))]
    )
    figures = measured(room)
    assert (figures.depth, figures.guessed_codes) == (1, ("99",))
    assert figures.lines()[-1] == (
        "Can be skipped: 1 step; the escape makes 50% progress, with 1 guessed code"
    )


def test_an_unwinnable_room_claims_no_figures(sample_rooms):
    figures = measured(load_room(sample_rooms / "pirate_cabin.yaml"))
    assert (figures.depth, figures.shortest_length, figures.skippable) == (None, None, None)
    assert figures.lines() == []


def test_no_escape_is_shorter_than_the_depth():
    compared = 0
    for seed in range(60):
        data = random_room(seed)
        truth = brute_force(Naive(data), most_states=300)
        if truth and truth.shortest:
            assert (
                1 <= design_figures(as_room(data), None, None, clues=False).depth <= truth.shortest
            )
            compared += 1
    assert compared >= 20


def test_figures_load_no_graph_library():
    code = "import sys, escape_author.engine.design.figures; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"networkx", "graphviz"} & set(loaded)


def test_game1_1_falls_to_one_guessed_code(published):
    room = load_room(published / "data" / "game1-1.yaml")
    figures = design_figures(room, find_plan(room), None)
    assert (figures.shortest_length, figures.depth, len(figures.guessed_codes)) == (6, 2, 1)


def test_without_a_complete_route_nothing_is_said_to_be_skipped():
    figures = design_figures(diamond(), find_plan(diamond()), None)
    assert figures.lines()[-1].startswith("Progress: the escape makes")


@pytest.mark.parametrize("goal", ["escape", "complete"])
def test_an_escape_that_was_cut_short_is_no_longer_than_the_complete_route(monkeypatch, goal):
    real = Solver.plan

    def plan(solver, goal, *others):
        found = real(solver, goal, *others)
        poor = {"actions": found.actions * 3, "optimal": False, "cut_short": True}
        return dataclasses.replace(found, **poor) if goal == "escape" else found

    monkeypatch.setattr(Solver, "plan", plan)
    solution = solve(diamond(), goal=goal)
    figures = solution.figures
    assert len(solution.plan.actions) == figures.shortest_length == figures.complete_length
