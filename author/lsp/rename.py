"""Renaming a scene, item, tool or state wherever the rules name it. Prose is left alone."""

from collections import defaultdict

from escape_author.author.editing.edits import Edit, rewrite
from escape_author.author.lsp.draft import Draft, Mention, Point, State, Thing
from escape_author.engine.errors import UsageError
from escape_author.engine.format.nodes import Scalar
from escape_author.engine.format.room import Scene, kind_of
from escape_author.engine.format.spelling import fold_name
from escape_author.engine.format.vocabulary import Named, broken_rule


def renamable_at(draft: Draft, point: Point) -> tuple[Mention, Thing | State]:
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
        what = (
            "scenes, items, tools and named states" if draft.extended else "scenes, items and tools"
        )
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
    if rule := broken_rule(name, _noun(named), in_phrases=in_phrases):
        raise UsageError(f"This name {rule.fault}: {rule.advice}.")
    for other in _rivals(draft, here, named):
        if other is not named and fold_name(other.name) == fold_name(name):
            line = other.name.span.line
            raise UsageError(f"The {_noun(other)} on line {line} is called '{other.name}'.")
    places: dict[Scalar, set[tuple[int, int]]] = defaultdict(set)
    for mention in mentions:
        places[mention.scalar].add((mention.start, mention.start + len(mention.text)))
    _check_not_shared(draft, named, set(places))
    return sorted(
        rewrite(draft.source, scalar, _replaced(scalar.text, each, name))
        for scalar, each in places.items()
    )


def _rivals(draft: Draft, mention: Mention, named: Thing | State) -> list[Thing | State]:
    """All that may not have the same name."""
    return [
        *(draft.states_of(mention.expected.state_of) if isinstance(named, State) else draft.things)
    ]


def _check_not_shared(draft: Draft, named: Thing | State, scalars: set[Scalar]) -> None:
    """Through an alias, one written name can be that of several things' states."""
    for each in draft.mentions if isinstance(named, State) else ():
        other = draft.state_meant(each) if each.scalar in scalars else None
        if other and other is not named:
            line, owner = each.text.span.line, each.expected.state_of
            raise UsageError(f"Through an alias, line {line} also names a state of '{owner}'.")


def _noun(named: Thing | State) -> Named:
    return "state" if isinstance(named, State) else kind_of(named)


def _replaced(text: str, places: set[tuple[int, int]], name: str) -> str:
    for start, end in sorted(places, reverse=True):
        text = text[:start] + name + text[end:]
    return text
