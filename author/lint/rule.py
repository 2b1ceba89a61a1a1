"""What a lint rule is."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from escape_author.author.lint.diagnostic import Severity
from escape_author.author.lint.findings import Findings

if TYPE_CHECKING:
    from escape_author.author.lint.logic.play import Play
    from escape_author.engine.format.room import Room


class Rule(NamedTuple):
    """A kind of finding and its entry in the manual. It stands beside the code that reports it.

    - `wrong` is a piece of a room that breaks the rule, and `right` is that piece mended.
    - `fixable`: `--fix` mends it, where only one repair is plausible.
    - `portability`: the room is sound here, and plays differently in EscapeBench.
    - `extended` is True for a rule of extended rooms only, and False for one of plain rooms only.
    - `version` is the one that `wrong` and `right` need, if that is past the first.
    - `in_room` is a check to call with the mended room, and `in_play` one to call with the proof.
      `finds_errors` says that `in_play` reports errors too, though its rule is none.
      Only a rule in `logic` or `extended` may have them. Any other is reported by its stage.
    """

    name: str
    severity: Severity
    summary: str = ""
    why: str = ""
    wrong: str = ""
    right: str = ""
    fixable: bool = False
    portability: bool = False
    extended: bool | None = None
    version: int = 0
    in_room: "Callable[[Room, Findings], None] | None" = None
    in_play: "Callable[[Play, Findings], None] | None" = None
    finds_errors: bool = False

    @property
    def examples(self) -> tuple[str, str]:
        """`wrong` and `right` as whole lines."""
        from textwrap import dedent

        wrong, right = (
            text and dedent(text).strip("\n") + "\n" for text in (self.wrong, self.right)
        )
        return wrong, right
