"""The commands that are run both when a release is recorded and when it is tested."""

import json
import shlex
import zlib
from pathlib import Path

from typer.testing import CliRunner

from escape_author import EscapeAuthorError
from escape_author.author.cli.app import build_app
from escape_author.author.cli.output import exit_code
from tests.agents.helpers import WORKSHOP_SOLUTION

RELEASES = sorted(path.name for path in Path(__file__).parent.glob("[0-9]*"))

FINISHED = "bench workshop.yaml --agent oracle --agent explorer --out finished"
ERRANDS = "bench --suite errands errands.yaml --agent oracle --runs 1 --out errands-run"
EXPERIMENT = "bench --config ablation.yaml --jobs 1 --out"
_WITH_A_MODEL = "bench workshop.yaml --model m --runs 1 --jobs 1 --stuck-steps 2 --max-steps 30"
# By the folder that each writes. Version 0.1.0 has the first two.
UNFINISHED = {
    "unfinished-base": f"{_WITH_A_MODEL} --agent base --out",
    "unfinished-escape": f"{_WITH_A_MODEL} --agent escape --out",
    "unfinished-tools": f"{_WITH_A_MODEL} --agent base --actions tools --log-prompts --out",
    "unfinished-experiment": EXPERIMENT,
}
SET = "generate --count 2 --size 3 --split test --seed 0 --out set"
SAVED_STEPS = [*WORKSHOP_SOLUTION[:3], "click(stick)", "craft(oil, stick)"]

# A game of the extended room, with each kind of event, and the steps that then win it.
TYPED = ["click(lever)", "undo", "xyzzy", "hint", "click(lever)", "move(Climb to the loft)"]
TYPED += ["input(1066, locker)", "click(hook)", "move(Climb down)", "click(bell)"]
TO_WIN = ["click(bell)", "click(gong)", "click(token)", "apply(token, door)"]
DRAFT = ("A bare hall.", "A hall that was never saved, in the café.")

JSON_CALLS = [
    "lint workshop.yaml broken.yaml trap.yaml locked.yaml --format json",
    "lint broken.yaml --format sarif",
    "solve workshop.yaml trap.yaml locked.yaml --jobs 1 --format json",
    "solve signal-box.yaml --verify --format json",
    "solve signal-box.yaml --ending 'the roof' --goal complete --format json",
    "diff workshop.yaml locked.yaml --format json",
    "hint workshop.yaml --format json",
    "hint trap.yaml click(well) --format json",
    "replay tutorial --format json",
    "graph trap.yaml --view state --out state.json",
    "graph signal-box.yaml --view puzzle --out puzzle.json",
    "graph signal-box.yaml --view map --out map.json",
    "playtest signal-box.yaml records --out playtest.html --format json",
    "generate --count 1 --size 3 --split train --patterns patterns.yaml --out new-set",
    "bench workshop.yaml --agent oracle --agent random --out new-run",
    "bench --suite errands errands.yaml --agent oracle --out more",
    "report experiment --paper --no-html --format json",
    "report errands-run --no-html --format json",
    "report experiment --format jsonl",
]


def folder_of(release):
    return Path(__file__).with_name(release)


def releases_with(name):
    """The releases whose record has this file or folder."""
    return [release for release in RELEASES if (folder_of(release) / name).exists()]


def recorded(release, part):
    return json.loads((folder_of(release) / f"{part}.json").read_text("utf-8"))


def run(call, stdin="", url=None):
    """Run a command in this process and the current folder. Gives its exit code and its output."""
    words = shlex.split(call)
    done = CliRunner().invoke(build_app(words[0]), words, stdin, {"OPENAI_BASE_URL": url})
    if isinstance(done.exception, EscapeAuthorError):
        return exit_code(done.exception), str(done.exception)
    if not isinstance(done.exception, SystemExit | None):
        raise done.exception
    return done.exit_code, done.stdout


def json_of(call):
    """A command's exit code, and the JSON that it prints or writes."""
    # A release's record is keyed by the call, so the seed is added here. It gives a riddle.
    code, printed = run(f"{call} --seed 1" if call.startswith("generate") else call)
    if "--format" in call:
        return code, printed
    command, *_, out = call.split()
    inside = {"bench": "results.json", "generate": "manifest.json"}.get(command, "")
    return code, Path(out, inside).read_text("utf-8")


def checksums(requests):
    """One for the body of each request that a mock server was sent."""
    return [zlib.crc32(json.dumps(each.body, sort_keys=True).encode()) for each in requests]
