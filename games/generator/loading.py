"""Pattern files to a catalogue."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from pathlib import Path

from escape_author.engine.errors import Fault, FileFaultError
from escape_author.engine.files import StrPath, read_source
from escape_author.engine.format.document import parse_document
from escape_author.engine.format.nodes import Node
from escape_author.games.generator.catalogue import Catalogue
from escape_author.games.generator.entries import EntryReader
from escape_author.games.generator.fields import EntryError, Fields, Mentions, one_of

VERSION = 1
BUILT_IN = Path(__file__).resolve().parent / "patterns"

_SECTIONS = tuple(vars(Catalogue()))
_MOST_FAULTS = 20


def load_catalogue(extra: Iterable[StrPath] = ()) -> Catalogue:
    """The built-in patterns, extended by each file in turn.

    Raises `UsageError` if a file cannot be opened, and `FileFaultError` if it is at fault.
    """
    catalogue = _built_in()
    for path in extra:
        catalogue = _extend(catalogue, [path], custom=True)
    return catalogue


@cache
def _built_in() -> Catalogue:
    paths = sorted(BUILT_IN.rglob("[a-z]*.yaml"), key=lambda path: path.parts)
    return _extend(Catalogue(), paths, custom=False)


def _extend(catalogue: Catalogue, paths: Iterable[StrPath], *, custom: bool) -> Catalogue:
    mentioned = []
    for path in paths:
        name, root = _parse(path)
        reader = EntryReader(custom)
        more, faults = _read(root, reader)
        _raise_any(name, faults)
        catalogue = catalogue.extended(more)
        mentioned.append((name, reader.mentions))
    for name, mentions in mentioned:
        _raise_any(name, _unknown_names(catalogue, mentions))
    return catalogue


def _parse(path: StrPath) -> tuple[str, Node]:
    source = read_source(path)
    try:
        return source.path, parse_document(source).root
    except FileFaultError as error:
        advice = f"a pattern file starts with `version: {VERSION}`"
        faults = [replace(f, help=advice) if f.kind == "empty-file" else f for f in error.faults]
        raise FileFaultError(error.path, faults) from None


def _read(root: Node, reader: EntryReader) -> tuple[Catalogue, list[Fault]]:
    catalogue = Catalogue()
    faults: list[Fault] = []
    try:
        _check_version(Fields(root, "a pattern file", None))
        fields = Fields(root, "a pattern file", " ".join(("version", *_SECTIONS)))
        for section in (section for section in _SECTIONS if section in fields):
            for name, node in fields.named(section):
                try:
                    getattr(catalogue, section)[name] = getattr(reader, section)(name, node)
                except EntryError as error:
                    faults.append(error.fault)
                if len(faults) == _MOST_FAULTS:
                    return catalogue, faults
    except EntryError as error:
        faults.append(error.fault)
    return catalogue, faults


def _check_version(fields: Fields) -> None:
    if "version" not in fields:
        raise EntryError("the file has no `version`", fields.span, f"add `version: {VERSION}`")
    version = fields.text("version")
    if version == str(VERSION):
        return
    if version.isascii() and version.isdigit() and version.strip("0"):
        message = f"the file is version {version[:9]}, and this release reads up to {VERSION}"
        raise EntryError(message, version.span, "upgrade escape-author")
    raise EntryError(f"`version` must be {VERSION}", version.span)


def _unknown_names(catalogue: Catalogue, mentions: Mentions) -> list[Fault]:
    traits = dict.fromkeys(trait for each in catalogue.objects.values() for trait in each.traits)
    places = (place for setting in catalogue.settings.values() for place in setting.places)
    tags = dict.fromkeys(tag for place in places for tag in place.tags)
    faults = []
    for names, known, what in (
        (mentions.objects, catalogue.objects.keys(), "defined under `objects`"),
        (mentions.traits, traits.keys(), "a trait of any object"),
        (mentions.tags, tags.keys(), "a tag of any place"),
    ):
        for name in names:
            try:
                one_of(name, known, what)
            except EntryError as error:
                faults.append(error.fault)
                if len(faults) == _MOST_FAULTS:
                    return faults
    return faults


def _raise_any(path: str, faults: list[Fault]) -> None:
    if faults:
        raise FileFaultError(path, sorted(faults, key=lambda fault: fault.span))
