"""Applies and crafts. Each takes a wait from one side, and an `apply_to` entry from the other."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from escape_author.engine.format.room import Item, Room, Tool, Transition
from escape_author.engine.play.actions import Action
from escape_author.engine.play.compiler.cases import Case, Cases
from escape_author.engine.play.compiler.semantics import Semantics
from escape_author.engine.play.compiler.uses_left import UsesLeft
from escape_author.engine.play.compiler.variables import VariableTable
from escape_author.engine.play.operators import Effect, Fact, Operator
from escape_author.engine.records import dataclass, record
from escape_author.engine.spans import Text


@dataclass(slots=True, eq=False, repr=False)
class _Lock:
    """A transition that waits for tools. `all_met` says so of each, in the order of `places`."""

    transition: Transition
    counts: Counter[Text]
    guard: tuple[Fact, ...]
    can_fire: bool
    in_any_order: bool = False
    places: dict[Text, int] | None = None
    all_met: tuple[Fact, ...] = ()

    @property
    def is_simple(self) -> bool:
        return len(self.transition.waits) == 1


@record
class _Apply:
    """One tool on one state of an item: the locks that wait for it, and their variables."""

    scene: int
    item: Item
    at_hand: tuple[Fact, ...]
    name: Text
    locks: list[_Lock]
    waits: list[int]
    progress: int

    @property
    def action(self) -> Action:
        return Action("apply", (self.name, self.item.name))


class ToolUses:
    """The operators of a room's applies and crafts."""

    def __init__(
        self, room: Room, table: VariableTable, cases: Cases, semantics: Semantics
    ) -> None:
        self.room, self.table, self.cases, self.semantics = room, table, cases, semantics
        self.uses_left = UsesLeft(room, table, cases)
        self.rewound = {
            name
            for role, kind, name, state in room.writes
            if (role, kind) == ("state", "tool")
            and (state or 0) < len(room.tool_named[name].states) - 1
        }

    def applies(self, scene: int, item: Item, state: int) -> Iterator[Operator]:
        table = self.table
        at_hand = self.semantics.guard(item, scene, *table.at_hand(item, state))
        for name, locks in self._locks(scene, item, state).items() if at_hand else ():
            progress = table.key_step(item, (state, Action("apply", (name, item.name))))
            waits = [table.waits(item, each.transition, name, each.counts[name]) for each in locks]
            use = _Apply(scene, item, at_hand or (), name, locks, waits, progress)
            tool = self.room.tool_named.get(name)
            if tool and table.offers(tool, item.name):
                yield from self._applies(use, tool, state)
            else:
                yield self._unpaired_apply(use)

    def crafts(self, tool: Tool, state: int) -> Iterator[Operator]:
        table, listed = self.table, tool.states[state].wait_for
        waits = {name: table.waits(tool, state, name, n) for name, n in Counter(listed).items()}
        all_met = tuple((wait, 0) for wait in waits.values())
        for index, (name, wait) in enumerate(waits.items()):
            action, part = Action("craft", (tool.name, name)), self.room.tool_named.get(name)
            others = all_met[:index] + all_met[index + 1 :]
            advance = Effect(others, (table.fact("state", tool, state + 1),))
            if part is None or not table.offers(part, tool.name):
                never = ((table.unpaired(tool, name), 1),)
                yield Operator(action, None, never, (Effect((), ((wait, 0),)), advance), name.span)
                continue
            in_any_order = part is not tool and len(waits) == len(listed)
            lock = tool.states[state] if in_any_order else None
            for count in range(table.initial[wait], 0, -1):
                progress = table.key_step(tool, (state, name, count))
                taken = table.initial[wait] - count
                for part_state, uses, left in self.uses_left.of(part, tool, state, taken):
                    if part is tool and part_state != state:
                        continue
                    taking = () if part.reusable else ((uses, left - 1),)
                    effects = [Effect((), ((progress, 1), (wait, count - 1), *taking))]
                    effects += [advance] if count == 1 else []
                    if taking and left == 1 and part_state == len(part.states) - 1:
                        spent = table.fact("spent", part, 1)
                        effects.append(Effect(table.others_used(part, but=uses), (spent,)))
                    held = self._in_bag(tool, state) + self._in_bag(part, part_state)
                    needs = tuple(dict.fromkeys((*held, (wait, count), (uses, left))))
                    self.cases.spend(len(needs) + len(effects), name.span)
                    yield Operator(
                        action,
                        None,
                        needs,
                        self.semantics.settled(effects),
                        name.span,
                        progress,
                        (),
                        lock,
                    )

    def _locks(self, scene: int, item: Item, state: int) -> dict[Text, list[_Lock]]:
        """By tool, the transitions of a state that wait for it."""
        waiting: dict[Text, list[_Lock]] = {}
        locks = []
        for transition in item.states[state].transitions:
            tools = [wait.argument for wait in transition.waits if wait.verb == "apply"]
            in_state = self.table.fact("state", item, state)
            if tools and (guard := self.semantics.guard(transition, scene, in_state)):
                # A click or input wait is never used up, so beside one some wait is always left.
                can_fire = len(tools) == len(transition.waits)
                locks.append(lock := _Lock(transition, Counter(tools), guard[1:], can_fire))
                for name in lock.counts:
                    waiting.setdefault(name, []).append(lock)
        for lock in locks:
            touched = (each.name for each in lock.transition.writes if each.kind == "tool")
            lock.in_any_order = (
                len(lock.counts) == len(lock.transition.waits)
                and not (lock.guard or item.requires or self._reusable(lock))
                and lock.counts.keys().isdisjoint(touched)
                and all(len(waiting[name]) == 1 for name in lock.counts)
            )
        return waiting

    def _applies(self, use: _Apply, tool: Tool, state: int) -> Iterator[Operator]:
        """Follow the ways in which the waits can come to stand: nearly always just one."""
        at_hand = use.at_hand
        if tool.reusable:  # Its waits can stand in any way, and its entries never change.
            for tool_state, uses, left in self.uses_left.of(tool, use.item, state, 0):
                held = (*self._in_bag(tool, tool_state), (uses, left))
                ready = (w for lock, w in zip(use.locks, use.waits, strict=True) if lock.is_simple)
                needs = (*at_hand, *held, *((wait, 1) for wait in ready))
                rule = partial(self._apply, use, tool, tool_state)
                yield from self.cases.of(rule, needs, use.name.span)
            return
        first = tuple(self.table.initial[wait] for wait in use.waits)
        standings, found = [first], {first}
        for counts in standings:
            taken = sum(first) - sum(counts)
            for tool_state, uses, left in self.uses_left.of(tool, use.item, state, taken):
                held = (*self._in_bag(tool, tool_state), (uses, left))
                needs = (*at_hand, *held, *zip(use.waits, counts, strict=True))
                rule = partial(self._apply, use, tool, tool_state)
                for operator in self.cases.of(rule, needs, use.name.span):
                    yield operator
                    used = dict(operator.effects[1].sets)
                    after = tuple(map(used.get, use.waits, counts))
                    if any(after) and after not in found:
                        standings.append(after)
                        found.add(after)

    def _apply(self, use: _Apply, tool: Tool, state: int, case: Case) -> Operator | None:
        """Try the transitions in order, each against the state that the tool is in by then."""
        table, offers = self.table, self.table.offers(tool, use.item.name)
        used: dict[int, int] = {}
        entries: dict[int, int] = {}
        effects: list[Effect] = []
        takers = []
        for lock, wait in zip(use.locks, use.waits, strict=True):
            uses = offers.get(state)
            if uses is None or not case.value(wait):
                continue
            left = entries[uses] if uses in entries else 1 if tool.reusable else case.value(uses)
            if not left or not case.holds(lock.guard):
                continue
            takers.append(lock.transition)
            used[wait] = case.value(wait) - 1
            fires = lock.can_fire and not used[wait]
            if not tool.reusable:
                entries[uses] = left - 1
            elif lock.is_simple:
                del used[wait]  # It is ready again at once.
            written = lock.transition.writes if fires else ()
            own = [each for each in written if (each.kind, each.name) == ("tool", tool.name)]
            moves = [each.value or 0 for each in own if each.role == "state"]
            moves = moves if lock is not use.locks[-1] else []
            is_spent, spending = False, []
            if left == 1 and state == len(tool.states) - 1 and not tool.reusable:
                others = table.others_used(tool, but=uses)
                spending.append(Effect(others, (table.fact("spent", tool, 1),)))
                if moves or any(each.role == "collected" for each in own):
                    is_spent = case.holds(others)
            if fires:
                when = self._other_waits_met(use, lock)
                if moves and not is_spent and case.holds(when):
                    state = moves[-1]
                spent = tool if is_spent else None
                effects += self.semantics.fire(use.item, lock.transition, when, spent)
                effects += self.semantics.made_ready(use.item, lock.transition, when)
            # An earlier transition's reward is worded from all the effects before this one fires.
            effects += spending
        if not takers:
            return None
        effects[:0] = Effect((), ((use.progress, 1),)), Effect((), (*(used | entries).items(),))
        if case.width > 1:
            effects = _within(case, effects)
        only = use.locks[0].transition if use.locks[0].in_any_order else None
        return Operator(
            use.action,
            use.scene,
            case.needs,
            self.semantics.settled(effects),
            use.name.span,
            use.progress,
            tuple(takers),
            lock=only,
        )

    def _unpaired_apply(self, use: _Apply) -> Operator:
        """It can never apply. It is kept so that explanations can point at the missing half."""
        effects = [Effect((), ((use.progress, 1),)), Effect((), tuple((w, 0) for w in use.waits))]
        for lock in use.locks:
            if lock.can_fire:
                when = (*lock.guard, *self._other_waits_met(use, lock))
                effects += self.semantics.fire(use.item, lock.transition, when)
        needs = (*use.at_hand, (self.table.unpaired(use.item, use.name), 1))
        transitions = tuple(lock.transition for lock in use.locks)
        return Operator(
            use.action, use.scene, needs, tuple(effects), use.name.span, use.progress, transitions
        )

    def _reusable(self, lock: _Lock) -> list[Text]:
        tools = self.room.tool_named
        return [name for name in lock.counts if name in tools and tools[name].reusable]

    def _other_waits_met(self, use: _Apply, lock: _Lock) -> tuple[Fact, ...]:
        if lock.places is None:
            lock.places = {name: index for index, name in enumerate(lock.counts)}
            lock.all_met = tuple(
                (self.table.waits(use.item, lock.transition, name, count), 0)
                for name, count in lock.counts.items()
            )
        index = lock.places[use.name]
        return lock.all_met[:index] + lock.all_met[index + 1 :]

    def _in_bag(self, tool: Tool, state: int) -> tuple[Fact, ...]:
        held = (self.table.fact("collected", tool, 1), self.table.fact("state", tool, state))
        # A spent tool has no uses left in its last state, which stops most tools by itself.
        # Leaving the guard out there keeps the uses of one tool independent for the prover.
        if tool.name in self.rewound or tool.states[-1].wait_for:
            return (*held, self.table.fact("spent", tool, 0))
        return held


def _within(case: Case, effects: list[Effect]) -> list[Effect]:
    """Effects without the conditions that a case has settled."""
    possible = (effect for effect in effects if not case.denies(effect.when))
    return [effect._replace(when=case.still_open(effect.when)) for effect in possible]
