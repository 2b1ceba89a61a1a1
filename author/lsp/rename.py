"""Renaming something wherever the rules name it. Of prose, only a `$NAME` is changed."""

import re
from collections import defaultdict

from escape_author.author.editing.edits import Edit, rewrite, written_at
from escape_author.author.lsp.draft import (
    Draft,
    Mention,
    Named,
    Number,
    Point,
    State,
    noun_of,
)
from escape_author.engine.errors import UsageError
from escape_author.engine.format.nodes import Scalar
from escape_author.engine.format.prose import placeholders_in
from escape_author.engine.format.room import Scene
from escape_author.engine.format.spelling import fold_name
from escape_author.engine.format.sums import WORD
from escape_author.engine.format.vocabulary import broken_rule

_RENAMABLE = (
    "scenes, items and tools",
    "scenes, items, tools and named states",
    "scenes, items, tools, named states, counters and timers",
)


def renamable_at(draft: Draft, point: Point) -> tuple[Mention, Named]:
    """The name at a point and what it names. Raises `UsageError` if a rename would be unsafe."""
    if draft.repaired.document is None or draft.repaired.lines:
        raise UsageError("Mend the YAML first: a rename could miss a name that cannot be read.")
    mention = draft.mention_at(point)
    named = draft.meant(mention) if mention else None
    if mention and mention.expected.kinds and named is None:
        raise UsageError(
            f"There is no {' or '.join(mention.expected.kinds)} called '{mention.text}'."
        )
    if mention is None or named is None or not named.name:
        what = _RENAMABLE[draft.version]
        raise UsageError(f"Only {what} can be renamed. Put the cursor on the name of one.")
    twins = [
        each
        for each in _rivals(draft, mention, named)
        if each.name == named.name and isinstance(each, Scene) == isinstance(named, Scene)
    ]
    if len(twins) > 1:
        lines = " and ".join(str(twin.name.span.line) for twin in twins[:2])
        raise UsageError(f"'{named.name}' is defined on lines {lines}, so its uses are ambiguous.")
    return mention, named


def rename(draft: Draft, point: Point, new_name: str) -> list[Edit]:
    """The edits that rename what is named at a point. Raises `UsageError` to refuse."""
    here, named = renamable_at(draft, point)
    name = new_name.strip()
    mentions = draft.mentions_of(named)
    if isinstance(named, State):  # Where its number is written, that stays.
        mentions = [each for each in mentions if each.text.strip() == named.name.strip()]
    in_phrases = any(each.value.key.grammar for each in mentions)
    noun = noun_of(named)
    if noun == "counter" or noun == "timer":
        if not re.fullmatch(WORD, name):
            raise UsageError(f"The name of a {noun} is one word, which starts with a letter.")
    elif rule := broken_rule(name, noun, in_phrases=in_phrases):
        raise UsageError(f"This name {rule.fault}: {rule.advice}.")
    for other in _rivals(draft, here, named):
        if other is not named and fold_name(other.name) == fold_name(name):
            line = other.name.span.line
            raise UsageError(f"The {noun_of(other)} on line {line} is called '{other.name}'.")
    places: dict[Scalar, set[tuple[int, int]]] = defaultdict(set)
    texts = {each.scalar for each in mentions if each.value.has_placeholders}
    for mention in (each for each in mentions if each.scalar not in texts):
        places[mention.scalar].add((mention.start, mention.start + len(mention.text)))
    _check_not_shared(draft, named, set(places))
    edits = [rewrite(draft.source, s, _replaced(s.text, each, name)) for s, each in places.items()]
    return sorted(edits + [_in_prose(draft, text, named.name, name) for text in texts])


def _in_prose(draft: Draft, scalar: Scalar, old: str, new: str) -> Edit:
    """The text as written is edited, so that its folding and line breaks stay."""
    written = written_at(draft.source, scalar.span)
    found = placeholders_in(written, draft.numbers)
    places = {(start + 1, end) for start, end, word in found if word == old}
    return Edit(scalar.span, _replaced(written, places, new))


def _rivals(draft: Draft, mention: Mention, named: Named) -> list[Named]:
    """All that may not have the same name."""
    if isinstance(named, Number):
        return [*draft.room.counters, *draft.room.timers]
    return [
        *(draft.states_of(mention.expected.state_of) if isinstance(named, State) else draft.things)
    ]


def _check_not_shared(draft: Draft, named: Named, scalars: set[Scalar]) -> None:
    """Through an alias, one written name can be that of several things' states."""
    for each in draft.mentions if isinstance(named, State) else ():
        other = draft.state_meant(each) if each.scalar in scalars else None
        if other and other is not named:
            line, owner = each.text.span.line, each.expected.state_of
            raise UsageError(f"Through an alias, line {line} also names a state of '{owner}'.")


def _replaced(text: str, places: set[tuple[int, int]], name: str) -> str:
    for start, end in sorted(places, reverse=True):
        text = text[:start] + name + text[end:]
    return text
