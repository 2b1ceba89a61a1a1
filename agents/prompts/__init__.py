"""The prompt templates, and a user's replacements for them."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from escape_author.agents.failures import FatalError
from escape_author.engine.errors import UsageError
from escape_author.engine.files import StrPath, read_source, write_atomically

if TYPE_CHECKING:
    from jinja2 import Environment, Template

_BUNDLED = Path(__file__).parent
_STEP = ("observation", "path", "memory", "hint", "chain_of_thought")

# Each template, and the variables that it is given.
VARIABLES = {
    "room_rules": (),
    "base_step": _STEP,
    "escape_step": (*_STEP, "tasks", "failed", "new_exits", "consider_crafting"),
    "reflect": ("item", "description", "scene", "event", "bag"),
    "foresee_tool": ("tool", "bag", "tasks"),
    "foresee_task": ("task", "bag", "memory"),
    "errand_rules": (),
    "errand_step": _STEP,
}


@dataclass(frozen=True)
class Prompts:
    sources: Mapping[str, str]

    @classmethod
    def load(cls, folder: StrPath | None = None) -> "Prompts":
        """The bundled templates, each replaced by a file of the same name in `folder`."""
        paths = {name: _BUNDLED / f"{name}.j2" for name in VARIABLES}
        own = _templates_in(Path(folder)) if folder is not None else {}
        sources = {name: "\n".join(read_source(p).lines) for name, p in (paths | own).items()}
        for name, path in own.items():
            _check(path, sources[name])
        return cls(sources)

    def render(self, name: str, /, **variables: object) -> str:
        try:
            return _compiled(self.sources[name]).render(variables).strip()
        except Exception as error:  # A template can hold any expression.
            raise FatalError(f"the prompt template {name}.j2 failed: {error}") from None


def save_prompts(folder: StrPath) -> list[Path]:
    """Copy the bundled templates into a folder, to be edited."""
    paths = {Path(folder, f"{name}.j2"): text for name, text in Prompts.load().sources.items()}
    if taken := [path for path in paths if path.exists()]:
        raise UsageError(f"{taken[0]} already exists")
    for path, text in paths.items():
        write_atomically(path, text, overwrite=False)
    return list(paths)


def _templates_in(folder: Path) -> dict[str, Path]:
    found = {path.stem: path for path in sorted(folder.glob("*.j2"))}
    names = ", ".join(f"{name}.j2" for name in VARIABLES)
    if not found:
        raise UsageError(f"{folder} is not a folder of prompt templates; their names are {names}")
    for name, path in found.items():
        if name not in VARIABLES:
            raise UsageError(f"no agent uses {path}; the templates are {names}")
    return found


def _check(path: Path, source: str) -> None:
    from jinja2 import TemplateSyntaxError, meta

    try:
        used = meta.find_undeclared_variables(_environment().parse(source))
    except TemplateSyntaxError as error:
        raise UsageError(f"{path}:{error.lineno}: {error.message}") from None
    except RecursionError:
        raise UsageError(f"{path}: the template is nested too deeply") from None
    if unknown := sorted(used.difference(VARIABLES[path.stem])):
        given = ", ".join(VARIABLES[path.stem]) or "none"
        raise UsageError(f"{path}: there is no variable '{unknown[0]}'; it is given: {given}")


def _environment() -> "Environment":
    from jinja2 import StrictUndefined
    from jinja2.sandbox import ImmutableSandboxedEnvironment

    return ImmutableSandboxedEnvironment(
        undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )


@lru_cache(maxsize=64)
def _compiled(source: str) -> "Template":
    return _environment().from_string(source)
