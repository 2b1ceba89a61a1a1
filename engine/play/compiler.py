"""The rules of play, stated once: a `Room` becomes guarded operators."""

from collections import Counter
from collections.abc import Iterator

from escape_author.engine.format.room import Item, Room, Tool, Transition, Trigger
from escape_author.engine.play.actions import Action
from escape_author.engine.play.operators import WON, Effect, Fact, Operator, Role, Rules
from escape_author.engine.play.variables import VariableTable
from escape_author.engine.spans import Span, Text


def compile_rules(room: Room) -> Rules:
    return _Compiler(room).compile()


class _Compiler:
    def __init__(self, room: Room) -> None:
        self.room = room
        self.table = VariableTable(room)
        triggers = [trigger for *_, each in room.transitions() for trigger in each.triggers]
        self.ways_to_collect = Counter(
            trigger.target
            for trigger in triggers
            if trigger.kind == "tool" and trigger.verb != "change_state" and trigger.value
        )
        self.rewound = {
            trigger.target
            for trigger in triggers
            if trigger.kind == "tool"
            and trigger.verb == "change_state"
            and trigger.value < len(room.tool_named[trigger.target].states) - 1
        }

    def compile(self) -> Rules:
        operators: list[Operator] = []
        for number, scene in enumerate(self.room.scenes):
            for item in scene.items:
                for state in range(len(item.states)):
                    operators += self.clicks_and_inputs(number, item, state)
                    operators += self.applies(number, item, state)
            for tool in scene.tools:
                operators.append(self.pick_up(number, tool))
                for state in range(len(tool.states)):
                    operators += self.crafts(tool, state)
        scenes = self.room.scenes
        numbers = {scene.name: number for number, scene in enumerate(scenes)}
        return Rules(
            room=self.room,
            variables=tuple(self.table.variables),
            initial=tuple(self.table.initial),
            operators=tuple(operators),
            exits=tuple(
                tuple((way.label, numbers[way.destination]) for way in scene.exits)
                for scene in scenes
            ),
            visible=tuple(self.table.numbers["visible", scene] for scene in scenes),
            numbers=self.table.numbers,
        )

    def pick_up(self, scene: int, tool: Tool) -> Operator:
        collected = self.table.numbers["collected", tool]
        needs = (self.table.fact("visible", tool, 1), (collected, 0))
        effects = (Effect((), ((collected, 1),)),)
        action = Action("click", (tool.name,))
        return Operator(action, scene, needs, effects, tool.name.span, collected)

    def clicks_and_inputs(self, scene: int, item: Item, state: int) -> Iterator[Operator]:
        fired: dict[Action, list[Transition]] = {}
        places: dict[Action, Span] = {}
        for transition in item.states[state].transitions:
            clicks = [wait.text for wait in transition.waits if wait.verb == "click"]
            heard = [(Action("click", (item.name,)), clicks[0])] if clicks else []
            if code := transition.code:
                heard.append((Action("input", (code, item.name)), code))
            for action, text in heard:
                fired.setdefault(action, []).append(transition)
                places.setdefault(action, text.span)
        for action, transitions in fired.items():
            progress = self.table.key_step(item, (state, action))
            effects = [Effect((), ((progress, 1),))]
            for transition in transitions:
                effects += self.fire(item, transition, ())
            yield Operator(
                action,
                scene,
                self.at_hand(item, state),
                tuple(effects),
                places[action],
                progress,
                tuple(transitions),
            )

    def applies(self, scene: int, item: Item, state: int) -> Iterator[Operator]:
        waiting: dict[Text, list[Transition]] = {}
        for transition in item.states[state].transitions:
            for name in _awaited_tools(transition):
                waiting.setdefault(name, []).append(transition)
        for name, transitions in waiting.items():
            action = Action("apply", (name, item.name))
            progress = self.table.key_step(item, (state, action))
            for needs, effects, takers in self.apply_cases(item, name, transitions):
                only = takers[0]
                in_any_order = all(len(waiting[other]) == 1 for other in _awaited_tools(only))
                yield Operator(
                    action,
                    scene,
                    self.at_hand(item, state) + needs,
                    (Effect((), ((progress, 1),)), *effects),
                    name.span,
                    progress,
                    takers,
                    lock=only if in_any_order and _is_plain_lock(only) else None,
                )

    def apply_cases(
        self, item: Item, name: Text, transitions: list[Transition]
    ) -> Iterator[tuple[tuple[Fact, ...], list[Effect], tuple[Transition, ...]]]:
        """A case for each way the waits and `apply_to` entries can stand: nearly always one."""
        waits = [self.table.waits(item, each, name) for each in transitions]
        tool = self.room.tool_named.get(name)
        offers = self.table.offers(tool, item.name) if tool else []
        if tool is None or not offers:
            # It can never apply. It is kept so that explanations can point at the missing half.
            effects = [Effect((), tuple((wait, 0) for wait in waits))]
            for transition in transitions:
                effects += self.fire_when_complete(item, transition, name)
            yield ((self.table.unpaired(item, name), 1),), effects, tuple(transitions)
            return
        standings = [tuple(self.table.initial[wait] for wait in waits)]
        for counts in standings:
            for tool_state, uses, left in offers:
                taking = [index for index, count in enumerate(counts) if count][:left]
                if not taking:
                    continue
                after = tuple(count - (index in taking) for index, count in enumerate(counts))
                if after not in standings:
                    standings.append(after)
                used = [(waits[index], after[index]) for index in taking]
                effects = [Effect((), (*used, (uses, left - len(taking))))]
                effects += self.leave_bag(tool, tool_state, uses) if left == len(taking) else []
                for index in taking:
                    if after[index] == 0:
                        effects += self.fire_when_complete(item, transitions[index], name)
                needs = (
                    *self.in_bag(tool, tool_state),
                    (uses, left),
                    *zip(waits, counts, strict=True),
                )
                yield needs, effects, tuple(transitions[index] for index in taking)

    def crafts(self, tool: Tool, state: int) -> Iterator[Operator]:
        listed = tool.states[state].wait_for
        waits = {name: self.table.craft_waits(tool, state, name) for name in listed}
        for name, wait in waits.items():
            action = Action("craft", (tool.name, name))
            others = tuple((other, 0) for other in waits.values() if other != wait)
            advance = Effect(others, (self.table.fact("state", tool, state + 1),))
            part = self.room.tool_named.get(name)
            offers = self.table.offers(part, tool.name) if part else []
            if part is None or not offers:
                never = ((self.table.unpaired(tool, name), 1),)
                yield Operator(action, None, never, (Effect((), ((wait, 0),)), advance), name.span)
                continue
            for count in range(self.table.initial[wait], 0, -1):
                progress = self.table.key_step(tool, (state, name, count))
                for part_state, uses, left in offers:
                    if part is tool and part_state != state:
                        continue
                    effects = [Effect((), ((progress, 1), (wait, count - 1), (uses, left - 1)))]
                    effects += [advance] if count == 1 else []
                    effects += self.leave_bag(part, part_state, uses) if left == 1 else []
                    held = self.in_bag(tool, state) + self.in_bag(part, part_state)
                    needs = tuple(dict.fromkeys((*held, (wait, count), (uses, left))))
                    in_any_order = part is not tool and len(waits) == len(listed)
                    lock = tool.states[state] if in_any_order else None
                    yield Operator(
                        action, None, needs, tuple(effects), name.span, progress, (), lock
                    )

    def at_hand(self, item: Item, state: int) -> tuple[Fact, ...]:
        fact = self.table.fact
        return (
            fact("state", item, state),
            fact("visible", item, 1),
            fact("interactable", item, 1),
            fact("present", item, 1),
        )

    def in_bag(self, tool: Tool, state: int) -> tuple[Fact, ...]:
        held = (self.table.fact("collected", tool, 1), self.table.fact("state", tool, state))
        # A spent tool has no uses left in its last state, which stops most tools by itself.
        # Leaving the guard out there keeps the uses of one tool independent for the prover.
        if tool.name in self.rewound or tool.states[-1].wait_for:
            return (*held, self.table.fact("spent", tool, 0))
        return held

    def leave_bag(self, tool: Tool, state: int, emptied: int) -> list[Effect]:
        """In its last state, a tool leaves once its other uses are gone too."""
        if state != len(tool.states) - 1:
            return []
        others = self.table.others_used(tool, but=emptied)
        return [Effect(others, (self.table.fact("spent", tool, 1),))]

    def fire_when_complete(self, item: Item, transition: Transition, last: Text) -> list[Effect]:
        if any(wait.verb != "apply" for wait in transition.waits):
            return []  # A click or input wait is never used up, so some wait is always left.
        others = (name for name in _awaited_tools(transition) if name != last)
        when = tuple((self.table.waits(item, transition, name), 0) for name in others)
        return self.fire(item, transition, when)

    def fire(self, item: Item, transition: Transition, when: tuple[Fact, ...]) -> list[Effect]:
        sets = dict([WON] if transition.wins else [])
        guarded = []
        for trigger in transition.triggers:
            if trigger.verb != "become_tool":
                sets.update([self.changed_by(trigger)])
                continue
            tool = self.room.tool_named[trigger.target]
            swap = (self.table.fact("present", item, 0), self.table.fact("collected", tool, 1))
            if tool.visible or self.ways_to_collect[tool.name] > 1:
                guarded.append(Effect((*when, self.table.fact("spent", tool, 0)), swap))
            else:
                sets.update(swap)
        return [Effect(when, tuple(sets.items()), transition), *guarded]

    def changed_by(self, trigger: Trigger) -> Fact:
        target = self.room.find(trigger.kind, trigger.target)
        assert target is not None
        if trigger.verb == "change_state":
            return self.table.fact("state", target, trigger.value)
        role: Role = "visible" if trigger.verb == "change_visible" else "interactable"
        return self.table.fact(role, target, trigger.value)


def _awaited_tools(transition: Transition) -> list[Text]:
    return list(dict.fromkeys(w.argument for w in transition.waits if w.verb == "apply"))


def _is_plain_lock(transition: Transition) -> bool:
    """Each tool is awaited once, and no trigger touches any of them."""
    tools = _awaited_tools(transition)
    touched = (trigger.target for trigger in transition.triggers if trigger.kind == "tool")
    return len(tools) == len(transition.waits) and set(tools).isdisjoint(touched)
