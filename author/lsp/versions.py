"""The files that must follow a rename: the game's other versions, and the chains they share."""

import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from escape_author.author.diff import other_versions
from escape_author.author.editing.edits import Edit
from escape_author.author.lsp.draft import Draft, Named, Thing
from escape_author.author.lsp.rename import rename
from escape_author.engine.errors import EscapeAuthorError
from escape_author.engine.files import Source
from escape_author.engine.format.grammar import Kind
from escape_author.engine.format.room import kind_of
from escape_author.engine.format.spelling import fold_name
from escape_author.engine.play.actions import Action
from escape_author.engine.spans import Span
from escape_author.reference.chain import ARROW, Entry, find_chain, parse_chain


@dataclass
class RelatedEdits:
    """The edits to other files, and a sentence about each file that could not follow."""

    edits: dict[Source, list[Edit]] = field(default_factory=dict)
    left: list[str] = field(default_factory=list)


def follow_rename(
    path: str, thing: Named, name: str, read: Callable[[Path], Source]
) -> RelatedEdits:
    """`read` gives a file's text as the editor has it."""
    related = RelatedEdits()
    if not isinstance(thing, Thing):
        return related
    versions = other_versions(Path(path))
    chains = dict.fromkeys(filter(None, map(find_chain, [Path(path), *versions])))
    for file in [*versions, *chains]:
        try:
            source = read(file)
            in_file = _in_chain if file in chains else _in_version
            if edits := list(in_file(source, kind_of(thing), thing.name, name.strip())):
                related.edits[source] = edits
        except EscapeAuthorError as error:
            related.left.append(f"{file.name} keeps the name '{thing.name}'. {error}")
    return related


def _in_version(source: Source, kind: Kind, old: str, new: str) -> Iterator[Edit]:
    draft = Draft(source)
    if twin := draft.room.find(kind, old):
        yield from rename(draft, twin.name.span[:2], new)


def _in_chain(source: Source, kind: Kind, old: str, new: str) -> Iterator[Edit]:
    def renamed(name: str) -> str:
        return new if fold_name(name) == fold_name(old) else name

    for entry in parse_chain(source).entries:
        if kind == "scene":
            position = ARROW.join(map(renamed, entry.position.split(ARROW)))
            if position != entry.position:
                yield _json_text(source, entry.scene_span, position)
        elif (action := _with_things(entry, renamed)) != entry.action:
            yield _json_text(source, entry.action_span, str(action))


def _with_things(entry: Entry, renamed: Callable[[str], str]) -> Action:
    """An exit's label and a code are no thing's name, even if spelt like one."""
    verb, arguments = entry.action.verb, entry.action.arguments
    first = int(verb in ("move", "input"))
    return Action(verb, (*arguments[:first], *map(renamed, arguments[first:])))


def _json_text(source: Source, span: Span, text: str) -> Edit:
    """A chain that has only ASCII stays so: EscapeBench reads it in the system's encoding."""
    return Edit(span, json.dumps(text, ensure_ascii=source.text.isascii())[1:-1])
