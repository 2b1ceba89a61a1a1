"""What the boxes of the puzzle view say."""

from collections.abc import Iterator

from escape_author.author.draw.picture import Node, Row
from escape_author.author.draw.text import listed
from escape_author.engine.causes.roots import Root
from escape_author.engine.causes.wording import briefly, concerned, place_of, why_never
from escape_author.engine.design.needs import Need, Network, Puzzle
from escape_author.engine.format.room import Scene, ToolState, Transition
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


def describe(game: Game, need: Need) -> str:
    """Completes "it needs ...", for a link."""
    if isinstance(need, Scene):
        return f"a way into '{need.name}'"
    return briefly(game.rules, need) if isinstance(need, tuple) else "a clue"


def missing_box(game: Game, root: Root) -> Node:
    rules = game.rules
    partner = (
        None if isinstance(root.condition, int) else rules.variables[root.condition[0]].partner
    )
    title = partner or concerned(rules, root.condition).name
    return _missing(title, why_never(rules, root), place_of(rules, root).line)


def unanswered_uses(game: Game) -> Iterator[Node]:
    """A box for each `apply_to` entry that nothing waits for."""
    room = game.room
    for pair, halves in room.pairs.offers.items():
        if pair not in room.pairs.waits:
            exists = pair.target in room.item_named or pair.target in room.tool_named
            problem = "which never waits for it" if exists else "which does not exist"
            text = f"its apply_to lists '{pair.target}', {problem}"
            yield _missing(pair.tool, text, halves[0].name.span.line)


def _missing(title: str, reason: str, line: int) -> Node:
    return Node("missing", title, (Row(reason, "fault"),), line)
