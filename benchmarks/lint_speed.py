"""A full lint, proof included, beside a fresh Python that only runs `yaml.safe_load` on the file.

    python -m benchmarks.lint_speed [FOLDER] [--runs N] [--scaling]

FOLDER holds EscapeBench's 36 rooms, which `escape-author fetch` puts in ./data. Every run is a new
process. The two sides take turns, and the best of N runs counts. `--scaling` adds trees of 350 and
3,500 locked scenes: sound, with a softlock, and with one reference in twenty misspelt.
"""

import argparse
import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from benchmarks.trees import as_yaml, locked_tree

LINT = [str(Path(sys.executable).with_name("escape-author")), "lint"]
LOAD = [sys.executable, "-c", "import sys, yaml; yaml.safe_load(open(sys.argv[1], 'rb'))"]


class Cost(NamedTuple):
    seconds: float
    processor_seconds: float
    megabytes: float
    output: str


def run(command: list[str]) -> Cost:
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as process:
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode not in (0, 1) or "[undecided]" in output:
        sys.exit(f"{' '.join(command)} gave no verdict")
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return Cost(time.perf_counter() - start, usage.ru_utime + usage.ru_stime, megabytes, output)


def best_of(runs: int, *sides: list[list[str]]) -> list[Cost]:
    """For each side, the least cost of all its commands together."""
    rounds = [[[run(command) for command in side] for side in sides] for _ in range(runs)]
    return [
        Cost(
            min(sum(cost.seconds for cost in costs) for costs in tries),
            min(sum(cost.processor_seconds for cost in costs) for costs in tries),
            max(cost.megabytes for cost in tries[0]),
            tries[0][0].output,
        )
        for tries in zip(*rounds, strict=True)
    ]


def report(what: str, ours: Cost, baseline: Cost, target: str) -> None:
    print(
        f"{what:34} {ours.seconds:6.2f} s / {baseline.seconds:5.2f} s = "
        f"{ours.seconds / baseline.seconds:5.2f}  (processor time "
        f"{ours.processor_seconds / baseline.processor_seconds:.2f}; target {target}), "
        f"{ours.megabytes:.0f} MB"
    )


def compare_with_loading(folder: Path, runs: int) -> None:
    rooms = sorted(map(str, folder.glob("game*.yaml")))
    largest = str(folder / "game2-3.yaml")
    if largest not in rooms:
        sys.exit(f"{largest} is missing: `escape-author fetch` downloads it")
    print("lint / yaml.safe_load")
    report("game2-3", *best_of(3 * runs, [[*LINT, largest]], [[*LOAD, largest]]), "4 at most")
    costs = best_of(runs, [[*LINT, *rooms]], [[*LOAD, room] for room in rooms])
    report(f"{len(rooms)} rooms: one call / one each", *costs, "under 1")


def measure_scaling(runs: int) -> None:
    print("3,500 scenes / 350 scenes")
    for kind, rule in (("sound", None), ("softlock", "softlock"), ("misspelt", "unknown-tool")):
        with tempfile.TemporaryDirectory() as folder:
            sides = []
            for size in (3500, 350):
                text = as_yaml(locked_tree(size, trap=kind == "softlock"))
                if kind == "misspelt":
                    text = re.sub(r"apply, key (\d*[02468]0)\b", r"apply, kye \1", text)
                (room := Path(folder, f"tree{size}.yaml")).write_text(text, encoding="utf-8")
                sides.append([[*LINT, str(room)]])
            costs = best_of(runs, *sides)
        for cost in costs:
            errors = set(re.findall(r"^error\[(.*?)\]", cost.output, re.MULTILINE))
            if errors != ({rule} if rule else set()):
                sys.exit(f"expected {rule or 'no error'}, and lint found {errors}")
        report(kind, *costs, "15 at most")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", nargs="?", type=Path, default=Path("data"))
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--scaling", action="store_true")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as bytecode:
        # An installed package comes with its bytecode; in a checkout, the first run writes it.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ["PYTHONPYCACHEPREFIX"] = bytecode
        compare_with_loading(arguments.folder, arguments.runs)
        if arguments.scaling:
            measure_scaling(arguments.runs)


if __name__ == "__main__":
    main()
