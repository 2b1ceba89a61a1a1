"""A reference chain that wins is a proof that its room can be won."""

from pathlib import Path

from escape_author.engine.errors import EscapeAuthorError
from escape_author.engine.play.game import Game
from escape_author.engine.solver import KnownWin


def win_by_chain(game: Game) -> KnownWin:
    """For the prover, which checks it. A chain that is missing or broken gives no actions."""

    def actions() -> list[str]:
        from escape_author.reference.chain import find_chain, read_chain
        from escape_author.reference.replay import replay

        try:
            path = find_chain(Path(game.room.address))
            steps = replay(game, read_chain(path)).steps if path else ()
        except EscapeAuthorError:
            return []
        done = (step.action for _, step in steps if step.outcome == "success" and step.action)
        return [str(action) for action in done if action.verb != "examine"]

    return actions
