"""What the commands do, done from Python."""

import networkx as nx
import pytest

from escape_author import (
    SavedGame,
    UsageError,
    find_rooms,
    load_room,
    read_save,
    solve,
    state_graph,
    write_save,
)


@pytest.fixture(scope="module")
def room():
    return load_room(*find_rooms(["tutorial"]))


def test_a_save_written_from_python_is_resumed_by_play(room, cli, tmp_path):
    *first, last = solve(room).plan.actions
    save = tmp_path / "save.json"
    assert write_save(SavedGame.of(room, first), save) is None
    cli("play", "tutorial", "--save", save, "--resume", stdin=f"{last}\n")
    assert read_save(save).won and len(read_save(save).steps) == len(first) + 1
    kept = write_save(SavedGame.of(room, []), save)
    assert read_save(kept).won and not read_save(save).steps


def test_the_state_graph_leads_from_the_start_to_a_win(room):
    graph = state_graph(room)
    assert "won" in {graph.nodes[node]["status"] for node in nx.descendants(graph, 0)}


@pytest.mark.parametrize("command", ["hint", "graph --view map --out room.json"])
def test_a_budget_is_0_or_more(command, cli):
    refused = cli(*command.split(), "--budget", "-1")
    assert (refused.returncode, "0 or more" in refused.stderr) == (2, True)
    assert cli(*command.split(), "tutorial", "--budget", "0").returncode == 0


def test_python_has_that_rule_too(room):
    with pytest.raises(UsageError, match="0 or more"):
        solve(room, budget=float("nan"))
