"""The terms in which `vocabulary` states the format, and the questions that tools ask of them."""

from collections.abc import Iterator, Sequence
from typing import Literal

from escape_author.engine.display import series
from escape_author.engine.records import record, replace

Kind = Literal["scene", "item", "tool"]

_PATTERNS = {"state": r"\+?[0-9]+", "boolean": "([Tt][Rr][Uu][Ee]|[Ff][Aa][Ll][Ss][Ee])"}


@record
class Slot:
    """One comma-separated part of a phrase, or a whole value. `label` stands for it in messages.

    A `kind` is one of the words in `kinds`, and a `name` is that of a thing of one of `kinds`.
    A `state` belongs to the thing named just before it, or else to the item that holds the phrase.
    A `counter` is the name of one. A `condition` is the rest of the phrase, commas and all.
    """

    holds: Literal[
        "kind", "name", "state", "boolean", "code", "counter", "sum", "comparison", "condition"
    ]
    label: str
    kinds: tuple[Kind, ...] = ()

    def pattern(self, *, version: int) -> str:
        """The slot with the space around it, in one way only, so that a mismatch is found fast."""
        if self.holds == "kind":
            return rf"\s*({'|'.join(self.kinds)})\s*"
        if self.holds == "condition":
            return ".+"
        if self.holds not in _PATTERNS or (self.holds == "state" and version):
            return "[^,]+"
        return rf"\s*{_PATTERNS[self.holds]}\s*"


Form = tuple[Slot, ...]

STATE, BOOLEAN, CODE = Slot("state", "N"), Slot("boolean", "BOOL"), Slot("code", "TEXT")
TOOL, ITEM = Slot("name", "TOOL", ("tool",)), Slot("name", "ITEM", ("item",))


def name_of(*kinds: Kind) -> Slot:
    return Slot("name", "NAME", kinds)


@record
class Verb:
    """The first word of a phrase, and each form that the parts after it may take.

    With `repeats`, the last slot of a form may be given any number of times more. `since` is
    the version of the extended format that brought it, or 0 if plain rooms have it.
    """

    word: str
    meaning: str
    forms: tuple[Form, ...]
    repeats: bool = False
    since: int = 0

    @property
    def kinds(self) -> tuple[Kind, ...]:
        """The kinds of thing that it can name."""
        return tuple(dict.fromkeys(k for form in self.forms for slot in form for k in slot.kinds))

    @property
    def usage(self) -> str:
        more = ["..."] if self.repeats else []
        written = ([self.word, *(slot.label for slot in form), *more] for form in self.forms)
        return " or ".join(f"`{', '.join(parts)}`" for parts in written)

    def form_of(self, count: int) -> Form | None:
        """The form that has `count` parts after the verb."""
        for form in self.forms:
            takes_more = self.repeats or (form and form[-1].holds == "condition")
            if len(form) == count or (takes_more and len(form) < count):
                return form + form[-1:] * (count - len(form))
        return None

    def slots_after(self, arguments: Sequence[str]) -> Iterator[Slot]:
        """What may follow these parts. A name after a kind is narrowed to that kind."""
        longer = self.form_of(len(arguments) + 1) if self.repeats else None
        for form in [longer] if longer else self.forms:
            if len(form) <= len(arguments):
                continue
            slot = form[len(arguments)]
            if arguments and form[len(arguments) - 1].holds == "kind":
                kinds = tuple(kind for kind in slot.kinds if kind == arguments[-1])
                yield from [replace(slot, kinds=kinds)] if kinds else []
            else:
                yield slot


@record
class Grammar:
    """The phrases of one sort, such as waits. `fault` names the fault of one that is malformed."""

    noun: str
    fault: str
    verbs: tuple[Verb, ...]

    def __getitem__(self, word: str) -> Verb:
        return next(verb for verb in self.verbs if verb.word == word)

    def known(self, *, version: int = 0) -> dict[str, Verb]:
        """The verbs of a plain or an extended room, by their words."""
        return {verb.word: verb for verb in self.verbs if verb.since <= version}

    def usage(self, *, version: int = 0) -> str:
        return series((verb.usage for verb in self.known(version=version).values()), "or")

    def slots_after(self, parts: Sequence[str], *, version: int = 0) -> tuple[Slot, ...]:
        """What may follow a verb and the parts after it."""
        verb = self.known(version=version).get(parts[0])
        return tuple(dict.fromkeys(verb.slots_after(parts[1:]))) if verb else ()

    def pattern(self, *, version: int = 0) -> str:
        """A regular expression for a well-formed phrase, fit for a JSON Schema."""
        choices = []
        for verb in self.known(version=version).values():
            for form in verb.forms:
                parts = (f"(,{slot.pattern(version=version)})" for slot in form)
                choices.append(verb.word + r"\s*" + "".join(parts) + "+" * verb.repeats)
        return rf"^\s*({'|'.join(choices)})$"


@record
class Key:
    """A key of a mapping. `type` is its value's, in JSON Schema's words.

    The value, or each entry of it if it is a list, is a mapping of some `shape`, a phrase of some
    `grammar`, the name of a thing of one of the kinds in `names`, one of `choices`, or free text.
    An `object` with no shape maps free text to `names`, or phrases of `grammar` to free text.
    `defines` is what a name here is given to. A `filled` text or list cannot be empty. `prose` is
    read by players, and `by_difficulty` may be a `BY_DIFFICULTY` mapping in an extended room.
    From version 2, one that is `branched` may be a list of `BRANCH` mappings, and the values of an
    `object` with `values` may have that shape. `since` is as for a `Verb`.
    """

    name: str
    type: Literal["string", "boolean", "integer", "array", "object"]
    meaning: str
    required: bool = False
    filled: bool = False
    shape: "Shape | None" = None
    grammar: Grammar | None = None
    names: tuple[Kind, ...] = ()
    choices: tuple[str, ...] = ()
    defines: Kind | Literal["state", "ending", "counter", "timer"] | None = None
    prose: bool = False
    by_difficulty: bool = False
    branched: bool = False
    values: "Shape | None" = None
    since: int = 0


@record
class Shape:
    """One sort of mapping in a room's file, such as a scene or a transition."""

    title: str
    meaning: str
    keys: tuple[Key, ...]

    def __getitem__(self, name: str) -> Key:
        return next(key for key in self.keys if key.name == name)

    def known(self, *, version: int = 0) -> dict[str, Key]:
        """The keys of a plain or an extended room, by their names."""
        return {key.name: key for key in self.keys if key.since <= version}
