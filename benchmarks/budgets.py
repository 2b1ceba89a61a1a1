"""Whether each command keeps to `--budget` on every room in a folder.

    python -m benchmarks.budgets FOLDER [--budget SECONDS] [--commands solve diff]

Each figure is the processor time of a new process beyond its budget, on the room where that is
greatest. The baseline is the two seconds that are allowed. Exits with 1 if any command takes more.
"""

import argparse
import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks.processes import escape_author, measure

ALLOWED = 2.0
COMMANDS = [
    "solve {room}",
    "solve {room} --verify",
    "solve {room} --goal complete",
    "lint {room}",
    "review {room}",
    "hint {room}",
    "graph {room} --force --out graph.dot",
    "graph {room} --view puzzle --force --out graph.dot",
    "graph {room} --view map --force --out graph.dot",
    "diff {room}",
    "diff {room} {room}",
    "export {room} --force --html",
    "export {room} --force --escapebench",
    "export {room} --force --pddl",
]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--budget", type=float, default=1.0)
    parser.add_argument("--commands", nargs="+", choices={each.split()[0] for each in COMMANDS})
    arguments = parser.parse_args()
    rooms = sorted(arguments.folder.resolve().rglob("*.yaml"), key=lambda each: each.stat().st_size)
    if not rooms:
        sys.exit(f"{arguments.folder} holds no rooms")
    is_kept = True
    with tempfile.TemporaryDirectory() as folder:

        def overrun(line, room):
            words = [word.format(room=room) for word in line.split()]
            command = escape_author(*words, "--budget", arguments.budget)
            cost = measure(command, folder, errors=subprocess.STDOUT)
            if "Traceback" in cost.output or "No such option" in cost.output:
                sys.exit(f"{' '.join(words)} failed:\n{cost.output[-2000:]}")
            return cost.processor_seconds - arguments.budget

        for line in COMMANDS:
            if arguments.commands and line.split()[0] not in arguments.commands:
                continue
            overrun(line, rooms[len(rooms) // 2])  # It writes the bytecode.
            seconds, name = max((overrun(line, room), room.name) for room in rooms)
            is_kept &= seconds <= ALLOWED
            verdict = "" if seconds <= ALLOWED else "  TOO LONG"
            print(f"{line.format(room='ROOM'):<52}{seconds:+6.2f} s  {name}{verdict}", flush=True)
    sys.exit(not is_kept)


if __name__ == "__main__":
    main()
