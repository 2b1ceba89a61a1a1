"""Inserting a scene or a whole puzzle, with both halves of everything that has two."""

from collections.abc import Callable
from itertools import chain, count
from typing import Any

from escape_author.author.editing.edits import Edit, edited
from escape_author.author.editing.yaml_insert import append, put, to_list
from escape_author.engine.errors import Fault, FileFaultError, UsageError
from escape_author.engine.files import Source
from escape_author.engine.format.document import parse_document
from escape_author.engine.format.effects import ChangeState, ChangeVisible
from escape_author.engine.format.grammar import Kind
from escape_author.engine.format.nodes import Document, Mapping, Node, Sequence
from escape_author.engine.format.places import places
from escape_author.engine.format.reader import read_room
from escape_author.engine.format.room import Item, Room, Scene, Tool, kind_of
from escape_author.engine.format.spelling import fold_name
from escape_author.engine.format.vocabulary import KINDS, WINNING_WORDS, broken_rule
from escape_author.engine.records import dataclass

_Data = dict[str, Any]
_UNSAFE = "Nothing can be added safely at line {}, as it is written."


@dataclass(frozen=True, slots=True)
class Lock:
    """The item of a new puzzle, in `scene`.

    Solving it shows the scene, item or tool named by `reveals`, which is hidden until then. With
    `wins` it ends the game.
    """

    name: str
    scene: str
    reveals: str | None = None
    wins: bool = False


def insert_scene(source: Source, name: str, beside: str) -> Source:
    """Add a scene, with an exit to it from `beside` and an exit back."""
    text = _RoomText(source)
    neighbour = text.scene(beside)
    name = text.new_name("scene", name)
    way_in, way_back = (f"Go to the {each.removeprefix('the ')}" for each in (name, beside))
    taken = {fold_name(way.label) for way in neighbour.exits}
    labels = chain([way_in], (f"{way_in} {number}" for number in count(2)))
    way_in = next(label for label in labels if fold_name(label) not in taken)
    if rule := broken_rule(way_in, "exit") or broken_rule(way_back, "exit"):
        raise UsageError(f"The label of an exit made from this name {rule.fault}.")
    text.put(neighbour, "scene_relations", {way_in: name})
    text.add_scene(
        {"name": name, "desc": f"You are in the {name}.", "scene_relations": {way_back: beside}}
    )
    return text.finished()


def insert_lock(source: Source, lock: Lock, key: str, key_scene: str) -> Source:
    """Add an item that waits for a tool, and that tool."""
    text = _RoomText(source)
    name, key = text.new_name("item", lock.name), text.new_name("tool", key)
    text.add_lock(lock, name, f"apply, {key}", "It is locked.", f"The {key} opens the {name}.")
    text.add("tool", key_scene, key, [{"desc": "It must fit something.", "apply_to": [name]}])
    return text.finished()


def insert_code_lock(source: Source, lock: Lock, code: str, clue: str, clue_scene: str) -> Source:
    """Add an item that waits for a code, and an item on which the code can be read."""
    text = _RoomText(source)
    name, clue = text.new_name("item", lock.name), text.new_name("item", clue)
    code = code.strip()
    if rule := broken_rule(code, "item"):
        raise UsageError(f"This code {rule.fault}.")
    text.add_lock(lock, name, f"input, {code}", "It wants a code.", f"The {name} clicks open.")
    text.add("item", clue_scene, clue, [{"desc": f"Someone has written {code} on it."}])
    return text.finished()


def insert_craft(source: Source, lock: Lock, tool: str, part: str, part_scene: str) -> Source:
    """Add a tool that waits for a part, that part, and an item that waits for the finished tool."""
    text = _RoomText(source)
    name = text.new_name("item", lock.name)
    tool, part = text.new_name("tool", tool), text.new_name("tool", part)
    text.add_lock(lock, name, f"apply, {tool}", "It will not budge.", f"The {tool} does the job.")
    states: list[_Data] = [
        {"desc": "A piece of it is missing.", "wait_for": [part]},
        {"desc": f"With the {part}, it is ready for use.", "apply_to": [name]},
    ]
    text.add("tool", lock.scene, tool, states)
    text.add("tool", part_scene, part, [{"desc": "It is part of something.", "apply_to": [tool]}])
    return text.finished()


class _RoomText:
    """A room's text, read again after each addition so that the next one finds its place."""

    room: Room
    _document: Document

    def __init__(self, source: Source) -> None:
        self.source = source
        if fault := self._read():
            raise UsageError(f"Mend line {fault.span.line} first: {fault.message}.")
        names = [*self.room.scene_named, *self.room.item_named, *self.room.tool_named]
        self._taken = set(map(fold_name, names))

    def finished(self) -> Source:
        if fault := self._read():
            raise UsageError(_UNSAFE.format(fault.span.line))
        return self.source

    def scene(self, name: str) -> Scene:
        if name not in self.room.scene_named:
            raise UsageError(f"There is no scene called '{name}'.")
        return self.room.scene_named[name]

    def new_name(self, kind: Kind, name: str) -> str:
        if rule := broken_rule(name, kind):
            raise UsageError(f"The {kind}'s name {rule.fault}: {rule.advice}.")
        if fold_name(name) in self._taken:
            raise UsageError(f"The name '{name.strip()}' is taken.")
        self._taken.add(fold_name(name))
        return name.strip()

    def put(self, thing: Scene | Item | Tool, key: str, value: object) -> None:
        if isinstance(value, list):
            self._listed(lambda: self._mapping_of(thing), key)
        self._edit(put(self.source, self._mapping_of(thing), key, value))

    def add_scene(self, scene: object) -> None:
        root = self._document.root
        scenes = (
            self._listed(lambda: self._document.root, "scenes")
            if isinstance(root, Mapping)
            else root
        )
        assert isinstance(scenes, Sequence)
        self._edit(append(self.source, scenes, [scene], gap=True))

    def add(self, kind: Kind, scene: str, name: str, states: list[_Data]) -> None:
        position = "on the floor" if kind == "tool" else "by the wall"
        entry: object = {"position": position, kind: {"name": name, "states": states}}
        if self.room.version > 1:
            # A tool of version 2 needs no `apply_to`.
            states = [_shortened(state, without="apply_to") for state in states]
            rest = {"states": states} if states[1:] else states[0]
            entry = {"name": name, "position": position, **rest}
        self.put(self.scene(scene), f"{kind}s", [entry])

    def add_lock(self, lock: Lock, name: str, wait: str, desc: str, reward: str) -> None:
        triggers = [f"{ChangeState.syntax.word}, 1"]
        if lock.reveals is not None:
            kind = self._hide(lock.reveals)
            triggers.append(f"{ChangeVisible.syntax.word}, {kind}, {lock.reveals}, true")
        transition: _Data = {"wait_for": [wait], "trigger": triggers, "reward": reward}
        if lock.wins and self.room.version > 1:
            transition |= {"reward": f"{reward} You are free.", "ending": "escaped"}
        elif lock.wins:
            transition["reward"] += f" You are free. {WINNING_WORDS.upper()}!"
        states: list[_Data] = [
            {"desc": desc, "transitions": [transition]},
            {"desc": "It stands open."},
        ]
        self.add("item", lock.scene, name, states)

    def _hide(self, name: str) -> Kind:
        for kind in KINDS:
            if thing := self.room.find(kind, name):
                if thing.visible:
                    self.put(thing, "visible", False)
                return kind
        raise UsageError(f"There is nothing called '{name}' to reveal.")

    def _mapping_of(self, thing: Scene | Item | Tool) -> Mapping:
        found = (each for each in places(self._document.root) if each.shape.title == kind_of(thing))
        return next(each.node for each in found if each.owner == thing.name)

    def _listed(self, holder: Callable[[], Node], key: str) -> Node | None:
        """The value of a key, after writing it as a list if it stood as its one entry."""
        mapping = holder()
        assert isinstance(mapping, Mapping)
        written, value = mapping.entries.get(key, (None, None))
        if not (written and isinstance(value, Mapping) and value.entries):
            return value
        if not (edits := to_list(self.source, written, value)):
            raise UsageError(_UNSAFE.format(written.span.line))
        self._edit(*edits)
        return self._listed(holder, key)

    def _edit(self, *edits: Edit) -> None:
        """Until the piece is finished, one half may name another that is not there yet."""
        self.source = edited(self.source, edits)
        if (fault := self._read()) and not fault.kind.startswith("unknown-"):
            raise UsageError(_UNSAFE.format(edits[0].span.line))

    def _read(self) -> Fault | None:
        try:
            self._document = parse_document(self.source)
        except FileFaultError as error:
            return error.faults[0]
        self.room, faults = read_room(self._document)
        return next(iter(faults), None)


def _shortened(data: _Data, without: str = "") -> _Data:
    """Each list of one text as that text. Lists of mappings keep their dashes, to be added to."""
    found: _Data = {}
    for key, value in data.items():
        if isinstance(value, list) and isinstance(value[0], dict):
            found[key] = [_shortened(each) for each in value]
        elif key != without:
            found[key] = value[0] if isinstance(value, list) and not value[1:] else value
    return found
