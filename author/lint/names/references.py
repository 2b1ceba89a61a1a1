"""References to scenes, items and tools that are not there.

Spelling is one witness to what was meant. The other is what the rest of the room is waiting for:
the tool that lists this item, the hidden thing that nothing reveals, the scene with no way in.
"""

import re
from collections import Counter, defaultdict
from dataclasses import replace
from functools import cached_property
from unicodedata import normalize

from escape_author.author.editing.edits import respell
from escape_author.author.lint.diagnostic import Label
from escape_author.author.lint.findings import Findings
from escape_author.author.lint.names.expectations import Expectations, is_half_of_pair
from escape_author.author.lint.names.prose import prose_of
from escape_author.author.lint.rule import Rule
from escape_author.author.lint.shape.mender import WRONG_KIND
from escape_author.engine.format.mentions import Reference
from escape_author.engine.format.patch import Patch
from escape_author.engine.format.room import (
    Clue,
    Condition,
    Deed,
    Exit,
    Expectation,
    Kind,
    Reply,
    Room,
    ToolState,
    Transition,
    Trigger,
    Wait,
)
from escape_author.engine.format.spelling import fold_code
from escape_author.engine.format.vocabulary import KINDS, THINGS, TRIGGERS
from escape_author.engine.nearest import (
    Match,
    Speller,
    close_matches,
    fold,
    is_typo,
    sole_nearest,
    unseen_difference,
)
from escape_author.engine.spans import Text

_MOST_ALIKE = 500
_A = {"scene": "a scene", "item": "an item", "tool": "a tool"}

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
MISSPELT_NAME = Rule(
    "misspelt-name",
    "error",
    "All the references to a name spell it in another way than its definition.",
    why="""When several references agree with each other, the slip is most likely in the definition.
    `--fix` leaves it to you, since reference chains and saved games use the name, unless the two
    differ only in Unicode form or in their quote marks.""",
    wrong="name: old mpa",
    right="name: old map",
)
_UNKNOWN = {"scene": UNKNOWN_SCENE, "item": UNKNOWN_ITEM, "tool": UNKNOWN_TOOL}


def check_references(room: Room, findings: Findings) -> Room:
    """The room with every reference mended or left out."""
    broken: dict[str, list[Reference]] = defaultdict(list)
    for reference in room.references:
        if not any(room.find(kind, reference.name) for kind in reference.kinds):
            broken[reference.name].append(reference)
    if not broken:
        return room
    resolver = _Resolver(room, list(broken.values()), findings)
    for alike in broken.values():
        resolver.resolve(alike)
    return resolver.patch.applied()


class _Resolver:
    def __init__(self, room: Room, broken: list[list[Reference]], findings: Findings) -> None:
        self.room = room
        self.broken = broken
        self.findings = findings
        self.patch = Patch(room)
        self.expectations = Expectations(room)
        self.spellers = {
            "scene": Speller(room.scene_named),
            "item": Speller(room.item_named),
            "tool": Speller(room.tool_named),
        }

    def resolve(self, alike: list[Reference]) -> None:
        """Handle all the broken references that are spelt the same."""
        name = alike[0].name
        if name in self.findings.lost or name.span in self.findings.guessed:
            for reference in alike:
                self.leave_out(reference)
            return
        if self.blame_definition(alike):
            return
        hopeless = [
            reference
            for reference in alike
            if not (self.backwards(reference) or self.wrong_kind(reference))
            and not (self.wrong_form(reference) or self.misspelt(reference))
        ]
        if hopeless:
            self.unknown(hopeless)

    def blame_definition(self, alike: list[Reference]) -> bool:
        """Where several references agree and none spells it as defined, the definition slipped."""
        written = alike[0].name
        if not 2 <= len({each.name.span for each in alike}) <= _MOST_ALIKE:
            return False
        meant = {sole_nearest(self.matches(reference)) for reference in alike}
        defined = meant.pop()
        if meant or not isinstance(defined, Text) or defined in self.used or self.kind_of(written):
            return False
        if self.prose_prefers(defined, written) or written != written.strip():
            return False
        message = f"this is called '{defined}', but all {len(alike)} references say '{written}'"
        unseen = unseen_difference(written, defined)
        if normalize("NFC", written) == normalize("NFC", defined):
            message = f"this name and the {len(alike)} references to it differ only in Unicode form"
        if fold_code(written) == fold_code(defined):
            return self.unify(defined, alike, message)
        self.findings.add(
            MISSPELT_NAME,
            defined.span,
            message,
            f"write '{written}' here. {unseen}" if unseen else None,
            secondary=[Label(each.name.span, "referred to here") for each in alike[:4]],
            suggestion=written,
            fix=respell(self.findings.source, defined, written),
        )
        for reference in alike:
            self.mend(reference, defined)
        return True

    def unify(self, defined: Text, alike: list[Reference], message: str) -> bool:
        """A name and its references look the same: give them all the form that keyboards type."""
        plain, unseen = fold_code(defined), unseen_difference(alike[0].name, defined)
        texts = dict.fromkeys((t.span, t) for t in (defined, *(each.name for each in alike)))
        edits = [respell(self.findings.source, text, plain) for _, text in texts if text != plain]
        self.findings.add(
            MISSPELT_NAME,
            defined.span,
            message,
            f"type '{plain}' anew in each place" + (f". {unseen}" if unseen else ""),
            secondary=[Label(each.name.span, "referred to here") for each in alike[:4]],
            suggestion=plain,
            fix=[edit for each in edits for edit in each] if all(edits) else (),
            safe=True,
        )
        self.findings.guessed.add(defined.span)
        for reference in alike:
            self.mend(reference, defined)
        return True

    def backwards(self, reference: Reference) -> bool:
        """An exit written as `SCENE: LABEL`."""
        way, name = reference.holder, reference.name
        if not isinstance(way, Exit) or way.label not in self.room.scene_named:
            return False
        if any(match.distance < 4 for match in self.matches(reference)):
            return False  # A label may well be its scene's name, with the slip in the other half.
        advice = f"an exit's label comes first, then its scene: `{name}: {way.label}`"
        self.findings.add(_UNKNOWN[reference.kinds[0]], name.span, _absent(reference), advice)
        self.leave_out(reference)
        return True

    def wrong_kind(self, reference: Reference) -> bool:
        name, holder = reference.name, reference.holder
        actual = self.kind_of(name)
        if actual is None:
            return False
        thing = self.room.find(actual, name)
        assert thing
        wanted = " or ".join(_A[kind] for kind in reference.kinds)
        defined = [Label(thing.name.span, f"defined here as {_A[actual]}")]
        message = f"'{name}' is {_A[actual]}, not {wanted}"
        if isinstance(holder, Trigger | Clue) and actual in _kinds_allowed(holder):
            written = holder.text.parts()[isinstance(holder, Trigger)]
            self.findings.add(
                WRONG_KIND,
                written.span,
                message,
                secondary=defined,
                suggestion=actual,
                fix=respell(self.findings.source, written, actual),
                safe=not any(match.distance < 4 for match in self.matches(reference)),
            )
            self.patch.swap(holder, replace(holder, kind=actual))
            return True
        guess = self.guess(reference)
        advice = f"name {wanted} here" + (f", perhaps '{guess}'" if guess else "")
        self.findings.add(WRONG_KIND, name.span, message, advice, secondary=defined)
        self.settle_for(reference, guess)
        return True

    def wrong_form(self, reference: Reference) -> bool:
        """A tool's lists hold bare names, one to an entry."""
        name, state = reference.name, reference.holder
        if not isinstance(state, ToolState):
            return False
        parts = [part for part in name.parts() if part]
        names = [part for part in parts if any(self.room.find(k, part) for k in reference.kinds)]
        extra = set(parts) - set(names)
        if "," not in name or not names or not extra <= {"apply", "craft", "item", "tool"}:
            return False
        alone = len(names) == 1
        self.findings.add(
            _UNKNOWN[reference.kinds[0]],
            name.span,
            "each entry of a tool's `apply_to` and `wait_for` is one name, with nothing else",
            None if alone else "give each name a line of its own",
            suggestion=names[0] if alone else None,
            fix=respell(self.findings.source, name, names[0]) if alone else (),
            safe=True,
        )
        now = self.patch.current(state)
        if len(reference.kinds) == 2:
            self.patch.swap(state, replace(now, apply_to=(*now.apply_to, *names)))
        else:
            self.patch.swap(state, replace(now, wait_for=(*now.wait_for, *names)))
        self.patch.drop(name, state)
        return True

    def misspelt(self, reference: Reference) -> bool:
        name, expected = reference.name, self.expectations.at(reference)
        matches = self.matches(reference)
        if not matches:
            return False
        # What the room expects here beats a name that is only a little nearer.
        best = min(matches, key=lambda m: (m.distance - 1.5 * (m.word in expected), m.distance))
        is_expected = best.word in expected
        if best.distance > 3 and not is_expected and len(matches) > 1:
            return False
        defined = self.definition(reference, best.word)
        others = [m.word for m in matches if m.distance <= best.distance and m is not best]
        advice = f"did you mean '{defined}'?"
        if best.distance == 0:
            advice += " Names must match exactly, in case and spacing too"
        elif others and not is_expected:
            advice = f"did you mean '{defined}' or '{others[0]}'?"
        if unseen := unseen_difference(name, defined):
            advice = f"did you mean '{defined}'? {unseen}"
        blames_name = defined not in self.used and self.prose_prefers(name, defined)
        if blames_name:
            advice += "" if advice.endswith("?") else "."
            advice += f" The slip may be on line {defined.span.line}: the room's text says '{name}'"
        sure = _is_slip(name, best, is_expected) and not others
        is_confirmed = best.distance == 0 or self.confirms(reference, defined, is_expected)
        self.findings.add(
            _UNKNOWN[reference.kinds[0]],
            name.span,
            _absent(reference) + _same_look(name, defined),
            advice,
            secondary=[Label(defined.span, f"'{defined}' is defined here")],
            suggestion=defined,
            fix=respell(self.findings.source, name, defined),
            safe=sure and is_confirmed and not blames_name,
        )
        if sure or is_expected:
            self.mend(reference, defined)
        else:
            self.leave_out(reference)
        return True

    def confirms(self, reference: Reference, meant: str, is_expected: bool) -> bool:
        """Whether more than spelling speaks for a name, and nothing for a thing of this one."""
        way = reference.holder
        is_labelled = isinstance(way, Exit) and f" {fold(meant)} " in f" {fold(way.label)} "
        if not (is_expected or is_labelled) or not is_typo(reference.name, meant):
            return False
        return is_half_of_pair(reference) or (
            self.claims[meant] < 2 and not self.is_spoken_of(reference.name)
        )

    def is_spoken_of(self, name: str) -> bool:
        words = re.findall(r"\w+", name.casefold())
        return self.words.issuperset(words) and f" {' '.join(words)} " in self.prose

    def unknown(self, alike: list[Reference]) -> None:
        first, *rest = sorted(alike, key=lambda reference: reference.name.span)
        guess = self.guess(first)
        if self.findings.nameless:
            self.findings.nameless -= 1  # It is the name of the thing that has none.
        else:
            self.findings.add(
                _UNKNOWN[first.kinds[0]],
                first.name.span,
                _absent(first),
                "define it, or name another" + (f", perhaps '{guess}'" if guess else ""),
                secondary=[Label(other.name.span, "also named here") for other in rest[:4]],
                fix=respell(self.findings.source, first.name, guess) if guess else (),
            )
        for reference in alike:
            self.settle_for(reference, self.guess(reference))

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
        if isinstance(holder, Deed):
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
            self.findings.guessed.add(reference.name.span)  # The rules on pairs stand in a tool.
        elif isinstance(holder, ToolState):
            self.patch.drop(reference.name, holder)
            if self.expectations.at(reference):
                self.findings.lost.add(reference.owner)
        else:
            self.patch.drop(holder)
            if isinstance(holder, Clue):
                self.findings.lost_clues.add(holder.text.span.line)
            else:
                self.findings.doubts.add("exit" if isinstance(holder, Exit) else "trigger")

    def matches(self, reference: Reference) -> list[Match]:
        found = close_matches(reference.name, self.expectations.at(reference))
        for kind in reference.kinds:
            found += self.spellers[kind].close_matches(reference.name)
        defined = (Match(m.distance, self.definition(reference, m.word)) for m in found)
        return sorted(dict.fromkeys(defined), key=lambda match: match.distance)

    def guess(self, reference: Reference) -> str | None:
        expected = self.expectations.at(reference)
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
    def expectation_of(self) -> dict[Deed, Expectation]:
        return {deed: each for each in self.room.expect for deed in each.meant_deeds}

    @cached_property
    def used(self) -> set[str]:
        return {reference.name for reference in self.room.references}


def _absent(reference: Reference) -> str:
    return f"there is no {' or '.join(reference.kinds)} called '{reference.name}'"


def _same_look(written: str, defined: str) -> str:
    is_same = normalize("NFC", written) == normalize("NFC", defined)
    return ": it differs from that name only in Unicode form" if is_same else ""


def _kinds_allowed(part: Trigger | Clue) -> tuple[Kind, ...]:
    if isinstance(part, Trigger):
        return () if part.verb == "become_tool" else TRIGGERS[part.verb].kinds
    return KINDS if part.state is None else THINGS


def _is_slip(written: str, match: Match, is_expected: bool) -> bool:
    """Whether the difference looks like a typo, and not like "key 3" beside "key 2"."""
    if match.distance == 0:
        return True
    changed = set(fold(match.word).split()) - set(fold(written).split())
    is_swap = sorted(fold(written)) == sorted(fold(match.word))
    if re.findall(r"\d", written) != re.findall(r"\d", match.word):
        return False
    if is_expected:
        return match.distance <= 2 and (is_swap or all(len(word) > 1 for word in changed))
    return match.distance == 1 and (is_swap or all(len(word) > 3 for word in changed))
