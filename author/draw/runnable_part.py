"""The part of a faulty room that can run, so that it can be drawn with its faults marked."""

from dataclasses import replace

from escape_author.engine.format.room import Item, Room, Scene, Transition


def runnable_part(room: Room) -> Room:
    """The room without second uses of a name, and without exits, triggers and clues to nowhere."""
    scene_names: set[str] = set()
    thing_names: set[str] = set()
    scenes = tuple(
        replace(
            scene,
            items=tuple(item for item in scene.items if _is_new(item.name, thing_names)),
            tools=tuple(tool for tool in scene.tools if _is_new(tool.name, thing_names)),
        )
        for scene in room.scenes
        if _is_new(scene.name, scene_names)
    )
    unique = replace(room, scenes=scenes)
    return replace(room, scenes=tuple(_connected_scene(unique, scene) for scene in scenes))


def _is_new(name: str, seen: set[str]) -> bool:
    new = name.strip() not in seen
    seen.add(name.strip())
    return new


def _connected_scene(room: Room, scene: Scene) -> Scene:
    labels: set[str] = set()
    exits = (way for way in scene.exits if way.destination in room.scene_named)
    return replace(
        scene,
        exits=tuple(way for way in exits if _is_new(way.label, labels)),
        items=tuple(_connected_item(room, item) for item in scene.items),
    )


def _connected_item(room: Room, item: Item) -> Item:
    states = (
        replace(state, transitions=tuple(_connected(room, each) for each in state.transitions))
        for state in item.states
    )
    return replace(item, states=tuple(states))


def _connected(room: Room, transition: Transition) -> Transition:
    return replace(
        transition,
        triggers=tuple(each for each in transition.triggers if room.find(each.kind, each.target)),
        clues=tuple(each for each in transition.clues if room.find(each.kind, each.target)),
    )
