"""A group of items as one machine: each combined state that it can reach, and its moves from there.

What lies outside the group, such as the bag or what is visible, is left to the plain room's own
rules, so here every action that an item waits for counts as possible.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator
from typing import NamedTuple

from escape_author.engine.errors import Fault, FileFaultError
from escape_author.engine.format.room import Item, Room, Transition, Trigger
from escape_author.engine.format.spelling import fold_code
from escape_author.engine.plain_export.groups import Group
from escape_author.engine.play.compiler.clicks import sequence_moves
from escape_author.engine.spans import Span

MOST_STATES = 5_000

State = dict[Hashable, int]
"""An item's state under its name. Other keys say what is gone, shown, matched, applied or won."""


class Applied(NamedTuple):
    """The key of how often a transition of an item has been given a tool."""

    item: str
    transition: Transition
    tool: str


class Turn(NamedTuple):
    """What will be one plain transition. `after` is the number of the combined state.

    `triggers` are those of `fired` that the plain room runs as they are: not the ones that set a
    member's state, nor those that are known to come too late.
    """

    wait: str
    fired: tuple[Transition, ...]
    triggers: tuple[Trigger, ...]
    after: int


Move = tuple[Turn, ...]
"""The turns of one action. Only an apply has several, and it may stop after any of them."""


class Machine:
    """A group's combined `states`. `moves` has, for each, the moves of each item."""

    def __init__(self, room: Room, group: Group) -> None:
        self.room, self.items, self.reveals = room, group.items, group.reveals
        self.names = {item.name for item in group.items}
        self.states: list[State] = []
        self.moves: list[list[tuple[Move, ...]]] = []
        self._numbers: dict[frozenset[tuple[Hashable, int]], int] = {}
        self._sequences: dict[str, list[tuple[Item, int, Transition, dict[int, int]]]]
        self._sequences = defaultdict(list)
        for item in group.items:
            for number, state in enumerate(item.states):
                for transition in (each for each in state.transitions if each.sequence):
                    moves = sequence_moves(transition.waits[0].items)
                    for name in transition.listens_to:
                        heard = (item, number, transition, moves.get(name, {}))
                        self._sequences[name].append(heard)
        visible = (tool for tool in group.reveals if room.tool_named[tool].visible)
        self._number({("shown", tool): 1 for tool in visible})
        for combined in self.states:
            self.moves.append([tuple(self._moves_of(item, combined)) for item in group.items])

    def _moves_of(self, item: Item, state: State) -> Iterator[Move]:
        if state.get("won") or state.get(("gone", item.name)):
            return
        own = state.get(item.name, 0)
        transitions = item.states[own].transitions if own < len(item.states) else ()
        typed: dict[str, list[Transition]] = defaultdict(list)
        locks: dict[str, list[Transition]] = defaultdict(list)
        spelling: dict[str, str] = {}
        for transition in (each for each in transitions if _allows(state, each)):
            if any(wait.verb == "click" for wait in transition.waits):
                typed["click"].append(transition)
            if code := transition.code:
                typed[f"input, {spelling.setdefault(fold_code(code), code)}"].append(transition)
            for tool, count in _tools(transition).items():
                if state.get(Applied(item.name, transition, tool), 0) < count:
                    locks[tool].append(transition)
        hearing = [
            (owner, transition, moves)
            for owner, number, transition, moves in self._sequences[item.name]
            if state.get(owner.name, 0) == number
            and not state.get(("gone", owner.name))
            and _allows(state, transition)
        ]
        for wait in dict.fromkeys([*typed, *(["click"] if hearing else [])]):
            after, fired = dict(state), [(item, transition) for transition in typed[wait]]
            for owner, transition, moves in hearing if wait == "click" else ():
                matched, order = state.get(transition, 0), transition.waits[0].items
                after[transition] = moves.get(matched, 0)
                if matched == len(order) - 1 and item.name == order[-1]:
                    fired.append((owner, transition))
            yield (self._turn(item, wait, fired, state, after),)
        for tool, waiting in locks.items():
            yield tuple(self._applying(item, tool, waiting, state))

    def _applying(
        self, item: Item, tool: str, waiting: list[Transition], state: State
    ) -> Iterator[Turn]:
        after = dict(state)
        for transition in waiting:
            counts = {each: Applied(item.name, transition, each) for each in _tools(transition)}
            after[counts[tool]] = after.get(counts[tool], 0) + 1
            taken = sum(after.get(key, 0) for key in counts.values())
            fired = [(item, transition)] if taken == len(transition.waits) else []
            yield self._turn(item, f"apply, {tool}", fired, state, after)

    def _turn(
        self, actor: Item, wait: str, fired: list[tuple[Item, Transition]], was: State, now: State
    ) -> Turn:
        """Run the triggers on `now`, in place. `was` is the state before the action."""
        gone_earlier = {name for name in self.names if now.get(("gone", name))}
        kept = []
        for owner, transition in fired:
            now["won"] = now.get("won", 0) | transition.wins
            for trigger in transition.triggers:
                name = trigger.target
                if trigger.verb == "become_tool":
                    self._check_leaver(actor, owner, trigger)
                    now["gone", owner.name] = 1
                elif trigger.kind == "item" and name in self.names:
                    if trigger.verb == "change_state" and not was.get(("gone", name)):
                        now[name] = trigger.value
                    if trigger.verb == "change_state" or name in gone_earlier:
                        continue
                if (
                    trigger.verb != "change_state"
                    and trigger.kind == "tool"
                    and name in self.reveals
                ):
                    if trigger.verb == "change_visible" and now.get(("shown", name)):
                        continue
                    now["shown", name] = 1
                kept.append(trigger)
        return Turn(wait, tuple(each for _, each in fired), tuple(kept), self._number(now))

    def _check_leaver(self, actor: Item, owner: Item, trigger: Trigger) -> None:
        if owner is not actor:
            message = (
                f"in a plain room only the item acted on can become a tool, and here a click on "
                f"'{actor.name}' takes '{owner.name}' away"
            )
            advice = "hide the item and show the tool with `change_visible` instead"
            raise refusal(self.room, message, trigger.text.span, advice)

    def _number(self, state: State) -> int:
        key = frozenset(entry for entry in state.items() if entry[1])
        if key not in self._numbers:
            if len(self.states) == MOST_STATES:
                raise too_large(self.room, self.items, f"{MOST_STATES:,} combined states")
            self._numbers[key] = len(self.states)
            self.states.append(dict(key))
        return self._numbers[key]


def refusal(room: Room, message: str, span: Span, advice: str) -> FileFaultError:
    return FileFaultError(room.path, [Fault("cannot-export", message, span, advice)])


def too_large(room: Room, items: tuple[Item, ...], limit: str) -> FileFaultError:
    """It marks the transition that ties the most items together."""
    transitions = [each for item in items for state in item.states for each in state.transitions]
    knot = max(transitions, key=lambda each: len(each.requires) + len(each.listens_to))
    where = knot.requires[0].text if knot.requires else knot.sequence and knot.sequence.text
    names = ", ".join(f"'{item.name}'" for item in items[:5]) + (" and more" * (len(items) > 5))
    message = f"{names} depend on each other, and a plain room would need more than {limit}"
    advice = "let fewer items take part, or give them fewer states"
    return refusal(room, message, where.span if where else knot.span, advice)


def _allows(state: State, transition: Transition) -> bool:
    return all(state.get(each.target, 0) == each.state for each in transition.requires)


def _tools(transition: Transition) -> Counter[str]:
    return Counter(wait.argument for wait in transition.waits if wait.verb == "apply")
