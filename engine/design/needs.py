"""A room as an AND/OR graph: each way has some needs, and meets others.

The ways are the delete relaxation of the compiled operators. Nothing is ever lost here, so they say
what unlocks what, and not whether an escape can be spoilt: that is the prover's question.
"""

from collections.abc import Iterator

from escape_author.engine.design.puzzles import Part, Puzzle, list_puzzles
from escape_author.engine.format.room import Item, Scene, Tool, Transition
from escape_author.engine.play.actions import Action
from escape_author.engine.play.game import Game, Step
from escape_author.engine.play.operators import Effect, Fact, Operator, holds
from escape_author.engine.records import dataclass, field
from escape_author.engine.solver import Code, Visibility, WayToSee, find_codes, reach
from escape_author.engine.spans import Span


@dataclass(frozen=True, slots=True, eq=False)
class ClueSeen:
    """The need to have seen a clue: a text of `thing` that stands at `span`, in any of `ways`."""

    thing: Scene | Item | Tool
    span: Span
    ways: tuple[WayToSee, ...]


@dataclass(frozen=True, slots=True)
class CodeKnown:
    """The need to know the code of a transition."""

    transition: Transition


Need = Fact | Scene | Puzzle | ClueSeen | CodeKnown
"""That a fact holds, a scene is reached, a puzzle is solved, a clue is seen, a code is known."""


@dataclass(frozen=True, slots=True, eq=False)
class Way:
    needs: tuple[Need, ...]
    gives: tuple[Need, ...]


@dataclass(frozen=True, eq=False)
class Network:
    """All the ways of a room. Only one that gives a `Puzzle` takes thought: the others are
    walking, looking and taking. What an ending would give comes too late, so it is kept apart.
    """

    game: Game
    puzzles: dict[Part, Puzzle]
    payoffs: set[Part]
    codes: dict[Transition, Code]
    ways: list[Way] = field(default_factory=list)
    after_the_end: list[Way] = field(default_factory=list)

    def needs_clue(self, transition: Transition) -> bool:
        return transition in self.codes and self.codes[transition].status == "clued"


def network_of(game: Game, *, clues: bool = True) -> Network:
    room, problem = game.room, reach(game).problem
    codes = {code.transition: code for code in find_codes(game)} if clues else {}
    puzzles = list_puzzles(room)
    by_part = {part: puzzle for puzzle in puzzles for part in puzzle.parts}
    network = Network(game, by_part, {part for each in puzzles for part in each.payoffs}, codes)
    network.ways.append(Way((), (game.scene,)))
    for here, destinations in enumerate(problem.exits):
        for there in destinations:
            opened = _unmet(game, problem.way(here, there))
            network.ways.append(Way((room.scenes[here], *opened), (room.scenes[there],)))
    for operator in problem.operators:
        network.ways.extend(_operator_ways(network, operator))
    network.ways.extend(_clue_ways(network))
    return network


def _operator_ways(network: Network, operator: Operator) -> Iterator[Way]:
    game = network.game
    place = () if operator.scene is None else (game.room.scenes[operator.scene],)
    firing = None
    for effect in operator.effects:
        gives: tuple[Need, ...] = tuple(fact for fact in effect.sets if _can_unlock(game, fact))
        gives += () if effect.moves_to is None else (game.room.scenes[effect.moves_to],)
        part = part_solved_by(game, operator, effect)
        firing = effect if effect.fires else firing
        counts = any(game.rules.variables[variable].role == "value" for variable, _ in effect.sets)
        if not part and firing and (counts or set(firing.when) < set(effect.when)):
            part = firing.fires  # A trigger of that transition, with a guard of its own.
        if (not part and not gives) or (isinstance(part, Transition) and part.loses):
            continue
        needs: tuple[Need, ...] = (*place, *_unmet(game, operator.needs + effect.when))
        if isinstance(part, Transition) and network.needs_clue(part):
            is_typed = operator.action.verb == "input" or part.sequence
            needs += (CodeKnown(part),) if is_typed else ()
        if part is None or part not in network.payoffs:
            yield Way(needs, gives)
            continue
        puzzle = network.puzzles[part]
        is_guarded = effect.fires is None and isinstance(part, Transition)
        yield from [] if is_guarded else [Way(needs, (puzzle,))]
        # Solving a puzzle in one way does not give what its other ways do.
        after = Way((puzzle, *needs) if puzzle.payoffs[1:] or is_guarded else (puzzle,), gives)
        if puzzle.wins:
            network.after_the_end.append(after)
        else:
            yield after


def _clue_ways(network: Network) -> Iterator[Way]:
    """All the clues that a transition lists tell its code; failing those, any text that has it."""
    game = network.game
    visibility = Visibility(game.rules)
    sights: dict[object, ClueSeen] = {}
    ways: list[Way] = []

    def sight(key: object, span: Span, chances: list[WayToSee]) -> ClueSeen:
        if key not in sights:
            sights[key] = ClueSeen(_thing_seen(network, chances[0]), span, tuple(chances))
            ways.extend(Way(needs_to_see(network, chance), (sights[key],)) for chance in chances)
        return sights[key]

    for transition in filter(network.needs_clue, network.codes):
        known = (CodeKnown(transition),)
        if transition.clues:
            listed = (
                sight((clue.target, clue.state), clue.text.span, visibility.of_clue(clue))
                for clue in transition.clues
            )
            yield Way(tuple(listed), known)
            continue
        for text, chances in visibility.of_code(network.codes[transition].text):
            if chances:
                yield Way((sight((text.span, chances[0]), text.span, chances),), known)
    yield from ways


def needs_to_see(network: Network, chance: WayToSee) -> tuple[Need, ...]:
    if chance.reward_of:
        if puzzle := network.puzzles.get(chance.reward_of):
            return (puzzle,)
        guard = network.game.rules.guards.get(chance.reward_of)  # It is a timer's.
        return tuple(_unmet(network.game, guard.facts if guard else ()))
    place = () if chance.scene is None else (network.game.room.scenes[chance.scene],)
    return (*place, *_unmet(network.game, chance.needs))


def _thing_seen(network: Network, chance: WayToSee) -> Scene | Item | Tool:
    if chance.reward_of and chance.reward_of in network.puzzles:
        return network.puzzles[chance.reward_of].things[0]
    owners = (network.game.rules.variables[variable].owner for variable, _ in chance.needs)
    things = (owner for owner in owners if isinstance(owner, Item | Tool))
    return next(things, network.game.room.scenes[chance.scene or 0])


def parts_solved(before: Game, step: Step) -> Iterator[tuple[Part, Effect]]:
    """The transitions that a step fired and the craft that it finished, each with its effect."""
    if step.outcome != "success" or step.action is None:
        return
    verb, names = step.action.verb, step.action.arguments
    for order in (names, names[::-1]) if verb == "craft" else (names,):
        for operator in before.rules.operators_for.get(Action(verb, order), ()):
            if holds(operator.needs, before.values):
                for effect in operator.active_effects(before.values):
                    if part := part_solved_by(before, operator, effect):
                        yield part, effect
                return


def part_solved_by(game: Game, operator: Operator, effect: Effect) -> Part | None:
    if effect.fires:
        return effect.fires
    if operator.action.verb == "craft":
        for variable, value in effect.sets:
            role, tool, _ = game.rules.variables[variable]
            if role == "state" and isinstance(tool, Tool):
                return tool.states[value - 1]
    return None


def _can_unlock(game: Game, fact: Fact) -> bool:
    return game.rules.variables[fact[0]].role not in ("key_step", "spent", "won")


def _unmet(game: Game, facts: tuple[Fact, ...]) -> Iterator[Fact]:
    return (fact for fact in dict.fromkeys(facts) if game.values[fact[0]] != fact[1])
