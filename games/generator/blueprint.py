"""A room with every choice made, before it is put into words for a difficulty."""

from dataclasses import dataclass, field

from escape_author.games.generator.catalogue import Craft, Need, Pattern, Place, Setting, Thing


@dataclass(eq=False)
class Find:
    """A tool or a clue. A tool that meets no need is a distractor.

    `serves` names the item or tool that it is for. A tool with a `craft` is found incomplete, and
    `part` completes it.
    """

    thing: Thing
    is_clue: bool = False
    serves: str = ""
    meets: Need | None = None
    craft: Craft | None = None
    part: "Find | None" = None
    position: str = ""
    hidden: bool = False

    @property
    def name(self) -> str:
        return self.thing.name


@dataclass(frozen=True)
class Code:
    """A code is `worked_out` unless a single clue spells it."""

    text: str
    prompt: str
    hint: str
    clues: tuple[Find, ...]
    worked_out: bool


@dataclass(eq=False)
class Obstacle:
    """A container with `contents`, a passage to the place `beyond`, or else the way out."""

    pattern: Pattern
    name: str
    tools: tuple[Find, ...] = ()
    code: Code | None = None
    beyond: Place | None = None
    position: str = ""
    contents: list[Find] = field(default_factory=list)

    @property
    def inputs(self) -> list[Find]:
        """All that must be found to get past it."""
        parts = [tool.part for tool in self.tools if tool.part]
        return [*self.tools, *parts, *(self.code.clues if self.code else ())]


@dataclass(eq=False)
class Site:
    """A place in use: one scene of the room."""

    place: Place
    parent: "Site | None"
    locked: bool
    obstacles: list[Obstacle] = field(default_factory=list)
    finds: list[Find] = field(default_factory=list)

    @property
    def name(self) -> str:
        return self.place.name

    @property
    def crowding(self) -> int:
        return len(self.obstacles) + sum(not find.hidden for find in self.finds)


@dataclass(frozen=True)
class Blueprint:
    setting: Setting
    opening: str
    sites: tuple[Site, ...]
    way_out: Obstacle

    @property
    def obstacles(self) -> list[Obstacle]:
        return [obstacle for site in self.sites for obstacle in site.obstacles]
