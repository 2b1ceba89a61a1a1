"""Waits, triggers and clues that are well formed, and do not do what they say."""

from collections.abc import Iterable

from escape_author.author.lint.diagnostic import Label
from escape_author.author.lint.findings import Findings
from escape_author.author.lint.rule import Rule
from escape_author.engine.format.normal_forms import condition_key
from escape_author.engine.format.patch import Patch
from escape_author.engine.format.prose import is_written
from escape_author.engine.format.room import (
    Item,
    Room,
    Scene,
    Setting,
    Transition,
    Trigger,
)

MIXED_WAITS = Rule(
    "mixed-waits",
    "warning",
    "A transition has a `click` or an `input` beside another wait.",
    why="""Only `apply` waits add up. A click or a code fires the transition by itself, and the
    tools alone never do.""",
    wrong="- wait_for:\n  - apply, brass key\n  - click",
    right="- wait_for:\n  - apply, brass key",
)
IGNORED_WAIT = Rule(
    "ignored-wait",
    "error",
    "A transition waits for more than one code.",
    why="""Before version 2, only its first `input` counts. To accept either of two codes, write
    two transitions.""",
    wrong="- input, 1931\n- input, 31",
    right="- input, 1931",
)
BECOME_TOOL_ELSEWHERE = Rule(
    "become-tool-elsewhere",
    "error",
    "An item becomes a tool that is defined in another scene.",
    why="""`become_tool` looks for the tool in the item's own scene. To give a tool of another
    scene, show it there with `change_visible`.""",
    wrong="- become_tool, scrap\n- change_visible, tool, old map, True",
    right="- change_visible, tool, old map, True",
)
ALREADY_SO = Rule(
    "already-so",
    "warning",
    "A trigger shows or enables something that was never hidden or disabled.",
    why="""Most likely `visible: False` or `interactable: False` was left out, and a player can skip
    the puzzle.""",
    wrong="name: old map",
    right="name: old map\nvisible: False",
)
OVERRIDDEN_TRIGGER = Rule(
    "overridden-trigger",
    "warning",
    "One action sets the same thing to two values.",
    why="""Triggers run in order and the last one stands. All the transitions of a state that wait
    for the same click or code fire together.""",
    wrong="- change_state, 0\n- change_state, 1",
    right="- change_state, 1",
)
NEEDLESS_CLUES = Rule(
    "needless-clues",
    "warning",
    "A transition has `clues` but no code.",
    why="""`clues` lists what a player must have seen to work out an `input`. Elsewhere it is
    ignored.""",
    wrong="- apply, brass key\nclues:\n- scene, hall",
    right="- apply, brass key",
)
NEEDLESS_AMONG = Rule(
    "needless-among",
    "warning",
    "A transition has `among` but no sequence.",
    why="`among` lists further items whose clicks break a sequence. Elsewhere it is ignored.",
    wrong="- apply, spanner\namong:\n- valve",
    right="- apply, spanner",
    extended=True,
)
EMPTY_TRANSITION = Rule(
    "empty-transition",
    "note",
    "A transition has neither a trigger nor a reward.",
    why="It counts as progress, but the player is shown nothing and gains nothing.",
    wrong="transitions:\n- wait_for:\n  - click\n- wait_for:\n  - input, 1931",
    right="transitions:\n- wait_for:\n  - input, 1931",
)


def check_transitions(room: Room, findings: Findings) -> Room:
    """The room with the triggers mended that could not run."""
    checker = _TransitionChecker(room, findings)
    for scene in room.scenes:
        for item in scene.items:
            for state in item.states:
                checker.check_overrides(state.transitions)
                for transition in state.transitions:
                    checker.check_waits(transition)
                    checker.check_results(scene, item, transition)
    for timer in room.timers:
        checker.check_overrides([timer.transition])
        for trigger in timer.transition.triggers:
            checker.check_needless(trigger)
    return checker.patch.applied()


class _TransitionChecker:
    def __init__(self, room: Room, findings: Findings) -> None:
        self.room = room
        self.findings = findings
        self.patch = Patch(room)

    def check_waits(self, transition: Transition) -> None:
        waits = transition.waits
        typed = [wait for wait in waits if wait.verb != "apply"]
        if len(waits) < 2 or not typed:
            return
        codes = [wait for wait in waits if wait.verb == "input"]
        for ignored in codes[len(transition.codes) :]:
            self.findings.add(
                IGNORED_WAIT,
                ignored.text.span,
                "only the first `input` of a transition counts, so this code opens nothing",
                "give each code a transition of its own",
                secondary=[Label(codes[0].text.span, "this one counts")],
            )
        if len(codes) == len(waits):
            return
        enough = next((wait for wait in typed if wait.verb == "click"), typed[0])
        others = [wait for wait in waits if wait is not enough]
        advice = "to need one after the other, put them in two states"
        if all(wait.verb == "click" for wait in others):
            advice = "to need several clicks, give each a state of its own"
        elif self.room.extended:
            advice += "; to need both, let one change a state that the other `requires`"
        self.findings.add(
            MIXED_WAITS,
            enough.text.span,
            f"`{enough.text}` fires this transition by itself, whatever else it waits for",
            advice,
            secondary=[Label(wait.text.span, "not needed") for wait in others[:4]],
        )

    def check_results(self, scene: Scene, item: Item, transition: Transition) -> None:
        for trigger in transition.triggers:
            if trigger.writes[-1].name in self.findings.lost:
                continue
            if [each.role for each in trigger.writes] == ["present", "collected"]:
                self.check_become(scene, item, trigger)
            else:
                self.check_needless(trigger)
        findings = self.findings
        if (
            item.name in findings.lost
            or "structure" in findings.doubts
            or findings.has_error_in(transition.span)
        ):
            return
        if transition.among and not transition.sequence:
            message = "`among` says which clicks break a sequence, and this transition has none"
            advice = "move it to the transition with the `sequence`, or remove it"
            self.findings.add(NEEDLESS_AMONG, transition.among[0].span, message, advice)
        if transition.clues and transition.code is None and not transition.sequence:
            message = "`clues` says how a code is worked out, and this transition waits for none"
            advice = "move it to the transition with the `input`, or remove it"
            self.findings.add(NEEDLESS_CLUES, transition.clues[0].text.span, message, advice)
        if transition.waits and not (
            transition.triggers or transition.ends or is_written(transition.reward)
        ):
            message = "this transition changes nothing and says nothing"
            advice = "give it a `trigger` or a `reward`"
            self.findings.add(EMPTY_TRANSITION, transition.waits[0].text.span, message, advice)

    def check_become(self, scene: Scene, item: Item, trigger: Trigger) -> None:
        name = trigger.writes[-1].name
        tool = self.room.tool_named[name]
        home = self.room.scene_of[tool]
        if home is not scene:
            self.findings.add(
                BECOME_TOOL_ELSEWHERE,
                name.span,
                f"'{item.name}' can only become a tool of its own scene, '{scene.name}'",
                f"move '{tool.name}' to the `tools` of '{scene.name}'",
                secondary=[Label(tool.name.span, f"defined in '{home.name}'")],
            )
            self.patch.drop(trigger)
            self.findings.doubts.add("trigger")
        elif (
            tool.visible
            and not tool.requires
            and not self.can_be_cleared(Setting("visible", "tool", tool.name, 1))
        ):
            self.findings.add(
                ALREADY_SO,
                name.span,
                f"'{tool.name}' can be picked up from the start, before '{item.name}' becomes it",
                f"give '{tool.name}' `visible: False`",
                secondary=[Label(tool.name.span, "visible from the start")],
            )
            self.findings.guessed.add(trigger.text.span)

    def check_needless(self, trigger: Trigger) -> None:
        (key, kind, name, value), *more = trigger.writes
        if more or not value or key not in ("visible", "interactable") or kind == "counter":
            return
        thing = self.room.find(kind, name)
        assert thing
        if not getattr(thing, key) or self.can_be_cleared(trigger.writes[0]):
            return
        if self.findings.doubts & {"trigger", "structure"} or name in self.findings.lost:
            return
        self.findings.add(
            ALREADY_SO,
            trigger.text.span,
            f"'{thing.name}' is {key} from the start and stays so, so this trigger changes nothing",
            f"give '{thing.name}' `{key}: False`, if this is what should unlock it",
            secondary=[Label(thing.name.span, f"{key} from the start")],
        )
        self.findings.guessed.add(trigger.text.span)

    def can_be_cleared(self, flag: Setting) -> bool:
        return any(flag._replace(value=value) in self.room.writes for value in (0, None))

    def check_overrides(self, transitions: Iterable[Transition]) -> None:
        """All the transitions that wait for one click or code fire together."""
        together: dict[object, list[Trigger]] = {}
        for transition in transitions:
            clicked = any(wait.verb == "click" for wait in transition.waits)
            cause = ("click",) if clicked else transition.code or transition
            conditions = frozenset(map(condition_key, transition.requires))
            together.setdefault((cause, conditions), []).extend(transition.triggers)
        for triggers in together.values():
            latest: dict[object, Trigger] = {}
            for trigger in triggers:
                for read in trigger.reads:  # The earlier value has then had its effect.
                    latest.pop((read.variable,), None)
                variables = tuple(each.variable for each in trigger.writes)
                earlier, latest[variables] = latest.get(variables), trigger
                is_fixed = all(each.value is not None for each in trigger.writes)
                is_repeat = is_fixed and earlier and earlier.writes == trigger.writes
                if earlier and not (is_repeat or trigger.is_relative):
                    self.findings.add(
                        OVERRIDDEN_TRIGGER,
                        earlier.text.span,
                        "the same action undoes this trigger at once, so it has no effect",
                        "remove one of the two, or give them different waits or states",
                        secondary=[Label(trigger.text.span, "undone here")],
                    )
