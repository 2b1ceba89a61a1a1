"""The leaderboard as cells and notes, and those as terminal text, Markdown or CSV."""

import csv
import io
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict
from typing import Literal, NamedTuple

from escape_author.agents.reports.intervals import Estimate
from escape_author.agents.reports.metrics import BEST_SCORE, METRICS, OVERALL, Row, leaderboard
from escape_author.agents.runs.results import Run
from escape_author.agents.servers.answers import CAVEATS
from escape_author.agents.settings import Settings
from escape_author.engine.display import counted, printable
from escape_author.engine.errors import UsageError

TableFormat = Literal["text", "markdown", "csv"]

# Qian et al., EscapeBench (arXiv 2412.13549): the first five metrics, as means over its 36 rooms.
PAPER = {
    ("human", ""): (4.33, 257.83, 59.65, 0.69, 12.28),
    ("EscapeAgent", "GPT-4o"): (5.03, 452.75, 47.03, 1.19, 13.74),
    ("BaseAgent", "Claude-3.5-Sonnet"): (8.97, 690.31, 28.95, 5.13, 22.44),
    ("BaseAgent", "GPT-4o"): (10.30, 723.61, 24.75, 8.55, 24.27),
}
PAPER_TITLE = "The paper's figures: its 36 rooms, obtained with other prompts (arXiv 2412.13549)"


class Cell(NamedTuple):
    text: str
    interval: str = ""


class Table(NamedTuple):
    """The first `labels` columns name the row. The rest are numbers."""

    title: str
    headings: list[str]
    labels: int
    rows: list[list[Cell]]


def format_table(
    runs: Sequence[Run],
    form: TableFormat = "text",
    *,
    paper: bool = False,
    by_difficulty: bool = True,
    width: int | None = None,
) -> str:
    """The leaderboard of some runs. `paper` adds the paper's figures, labelled as such."""
    rows = [row for row in leaderboard(runs) if by_difficulty or row.difficulty == OVERALL]
    if paper and runs[0].suite != "rooms":
        raise UsageError("the paper has figures for rooms only")
    if form == "csv":
        return _csv(runs, rows, paper)
    found = tables(rows) + ([paper_table()] if paper else [])
    if form == "markdown":
        return "\n\n".join([*map(_markdown, found), *(_escaped(note) for note in notes(rows))])
    parts = [*(_text(table, width) for table in found), "\n".join(notes(rows))]
    return printable("\n\n".join(filter(None, parts)))


def tables(rows: list[Row]) -> list[Table]:
    if not rows:
        return []
    suite = rows[0].run.suite
    several = len({row.run.folder for row in rows}) > 1
    labels = ["Run"] * several + ["Agent", "Model"]
    headings = [*labels, *["Composite"] * (suite == "errands"), "Episodes"]
    headings += [metric.title for metric in METRICS[suite]]
    found: dict[str, Table] = {}
    for row in rows:
        cells = [Cell(str(row.run.folder))] * several + [Cell(row.agent), Cell(row.model or "-")]
        if suite == "errands":
            cells.append(Cell(f"{row.composite:g} of {BEST_SCORE * row.planned:g}"))
        cells.append(_episodes(row))
        cells += [_cell(row.estimates[metric.name], metric.digits) for metric in METRICS[suite]]
        title = f"{row.difficulty.capitalize()} {suite}"
        found.setdefault(title, Table(title, headings, len(labels), [])).rows.append(cells)
    return list(found.values())


def paper_table() -> Table:
    headings = ["Agent", "Model", *(metric.title for metric in METRICS["rooms"][:5])]
    rows = [
        [Cell(agent), Cell(model or "-"), *(Cell(f"{value:.2f}") for value in values)]
        for (agent, model), values in PAPER.items()
    ]
    return Table(PAPER_TITLE, headings, 2, rows)


def player_name(row: Row, rows: list[Row]) -> str:
    name = f"{row.agent} on {row.model}" if row.model else row.agent
    return f"{name} ({row.run.folder})" if any(r.run is not row.run for r in rows) else name


def notes(rows: list[Row]) -> list[str]:
    """All that a reader must know before trusting the numbers."""
    rows = [row for row in rows if row.difficulty == OVERALL]
    found = _method_notes(rows)
    for run in {row.run.folder: row.run for row in rows}.values():
        usual = asdict(Settings())
        if odd := [
            f"{n.replace('_', '-')} {v}" for n, v in run.settings.items() if v != usual.get(n)
        ]:
            found.append(f"Settings in {run.folder} other than the defaults: {', '.join(odd)}.")
    if len({frozenset(e["room"] for e in row.episodes) for row in rows if row.episodes}) > 1:
        found.append("The rows cover different tasks, so they cannot be compared directly.")
    for row in rows:
        name = player_name(row, rows)
        for cause, number in Counter(str(e.get("error")) for e in row.errors).most_common(3):
            found.append(f"{name}: {counted(number, 'error')}, left out of the means: {cause}")
        if row.unfinished:
            found.append(f"{name}: {counted(row.unfinished, 'episode')} not finished.")
        for caveat, number in row.caveats.items():
            found.append(f"{name}: in {counted(number, 'episode')}, {CAVEATS.get(caveat, caveat)}.")
    return [" ".join(note.split()) for note in found]


def _method_notes(rows: list[Row]) -> list[str]:
    found = []
    steps = [row.estimates["steps"] for row in rows]
    if bases := sorted({(e.over, e.units) for e in steps if e and e.units > 1}):
        word = {"game": "errand"} if rows[0].run.suite == "errands" else {}
        over = " or ".join(counted(units, word.get(unit, unit)) for unit, units in bases)
        found.append(f"Means, with 95% intervals in brackets, taken over {over}.")
    tasks = {name: facts for row in rows for name, facts in row.run.tasks.items()}
    if loose := sum(not facts.get("shortest_is_proved", True) for facts in tasks.values()):
        found.append(f"In {counted(loose, 'room')}, 'shortest' is the best route found, unproved.")
    return found


def _episodes(row: Row) -> Cell:
    if len(row.episodes) == row.planned:
        return Cell(str(row.planned))
    errors = counted(len(row.errors), "error") if row.errors else ""
    return Cell(f"{len(row.episodes)} of {row.planned}", errors)


def _cell(found: Estimate | None, digits: int) -> Cell:
    if found is None:
        return Cell("-")
    mean, low, high = (f"{v:,.{digits}f}" if v is not None else "" for v in found[:3])
    return Cell(mean, f"{low}–{high}" if low != high else "")


def _text(table: Table, width: int | None) -> str:
    """Intervals go under their means. Columns that do not fit the width go in a further block."""
    from rich.cells import cell_len

    headings = [
        re.split(r" (?=hints|exit|%|score)", heading, maxsplit=1) for heading in table.headings
    ]
    lines = [[parts[0] if parts[1:] else "" for parts in headings], [p[-1] for p in headings]]
    for row in table.rows:
        lines.append([_shortened(cell.text, width and max(20, width // 3)) for cell in row])
        lines.append([f"[{cell.interval}]" if cell.interval else "" for cell in row])
    widths = [max(map(cell_len, column)) for column in zip(*lines, strict=True)]
    lines.insert(2, ["-" * each for each in widths])

    def padded(line: list[str], column: int) -> str:
        space = " " * (widths[column] - cell_len(line[column]))
        return line[column] + space if column < table.labels else space + line[column]

    shown = []
    for block in _blocks(widths, table.labels, width):
        joined = ("  ".join(padded(line, column) for column in block).rstrip() for line in lines)
        shown.append("\n".join(filter(None, joined)))
    return f"{table.title}\n" + "\n\n".join(shown)


def _shortened(text: str, length: int | None) -> str:
    line = " ".join(text.split())
    if not length or len(line) <= length:
        return line
    return f"{line[: length // 3]}…{line[length // 3 + 1 - length :]}"


def _blocks(widths: list[int], labels: int, width: int | None) -> list[list[int]]:
    blocks = [list(range(labels + 1))]
    for column in range(labels + 1, len(widths)):
        if width and sum(widths[each] + 2 for each in blocks[-1]) + widths[column] > width:
            blocks.append(list(range(labels)))
        blocks[-1].append(column)
    return blocks


def _markdown(table: Table) -> str:
    rule = [":--"] * table.labels + ["--:"] * (len(table.headings) - table.labels)
    body = [
        [_escaped(cell.text) + (f" ({cell.interval})" if cell.interval else "") for cell in row]
        for row in table.rows
    ]
    lines = (f"| {' | '.join(line)} |" for line in [table.headings, rule, *body])
    return "\n".join([f"**{table.title}**", "", *lines])


def _escaped(text: str) -> str:
    line = printable(" ".join(text.split()))
    return re.sub(r"[\\`*_\[\]<>|&~#!$@]|:(?=//)|(?<=www)\.|^[-+](?= )", r"\\\g<0>", line)


def _csv(runs: Sequence[Run], rows: list[Row], paper: bool) -> str:
    suite = runs[0].suite
    names = [metric.name for metric in METRICS[suite]]
    columns = ["run", "agent", "model", "difficulty", "episodes", "errors", "unfinished"]
    columns += ["composite"] * (suite == "errands") + ["interval_over", "interval_units"]
    columns += [name + end for name in names for end in ("", "_low", "_high")]
    output = io.StringIO()
    writer = csv.DictWriter(output, columns, extrasaction="ignore", lineterminator="\n")
    writer.writeheader()
    for row in rows:
        labels = map(_inert, (str(row.run.folder), row.agent, row.model or "", row.difficulty))
        counts = (len(row.episodes), len(row.errors), row.unfinished)
        line: dict[str, object] = dict(zip(columns, (*labels, *counts), strict=False))
        line["composite"] = row.composite
        if basis := row.estimates["steps"]:
            line |= {"interval_over": basis.over, "interval_units": basis.units}
        for name, found in row.estimates.items():
            for end, value in zip(("", "_low", "_high"), found or (), strict=False):
                line[name + end] = round(value, 4) if isinstance(value, float) else value
        writer.writerow(line)
    for (agent, model), values in PAPER.items() if paper else ():
        figures = dict(zip(names, values, strict=False))
        writer.writerow({"run": PAPER_TITLE, "agent": agent, "model": model, **figures})
    return output.getvalue().rstrip("\n")


def _inert(text: str) -> str:
    """A spreadsheet runs a cell that starts like a formula."""
    line = printable(" ".join(text.split()))
    return f"'{line}" if line.startswith(("=", "+", "-", "@")) else line
