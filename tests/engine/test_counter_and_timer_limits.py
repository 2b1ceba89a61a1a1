"""Rooms at the edge of what the solver assumes about counters and timers."""

from escape_author import Game
from escape_author.engine.solution import solve
from tests.engine.random_rooms import as_room
from tests.engine.rooms import play


def clicked(name, **keys):
    transition = {"wait_for": "click", "reward": "Done.", **keys}
    return {"name": name, "desc": "Plain.", "transitions": transition}


def test_it_matters_where_the_last_of_many_crafts_closes_a_gate():
    """The pole has as many states as a counter, and at full length it does not fit the hatch."""
    rods = [f"rod {number}" for number in range(18)]
    states = [*({"desc": "Short.", "wait_for": rod} for rod in rods), {"desc": "Long."}]
    shed = {
        "name": "shed",
        "desc": "Low.",
        "scene_relations": {"up": {"to": "loft", "requires": f"not, tool, pole, {len(rods)}"}},
        "items": clicked("box", trigger=[f"become_tool, {rod}" for rod in rods]),
        "tools": [
            {"name": "pole", "states": states},
            *({"name": rod, "desc": "Short.", "visible": False} for rod in rods),
        ],
    }
    skylight = clicked("skylight", wait_for="apply, pole", ending="out")
    loft = {"name": "loft", "desc": "High.", "scene_relations": {"down": "shed"}, "items": skylight}
    solution = solve(Game.start(as_room({"version": 2, "scenes": [shed, loft]})))
    assert solution.proof.verdict == "winnable"
    assert solution.proof.softlock.actions[-1] == "craft(pole, rod 17)"
    assert len(solution.plan.actions) == 22


def test_a_timer_under_way_needs_more_steps_than_it_has_counted():
    wheel = clicked("wheel", trigger="add, turns, 1")
    door = clicked("door", requires="count, turns = 7", ending="out")
    room = {
        "version": 2,
        "counters": {"turns": {"max": 7}},
        "timers": {"name": "tide", "steps": 12, "ending": "drowned", "loses": True},
        "scenes": {"name": "lock", "desc": "Wet.", "items": [wheel, door]},
    }
    for turns in (0, 4, 7):
        [tide] = solve(play(Game.start(as_room(room)), *["click(wheel)"] * turns)).timers
        assert (tide.needed, tide.is_least) == (8, True)
