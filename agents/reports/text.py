"""A report as text: for the terminal, or as Markdown, LaTeX, CSV or JSON."""

import json
import re
from collections.abc import Sequence
from typing import Literal, get_args

from escape_author.agents.reports import tables
from escape_author.agents.reports.groups import Grouping
from escape_author.agents.reports.latex import as_latex
from escape_author.agents.reports.leaderboard import leaderboards_of
from escape_author.agents.reports.machine_readable import as_csv, as_json
from escape_author.agents.reports.method import method
from escape_author.agents.reports.notes import notes
from escape_author.agents.reports.tables import Table
from escape_author.agents.runs.results import Run
from escape_author.engine import display
from escape_author.engine.errors import UsageError

TableFormat = Literal["text", "markdown", "latex", "csv", "json", "method"]

_MOST_STOPS = 20


def format_table(
    runs: Sequence[Run],
    form: TableFormat = "text",
    *,
    by: Grouping | None = None,
    paper: bool = False,
    by_difficulty: bool = True,
    width: int | None = None,
    brief: bool = False,
) -> str:
    """The leaderboard of some runs, the differences between its rows, and their diagnoses.

    `by` adds the same for each group of rooms; without it, `by_difficulty` adds their leaderboards
    alone. `paper` adds the paper's figures, labelled as such. `brief` shortens a long table of
    differences. The form `method` is a paragraph that says how the figures were made.
    """
    if form not in get_args(TableFormat):
        raise UsageError(f"the form is one of {', '.join(get_args(TableFormat))}, not '{form}'")
    boards, suite = leaderboards_of(runs, by), runs[0].suite if runs else ""
    if paper and suite != "rooms":
        raise UsageError("the paper has figures for rooms only")
    if form == "json":
        return json.dumps(as_json(boards, paper=paper), indent=2)
    if form == "csv":
        return as_csv(boards, suite, paper=paper, by_difficulty=by_difficulty)
    if form == "method":
        return method(boards)
    found = [
        *tables.leaderboards(boards, stacked=form == "latex"),
        *tables.by_tier(boards),
        *tables.group_leaderboards(boards, by_difficulty=by_difficulty, stacked=form == "latex"),
        *([tables.paper_table()] if paper else ()),
        *tables.differences(boards, brief=brief),
        *tables.group_differences(boards),
        *tables.interactions(boards),
        *tables.diagnoses(boards),
        *tables.stops(boards, _MOST_STOPS),
    ]
    if form == "latex":
        return as_latex(found, method(boards), notes(boards))
    if form == "markdown":
        paragraph = f"**Method.** {_escaped(method(boards))}"
        return "\n\n".join([*map(_markdown, found), *map(_escaped, notes(boards)), paragraph])
    parts = [*(_text(table, width) for table in found), "\n".join(notes(boards))]
    return display.printable("\n\n".join(filter(None, parts)))


def _text(table: Table, width: int | None) -> str:
    """Intervals go under their means. Columns that do not fit the width go in a further block."""
    lines = table.heading_lines()
    for row in table.rows:
        lines.append(
            [
                tables.shortened(cell.text, width and max(20, width // max(3, table.names + 1)))
                for cell in row
            ]
        )
        lines.append([f"[{cell.interval}]" if cell.interval else "" for cell in row])
    figures = range(table.labels, len(table.headings))
    body = display.text_table(lines, figures, rule_after=2, limit=width, repeated=table.names)
    return f"{table.title}\n{body}"


def _markdown(table: Table) -> str:
    rule = [":--"] * table.labels + ["--:"] * (len(table.headings) - table.labels)
    body = [
        [_escaped(cell.text) + (f" ({cell.interval})" if cell.interval else "") for cell in row]
        for row in table.rows
    ]
    lines = (f"| {' | '.join(line)} |" for line in [table.headings, rule, *body])
    return "\n".join([f"**{_escaped(table.title)}**", "", *lines])


def _escaped(text: str) -> str:
    line = display.printable(" ".join(text.split()))
    return re.sub(r"[\\`*_\[\]<>|&~#!$@]|:(?=//)|(?<=www)\.|^[-+](?= )", r"\\\g<0>", line)
