"""A report's tables, as cells. They are the same in the terminal, in Markdown and on the page."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from escape_author.agents.analysis.diagnosis import CAUSES
from escape_author.agents.reports import metrics
from escape_author.agents.reports.comparisons import RowComparison, Tested
from escape_author.agents.reports.groups import group_title
from escape_author.agents.reports.intervals import ALPHA, Estimate, PairedDifference
from escape_author.agents.reports.leaderboard import Leaderboard, with_groups
from escape_author.agents.reports.metrics import Metric
from escape_author.agents.reports.rows import Row
from escape_author.agents.runs.prices import money
from escape_author.agents.tasks import Record
from escape_author.engine.display import counted

# Qian et al., EscapeBench (arXiv 2412.13549): the first five metrics, as means over its 36 rooms.
PAPER = {
    ("human", ""): (4.33, 257.83, 59.65, 0.69, 12.28),
    ("EscapeAgent", "GPT-4o"): (5.03, 452.75, 47.03, 1.19, 13.74),
    ("BaseAgent", "Claude-3.5-Sonnet"): (8.97, 690.31, 28.95, 5.13, 22.44),
    ("BaseAgent", "GPT-4o"): (10.30, 723.61, 24.75, 8.55, 24.27),
}
PAPER_TITLE = "The paper's figures: its 36 rooms, obtained with other prompts (arXiv 2412.13549)"


_MOST_PAIRS_IN_BRIEF = 15
_HEADING_BREAK = re.compile(r" (?=hints|exit|%|score|to escape|not |guessed|p$)")


class Cell(NamedTuple):
    """A table's cell. The last three fields say what it is about, for the page to link to."""

    text: str
    interval: str = ""
    row: Row | None = None
    metric: str = ""
    episode: Record | None = None


class Table(NamedTuple):
    """The first `names` columns identify a row. The first `labels` are words, the rest numbers."""

    title: str
    headings: list[str]
    names: int
    labels: int
    rows: list[list[Cell]]

    def heading_lines(self) -> list[list[str]]:
        """The headings on two lines, so that columns are narrow."""
        halves = [_HEADING_BREAK.split(heading, maxsplit=1) for heading in self.headings]
        return [[each[0] if each[1:] else "" for each in halves], [each[-1] for each in halves]]

    def columns(self, kept: Sequence[int]) -> "Table":
        """Only these columns, after those that identify a row."""
        kept = [*range(self.names), *kept]
        return self._replace(
            headings=[self.headings[n] for n in kept],
            labels=sum(n < self.labels for n in kept),
            rows=[[row[n] for n in kept] for row in self.rows],
        )

    def split(self, heading: str) -> list["Table"]:
        """Two tables, of which the second starts at a column."""
        cut = self.headings.index(heading)
        return [self.columns(range(self.names, cut)), self.columns(range(cut, len(self.headings)))]


def leaderboards(boards: list[Leaderboard], *, stacked: bool = False) -> list[Table]:
    """If `stacked`, at most two cells name a row, so that they can stand one above the other."""
    return [_leaderboard(board, boards, stacked) for board in boards]


def group_leaderboards(
    boards: list[Leaderboard], *, by_difficulty: bool = True, stacked: bool = False
) -> list[Table]:
    return [
        _leaderboard(group, boards, stacked)
        for board in boards
        for group in board.groups or (board.by_difficulty if by_difficulty else ())
    ]


def by_tier(boards: list[Leaderboard]) -> list[Table]:
    found = []
    for board in (each for each in boards if each.tiers):
        lines = []
        for row in board.rows:
            own = (next((r for r in t.rows if r.label == row.label), None) for t in board.tiers)
            means = (each.estimates["efficiency"] if each else None for each in own)
            cells = [_estimate_cell(mean, metrics.EFFICIENCY) for mean in means]
            lines.append([Cell(row.label, row=row), *cells])
        headings = [group_title(tier.group or "", "tier").capitalize() for tier in board.tiers]
        title = f"Efficiency by tier{protocol_suffix(board, boards)}"
        found.append(Table(title, ["Player", *headings], 1, 1, lines))
    return found


def differences(boards: list[Leaderboard], *, brief: bool = False) -> list[Table]:
    """With `brief`, a long table keeps only each row against the next and against the floor."""
    found = []
    for board in with_groups(boards):
        pairs = [p for p in board.comparisons if p.decision(board.ranking)[0] != "undecided"]
        title = f"Differences, A minus B{_qualifier(board, boards)}"
        if brief and len(pairs) > _MOST_PAIRS_IN_BRIEF:
            neighbours, total = {pair.a: pair for pair in reversed(pairs)}, len(pairs)
            pairs = [pair for pair in pairs if pair.b.is_floor or neighbours[pair.a] is pair]
            floor = " and the floor" * pairs[-1].b.is_floor
            title += f": each row against the next{floor}. `report` has all {total} pairs"
        lines = [([*_pair(p.a, p.b), Cell(verdict_in_words(p, board.ranking))], p) for p in pairs]
        found += _tests(title, ["A", "B", "Verdict"], lines, board, detectable=True)
    return found


def group_differences(boards: list[Leaderboard]) -> list[Table]:
    found = []
    for board in boards:
        lines = []
        for each in board.group_differences:
            assert board.by
            groups = " minus ".join(group_title(group, board.by) for group in each.groups)
            verdict = _test_in_words(each, board.ranking, "differs", "no difference seen")
            lines.append(([*_pair(each.a, each.b), Cell(groups), Cell(verdict)], each))
        title = f"Whether A minus B differs by {board.by}{_qualifier(board, boards)}"
        found += _tests(title, ["A", "B", "Groups", "Verdict"], lines, board)
    return found


def interactions(boards: list[Leaderboard]) -> list[Table]:
    found = []
    for board in with_groups(boards):
        lines = []
        for each in board.interactions:
            verdict = _test_in_words(each, board.ranking, "interact", "no interaction seen")
            base = Cell(each.rows[0].label, row=each.rows[0])
            lines.append(([*map(Cell, each.changes), base, Cell(verdict)], each))
        title = f"Interaction: X and Y together, minus each alone{_qualifier(board, boards)}"
        found += _tests(title, ["X", "Y", "From", "Verdict"], lines, board)
    return found


def diagnoses(boards: list[Leaderboard]) -> list[Table]:
    return [
        (_stops_by_cause if board.is_challenge else _hints_by_cause)(
            board, _qualifier(board, boards)
        )
        for board in with_groups(boards)
        if any(row.estimates.get("guessed") for row in board.rows)
    ]


def _hints_by_cause(board: Leaderboard, qualifier: str) -> Table:
    columns = metrics.DIAGNOSIS_METRICS
    lines = [[Cell(row.label, row=row), *_estimate_cells(row, columns)] for row in board.rows]
    title = f"Insight, and hints by what was missing{qualifier}"
    return Table(title, ["Player", *(metric.title for metric in columns)], 1, 1, lines)


def _stops_by_cause(board: Leaderboard, qualifier: str) -> Table:
    """With no hints, what is diagnosed is where an episode ended."""
    columns, lines = (metrics.INSIGHT, metrics.GUESSED), []
    for row in board.rows:
        stops = (e for e in row.counted if "stopped_at" in e)
        found = Counter(e["stopped_at"]["missing"] or e["outcome"] for e in stops)
        counts = [Cell(str(found[cause])) for cause in (*CAUSES, "lost")]
        lines.append([Cell(row.label, row=row), *_estimate_cells(row, columns), *counts])
    headings = ["Player", *(metric.title for metric in columns), *CAUSES.values(), "Lost"]
    return Table(
        f"Insight, and failed episodes by what was missing{qualifier}", headings, 1, 1, lines
    )


def stopped_episodes(boards: list[Leaderboard]) -> Iterator[tuple[Row, Record]]:
    """Those that ended without an escape, and whose journals showed where."""
    for row in (row for board in boards for row in board.rows if not row.is_floor):
        stopped = (episode for episode in row.counted if "stopped_at" in episode)
        yield from ((row, e) for e in sorted(stopped, key=lambda e: (e["room"], e["run"])))


def stops(boards: list[Leaderboard], most: int | None = None) -> list[Table]:
    lines = []
    for row, episode in stopped_episodes(boards):
        stop, outcome = episode["stopped_at"], episode["outcome"]
        why = CAUSES.get(stop["missing"], "-")
        texts = [f"{episode['room']}, run {episode['run']}", outcome.replace("_", " ")]
        texts += [stop["action"] or "-", stop["scene"], why, str(episode["steps"])]
        lines.append([Cell(row.label, row=row, episode=episode), *map(Cell, texts)])
    title = "Where episodes stopped without an escape"
    if most and len(lines) > most:
        title += f": the first {most} of {len(lines):,}. The page and the JSON have all"
    headings = ["Player", "Episode", "Outcome", "Next needed", "In", "Why", "Steps"]
    return [Table(title, headings, 2, 6, lines[:most])] if lines else []


def paper_table() -> Table:
    headings = ["Agent", "Model", *(metric.title for metric in metrics.PAPER_METRICS)]
    rows = [
        [Cell(agent), Cell(model or "-"), *(Cell(f"{value:.2f}") for value in values)]
        for (agent, model), values in PAPER.items()
    ]
    return Table(PAPER_TITLE, headings, 2, 2, rows)


def shortened(text: str, length: int | None) -> str:
    """On one line, and without its middle if it is too long."""
    line = " ".join(text.split())
    if not length or len(line) <= length:
        return line
    return f"{line[: length // 3]}…{line[length // 3 + 1 - length :]}"


def verdict_in_words(pair: RowComparison, ranking: Sequence[Metric]) -> str:
    verdict, metric = pair.decision(ranking)
    if verdict in ("tie", "undecided"):
        return verdict
    second = "further" if metric is metrics.PROGRESS else "quicker"
    return f"{verdict.upper()} {'better' if metric is ranking[0] else second}"


def _test_in_words(test: Tested, ranking: Sequence[Metric], real: str, unseen: str) -> str:
    if not test.p_holm:
        return "undecided"
    found = next((metric for metric in ranking if test.is_real(metric)), None)
    return f"{real} in {found.title.lower()}" if found else unseen


def _leaderboard(board: Leaderboard, boards: list[Leaderboard], stacked: bool) -> Table:
    rows = board.rows
    shown = (
        metrics.CHALLENGE_METRICS
        if board.is_challenge
        else metrics.LEADERBOARD_METRICS[board.suite]
    )
    columns = [
        metric
        for metric in shown
        if not metric.optional or any((e := r.estimates[metric.name]) and e.mean for r in rows)
    ]
    if board.ranking[0] not in columns:
        columns.insert(len(metrics.PAPER_METRICS), board.ranking[0])
    named = any(row.origin for row in rows)
    origin = "Variant" if all(row.run.variant for row in rows) else "Run"
    labels = [origin] * named + ["Agent", "Model"]
    if stacked:
        labels = ["Player", *["Agent on model"] * any(row.run.variant for row in rows)]
    totals = ["Rank"] + ["Composite"] * (board.suite == "errands") + ["Episodes"]
    lines = []
    for row in rows:
        agent = f"{row.agent} via {row.harness}" if row.harness else row.agent
        cells = {
            "Rank": Cell(_rank(row, board)),
            origin: Cell(row.origin or "-"),
            "Agent": Cell(row.label if row.is_floor else agent, row=row),
            "Model": Cell(row.model or "-"),
            "Player": Cell(row.label, row=row),
            "Agent on model": Cell(row.player if row.run.variant and not row.is_floor else "-"),
            "Composite": Cell(f"{row.composite:g} of {metrics.BEST_SCORE * len(row.planned):g}"),
            "Episodes": _episodes(row),
        }
        lines.append([*(cells[name] for name in labels + totals), *_estimate_cells(row, columns)])
    title = rooms_title(board) + protocol_suffix(board, boards)
    headings = [*labels, *totals, *(metric.title for metric in columns)]
    return Table(title, headings, len(labels), len(labels), lines)


def rooms_title(board: Leaderboard) -> str:
    """Such as "All rooms", "Tier 2 rooms" or "Group codes"."""
    if board.by is None or board.group is None:
        return f"All {board.suite}"
    if board.by == "group":
        return f"Group {board.group}"
    return f"{group_title(board.group, board.by).capitalize()} {board.suite}"


def protocol_suffix(board: Leaderboard, boards: list[Leaderboard]) -> str:
    """What sets a leaderboard's protocol apart from the others."""
    own = [
        f"{name.replace('_', '-')} {value}"
        for name, value in board.protocol.items()
        if any(other.protocol[name] != value for other in boards)
        if not (board.is_challenge and (name, value) == ("stuck_steps", -1))
    ]
    return f" ({', '.join(own)})" if own else ""


def _qualifier(board: Leaderboard, boards: list[Leaderboard]) -> str:
    rooms = rooms_title(board)
    where = f", in {rooms[0].lower()}{rooms[1:]}" if board.group else ""
    return where + protocol_suffix(board, boards)


def _rank(row: Row, board: Leaderboard) -> str:
    if row not in board.ranks:
        return "-"
    return f"{board.ranks[row]}{'=' if board.ties(row) else ''}"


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


def _pair(a: Row, b: Row) -> list[Cell]:
    return [Cell(a.label, row=a), Cell(b.label, row=b)]


def _tests(
    title: str,
    labels: list[str],
    lines: Sequence[tuple[list[Cell], Tested]],
    board: Leaderboard,
    *,
    detectable: bool = False,
) -> list[Table]:
    """A table of tests, if there are any. Each line starts with its cells for the `labels`."""
    headings = [*labels, "Games" if board.suite == "rooms" else "Errands"]
    for metric in board.ranking:
        headings += [metric.title, "p", "Holm p", *["Detectable"] * detectable]
    rows = []
    for first, test in lines:
        rows.append([*first, Cell(str(test.differences[board.ranking[0]].games))])
        for metric in board.ranking:
            found = test.differences[metric]
            rows[-1] += [_estimate_cell(found, metric, "+"), _p(found.p)]
            rows[-1] += [_p(test.p_holm.get(metric))]
            rows[-1] += [Cell(_number(found.detectable or None, metric) or "-")] * detectable
    return [Table(title, headings, 2, len(labels), rows)] if rows else []


def _p(p: float | None) -> Cell:
    if p is None or p < 0.001:
        return Cell("-" if p is None else "<0.001")
    # One that is significant must not be rounded up to the level.
    return Cell(f"{min(p, ALPHA - 0.001) if p < ALPHA else p:.3f}")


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
