"""The words of the two weaker hints. They never spell the code that they lead up to."""

import re
from collections.abc import Callable, Sequence

from escape_author.engine.design.mechanisms import mechanisms_of
from escape_author.engine.format.room import Item, Scene, Tool, Transition
from escape_author.engine.play.actions import Action
from escape_author.engine.play.game import Game
from escape_author.engine.play.operators import holds
from escape_author.engine.solver import (
    Notebook,
    Visibility,
    WayToSee,
    find_codes,
    reach,
    secrets_of,
    texts_with_code,
)
from escape_author.reference.hints.authored import authored_hints
from escape_author.reference.hints.words import in_english

_MOST_NAMED = 4


class Wording:
    """The weaker hints for a way: where it leads, and what to look at there."""

    def __init__(
        self,
        game: Game,
        way: Sequence[Action],
        seen: Notebook | None,
        words: Callable[..., str] = in_english,
    ) -> None:
        self._game, self._way, self._seen, self._words = game, way, seen, words
        self._moves = [action for action in way if action.verb == "move"]
        self._there = game
        for move in self._moves:
            self._there = self._there.step(move, numbers=False).game
        self.scene = str(self._there.scene.name)
        last = way[-1]
        operators = game.rules.operators_for.get(last, ())
        self._operator = next((op for op in operators if holds(op.needs, self._there.values)), None)
        self._code = last.arguments[0] if last.verb == "input" and self._operator else ""
        self._lock: Transition | None = None
        self._clue = None if self._operator or last.verb == "craft" else self._clue_seen()

    def authored(self) -> tuple[str, ...]:
        """The author's own hints. Those for a code also lead to its clue."""
        rules = self._game.rules
        leading = (op for op in rules.operators if self._lock in op.transitions)
        operator = self._operator or (next(leading, None) if self._lock else None)
        return authored_hints(rules, operator, self._game.values) if operator else ()

    def where(self) -> str:
        if self._way[-1].verb == "craft" and not self._moves:
            return self._words("bag")
        if not self._moves:
            return self._words("here")
        form = "go_next_door" if len(self._moves) == 1 else "go_far"
        return self._say(form, scene=self.scene, exit=self._moves[0].arguments[0])

    def what(self) -> str:
        action, room = self._way[-1], self._game.room
        if action.verb == "craft":
            return self._say("craft", name=action.arguments[0])
        if self._operator is None:
            if self._game.rules.timers and action.verb == "move" and not self._clue:
                return self._words("wait")
            form = "examine" if action.verb == "examine" else "read"
            return self._words(form, thing=self._located(self._clue or self._there.scene))
        name = action.arguments[-1]
        target = room.thing_named[name]
        transitions = self._operator.transitions
        if secrets := secrets_of(self._operator):
            lock = next(item for item, _, each in room.transitions() if each is secrets[0])
            form = "sequence" if secrets[0].sequence else "code"
            return self._words(form, thing=self._located(lock)) + self._pointer(secrets[0], lock)
        for mechanism in mechanisms_of(room) if action.verb == "click" else ():
            others = [item for item in mechanism.items if item is not target]
            if others and not set(transitions).isdisjoint(mechanism.presses):
                return self._as_one_of(mechanism.items)
        form = action.verb
        if form == "click" and room.version > 1:
            form = "take" if isinstance(target, Tool) else "try"
        return self._words(form, thing=self._located(target))

    def _as_one_of(self, items: Sequence[Item]) -> str:
        """The words are the same for every press, so that they do not give the order away."""
        first, *others = sorted(items, key=lambda item: self._home(item).name != self.scene)
        names = ", ".join(self._say("thing", name=item.name) for item in others[:_MOST_NAMED])
        names += ", …" * (len(others) > _MOST_NAMED)
        return self._words("mechanism", thing=self._located(first), others=names)

    def _pointer(self, transition: Transition, lock: Item) -> str:
        """Where the clues are, leaving out those that can no longer be reached."""
        clues, possible = clues_of(self._game, transition), reach(self._game)
        numbers = self._game.rules.scene_numbers
        near = [
            c
            for c in clues
            if c in self._game.bag or numbers[self._home(c).name] in possible.scenes
        ]
        if near != clues and not (self._seen and self._seen.knows(transition)):
            return self._words("clue_gone")
        places = [
            self._say("thing_itself", name=lock.name) if clue is lock else self._located(clue)
            for clue in near
        ]
        listed = self._words("between_clues").join(places)
        return self._words("clues" if places[1:] else "clue", clues=listed) if places else ""

    def _clue_seen(self) -> Scene | Item | Tool | None:
        """What a way that takes no step shows for the first time. Its code is then kept secret."""
        before = after = self._seen
        if before is None or after is None:
            return None
        for action in self._way:
            after = after.after(after.game.step(action, numbers=False))
        for transition in before.knowledge.known:
            fresh = [
                clue for clue in before.unseen(transition) if clue not in after.unseen(transition)
            ]
            if fresh or (after.knows(transition) and not before.knows(transition)):
                self._code, self._lock = transition.code or "", transition
                things = [self._game.room.find(clue.kind, clue.target) for clue in fresh]
                return next(iter(things or clues_of(after.game, transition)), None)
        return None

    def _home(self, thing: Scene | Item | Tool) -> Scene:
        return thing if isinstance(thing, Scene) else self._game.room.scene_of[thing]

    def _located(self, thing: Scene | Item | Tool) -> str:
        home = self._home(thing)
        form = "thing" if home is self._game.scene else "thing_elsewhere"
        form = "scene" if thing is home else "thing_in_bag" if thing in self._game.bag else form
        return self._say(form, name=thing.name, scene=home.name)

    def _say(self, form: str, **names: str) -> str:
        if code := re.escape(self._code):
            # A letter or two turn up inside many words, and give nothing away there.
            pattern = code if len(self._code) > 2 else rf"(?<![a-z0-9]){code}(?![a-z0-9])"
            names = {key: re.sub(pattern, "…", name, flags=re.I) for key, name in names.items()}
        return self._words(form, **names)


def clues_of(game: Game, transition: Transition) -> list[Scene | Item | Tool]:
    """All of a transition's declared clues, else one thing that spells its code where a player
    can see.
    """
    room, code = game.room, transition.code
    if transition.clues or code is None:
        declared = (room.find(clue.kind, clue.target) for clue in transition.clues)
        return list(dict.fromkeys(thing for thing in declared if thing))
    texts = [(text, ways) for text, ways in Visibility(game.rules).of_code(code) if ways]
    shown = [text for text, ways in texts if any(_is_uncovered(game, way) for way in ways)]
    if not shown and len(texts) == 1 and _is_clued(game, transition):
        shown = [texts[0][0]]
    holders = texts_with_code(room, code)
    owners = (each.owner for text in shown[:1] for each in holders if each.text is text)
    return [owner for owner in owners if isinstance(owner, Scene | Item | Tool)][:1]


def _is_uncovered(game: Game, way: WayToSee) -> bool:
    rules, values = game.rules, game.values
    if way.reward_of:
        marks = (each.progress for each in rules.operators if way.reward_of in each.transitions)
        return all(mark is None or values[mark] for mark in marks)
    is_open = way.scene in (None, game.position) or values[rules.visible[way.scene or 0]]
    return bool(is_open) and holds(way.needs, values)


def _is_clued(game: Game, transition: Transition) -> bool:
    codes = find_codes(Game(game.rules, 0, game.rules.initial))
    return any(code.transition is transition and code.status == "clued" for code in codes)
