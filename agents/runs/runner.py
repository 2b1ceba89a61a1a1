"""Running a benchmark or an experiment, or what is left of it."""

from collections.abc import Callable
from contextlib import ExitStack, closing
from dataclasses import replace
from functools import cache, partial

from escape_author.agents.analysis.floor import floor, wants_floor
from escape_author.agents.control import Control
from escape_author.agents.players.roster import WITHOUT_A_MODEL
from escape_author.agents.rooms.task import RoomTask
from escape_author.agents.runs.episode import Job
from escape_author.agents.runs.experiment import Experiment
from escape_author.agents.runs.forecast import Forecast, forecast_of
from escape_author.agents.runs.journal import JournalFile
from escape_author.agents.runs.loading import load_run
from escape_author.agents.runs.local import LocalPlayer
from escape_author.agents.runs.plan import Benchmark
from escape_author.agents.runs.results import Run
from escape_author.agents.runs.resume import RunOpener
from escape_author.agents.runs.run_session import Part, Play, Progress, RunSession, SpendingControl
from escape_author.agents.runs.store import Store, writing_to
from escape_author.agents.settings import PROTOCOL
from escape_author.agents.tasks import Record
from escape_author.engine.display import counted
from escape_author.engine.errors import UsageError
from escape_author.engine.files import StrPath

_USUAL_JOBS = 4


def run_benchmark(
    benchmark: Benchmark | Experiment,
    out: StrPath | None = None,
    *,
    jobs: int | None = None,
    max_tokens_total: int | None = None,
    max_cost: float | None = None,
    overwrite: bool = False,
    scheduler: str | None = None,
    escapebench_files: bool = True,
    on_remark: Callable[[str], None] = lambda text: None,
    on_progress: Callable[[Progress], None] = lambda progress: None,
) -> Run:
    """Play the episodes that the folder `out` lacks, and return all those of this benchmark.

    If Ctrl-C, a limit or a refused key ends it early, `Run.stopped` says so.
    """
    if isinstance(benchmark, Experiment) and max_cost is None:
        max_cost = benchmark.max_cost
    if (jobs is not None and jobs < 1) or not ((max_tokens_total or 0) >= 0 <= (max_cost or 0)):
        raise UsageError("jobs must be at least 1, and a limit on tokens or cost 0 or more")
    budget = SpendingControl(max_tokens_total, max_cost)
    with writing_to(out), ExitStack() as stack:
        executor, usual_jobs = _executor(scheduler, budget, stack)
        top, parts = RunOpener(overwrite, cache(on_remark), stack).open(benchmark, out)
        _check_spending(parts, max_cost, on_remark)
        for part in parts:
            part.store.discard(part.discarded)
        add_facts(parts)
        for part in parts:
            if isinstance(benchmark, Experiment):
                _mark_groups(part, benchmark)
            part.store.save_manifest(part.manifest)
        plays = {part: executor() for part in parts}
        session = RunSession(top.folder, plays, budget, _saver(top, parts), escapebench_files)
        # The baselines never wait, so more threads would only get in each other's way.
        waits = any(job.key.agent not in WITHOUT_A_MODEL for each in parts for job in each.jobs)
        session.run(jobs or usual_jobs or (_USUAL_JOBS if waits else 1), on_progress)
    _warn_of_unpriced_writes(parts, cache(on_remark))
    runs = [part.as_asked() for part in parts]
    run = runs[0] if top is parts[0].store else Run.of_variants(top.folder, runs)
    return replace(run, stopped=budget.reason)


def forecast(
    benchmark: Benchmark | Experiment,
    out: StrPath | None = None,
    *,
    overwrite: bool = False,
    on_remark: Callable[[str], None] = lambda text: None,
) -> Forecast:
    """What `run_benchmark` would play and cost. No server is asked, and nothing is written."""
    top, parts = RunOpener(overwrite, cache(on_remark)).open(benchmark, out)
    _check_spending(parts, None, on_remark)
    return forecast_of(top.folder, parts)


def _executor(
    scheduler: str | None, control: Control, stack: ExitStack
) -> tuple[Callable[[], Play], int | None]:
    """A factory of each part's play function, and how many episodes a cluster takes at a time."""
    if scheduler:
        from escape_author.agents.runs.cluster import Cluster

        cluster = stack.enter_context(closing(Cluster(scheduler, control)))
        return lambda: cluster.play, cluster.threads

    def play(player: LocalPlayer, job: Job, file: JournalFile) -> Record:
        return player.play(job, list(file.records), file)

    return lambda: partial(play, stack.enter_context(closing(LocalPlayer(control)))), None


def _check_spending(parts: list[Part], limit: float | None, remark: Callable[[str], None]) -> None:
    paid = [(part, job) for part in parts for job in part.waiting if job.key.model]
    for part, job in paid if limit is not None else ():
        if not part.price(job):
            raise UsageError(f"a limit on cost needs a price for the model {job.key.model}")
    in_rooms = (job for _, job in paid if job.task.suite == "rooms")
    if repeats := sum(job.key.run > 0 and not job.settings.temperature for job in in_rooms):
        remark(
            f"warning: {counted(repeats, 'episode')} would play a room again at temperature 0. "
            "One that repeats the first costs as much, and counts for nothing: set runs to 1, or "
            "the temperature above 0."
        )


def _warn_of_unpriced_writes(parts: list[Part], remark: Callable[[str], None]) -> None:
    for part in parts:
        for job in part.jobs:
            price, result = part.price(job), part.results.get(job.key, {})
            if price and price.cache_write is None and result.get("cache_write_tokens"):
                remark(
                    f"warning: {job.key.model} wrote tokens to its cache, which were priced as "
                    "plain input. If they cost more, give its price a fourth part, cache_write."
                )


def add_facts(parts: list[Part], *, provisional: bool = False) -> None:
    """What reports need to know of each task. Variants share the work where they can.

    `provisional` facts take no search, and a later call completes them.
    """
    agents = {job.key.agent for part in parts for job in part.jobs}
    known: dict[object, Record] = {}
    floors: dict[object, Record | None] = {}
    for part in parts:
        for name, job in {job.task.name: job for job in part.jobs}.items():
            task = tuple(job.task.contents().values()), name, job.settings.is_challenge
            old = part.manifest.tasks.get(name)
            if old is None or (old.get("provisional") and not provisional):
                known[task] = known.get(task) or _facts(job, provisional)
                part.manifest.tasks[name] = dict(known[task])
            facts, room = part.manifest.tasks[name], part.as_measured(job).task
            needs_floor = not provisional and wants_floor(agents, job.settings)
            if needs_floor and isinstance(room, RoomTask) and "floor" not in facts:
                rules = task, *(getattr(job.settings, each) for each in PROTOCOL)
                floors[rules] = floors.get(rules) or floor(room, job.settings)
                facts["floor"] = floors[rules]


def _facts(job: Job, provisional: bool) -> Record:
    if isinstance(job.task, RoomTask) and job.settings.is_challenge and not provisional:
        return job.task.measured().facts()
    return job.task.facts(provisional=provisional)


def _mark_groups(part: Part, experiment: Experiment) -> None:
    """Groups are only labels, so they may change after their rooms were played."""
    group_of = {room: group for group, rooms in experiment.groups.items() for room in rooms}
    for name, facts in part.manifest.tasks.items():
        facts.pop("group", None)
        facts |= {"group": group_of[name]} if name in group_of else {}


def _saver(top: Store, parts: list[Part]) -> Callable[[], None]:
    """An experiment's results.json also has the variants that an earlier file named."""
    ours = {part.store.folder for part in parts}
    others = [load_run(each.folder) for each in top.variants() if each.folder not in ours]

    def save() -> None:
        runs = [part.store.save_results(part.manifest, part.results) for part in parts]
        if top.folder not in ours:
            top.save_experiment(Run.of_variants(top.folder, runs + others))

    return save
