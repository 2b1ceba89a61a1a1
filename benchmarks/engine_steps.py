"""Steps a second with an observation at each, beside the tests' naive interpreter.

    python -m benchmarks.engine_steps data/game2-1.yaml

Both play the same actions. `Game` reads each from text and words the whole view. The naive
interpreter is given it parsed, and only lists the things on the menu and in the bag.
"""

import random
import sys
import time

import yaml

from escape_author import Game, find_rooms, import_room, load_room, solve
from escape_author.engine.play.actions import parse_action
from tests.engine.naive_v2 import naive_for

STEPS = 20_000
EPISODE = 2_000
ROUNDS = 3


def random_action(game, rng):
    """Anything on the menu, with any tool in the bag."""
    view = game.view
    bag, target = [tool.name for tool in view.bag], rng.choice(view.targets or ["nothing"])
    actions = [f"click({target})"] * 3 + [f"input({rng.randrange(10_000)}, {target})"]
    actions += [f"move({rng.choice(view.exits or ['away'])})"] * 2
    if bag:
        actions += [f"apply({rng.choice(bag)}, {target})"] * 3
        actions.append(f"craft({rng.choice(bag)}, {rng.choice(bag)})")
    return rng.choice(actions)


def wandering(start, rng):
    game, episode = start, []
    while len(episode) < EPISODE and not game.won:
        if (step := game.step(random_action(game, rng))).action:
            episode.append(str(step.action))
            game = step.game
    return episode


def workloads(room):
    start, rng, episodes = Game.start(room), random.Random(0), []
    while sum(map(len, episodes)) < STEPS:
        episodes.append(wandering(start, rng))
    yield "random play", episodes
    route = [str(action) for action in solve(room, goal="complete").plan.actions]
    yield "the complete route, over and over", [route] * (STEPS // len(route))


def play(start, episodes):
    for episode in episodes:
        game = start
        for action in episode:
            step = game.step(action)
            game = step.game
            yield step.outcome, str(game.view)


def play_naively(naive, episodes):
    for episode in episodes:
        world = naive.start
        for action in episode:
            outcome, world, *_ = naive.attempt(world, action.verb, *action.arguments)
            yield outcome, (naive.on_menu(world, naive.items), naive.bag(world))


def timed(steps):
    began = time.process_time()
    outcomes = [outcome for outcome, _ in steps]
    return len(outcomes) / (time.process_time() - began), outcomes


def main(names):
    print("| Room | Play | Naive | `Game` | Ratio |\n|---|---|--:|--:|--:|")
    for path in find_rooms(names):
        room = load_room(path)
        naive = naive_for(yaml.safe_load(import_room(room).text))  # Only version 2 has `attempt`.
        for title, episodes in workloads(room):
            parsed = [[parse_action(action) for action in each] for each in episodes]
            ours, seen = max(timed(play(Game.start(room), episodes)) for _ in range(ROUNDS))
            base, expected = max(timed(play_naively(naive, parsed)) for _ in range(ROUNDS))
            if seen != expected:
                sys.exit(f"the two play {path} differently")
            print(f"| `{path.stem}` | {title} | {base:,.0f} | {ours:,.0f} | {ours / base:.1f} |")


if __name__ == "__main__":
    main(sys.argv[1:] or ["sleeper"])
