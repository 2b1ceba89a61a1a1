"""What counters and timers cost the proof.

    python -m benchmarks.version_2 [FOLDER] [--runs N]

FOLDER holds EscapeBench's rooms, which `escape-author fetch` puts in ./data. Each figure is the
processor time and the memory of a new process, at the default budget.
"""

import argparse
import json
import sys
import tempfile
from pathlib import Path

import yaml

from benchmarks.processes import CHECKOUT, best_of, escape_author, measure
from benchmarks.trees import as_yaml

SKERRY = CHECKOUT / "tests/fixtures/version-2/skerry.yaml"


def with_move_limit(room, steps, folder):
    path = Path(folder, f"{room.stem}-limit-{steps}.yaml")
    measure(escape_author("import", room, "--out", path))
    limit = {"name": "limit", "steps": steps, "ending": "too late", "loses": True}
    data = yaml.safe_load(path.read_bytes()) | {"timers": [limit | {"reward": "Night falls."}]}
    path.write_text(as_yaml(data), encoding="utf-8")
    return path


def combination_lock(folder, code=(37, 82, 61)):
    """Three counters from 0 to 99, each with a button for up and one for down."""
    names = ("left", "middle", "right")

    def thing(name, **transition):
        click = {"wait_for": "click", "reward": "It clicks.", **transition}
        return {"name": name, "desc": "It is brass.", "transitions": click}

    ways = {"up": 1, "down": -1}
    items = [thing(f"{n} {way}", trigger=f"add, {n}, {ways[way]}") for n in names for way in ways]
    needs = [f"count, {name} = {digit}" for name, digit in zip(names, code, strict=True)]
    items.append(thing("door", requires=needs, ending="out"))
    counters = {name: {"max": 99, "wraps": True} for name in names}
    scene = {"name": "vault", "desc": "The dials read $left, $middle and $right.", "items": items}
    path = Path(folder, "three-counters.yaml")
    path.write_text(as_yaml({"version": 2, "counters": counters, "scenes": [scene]}), "utf-8")
    return path


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", nargs="?", type=Path, default=Path("data"))
    parser.add_argument("--runs", type=int, default=5)
    arguments = parser.parse_args()
    if not (largest := arguments.folder / "game2-3.yaml").exists():
        sys.exit(f"{largest} is missing: `escape-author fetch` downloads it")
    with tempfile.TemporaryDirectory() as folder:
        sides = ([escape_author("lint", room)] for room in (SKERRY, largest))
        ours, baseline = best_of(arguments.runs, *sides)
        if ours.exit_code or "[undecided]" in ours.output:
            sys.exit(f"lint gave no clean verdict:\n{ours.output[-2000:]}")
        print(
            f"lint skerry / lint game2-3: {ours.processor_seconds:.2f} s / "
            f"{baseline.processor_seconds:.2f} s = "
            f"{ours.processor_seconds / baseline.processor_seconds:.2f} (target 3 at most)"
        )
        for room in (with_move_limit(largest, 300, folder), combination_lock(folder)):
            cost = measure(escape_author("solve", room, "--format", "json"))
            (found,) = json.loads(cost.output)["rooms"]
            is_open = "unknown" in (found["verdict"], found["softlock"])
            print(
                f"solve {room.stem}: {'UNDECIDED' if is_open else 'decided'}, {found['verdict']} in"
                f" {len(found['actions'] or ())}{'' if found['optimal'] else ' or fewer'},"
                f" {cost.processor_seconds:.1f} s, {cost.megabytes:.0f} MB (target 1,000 at most)"
            )


if __name__ == "__main__":
    main()
