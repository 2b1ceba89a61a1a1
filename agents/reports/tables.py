"""A report's tables, as cells. They are the same in the terminal, in Markdown and on the page."""

from collections.abc import Sequence
from typing import NamedTuple

from escape_author.agents.reports import metrics
from escape_author.agents.reports.intervals import Estimate, PairedDifference
from escape_author.agents.reports.leaderboard import Leaderboard, RowComparison
from escape_author.agents.reports.metrics import Metric
from escape_author.agents.reports.rows import Row
from escape_author.agents.runs.prices import money
from escape_author.engine.display import counted

# Qian et al., EscapeBench (arXiv 2412.13549): the first five metrics, as means over its 36 rooms.
PAPER = {
    ("human", ""): (4.33, 257.83, 59.65, 0.69, 12.28),
    ("EscapeAgent", "GPT-4o"): (5.03, 452.75, 47.03, 1.19, 13.74),
    ("BaseAgent", "Claude-3.5-Sonnet"): (8.97, 690.31, 28.95, 5.13, 22.44),
    ("BaseAgent", "GPT-4o"): (10.30, 723.61, 24.75, 8.55, 24.27),
}
PAPER_TITLE = "The paper's figures: its 36 rooms, obtained with other prompts (arXiv 2412.13549)"


class Cell(NamedTuple):
    """A table's cell. `row` and `metric` say what it is about, for the page to link to."""

    text: str
    interval: str = ""
    row: Row | None = None
    metric: str = ""


class Table(NamedTuple):
    """The first `labels` columns name the row. The rest are numbers."""

    title: str
    headings: list[str]
    labels: int
    rows: list[list[Cell]]

    def split(self, heading: str) -> list["Table"]:
        """Two tables with the same labels. The second starts at a column."""
        cut, labels = self.headings.index(heading), range(self.labels)
        return [
            self._replace(
                headings=[self.headings[n] for n in columns],
                rows=[[row[n] for n in columns] for row in self.rows],
            )
            for columns in (range(cut), [*labels, *range(cut, len(self.headings))])
        ]


def leaderboards(boards: list[Leaderboard]) -> list[Table]:
    return [_leaderboard(board, board.rows, _protocol_suffix(board, boards)) for board in boards]


def leaderboards_by_difficulty(boards: list[Leaderboard]) -> list[Table]:
    return [
        _leaderboard(board, rows, _protocol_suffix(board, boards))
        for board in boards
        for rows in board.by_difficulty
    ]


def differences(boards: list[Leaderboard], *, every_pair: bool = True) -> list[Table]:
    """Without `every_pair`, each row is compared only with the next."""
    found = []
    for board in boards:
        pairs = [
            pair for pair in board.comparisons if pair.decision(board.ranking)[0] != "undecided"
        ]
        if not every_pair:
            pairs = list({pair.a: pair for pair in reversed(pairs)}.values())[::-1]
        headings = [each for metric in board.ranking for each in (metric.title, "Detectable")]
        title = f"Differences, A minus B{_protocol_suffix(board, boards)}"
        units = "Games" if board.suite == "rooms" else "Errands"
        cells = [_pair(pair, board.ranking) for pair in pairs]
        found += [Table(title, ["A", "B", "Verdict", units, *headings], 3, cells)] if pairs else []
    return found


def diagnoses(boards: list[Leaderboard]) -> list[Table]:
    columns = metrics.DIAGNOSIS_METRICS
    return [
        Table(
            f"Insight, and hints by what was missing{_protocol_suffix(board, boards)}",
            ["Player", *(metric.title for metric in columns)],
            1,
            [[Cell(row.label, row=row), *_estimate_cells(row, columns)] for row in board.rows],
        )
        for board in boards
        if any(row.estimates.get("guessed") for row in board.rows)
    ]


def paper_table() -> Table:
    headings = ["Agent", "Model", *(metric.title for metric in metrics.PAPER_METRICS)]
    rows = [
        [Cell(agent), Cell(model or "-"), *(Cell(f"{value:.2f}") for value in values)]
        for (agent, model), values in PAPER.items()
    ]
    return Table(PAPER_TITLE, headings, 2, rows)


def verdict_in_words(pair: RowComparison, ranking: Sequence[Metric]) -> str:
    verdict, metric = pair.decision(ranking)
    if verdict in ("tie", "undecided"):
        return verdict
    return f"{verdict.upper()} {'better' if metric is ranking[0] else 'quicker'}"


def _leaderboard(board: Leaderboard, rows: list[Row], qualifier: str) -> Table:
    overall = rows is board.rows
    columns = [
        metric
        for metric in metrics.LEADERBOARD_METRICS[board.suite]
        if not metric.optional or any((e := r.estimates[metric.name]) and e.mean for r in rows)
    ]
    if board.ranking[0] not in columns:
        columns.insert(len(metrics.PAPER_METRICS), board.ranking[0])
    named = any(row.origin for row in rows)
    origin = "Variant" if all(row.run.variant for row in rows) else "Run"
    labels = [origin] * named + ["Agent", "Model"]
    totals = ["Rank"] * overall + ["Composite"] * (board.suite == "errands") + ["Episodes"]
    lines = []
    for row in rows:
        cells = {
            "Rank": Cell(_rank(row, board)),
            origin: Cell(row.origin or "-"),
            "Agent": Cell(row.label if row.is_floor else row.agent, row=row),
            "Model": Cell(row.model or "-"),
            "Composite": Cell(f"{row.composite:g} of {metrics.BEST_SCORE * len(row.planned):g}"),
            "Episodes": _episodes(row),
        }
        lines.append([*(cells[name] for name in labels + totals), *_estimate_cells(row, columns)])
    title = f"{rows[0].difficulty.capitalize()} {board.suite}{qualifier}"
    return Table(title, [*labels, *totals, *(m.title for m in columns)], len(labels), lines)


def _protocol_suffix(board: Leaderboard, boards: list[Leaderboard]) -> str:
    """What sets a board's protocol apart from the others."""
    own = [
        f"{name.replace('_', '-')} {value}"
        for name, value in board.protocol.items()
        if any(other.protocol[name] != value for other in boards)
    ]
    return f" ({', '.join(own)})" if own else ""


def _rank(row: Row, board: Leaderboard) -> str:
    if row not in board.ranks:
        return "-"
    return f"{board.ranks[row]}{'=' if board.ties[row] else ''}"


def _episodes(row: Row) -> Cell:
    whole = str(len(row.planned)) if row.is_complete else f"{len(row.ended)} of {len(row.planned)}"
    remarks = [
        f"{len(row.counted)} distinct" if len(row.counted) < len(row.ended) else "",
        f"{len(row.crashes)} crashed" if row.crashes else "",
        counted(len(row.errors), "error") if row.errors else "",
    ]
    return Cell(whole, ", ".join(filter(None, remarks)), row)


def _estimate_cells(row: Row, columns: Sequence[Metric]) -> list[Cell]:
    cells = (_estimate_cell(row.estimates[metric.name], metric) for metric in columns)
    return [cell._replace(row=row, metric=m.name) for cell, m in zip(cells, columns, strict=True)]


def _pair(pair: RowComparison, ranking: Sequence[Metric]) -> list[Cell]:
    verdict, games = verdict_in_words(pair, ranking), pair.differences[ranking[0]].games
    cells = [Cell(pair.a.label, row=pair.a), Cell(pair.b.label, row=pair.b), Cell(verdict)]
    cells.append(Cell(str(games)))
    for metric in ranking:
        found = pair.differences[metric]
        cells += [
            _estimate_cell(found, metric, "+"),
            Cell(_number(found.detectable or None, metric) or "-"),
        ]
    return cells


def _estimate_cell(
    found: Estimate | PairedDifference | None, metric: Metric, sign: str = ""
) -> Cell:
    if found is None:
        return Cell("-")
    bounds = [bound for bound in (found.low, found.high) if sign and bound and round(bound, 4)]
    # A real difference must not be rounded into an interval that seems to touch 0.
    while (digits := metric.digits) is not None and not all(round(b, digits) for b in bounds):
        metric = metric._replace(digits=digits + 1)
    mean, low, high = (_number(v, metric, sign) for v in (found.mean, found.low, found.high))
    dash = " to " if sign or low.startswith("-") else "–"
    return Cell(mean, f"{low}{dash}{high}" if low != high else "")


def _number(value: float | None, metric: Metric, sign: str = "") -> str:
    if value is None:
        return ""
    if metric.digits is None:
        return money(value)
    return f"{value:{sign if round(value, metric.digits) else ''}z,.{metric.digits}f}"
