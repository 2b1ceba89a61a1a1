"""The folder that a run is kept in.

run.json                                 the manifest
results.json                             made from the manifest and the episodes' results
episodes/AGENT/MODEL/ROOM/run-N/         journal.jsonl, and result.json once it has ended

An experiment's folder has such a folder under variants/ for each variant, and their results.json.
"""

import json
import re
import shutil
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from escape_author.agents.runs.episode import EpisodeKey
from escape_author.agents.runs.journal import JOURNAL, digest
from escape_author.agents.runs.manifest import Manifest
from escape_author.agents.runs.results import (
    FORMAT_VERSION,
    Run,
    read_json,
    write_json,
)
from escape_author.agents.tasks import Record
from escape_author.engine.errors import FileFaultError, UsageError
from escape_author.engine.files import StrPath
from escape_author.engine.locks import try_lock

MANIFEST = "run.json"
RESULTS = "results.json"
RUNS = Path("runs")
_RESULT = "result.json"
_VARIANTS = "variants"
_LOCK = ".lock"
_MOST_CHANGES_LISTED = 8


class RunChangedError(UsageError):
    """A folder's refusal of a run that must not be mixed into the one that it holds."""

    def __init__(self, folder: Path, changes: list[str], advice: str) -> None:
        more = len(changes) - _MOST_CHANGES_LISTED
        self.changes = changes[:_MOST_CHANGES_LISTED] + ([f"and {more} more"] if more > 0 else [])
        listed = "".join(f"\n  {change}" for change in self.changes)
        super().__init__(f"{folder} holds a run that was made otherwise:{listed}\n{advice}")


class Store:
    """The files of one run, or the top of an experiment."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def check_kind(self, *, holds_variants: bool) -> None:
        """That the folder holds nothing but what is about to be played in it."""
        is_run, is_experiment = (self.folder / MANIFEST).exists(), bool(self.variants())
        if is_run if holds_variants else is_experiment:
            held = "a run that is no experiment" if holds_variants else "an experiment"
            raise UsageError(f"{self.folder} holds {held}; name another --out")
        has_results = (self.folder / RESULTS).exists() or self.has_episodes()
        if has_results and not (is_run or is_experiment):
            raise UsageError(f"{self.folder} holds results, but no {MANIFEST}; name another folder")

    @contextmanager
    def locked(self) -> Iterator[None]:
        """The system releases the lock when its process ends, however that comes about."""
        self.folder.mkdir(parents=True, exist_ok=True)
        with (self.folder / _LOCK).open("ab") as file:
            if not try_lock(file.fileno()):
                raise UsageError(
                    f"another benchmark is running in {self.folder}; name another --out"
                )
            yield

    def manifest(self, remark: Callable[[str], None]) -> Manifest | None:
        """A damaged one is made again from results.json, which says all the same."""
        if not (self.folder / MANIFEST).exists():
            return None
        try:
            return Manifest.from_json(read_json(self.folder / MANIFEST, "manifest"))
        except FileFaultError as error:
            try:
                data = read_json(self.folder / RESULTS, "results")
            except (FileFaultError, UsageError):
                advice = f"nor can {RESULTS} be read: restore one of them, or name another --out"
                raise FileFaultError(error.path, [replace(error.faults[0], help=advice)]) from None
            unsure = " Changes to its rooms and prompts cannot be checked."
            remark(f"warning: {error}. Using {RESULTS} instead.{unsure * ('digests' not in data)}")
            planned = data["episodes"] + data["unfinished"]
            return Manifest.from_json({"digests": {}, **data, "planned": planned})

    def save_manifest(self, manifest: Manifest) -> None:
        path = self.folder / MANIFEST
        try:
            if path.exists():
                read_json(path, "manifest")
        except FileFaultError:
            shutil.copyfile(path, f"{path}.damaged")
        write_json(path, manifest.to_json())

    def kept(self, old: Manifest, new: Manifest, *, overwrite: bool) -> Manifest:
        """What stays of the run that is here when another joins it."""
        replaced = set(new.planned if overwrite else ())
        staying = [key for key in old.planned if key not in replaced]
        # A player that never took a step, such as a mistyped model, leaves nothing to be mixed.
        begun = {(key.agent, key.model) for key in staying if self._begun(key)}
        return old.only([key for key in staying if (key.agent, key.model) in begun])

    def variant(self, name: str) -> "Store":
        return Store(self.folder / _VARIANTS / file_name(name))

    def variants(self) -> list["Store"]:
        return [
            Store(path.parent) for path in sorted(self.folder.glob(f"{_VARIANTS}/*/{MANIFEST}"))
        ]

    def has_episodes(self) -> bool:
        return (self.folder / "episodes").exists()

    def episode_folder(self, key: EpisodeKey) -> Path:
        names = (key.agent, key.model or "no-model", key.room)
        return self.folder.joinpath("episodes", *map(file_name, names), f"run-{key.run}")

    def save_result(self, result: Record) -> None:
        path = self.episode_folder(EpisodeKey.of(result)) / _RESULT
        write_json(path, {"version": FORMAT_VERSION, **result})

    def reopen(self, key: EpisodeKey) -> None:
        (self.episode_folder(key) / _RESULT).unlink(missing_ok=True)

    def discard(self, keys: Iterable[EpisodeKey]) -> None:
        for key in keys:
            if (folder := self.episode_folder(key)).exists():
                self.reopen(key)
                shutil.rmtree(folder)

    def results(
        self,
        manifest: Manifest,
        remark: Callable[[str], None] = lambda text: None,
        *,
        cached: bool = False,
    ) -> dict[EpisodeKey, Record]:
        """One that is damaged is left out. Its journal gives it again, at no cost.

        With `cached`, those that results.json has are taken from there unchecked, which is quick.
        """
        found = {}
        if cached:
            with suppress(OSError, ValueError, LookupError, TypeError):
                listed = json.loads((self.folder / RESULTS).read_bytes())["episodes"]
                found = {EpisodeKey.of(result): result for result in listed}
        for key in [key for key in manifest.planned if key not in found]:
            path = self.episode_folder(key) / _RESULT
            try:
                result = read_json(path, manifest.suite) if path.exists() else {}
            except FileFaultError as error:
                remark(f"warning: {error}. The `bench` command that made it mends it, at no cost.")
                continue
            result.pop("version", None)
            if result and EpisodeKey.of(result) == key:
                found[key] = result
        return found

    def as_run(self, manifest: Manifest, results: dict[EpisodeKey, Record]) -> Run:
        episodes = [results[key] for key in manifest.planned if key in results]
        unfinished = [key._asdict() for key in manifest.planned if key not in results]
        data = manifest.to_json() | {"episodes": episodes, "unfinished": unfinished}
        return Run.from_json(self.folder, data)

    def save_results(self, manifest: Manifest, results: dict[EpisodeKey, Record]) -> Run:
        run = self.as_run(manifest, results)
        write_json(self.folder / RESULTS, run.to_json() | {"digests": manifest.digests})
        return run

    def save_experiment(self, run: Run) -> None:
        write_json(self.folder / RESULTS, run.to_json())

    def _begun(self, key: EpisodeKey) -> bool:
        journal = self.episode_folder(key) / JOURNAL
        if journal.exists():
            return journal.stat().st_size > 0
        return (self.episode_folder(key) / _RESULT).exists()


@contextmanager
def writing_to(folder: StrPath | None) -> Iterator[None]:
    """Turn a failure of the file system into a message."""
    try:
        yield
    except OSError as error:
        place = error.filename or folder or "the run's folder"
        raise UsageError(f"cannot write {place}: {str(error.strerror or error).lower()}") from None


def usual_folder(suite: str, suffix: str = "") -> Path:
    return RUNS / (f"{suite}-{suffix}" if suffix else suite)


def file_name(name: str) -> str:
    """Safe on any file system, and different for different names, even if case is ignored."""
    plain = re.sub(r"[^a-z0-9._-]+", "-", name.lower())[-60:].strip(".-")
    return plain if plain == name else f"{plain}-{digest(name)[:8]}".lstrip("-")
