"""The form of `expect`, and the version of an extended room."""

import re

from escape_author.author.editing import edits
from escape_author.author.lint.findings import Findings
from escape_author.author.lint.rule import Rule
from escape_author.author.lint.shape.guesses import guess_word
from escape_author.author.lint.shape.later_versions import needs_version
from escape_author.author.lint.syntax.yaml_traps import rejoined
from escape_author.engine.display import series
from escape_author.engine.format.nodes import Mapping, Node, Scalar, Sequence
from escape_author.engine.format.places import Place
from escape_author.engine.format.vocabulary import EXPECTATION, outcomes_in
from escape_author.engine.play.actions import ARITY
from escape_author.engine.spans import Text

_CALL = re.compile(r"\s*(\w+)\s*\(")
_NEW_IN_2 = ("examine", "lost")
_LIKE = {
    "won": ("win", "wins", "escaped"),
    "lost": ("lose", "loses", "loss"),
    "examine": ("look", "inspect", "read"),
    "success": ("succeeds", "works", "ok"),
    "nothing": ("fails", "failure", "fail", "none"),
    "move": ("go", "walk"),
    "click": ("take", "press", "push"),
    "apply": ("use",),
    "input": ("enter", "type"),
    "craft": ("combine",),
}

MALFORMED_EXPECT = Rule(
    "malformed-expect",
    "error",
    "An entry of `expect` is not one claim about actions that exist.",
    why="""An entry has `action` and `needs`, or `play` and `outcome`, or `shortest_at_least`.
    Actions are written as a player types them, and `move` takes an exit's label.""",
    wrong="outcome: nothign",
    right="outcome: nothing",
    fixable=True,
    extended=True,
)
UNKNOWN_VERSION = Rule(
    "unknown-version",
    "error",
    "The room is in a version of the extended format that this program does not know.",
    why="A later version may give its keys other meanings, so the room is not guessed at.",
    wrong="version: 9",
    right="version: 1",
    extended=True,
)


def check_expectations(places: list[Place], findings: Findings) -> None:
    """Mend misspelt verbs and outcomes. The engine's reader reports whatever else is wrong."""
    for node in (place.node for place in places if place.shape.title == EXPECTATION.title):
        actions = [node.get("action")]
        for listed in (node.get("needs"), node.get("play")):
            if isinstance(listed, Sequence):
                listed.items = _rejoined(listed.items, findings)
                actions += listed.items
            else:
                actions.append(listed)
        for action in actions:
            if isinstance(action, Scalar) and (call := _CALL.match(action.text)):
                _check_verb(action.text.part(*call.span(1)), findings)
        _check_outcome(node, findings)


def _rejoined(entries: list[Node], findings: Findings) -> list[Node]:
    """`[apply(key, door)]` is a list of two."""
    joined: list[Node] = []
    for entry in entries:
        last = joined[-1] if joined else None
        if isinstance(last, Scalar) and isinstance(entry, Scalar) and _are_halves(last, entry):
            joined[-1] = rejoined([last, entry], "entries of the list", findings)
        else:
            joined.append(entry)
    return joined


def _are_halves(first: Scalar, second: Scalar) -> bool:
    opens = "(" in first.text and ")" not in first.text
    return opens and second.text.endswith(")") and "(" not in second.text


def _check_verb(verb: Text, findings: Findings) -> None:
    verbs = tuple(each for each in ARITY if findings.version > 1 or each not in _NEW_IN_2)
    if verb.lower() not in verbs:
        _suggest(verb, verbs, "an action", findings)


def _check_outcome(node: Mapping, findings: Findings) -> None:
    outcome = node.get("outcome")
    if isinstance(outcome, Scalar) and outcome.text not in outcomes_in(findings.version):
        _suggest(outcome.text, outcomes_in(findings.version), "an outcome", findings)


def _suggest(written: Text, words: tuple[str, ...], what: str, findings: Findings) -> None:
    word, sure, negated = guess_word(written, words, {}, _LIKE)
    meant = None if negated else word
    advice = f"write {series(words, 'or')}"
    if written in _NEW_IN_2 and findings.version < 2:
        meant, advice = None, needs_version(f"`{written}`", 2)
    findings.add(
        MALFORMED_EXPECT,
        written.span,
        f"'{written}' is not {what}",
        None if meant else advice,
        suggestion=meant,
        fix=edits.respell(findings.source, written, meant) if meant else (),
        safe=sure,
    )
