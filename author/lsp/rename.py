"""Renaming a scene, item or tool wherever the rules name it. Prose is left alone."""

import re
import unicodedata

from escape_author.author.editing.edits import written_at
from escape_author.author.editing.quoting import can_be_plain, escaped, quoted
from escape_author.author.lint import Edit
from escape_author.author.lsp.draft import Draft, Mention, Point, Thing, kind_of
from escape_author.engine.errors import UsageError
from escape_author.engine.files import Source
from escape_author.engine.format.room import WINNING_WORDS, Scene

_ANCHOR_AND_TAG = re.compile(r"(?:[&!]\S*\s+)*")
_LONGEST_NAME = 200


def renamable_at(draft: Draft, point: Point) -> tuple[Mention, Thing]:
    """The name at a point and what it names. Raises `UsageError` if a rename would be unsafe."""
    if draft.recovered.document is None or draft.recovered.mended:
        raise UsageError("Mend the YAML first: a rename could miss a name that cannot be read.")
    mention = draft.mention_at(point)
    if mention is None or not mention.slot.kinds:
        raise UsageError("Only scenes, items and tools can be renamed.")
    thing = draft.thing_meant(mention)
    if thing is None:
        raise UsageError(f"There is no {' or '.join(mention.slot.kinds)} called '{mention.text}'.")
    twins = [
        each
        for each in draft.things
        if each.name == thing.name and isinstance(each, Scene) == isinstance(thing, Scene)
    ]
    if len(twins) > 1:
        lines = " and ".join(str(twin.name.span.line) for twin in twins[:2])
        raise UsageError(f"'{thing.name}' is defined on lines {lines}, so its uses are ambiguous.")
    return mention, thing


def rename(draft: Draft, point: Point, new_name: str) -> list[Edit]:
    """The edits that rename what is named at a point. Raises `UsageError` to refuse."""
    _, thing = renamable_at(draft, point)
    new_name = new_name.strip()
    _check_name(draft, thing, new_name)
    mentions = {mention.scalar: mention for mention in draft.mentions_of(thing)}
    edits = (_edit(draft.source, mention, new_name) for mention in mentions.values())
    return sorted(edits)


def _check_name(draft: Draft, thing: Thing, name: str) -> None:
    if not name or len(name) > _LONGEST_NAME:
        raise UsageError(f"A name needs between 1 and {_LONGEST_NAME} characters.")
    if not name.replace("\u200d", "").replace("\u200c", "").isprintable():
        raise UsageError("A player could not type that name: it holds an invisible character.")
    if any(mark in name for mark in ",()"):
        raise UsageError("A name cannot hold a comma or a parenthesis: actions are split at those.")
    if name.isdecimal():
        raise UsageError("A name cannot be a number: players choose from menus by number.")
    if isinstance(thing, Scene) and "->" in name:
        raise UsageError("A scene's name cannot hold `->`: it joins scenes in reference chains.")
    if WINNING_WORDS in name.lower():
        raise UsageError(f"A name cannot hold '{WINNING_WORDS}': in EscapeBench it wins the room.")
    for other in draft.things:
        if other is not thing and _folded(other.name) == _folded(name):
            line = other.name.span.line
            raise UsageError(f"The {kind_of(other)} on line {line} is called '{other.name}'.")


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).strip().casefold()


def _edit(source: Source, mention: Mention, name: str) -> Edit:
    """Replace the name alone if the scalar can hold it as it is; else write the scalar anew."""
    scalar, value = mention.scalar, name
    if mention.part is not None:
        parts = scalar.text.split(",")
        parts[mention.part] = parts[mention.part].replace(mention.text, name, 1)
        value = ",".join(parts)
    written = written_at(source, scalar.span)
    header = match[0] if (match := _ANCHOR_AND_TAG.match(written)) else ""
    style = written[len(header) : len(header) + 1]
    if style in ("|", ">"):
        return Edit(scalar.span, header + quoted(value.strip()) + written[len(written.rstrip()) :])
    if style in ("'", '"'):
        fits = escaped(name, style) == name
        rewritten = quoted(value, style)
    else:
        # Between brackets, plain text cannot have a comma. So with one, it is known to be outside.
        fits = can_be_plain(value, in_flow="," not in scalar.text)
        rewritten = value if fits else quoted(value)
    if fits and written_at(source, mention.text.span) == mention.text:
        return Edit(mention.text.span, name)
    return Edit(scalar.span, header + rewritten)
