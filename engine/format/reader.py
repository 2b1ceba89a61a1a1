"""A YAML tree to a `Room`.

The reader never gives up: it leaves out what it cannot use and records a fault for it, so that
one run finds every fault and tools can work on half-written files. A fault is only what makes a
room impossible to run. Whatever is merely wrong is left to the linter.
"""

from collections.abc import Callable, Iterator
from typing import TypeVar

from escape_author.engine.errors import Fault, FileFaultError
from escape_author.engine.files import Source, StrPath, read_source
from escape_author.engine.format.document import parse_document
from escape_author.engine.format.nodes import Document, Mapping, Node, Scalar, Sequence
from escape_author.engine.format.phrases import PhraseError, parse_clue, parse_trigger, parse_wait
from escape_author.engine.format.references import reference_faults
from escape_author.engine.format.room import (
    Exit,
    Item,
    ItemState,
    Room,
    Scene,
    Tool,
    ToolState,
    Transition,
)
from escape_author.engine.spans import Span, Text

_Phrase = TypeVar("_Phrase")


def load_room(path: StrPath) -> Room:
    """Load a room file.

    Raises `UsageError` if it cannot be opened, and `FileFaultError` if it cannot be run.
    """
    return _runnable(read_source(path))


def parse_room(text: str, path: str = "<text>") -> Room:
    """Load a room from YAML text. `path` names it in messages."""
    return _runnable(Source(path, text.removeprefix("\ufeff")))


def read_room(document: Document) -> tuple[Room, list[Fault]]:
    """As much of the room as can be read, and all that keeps it from running."""
    reader = _Reader()
    room = Room(document.source, reader.scenes(document.root))
    faults = dict.fromkeys([*reader.faults, *reference_faults(room)])
    return room, sorted(faults, key=lambda fault: fault.span)


def _runnable(source: Source) -> Room:
    room, faults = read_room(parse_document(source))
    if faults:
        raise FileFaultError(source.path, faults)
    return room


class _Reader:
    def __init__(self) -> None:
        self.faults: list[Fault] = []

    def scenes(self, root: Node) -> tuple[Scene, ...]:
        if not isinstance(root, Sequence) or not root.items:
            advice = "start each scene with `- name:`"
            self.faults.append(Fault("wrong-type", "a room is a list of scenes", root.span, advice))
            return ()
        scenes = (self.scene(node) for node in self.mappings(root.items, "a scene"))
        return tuple(scene for scene in scenes if scene)

    def scene(self, node: Mapping) -> Scene | None:
        name = self.name(node, "scene")
        scene = Scene(
            name=name,
            desc=self.text(node, "desc"),
            visible=self.flag(node, "visible"),
            exits=tuple(self.exits(node)),
            items=tuple(self.item(*entry) for entry in self.placed(node, "item")),
            tools=tuple(self.tool(*entry) for entry in self.placed(node, "tool")),
            image_path=self.text(node, "image_path"),
            span=node.span,
        )
        return scene if name.strip() else None

    def exits(self, scene: Mapping) -> Iterator[Exit]:
        node = scene.get("scene_relations")
        if isinstance(node, Mapping):
            for label, destination in node.entries.values():
                if isinstance(destination, Scalar):
                    yield Exit(label.text, destination.text)
                else:
                    self.wrong_type("an exit's destination must be a scene's name", label.span)
        elif node and not _is_empty(node):
            self.wrong_type("scene_relations must map exit labels to scenes", node.span)

    def placed(self, scene: Mapping, kind: str) -> Iterator[tuple[Text, Text, Mapping]]:
        for entry in self.mappings(self.items(scene, f"{kind}s"), f"an entry of {kind}s"):
            thing = entry.get(kind)
            if thing is None:
                self.missing(f"this entry of {kind}s has no `{kind}`", entry.span)
            elif not isinstance(thing, Mapping):
                self.wrong_type(f"`{kind}` must hold a name and states", thing.span)
            elif (name := self.name(thing, kind)).strip():
                yield name, self.text(entry, "position"), thing

    def item(self, name: Text, position: Text, node: Mapping) -> Item:
        states = tuple(
            ItemState(
                desc=self.text(state, "desc"),
                neg_reward=self.text(state, "neg_reward"),
                transitions=tuple(
                    self.transition(transition, name)
                    for transition in self.mappings(
                        self.items(state, "transitions"), "a transition"
                    )
                ),
                span=state.span,
            )
            for state in self.states(node, name)
        )
        visible, interactable = self.flag(node, "visible"), self.flag(node, "interactable")
        return Item(name, position, visible, interactable, states, node.span)

    def tool(self, name: Text, position: Text, node: Mapping) -> Tool:
        states = tuple(
            ToolState(
                desc=self.text(state, "desc"),
                apply_to=tuple(self.texts(state, "apply_to")),
                wait_for=tuple(self.texts(state, "wait_for")),
                span=state.span,
            )
            for state in self.states(node, name)
        )
        return Tool(name, position, self.flag(node, "visible"), states, node.span)

    def transition(self, node: Mapping, item: Text) -> Transition:
        return Transition(
            waits=tuple(self.phrases(node, "wait_for", parse_wait)),
            triggers=tuple(self.phrases(node, "trigger", lambda text: parse_trigger(text, item))),
            reward=self.text(node, "reward"),
            clues=tuple(self.phrases(node, "clues", parse_clue)),
            span=node.span,
        )

    def states(self, thing: Mapping, name: Text) -> list[Mapping]:
        """The states of a thing; a blank one stands in if it has none that can be read."""
        node = thing.get("states")
        if node is None or _is_empty(node):
            self.missing(f"'{name}' has no states", name.span)
        return list(self.mappings(self.items(thing, "states"), "a state")) or [Mapping(thing.span)]

    def name(self, node: Mapping, kind: str) -> Text:
        value = node.get("name")
        if value is None or (isinstance(value, Scalar) and not value.text.strip()):
            self.missing(f"this {kind} has no name", node.span)
        return self.text(node, "name")

    def text(self, node: Mapping, key: str) -> Text:
        value = node.get(key)
        if isinstance(value, Scalar):
            return value.text
        if value is not None:
            self.wrong_type(f"`{key}` must be text", value.span, "put it in quotes")
        return Text("", node.span)

    def flag(self, node: Mapping, key: str) -> bool:
        value = node.get(key)
        if value is None:
            return True
        if isinstance(value, Scalar) and value.yaml_type == "bool":
            return value.text.lower() in ("true", "yes", "on")
        self.wrong_type(f"`{key}` must be True or False, without quotes", value.span)
        return True

    def items(self, node: Mapping, key: str) -> list[Node]:
        value = node.get(key)
        if isinstance(value, Sequence):
            return value.items
        if value is not None and not _is_empty(value):
            self.wrong_type(f"`{key}` must be a list", value.span, "start each entry with `- `")
        return []

    def mappings(self, nodes: list[Node], what: str) -> Iterator[Mapping]:
        for node in nodes:
            if isinstance(node, Mapping):
                yield node
            else:
                self.wrong_type(f"{what} must be a mapping of keys to values", node.span)

    def texts(self, node: Mapping, key: str) -> Iterator[Text]:
        for entry in self.items(node, key):
            if isinstance(entry, Scalar):
                yield entry.text
            else:
                self.wrong_type(f"an entry of `{key}` must be text", entry.span, "put it in quotes")

    def phrases(
        self, node: Mapping, key: str, parse: Callable[[Text], _Phrase]
    ) -> Iterator[_Phrase]:
        for text in self.texts(node, key):
            try:
                yield parse(text)
            except PhraseError as error:
                self.faults.append(error.fault)

    def missing(self, message: str, span: Span) -> None:
        self.faults.append(Fault("missing-key", message, span))

    def wrong_type(self, message: str, span: Span, advice: str | None = None) -> None:
        self.faults.append(Fault("wrong-type", message, span, advice))


def _is_empty(node: Node) -> bool:
    if isinstance(node, Scalar):
        return node.is_null
    return not (node.items if isinstance(node, Sequence) else node.entries)
