"""Keys and entries that are spelt right but stand at the wrong depth."""

from collections.abc import Iterator

from escape_author.author.editing import edits
from escape_author.author.lint.diagnostic import Edit, Label
from escape_author.author.lint.findings import Findings
from escape_author.author.lint.rule import Rule
from escape_author.engine.format.nodes import Mapping, Node, Scalar, Sequence
from escape_author.engine.format.places import IndexedShape, Place, descendants, layout
from escape_author.engine.format.vocabulary import SCENE
from escape_author.engine.spans import Span, Text

_SHORT_FORM = ", or write `version: 2`, which allows this short form"

MISPLACED_KEY = Rule(
    "misplaced-key",
    "error",
    "A key or an entry stands where it means nothing.",
    why="""It is spelt right, but is indented too much or too little, has a dash too many, or
    belongs to another kind of thing. The finding says where it belongs.""",
    wrong="- wait_for:\n  - input, 1931\nreward: You are out. GAME END!",
    right="- wait_for:\n  - input, 1931\n  reward: You are out. GAME END!",
    fixable=True,
)


def move_key(place: Place, name: str, findings: Findings) -> bool:
    """Move a key to the mapping above or below that it belongs to, if there is one."""
    key, value = place.node.entries[name]
    if name in ("item", "tool") and place.shape.title.startswith("entry"):
        return False
    lower = [home for home in _below(place, key.span) if _lacks(home, name)]
    higher = [home for home in place.and_above() if _takes(home, name, value)]
    inside = set(descendants(value))  # Through an alias, a value may hold the mapping beside it.
    homes = [home for home in lower + higher if home.node not in inside]
    reindents = {home: _reindent(place, home, key, value, findings) for home in homes}
    if name == "name":  # Most states have none, so that is no sign that it belongs to one.
        homes = [home for home in homes if name in home.shape.required or reindents[home]]
    if not homes:
        return _wrap(place, name, findings)
    home = next((home for home in homes if reindents[home]), homes[0])
    start = _first_key(home.node)
    by = start.column - key.span.column
    advice = f"move it into the {home.shape.title} that starts on line {start.line}"
    if reindents[home]:
        advice = f"indent it by {abs(by)} {'more' if by > 0 else 'fewer'} spaces"
    findings.add(
        MISPLACED_KEY,
        key.span,
        f"`{name}` is a key of {home.shape.a}, but stands in {place.shape.a}, where it is ignored",
        advice,
        secondary=[Label(start, f"it belongs to this {home.shape.title}")],
        fix=reindents[home],
        safe=sum(map(bool, reindents.values())) == 1 and _holds_its_own(home, name, value),
    )
    del place.node.entries[name]
    known = home.node.get(name)
    if isinstance(known, Sequence) and isinstance(value, Sequence):
        value = Sequence(known.span, known.items + value.items)
    home.node.entries[name] = (key, value)
    if not reindents[home] and home in lower and home.siblings and len(home.siblings.items) > 1:
        findings.lose(value, place)  # It may belong to another of them.
    return True


def move_entry(place: Place, findings: Findings) -> bool:
    """Move a whole entry that has a dash too many, or stands in the wrong list."""
    node, siblings = place.node, place.siblings
    keys = node.entries.keys()
    is_whole = keys >= set(place.shape.required)
    if not siblings or not keys or is_whole or node not in siblings.items:
        return False
    index = siblings.items.index(node)
    previous = siblings.items[index - 1] if index else None
    fits_here = keys <= place.shape.types.keys()
    is_rest = isinstance(previous, Mapping) and fits_here and keys.isdisjoint(previous.entries)
    if isinstance(previous, Mapping) and is_rest and previous not in descendants(node):
        _join(previous, node, place.shape, findings)
        del siblings.items[index]
        return True
    homes: list[Place | None] = [*list(place.and_above())[1:]]
    homes += [] if findings.extended else [None]
    if isinstance(previous, Mapping):
        before = Place(previous, place.long_form, place.parent, siblings)
        homes = [*reversed([before, *_below(before, node.span)]), *homes]
    inside = set(descendants(node))
    for home in (home for home in homes if home is None or home.node not in inside):
        for name, shape in (home.shape.children if home else {"": layout(SCENE, 0)}).items():
            is_list = home is None or home.shape.types[name] == "array"
            fits = set(shape.required) <= keys <= shape.types.keys()
            if shape is not place.long_form and is_list and fits and _suits(node, shape):
                _relist(place, home, name, shape, findings)
                del siblings.items[index]
                return True
    return False


def _suits(node: Mapping, shape: IndexedShape) -> bool:
    """`item:` under `tools` is an entry in the wrong list, unless what it holds is a tool."""
    for kind in ("item", "tool"):
        thing = node.get(kind)
        states = thing.get("states") if isinstance(thing, Mapping) else None
        if isinstance(states, Sequence):
            allowed = shape.children[kind].children["states"].types.keys()
            return all(s.entries.keys() <= allowed for s in states.items if isinstance(s, Mapping))
    return True


def _join(previous: Mapping, node: Mapping, shape: IndexedShape, findings: Findings) -> None:
    start = _first_key(node)
    left = edits.before(findings.source, start)
    fix = []
    if left.strip() == "-" and start.column == _first_key(previous).column:
        dash = left.index("-") + 1
        fix = [Edit(Span(start.line, dash, start.line, dash + 1), " ")]
    findings.add(
        MISPLACED_KEY,
        start,
        f"this dash starts a new {shape.title}, which cuts `{next(iter(node.entries))}` off from "
        "the one above",
        f"remove the dash, or give this {shape.title} its own "
        + " and ".join(f"`{key}`" for key in shape.required if key not in node.entries),
        secondary=[Label(_first_key(previous), f"the {shape.title} above")],
        fix=fix,
    )
    previous.entries.update(node.entries)


def _relist(
    place: Place, above: Place | None, name: str, shape: IndexedShape, findings: Findings
) -> None:
    node = place.node
    target: Node | None = [*place.and_above()][-1].siblings
    if above:
        if not isinstance(above.node.get(name), Sequence):
            _set(above.node, name, Sequence(node.span), node.span)
        target = above.node.get(name)
    assert isinstance(target, Sequence)
    advice = "start it at the left margin, like the other scenes"
    if above:
        advice = (
            f"move it under the `{name}` of the {above.shape.title} on line {above.node.span.line}"
        )
    kind = next((node.entries[key][0] for key in ("item", "tool") if key in node.entries), None)
    findings.add(
        MISPLACED_KEY,
        kind.span if kind else _first_key(node),
        f"this is {shape.a}, but it stands where {place.shape.a} belongs",
        advice,
    )
    index = sum(entry.span < node.span for entry in target.items)
    target.items.insert(index, node)
    if place.parent and place.siblings and len(place.siblings.items) == 1:
        findings.damaged.add(place.parent.node)


def _wrap(place: Place, name: str, findings: Findings) -> bool:
    """Supply a level that was left out, such as `item:` above `name` and `states`."""
    entries = place.node.entries
    for level, shape in place.shape.children.items():
        strays = [key for key in entries if key in shape.types and key not in place.shape.types]
        is_whole = name in strays and set(shape.required) <= set(strays)
        if not is_whole or not _is_absent(place.node.get(level)):
            continue
        first = entries[strays[0]][0]
        is_list = place.shape.types[level] == "array"
        findings.add(
            MISPLACED_KEY,
            first.span,
            f"`{first.text}` is a key of {shape.a}, but stands in {place.shape.a}",
            f"put {', '.join(f'`{key}`' for key in strays)} "
            + (f"in an entry of `{level}`" if is_list else f"under `{level}`, indented")
            + _SHORT_FORM * (findings.version == 1 and level in ("item", "tool", "states")),
        )
        pairs = [entries.pop(key) for key in strays]
        inner = Mapping(first.span, pairs, {pair[0].text: pair for pair in pairs})
        _set(place.node, level, Sequence(first.span, [inner]) if is_list else inner, first.span)
        return True
    return False


def _below(place: Place, start: Span) -> Iterator[Place]:
    """At each depth below, the last mapping that starts before `start`, or else the first."""
    for name in place.shape.children:
        children = place.children(name)
        earlier = [child for child in children if child.node.span < start]
        for child in earlier[-1:] or children[:1]:
            yield child
            yield from _below(child, start)


def _holds_its_own(home: Place, name: str, value: Node) -> bool:
    """A list that is indented too little takes in the entries that follow it."""
    shape = home.shape.children.get(name)
    entries = value.items if isinstance(value, Sequence) else []
    if shape is None:
        return all(isinstance(entry, Scalar) for entry in entries)
    return all(isinstance(n, Mapping) and n.entries.keys() >= set(shape.required) for n in entries)


def _lacks(place: Place, name: str) -> bool:
    return name in place.shape.types and _is_absent(place.node.get(name))


def _is_absent(value: Node | None) -> bool:
    return value is None or (isinstance(value, Scalar) and value.is_null)


def _takes(place: Place, name: str, value: Node) -> bool:
    lists = isinstance(place.node.get(name), Sequence) and isinstance(value, Sequence)
    return _lacks(place, name) or (lists and name in place.shape.types)


def _reindent(
    place: Place, home: Place, key: Scalar, value: Node, findings: Findings
) -> list[Edit]:
    """The edits, if changing the key's indentation is all that it takes."""
    source = findings.source
    start, last = _first_key(home.node), edits.last_line(value)
    if key.text in home.node.entries or value.span < key.span or start > key.span:
        return []
    if not edits.starts_line(source, key.span) or edits.before(source, start).strip(" -"):
        return []
    by = start.column - key.span.column
    if by > 0:
        between = source.lines[edits.last_line(home.node) : key.span.line - 1]
        is_next = all(not line.strip() or line.lstrip().startswith("#") for line in between)
    else:
        inner = next((p for p in place.and_above() if p.parent is home), place)
        is_next = edits.last_line(inner.siblings or inner.node) == last
    return edits.shift(source, key.span.line, last, by) if is_next and by else []


def _first_key(node: Mapping) -> Span:
    return node.pairs[0][0].span if node.pairs else node.span


def _set(node: Mapping, name: str, value: Node, span: Span) -> None:
    node.entries[name] = (Scalar(Text(name, span), span, True), value)
