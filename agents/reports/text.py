"""A report as text: for the terminal, or as Markdown, CSV or JSON."""

import json
import re
from collections.abc import Sequence
from typing import Literal

from escape_author.agents.reports import tables
from escape_author.agents.reports.leaderboard import leaderboards_of
from escape_author.agents.reports.machine_readable import as_csv, as_json
from escape_author.agents.reports.notes import notes
from escape_author.agents.reports.tables import Table
from escape_author.agents.runs.results import Run
from escape_author.engine import display
from escape_author.engine.errors import UsageError

TableFormat = Literal["text", "markdown", "csv", "json"]


def format_table(
    runs: Sequence[Run],
    form: TableFormat = "text",
    *,
    paper: bool = False,
    by_difficulty: bool = True,
    width: int | None = None,
    brief: bool = False,
) -> str:
    """The leaderboard of some runs, the differences between its rows, and their diagnoses.

    `paper` adds the paper's figures, labelled as such. `brief` compares a row only with the next.
    """
    boards, suite = leaderboards_of(runs), runs[0].suite if runs else ""
    if paper and suite != "rooms":
        raise UsageError("the paper has figures for rooms only")
    if form == "json":
        return json.dumps(as_json(boards, paper=paper), indent=2)
    if form == "csv":
        return as_csv(boards, suite, paper=paper, by_difficulty=by_difficulty)
    found = [
        *tables.leaderboards(boards),
        *(tables.leaderboards_by_difficulty(boards) if by_difficulty else ()),
        *([tables.paper_table()] if paper else ()),
        *tables.differences(boards, every_pair=not brief),
        *tables.diagnoses(boards),
    ]
    if form == "markdown":
        return "\n\n".join([*map(_markdown, found), *map(_escaped, notes(boards))])
    parts = [*(_text(table, width) for table in found), "\n".join(notes(boards))]
    return display.printable("\n\n".join(filter(None, parts)))


def _text(table: Table, width: int | None) -> str:
    """Intervals go under their means. Columns that do not fit the width go in a further block."""
    headings = [
        re.split(r" (?=hints|exit|%|score|to escape|not |guessed)", heading, maxsplit=1)
        for heading in table.headings
    ]
    lines = [[parts[0] if parts[1:] else "" for parts in headings], [p[-1] for p in headings]]
    for row in table.rows:
        lines.append(
            [
                _shortened(cell.text, width and max(20, width // max(3, table.labels + 1)))
                for cell in row
            ]
        )
        lines.append([f"[{cell.interval}]" if cell.interval else "" for cell in row])
    figures = range(table.labels, len(headings))
    body = display.text_table(lines, figures, rule_after=2, limit=width, repeated=table.labels)
    return f"{table.title}\n{body}"


def _shortened(text: str, length: int | None) -> str:
    line = " ".join(text.split())
    if not length or len(line) <= length:
        return line
    return f"{line[: length // 3]}…{line[length // 3 + 1 - length :]}"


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
