"""What a player sees, and nothing more."""

from functools import cached_property, lru_cache
from typing import NamedTuple

from escape_author.engine.records import dataclass

_TEXTS_KEPT = 512
_MENU, BAG = "Within reach", "In your bag"
PART_BREAK = rf"\n(?=- )|\n\n(?={_MENU}:|{BAG}:)"
"""A pattern for where each thing, the menu and the bag start in a view's text."""


class Seen(NamedTuple):
    """A thing in view or in the bag. `position` is empty in the bag, or if the author gave none."""

    name: str
    desc: str
    position: str
    state: int


@dataclass(frozen=True)
class View:
    """A scene and the bag, as the player sees them.

    `targets` and then `exits` form one menu numbered from 1. The bag is numbered separately.
    """

    scene: str
    desc: str
    items: tuple[Seen, ...]
    tools: tuple[Seen, ...]
    targets: tuple[str, ...]
    exits: tuple[str, ...]
    bag: tuple[Seen, ...]

    def __str__(self) -> str:
        return self._text

    @cached_property
    def _text(self) -> str:
        return f"{self.describe_scene()}\n\n{self.describe_menu()}\n\n{self.describe_bag()}"

    def describe_scene(self) -> str:
        return _scene_text(self.scene, self.desc, self.items, self.tools)

    def describe_menu(self) -> str:
        return _menu_text(self.targets, self.tools, self.exits)

    def describe_bag(self) -> str:
        return _bag_text(self.bag)


@lru_cache(_TEXTS_KEPT)
def _scene_text(scene: str, desc: str, items: tuple[Seen, ...], tools: tuple[Seen, ...]) -> str:
    lines = [f"Scene: {scene}", desc.strip()]
    for kind, things in (("item", items), ("tool", tools)):
        for thing in things:
            place = f", {thing.position.strip()}" if thing.position.strip() else ""
            lines.append(f"- {thing.name} ({kind}{place}): {thing.desc.strip()}")
    return "\n".join(lines)


@lru_cache(_TEXTS_KEPT)
def _menu_text(targets: tuple[str, ...], tools: tuple[Seen, ...], exits: tuple[str, ...]) -> str:
    lying = {tool.name for tool in tools}
    entries = [f"{'tool' if name in lying else 'item'}: {name}" for name in targets]
    return _numbered(_MENU, entries + [f"exit: {label}" for label in exits])


@lru_cache(_TEXTS_KEPT)
def _bag_text(bag: tuple[Seen, ...]) -> str:
    return _numbered(BAG, [f"{tool.name}: {tool.desc.strip()}" for tool in bag])


def _numbered(title: str, entries: list[str]) -> str:
    if not entries:
        return f"{title}: nothing."
    return "\n".join([f"{title}:", *(f"{n}. {entry}" for n, entry in enumerate(entries, 1))])
