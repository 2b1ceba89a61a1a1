"""A full lint, proof included, beside a bare `yaml.safe_load`.

    python -m benchmarks.lint_speed [FOLDER] [--runs N] [--scaling]

FOLDER holds EscapeBench's 36 rooms, which `escape-author fetch` puts in ./data. Every run is a new
process. The sides take turns, and the best of N runs counts. `--scaling` adds trees of 350 and
3,500 locked scenes: sound, with a softlock, and with one reference in twenty misspelt.
"""

import argparse
import re
import sys
import tempfile
from pathlib import Path

from benchmarks.processes import best_of, escape_author, python
from benchmarks.trees import as_yaml, locked_tree

LOAD = "import yaml; yaml.safe_load(open(sys.argv[1], 'rb'))"
TREES = {"sound": set(), "softlock": {"softlock"}, "misspelt": {"unknown-tool"}}


def report(what, cost, baseline):
    ours, theirs = cost.processor_seconds, baseline.processor_seconds
    ratio = f"{ours:6.2f} s / {theirs:5.2f} s = {ours / theirs:5.2f}"
    print(f"{what:44} {ratio}, {cost.megabytes:.0f} MB")


def check(cost, errors=None):
    """A run that gave no verdict, or the wrong one, is no measurement."""
    found = set(re.findall(r"^error\[(.*?)\]", cost.output, re.MULTILINE))
    if cost.exit_code > 1 or "[undecided]" in cost.output or errors not in (None, found):
        sys.exit(f"lint gave no verdict, or not the one expected:\n{cost.output[-2000:]}")


def measure_published(folder, runs):
    rooms, largest = sorted(folder.glob("game*.yaml")), folder / "game2-3.yaml"
    if largest not in rooms:
        sys.exit(f"{largest} is missing: `escape-author fetch` downloads it")
    for name, each, count in (("game2-3", [largest], 5 * runs), ("all rooms", rooms, runs)):
        loads = [python(LOAD, room) for room in each]
        linted, loaded = best_of(count, [escape_author("lint", *each)], loads)
        check(linted)
        report(f"{name}: one lint / one load each", linted, loaded)


def write_tree(folder, kind, size):
    text = as_yaml(locked_tree(size, trap=kind == "softlock"))
    if kind == "misspelt":
        text = re.sub(r"apply, key (\d*[02468]0)\b", r"apply, kye \1", text)
    (room := Path(folder, f"{kind}{size}.yaml")).write_text(text, encoding="utf-8")
    return room


def measure_trees(runs):
    for kind, errors in TREES.items():
        with tempfile.TemporaryDirectory() as folder:
            rooms = (write_tree(folder, kind, size) for size in (3500, 350))
            costs = best_of(runs, *([escape_author("lint", r, "--budget", 60)] for r in rooms))
        for cost in costs:
            check(cost, errors)
        report(f"{kind}: 3,500 scenes / 350 scenes", *costs)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", nargs="?", type=Path, default=Path("data"))
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--scaling", action="store_true")
    arguments = parser.parse_args()
    print("Processor time")
    measure_published(arguments.folder, arguments.runs)
    if arguments.scaling:
        measure_trees(arguments.runs)


if __name__ == "__main__":
    main()
