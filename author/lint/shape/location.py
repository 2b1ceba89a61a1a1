"""The place of a value in the tree, at which it can be replaced."""

from escape_author.engine.format.nodes import Mapping, Node, Scalar, Sequence
from escape_author.engine.format.places import Place
from escape_author.engine.format.vocabulary import TRANSITION
from escape_author.engine.records import record
from escape_author.engine.spans import Span


@record
class Location:
    """Where a value stands: `node` is `holder[step]`.

    `key` is the nearest key above it, and `place` the nearest mapping that has a shape, which may
    be the node itself.
    """

    node: Node
    holder: Sequence | Mapping
    step: int | str
    key: Scalar | None
    place: Place | None

    @property
    def is_entry(self) -> bool:
        return isinstance(self.holder, Sequence)

    @property
    def is_exit(self) -> bool:
        return self.place is not None and self.holder is self.place.node.get("scene_relations")

    @property
    def is_counter(self) -> bool:
        return self.place is not None and self.holder is self.place.node.get("counters")

    @property
    def holds_phrases(self) -> bool:
        key = TRANSITION.known(version=1).get(self.key.text) if self.key else None
        return bool(key and key.grammar)

    @property
    def name(self) -> str:
        if self.key is None:
            return "a scene"
        if self.place and self.holder is self.place.node.get("replies"):
            return f"the reply to `{self.key.text}`"
        if self.is_counter:
            return f"the counter '{self.key.text}'"
        if self.is_exit:
            return f"the destination of '{self.key.text}'"
        return f"an entry of `{self.key.text}`" if self.is_entry else f"`{self.key.text}`"

    @property
    def span(self) -> Span:
        """Where to point: a value that is empty or long is shown by its key."""
        span = self.node.span
        is_short = span.line == span.end_line and span.column < span.end_column
        return span if is_short or self.is_entry or self.key is None else self.key.span

    def is_current(self) -> bool:
        """False if a repair made through an alias has already changed this."""
        if isinstance(self.holder, Mapping):
            return self.holder.get(str(self.step)) is self.node
        items, index = self.holder.items, int(self.step)
        return items[index : index + 1] == [self.node] or self.node in items

    def put(self, *nodes: Node) -> None:
        """Replace the node; with nothing, remove it."""
        if isinstance(self.holder, Sequence):
            index = self.holder.items.index(self.node)
            self.holder.items[index : index + 1] = nodes
        elif nodes and self.key:
            self.holder.entries[str(self.step)] = (self.key, nodes[0])
        else:
            del self.holder.entries[str(self.step)]
