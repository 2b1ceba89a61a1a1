"""A room that is written in version 2 and does not say so: one slip, however many keys it costs."""

from collections.abc import Iterator

from escape_author.author.editing import edits
from escape_author.author.lint.diagnostic import Edit, Label
from escape_author.author.lint.findings import Findings
from escape_author.author.lint.shape.keys import UNKNOWN_KEY
from escape_author.engine.format.nodes import Scalar
from escape_author.engine.format.places import Place, places
from escape_author.engine.format.vocabulary import UPGRADE, WINNING_WORDS
from escape_author.engine.spans import Span, Text

# Fewer keys than this may as well be slips in a room of version 1.
_MANY_KEYS = 4


def declare_version(mappings: list[Place], findings: Findings) -> bool:
    """Report and supply a missing `version: 2` in a room of version 1. True if it was missing."""
    strays = {key for place in mappings for key in _unknown_keys(place)}
    if not strays:
        return False
    root = mappings[0].node
    in_version_2 = list(places(root, 2))
    later = strays - {key for place in in_version_2 for key in _unknown_keys(place)}
    is_plain = not root.entries.keys().isdisjoint(("counters", "timers"))
    is_plain = is_plain or len(later) >= _MANY_KEYS or any(map(_is_shortest_form, in_version_2))
    if not (later and is_plain):
        return False
    first, *others = sorted(later, key=lambda key: key.span)
    start, written = root.pairs[0][0].span, root.get("version")
    fix = [Edit(written.span, "2")] if written else []
    if not written and start.column == 1:
        line = f"version: 2{edits.line_break(findings.source)}"
        fix = [Edit(Span(*start[:2], *start[:2]), line)]
    is_misspelt = isinstance(written, Scalar) and "2" in written.text
    why = "`version` must be written as just 2" if is_misspelt else "this room is of version 1"
    findings.add(
        UNKNOWN_KEY,
        first.span,
        f"`{first.text}` stands here only in version 2, and {why}",
        f"write `version: 2` at the top. For a room that is already played, {UPGRADE}",
        secondary=[Label(key.span, "so does this") for key in others[:4]],
        fix=fix,
    )
    key, value = (Scalar(Text(text, start), start, True) for text in ("version", "2"))
    root.entries["version"], findings.version = (key, value), 2
    if WINNING_WORDS in findings.source.text.lower():
        findings.doubts.add("structure")  # These words no longer win.
    return True


def _unknown_keys(place: Place) -> Iterator[Scalar]:
    return (key for name, (key, _) in place.node.entries.items() if name not in place.shape.keys)


def _is_shortest_form(place: Place) -> bool:
    """An entry that is a thing with one state, and sound as such."""
    is_entry = place.long_form.title != place.shape.title
    return is_entry and {"name", "desc"} <= place.node.entries.keys() <= place.shape.keys.keys()
