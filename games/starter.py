"""Small rooms to grow a new one from: the two starters, and the recipes."""

import os
import uuid
from pathlib import Path

from escape_author.engine.errors import UsageError
from escape_author.engine.files import StrPath, write_atomically
from escape_author.engine.nearest import did_you_mean

_TEMPLATES = Path(__file__).with_name("templates")
_RECIPES = Path(__file__).with_name("recipes")
_VERSION_LINE = "\nversion: 2\n"


def list_recipes() -> dict[str, str]:
    """What each recipe shows, by its name. That is the comment on its first line."""
    names = sorted(path.stem for path in _RECIPES.glob("*.yaml"))
    return {name: read_recipe(name).partition("\n")[0].removeprefix("# ") for name in names}


def read_recipe(name: str) -> str:
    """The text of a whole room that shows one kind of puzzle."""
    paths = {path.stem: path for path in _RECIPES.glob("*.yaml")}
    if name not in paths:
        advice = did_you_mean(name, paths) or f"choose from {', '.join(sorted(paths))}"
        raise UsageError(f"there is no recipe called {name[:40]!r}; {advice}")
    return paths[name].read_text("utf-8")


def write_starter(name: StrPath, *, extended: bool = False, recipe: str | None = None) -> Path:
    """Write a starter room or a recipe to `name`, adding .yaml if need be.

    An extended room gets a random `id`. Nothing is overwritten.
    """
    typed = os.fspath(name)
    file_name = os.path.basename(typed)  # noqa: PTH119 (Path drops a trailing slash)
    # Look-up by name passes over hidden files.
    if not file_name.strip() or file_name.startswith(".") or not typed.isprintable():
        raise UsageError(f"{typed!r} cannot name a room; try a name such as `cellar`")
    path = Path(typed if typed.lower().endswith((".yaml", ".yml")) else f"{typed}.yaml")
    if os.path.lexists(path):
        raise UsageError(f"{path} already exists; choose another name")
    template = _TEMPLATES / ("extended.yaml" if extended else "plain.yaml")
    text = template.read_text("utf-8") if recipe is None else read_recipe(recipe)
    identity = f"id: {uuid.uuid4()}  # Saved games are kept under this, so leave it.\n"
    write_atomically(path, text.replace(_VERSION_LINE, _VERSION_LINE + identity), overwrite=False)
    return path
