"""Loading pattern files into a catalogue."""

from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Any

from escape_author.engine.display import printable
from escape_author.engine.errors import Fault
from escape_author.engine.files import Source, read_source
from escape_author.engine.format.vocabulary import WINNING_WORDS
from escape_author.engine.spans import Text
from escape_author.engine.versioned import Data, FileFormat, raise_any
from escape_author.games.generator.catalogue import PatternSet
from escape_author.games.generator.entries import EntryError, EntryReader, Mentions, one_of

BUILT_IN = Path(__file__).resolve().parent / "patterns"

_PATTERNS = FileFormat("bad-pattern", BUILT_IN.with_name("patterns.schema.yaml"))


def load_catalogue(extra: Iterable[Source] = ()) -> PatternSet:
    """The built-in patterns, extended by each file in turn.

    Raises `FileFaultError` if one is at fault.
    """
    catalogue = _built_in()
    for source in extra:
        catalogue = _extend(catalogue, [source], custom=True)
    return catalogue


@cache
def built_in_file(path: Path) -> PatternSet:
    """Patterns that are kept apart from the catalogue."""
    return _extend(_built_in(), [read_source(path)], custom=False)


@cache
def _built_in() -> PatternSet:
    paths = sorted(BUILT_IN.rglob("[a-z]*.yaml"), key=lambda path: path.parts)
    return _extend(PatternSet(), map(read_source, paths), custom=False)


def _extend(catalogue: PatternSet, sources: Iterable[Source], *, custom: bool) -> PatternSet:
    mentioned = []
    for source in sources:
        data = _PATTERNS.read_yaml(source, check=custom)  # A test checks the built-in files.
        more, reader = PatternSet(), EntryReader(data.get("split"), custom)
        raise_any(source.path, _read_into(more, data, reader))
        catalogue = catalogue.extended(more)
        mentioned.append((source.path, reader.mentions))
    for name, mentions in mentioned:
        raise_any(name, _unknown_names(catalogue, mentions))
    return catalogue


def _read_into(catalogue: PatternSet, data: Data, reader: EntryReader) -> Iterator[Fault]:
    for section, entries in vars(catalogue).items():
        for written in data.get(section, {}).items():
            try:
                name, entry = map(_tidied, written)
                entries[name] = getattr(reader, section)(name, entry)
            except EntryError as error:
                yield error.fault


def _tidied(value: Any) -> Any:
    """Each text on one line, and fit to stand in a room."""
    if isinstance(value, dict):
        return {_tidied(key): _tidied(each) for key, each in value.items()}
    if isinstance(value, list):
        return [_tidied(each) for each in value]
    if isinstance(value, bool):
        return value
    text = " ".join(value.split())
    if not text:
        raise EntryError("this text is empty", value)
    if printable(text) != text:
        raise EntryError("this text holds a control character", value)
    if WINNING_WORDS in text.lower():
        raise EntryError(f"the words '{WINNING_WORDS}' would win the room", value)
    return Text(text, value.span)


def _unknown_names(catalogue: PatternSet, mentions: Mentions) -> Iterator[Fault]:
    traits = dict.fromkeys(trait for each in catalogue.objects.values() for trait in each.traits)
    places = (place for setting in catalogue.settings.values() for place in setting.places)
    tags = dict.fromkeys(tag for place in places for tag in place.tags)
    for names, known, what in (
        (mentions.objects, catalogue.objects.keys(), "defined under `objects`"),
        (mentions.traits, traits.keys(), "a trait of any object"),
        (mentions.tags, tags.keys(), "a tag of any place"),
        (mentions.settings, catalogue.settings.keys(), "defined under `settings`"),
    ):
        for name in names:
            try:
                one_of(name, known, what)
            except EntryError as error:
                yield error.fault
