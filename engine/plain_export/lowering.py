"""From an extended room to its three plain ones, checked."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from escape_author.engine.budget import DEFAULT_BUDGET, Deadline
from escape_author.engine.errors import FileFaultError
from escape_author.engine.files import MAX_BYTES
from escape_author.engine.format.reader import at_difficulty, parse_room
from escape_author.engine.format.room import Room
from escape_author.engine.format.vocabulary import DIFFICULTIES
from escape_author.engine.plain_export.comparison import EquivalenceCheck, compare, written_codes
from escape_author.engine.plain_export.groups import Group, find_groups
from escape_author.engine.plain_export.projection import Projection, operators_by_item
from escape_author.engine.plain_export.pruning import pruned
from escape_author.engine.plain_export.refusals import check_expressible, refusal, too_large
from escape_author.engine.plain_export.state_minimisation import PlainStates, minimise
from escape_author.engine.plain_export.writer import plain_text
from escape_author.engine.play.actions import Action
from escape_author.engine.play.game import Game

MOST_TRIGGERS = 100_000
# About what can be written, loaded and compared in a second. Counting keeps refusals repeatable.
_TRIGGERS_A_SECOND = 3_000
_LONGEST_TRACE = 12


class PlainRooms(NamedTuple):
    """The YAML text for each difficulty, its `game`, and how that compared with the source."""

    texts: dict[str, str]
    game: Game
    comparison: EquivalenceCheck


def to_plain(
    game: Game,
    route: Iterable[Action] = (),
    budget: float = DEFAULT_BUDGET,
    deadline: Deadline | None = None,
) -> PlainRooms:
    """`game` is at its start, and `route` is a play that the comparison must cover.

    `budget` limits the size of the result, and also the searches unless they have a `deadline`.
    Raises `FileFaultError`, at the line to blame, if the result is too large or plays differently.
    """
    room, route, deadline = game.room, list(route), deadline or Deadline(budget)
    check_expressible(room)
    groups, operators = find_groups(game, deadline.share(0.5)), operators_by_item(game.rules)
    states: PlainStates = {}
    size = 0
    for group in groups:
        own = minimise(Projection(game.rules, group, operators))
        states |= own
        edges = (each for item in own.values() for state in item for each in state.edges)
        size += sum(1 + len(edge.writes) + len(sets) for edge, sets in edges)
        if size > MOST_TRIGGERS:
            raise too_large(room, group.items, f"{MOST_TRIGGERS:,} transitions and triggers")
    largest = max(groups, key=lambda each: len(states[each.items[0].name]), default=None)
    if largest and (needed_budget := size // _TRIGGERS_A_SECOND) > budget:
        limit = f"the budget allows: {size:,} transitions and triggers"
        raise too_large(room, largest.items, limit, f", or pass --budget {needed_budget}")
    plain = _loaded(room, plain_text(game.rules, room, states), largest)
    comparison = _compared(game, plain, route, deadline.share(0.5))
    needed = pruned(states, plain, comparison, deadline.share(0.5))
    if needed != states:
        plain = _loaded(room, plain_text(game.rules, room, needed), largest)
        comparison = _compared(game, plain, route, deadline)
    if not comparison.complete:
        _check_leavers(room, states)
    texts = {room.difficulty: plain.room.source.text}
    for difficulty in (each for each in DIFFICULTIES if each not in texts):
        worded = at_difficulty(room, difficulty)
        is_same = [each.text for each in worded.texts] == [each.text for each in room.texts]
        texts[difficulty] = (
            texts[room.difficulty] if is_same else plain_text(game.rules, worded, needed)
        )
        _check_size(room, texts[difficulty], largest)
    return PlainRooms(texts, plain, comparison)


def _check_size(room: Room, text: str, largest: Group | None) -> None:
    if largest and len(text.encode()) > MAX_BYTES:
        raise too_large(room, largest.items, f"{MAX_BYTES >> 20} MiB")


def _loaded(room: Room, text: str, largest: Group | None) -> Game:
    _check_size(room, text, largest)
    try:
        return Game.start(parse_room(text))
    except FileFaultError as error:
        if largest and error.faults[0].kind == "too-large":
            raise too_large(room, largest.items, "a room's file can hold") from None
        message = f"its plain form would not load: {error.faults[0].message}"
        raise refusal(room, message, room.scenes[0].span, "run `lint` on this room") from None


def _compared(game: Game, plain: Game, route: list[Action], deadline: Deadline) -> EquivalenceCheck:
    comparison = compare(game, plain, route, deadline)
    if (play := comparison.difference) is None:
        return comparison
    room, name = game.room, play[-1].arguments[-1]
    thing = room.thing_named.get(name) or room.scenes[0]
    steps = ["..."] * (len(play) > _LONGEST_TRACE) + [str(each) for each in play[-_LONGEST_TRACE:]]
    message = f"a plain room would not play the same after {', '.join(steps)}"
    advice = "the usual cause is a `become_tool` whose tool can be used up before it runs"
    if play[-1].verb == "input" and play[-1].arguments[0] not in written_codes(room):
        advice = "it takes a code only as written, so give the `exact` transition another code"
    raise refusal(room, message, thing.name.span, advice)


def _check_leavers(room: Room, states: PlainStates) -> None:
    """An item stays if the tool that it would become is spent, which its group cannot know."""
    sources: dict[str, set[str]] = defaultdict(set)
    swaps = []
    for item, _, transition in room.transitions():
        for trigger in transition.triggers:
            for role, _, name, value in trigger.writes:
                if role == "visible" and value:
                    sources[name].add("")
                elif role == "collected":
                    sources[name].add(item.name)
                    swaps += [(trigger, name)] if item.name in states else []
    for trigger, name in swaps:
        if room.tool_named[name].visible or len(sources[name]) > 1:
            message = f"'{name}' can be had in another way, so a plain room might play differently"
            advice = "hide the tool, and let this be the only way to get it"
            raise refusal(room, message, trigger.text.span, advice)
