"""States that a trigger, a clue or a condition names, and its target does not have."""

import re
from collections import defaultdict
from functools import cached_property

from escape_author.author.editing.edits import respell
from escape_author.author.lint.diagnostic import Label
from escape_author.author.lint.findings import Findings
from escape_author.author.lint.rule import Rule
from escape_author.engine.display import counted
from escape_author.engine.format.conditions import PartCondition
from escape_author.engine.format.effects import PartTrigger
from escape_author.engine.format.mentions import Naming
from escape_author.engine.format.parts import state_numbers
from escape_author.engine.format.patch import Patch
from escape_author.engine.format.room import Clue, Item, Room, Tool, kind_of
from escape_author.engine.nearest import close_matches, fold, is_negation, is_typo, sole_nearest
from escape_author.engine.records import replace
from escape_author.engine.spans import Text

_MOST_LISTED = 12


STATE_OUT_OF_RANGE = Rule(
    "state-out-of-range",
    "error",
    "A trigger, a clue or a condition names a state that its target does not have.",
    why="States count from 0, so the last of two states is 1.",
    wrong="- change_state, 2",
    right="- change_state, 1",
)
UNKNOWN_STATE = Rule(
    "unknown-state",
    "error",
    "A trigger, a clue or a condition gives a name that none of its target's states has.",
    why="A state is called by its number, or by the `name` that it is given, spelt exactly so.",
    wrong="- change_state, opne",
    right="- change_state, open",
    fixable=True,
    extended=True,
)


def check_states(room: Room, findings: Findings) -> Room:
    """The room with each such part mended or left out."""
    checker = _StateChecker(room, findings)
    for part in room.phrases:
        if (number := _state_of(part)) is not None:
            checker.check(part, number)
    return checker.patch.applied()


def _state_of(part: Naming) -> int | None:
    if isinstance(part, Clue):
        return part.state
    settings = part.writes if isinstance(part, PartTrigger) else part.reads
    return next((each.value for each in settings if each.role == "state"), None)


class _StateChecker:
    def __init__(self, room: Room, findings: Findings) -> None:
        self.room = room
        self.findings = findings
        self.patch = Patch(room)

    @cached_property
    def named(self) -> dict[tuple[str, str], list[Text]]:
        """Each place where a thing is said to have a state of some name."""
        found: dict[tuple[str, str], list[Text]] = defaultdict(list)
        for part in self.room.phrases:
            if part.state_name:
                found[part.target, part.state_name].append(part.state_name)
        return found

    def check(self, part: Naming, number: int) -> None:
        thing = self.room.find(part.kind, part.target)
        if not isinstance(thing, Item | Tool) or number < len(thing.states):
            return
        if thing.name in self.findings.lost:
            if part.state_name or isinstance(part, PartCondition):
                self.leave_out(part)
        elif part.state_name:
            self.unknown_name(part, part.state_name, thing)
        else:
            self.out_of_range(part, number, thing)

    def unset(self, thing: Item | Tool) -> list[int]:
        later = range(1, len(thing.states))
        return [
            n for n in later if ("state", kind_of(thing), thing.name, n) not in self.room.writes
        ]

    def out_of_range(self, part: Naming, number: int, thing: Item | Tool) -> None:
        count = len(thing.states)
        self.findings.add(
            STATE_OUT_OF_RANGE,
            part.text.parts()[-1].span,
            f"'{thing.name}' has no state {number}",
            f"states count from 0, so its last is {count - 1}; name one that exists, or add one",
            secondary=[Label(thing.name.span, f"it has {counted(count, 'state')}")],
        )
        if not isinstance(part, PartTrigger):
            self.leave_out(part)
            return
        if unset := self.unset(thing):
            self.patch.swap(part, replace(part, value=unset[-1]))
        # An item with one transition can do no more, whatever state it was meant to go to.
        is_spent = isinstance(thing, Item) and [len(s.transitions) for s in thing.states] == [1]
        if len(unset) != 1 and not is_spent:
            self.findings.doubts.add("wait")
        if len(unset) > 1 or (isinstance(thing, Tool) and not unset):
            self.findings.doubts.add("trigger")

    def unknown_name(self, part: Naming, written: Text, thing: Item | Tool) -> None:
        numbers = state_numbers(thing)
        matches = [m for m in close_matches(written, numbers) if not is_negation(written, m.word)]
        near = sole_nearest(matches)
        is_slip = near is not None and is_typo(written, near)
        advice = f"its states are called {', '.join(list(numbers)[:_MOST_LISTED])}"
        if len(numbers) < len(thing.states):
            unnamed = f"give one of its states `name: {written}`, or write the state's number"
            advice = f"{advice}; or {unnamed}" if numbers else unnamed
        if opposite := next((name for name in numbers if is_negation(written, name)), None):
            advice = f"name one state, since there is no way to say any but '{opposite}': {advice}"
            if self.room.version > 1 and isinstance(part, PartCondition):
                advice = f"write `not, {part.kind}, {thing.name}, {opposite}`"
        # Only a trigger can be confirmed, by a state that nothing else leads to.
        is_wanted = isinstance(part, PartTrigger) and numbers.get(near or "") in self.unset(thing)
        is_swap = sorted(fold(written)) == sorted(fold(near or ""))
        # If the room says it again, the slip may be in the state's name.
        desc = thing.states[numbers[near]].desc if near else ""
        first, *others = alike = self.named[thing.name, written]
        is_repeated = bool(others) or written in re.findall(r"\w+", desc)
        defined = thing.states[numbers[near]].name if near else None
        also = [Label(each.span, "also named here") for each in others[:4]]
        if defined and others and not self.named[thing.name, defined]:
            from escape_author.author.lint.names.near_names import MISSPELT_NAME

            self.findings.add(
                MISSPELT_NAME,
                defined.span,
                f"this is called '{defined}', but all {len(alike)} references say '{written}'",
                secondary=[Label(first.span, "named here"), *also],
                suggestion=written,
                fix=respell(self.findings.source, defined, written),
            )
        else:
            self.findings.add(
                UNKNOWN_STATE,
                written.span if near else first.span,
                f"'{thing.name}' has no state called '{written}'",
                None if near else advice,
                secondary=[Label(defined.span, f"'{near}' is defined here")]
                if defined
                else [
                    Label(thing.name.span, f"it has {counted(len(thing.states), 'state')}"),
                    *also,
                ],
                suggestion=near,
                fix=respell(self.findings.source, written, near, is_text=False) if near else (),
                safe=is_slip and (is_wanted or is_swap) and not is_repeated,
            )
        if near and is_slip:
            self.patch.swap(part, replace(part, state_name=Text(near, written.span)))
        else:
            self.leave_out(part)

    def leave_out(self, part: Naming) -> None:
        if isinstance(part, Clue):
            self.patch.swap(part, replace(part, state=None, state_name=None))
        else:
            self.patch.drop(part)
            self.findings.doubts.add("trigger" if isinstance(part, PartTrigger) else "wait")
