"""The pictures of the published game, and the spots on them."""

from itertools import combinations
from pathlib import Path

from escape_author.author.lint.findings import Findings
from escape_author.author.lint.rule import Rule
from escape_author.engine.format.parts import Exit
from escape_author.engine.format.presentation import Spot
from escape_author.engine.format.room import Item, Room, Scene, Tool

_MOST_COMPARED = 200


def _check_pictures(room: Room, findings: Findings) -> None:
    if room.version < 2:
        return
    from escape_author.author.web.images import UnusableImageError, pictures_in, read_image

    usable = set()
    for image in pictures_in(room):
        try:
            if image.path not in usable:
                read_image(image.path, Path(room.path).parent)
            usable.add(image.path)
        except UnusableImageError as error:
            findings.add(UNUSABLE_PICTURE, image.path.span, str(error), error.advice)
        if not image.alt.strip():
            message = f"the picture '{image.path}' has no `alt`"
            advice = "say what it shows, for players who cannot see it: `alt: A brass key`"
            findings.add(MISSING_ALT, image.path.span, message, advice)


UNUSABLE_PICTURE = Rule(
    "unusable-picture",
    "error",
    "An `image` or the `cover` cannot go into the page.",
    why="""The file must be a PNG, JPEG, GIF, WebP, AVIF or SVG of at most 5 megabytes, in or below
    the room's folder. An SVG may hold no script, and need no other file.""",
    in_room=_check_pictures,
)
MISSING_ALT = Rule(
    "missing-alt",
    "warning",
    "A picture has no `alt`.",
    why="""A screen reader says it in place of the picture, so it should hold any clue that the
    picture does.""",
)


def _check_spots(room: Room, findings: Findings) -> None:
    for scene in room.scenes if room.version > 1 else ():
        parts: list[Item | Tool | Exit] = [*scene.items, *scene.tools, *scene.exits]
        placed = [(part, part.spot) for part in parts if part.spot]
        if placed and not (scene.image or scene.image_path or findings.has_error_in(scene.span)):
            message = f"'{scene.name}' has no picture for its spots to lie on"
            advice = "give the scene an `image: {path: FILE, alt: WHAT IT SHOWS}`"
            findings.add(BAD_SPOT, placed[0][1].span, message, advice)
        for _, spot in placed:
            _check_edges(spot, findings)
        always = [(part, spot) for part, spot in placed if _is_always_there(part, room)]
        for (first, one), (second, other) in combinations(always[:_MOST_COMPARED], 2):
            if one[:4] == other[:4]:
                message = f"'{_name(second)}' has the same spot as '{_name(first)}'"
                advice = "a tap can mean only one of them: move one, or make it smaller"
                findings.add(BAD_SPOT, other.span, message, advice)
        _check_overlays(scene, findings)


def _check_edges(spot: Spot, findings: Findings) -> None:
    x, y, width, height, span = spot
    advice = "write [x, y, width, height], in percent of the picture, from its top left corner"
    if min(width, height) <= 0:
        findings.add(BAD_SPOT, span, "the spot has no width or no height", advice)
    elif min(x, y) < 0 or round(max(x + width, y + height), 6) > 100:
        edges = f"{x:g} to {x + width:g} across, and {y:g} to {y + height:g} down"
        findings.add(BAD_SPOT, span, f"the spot leaves the picture: it runs from {edges}", advice)
    elif max(x + width, y + height) <= 1:
        findings.add(BAD_SPOT, span, "the spot is a speck: are these fractions of 1?", advice)


def _check_overlays(scene: Scene, findings: Findings) -> None:
    things: list[Item | Tool] = [*scene.items, *scene.tools]
    unplaced = (state.image for thing in things if not thing.spot for state in thing.states)
    for image in (scene.image, *unplaced):
        if image and image.overlay and not findings.has_error_in(scene.span):
            message = f"'{image.path}' is an `overlay`, with no spot to be drawn on"
            advice = "an overlay is the picture of an item or a tool that has a `spot`"
            findings.add(BAD_SPOT, image.path.span, message, advice)


def _is_always_there(part: Item | Tool | Exit, room: Room) -> bool:
    """Things that take turns, such as a door and the exit behind it, may share a spot."""
    if isinstance(part, Exit):
        return part.destination in room.scene_named and room.scene_named[part.destination].visible
    return isinstance(part, Item) and part.visible and part.interactable and not part.requires


def _name(part: Item | Tool | Exit) -> str:
    return part.label if isinstance(part, Exit) else part.name


BAD_SPOT = Rule(
    "bad-spot",
    "warning",
    "A `spot` cannot be tapped as it is written.",
    why="""It is empty, leaves the picture, lies exactly on another, or is in a scene with no
    picture. The page uses the part that is on the picture, and the list still has the thing.""",
    in_room=_check_spots,
)
