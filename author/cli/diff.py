"""`escape-author diff`"""

from pathlib import Path
from typing import Annotated

import typer

from escape_author.author.cli.console import (
    AT_FAULT,
    Format,
    FormatOption,
    choose_room,
    open_room,
    say,
    say_json,
)
from escape_author.author.diff import Difference, Side, compare_rooms
from escape_author.engine.display import counted
from escape_author.engine.errors import UsageError
from escape_author.games.lookup import split_difficulty


def command(
    a: Annotated[str, typer.Argument(metavar="A", help="A room: a file or a bare name.")],
    b: Annotated[
        str | None,
        typer.Argument(
            metavar="B",
            help="The room to compare it with. Without it, A's easy, normal and hard versions.",
            show_default=False,
        ),
    ] = None,
    output: FormatOption = Format.TEXT,
) -> None:
    """Compare the logic of two rooms.

    Prose is ignored, and so is order that has no effect on play. Differences in scenery are listed
    apart. Exits with 1 if the logic differs.
    """
    first = choose_room(a)
    room = open_room(first)
    others = _other_versions(first) if b is None else [choose_room(b)]
    results = {other: compare_rooms(room, open_room(other)) for other in others}
    if output is Format.JSON:
        say_json({"comparisons": [_as_json(first, *result) for result in results.items()]})
    else:
        say("\n\n".join(_as_text(first, *result) for result in results.items()))
    if any(_count(differences, "logic") for differences in results.values()):
        raise typer.Exit(AT_FAULT)


def _other_versions(path: Path) -> list[Path]:
    game, _ = split_difficulty(path)
    versions = (path.with_name(f"{game}{level}{path.suffix}") for level in ("", "-easy", "-hard"))
    if others := [version for version in versions if version != path and version.is_file()]:
        return others
    raise UsageError(f"{path} has no easy, normal or hard version beside it; name a second room")


def _count(differences: list[Difference], category: str) -> int:
    return sum(difference.category == category for difference in differences)


def _as_text(a: Path, b: Path, differences: list[Difference]) -> str:
    lines = []
    for each in differences:
        lines.append(f"{each.category}: {each.subject}")
        for sign, path, side in (("-", a, each.a), ("+", b, each.b)):
            value = "(none)" if side.value is None else side.value
            lines.append(f"  {sign} {path}:{side.span.line}: {value}")
        lines.append("")
    logic, scenery = _count(differences, "logic"), _count(differences, "scenery")
    summary = f"{a} and {b}: {counted(logic, 'difference') if logic else 'no difference'} in logic"
    return "\n".join([*lines, summary + (f", {scenery:,} in scenery" if scenery else "")])


def _as_json(a: Path, b: Path, differences: list[Difference]) -> dict[str, object]:
    def place(path: Path, side: Side) -> dict[str, object]:
        line, column, *_ = side.span
        return {"path": str(path), "line": line, "column": column, "value": side.value}

    return {
        "a": str(a),
        "b": str(b),
        "same_logic": not _count(differences, "logic"),
        "differences": [
            {
                "category": each.category,
                "subject": each.subject,
                "a": place(a, each.a),
                "b": place(b, each.b),
            }
            for each in differences
        ],
    }
