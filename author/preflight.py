"""What `export` says of a room before it is handed out: the assessment, and lint's other errors."""

from escape_author.author.lint.linter import lint_errors
from escape_author.author.lint.logic.play import Play
from escape_author.engine.assessment import SEVERITY, Assessment, Issue, assess_proved
from escape_author.engine.budget import Deadline
from escape_author.engine.design.difficulties import hidden_clues, written_difficulties
from escape_author.engine.display import last_steps
from escape_author.engine.errors import Fault, FileFaultError, UsageError
from escape_author.engine.format.room import Room
from escape_author.engine.play.game import Game, Start, as_game
from escape_author.engine.solver import prove, reach
from escape_author.reference.known_win import win_by_chain

_CHARACTERS_A_SECOND = 250_000
_GRACE = 0.75
_REFUSED = ("unwinnable", "softlock")


def reading_time(room: Room) -> float:
    """About how many seconds it takes to read and compile all its difficulties, with no search."""
    return len(room.source.text) / _CHARACTERS_A_SECOND


def export_warnings(start: Start, deadline: Deadline, *, force: bool = True) -> list[str]:
    """A line for each issue, each clue that a difficulty hides, and each other error of `lint`.

    Without `force`, raises `FileFaultError` if the room cannot be won or has a softlock.
    """
    game = as_game(start)
    room, first = game.room, deadline.share(0.8)
    proof = prove(game, budget=first.remaining, known_win=win_by_chain(game))
    found = assess_proved(game, proof, first, cures=False)
    for issue in found.issues:
        if issue.rule in _REFUSED and not force:
            advice = "`escape-author lint` shows why, and --force publishes it all the same"
            fault = Fault(issue.rule, _message(issue), issue.span, advice)
            raise FileFaultError(room.path, [fault])
    lines = [_line(room, issue) for issue in found.issues]
    if reading_time(room) > deadline.remaining + _GRACE:
        return [*lines, f"{room.path} is too large to lint within the budget"]
    hidden = (clue for other in written_difficulties(room) for clue in hidden_clues(room, other))
    return [
        *lines,
        *(f"{room.path}:{clue.span.line}: {clue.message}" for clue in hidden),
        *_lint_errors(game, found, deadline),
    ]


def _message(issue: Issue) -> str:
    if issue.rule != "softlock":
        return issue.message
    return f"the room has a softlock: no win is left after {last_steps(issue.actions)}"


def _line(room: Room, issue: Issue) -> str:
    place = f"{room.path}:{issue.span.line}" if issue.evidence else room.path
    return f"{place}: {_message(issue)} [{issue.rule}]"


def _lint_errors(game: Game, assessment: Assessment, deadline: Deadline) -> list[str]:
    room, budget = game.room, deadline.remaining
    # Lint needs a fault's cure to tell what only follows from it, and none was sought.
    is_shared = not any(issue.rule in _REFUSED for issue in assessment.issues)
    known = Play(game, reach(game), assessment, budget, deadline) if is_shared else None
    try:
        found = lint_errors(room, known, budget)
    except UsageError as error:
        return [f"{room.path} was not linted: {error}"]
    errors = (each for each in found if each.rule not in SEVERITY)
    return [f"{each.path}:{each.span.line}: {each.message} [{each.rule}]" for each in errors]
