"""The compiled rules against the naive interpreter, state by state, on rooms with every feature."""

from itertools import combinations

import pytest

from escape_author.engine.play.compiler import clicks, uses_left
from escape_author.engine.play.game import Game
from escape_author.engine.play.operators import holds
from tests.engine.naive import Naive
from tests.engine.random_rooms import as_room
from tests.engine.wide_rooms import (
    EXTENDED_FEATURES,
    PLAIN_FEATURES,
    features,
    random_extended,
    random_tangle,
)
from tests.scale import SCALE

ROOMS = 100 * SCALE


def successes(game):
    """Every action that succeeds, but for moves. No two operators may claim the same one."""
    able = [
        operator.action
        for operator in game.rules.operators
        if operator.scene in (None, game.position) and holds(operator.needs, game.values)
    ]
    assert len(able) == len(set(able))
    turned = {f"craft({a.arguments[1]}, {a.arguments[0]})" for a in able if a.verb == "craft"}
    return turned | set(map(str, able))


def walk_together(data, most_states=25):
    """Depth first, so that the late states of a room are among those compared."""
    naive = Naive(data)
    pending, seen = [(Game.start(as_room(data)), naive.start)], set()
    while pending and len(seen) < most_states:
        game, world = pending.pop()
        if (key := (game.position, game.values)) in seen:
            continue
        seen.add(key)
        view = game.view
        assert (game.won, view.scene) == (world["won"], world["at"])
        assert sorted(tool.name for tool in view.bag) == sorted(naive.bag(world))
        assert all(x.state == world["state", x.name] for x in view.items + view.tools + view.bag)
        assert game.key_steps + game.tools_collected == naive.score(world)
        if not game.won:
            options = dict(naive.successors(world))
            assert successes(game) | {f"move({label})" for label in view.exits} == set(options)
            for action, after in options.items():
                step = game.step(action)
                assert step.outcome == "success"
                pending.append((step.game, after))


@pytest.mark.parametrize("make", [random_tangle, random_extended])
@pytest.mark.parametrize("as_if_large", [False, True])
def test_every_state_offers_the_same_actions(make, as_if_large, monkeypatch):
    if as_if_large:  # The compiler words large mechanisms differently.
        monkeypatch.setattr(clicks, "_MOST_CASES", 0)
        monkeypatch.setattr(uses_left, "_FEW_WAITS", 0)
    for seed in range(as_if_large, ROOMS, 2):
        try:
            walk_together(make(seed))
        except AssertionError as error:
            raise AssertionError(f"seed {seed}") from error


@pytest.mark.parametrize(
    ("make", "wanted"),
    [(random_tangle, PLAIN_FEATURES), (random_extended, EXTENDED_FEATURES)],
)
def test_the_rooms_draw_every_pair_of_features(make, wanted):
    drawn = [features(make(seed)) for seed in range(300)]
    pairs = combinations(wanted, 2)
    assert [pair for pair in pairs if not any(each.issuperset(pair) for each in drawn)] == []
