import gc
import os
import shutil
import signal
from pathlib import Path

import pytest

from tests.command import run_as_process, run_in_process

UNUSED_FEATURES = [
    # Each window would start processes for an address bar and a spare tab, doubling its cost.
    "InitialWebUI",
    "SpareRendererForSitePerProcess",
    "WebUIOmniboxAimPopup",
    "WebUIOmniboxPopup",
    # A document is replaced without a new frame and compositor.
    "RenderDocument",
    # This list replaces Playwright's, of which these matter here.
    "AimEnabled",
    "AvoidUnnecessaryBeforeUnloadCheckSync",
    "DestroyProfileOnBrowserClose",
    "HttpsUpgrades",
    "LensOverlay",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "PaintHolding",
    "PreconnectToSearch",
]
# The shell costs about half as much as the whole browser.
CHROMIUM = shutil.which("chromium-headless-shell") or shutil.which("chromium")
QUIET_BROWSER = [
    f"--disable-features={','.join(UNUSED_FEATURES)}",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


def pytest_configure():
    # A shell's background job ignores Ctrl-C, and so would the commands that tests interrupt.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    # As the command does: a room is many small objects, and scanning them often doubles the time.
    gc.set_threshold(200_000, 20, 20)


def pytest_collection_finish():
    gc.freeze()


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport(item):
    report = yield
    return _failed_if_required(report) if "browser" in item.fixturenames else report


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    report = yield
    return _failed_if_required(report) if "playwright" in str(report.longrepr) else report


def _failed_if_required(report):
    """With REQUIRE_BROWSER_TESTS, only the lack of the published rooms excuses a browser test."""
    is_skip = report.skipped and not hasattr(report, "wasxfail")
    if is_skip and os.environ.get("REQUIRE_BROWSER_TESTS"):
        reason = report.longrepr[-1]
        if "ESCAPEBENCH_DIR" not in reason:
            report.outcome, report.longrepr = "failed", f"a browser test was skipped: {reason}"
    return report


@pytest.fixture(scope="session")
def published():
    """EscapeBench's data/, traces/, forks/ and expected.json, which we may not ship."""
    folder = os.environ.get("ESCAPEBENCH_DIR")
    if not folder:
        pytest.skip("set ESCAPEBENCH_DIR to run the tests on the published rooms")
    return Path(folder).resolve()


@pytest.fixture(scope="session")
def sample_rooms():
    """Small rooms with one fault each, or valid but tricky, and a model-labelled expected.json."""
    return Path(__file__).parent / "fixtures" / "rooms"


@pytest.fixture
def cli(tmp_path):
    """Run the command in an empty folder. No run may end in a traceback.

    Given `env`, even an empty one, it is the installed command in a process of its own.
    """

    def run(*arguments, stdin="", cwd=tmp_path, env=None):
        call = ([str(each) for each in arguments], stdin, cwd)
        result = run_in_process(*call) if env is None else run_as_process(*call, env)
        assert "Traceback" not in result.stderr, result.stderr
        return result

    return run


@pytest.fixture(scope="module")
def browser():
    """Chromium. Playwright runs an event loop while it lives, so it ends with each test module."""
    if not CHROMIUM:
        pytest.skip("needs chromium on PATH")
    with pytest.importorskip("playwright.sync_api").sync_playwright() as driver:
        launched = driver.chromium.launch(executable_path=CHROMIUM, args=QUIET_BROWSER)
        yield launched
        launched.close()


@pytest.fixture
def open_page(browser):
    """Open a file or an address in a fresh profile, with Playwright's options for a context.

    An uncaught error fails the test. `page.logged` has the console's errors, and `page.requested`
    every address that was asked for.
    """
    contexts, errors = [], []

    def open_(target, **options):
        contexts.append(browser.new_context(**options))
        page = contexts[-1].new_page()
        page.logged, page.requested, page.errors = [], [], errors
        page.on("pageerror", lambda error: errors.append(error))
        page.on("console", lambda said: said.type == "error" and page.logged.append(said.text))
        page.on("request", lambda request: page.requested.append(request.url))
        page.goto(target.as_uri() if isinstance(target, Path) else target)
        return page

    yield open_
    for context in contexts:
        context.close()
    assert errors == []
