"""Proofs and plans by pieces, against brute force."""

from collections import Counter
from contextlib import suppress
from math import inf

import pytest

from benchmarks.halls import KINDS, halls
from escape_author import Game, solve
from escape_author.engine.budget import Deadline, OutOfBudgetError
from escape_author.engine.solver import Checkpoint, Problem, problem, prove
from escape_author.engine.solver.detours import Detours
from escape_author.engine.solver.pieces import cutting, layout, proving, slots, tallies, timers
from escape_author.engine.solver.plan.completion import ProgressSearch
from escape_author.engine.solver.proof import stubborn_sets
from escape_author.engine.solver.proof.portfolio import InconclusiveError
from tests.engine import test_version_2_proofs as checks
from tests.engine.naive import brute_force
from tests.engine.naive_v2 import naive_for
from tests.engine.oracle import judged, judged_rooms
from tests.engine.random_rooms import as_room
from tests.engine.v2_halls import random_halls, random_hub, random_score
from tests.scale import SCALE

ROOMS = 40 * SCALE


@pytest.fixture
def small_pieces(monkeypatch):
    """Rooms that brute force can search are otherwise too small to be cut."""
    monkeypatch.setattr(problem, "_DEEP", 1)
    monkeypatch.setattr(cutting, "FEWEST_PIECES", 2)
    monkeypatch.setattr(slots, "_FEWEST_WINGS", 2)
    monkeypatch.setattr(tallies, "_FEWEST_SCENES", 2)
    monkeypatch.setattr(stubborn_sets, "_MANY_OPERATORS", 0)
    return lambda seed: monkeypatch.setattr(layout, "_NEAR", seed % 3)


def answer_by_pieces(game):
    question = Problem.of(game)
    try:
        proof = proving.PiecewiseProof(
            question.without(question.deadlines), Deadline(inf), every_play=True
        )
        if proof.find_win() is None:
            return "unwinnable"
        return "sound" if proof.find_dead_end() is None else "softlock"
    except InconclusiveError:
        return "inconclusive"


@pytest.mark.parametrize("make", [random_halls, random_hub, random_score])
def test_halls_equal_brute_force(small_pieces, make):
    answers = Counter()
    for seed, *room in judged_rooms(make, ROOMS):
        print("seed", seed)
        small_pieces(seed)
        answers[answer_by_pieces(room[0])] += 1
        checks.check_method(*room, "reduction", True, all_plays_first=seed % 2)
        checks.check_plan(*room)
        if seed % 4 == 0:
            checks.check_clues(*room)
            checks.check_endings(*room)
            checks.check_rest(*room)
            checks.check_firings(*room)
    print(answers)
    assert len(answers) == 4
    assert answers["sound"] > ROOMS / 4


def test_a_timer_of_another_length_equals_brute_force(small_pieces):
    answers = Counter()
    for seed, game, *_ in judged_rooms(random_halls, ROOMS):
        small_pieces(seed)
        trials = timers.TimerTrials(Problem.of(game), Deadline(inf))
        for number, timer in enumerate(game.room.timers):
            data = random_halls(seed)
            steps = data["timers"][number]["steps"] = 1 + (timer.steps + seed % 3) % 4
            answer = trials.can_win(timer, steps)
            if answer is not None and (truth := brute_force(naive_for(data), most_states=2000)):
                assert answer == (truth.shortest is not None), seed
                answers[answer] += 1
    assert answers[True]
    assert answers[False]


@pytest.mark.parametrize(
    ("kind", "length"), list(zip(KINDS, [67, 91, 91, 91 + 2 * 2 + 3 * 2 + 3], strict=True))
)
def test_each_hall_is_a_piece_and_the_plan_is_the_shortest(kind, length):
    game = Game.start(as_room(halls(12, kind)))
    question = Problem.of(game)
    pieces = cutting.cut(question.without(question.deadlines), Deadline(inf), keep_harm=True)
    assert len(pieces) == 12
    solution = solve(game, budget=inf)
    assert (solution.proof.verdict, solution.issues) == ("winnable", ())
    assert (len(solution.plan.actions), solution.plan.optimal) == (length, True)


def test_a_trap_in_a_late_hall_is_found_by_its_piece():
    data = halls(12)
    jam = {"wait_for": "click", "trigger": "change_interact, item, door 9, False", "reward": "Oh."}
    data["scenes"][9]["items"].append({"name": "wedge", "desc": "Oak.", "transitions": jam})
    game = Game.start(as_room(data))
    assert answer_by_pieces(game) == "softlock"
    assert prove(game, budget=inf).softlock.actions[-1] == "click(wedge)"


def test_a_tool_that_only_the_farthest_ending_needs_is_not_required(small_pieces):
    seed, *room = judged(random_halls, 675)
    small_pieces(seed)
    checks.check_plan(*room)


def test_a_question_without_time_does_not_spoil_the_detours_for_later_ones():
    detours = Detours(Problem.of(Game.start(as_room(halls(12, "timed")))))
    last_hall = [Checkpoint(11, ())]
    with suppress(OutOfBudgetError):
        assert not detours.passes(last_hall, Deadline(0))
    assert detours.passes(last_hall, Deadline(inf))


def test_a_complete_route_that_takes_all_the_time_still_has_the_shortest_escape(monkeypatch):
    clock, maximise = [0.0], ProgressSearch.maximise

    def endless(search):
        maximise(search)
        clock[0] += 100

    monkeypatch.setattr("time.thread_time", lambda: clock[0])
    monkeypatch.setattr(ProgressSearch, "maximise", endless)
    assert solve(as_room(halls(12)), goal="complete").figures.shortest_length == 67
