"""What the boxes of the puzzle view say."""

from collections.abc import Iterator

from escape_author.author.draw.picture import BoxLine, Node
from escape_author.author.draw.text import listed
from escape_author.engine.causes.comparisons import condition_behind
from escape_author.engine.causes.roots import Root
from escape_author.engine.causes.wording import briefly, concerned, place_of, state_name, why_never
from escape_author.engine.design.needs import Need, Network
from escape_author.engine.design.puzzles import Puzzle, actions_of
from escape_author.engine.display import counted
from escape_author.engine.format.room import (
    Condition,
    Exit,
    Room,
    Scene,
    Setting,
    Tool,
    ToolState,
    Transition,
)
from escape_author.engine.play.game import Game


def deed(puzzle: Puzzle) -> str:
    """What the player does, such as `apply rope, hook`."""
    part = puzzle.payoffs[0]
    if isinstance(part, ToolState):
        return f"craft with {listed(part.wait_for, 6)}"
    if part.sequence:
        return f"click in order: {listed(part.sequence.items, 8)}"
    deeds = []
    for verb in ("click", "input", "apply"):
        means = [action.arguments[0] for action in puzzle.actions if action.verb == verb]
        if means and verb == "click":
            several = "set them by clicks" if puzzle.things[1:] else "set it by clicks"
            deeds.append(several if puzzle.is_mechanism else verb)
        elif means:
            counting = means[:1] if verb == "input" and not puzzle.is_mechanism else means
            deeds.append(f"{verb} {listed(counting, 6)}")
    return " or ".join(deeds) or "waits for nothing"


def conditions(room: Room, puzzle: Puzzle) -> Iterator[BoxLine]:
    part = puzzle.payoffs[0]
    asked = part.requires if isinstance(part, Transition) else ()
    for other in (each for each in puzzle.payoffs[1:] if isinstance(each, Transition)):
        shared = {each.describe() for each in other.requires}  # Variants have their own besides.
        asked = tuple(each for each in asked if each.describe() in shared)
    if puzzle.is_mechanism:  # Its own positions are no condition on it.
        own = {
            w.variable for each in puzzle.parts if isinstance(each, Transition) for w in each.writes
        }
        asked = tuple(each for each in asked if any(r.variable not in own for r in each.reads))
    if asked:
        wordings = [_briefly(room, condition) for condition in asked]
        yield BoxLine(f"if {listed(wordings)}", "aside", asked[0].text.span.line)


def _briefly(room: Room, condition: Condition) -> str:
    match condition.implies:
        case [("state", "item" | "tool" as kind, name, int(number))] if (
            condition.implies == condition.reads
        ):
            state = state_name(room.find(kind, name) or room.scenes[0], number)
            return f"{name} is {'in state ' * (state == str(number))}{state}"
        case _:
            return condition.describe()


def gains(room: Room, puzzle: Puzzle) -> Iterator[BoxLine]:
    written = [w for part in puzzle.payoffs if isinstance(part, Transition) for w in part.writes]
    for tool in (each for each in puzzle.things if isinstance(each, Tool)):
        crafted = (n + 1 for n, state in enumerate(tool.states) if state in puzzle.payoffs)
        written += (Setting("state", "tool", tool.name, number) for number in crafted)
    shown = [each for each in written if each.role in ("visible", "collected") and each.value]
    gained = [(each.kind, each.name) for each in shown]
    for _, part in room.guarded if room.version > 1 else ():
        if any(each in written for condition in part.requires for each in condition.implies):
            gained += [("tool", part.name)] if isinstance(part, Tool) else []
            gained += [("scene", part.destination)] if isinstance(part, Exit) else []
    for kind, verb in (("scene", "opens"), ("tool", "gives")):
        if names := list(dict.fromkeys(name for each, name in gained if each == kind)):
            yield BoxLine(f"{verb} {listed(names)}", "aside")
    for role, verb in (("occupied", "leads to"), ("value", "changes")):
        if names := list(dict.fromkeys(each.name for each in written if each.role == role)):
            yield BoxLine(f"{verb} {listed(names)}", "aside")
    for timer in room.timers:
        if any(each in written for c in timer.transition.requires for each in c.implies):
            text = f"starts {timer.name}: {counted(timer.steps, 'step')}"
            yield BoxLine(text, "aside", timer.name.span.line)


def timers_and_losses(room: Room) -> Iterator[BoxLine]:
    """They have no boxes, since there is nothing in them to solve."""
    for timer in room.timers:
        fired = timer.transition
        text = f"Timer '{timer.name}': after {counted(timer.steps, 'step')}"
        if fired.requires:
            text += f" in which {listed([_briefly(room, each) for each in fired.requires])}"
        results = [each.describe() for each in fired.triggers]
        if fired.ending:
            results.append(f"{'loses' if fired.loses else 'wins'} the game as '{fired.ending}'")
        yield BoxLine(
            f"{text}, it {listed(results) or 'shows a text'}", "aside", timer.name.span.line
        )
    for item, _, fired in room.transitions():
        if fired.loses:
            ways = listed([str(each) for each in actions_of(item, fired)])
            yield BoxLine(f"Loss '{fired.ending}': {ways}", "aside", fired.span.line)


def guess(network: Network, puzzle: Puzzle) -> Iterator[BoxLine]:
    part = puzzle.payoffs[0]
    code = network.codes.get(part) if isinstance(part, Transition) else None
    if code and code.status != "clued":
        why = "no clue" if code.status == "no-clue" else "clue comes too late"
        yield BoxLine(f"{why}: assumed known", "guess", code.text.span.line)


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
    title: str = partner or concerned(rules, root.condition).name
    if not isinstance(root.condition, int) and condition_behind(rules, root.condition):
        title = briefly(rules, root.condition)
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
    return Node("missing", title, (BoxLine(reason, "fault"),), line)
