"""A YAML tree to a `Room`.

The reader never gives up: it leaves out what it cannot use and records a fault for it, so that
one run finds every fault and tools can work on half-written files. A fault is only what makes a
room impossible to run. Whatever is merely wrong is left to the linter.
"""

from collections.abc import Iterator
from functools import partial
from typing import TypeVar

from escape_author.engine.errors import Fault, FileFaultError, UsageError
from escape_author.engine.files import Source, StrPath
from escape_author.engine.format.counter_reader import check_word, read_counters, read_steps
from escape_author.engine.format.difficulty import room_source, version_of
from escape_author.engine.format.document import parse_document
from escape_author.engine.format.fields import is_empty
from escape_author.engine.format.grammar import Grammar
from escape_author.engine.format.nodes import Document, Mapping, Node, Scalar, Sequence
from escape_author.engine.format.parts import (
    Exit,
    Item,
    ItemState,
    Reply,
    Scene,
    Timer,
    Tool,
    ToolState,
    Transition,
)
from escape_author.engine.format.phrases import (
    PhraseError,
    parse_clue,
    parse_reply,
    parse_timer_trigger,
    parse_trigger,
    parse_wait,
)
from escape_author.engine.format.presentation_reader import (
    read_image,
    read_presentation,
    read_spot,
    read_theme,
)
from escape_author.engine.format.references import reference_faults
from escape_author.engine.format.room import Room
from escape_author.engine.format.text_reader import TextReader
from escape_author.engine.format.vocabulary import (
    DIFFICULTIES,
    ITEM_ATTEMPTS,
    TOOL_ATTEMPTS,
    UPGRADE,
    VERSION,
    WINNING_WORDS,
)
from escape_author.engine.records import replace
from escape_author.engine.spans import Text

_Thing = TypeVar("_Thing", Item, Tool)
_State = TypeVar("_State", ItemState, ToolState)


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
    if version_of(document.root) > 1:
        from escape_author.engine.format.short_forms import expand

        document = expand(document)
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


class _Reader(TextReader):
    def __init__(self, document: Document) -> None:
        super().__init__(version_of(document.root), document.source.difficulty)
        self.source, self.root = document.source, document.root

    def room(self) -> Room:
        root = self.root
        if not (self.version and isinstance(root, Mapping)):
            return Room(self.source, self.scenes(root, "a room"))
        if (version := self.number(root, "version")) not in (None, *range(1, VERSION + 1)):
            known = f"only 1 to {VERSION} are known"
            message = f"this is version {version} of the extended format, and {known}"
            span, advice = root.entries["version"][1].span, "upgrade escape-author"
            self.faults.append(Fault("unknown-version", message, span, advice))
        if (listed := root.get("scenes")) is None:
            self.missing("this room has no `scenes`", root.span)
        scenes = self.scenes(listed, "`scenes`") if listed else ()
        from escape_author.engine.format.expectations import read_expectations

        expect = tuple(read_expectations(self, root))
        common = self.source, scenes, True, self.text(root, "title"), expect, self.version
        if self.version < 2:
            return Room(*common)
        timers = tuple(map(self.timer, self.mappings(self.items(root, "timers"), "a timer")))
        counters = tuple(read_counters(self, root))
        return Room(*common, counters, timers, read_presentation(self, root))

    def timer(self, node: Mapping) -> Timer:
        check_word(self, name := self.name(node, "timer"), "timer")
        triggers = tuple(
            self.phrases(node, "trigger", partial(parse_timer_trigger, version=self.version))
        )
        transition = Transition((), triggers, self.prose(node, "reward"), (), node.span)
        return Timer(name, read_steps(self, node), self.extend(transition, node), node.span)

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
        if self.version > 1:
            look = read_image(self, node), read_theme(self, node)
            scene = replace(scene, aliases=self.aliases(node), image=look[0], theme=look[1])
        return scene if name.strip() else None

    def exits(self, scene: Mapping) -> Iterator[Exit]:
        node = scene.get("scene_relations")
        if isinstance(node, Mapping):
            for label, destination in node.entries.values():
                if isinstance(destination, Scalar):
                    yield Exit(label.text, destination.text)
                elif isinstance(destination, Mapping) and self.version > 1:
                    yield from self.exit(label.text, destination)
                else:
                    is_later = isinstance(destination, Mapping) and "to" in destination.entries
                    advice = f"`to` needs version 2: {UPGRADE}" if is_later else None
                    message = "an exit's destination must be a scene's name"
                    self.wrong_type(message, label.span, advice)
        elif node and not is_empty(node):
            self.wrong_type("scene_relations must map exit labels to scenes", node.span)

    def exit(self, label: Text, node: Mapping) -> Iterator[Exit]:
        refusal = self.prose(node, "neg_reward", helps=True)
        way = Exit(
            label, self.text(node, "to"), self.requires(node), refusal, read_spot(self, node)
        )
        if "to" not in node.entries:
            self.missing("this exit has no `to`", label.span)
        elif isinstance(node.get("to"), Scalar):
            yield way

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
        states = tuple(self.item_state(state, name) for state in self.states(node, name))
        visible, interactable = self.flag(node, "visible"), self.flag(node, "interactable")
        item = Item(name, position, visible, interactable, states, node.span)
        return self.extend_thing(item, node) if self.version > 1 else item

    def item_state(self, node: Mapping, item: Text) -> ItemState:
        transitions = self.mappings(self.items(node, "transitions"), "a transition")
        state = ItemState(
            desc=self.prose(node, "desc"),
            neg_reward=self.prose(node, "neg_reward", helps=True),
            transitions=tuple(self.transition(each, item) for each in transitions),
            span=node.span,
            name=self.state_name(node),
            replies=tuple(self.replies(node, ITEM_ATTEMPTS)),
        )
        return self.extend_state(state, node) if self.version > 1 else state

    def tool(self, name: Text, position: Text, node: Mapping) -> Tool:
        states = tuple(map(self.tool_state, self.states(node, name)))
        tool = Tool(name, position, self.flag(node, "visible"), states, node.span)
        if self.version < 2:
            return tool
        return self.extend_thing(replace(tool, reusable=self.flag(node, "reusable", False)), node)

    def tool_state(self, node: Mapping) -> ToolState:
        state = ToolState(
            desc=self.prose(node, "desc"),
            apply_to=tuple(self.texts(node, "apply_to")),
            wait_for=tuple(self.texts(node, "wait_for")),
            span=node.span,
            name=self.state_name(node),
            replies=tuple(self.replies(node, TOOL_ATTEMPTS)),
        )
        if self.version < 2:
            return state
        return self.extend_state(replace(state, hints=tuple(self.texts(node, "hints"))), node)

    def extend_thing(self, thing: _Thing, node: Mapping) -> _Thing:
        spot = read_spot(self, node)
        return replace(thing, requires=self.requires(node), aliases=self.aliases(node), spot=spot)

    def extend_state(self, state: _State, node: Mapping) -> _State:
        return replace(state, examine=self.prose(node, "examine"), image=read_image(self, node))

    def aliases(self, node: Mapping) -> tuple[Text, ...]:
        return tuple(self.texts(node, "aliases"))

    def transition(self, node: Mapping, item: Text) -> Transition:
        version = self.version
        read_trigger = partial(parse_trigger, own_item=item, version=version)
        transition = Transition(
            waits=tuple(self.phrases(node, "wait_for", partial(parse_wait, version=version))),
            triggers=tuple(self.phrases(node, "trigger", read_trigger)),
            reward=self.prose(node, "reward"),
            clues=tuple(self.phrases(node, "clues", partial(parse_clue, version=version))),
            span=node.span,
        )
        return self.extend(transition, node) if version else transition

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
        if isinstance(rewards := node.get("reward"), Mapping) and not ending and self.version < 2:
            wins = {WINNING_WORDS in self.variant(rewards, each).lower() for each in DIFFICULTIES}
            if len(wins) > 1:
                message = f"this reward says '{WINNING_WORDS}' at some difficulties only"
                advice = "give the transition an `ending`, which wins at all three"
                self.faults.append(Fault("uneven-ending", message, rewards.span, advice))
        if self.version > 1:
            transition = self.extend_further(transition, node)
        return replace(
            transition,
            waits=(sequence,) if sequence else waits,
            requires=self.requires(node),
            among=tuple(self.texts(node, "among")),
            ending=ending,
            version=self.version,
        )

    def extend_further(self, transition: Transition, node: Mapping) -> Transition:
        loses = self.flag(node, "loses", False)
        if loses and "ending" not in node.entries:
            message, advice = "a loss needs an `ending`", "name it, such as `ending: too late`"
            self.faults.append(Fault("missing-key", message, node.entries["loses"][0].span, advice))
        exact, hints = self.flag(node, "exact", False), tuple(self.texts(node, "hints"))
        return replace(transition, loses=loses, exact=exact, hints=hints)

    def state_name(self, state: Mapping) -> Text:
        return self.text(state, "name") if self.version else Text("", state.span)

    def replies(self, state: Mapping, attempts: Grammar) -> Iterator[Reply]:
        node = state.get("replies") if self.version else None
        if isinstance(node, Mapping):
            for key, _ in node.entries.values():
                try:
                    yield parse_reply(key.text, self.prose(node, key.text, helps=True), attempts)
                except PhraseError as error:
                    self.faults.append(error.fault)
        elif node and not is_empty(node):
            advice = f"write {attempts.usage()}, a colon and the reply, with no dash in front"
            self.wrong_type("`replies` must map actions to texts", node.span, advice)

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
