"""Each way to prove, by itself, against brute force."""

import random
from itertools import chain, product
from math import inf

import pytest

from escape_author import solve
from escape_author.engine.budget import Deadline
from escape_author.engine.solver import implied_needs, index
from escape_author.engine.solver.exhaustive import encoding, enumeration
from escape_author.engine.solver.plan import policy
from escape_author.engine.solver.plan.planner import find_plan
from escape_author.engine.solver.problem import Problem
from escape_author.engine.solver.proof import reduced_graph
from escape_author.engine.solver.proof.portfolio import Portfolio
from escape_author.engine.solver.proof.prover import prove_by
from escape_author.engine.solver.simulator import actions_of
from escape_author.engine.solver.symmetry import Symmetries
from tests.engine.oracle import KINDS, ROOMS, judged, judged_rooms
from tests.engine.random_rooms import random_room
from tests.engine.rooms import ending, item, play, scene, start, state, tool, when


@pytest.fixture(autouse=True)
def as_if_rooms_were_large(monkeypatch):
    """Some reductions are kept for large mechanisms, which brute force cannot check."""
    monkeypatch.setattr(index, "_MOST_VALUES", 2)
    monkeypatch.setattr(implied_needs, "_FEWEST_USES", 1)
    monkeypatch.setattr(reduced_graph, "_SHORT_WIN", 0)


def random_keys(seed):
    """Keys that are alike or nearly so, for doors that take any of several."""
    rng = random.Random(seed)
    keys, doors = [f"k{n}" for n in range(rng.randint(2, 4))], ["d0", "d1", "d2"]
    snaps, things = rng.random() < 0.7, [[], [], []]
    fits = {key: [door for door in doors if rng.random() < 0.9] for key in keys}
    for number, door in enumerate(doors):
        closing = rng.choice(["change_state, 1", "change_state, 1", "change_interact, False"])
        opens = [f"change_visible, scene, s{number + 1}, True"] * (number < 2)
        ways = [
            (ending if number == 2 else when)(f"apply, {key}")
            | {"trigger": [closing, *opens, *[f"change_state, tool, {key}, 1"] * snaps]}
            for key in keys
        ]
        again = [when("click", "change_state, 0")] if rng.random() < 0.15 else []
        things[rng.randint(0, number)].append(item(door, state(*ways), state(*again)))
    for key in keys:
        things[rng.choice([0, 0, 0, 1])].append(tool(key, fits[key], []))
    if rng.random() < 0.3:
        things[0].append(item("reset", when("click", f"change_state, tool, k0, {seed % 2}")))
    return [
        scene("s0", *things[0], to=["s1"]),
        scene("s1", *things[1], to=["s2", *["s0"] * (rng.random() < 0.8)], visible=False),
        scene("s2", *things[2], to=["s1"], visible=False),
    ]


METHODS = [("reduction", True), *product(["symbolic", "enumeration"], [True, False])]


@pytest.mark.parametrize("make", [*KINDS, random_keys])
def test_each_method_alone_equals_brute_force(make):
    for seed, game, naive, truth in judged_rooms(make):
        for method, simplified in METHODS:
            case = (seed, method, simplified)
            portfolio = Portfolio(Problem.of(game), Deadline(inf), True, simplified, [method])
            if method == "reduction" and seed % 3:
                portfolio.start_with_all_plays()
            if (steps := portfolio.find_win()) is None:
                assert truth.shortest is None, case
                continue
            assert naive.play(map(str, actions_of(portfolio.problem, steps)))["won"], case
            assert portfolio.shortest in (None, truth.shortest), case
            softlock = prove_by(portfolio).softlock
            assert (softlock is not None) == truth.softlock, case
            if softlock:
                assert truth.is_winnable(naive.play(softlock.actions[:-1])), case
                assert not truth.is_winnable(naive.play(softlock.actions)), case


def test_skipping_twins_loses_no_shortest_plan(monkeypatch):
    skipped, distinct = [], Symmetries.distinct

    def counting(twins, numbers, *state):
        kept = distinct(twins, numbers, *state)
        skipped.append(len(numbers) - len(kept))
        return kept

    monkeypatch.setattr(Symmetries, "distinct", counting)
    for seed, game, _, truth in judged_rooms(random_keys):
        plan = find_plan(game)
        assert (plan and len(plan.actions)) == truth.shortest, seed
    assert sum(skipped) > ROOMS


@pytest.mark.parametrize("make", KINDS)
def test_verification_confirms_the_proof(make):
    for seed, game, _, _ in judged_rooms(make, ROOMS // 4):
        assert solve(game, verify=True, budget=inf).verification.agrees, seed


TRAP = [
    scene("top", tool("key", ["gate"]), to=["pit"]),
    scene("pit", item("gate", ending("apply, key"))),
]


@pytest.mark.parametrize("faulty", ["search_win", "search_dead_end"])
def test_a_faulty_reduction_is_caught_and_the_answer_is_unknown(faulty, monkeypatch):
    def finds_nothing(*_):
        yield

    monkeypatch.setattr(f"escape_author.engine.solver.proof.portfolio.{faulty}", finds_nothing)
    monkeypatch.setattr("escape_author.engine.causes.explain", lambda *_: None)
    if faulty == "search_win":  # It gives the verdict only in a room with several machines.
        monkeypatch.setattr(Problem, "machines", 2)
    solution = solve(start(*TRAP), verify=True)
    assert (solution.proof.verdict, solution.proof.softlock) == ("unknown", "unknown")
    assert (solution.verification.agrees, solution.plan) == (False, None)
    assert "says that the room can be won and has a softlock" in solution.verification.disagreement


def test_a_stop_for_memory_says_so_unless_another_method_can_go_on(monkeypatch):
    monkeypatch.setattr(reduced_graph, "_MEMORY_LIMIT", 0)
    monkeypatch.setattr(enumeration, "MOST_STATES", 0)
    assert solve(start(*TRAP)).proof.softlock.actions == ("move(to pit)",)
    monkeypatch.setattr(encoding, "_MOST_NODES", 4)
    proof = solve(start(*TRAP)).proof
    assert (proof.verdict, proof.stopped_by) == ("unknown", "memory")
    assert solve(start(*TRAP), budget=0).proof.stopped_by == "time"


@pytest.mark.parametrize("make", KINDS)
@pytest.mark.parametrize("few_states", [0, 1_000_000])
def test_following_the_ranking_one_action_at_a_time_wins(make, few_states, monkeypatch):
    monkeypatch.setattr(policy, "_EXPANSIONS", 0)
    monkeypatch.setattr("escape_author.engine.solver.proof.portfolio._FEW_STATES", few_states)
    if not few_states:
        monkeypatch.setattr(enumeration, "MOST_STATES", 0)
    # In room 71, a craft gains rank only in another scene than the player's.
    crafting = [judged(random_room, 71)] if make is random_room else []
    for seed, game, _, truth in chain(crafting, judged_rooms(make, ROOMS // 2)):
        steps = 0
        while way := policy.way_forward(game, budget=inf):
            game, steps = game.step(way[0]).game, steps + 1
            assert steps < 200, seed
        assert game.won == (truth.shortest is not None), seed
        assert not few_states or steps == (truth.shortest or 0), seed


def test_diagrams_with_no_room_for_the_start_stop_for_memory(monkeypatch):
    monkeypatch.setattr(encoding, "_MOST_NODES", 1)
    portfolio = Portfolio(Problem.of(start(*TRAP)), Deadline(inf), methods=["symbolic"])
    assert prove_by(portfolio).stopped_by == "memory"


def test_a_ranking_made_for_one_game_does_not_call_another_lost(monkeypatch):
    monkeypatch.setattr(policy, "_EXPANSIONS", 0)
    game = start(
        scene("hall", tool("key", ["gate"]), to=["yard"]),
        scene("yard", item("gate", ending("apply, key")), to=["hall"]),
        scene("attic", item("fuse", when("click", "change_interact, item, gate, False"))),
    )
    broken = play(game.placed_in("attic"), "click(fuse)")
    assert policy.way_forward(broken) is None
    assert policy.way_forward(broken.placed_in("hall")) is None
    assert str(policy.way_forward(game)[0]) == "click(key)"
