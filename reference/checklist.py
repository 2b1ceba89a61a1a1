"""Which entries of a chain a player has done, as EscapeBench's hint protocol counts them."""

from escape_author.engine.format.room import Room
from escape_author.engine.format.spelling import fold_code, fold_name
from escape_author.engine.play.actions import Action
from escape_author.engine.play.game import Step
from escape_author.engine.records import dataclass, replace
from escape_author.reference.chain import Chain, Entry

_Key = tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Checklist:
    """The entries of a chain still to do. It is a value, like a game: `after` gives the next one.

    Its entries have their scenes spelt as the room spells them, ready for `Game.placed_in`.
    """

    entries: tuple[Entry, ...]
    keys: tuple[_Key, ...]
    undone: tuple[int, ...]

    @classmethod
    def of(cls, chain: Chain, room: Room) -> "Checklist":
        entries = tuple(replace(entry, scene=entry.scene_in(room)) for entry in chain.entries)
        keys = tuple(_key(entry.action, entry.scene) for entry in entries)
        return cls(entries, keys, tuple(range(len(entries))))

    @property
    def next_entry(self) -> Entry | None:
        """The first entry not yet done."""
        return self.entries[self.undone[0]] if self.undone else None

    def after(self, step: Step) -> "Checklist":
        """Tick off the first entry that a successful step matches, in action and scene.

        Where an action stands twice, idly repeating it must not tick off the second before its
        time. That takes a step that makes progress, unless the entry is the next one anyway.
        """
        if step.outcome != "success" or step.action is None:
            return self
        key = _key(step.action, step.game.scene.name)
        index = next((index for index in self.undone if self.keys[index] == key), None)
        if index is None:
            return self
        if step.progressed or index in (self.undone[0], self.keys.index(key)):
            return replace(self, undone=tuple(other for other in self.undone if other != index))
        return self

    def skip(self) -> "Checklist":
        """Give up on the next entry, for when it can no longer be played."""
        return replace(self, undone=self.undone[1:])


def _key(action: Action, scene: str) -> _Key:
    names = [fold_name(name) for name in action.arguments]
    if action.verb == "craft":
        return ("craft", *sorted(names))
    if action.verb == "input":
        names[0] = fold_code(action.arguments[0].strip())
    return (action.verb, scene, *names)
