"""Renaming a scene, item or tool wherever the rules name it. Prose is left alone."""

from escape_author.author.editing.edits import Edit, rewrite
from escape_author.author.lsp.draft import Draft, Mention, Point, Thing, kind_of
from escape_author.engine.errors import UsageError
from escape_author.engine.files import Source
from escape_author.engine.format.room import Scene
from escape_author.engine.format.spelling import fold_name
from escape_author.engine.format.vocabulary import broken_rule


def renamable_at(draft: Draft, point: Point) -> tuple[Mention, Thing]:
    """The name at a point and what it names. Raises `UsageError` if a rename would be unsafe."""
    if draft.repaired.document is None or draft.repaired.lines:
        raise UsageError("Mend the YAML first: a rename could miss a name that cannot be read.")
    mention = draft.mention_at(point)
    if mention is None or not mention.slot.kinds:
        raise UsageError("Only scenes, items and tools can be renamed.")
    thing = draft.thing_meant(mention)
    if thing is None:
        raise UsageError(f"There is no {' or '.join(mention.slot.kinds)} called '{mention.text}'.")
    twins = [
        each
        for each in draft.things
        if each.name == thing.name and isinstance(each, Scene) == isinstance(thing, Scene)
    ]
    if len(twins) > 1:
        lines = " and ".join(str(twin.name.span.line) for twin in twins[:2])
        raise UsageError(f"'{thing.name}' is defined on lines {lines}, so its uses are ambiguous.")
    return mention, thing


def rename(draft: Draft, point: Point, new_name: str) -> list[Edit]:
    """The edits that rename what is named at a point. Raises `UsageError` to refuse."""
    _, thing = renamable_at(draft, point)
    new_name = new_name.strip()
    _check_name(draft, thing, new_name)
    mentions = {mention.scalar: mention for mention in draft.mentions_of(thing)}
    edits = (_edit(draft.source, mention, new_name) for mention in mentions.values())
    return sorted(edits)


def _check_name(draft: Draft, thing: Thing, name: str) -> None:
    in_phrases = any(mention.part is not None for mention in draft.mentions_of(thing))
    if rule := broken_rule(name, kind_of(thing), in_phrases=in_phrases):
        raise UsageError(f"This name {rule.fault}: {rule.advice}.")
    for other in draft.things:
        if other is not thing and fold_name(other.name) == fold_name(name):
            line = other.name.span.line
            raise UsageError(f"The {kind_of(other)} on line {line} is called '{other.name}'.")


def _edit(source: Source, mention: Mention, name: str) -> Edit:
    if mention.part is not None:
        parts = mention.scalar.text.split(",")
        parts[mention.part] = parts[mention.part].replace(mention.text, name, 1)
        name = ",".join(parts)
    return rewrite(source, mention.scalar, name)
