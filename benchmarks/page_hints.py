"""What a hint costs the published page's main thread, and whether following hints wins.

    python -m benchmarks.page_hints ROOM [--budget SECONDS] [--most HINTS]

It asks for the exact hint and plays it, in Chromium, until the room is won. The cost of a hint is
all the processor time of the main thread from the request to the answer, over several tasks. The
longest task of the whole game is by the clock; Chromium reports none under 50 ms. The baseline is
the 100 ms within which a page still feels immediate.
"""

import argparse
import shutil
import statistics
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

from escape_author import format_game_page, load_room

IMMEDIATE = 0.1
WATCH = """() => {
  window.longest = 50;
  new PerformanceObserver((tasks) => {
    window.longest = Math.max(window.longest, ...tasks.getEntries().map((each) => each.duration));
  }).observe({ type: "longtask" });
}"""
ASK = """() => new Promise((done) => {
  const [box, control] = ["input", ".hint-control"].map((each) => document.querySelector(each));
  new MutationObserver((_, observer) => control.ariaBusy === "false" && done(observer.disconnect()))
    .observe(control, { attributes: true });
  box.value = "hint 3";
  box.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
})"""
FOLLOW = """() => {
  const offer = document.querySelector(".offer");
  offer?.click();
  return !offer || !!document.querySelector(".ending");
}"""


def follow_hints(page, most):
    """The main thread's time and the wait, in seconds, for each hint."""
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})

    def busy():
        metrics = session.send("Performance.getMetrics")["metrics"]
        return next(each["value"] for each in metrics if each["name"] == "TaskDuration")

    for _ in range(most):
        before, asked = busy(), time.perf_counter()
        page.evaluate(ASK)
        yield busy() - before, time.perf_counter() - asked
        if page.evaluate(FOLLOW):
            return


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("room")
    parser.add_argument("--budget", type=float, default=10)
    parser.add_argument("--most", type=int, default=10_000)
    options = parser.parse_args()
    made = format_game_page(load_room(options.room), budget=options.budget)
    print(*made.warnings, f"The page has {len(made.html.encode()):,} bytes.", sep="\n")
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as driver:
        made.write(path := Path(folder) / "game.html")
        browser = driver.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(reduced_motion="reduce")
        page.goto(path.as_uri())
        page.locator(".player").wait_for()
        page.evaluate("document.querySelector('.title-screen .primary')?.click()")
        page.evaluate(WATCH)
        costs, waits = zip(*follow_hints(page, options.most), strict=True)
        longest = page.evaluate("longest") / 1000
        print(f"{len(costs)} hints; {'won' if page.locator('.won').count() else 'not won'}")
    for what, seconds in ("main thread", costs), ("wait", waits):
        middle, worst = statistics.median(seconds), max(seconds)
        print(f"{what:12} median {middle * 1000:5.0f} ms, worst {worst * 1000:5.0f} ms")
    for what, seconds in ("worst hint", max(costs)), ("longest task", longest):
        print(f"{what} / {IMMEDIATE * 1000:.0f} ms = {seconds / IMMEDIATE:.2f}")


if __name__ == "__main__":
    main()
