"""Reading a run back from its folder."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from escape_author.agents.runs.results import Run, read_json
from escape_author.agents.runs.store import RESULTS, RUNS, Store
from escape_author.engine.errors import FileFaultError, UsageError
from escape_author.engine.files import StrPath


def load_run(
    folder: StrPath | None = None, *, on_remark: Callable[[str], None] = lambda text: None
) -> Run:
    """Read a run, by default the latest in ./runs, even one that is under way or was killed.

    results.json alone is enough. `on_remark` hears of each damaged file that was got round.
    """
    path = _latest_run() if folder is None else Path(folder)
    store = Store(path.parent if path.name == RESULTS else path)
    if variants := store.variants():
        runs = [load_run(each.folder, on_remark=on_remark) for each in variants]
        return Run.of_variants(store.folder, runs)
    has_results = (store.folder / RESULTS).is_file()
    if (store.has_episodes() or not has_results) and (manifest := store.manifest(on_remark)):
        return store.as_run(manifest, store.results(manifest, on_remark))
    if not has_results:
        raise UsageError(f"{store.folder} holds no benchmark run: it has no {RESULTS}")
    try:
        data = read_json(store.folder / RESULTS, "results")
    except FileFaultError as error:
        advice = "the `bench` command that made it writes it again, in the run's whole folder"
        raise FileFaultError(error.path, [replace(error.faults[0], help=advice)]) from None
    if "variants" not in data:
        return Run.from_json(store.folder, data)
    runs = []
    for name, own in data["variants"].items():
        lists = {
            part: [episode for episode in data[part] if episode["variant"] == name]
            for part in ("episodes", "unfinished")
        }
        own = own | lists | {"suite": data["suite"], "variant": name}
        runs.append(Run.from_json(store.variant(name).folder, own))
    return Run.of_variants(store.folder, runs)


def _latest_run() -> Path:
    found = list(RUNS.glob(f"*/{RESULTS}"))
    if not found:
        raise UsageError("there is no run in ./runs; name a folder that `bench` wrote")
    return max(found, key=lambda path: path.stat().st_mtime)
