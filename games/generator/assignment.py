"""Assigning tools and codes to puzzles, so that the room is fair.

A room is fair when each need invites exactly one of its objects: the one that is accepted.
Accepting the others too would leave waits that no single playthrough can meet, and so put 100%
progress out of reach.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from escape_author.games.generator.blueprint import Findable, LockCode, Obstacle
from escape_author.games.generator.catalogue import (
    Pattern,
    PatternSet,
    Riddle,
    Size,
    Thing,
    ToolNeed,
    draw_weight,
    fill,
)
from escape_author.games.generator.rng import SeededRandom

CODE_LENGTHS = range(3, 13)
_CRAFT_PERCENT = 35
# A player would try such a tool on everything, so it is in a room only if it has a use.
_FORCEFUL = frozenset({"heavy", "lever", "saw", "wood-saw", "snips", "key"})


@dataclass(frozen=True)
class Assignment:
    """What is assigned so far. Each addition gives a copy, or None if it would be unfair."""

    names: frozenset[str] = frozenset()
    things: tuple[Thing, ...] = ()
    needs: tuple[ToolNeed, ...] = ()
    riddles: frozenset[str] = frozenset()

    def with_names(self, *names: str) -> "Assignment | None":
        folded = {name.casefold() for name in names}
        if len(folded) < len(names) or not self.names.isdisjoint(folded):
            return None
        return replace(self, names=self.names | folded)

    def with_thing(self, thing: Thing, meeting: ToolNeed | None = None) -> "Assignment | None":
        if any(need.invites(thing) for need in self.needs):
            return None
        if meeting and any(meeting.invites(other) for other in self.things):
            return None
        named = self.with_names(thing.name)
        needs = (*self.needs, meeting) if meeting else self.needs
        return named and replace(named, things=(*self.things, thing), needs=needs)

    def with_need(self, need: ToolNeed, met_by: Thing) -> "Assignment | None":
        """A further use for a thing that is already here."""
        invited = [thing for thing in self.things if need.invites(thing)]
        fair = invited == [met_by] and met_by.name in need.objects
        return replace(self, needs=(*self.needs, need)) if fair else None


class Assigner:
    """Random choices that extend an `Assignment`."""

    def __init__(self, catalogue: PatternSet, rng: SeededRandom) -> None:
        self.catalogue = catalogue
        self.rng = rng

    def obstacle(
        self,
        assignment: Assignment,
        pattern: Pattern,
        name: str,
        least_inputs: int,
        spare: Sequence[Findable] = (),
    ) -> tuple[Assignment, Obstacle] | None:
        """The pattern with its tools or its code, crafted where it must take more inputs.

        `spare` tools have another use that leaves them in hand, and are used again if they fit.
        """
        # An obstacle's own traits stand for what it leaves lying about, such as boards.
        grown = assignment.with_thing(Thing(name, name, "", Size.FIXED, pattern.traits))
        if grown is None:
            return None
        if pattern.code:
            coded = self._code(grown, pattern.code, name, least_inputs)
            return coded and (coded[0], Obstacle(pattern, name, code=coded[1]))
        tools: dict[int, Findable] = {}
        for number, need in enumerate(pattern.needs):
            for tool in spare if need.keeps else ():
                if tool not in tools.values() and (again := grown.with_need(need, tool.thing)):
                    grown, tools[number] = again, tool
        reused = tuple(tools.values())
        crafts_owed = least_inputs - len(pattern.needs) + len(reused)
        for number, need in enumerate(pattern.needs):
            if number in tools:
                continue
            crafted = crafts_owed > 0 or self.rng.chance(_CRAFT_PERCENT)
            found = crafted and self._crafted_tool(grown, need)
            crafts_owed -= bool(found)
            found = found or self._tool(grown, need)
            if not found:
                return None
            grown, tools[number] = found
        in_order = tuple(tools[number] for number in sorted(tools))
        return None if crafts_owed > 0 else (grown, Obstacle(pattern, name, in_order, reused))

    def distractor(self, assignment: Assignment) -> tuple[Assignment, Findable] | None:
        for thing in self.rng.shuffled(self.catalogue.objects.values()):
            if _FORCEFUL.isdisjoint(thing.traits) and (grown := assignment.with_thing(thing)):
                return grown, Findable(thing)
        return None

    def _tool(self, assignment: Assignment, need: ToolNeed) -> tuple[Assignment, Findable] | None:
        for name in self.rng.shuffled(need.objects):
            thing = self.catalogue.objects[name]
            if grown := assignment.with_thing(thing, need):
                return grown, Findable(thing)
        return None

    def _crafted_tool(
        self, assignment: Assignment, need: ToolNeed
    ) -> tuple[Assignment, Findable] | None:
        for name in self.rng.shuffled(
            name for name in need.objects if name in self.catalogue.crafts
        ):
            thing, craft = self.catalogue.objects[name], self.catalogue.crafts[name]
            grown = assignment.with_thing(thing, need)
            if grown and (found := self._tool(grown, craft.need)):
                return found[0], Findable(thing, craft=craft, part=found[1])
        return None

    def _code(
        self, assignment: Assignment, kind: str, lock: str, least_clues: int
    ) -> tuple[Assignment, LockCode] | None:
        riddles = (
            riddle
            for riddle in self.catalogue.riddles.values()
            if riddle.kind == kind
            and len(riddle.clues) >= least_clues
            and riddle.name not in assignment.riddles
        )
        for riddle in self.rng.shuffled(riddles, draw_weight):
            grown = assignment.with_names(*(clue.name for clue in riddle.clues))
            if grown and (code := self._instantiate(riddle, lock)):
                return replace(grown, riddles=grown.riddles | {riddle.name}), code
        return None

    def _instantiate(self, riddle: Riddle, lock: str) -> LockCode | None:
        values: dict[str, str] = {}
        for name, choices in riddle.values.items():
            # Equal values would let a player who misreads the riddle be right by luck.
            draws = [str(choices[self.rng.below(len(choices))]) for _ in range(8)]
            values[name] = next((each for each in draws if each not in values.values()), draws[0])
        text = _work_out(riddle.work, [values[name] for name in riddle.answer])
        if len(text) not in CODE_LENGTHS or text.startswith("-"):
            return None
        clues = tuple(
            Findable(replace(clue, desc=fill(clue.desc, values)), clue_to=lock)
            for clue in riddle.clues
        )
        spelt = len(clues) == 1 and re.search(rf"\b{text}\b", clues[0].thing.desc)
        return LockCode(riddle.name, text, riddle.prompt, riddle.hint, clues, worked_out=not spelt)


def _work_out(work: str, parts: list[str]) -> str:
    if work == "add":
        return str(sum(map(int, parts)))
    if work == "subtract":
        return str(int(parts[0]) - sum(map(int, parts[1:])))
    joined = "".join(part[0] if work == "initials" else part for part in parts).upper()
    return joined[::-1] if work == "reverse" else joined
