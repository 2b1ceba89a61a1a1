"""Small rooms written as data, for the tests of the figures, the chart and the pictures."""

from tests.engine.random_rooms import as_room


def scene(name, *things, exits=(), visible=True, desc="A scene."):
    return {
        "name": name,
        "desc": desc,
        "visible": visible,
        "scene_relations": {f"to {other}": other for other in exits},
        "items": [thing for thing in things if "item" in thing],
        "tools": [thing for thing in things if "tool" in thing],
    }


def item(name, *waits, shows=(), reward="Done.", clues=(), visible=True):
    """An item with one transition. `shows` holds phrases such as `tool, key`."""
    triggers = [f"change_visible, {shown}, True" for shown in shows]
    transition = {"wait_for": waits, "trigger": triggers, "reward": reward, "clues": clues}
    states = [{"desc": "An item.", "transitions": [transition]}]
    return {"position": "here", "item": {"name": name, "visible": visible, "states": states}}


def tool(name, *targets, visible=True, desc="A tool."):
    states = [{"desc": desc, "apply_to": targets}]
    return {"position": "here", "tool": {"name": name, "visible": visible, "states": states}}


def diamond():
    """A gate opens on two boxes and a bell. The boxes' keys open a chest, with the door's code."""
    return as_room(
        [
            scene("yard", item("gate", "click", shows=["scene, hall"]), exits=["hall"]),
            scene(
                "hall",
                item("red box", "click", shows=["tool, red key"]),
                item("blue box", "click", shows=["tool, blue key"]),
                item("bell", "click"),
                item("chest", "apply, red key", "apply, blue key", shows=["tool, note"]),
                item("door", "input, 4711", reward="GAME END"),
                tool("red key", "chest", visible=False),
                tool("blue key", "chest", visible=False),
                tool("note", visible=False, desc="It says 4711."),
                exits=["yard"],
                visible=False,
            ),
        ]
    )
