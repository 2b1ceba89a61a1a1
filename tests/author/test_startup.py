"""Commands import only the heavy libraries that they use."""

import pytest

HEAVY = {"networkx", "graphviz", "pygraphviz", "openai", "jinja2", "pygls", "distributed", "oxidd"}
HEAVY |= {"quickjs", "mcp", "escape_author.author.mcp"}


@pytest.mark.parametrize("command", [["--help"], ["solve", "tutorial"], ["replay", "tutorial"]])
def test_no_heavy_library_is_imported(cli, command):
    result = cli(*command, env={"PYTHONPROFILEIMPORTTIME": "1"})
    imported = {line.rpartition("|")[2].strip() for line in result.stderr.splitlines()}
    assert "typer" in imported
    assert not imported & HEAVY
