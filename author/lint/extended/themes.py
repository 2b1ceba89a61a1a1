"""The colours of the published game, and its countdown."""

import math
import re

from escape_author.author.lint.findings import Findings
from escape_author.author.lint.rule import Rule
from escape_author.engine.format.nodes import Mapping
from escape_author.engine.format.presentation import Theme
from escape_author.engine.format.room import Room


def _check_themes(room: Room, findings: Findings) -> None:
    general = room.presentation.theme
    for theme in filter(None, (general, *(scene.theme for scene in room.scenes))):
        _check_colors(theme, findings)
        _check_contrast(theme, general, findings)


def _check_colors(theme: Theme, findings: Findings) -> None:
    from escape_author.author.web.colors import parse_color

    for written in theme[:3]:
        if written and not parse_color(written):
            advice = 'write "#101820", in quotes, or rgb(16, 24, 32), or a name such as navy'
            if re.fullmatch(r"(?:[0-9a-fA-F]{3}){1,2}", written):
                advice = f'did you mean "#{written}"?'
            findings.add(BAD_COLOR, written.span, f"'{written}' is not an opaque colour", advice)


def _check_contrast(own: Theme, general: Theme | None, findings: Findings) -> None:
    """A pair is reported at the theme that gives one of its colours."""
    from escape_author.author.web import colors

    theme = colors.layered(general, own) or own
    scheme, *others = colors.schemes_of(theme)
    for key, least in ("text", colors.TEXT_CONTRAST), ("accent", colors.CONTROL_CONTRAST):
        color = colors.parse_color(getattr(theme, key))
        given = next(filter(colors.parse_color, (getattr(own, key), own.background)), None)
        if others or not color or not given or color.contrast(scheme.background) >= least:
            continue
        ratio = math.floor(color.contrast(scheme.background) * 10) / 10
        findings.add(
            POOR_CONTRAST,
            given.span,
            f"the {key}, {getattr(theme, key)}, has a contrast of {ratio}:1 with the background, "
            f"{scheme.background}, and needs {least:g}:1",
            f'`{key}: "{color.legible_on(scheme.background, contrast=least)}"` would do',
        )


BAD_COLOR = Rule(
    "bad-color",
    "error",
    "A colour of a `theme` cannot be read.",
    why="""It must be a CSS name, `#rgb`, `#rrggbb`, `rgb()` or `hsl()`, and opaque. The page uses
    its usual colour instead.""",
    wrong='theme: {background: "#10182"}',
    right='theme: {background: "#101820"}',
    version=2,
    in_room=_check_themes,
)
POOR_CONTRAST = Rule(
    "poor-contrast",
    "warning",
    "A theme's text or accent is hard to see on its background.",
    why="""WCAG 2 asks for 4.5:1 for text, and 3:1 for controls. A scene's theme is checked together
    with what it takes from the room's.""",
    wrong="theme: {background: navy, text: dimgray}",
    right="theme: {background: navy, text: ivory}",
    version=2,
)


def _check_minutes(room: Room, findings: Findings) -> None:
    minutes = room.presentation.minutes
    if minutes is None or not isinstance(findings.root, Mapping):
        return
    from escape_author.author.web.look import LONGEST_COUNTDOWN

    if (node := findings.root.get("minutes")) and not 0 < minutes <= LONGEST_COUNTDOWN:
        advice = f"write from 1 to {LONGEST_COUNTDOWN}, or leave `minutes` out for no countdown"
        findings.add(BAD_COUNTDOWN, node.span, f"a countdown cannot last {minutes} minutes", advice)


BAD_COUNTDOWN = Rule(
    "bad-countdown",
    "error",
    "`minutes` is less than a minute, or more than a day.",
    why="The page then has no countdown.",
    wrong="minutes: 0",
    right="minutes: 45",
    version=2,
    in_room=_check_minutes,
)
