"""What a room says about its published game. None of it bears on the logic.

Values are kept as written: lint checks them, and the page uses only those that are valid.
"""

from typing import NamedTuple

from escape_author.engine.records import field, record
from escape_author.engine.spans import Span, Text

Wording = Text | tuple["Wording", ...] | dict[Text, "Wording"]
"""A value under `words`: a message, a list of verbs, or a mapping such as plural forms."""


class Image(NamedTuple):
    """An `overlay` is also drawn on the scene's picture, in the spot of its thing."""

    path: Text
    alt: Text
    overlay: bool = False


class Theme(NamedTuple):
    """A value that is not given is empty."""

    background: Text
    text: Text
    accent: Text
    font: Text


class Spot(NamedTuple):
    """A rectangle, in percent of the scene's image."""

    x: float
    y: float
    width: float
    height: float
    span: Span


@record
class Presentation:
    author: Text = field(default_factory=Text)
    intro: Text = field(default_factory=Text)
    credits: Text = field(default_factory=Text)
    id: Text = field(default_factory=Text)
    language: Text = field(default_factory=Text)
    cover: Image | None = None
    theme: Theme | None = None
    minutes: int | None = None
    words: dict[Text, Wording] = field(default_factory=dict)
