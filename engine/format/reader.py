"""A YAML tree to a `Room`.

The reader never gives up: it leaves out what it cannot use and records a fault for it, so that
one run finds every fault and tools can work on half-written files. A fault is only what makes a
room impossible to run. Whatever is merely wrong is left to the linter.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from escape_author.engine.errors import Fault, FileFaultError, UsageError
from escape_author.engine.files import Source, StrPath
from escape_author.engine.format.difficulty import is_extended, room_source
from escape_author.engine.format.document import parse_document
from escape_author.engine.format.expectations import read_expectations
from escape_author.engine.format.fields import FieldReader, is_empty
from escape_author.engine.format.grammar import Grammar
from escape_author.engine.format.nodes import Document, Mapping, Node, Scalar, Sequence
from escape_author.engine.format.parts import (
    Exit,
    Item,
    ItemState,
    Reply,
    Scene,
    Tool,
    ToolState,
    Transition,
)
from escape_author.engine.format.phrases import (
    PhraseError,
    parse_clue,
    parse_condition,
    parse_reply,
    parse_trigger,
    parse_wait,
)
from escape_author.engine.format.references import reference_faults
from escape_author.engine.format.room import Room
from escape_author.engine.format.vocabulary import (
    DIFFICULTIES,
    ITEM_ATTEMPTS,
    TOOL_ATTEMPTS,
    VERSION,
    WINNING_WORDS,
)
from escape_author.engine.spans import Text


def load_room(path: StrPath) -> Room:
    """Load a room file. NAME-easy.yaml and NAME-hard.yaml may stand for an extended NAME.yaml.

    Raises `UsageError` if it cannot be opened, and `FileFaultError` if it cannot be run.
    """
    return _runnable(room_source(path))


def parse_room(text: str, path: str = "<text>", difficulty: str = "normal") -> Room:
    """Load a room from YAML text. `path` names it in messages."""
    return _runnable(Source(path, text.removeprefix("\ufeff"), difficulty=difficulty))


def at_difficulty(room: Room, difficulty: str) -> Room:
    """A loaded room with the texts of another difficulty. A plain room has no others."""
    if not room.extended or difficulty == room.difficulty:
        return room
    return _runnable(replace(room.source, difficulty=difficulty))


def read_room(document: Document) -> tuple[Room, list[Fault]]:
    """As much of the room as can be read, and all that keeps it from running."""
    reader = _Reader(document)
    room = reader.room()
    faults = dict.fromkeys([*reader.faults, *reference_faults(room)])
    return room, sorted(faults, key=lambda fault: fault.span)


def _runnable(source: Source) -> Room:
    if source.difficulty not in DIFFICULTIES:
        raise UsageError(f"the difficulties are {', '.join(DIFFICULTIES)}")
    room, faults = read_room(parse_document(source))
    if faults:
        raise FileFaultError(source.path, faults)
    return room


class _Reader(FieldReader):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self.source, self.root = document.source, document.root
        self.extended = is_extended(document.root)

    def room(self) -> Room:
        root = self.root
        if not (self.extended and isinstance(root, Mapping)):
            return Room(self.source, self.scenes(root, "a room"))
        if (version := self.number(root, "version")) not in (None, VERSION):
            message = (
                f"this is version {version} of the extended format, and only {VERSION} is known"
            )
            span, advice = root.entries["version"][1].span, "upgrade escape-author"
            self.faults.append(Fault("unknown-version", message, span, advice))
        if (listed := root.get("scenes")) is None:
            self.missing("this room has no `scenes`", root.span)
        scenes = self.scenes(listed, "`scenes`") if listed else ()
        expect = tuple(read_expectations(self, root))
        return Room(self.source, scenes, True, self.text(root, "title"), expect)

    def scenes(self, listed: Node, what: str) -> tuple[Scene, ...]:
        if not isinstance(listed, Sequence) or not listed.items:
            advice = "start each scene with `- name:`"
            self.wrong_type(f"{what} is a list of scenes", listed.span, advice)
            return ()
        scenes = (self.scene(node) for node in self.mappings(listed.items, "a scene"))
        return tuple(scene for scene in scenes if scene)

    def scene(self, node: Mapping) -> Scene | None:
        name = self.name(node, "scene")
        scene = Scene(
            name=name,
            desc=self.prose(node, "desc"),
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
        elif node and not is_empty(node):
            self.wrong_type("scene_relations must map exit labels to scenes", node.span)

    def placed(self, scene: Mapping, kind: str) -> Iterator[tuple[Text, Text, Mapping]]:
        for entry in self.mappings(self.items(scene, f"{kind}s"), f"an entry of {kind}s"):
            thing = entry.get(kind)
            if thing is None:
                self.missing(f"this entry of {kind}s has no `{kind}`", entry.span)
            elif not isinstance(thing, Mapping):
                self.wrong_type(f"`{kind}` must hold a name and states", thing.span)
            elif (name := self.name(thing, kind)).strip():
                yield name, self.prose(entry, "position"), thing

    def item(self, name: Text, position: Text, node: Mapping) -> Item:
        states = tuple(
            ItemState(
                desc=self.prose(state, "desc"),
                neg_reward=self.prose(state, "neg_reward", helps=True),
                transitions=tuple(
                    self.transition(transition, name)
                    for transition in self.mappings(
                        self.items(state, "transitions"), "a transition"
                    )
                ),
                span=state.span,
                name=self.state_name(state),
                replies=tuple(self.replies(state, ITEM_ATTEMPTS)),
            )
            for state in self.states(node, name)
        )
        visible, interactable = self.flag(node, "visible"), self.flag(node, "interactable")
        return Item(name, position, visible, interactable, states, node.span)

    def tool(self, name: Text, position: Text, node: Mapping) -> Tool:
        states = tuple(
            ToolState(
                desc=self.prose(state, "desc"),
                apply_to=tuple(self.texts(state, "apply_to")),
                wait_for=tuple(self.texts(state, "wait_for")),
                span=state.span,
                name=self.state_name(state),
                replies=tuple(self.replies(state, TOOL_ATTEMPTS)),
            )
            for state in self.states(node, name)
        )
        return Tool(name, position, self.flag(node, "visible"), states, node.span)

    def transition(self, node: Mapping, item: Text) -> Transition:
        extended = self.extended
        read_trigger = partial(parse_trigger, own_item=item, extended=extended)
        transition = Transition(
            waits=tuple(self.phrases(node, "wait_for", partial(parse_wait, extended=extended))),
            triggers=tuple(self.phrases(node, "trigger", read_trigger)),
            reward=self.prose(node, "reward"),
            clues=tuple(self.phrases(node, "clues", partial(parse_clue, extended=extended))),
            span=node.span,
        )
        return self.extend(transition, node) if extended else transition

    def extend(self, transition: Transition, node: Mapping) -> Transition:
        waits = transition.waits
        sequence = next((wait for wait in waits if wait.items), None)
        if sequence and len(waits) > 1:
            message = "a sequence must be the only wait of its transition"
            advice = "let the other wait change a state, and name that state under `requires`"
            self.faults.append(Fault("malformed-wait", message, sequence.text.span, advice))
        ending = self.text(node, "ending")
        if "ending" in node.entries and not ending.strip():
            self.missing("this ending has no name", node.entries["ending"][0].span)
        if isinstance(rewards := node.get("reward"), Mapping) and not ending:
            wins = {WINNING_WORDS in self.variant(rewards, each).lower() for each in DIFFICULTIES}
            if len(wins) > 1:
                message = f"this reward says '{WINNING_WORDS}' at some difficulties only"
                advice = "give the transition an `ending`, which wins at all three"
                self.faults.append(Fault("uneven-ending", message, rewards.span, advice))
        return replace(
            transition,
            waits=(sequence,) if sequence else waits,
            requires=tuple(self.phrases(node, "requires", parse_condition)),
            among=tuple(self.texts(node, "among")),
            ending=ending,
        )

    def state_name(self, state: Mapping) -> Text:
        return self.text(state, "name") if self.extended else Text("", state.span)

    def replies(self, state: Mapping, attempts: Grammar) -> Iterator[Reply]:
        node = state.get("replies") if self.extended else None
        if isinstance(node, Mapping):
            for key, _ in node.entries.values():
                try:
                    yield parse_reply(key.text, self.prose(node, key.text, helps=True), attempts)
                except PhraseError as error:
                    self.faults.append(error.fault)
        elif node and not is_empty(node):
            advice = f"write {attempts.usage()}, a colon and the reply, with no dash in front"
            self.wrong_type("`replies` must map actions to texts", node.span, advice)

    def prose(self, node: Mapping, key: str, *, helps: bool = False) -> Text:
        """A text at the room's difficulty. One that `helps` is left out on hard, unless given."""
        if not self.extended:
            return self.text(node, key)
        value, difficulty = node.get(key), self.source.difficulty
        if isinstance(value, Mapping):
            for name, (written, _) in value.entries.items():
                if name not in DIFFICULTIES:
                    advice = f"the difficulties are {', '.join(DIFFICULTIES)}"
                    self.wrong_type(f"'{name}' is not a difficulty", written.span, advice)
                self.text(value, name)  # A fault shows at every difficulty.
            text, is_given = self.variant(value, difficulty), difficulty in value.entries
        else:
            text, is_given = self.text(node, key), False
        return Text("", text.span) if helps and difficulty == "hard" and not is_given else text

    def variant(self, texts: Mapping, difficulty: str) -> Text:
        return self.text(texts, difficulty if difficulty in texts.entries else "normal")

    def states(self, thing: Mapping, name: Text) -> list[Mapping]:
        """The states of a thing; a blank one stands in if it has none that can be read."""
        node = thing.get("states")
        if node is None or is_empty(node):
            self.missing(f"'{name}' has no states", name.span)
        return list(self.mappings(self.items(thing, "states"), "a state")) or [Mapping(thing.span)]

    def name(self, node: Mapping, kind: str) -> Text:
        value = node.get("name")
        if value is None or (isinstance(value, Scalar) and not value.text.strip()):
            self.missing(f"this {kind} has no name", node.span)
        return self.text(node, "name")
