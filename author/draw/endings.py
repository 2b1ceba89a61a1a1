"""The boxes of the state view for a room's endings. The proof needs only one, so the others are
searched for here.
"""

from collections.abc import Iterator, Sequence

from escape_author.author.draw.chapters import action_rows
from escape_author.author.draw.picture import BoxLine, Node, NodeKind, Referent
from escape_author.author.draw.subject import Subject, lies_in
from escape_author.engine.budget import Deadline
from escape_author.engine.design.puzzles import Puzzle, list_puzzles
from escape_author.engine.errors import NoAnswerError
from escape_author.engine.solver import Deed, deeds_to_ending

_MOST_BOXES = 6
_MOST_ROWS = 9


class Endings:
    """The endings of a room. Puzzles that share a name, or an item and its actions, are one."""

    def __init__(self, subject: Subject) -> None:
        self._subject = subject
        groups: dict[object, list[Puzzle]] = {}
        for puzzle in list_puzzles(subject.game.room):
            if puzzle.wins:
                groups.setdefault(puzzle.ending or puzzle.actions, []).append(puzzle)
        self._endings = list(groups.values())

    def box_after(self, deed: Deed) -> Node:
        ending = self._reached_by(deed)
        if ending is None:
            return Node("ending", "Escaped", (), deed.span.line)
        return self._box("ending", ending[0], ())

    def other_boxes(self, path: Sequence[Deed]) -> Iterator[Node]:
        """Each has what a route to it does that the path does not."""
        reached = self._reached_by(path[-1]) if path else None
        others = [ending for ending in self._endings if ending is not reached]
        known = {deed.span for deed in path}
        for ending, deadline in self._subject.deadline.turns(others[:_MOST_BOXES]):
            try:
                deeds = self._route_to(ending, deadline)
            except NoAnswerError:
                yield self._box("unknown", ending[0], [BoxLine("the budget ended first", "aside")])
                continue
            if deeds is None:
                yield self._box("blocked", ending[0], [BoxLine("no route was found", "aside")])
            else:
                own = [deed for deed in deeds[:-1] if deed.span not in known] + deeds[-1:]
                shared = [BoxLine("steps of the winning path, and:", "aside")] * (own != deeds)
                yield self._box("ending", ending[0], [*shared, *action_rows(own, _MOST_ROWS)])
        if rest := others[_MOST_BOXES:]:
            rows = (BoxLine("The puzzle view has them all.", "aside"),)
            yield Node("ending", f"{len(rest):,} more", rows, rest[0][0].span.line)

    def _reached_by(self, deed: Deed) -> list[Puzzle] | None:
        """An action may stand for several endings, each with its own conditions."""
        matching = (
            ending
            for ending in self._endings
            for puzzle in ending
            if any(lies_in(deed.span, part.span) for part in puzzle.parts)
        )
        return next(matching, None)

    def _route_to(self, ending: list[Puzzle], deadline: Deadline) -> list[Deed] | None:
        parts = {part for puzzle in ending for part in puzzle.payoffs}
        return deeds_to_ending(self._subject.game, parts, deadline)

    def _box(self, kind: NodeKind, puzzle: Puzzle, rows: Sequence[BoxLine]) -> Node:
        name = puzzle.ending or (puzzle.title if self._endings[1:] else "")
        title = "Escaped" if kind == "ending" else "Ending"
        scene = str(self._subject.game.room.scene_of[puzzle.things[0]].name)
        referent = Referent(puzzle.id, None, scene, tuple(map(str, puzzle.actions)))
        title += f": {name}" if name else ""
        return Node(kind, title, tuple(rows), puzzle.span.line, referent=referent)
