"""The folder that a run is kept in.

run.json                                 the manifest
results.json                             made from the manifest and the episodes' results
episodes/AGENT/MODEL/ROOM/run-N/         journal.jsonl, and result.json once it has ended
"""

import re
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from escape_author.agents.runs.episode import EpisodeKey
from escape_author.agents.runs.journal import JOURNAL, digest
from escape_author.agents.runs.manifest import MANIFEST, Manifest
from escape_author.agents.runs.results import (
    FORMAT_VERSION,
    STORED_FIELDS,
    Run,
    read_json,
    write_json,
)
from escape_author.agents.tasks import Record
from escape_author.engine.errors import FileFaultError, UsageError
from escape_author.engine.files import StrPath

RESULTS = "results.json"

_RUNS = Path("runs")
_RESULT = "result.json"
_LOCK = ".lock"
_MOST_CHANGES_LISTED = 8


class RunChangedError(UsageError):
    """The folder holds a run that this one must not be mixed into."""

    def __init__(self, folder: Path, changes: list[str], advice: str) -> None:
        more = len(changes) - _MOST_CHANGES_LISTED
        self.changes = changes[:_MOST_CHANGES_LISTED] + ([f"and {more} more"] if more > 0 else [])
        listed = "".join(f"\n  {change}" for change in self.changes)
        super().__init__(f"{folder} holds a run that was made otherwise:{listed}\n{advice}")


class Store:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    @contextmanager
    def locked(self) -> Iterator[None]:
        """The system releases the lock when its process ends, however that comes about."""
        ours = (self.folder / MANIFEST).exists()
        if not ours and any((self.folder / name).exists() for name in (RESULTS, "episodes")):
            raise UsageError(f"{self.folder} holds results, but no {MANIFEST}; name another folder")
        self.folder.mkdir(parents=True, exist_ok=True)
        with (self.folder / _LOCK).open("ab") as file:
            try:
                if sys.platform == "win32":
                    import msvcrt

                    msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
                else:
                    import fcntl

                    fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except (BlockingIOError, PermissionError):
                busy = f"another benchmark is running in {self.folder}; name another --out"
                raise UsageError(busy) from None
            yield

    def admit(self, new: Manifest, *, overwrite: bool) -> Manifest:
        """The manifest of the folder once `new` has joined it. Nothing is written yet."""
        if not (self.folder / MANIFEST).exists():
            return new
        old = Manifest.read(self.folder / MANIFEST)
        kept = self._kept(old, new, overwrite)
        if changes := kept.changes(new):
            advice = (
                "It has episodes that --overwrite would not play again. Name another --out."
                if overwrite
                else "Name another --out, or give --overwrite to discard those episodes."
            )
            raise RunChangedError(self.folder, changes, advice)
        for key in set(old.planned).difference(kept.planned):
            self.discard(key)
        return kept.joined(new)

    def earlier_revision(self, new: Manifest, *, overwrite: bool, may_grow: bool) -> int | None:
        """The revision of the run that is here, if that alone keeps `new` from continuing it."""
        if not (self.folder / MANIFEST).exists():
            return None
        old = Manifest.read(self.folder / MANIFEST)
        others = old.other_settings(new)
        is_continued = may_grow or set(new.planned) <= set(old.planned)
        if list(others) != ["revision"] or others["revision"] > new.settings["revision"]:
            return None
        return (
            others["revision"] if is_continued and self._kept(old, new, overwrite).planned else None
        )

    def episode_folder(self, key: EpisodeKey) -> Path:
        names = (key.agent, key.model or "no-model", key.room)
        return self.folder.joinpath("episodes", *map(_folder_name, names), f"run-{key.run}")

    def result(self, key: EpisodeKey, manifest: Manifest) -> Record | None:
        """None if there is none or it is damaged. The journal then gives it again, at no cost."""
        path = self.episode_folder(key) / _RESULT
        try:
            result = read_json(path, manifest.suite) if path.exists() else {}
        except FileFaultError:
            return None
        result.pop("version", None)
        return result if result and EpisodeKey.of(result) == key else None

    def save_result(self, result: Record) -> None:
        path = self.episode_folder(EpisodeKey.of(result)) / _RESULT
        write_json(path, {"version": FORMAT_VERSION, **result})

    def reopen(self, key: EpisodeKey) -> None:
        (self.episode_folder(key) / _RESULT).unlink(missing_ok=True)

    def discard(self, key: EpisodeKey) -> None:
        if (folder := self.episode_folder(key)).exists():
            self.reopen(key)
            shutil.rmtree(folder)

    def as_run(self, manifest: Manifest, results: dict[EpisodeKey, Record]) -> Run:
        episodes = [results[key] for key in manifest.planned if key in results]
        unfinished = [key._asdict() for key in manifest.planned if key not in results]
        return Run(
            self.folder, manifest.suite, manifest.settings, manifest.tasks, episodes, unfinished
        )

    def results(self, manifest: Manifest) -> dict[EpisodeKey, Record]:
        found = ((key, self.result(key, manifest)) for key in manifest.planned)
        return {key: result for key, result in found if result}

    def _kept(self, old: Manifest, new: Manifest, overwrite: bool) -> Manifest:
        replaced = set(new.planned if overwrite else ())
        staying = [key for key in old.planned if key not in replaced]
        # A player that never took a step, such as a mistyped model, leaves nothing to be mixed.
        begun = {(key.agent, key.model) for key in staying if self._begun(key)}
        return old.only([key for key in staying if (key.agent, key.model) in begun])

    def _begun(self, key: EpisodeKey) -> bool:
        journal = self.episode_folder(key) / JOURNAL
        if journal.exists():
            return journal.stat().st_size > 0
        return (self.episode_folder(key) / _RESULT).exists()


def usual_folder(suite: str, suffix: str = "") -> Path:
    return _RUNS / (f"{suite}-{suffix}" if suffix else suite)


def load_run(folder: StrPath | None = None) -> Run:
    """Read a run, by default the latest in ./runs, even one that is under way or was killed.

    results.json alone is enough.
    """
    path = _latest_run() if folder is None else Path(folder)
    store = Store(path.parent if path.name == RESULTS else path)
    if (store.folder / MANIFEST).is_file() and (store.folder / "episodes").is_dir():
        manifest = Manifest.read(store.folder / MANIFEST)
        return store.as_run(manifest, store.results(manifest))
    path = store.folder / RESULTS
    if not path.is_file():
        raise UsageError(f"{store.folder} holds no benchmark run: it has no {RESULTS}")
    data = read_json(path, "results")
    return Run(store.folder, **{name: data[name] for name in STORED_FIELDS})


def _latest_run() -> Path:
    found = list(_RUNS.glob(f"*/{RESULTS}"))
    if not found:
        raise UsageError("there is no run in ./runs; name a folder that `bench` wrote")
    return max(found, key=lambda path: path.stat().st_mtime)


def _folder_name(name: str) -> str:
    """Safe on any file system, and different for different names, even if case is ignored."""
    plain = re.sub(r"[^a-z0-9._-]+", "-", name.lower())[-60:].strip(".-")
    return plain if plain == name else f"{plain}-{digest(name)[:8]}".lstrip("-")
