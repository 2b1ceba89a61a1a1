"""Playing a reference chain or a list of actions on the engine, step by step."""

from collections.abc import Iterable
from typing import NamedTuple

from escape_author.engine.errors import Fault, FileFaultError
from escape_author.engine.files import Source
from escape_author.engine.format.room import Room
from escape_author.engine.play.actions import Action, readings
from escape_author.engine.play.game import Game, Step, as_game
from escape_author.engine.records import dataclass
from escape_author.engine.spans import Span
from escape_author.reference.chain import Chain, moves_to, parse_action_list, parse_chain


class Played(NamedTuple):
    """An action as it was written, and what came of it."""

    action: str
    step: Step


@dataclass(frozen=True, slots=True)
class Replay:
    """A script as it played: `game` is where it stopped, with `unplayed` entries or actions left.

    If a chain does not win, `fault` says why, at a place in the chain's file. `broken_entry`
    counts from 1, and is None if every entry worked.
    """

    steps: tuple[Played, ...]
    game: Game
    unplayed: int = 0
    fault: Fault | None = None
    broken_entry: int | None = None

    @property
    def won(self) -> bool:
        return self.game.won

    @property
    def lost(self) -> bool:
        return self.game.lost

    @property
    def progress(self) -> float:
        return self.game.progress


def replay(start: Room | Game, script: Chain | Iterable[str | Action]) -> Replay:
    """Walk a reference chain, or play a list of actions as typed."""
    if isinstance(script, Chain):
        return replay_chain(start, script)
    return replay_actions(start, script)


def replay_actions(start: Room | Game, actions: Iterable[str | Action]) -> Replay:
    """Play actions as typed, failures included, until the game is won or lost."""
    game, script = as_game(start), list(actions)
    steps = []
    for action in script:
        if game.won or game.lost:
            break
        step = game.step(action)
        steps.append(Played(str(action), step))
        game = step.game
    return Replay(tuple(steps), game, len(script) - len(steps))


def replay_chain(start: Room | Game, chain: Chain) -> Replay:
    """Walk to each entry by the shortest route and play it. Stop at the first that fails."""
    game, total = as_game(start), len(chain.entries)
    steps: list[Played] = []
    for number, entry in enumerate(chain.entries, 1):
        if game.won:
            return Replay(tuple(steps), game, total - number + 1)
        broken = f"the chain breaks at entry {number} of {total}, {entry.action}"
        moves = moves_to(game, entry)
        if moves is None:
            from escape_author.reference.chain_faults import why_unreachable

            cause = why_unreachable(game, entry.scene_in(game.room))
            fault = Fault("stale-chain", f"{broken}: {cause}", entry.scene_span)
            return Replay(tuple(steps), game, total - number + 1, fault, number)
        for action in (*moves, entry.action):
            # As text, since a name that holds a comma can be read in more than one way.
            step = game.step(str(action), numbers=False)
            steps.append(Played(str(action), step))
            game = step.game
            if game.won or game.lost:  # A timer may end it on the way.
                break
        if game.lost:
            message = f"{broken}: the game is lost, by the ending '{game.ending}'"
            fault = Fault("stale-chain", message, entry.action_span)
            return Replay(tuple(steps), game, total - number, fault, number)
        if step.outcome != "success":
            from escape_author.reference.chain_faults import why_it_fails

            cause = why_it_fails(game, step.action or entry.action) or step.reply
            fault = Fault("stale-chain", f"{broken}: {cause}", entry.action_span)
            return Replay(tuple(steps), game, total - number, fault, number)
    if game.won or not chain.entries:
        return Replay(tuple(steps), game)
    message = f"the chain ends without a win, at {game.progress:.0f}% progress"
    return Replay(tuple(steps), game, 0, Fault("stale-chain", message, entry.action_span))


def parse_script(source: Source) -> Chain | list[str]:
    """A chain, a JSON list of actions, or one action a line, less blanks and `#` comments."""
    if source.text.lstrip().removeprefix("[").lstrip().startswith("{"):
        return parse_chain(source)
    if source.text.lstrip().startswith("["):
        return parse_action_list(source)
    lines = [line.strip() for line in source.lines]
    actions = [line for line in lines if line and not line.startswith("#")]
    if any(line.startswith(("[", "{")) for line in actions) and not any(map(readings, actions)):
        number = lines.index(actions[0]) + 1
        message = "this line stands before JSON, and is no part of it"
        fault = Fault("malformed-chain", message, Span(number, 1, number, 2), "remove it")
        raise FileFaultError(source.path, [fault])
    return actions
