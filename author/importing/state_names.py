"""Names for numbered states, taken from their descriptions where English words give them away."""

import re
from collections import Counter

from escape_author.engine.format.parts import state_numbers
from escape_author.engine.format.room import Item, Tool

_ADJECTIVES = (
    "open|shut|ajar|empty|full|lit|unlit|broken|frozen|torn|bent|stuck|hidden|loose|dry|wet|"
    "hot|cold|clean|dirty|dusty|rusty|blank|blunt|sharp|dark|awake|asleep"
)
# A participle or adjective that is said of the thing: "is now unlocked", "A locked door".
_PREDICATE = re.compile(
    r"(?:^(?:an?|the)|\b(?:is|are|been|it's|now|still))(?: \w+ly)? "
    rf"(\w{{2,}}[^e\W]ed|{_ADJECTIVES})(?![\w-])"
    r"|\b(?:is|are|now|switched|turned) (on|off)(?=,|$)"
)
_FIRST_SENTENCE = re.compile(r"[^.!?;]*")


def state_names(thing: Item | Tool, mentioned: set[int]) -> dict[int, str]:
    """The author's names, or else words that tell the states apart.

    A thing gets such words only if each of its `mentioned` states does, so that its triggers and
    conditions never mix names with numbers.
    """
    if written := state_numbers(thing):
        return {number: name for name, number in written.items()}
    words = [_predicates(state.desc) for state in thing.states]
    uses = Counter(word for own in words for word in set(own))
    names = {n: word for n, own in enumerate(words) for word in own[::-1] if uses[word] == 1}
    return names if len(words) > 1 and mentioned and mentioned <= names.keys() else {}


def _predicates(desc: str) -> list[str]:
    sentence = _FIRST_SENTENCE.match(desc.strip().lower())
    assert sentence
    return [first or second for first, second in _PREDICATE.findall(sentence[0])]
