"""How often a player who only matches words picks the right tool first, beside chance.

    python benchmarks/word_overlap.py [ROOM...]

With no rooms, it generates 200 of each split. For each item that waits for tools, the player ranks
all the room's tools by how many words their names and descriptions share with the item's name,
description and reply to a failure. Chance is the share of those tools that the item takes.
"""

import re
import sys
from statistics import mean

from escape_author import find_rooms, generate_room, load_room

ROOMS = 200
FILLER = """
    about above after again all also and any are back been before behind below both but can cannot
    could does down each even every far for from had has have how into its itself just like little
    made many might more most much must never none nor not nothing now off once one only other out
    over own should some somebody something still such than that the their them then there these
    they this those through too two under until very was well were what whatever when where which
    while who will with without would yet you your
"""
_FILLER = frozenset(FILLER.split())


def words(*texts):
    """The words that carry meaning, without their commonest endings."""
    found = set(re.findall(r"[a-z]{3,}", " ".join(texts).lower())) - _FILLER
    return {re.sub(r"(?<=...)(ing|ed|es|s|e|y)$", "", word) for word in found}


def guesses(room):
    """For each state that takes tools: the odds that overlap is right first, and that chance is."""
    tools = {name: words(name, tool.states[-1].desc) for name, tool in room.tool_named.items()}
    for item, number, transition in room.transitions():
        if right := {wait.argument for wait in transition.waits if wait.verb == "apply"}:
            state = item.states[number]
            asked = words(item.name, state.desc, state.neg_reward)
            most = max(len(told & asked) for told in tools.values())
            best = {name for name, told in tools.items() if len(told & asked) == most}
            yield len(best & right) / len(best), len(right) / len(tools)


def report(label, rooms):
    overlap, chance = zip(*(guess for room in rooms for guess in guesses(room)), strict=True)
    print(
        f"{label}: right first {mean(overlap):.1%}, chance {mean(chance):.1%}, "
        f"ratio {mean(overlap) / mean(chance):.2f} ({len(chance):,} items)"
    )


if __name__ == "__main__":
    if sys.argv[1:]:
        report(" ".join(sys.argv[1:]), map(load_room, find_rooms(sys.argv[1:])))
    else:
        for split in ("train", "test"):
            report(split, (generate_room(seed, split=split).room for seed in range(ROOMS)))
