"""What the boxes of the puzzle view say."""

from collections.abc import Iterator

from escape_author.author.draw.picture import Node, Row
from escape_author.author.draw.text import listed
from escape_author.engine.design.needs import Need, Network, Puzzle
from escape_author.engine.format.room import Item, Scene, Tool, ToolState, Transition
from escape_author.engine.play.game import Game


def deed(puzzle: Puzzle) -> str:
    """What the player does, such as `apply rope, hook`."""
    if isinstance(puzzle.part, ToolState):
        return f"craft with {listed(puzzle.part.wait_for, 6)}"
    tools = [wait.argument for wait in puzzle.part.waits if wait.verb == "apply"]
    deeds = ["click"] if any(wait.verb == "click" for wait in puzzle.part.waits) else []
    deeds += [f"input {puzzle.part.code}"] if puzzle.part.code else []
    deeds += [f"apply {listed(tools, 6)}"] if tools else []
    return " or ".join(deeds) or "waits for nothing"


def gains(puzzle: Puzzle) -> Iterator[Row]:
    if isinstance(puzzle.part, ToolState):
        return
    shown = [t for t in puzzle.part.triggers if t.verb != "change_state" and t.value]
    for kind, verb in (("scene", "opens"), ("tool", "gives")):
        if names := [trigger.target for trigger in shown if trigger.kind == kind]:
            yield Row(f"{verb} {listed(names)}", "aside")


def guess(network: Network, puzzle: Puzzle) -> Iterator[Row]:
    code = network.codes.get(puzzle.part) if isinstance(puzzle.part, Transition) else None
    if code and code.status != "clued":
        why = "no clue" if code.status == "no-clue" else "clue comes too late"
        yield Row(f"{why}: assumed known", "guess", code.text.span.line)


def describe(game: Game, goal: Need) -> str:
    """A goal as a short phrase, for the tooltip of a link."""
    if isinstance(goal, Scene):
        return f"a way into '{goal.name}'"
    if not isinstance(goal, tuple):
        return "a clue"
    role, owner, _ = game.rules.variables[goal[0]]
    phrases = {
        "state": f"in state {goal[1]}",
        "visible": "in sight",
        "interactable": "usable",
        "collected": "in the bag",
    }
    return f"'{owner.name if owner else ''}' {phrases.get(role, 'ready')}"


def missing_box(game: Game, goal: Need) -> Node:
    """A goal that nothing gives."""
    if isinstance(goal, Scene):
        return _missing(goal.name, "no exit leads here", goal.name.span.line)
    assert isinstance(goal, tuple)
    role, owner, partner = game.rules.variables[goal[0]]
    assert owner is not None
    if role == "paired" and partner is not None:
        known = partner in game.room.tool_named
        text = f"its apply_to lacks '{owner.name}'" if known else "no such tool"
        return _missing(partner, text, partner.span.line)
    reasons = {
        "visible": "hidden, and nothing shows it",
        "interactable": "nothing makes it interactable",
        "state": f"nothing puts it in state {goal[1]}",
    }
    return _missing(owner.name, reasons.get(role, "nothing provides it"), owner.name.span.line)


def unanswered_uses(game: Game) -> Iterator[Node]:
    """A box for each `apply_to` entry that nothing waits for."""
    room = game.room
    awaited = {
        (wait.argument, item.name)
        for item, _, transition in room.transitions()
        for wait in transition.waits
        if wait.verb == "apply"
    }
    tools = room.tool_named.values()
    awaited |= {(n, tool.name) for tool in tools for state in tool.states for n in state.wait_for}
    for tool in tools:
        for name in dict.fromkeys(name for state in tool.states for name in state.apply_to):
            if (tool.name, name) not in awaited:
                target: Item | Tool | None = room.item_named.get(name) or room.tool_named.get(name)
                problem = "which never waits for it" if target else "which does not exist"
                text = f"its apply_to lists '{name}', {problem}"
                yield _missing(tool.name, text, name.span.line)


def _missing(title: str, reason: str, line: int) -> Node:
    return Node("missing", title, (Row(reason, "fault"),), line)
