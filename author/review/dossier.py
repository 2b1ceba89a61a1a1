"""The information that a player has at one puzzle."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from escape_author.author.lint.diagnostic import Diagnostic
from escape_author.author.review.study import Study, listed, transitions_of
from escape_author.engine.design.puzzles import Puzzle
from escape_author.engine.fairness.attempts import FailedAttempt
from escape_author.engine.fairness.odds import choices_in
from escape_author.engine.format.mentions import Shown
from escape_author.engine.format.room import Reply, Transition
from escape_author.engine.spans import Span

Role = Literal["clue", "thing", "tool", "condition", "goal", "scene", "mention"]


@dataclass(frozen=True, slots=True)
class Passage:
    """A text as it is written, under `key` of `owner`. `role` is how it bears on the puzzle."""

    text: str
    role: Role
    owner: str
    key: str
    span: Span


@dataclass(frozen=True, slots=True)
class EarlyTry:
    """The right action at a time `when` it fails. `is_written` if the author wrote the answer."""

    action: str
    when: str
    answer: str
    is_written: bool


@dataclass(frozen=True, slots=True)
class Dossier:
    """One puzzle. `id` is as in `list_puzzles`, and so are those that it comes `after`.

    `round` is 1 for a puzzle that is open from the start, and None for one that never opens.
    `clue_moves` is the walk from its furthest clue, and `clue_rounds` the rounds of other puzzles
    since that clue could first be read. One guess in `choices` is right.
    """

    id: str
    title: str
    span: Span
    actions: tuple[str, ...]
    scene: str | None
    round: int | None = None
    needs: tuple[str, ...] = ()
    after: tuple[str, ...] = ()
    texts: tuple[Passage, ...] = ()
    clue_moves: int | None = None
    clue_rounds: int | None = None
    too_early: tuple[EarlyTry, ...] = ()
    choices: int | None = None
    findings: tuple[Diagnostic, ...] = ()


def dossier_of(study: Study, puzzle: Puzzle) -> Dossier:
    order, scene = study.order, study.order.scene_of(puzzle)
    head = puzzle.id, puzzle.title, puzzle.span, tuple(map(str, puzzle.actions))
    if puzzle not in order.bit:
        return Dossier(*head, str(scene.name) if scene else None, needs=_needs(study, puzzle))
    clues = _clues(study, puzzle)
    gap = study.reading.gap(clues, puzzle)
    texts: dict[tuple[str, ...], Passage] = {}
    for role, found in _bearing(study, puzzle, clues):
        for shown in found:
            key = f"reply to {shown.part.text}" if isinstance(shown.part, Reply) else shown.key
            passage = Passage(str(shown.text), role, str(shown.owner.name), key, shown.text.span)
            texts.setdefault((passage.owner, key, passage.text), passage)
    return Dossier(
        *head,
        scene=str(scene.name) if scene else None,
        round=order.rounds.round[puzzle],
        needs=_needs(study, puzzle),
        after=tuple(each.id for each in order.just_before(puzzle)),
        texts=tuple(texts.values()),
        clue_moves=gap.moves if gap else None,
        clue_rounds=gap.rounds if gap else None,
        too_early=tuple(
            EarlyTry(str(each.action), when_tried(each), each.step.reply, bool(each.words))
            for each in study.too_early(puzzle)
        ),
        choices=choices_in(order, puzzle),
    )


def when_tried(attempt: FailedAttempt) -> str:
    if attempt.early:
        return f"'{attempt.early.name}' is still in its first state"
    return listed(each.describe(negated=True) for each in attempt.unmet)


def _needs(study: Study, puzzle: Puzzle) -> tuple[str, ...]:
    needs = [f"the tool '{tool.name}'" for tool in study.tools_of(puzzle)]
    for part in [] if puzzle.is_mechanism else transitions_of(puzzle)[:1]:
        needs += [f"the code '{part.code}'"] if part.code else []
        needs += ["the order of the clicks"] if part.sequence else []
        item, number = study.order.source_state[part]
        needs += [f"'{item.name}' is in state {item.states[number].name or number}"] * (number > 0)
        needs += [condition.describe() for condition in part.requires]
    return tuple(needs)


def _clues(study: Study, puzzle: Puzzle) -> list[list[Shown]]:
    """The texts of each listed clue, or else as one clue those that spell the code."""
    reading, found = study.reading, list[list[Shown]]()
    for part in transitions_of(puzzle):
        found += [reading.of_clue(clue, puzzle) for clue in part.clues]
        found += [reading.spelling(part, puzzle)] if part.code and not part.clues else []
    return found


def _bearing(
    study: Study, puzzle: Puzzle, clues: list[list[Shown]]
) -> Iterator[tuple[Role, list[Shown]]]:
    reading, room = study.reading, study.room
    parts = [part for part in puzzle.parts if isinstance(part, Transition)]
    states = {study.order.source_state[part] for part in parts}

    def is_wanted(shown: Shown) -> bool:
        """Answers to failed actions count only in the states that the puzzle is about."""
        is_answer = shown.key in ("neg_reward", "reply")
        return (shown.owner, shown.state) in states if is_answer else shown.key != "position"

    for texts in clues:
        yield "clue", [t for t in texts if t.key != "position" or len(texts) == 1]
    pressed = [room.item_named[name] for part in parts for name in part.listens_to]
    for thing in (*puzzle.things, *pressed):
        texts = reading.about(thing, puzzle)
        yield "thing", [t for t in texts if is_wanted(t) or (t.key == "reply" and not parts)]
    for tool in (tools := study.tools_of(puzzle)):
        yield "tool", list(filter(is_wanted, reading.about(tool, puzzle)))
    for named in study.named_in(each for part in parts for each in part.requires):
        yield "condition", list(filter(is_wanted, reading.about(named, puzzle)))
    for reader in study.readers_of(puzzle) if puzzle.is_mechanism else ():
        yield (
            "goal",
            [t for t in reading.about(reader, puzzle) if t.key not in ("position", "label")],
        )
    if scene := study.order.scene_of(puzzle):
        yield "scene", [each for each in reading.about(scene, puzzle) if each.key == "desc"]
    for thing in (*puzzle.things, *tools):
        yield "mention", study.mentions(thing, puzzle)
