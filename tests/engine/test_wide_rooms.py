"""The prover and the export on random rooms with every feature, against brute force."""

import random
from collections import Counter
from itertools import count, islice

import pytest
import yaml

from escape_author.engine.errors import FileFaultError
from escape_author.engine.plain_export.lowering import to_plain
from escape_author.engine.play.actions import parse_action
from escape_author.engine.play.compiler import clicks, uses_left
from escape_author.engine.play.game import Game
from escape_author.engine.solver.plan.planner import find_plan
from escape_author.engine.solver.proof.prover import prove
from tests.engine.naive import Naive, brute_force
from tests.engine.naive_v2 import naive_for
from tests.engine.random_rooms import as_room
from tests.engine.v2_rooms import random_v2_with_plain_logic
from tests.engine.wide_rooms import random_extended, random_tangle
from tests.scale import SCALE

ROOMS = 80 * SCALE
MOST_STATES = 600


def solved_rooms(make, seeds):
    """The rooms that are small enough for brute force, with its answers."""
    for seed in seeds:
        naive = naive_for(data := make(seed))
        if truth := brute_force(naive, most_states=MOST_STATES):
            yield seed, Game.start(as_room(data)), naive, truth


def check_prover(game, naive, truth):
    proof, plan = prove(game), find_plan(game, clues=False)
    assert proof.verdict == ("unwinnable" if truth.shortest is None else "winnable")
    assert proof.softlock != "unknown" and (proof.softlock is not None) == truth.softlock
    assert (plan and (len(plan.actions), plan.optimal)) == (
        truth.shortest and (truth.shortest, True)
    )
    assert plan is None or naive.play(plan.actions)["won"]
    if truth.softlock:
        assert truth.is_winnable(naive.play(proof.softlock.actions[:-1]))
        assert not truth.is_winnable(naive.play(proof.softlock.actions))
    return "softlock" if truth.softlock else proof.verdict


def check_export(game, naive, truth):
    """Both rooms are played by the naive interpreter, which shares nothing with the export."""
    plan = find_plan(game, clues=False)
    try:
        text = to_plain(game, map(parse_action, plan.actions if plan else ())).texts["normal"]
    except FileFaultError as error:
        assert error.faults[0].kind == "cannot-export"
        return "refused"
    plain = Naive(yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader)))
    assert not plain.sequences and "requires" not in text
    found = brute_force(plain, most_states=50 * MOST_STATES)
    assert (found.shortest, found.softlock) == (truth.shortest, truth.softlock)
    rng, ours, theirs = random.Random(text), naive.start, plain.start
    for _ in range(60):
        options, mirrored = dict(naive.successors(ours)), dict(plain.successors(theirs))
        for code in getattr(naive, "respelt", ()):  # A plain room takes only what is written.
            options = {a: world for a, world in options.items() if f"input({code}," not in a}
        assert ours["won"] == theirs["won"] and (ours["won"] or options.keys() <= mirrored.keys())
        for action in () if ours["won"] else mirrored.keys() - options.keys():
            code, item = action.removeprefix("input(").removesuffix(")").split(", ")
            assert naive.attempt(ours, "input", code, item)[0] == "success"  # Another spelling.
        assert naive.on_menu(ours, naive.items) == plain.on_menu(theirs, plain.items)
        assert naive.bag(ours) == plain.bag(theirs)
        if ours["won"] or not options:
            ours, theirs = naive.start, plain.start
        else:
            action = rng.choice(sorted(options))
            ours, theirs = options[action], mirrored[action]
    return "exported"


def tally(check, make, rooms):
    kinds = Counter()
    for seed, *room in islice(solved_rooms(make, count()), rooms):
        try:
            kinds[check(*room)] += 1
        except AssertionError as error:
            raise AssertionError(f"seed {seed}") from error
    return kinds


@pytest.mark.parametrize(("make", "rooms"), [(random_tangle, ROOMS), (random_extended, ROOMS // 4)])
def test_verdict_softlock_and_shortest_length(make, rooms):
    kinds = tally(check_prover, make, rooms)
    assert min(kinds["winnable"], kinds["softlock"], kinds["unwinnable"]) > rooms / 20


def test_the_prover_on_operators_worded_as_those_of_large_mechanisms(monkeypatch):
    monkeypatch.setattr(clicks, "_MOST_CASES", 0)
    monkeypatch.setattr(uses_left, "_FEW_WAITS", 0)
    assert tally(check_prover, random_extended, ROOMS // 4)["winnable"]


@pytest.mark.parametrize("make", [random_extended, random_v2_with_plain_logic])
def test_the_export_plays_as_its_source_does(make):
    kinds = tally(check_export, make, ROOMS // 4)
    assert kinds["refused"] <= kinds.total() / 20
