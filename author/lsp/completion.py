"""The keys, words, names and state numbers that fit at the cursor."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from escape_author.author.editing.edits import Edit, can_be_plain, escaped, in_quotes
from escape_author.author.lsp.cursor import Cursor, cursor_at
from escape_author.author.lsp.draft import Draft, Point, Thing, noun_of, summary_of
from escape_author.author.lsp.expected import Expected, Path, Value, keys_at, value_at
from escape_author.engine.format.effects import BecomeTool
from escape_author.engine.format.grammar import Kind
from escape_author.engine.format.nodes import Mapping, Node, Scalar, Sequence
from escape_author.engine.format.room import Item, Tool, kind_of
from escape_author.engine.format.vocabulary import KINDS
from escape_author.engine.spans import Span

Category = Kind | Literal["key", "word", "state", "number"]

_REST_OF_KEY = re.compile(r"(\w*)(['\"]?:)?")
_MARK = re.compile(r"(, |: |[()])$")


@dataclass(frozen=True, slots=True)
class Offer:
    """A completion. An editor compares `matches` with the text typed in the span of `edit`."""

    label: str
    category: Category
    detail: str
    edit: Edit
    matches: str


@dataclass(frozen=True, slots=True)
class _Choice:
    """Something that fits. `mark` must follow it."""

    text: str
    category: Category
    detail: str = ""
    mark: str = ""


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
        written = node_at(draft, cursor.path)
        own = keys_at(cursor.path, draft.version, written)
        is_entry = bool(cursor.path) and isinstance(cursor.path[-1], int)
        is_begun = is_entry or (isinstance(written, Mapping) and own.keys() & written.entries)
        listed = keys_at((*cursor.path, 0), draft.version) if starts_line and not is_begun else {}
        own = {key: meaning for key, meaning in own.items() if key not in listed}
        if own or listed:
            offers = _key_offers(draft, point, cursor, own, "")
            return [*offers, *_key_offers(draft, point, cursor, listed, "- ")]
    value = value_at(cursor.keys, draft.version)
    as_key = cursor.is_key or (starts_line and not cursor.in_flow)
    if value is None or as_key != value.is_written_as_key:
        return []
    *earlier, (_, typed) = value.parts(cursor.typed)
    if not cursor.typed.endswith(typed):  # The action is closed.
        return []
    parts = [part.strip() for _, part in earlier]
    owner = _owner(draft, cursor.path)
    expected = value.expected(parts, owner.name if owner else "")
    if expected.numbers and not (expected.defines or expected.mark):
        return list(_word_offers(draft, point, typed, expected, value))
    choices = _choices(draft, expected, parts, owner)
    return [_value_offer(choice, line, point, cursor, typed.lstrip(), value) for choice in choices]


def _key_offers(
    draft: Draft, point: Point, cursor: Cursor, keys: dict[str, str], dash: str
) -> Iterator[Offer]:
    line, column = point
    rest = _REST_OF_KEY.match(draft.source.lines[line - 1], column - 1)
    if not rest or not re.fullmatch(r"\w*", cursor.typed):
        return
    mapping = node_at(draft, cursor.path)
    present = mapping.entries.values() if isinstance(mapping, Mapping) else ()
    span = Span(line, column - len(cursor.typed), line, column + len(rest[1]))
    taken = {key.text for key, _ in present if key.text.span != span}
    colon = "" if rest[2] or cursor.quote else ": "
    for key, description in keys.items():
        if key not in taken:
            yield Offer(key, "key", description, Edit(span, dash + key + colon), key)


def _word_offers(
    draft: Draft, point: Point, typed: str, expected: Expected, value: Value
) -> Iterator[Offer]:
    """A counter within a sum, or a counter or a timer after `$`."""
    before, word = re.split(r"(?<!\w)(?=\w*$)", typed, maxsplit=1)
    if value.has_placeholders and (len(before) - len(before.rstrip("$"))) % 2 == 0:
        return
    line, column = point
    rest = re.split(r"\W", draft.source.lines[line - 1][column - 1 :])[0]
    span, gap = Span(line, column - len(word), line, column + len(rest)), " " * (not before)
    for choice in _numbers(draft, expected):
        yield Offer(
            choice.text, "number", choice.detail, Edit(span, gap + choice.text), choice.text
        )


def _numbers(draft: Draft, expected: Expected) -> Iterator[_Choice]:
    for name, number in draft.numbers.items():
        if noun_of(number) in expected.numbers:
            yield _Choice(name, "number", summary_of(number), expected.mark)


def _choices(
    draft: Draft, expected: Expected, parts: list[str], owner: Thing | None
) -> Iterator[_Choice]:
    if expected.defines:
        yield from _undefined(draft, expected)
        return
    yield from _numbers(draft, expected)
    for number, state in enumerate(draft.states_of(expected.state_of)):
        yield _Choice(state.name or str(number), "state", state.desc)
    for word in expected.words:
        text, mark, *_ = (*_MARK.split(word), "")
        yield _Choice(text, "word", mark=mark)
    for scene in draft.room.scenes if expected.exits else ():
        for way in scene.exits:
            yield _Choice(
                way.label, "scene", f"from {scene.name} to {way.destination}", expected.mark
            )
    homes = draft.room.scene_of
    home = homes.get(owner) if isinstance(owner, Item | Tool) else owner
    fitting = [thing for thing in draft.things if kind_of(thing) in expected.kinds]
    if parts == [BecomeTool.syntax.word]:
        fitting = [thing for thing in fitting if home and thing in home.tools]
    elif not parts:
        fitting = [thing for thing in fitting if thing is not owner]
    nearby = {*home.items, *home.tools} if home else set()
    halves = [*draft.room.pairs.waits, *draft.room.pairs.offers]
    partners = {b for pair in halves for a, b in (pair, pair[::-1]) if owner and a == owner.name}
    fitting.sort(key=lambda thing: (thing.name not in partners, thing not in nearby))
    for thing in fitting:
        where = f" in {homes[thing].name}" if isinstance(thing, Item | Tool) else ""
        yield _Choice(thing.name, kind_of(thing), kind_of(thing) + where, expected.mark)


def _undefined(draft: Draft, expected: Expected) -> Iterator[_Choice]:
    """The names that are used for what is being defined here, and that nothing has yet."""
    wanted = (
        each.text
        for each in draft.mentions
        if (
            set(expected.kinds) & set(each.expected.kinds)
            if expected.kinds
            else set(expected.numbers) & set(each.expected.numbers)
            if expected.numbers
            else expected.state_of and each.expected.state_of == expected.state_of
        )
        and not (each.expected.defines or draft.meant(each) or each.text.isdecimal())
    )
    for name in dict.fromkeys(wanted):
        other: Category = "number" if expected.numbers else "state"
        mark = ": " * (expected.numbers == ("counter",))
        yield _Choice(
            name, expected.kinds[0] if expected.kinds else other, "used, but not yet defined", mark
        )


def _value_offer(
    choice: _Choice, line: str, point: Point, cursor: Cursor, typed: str, value: Value
) -> Offer:
    number, column = point
    rest = _rest_of_part(line[column - 1 :], cursor.quote, value)
    after = line[column - 1 + len(rest) :]
    goes_on = after.lstrip().startswith(",") and bool(cursor.quote or not cursor.in_flow)
    has_mark = goes_on if choice.mark == ", " else after.lstrip().startswith(choice.mark.strip())
    # A key's colon stands outside its quotes.
    is_colon = choice.mark == ": "
    earlier = cursor.typed.removesuffix(typed)
    text = " " * earlier.endswith(",") + choice.text + ("" if has_mark or is_colon else choice.mark)
    label, end = choice.text, column + len(rest)
    is_flag = value.key.type == "boolean"
    if cursor.quote:
        start, text = column - len(escaped(typed, cursor.quote)), escaped(text, cursor.quote)
        matches = label
    elif is_flag or can_be_plain((earlier + text).rstrip(), in_flow=cursor.in_flow):
        start, matches = column - len(typed), label
    else:
        tail = re.split(r"\s+#", after)[0].rstrip() if goes_on else after[: after.startswith(")")]
        start, end = cursor.column, end + len(tail)
        text, matches = in_quotes(earlier + text + tail), earlier + label
    text += choice.mark if is_colon and not (has_mark or cursor.quote) else ""
    edit = Edit(Span(number, start, number, end), text)
    return Offer(label, choice.category, choice.detail, edit, matches)


def _rest_of_part(after: str, quote: str, value: Value) -> str:
    """What stands right of the cursor in the part that is being completed."""
    stops = "," + ("()" if value.is_action else "")
    if quote:
        return re.split(f"[{stops}{quote}]", after)[0] if quote in after else ""
    stops += r"\]}" + ":" * value.is_written_as_key
    match = re.match(rf"[^{stops}]*?(?=\s*(?:$|[{stops}]|\s#))", after)
    return match[0] if match else ""


def _owner(draft: Draft, path: Path) -> Thing | None:
    """The item or tool that a path leads into, or else the scene."""
    for end in range(len(path), 0, -1):
        key = next((step for step in reversed(path[:end]) if isinstance(step, str)), "scenes")
        name = node_at(draft, (*path[:end], "name"))
        for kind in KINDS:
            if key.removesuffix("s") == kind and isinstance(name, Scalar):
                return draft.room.find(kind, name.text)
    return None


def node_at(draft: Draft, path: Path) -> Node | None:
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
