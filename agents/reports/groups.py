"""Groups of rooms: by split, tier, difficulty, or an experiment's named groups."""

import re
from collections.abc import Sequence
from typing import Literal, get_args

from escape_author.agents.reports.rows import Row
from escape_author.agents.tasks import Record
from escape_author.engine.format.vocabulary import DIFFICULTIES

Grouping = Literal["split", "tier", "difficulty", "group"]
GROUPINGS: tuple[Grouping, ...] = get_args(Grouping)
UNGROUPED = "other"

# For rooms whose run or set does not say: what the names that `generate` gives them show.
_IN_NAME = {
    "split": re.compile(r"(?:^|-)(train|test)-(?:tier-?\d+-)?\d+(?:-easy|-hard)?$"),
    "tier": re.compile(r"(?:^|-)tier-?(\d+)-"),
}
_FIRST = ("train", "test", *DIFFICULTIES)


def groups_of(rows: Sequence[Row], by: Grouping) -> dict[str, list[str]]:
    """The rooms of each group. It is empty if no room has a group of this kind."""
    labels: dict[str, str | None] = {}
    for row in rows:
        for room, facts in row.rooms.items():
            labels[room] = labels.get(room) or _label(room, facts, by)
    groups: dict[str, list[str]] = {}
    for room, label in labels.items() if any(labels.values()) else ():
        groups.setdefault(label or UNGROUPED, []).append(room)
    return dict(sorted(groups.items(), key=lambda each: _order(each[0], by)))


def group_title(group: str, by: Grouping) -> str:
    return f"tier {group}" if by == "tier" and group != UNGROUPED else group


def _label(room: str, facts: Record, by: Grouping) -> str | None:
    if facts.get(by) is not None:
        return str(facts[by])
    found = _IN_NAME[by].search(room) if by in _IN_NAME else None
    return found[1] if found else None


def _order(group: str, by: Grouping) -> tuple[bool, int]:
    """Named groups keep the order of their rooms."""
    if by == "tier" and group.isdecimal():
        return False, int(group)
    return group == UNGROUPED, _FIRST.index(group) if group in _FIRST and by != "group" else 0
