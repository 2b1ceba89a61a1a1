"""The shape of a room: a tree of puzzles, with the way out at its root."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from escape_author.engine.errors import UsageError
from escape_author.games.generator.rng import SeededRandom

DEFAULT_SIZE = 8
MAX_SIZE = 24
MAX_BRANCHING = 5
# A puzzle takes at most three tools or clues, so at most three others can be its children.
_MOST_CHILDREN = 3


@dataclass(frozen=True, slots=True)
class TreeShape:
    """The figures that a room must meet.

    `size` puzzles, of which `depth` form the longest chain and `branching` are open at once.
    """

    size: int
    depth: int
    branching: int

    @property
    def possible(self) -> bool:
        if self.depth == 1:
            return self.size == self.branching == 1
        room = _side_chain_limits(self.depth, self.branching)
        return all(room) and len(room) <= self.size - self.depth <= sum(room)


@dataclass(eq=False)
class PuzzleNode:
    """A place for a puzzle, which cannot be solved before its `children`."""

    level: int
    children: list["PuzzleNode"] = field(default_factory=list)

    def walk(self) -> Iterator["PuzzleNode"]:
        yield self
        for child in self.children:
            yield from child.walk()


def choose_shape(
    rng: SeededRandom, size: int | None, depth: int | None, branching: int | None
) -> TreeShape:
    """A shape with the figures asked for, and middling ones for the rest."""
    for name, value, most in (
        ("size", size, MAX_SIZE),
        ("depth", depth, MAX_SIZE),
        ("branching", branching, MAX_BRANCHING),
    ):
        if value is not None and not 1 <= value <= most:
            raise UsageError(f"{name} must be from 1 to {most}, not {value}")
    shapes = _shapes(size, depth, branching)
    if not shapes:
        raise UsageError(_why_impossible(size, depth, branching))
    size = min((shape.size for shape in shapes), key=lambda each: abs(each - DEFAULT_SIZE))
    shapes = [shape for shape in shapes if shape.size == size]
    middling = [s for s in shapes if 2 <= s.branching <= s.depth <= size // 2 + 1]
    return rng.choice(middling or shapes)


def grow_tree(rng: SeededRandom, shape: TreeShape) -> PuzzleNode:
    """A main chain as long as the depth, with a side chain for each further branch."""
    limits = _side_chain_limits(shape.depth, shape.branching)
    lengths = [1] * len(limits)
    for _ in range(shape.size - shape.depth - len(limits)):
        lengths[rng.choice([i for i, limit in enumerate(limits) if lengths[i] < limit])] += 1
    root = _chain(1, shape.depth)
    for length in sorted(lengths, reverse=True):
        hosts = [
            node
            for node in root.walk()
            if 0 < len(node.children) < _MOST_CHILDREN and node.level + length <= shape.depth
        ]
        host = rng.choice([node for node in hosts if len(node.children) == 1] or hosts)
        host.children.append(_chain(host.level + 1, length))
    return root


def _chain(level: int, length: int) -> PuzzleNode:
    return PuzzleNode(level, [_chain(level + 1, length - 1)] if length > 1 else [])


def _side_chain_limits(depth: int, branching: int) -> list[int]:
    """The root has room for two side chains; any more must join lower down."""
    return [depth - 1, depth - 1, depth - 2, depth - 2][: branching - 1]


def _shapes(size: int | None, depth: int | None, branching: int | None) -> list[TreeShape]:
    def choices(asked: int | None, most: int) -> range:
        return range(asked, asked + 1) if asked else range(1, most + 1)

    every = (
        TreeShape(s, d, b)
        for s in choices(size, MAX_SIZE)
        for d in choices(depth, MAX_SIZE)
        for b in choices(branching, MAX_BRANCHING)
    )
    return [shape for shape in every if shape.possible]


def _why_impossible(size: int | None, depth: int | None, branching: int | None) -> str:
    asked = {"size": size, "depth": depth, "branching": branching}
    given = {name: value for name, value in asked.items() if value}
    remedies = []
    for name in given:
        if values := [getattr(shape, name) for shape in _shapes(**{**asked, name: None})]:
            low, high = min(values), max(values)
            remedies.append(f"{name} {low}" if low == high else f"{name} {low} to {high}")
    wanted = " and ".join(f"{name} {value}" for name, value in given.items())
    advice = f"change one of them: {', or '.join(remedies)}" if remedies else "leave some out"
    return f"no room has {wanted}; {advice}"
