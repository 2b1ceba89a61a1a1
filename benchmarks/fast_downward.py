"""`solve --ignore-clues` beside Fast Downward (A*, LM-cut) on the same rooms, in one run.

    pip install ".[benchmarks]"
    python benchmarks/fast_downward.py data/game?-?.yaml

Each side is timed as a whole command on one core. The PDDL export is not
counted. Fast Downward's plans are replayed on our engine.
"""

import argparse
import json
import re
import subprocess
import sys
import tempfile
import time
from importlib.util import find_spec
from pathlib import Path

from escape_author.engine.format.reader import load_room
from escape_author.engine.pddl import to_pddl
from escape_author.engine.play.game import Game
from escape_author.games.lookup import find_rooms

COMMAND = Path(sys.executable).parent / "escape-author"


def timed(command, folder=None):
    started = time.perf_counter()
    result = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    return result.stdout, time.perf_counter() - started


def ours(*paths):
    options = ["--ignore-clues", "--jobs", "1", "--format", "json"]
    output, seconds = timed([COMMAND, "solve", *paths, *options])
    room = json.loads(output)["rooms"][0]
    return len(room["actions"]) if room["optimal"] else None, seconds


def fast_downward(path, limit):
    room = load_room(path)
    task = to_pddl(room)
    driver = Path(find_spec("up_fast_downward").origin).parent / "downward" / "fast-downward.py"
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "domain.pddl").write_text(task.domain)
        Path(folder, "problem.pddl").write_text(task.problem)
        options = ["--overall-time-limit", f"{limit}s", "domain.pddl", "problem.pddl"]
        output, seconds = timed(
            [sys.executable, driver, *options, "--search", "astar(lmcut())"], folder
        )
        plan = Path(folder, "sas_plan")
        if not plan.exists():
            if seconds < limit / 2:
                sys.exit(f"Fast Downward gave up on {path}:\n{output[-500:]}")
            return None, seconds
        names = re.findall(r"^\((\S+) ?\)", plan.read_text(), re.MULTILINE)
    game = Game.start(room)
    for name in names:
        game = game.step(task.actions[name]).game
    if not game.won:
        sys.exit(f"Fast Downward's plan does not win {path}")
    return len(names), seconds


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("rooms", nargs="*")
    parser.add_argument("--limit", type=int, default=120, help="seconds for Fast Downward")
    arguments = parser.parse_args()
    our_total = their_total = 0.0
    finished = []
    print(f"{'room':<16}{'length':>7}{'seconds':>9}{'FD length':>11}{'FD seconds':>12}")
    for path in find_rooms(arguments.rooms):
        length, seconds = ours(path)
        their_length, their_seconds = fast_downward(path, arguments.limit)
        print(
            f"{path.stem:<16}{length!s:>7}{seconds:>9.2f}{their_length!s:>11}{their_seconds:>12.2f}"
        )
        if length and their_length:
            if length != their_length:
                sys.exit("the lengths differ")
            finished.append(path)
            our_total += seconds
            their_total += their_seconds
    if finished:
        print(
            f"Fast Downward, on the {len(finished)} rooms that both finished: {their_total:.1f} s"
        )
        for how, seconds in (("a call for each", our_total), ("one call", ours(*finished)[1])):
            print(
                f"escape-author, {how}: {seconds:.1f} s, {their_total / seconds:.1f} times as fast"
            )


if __name__ == "__main__":
    main()
