"""Mending the phrases that the engine refuses or misreads."""

import re
from collections.abc import Callable, Iterable
from typing import Self

from escape_author.author.editing import edits
from escape_author.author.lint.findings import Doubt, Findings
from escape_author.author.lint.shape.mender import Parts, PhraseMender
from escape_author.author.lint.shape.phrases import is_plainly_right
from escape_author.author.lint.shape.triggers import (
    MALFORMED_CONDITION,
    MALFORMED_TRIGGER,
    mend_clue,
    mend_condition,
    mend_trigger,
)
from escape_author.author.lint.shape.waits import mend_attempt, mend_wait
from escape_author.engine.format.grammar import Grammar
from escape_author.engine.format.nodes import Mapping, Node, Scalar, Sequence
from escape_author.engine.format.phrases import (
    PhraseError,
    parse_condition,
    parse_timer_trigger,
    parse_trigger,
)
from escape_author.engine.format.places import Place
from escape_author.engine.format.vocabulary import TIMER, TRANSITION, VERSION
from escape_author.engine.spans import Text

# For each list of a transition: its check, and what is in doubt if an entry is left out.
_LISTS: dict[str, tuple[Callable[[PhraseMender, Text], list[Parts]], Doubt | None]] = {
    "wait_for": (mend_wait, "structure"),
    "trigger": (mend_trigger, "trigger"),
    "clues": (mend_clue, None),
    "requires": (mend_condition, "wait"),
}
_LONGEST_RUN = 1000


def mend_phrases(
    places: list[Place], doubtful: list[tuple[Place, str]], findings: Findings
) -> None:
    """`doubtful` has each mapping and key whose phrases need a closer look."""
    mender = PhraseMender(places, findings)
    for place, name in doubtful:
        value, grammar = place.node.get(name), place.shape.keys[name].grammar
        mender.owner, mender.list_has_stray = place.owner, False
        if isinstance(value, Sequence):
            _mend_list(mender, value, name, place.shape.shape is TIMER)
        elif isinstance(value, Mapping) and grammar:
            _mend_replies(mender, value, grammar)


def _mend_list(mender: PhraseMender, phrases: Sequence, key: str, in_timer: bool) -> None:
    findings, (check, doubt) = mender.findings, _LISTS[key]
    mended: list[Node] = []
    for node in phrases.items:
        if not isinstance(node, Scalar):
            continue
        if not in_timer and is_plainly_right(node, key, findings):
            mended.append(node)
            continue
        if findings.version > 1 and (several := _run_together(node, phrases, key, findings)):
            mended += _scalars(node, several)
            continue
        results = [] if node.text.span in findings.guessed else check(mender, node.text)
        if (
            results
            and findings.version > 1
            and not _parses(node, results[0], key, in_timer, findings)
        ):
            results = []
        mended += _scalars(node, results)
        if not results and doubt:
            findings.doubts.add(doubt)
            findings.lost.update([mender.owner or ""] if key == "wait_for" else [])
        elif not results:
            findings.lost_clues.add(node.span.line)
    phrases.items = mended


def _run_together(node: Scalar, phrases: Sequence, key: str, findings: Findings) -> list[Parts]:
    """Whole triggers or conditions that are joined by commas or by "and"."""
    rule = {"trigger": MALFORMED_TRIGGER, "requires": MALFORMED_CONDITION}.get(key)
    grammar, text = TRANSITION[key].grammar, node.text
    if not rule or not grammar or len(text) > _LONGEST_RUN:
        return []
    verbs = "|".join(grammar.known(version=findings.version))
    pieces = re.split(rf"(?<!\bnot)(?:,|;|,? and) +(?=(?:{verbs}),)", text)
    if len(pieces) < 2 or _is_phrase(text, key) or not all(_is_phrase(p, key) for p in pieces):
        return []
    listed = f"[{', '.join(map(edits.in_quotes, pieces))}]"
    is_alone = phrases.span == node.span and text in edits.written_at(findings.source, node.span)
    is_alone = is_alone and not edits.written_at(findings.source, node.span).startswith("&")
    findings.add(
        rule,
        node.span,
        f"this is {len(pieces)} {grammar.noun}s in one",
        f"make each an entry of a list, as in {listed}",
        fix=[edits.Edit(node.span, listed)] if is_alone else (),
        safe=True,
    )
    return [list(Text(piece, node.span).parts()) for piece in pieces]


def _is_phrase(text: str, key: str) -> bool:
    try:
        if key == "trigger":
            parse_trigger(Text(text), Text(), version=VERSION)
        else:
            parse_condition(Text(text), version=VERSION)
    except PhraseError:
        return False
    return True


def _parses(node: Scalar, parts: Parts, key: str, in_timer: bool, findings: Findings) -> bool:
    """The engine's parser has the last word on sums, their limits and what a timer may do."""
    text, version = _scalars(node, [parts])[0].text, findings.version
    try:
        if in_timer and key == "trigger":
            parse_timer_trigger(text, version=version)
        elif key == "trigger":
            parse_trigger(text, Text(), version=version)
        elif key == "requires":
            parse_condition(text, version=version)
    except PhraseError as error:
        if text is node.text:  # Otherwise it has its finding, and this shows once that is mended.
            findings.add_fault(error.fault)
        return False
    return True


def _mend_replies(mender: PhraseMender, replies: Mapping, attempts: Grammar) -> None:
    replies.entries = {
        mended.text: (mended, says)
        for key, says in replies.entries.values()
        for mended in _scalars(key, mend_attempt(mender, key.text, attempts))
    }


def _scalars(node: Scalar, results: list[Parts]) -> list[Scalar]:
    if results == [list(node.text.parts())]:
        return [node]
    return [Scalar(_Mended.of(node.text, parts), node.span, False) for parts in results]


class _Mended(Text):
    """A phrase put together from parts, each of which keeps its place in the file."""

    __slots__ = ("pieces",)
    pieces: tuple[Text, ...]

    @classmethod
    def of(cls, original: Text, parts: Iterable[str]) -> Self:
        pieces = tuple(p if isinstance(p, Text) else Text(p, original.span) for p in parts)
        phrase = cls(", ".join(pieces), original.span)
        phrase.pieces = pieces
        return phrase

    def parts(self) -> tuple[Text, ...]:
        return self.pieces
