"""Writing a tier's room in version 2: the stock as in any other room, and its machines."""

import re
from collections.abc import Mapping, Sequence
from functools import partial

from escape_author.engine.display import series
from escape_author.games.generator.blueprint import Blueprint, Obstacle, SceneLayout
from escape_author.games.generator.catalogue import fill
from escape_author.games.generator.emitter import Data, Prose, emit
from escape_author.games.generator.tiers.puzzles import PlacedMachine, Printer
from escape_author.games.generator.tiers.themes import Phrases
from escape_author.games.generator.writer import Writer, entry, prose


def write_room(
    blueprint: Blueprint, machines: Mapping[Obstacle, PlacedMachine], printers: Sequence[Printer]
) -> str:
    writer = _TierWriter(blueprint, machines, printers)
    every = [machine.workings for machine in machines.values()]
    counters = {name: bounds for each in every for name, bounds in each.counters.items()}
    for number, printer in enumerate(printers, 1):
        most = len(printer.puzzle.for_sale)
        counters |= {f"wound{number}": {"max": 1}, f"printed{number}": {"max": most}}
    head: Data = {
        "version": 2,
        "title": f"The {blueprint.setting.name}",
        "counters": counters,
        "timers": [timer for each in every for timer in each.timers],
    }
    # In a user's pattern, a dollar sign is no more than that.
    return re.sub(
        rf"\$(?!({'|'.join(counters)})\b)", "$$", f"{emit(head)}scenes:\n{writer.scenes()}"
    )


class _TierWriter(Writer):
    """A machine's states are: lacking each of its parts in turn, working, and open."""

    def __init__(
        self,
        blueprint: Blueprint,
        machines: Mapping[Obstacle, PlacedMachine],
        printers: Sequence[Printer],
    ) -> None:
        super().__init__(blueprint, easy=False, nudges=True)
        self.machines, self.printers = machines, printers

    def winning(self, transition: dict[str, Data]) -> dict[str, Data]:
        return transition | {"ending": "escaped"}

    def obstacle(self, obstacle: Obstacle) -> Data:
        if (machine := self.machines.get(obstacle)) is None:
            return super().obstacle(obstacle)
        pattern, workings, say = obstacle.pattern, machine.workings, _theme(obstacle, machine).say
        *sites, home = machine.sites
        controls = [
            say("here" if site is home else "elsewhere", name=name, scene=site.name)
            for name, site in zip(machine.puzzle.controls, sites, strict=True)
        ]
        worked_by = say("controls", names=series(controls))
        desc = fill(pattern.before, {"prompt": prose(workings.face, worked_by, say("release"))})
        found = series(find.thing.called for find in obstacle.contents)
        opening = self.transition(obstacle, fill(pattern.solved, {"found": found}))
        opening |= {"wait_for": "click", "requires": workings.goal}
        states = [self._lacking(obstacle, desc, number) for number in range(len(obstacle.tools))]
        refusal = prose(workings.refusal)
        states.append({"desc": prose(desc), "neg_reward": refusal, "transitions": [opening]})
        if obstacle is not self.blueprint.way_out:
            triggers = opening["trigger"]
            assert isinstance(triggers, list)
            stilled = [f"change_interact, item, {name}, false" for name in machine.puzzle.controls]
            opening["trigger"] = [f"change_state, {len(states)}", *triggers[1:], *stilled]
            states.append({"desc": prose(pattern.after)})
        return entry("item", obstacle.name, obstacle.position, states)

    def _lacking(self, obstacle: Obstacle, desc: str, number: int) -> Data:
        machine = self.machines[obstacle]
        say, (part, *later) = _theme(obstacle, machine).say, obstacle.tools[number:]
        replies = obstacle.replies | {
            f"apply, {each.name}": say("too early", part=each.name, first=machine.puzzle.wanted[0])
            for each in later
        }
        fitting: Data = {
            "wait_for": f"apply, {part.name}",
            "trigger": f"change_state, {number + 1}",
            "reward": prose(say("half fitted" if later else "fitted", part=part.name)),
        }
        wanted = ", and after that ".join(machine.puzzle.wanted[number:])
        return {
            "desc": prose(desc, say("lacks", parts=wanted)),
            "neg_reward": prose(say("still dead")),
            "replies": {key: Prose(text) for key, text in replies.items()},
            "transitions": [fitting],
        }

    def fixtures(self, site: SceneLayout) -> list[Data]:
        items = [
            self._control(obstacle, machine, number)
            for obstacle, machine in self.machines.items()
            for number, each in enumerate(machine.sites[:-1])
            if each is site
        ]
        for number, printer in enumerate(self.printers, 1):
            items += [_printer(printer, number)] if printer.site is site else []
            items += [_winder(printer, number)] if printer.winder is site else []
        return items

    def _control(self, obstacle: Obstacle, machine: PlacedMachine, number: int) -> Data:
        control, say = machine.workings.controls[number], _theme(obstacle, machine).say
        home = machine.sites[-1]
        is_beside = machine.sites[number] is home
        link = "" if is_beside else say("linked", scene=home.name)
        working, opened = (f"item, {obstacle.name}, {len(obstacle.tools) + n}" for n in (0, 1))
        done = [] if obstacle is self.blueprint.way_out else [([opened], say("done"))]
        transitions: list[Data] = [
            {
                "wait_for": "click",
                "requires": [working, *rule.requires],
                "trigger": rule.triggers,
                "reward": Prose(rule.reward),
            }
            for rule in control.rules
        ]
        state: Data = {
            "desc": _branches([*done, *((when, prose(text, link)) for when, text in control.desc)]),
            "neg_reward": _branches([([f"not, {working}"], say("dead")), *control.refusal]),
            "transitions": transitions,
        }
        position = say("beside" if is_beside else "afar")
        return entry("item", machine.puzzle.controls[number], position, [state])


def _printer(printer: Printer, number: int) -> Data:
    digits, printed = printer.puzzle.for_sale, f"count, printed{number}"
    say = partial(printer.puzzle.theme.say, lock=printer.lock, scene=printer.winder.name)
    about = say("printer desc", most=len(digits))
    descs = [
        ([f"{printed} = {count}"], prose(about, say("so far", digits=" ".join(digits[:count]))))
        for count in range(1, len(digits) + 1)
    ]
    printing: Data = {
        "wait_for": "click",
        "requires": [f"count, wound{number} = 1", f"{printed} < {len(digits)}"],
        "trigger": [f"add, printed{number}, 1", f"set, wound{number}, 0"],
        "reward": prose(say("printed")),
    }
    refusals = [([f"{printed} = {len(digits)}"], say("spent")), ([], say("unwound"))]
    state: Data = {
        "desc": _branches([*descs, ([], prose(about, say("blank")))]),
        "neg_reward": _branches(refusals),
        "transitions": [printing],
    }
    return entry("item", say("printer"), say("beside"), [state])


def _winder(printer: Printer, number: int) -> Data:
    say = partial(printer.puzzle.theme.say, scene=printer.site.name)
    winding: Data = {
        "wait_for": "click",
        "requires": f"count, wound{number} = 0",
        "trigger": f"set, wound{number}, 1",
        "reward": prose(say("wound")),
    }
    state: Data = {
        "desc": prose(say("winder desc")),
        "neg_reward": prose(say("fully wound")),
        "transitions": [winding],
    }
    return entry("item", say("winder"), say("afar"), [state])


def _theme(obstacle: Obstacle, machine: PlacedMachine) -> Phrases:
    return Phrases({**machine.puzzle.theme.entries, "machine": obstacle.name})


def _branches(texts: Sequence[tuple[Sequence[str], str]]) -> Data:
    """The last is shown when no other is."""
    *others, (_, last) = texts
    branches: list[Data] = [{"requires": when, "text": Prose(text)} for when, text in others]
    return [*branches, {"text": Prose(last)}] if others else Prose(last)
