"""Expectations, endings, routes and the dead ends of knowledge."""

import json
import random
from collections import Counter
from math import inf

import pytest

from escape_author import UsageError, parse_room, solve
from escape_author.engine.play.game import Game
from escape_author.engine.solver.clue_tracker import Notebook
from escape_author.engine.solver.expectations import check_expectations
from escape_author.engine.solver.lost_clues import lost_clue
from escape_author.engine.solver.plan import shortening
from escape_author.engine.solver.plan.planner import find_plan
from escape_author.engine.solver.plan.routes import route_to
from escape_author.engine.solver.plan.search import Incumbent
from escape_author.engine.solver.proof.queries import can_win
from tests.engine.naive import Naive, NaiveReader, brute_force
from tests.engine.oracle import ROOMS, judged_rooms, plays
from tests.engine.random_rooms import as_room, random_maze, with_clues
from tests.engine.rooms import ending, item, play, scene, start, state, tool, when
from tests.engine.wide_rooms import random_extended


def extended(*scenes, **more):
    return Game.start(parse_room(json.dumps({"version": 1, "scenes": scenes, **more}, indent=1)))


def same(action):
    verb, names = action[:-1].split("(")
    return (verb, *sorted(names.split(", "))) if verb == "craft" else action


def test_expectations_equal_brute_force():
    statuses = Counter()
    for seed, _, naive, truth in judged_rooms(random_extended):
        rng = random.Random(seed)
        actions = sorted({action for _, options in plays(naive) for action in options})
        if not actions:
            continue
        pairs = [rng.choices(actions, k=2) for _ in range(3)]
        least = (truth.shortest or 3) + seed % 2
        expect = [{"action": action, "needs": [need]} for action, need in pairs]
        room = as_room({**random_extended(seed), "expect": [*expect, {"shortest_at_least": least}]})
        *orders, length = check_expectations(room, budget=inf)
        for (action, need), check in zip(pairs, orders, strict=True):
            without = plays(naive, lambda each, need=need: same(each) != same(need))
            is_false = any(action in options for _, options in without)
            assert check.status == ("fails" if is_false else "holds"), (seed, action, need)
            statuses[check.status] += 1
            if is_false:
                naive.play(check.actions)
                assert check.actions[-1] == action, seed
                assert same(need) not in map(same, check.actions[:-1]), seed
        assert (length.status == "fails") == ((truth.shortest or inf) < least), seed
        assert length.status == "holds" or naive.play(length.actions)["won"], seed
    assert min(statuses["holds"], statuses["fails"]) > ROOMS / 4


def test_endings_equal_brute_force():
    kinds = Counter()
    for seed, game, _, _ in judged_rooms(random_extended):
        shortest, queue, seen = {}, [(game, 0)], set()
        for now, length in queue if game.room.endings else ():
            if now.won:
                shortest.setdefault(now.ending, length)
                continue
            moves = [f"move({label})" for label in now.view.exits]
            for action in (*now.rules.operators_for, *moves):
                after = now.step(action).game
                if (key := (after.position, after.values, after.ending)) not in seen:
                    seen.add(key)
                    queue.append((after, length + 1))
        for name in game.room.endings:
            solution = solve(game, ending=name, clues=False, budget=inf)
            assert solution.endings[name] == (name in shortest), seed
            kinds[name in shortest] += 1
            if name in shortest:
                assert (len(solution.plan.actions), solution.plan.optimal) == (shortest[name], True)
                assert play(game, *solution.plan.actions).ending == name, seed
    assert kinds[True] and kinds[False]


@pytest.mark.parametrize(
    ("actions", "outcome", "message"),
    [
        (["click(key)", "apply(key, door)"], "won", None),
        (["click(key)", "apply(key, door)"], "success", None),
        (["click(door)"], "nothing", None),
        (["apply(key, door)"], "invalid", None),
        (
            ["click(key)"],
            "won",
            "click(key) succeeds at the end of this play, and is expected to win",
        ),
        (["apply(key, door)", "click(door)"], "won", "(before it, apply(key, door) is invalid)"),
        (
            ["click(key)", "apply(key, door)", "click(door)"],
            "won",
            "(before it, apply(key, door) wins)",
        ),
    ],
)
def test_a_play_is_judged_by_its_last_action(actions, outcome, message):
    hall = scene("hall", item("door", ending("apply, key")), tool("key", ["door"]))
    (check,) = check_expectations(extended(hall, expect=[{"play": actions, "outcome": outcome}]))
    assert check.status == ("fails" if message else "holds")
    assert not message or (message in check.message and list(check.actions) == actions)


def test_an_expectation_without_budget_is_unknown_and_not_a_pass():
    expect = [{"shortest_at_least": 1}, {"action": "click(door)", "needs": ["click(door)"]}]
    game = extended(scene("hall", item("door", ending("click"))), expect=expect)
    assert [check.status for check in check_expectations(game, budget=0)] == ["unknown"] * 2
    assert [check.status for check in check_expectations(game)] == ["holds", "fails"]


def tunes(*orders, clued=True):
    """A box for each order of two bells, whose clue is in the study. The last box wins."""
    boxes = [
        item(f"box {n}", when(f"sequence, {', '.join(order)}", clues=[f"item, score {n}"] * clued))
        for n, order in enumerate(orders)
    ]
    boxes[-1][1]["states"][0]["transitions"][0]["ending"] = "out"
    return extended(
        scene("hall", item("a"), item("b"), *boxes, to=["study"]),
        scene("study", *(item(f"score {n}") for n in range(len(orders))), to=["hall"]),
    )


@pytest.mark.parametrize("orders", [["aab"], ["bbbba", "babab", "abbab", "aabab"]])
def test_the_clue_of_a_sequence_is_seen_before_its_first_click(orders):
    clicks = tuple(f"click({bell})" for bell in orders[-1])
    plan = find_plan(tunes(*orders))
    assert (plan.actions, plan.assumed) == (("move(to study)", "move(to hall)", *clicks), ())
    assert find_plan(tunes(*orders), clues=False).actions == clicks
    guessed = find_plan(tunes(*orders, clued=False))
    assert (guessed.actions, guessed.assumed[-1].status) == (clicks, "no-clue")


def test_a_plan_does_not_go_back_to_a_clue_that_has_been_seen():
    game = tunes("ab")
    (transition,) = game.room.endings["out"]
    seen = Notebook.of(game, ["move(to study)", "move(to hall)"])
    assert [clue.target for clue in Notebook.start(game).unseen(transition)] == ["score 0"]
    assert (seen.knows(transition), seen.unseen(transition)) == (True, [])
    assert find_plan(seen.game, seen=seen).actions == ("click(a)", "click(b)")


def test_a_notebook_takes_in_rewards_and_remarks():
    lock = item("lock", state(when("input, 11"), ending("input, 22")))
    parrot = item("parrot", state(neg_reward="It says 11."))
    game = start(scene("hall", lock, parrot, item("tin", when("click", reward="It holds 22."))))
    first, second = game.room.item_named["lock"].states[0].transitions
    for actions, known in [([], []), (["click(parrot)"], [first]), (["click(tin)"], [second])]:
        assert list(filter(Notebook.of(game, actions).knows, (first, second))) == known


def knowledge_dead_ends(scenes, assumed):
    """A test of whether a reader's world can be won only with a code, and if any is like that."""
    reader = NaiveReader(scenes, assumed)
    reading, knowing = (brute_force(each, most_states=1500) for each in (reader, Naive(scenes)))
    if not reading or not knowing or reading.shortest is None:
        return None

    def is_stuck(world):
        mechanics = {key: value for key, value in world.items() if key != "seen"}
        return knowing.is_winnable(mechanics) and not reading.is_winnable(world)

    return reader, is_stuck, any(is_stuck(world) for world, _ in plays(reader))


def test_dead_ends_of_knowledge_equal_brute_force():
    found = Counter()
    for seed in range(3 * ROOMS):
        scenes = with_clues(random_maze(seed), seed)
        game = Game.start(as_room(scenes))
        codes = Notebook.start(game).knowledge.codes.values()
        assumed = {code.text for code in codes if code.status != "clued"}
        if len(assumed) < len(codes) and (truth := knowledge_dead_ends(scenes, assumed)):
            reader, is_stuck, exists = truth
            lost = lost_clue(game, budget=inf)
            assert bool(lost) == exists, seed
            found[exists] += 1
            if lost:
                assert is_stuck(reader.play(lost.actions)), seed
                assert not is_stuck(reader.play(lost.actions[:-1])), seed
    assert found[True] and found[False]


@pytest.mark.parametrize("on_the_way", [False, True])
def test_a_clue_is_lost_only_if_the_way_down_does_not_pass_it(on_the_way):
    game = start(
        scene("hall", to=["study", *["cellar"] * (not on_the_way)]),
        scene("study", desc="A note says 4711.", to=["hall", "cellar"]),
        scene("cellar", item("door", ending("input, 4711"))),
    )
    lost = lost_clue(game, budget=inf)
    assert (lost and (lost.code.text, lost.actions)) == (
        None if on_the_way else ("4711", ("move(to cellar)",))
    )


def test_a_route_keeps_a_win_possible_and_sees_clues():
    game = start(
        scene(
            "hall",
            tool("key", ["gate"]),
            item("safe", when("input, 12")),
            to=["den", "pit", "well"],
        ),
        scene("den", desc="It says 12.", to=["hall"]),
        scene("pit", item("gate", ending("apply, key"))),
        scene("well"),
        scene("island"),
    )
    assert route_to(game, scene="hall") == ()
    assert route_to(game, scene="pit") == ("click(key)", "move(to pit)")
    assert route_to(game, before="input(12, safe)") == ("move(to den)", "move(to hall)")
    assert route_to(game, scene="well") == ("move(to well)",)
    assert route_to(game, scene="island") is route_to(game, before="click(gate)") is None
    for wrong in ({}, {"scene": "attic"}, {"before": "jump"}):
        with pytest.raises(UsageError):
            route_to(game, **wrong)


def test_routes_equal_brute_force():
    for seed, game, naive, truth in judged_rooms(random_maze, ROOMS // 2):
        worlds = [world for world, _ in plays(naive) if not world["won"]]
        name = random.Random(seed).choice(list(naive.scenes))
        there = [truth.is_winnable(world) for world in worlds if world["at"] == name]
        route = route_to(game, scene=name, budget=inf)
        assert (route is not None) == bool(there), seed
        if there:
            after = play(game, *route)
            assert (after.scene.name, can_win(after)) == (name, any(there)), seed


def test_a_refuting_play_ends_with_the_action_even_if_it_is_not_shortened(monkeypatch):
    monkeypatch.setattr(shortening, "shorten", lambda *_, **__: Incumbent())
    for seed, _, naive, _ in judged_rooms(random_extended):
        if actions := sorted({action for _, options in plays(naive) for action in options}):
            expect = [{"action": each, "needs": [each]} for each in actions[:3]]
            for check in check_expectations(as_room({**random_extended(seed), "expect": expect})):
                assert naive.play(check.actions) and check.status == "fails", seed
