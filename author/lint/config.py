"""Settings from `[tool.escape-author]` in the nearest pyproject.toml."""

import os
from collections.abc import Mapping
from pathlib import Path, PurePath
from typing import Any

from escape_author.author.lint.catalogue import no_such_rule, rules
from escape_author.engine.errors import FileFaultError, UsageError
from escape_author.engine.files import StrPath, read_source
from escape_author.engine.records import dataclass, field

_SETTINGS = ("ignore", "per-file-ignores", "words")


@dataclass(frozen=True, kw_only=True)
class Config:
    """A project's settings for lint.

    `ignore` names rules to silence, and `per_file_ignores` does so for paths that match a pattern.
    `words` are spelt as their author wants.
    """

    ignore: frozenset[str] = frozenset()
    per_file_ignores: Mapping[str, frozenset[str]] = field(default_factory=dict)
    words: frozenset[str] = frozenset()

    def ignored_in(self, path: StrPath) -> frozenset[str]:
        file = PurePath(os.path.abspath(path))  # noqa: PTH100 (a link keeps its own name)
        matching = (names for glob, names in self.per_file_ignores.items() if file.match(glob))
        return self.ignore.union(*matching)


def find_config(room: StrPath) -> Config:
    """The settings for a room: those of the first pyproject.toml above it that has our table."""
    for folder in Path(os.path.abspath(room)).parents:  # noqa: PTH100
        file = folder / "pyproject.toml"
        if os.path.isfile(file) and (table := _read_table(file)) is not None:  # noqa: PTH113
            return _parse(table, file)
    return Config()


def _read_table(file: Path) -> Any:
    try:
        text = read_source(file).text
    except UsageError:
        return None
    except FileFaultError as error:
        if error.faults[0].kind == "encoding" and b"tool.escape-author" in file.read_bytes():
            raise UsageError(str(error)) from None
        return None
    if "escape-author" not in text and "tool.escape_author" not in text:
        return None  # Another project's file is no concern of ours, even if it is broken.
    import tomllib

    try:
        tools = tomllib.loads(text).get("tool")
    except ValueError as error:
        raise UsageError(f"{file}: {error}") from None
    except RecursionError:
        raise UsageError(f"{file}: its values are nested too deeply") from None
    if not isinstance(tools, dict):
        return None
    if "escape_author" in tools:
        raise UsageError(f"{file}: write [tool.escape-author], with a hyphen")
    return tools.get("escape-author")


def _parse(table: Any, file: Path) -> Config:
    where = f"{file}: [tool.escape-author]"
    if not isinstance(table, dict):
        raise UsageError(f"{where} must be a table")
    for key in table:
        if key not in _SETTINGS:
            raise UsageError(f"{where} has no setting '{key}'; it has {', '.join(_SETTINGS)}")
    per_file = table.get("per-file-ignores", {})
    if not isinstance(per_file, dict) or not all(PurePath(glob).parts for glob in per_file):
        raise UsageError(f"{where} per-file-ignores must map file patterns to lists of rules")
    return Config(
        ignore=_rules(table.get("ignore", []), f"{where} ignore"),
        per_file_ignores={
            glob: _rules(names, f"{where} per-file-ignores") for glob, names in per_file.items()
        },
        words=_strings(table.get("words", []), f"{where} words"),
    )


def _rules(value: Any, where: str) -> frozenset[str]:
    names = _strings(value, where)
    if unknown := names - rules().keys():
        raise UsageError(f"{where}: {no_such_rule(min(unknown))}")
    return names


def _strings(value: Any, where: str) -> frozenset[str]:
    if not isinstance(value, list) or not all(isinstance(entry, str) for entry in value):
        raise UsageError(f"{where} must be a list of strings")
    return frozenset(value)
