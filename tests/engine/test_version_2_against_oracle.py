"""`Game` against the naive interpreter, in random play on random version 2 rooms."""

import random
from collections import Counter
from itertools import combinations

import pytest

from escape_author.engine.play.actions import Action
from escape_author.engine.play.compiler import clicks
from escape_author.engine.play.game import Game
from tests.engine.naive_v2 import NaiveV2
from tests.engine.random_rooms import as_room
from tests.engine.rooms import item, outcomes, play, scene, tool, when
from tests.engine.v2_rooms import SPELLINGS, V2_FEATURES, random_v2, v2_features
from tests.scale import SCALE

ROOMS = 100 * SCALE
STEPS = 60


def some_action(naive, world, rng):
    """Mostly one that succeeds, and else any that names the room's things."""
    successes = sorted(dict(naive.successors(world)))
    if successes and rng.random() < 0.6:
        verb, _, names = rng.choice(successes).removesuffix(")").partition("(")
        return verb, *names.split(", ")
    item = rng.choice(naive.on_menu(world, naive.items) * 5 + [*naive.items])
    tool, other = rng.choices(naive.bag(world) * 5 + [*naive.tools, "nothing"], k=2)
    label = rng.choice([*naive.scenes[world["at"]]["scene_relations"], "nowhere"])
    typed = [("input", code, item) for code in rng.sample([*SPELLINGS, "11", "CAFÉ  NOIR"], 2)]
    on_things = [(verb, name) for verb in ("click", "examine") for name in (item, tool)]
    return rng.choice(
        [("move", label), ("apply", tool, item), ("craft", tool, other), *typed, *on_things]
    )


def check_same(game, naive, world):
    def seen(names):
        descs = (naive.text(world, naive.state(world, name)["desc"]) for name in names)
        return [(name, world["state", name], desc) for name, desc in zip(names, descs, strict=True)]

    def shown(things):
        return [(each.name, each.state, each.desc) for each in things]

    view = game.view
    assert (game.won, game.lost, game.ending) == (world["won"], world["lost"], world["ending"])
    assert view.scene == world["at"]
    assert view.desc == naive.text(world, naive.scenes[world["at"]]["desc"])
    assert shown(view.items) == seen(naive.in_sight(world, naive.items))
    assert shown(view.tools) == seen(naive.in_sight(world, naive.tools))
    assert sorted(shown(view.bag)) == sorted(seen(naive.bag(world)))
    assert [*view.targets] == naive.on_menu(world, naive.items) + naive.on_menu(world, naive.tools)
    assert [*view.exits] == [*naive.exits(world)]
    assert game.counters == {name: world["count", name] for name in naive.counters}


def play_together(seed, tally):
    data, rng = random_v2(seed), random.Random(seed)
    naive, start = NaiveV2(data), Game.start(as_room(data))
    game, world = start, naive.start
    for _ in range(STEPS):
        check_same(game, naive, world)
        verb, *names = some_action(naive, world, rng)
        step = game.step(Action(verb, tuple(names)), numbers=False)
        was_over = game.won or game.lost
        outcome, world, texts = naive.attempt(world, verb, *names)
        said = tuple(event.text for event in step.events if getattr(event, "text", ""))
        assert (step.outcome, said) == (outcome, texts), (verb, names)
        tally.update([outcome, *(event.kind for event in step.events)])
        tally.update(won=world["won"], lost=world["lost"])
        game, world = (start, naive.start) if was_over else (step.game, world)


def test_a_reward_is_worded_before_a_later_transition_uses_up_the_tool():
    reward = [{"requires": "has, key", "text": "Held."}, {"text": "Gone."}]
    turn = {"wait_for": "apply, key", "reward": reward}
    lock = {"name": "lock", "desc": "Iron.", "transitions": [turn, {**turn, "ending": "out"}]}
    key = {"name": "key", "desc": "Brass.", "apply_to": ["lock", "lock"]}
    scene = {"name": "cell", "desc": "Dim.", "items": [lock], "tools": [key]}
    game = Game.start(as_room({"version": 2, "scenes": [scene]})).step("click(key)").game
    events = game.step("apply(key, lock)").events
    assert [each.text for each in events if each.kind == "fired"] == ["Held.", "Gone."]


@pytest.mark.parametrize("as_if_large", [False, True])
def test_random_play_has_the_same_outcomes_views_and_texts(as_if_large, monkeypatch):
    if as_if_large:  # The compiler words large mechanisms differently.
        monkeypatch.setattr(clicks, "_MOST_CASES", 0)
    tally = Counter()
    for seed in range(as_if_large, ROOMS, 2):
        try:
            play_together(seed, tally)
        except AssertionError as error:
            raise AssertionError(f"seed {seed}") from error
    kinds = ("success", "nothing", "invalid", "won", "lost", "timer_fired", "answered", "spent")
    assert all(tally[kind] for kind in kinds)


def test_a_click_that_fires_a_transition_makes_its_reusable_wait_ready_again():
    things = item("pump", when(["click", "apply, rod"])), tool("rod", reusable=True)
    game = play(
        Game.start(as_room({"version": 2, "scenes": [scene("yard", *things)]})), "click(rod)"
    )
    use = "apply(rod, pump)"
    assert outcomes(game, use, use, "click(pump)", use) == ["success", "nothing", *["success"] * 2]


def test_the_rooms_draw_every_pair_of_features():
    drawn = [v2_features(random_v2(seed)) for seed in range(300)]
    pairs = combinations(V2_FEATURES, 2)
    assert [pair for pair in pairs if not any(each.issuperset(pair) for each in drawn)] == []
