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


@pytest.mark.parametrize("arguments", [["--help"], ["--version"], ["slove"]])
def test_no_command_is_imported_to_list_them(cli, arguments):
    result = cli(*arguments, env={"PYTHONPROFILEIMPORTTIME": "1"})
    assert "escape_author.engine.errors" in result.stderr
    assert "engine.solver" not in result.stderr and "engine.format" not in result.stderr
