"""The one reader of our own files, YAML or JSON: saves, runs, patterns, errands and experiments.

Each kind has a JSON Schema, written in YAML. In it, `title` is what messages call a mapping, and
`message` words the failure of a keyword that is not worded here, such as `pattern`.
`alike` is `items` for long lists whose entries need only have the right types.
"""

import json
import re
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any

import yaml

from escape_author.engine.errors import Fault, FileFaultError
from escape_author.engine.files import Source
from escape_author.engine.format.document import parse_document
from escape_author.engine.format.nodes import Mapping, Node, Scalar, Sequence
from escape_author.engine.nearest import did_you_mean, nearest
from escape_author.engine.records import dataclass, replace
from escape_author.engine.spans import FILE_START, Span, Text

if TYPE_CHECKING:
    from jsonschema import ValidationError
    from jsonschema.protocols import Validator

Data = dict[str, Any]
Place = tuple[str | int, ...]

MOST_FAULTS = 20
NEWER_VERSION = "newer-version"

_LARGEST_NUMBER = 1e100
_TYPE_WORDS = {
    "object": "a mapping of keys to values",
    "array": "a list",
    "string": "text",
    "integer": "a whole number",
    "number": "a number",
    "boolean": "true or false",
    "null": "null",
}


@dataclass(frozen=True)
class FileFormat:
    """A kind of file with a `version` field.

    `advice` is the way forward if one is damaged. `part` picks a schema from a file of several.
    """

    fault_kind: str
    schema_path: Path
    version: int = 1
    advice: str | None = None
    part: str | None = None

    @cached_property
    def schema(self) -> Data:
        loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
        schemas = yaml.load(self.schema_path.read_bytes(), loader)
        return dict(schemas[self.part] if self.part else schemas)

    def read_yaml(self, source: Source, *, check: bool = True) -> Data:
        """Each key and text is a `Text`, exactly as written, even if it is `No` or `007`."""
        try:
            root = parse_document(source).root
        except FileFaultError as error:
            if error.faults[0].kind != "empty-file":
                raise
            advice = f"{self.schema['title']} starts with `version: {self.version}`"
            raise FileFaultError(source.path, [replace(error.faults[0], help=advice)]) from None
        repeated: list[Text] = []
        data = _plain(root, self.schema, repeated)
        twice = (Fault(self.fault_kind, f"'{key}' is given twice", key.span) for key in repeated)
        raise_any(source.path, twice)
        faults = self._faults(data) if check else ()
        raise_any(source.path, (replace(fault, span=_find(root, at)) for at, fault in faults))
        return dict(data)

    def read_json(self, source: Source) -> Data:
        try:
            data = json.loads(source.text)
        except json.JSONDecodeError as error:
            span = Span(error.lineno, error.colno, error.lineno, error.colno)
            text = source.text.strip()
            cut = error.pos >= len(text) or (text.startswith("{") and not text.endswith("}"))
            cause = "it ends too early" if cut else "it is not valid JSON"
            raise self.damaged(source, cause, span) from None
        except (ValueError, RecursionError):
            raise self.damaged(source, "it is not valid JSON", FILE_START) from None
        for place, fault in self._faults(data):  # Nobody typed this file, so one is enough.
            if fault.kind == NEWER_VERSION:
                raise FileFaultError(source.path, [replace(fault, span=_in_json(source, place))])
            raise self.damaged(source, fault.message, place)
        return dict(data)

    def damaged(self, source: Source, cause: str, at: Place | Span) -> FileFaultError:
        """The error for a JSON file, with its place."""
        message = f"this is not {self.schema['title']}, or is damaged: {cause}"
        span = at if isinstance(at, Span) else _in_json(source, at)
        return FileFaultError(source.path, [Fault(self.fault_kind, message, span, self.advice)])

    def _faults(self, data: Any) -> Iterator[tuple[Place, Fault]]:
        version = data.get("version") if isinstance(data, dict) else None
        if isinstance(version, int) and version > self.version:
            message = f"this is version {version}, for a newer escape-author"
            upgrade = f"upgrade escape-author: this one reads up to version {self.version}"
            yield ("version",), Fault(NEWER_VERSION, message, FILE_START, upgrade)
            return
        for error in self._validator.iter_errors(data):
            for place, message, advice in _worded(error):
                yield place, Fault(self.fault_kind, message, FILE_START, advice)

    @cached_property
    def _validator(self) -> "Validator":
        from jsonschema import Draft202012Validator as Standard
        from jsonschema.validators import extend

        types = Standard.TYPE_CHECKER.redefine_many(
            {
                "integer": lambda _, value: _kind(value) is int,
                "number": lambda _, value: _kind(value) in (int, float),
            }
        )
        ours = extend(Standard, {"alike": _alike}, type_checker=types)  # type: ignore[no-untyped-call]
        validator: Validator = ours(self.schema)
        return validator


def raise_any(path: str, faults: Iterable[Fault]) -> None:
    if found := dict.fromkeys(islice(faults, MOST_FAULTS)):
        raise FileFaultError(path, sorted(found, key=lambda fault: fault.span))


def advise(written: str, options: Collection[str]) -> str | None:
    """The option that was meant, else all of them if they are few."""
    listed = f"use {', '.join(options)}" if 0 < len(options) <= 16 else None
    return did_you_mean(written, options) or listed


def _kind(value: object) -> type | None:
    """The standard takes 1.0 for a whole number, and Python's JSON takes NaN for a number."""
    sound = not isinstance(value, int | float) or abs(value) < _LARGEST_NUMBER
    return type(value) if sound else None


def _alike(validator: Any, schema: Data, entries: Any, _: Data) -> Iterator["ValidationError"]:
    """Checks one entry of each build, which takes a tenth of the time."""
    seen = set()
    for index, entry in enumerate(entries if isinstance(entries, list) else ()):
        parts = [*entry, *map(_kind, entry.values())] if isinstance(entry, dict) else []
        build = (type(entry), *parts, *map(_kind, entry if isinstance(entry, list) else ()))
        if build not in seen:
            seen.add(build)
            yield from validator.descend(entry, schema, path=index)


def _plain(node: Node, schema: Any, repeated: list[Text]) -> Any:
    schema = schema if isinstance(schema, dict) else {}
    if isinstance(node, Scalar):
        return _scalar(node, schema)
    if isinstance(node, Sequence):
        return [_plain(item, schema.get("items"), repeated) for item in node.items]
    firsts = {key.text: key for key, _ in reversed(node.pairs)}
    repeated += [key.text for key, _ in node.pairs if firsts[key.text] is not key]
    named, others = schema.get("properties", {}), schema.get("additionalProperties")
    return {
        key.text: _plain(value, named.get(key.text, others), repeated)
        for key, value in node.entries.values()
    }


def _scalar(node: Scalar, schema: Data) -> Any:
    """The schema says what a scalar is. Where it is silent, YAML does."""
    wanted = _types(schema)
    if node.is_null and (not wanted or "null" in wanted):
        return None
    if "string" in wanted or "enum" in schema or not (wanted or node.plain):
        return node.text
    for number in (int, float):
        with suppress(ValueError):
            return number(node.text)
    return node.text.lower() in ("true", "yes", "on") if node.yaml_type == "bool" else node.text


def _types(schema: Any) -> list[str]:
    stated = schema.get("type", [])
    return [stated] if isinstance(stated, str) else list(stated)


def _worded(error: "ValidationError") -> Iterator[tuple[Place, str, str | None]]:
    """The place, message and advice of each fault. A place that ends in "" is that of a key."""
    place: Place = tuple(error.absolute_path)
    schema: Any = error.schema
    value: Any = error.instance
    limit: Any = error.validator_value
    key = next((f"`{step}`" for step in reversed(place) if isinstance(step, str)), "the file")
    it = f"an entry of {key}" if place and isinstance(place[-1], int) else key
    holder = schema.get("title", it).replace("NAME", f"'{place[-1]}'" if place else "")
    match error.validator:
        case "required":
            # A key that is misspelt is reported as that, and not as missing too.
            closed = schema.get("additionalProperties") is False
            unknown = [name for name in value if closed and name not in schema["properties"]]
            for name in limit:
                if name not in value and not nearest(name, unknown):
                    yield (*place, ""), f"{holder if place else it} has no `{name}`", None
        case "additionalProperties":
            for name in (name for name in value if name not in schema["properties"]):
                message = f"'{name[:60]}' is not a key of {holder}"
                yield (*place, name, ""), message, advise(name, schema["properties"])
        case "type":
            wanted = " or ".join(_TYPE_WORDS[name] for name in _types(schema))
            quote = wanted == "text" and isinstance(value, dict | list)
            yield place, f"{it} must be {wanted}", "put it in quotes" if quote else None
        case "enum" if isinstance(value, str):
            options = [option for option in limit if isinstance(option, str)]
            yield place, f"'{value[:60]}' is not a value of {key}", advise(value, options)
        case "enum" | "const":
            options = limit if error.validator == "enum" else [limit]
            yield place, f"{it} must be {' or '.join(map(str, options))}", None
        case "minItems" | "minProperties" | "minLength" if limit == 1:
            yield place, f"{it} is empty", None
        case "maxItems" | "maxProperties":
            yield place, f"{it} can have at most {limit} entries", None
        case "minimum" | "maximum" | "exclusiveMinimum":
            bound = {"minimum": "at least", "maximum": "at most"}.get(error.validator, "above")
            yield place, f"{it} must be {bound} {limit}", None
        case _:
            of_key = "propertyNames" in error.absolute_schema_path
            message = schema.get("message", "is not as it should be")
            subject = f"'{value[:60]}'" if of_key else holder
            yield (*place, value, "") if of_key else place, f"{subject} {message}", None


def _find(node: Node, place: Place) -> Span:
    key_span = None
    for step in place:
        if isinstance(node, Sequence) and isinstance(step, int):
            node, key_span = node.items[step], None
        elif isinstance(node, Mapping) and step and step in node.entries:
            key, node = node.entries[step]
            key_span = key.span
        else:
            return key_span or node.span
    return node.span


def _in_json(source: Source, place: Place) -> Span:
    """JSON is YAML, but for its escapes."""
    try:
        unescaped = Source(source.path, re.sub(r"\\.", "__", source.text))
        return _find(parse_document(unescaped).root, place)
    except FileFaultError:
        return FILE_START
