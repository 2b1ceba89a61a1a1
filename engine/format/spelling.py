"""When two texts are the same to a player: whenever they look the same."""

import re
import unicodedata

INVISIBLE = re.compile("[\x00-\x08\x0e-\x1f\x7f\xad\u200b\u2060\ufeff]")

# Scripts that put no space between a word and the next, or its particles.
UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u2e80-\u9fff\uac00-\ud7af\uf900-\ufaff"

IGNORED_LOOSELY = "[\\s\u0300-\u036f\u2010-\u2015\u2212-]"

# Not all of NFKC, which would also make x² the same as x2.
_VARIANTS = [*"\xa0\u2007\u202f\u3000ﬀﬁﬂﬃﬄ", *map(chr, range(0xFF01, 0xFF5F))]
LOOKALIKES = {
    **{variant: unicodedata.normalize("NFKC", variant) for variant in _VARIANTS},
    **dict.fromkeys("‘’‚‛ʼ", "'"),
    **dict.fromkeys("“”„‟", '"'),
}
_PLAINER = str.maketrans(LOOKALIKES)

# What is typed for letters that are more than a plain letter with an accent.
PLAIN_LETTERS = {"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "ı": "i", "þ": "th"}
_PLAIN_LETTERS = str.maketrans(PLAIN_LETTERS)


def fold_code(text: str) -> str:
    """One spelling for all that look like `text`, in any Unicode form and with any quote marks."""
    return text if text.isascii() else unicodedata.normalize("NFC", text.translate(_PLAINER))


def fold_name(text: str) -> str:
    """As `fold_code`, and without letter case or the space around it."""
    return fold_code(fold_code(text).strip().casefold())


def fold_loosely(text: str) -> str:
    """As `fold_name`, and without accents, spaces and hyphens.

    Only the marks of Latin, Greek and Cyrillic count as accents: elsewhere they make other letters.
    """
    decomposed = unicodedata.normalize("NFD", fold_name(text))
    return re.sub(IGNORED_LOOSELY, "", decomposed).translate(_PLAIN_LETTERS)
