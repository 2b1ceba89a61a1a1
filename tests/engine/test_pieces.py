"""Proofs and plans by pieces, against brute force."""

import json
from collections import Counter
from contextlib import suppress
from math import inf

import pytest

from benchmarks.halls import KINDS, halls
from escape_author import Game, solve
from escape_author.engine.budget import Deadline, OutOfBudgetError
from escape_author.engine.solver import (
    Checkpoint,
    Problem,
    find_plan,
    problem,
    prove,
    reachable_endings,
)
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


@pytest.mark.parametrize(
    ("make", "rooms"), [(random_halls, ROOMS), (random_hub, ROOMS // 5), (random_score, ROOMS // 5)]
)
def test_halls_equal_brute_force(small_pieces, make, rooms):
    answers = Counter()
    for seed, *room in judged_rooms(make, rooms):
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
            checks.check_policy(*room)
    print(answers)
    assert len(answers) == 4 or rooms < 40
    assert answers["sound"] >= rooms / (4 if make is random_halls else 8)


@pytest.mark.parametrize(
    ("make", "seeds"),
    [(random_hub, [19, 83, 220, 288]), (random_score, [4, 6, 40, 66, 97, 102, 308, 474])],
)
def test_rooms_that_each_turn_on_one_condition_of_a_reduction(small_pieces, make, seeds):
    for seed, *room in (judged(make, seed) for seed in seeds):
        small_pieces(seed)
        checks.check_method(*room, "reduction", True, all_plays_first=seed % 2)
        checks.check_plan(*room)
        checks.check_endings(*room)


def step_of(data, hall, item):
    return data["scenes"][hall]["items"][item]["states"][0]["transitions"]


def add_urn(data, hall, trigger):
    click = {"wait_for": "click", "trigger": ["change_state, 1", trigger], "reward": "Oh."}
    states = [{"desc": "Whole.", "transitions": click}, {"desc": "Broken."}]
    data["scenes"][hall]["items"].append({"name": f"urn {hall}", "states": states})


def plain_with_score(count, least):
    data = halls(count) | {"counters": {"score": {"max": count}}}
    for hall in range(count):
        add_urn(data, hall, "add, score, 1")
    step_of(data, -1, 0)["requires"].append(f"count, score {least}")
    return data


@pytest.mark.parametrize("trigger", ["set, score, 0", "add, score, -1"])
def test_a_score_that_can_be_lost_is_a_trap(small_pieces, trigger):
    data = plain_with_score(4, "= 4")
    data["scenes"][2]["items"].pop()
    add_urn(data, 2, trigger)
    step_of(data, 2, 2)["trigger"].append("add, score, 1")
    assert prove(Game.start(as_room(data)), budget=inf).softlock.actions[-1] == "click(urn 2)"


@pytest.mark.parametrize(("least", "answer"), [(5, "sound"), (8, "sound"), (9, "unwinnable")])
def test_a_score_does_not_tie_the_halls_together(least, answer):
    data = plain_with_score(8, f">= {least}")
    data["counters"]["score"]["max"] = 20
    assert answer_by_pieces(Game.start(as_room(data))) == answer


def test_a_score_can_be_made_up_by_an_action_that_repeats():
    data = plain_with_score(8, ">= 12")
    data["counters"]["score"]["max"] = 20
    step_of(data, 3, -1)["trigger"].remove("change_state, 1")
    assert prove(Game.start(as_room(data)), budget=inf).verdict == "winnable"


def test_endings_by_score_are_each_reached():
    data = plain_with_score(24, ">= 0")
    door = step_of(data, -1, 0)
    grades = {"gold": [">= 16"], "silver": [">= 8", "< 16"], "bronze": ["< 8"]}
    data["scenes"][-1]["items"][0]["states"][0]["transitions"] = [
        door | {"ending": name, "requires": [f"count, score {test}" for test in tests]}
        for name, tests in grades.items()
    ]
    game = Game.start(as_room(json.loads(json.dumps(data))))
    assert answer_by_pieces(game) == "sound"
    assert reachable_endings(game, Deadline(inf)) == dict.fromkeys(grades, True)


def test_the_nearest_of_several_endings_gives_the_shortest_plan():
    data = halls(12, "timed")
    leave = {"wait_for": "click", "ending": "early", "reward": "Out."}
    data["scenes"][9]["items"].append({"name": "hatch", "desc": "Low.", "transitions": leave})
    plan = find_plan(Game.start(as_room(data)), budget=inf, quick=True)
    assert (len(plan.actions), plan.optimal) == (9 * 7 + 3 * 2 + 1, True)


def test_the_hall_that_cannot_be_passed_is_named():
    data = halls(12, "timed")
    step_of(data, 7, 2)["trigger"].append("change_interact, item, door 7, False")
    cause = prove(Game.start(as_room(data)), budget=inf).cause
    assert cause.summary.startswith("apply(key 7, door 7) needs")
    assert "'door 7' to be interactable" in cause.summary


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
    ("kind", "length"),
    list(zip(KINDS, [67, 91, 91, 91 + 2 * 2 + 3 * 2 + 3, 91, 80 + 2 * 12 + 1], strict=True)),
)
def test_each_hall_is_a_piece_and_the_plan_is_the_shortest(kind, length):
    game = Game.start(as_room(halls(12, kind)))
    question = Problem.of(game)
    pieces = cutting.cut(question.without(question.deadlines), Deadline(inf), keep_harm=True)
    assert len(pieces) == 12 + (kind == "hub")
    solution = solve(game, budget=inf)
    assert (solution.proof.verdict, solution.issues) == ("winnable", ())
    assert (len(solution.plan.actions), solution.plan.optimal) == (length, True)


def test_a_small_hub_is_cut_only_if_its_wings_have_timers_or_counters():
    assert Problem.of(Game.start(as_room(halls(4, "hub")))).is_deep
    data = halls(10)
    for scene in data["scenes"][1:]:
        data["scenes"][0]["scene_relations"][scene["name"]] = scene["name"]
    assert not Problem.of(Game.start(as_room(data))).is_deep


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
