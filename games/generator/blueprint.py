"""A room with every choice made, before it is put into words for a difficulty."""

from dataclasses import dataclass, field

from escape_author.games.generator.catalogue import (
    Craft,
    Pattern,
    PlaceSpec,
    SettingSpec,
    Thing,
    ToolNeed,
)


@dataclass(eq=False)
class Findable:
    """A tool or a clue. A tool that nothing uses is a distractor.

    A tool with a `craft` is found incomplete, and `part` completes it. A clue is for the lock that
    `clue_to` names.
    """

    thing: Thing
    clue_to: str = ""
    craft: Craft | None = None
    part: "Findable | None" = None
    position: str = ""
    hidden: bool = False

    @property
    def name(self) -> str:
        return self.thing.name

    @property
    def is_clue(self) -> bool:
        return bool(self.clue_to)


@dataclass(frozen=True)
class LockCode:
    """A riddle as posed. Its code is `worked_out` unless a single clue spells it."""

    riddle: str
    text: str
    prompt: str
    hint: str
    clues: tuple[Findable, ...]
    worked_out: bool


@dataclass(eq=False)
class Obstacle:
    """A container with `contents`, a passage to the place `beyond`, or else the way out.

    `tools` meet the pattern's needs, in order. Those in `reused` were brought in for another.
    `replies` answer attempts with decoys. After its tools, it may take `clicks`: each a scene and
    an item there.
    """

    pattern: Pattern
    name: str
    tools: tuple[Findable, ...] = ()
    reused: tuple[Findable, ...] = ()
    code: LockCode | None = None
    beyond: PlaceSpec | None = None
    position: str = ""
    contents: list[Findable] = field(default_factory=list)
    replies: dict[str, str] = field(default_factory=dict)
    clicks: list[tuple[str, str]] = field(default_factory=list)

    @property
    def inputs(self) -> list[Findable]:
        """All that is in the room for the sake of getting past it."""
        tools = [tool for tool in self.tools if tool not in self.reused]
        parts = [tool.part for tool in tools if tool.part]
        return [*tools, *parts, *(self.code.clues if self.code else ())]


@dataclass(eq=False)
class SceneLayout:
    """One scene of the room: its place, and what is put there."""

    place: PlaceSpec
    parent: "SceneLayout | None"
    locked: bool
    obstacles: list[Obstacle] = field(default_factory=list)
    finds: list[Findable] = field(default_factory=list)

    @property
    def name(self) -> str:
        return self.place.name

    @property
    def crowding(self) -> int:
        return len(self.obstacles) + sum(not find.hidden for find in self.finds)


@dataclass(frozen=True)
class Blueprint:
    """The route through it leaves out the things that are `skipped`."""

    setting: SettingSpec
    opening: str
    sites: tuple[SceneLayout, ...]
    way_out: Obstacle
    skipped: frozenset[Findable] = frozenset()

    @property
    def obstacles(self) -> list[Obstacle]:
        return [obstacle for site in self.sites for obstacle in site.obstacles]

    def uses_of(self, tool: Findable) -> dict[str, ToolNeed]:
        """The name of each item or tool that a tool is for, and the need that it meets there."""
        uses = {}
        for obstacle in self.obstacles:
            for each, need in zip(obstacle.tools, obstacle.pattern.needs, strict=True):
                if each is tool:
                    uses[obstacle.name] = need
                elif each.craft and each.part is tool:
                    uses[each.name] = each.craft.need
        return uses
