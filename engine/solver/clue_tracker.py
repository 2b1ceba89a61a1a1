"""Which clues a player has seen. A `Game` has no past, so this is kept beside it."""

from collections.abc import Iterable

from escape_author.engine.format.room import Clue, Transition
from escape_author.engine.play.actions import Action
from escape_author.engine.play.game import Game, Start, Step, as_game
from escape_author.engine.play.operators import WON, Fact, Operator, holds
from escape_author.engine.records import dataclass, field, replace
from escape_author.engine.solver.codes import ClueModel, fired_by, knowledge_of, secrets_entered
from escape_author.engine.solver.problem import LOOK, Problem
from escape_author.engine.solver.relaxed import reach


@dataclass(frozen=True)
class Notebook:
    """A game, and the clues that its player has seen since the notebook was started.

    It is immutable. A code that has been entered counts as known.
    """

    game: Game
    facts: frozenset[Fact]
    knowledge: ClueModel = field(compare=False, repr=False)

    @classmethod
    def start(cls, start: Start) -> "Notebook":
        game = as_game(start)
        return cls(game, frozenset(), knowledge_of(game)).moved_to(game)

    @classmethod
    def of(cls, start: Start, actions: Iterable[str | Action]) -> "Notebook":
        notebook = cls.start(start)
        for action in actions:
            notebook = notebook.after(notebook.game.step(action))
        return notebook

    def after(self, step: Step) -> "Notebook":
        """`step` is one that was taken from this notebook's game."""
        if step.action is None or not self.knowledge.codes:
            return self.moved_to(step.game)
        learnt = self._told(step, step.action) if step.outcome == "success" else self._read(step)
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
        others = self.knowledge.others.get(transition, {}).values()
        return not self.facts.isdisjoint([self.knowledge.known.get(transition), *others])

    def unseen(self, transition: Transition) -> list[Clue]:
        """The entries of its `clues` that are still to be seen."""
        seen = self.knowledge.seen
        return (
            []
            if self.knows(transition)
            else [c for c in transition.clues if seen[c] not in self.facts]
        )

    def guesses(self, step: Step) -> bool:
        """Whether a step from this game enters a code, or ends a sequence, that is not known."""
        if step.action is None or step.outcome != "success":
            return False
        return not all(map(self.knows, secrets_entered(self.game, step.action)))

    def unseen_codes(self, game: Game, action: Action) -> list[Transition]:
        """The codes that an action enters in a game, whose clues can be seen and were not."""
        codes, known = self.knowledge.codes, self.knowledge.known
        unknown = (each for each in secrets_entered(game, action) if not self.knows(each))
        return [each for each in unknown if codes[known[each]].status == "clued"]

    def with_lost_codes(self) -> "Notebook":
        """If no win is left without a code whose clue is gone for good, such codes are known."""
        possible = reach(self.problem()).facts
        lost = (known for known in self.knowledge.codes if known not in possible)
        return self if WON in possible else replace(self, facts=self.facts.union(lost))

    def problem(self) -> Problem:
        """Winning from here, with no code entered before it is known or assumed known."""
        first = self.knowledge.problem_knowing([*self.knowledge.assumed, *self.facts])
        values = (*self.game.values, *first.values[len(self.game.values) :])
        return replace(first, position=self.game.position, values=values)

    def _told(self, step: Step, action: Action) -> Iterable[Fact]:
        knowledge, timers = self.knowledge, self.game.room.timer_named
        rung = [timers[e.timer].transition for e in step.events if e.kind == "timer_fired"]
        for fired in (*fired_by(self.game, action), *rung):
            for fact, branch in knowledge.rewards.get(fired, ()):
                if branch is None or self._is_in(step.reply, branch.text):
                    yield fact
        yield from (knowledge.fact_for(each, action) for each in secrets_entered(self.game, action))
        for look in knowledge.looks if action.verb == "examine" else ():
            if look.action == action and self._is_at_hand(look):
                yield from look.writes()

    def _read(self, step: Step) -> Iterable[Fact]:
        """What the reply to an action that did nothing gives away."""
        for look, text in self.knowledge.remarks.items():
            if self._is_at_hand(look) and self._is_in(step.reply, text):
                yield from look.writes()

    def _is_at_hand(self, look: Operator) -> bool:
        return look.scene in (None, self.game.position) and holds(look.needs[:-1], self.game.values)

    def _is_in(self, reply: str, text: str) -> bool:
        parts = self.game.rules.texts.template(text)
        return all(part.strip() in reply for part in parts if isinstance(part, str))


def _all_hold(needs: Iterable[Fact], game: Game, facts: set[Fact]) -> bool:
    values = game.values
    return all(values[v] == x if v < len(values) else (v, x) in facts for v, x in needs)
