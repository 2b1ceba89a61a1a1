"""The proof on classic puzzles, and that the budget is a bound.

    python -m benchmarks.hard_rooms [ROOM...]
    python -m benchmarks.hard_rooms --overrun [--budget SECONDS] [ROOM...]

Without rooms it makes its own from `puzzles.py`: with `--overrun`, far larger ones. Each figure is
the processor time of a new process. The baseline is the budget.
"""

import argparse
import json
import tempfile
from pathlib import Path

from benchmarks.processes import escape_author, measure, python
from benchmarks.puzzles import PUZZLES
from benchmarks.trees import as_yaml
from escape_author.engine.budget import DEFAULT_BUDGET

CLASSIC = {
    "keys": 20,
    "any_key": 600,
    "coins": 100,
    "one_tool": 50,
    "turntables": 6,
    "maze": 24,
    "lights": 5,
    "hanoi": 8,
    "tiles": 9,
    "jugs": 21,
    "river": 8,
    "dials": 20,
}
HUGE = {"keys": 64, "any_key": 6000, "coins": 1000, "turntables": 60, "lights": 16, "hanoi": 20}
PROVE = """
from escape_author import load_room, prove
proof = prove(load_room(sys.argv[1]))
print("undecided" if proof.softlock == "unknown" else "decided")
"""


def write_puzzles(sizes, folder):
    for name, size in sizes.items():
        path = Path(folder, f"{name}-{size}.yaml")
        # By way of JSON, so that the YAML has no aliases.
        path.write_text(as_yaml(json.loads(json.dumps(PUZZLES[name](size)))), encoding="utf-8")
        yield path


def decide(path):
    cost = measure(python(PROVE, path))
    seconds = cost.processor_seconds
    print(
        f"{path.stem:<20}{cost.output.strip():>10}{seconds:6.1f} s ="
        f"{seconds / DEFAULT_BUDGET:4.0%} of the budget, {cost.megabytes:.0f} MB",
        flush=True,
    )


def overrun(path, budget, folder):
    commands = [["solve", "--verify"], ["lint"], ["hint"], ["graph", "--out", f"{folder}/room.dot"]]
    cells = []
    for name, *options in commands:
        cost = measure(escape_author(name, path, *options, "--budget", budget))
        cells.append(f"{name} {cost.processor_seconds - budget:+.1f} s, {cost.megabytes:.0f} MB")
    print(f"{path.stem:<26}" + "".join(f"{cell:>24}" for cell in cells), flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("rooms", nargs="*", type=Path)
    parser.add_argument("--overrun", action="store_true", help="show the time beyond the budget")
    parser.add_argument("--budget", type=float, default=10, help="for --overrun")
    arguments = parser.parse_args()
    measure(escape_author("solve", "tutorial", "--verify"))  # It writes the bytecode.
    with tempfile.TemporaryDirectory() as folder:
        sizes = HUGE if arguments.overrun else CLASSIC
        for path in arguments.rooms or write_puzzles(sizes, folder):
            if arguments.overrun:
                overrun(path, arguments.budget, folder)
            else:
                decide(path)


if __name__ == "__main__":
    main()
