"""Steps a second with an observation at each, beside the released commit.

    python benchmarks/engine_steps.py data/game2-1.yaml

Both versions play the same actions, as text, in a new process, and must see the same things.
"""

import json
import random
import sys
import tempfile
from pathlib import Path

from released import measure, versions

from escape_author import Game, find_rooms, load_room, solve

STEPS = 20_000
EPISODE = 2_000
ROUNDS = 3

_PLAY = """
import json, sys, time, zlib
from escape_author import Game, load_room
start, episodes = Game.start(load_room(sys.argv[1])), json.load(open(sys.argv[2]))
seen = []
began = time.process_time()
for episode in episodes:
    game = start
    for action in episode:
        step = game.step(action)
        game = step.game
        seen += step.outcome, str(game.view)
print(time.process_time() - began, zlib.crc32("".join(seen).encode()))
"""


def random_action(game, rng):
    """Anything on the menu, with any tool in the bag, and now and then a name that is not there."""
    view = game.view
    bag, target = [tool.name for tool in view.bag], rng.choice(view.targets or ["nothing"])
    actions = [f"click({target})"] * 3 + [f"input({rng.randrange(10_000)}, {target})"]
    actions += [f"move({rng.choice(view.exits or ['away'])})"] * 2
    if bag:
        actions += [f"apply({rng.choice(bag)}, {target})"] * 3
        actions.append(f"craft({rng.choice(bag)}, {rng.choice(bag)})")
    return rng.choice(actions) if rng.random() < 0.95 else "click(the way out)"


def wandering(start, rng):
    game, episode = start, []
    while len(episode) < EPISODE and not game.won:
        episode.append(random_action(game, rng))
        game = game.step(episode[-1]).game
    return episode


def workloads(room):
    start, rng, episodes = Game.start(room), random.Random(0), []
    while sum(map(len, episodes)) < STEPS:
        episodes.append(wandering(start, rng))
    yield "random play", episodes
    route = [str(action) for action in solve(room, goal="complete").plan.actions]
    yield "the complete route, over and over", [route] * (STEPS // len(route))


def main(names):
    print("| Room | Play | Released | Now | Ratio |\n|---|---|--:|--:|--:|")
    with versions() as both, tempfile.TemporaryDirectory() as folder:
        script = Path(folder, "episodes.json")
        for path in find_rooms(names):
            for title, episodes in workloads(load_room(path)):
                script.write_text(json.dumps(episodes))
                commands = [version.python(_PLAY, path, script) for version in both]
                runs = [[measure(each).output.split() for each in commands] for _ in range(ROUNDS)]
                if len({digest for run in runs for _, digest in run}) > 1:
                    sys.exit(f"the two versions play {path} differently")
                steps = sum(map(len, episodes))
                old, new = (steps / min(float(run[side][0]) for run in runs) for side in (0, 1))
                print(f"| `{path.stem}` | {title} | {old:,.0f} | {new:,.0f} | {new / old:.1f} |")


if __name__ == "__main__":
    main(sys.argv[1:] or ["sleeper"])
