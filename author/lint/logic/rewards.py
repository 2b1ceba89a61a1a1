"""Rewards that tell the player something other than what happens."""

import re

from escape_author.author.lint.diagnostic import Label
from escape_author.author.lint.findings import Findings
from escape_author.author.lint.rule import Rule
from escape_author.engine.format.room import Item, Room, Scene, Tool

_FINDING = re.compile(
    r"\b(?:find|found|discover|uncover|reveal|retrieve|inside|underneath|beneath|behind it"
    r"|under it|there (?:is|lies)|(?:fall|drop|tumble|roll|slide)s? out|out (?:fall|drop|come)"
    r"|(?:pull|take|fish|lift|pick|dig) (?:out|up)|at your feet|contain|holds\b|(?:in|on) it\b"
    r"|you (?:get|got|receive|obtain|spot)|to the (?:floor|ground))",
    re.IGNORECASE,
)
_FAR_OFF = (
    r"(?i)\b(?:somewhere|elsewhere|distan|far\b|hear|sound|next door|(?:up|down)stairs|outside"
    r"|above|below|overhead|(?:an)?other (?:room|side)|next room|note\b|says|reads|must be|might)"
)


def _prizes_elsewhere(room: Room, findings: Findings) -> None:
    for item, _, transition in room.transitions():
        here, reward = room.scene_of[item], transition.reward
        shown = [
            thing
            for role, kind, name, value in transition.writes
            if role == "visible" and value and kind != "counter"
            if isinstance(thing := room.find(kind, name), Item | Tool)
        ]
        nouns_here = {_noun(thing) for thing in (item, *shown) if room.scene_of[thing] is here}
        opened = {each.name for each in transition.writes if each.kind == "scene"}
        for thing in shown:
            there = room.scene_of[thing]
            if _noun(thing) in nouns_here or there.name in opened or _is_close_up(there, here):
                continue
            if _says_found(reward, thing, there):
                findings.add(
                    PRIZE_ELSEWHERE,
                    reward.span,
                    f"this reads as if '{thing.name}' were found here, in '{here.name}', but it "
                    f"appears in '{there.name}'",
                    f"move '{thing.name}' to '{here.name}', or name '{there.name}' in the reward",
                    secondary=[Label(thing.name.span, f"it stands in '{there.name}'")],
                )


def _says_found(reward: str, thing: Item | Tool, there: Scene) -> bool:
    noun = re.compile(rf"\b{re.escape(_noun(thing))}(?:e?s)?\b", re.IGNORECASE)
    if not (_FINDING.search(reward) and noun.search(reward)):
        return False
    return there.name.lower() not in reward.lower() and not re.search(
        _FAR_OFF, noun.sub("", reward)
    )


def _noun(thing: Item | Tool) -> str:
    """The last word of a name that is no number or letter: "cog" for "middle cog 2"."""
    words = re.findall(r"[^\W\d_]{2,}", thing.name.lower().partition(" of ")[0])
    return str(words[-1]) if words else thing.name


def _is_close_up(scene: Scene, of: Scene) -> bool:
    """One of the two is a closer look at a part of the other."""
    names = f"{scene.name} {of.name}".lower()
    return "close" in names and any(way.destination == scene.name for way in of.exits)


PRIZE_ELSEWHERE = Rule(
    "prize-elsewhere",
    "note",
    "A reward says that something is found here, and it appears in another scene.",
    why="""A trigger shows a thing where it is defined, not where the player stands. This often
    follows from moving an item to another scene without its contents. The rule reads English only,
    and is quiet if the reward names the other scene or speaks of somewhere else.""",
    wrong="- change_visible, item, chest, True\nreward: You find a chest.",
    right="- change_visible, item, chest, True\nreward: A chest lands in the cellar.",
    in_room=_prizes_elsewhere,
)
