"""The commands that are run both when a release is recorded and when it is tested."""

from pathlib import Path

from tests.agents.helpers import WORKSHOP_SOLUTION

FILES = Path(__file__).parent / "files"

FINISHED = "bench workshop.yaml --agent oracle --agent explorer --out finished"
ERRANDS = "bench --suite errands errands.yaml --agent oracle --runs 1 --out errands-run"
_WITH_A_MODEL = "bench workshop.yaml --model m --runs 1 --jobs 1 --stuck-steps 2 --max-steps 30"
UNFINISHED_BY_AGENT = {
    agent: f"{_WITH_A_MODEL} --agent {agent} --out unfinished-{agent}"
    for agent in ("base", "escape")
}
SAVED_STEPS = [*WORKSHOP_SOLUTION[:3], "click(stick)", "craft(oil, stick)"]

# Each call, and the file that it writes if it does not print its JSON.
JSON_CALLS = {
    "lint workshop.yaml broken.yaml trap.yaml locked.yaml --format json": None,
    "lint broken.yaml --format sarif": None,
    "solve workshop.yaml trap.yaml locked.yaml --jobs 1 --format json": None,
    "diff workshop.yaml locked.yaml --format json": None,
    "hint workshop.yaml --format json": None,
    "hint trap.yaml click(well) --format json": None,
    "replay tutorial --format json": None,
    "graph trap.yaml --view state --out state.json": "state.json",
    "graph workshop.yaml --view puzzle --out puzzle.json": "puzzle.json",
    "graph workshop.yaml --view map --out map.json": "map.json",
    "bench workshop.yaml --agent oracle --out new-run": "new-run/results.json",
    "bench --suite errands errands.yaml --agent oracle --out more": "more/results.json",
}
