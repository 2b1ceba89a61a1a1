"""What rooms are built from, as read from pattern files."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import IntEnum
from hashlib import sha256
from typing import Literal, TypeVar

PLACEHOLDER = re.compile(r"\{([^{}]*)\}")
TOOL_SLOTS = ("tool", "tool2", "tool3")

Split = Literal["train", "test"]
SPLITS: tuple[Split, ...] = ("train", "test")


class Size(IntEnum):
    """A container holds things up to its own size. Nothing holds a bulky or fixed thing."""

    SMALL = 1
    MEDIUM = 2
    LARGE = 3
    BULKY = 4
    FIXED = 5


@dataclass(frozen=True, slots=True)
class Thing:
    """An object or a clue. `called` is its name with an article."""

    name: str
    called: str
    desc: str
    size: Size
    traits: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class ToolNeed:
    """Something that must be done with an object.

    `objects` can meet it. An object with one of the `rivals` traits would seem to. With `keeps`,
    the object is neither used up nor left behind, and so can serve again.
    """

    to: str
    objects: tuple[str, ...]
    rivals: tuple[str, ...]
    keeps: bool

    def invites(self, thing: Thing) -> bool:
        return thing.name in self.objects or any(trait in self.rivals for trait in thing.traits)


@dataclass(frozen=True, slots=True)
class Craft:
    before: str
    need: ToolNeed
    after: str
    split: Split | None


@dataclass(frozen=True, slots=True)
class Pattern:
    """An obstacle. It has `needs` or takes a `code`; one with neither is a hiding place."""

    name: str
    guards: tuple[str, ...]
    settings: tuple[str, ...]
    fits: tuple[str, ...]
    item: str
    stands: str
    position: str
    holds: Size
    inside: str
    traits: tuple[str, ...]
    needs: tuple[ToolNeed, ...]
    code: str
    before: str
    nudge: str
    solved: str
    after: str
    split: Split | None
    custom: bool


@dataclass(frozen=True, slots=True)
class Riddle:
    """A way to pose a code.

    `work` turns the values named in `answer` into a code of `kind` digits or letters.
    """

    name: str
    values: Mapping[str, range | tuple[str, ...]]
    answer: tuple[str, ...]
    work: str
    kind: str
    prompt: str
    hint: str
    clues: tuple[Thing, ...]
    split: Split | None
    custom: bool


@dataclass(frozen=True, slots=True)
class SceneryItem:
    name: str
    position: str
    desc: str


@dataclass(frozen=True, slots=True, eq=False)
class PlaceSpec:
    """A possible scene. It is entered from any one of `parents`, by its `entrance`."""

    name: str
    setting: str
    parents: tuple[str, ...]
    entrance: str
    tags: tuple[str, ...]
    desc: str
    surfaces: tuple[str, ...]
    floor: tuple[str, ...]
    scenery: tuple[SceneryItem, ...]

    def suits(self, pattern: Pattern) -> bool:
        if pattern.settings and self.setting not in pattern.settings:
            return False
        return not pattern.fits or any(tag in self.tags for tag in pattern.fits)


@dataclass(frozen=True, slots=True)
class SettingSpec:
    name: str
    exit: str
    openings: tuple[str, ...]
    ending: str
    places: tuple[PlaceSpec, ...]
    custom: bool


@dataclass
class PatternSet:
    objects: dict[str, Thing] = field(default_factory=dict)
    crafts: dict[str, Craft] = field(default_factory=dict)
    patterns: dict[str, Pattern] = field(default_factory=dict)
    hiding_places: dict[str, Pattern] = field(default_factory=dict)
    riddles: dict[str, Riddle] = field(default_factory=dict)
    settings: dict[str, SettingSpec] = field(default_factory=dict)

    def extended(self, more: "PatternSet") -> "PatternSet":
        """An entry of `more` replaces one of the same name."""
        return PatternSet(**{name: vars(self)[name] | new for name, new in vars(more).items()})

    def within(self, split: Split | None) -> "PatternSet":
        """What a room of one split may hold. With no split, all but what is held out for `test`."""
        return replace(
            self,
            crafts=_within(self.crafts, split),
            patterns=_within(self.patterns, split),
            hiding_places=_within(self.hiding_places, split),
            riddles=_within(self.riddles, split),
        )


_Entry = TypeVar("_Entry", Craft, Pattern, Riddle)


def _within(entries: dict[str, _Entry], split: Split | None) -> dict[str, _Entry]:
    if split is None:
        return {name: entry for name, entry in entries.items() if entry.split != "test"}
    # An entry whose file names no split goes by its name, so the same file can serve both.
    return {
        name: entry
        for name, entry in entries.items()
        if split == (entry.split or SPLITS[sha256(name.encode()).digest()[0] % 2])
    }


def draw_weight(entry: Pattern | Riddle | SettingSpec) -> int:
    """A user's few entries would seldom turn up among the many built-in ones without a boost."""
    return 12 if entry.custom else 1


def fill(template: str, values: Mapping[str, str]) -> str:
    return PLACEHOLDER.sub(lambda match: values[match[1]], template)
