"""What the dossiers and the checks share about one room."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from escape_author.author.lint.diagnostic import Label
from escape_author.author.lint.names.prose import is_english
from escape_author.author.lint.rule import Rule
from escape_author.author.review import english
from escape_author.engine.budget import Deadline
from escape_author.engine.design.puzzles import Puzzle
from escape_author.engine.display import series
from escape_author.engine.fairness.attempts import FailedAttempt, FailedAttempts
from escape_author.engine.fairness.order import Order
from escape_author.engine.fairness.reading import ReadableTexts
from escape_author.engine.format.mentions import Shown
from escape_author.engine.format.room import Condition, Item, Scene, Tool, Transition
from escape_author.engine.play.game import Game
from escape_author.engine.spans import Span

_MOST_MENTIONS = 20


class Finding(NamedTuple):
    """The parts of a diagnostic, with the puzzle in whose dossier it belongs."""

    rule: Rule
    puzzle: Puzzle | None
    span: Span
    message: str
    help: str
    labels: Sequence[Label] = ()


class Study:
    """`deadline` is for the work that is linear, and `searches` for the rest."""

    def __init__(self, game: Game, deadline: Deadline, searches: Deadline) -> None:
        self.room, self.deadline = game.room, deadline
        self.order = Order(game, deadline)
        self.reading = ReadableTexts(self.order)
        self.attempts = FailedAttempts(self.order, searches)
        self.is_english = is_english(self.room)
        self._too_early: dict[Puzzle, list[FailedAttempt]] = {}

    @cached_property
    def needed(self) -> list[Puzzle]:
        """The puzzles on the earliest way to some ending."""
        puzzles = self.order.puzzles
        behind = self.order.rounds.all_behind([each for each in puzzles if each.wins])
        return [each for each in puzzles if each in behind]

    def too_early(self, puzzle: Puzzle) -> list[FailedAttempt]:
        if puzzle not in self._too_early:
            self._too_early[puzzle] = self.attempts.too_early(puzzle)
        return self._too_early[puzzle]

    def tools_of(self, puzzle: Puzzle) -> list[Tool]:
        """Those that are used on it."""
        verbs = {"apply": 0, "craft": 1}
        names = (a.arguments[verbs[a.verb]] for a in puzzle.actions if a.verb in verbs)
        return [tool for name in dict.fromkeys(names) if (tool := self.room.tool_named.get(name))]

    def named_in(self, conditions: Iterable[Condition]) -> list[Scene | Item | Tool]:
        reads = (each for condition in conditions for each in condition.reads)
        found = (self.room.find(r.kind, r.name) for r in reads if r.kind != "counter")
        return list(dict.fromkeys(filter(None, found)))

    def readers_of(self, puzzle: Puzzle) -> list[Scene | Item | Tool]:
        """The other things with a condition on what it sets. An exit's stands for its scene."""
        parts = (part for part in puzzle.parts if isinstance(part, Transition))
        found = (each for part in parts for w in part.writes for each in self._readers[w.variable])
        return [each for each in dict.fromkeys(found) if each not in puzzle.things]

    @cached_property
    def _readers(self) -> dict[object, list[Scene | Item | Tool]]:
        room, found = self.room, defaultdict[object, list[Scene | Item | Tool]](list)
        for name, part in room.guarded:
            owner = room.thing_named.get(name)
            for read in (each for condition in part.requires for each in condition.reads):
                found[read.variable] += filter(None, [owner or room.scene_named.get(name)])
        return found

    def mentions(self, thing: Item | Tool, puzzle: Puzzle | None) -> list[Shown]:
        """The texts of others that name it: in full, or by its noun within its own scene."""
        words, scene = english.stems(thing.name), self.room.scene_of[thing]
        noun = english.noun(thing.name)
        is_distinct = self._names[words] == 1 and (len(words) > 1 or self._nouns[noun] == 1)
        rarest = min((self._texts_with.get(w, []) for w in words), key=len, default=[])
        found = [t for t in rarest if words <= english.stems(t.text)] if is_distinct else []
        if self.is_english:
            found += self._texts_with.get((scene, noun), [])
        others = {id(each): each for each in found if each.owner is not thing}
        return self.reading.before(puzzle, islice(others.values(), _MOST_MENTIONS))

    def is_linked(self, item: Item, other: Scene | Item | Tool, puzzle: Puzzle) -> bool:
        """Whether some third text names both, as a wiring diagram would."""
        wanted = english.stems(other.name)
        own = (word for word in english.content(item.name) if self._name_words[word] == 1)
        texts = (each for word in own for each in self._texts_with.get(word, ()))
        both = (
            t for t in texts if t.owner not in (item, other) and wanted <= english.stems(t.text)
        )
        return bool(self.reading.before(puzzle, both))

    @cached_property
    def _name_words(self) -> Counter[str]:
        return Counter(word for thing in self.room.scene_of for word in english.stems(thing.name))

    @cached_property
    def _names(self) -> Counter[frozenset[str]]:
        return Counter(english.stems(thing.name) for thing in self.room.scene_of)

    @cached_property
    def _nouns(self) -> Counter[str]:
        return Counter(english.noun(thing.name) for thing in self.room.scene_of)

    @cached_property
    def _texts_with(self) -> dict[str | tuple[object, str], list[Shown]]:
        """By word, and by scene and word."""
        found: dict[str | tuple[object, str], list[Shown]] = defaultdict(list)
        for shown in self.deadline.paced(self.room.texts):
            owner = shown.owner
            scene = self.room.scene_of[owner] if isinstance(owner, Item | Tool) else owner
            for word in () if shown.key in ("name", "position") else english.stems(shown.text):
                found[word].append(shown)
                found[scene, word].append(shown)
        return found


def transitions_of(puzzle: Puzzle) -> list[Transition]:
    """Those that solve it."""
    return [part for part in puzzle.payoffs if isinstance(part, Transition)]


def prose(texts: Iterable[Shown]) -> str:
    return "\n".join(each.text for each in texts)


def listed(names: Iterable[str], conjunction: str = "and", most: int = 4) -> str:
    every = list(dict.fromkeys(names))
    shown = every if len(every) <= most else [*every[: most - 1], f"{len(every) - most + 1} more"]
    return series(shown, conjunction)
