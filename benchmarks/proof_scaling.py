"""`lint`, proof included, on trees of 350 and 3,500 locked scenes. The smaller is the baseline."""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from trees import as_yaml, locked_tree

COMMAND = Path(sys.executable).parent / "escape-author"
SIZES = (350, 3500)
REPEATS = 3


def lint(path):
    """The rules that report an error or a warning, the seconds taken, and the peak MiB."""
    started = time.perf_counter()
    child = subprocess.Popen([COMMAND, "lint", path, "--format", "json"], stdout=subprocess.PIPE)
    findings = json.load(child.stdout)["diagnostics"]
    usage = os.wait4(child.pid, 0)[2]
    peak = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    rules = sorted({each["rule"] for each in findings if each["severity"] != "note"})
    return rules, time.perf_counter() - started, peak


def main():
    with tempfile.TemporaryDirectory() as folder:
        for trap in (False, True):
            seconds = []
            for size in SIZES:
                path = Path(folder, f"tree-{size}.yaml")
                path.write_text(as_yaml(locked_tree(size, trap=trap)), encoding="utf-8")
                rules, best, peak = min((lint(path) for _ in range(REPEATS)), key=lambda r: r[1])
                if rules != (["softlock"] if trap else []):
                    sys.exit(f"wrong findings for {size} scenes: {rules}")
                seconds.append(best)
                print(f"{size:>5} scenes, findings {rules}: {best:5.2f} s, {peak:4.0f} MiB")
            print(f"ten times the scenes: {seconds[1] / seconds[0]:.1f} times the time\n")


if __name__ == "__main__":
    main()
