"""Every `Rule` that stands in a module of one of the stages, and those of `review`."""

from functools import cache
from importlib import import_module
from pathlib import Path

from escape_author.author.lint.rule import Rule
from escape_author.engine.errors import UsageError
from escape_author.engine.nearest import did_you_mean

_STAGES = {
    "syntax": "Files and YAML",
    "shape": "Keys, values and phrases",
    "names": "Names, pairs and spelling",
    "logic": "Logic",
    "extended": "Extended rooms",
}
_PORTABILITY = "Playing the same in EscapeBench"
_FAIRNESS = "Fairness, checked by `review` and not by `lint`"


@cache
def sections() -> dict[str, list[Rule]]:
    """The rules under the manual's headings."""
    from escape_author.author.review.rules import REVIEW_RULES

    found: dict[str, list[Rule]] = {heading: [] for heading in (*_STAGES.values(), _PORTABILITY)}
    for rule, stage in _rules_in(*_STAGES).items():
        found[_PORTABILITY if rule.portability else _STAGES[stage]].append(rule)
    found[_FAIRNESS] = list(REVIEW_RULES)
    return {
        heading: sorted(listed, key=lambda rule: rule.name) for heading, listed in found.items()
    }


@cache
def checks(extended: bool) -> list[Rule]:
    """The rules that may have an `in_room` or an `in_play` for a plain or an extended room."""
    found = _rules_in("logic", "extended") if extended else _rules_in("logic")
    return sorted(found, key=lambda rule: (rule.portability, rule.name))


def _rules_in(*stages: str) -> dict[Rule, str]:
    """Each rule, with the first of some stages whose modules hold it."""
    found: dict[Rule, str] = {}
    for stage in stages:
        for file in Path(__file__).with_name(stage).glob("[a-z]*.py"):
            for each in vars(import_module(f"{__package__}.{stage}.{file.stem}")).values():
                if isinstance(each, Rule):
                    found.setdefault(each, stage)
    return found


@cache
def rules() -> dict[str, Rule]:
    """Every rule by name, in the manual's order."""
    return {rule.name: rule for listed in sections().values() for rule in listed}


def find_rule(name: str) -> Rule:
    if name not in rules():
        raise UsageError(no_such_rule(name))
    return rules()[name]


def no_such_rule(name: str) -> str:
    advice = did_you_mean(name, rules()) or "`escape-author rules` lists them"
    return f"there is no rule called '{name}'; {advice}"
