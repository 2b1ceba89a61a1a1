"""The engine and the solver against a naive interpreter, on seeded random rooms."""

import random
from collections import Counter
from itertools import repeat

import pytest

from escape_author.engine.play.game import Game
from escape_author.engine.solver.codes import find_codes
from escape_author.engine.solver.plan.planner import find_plan
from escape_author.engine.solver.proof import dead_ends
from escape_author.engine.solver.proof.prover import prove
from tests.engine.naive import Naive, NaiveReader, brute_force
from tests.engine.random_rooms import as_room, random_maze, random_room, with_clues
from tests.scale import SCALE

ROOMS = 50 * SCALE
MOST_STATES = 3000 if SCALE > 1 else 1000


def solved_rooms(make, count, **options):
    """Rooms that are small enough for brute force, with its answers."""
    seed = 0
    while count:
        seed += 1
        scenes = make(seed)
        naive = Naive(scenes)
        if truth := brute_force(naive, most_states=MOST_STATES, **options):
            count -= 1
            yield seed, Game.start(as_room(scenes)), naive, truth


@pytest.mark.parametrize("make", [random_room, random_maze])
def test_verdict_softlock_and_shortest_length(make):
    kinds = Counter()
    for seed, game, naive, truth in solved_rooms(make, ROOMS):
        proof, plan = prove(game), find_plan(game, clues=False)
        kinds[proof.verdict, truth.softlock] += 1
        if truth.shortest is None:
            assert (proof.verdict, proof.softlock, plan) == ("unwinnable", None, None), seed
            assert proof.cause.summary
            continue
        assert proof.verdict == "winnable", seed
        assert (len(plan.actions), plan.optimal) == (truth.shortest, True), seed
        assert naive.play(plan.actions)["won"], seed
        assert (proof.softlock is not None) == truth.softlock, seed
        if truth.softlock:
            trace = proof.softlock.actions
            assert truth.is_winnable(naive.play(trace[:-1])), seed
            assert not truth.is_winnable(naive.play(trace)), seed
    assert kinds["winnable", False] + kinds["winnable", True] > ROOMS / 2
    assert min(kinds["winnable", True], kinds["unwinnable", False]) > ROOMS / 20


@pytest.mark.parametrize("make", [random_room, random_maze])
def test_the_search_by_harm_alone(make, monkeypatch):
    """Small rooms are settled by the whole graph before this search gets a turn."""
    monkeypatch.setattr(dead_ends, "_HEAD_START", -1000)
    monkeypatch.setattr(dead_ends, "search_whole_graph", lambda _: repeat(None))
    for seed, game, naive, truth in solved_rooms(make, ROOMS // 2):
        softlock = prove(game).softlock
        assert (softlock is not None) == truth.softlock, seed
        if softlock:
            assert truth.is_winnable(naive.play(softlock.actions[:-1])), seed
            assert not truth.is_winnable(naive.play(softlock.actions)), seed


@pytest.mark.parametrize("make", [random_room, random_maze])
def test_play_and_proofs_in_the_middle_of_a_game(make):
    for seed, game, naive, truth in solved_rooms(make, ROOMS // 3):
        rng, world = random.Random(seed), naive.start
        for _ in range(rng.randint(1, 25)):
            options = dict(naive.successors(world))
            if world["won"] or not options:
                break
            action = rng.choice(sorted(options))
            step, world = game.step(action), options[action]
            game = step.game
            assert step.outcome == "success", (seed, action)
            assert (game.won, game.scene.name) == (world["won"], world["at"]), seed
            assert sorted(tool.name for tool in game.view.bag) == sorted(naive.bag(world)), seed
            assert game.key_steps + game.tools_collected == naive.score(world), seed
        naive.start = world
        from_here = brute_force(naive)
        proof = prove(game)
        assert (proof.verdict == "winnable") == truth.is_winnable(world), seed
        assert (proof.softlock is not None) == from_here.softlock, seed
        if from_here.shortest is not None:
            assert len(find_plan(game, clues=False).actions) == from_here.shortest, seed


def test_complete_routes_make_the_most_progress():
    for seed, game, naive, truth in solved_rooms(random_room, ROOMS // 3, scoring=True):
        if plan := find_plan(game, goal="complete", clues=False):
            assert plan.most_progress, seed
            assert naive.score(naive.play(plan.actions)) == truth.best_score, seed


def test_plans_see_clues_first_and_are_the_shortest_that_do():
    detours = 0
    for seed in range(75 * SCALE):
        scenes = with_clues(random_room(seed), seed)
        room = as_room(scenes)
        plan = find_plan(room)
        if plan is None:
            continue
        assumed = {code.text for code in find_codes(room) if code.status != "clued"}
        reader = NaiveReader(scenes, assumed | {code.text for code in plan.assumed})
        assert reader.play(plan.actions)["won"], seed
        if truth := brute_force(NaiveReader(scenes, assumed), most_states=MOST_STATES):
            if truth.shortest is None:
                assert any(code.text not in assumed for code in plan.assumed), seed
            else:
                assert len(plan.actions) == truth.shortest, seed
            detours += len(plan.actions) > len(find_plan(room, clues=False).actions)
    assert detours
