"""Whether the easy, normal and hard files of a game are the same game."""

import shlex
from collections import defaultdict

from escape_author.author.diff import Comparison, other_versions
from escape_author.author.diff.versions import logic_of
from escape_author.author.lint.findings import Findings
from escape_author.author.lint.logic.play import Play
from escape_author.author.lint.rule import Rule
from escape_author.engine.display import counted
from escape_author.engine.errors import EscapeAuthorError
from escape_author.engine.files import read_source
from escape_author.engine.format.room import Room
from escape_author.engine.spans import Span
from escape_author.games.lookup import split_difficulty


def differing_versions(room: Room) -> list[Comparison]:
    """The normal version against the others; an easy or hard one against the normal, if it can."""
    if room.extended:
        return []
    others = other_versions(room.path)
    normal = [path for path in others if split_difficulty(path)[1] is None]
    found = []
    for path in normal or others:
        try:
            if (other := logic_of(read_source(path), room)) is not room:
                found.append(Comparison.of(room, other))
        except EscapeAuthorError:
            continue  # Its own lint says what is wrong with it.
    return [comparison for comparison in found if not comparison.same_logic]


def _compare_versions(play: Play, findings: Findings) -> None:
    room = play.game.room
    if findings.doubts or findings.has("misspelt-name"):
        return
    is_normal = split_difficulty(room.path)[1] is None
    by_place: dict[Span, list[Comparison]] = defaultdict(list)
    for comparison in differing_versions(room):
        by_place[comparison.in_logic[0].a.span].append(comparison)
    for span, alike in by_place.items():
        first, *more = alike[0].in_logic
        here, there = ("nothing" if s.value is None else f"`{s.value}`" for s in (first.a, first.b))
        command = shlex.join(["diff", room.path, *([alike[0].b] if len(alike) == 1 else [])])
        findings.add(
            VERSIONS_DIFFER,
            Span(span.line, span.column, span.line, span.column + 1)
            if span.line < span.end_line
            else span,
            f"the logic of {' and '.join(each.b for each in alike)} differs from this room's: "
            f"{first.subject} is {here} here, and {there} at {alike[0].b}:{first.b.span.line}"
            + (f" (and {counted(len(more), 'more difference')})" if more else ""),
            f"make the same change in each; `escape-author {command}` shows all that differs",
            severity="note" if is_normal else None,
        )


VERSIONS_DIFFER = Rule(
    "versions-differ",
    "warning",
    "`NAME-easy` or `NAME-hard` has other logic than `NAME`.",
    why="""The three share one reference chain, and their scores are compared, so only their prose
    and scenery should differ. In `NAME` itself this is a note. A room in the extended format holds
    all three in one file.""",
    in_play=_compare_versions,
)
