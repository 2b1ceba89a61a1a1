"""The words of the puzzles that are made by procedure, as read from the files in `themes`."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from escape_author.games.generator.catalogue import PLACEHOLDER
from escape_author.games.generator.rng import SeededRandom

_FOLDER = Path(__file__).resolve().parent / "themes"


@dataclass(frozen=True)
class Phrases:
    """The texts and word lists of one puzzle."""

    entries: Mapping[str, Any]

    def say(self, key: str, **values: object) -> str:
        """A placeholder that is not among the `values` stands for another of the theme's texts."""
        return PLACEHOLDER.sub(
            lambda slot: str(values[slot[1]]) if slot[1] in values else self.say(slot[1], **values),
            self.entries[key],
        )

    def words(self, key: str) -> list[str]:
        return [word.strip() for word in self.entries[key].split(",")]


@cache
def section(name: str) -> dict[str, Any]:
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    return dict(yaml.load((_FOLDER / f"{name}.yaml").read_bytes(), loader))


def draw_themes(rng: SeededRandom, name: str, kind: str) -> Iterator[Phrases]:
    """Each of a kind's `themes`, over the kind's own texts, over those `common` to its section."""
    own = section(name)[kind]
    for theme in rng.shuffled(own.get("themes", [{}])):
        yield Phrases(section(name)["common"] | own | theme)


def sentence(text: str) -> str:
    return text[0].upper() + text[1:]
