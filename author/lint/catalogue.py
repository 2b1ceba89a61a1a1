"""The rules' names, severities and explanations, from the files in rules/."""

import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from escape_author.author.lint.diagnostic import Severity
from escape_author.author.lint.nearest import did_you_mean
from escape_author.engine.errors import UsageError

_FILES = ("files", "shape", "names", "mechanics", "logic", "portability")


@dataclass(frozen=True, slots=True, kw_only=True)
class Rule:
    """`wrong` is a piece of a room that breaks the rule, and `right` is that piece mended.

    `fixable` says that `--fix` mends it, where only one repair is plausible.
    """

    name: str
    kind: str
    severity: Severity
    summary: str
    why: str
    wrong: str = ""
    right: str = ""
    fixable: bool = False


@cache
def rules() -> dict[str, Rule]:
    """Every rule by name, in the manual's order."""
    found: dict[str, Rule] = {}
    for stem in _FILES:
        file = Path(__file__).with_name("rules") / f"{stem}.toml"
        entries = tomllib.loads(file.read_text(encoding="utf-8"))
        kind = entries.pop("kind")
        found |= {name: Rule(name=name, kind=kind, **entry) for name, entry in entries.items()}
    return found


def find_rule(name: str) -> Rule:
    if name not in rules():
        raise UsageError(no_such_rule(name))
    return rules()[name]


def no_such_rule(name: str) -> str:
    advice = did_you_mean(name, rules()) or "`escape-author rules` lists them"
    return f"there is no rule called '{name}'; {advice}"
