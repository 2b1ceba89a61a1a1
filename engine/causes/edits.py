"""Small edits to a room, each with the advice that tells an author to make it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from escape_author.engine.causes.wording import (
    SETTERS,
    Assignment,
    in_state,
    state_name,
    trigger_for,
)
from escape_author.engine.format.effects import ChangeState
from escape_author.engine.format.patch import Patch
from escape_author.engine.format.room import (
    Exit,
    Item,
    Room,
    Scene,
    Tool,
    Transition,
    Trigger,
    kind_of,
)
from escape_author.engine.play.operators import Fact, Rules
from escape_author.engine.records import replace
from escape_author.engine.spans import Span, Text


class RoomEdit(NamedTuple):
    """An edit to make at `span`. `scenes` gives the room's scenes with it made.

    If what is written there is itself the slip, `slip` says how. `rewrites` are states to replace.
    """

    advice: str
    span: Span
    scenes: Callable[[], tuple[Scene, ...]]
    slip: str = ""
    rewrites: tuple[tuple[Text, str], ...] = ()


def add_trigger(rules: Rules, item: Item, transition: Transition, fact: Fact) -> RoomEdit:
    role, owner, _ = rules.variables[fact[0]]
    assert owner is not None
    written, span = trigger_for(rules, fact) or "", transition.waits[0].text.span
    setter = SETTERS[role]
    new = setter(setter.syntax.word, kind_of(owner), owner.name, fact[1], Text(written, span))

    def triggers(each: Transition) -> tuple[Trigger, ...]:
        return (*each.triggers, new) if each.span == transition.span else each.triggers

    advice = f"add the trigger `{written}` to the transition of '{item.name}' on line {span.line}"
    return RoomEdit(advice, span, lambda: _with_triggers(rules.room, triggers))


def change_value(room: Room, wrong: Sequence[Assignment], value: int) -> RoomEdit:
    """Give one trigger, or several that say the same of different things, another value."""
    first, spans = wrong[0], {trigger.text.span for trigger in wrong}
    things = [room.find(trigger.kind, trigger.target) or room.scenes[0] for trigger in wrong]
    is_state = isinstance(first, ChangeState)
    new = [state_name(thing, value) if is_state else str(bool(value)) for thing in things]

    def triggers(each: Transition) -> tuple[Trigger, ...]:
        return tuple(
            replace(t, value=value, state_name=None)
            if isinstance(t, Assignment) and t.text.span in spans
            else t
            for t in each.triggers
        )

    span, last = first.text.span, wrong[-1].text.span
    advice = f"change `{first.text}` on line {span.line} to end in `{new[0]}`"
    slip = f"this trigger puts {in_state(things[0], first.value)}, which leads nowhere"
    if wrong[1:]:
        advice = f"make the triggers on lines {span.line} to {last.line} end in `{new[0]}`"
        names = ", ".join(f"'{trigger.target}'" for trigger in wrong[:-1][:5])
        last_set = in_state(things[-1], first.value)
        slip = f"these triggers put {names} and {last_set}, which leads nowhere"
        span = Span(span.line, span.column, last.end_line, last.end_column)
    elif not is_state:
        slip = f"this trigger shuts '{first.target}' off"
    rewrites = tuple((t.text.parts()[-1], text) for t, text in zip(wrong, new, strict=True))
    rewrites = rewrites if is_state else ()
    return RoomEdit(advice, span, lambda: _with_triggers(room, triggers), slip, rewrites)


def change_target(room: Room, wrong: Assignment, name: Text) -> RoomEdit:
    span = wrong.text.span

    def triggers(each: Transition) -> tuple[Trigger, ...]:
        return tuple(
            replace(wrong, target=name) if t.text.span == span else t for t in each.triggers
        )

    advice = f"change `{wrong.text}` on line {span.line} to name '{name}'"
    slip = f"the trigger on line {span.line} names '{wrong.target}', which does not need it"
    return RoomEdit(advice, span, lambda: _with_triggers(room, triggers), slip)


def drop_trigger(room: Room, trigger: Trigger) -> RoomEdit:
    span = trigger.text.span

    def triggers(each: Transition) -> tuple[Trigger, ...]:
        return tuple(other for other in each.triggers if other.text.span != span)

    advice = f"remove `{trigger.text}` on line {span.line}"
    slip = f"nothing undoes what this trigger does to '{trigger.writes[-1].name}'"
    return RoomEdit(advice, span, lambda: _with_triggers(room, triggers), slip)


def add_exit(room: Room, scene: Scene, destination: Scene) -> RoomEdit:
    span = scene.name.span
    way = Exit(Text(f"\0{destination.name}", span), destination.name)  # A label that is not taken.
    advice = f"give '{scene.name}' (line {span.line}) an exit to '{destination.name}'"
    changed = replace(scene, exits=(*scene.exits, way))
    return RoomEdit(advice, span, lambda: tuple(changed if s is scene else s for s in room.scenes))


def add_way_back(room: Room, scene: Scene, way: Exit) -> RoomEdit:
    """For an exit of a scene that is one-way."""
    slip = f"no exit leads back from '{way.destination}' to '{scene.name}'"
    edit = add_exit(room, room.scene_named[way.destination], scene)
    return edit._replace(span=way.label.span, slip=slip)


def move_tool(room: Room, tool: Tool, scene: Scene, *, is_behind: bool = True) -> RoomEdit:
    def moved(each: Scene) -> Scene:
        others = tuple(other for other in each.tools if other is not tool)
        return replace(each, tools=(*others, tool) if each is scene else others)

    span, home = tool.name.span, room.scene_of[tool].name
    advice = f"move '{tool.name}' (line {span.line}) out of '{home}', for example to '{scene.name}'"
    slip = f"'{tool.name}' is behind what it is needed for"
    slip = slip if is_behind else f"'{tool.name}' lies in '{home}', past a point of no return"
    return RoomEdit(advice, span, lambda: tuple(map(moved, room.scenes)), slip)


def unlock_at_start(room: Room, thing: Scene | Item | Tool, key: str) -> RoomEdit:
    """`key` is `visible` or `interactable`."""
    patch, span = Patch(room), thing.name.span
    patch.swap(thing, replace(thing, **{key: True}))  # type: ignore[arg-type]
    advice = f"give '{thing.name}' (line {span.line}) `{key}: True`"
    return RoomEdit(advice, span, lambda: patch.applied().scenes)


def _with_triggers(
    room: Room, triggers: Callable[[Transition], tuple[Trigger, ...]]
) -> tuple[Scene, ...]:
    """Edits go by place, so that they reach every use of a YAML alias, as the author's would."""

    def edited(item: Item) -> Item:
        if all(triggers(t) == t.triggers for state in item.states for t in state.transitions):
            return item
        states = (
            replace(s, transitions=tuple(replace(t, triggers=triggers(t)) for t in s.transitions))
            for s in item.states
        )
        return replace(item, states=tuple(states))

    return tuple(replace(scene, items=tuple(map(edited, scene.items))) for scene in room.scenes)
