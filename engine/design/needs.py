"""A room as ways to meet goals: each way needs some goals, and gives others.

The ways are read off the compiled operators. Nothing is ever lost here, so they say what unlocks
what, and not whether an escape can be spoilt: that is the prover's question.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from escape_author.engine.actions import Action
from escape_author.engine.game import Game
from escape_author.engine.operators import Effect, Fact, Operator
from escape_author.engine.room import Item, Room, Scene, Tool, ToolState, Transition
from escape_author.engine.spans import Span


@dataclass(frozen=True, slots=True, eq=False)
class Puzzle:
    """A transition of an item, or the craft that takes a tool to its next state."""

    owner: Item | Tool
    part: Transition | ToolState

    @property
    def wins(self) -> bool:
        return isinstance(self.part, Transition) and self.part.wins

    @property
    def span(self) -> Span:
        if isinstance(self.part, ToolState):
            return self.part.wait_for[0].span
        return self.part.waits[0].text.span if self.part.waits else self.part.span

    @property
    def actions(self) -> list[Action]:
        name = self.owner.name
        if isinstance(self.part, ToolState):
            return [Action("craft", (name, other)) for other in self.part.wait_for]
        return [
            Action(wait.verb, (name,) if wait.verb == "click" else (wait.argument, name))
            for wait in self.part.waits
        ]


@dataclass(frozen=True, slots=True, eq=False)
class Sight:
    """The goal of having seen a clue: a text of `thing` that stands at `span`."""

    thing: Scene | Item | Tool
    span: Span


@dataclass(frozen=True, slots=True)
class Knowledge:
    """The goal of knowing the code of a transition."""

    transition: Transition


Goal = Fact | Scene | Puzzle | Sight | Knowledge
"""That a fact holds, a scene is reached, a puzzle is solved, a clue is seen, a code is known."""


@dataclass(frozen=True, slots=True, eq=False)
class Way:
    needs: tuple[Goal, ...]
    gives: tuple[Goal, ...]


@dataclass(frozen=True, eq=False)
class Network:
    """Only a way that gives a `Puzzle` takes thought. The others are walking, looking, taking."""

    game: Game
    puzzles: dict[Transition | ToolState, Puzzle]
    ways: list[Way]


def network_of(game: Game, *, clues: bool = True) -> Network:
    room, rules = game.room, game.rules
    network = Network(game, {puzzle.part: puzzle for puzzle in _puzzles(room)}, [])
    network.ways.append(Way((), (game.scene,)))
    for scene, exits in zip(room.scenes, rules.exits, strict=True):
        for _, number in exits:
            shown = _unmet(game, ((rules.visible[number], 1),))
            network.ways.append(Way((scene, *shown), (room.scenes[number],)))
    clued: set[Transition] = set()
    for operator in rules.operators:
        network.ways.extend(_operator_ways(network, operator, clued))
    return network


def _puzzles(room: Room) -> Iterator[Puzzle]:
    for item, _, transition in room.transitions():
        yield Puzzle(item, transition)
    for scene in room.scenes:
        for tool in scene.tools:
            yield from (Puzzle(tool, state) for state in tool.states if state.wait_for)


def _operator_ways(network: Network, operator: Operator, clued: set[Transition]) -> Iterator[Way]:
    game = network.game
    place = () if operator.scene is None else (game.room.scenes[operator.scene],)
    for effect in operator.effects:
        gives = tuple(fact for fact in effect.sets if _can_unlock(game, fact))
        puzzle = _solved_by(network, operator, effect)
        if not puzzle and not gives:
            continue
        needs: tuple[Goal, ...] = (*place, *_unmet(game, operator.needs + effect.when))
        if puzzle:
            if operator.action.verb == "input" and effect.fires in clued:
                needs += (Knowledge(effect.fires),)
            yield Way(needs, (puzzle,))
            needs = (puzzle,)
        if not (puzzle and puzzle.wins):
            yield Way(needs, gives)


def _solved_by(network: Network, operator: Operator, effect: Effect) -> Puzzle | None:
    if effect.fires:
        return network.puzzles[effect.fires]
    if operator.action.verb == "craft":
        for variable, value in effect.sets:
            role, tool, _ = network.game.rules.variables[variable]
            if role == "state" and isinstance(tool, Tool):
                return network.puzzles[tool.states[value - 1]]
    return None


def _can_unlock(game: Game, fact: Fact) -> bool:
    return game.rules.variables[fact[0]].role not in ("key_step", "spent", "won")


def _unmet(game: Game, facts: tuple[Fact, ...]) -> Iterator[Fact]:
    return (fact for fact in dict.fromkeys(facts) if game.values[fact[0]] != fact[1])
