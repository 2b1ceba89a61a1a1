"""Name resolution with error recovery: a broken reference is corrected or left out."""

import re
from collections import Counter
from functools import cached_property

from escape_author.author.lint.findings import Findings
from escape_author.author.lint.names.prose import prose_of
from escape_author.author.lint.names.wanted_names import WantedNames, is_half_of_pair
from escape_author.author.lint.rule import Rule
from escape_author.engine.format.mentions import Reference
from escape_author.engine.format.patch import Patch
from escape_author.engine.format.room import (
    Clue,
    Condition,
    Exit,
    Expectation,
    Kind,
    Reply,
    Room,
    ToolState,
    Transition,
    Trigger,
    Wait,
    WrittenAction,
)
from escape_author.engine.format.vocabulary import KINDS
from escape_author.engine.nearest import (
    Match,
    Speller,
    close_matches,
    fold,
    sole_nearest,
)
from escape_author.engine.spans import Text

UNKNOWN_SCENE = Rule(
    "unknown-scene",
    "error",
    "An exit, a trigger or a clue names a scene that does not exist.",
    why="References must match a name exactly, in letter case and spacing too.",
    wrong="Go down: celar",
    right="Go down: cellar",
    fixable=True,
)
UNKNOWN_ITEM = Rule(
    "unknown-item",
    "error",
    "A trigger, a clue or `apply_to` names an item that does not exist.",
    why="""References must match a name exactly, in letter case and spacing too. An entry of
    `apply_to` may also name a tool.""",
    wrong="apply_to:\n- Chest",
    right="apply_to:\n- chest",
    fixable=True,
)
UNKNOWN_TOOL = Rule(
    "unknown-tool",
    "error",
    "A wait, a trigger or a clue names a tool that does not exist.",
    why="References must match a name exactly, in letter case and spacing too.",
    wrong="- apply, bras key",
    right="- apply, brass key",
    fixable=True,
)
UNKNOWN = {"scene": UNKNOWN_SCENE, "item": UNKNOWN_ITEM, "tool": UNKNOWN_TOOL}


class Resolver:
    """A room's names and prose, its `broken` references by spelling, and a `patch` for those."""

    def __init__(self, room: Room, broken: list[list[Reference]], findings: Findings) -> None:
        self.room = room
        self.broken = broken
        self.findings = findings
        self.patch = Patch(room)
        self.wanted = WantedNames(room)
        self.spellers = {
            "scene": Speller(room.scene_named),
            "item": Speller(room.item_named),
            "tool": Speller(room.tool_named),
        }

    def is_spoken_of(self, name: str) -> bool:
        words = re.findall(r"\w+", name.casefold())
        return self.words.issuperset(words) and f" {' '.join(words)} " in self.prose

    def mend(self, reference: Reference, name: str) -> None:
        self.patch.swap(reference.name, Text(name, reference.name.span), reference.holder)

    def settle_for(self, reference: Reference, guess: str | None) -> None:
        """Only a pair's other half is a good enough guess to go on with."""
        if guess and is_half_of_pair(reference):
            self.mend(reference, guess)
        else:
            self.leave_out(reference)

    def leave_out(self, reference: Reference) -> None:
        holder = reference.holder
        if isinstance(holder, WrittenAction):
            self.patch.drop(self.expectation_of[holder])
        elif isinstance(holder, Reply):
            self.patch.drop(holder)
        elif isinstance(holder, Condition | Transition):
            self.patch.drop(
                *([holder] if isinstance(holder, Condition) else [reference.name, holder])
            )
            self.findings.doubts.add("wait")
        elif isinstance(holder, Wait) and holder.items:
            self.findings.doubts.add("structure")
        elif isinstance(holder, Wait) or (
            isinstance(holder, ToolState) and len(reference.kinds) < 2
        ):
            self.findings.guessed.add(reference.name.span)  # `check_pairs` supplies a tool.
        elif isinstance(holder, ToolState):
            self.patch.drop(reference.name, holder)
            if self.wanted.at(reference):
                self.findings.lost.add(reference.owner)
        else:
            self.patch.drop(holder)
            if isinstance(holder, Clue):
                self.findings.lost_clues.add(holder.text.span.line)
            else:
                self.findings.doubts.add("exit" if isinstance(holder, Exit) else "trigger")

    def matches(self, reference: Reference) -> list[Match]:
        found = close_matches(reference.name, self.wanted.at(reference))
        for kind in reference.kinds:
            found += self.spellers[kind].close_matches(reference.name)
        defined = (Match(m.distance, self.definition(reference, m.word)) for m in found)
        return sorted(dict.fromkeys(defined), key=lambda match: match.distance)

    def guess(self, reference: Reference) -> str | None:
        expected = self.wanted.at(reference)
        return expected[0] if len(expected) == 1 else None

    def definition(self, reference: Reference, name: str) -> Text:
        return next(t.name for k in reference.kinds if (t := self.room.find(k, name)))

    def kind_of(self, name: str) -> Kind | None:
        return next((kind for kind in reversed(KINDS) if self.room.find(kind, name)), None)

    def prose_prefers(self, spelling: str, other: str) -> bool:
        ours, theirs = set(fold(spelling).split()), set(fold(other).split())
        differs = bool(ours - theirs and theirs - ours)
        return differs and ours - theirs <= self.words and self.words.isdisjoint(theirs - ours)

    @cached_property
    def words(self) -> set[str]:
        return set(self.prose.split())

    @cached_property
    def prose(self) -> str:
        words = re.findall(r"\w+", " ".join(prose_of(self.room)).casefold())
        return f" {' '.join(words)} "

    @cached_property
    def claims(self) -> Counter[str | None]:
        """For each name, how many unknown ones in triggers and exits are a near miss of it."""
        unpaired = (each[0] for each in self.broken if isinstance(each[0].holder, Trigger | Exit))
        return Counter(sole_nearest(self.matches(reference)) for reference in unpaired)

    @cached_property
    def expectation_of(self) -> dict[WrittenAction, Expectation]:
        return {deed: each for each in self.room.expect for deed in each.meant_deeds}

    @cached_property
    def used(self) -> set[str]:
        return {reference.name for reference in self.room.references}


def absent(reference: Reference) -> str:
    return f"there is no {' or '.join(reference.kinds)} called '{reference.name}'"
