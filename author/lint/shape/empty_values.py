"""Values that can be read as they stand, but are empty or are not text to every YAML loader."""

import yaml

from escape_author.author.editing import edits
from escape_author.author.lint.findings import Findings
from escape_author.author.lint.rule import Rule
from escape_author.author.lint.shape.keys import MISSING_KEY
from escape_author.author.lint.shape.location import Location
from escape_author.author.lint.shape.values import WRONG_TYPE
from escape_author.engine.format.nodes import Scalar
from escape_author.engine.spans import Text

_IF_EMPTY = {
    "scenes": ("so there is nowhere to start", "add `- name: ...`"),
    "states": ("so there is nothing to show", "add `- desc: ...`"),
    "wait_for": ("so this transition never fires", "add `click`, `apply, TOOL` or `input, TEXT`"),
}
_TYPE_NAMES = {"bool": "a boolean", "int": "a number", "float": "a number", "timestamp": "a date"}

UNQUOTED_VALUE = Rule(
    "unquoted-value",
    "warning",
    "A name, a label or a text looks to YAML like a number, a boolean or a date.",
    why="""Here it is read as written. EscapeBench turns `007` into 7 and `No` into False. A
    description or a position that comes out unchanged gets only a note.""",
    wrong="No: cellar",
    right='"No": cellar',
    fixable=True,
    portability=True,
    extended=False,
)
EMPTY_VALUE = Rule(
    "empty-value",
    "warning",
    "A key has no value, or a description is blank.",
    why="""Here it counts as left out. EscapeBench reads it as None, and shows an empty position or
    description as that word.""",
    wrong="- position:",
    right="- position: on a hook",
    portability=True,
)


def report_tolerated(at: Location, expected: str, findings: Findings) -> None:
    """Report a value that our engine takes as meant, and EscapeBench's does not."""
    node, key = at.node, at.key
    if not isinstance(node, Scalar) or key is None:
        return
    shown = key.text in ("desc", "position") and not at.is_exit
    if findings.extended:
        if not node.text and key.text in ("desc", "ending"):
            report_blank(at, findings)
        elif key.text == "ending" and (node.is_null or node.text.lower() in ("false", "no", "off")):
            message = f"`ending` is a name, so this transition wins with the ending '{node.text}'"
            advice = "remove this line if it should not win, or put the name in quotes"
            findings.add(WRONG_TYPE, at.span, message, advice)
            at.put()
            findings.doubts.add("structure")
        elif key.text == "ending" and findings.version > 1 and node.yaml_type == "bool":
            message = f"`ending` is a name, so players read of the ending '{node.text}'"
            findings.add(WRONG_TYPE, at.span, message, "name it, such as `ending: out`")
    elif node.text and expected == "string":
        report_retyped(node, findings, shown_only=shown)
    elif shown:
        message = f"{at.name} is empty, and EscapeBench shows it as 'None'"
        advice = "say what the player sees" if key.text == "desc" else "say where the thing is"
        findings.add(EMPTY_VALUE, at.span, message, advice)
    elif not (at.place and at.place.node in findings.damaged):
        message = f"{at.name} is empty, and EscapeBench reads that as None, not as left out"
        fix = edits.delete_entry(findings.source, key, node)
        findings.add(EMPTY_VALUE, at.span, message, "fill it in or remove it", fix=fix)


def report_blank(at: Location, findings: Findings) -> None:
    if at.step == "ending":
        findings.add(MISSING_KEY, at.span, "this ending has no name", "give it one")
        at.put(Scalar(Text("unnamed", at.span), at.span, False))
    else:
        findings.add(EMPTY_VALUE, at.span, "`desc` is blank", "say what the player sees")


def report_retyped(node: Scalar, findings: Findings, *, shown_only: bool = False) -> None:
    """Text that a plain YAML load turns into something else."""
    kind = _TYPE_NAMES.get(node.yaml_type, "no value" if node.is_null else "a special value")
    try:
        shown = str(yaml.safe_load(node.text[:100]))
    except (yaml.YAMLError, ValueError):
        shown = node.text
    harmless = shown_only and shown == node.text
    findings.add(
        UNQUOTED_VALUE,
        node.span,
        f"EscapeBench reads {node.text} as {kind}"
        + (", not as text" if shown == node.text else f", and shows it as '{shown}'"),
        f"put it in quotes: {edits.in_quotes(node.text)}",
        fix=edits.quote(findings.source, node.span),
        safe=True,
        severity="note" if harmless else None,
    )


def report_empty_list(at: Location, findings: Findings) -> None:
    if at.place and at.place.node in findings.damaged:
        return
    result, advice = _IF_EMPTY.get(str(at.step), ("so it claims nothing", "list some actions"))
    findings.add(MISSING_KEY, at.span, f"{at.name} is empty, {result}", advice)
    findings.lose(None, at.place)
