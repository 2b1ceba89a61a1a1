"""The rules as text for the terminal, and as the manual's page."""

from textwrap import fill, indent

from escape_author.author.lint.catalogue import rules, sections
from escape_author.author.lint.rule import Rule

_INTRODUCTION = """\
# Lint rules

<!-- Made by `escape-author rules --markdown`. Edit the rules in the source, not this page. -->

`escape-author rules NAME` prints any of these. [Linting](linting.md) explains severities, `--fix`
and how to silence a rule. `--fix` makes a repair only where no other is plausible.
"""


def overview() -> str:
    width = max(map(len, rules()))
    parts = [
        "\n".join([kind, *(f"  {r.name:{width}}  {r.severity:7}  {r.summary}" for r in group)])
        for kind, group in sections().items()
    ]
    return "\n\n".join(parts)


def explanation(rule: Rule) -> str:
    parts = [f"{rule.name} ({_traits(rule)})", rule.summary, _why(rule, 80)]
    for heading, example in zip(("Wrong:", "Right:"), rule.examples, strict=True):
        parts += [heading, indent(example.rstrip("\n"), "    ")] if example else []
    return "\n\n".join(parts)


def markdown_page() -> str:
    table = ["| Rule | Severity | `--fix` | Finds |", "|---|---|---|---|"]
    table += [
        f"| [{r.name}](#{r.name}) | {r.severity} | {'yes' if r.fixable else ''} | {r.summary} |"
        for r in rules().values()
    ]
    parts = [_INTRODUCTION.rstrip(), "\n".join(table)]
    for kind, group in sections().items():
        parts.append(f"## {kind}")
        for rule in group:
            parts += [f"### {rule.name}", f"{rule.summary} *({_traits(rule)})*", _why(rule, 100)]
            if rule.wrong:
                parts.append("```yaml\n# Wrong\n{}\n# Right\n{}```".format(*rule.examples))
    return "\n\n".join(parts)


def _why(rule: Rule, width: int) -> str:
    return fill(" ".join(rule.why.split()), width, break_on_hyphens=False)


def _traits(rule: Rule) -> str:
    return rule.severity + (", `--fix` can repair it" if rule.fixable else "")
