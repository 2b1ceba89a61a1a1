"""The prompt templates, and a user's replacements for them."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from escape_author.agents.failures import FatalError
from escape_author.agents.revisions import REVISION
from escape_author.engine.errors import UsageError
from escape_author.engine.files import StrPath, read_source, write_atomically

if TYPE_CHECKING:
    from jinja2 import Environment, Template

_BUNDLED = Path(__file__).parent
_SEEN = ("observation", "step", "view", "destinations", "path", "memory", "hint")
_STEP = (*_SEEN, "chain_of_thought", "answer")
_EXPLORING = ("tasks", "failed", "new_exits", "consider_crafting", "foresight")

# Each template, and the variables that it is given.
VARIABLES = {
    "room_rules": (),
    "examine_rule": (),
    "challenge_rule": (),
    "base_step": _STEP,
    "escape_step": (*_STEP, *_EXPLORING),
    "trial": (*_STEP, "trial"),
    "answer": ("actions", "chain_of_thought", "calls", "code_example", "json_example"),
    "reflect": ("item", "description", "scene", "event", "bag", "observation", "view"),
    "foresee_tool": ("tool", "bag", "tasks", "items"),
    "foresee_task": ("task", "bag", "memory"),
    "errand_rules": (),
    "errand_step": _STEP,
}
RULES = {"rooms": "room_rules", "errands": "errand_rules"}
STEP = {"rooms": "base_step", "errands": "errand_step"}


@dataclass(frozen=True)
class Prompts:
    """The templates of a run. `custom` names those that differ from the bundled ones."""

    sources: Mapping[str, str]
    custom: tuple[str, ...] = ()

    @classmethod
    def load(cls, folder: StrPath | None = None, revision: int = REVISION) -> "Prompts":
        """The bundled templates, each replaced by a file of the same name in `folder`."""
        bundled = _bundled(revision)
        own = {}
        for name, path in (_templates_in(Path(folder)) if folder is not None else {}).items():
            own[name] = _text_of(path)
            _check(path, own[name])
        custom = (name for name, text in own.items() if text.strip() != bundled[name].strip())
        return cls(bundled | own, tuple(custom))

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


@cache
def _bundled(revision: int) -> dict[str, str]:
    """An earlier revision's templates are kept in a folder, so that its runs can be finished."""
    paths = [*_BUNDLED.glob("*.j2"), *_BUNDLED.glob(f"revision{revision}/*.j2")]
    texts = {path.stem: _text_of(path) for path in paths}
    return {name: texts[name] for name in VARIABLES}


def _text_of(path: Path) -> str:
    return "\n".join(read_source(path).lines)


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
