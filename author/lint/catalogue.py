"""Every `Rule` that stands in a module of one of the stages, and those of `review`."""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from escape_author.author.lint.rule import Rule
from escape_author.author.review.rules import REVIEW_RULES
from escape_author.engine.errors import UsageError
from escape_author.engine.nearest import did_you_mean

_STAGES = {
    "syntax": "Files and YAML",
    "shape": "Keys, values and phrases",
    "names": "Names, pairs and spelling",
    "logic": "Logic",
}
_PORTABILITY = "Playing the same in EscapeBench"
_FAIRNESS = "Fairness, checked by `review` and not by `lint`"


@cache
def sections() -> dict[str, list[Rule]]:
    """The rules under the manual's headings."""
    found: dict[str, list[Rule]] = {heading: [] for heading in (*_STAGES.values(), _PORTABILITY)}
    seen = set()
    for stage, heading in _STAGES.items():
        package = import_module(f"{__package__}.{stage}")
        for module in iter_modules(package.__path__, f"{package.__name__}."):
            for rule in vars(import_module(module.name)).values():
                if isinstance(rule, Rule) and rule not in seen:
                    seen.add(rule)
                    found[_PORTABILITY if rule.portability else heading].append(rule)
    found[_FAIRNESS] = list(REVIEW_RULES)
    return {
        heading: sorted(listed, key=lambda rule: rule.name) for heading, listed in found.items()
    }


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
