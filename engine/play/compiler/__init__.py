"""The rules of play, stated once: a `Room` becomes guarded operators."""

from collections.abc import Callable

from escape_author.engine.format.room import Room, Timer, Tool
from escape_author.engine.play.actions import Action
from escape_author.engine.play.compiler.cases import Cases
from escape_author.engine.play.compiler.clicks import Clicks
from escape_author.engine.play.compiler.semantics import Semantics
from escape_author.engine.play.compiler.tool_uses import ToolUses
from escape_author.engine.play.compiler.variables import VariableTable
from escape_author.engine.play.guards import Guard
from escape_author.engine.play.operators import Countdown, Effect, Operator, Rules


def compile_rules(room: Room, check: Callable[[], None] | None = None) -> Rules:
    """`check` is called all along, and may raise to stop the work.

    Raises `FileFaultError` if the room's actions split into too many cases.
    """
    table = VariableTable(room)
    cases, semantics = Cases(room, table, check), Semantics(room, table)
    clicks, uses = Clicks(room, table, cases, semantics), ToolUses(room, table, cases, semantics)
    operators: list[Operator] = []
    for number, scene in enumerate(room.scenes):
        for item in scene.items:
            for state in table.states_of(item):
                reacts = state < len(item.states) and item.states[state].transitions
                if reacts or item.name in clicks.sequences:
                    operators += clicks.clicks_and_inputs(number, item, state)
                if reacts:
                    operators += uses.applies(number, item, state)
        for tool in scene.tools:
            operators += _pick_up(table, semantics, number, tool)
            for state, each in enumerate(tool.states):
                operators += uses.crafts(tool, state) if each.wait_for else ()
    timers = tuple(_countdown(table, semantics, timer) for timer in room.timers)
    numbers = table.scene_numbers
    return Rules(
        room=room,
        variables=tuple(table.variables),
        initial=tuple(table.initial),
        operators=tuple(operators),
        exits=tuple(
            tuple((way.label, numbers[way.destination]) for way in scene.exits)
            for scene in room.scenes
        ),
        visible=tuple(table.numbers["visible", scene] for scene in room.scenes),
        numbers=table.numbers,
        counters=table.counters,
        sizes=table.sizes,
        guards=semantics.guards,
        derived=tuple(table.derived.values()),
        timers=timers,
    )


def _pick_up(table: VariableTable, semantics: Semantics, scene: int, tool: Tool) -> list[Operator]:
    collected = table.numbers["collected", tool]
    needs = semantics.guard(tool, scene, table.fact("visible", tool, 1), (collected, 0))
    if needs is None:
        return []
    action, effects = Action("click", (tool.name,)), (Effect((), ((collected, 1),)),)
    return [Operator(action, scene, needs, effects, tool.name.span, collected)]


def _countdown(table: VariableTable, semantics: Semantics, timer: Timer) -> Countdown:
    guard = semantics.guards.get(timer.transition, Guard())
    effects = tuple(semantics.fire(None, timer.transition, ()))
    return Countdown(timer, table.timer(timer.name, timer.steps), timer.steps, guard, effects)
