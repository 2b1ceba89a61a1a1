"""The delay from an edit to its findings in the language server, beside linting on each save.

    python benchmarks/lsp_latency.py [ROOM] [--edits N]

The real server is driven over standard input and output, so the times include the protocol. By
default the room is EscapeBench's largest, game2-3, if `escape-author fetch` has put it in ./data.
Otherwise it is a tree of locked scenes with at least as many lines.
"""

import argparse
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from itertools import count
from pathlib import Path

from escape_author.author.cli.console import open_room
from escape_author.engine.errors import EscapeAuthorError
from escape_author.engine.files import Source
from escape_author.games.lookup import find_room

sys.path.insert(0, str(Path(__file__).parents[1]))
from benchmarks.trees import as_yaml, locked_tree
from tests.author.lsp.editor import Editor

TARGET_MS = 100
LINES_IN_GAME_2_3 = 1331


def milliseconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return (time.perf_counter() - start) * 1000


def measure(text: str, folder: Path, edits: int) -> dict[str, list[float]]:
    """Times by what was measured. Every edit is made at the room's last `apply` wait."""
    *_, wait = re.finditer(r"^ *- apply, ", text, re.MULTILINE)
    head, tail = text[: wait.end()], text[wait.end() :]
    misspelt = f"{head}x{tail}"
    half_written = f'{head.removesuffix("apply, ")}"apply, {tail}'
    editor = Editor(folder)
    try:
        room = editor.open("room.yaml", text)
        room.findings(round=2)
        cursor = {"line": head.count("\n"), "character": len(wait[0])}

        def edit(new: str, rule: str | None, round: int = 1) -> None:
            room.write(new)
            found = [finding["code"] for finding in room.findings(round)]
            if rule and rule not in found:
                sys.exit(f"expected {rule}, and the server found {found}")

        def during_the_proof() -> float:
            edit(text, None)
            time.sleep(0.45)
            return milliseconds(lambda: edit(misspelt, "unknown-tool"))

        def completion() -> float:
            room.write(misspelt)
            return milliseconds(lambda: room.ask("completion", position=cursor))

        def timed_edit(new: str, rule: str | None, round: int = 1) -> Callable[[], float]:
            return lambda: milliseconds(lambda: edit(new, rule, round))

        cases = {
            "a misspelt name, to its finding": (timed_edit(misspelt, "unknown-tool"), edits),
            "an unclosed quote, to its finding": (timed_edit(half_written, "yaml-syntax"), edits),
            "a misspelt name, during a proof": (during_the_proof, edits // 2),
            "an edit, to completions": (completion, edits),
            "an edit, to the proof (with the pause)": (timed_edit(text, None, 2), 5),
        }
        return {name: [run() for _ in range(times)] for name, (run, times) in cases.items()}
    finally:
        editor.quit()


def lint_command(text: str, folder: Path) -> list[float]:
    (folder / "room.yaml").write_bytes(text.encode())
    command = [Path(sys.executable).parent / "escape-author", "lint", folder / "room.yaml"]
    return [milliseconds(lambda: subprocess.run(command, capture_output=True)) for _ in range(5)]


def choose_source(name: str | None) -> Source:
    if name or find_room("game2-3").is_file():
        return open_room(find_room(name or "game2-3")).source
    trees = (Source(f"a tree of {n} scenes", as_yaml(locked_tree(n))) for n in count(2))
    return next(tree for tree in trees if len(tree.lines) >= LINES_IN_GAME_2_3)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("room", nargs="?")
    parser.add_argument("--edits", type=int, default=40)
    options = parser.parse_args()
    try:
        source = choose_source(options.room)
    except EscapeAuthorError as error:
        sys.exit(str(error))
    with tempfile.TemporaryDirectory() as folder:
        times = measure(source.text, Path(folder), max(options.edits, 2))
        baseline = times["baseline: one run of `lint`"] = lint_command(source.text, Path(folder))

    print(f"{source.path}: {len(source.lines):,} lines, {len(source.text):,} characters")
    print(f"The target for findings is {TARGET_MS} ms.\n")
    print("| What | Runs | Median, ms | 90th percentile, ms | Times as fast as the baseline |")
    print("|---|--:|--:|--:|--:|")
    for name, each in times.items():
        median, slow = statistics.median(each), sorted(each)[int(0.9 * len(each))]
        ratio = statistics.median(baseline) / median
        print(f"| {name} | {len(each)} | {median:.0f} | {slow:.0f} | {ratio:.1f} |")


if __name__ == "__main__":
    main()
