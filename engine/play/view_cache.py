"""The view of a scene and of the bag, memoised by the values that each depends on.

Search agents and training loops look at every step, and nearly always see what they saw before.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from operator import itemgetter
from typing import Any, NamedTuple

from escape_author.engine.format.mentions import Guarded
from escape_author.engine.format.properties import Property
from escape_author.engine.format.room import Item, Room, Tool
from escape_author.engine.format.spelling import fold_name
from escape_author.engine.play.guards import Guard
from escape_author.engine.play.texts import Texts
from escape_author.engine.play.view import Seen, View
from escape_author.engine.records import dataclass

_MOST_KEPT = 100_000  # things, over all the scenes, bags and views in the cache
_ITEM_ROLES: tuple[Property, ...] = ("visible", "present", "interactable", "state")
_TOOL_ROLES: tuple[Property, ...] = ("visible", "collected", "state")


class Names:
    """Names that a player may type."""

    __slots__ = ("_exact", "_folded", "names")

    def __init__(self, names: Iterable[str]) -> None:
        self.names = tuple(names)
        self._exact = {name.strip(): name for name in reversed(self.names)}
        self._folded: dict[str, str] | None = None

    def find(self, typed: str, menu: tuple[str, ...] = ()) -> str | None:
        """The name spelt so, else one that looks the same in any case, else by `menu` number."""
        typed = typed.strip()
        if typed in self._exact:
            return self._exact[typed]
        if self._folded is None:
            self._folded = {fold_name(name): name for name in reversed(self.names)}
        name = self._folded.get(fold_name(typed))
        if name is None and menu and typed.isdigit():
            numbered = (each for number, each in enumerate(menu, 1) if typed == str(number))
            return next((each for each in numbered if each in self.names), None)
        return name


class Things(Names):
    """Things as the player sees them."""

    __slots__ = ("seen",)

    def __init__(self, seen: Iterable[Seen]) -> None:
        self.seen = tuple(seen)
        super().__init__([thing.name for thing in self.seen])


@dataclass(eq=False, repr=False)
class SceneView:
    """All of a scene that a step needs, which is none of its prose.

    `leads_to` has the number of the scene behind each exit on offer.
    """

    items: list[Item]
    tools: list[Tool]
    targets: Names
    exits: Names
    menu: tuple[str, ...]
    leads_to: dict[str, int]

    @cached_property
    def names(self) -> tuple[Names, Names]:
        """Those of the items, and those of the tools."""
        return Names(each.name for each in self.items), Names(each.name for each in self.tools)


class Look(NamedTuple):
    """All that a player has before them."""

    scene: SceneView
    bag: Things
    view: View


class ViewCache:
    """The views of one room. The arguments are those members of its `Rules`."""

    def __init__(
        self,
        room: Room,
        numbers: Mapping[Any, int],
        exits: Sequence[Sequence[tuple[str, int]]],
        guards: Mapping[Guarded, Guard],
        texts: Texts,
    ) -> None:
        self._room, self._numbers, self._exits = room, numbers, exits
        self._guards, self._texts = guards, texts
        descs = (state.desc for tool in room.tool_named.values() for state in tool.states)
        self._bag_varies_by_scene = room.version > 1 and any(map(texts.varies_by_scene, descs))
        self._watch: dict[int, itemgetter[Any]] = {}
        self._watch_bag: dict[tuple[Tool, ...], itemgetter[Any]] = {}
        self._scenes: dict[tuple[int, Any], SceneView] = {}
        self._bags: dict[tuple[Any, Any, int], Things] = {}
        self._looks: dict[tuple[SceneView, Things], Look] = {}
        self._kept = 0

    def look(self, position: int, tools: tuple[Tool, ...], values: tuple[int, ...]) -> Look:
        scene, bag = key = self.scene(position, values), self.bag(position, tools, values)
        look = self._looks.get(key)
        if look is None:
            self._make_room(len(scene.menu) + len(tools) + 1)
            look = self._looks[key] = Look(*key, self._view(scene, bag, position, values))
        return look

    def _view(self, scene: SceneView, bag: Things, position: int, values: Sequence[int]) -> View:
        written, show = self._room.scenes[position], self._texts.show

        def seen(thing: Item | Tool) -> Seen:
            return self.seen(thing, position, values, show(thing.position, position, values))

        things = tuple(map(seen, scene.items)), tuple(map(seen, scene.tools))
        desc = show(written.desc, position, values)
        return View(written.name, desc, *things, scene.targets.names, scene.exits.names, bag.seen)

    def seen(self, thing: Item | Tool, position: int, values: Sequence[int], where: str) -> Seen:
        state = values[self._numbers["state", thing]]
        desc = thing.states[min(state, len(thing.states) - 1)].desc
        return Seen(thing.name, self._texts.show(desc, position, values), where, state)

    def scene(self, position: int, values: tuple[int, ...]) -> SceneView:
        watch = self._watch.get(position) or self._watch_scene(position)
        key = position, watch(values)
        scene = self._scenes.get(key)
        if scene is None:
            self._make_room(len(key[1]))
            scene = self._scenes[key] = self._scene_view(position, values)
        return scene

    def bag(self, position: int, tools: tuple[Tool, ...], values: tuple[int, ...]) -> Things:
        watch = self._watch_bag.get(tools)
        if watch is None:
            states = (self._numbers["state", tool] for tool in tools)
            watch = self._watch_bag[tools] = itemgetter(0, *states, *self._in_texts(tools))
        key = watch, watch(values), self._bag_varies_by_scene and position
        bag = self._bags.get(key)
        if bag is None:
            self._make_room(len(tools) + 1)
            bag = self._bags[key] = Things([self.seen(t, position, values, "") for t in tools])
        return bag

    def _watch_scene(self, position: int) -> "itemgetter[Any]":
        scenes, numbers = self._room.scenes, self._numbers
        scene = scenes[position]
        things = scene.items + scene.tools
        watched = [numbers["visible", scenes[there]] for _, there in self._exits[position]]
        watched += [numbers[role, item] for item in scene.items for role in _ITEM_ROLES]
        watched += [numbers[role, tool] for tool in scene.tools for role in _TOOL_ROLES]
        watched += [v for each in things if each.requires for v, _ in self._guards[each].facts]
        watched += self._texts.variables(scene.desc) + self._in_texts(things)
        watch = self._watch[position] = itemgetter(0, 0, *watched)  # Two or more make a tuple.
        return watch

    def _in_texts(self, things: Sequence[Item | Tool]) -> list[int]:
        """The variables on which the things' descriptions and positions depend."""
        if self._room.version < 2:
            return []
        texts = (t for each in things for t in (each.position, *(s.desc for s in each.states)))
        return [variable for text in texts for variable in self._texts.variables(text)]

    def _scene_view(self, position: int, values: tuple[int, ...]) -> SceneView:
        scenes = self._room.scenes
        scene = scenes[position]

        def is_(role: Property, part: object) -> int:
            return values[self._numbers[role, part]]

        def is_shown(thing: Item | Tool) -> bool:
            allowed = not thing.requires or self._guards[thing].holds(position, values)
            return allowed and bool(is_("visible", thing))

        items = [item for item in scene.items if is_shown(item) and is_("present", item)]
        tools = [tool for tool in scene.tools if is_shown(tool) and not is_("collected", tool)]
        usable = [item.name for item in items if is_("interactable", item)]
        targets = Names([*usable, *(tool.name for tool in tools)])
        ways = {label: n for label, n in self._exits[position] if is_("visible", scenes[n])}
        return SceneView(items, tools, targets, Names(ways), (*targets.names, *ways), ways)

    def _make_room(self, size: int) -> None:
        self._kept += size
        if self._kept > _MOST_KEPT:
            self._scenes, self._bags, self._looks, self._watch_bag = {}, {}, {}, {}
            self._kept = 0
