"""What a player sees, and nothing more."""

from dataclasses import dataclass
from typing import NamedTuple


class Seen(NamedTuple):
    """A thing in view or in the bag. `position` is empty in the bag, or if the author gave none."""

    name: str
    desc: str
    position: str
    state: int


@dataclass(frozen=True, slots=True)
class View:
    """`targets` and then `exits` form one menu numbered from 1. The bag is numbered separately."""

    scene: str
    desc: str
    items: tuple[Seen, ...]
    tools: tuple[Seen, ...]
    targets: tuple[str, ...]
    exits: tuple[str, ...]
    bag: tuple[Seen, ...]

    def __str__(self) -> str:
        return "\n\n".join((self.describe_scene(), self.describe_menu(), self.describe_bag()))

    def describe_scene(self) -> str:
        lines = [f"Scene: {self.scene}", self.desc.strip()]
        for kind, things in (("item", self.items), ("tool", self.tools)):
            for thing in things:
                place = f", {thing.position.strip()}" if thing.position.strip() else ""
                lines.append(f"- {thing.name} ({kind}{place}): {thing.desc.strip()}")
        return "\n".join(lines)

    def describe_menu(self) -> str:
        tools = {tool.name for tool in self.tools}
        entries = [f"{'tool' if name in tools else 'item'}: {name}" for name in self.targets]
        entries += [f"exit: {label}" for label in self.exits]
        return _numbered("Within reach", entries)

    def describe_bag(self) -> str:
        return _numbered("In your bag", [f"{tool.name}: {tool.desc.strip()}" for tool in self.bag])


def _numbered(title: str, entries: list[str]) -> str:
    if not entries:
        return f"{title}: nothing."
    return "\n".join([f"{title}:", *(f"{n}. {entry}" for n, entry in enumerate(entries, 1))])
