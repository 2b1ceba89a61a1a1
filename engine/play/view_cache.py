"""What is in sight and in the bag, worked out once for each way that it can stand.

Search agents and training loops look at every step, and nearly always see what they saw before.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from operator import itemgetter
from typing import Any, NamedTuple

from escape_author.engine.format.properties import Property
from escape_author.engine.format.room import Item, Room, Tool
from escape_author.engine.format.spelling import fold_name
from escape_author.engine.play.view import Seen, View

_MOST_KEPT = 100_000  # things, over all the sights, bags and looks that are remembered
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


@dataclass(slots=True, eq=False)
class Sight:
    """A scene as it stands. `leads_to` has the number of the scene behind each open exit."""

    items: Things
    tools: Things
    targets: Names
    exits: Names
    menu: tuple[str, ...]
    leads_to: dict[str, int]


class Look(NamedTuple):
    """All that a player has before them."""

    sight: Sight
    bag: Things
    view: View


class Sights:
    """The sights and bags of one room, each kept under the values that it depends on."""

    def __init__(
        self,
        room: Room,
        numbers: Mapping[Any, int],
        exits: Sequence[Sequence[tuple[str, int]]],
        visible: Sequence[int],
    ) -> None:
        """The arguments are those fields of the room's `Rules`."""
        self._room, self._numbers, self._exits, self._visible = room, numbers, exits, visible
        self._watch: dict[int, itemgetter[Any]] = {}
        self._watch_bag: dict[tuple[Tool, ...], itemgetter[Any]] = {}
        self._sights: dict[tuple[int, Any], Sight] = {}
        self._bags: dict[tuple[Any, Any], Things] = {}
        self._looks: dict[tuple[Sight, Things], Look] = {}
        self._kept = 0

    def look(self, position: int, tools: tuple[Tool, ...], values: tuple[int, ...]) -> Look:
        sight, bag = key = self._scene(position, values), self._bag(tools, values)
        look = self._looks.get(key)
        if look is None:
            self._make_room(len(sight.menu) + len(tools) + 1)
            scene = self._room.scenes[position]
            shown = sight.items.seen, sight.tools.seen, sight.targets.names, sight.exits.names
            look = self._looks[key] = Look(*key, View(scene.name, scene.desc, *shown, bag.seen))
        return look

    def _scene(self, position: int, values: tuple[int, ...]) -> Sight:
        watch = self._watch.get(position) or self._watch_scene(position)
        key = position, watch(values)
        sight = self._sights.get(key)
        if sight is None:
            self._make_room(len(key[1]))
            sight = self._sights[key] = self._sight(position, values)
        return sight

    def _bag(self, tools: tuple[Tool, ...], values: tuple[int, ...]) -> Things:
        watch = self._watch_bag.get(tools)
        if watch is None:
            states = (self._numbers["state", tool] for tool in tools)
            watch = self._watch_bag[tools] = itemgetter(0, *states)
        key = watch, watch(values)
        bag = self._bags.get(key)
        if bag is None:
            self._make_room(len(tools) + 1)
            bag = self._bags[key] = Things([self.seen(tool, values, "") for tool in tools])
        return bag

    def seen(self, thing: Item | Tool, values: tuple[int, ...], position: str) -> Seen:
        state = values[self._numbers["state", thing]]
        desc = thing.states[min(state, len(thing.states) - 1)].desc
        return Seen(thing.name, desc, position, state)

    def _watch_scene(self, position: int) -> "itemgetter[Any]":
        scene = self._room.scenes[position]
        watched = [self._visible[there] for _, there in self._exits[position]]
        watched += [self._numbers[role, item] for item in scene.items for role in _ITEM_ROLES]
        watched += [self._numbers[role, tool] for tool in scene.tools for role in _TOOL_ROLES]
        watch = self._watch[position] = itemgetter(0, 0, *watched)  # Two or more make a tuple.
        return watch

    def _sight(self, position: int, values: tuple[int, ...]) -> Sight:
        scene = self._room.scenes[position]

        def is_(role: Property, thing: Item | Tool) -> int:
            return values[self._numbers[role, thing]]

        items = [i for i in scene.items if is_("visible", i) and is_("present", i)]
        tools = [t for t in scene.tools if is_("visible", t) and not is_("collected", t)]
        usable = [item.name for item in items if is_("interactable", item)]
        targets = Names([*usable, *(tool.name for tool in tools)])
        ways: dict[str, int] = {
            label: there for label, there in self._exits[position] if values[self._visible[there]]
        }
        return Sight(
            Things([self.seen(item, values, item.position) for item in items]),
            Things([self.seen(tool, values, tool.position) for tool in tools]),
            targets,
            Names(ways),
            (*targets.names, *ways),
            ways,
        )

    def _make_room(self, size: int) -> None:
        self._kept += size
        if self._kept > _MOST_KEPT:
            self._sights, self._bags, self._looks, self._watch_bag = {}, {}, {}, {}
            self._kept = 0
