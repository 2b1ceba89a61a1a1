"""The keys, words, names and state numbers that fit at the cursor."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from escape_author.author.editing.edits import Edit, can_be_plain, escaped, in_quotes
from escape_author.author.lsp.cursor import Cursor, cursor_at
from escape_author.author.lsp.draft import Draft, Point, Thing, kind_of
from escape_author.author.lsp.slots import Path, Slot, key_at, keys_at, slot_at
from escape_author.engine.format.grammar import Kind
from escape_author.engine.format.nodes import Mapping, Node, Scalar, Sequence
from escape_author.engine.format.room import Item, Tool
from escape_author.engine.format.vocabulary import BOOLEANS
from escape_author.engine.spans import Span

Category = Kind | Literal["key", "word", "state"]

_REST_OF_KEY = re.compile(r"(\w*)(['\"]?:)?")
_REST_OF_PLAIN = re.compile(r"[^,\]}]*?(?=\s*(?:$|[,\]}]|\s#))")


@dataclass(frozen=True, slots=True)
class Offer:
    """`matches` is what an editor should compare with the text typed in the span of `edit`."""

    label: str
    category: Category
    detail: str
    edit: Edit
    matches: str


@dataclass(frozen=True, slots=True)
class _Choice:
    text: str
    category: Category
    detail: str = ""


def complete(draft: Draft, point: Point) -> list[Offer]:
    """The offers at a point, the likeliest first."""
    cursor = cursor_at(draft, point)
    if cursor is None:
        return []
    line = draft.source.lines[point[0] - 1]
    before = line[: cursor.column - 1]
    starts_line = not before.strip()
    # A word that is followed by no colon yet reads as a value, even where only a key can stand.
    if cursor.is_key or starts_line or isinstance(cursor.path[-1], int):
        dash = "- " if starts_line and keys_at((*cursor.path, 0)) else ""
        if keys := keys_at((*cursor.path, 0) if dash else cursor.path):
            return list(_key_offers(draft, point, cursor, keys, dash))
    if cursor.is_key or (starts_line and not cursor.in_flow):
        return []
    key = key_at(cursor.keys)
    *earlier, typed = cursor.typed.split(",") if key and key.grammar else [cursor.typed]
    parts = [part.strip() for part in earlier]
    owner = _owner(draft, cursor.path)
    slot = slot_at(key, parts, owner.name if owner else "")
    choices = _choices(draft, slot, parts, owner) if slot else ()
    return [_value_offer(choice, line, point, cursor, typed.lstrip()) for choice in choices]


def _key_offers(
    draft: Draft, point: Point, cursor: Cursor, keys: dict[str, str], dash: str
) -> Iterator[Offer]:
    line, column = point
    rest = _REST_OF_KEY.match(draft.source.lines[line - 1], column - 1)
    if not rest or not re.fullmatch(r"\w*", cursor.typed):
        return
    mapping = _node_at(draft, cursor.path)
    present = mapping.entries.values() if isinstance(mapping, Mapping) else ()
    span = Span(line, column - len(cursor.typed), line, column + len(rest[1]))
    taken = {key.text for key, _ in present if key.text.span != span}
    colon = "" if rest[2] or cursor.quote else ": "
    for key, description in keys.items():
        if key not in taken:
            yield Offer(key, "key", description, Edit(span, dash + key + colon), key)


def _choices(draft: Draft, slot: Slot, parts: list[str], owner: Thing | None) -> Iterator[_Choice]:
    for number, state in enumerate(draft.states_of(slot.state_of)):
        yield _Choice(str(number), "state", state.desc)
    for word in slot.words:
        yield _Choice(word, "word")
    if slot.defines:
        wanted = (each for each in draft.mentions if slot.kinds[0] in each.slot.kinds)
        for name in dict.fromkeys(each.text for each in wanted if not draft.thing_meant(each)):
            yield _Choice(name, slot.kinds[0], "used, but not yet defined")
        return
    homes = draft.room.scene_of
    home = homes.get(owner) if isinstance(owner, Item | Tool) else owner
    fitting = [thing for thing in draft.things if kind_of(thing) in slot.kinds]
    if parts == ["become_tool"]:
        fitting = [thing for thing in fitting if home and thing in home.tools]
    elif not parts:
        fitting = [thing for thing in fitting if thing is not owner]
    nearby = {*home.items, *home.tools} if home else set()
    halves = [*draft.room.pairs.waits, *draft.room.pairs.offers]
    partners = {name for pair in halves if owner and owner.name in pair for name in pair}
    fitting.sort(key=lambda thing: (thing.name not in partners, thing not in nearby))
    for thing in fitting:
        where = f" in {homes[thing].name}" if isinstance(thing, Item | Tool) else ""
        yield _Choice(thing.name + ", " * slot.goes_on, kind_of(thing), kind_of(thing) + where)


def _value_offer(choice: _Choice, line: str, point: Point, cursor: Cursor, typed: str) -> Offer:
    number, column = point
    after = line[column - 1 :]
    if cursor.quote:
        rest = re.split(f"[,{cursor.quote}]", after)[0] if cursor.quote in after else ""
    else:
        rest = match[0] if (match := _REST_OF_PLAIN.match(after)) else ""
    after = after[len(rest) :]
    goes_on = after.lstrip().startswith(",") and bool(cursor.quote or not cursor.in_flow)
    text = choice.text.removesuffix(", ") if goes_on else choice.text
    earlier = cursor.typed.removesuffix(typed)
    text = " " * earlier.endswith(",") + text
    label, end = choice.text.removesuffix(", "), column + len(rest)
    is_flag = choice.category == "word" and choice.text in BOOLEANS and not earlier
    if cursor.quote:
        start, text = column - len(escaped(typed, cursor.quote)), escaped(text, cursor.quote)
        matches = label
    elif is_flag or can_be_plain((earlier + text).rstrip(), in_flow=cursor.in_flow):
        start, matches = column - len(typed), label
    else:
        tail = re.split(r"\s+#", after)[0].rstrip() if goes_on else ""
        start, end = cursor.column, end + len(tail)
        text, matches = in_quotes(earlier + text + tail), earlier + label
    edit = Edit(Span(number, start, number, end), text)
    return Offer(label, choice.category, choice.detail, edit, matches)


def _owner(draft: Draft, path: Path) -> Thing | None:
    """The item or tool that a path leads into, or else the scene."""
    kinds: dict[Path, Kind] = {("items", "item"): "item", ("tools", "tool"): "tool"}
    kind = kinds.get(path[1:4:2], "scene")
    name = _node_at(draft, (*path[: 1 if kind == "scene" else 4], "name"))
    return draft.room.find(kind, name.text) if isinstance(name, Scalar) else None


def _node_at(draft: Draft, path: Path) -> Node | None:
    document = draft.repaired.document
    node = document.root if document else None
    for step in path:
        if isinstance(step, str):
            node = node.get(step) if isinstance(node, Mapping) else None
        else:
            node = (
                node.items[step] if isinstance(node, Sequence) and step < len(node.items) else None
            )
    return node
