"""The texts of version 2: branches, and `$NAME` for a counter or a timer."""

import re
from collections.abc import Container, Iterator
from typing import Self

from escape_author.engine.format.conditions import Condition
from escape_author.engine.format.spelling import UNSPACED
from escape_author.engine.format.sums import WORD
from escape_author.engine.records import record
from escape_author.engine.spans import Span, Text


@record
class Branch:
    """A text that is shown while `requires` holds, unless an earlier branch is."""

    requires: tuple[Condition, ...]
    text: Text
    span: Span


class Branched(Text):
    """A text in branches. As a string it is the last, which is mostly the one with no condition."""

    __slots__ = ("branches",)
    branches: tuple[Branch, ...]

    @classmethod
    def of(cls, branches: tuple[Branch, ...]) -> Self:
        text = cls(branches[-1].text, branches[-1].text.span)
        text.branches = branches
        return text


def branches_of(text: Text) -> tuple[Branch, ...]:
    return text.branches if isinstance(text, Branched) else ()


def is_written(text: Text) -> bool:
    """Whether a text, or any of its branches, has something to read."""
    return bool(text.strip()) or any(branch.text.strip() for branch in branches_of(text))


def placeholders_in(text: str, names: Container[str]) -> Iterator[tuple[int, int, str]]:
    """Where each `$WORD` and `$$` starts and ends, and what follows the first dollar.

    In a script without spaces, the word ends where one of `names` does.
    """
    for found in re.finditer(rf"\$(\$|{WORD})", text) if "$" in text else ():
        word = found[1]
        if word not in names and not word.isascii():
            cuts = (word[: each.start()] for each in re.finditer(f"[{UNSPACED}]", word))
            word = max((cut for cut in cuts if cut in names), key=len, default=word)
        yield found.start(), found.start() + 1 + len(word), word
