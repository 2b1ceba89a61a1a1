"""Record a release. Run it once, from the top of the repository, with that release's Python:

    /path/to/release/bin/python -m tests.released.record

What it writes is never edited: if a test here fails, the product has broken a promise.
"""

import json
import shutil
import subprocess
import tempfile
from pathlib import Path

from tests.agents.helpers import PROGRAMS, wanderer
from tests.agents.servers import MockServer
from tests.released import calls, surface


def run(call, folder, stdin=""):
    command = [PROGRAMS / "escape-author", *call.split()]
    return subprocess.run(command, cwd=folder, input=stdin, capture_output=True, text=True).stdout


def record_files():
    run("play workshop.yaml --save save.json", calls.FILES, "\n".join(calls.SAVED_STEPS))
    run(calls.FINISHED, calls.FILES)
    run(calls.ERRANDS, calls.FILES)
    server = MockServer(wanderer)
    for call in calls.UNFINISHED_BY_AGENT.values():
        run(f"{call} --base-url {server.url} --max-tokens-total 8000", calls.FILES)
    server.close()
    for lock in calls.FILES.glob("*/.lock"):
        lock.unlink()


def record_surface():
    fields = {}
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(calls.FILES, folder, dirs_exist_ok=True)
        for call, file in calls.JSON_CALLS.items():
            printed = run(call, folder)
            fields[call] = surface.json_fields(Path(folder, file).read_text() if file else printed)
    parts = {"commands": surface.commands(), "json": fields, "python": surface.python_names()}
    for name, part in parts.items():
        rows = ",\n".join(f"{json.dumps(key)}: {json.dumps(each)}" for key, each in part.items())
        Path(__file__).with_name(f"{name}.json").write_text(f"{{\n{rows}\n}}\n")


if __name__ == "__main__":
    record_files()
    record_surface()
