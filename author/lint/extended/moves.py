"""Moves in `expect` whose label no exit has."""

from escape_author.author.editing.edits import respell
from escape_author.author.lint.extended.expect import MALFORMED_EXPECT
from escape_author.author.lint.findings import Findings
from escape_author.engine.format.patch import Patch
from escape_author.engine.format.room import Room
from escape_author.engine.nearest import Speller


def check_moves(room: Room, findings: Findings) -> Room:
    """The room without the expectations that have such a move."""
    if not room.expect:
        return room
    exits = [way for scene in room.scenes for way in scene.exits]
    labels = {way.label: None for way in exits}
    leading_to = {way.destination: way.label for way in reversed(exits)}
    patch, speller = Patch(room), Speller(labels)
    for expectation in room.expect:
        for deed in expectation.meant_deeds:
            if deed.verb != "move" or (written := deed.arguments[0]) in labels:
                continue
            patch.drop(expectation)
            if findings.doubts & {"exit", "structure"}:
                continue
            near = next((match.word for match in speller.close_matches(written)), None)
            meant = leading_to.get(written) or near
            findings.add(
                MALFORMED_EXPECT,
                written.span,
                f"no exit is labelled '{written}'",
                "`move` takes an exit's label" + (f"; did you mean '{meant}'?" if meant else ""),
                suggestion=meant,
                fix=respell(findings.source, written, meant, is_text=False) if meant else (),
            )
    return patch.applied()
