"""`solve --ignore-clues` beside two optimal planners, in one run.

    pip install ".[benchmarks]"
    python -m benchmarks.planners data/game?-?.yaml [--peer symk] [--runs N]

SymK runs its bidirectional symbolic search, without the invariant analysis that only slows it here.
Fast Downward runs A* with LM-cut. Each side is a whole command for each room, measured in
processor time; the sides take turns, and the best run counts. The PDDL export is not counted. The
planners' plans are replayed on our engine, and all lengths must agree.
"""

import argparse
import json
import re
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path

from benchmarks.processes import escape_author, measure
from escape_author import Game, find_rooms, load_room, to_pddl

PEERS = {
    "symk": (
        "up_symk",
        "symk",
        "--translate-options --invariant-generation-max-candidates 0 "
        "--search-options --search sym_bd()",
    ),
    "fast-downward": ("up_fast_downward", "downward", "--search astar(lmcut())"),
}


def ours(path):
    cost = measure(escape_author("solve", path, "--ignore-clues", "--format", "json"))
    (room,) = json.loads(cost.output)["rooms"]
    return len(room["actions"]) if room["optimal"] else None, cost.processor_seconds


def peer(name, path, limit):
    package, folder, options = PEERS[name]
    if not (installed := find_spec(package)):
        sys.exit(f'{name} is missing: pip install ".[benchmarks]"')
    driver = Path(installed.origin).parent / folder / "fast-downward.py"
    room = load_room(path)
    task = to_pddl(room)
    with tempfile.TemporaryDirectory() as work:
        Path(work, "domain.pddl").write_text(task.domain)
        Path(work, "problem.pddl").write_text(task.problem)
        # Its Python half gets cached bytecode too.
        driven = [sys.executable, "-E", driver, "--overall-time-limit", f"{limit}s"]
        cost = measure([*driven, "domain.pddl", "problem.pddl", *options.split()], work)
        plan = next(Path(work).glob("sas_plan*"), None)
        if plan is None:
            if cost.processor_seconds < limit / 2:
                sys.exit(f"{name} gave up on {path}:\n{cost.output[-500:]}")
            return None, cost.processor_seconds
        names = re.findall(r"^\((\S+) ?\)", plan.read_text(), re.MULTILINE)
    game = Game.start(room)
    names = [name for name in names if name in task.actions]  # The others work the timers.
    for step in names:
        game = game.step(task.actions[step]).game
    if not game.won:
        sys.exit(f"the plan of {name} does not win {path}")
    return len(names), cost.processor_seconds


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("rooms", nargs="*")
    parser.add_argument("--peer", action="append", choices=PEERS, help="by default, both")
    parser.add_argument("--runs", type=int, default=2)
    parser.add_argument("--limit", type=int, default=120, help="seconds for a planner")
    arguments = parser.parse_args()
    peers = arguments.peer or list(PEERS)
    totals = dict.fromkeys(["solve", *peers], 0.0)
    print(f"{'room':<16}{'length':>7}" + "".join(f"{side:>15}" for side in totals))
    for path in find_rooms(arguments.rooms):
        runs = [
            [ours(path)] + [peer(name, path, arguments.limit) for name in peers]
            for _ in range(arguments.runs)
        ]
        lengths = {length for run in runs for length, _ in run} - {None}
        if len(lengths) > 1:
            sys.exit(f"the lengths for {path} differ: {lengths}")
        cells = []
        for side, tries in zip(totals, zip(*runs, strict=True), strict=True):
            length, seconds = min(tries, key=lambda each: each[1])
            totals[side] += seconds
            cells.append(f"{'gave up ' * (length is None)}{seconds:.2f}".rjust(15))
        print(f"{path.stem:<16}{min(lengths, default='?'):>7}{''.join(cells)}", flush=True)
    print(f"{'all':<23}" + "".join(f"{seconds:>15.2f}" for seconds in totals.values()))
    for side in peers:
        print(f"solve is {totals[side] / totals['solve']:.1f} times as fast as {side}")


if __name__ == "__main__":
    main()
