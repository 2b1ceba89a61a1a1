"""A small room to grow a new one from."""

import os
from pathlib import Path

from escape_author.engine.errors import UsageError
from escape_author.engine.files import StrPath, write_atomically

_TEMPLATES = Path(__file__).parent / "templates"


def write_starter(name: StrPath, *, extended: bool = False) -> Path:
    """Write a starter room to `name`, adding .yaml if need be. Nothing is overwritten."""
    typed = os.fspath(name)
    file_name = os.path.basename(typed)  # noqa: PTH119 (Path drops a trailing slash)
    # Look-up by name passes over hidden files.
    if not file_name.strip() or file_name.startswith(".") or not typed.isprintable():
        raise UsageError(f"{typed!r} cannot name a room; try a name such as `cellar`")
    path = Path(typed if typed.lower().endswith((".yaml", ".yml")) else f"{typed}.yaml")
    if os.path.lexists(path):
        raise UsageError(f"{path} already exists; choose another name")
    template = _TEMPLATES / ("extended.yaml" if extended else "plain.yaml")
    write_atomically(path, template.read_text("utf-8"), overwrite=False)
    return path
