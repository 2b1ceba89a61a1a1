"""Definitions, references, hover text and the outline."""

from collections.abc import Iterator
from dataclasses import dataclass

from escape_author.author.lsp.completion import Category, node_at
from escape_author.author.lsp.cursor import cursor_at
from escape_author.author.lsp.draft import Draft, Number, Point, State, Thing, summary_of
from escape_author.author.lsp.expected import keys_at
from escape_author.engine.format.room import Item, Scene, Tool, kind_of
from escape_author.engine.spans import Span

_LONGEST_DETAIL = 80


@dataclass(frozen=True, slots=True)
class Symbol:
    """An entry of the outline. `name_span` lies within `span`."""

    name: str
    category: Category
    detail: str
    span: Span
    name_span: Span
    children: tuple["Symbol", ...] = ()


def definition(draft: Draft, point: Point) -> Span | None:
    """Where the thing or the state that is named at a point is written."""
    if (mention := draft.mention_at(point)) is None:
        return None
    named = draft.meant(mention)
    if named is None:
        return None
    return named.name.span if named.name else _start_of(named.span)


def references(draft: Draft, point: Point, *, with_definition: bool) -> list[Span]:
    mention = draft.mention_at(point)
    thing = draft.meant(mention) if mention else None
    if thing is None:
        return []
    mentions = draft.mentions_of(thing)
    spans = {each.text.span for each in mentions if with_definition or not each.expected.defines}
    scalars = {each.scalar for each in mentions}
    spans.update(span for span, node in draft.aliases if node in scalars)
    return sorted(spans if with_definition else spans - {thing.name.span})


def hover(draft: Draft, point: Point) -> str | None:
    """Plain text about the name, state number or key at a point."""
    if mention := draft.mention_at(point):
        if state := draft.state_meant(mention):
            return f"state {mention.text} of '{mention.expected.state_of}': {state.desc.strip()}"
        if isinstance(named := draft.meant(mention), Number):
            return summary_of(named)
        return "\n".join(_describe(draft, named)) if isinstance(named, Thing) else None
    line, column = point
    colon = draft.source.lines[line - 1].find(":", column - 1)
    cursor = cursor_at(draft, (line, colon + 2)) if colon >= 0 else None
    if cursor is None or cursor.column > column:
        return None
    written = node_at(draft, cursor.path)
    return keys_at(cursor.path, draft.version, written).get(cursor.typed.removesuffix(":"))


def outline(draft: Draft) -> list[Symbol]:
    return [_symbol(scene) for scene in draft.room.scenes]


def _describe(draft: Draft, thing: Thing) -> Iterator[str]:
    heading = f"{kind_of(thing)} '{thing.name}'"
    hidden = "" if thing.visible else ", hidden at first"
    if isinstance(thing, Scene):
        yield from (heading + hidden, thing.desc.strip())
    else:
        yield f"{heading} in '{draft.room.scene_of[thing].name}'{hidden}"
        states: tuple[State, ...] = thing.states
        yield from (f"{_title(n, state)}: {state.desc.strip()}" for n, state in enumerate(states))


def _symbol(thing: Thing) -> Symbol:
    if isinstance(thing, Scene):
        things: tuple[Item | Tool, ...] = thing.items + thing.tools
        children = sorted(map(_symbol, things), key=lambda child: child.span)
    else:
        states: tuple[State, ...] = thing.states
        children = [
            Symbol(_title(n, state), "state", _brief(state.desc), state.span, _start_of(state.span))
            for n, state in enumerate(states)
        ]
    # Through an alias or a merge, a name can be written outside the thing that it names.
    inside = thing.span[:2] <= thing.name.span[:2] and thing.name.span[2:] <= thing.span[2:]
    name_span = thing.name.span if inside else _start_of(thing.span)
    kind = kind_of(thing)
    return Symbol(_brief(thing.name), kind, kind, thing.span, name_span, tuple(children))


def _title(number: int, state: State) -> str:
    return f"state {number}" + (f" ({_brief(state.name)})" if state.name else "")


def _start_of(span: Span) -> Span:
    return Span(span.line, span.column, span.line, span.column)


def _brief(text: str) -> str:
    line = " ".join(text.split())
    return line if len(line) <= _LONGEST_DETAIL else line[: _LONGEST_DETAIL - 1] + "…"
