"""A YAML tree that keeps what a plain load throws away: places, raw text and repeated keys."""

import yaml

from escape_author.engine.files import Source
from escape_author.engine.records import dataclass, field, record
from escape_author.engine.spans import Span, Text

MAX_DEPTH = 40
LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)

_RESOLVER = yaml.resolver.Resolver()
_NULLS = frozenset({"", "~", "null", "Null", "NULL"})


@dataclass(slots=True, eq=False, repr=False)
class Scalar:
    """A text. `span` covers quotes and anchors too, and `text.span` the text alone if it can."""

    text: Text
    span: Span
    plain: bool

    @property
    def is_null(self) -> bool:
        return self.plain and self.text in _NULLS

    @property
    def yaml_type(self) -> str:
        """What `yaml.safe_load` would make of it: str, bool, int, float, null, timestamp..."""
        if not self.plain or self.text[:1] not in _RESOLVER.yaml_implicit_resolvers:
            return "str"
        tag: str = _RESOLVER.resolve(yaml.ScalarNode, self.text, (True, False))  # type: ignore[no-untyped-call]
        return tag.rpartition(":")[2]


@dataclass(slots=True, eq=False, repr=False)
class Sequence:
    span: Span
    items: list["Node"] = field(default_factory=list)


@dataclass(slots=True, eq=False, repr=False)
class Mapping:
    """A mapping: `pairs` as written, and `entries` with merges resolved and repeats dropped."""

    span: Span
    pairs: list[tuple[Scalar, "Node"]] = field(default_factory=list)
    entries: dict[str, tuple[Scalar, "Node"]] = field(default_factory=dict)

    def get(self, key: str) -> "Node | None":
        entry = self.entries.get(key)
        return entry[1] if entry else None


Node = Scalar | Sequence | Mapping


@record
class Document:
    """An alias is the very node that it names; `aliases` lists where each was used."""

    source: Source
    root: Node
    aliases: tuple[tuple[Span, Node], ...]
