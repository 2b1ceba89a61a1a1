"""The delay in the studio from a keystroke to what it changes, beside one run of `lint`.

    python benchmarks/studio_latency.py [ROOM] [--edits N]

The real studio is driven in Chromium, and the page takes the times itself: from the key going down
to the change of the page. The room is chosen as in lsp_latency.py.
"""

import argparse
import re
import shutil
import statistics
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

from playwright.sync_api import sync_playwright

from escape_author.engine.errors import EscapeAuthorError

sys.path.insert(0, str(Path(__file__).parents[1]))
from benchmarks.lsp_latency import choose_source, lint_command
from tests.author.studio.pages import LAPTOP, StudioPage
from tests.author.studio.studios import RunningStudio
from tests.conftest import QUIET_BROWSER

BASELINE = "baseline: one run of `lint`"
# What is waited for after each key, as a selector, and the target in milliseconds.
BREAKING = {"a misspelt name, to its finding": ("[data-rule=unknown-tool]", 250)}
MENDING = {
    "the mended name, to the verdict": ("#verdict[data-tone=good]:not(.stale)", 1500),
    "the mended name, to the picture": ("#see[aria-busy=false]:not(.outdated)", 1500),
    "the mended name, to the shortest escape and the figures": ("#verdict[aria-busy=false]", None),
}
STOPWATCH = """selectors => addEventListener("keydown", ({timeStamp}) => {
  window.times = Promise.all(selectors.map(selector => new Promise(done => {
    let wasAbsent = !document.querySelector(selector);
    const watcher = new MutationObserver(() => {
      if (!document.querySelector(selector)) wasAbsent = true;
      else if (wasAbsent) done(performance.now() - timeStamp), watcher.disconnect();
    });
    watcher.observe(document.body, {subtree: true, childList: true, attributes: true});
  })));
}, {capture: true, once: true})"""


def measure(text: str, folder: Path, edits: int) -> dict[str, list[float]]:
    """Every edit is made at the room's last `apply` wait, and is new text to the server."""
    (folder / "room.yaml").write_bytes(text.encode())
    text = "\n".join(text.splitlines())
    *_, wait = re.finditer(r"^ *- apply, .*\S", text, re.MULTILINE)
    times = defaultdict(list)
    with RunningStudio(folder, "room.yaml") as studio, sync_playwright() as driver:
        browser = driver.chromium.launch(
            executable_path=shutil.which("chromium"), args=QUIET_BROWSER
        )
        room = StudioPage(browser.new_page(viewport=LAPTOP), text)
        room.page.goto(studio.address)
        room.has_picture()
        room.go_to_offset(wait.end())
        for _ in range(edits):
            for key, cases in (("x", BREAKING), ("Backspace", MENDING)):
                room.page.wait_for_selector("#verdict[aria-busy=false]")
                room.has_picture()
                room.page.wait_for_timeout(1000)
                room.page.evaluate(STOPWATCH, [selector for selector, _ in cases.values()])
                room.page.keyboard.press(key)
                for name, taken in zip(cases, room.page.evaluate("times"), strict=True):
                    times[name].append(taken)
    return {**times, BASELINE: lint_command(text, folder)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("room", nargs="?")
    parser.add_argument("--edits", type=int, default=10)
    options = parser.parse_args()
    if not shutil.which("chromium"):
        sys.exit("this needs chromium on PATH")
    try:
        source = choose_source(options.room)
    except EscapeAuthorError as error:
        sys.exit(str(error))
    with tempfile.TemporaryDirectory() as folder:
        times = measure(source.text, Path(folder), max(options.edits, 1))

    print(f"{source.path}: {len(source.lines):,} lines\n")
    print("| What | Runs | Median, ms | Slowest, ms | Target, ms | Share of the baseline |")
    print("|---|--:|--:|--:|--:|--:|")
    for name, each in times.items():
        median, target = statistics.median(each), (BREAKING | MENDING).get(name, ("", None))[1]
        share = median / statistics.median(times[BASELINE])
        cells = (name, len(each), round(median), round(max(each)), target or "", f"{share:.2f}")
        print(f"| {' | '.join(map(str, cells))} |")


if __name__ == "__main__":
    main()
