"""`review` without a model beside `solve`, and how its cost grows with the room.

    python -m benchmarks.review_speed [ROOM...] [--runs N] [--scaling]

Without rooms it takes the bundled ones. Every run is a new process. The sides take turns, and the
best of N runs counts. `--scaling` adds trees of 30 and 300 locked scenes.
"""

import argparse
import json
import sys
import tempfile
from pathlib import Path

from benchmarks.processes import CHECKOUT, best_of, escape_author
from benchmarks.trees import as_yaml, locked_tree

SIZES = (30, 300)


def compare(room, runs):
    """Print the ratio for one room, and return the review's processor time."""
    sides = ([escape_author(name, room, "--format", "json")] for name in ("review", "solve"))
    reviewed, solved = best_of(runs, *sides)
    found = json.loads(reviewed.output)
    if not found["complete"] or found["rating"]["level"] == "unknown":
        sys.exit(f"the review of {room} ran out of budget, so it is no measurement")
    ours, theirs = reviewed.processor_seconds, solved.processor_seconds
    print(f"{room.stem:20} review / solve {ours:6.2f} s / {theirs:5.2f} s = {ours / theirs:4.2f}")
    return ours


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("rooms", nargs="*", type=Path)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--scaling", action="store_true")
    options = parser.parse_args()
    bundled = sorted((CHECKOUT / "games" / "rooms").glob("*.yaml"))
    rooms = options.rooms or [r for r in bundled if not r.stem.endswith(("-easy", "-hard"))]
    print("Target: 2 at most")
    with tempfile.TemporaryDirectory() as folder:
        for room in rooms:
            compare(room, options.runs)
        if options.scaling:
            trees = [Path(folder, f"tree-{size}.yaml") for size in SIZES]
            for tree, size in zip(trees, SIZES, strict=True):
                tree.write_text(as_yaml(locked_tree(size)), encoding="utf-8")
            small, large = (compare(tree, options.runs) for tree in trees)
            print(f"From {SIZES[0]} to {SIZES[1]} scenes: {large / small:.1f} times; target 12")


if __name__ == "__main__":
    main()
