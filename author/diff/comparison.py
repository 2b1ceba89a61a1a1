"""Two rooms compared, for people and for programs."""

from math import inf
from typing import NamedTuple, Self

from escape_author.author.diff.compare import Difference, Side, compare_rooms
from escape_author.engine.display import counted
from escape_author.engine.format.room import Room


class Comparison(NamedTuple):
    """The differences between the rooms at two paths. As text, it is the report of `diff`.

    `files` hold the places of the differences: an extended NAME.yaml does for NAME-easy.yaml.
    """

    a: str
    b: str
    differences: list[Difference]
    files: tuple[str, str]

    @classmethod
    def of(cls, a: Room, b: Room, *, budget: float = inf) -> Self:
        return cls(a.address, b.address, compare_rooms(a, b, budget=budget), (a.path, b.path))

    @property
    def in_logic(self) -> list[Difference]:
        return [each for each in self.differences if each.category == "logic"]

    @property
    def same_logic(self) -> bool:
        return not self.in_logic

    def __str__(self) -> str:
        lines = []
        for each in self.differences:
            lines.append(f"{each.category}: {each.subject}")
            for sign, path, side in zip("-+", self.files, (each.a, each.b), strict=True):
                value = "(none)" if side.value is None else side.value
                lines.append(f"  {sign} {path}:{side.span.line}: {value}")
            lines.append("")
        logic = len(self.in_logic)
        summary = f"{counted(logic, 'difference') if logic else 'no difference'} in logic"
        if scenery := len(self.differences) - logic:
            summary += f", {scenery:,} in scenery"
        return "\n".join([*lines, f"{self.a} and {self.b}: {summary}"])

    def as_json(self) -> dict[str, object]:
        def place(path: str, side: Side) -> dict[str, object]:
            line, column, *_ = side.span
            return {"path": path, "line": line, "column": column, "value": side.value}

        differences = [
            {
                "category": d.category,
                "subject": d.subject,
                "a": place(self.files[0], d.a),
                "b": place(self.files[1], d.b),
            }
            for d in self.differences
        ]
        return {"a": self.a, "b": self.b, "same_logic": self.same_logic, "differences": differences}
