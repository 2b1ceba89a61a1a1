"""Commands import only the heavy libraries that they use."""

import random
from importlib import import_module

import lazy_loader
import pytest

from escape_author.author.cli.app import build_app
from escape_author.author.cli.lint_job import LintJob
from escape_author.author.cli.plain_call import plain_job
from escape_author.author.cli.solve_job import SolveJob
from tests.scale import SCALE

HEAVY = {"networkx", "graphviz", "pygraphviz", "openai", "jinja2", "pygls", "distributed", "oxidd"}
HEAVY |= {"quickjs", "mcp", "escape_author.author.mcp"}


def imports_of(cli, *command):
    result = cli(*command, env={"PYTHONPROFILEIMPORTTIME": "1"})
    imported = {line.rpartition("|")[2].strip() for line in result.stderr.splitlines()}
    assert "escape_author.engine.errors" in imported
    return imported


@pytest.mark.parametrize("command", [["--help"], ["solve", "tutorial"], ["replay", "tutorial"]])
def test_no_heavy_library_is_imported(cli, command):
    assert not imports_of(cli, *command) & HEAVY


@pytest.mark.parametrize("command", ["lint", "solve"])
def test_a_plain_call_on_a_sound_room_loads_only_what_it_uses(cli, command, sample_rooms):
    imported = imports_of(cli, command, sample_rooms / "gym.yaml", "--format", "json")
    assert not imported & {"typer", "dataclasses", "inspect", "shutil"}
    assert not [name for name in imported if "_repair" in name or "lint.extended" in name]


@pytest.mark.parametrize("job", [LintJob, SolveJob])
def test_a_plain_call_is_read_as_typer_reads_it(job, monkeypatch):
    command, read = job.__name__.removesuffix("Job").lower(), []
    monkeypatch.setattr(job, "run", lambda self: read.append(self) or 0)
    options = [f"--{name.replace('_', '-')}" for name in job._fields]
    values = ["a", "b c", "", "json", "sarif", "complete", "0", "2.5", ".", "nan", "-1", "--", "²"]
    rng, app, calls = random.Random(0), build_app(command), 0
    for _ in range(600 * SCALE):
        words = [rng.choice(rng.choice([options, values])) for _ in range(rng.randrange(5))]
        if plain := plain_job(command, words):
            app([command, *words], standalone_mode=False)
            assert read.pop() == plain, words
            calls += 1
    assert calls > 100


@pytest.mark.parametrize("arguments", [["--help"], ["--version"], ["slove"]])
def test_no_command_is_imported_to_list_them(cli, arguments):
    result = cli(*arguments, env={"PYTHONPROFILEIMPORTTIME": "1"})
    assert "escape_author.engine.errors" in result.stderr
    assert "engine.solver" not in result.stderr and "engine.format" not in result.stderr


@pytest.mark.parametrize("name", ["", ".agents", ".author.web", ".engine.causes", ".engine.solver"])
def test_a_lazy_package_has_the_names_of_its_stub(name):
    package = import_module(f"escape_author{name}")
    *_, names = lazy_loader.attach_stub(package.__name__, package.__file__)
    assert package.__all__ == names
    assert all(hasattr(package, each) for each in names)
