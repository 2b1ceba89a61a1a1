"""Whether a room is sound. `lint`, `solve`, the studio and `export` all word this one answer.

Modules that only some rooms need are imported on demand, since start-up is most of a lint run.
"""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Literal, NamedTuple, Self

from escape_author.engine import causes, solver
from escape_author.engine.budget import DEFAULT_BUDGET, Deadline, Limit, OutOfBudgetError
from escape_author.engine.play.game import Game, Start, as_game
from escape_author.engine.records import dataclass, field
from escape_author.engine.solver import Proof, Softlock, prove
from escape_author.engine.spans import FILE_START, Span

if TYPE_CHECKING:
    from escape_author.engine.format.room import Room

    _Evidence = causes.Explanation | Softlock | solver.ExpectationCheck | solver.LostClue | str
else:
    _Evidence = object  # `NamedTuple` would compile a quoted type, which is 1% of a run.

IssueKind = Literal[
    "unwinnable", "softlock", "expectation-failed", "unreachable-ending", "clue-left-behind"
]

SEVERITY: dict[str, Literal["error", "warning"]] = {
    "unwinnable": "error",
    "softlock": "error",
    "expectation-failed": "error",
    "unreachable-ending": "error",
    "clue-left-behind": "warning",
    "undecided": "warning",
}


class Issue(NamedTuple):
    """A defect of a room; with `stopped_by`, one that was neither found nor ruled out.

    `actions` is a play from the start that shows it. The `evidence` of an ending is its name.
    `difficulty` is set if the room has the issue only at another than its own.
    """

    kind: IssueKind
    message: str
    span: Span = FILE_START
    actions: tuple[str, ...] = ()
    evidence: _Evidence | None = None
    stopped_by: Limit | None = None
    difficulty: str | None = None

    @property
    def rule(self) -> str:
        """The name of the lint rule that reports it."""
        return "undecided" if self.stopped_by else self.kind

    @property
    def severity(self) -> Literal["error", "warning"]:
        return SEVERITY[self.rule]


@dataclass(frozen=True)
class Assessment:
    """A room's proof and its `issues`, errors first. A room without issues is proved sound.

    `endings` says of each named ending whether it can be reached, or None if that is not known.
    """

    proof: Proof
    issues: tuple[Issue, ...]
    expectations: "tuple[solver.ExpectationCheck, ...]" = ()
    endings: dict[str, bool | None] = field(default_factory=dict)

    @classmethod
    def of_proof(cls, proof: Proof) -> Self:
        """The part that needs no further search: the verdict and the softlock."""
        return cls(proof, tuple(_proof_issues(proof)))

    def of_kind(self, kind: IssueKind) -> list[Issue]:
        return [issue for issue in self.issues if issue.kind == kind]


def assess(start: Start, *, budget: float = DEFAULT_BUDGET) -> Assessment:
    """Decide the verdict, softlocks, endings, `expect` and lost clues, within `budget` seconds."""
    deadline = Deadline(budget)
    game = as_game(start)
    return assess_proved(game, prove(game, budget=deadline.remaining), deadline)


def assess_proved(
    game: Game,
    proof: Proof,
    deadline: Deadline,
    *,
    clues: bool = True,
    cures: bool = True,
    difficulties: bool = True,
) -> Assessment:
    """The rest of the assessment, given the proof. `cures` looks for an edit that mends a fault.

    With `difficulties`, clues are also checked at each other one that the room's file has.
    """
    if cures and (proof.cause or isinstance(proof.softlock, Softlock)):
        from escape_author.engine.causes.cures import with_cure

        proof = with_cure(game, proof, deadline.share(0.6).remaining)
    room, issues = game.room, list(_proof_issues(proof))
    endings = _endings(game, proof, deadline.share(0.5))
    if proof.verdict == "winnable":
        issues += _ending_issues(game, endings)
        # A softlock is the greater fault, and its cure is often a lost clue's too.
        if clues and proof.softlock is None:
            share = deadline.share(0.5) if room.expect else deadline
            issues += _clue_issues(game, share, difficulties)
    checks = _check_expectations(game, deadline)
    issues += (
        Issue("expectation-failed", each.message, each.span, each.actions, each, each.stopped_by)
        for each in checks
        if each.status != "holds"
    )
    issues.sort(key=lambda issue: (issue.severity != "error", bool(issue.stopped_by)))
    return Assessment(proof, tuple(issues), checks, endings)


def _endings(game: Game, proof: Proof, deadline: Deadline) -> dict[str, bool | None]:
    room = game.room
    winning = (each for each in room.all_transitions if each.ends and not each.loses)
    if len(room.endings) == 1 and proof.verdict != "unknown" and all(t.ending for t in winning):
        return dict.fromkeys(room.endings, proof.verdict == "winnable")
    return solver.reachable_endings(game, deadline) if room.endings else {}


def _undecided(kind: IssueKind, question: str, limit: Limit | None) -> Issue:
    return Issue(kind, f"it is undecided whether {question}", stopped_by=limit or "time")


def _proof_issues(proof: Proof) -> Iterator[Issue]:
    if proof.verdict == "unknown":
        yield _undecided("unwinnable", "the room can be won", proof.stopped_by)
    elif cause := proof.cause:
        yield Issue("unwinnable", f"the room cannot be won: {cause.summary}", cause.span, (), cause)
    elif proof.verdict == "unwinnable":
        yield Issue("unwinnable", "the room cannot be won")
    elif proof.softlock == "unknown":
        yield _undecided("softlock", "the room can trap a player", proof.stopped_by)
    elif trap := proof.softlock:
        message = f"after {trap.actions[-1]} the room can no longer be won: {trap.lost.summary}"
        yield Issue("softlock", message, trap.span, trap.actions, trap)


def _ending_issues(game: Game, endings: dict[str, bool | None]) -> Iterator[Issue]:
    for name, is_reached in endings.items():
        span = game.room.endings[name][0].ending.span
        if is_reached is None:
            issue = _undecided("unreachable-ending", f"the ending '{name}' can be reached", "time")
            yield issue._replace(span=span, evidence=name)
        elif not is_reached:
            message = f"no order of actions reaches the ending '{name}'"
            yield Issue("unreachable-ending", message, span, (), name)


def _clue_issues(game: Game, deadline: Deadline, difficulties: bool) -> Iterator[Issue]:
    room = game.room
    if not room.has_codes:
        return

    is_new = (game.position, game.values) == (0, game.rules.initial)

    def rooms() -> Iterator["Room"]:
        yield room
        # Each is read from the file again, so only when it is due.
        if difficulties and is_new and room.extended:
            from escape_author.engine.design.difficulties import written_difficulties

            yield from written_difficulties(room)

    try:
        for each in rooms():
            if lost := solver.lost_clue(game if each is room else each, budget=deadline.remaining):
                only_on = None if each is room else each.difficulty
                clue = f"the clue to '{lost.code.item.name}'"
                message = f"after {lost.actions[-1]}, {clue} may be out of reach"
                message = f"on {only_on}, {message}" if only_on else message
                yield Issue(
                    "clue-left-behind", message, lost.span, lost.actions, lost, None, only_on
                )
                return
    except OutOfBudgetError as stop:
        yield _undecided("clue-left-behind", "a player can leave a clue behind", stop.limit)


def _check_expectations(game: Game, deadline: Deadline) -> "tuple[solver.ExpectationCheck, ...]":
    if not game.room.expect:
        return ()
    return tuple(solver.check_expectations(game, budget=deadline.remaining))
