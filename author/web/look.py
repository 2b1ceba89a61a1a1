"""What a room says about its page, as JSON for the player. See `Look` in player/look.d.ts.

Colours and fonts go in as values of our own, so nothing that an author writes reaches the CSS.
"""

from collections.abc import Container
from typing import Any

from escape_author.author.web.colors import layered, palette_of, schemes_of
from escape_author.author.web.images import picture_of
from escape_author.engine.format.presentation import Image, Spot, Theme
from escape_author.engine.format.room import Room
from escape_author.engine.format.vocabulary import FONTS

LONGEST_COUNTDOWN = 24 * 60

Data = dict[str, Any]


def look_data(room: Room, embedded: Container[str]) -> Data:
    """Pictures that are not `embedded` are left out. Scenes and things go by their numbers."""
    given = room.presentation
    themes = {given.theme: 0}

    def picture(image: Image | None) -> Data | None:
        if image is None or image.path not in embedded:
            return None
        return _given(path=image.path, alt=image.alt.strip(), overlay=image.overlay)

    scenes = [
        _given(
            picture=picture(picture_of(scene)),
            theme=scene.theme and themes.setdefault(layered(given.theme, scene.theme), len(themes)),
            exits=[(way.label, box) for way in scene.exits if (box := box_of(way.spot))],
        )
        for scene in room.scenes
    ]
    things = [
        _given(spot=box_of(thing.spot), pictures=pictures if any(pictures) else None)
        for thing in room.scene_of
        for pictures in [[picture(state.image) for state in thing.states]]
    ]
    return {
        "author": given.author.strip(),
        "intro": given.intro.strip(),
        "credits": given.credits.strip(),
        "cover": picture(given.cover),
        "minutes": given.minutes if 0 < (given.minutes or 0) <= LONGEST_COUNTDOWN else 0,
        "themes": [_theme(theme) for theme in themes],
        "scenes": {number: each for number, each in enumerate(scenes) if each},
        "things": {number: each for number, each in enumerate(things) if each},
    }


def box_of(spot: Spot | None) -> tuple[float, float, float, float] | None:
    """The part of a spot that lies on the picture, if any does."""
    if spot is None:
        return None
    left, top = max(spot.x, 0), max(spot.y, 0)
    width, height = min(spot.x + spot.width, 100) - left, min(spot.y + spot.height, 100) - top
    return (left, top, round(width, 3), round(height, 3)) if width > 0 and height > 0 else None


def _theme(theme: Theme | None) -> Data:
    schemes = schemes_of(theme)
    return {
        "palettes": [palette_of(scheme) for scheme in schemes],
        "isDark": schemes[0].background.is_dark,
        "font": theme.font if theme and theme.font in FONTS else "",
    }


def _given(**fields: object) -> Data:
    return {name: value for name, value in fields.items() if value}
