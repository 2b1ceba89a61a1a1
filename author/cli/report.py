"""`escape-author report`."""

import json
import shutil
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from escape_author.author.cli.console import remark, say
from escape_author.engine.display import counted
from escape_author.engine.errors import EscapeAuthorError, UsageError
from escape_author.engine.files import write_atomically

if TYPE_CHECKING:
    from escape_author.agents import Run


def command(
    folders: Annotated[
        list[Path] | None,
        typer.Argument(
            metavar="DIR...",
            help="Folders that `bench` wrote. Default: the latest in ./runs.",
            show_default=False,
        ),
    ] = None,
    form: Annotated[
        Literal["text", "markdown", "latex", "csv", "json", "method", "jsonl"],
        typer.Option(
            "--format",
            metavar="FORMAT",
            help="`text`, `markdown`, `latex`, `csv` or `json`; `method`, for a paper's paragraph "
            "of method; or `jsonl`, for each step as a chat.",
        ),
    ] = "text",
    by: Annotated[
        Literal["split", "tier", "difficulty", "group"] | None,
        typer.Option(
            metavar="KIND",
            help="Also rank and compare within each `split`, `tier`, `difficulty` or `group`.",
        ),
    ] = None,
    charts: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write each chart there, as an SVG file.")
    ] = None,
    out: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE",
            help="The HTML page, by default report.html in the first DIR. With jsonl: the chats.",
        ),
    ] = None,
    html: Annotated[bool, typer.Option(help="Write the HTML page.")] = True,
    paper: Annotated[
        bool, typer.Option("--paper", help="Add the paper's figures, labelled as such.")
    ] = False,
    price: Annotated[
        list[str] | None,
        typer.Option(metavar="MODEL=IN/OUT", help="The price of a million tokens, for the cost."),
    ] = None,
    playtests: Annotated[
        list[Path] | None,
        typer.Option(
            metavar="PATH", help="A saved game, or a folder of them, to add as a row of people."
        ),
    ] = None,
    rooms: Annotated[
        list[str] | None,
        typer.Option(
            metavar="PATH",
            help="Where the run's rooms are, for --playtests or to diagnose an earlier release's "
            "run. It does not filter the report.",
        ),
    ] = None,
) -> None:
    """Say who is better in benchmark runs, by how much and why, and write an HTML page.

    The page is one file. It adds progress curves, the hardest puzzles, and transcripts.
    """
    from escape_author import agents
    from escape_author.agents.analysis.annotation import lacks_diagnosis
    from escape_author.agents.runs.prices import parse_prices

    prices = parse_prices(price or [])
    runs = [agents.load_run(each, on_remark=remark) for each in dict.fromkeys(folders or ())]
    if not folders:
        runs = [agents.load_run(on_remark=remark)]
        remark(f"Using {runs[0].folder}")
    if rooms and (form == "jsonl" or not (playtests or any(map(lacks_diagnosis, runs)))):
        remark(
            "--rooms is ignored: it is no filter, and only finds rooms for a diagnosis that a run "
            "lacks. --by compares groups of rooms."
        )
    if form == "jsonl":
        if by or charts or playtests:
            raise UsageError("--by, --charts and --playtests are for tables, and jsonl has none")
        lines = (json.dumps(example) + "\n" for example in agents.chat_examples(runs))
        if out:
            write_atomically(out, "".join(lines), overwrite=False)
            remark(f"Wrote {out}")
        else:
            sys.stdout.writelines(lines)
        return
    models = {episode["model"] for run in runs for episode in run.episodes + run.unfinished}
    if unused := [model for model in prices if model not in models]:
        raise UsageError(f"there is a price for '{unused[0]}', which is not one of the models")
    runs = [agents.diagnose_run(run, rooms or (), remark).at_prices(prices) for run in runs]
    if playtests:
        runs = _with_people(runs, playtests, rooms or [])
    table = agents.format_table(runs, form, by=by, paper=paper, width=table_width())
    if charts:
        remark(
            f"Wrote {counted(len(agents.write_charts(runs, charts, by=by)), 'chart')} in {charts}"
        )
    if html:
        remark(f"Wrote {agents.write_page(runs, out, by=by, paper=paper)}")
    say(table)


def _with_people(runs: "list[Run]", paths: list[Path], rooms: list[str]) -> "list[Run]":
    """They join the first run of each protocol."""
    from escape_author.author.cli.playtest import saved_games
    from escape_author.author.playtest.benchmark import with_playtests

    errors: list[EscapeAuthorError] = []
    sources = list(saved_games(paths, errors))
    if errors:
        raise errors[0]
    firsts = {(str(run.protocol), run.settings.get("revision")): run for run in reversed(runs)}
    return [
        with_playtests(run, sources, rooms, remark) if run in firsts.values() else run
        for run in runs
    ]


def table_width() -> int | None:
    return shutil.get_terminal_size().columns if sys.stdout.isatty() else None
