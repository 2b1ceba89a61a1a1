"""What several records have in common."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass, field
from pathlib import PurePath
from statistics import median
from typing import Any

from escape_author.author.play.saves import parse_save
from escape_author.author.playtest.records import (
    RecordedGame,
    games_in,
    is_of_room,
    without_repeats,
)
from escape_author.author.playtest.tester import Attempt, Tester, tester_of
from escape_author.engine.design.puzzles import Puzzle, list_puzzles
from escape_author.engine.display import counted
from escape_author.engine.errors import Fault, FileFaultError
from escape_author.engine.files import Source
from escape_author.engine.format.room import Room
from escape_author.engine.format.spelling import fold_code
from escape_author.engine.play.game import Game
from escape_author.engine.spans import FILE_START


@dataclass(frozen=True, slots=True)
class PuzzleResult:
    """How a puzzle went. `seconds` is the median over those who solved it, `hints` the total,
    and `solved`, `hinted` and `gave_up` count testers. `failed` is the total of failed tries, and
    `unsolved_seconds` the median time of those who worked on it and did not solve it.
    """

    id: str
    title: str
    line: int
    solved: int
    seconds: float | None
    hints: int
    hinted: int
    gave_up: int
    failed: int = 0
    unsolved_seconds: float | None = None


@dataclass(frozen=True, slots=True)
class Idea:
    """A failed action that several testers tried, and that has no reply.

    `key` is its entry under `replies` in the state at `line`. If `too_early`, it works later on.
    """

    action: str
    testers: int
    thing: str
    line: int
    key: str
    too_early: bool


@dataclass(frozen=True)
class Playtest:
    """What testers' records say about a room.

    `puzzles` are by id, in the order in which they were mostly solved. `unclear` has the lines
    that the game could not carry out, and how many testers typed each. `skipped` are the errors
    of the files that are no record of this room, and `repeats` the paths of earlier copies.
    """

    room: Room = field(repr=False)
    testers: tuple[Tester, ...]
    puzzles: dict[str, PuzzleResult]
    ideas: tuple[Idea, ...]
    unclear: dict[str, int]
    skipped: tuple[FileFaultError, ...]
    repeats: tuple[str, ...]

    @property
    def losses(self) -> dict[str, int]:
        """How many testers met each losing ending, the commonest first."""
        return dict(Counter(name for each in self.testers for name in each.losses).most_common())

    def notes(self) -> dict[str, list[str]]:
        """Lines for the boxes of the puzzle chart, as `draw` takes them."""
        return {key: list(self._lines(result)) for key, result in self.puzzles.items()}

    def heat(self) -> dict[str, float]:
        """How hard each puzzle was, from 0 to 1: by time, or by who needed hints or gave up."""
        longest = max((result.seconds or 0 for result in self.puzzles.values()), default=0)
        return {
            key: max(
                0.7 * (result.seconds or 0) / (longest or 1),
                min((result.hinted / 2 + result.gave_up * 2) / (len(self.testers) or 1), 1),
            )
            for key, result in self.puzzles.items()
        }

    def as_json(self) -> dict[str, Any]:
        hidden = ("attempts", "unclear")
        return {
            "room": self.room.address,
            "testers": [
                {key: value for key, value in vars(tester).items() if key not in hidden}
                for tester in self.testers
            ],
            "puzzles": [asdict(result) for result in self.puzzles.values()],
            "ideas": [asdict(idea) for idea in self.ideas],
            "unclear": [{"text": text, "testers": count} for text, count in self.unclear.items()],
            "skipped": [error.path for error in self.skipped],
        }

    def _lines(self, result: PuzzleResult) -> Iterator[str]:
        time = "" if result.seconds is None else f" in {duration(result.seconds)}"
        if not result.solved and result.unsolved_seconds:
            time = f", {duration(result.unsolved_seconds)} spent"
        yield f"{result.solved}/{len(self.testers)} solved{time}"
        trouble = [counted(result.hints, "hint")] if result.hints else []
        trouble += [f"{result.gave_up} gave up"] if result.gave_up else []
        if trouble:
            yield ", ".join(trouble)


def read_playtests(room: Room, sources: Iterable[Source]) -> Playtest:
    """Replay each saved game on the room. One that cannot be used is skipped."""
    start, puzzles = Game.start(room), list_puzzles(room)
    found: list[RecordedGame] = []
    skipped = []
    for source in sources:
        try:
            saved = parse_save(source)
            if not is_of_room(saved, start):
                message = f"this is a game of {saved.room}, and does not fit {room.name} as it is"
                raise FileFaultError(source.path, [Fault("other-room", message, FILE_START)])
            found += games_in(source.path, saved, start)
        except FileFaultError as error:
            skipped.append(error)
    games = without_repeats(found)
    used = Counter(game.path for game in games)
    repeats = [path for path in dict.fromkeys(game.path for game in found) if path not in used]
    stems = Counter(PurePath(path).stem for path in used)
    testers = []
    for path, number, saved in games:
        name = PurePath(path).stem if stems[PurePath(path).stem] == 1 else path
        name += f", game {number}" if used[path] > 1 else ""
        testers.append(tester_of(name, saved, start, puzzles))
    results = (_result(puzzle, testers) for puzzle in _in_order(puzzles, testers))
    return Playtest(
        room,
        tuple(testers),
        {result.id: result for result in results},
        tuple(_ideas(room, puzzles, testers)),
        dict(Counter(text for tester in testers for text in tester.unclear).most_common()),
        tuple(skipped),
        tuple(repeats),
    )


def duration(seconds: float | None) -> str:
    if seconds is None:
        return "?"
    minutes, rest = divmod(round(seconds), 60)
    return f"{minutes}:{rest:02}"


def _in_order(puzzles: tuple[Puzzle, ...], testers: list[Tester]) -> list[Puzzle]:
    places: dict[str, list[int]] = {}
    for tester in testers:
        for place, key in enumerate([*tester.solved, *tester.stuck_on]):
            places.setdefault(key, []).append(place)
    return sorted(puzzles, key=lambda puzzle: median(places.get(puzzle.id, [len(puzzles)])))


def _result(puzzle: Puzzle, testers: list[Tester]) -> PuzzleResult:
    solved = [tester.solved[puzzle.id] for tester in testers if puzzle.id in tester.solved]
    times = [seconds for seconds in solved if seconds is not None]
    hints = [tester.hinted[puzzle.id] for tester in testers if puzzle.id in tester.hinted]
    gave_up = sum(puzzle.id in tester.stuck_on for tester in testers)
    in_vain = [tester.unsolved[puzzle.id] for tester in testers if puzzle.id in tester.unsolved]
    seconds = round(median(times), 1) if times else None
    return PuzzleResult(
        puzzle.id,
        puzzle.title,
        puzzle.span.line,
        len(solved),
        seconds,
        sum(hints),
        len(hints),
        gave_up,
        sum(tester.failed.get(puzzle.id, 0) for tester in testers),
        round(median(in_vain), 1) if in_vain else None,
    )


def _ideas(room: Room, puzzles: tuple[Puzzle, ...], testers: list[Tester]) -> Iterator[Idea]:
    working = {(a.verb, *sorted(map(fold_code, a.arguments))) for p in puzzles for a in p.actions}
    shared = Counter(attempt for tester in testers for attempt in tester.attempts)
    for attempt, count in shared.most_common():
        if count > 1 and not _has_reply(room, attempt):
            action, name, number = attempt
            states = room.thing_named[name].states
            line = states[min(number, len(states) - 1)].span.line
            too_early = (action.verb, *sorted(map(fold_code, action.arguments))) in working
            key = f"{action.verb}, {action.arguments[0]}"
            yield Idea(str(action), count, name, line, key, too_early)


def _has_reply(room: Room, attempt: Attempt) -> bool:
    (means, name), verb = attempt.action.arguments, attempt.action.verb
    states = room.thing_named[name].states
    replies = [(r, means) for state in states[attempt.state :][:1] for r in state.replies]
    if verb == "craft":  # Either tool may have it.
        replies += [(r, name) for state in room.tool_named[means].states for r in state.replies]
    return any(r.verb == verb and fold_code(r.argument) == fold_code(to) for r, to in replies)
