"""A review in words."""

from collections.abc import Iterator
from textwrap import fill

from escape_author.author.lint.reports.text import render, summary
from escape_author.author.review.dossier import Dossier
from escape_author.author.review.reviewer import Review
from escape_author.author.review.study import listed
from escape_author.engine.display import counted, last_steps, printable
from escape_author.engine.fairness.rating import Rating

_WIDTH = 100
_LABEL = 12


def format_review(found: Review, *, dossiers: bool = True, colour: bool = False) -> str:
    """The dossiers, then the findings, then the rating. It is safe for a terminal."""
    titles = {each.id: each.title for each in found.puzzles}
    parts = [printable("\n".join(_dossier(p, titles))) for p in found.puzzles if dossiers]
    parts += [render(each, found.room.source, colour=colour) for each in found.diagnostics]
    lines = [f"{found.room.address}: {rating_in_words(found.rating)}"]
    if not found.english:
        lines.append("The checks that read English were left out, as the room is not in English.")
    if not found.complete:
        lines.append("The budget ran out, so findings may be missing. Raise --budget.")
    scope = counted(len(found.puzzles), "puzzle") if found.complete else "the part reviewed"
    total = summary(found.diagnostics, scope)
    return "\n\n".join([*parts, printable("\n".join([*lines, total]))])


def rating_in_words(rating: Rating) -> str:
    losses = listed(f"'{name}'" for name, is_reached in rating.losses.items() if is_reached)
    return {
        "no-way-to-lose": "no way to lose (proved).",
        "losses": f"it can be lost, by {losses}, and has no dead end (proved).",
        "dead-ends": "it has dead ends (proved): no win is left after "
        f"{last_steps(rating.dead_end)}.",
        "unwinnable": "it cannot be won (proved). `escape-author lint` shows why.",
        "unknown": "how forgiving it is stays unknown: the search ran out of budget.",
    }[rating.level]


def _dossier(puzzle: Dossier, titles: dict[str, str]) -> Iterator[str]:
    where = f", in {puzzle.scene}" if puzzle.scene else ""
    yield f"{puzzle.title}{where} (line {puzzle.span.line})"
    actions = puzzle.actions if len(puzzle.actions) <= 12 else [*puzzle.actions[:11], "..."]
    yield _row("Actions", ", ".join(actions))
    if puzzle.round is None:
        yield _row("Opens", "never: `escape-author lint` shows why")
    if puzzle.needs:
        yield _row("Needs", "; ".join(puzzle.needs))
    if puzzle.after:
        yield _row("After", "; ".join(dict.fromkeys(titles.get(id_, "") for id_ in puzzle.after)))
    for number, text in enumerate(puzzle.texts):
        source = text.owner + ("" if text.key == "desc" else f", {text.key}")
        source += " (clue)" if text.role == "clue" else ""
        yield _row("" if number else "Can read", f'{source}: "{text.text.strip()}"')
    if puzzle.clue_rounds is not None:
        moves = puzzle.clue_moves
        far = f"{counted(moves, 'move')} away" if moves else "at hand"
        far = "with no walk from there to here" if moves is None else far
        since = f", and {counted(puzzle.clue_rounds, 'round')} of puzzles back"
        yield _row("Clue", far + (since if puzzle.clue_rounds else ""))
    for number, tried in enumerate(puzzle.too_early):
        answer = f'"{tried.answer}"' + ("" if tried.is_written else " (the game's own words)")
        yield _row("" if number else "Too early", f"{tried.action} while {tried.when}: {answer}")
    if puzzle.choices:
        yield _row("Guess", f"1 in {puzzle.choices:,}")
    if puzzle.findings:
        yield _row("Findings", ", ".join(dict.fromkeys(each.rule for each in puzzle.findings)))


def _row(label: str, text: str) -> str:
    """Line breaks in the text are kept, since a clue may be laid out by them."""
    first, later = f"  {label:{_LABEL - 2}}", " " * (_LABEL + 2)
    return "\n".join(
        fill(
            line,
            _WIDTH,
            initial_indent=later if number else first,
            subsequent_indent=later,
            break_on_hyphens=False,
        )
        for number, line in enumerate(text.split("\n"))
    )
