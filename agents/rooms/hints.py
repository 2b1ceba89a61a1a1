"""Where hints come from."""

from typing import NamedTuple

from escape_author.agents.failures import HintError
from escape_author.agents.tasks import Recall, Record
from escape_author.engine.errors import NoAnswerError
from escape_author.engine.format.room import Room
from escape_author.engine.play.actions import Action, readings
from escape_author.engine.play.game import Game, Step
from escape_author.engine.play.routes import route
from escape_author.reference.chain import Chain
from escape_author.reference.checklist import Checklist
from escape_author.reference.hints.hint import next_hint


class HintedAction(NamedTuple):
    """An action that would help, and the scene to take it in."""

    scene: str
    action: str

    def attempt(self, game: Game) -> Step:
        return game.placed_in(self.scene).step(self.action, numbers=False)


class SolverHints:
    """The `walk` protocol's hints: a step that keeps a win possible from the player's own state."""

    def __init__(self, recall: Recall) -> None:
        self._recall = recall
        self._answer: tuple[Game, HintedAction] | None = None

    def goal(self, game: Game) -> HintedAction | None:
        """None if the game can no longer be won."""
        if self._answer:
            asked, goal = self._answer
            if asked.values == game.values and route(game, goal.scene) is not None:
                return goal
        # The solver works against the clock, so a resumed run must not ask it again.
        found = self._recall("solver", game.scene.name, lambda: _ask_solver(game))
        self._answer = (
            (game, HintedAction(found["scene"], found["action"])) if found["action"] else None
        )
        return self._answer[1] if self._answer else None

    def next_action(self, game: Game, goal: HintedAction) -> str:
        """The goal's action, or the first move towards its scene."""
        is_craft = any(action.verb == "craft" for action in readings(goal.action))
        moves = None if is_craft else route(game, goal.scene)
        return str(moves[0]) if moves else goal.action

    def note(self, step: Step) -> None:
        """The solver needs no history."""


class StepwiseHints(SolverHints):
    """Hints for a room in which walking counts, as with a timer: the solver picks each move too."""

    def __init__(self, recall: Recall) -> None:
        super().__init__(recall)
        self._asked: Game | None = None
        self._found: Record = {}

    def goal(self, game: Game) -> HintedAction | None:
        asked = self._asked
        if not asked or (asked.position, asked.values) != (game.position, game.values):
            self._asked = game
            self._found = self._recall("solver", game.scene.name, lambda: _ask_solver(game))
        found = self._found
        return HintedAction(found["scene"], found["action"]) if found["action"] else None

    def next_action(self, game: Game, goal: HintedAction) -> str:
        return str(self._found["next"])


class ChainHints:
    """The paper's hints: the first entry of the chain that is not yet done.

    A player who has solved something in another way can make that entry impossible. It would then
    be hinted for ever, so the solver steps in. It does for the clicks of a sequence too, since the
    player's own clicks may have undone those that the chain counts as done.
    """

    def __init__(self, chain: Chain, start: Game, recall: Recall) -> None:
        self._checklist = Checklist.of(chain, start.room)
        self._solver = SolverHints(recall)
        self._presses = sequence_clicks(start.room)

    def goal(self, game: Game) -> HintedAction | None:
        entry = self._checklist.next_entry
        if (
            entry
            and entry.scene in game.room.scene_named
            and str(entry.action) not in self._presses
        ):
            goal = HintedAction(entry.scene, str(entry.action))
            if goal.attempt(game).outcome == "success":
                return goal
        return self._solver.goal(game)

    def note(self, step: Step) -> None:
        self._checklist = self._checklist.after(step)


def picks_up(action: Action | None, room: Room) -> bool:
    return bool(action and action.verb == "click" and action.arguments[0] in room.tool_named)


def sequence_clicks(room: Room) -> set[str]:
    sequences = (each.sequence for *_, each in room.transitions() if each.sequence)
    return {f"click({name})" for sequence in sequences for name in sequence.items}


def _ask_solver(game: Game) -> Record:
    try:
        hint = next_hint(game)
    except NoAnswerError as error:
        raise HintError(str(error)) from None
    found = {"scene": hint.scene, "action": str(hint.actions[-1]) if hint.actions else None}
    return found if game.rules.is_propositional else found | {"next": str(hint.action)}
