"""References to scenes, items and tools that are not there."""

from collections import defaultdict

from escape_author.author.lint.findings import Findings
from escape_author.engine.format.mentions import Reference
from escape_author.engine.format.room import (
    Room,
)


def check_references(room: Room, findings: Findings) -> Room:
    """The room with every reference mended or left out."""
    broken: dict[str, list[Reference]] = defaultdict(list)
    for reference in room.references:
        if not any(room.find(kind, reference.name) for kind in reference.kinds):
            broken[reference.name].append(reference)
    if not broken:
        return room
    from escape_author.author.lint.names.reference_repair import mend_references

    return mend_references(room, list(broken.values()), findings)
