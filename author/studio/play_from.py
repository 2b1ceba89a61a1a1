"""Play from here: the actions that lead up to a box of a picture."""

from collections.abc import Sequence

from escape_author.author.draw.state_view import state_view
from escape_author.author.draw.subject import Subject
from escape_author.engine.budget import Deadline
from escape_author.engine.design.chart import chart_of
from escape_author.engine.design.puzzles import list_puzzles
from escape_author.engine.play.game import Game
from escape_author.engine.play.operators import holds
from escape_author.engine.play.routes import route
from escape_author.engine.solver import route_to, route_to_clue, route_to_puzzle


def route_to_box(
    game: Game, box: str, scene: str | None, actions: Sequence[str], budget: float
) -> Sequence[str] | None:
    """After it, a puzzle is ready to be solved, a clue is in sight, or a chapter comes next.

    Any other box stands for its first action, or else its scene. None if no play gets there.
    """
    deadline = Deadline(budget)
    for puzzle in list_puzzles(game.room):
        if puzzle.id == box:
            return route_to_puzzle(game, puzzle.parts, puzzle.payoffs, deadline)
    for clue, name in chart_of(game).clue_ids().items() if box.startswith("clue-") else ():
        if name == box:
            return route_to_clue(game, clue.ways, deadline)
    if box.startswith("chapter-"):
        found = _to_chapter(game, box, actions, deadline)
        if found is not None:
            return found
    if actions:
        return route_to(game, before=actions[0], budget=deadline.remaining)
    return route_to(game, scene=scene, budget=deadline.remaining)


def _to_chapter(game: Game, box: str, shown: Sequence[str], deadline: Deadline) -> list[str] | None:
    """The earlier chapters, with the walking that the picture leaves out.

    None if the chapter is not as it was `shown`, since the budget cut one of the searches short.
    """
    subject = Subject.open(game.room, deadline.remaining)
    played: list[str] = []
    for node in state_view(subject, full=False, folded=True).nodes.values():
        name, *_, actions = node.referent
        for action in actions if name.startswith("chapter-") else ():
            if (moves := _walk_to(game, action)) is None:
                return None
            if name == box:
                return played + moves if actions == tuple(shown) else None
            for each in (*moves, action):
                game = game.step(each, numbers=False).game
                played.append(each)
    return None


def _walk_to(game: Game, action: str) -> list[str] | None:
    """The shortest walk to a scene in which an action succeeds."""
    rules = game.rules
    exits = (each for moves in rules.moves for each in moves.values())
    walks = (
        [] if each.scene is None else route(game, game.room.scenes[each.scene].name)
        for each in (*rules.operators, *exits)
        if holds(each.needs, game.values) and str(each.action) == action
    )
    shortest = min((walk for walk in walks if walk is not None), key=len, default=None)
    return None if shortest is None else list(map(str, shortest))
