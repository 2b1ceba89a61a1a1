"""Measuring new processes of this checkout, with their bytecode cached as an install has it."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

CHECKOUT = Path(__file__).resolve().parents[1]
_MAIN = "from escape_author.author.cli.app import main; main()"
_BYTECODE = tempfile.TemporaryDirectory()


def python(code, *arguments):
    """The command line that runs Python code with this checkout as `escape_author`."""
    first = (
        "import sys; sys.dont_write_bytecode = False; "
        f"sys.pycache_prefix = {_BYTECODE.name!r}; sys.path.insert(0, {str(CHECKOUT / 'src')!r})"
    )
    return [sys.executable, "-P", "-c", f"{first}\n{code}", *map(str, arguments)]


def escape_author(*arguments):
    return python(_MAIN, *arguments)


class Cost(NamedTuple):
    """What one process, with its children, took and gave."""

    seconds: float
    processor_seconds: float
    megabytes: float
    output: str
    exit_code: int


def measure(command, folder=None, errors=None):
    start = time.perf_counter()
    streams = {"stdout": subprocess.PIPE, "stderr": errors, "encoding": "utf-8"}
    with subprocess.Popen(command, cwd=folder, **streams) as process:
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    seconds, processor_seconds = time.perf_counter() - start, usage.ru_utime + usage.ru_stime
    return Cost(seconds, processor_seconds, megabytes, output, process.returncode)


def best_of(runs, *sides):
    """For each side, a list of commands, their least cost together. The sides take turns.

    The first run writes the bytecode, so ask for at least two.
    """
    rounds = [[[measure(command) for command in side] for side in sides] for _ in range(runs)]
    return [
        Cost(
            min(sum(cost.seconds for cost in costs) for costs in tries),
            min(sum(cost.processor_seconds for cost in costs) for costs in tries),
            max(cost.megabytes for cost in tries[-1]),
            "".join(cost.output for cost in tries[-1]),
            max(cost.exit_code for cost in tries[-1]),
        )
        for tries in zip(*rounds, strict=True)
    ]
