"""Progress as a person sees it. `Game.progress` is the benchmark's measure.

That one counts every wait, so the wrong presses of a mechanism and the endings that were not chosen
keep a winner far from 100%. In a room that has neither, nor any choice of ways, the two agree.
"""

from collections import Counter, defaultdict
from collections.abc import Container, Hashable, Iterator
from functools import lru_cache

from escape_author.engine.design.needs import network_of
from escape_author.engine.design.puzzles import Puzzle, list_puzzles
from escape_author.engine.design.rounds import Rounds
from escape_author.engine.format.prose import Branch
from escape_author.engine.format.room import Item, Room, Transition
from escape_author.engine.play.game import Game
from escape_author.engine.play.operators import Rules


@lru_cache(maxsize=1)
def progress_marks(rules: Rules) -> list[list[int]]:
    """What progress counts. Each mark is earned once any of its variables is set."""
    room = rules.room
    shared = dict(_shared_marks(room))
    marks: dict[Hashable, dict[int, None]] = defaultdict(dict)
    for tool in room.tool_named.values():
        marks[tool][rules.variable("collected", tool)] = None
    for operator in rules.operators:
        for variable, _ in operator.writes():
            role, owner, _ = rules.variables[variable]
            if role == "key_step":
                own = [each for each in operator.transitions if room.item_of[each] is owner]
                keys = [None if each.loses else shared.get(each, variable) for each in own]
                for key in keys or [variable]:
                    is_lock = isinstance(key, Puzzle) and not key.is_mechanism  # A mark a wait.
                    marks[(key, operator.action) if is_lock else key][variable] = None
    return [list(variables) for key, variables in marks.items() if key is not None]


def player_progress(game: Game) -> float:
    """The share of the marks that is earned, in percent."""
    marks = progress_marks(game.rules)
    earned = sum(any(game.values[variable] for variable in mark) for mark in marks)
    return 100 * earned / len(marks) if marks else 0.0


def _shared_marks(room: Room) -> Iterator[tuple[Transition, Hashable]]:
    """The transitions that have no marks of their own, each with the one that it earns, if any.

    A later entry overrides an earlier one.
    """
    exits = {
        t: (item, n) for item, n, t in room.transitions() if _leaves(t, item, n) and not t.loses
    }
    ways_out = Counter(exits.values())
    yield from ((each, state) for each, state in exits.items() if ways_out[state] > 1)
    puzzles = list_puzzles(room)
    has_choice = sum(puzzle.wins for puzzle in puzzles) > 1
    optional = _steps_to_some_endings(room) if has_choice else ()
    guards = (holder for _, holder in room.guarded if not isinstance(holder, Branch))
    readers = [*room.triggers, *(condition for each in guards for condition in each.requires)]
    tested = {read.variable for each in readers for read in each.reads}
    for puzzle in puzzles:
        for part in (each for each in puzzle.parts if isinstance(each, Transition)):
            if puzzle.is_mechanism and (part not in puzzle.payoffs or _only_rewords(part, tested)):
                yield part, None
            elif puzzle.wins and has_choice:
                yield part, "ending"
            elif puzzle.id in optional:
                yield part, None
            elif puzzle.is_mechanism or puzzle.parts[1:]:
                yield part, puzzle


def _only_rewords(transition: Transition, tested: Container[object]) -> bool:
    """Whether it does nothing but move counters that only texts read."""
    return bool(transition.writes and not transition.wins) and all(
        each.role == "value" and each.variable not in tested for each in transition.writes
    )


def _steps_to_some_endings(room: Room) -> set[str]:
    """The ids of the puzzles that lead to no puzzle but an ending, and not to every ending."""
    rounds = Rounds(network_of(Game.start(room), clues=False))
    needs = {puzzle: rounds.met_by[puzzle].needs for puzzle in rounds.puzzles()}
    endings = [rounds.all_behind(needs[each]) for each in needs if each.wins]
    others = rounds.all_behind([need for each in needs if not each.wins for need in needs[each]])
    led_to = {each.id: sum(each in to for to in endings) for each in needs if each not in others}
    return {key for key, count in led_to.items() if 0 < count < len(endings)}


def _leaves(transition: Transition, item: Item, state: int) -> bool:
    """Whether it rules out the other transitions of its state."""
    return any(
        change.value != state if change.role == "state" else change.value == 0
        for change in transition.writes
        if (change.kind, change.name) == ("item", item.name)
    )
