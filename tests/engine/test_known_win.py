"""A play that wins settles the verdict that a search had no time for."""

from benchmarks.halls import halls
from benchmarks.trees import as_yaml
from escape_author import Game, load_room, solve
from escape_author.engine.solver import prove
from escape_author.reference.chain import chain_from_actions, chain_path, format_chain
from escape_author.reference.known_win import win_by_chain


def test_a_chain_proves_the_room_winnable_only_if_it_wins(tmp_path):
    path = tmp_path / "data" / "halls.yaml"
    path.parent.mkdir()
    path.write_text(as_yaml(halls(3, "timed")))
    game = Game.start(load_room(path))
    assert prove(game, budget=0, known_win=win_by_chain(game)).verdict == "unknown"

    actions = solve(game).plan.actions
    chain = format_chain(chain_from_actions(game.room, actions))
    chain_path(path).parent.mkdir(exist_ok=True)
    chain_path(path).write_text(chain)
    solution = solve(game, budget=0, known_win=win_by_chain(game))
    assert (solution.proof.verdict, solution.proof.softlock) == ("winnable", "unknown")
    assert len(solution.plan.actions) == len(actions)

    chain_path(path).write_text(chain.replace("1014", "1015"))
    assert prove(game, budget=0, known_win=win_by_chain(game)).verdict == "unknown"
    assert prove(game, budget=0, known_win=lambda: actions[:-1]).verdict == "unknown"
