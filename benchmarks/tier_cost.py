"""What a tier 5 room costs to make and prove, beside a room without a tier.

    python -m benchmarks.tier_cost [ROOMS]

The figures are processor time for ROOMS rooms (default 20), half from each split. "In one process"
leaves out Python's start and the loading of the patterns, which a set pays once. "By the command"
runs `generate` once for each room, and so also writes its file and its chain.
"""

import sys
import time
from tempfile import TemporaryDirectory

from benchmarks.processes import escape_author, measure
from escape_author import generate_room

SPLITS = ("train", "test")


def in_one_process(rooms, tier):
    for split in SPLITS:
        generate_room(rooms, split=split, tier=tier)
    started = time.process_time()
    for seed in range(rooms):
        generate_room(seed, split=SPLITS[seed % 2], tier=tier)
    return (time.process_time() - started) / rooms


def by_the_command(rooms, tier):
    def cost(seed):
        options = [f"--split={SPLITS[seed % 2]}", *([f"--tier={tier}"] if tier else [])]
        with TemporaryDirectory() as folder:
            found = measure(escape_author("generate", f"--seed={seed}", *options), folder)
        assert found.exit_code == 0
        return found.processor_seconds

    cost(0)  # It writes the bytecode.
    return sum(map(cost, range(rooms))) / rooms


def main():
    rooms = int(sys.argv[1]) if len(sys.argv) > 1 else 20
    print("| A room | No tier | Tier 5 | Ratio |\n|---|--:|--:|--:|")
    for name, cost in (("In one process", in_one_process), ("By the command", by_the_command)):
        plain, tiered = cost(rooms, None), cost(rooms, 5)
        print(f"| {name} | {plain:.3f} s | {tiered:.2f} s | {tiered / plain:.1f} |", flush=True)


if __name__ == "__main__":
    main()
