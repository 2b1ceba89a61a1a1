"""What the game says in its own voice, to agents and in `replay`."""

from functools import lru_cache
from typing import assert_never

from escape_author.engine.play import events
from escape_author.engine.play.events import Reason, StepEvent

REPLIES = {
    "over": "The game is over: you have escaped.",
    "lost": "The game is over: you have lost.",
    "no_action": "That is not an action. The actions are move(EXIT), click(THING), "
    "apply(TOOL, ITEM), input(TEXT, ITEM) and craft(TOOL, TOOL).",
    "no_exit": "There is no way out of here called '{name}'.",
    "no_thing": "Nothing called '{name}' is within your reach.",
    "not_in_bag": "Your bag holds nothing called '{name}'.",
    "is_tool": "'{name}' is a tool. Click it to pick it up.",
    "is_item": "'{name}' is not something that you can carry.",
    "is_exit": "'{name}' is a way out of here. You can move there.",
    "is_no_exit": "'{name}' is not a way out of here.",
    "is_in_bag": "'{name}' is in your bag. Use it on an item, or combine it with another tool.",
    "only_seen": "You can see '{name}', but there is nothing to do with it now.",
    "moved": "You are now at: {scene}.",
    "gained": "You put '{tool}' in your bag.",
    "spent": "'{tool}' has done its job, and is no longer in your bag.",
    "applied_partly": "'{tool}' does its part, but '{item}' needs something more.",
    "crafted": "You combine '{part}' with '{base}'. Now: {desc}",
    "crafted_partly": "You combine '{part}' with '{base}'. It still needs something more.",
    "pressed": "You try '{item}'. It responds, but nothing else happens yet.",
    "ending": "Ending: {name}.",
    "loss": "You have lost. Ending: {name}.",
    "did_something": "That did something.",
    "nothing": "Nothing happens.",
    "no_craft": "Those two do not go together.",
}

# What to say instead of each complaint if the name is that of an item in sight, a tool in sight, or
# a tool in the bag.
MISUSES: dict[Reason, tuple[Reason, Reason, Reason]] = {
    "no_exit": ("is_no_exit", "is_no_exit", "is_no_exit"),
    "no_thing": ("only_seen", "is_tool", "is_in_bag"),
    "not_in_bag": ("is_item", "is_tool", "is_in_bag"),
}


def reply(key: str, **names: str) -> str:
    return REPLIES[key].format(**names)


@lru_cache(4096)
def narrate(happened: tuple[StepEvent, ...]) -> str:
    """A step's reply: a line for each event that has something to say."""
    kinds = {event.kind for event in happened}
    lines = [line for event in happened if event.kind != "spent" and (line := _line(event))]
    lines = lines or [REPLIES["nothing" if "examined" in kinds else "did_something"]]
    # A craft's own line says where the part went, and after an ending the bag does not matter.
    if kinds.isdisjoint(("crafted", "crafted_partly", "ended")):
        lines += [_line(event) for event in happened if event.kind == "spent"]
    return "\n".join(lines)


def _line(event: StepEvent) -> str:
    match event:
        case events.NoEffect():
            return REPLIES["no_craft" if event.verb == "craft" else "nothing"]
        case events.Answered() | events.Fired() | events.TimerFired() | events.Examined():
            return event.text
        case events.Moved():
            return REPLIES["moved"].format(scene=event.scene)
        case events.Refused():
            return REPLIES[event.reason].format(name=event.name)
        case events.Gained() | events.Spent():
            return REPLIES[event.kind].format(tool=event.tool)
        case events.Ended():
            return event.name and REPLIES["ending" if event.won else "loss"].format(name=event.name)
        case events.Pressed() | events.AppliedPartly() | events.Crafted() | events.CraftedPartly():
            return REPLIES[event.kind].format_map(event._asdict())
        case _:
            assert_never(event)
