"""What the game shows, as styled lines that a terminal or a pipe can print."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from escape_author.author.play.nouns import Noun
from escape_author.author.play.phrasebook import SAYINGS
from escape_author.author.play.session import Session
from escape_author.author.play.telling import told
from escape_author.engine.display import counted
from escape_author.engine.play.game import Game, Step
from escape_author.engine.play.view import Seen, View

Style = Literal["plain", "title", "item", "tool", "exit", "faint", "good", "bad", "hint"]

_BAR_WIDTH = 20


class Line(NamedTuple):
    """A line of styled `parts`, which stay clear of its `margin` if it has to be wrapped."""

    parts: tuple[tuple[Style, str], ...] = ()
    margin: str = ""

    def __str__(self) -> str:
        return self.margin + "".join(text for _, text in self.parts)


class Row(NamedTuple):
    """Short entries side by side, such as a menu. An entry is never wrapped in its middle."""

    entries: tuple[Line, ...]
    margin: str

    def __str__(self) -> str:
        return self.margin + "   ".join(map(str, self.entries))


Screen = list[Line | Row]
BLANK = Line()


def line(text: str, style: Style = "plain", margin: str = "") -> Line:
    return Line(((style, text),), margin)


def scene(view: View) -> Screen:
    things = [*_things(view, view.items, "item"), *_things(view, view.tools, "tool")]
    first = len(view.targets) + 1
    exits = [line(f"→ {label}", "exit", _number(n)) for n, label in enumerate(view.exits, first)]
    listed = [BLANK, *things, *exits] if things or exits else []
    return [line(view.scene, "title"), line(view.desc.strip()), *listed, BLANK, _bag_row(view)]


def bag(view: View) -> Screen:
    lines: Screen = [_described(tool, "tool", n) for n, tool in enumerate(view.bag, 1)]
    return [line("Your bag", "title"), *lines] if lines else [line(SAYINGS["empty_bag"])]


def examined(noun: Noun) -> Screen:
    thing = Seen(noun.name, noun.desc.strip() or SAYINGS["plain"], noun.position, 0)
    return [_described(thing, "tool" if noun.kind in ("tool", "bag") else "item", None)]


def result(before: Game, steps: Sequence[Step]) -> Screen:
    """The replies to actions, what they changed in sight, and the menus if their numbers moved."""
    step = steps[-1]
    old, new = before.view, step.game.view
    if step.action and step.action.verb == "move":
        return scene(new)
    styles: dict[str, Style] = {"success": "good", "nothing": "plain", "invalid": "bad"}
    befores = [before, *(each.game for each in steps[:-1])]
    lines: Screen = [
        line(told(game, each), styles[each.outcome])
        for game, each in zip(befores, steps, strict=True)
    ]
    if step.game.won:
        return lines
    lines += _things(new, [item for item in new.items if item not in old.items], "item")
    lines += _things(new, [tool for tool in new.tools if tool not in old.tools], "tool")
    for tool in new.bag:
        if tool not in old.bag and tool.desc.strip() not in step.reply:
            lines.append(_described(tool._replace(position="in your bag"), "tool", None))
    if (old.targets, old.exits, old.bag) != (new.targets, new.exits, new.bag):
        lines += [BLANK, _menu_row(new), _bag_row(new)]
    return lines


def status(session: Session) -> str:
    done = int(session.game.progress)
    filled = done * _BAR_WIDTH // 100
    bar = "█" * filled + "░" * (_BAR_WIDTH - filled)
    return f"{bar} {done}%  {counted(len(session.played), 'step')}  {_hints(session)}"


def ending(session: Session) -> Line:
    steps, done = counted(len(session.played), "step"), int(session.game.progress)
    text = f"You escaped in {steps}, with {_hints(session)} and {done}% progress."
    return line(text if done == 100 else f"{text} {SAYINGS['rest_optional']}", "title")


def explored(session: Session) -> Screen:
    """The scenes visited with their exits as last seen. Only an exit taken shows where it leads."""
    lines: Screen = []
    for name, labels in session.explored.exits.items():
        mark = "  (you are here)" if name == session.game.scene.name else ""
        lines.append(Line((("title", name), ("good", mark))))
        for number, label in enumerate(labels, 1):
            to = session.explored.taken.get((name, label))
            end: tuple[Style, str] = ("hint", "not tried yet") if to is None else ("plain", to)
            branch = "  └ " if number == len(labels) else "  ├ "
            lines.append(Line((("exit", label), ("faint", " → "), end), branch))
    return lines


def history(session: Session) -> Screen:
    lines: Screen = [
        line(action, "plain" if step.outcome == "success" else "faint", _number(number))
        for number, (action, step) in enumerate(session.played, 1)
    ]
    return lines or [line(SAYINGS["no_steps"])]


def _things(view: View, things: Sequence[Seen], style: Style) -> Iterator[Line]:
    numbers = {name: number for number, name in enumerate(view.targets, 1)}
    for thing in things:
        yield _described(thing, style, numbers.get(thing.name))


def _described(thing: Seen, style: Style, number: int | None) -> Line:
    place = f" ({thing.position.strip()})" if thing.position.strip() else ""
    desc = f": {thing.desc.strip()}" if thing.desc.strip() else ""
    return Line(((style, thing.name), ("faint", place), ("plain", desc)), _number(number))


def _menu_row(view: View) -> Row:
    tools = {tool.name for tool in view.tools}
    entries: list[tuple[Style, str]] = [("tool" if n in tools else "item", n) for n in view.targets]
    return _row("Here: ", [*entries, *(("exit", f"→ {label}") for label in view.exits)])


def _bag_row(view: View) -> Row:
    return _row("Bag:  ", [("tool", tool.name) for tool in view.bag])


def _row(title: str, entries: list[tuple[Style, str]]) -> Row:
    numbered = tuple(Line((("faint", f"{n} "), entry)) for n, entry in enumerate(entries, 1))
    return Row(numbered or (line("nothing", "faint"),), title)


def _number(number: int | None) -> str:
    return f"{number or '·':>3}  "


def _hints(session: Session) -> str:
    return counted(session.hints, "hint")
