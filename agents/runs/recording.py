"""Adding an episode that was played outside `bench` to a run."""

from contextlib import closing
from dataclasses import replace
from itertools import count
from pathlib import Path

from escape_author.agents.runs.episode import Job
from escape_author.agents.runs.journal import JournalFile
from escape_author.agents.runs.manifest import Manifest
from escape_author.agents.runs.plan import manifest_of
from escape_author.agents.runs.run_session import Part
from escape_author.agents.runs.runner import add_facts
from escape_author.agents.runs.store import RunChangedError, Store, writing_to
from escape_author.agents.tasks import Record
from escape_author.engine.locks import folder_lock

_SECONDS_TO_WAIT_FOR_OTHERS = 600


def joinable(folder: Path, jobs: list[Job]) -> tuple[Manifest, Manifest]:
    """The manifests of the folder and of the jobs. Raises `UsageError` if they cannot mix."""
    wanted, store = manifest_of(jobs), Store(folder)
    store.check_kind(holds_variants=False)
    old = store.manifest(lambda text: None) or wanted.only([])
    if changes := old.changes(wanted):
        raise RunChangedError(folder, changes, "Name another folder.")
    return old, wanted


def record_episode(folder: Path, job: Job, result: Record, journal: list[Record]) -> int:
    """Returns the episode's run. If that of `job` is negative, it is the first that is free."""
    store = Store(folder)
    with writing_to(folder):
        folder.mkdir(parents=True, exist_ok=True)
        # The first lock queues those who save. The second is refused while `bench` has the folder.
        with folder_lock(folder, wait=_SECONDS_TO_WAIT_FOR_OTHERS), store.locked():
            old, wanted = joinable(folder, [job])
            results = store.results(old, cached=True)
            if job.key.run < 0:
                keys = (job.key._replace(run=run) for run in count())
                job = replace(job, key=next(key for key in keys if key not in results))
            part = Part(store, old.joined(replace(wanted, planned=[job.key])), [job], results)
            add_facts([part])
            store.save_manifest(part.manifest)
            with closing(JournalFile(store.episode_folder(job.key), lambda record: None)) as file:
                kept = len(file.records) if file.records == journal[: len(file.records)] else 0
                file.keep_only(kept)
                for record in journal[kept:]:
                    file.append(record)
            result = result | {"run": job.key.run, "seconds": journal[-1]["at"] if journal else 0}
            result["outcome"] = result["outcome"] or "stuck"
            results[job.key] = part.finish(job, result, journal)
            store.save_results(part.manifest, results)
    return job.key.run
