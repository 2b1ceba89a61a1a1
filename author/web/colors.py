"""A theme's three colours, and the page's whole palette derived from them."""

from typing import NamedTuple

from escape_author.engine.format.presentation import Theme

TEXT_CONTRAST, CONTROL_CONTRAST = 4.5, 3.0
"""The least that WCAG 2 asks at level AA."""

_LONGEST = 100


class Color(NamedTuple):
    """In sRGB, from 0 to 255."""

    red: int
    green: int
    blue: int

    def __str__(self) -> str:
        return f"#{self.red:02x}{self.green:02x}{self.blue:02x}"

    @property
    def luminance(self) -> float:
        shares = (each / 255 for each in self)
        r, g, b = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in shares)
        return float(0.2126 * r + 0.7152 * g + 0.0722 * b)

    @property
    def is_dark(self) -> bool:
        return self.contrast(_WHITE) > self.contrast(_BLACK)

    def contrast(self, other: "Color") -> float:
        darker, lighter = sorted((self.luminance, other.luminance))
        return (lighter + 0.05) / (darker + 0.05)

    def mixed(self, other: "Color", share: float) -> "Color":
        return Color(*(round(a + (b - a) * share) for a, b in zip(self, other, strict=True)))

    def legible_on(self, *grounds: "Color", contrast: float = TEXT_CONTRAST) -> "Color":
        """Lightened or darkened no more than it takes to stand out from each."""
        extreme = _WHITE if grounds[0].is_dark else _BLACK
        shades = (self.mixed(extreme, step / 50) for step in range(50))
        return next((c for c in shades if min(map(c.contrast, grounds)) >= contrast), extreme)


_BLACK, _WHITE, _RED = Color(0, 0, 0), Color(255, 255, 255), Color(205, 65, 45)


class Scheme(NamedTuple):
    background: Color
    text: Color
    accent: Color


_LIGHT = Scheme(Color(246, 246, 244), Color(29, 31, 35), Color(47, 84, 134))
_DARK = Scheme(Color(22, 24, 28), Color(232, 232, 229), Color(158, 188, 232))


def parse_color(written: str) -> Color | None:
    """An opaque colour of CSS level 3: a name, hexadecimal digits, `rgb()` or `hsl()`."""
    if not written or len(written) > _LONGEST:
        return None
    from tinycss2 import color3

    parsed = color3.parse_color(str(written))
    if not isinstance(parsed, color3.RGBA) or parsed.alpha < 1:
        return None
    return Color(*(round(255 * min(max(share, 0), 1)) for share in parsed[:3]))


def layered(*themes: Theme | None) -> Theme | None:
    """A scene's theme over the room's: for each key, the last valid value that is given."""
    given = [theme for theme in themes if theme]
    if not given:
        return None
    colors = (
        next((each for each in reversed(values) if parse_color(each)), values[0])
        for values in zip(*(theme[:3] for theme in given), strict=True)
    )
    background, text, accent = colors
    font = next((theme.font for theme in reversed(given) if theme.font), given[0].font)
    return Theme(background, text, accent, font)


def schemes_of(theme: Theme | None) -> list[Scheme]:
    """A light and a dark one, or only one if the theme's background or text settles which."""
    background, text, accent = map(parse_color, theme[:3] if theme else ("", "", ""))
    if background:
        usual = _DARK if background.is_dark else _LIGHT
        text = text or usual.text.legible_on(background, contrast=7)
        return [Scheme(background, text, accent or text.mixed(background, 0.15))]
    if text:
        usual = max(_LIGHT, _DARK, key=lambda each: each.background.contrast(text))
        return [Scheme(usual.background, text, accent or usual.accent)]
    return [each._replace(accent=accent or each.accent) for each in (_LIGHT, _DARK)]


def palette_of(scheme: Scheme) -> dict[str, str]:
    """The player's custom properties. Whatever is derived is legible wherever it is used."""
    paper, ink, accent = scheme
    least = min(ink.contrast(paper), TEXT_CONTRAST)

    def tinted(toward: Color, share: float) -> Color:
        tints = (paper.mixed(toward, share * step / 4) for step in range(4, 0, -1))
        return next((tint for tint in tints if ink.contrast(tint) >= least), paper)

    raised = tinted(ink, 0.055) if paper.is_dark else tinted(_WHITE, 0.7)
    sunken = tinted(_BLACK, 0.22) if paper.is_dark else tinted(ink, 0.045)
    wash = tinted(accent, 0.16 if paper.is_dark else 0.12)
    grounds = paper, raised, sunken, wash
    colors = {
        "paper": paper,
        "raised": raised,
        "sunken": sunken,
        "wash": wash,
        "line": paper.mixed(ink, 0.17),
        "ink": ink,
        "soft": ink.mixed(paper, 0.33).legible_on(*grounds),
        "fill": accent,
        "on-fill": (paper if paper.is_dark != accent.is_dark else ink).legible_on(accent),
        "accent": accent.legible_on(*grounds),
        "accent-line": paper.mixed(accent, 0.5),
        "amiss": _RED.legible_on(*grounds, contrast=6),
    }
    return {name: str(color) for name, color in colors.items()}
