"""A full lint, proof included, beside the released commit and beside a bare `yaml.safe_load`.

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

from benchmarks.released import best_of, versions
from benchmarks.trees import as_yaml, locked_tree

LOAD = "import yaml; yaml.safe_load(open(sys.argv[1], 'rb'))"
TREES = {"sound": set(), "softlock": {"softlock"}, "misspelt": {"unknown-tool"}}


def report(what, cost, other, target):
    """How many times as long `other` takes as `cost`."""
    print(
        f"{what:44} {other.processor_seconds:6.2f} s / {cost.processor_seconds:5.2f} s = "
        f"{other.processor_seconds / cost.processor_seconds:5.2f}  (by the clock "
        f"{other.seconds / cost.seconds:.2f}; target {target}), {cost.megabytes:.0f} MB"
    )


def check(cost, errors=None):
    """A run that gave no verdict, or the wrong one, is no measurement."""
    found = set(re.findall(r"^error\[(.*?)\]", cost.output, re.MULTILINE))
    if cost.exit_code > 1 or "[undecided]" in cost.output or errors not in (None, found):
        sys.exit(f"lint gave no verdict, or not the one expected:\n{cost.output[-2000:]}")


def measure_published(released, current, folder, runs):
    rooms, largest = sorted(folder.glob("game*.yaml")), folder / "game2-3.yaml"
    if largest not in rooms:
        sys.exit(f"{largest} is missing: `escape-author fetch` downloads it")
    for options, target in (([], "1.4 at least"), (["--format", "json"], "none")):
        sides = ([version.command("lint", largest, *options)] for version in (released, current))
        old, new = best_of(3 * runs, *sides)
        check(new)
        report(" ".join(["game2-3", *options]) + ": released / now", new, old, target)
    loads = [current.python(LOAD, room) for room in rooms]
    linted, loaded = best_of(runs, [current.command("lint", *rooms)], loads)
    check(linted)
    report(f"{len(rooms)} rooms: one load each / one lint", linted, loaded, "over 1")


def write_tree(folder, kind, size):
    text = as_yaml(locked_tree(size, trap=kind == "softlock"))
    if kind == "misspelt":
        text = re.sub(r"apply, key (\d*[02468]0)\b", r"apply, kye \1", text)
    (room := Path(folder, f"{kind}{size}.yaml")).write_text(text, encoding="utf-8")
    return room


def measure_trees(released, current, runs):
    for kind, errors in TREES.items():
        with tempfile.TemporaryDirectory() as folder:
            large, small = (write_tree(folder, kind, size) for size in (3500, 350))
            calls = ((released, large), (current, large), (current, small))
            sides = ([version.command("lint", room, "--budget", 60)] for version, room in calls)
            old, new, tenth = costs = best_of(runs, *sides)
        for cost in costs:
            check(cost, errors)
        report(f"3,500 scenes, {kind}: released / now", new, old, "2 at least")
        report(f"3,500 scenes, {kind} / 350 scenes", tenth, new, "15 at most")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", nargs="?", type=Path, default=Path("data"))
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--scaling", action="store_true")
    arguments = parser.parse_args()
    print("Processor time")
    with versions() as (released, current):
        measure_published(released, current, arguments.folder, arguments.runs)
        if arguments.scaling:
            measure_trees(released, current, arguments.runs)


if __name__ == "__main__":
    main()
