"""Sums of counters and whole numbers, and comparisons of two sums."""

import re
from typing import Literal

from escape_author.engine.records import record
from escape_author.engine.spans import Text

Relation = Literal["=", "!=", "<", "<=", ">", ">="]

MOST_TERMS = 16
MOST_DIGITS = 9
# `\w` leaves out combining marks: decomposed accents, and the vowels of Indic and nearby scripts.
_MARKS = (
    "\u0300-\u036f\u05b0-\u05bd\u064b-\u065f\u0900-\u0963\u0981-\u0df3\u0e31-\u0e3a\u0e47-\u0e4e"
    "\u0eb1-\u0ece\u102b-\u103e\u17b4-\u17d3\u3099\u309a"
)
WORD = rf"[^\W\d][\w{_MARKS}]*"
"""The name of a counter or a timer."""

OPPOSITE: dict[Relation, Relation] = {
    "=": "!=",
    "<": ">=",
    ">": "<=",
    "!=": "=",
    ">=": "<",
    "<=": ">",
}

_SUM_USAGE = "write whole numbers and counters joined by + and -, such as `can + jug - 3`"
OTHER_SPELLINGS = {"==": "=", "<>": "!=", "=<": "<=", "=>": ">=", "≠": "!=", "≤": "<=", "≥": ">="}


class SumError(Exception):
    """Its arguments are the message, the text at fault and the advice."""


@record
class Term:
    """A counter that is added, with `sign` 1, or subtracted, with -1."""

    sign: int
    counter: Text


@record
class Sum:
    constant: int
    terms: tuple[Term, ...]
    text: Text


@record
class SumComparison:
    left: Sum
    relation: Relation
    right: Sum


def parse_sum(text: Text) -> Sum:
    constant, terms, end = 0, [], 0
    term = re.compile(rf"\s*([-+]?)\s*(-?[0-9]+(?!\w)|{WORD})\s*")
    for count in range(MOST_TERMS):
        found = term.match(text, end)
        if found is None or (count and not found[1]):
            raise SumError(
                f"'{text}' is not a sum" if text else "a sum is missing", text, _SUM_USAGE
            )
        sign, written, end = -1 if found[1] == "-" else 1, text.part(*found.span(2)), found.end()
        if not re.match("[-0-9]", written):
            terms.append(Term(sign, written))
        elif len(written.lstrip("-")) > MOST_DIGITS:
            message = f"this number is past the limit of {MOST_DIGITS} digits"
            raise SumError(message, written, "use a smaller one")
        else:
            constant += sign * int(written)
        if end == len(text):
            return Sum(constant, tuple(terms), text)
    advice = "keep a part of it in a counter of its own"
    raise SumError(f"this sum is past the limit of {MOST_TERMS} terms", text, advice)


def parse_comparison(text: Text) -> SumComparison:
    signs = list(re.finditer("[=!<>≠≤≥]+", text))
    if len(signs) != 1:
        advice = "write one of = != < <= > >= between two sums, such as `gems >= 3`"
        advice = "write one `count` for each comparison" if signs else advice
        raise SumError(f"'{text}' is not a comparison", text, advice)
    (start, end), relation = signs[0].span(), signs[0][0]
    if relation not in OPPOSITE:
        meant = OTHER_SPELLINGS.get(relation)
        advice = f"write `{meant}`" if meant else "write one of = != < <= > >="
        raise SumError(f"'{relation}' does not compare sums", text.part(start, end), advice)
    left, right = text.part(0, start).trimmed(), text.part(end, len(text)).trimmed()
    return SumComparison(parse_sum(left), relation, parse_sum(right))


def coefficients(total: Sum, less: Sum | None = None) -> dict[str, int]:
    """Of each counter that a sum or a difference names, even if its terms cancel."""
    found: dict[str, int] = {}
    for side, terms in ((1, total.terms), (-1, less.terms if less else ())):
        for term in terms:
            found[term.counter] = found.get(term.counter, 0) + side * term.sign
    return found


def counters_in(*sums: Sum) -> tuple[Text, ...]:
    return tuple(term.counter for each in sums for term in each.terms)
