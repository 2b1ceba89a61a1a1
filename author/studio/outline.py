"""A room's scenes and things, with their pictures and spots, for the page's forms and views."""

from typing import Any

from escape_author.author.web.images import picture_of
from escape_author.engine.format.presentation import Image, Spot
from escape_author.engine.format.room import Item, Room, Scene, Tool, kind_of

Json = dict[str, Any]


def outline_of(room: Room) -> Json:
    return {
        "version": room.version,
        "cover": _image(room.presentation.cover),
        "scenes": list(map(_scene, room.scenes)),
    }


def _scene(scene: Scene) -> Json:
    things = scene.items + scene.tools
    exits = [
        _target("exit", way.label, way.label.span.line, way.label.span.line, way.spot)
        for way in scene.exits
    ]
    return {
        "name": scene.name,
        "line": scene.span.line,
        "things": [thing.name for thing in things],
        "image": _image(picture_of(scene)),
        "targets": [*map(_thing, things), *exits],
    }


def _thing(thing: Item | Tool) -> Json:
    lines = thing.span.line, thing.span.end_line
    states = [{"name": state.name, "image": _image(state.image)} for state in thing.states]
    return _target(kind_of(thing), thing.name, *lines, thing.spot) | {"states": states}


def _target(kind: str, name: str, first: int, last: int, spot: Spot | None) -> Json:
    place = {"lines": (first, last), "spot": spot and spot[:4]}
    return {"kind": kind, "name": name, **place, "states": []}


def _image(image: Image | None) -> Json | None:
    return image._asdict() if image else None
