"""The solver on version 2 rooms, against brute force."""

from math import inf

import pytest

from escape_author import Game, load_room
from escape_author.engine.budget import Deadline, OutOfBudgetError
from escape_author.engine.play.actions import parse_action
from escape_author.engine.play.operators import holds
from escape_author.engine.play.stepping import advance
from escape_author.engine.solution import solve
from escape_author.engine.solver import (
    Notebook,
    Problem,
    find_codes,
    find_plan,
    lost_clue,
    never_firing,
    reach,
    reachable_endings,
    route_to,
)
from escape_author.engine.solver.plan import policy
from escape_author.engine.solver.proof.portfolio import Portfolio
from escape_author.engine.solver.proof.softlock import find_softlock
from escape_author.engine.solver.simulator import actions_of
from escape_author.games.lookup import BUNDLED
from tests.engine.naive import brute_force
from tests.engine.naive_v2 import NaiveReaderV2, naive_for
from tests.engine.oracle import judged_rooms, plays
from tests.engine.random_rooms import as_room
from tests.engine.v2_mazes import random_v2_maze
from tests.engine.v2_rooms import random_v2, random_v2_with_clues
from tests.scale import SCALE

ROOMS = 50 * SCALE


def played(naive, actions):
    """As `naive.play`, which does not know the spellings that stand for a whole class of codes."""
    world = naive.start
    for action in map(parse_action, map(str, actions)):
        _, world, _ = naive.attempt(world, action.verb, *action.arguments)
    return world


def check_method(game, naive, truth, method, simplified, *, all_plays_first=False):
    portfolio = Portfolio(Problem.of(game), Deadline(inf), True, simplified, [method])
    if all_plays_first:
        portfolio.untimed.start_with_all_plays()
    if (steps := portfolio.find_win()) is None:
        assert truth.shortest is None
        return
    assert played(naive, actions_of(portfolio.problem, steps))["won"]
    assert portfolio.shortest in (None, truth.shortest)
    softlock = find_softlock(portfolio)
    assert (softlock is not None) == truth.softlock
    if softlock:
        untimed = naive.without_losing_timers()
        assert truth.untimed.is_winnable(played(untimed, softlock.actions[:-1]))
        end = played(untimed, softlock.actions)
        assert not (truth.untimed.is_winnable(end) or end["lost"])


def check_plan(game, naive, truth):
    plan = find_plan(game, clues=False, budget=inf)
    assert (plan and len(plan.actions)) == truth.shortest
    assert plan is None or (plan.optimal and played(naive, plan.actions)["won"])


def check_clues(game, naive, truth):
    """The plan enters no code unseen, and is the shortest that does not."""
    if (plan := find_plan(game, budget=inf)) is None:
        return

    def codes(found):
        return {text for code in found for text in code.transition.codes}

    assumed = codes(code for code in find_codes(game) if code.status != "clued")
    assert NaiveReaderV2(naive.room, assumed | codes(plan.assumed)).play(plan.actions)["won"]
    notebook = Notebook.start(game)
    for action in plan.actions:
        step = notebook.game.step(action)
        assert plan.assumed or not notebook.guesses(step)
        notebook = notebook.after(step)
    if reader := brute_force(NaiveReaderV2(naive.room, assumed), most_states=3000):
        if reader.shortest is None:
            assert codes(plan.assumed) - assumed
        else:
            assert len(plan.actions) == reader.shortest
    lost_clue(game, budget=inf)


def check_rest(game, naive, truth):
    solution = solve(game, verify=True, budget=inf, goal="complete")
    assert solution.verification.agrees
    assert solution.plan is None or played(naive, solution.plan.actions)["won"]


def check_endings(game, naive, truth):
    worlds = [world for world, _ in plays(naive)]
    for loses, key in ((False, "won"), (True, "lost")):
        reached = {world["ending"] for world in worlds if world[key]}
        endings = reachable_endings(game, Deadline(inf), loses=loses)
        assert {name for name in endings if endings[name]} == reached
    for scene in game.room.scenes:
        route = route_to(game, scene=scene.name, budget=inf)
        there = [w for w in worlds if w["at"] == scene.name and not (w["won"] or w["lost"])]
        assert (route is not None) == bool(there)
        assert route is None or played(naive, route)["at"] == scene.name


def check_firings(game, naive, truth):
    fired, queue, seen = set(), [(game.position, game.values)], set()
    for position, values in queue:
        able = [*game.rules.operators, *game.rules.moves[position].values()]
        for operator in () if values[0] else able:
            if operator.scene in (None, position) and holds(operator.needs, values):
                after = list(values)
                there, stages = advance(game.rules, operator, position, after)
                fired.update(effect.fires for stage in stages for effect in stage.effects)
                if (state := (there, tuple(after))) not in seen:
                    seen.add(state)
                    queue.append(state)
    possible, transitions = reach(game), game.room.all_transitions
    assert fired - {None} <= possible.fired.keys()
    for transition in transitions:
        never = list(never_firing(possible.problem, [transition], Deadline(inf)))
        assert bool(never) == (transition not in fired)


def check_policy(game, naive, truth):
    for _ in range(200):
        if not (way := policy.way_forward(game, budget=inf)):
            break
        game = game.step(way[0]).game
    assert game.won == (truth.shortest is not None)


@pytest.mark.parametrize("make", [random_v2, random_v2_maze])
def test_each_prover_alone_and_the_planner_equal_brute_force(make):
    """The exhaustive methods run on the raw operators in every other room, as for `--verify`."""
    for number, (seed, *room) in enumerate(judged_rooms(make, ROOMS)):
        print("seed", seed)
        check_method(*room, "reduction", True, all_plays_first=number % 2)
        for method in ("symbolic", "enumeration"):
            check_method(*room, method, number % 2)
        check_plan(*room)


@pytest.mark.parametrize("check", [check_rest, check_endings, check_firings, check_policy])
def test_other_questions_equal_brute_force(check):
    for seed, *room in judged_rooms(random_v2, ROOMS // 10):
        print("seed", seed)
        check(*room)


def test_plans_that_read_clues_equal_brute_force():
    for seed, *room in judged_rooms(random_v2_with_clues, ROOMS // 10):
        print("seed", seed)
        check_clues(*room)


def test_with_a_timer_a_ranked_way_goes_on_past_its_moves(monkeypatch):
    def out_of_budget(*_):
        raise OutOfBudgetError

    monkeypatch.setattr(policy, "_shortest", out_of_budget)
    game = Game.start(load_room(BUNDLED.with_name("recipes") / "timed-door.yaml"))
    way = policy.way_forward(game.step("click(winch)").game)
    assert [action.verb for action in way] == ["move", "move", "click"]


@pytest.mark.parametrize("has_way_back", [False, True])
def test_it_matters_where_a_craft_closes_a_gate(has_way_back):
    """The pole is too long for the hatch, so it has to be joined on the far side."""
    pole = {"name": "pole", "states": [{"desc": "Half.", "wait_for": ["rod"]}, {"desc": "Long."}]}
    hook = {"wait_for": "apply, pole", "ending": "out", "reward": "The skylight opens."}
    hatch = {"up": {"to": "loft", "requires": "tool, pole, 0"}}
    shed = {"name": "shed", "desc": "Low.", "scene_relations": hatch}
    loft = {
        "name": "loft",
        "desc": "High.",
        "scene_relations": {"down": "shed"} if has_way_back else {},
    }
    shed["tools"] = [pole, {"name": "rod", "desc": "Half."}]
    loft["items"] = [{"name": "skylight", "desc": "Shut.", "transitions": hook}]
    data = {"version": 2, "scenes": [shed, loft]}
    game, naive = Game.start(as_room(data)), naive_for(data)
    truth = brute_force(naive)
    assert (truth.shortest, truth.softlock) == (5, True)
    for method in ("reduction", "symbolic", "enumeration"):
        check_method(game, naive, truth, method, True)
    check_plan(game, naive, truth)
