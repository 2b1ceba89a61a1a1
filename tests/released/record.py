"""Record a release. Run it once, from the top of the repository, with that release's Python:

    /path/to/release/bin/python -m tests.released.record

First copy the inputs (the YAML files) of the last release into `VERSION/files`, and add
what is new to `calls.py`, `members.py` and `studio.py`. It needs Chromium. What it writes is never
edited: if a test here fails, the product has broken a promise.
"""

import json
import shutil
import tempfile
from contextlib import chdir, closing, contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

from escape_author import __version__, format_game_page, load_room
from tests.agents.helpers import scores, wanderer
from tests.agents.servers import MockServer
from tests.author.studio.pages import StudioPage
from tests.author.studio.studios import RunningStudio
from tests.conftest import QUIET_BROWSER
from tests.released import browser, calls, members, studio, surface

RELEASE = calls.folder_of(__version__)
FILES = RELEASE / "files"


def write(name, part):
    rows = ",\n".join(f"{json.dumps(key)}: {json.dumps(each)}" for key, each in part.items())
    (RELEASE / f"{name}.json").write_text(f"{{\n{rows}\n}}\n")


@contextmanager
def in_a_copy():
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        shutil.copytree(FILES, folder, dirs_exist_ok=True)
        yield Path(folder).resolve()


def must_run(call, code=0, **options):
    found, printed = calls.run(call, **options)
    assert found == code, (call, found, printed)
    return printed


def record_files():
    must_run("play workshop.yaml --save save.json", stdin="\n".join(calls.SAVED_STEPS))
    must_run("play signal-box.yaml --save records/terminal.json", stdin="\n".join(calls.TYPED))
    for call in (calls.FINISHED, calls.ERRANDS, calls.SET):
        must_run(call)
    with closing(MockServer(wanderer)) as server:
        must_run(f"{calls.EXPERIMENT} experiment", url=server.url)
        for name, call in calls.UNFINISHED.items():
            must_run(f"{call} {name} --max-tokens-total 8000", code=3, url=server.url)
    for form in ("json", "csv"):
        report = must_run(f"report experiment --no-html --format {form}")
        Path(f"report.{form}").write_text(report)
    for lock in Path().rglob(".lock"):
        lock.unlink()


def record_browser(chromium):
    with in_a_copy() as folder:
        format_game_page(load_room("signal-box.yaml")).write("signal-box.html")
        page = chromium.new_context().new_page()
        page.goto((folder / "signal-box.html").as_uri())
        browser.type_lines(page, calls.TYPED)
        kept = {"page": browser.storage_of(page)}
        browser.type_lines(page, calls.TO_WIN)
        browser.download_record(page, FILES / "records" / "page.json")
        with RunningStudio(folder, "workshop.yaml") as running:
            page.goto(running.address)
            editor = StudioPage(page, Path("workshop.yaml").read_text())
            editor.has_picture()
            editor.write(editor.text.replace(*calls.DRAFT))
            page.wait_for_function("() => Object.keys(localStorage).join().includes('draft')")
            found = browser.storage_of(page).items()
        kept["studio"] = {key.replace(folder.as_uri(), browser.FOLDER): v for key, v in found}
    write("browser", kept)


def record_resumed():
    """What the release itself sends and scores when it finishes its unfinished runs."""
    ends = {}
    for name, call in calls.UNFINISHED.items():
        with in_a_copy() as folder, closing(MockServer(wanderer)) as server:
            must_run(f"{call} {name}", url=server.url)
            requests = calls.checksums(server.requests)
            ends[name] = {"requests": requests, "episodes": scores(folder / name)}
    write("resumed", ends)


def record_surface():
    write("commands", surface.commands())
    write("python", surface.python_names())
    with in_a_copy() as folder:
        write("members", dict(sorted(members.handed_out().items())))
        outputs = {call: calls.json_of(call) for call in calls.JSON_CALLS}
        write("json", {call: surface.json_fields(text) for call, (_, text) in outputs.items()})
        write("exit-codes", {call: code for call, (code, _) in outputs.items()})
        with RunningStudio(folder) as running:
            answers = studio.answers(running, studio.REQUESTS)
    write("studio", dict(zip(map(json.dumps, studio.REQUESTS), answers, strict=True)))


if __name__ == "__main__":
    assert not (RELEASE / "commands.json").exists(), f"{__version__} is already recorded"
    with chdir(FILES):
        record_files()
    with sync_playwright() as driver:
        path = shutil.which("chromium")
        with closing(driver.chromium.launch(executable_path=path, args=QUIET_BROWSER)) as chromium:
            record_browser(chromium)
    record_resumed()
    record_surface()
