"""Which clues a player has seen. A `Game` has no past, so this is kept beside it."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from escape_author.engine.format.room import Clue, Transition
from escape_author.engine.play.actions import Action
from escape_author.engine.play.game import Game, Step
from escape_author.engine.play.operators import Fact, holds
from escape_author.engine.solver.codes import Code, Knowledge
from escape_author.engine.solver.problem import LOOK, Problem, Start, as_game


@dataclass(frozen=True)
class Notebook:
    """A game, and what its player has had before their eyes since the notebook was started.

    It is a value, as a game is. A code that has been entered counts as known.
    """

    game: Game
    facts: frozenset[Fact]
    knowledge: Knowledge = field(compare=False, repr=False)

    @classmethod
    def start(cls, start: Start) -> "Notebook":
        game = as_game(start)
        return cls(game, frozenset(), Knowledge(Problem.of(game))).moved_to(game)

    @classmethod
    def of(cls, start: Start, actions: Iterable[str | Action]) -> "Notebook":
        notebook = cls.start(start)
        for action in actions:
            notebook = notebook.after(notebook.game.step(action))
        return notebook

    def after(self, step: Step) -> "Notebook":
        """`step` is one that was taken from this notebook's game."""
        if step.action is None or step.action.verb == "move" or not self.knowledge.codes:
            return self.moved_to(step.game)
        learnt = self._told(step.action) if step.outcome == "success" else self._read(step)
        return Notebook(self.game, self.facts.union(learnt), self.knowledge).moved_to(step.game)

    def moved_to(self, game: Game) -> "Notebook":
        """With all that is in view in another game of the same room."""
        facts = set(self.facts)
        # The look that puts a code together comes after those at its clues, so one pass is enough.
        for look in self.knowledge.looks:
            is_near = look.action == LOOK and look.scene in (None, game.position)
            if is_near and _all_hold(look.needs[:-1], game, facts):
                facts.update(look.writes())
        return Notebook(game, frozenset(facts), self.knowledge)

    def knows(self, transition: Transition) -> bool:
        """Whether its clues have been seen. False too for a code that has none."""
        return self.knowledge.known.get(transition) in self.facts

    def unseen(self, transition: Transition) -> list[Clue]:
        """The entries of its `clues` that are still to be seen."""
        seen = self.knowledge.seen
        return (
            []
            if self.knows(transition)
            else [c for c in transition.clues if seen[c] not in self.facts]
        )

    def unknown_codes(self) -> list[Code]:
        return [code for known, code in self.knowledge.codes.items() if known not in self.facts]

    def _told(self, action: Action) -> Iterable[Fact]:
        values, knowledge = self.game.values, self.knowledge
        for operator in self.game.rules.operators_for.get(action, ()):
            if holds(operator.needs, values):
                for fired in (effect.fires for effect in operator.active_effects(values)):
                    yield from knowledge.rewards.get(fired, ()) if fired else ()
                    if fired in knowledge.known and action.verb == "input":
                        yield knowledge.known[fired]

    def _read(self, step: Step) -> Iterable[Fact]:
        """What the reply to an action that did nothing gives away."""
        for look, text in self.knowledge.remarks.items():
            is_here = look.scene in (None, self.game.position)
            if is_here and text.strip() in step.reply and holds(look.needs[:-1], self.game.values):
                yield from look.writes()


def _all_hold(needs: Iterable[Fact], game: Game, facts: set[Fact]) -> bool:
    values = game.values
    return all(values[v] == x if v < len(values) else (v, x) in facts for v, x in needs)
