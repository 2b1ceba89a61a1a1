"""`escape-author bench`."""

import json
import shlex
import signal
import sys
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

import typer

from escape_author.author.cli import bench_options as options
from escape_author.author.cli.bench_escapebench import cost_warning, regroup
from escape_author.author.cli.console import NO_ANSWER, remark, say, say_json
from escape_author.author.cli.report import table_width
from escape_author.engine.display import counted
from escape_author.engine.errors import UsageError

if TYPE_CHECKING:
    from escape_author.agents import Benchmark, Experiment, Run

_INTERRUPTED = 130
_SESSION_OPTIONS = ("out", "jobs", "max_cost", "max_tokens_total", "overwrite", "scheduler")


def command(
    context: typer.Context,
    rooms: options.Tasks = None,
    agent: options.Agents = None,
    model: options.Models = None,
    suite: options.Suite = "rooms",
    runs: options.Runs = None,
    config: options.Config = None,
    config_schema: options.ConfigSchema = False,
    protocol: options.Protocol = "paper",
    max_steps: options.MaxSteps = 4000,
    stuck_steps: options.StuckSteps = 50,
    stuck_behavior: options.StuckBehavior = "help",
    memory: options.Memory = None,
    cot: options.ChainOfThought = True,
    actions: options.Actions = "text",
    reflection: options.Reflection = True,
    foresight: options.Foresight = True,
    temperature: options.Temperature = 0.0,
    max_reply_tokens: options.MaxReplyTokens = None,
    reasoning_effort: options.ReasoningEffort = None,
    sampling_seed: options.SamplingSeed = None,
    extra_request: options.ExtraRequest = None,
    seed: options.Seed = 0,
    prompts: options.Prompts = None,
    save_prompts: options.SavePrompts = None,
    base_url: options.BaseUrl = None,
    timeout: options.Timeout = 300,
    retries: options.Retries = 4,
    mediawiki_url: options.MediawikiUrl = None,
    searxng_url: options.SearxngUrl = None,
    contact: options.Contact = None,
    price: options.Prices = None,
    max_cost: options.MaxCost = None,
    dry_run: options.DryRun = False,
    out: options.Out = None,
    jobs: options.Jobs = None,
    max_tokens_total: options.MaxTokensTotal = None,
    overwrite: options.Overwrite = False,
    agent_timeout: options.AgentTimeout = 60,
    log_prompts: options.LogPrompts = False,
    scheduler: options.Scheduler = None,
    games: options.OldNames = None,
    models: options.OldNames = None,
    use_cot: options.OldUseCot = False,
    is_api: options.OldIsApi = False,
    gpus: options.OldGpus = None,
    port: options.OldPort = None,
    output_suffix: options.OldSuffix = None,
    old_max_steps: options.OldMaxSteps = None,
    old_stuck_steps: options.OldStuckSteps = None,
    old_stuck_behavior: options.OldStuckBehavior = None,
) -> None:
    """Run agents on rooms or errands, and print a leaderboard.

    With no options it plays the agents that need no model. With `--model` it plays `base` and
    `escape`. Every step is saved as it happens, and the same command resumes. EscapeBench's flags
    work too.
    """
    from escape_author import agents
    from escape_author.agents.runs.prices import parse_prices
    from escape_author.agents.runs.store import usual_folder

    if save_prompts:
        say("\n".join(map(str, agents.save_prompts(save_prompts))))
        return
    if config_schema:
        say_json(agents.experiment_schema())
        return
    session = {name: context.params[name] for name in _SESSION_OPTIONS}
    if config:
        _refuse_other_options(context)
        _play(agents.load_experiment(config, keys=not dry_run), dry_run, **session)
        return
    tasks, more_models = regroup(sys.argv, rooms or [])
    tasks = [*(games or []), *tasks]
    model = [*(model or []), *(models or []), *more_models]
    url = _one_address(base_url or [])
    if port == 0 and not (is_api or url):  # How EscapeBench's scripts watch the hints play alone.
        remark("No model answers on port 0, so the agent `idle` plays: it only waits for hints.")
        agent, model = ["idle"], []
    elif port is not None and not (is_api or url):
        url, model = f"http://127.0.0.1:{port}/predict", model or ["local"]
    if output_suffix:
        out = Path(f"{out or usual_folder(suite)}-{output_suffix.lstrip('-_')}")
    if url and not model:
        raise UsageError("--base-url needs a --model to ask for")
    server = agents.Server(url) if url else None
    if model and not dry_run:
        server = agents.Server.find(url)
    if model and (warning := cost_warning(sys.argv, has_agent=bool(agent), has_runs=bool(runs))):
        remark(warning)
    benchmark = agents.Benchmark(
        tasks=tasks,
        suite=suite,
        agents=agent or (),
        models=model,
        runs=runs,
        settings=agents.Settings(
            protocol=protocol,
            max_steps=max_steps if old_max_steps is None else old_max_steps,
            stuck_steps=stuck_steps if old_stuck_steps is None else old_stuck_steps,
            stuck_behavior=old_stuck_behavior or stuck_behavior,
            memory=_memory(memory),
            chain_of_thought=cot or use_cot,
            temperature=temperature,
            max_reply_tokens=max_reply_tokens,
            seed=seed,
            actions=actions,
            reflection=reflection,
            foresight=foresight,
            reasoning_effort=reasoning_effort,
            sampling_seed=sampling_seed,
            extra_request=_request_fields(extra_request or []),
        ),
        server=server and replace(server, timeout=timeout, retries=retries),
        prompts=prompts,
        mediawiki_url=mediawiki_url,
        searxng_url=searxng_url,
        contact=contact,
        agent_timeout=agent_timeout,
        log_prompts=log_prompts,
        prices=parse_prices(price or []),
    )
    session |= {"out": out, "escapebench_files": bool(tasks or agent or model)}
    _play(benchmark, dry_run, **session)


def _refuse_other_options(context: typer.Context) -> None:
    """An experiment's file is its whole record, so nothing else may shape it."""
    for each in context.command.params:
        source = context.get_parameter_source(each.name or "")
        is_given = source is not None and source.name == "COMMANDLINE"
        if is_given and each.name not in (*_SESSION_OPTIONS, "config", "dry_run"):
            given = each.opts[0] if each.opts[0].startswith("-") else "a room"
            raise UsageError(f"{given} cannot be given with --config: put it in the file")


def _play(benchmark: "Benchmark | Experiment", dry_run: bool, **session: Any) -> None:
    from escape_author import agents
    from escape_author.author.cli.bench_progress import ProgressDisplay, summary

    if dry_run:
        out, overwrite = session["out"], session["overwrite"]
        say(str(agents.forecast(benchmark, out, overwrite=overwrite, on_remark=remark)))
        return
    # A batch system's request to end gets the same orderly stop as Ctrl-C.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with closing(ProgressDisplay()) as display:
        run = agents.run_benchmark(benchmark, **session, on_remark=remark, on_progress=display)
    if display.latest:
        remark(f"{summary(display.latest)}.")
    if isinstance(benchmark, agents.Benchmark):  # Its first episodes may be from version 0.1.0.
        run = agents.diagnose_run(run, benchmark.tasks)
    say(agents.format_table([run], by_difficulty=False, brief=True, width=table_width()))
    _conclude(run)


def _conclude(run: "Run") -> None:
    report = f"escape-author report {shlex.quote(str(run.folder))}"
    remark(f"Wrote {run.folder / 'results.json'}. For more: {report}")
    if run.complete:
        return
    if run.stopped:
        when = "" if run.interrupted else "once that is put right, "
        remark(f"Stopped: {run.stopped}. Nothing is lost: {when}run it again to resume.")
    else:
        failed = counted(len(run.errors), "episode")
        remark(f"error: {failed} failed; the first: {run.errors[0]['error']}")
        remark("The same command tries again, from where each one stopped.")
        if run.errors[0].get("error_source") == "agent":
            remark("Once you have changed the agent's code, add --overwrite or name another --out.")
    raise typer.Exit(_INTERRUPTED if run.interrupted else NO_ANSWER)


def _memory(given: str | None) -> int | Literal["all"] | None:
    try:
        return None if given is None else "all" if given == "all" else int(given)
    except ValueError:
        raise UsageError(f"--memory takes a number of steps, or all, not '{given}'") from None


def _one_address(urls: list[str]) -> str | None:
    if len(set(urls)) > 1:
        raise UsageError(
            "--base-url is given more than once, but a command asks one server: "
            "--config takes an experiment with a server for each variant"
        )
    return urls[0] if urls else None


def _request_fields(given: list[str]) -> dict[str, Any]:
    """Each is NAME=VALUE, where a value that is not JSON is a text, or a whole JSON object."""
    fields: dict[str, Any] = {}
    for each in given:
        is_object = each.lstrip().startswith("{")
        name, equals, value = ("", "=", each) if is_object else each.partition("=")
        try:
            data = json.loads(value)
        except (ValueError, RecursionError):
            if not equals or value.lstrip().startswith(("{", "[")):
                raise UsageError(f"--extra-request takes NAME=JSON, not '{each[:80]}'") from None
            data = value
        fields.update(data if is_object else {name.strip(): data})
    return fields
