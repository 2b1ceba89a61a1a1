"""A stage's puzzle with its things and its words, before it has a place in the room."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from escape_author.games.generator.blueprint import Findable, LockCode, SceneLayout
from escape_author.games.generator.catalogue import Size, Thing
from escape_author.games.generator.rng import SeededRandom
from escape_author.games.generator.tiers import ciphers, constraints, searches
from escape_author.games.generator.tiers.machines import Machines
from escape_author.games.generator.tiers.rounds import TimedMachines
from escape_author.games.generator.tiers.themes import Phrases, draw_themes, section
from escape_author.games.generator.tiers.workings import Distances, MachineSpec

_CODES = {
    "ordering": constraints.ordering,
    "arithmetic": constraints.arithmetic,
    "matching": constraints.matching,
    "guesses": constraints.guesses,
    "substitution": ciphers.substitution,
    "shift": ciphers.shift,
    "route": ciphers.route,
    "reshuffle": ciphers.reshuffle,
    "ledger": searches.ledger,
    "manoeuvres": searches.manoeuvres,
}
_DIGITS_NOT_FOR_SALE = 4
_CONTROLS = {
    "dials": (2, 3, 3, 4, 4),
    "register": (3, 3, 3, 3, 3),
    "tiles": (2, 3, 3, 3, 3),
    "gauges": (2, 3, 3, 4, 4),
    "jugs": (4, 4, 5, 6, 7),
    "trades": (3, 4, 5, 5, 6),
    "deadlines": (3, 3, 4, 5, 6),
    "refills": (3, 3, 4, 5, 6),
}
"""By kind and tier: how many a machine has."""


class CodePuzzle:
    """A deduced code, its `notes` and perhaps a false one, with the `replies` to its answer.

    The digits that are `for_sale` are told one at a time by a printer, which is wound elsewhere.
    """

    def __init__(
        self,
        rng: SeededRandom,
        kind: str,
        theme: Phrases,
        tier: int,
        papers: Iterator[str],
        decoy: str | None,
    ) -> None:
        self.kind, self.theme = kind, theme
        self.deduction = deduction = _CODES[kind](rng, theme, tier)
        self.takes = "digits" if deduction.answer.isdigit() else "letters"
        count, false = len(deduction.notes), deduction.false_note
        reason = Phrases(section("props")["false notes"][decoy] if decoy else {})
        self.caution = reason.say("caution") if decoy else ""
        self.for_sale = ""
        if "printer" in theme.entries:
            self.for_sale = deduction.answer[:-_DIGITS_NOT_FOR_SALE]
            self.caution += theme.say("for sale", most=len(self.for_sale))

        def note(number: int, text: str, mark: str = "", more: str = "") -> Thing:
            paper = next(papers)
            words = {"number": number + 1, "count": count, "text": text, "mark": mark, "more": more}
            desc = theme.say("note", paper=section("props")["papers"][paper], **words)
            return Thing(paper, _with_article(paper), desc, Size.SMALL)

        self.false_notes: list[Thing] = []
        self.replies: dict[str, str] = {}
        marks, warnings = [""] * count, [""] * count
        if decoy and false:
            known = reason.words("marks")
            drawn = rng.sample(known, count + 1)
            if "in order" in reason.entries:
                pair = sorted((drawn[-1], drawn[false.number]), key=known.index)
                drawn[-1], drawn[false.number] = pair
            wrong = drawn.pop()
            marks = [reason.say("mark", marked=each) for each in drawn]
            if "warning" in reason.entries:
                other = rng.choice([number for number in range(count) if number != false.number])
                warnings[other] = reason.say("warning", marked=wrong, topic=theme.say("topic"))
            self.false_notes = [note(false.number, false.text, reason.say("mark", marked=wrong))]
            self.replies = {f"input, {false.answer}": reason.say("reply", marked=wrong)}
        self.notes = [
            note(n, text, marks[n], warnings[n]) for n, text in enumerate(deduction.notes)
        ]

    @property
    def names(self) -> list[str]:
        fixed = ["notice", "printer", "winder"] if self.for_sale else ["notice"]
        return [*map(self.theme.say, fixed), *(each.name for each in self.notes + self.false_notes)]

    def code(self, lock: str) -> LockCode:
        notes = tuple(Findable(each, clue_to=lock) for each in self.notes)
        prompt = self.theme.say("prompt")
        return LockCode(self.kind, self.deduction.answer, prompt, "", notes, worked_out=True)

    def notice(self, lock: str) -> Findable:
        words = {"explanation": self.deduction.rules, "caution": self.caution}
        words["all of"] = "both of" if len(self.notes) == 2 else f"all {len(self.notes)} of"
        desc = self.theme.say("instructions", lock=lock, **words)
        name = self.theme.say("notice")
        thing = Thing(name, _with_article(name), desc, Size.FIXED)
        return Findable(thing, clue_to=lock, position=self.theme.say("beside", lock=lock))


class MachinePuzzle:
    """A machine's `controls` by name, the `parts` that it lacks, and parts that nearly fit."""

    def __init__(
        self, rng: SeededRandom, kind: str, tier: int, parts: list[str], lookalikes: int
    ) -> None:
        self.kind, self.tier = kind, tier
        self.theme = next(draw_themes(rng, "machines", kind))
        self.controls = self.theme.words("names")[: _CONTROLS[kind][tier - 1]]
        self.parts: list[Thing] = []
        self.wanted: list[str] = []
        self.lookalikes: list[Thing] = []
        self.replies: dict[str, str] = {}
        faults = rng.sample(("wrong size", "wrong shape"), lookalikes)
        for number, part in enumerate(parts):
            self._add_part(
                rng, Phrases(section("props")["parts"][part]), faults[number :: len(parts)]
            )

    def _add_part(self, rng: SeededRandom, about: Phrases, faults: list[str]) -> None:
        names, sizes, shapes = (
            list(rng.shuffled(about.words(key))) for key in ("names", "sizes", "shapes")
        )

        def thing(size: str, shape: str) -> Thing:
            name, desc = names.pop(), about.say("desc", size=size, shape=shape)
            return Thing(name, _with_article(name), desc, Size.SMALL, (*about.words("traits"),))

        self.parts.append(thing(sizes[0], shapes[0]))
        self.wanted.append(about.say("wanted", size=sizes[0], shape=shapes[0]))
        for fault in faults:
            size, shape = sizes[fault == "wrong size"], shapes[fault == "wrong shape"]
            self.lookalikes.append(lookalike := thing(size, shape))
            self.replies[f"apply, {lookalike.name}"] = about.say(fault, size=size, shape=shape)

    @property
    def names(self) -> list[str]:
        return self.controls

    def workings(self, rng: SeededRandom, machine: str, distances: Distances) -> MachineSpec | None:
        """One attempt."""
        theme = Phrases({**self.theme.entries, "machine": machine})
        if hasattr(TimedMachines, self.kind):
            maker: object = TimedMachines(rng, theme, distances)
        else:
            maker = Machines(rng, theme, self.tier, distances)
        found: MachineSpec | None = getattr(maker, self.kind)()
        return found


@dataclass
class PlacedMachine:
    """`sites` has the scene of each control, and then that of the machine."""

    puzzle: MachinePuzzle
    sites: list[SceneLayout]
    workings: MachineSpec = field(init=False)


@dataclass(frozen=True)
class Printer:
    """It sells the digits of a lock's code at its `site`, each for a walk to the `winder`."""

    puzzle: CodePuzzle
    lock: str
    site: SceneLayout
    winder: SceneLayout


def _with_article(name: str) -> str:
    return f"{'an' if name[0] in 'aeiou' and not name.startswith('us') else 'a'} {name}"
