"""Figures that describe a room's design. docs/solving.md defines each."""

from collections import Counter
from typing import TYPE_CHECKING

from escape_author.engine.design.needs import network_of
from escape_author.engine.design.rounds import Rounds
from escape_author.engine.display import abridged, counted
from escape_author.engine.play.game import Start, as_game
from escape_author.engine.records import dataclass

if TYPE_CHECKING:
    from escape_author.engine.solver import Plan

_MOST_NAMED = 3


@dataclass(frozen=True, slots=True)
class Bottleneck:
    """A puzzle that is the only one open, before the ending. `thing` is its item or tool."""

    thing: str
    actions: tuple[str, ...]
    line: int


@dataclass(frozen=True, slots=True)
class Figures:
    """The figures of one room, fit for `dataclasses.asdict`.

    A figure is None if the plan or the ending that it needs was not found.
    """

    shortest_length: int | None
    complete_length: int | None
    puzzles: int
    depth: int | None
    open_by_round: tuple[int, ...]
    most_open: int
    mean_open: float
    bottlenecks: tuple[Bottleneck, ...]
    skippable: tuple[str, ...] | None
    shortest_progress: float | None
    guessed_codes: tuple[str, ...]

    def lines(self) -> list[str]:
        """The figures in words, leaving out those that are not known."""
        rows = {
            "Length": self._length(),
            "Depth": self._depth(),
            "Open at once": self._breadth(),
            "Bottlenecks": self._bottlenecks(),
            "Can be skipped" if self.skippable is not None else "Progress": self._skipped(),
        }
        return [f"{name}: {text}" for name, text in rows.items() if text]

    def _length(self) -> str:
        lengths = {"to escape": self.shortest_length, "to complete": self.complete_length}
        known = {goal: length for goal, length in lengths.items() if length is not None}
        return ", ".join(f"{counted(length, 'action')} {goal}" for goal, length in known.items())

    def _depth(self) -> str:
        if self.depth is None:
            return ""
        text = (
            f"a chain of {counted(self.depth, 'puzzle')} to the ending, of {self.puzzles:,} in all"
        )
        longest = len(self.open_by_round)
        return text + (f"; the longest chain has {longest:,}" if longest > self.depth else "")

    def _breadth(self) -> str:
        if not self.most_open:
            return ""
        return f"at most {counted(self.most_open, 'puzzle')}, {self.mean_open:g} on average"

    def _bottlenecks(self) -> str:
        if self.depth is None:
            return ""
        names = [f"{each.thing} (line {each.line})" for each in self.bottlenecks]
        return abridged(names, _MOST_NAMED) or "none"

    def _skipped(self) -> str:
        if self.shortest_progress is None:
            return ""
        if self.skippable == ():
            return "nothing"
        text = f"the escape makes {self.shortest_progress:.0f}% progress"
        if self.guessed_codes:
            text += f", with {counted(len(self.guessed_codes), 'guessed code')}"
        return f"{counted(len(self.skippable), 'step')}; {text}" if self.skippable else text


def design_figures(
    start: Start,
    escape_plan: "Plan | None",
    complete_plan: "Plan | None",
    *,
    clues: bool = True,
) -> Figures:
    """Measure a room, in time linear in its size. `clues` should be as it was for the plans."""
    rounds = Rounds(network_of(as_game(start), clues=clues))
    puzzles, ending = rounds.puzzles(), rounds.ending()
    depth = rounds.round[ending] if ending else None
    open_in = Counter(rounds.round[puzzle] for puzzle in puzzles)
    return Figures(
        shortest_length=len(escape_plan.actions) if escape_plan else None,
        complete_length=len(complete_plan.actions) if complete_plan else None,
        puzzles=len(puzzles),
        depth=depth,
        open_by_round=tuple(open_in.values()),
        most_open=max(open_in.values(), default=0),
        mean_open=round(len(puzzles) / max(len(open_in), 1), 1),
        bottlenecks=tuple(
            Bottleneck(puzzle.title, tuple(map(str, puzzle.actions)), puzzle.span.line)
            for puzzle in puzzles
            if open_in[rounds.round[puzzle]] == 1 and rounds.round[puzzle] < (depth or 0)
        ),
        skippable=_skippable(escape_plan, complete_plan) if escape_plan and complete_plan else None,
        shortest_progress=round(escape_plan.progress, 1) if escape_plan else None,
        guessed_codes=tuple(str(code.text) for code in escape_plan.assumed) if escape_plan else (),
    )


def _skippable(escape_plan: "Plan", complete_plan: "Plan") -> tuple[str, ...]:
    needed = Counter(escape_plan.actions)
    skipped = []
    for action in complete_plan.actions:
        needed[action] -= 1
        if needed[action] < 0 and not action.startswith("move("):
            skipped.append(action)
    return tuple(skipped)
