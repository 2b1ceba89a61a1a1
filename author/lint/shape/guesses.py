"""Spelling correction for the format's keywords, and whether a correction is safe to apply."""

import re
from collections.abc import Collection, Mapping
from typing import NamedTuple

from escape_author.engine.nearest import close_matches, fold, is_negation, is_typo, sole_nearest

Synonyms = Mapping[str, tuple[str, ...]]

_TRUTHS = dict.fromkeys(("yes", "y", "on", "1", "t"), "True")
_TRUTHS |= dict.fromkeys(("no", "n", "off", "0", "f"), "False")
# A sign or an operator in front of a value may turn it round.
BARE_VALUE = re.compile(r"""["'`“‘]?\+?\w[\w .]*[.。!;"'`”’]*""")


class Guess(NamedTuple):
    """A word that may have been meant. `negated` says that its opposite was written."""

    word: str | None = None
    sure: bool = False
    negated: bool = False


def guess_word(written: str, words: Collection[str], same: Synonyms, like: Synonyms) -> Guess:
    """`same` has other ways to say a word, and `like` those that could also mean something else."""
    near = sole_nearest([match for match in close_matches(written, words) if match.distance < 4])
    is_slip = near is not None and is_typo(written, near)
    for word in words:
        # `apply_ot` is as near to "apply not" as to `apply_to`, but only one of those is a key.
        ways_to_say = (word,) if is_slip else (word, *same.get(word, ()))
        if any(is_negation(written, each) for each in ways_to_say):
            return Guess(word, negated=True)
    for synonyms in (same, like):
        for word in reversed(list(words)):
            if fold(written) in synonyms.get(word, ()) and written not in words:
                return Guess(word, sure=synonyms is same)
    return Guess(near, sure=is_slip)


def meant_boolean(written: str) -> str | None:
    """`True` or `False`, in lower case if the author writes it so."""
    if not BARE_VALUE.fullmatch(written.strip()):
        return None
    near, sure, _ = guess_word(written, ("True", "False"), {}, {})
    spelt = near if near and sure else None
    return _TRUTHS.get(fold(written)) or (spelt and (spelt.lower() if written.islower() else spelt))
