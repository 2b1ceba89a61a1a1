"""A review from start to end: the dossiers, the findings and the rating."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, fields, is_dataclass, replace
from typing import Any

from escape_author.author.lint.config import Config, find_config
from escape_author.author.lint.diagnostic import Diagnostic
from escape_author.author.lint.findings import Findings
from escape_author.author.lint.reports.machine import as_json
from escape_author.author.lint.syntax.suppressions import Suppressions
from escape_author.author.review.codes import check_codes
from escape_author.author.review.cues import check_cues, check_ideas
from escape_author.author.review.dossier import Dossier, dossier_of
from escape_author.author.review.feedback import check_effects, check_losses, check_refusals
from escape_author.author.review.pacing import check_bottlenecks, check_walks
from escape_author.author.review.study import Finding, Study
from escape_author.engine.budget import DEFAULT_BUDGET, Deadline, OutOfBudgetError
from escape_author.engine.design.puzzles import Puzzle
from escape_author.engine.fairness.rating import Rating, rate
from escape_author.engine.files import StrPath
from escape_author.engine.format.document import parse_document
from escape_author.engine.format.reader import load_room
from escape_author.engine.format.room import Room
from escape_author.engine.play.game import Game
from escape_author.engine.spans import Span

_GRACE = 1.25
"""Seconds beyond the budget for the work that needs no search."""

_CHECKS = (
    check_codes,
    check_cues,
    check_effects,
    check_walks,
    check_bottlenecks,
    check_refusals,
    check_ideas,
)


@dataclass(frozen=True)
class Review:
    """How a room treats its player. `puzzles` are in the order in which they open.

    If the budget ran out, it is not `complete`: findings and dossiers may be missing. Unless the
    room is in `english`, the checks that read words were left out.
    """

    room: Room
    rating: Rating
    diagnostics: tuple[Diagnostic, ...]
    puzzles: tuple[Dossier, ...]
    english: bool
    complete: bool

    def as_json(self) -> dict[str, Any]:
        """A puzzle's `findings` are places in `diagnostics`."""
        place = {id(found): number for number, found in enumerate(self.diagnostics)}
        return {
            "path": self.room.address,
            "rating": self.rating._asdict(),
            "english": self.english,
            "complete": self.complete,
            **as_json(self.diagnostics),
            "puzzles": [
                plain(replace(each, findings=()))
                | {"findings": [place[id(f)] for f in each.findings]}
                for each in self.puzzles
            ],
        }


def review(
    room: Room | StrPath, *, budget: float = DEFAULT_BUDGET, config: Config | None = None
) -> Review:
    """Say whether a player could win a room. `budget` is seconds of processor time.

    Findings are silenced as in `lint`: by comments, and by `config` or the nearest pyproject.toml.
    """
    deadline, linear = Deadline(budget), Deadline(budget + _GRACE)
    room = room if isinstance(room, Room) else load_room(room)
    config = config or find_config(room.path)
    rating = Rating("unknown", dict.fromkeys(map(str, room.losses)))
    found: list[Finding] = []
    dossiers: dict[Puzzle, Dossier] = {}
    game, study, is_complete = None, None, False
    with suppress(OutOfBudgetError):
        game = Game.start(room, check=linear.check)
        study = Study(game, linear, deadline.share(0.6))
        for check in _CHECKS:
            found.extend(check(study))
        for puzzle in dict.fromkeys((*study.order.puzzles, *study.order.network.puzzles.values())):
            linear.check()
            dossiers[puzzle] = dossier_of(study, puzzle)
        rating = rate(game, deadline)
        found.extend(check_losses(study, rating.losses))
        is_complete = not study.attempts.undecided and None not in rating.losses.values()
    at_puzzle: dict[Puzzle | None, list[Diagnostic]] = defaultdict(list)
    diagnostics = dict(_shown(room, found, config))
    for diagnostic, at in diagnostics.items():
        at_puzzle[at].append(diagnostic)
    puzzles = (replace(each, findings=tuple(at_puzzle[at])) for at, each in dossiers.items())
    is_english = study.is_english if study else True
    return Review(room, rating, tuple(diagnostics), tuple(puzzles), is_english, is_complete)


def _shown(
    room: Room, found: Iterable[Finding], config: Config
) -> Iterator[tuple[Diagnostic, Puzzle | None]]:
    findings, suppressions = Findings(room.source), Suppressions(config.ignored_in(room.path))
    if "escape-author:" in room.source.text and (root := parse_document(room.source).root):
        suppressions.read_comments(root, Findings(room.source))  # `lint` reports their slips.
    puzzles: dict[tuple[str, Span], Puzzle | None] = {}
    for rule, puzzle, span, message, advice, labels in found:
        findings.add(rule, span, message, advice, secondary=labels)
        puzzles.setdefault((rule.name, span), puzzle)
    shown = (each for each in findings.in_order() if not suppressions.covers(each))
    return ((each, puzzles[each.rule, each.span]) for each in shown)


def plain(value: Any) -> Any:
    """Dataclasses as JSON data, with each `span` spread out as in a diagnostic."""
    if is_dataclass(value):
        data = {field.name: getattr(value, field.name) for field in fields(value)}
        place = data.pop("span")._asdict() if "span" in data else {}
        return {name: plain(each) for name, each in data.items()} | place
    return [plain(each) for each in value] if isinstance(value, tuple) else value
