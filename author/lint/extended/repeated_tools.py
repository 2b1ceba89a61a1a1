"""A tool of a version 1 room that can fill two waits of one item."""

from collections.abc import Iterator
from itertools import islice

from escape_author.author.lint.diagnostic import Label
from escape_author.author.lint.findings import Findings
from escape_author.author.lint.rule import Rule
from escape_author.engine.format.room import Item, ItemState, Room
from escape_author.engine.spans import Text


def _tools_counted_twice(room: Room, findings: Findings) -> None:
    for item in room.item_named.values() if room.version == 1 else ():
        implied = (dict(_lone_applies(room, item, state)) for state in item.states)
        choices = dict(enumerate(implied))
        for number, choice in choices.items():
            repeats = (
                (tool, again)
                for tool, after in choice.items()
                if after != number and len(choice.keys() & choices.get(after, ())) > 1
                for again in choices[after]
                if again == tool
            )
            for tool, again in islice(repeats, 1):
                findings.add(
                    TOOL_COUNTS_TWICE,
                    again.span,
                    f"'{item.name}' takes '{tool}' again here, so one '{tool}' counts twice",
                    "write `version: 2`, in which a tool is used once on each item. If twice is "
                    f"meant, list '{item.name}' twice in the `apply_to` of '{tool}'",
                    secondary=[Label(tool.span, "first used here")],
                )


def _lone_applies(room: Room, item: Item, state: ItemState) -> Iterator[tuple[Text, int]]:
    """Each tool with no `apply_to` that fires a transition alone, and the next state, or -1."""
    for transition in (each for each in state.transitions if len(each.waits) == 1):
        wait, values = transition.waits[0], {w.variable: w.value for w in transition.writes}
        tool = room.tool_named.get(wait.argument) if wait.verb == "apply" else None
        if tool and tool.implied:
            after = values.get(("state", item.name))
            yield wait.argument, -1 if after is None else after


TOOL_COUNTS_TWICE = Rule(
    "tool-counts-twice",
    "warning",
    "An item takes any of several tools in turn, and one of them can be used again.",
    why="""In version 1, a tool with no `apply_to` can be used once for each wait that names it. So
    where a door wants two of three gems, one gem fills both sockets.""",
    wrong="""
    - desc: Two empty sockets.
      transitions:
      - {wait_for: ["apply, ruby"], trigger: ["change_state, 1"]}
      - {wait_for: ["apply, opal"], trigger: ["change_state, 1"]}
    - desc: One empty socket.
      transitions:
      - {wait_for: ["apply, ruby"], reward: Done.}
      - {wait_for: ["apply, opal"], reward: Done.}""",
    right="""
    - desc: Two empty sockets.
      transitions:
      - {wait_for: ["apply, ruby", "apply, opal"], reward: Done.}""",
    extended=True,
    in_room=_tools_counted_twice,
)
