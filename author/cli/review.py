"""`escape-author review`."""

import sys
from typing import TYPE_CHECKING, Annotated

import typer

from escape_author.author.cli import bench_options as bench
from escape_author.author.cli import console, waiting
from escape_author.author.cli.output import wants_colour
from escape_author.engine.budget import DEFAULT_BUDGET
from escape_author.engine.errors import UsageError
from escape_author.games.lookup import with_advice

if TYPE_CHECKING:
    from escape_author.agents import Price, Server

_PANEL = "Cold read"


def command(
    room: console.RoomArgument = None,
    output_format: console.FormatOption = "text",
    brief: Annotated[bool, typer.Option("--brief", help="Leave out the dossiers.")] = False,
    budget: console.BudgetOption = DEFAULT_BUDGET,
    model: Annotated[
        str | None,
        typer.Option(
            metavar="NAME",
            help="Put each puzzle to this model, shown only what a player has seen.",
            rich_help_panel=_PANEL,
        ),
    ] = None,
    tries: Annotated[
        int,
        typer.Option(metavar="N", min=1, help="Attempts at each puzzle.", rich_help_panel=_PANEL),
    ] = 5,
    base_url: Annotated[
        str | None,
        typer.Option(
            metavar="URL", help="The model's server, as for `bench`.", rich_help_panel=_PANEL
        ),
    ] = None,
    timeout: bench.Timeout = 300.0,
    retries: bench.Retries = 4,
    price: bench.Prices = None,
    dry_run: bench.DryRun = False,
) -> None:
    """Say whether a room is fair: what a player has to go on at each puzzle, and what is missing.

    It advises, and exits with 0 on any room that can be run, or with 3 if a model's server fails.
    """
    from escape_author.author.review.report import format_review
    from escape_author.author.review.reviewer import review

    if not model and (model is not None or base_url or price or dry_run):
        raise UsageError("a cold read needs --model NAME")
    server = _server(base_url, timeout, retries) if model and not dry_run else None
    own_price = _price(model, price) if model and price else None
    path = console.choose_room(room)
    try:
        found = review(path, budget=budget)  # Reading the room counts against the budget.
    except UsageError as error:
        raise with_advice(error, path) from None
    if output_format == "text" and not dry_run:
        waiting.stop()
        print(
            format_review(found, dossiers=not brief, colour=wants_colour()),
            end="\n\n" if model else "\n",
        )
    read = None
    if model:
        from escape_author.author.review.cold_read import cold_read
        from escape_author.author.review.cold_report import format_cold_read

        read = cold_read(
            found,
            model,
            server=server,
            tries=tries,
            price=own_price,
            dry_run=dry_run,
            budget=budget,
            progress=_show_progress if sys.stderr.isatty() else None,
        )
        if output_format == "text":
            console.say(format_cold_read(read, found))
    if output_format == "json":
        console.say_json(found.as_json() | {"cold_read": read.as_json() if read else None})
    if read and read.error:
        console.remark(f"error: the cold read stopped early: {read.error}")
        raise typer.Exit(console.NO_ANSWER)


def _server(url: str | None, timeout: float, retries: int) -> "Server":
    from dataclasses import replace

    from escape_author.agents import Server

    return replace(Server.find(url), timeout=timeout, retries=retries)


def _price(model: str, texts: list[str]) -> "Price":
    from escape_author.agents.runs.prices import parse_prices

    if model not in (prices := parse_prices(texts)):
        raise UsageError(f"--price is for '{next(iter(prices))}', and the model is '{model}'")
    return prices[model]


def _show_progress(done: int, total: int) -> None:
    waiting.stop()
    print(f"\r{done:,} of {total:,} calls", end="\r\x1b[K" * (done == total), file=sys.stderr)
