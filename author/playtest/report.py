"""A playtest as tables, for the terminal and for a page with the puzzle chart."""

import re
from collections.abc import Sequence
from pathlib import Path
from textwrap import indent
from typing import NamedTuple

from escape_author import __version__
from escape_author.author.playtest.findings import Playtest, duration
from escape_author.author.playtest.tester import Tester
from escape_author.engine.display import counted, printable, text_table
from escape_author.engine.errors import UsageError

_TOO_EARLY = " (right, but too early)"
_MOST_LINES = 20


class Section(NamedTuple):
    """The columns in `figures` are right-aligned."""

    title: str
    note: str
    headings: tuple[str, ...]
    rows: Sequence[tuple[str, ...]]
    figures: range


def format_playtest(playtest: Playtest) -> str:
    """The tables that `playtest` prints."""
    lines = [f"{playtest.room.name}: {_summary(playtest)}"]
    for table in _tables(playtest):
        rows = [[" ".join(cell.split()) for cell in row] for row in (table.headings, *table.rows)]
        lines += ["", ". ".join(filter(None, (table.title, table.note)))]
        if table.rows:
            lines.append(indent(text_table(rows, table.figures), "  "))
    return printable("\n".join(lines))


def format_playtest_page(playtest: Playtest) -> str:
    """One HTML file with no script, in which all text from the room and the testers stays text."""
    from jinja2 import Environment, FileSystemLoader, StrictUndefined

    from escape_author.author.draw import draw

    try:
        notes, heat = playtest.notes(), playtest.heat()
        svg = draw(playtest.room, view="puzzle", bare=True, notes=notes, heat=heat).content.decode()
        chart, trouble = re.sub(r"\A.*?(?=<svg)", "", svg, flags=re.DOTALL), ""
    except UsageError as error:
        chart, trouble = "", f"The chart cannot be drawn: {error}"
    loader = FileSystemLoader(Path(__file__).parent)
    environment = Environment(loader=loader, autoescape=True, undefined=StrictUndefined)
    page = environment.get_template("page.html").render(
        version=__version__,
        title=playtest.room.title or playtest.room.name,
        summary=_summary(playtest),
        tables=_tables(playtest),
        chart=chart,
        trouble=trouble,
        skipped=[str(error) for error in playtest.skipped],
    )
    return printable(page)


def _summary(playtest: Playtest) -> str:
    finished = sum(tester.finished for tester in playtest.testers)
    return f"{finished} of {counted(len(playtest.testers), 'tester')} finished."


def _tables(playtest: Playtest) -> list[Section]:
    testers = [
        (
            tester.name + ("" if tester.difficulty == "normal" else f" ({tester.difficulty})"),
            duration(tester.seconds),
            *map(str, (tester.steps, tester.undone, tester.hints)),
            f"{int(tester.progress)}%",
            _result(playtest, tester),
        )
        for tester in playtest.testers
    ]
    puzzles = [
        (
            result.title,
            str(result.line),
            f"{result.solved} of {len(playtest.testers)}",
            "" if result.seconds is None else duration(result.seconds),
            str(result.hints or ""),
            str(result.gave_up or ""),
            str(result.failed or ""),
            "" if result.unsolved_seconds is None else duration(result.unsolved_seconds),
        )
        for result in playtest.puzzles.values()
    ]
    ideas = [
        (idea.thing, str(idea.line), str(idea.testers), idea.key + _TOO_EARLY * idea.too_early)
        for idea in playtest.ideas
    ]
    unclear = [(str(count), text) for text, count in playtest.unclear.items()]
    more = len(unclear) - _MOST_LINES
    losses = [
        (
            name,
            str(playtest.room.losses[name][0].ending.span.line),
            str(count),
            str(sum(tester.losses.get(name, 0) for tester in playtest.testers)),
        )
        for name, count in playtest.losses.items()
    ]
    tables = [
        Section(
            "Testers",
            "",
            ("Tester", "Time", "Steps", "Undone", "Hints", "Progress", "Result"),
            testers,
            range(1, 6),
        ),
        Section(
            "Puzzles",
            "Time is the median since the tester's previous puzzle, in minutes and seconds. "
            "In vain is that of testers who did not solve it.",
            ("Puzzle", "Line", "Solved", "Time", "Hints", "Gave up", "Failed tries", "In vain"),
            puzzles,
            range(1, 8),
        ),
        Section(
            "Failed ideas that testers shared",
            _advice(playtest),
            ("On", "Line", "Testers", "Key under replies"),
            ideas,
            range(1, 3),
        ),
        Section(
            "Lines not understood",
            f"{more:,} more are in the JSON." if more > 0 else "" if unclear else "None.",
            ("Testers", "Line"),
            unclear[:_MOST_LINES],
            range(1),
        ),
    ]
    if playtest.room.losses:
        note = "Those that were undone count too." if losses else "None."
        headings = "Ending", "Line", "Testers", "Times"
        tables.insert(2, Section("Losses", note, headings, losses, range(1, 4)))
    return tables


def _advice(playtest: Playtest) -> str:
    if not playtest.ideas:
        return "None."
    where = "" if playtest.room.extended else ", which the extended format has"
    return f"Each could have an answer of its own in that state's replies{where}."


def _result(playtest: Playtest, tester: Tester) -> str:
    if tester.finished:
        result = f"finished: {tester.ending}" if tester.ending else "finished"
    elif tester.ending:
        result = f"lost: {tester.ending}"
    elif tester.trapped:
        result = f"trapped in {tester.scene}, with no win left"
    else:
        result = f"gave up in {tester.scene}"
        for key in tester.stuck_on:
            result += f", on {playtest.puzzles[key].title}{_effort(tester, key)}"
    return result + " (played another version)" * tester.outdated


def _effort(tester: Tester, puzzle: str) -> str:
    seconds, failed = tester.unsolved.get(puzzle), tester.failed.get(puzzle)
    parts = [duration(seconds)] if seconds else []
    parts += [f"{failed:,} failed {'try' if failed == 1 else 'tries'}"] if failed else []
    return f" ({', '.join(parts)})" if parts else ""
