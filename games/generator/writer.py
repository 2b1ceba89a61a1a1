"""Writing a blueprint as the scenes of a room file. Difficulty changes only the prose."""

from escape_author.engine.display import series
from escape_author.games.generator.assignment import CODE_LENGTHS
from escape_author.games.generator.blueprint import Blueprint, Findable, Obstacle, SceneLayout
from escape_author.games.generator.catalogue import TOOL_SLOTS, ToolNeed, fill
from escape_author.games.generator.emitter import Data, Prose, emit

_NUMBER_WORDS = "three four five six seven eight nine ten eleven twelve"
_LENGTHS = dict(zip(CODE_LENGTHS, _NUMBER_WORDS.split(), strict=True))
_USES = ("Just the thing to {}.", "Good enough to {}.")
_EXIT_LABELS = {
    "door": ("Go to the {}", "Go back to the {}"),
    "gate": ("Go through to the {}", "Go back to the {}"),
    "hatch": ("Climb up to the {}", "Climb down to the {}"),
    "stairs": ("Go down to the {}", "Go back up to the {}"),
}


def write_scenes(blueprint: Blueprint, difficulty: str) -> str:
    writer = Writer(blueprint, easy=difficulty == "easy", nudges=difficulty != "hard")
    return writer.scenes()


class Writer:
    def __init__(self, blueprint: Blueprint, *, easy: bool, nudges: bool) -> None:
        self.blueprint = blueprint
        self.easy = easy
        self.nudges = nudges

    def scenes(self) -> str:
        return "\n".join(emit([self.scene(site)]) for site in self.blueprint.sites)

    def scene(self, site: SceneLayout) -> dict[str, Data]:
        opening = "" if site.parent else self.blueprint.opening
        way_out_first = sorted(site.obstacles, key=lambda each: each is not self.blueprint.way_out)
        items = [self.obstacle(obstacle) for obstacle in way_out_first]
        items += [self.clue(find) for find in site.finds if find.is_clue]
        items += self.fixtures(site)
        for each in site.place.scenery:
            items.append(entry("item", each.name, each.position, [{"desc": Prose(each.desc)}]))
        return {
            "name": site.name,
            "desc": prose(opening, site.place.desc),
            "visible": False if site.locked else None,
            "scene_relations": self.exits(site),
            "items": items,
            "tools": [self.tool(find) for find in site.finds if not find.is_clue],
        }

    def fixtures(self, site: SceneLayout) -> list[Data]:
        """Further items of a scene."""
        return []

    def exits(self, site: SceneLayout) -> Data:
        exits: dict[str, Data] = {
            _EXIT_LABELS[other.place.entrance][0].format(other.name): other.name
            for other in self.blueprint.sites
            if other.parent is site
        }
        if site.parent:
            exits[_EXIT_LABELS[site.place.entrance][1].format(site.parent.name)] = site.parent.name
        return exits

    def obstacle(self, obstacle: Obstacle) -> Data:
        pattern, code = obstacle.pattern, obstacle.code
        words = dict(zip(TOOL_SLOTS, (tool.name for tool in obstacle.tools), strict=False))
        words["found"] = series(find.thing.called for find in obstacle.contents)
        if code:
            length = len(code.text)
            words |= {"prompt": code.prompt, "length": _LENGTHS.get(length, str(length))}
        hint = code.hint if code else _called_for(pattern.needs)
        states: list[Data] = [
            {
                "desc": Prose(fill(pattern.before, words)),
                "neg_reward": self.hinted(pattern.nudge, hint) if self.nudges else None,
                "replies": {key: Prose(text) for key, text in obstacle.replies.items()},
                "transitions": [self.transition(obstacle, fill(pattern.solved, words))],
            }
        ]
        if obstacle is not self.blueprint.way_out:
            states.append({"desc": Prose(fill(pattern.after, words))})
        return entry("item", obstacle.name, obstacle.position, states)

    def transition(self, obstacle: Obstacle, solved: str) -> dict[str, Data]:
        code = obstacle.code
        waits = [f"input, {code.text}"] if code else [f"apply, {t.name}" for t in obstacle.tools]
        clues = [f"item, {clue.name}" for clue in code.clues] if code and code.worked_out else []
        triggers = ["change_state, 1", "change_interact, false"]
        for find in obstacle.contents:
            kind = "item" if find.is_clue else "tool"
            triggers.append(f"change_visible, {kind}, {find.name}, true")
        sequel = ""
        if obstacle.beyond:
            triggers.append(f"change_visible, scene, {obstacle.beyond.name}, true")
            sequel = f"The way to the {obstacle.beyond.name} is clear."
        elif obstacle is self.blueprint.way_out:
            triggers, sequel = [], self.blueprint.setting.ending
        transition: dict[str, Data] = {
            "wait_for": waits or ["click"],
            "clues": clues,
            "trigger": triggers,
            "reward": prose(solved, sequel),
        }
        return self.winning(transition) if obstacle is self.blueprint.way_out else transition

    def winning(self, transition: dict[str, Data]) -> dict[str, Data]:
        return transition | {"reward": Prose(f"{transition['reward']} GAME END!")}

    def clue(self, find: Findable) -> Data:
        desc = self.hinted(find.thing.desc, f"This may help with the {find.clue_to}.")
        return entry("item", find.name, find.position, [{"desc": desc}], hidden=find.hidden)

    def tool(self, find: Findable) -> Data:
        states: list[Data] = []
        desc = find.thing.desc
        if find.craft and find.part:
            before = self.hinted(find.craft.before, _called_for((find.craft.need,)))
            states.append({"desc": before, "wait_for": [find.part.name]})
            desc = fill(find.craft.after, {"tool": find.part.name})
        uses = self.blueprint.uses_of(find)
        jobs = ", and to ".join(dict.fromkeys(need.to for need in uses.values()))
        hint = _USES[len(find.name) % len(_USES)].format(jobs) if uses else ""
        states.append({"desc": self.hinted(desc, hint), "apply_to": list(uses)})
        return entry("tool", find.name, find.position, states, hidden=find.hidden)

    def hinted(self, text: str, hint: str) -> Prose:
        return prose(text, hint if self.easy else "")


def entry(kind: str, name: str, at: str, states: list[Data], *, hidden: bool = False) -> Data:
    thing: Data = {"name": name, "visible": False if hidden else None, "states": states}
    return {"position": at, kind: thing}


def _called_for(needs: tuple[ToolNeed, ...]) -> str:
    wanted = series(f"something to {need.to}" for need in needs)
    return f"This calls for {wanted}." if needs else ""


def prose(*sentences: str) -> Prose:
    return Prose(" ".join(filter(None, sentences)))
