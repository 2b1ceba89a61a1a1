"""What a room says that EscapeBench's engine takes differently."""

import re
from collections import Counter
from collections.abc import Iterator

from escape_author.author.lint.diagnostic import Label
from escape_author.author.lint.findings import Findings
from escape_author.author.lint.rule import Rule
from escape_author.engine.format.nodes import Document, Mapping, Node, Scalar, Sequence
from escape_author.engine.format.places import Place, descendants
from escape_author.engine.format.room import WINNING_WORDS, Room
from escape_author.engine.spans import Span, Text

_WINNING_WORDS = re.compile(WINNING_WORDS, re.IGNORECASE)

SHARED_LIST = Rule(
    "shared-list",
    "warning",
    "An alias shares a list whose entries get used up.",
    why="""Here each place has its own copy of `wait_for` and `apply_to`. In EscapeBench they are
    one list, so a use in one place empties the other. Sharing texts, exits, clicks and codes is
    fine.""",
    wrong="""
    - desc: A small key.
      apply_to: &locks
      - chest
    - desc: A bent key.
      apply_to: *locks""",
    right="- desc: A small key.\n  apply_to:\n  - chest",
    portability=True,
    extended=False,
)


def check_labels(places: list[Place], findings: Findings) -> None:
    """Exit labels are keys, whose type a JSON Schema cannot see."""
    for place in places:
        exits = place.node.get("scene_relations")
        for label, _ in exits.entries.values() if isinstance(exits, Mapping) else ():
            if label.text and label.yaml_type != "str":
                from escape_author.author.lint.shape.empty_values import report_retyped

                report_retyped(label, findings)


def check_shared_lists(document: Document, places: list[Place], findings: Findings) -> None:
    if not document.aliases:
        return
    uses = Counter(entries for place in places for entries in _used_up_lists(place))
    shared = {entries for entries, count in uses.items() if count > 1}
    inside: dict[Node, Node | None] = {}
    for span, named in document.aliases if shared else ():
        if named not in inside:
            inside[named] = next((node for node in descendants(named) if node in shared), None)
        if entries := inside[named]:
            findings.add(
                SHARED_LIST,
                span,
                "EscapeBench uses up a list that an alias shares in all its places at once",
                "write the list out in each place",
                secondary=[Label(entries.span, "the shared list")],
            )


def _used_up_lists(place: Place) -> Iterator[Sequence]:
    for key in ("wait_for", "apply_to"):
        if isinstance(entries := place.node.get(key), Sequence):
            texts = [entry.text for entry in entries.items if isinstance(entry, Scalar)]
            if place.shape.title == "transition":
                texts = [text for text in texts if text.parts()[0] == "apply"]
            if texts:
                yield entries


def check_winning_words(room: Room, findings: Findings) -> None:
    """The words that win, in places where they were not meant to."""
    echoed = [(s.key, s.text) for s in room.texts if s.key in ("name", "neg_reward")]
    for what, text in echoed:
        if WINNING_WORDS in text.lower():
            findings.add(
                ACCIDENTAL_ENDING,
                winning_words_in(text),
                f"this `{what}` contains '{WINNING_WORDS}', and in EscapeBench any reply that "
                "does wins the room",
                "reword it",
            )


ACCIDENTAL_ENDING = Rule(
    "accidental-ending",
    "warning",
    "A name or a `neg_reward` contains the words that win.",
    why="""In EscapeBench any reply that contains `game end` wins the room. Here only a `reward`
    does.""",
    wrong="neg_reward: Get it wrong and the game ends.",
    right="neg_reward: Get it wrong and you stay here.",
    portability=True,
    extended=False,
)


def winning_words_in(text: Text) -> Span:
    match = _WINNING_WORDS.search(text)
    return text.part(*match.span()).span if match else text.span
