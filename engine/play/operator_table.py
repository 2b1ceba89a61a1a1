"""Finding the operators that apply, without trying every case of every state of every item."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from escape_author.engine.play.operators import Operator


class _Node(NamedTuple):
    """The operators that have no more needs, and the others by their next variable and value."""

    operators: list[Operator]
    onward: dict[int, dict[int, "_Node"]]


class OperatorTable:
    """A tree of operators for each scene, in which those that start with the same needs share."""

    def __init__(self, operators: Iterable[Operator]) -> None:
        self._roots: dict[int | None, _Node] = {}
        for operator in operators:
            node = self._roots.setdefault(operator.scene, _Node([], {}))
            for variable, value in operator.needs:
                by_value = node.onward.setdefault(variable, {})
                node = by_value.get(value) or by_value.setdefault(value, _Node([], {}))
            node.operators.append(operator)

    def applying(self, position: int, values: Sequence[int]) -> Iterator[Operator]:
        nodes = [self._roots[scene] for scene in (position, None) if scene in self._roots]
        for operators, onward in nodes:
            yield from operators
            for variable, by_value in onward.items():
                if node := by_value.get(values[variable]):
                    nodes.append(node)
