"""The pass over every phrase of a room: those that are not plainly right are mended."""

import re
from functools import cache

from escape_author.author.lint.findings import Findings
from escape_author.engine.format.nodes import Node, Scalar, Sequence
from escape_author.engine.format.places import Place, layouts
from escape_author.engine.format.vocabulary import TIMER, TRANSITION, VERSION

_WITH_PHRASES = {s.title for s in layouts(VERSION) if any(key.grammar for key in s.keys.values())}


def check_phrases(places: list[Place], findings: Findings) -> None:
    doubtful = []
    done: set[Node] = set()
    for place in places:
        if place.shape.title not in _WITH_PHRASES:
            continue
        for name, (written, value) in place.node.entries.items():
            key = place.shape.keys.get(name)
            if key is None or key.grammar is None or value in done:
                continue
            if isinstance(value, Scalar) and place.shape.is_one_entry(key, value):
                value = Sequence(value.span, [value])
                place.node.entries[name] = written, value
            done.add(value)
            if (
                not isinstance(value, Sequence)
                or place.shape.shape is TIMER
                or not all(is_plainly_right(node, name, findings) for node in value.items)
            ):
                doubtful.append((place, name))
    if doubtful:
        from escape_author.author.lint.shape.phrase_repair import mend_phrases

        mend_phrases(places, doubtful, findings)


def is_plainly_right(node: Node, key: str, findings: Findings) -> bool:
    """Whether it is a phrase that is right in any room, with no part left blank."""
    if not isinstance(node, Scalar) or node.text.span in findings.guessed:
        return False
    return bool(_pattern(key).match(node.text))


@cache
def _pattern(key: str) -> re.Pattern[str]:
    grammar = TRANSITION[key].grammar
    assert grammar
    return re.compile(rf"(?!.*,\s*(,|$)|.*\d{{10}}|.*\n){grammar.pattern()}", re.ASCII | re.DOTALL)
