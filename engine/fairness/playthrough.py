"""The moment before each puzzle in a real play, with all that its player has read by then.

Every text here comes from the game's own views and replies, so none is from beyond that moment.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from escape_author.engine.budget import Deadline
from escape_author.engine.design.needs import parts_solved
from escape_author.engine.design.puzzles import Puzzle
from escape_author.engine.design.status import is_set_right
from escape_author.engine.errors import NoAnswerError
from escape_author.engine.format.room import Transition
from escape_author.engine.play.actions import Action
from escape_author.engine.play.game import Game, Step
from escape_author.engine.solver import find_plan, route_to_puzzle
from escape_author.engine.walks import strong_components

_MOST_SCENES = 40


class Note(NamedTuple):
    """A text that was read in a scene. `subject` is a thing's name, an action, or empty."""

    scene: str
    subject: str
    text: str


class Moment(NamedTuple):
    """A game in which a puzzle can be solved with what is at hand. `notes` are oldest first."""

    game: Game
    notes: tuple[Note, ...]


def moments_before(
    game: Game, puzzles: Sequence[Puzzle], deadline: Deadline
) -> Iterator[tuple[Puzzle, Moment]]:
    """For each puzzle to which a play is found in time.

    Most come from one complete route, which leaves codes without a known clue until last.
    """
    done = set()
    with suppress(NoAnswerError):
        if plan := find_plan(game, goal="complete", budget=deadline.remaining / 2, quick=True):
            single = [each for each in puzzles if not each.is_mechanism]
            for puzzle, moment in _along(game, plan.actions, single, deadline):
                done.add(puzzle)
                yield puzzle, moment
    for puzzle, turn in deadline.turns([each for each in puzzles if each not in done]):
        with suppress(NoAnswerError):
            turn.check()
            if (route := route_to_puzzle(game, puzzle.parts, puzzle.payoffs, turn)) is not None:
                reader = _AttentivePlayer(game)
                for action in route:
                    reader.take(action)
                yield puzzle, reader.moment(puzzle)


def solves(before: Game, step: Step, puzzle: Puzzle) -> bool:
    return any(
        part in puzzle.payoffs and is_set_right(step.game, puzzle, effect)
        for part, effect in parts_solved(before, step)
    )


def _along(
    game: Game, actions: Sequence[str], puzzles: Sequence[Puzzle], deadline: Deadline
) -> Iterator[tuple[Puzzle, Moment]]:
    """Each moment is at the start of the run of the puzzle's own actions that solves it."""
    solved_by = {part: puzzle for puzzle in puzzles for part in puzzle.payoffs}
    starts: dict[Puzzle, int] = {}
    before = game
    for number, action in enumerate(deadline.paced(actions)):
        step = before.step(action, numbers=False)
        for part, _ in parts_solved(before, step):
            if puzzle := solved_by.get(part):
                starts.setdefault(puzzle, _start_of_run(actions, number, puzzle))
        before = step.game
    reader, taken = _AttentivePlayer(game), 0
    for puzzle, start in sorted(starts.items(), key=lambda pair: pair[1]):
        deadline.check()
        for action in actions[taken:start]:
            reader.take(action)
        taken = start
        yield puzzle, reader.moment(puzzle)


def _start_of_run(actions: Sequence[str], last: int, puzzle: Puzzle) -> int:
    own, start, left = set(map(str, puzzle.actions)), last, len(puzzle.actions) - 1
    for number in range(last - 1, -1, -1):
        if not left or not (actions[number] in own or actions[number].startswith("move(")):
            break
        if actions[number] in own:
            start, left = number, left - 1
    return start


class _AttentivePlayer:
    """A player who reads all that is in view, and takes a closer look at everything."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self._notes: dict[Note, None] = {}
        self._note("", "", game.room.presentation.intro)
        self._look(game)

    def take(self, action: str) -> None:
        step = self.game.step(action, numbers=False)
        if any(event.kind != "moved" for event in step.events):
            self._note(self.game.scene.name, action, step.reply)
        self.game = step.game
        self._look(step.game)

    def moment(self, puzzle: Puzzle) -> Moment:
        """After a look round, with a click on the thing and its clues if that draws a remark."""
        clues = (c for part in puzzle.payoffs if isinstance(part, Transition) for c in part.clues)
        names = {puzzle.things[0].name, *(clue.target for clue in clues)}
        for game in self._round_trip() or [self.game]:
            self._look(game)
            for name in filter(names.__contains__, game.view.targets):
                step = game.step(Action("click", (name,)), numbers=False)
                if step.events[0].kind == "answered":
                    self._note(game.scene.name, str(step.action), step.reply)
        return Moment(self.game, tuple(self._notes))

    def _round_trip(self) -> list[Game]:
        """The nearest scenes that the player can walk to and back from, changing nothing."""
        game = self.game
        graph: dict[int, list[int]] = {}
        queue = [] if game.room.timers else [game.position]
        for here in islice(queue, _MOST_SCENES):
            graph[here] = [there for _, there in game.open_exits(here)]
            queue += [there for there in dict.fromkeys(graph[here]) if there not in queue]
        parts = (part for part in strong_components(graph) if game.position in part)
        return [game.placed_in(game.room.scenes[number].name) for part in parts for number in part]

    def _look(self, game: Game) -> None:
        view = game.view
        self._note(view.scene, "", view.desc)
        for scene, things in ((view.scene, view.items + view.tools), ("", view.bag)):
            for thing in things:
                place = f" ({thing.position.strip()})" if thing.position.strip() else ""
                self._note(scene, thing.name + place, thing.desc)
                if game.room.can_examine:
                    step = game.step(Action("examine", (thing.name,)), numbers=False)
                    if step.outcome == "success" and step.reply != thing.desc.strip():
                        self._note(scene, str(step.action), step.reply)

    def _note(self, scene: str, subject: str, text: str) -> None:
        if text.strip():
            self._notes.setdefault(Note(str(scene), subject, text.strip()))
