"""The entries of a pattern file as objects, with the checks that no schema can state."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field

from escape_author.engine.errors import Fault
from escape_author.engine.format.vocabulary import Named, broken_rule
from escape_author.engine.spans import Text
from escape_author.engine.versioned import Data, advise
from escape_author.games.generator.catalogue import (
    PLACEHOLDER,
    TOOL_SLOTS,
    Craft,
    Pattern,
    PlaceSpec,
    Riddle,
    SceneryItem,
    SettingSpec,
    Size,
    Split,
    Thing,
    ToolNeed,
)

_RANGE = re.compile(r"([0-9]{1,9})\.\.([0-9]{1,9})")
_DIGITS = re.compile("[0-9]{1,9}")
_WORD = re.compile("[A-Za-z]+")


class EntryError(Exception):
    """A fault that ends the reading of one entry. The rest of the file is still read."""

    def __init__(self, message: str, at: Text, advice: str | None = None) -> None:
        super().__init__(message)
        self.fault = Fault("bad-pattern", message, at.span, advice)


@dataclass
class Mentions:
    """Names that can only be checked once every file has been read."""

    objects: list[Text] = field(default_factory=list)
    traits: list[Text] = field(default_factory=list)
    tags: list[Text] = field(default_factory=list)
    settings: list[Text] = field(default_factory=list)


class EntryReader:
    """The reader of one file. Each public method reads an entry of the section of its name."""

    def __init__(self, split: Split | None, custom: bool) -> None:
        self.split = split
        self.custom = custom
        self.mentions = Mentions()

    def objects(self, name: Text, entry: Data) -> Thing:
        return _thing(name, entry, ())

    def crafts(self, name: Text, entry: Data) -> Craft:
        self.mentions.objects.append(name)
        _check_slots(entry, after=["tool"])
        return Craft(entry["before"], self._need(entry["need"]), entry["after"], self.split)

    def patterns(self, name: Text, entry: Data) -> Pattern:
        guards = tuple(entry["guards"])
        if "container" in guards and len(guards) > 1:
            raise EntryError("a container cannot be a passage too", guards[0])
        if ("needs" in entry) == ("code" in entry):
            raise EntryError(f"the pattern '{name}' must have either `needs` or `code`", name)
        return self._obstacle(name, entry, guards)

    def hiding_places(self, name: Text, entry: Data) -> Pattern:
        return self._obstacle(name, entry, ("container",))

    def riddles(self, name: Text, entry: Data) -> Riddle:
        _check_slots(entry)
        values = {key: _choices(value) for key, value in entry["values"].items()}
        clues = tuple(_thing(clue, body, values) for clue, body in entry["clues"].items())
        answer, work = tuple(entry["answer"]), entry.get("work", "join")
        for part in answer:
            one_of(part, values, "one of this riddle's values")
            if not any(f"{{{part}}}" in clue.desc for clue in clues):
                raise EntryError(f"no clue shows {{{part}}}, so no player could find it", part)
        kind = _kind_of_code([values[part] for part in answer], work, answer[0])
        prompt, hint = entry["prompt"], entry["hint"]
        return Riddle(
            name, values, answer, work, kind, prompt, hint, clues, self.split, self.custom
        )

    def settings(self, name: Text, entry: Data) -> SettingSpec:
        _check_slots(entry)
        names = list(entry["places"])
        places = tuple(_place(place, name, body, names) for place, body in entry["places"].items())
        scenery = [
            thing for place in entry["places"].values() for thing in place.get("scenery", ())
        ]
        taken: set[str] = set()
        for each in (entry["exit"], *names, *scenery):
            if _named(each, "item").casefold() in taken:
                raise EntryError(f"two things in this setting are called '{each}'", each)
            taken.add(each.casefold())
        openings = tuple(entry["openings"])
        return SettingSpec(name, entry["exit"], openings, entry["ending"], places, self.custom)

    def _need(self, entry: Data) -> ToolNeed:
        _check_slots(entry)
        objects, rivals = tuple(entry["with"]), tuple(entry.get("rivals", ()))
        self.mentions.objects += objects
        self.mentions.traits += rivals
        return ToolNeed(entry["to"], objects, rivals, entry.get("keeps", False))

    def _obstacle(self, name: Text, entry: Data, guards: tuple[str, ...]) -> Pattern:
        container = "container" in guards
        if not container:
            _refuse(entry, "holds inside stands", "is only for containers")
        if "exit" in guards:
            _refuse(entry, "item position", "cannot be set for the exit, which the setting names")
        needs = tuple(map(self._need, entry.get("needs", ())))
        where = () if container else ("place",)
        tools = TOOL_SLOTS[: len(needs)]
        _check_slots(
            entry,
            item=where,
            position=where,
            before=("prompt", "length") if "code" in entry else (),
            solved=(*tools, "found") if container else tools,
            after=tools,
        )
        if "code" in entry and "{prompt}" not in entry["before"]:
            raise EntryError("a code lock's `before` must show its {prompt}", entry["before"])
        if container and "{found}" not in entry["solved"]:
            raise EntryError("a container's `solved` must say what is {found}", entry["solved"])
        item = _named(entry.get("item", name), "item") if container or "item" in entry else ""
        self.mentions.tags += entry.get("fits", ())
        self.mentions.settings += entry.get("settings", ())
        return Pattern(
            name=name,
            guards=guards,
            settings=tuple(entry.get("settings", ())),
            fits=tuple(entry.get("fits", ())),
            item=item,
            stands=entry.get("stands", "floor"),
            position=entry.get("position", ""),
            holds=Size[entry.get("holds", "medium").upper()],
            inside=entry.get("inside", f"in the {item or 'door'}"),
            traits=tuple(entry.get("traits", ())),
            needs=needs,
            code=entry.get("code", ""),
            before=entry["before"],
            nudge=entry.get("nudge", ""),
            solved=entry["solved"],
            after=entry["after"],
            split=self.split,
            custom=self.custom,
        )


def one_of(text: Text, options: Collection[str], what: str) -> None:
    if text not in options:
        raise EntryError(f"'{text[:60]}' is not {what}", text, advise(text, options))


def _thing(name: Text, entry: Data, slots: Collection[str]) -> Thing:
    _check_slots(entry, desc=slots)
    return Thing(
        name=_named(name, "tool"),
        called=entry.get("called", f"{'an' if name[0].lower() in 'aeiou' else 'a'} {name}"),
        desc=entry["desc"],
        size=Size[entry.get("size", "medium").upper()],
        traits=tuple(entry.get("traits", ())),
    )


def _choices(value: Text | list[Text]) -> range | tuple[str, ...]:
    if isinstance(value, list):
        _check_slots({"values": value})
        return tuple(value)
    match = _RANGE.fullmatch(value)
    if not match or int(match[1]) > int(match[2]):
        raise EntryError("a value is a list of words, or a range such as 10..99", value)
    return range(int(match[1]), int(match[2]) + 1)


def _kind_of_code(parts: list[range | tuple[str, ...]], work: str, at: Text) -> str:
    samples = [each for part in parts for each in (("0",) if isinstance(part, range) else part)]
    if work != "initials" and all(map(_DIGITS.fullmatch, samples)):
        return "digits"
    words = [each[0] for each in samples] if work == "initials" else samples
    if work not in ("add", "subtract") and all(map(_WORD.fullmatch, words)):
        return "letters"
    message = f"`work: {work}` cannot make these values into all digits or all letters A to Z"
    raise EntryError(message, at)


def _place(name: Text, setting: str, entry: Data, names: list[Text]) -> PlaceSpec:
    earlier = names[: names.index(name)]
    if not earlier:
        _refuse(entry, "from entrance", "is not for the first place, where play starts")
    elif "from" not in entry:
        raise EntryError(f"the place '{name}' has no `from`", name)
    for parent in entry.get("from", ()):
        one_of(parent, earlier, "a place listed above this one")
    scenery = entry.get("scenery", {})
    for each in (entry, *scenery.values()):
        _check_slots(each)
    tags = tuple(entry.get("tags", ()))
    return PlaceSpec(
        name=_named(name, "scene"),
        setting=setting,
        parents=tuple(entry.get("from", ())),
        entrance=entry.get("entrance", "door"),
        tags=tags if "outdoors" in tags else (*tags, "indoors"),
        desc=entry["desc"],
        surfaces=tuple(entry["surfaces"]),
        floor=tuple(entry["floor"]),
        scenery=tuple(SceneryItem(thing, **about) for thing, about in scenery.items()),
    )


def _check_slots(entry: Data, **slots: Collection[str]) -> None:
    """That each text of an entry has only the placeholders that `slots` allows under its key."""
    for key, value in entry.items():
        texts = value if isinstance(value, list | dict) else [value]
        for text in (each for each in texts if isinstance(each, Text)):
            for slot in PLACEHOLDER.findall(text):
                if slot not in slots.get(key, ()):
                    known = ", ".join(f"{{{each}}}" for each in slots.get(key, ()))
                    advice = f"`{key}` takes {known or 'no placeholders'}"
                    raise EntryError(f"{{{slot}}} means nothing here", text, advice)
            if not {"{", "}"}.isdisjoint(PLACEHOLDER.sub("", text)):
                raise EntryError(f"`{key}` has a brace without its partner", text)


def _refuse(entry: Data, keys: str, reason: str) -> None:
    for key in entry:
        if key in keys.split() and isinstance(key, Text):
            raise EntryError(f"`{key}` {reason}", key)


def _named(name: Text, kind: Named) -> Text:
    if rule := broken_rule(name, kind):
        raise EntryError(f"this name {rule.fault}", name, rule.advice)
    return name
