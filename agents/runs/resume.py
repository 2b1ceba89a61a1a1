"""Finding the folder of a benchmark or an experiment, and what is already played there."""

from collections.abc import Callable
from contextlib import ExitStack, suppress
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path

from escape_author.agents.revisions import REVISION
from escape_author.agents.runs.episode import Job
from escape_author.agents.runs.experiment import Experiment
from escape_author.agents.runs.manifest import Manifest
from escape_author.agents.runs.plan import Benchmark, plan
from escape_author.agents.runs.run_session import Part
from escape_author.agents.runs.store import RunChangedError, Store, usual_folder
from escape_author.engine.errors import UsageError
from escape_author.engine.files import StrPath


@dataclass(frozen=True)
class RunOpener:
    """Opens a run's parts. With no `stack` to hold the locks, nothing is written."""

    overwrite: bool
    remark: Callable[[str], None]
    stack: ExitStack | None = None
    harness: str | None = None

    def open(self, what: Benchmark | Experiment, out: StrPath | None) -> tuple[Store, list[Part]]:
        """The folder, and its parts. No episode is discarded yet."""
        if isinstance(what, Benchmark):
            parts = [self._in_any_folder(what, out)]
            top = parts[0].store
        else:
            plans = {name: self._plan(each, name) for name, each in what.variants.items()}
            top = Store(Path(what.out if out is None else out))
            self._lock(top, self.stack, holds_variants=True)
            parts = []
            for name, planned in plans.items():
                self._lock(top.variant(name), self.stack)
                parts.append(self._part(what.variants[name], planned, top.variant(name)))
            parts = self._under_one_revision(list(what.variants.values()), parts)
        return top, parts

    def _under_one_revision(self, variants: list[Benchmark], parts: list[Part]) -> list[Part]:
        """Variants that have not begun follow those that keep to an earlier revision."""
        pairs = list(zip(variants, parts, strict=True))
        kept = [part.revision for asked, part in pairs if part.revision != asked.settings.revision]
        for number, (asked, part) in enumerate(pairs):
            if kept and part.revision == REVISION:
                with suppress(UsageError):  # It has begun, or that revision lacks its settings.
                    earlier = _at_revision(asked, max(kept))
                    planned = self._plan(earlier, part.manifest.variant)
                    parts[number] = self._part(earlier, planned, part.store)
        return parts

    def _in_any_folder(self, benchmark: Benchmark, out: StrPath | None) -> Part:
        """With no `out`, take the first of runs/SUITE, runs/SUITE-2, ... that can be joined."""
        planned, passed_over = self._plan(benchmark, None), None
        for number in count(1):
            usual = usual_folder(benchmark.suite, str(number) if number > 1 else "")
            store = Store(usual if out is None else Path(out))
            with ExitStack() as attempt:
                self._lock(store, self.stack and attempt)
                try:
                    part = self._part(benchmark, planned, store, may_grow=out is not None)
                except RunChangedError as error:
                    if out is not None:
                        raise
                    passed_over = f"Leaving {store.folder} as it is: {'; '.join(error.changes)}."
                    continue
                if self.stack:
                    self.stack.push(attempt.pop_all())
                break
        if passed_over:
            self.remark(passed_over)
        return part

    def _part(
        self,
        benchmark: Benchmark,
        planned: tuple[list[Job], Manifest],
        store: Store,
        may_grow: bool = True,
    ) -> Part:
        """A run that began under an earlier revision of the protocol goes on under it."""
        jobs, wanted = planned
        old = store.manifest(self.remark)
        if old is None:
            return Part(store, wanted, jobs, {})
        kept = store.kept(old, wanted, overwrite=self.overwrite)
        revision = kept.earlier_revision(wanted)
        if revision and (may_grow or set(wanted.planned) <= set(old.planned)):
            jobs, wanted = self._plan(_at_revision(benchmark, revision), wanted.variant)
        if changes := kept.changes(wanted):
            raise RunChangedError(store.folder, changes, self._advice(wanted))
        if wanted.settings["revision"] != benchmark.settings.revision:
            self.remark(
                f"{store.folder} began under revision {revision} of the protocol, and keeps to it. "
                f"For revision {benchmark.settings.revision}, name another --out."
            )
        discarded = set(old.planned).difference(kept.planned)
        return Part(store, kept.joined(wanted), jobs, store.results(kept), discarded)

    def _plan(self, benchmark: Benchmark, variant: str | None) -> tuple[list[Job], Manifest]:
        jobs, manifest = plan(
            benchmark, self.remark, needs_server=self.stack is not None, harness=self.harness
        )
        return jobs, replace(manifest, variant=variant)

    def _advice(self, wanted: Manifest) -> str:
        elsewhere = "Rename the variant" if wanted.variant else "Name another --out"
        if self.harness:
            return f"{elsewhere}."
        if self.overwrite:
            return f"It has episodes that --overwrite would not play again. {elsewhere}."
        return f"{elsewhere}, or give --overwrite to discard those episodes."

    @staticmethod
    def _lock(store: Store, stack: ExitStack | None, *, holds_variants: bool = False) -> None:
        store.check_kind(holds_variants=holds_variants)
        if stack:
            stack.enter_context(store.locked())


def _at_revision(benchmark: Benchmark, revision: int) -> Benchmark:
    return replace(benchmark, settings=replace(benchmark.settings, revision=revision))
