"""The names and contents that vary from run to run."""

import random
from collections.abc import Mapping

from escape_author.agents.errands.search import topics

_WORDS = (
    "almond", "basalt", "cedar", "dune", "ember", "fjord", "garnet", "heron", "indigo", "juniper",
    "kelp", "lantern", "meadow", "nutmeg", "otter", "pebble", "quince", "reed", "saffron", "tide",
)  # fmt: skip
_EXTENSIONS = ("txt", "md", "log")


def names_given_by(variable: str, kind: str) -> list[str]:
    return [variable, *([f"{variable}_question", f"{variable}_answer"] if kind == "topic" else [])]


def draw(kinds: Mapping[str, str], seed: int) -> dict[str, str]:
    """A value for each variable. No word, file or number is the same as another, or part of it."""
    rng = random.Random(seed)
    values: dict[str, str] = {}
    for (name, kind), tag in zip(
        kinds.items(), rng.sample(range(100, 1000), len(kinds)), strict=True
    ):
        word, topic = f"{rng.choice(_WORDS)}{tag}", rng.choice(topics())
        drawn = {
            "word": [word],
            "file": [f"{word}.{rng.choice(_EXTENSIONS)}"],
            "number": [f"{tag}{rng.randrange(100, 1000)}"],
            "sentence": [f"Bring {tag} {rng.choice(_WORDS)} tokens to the {word} gate"],
            "topic": [topic["term"], topic["question"], topic["answer"]],
        }
        values.update(zip(names_given_by(name, kind), drawn[kind], strict=True))
    return values
