"""Values of the wrong type, and their fixes."""

from escape_author.author.editing import edits
from escape_author.author.lint.diagnostic import Edit
from escape_author.author.lint.findings import Findings
from escape_author.author.lint.rule import Rule
from escape_author.author.lint.shape.guesses import guess_word, meant_boolean
from escape_author.author.lint.shape.later_versions import needs_extended, needs_version
from escape_author.author.lint.shape.location import Location
from escape_author.author.lint.shape.mender import NOT_A_BOOLEAN
from escape_author.author.lint.syntax.file_faults import UNQUOTED_COLON
from escape_author.engine.format.nodes import Mapping, Scalar, Sequence
from escape_author.engine.format.places import is_by_difficulty, known_keys, layout
from escape_author.engine.format.presentation_reader import SPOT_USAGE
from escape_author.engine.format.sums import MOST_DIGITS
from escape_author.engine.format.vocabulary import BRANCH, SCENE
from escape_author.engine.spans import Span, Text

_NO_LOGIC = (
    *("expect", "version", "shortest_at_least", "image", "cover", "theme", "words", "minutes"),
    *("author", "intro", "credits", "id", "language", "aliases", "hints"),
)

WRONG_TYPE = Rule(
    "wrong-type",
    "error",
    "A text, a list or a mapping stands where another belongs.",
    why="Before version 2, a list needs its dash even if it has one entry.",
    wrong="apply_to: chest",
    right="apply_to:\n- chest",
    fixable=True,
)


def mend_type(at: Location, expected: str, findings: Findings) -> bool:
    """Report and mend a value that is not of the JSON type `expected`. False if it can stay."""
    node = at.node
    if findings.extended and expected in ("boolean", "string") and is_by_difficulty(node):
        message = f"{at.name} cannot differ by difficulty"
        advice = "only `desc`, `position`, `reward`, `neg_reward` and replies can"
        findings.add(WRONG_TYPE, at.span, message, advice)
        _give_up(at, findings)
    elif expected == "boolean":
        _not_a_boolean(at, findings)
    elif expected == "spot":
        findings.add(WRONG_TYPE, at.span, "`spot` must be a list of four numbers", SPOT_USAGE)
        at.put()
    elif expected == "choice":
        _not_a_choice(at, findings)
    elif isinstance(node, Scalar) and node.is_null and (expected != "string" or not node.text):
        return _remove_empty(at, findings)
    elif expected == "integer":
        is_long = isinstance(node, Scalar) and node.text.lstrip("+-").isdecimal()
        advice = (
            f"write at most {MOST_DIGITS} digits, with no sign" if is_long else "write it in digits"
        )
        findings.add(WRONG_TYPE, at.span, f"{at.name} must be a whole number", advice)
        _give_up(at, findings)
    elif expected == "array":
        _not_a_list(at, findings)
    elif expected == "object":
        _not_a_mapping(at, findings)
    elif isinstance(node, Scalar):
        return False
    elif not _later_form(at, findings):
        _not_text(at, findings)
    return True


def _remove_empty(at: Location, findings: Findings) -> bool:
    if at.is_counter:
        _not_a_mapping(at, findings)
        return True
    if at.is_entry or at.is_exit:
        findings.add(WRONG_TYPE, at.span, f"{at.name} is empty", "fill it in or remove it")
        at.put()
        if at.is_exit:
            findings.doubts.add("exit")
        elif isinstance(at.holder, Sequence) and not at.holder.items and at.place:
            findings.lose(None, at.place)
            findings.damaged.add(at.place.node)
        return True
    is_needed = at.place is not None and at.step in at.place.shape.required
    if is_needed and at.step not in ("desc", "position"):
        at.put()  # It is reported as missing, unless what belongs in it turns up beside it.
        return True
    return False


def _not_a_choice(at: Location, findings: Findings) -> None:
    assert at.place and isinstance(at.node, Scalar)
    written, choices = at.node.text, at.place.shape.keys[str(at.step)].choices
    meant, sure, _ = guess_word(
        written, choices, {}, {"sans": ("sans serif",), "mono": ("monospace",)}
    )
    findings.add(
        WRONG_TYPE,
        at.span,
        f"{at.name} is one of {', '.join(choices)}, not '{written}'",
        None if meant else f"write `{choices[0]}`, for example",
        suggestion=meant,
        fix=edits.respell(findings.source, written, meant) if meant else (),
        safe=sure,
    )
    at.put()


def _not_a_boolean(at: Location, findings: Findings) -> None:
    node = at.node
    meant = meant_boolean(node.text) if isinstance(node, Scalar) else None
    message = f"{at.name} must be True or False"
    fix = []
    if isinstance(node, Scalar) and node.text:
        quoted = not node.plain and node.text == meant
        message += ", without quotes" if quoted else f", not '{node.text}'"
        if meant and not edits.written_at(findings.source, node.span).startswith("&"):
            fix = [Edit(node.span, meant)]
    advice = None if meant else "write True or False"
    findings.add(NOT_A_BOOLEAN, at.span, message, advice, suggestion=meant, fix=fix, safe=True)
    if meant is None and at.place and at.place.owner:
        findings.lost.add(at.place.owner)
    if meant is None and at.step in ("loses", "wraps", "reusable"):
        findings.doubts.add("structure")
    at.put(Scalar(Text(meant or "True", node.span), node.span, True))


def _not_a_list(at: Location, findings: Findings) -> None:
    node, source = at.node, findings.source
    assert at.key and at.place
    holds_mappings = at.key.text in at.place.shape.children
    fix = []
    if isinstance(node, Scalar) and not holds_mappings and node.text.startswith("-"):
        advice = "put a space after the dash"
        line, column = node.span[:2]
        if node.span.end_line == line and edits.starts_line(source, node.span):
            fix = [Edit(Span(line, column + 1, line, column + 1), " ")]
        node = Scalar(node.text.part(1, len(node.text)), node.span, node.plain)
    else:
        advice = "start each entry on a line of its own, with `- `"
        advice += ", as `- name: NAME`" * (at.key.text == "timers")
        grammar = at.place.shape.keys[at.key.text].grammar
        if grammar and isinstance(node, Mapping):
            advice += f", and write it as {grammar.usage(version=findings.version)}"
        if isinstance(node, Mapping) == holds_mappings:
            fix = edits.as_list(source, at.key, node)
    fits = not holds_mappings
    if isinstance(node, Mapping) and holds_mappings:
        fits = not node.entries.keys().isdisjoint(at.place.shape.children[at.key.text].types)
    findings.add(WRONG_TYPE, at.span, f"{at.name} must be a list", advice, fix=fix, safe=fits)
    if isinstance(node, Mapping) and not node.entries:
        at.put(Sequence(node.span))
    elif fits:
        at.put(Sequence(node.span, [node]))
    else:
        _give_up(at, findings)


def _not_a_mapping(at: Location, findings: Findings) -> None:
    node = at.node
    entries = node.items if isinstance(node, Sequence) else []
    parts = [entry for entry in entries if isinstance(entry, Mapping)]
    if at.is_counter or at.step == "counters":
        what, advice = "a mapping", "write each counter as `NAME: {max: 3}`, with no dash"
        parts = [part for part in parts if "name" not in part.entries]
    elif at.step == "words":
        what, advice = "a mapping", "write each as `KEY: WORDING`, with no dash"
    elif at.step == "scene_relations":
        what = "a mapping of exit labels to scenes"
        advice = "write each exit as `LABEL: SCENE`, with no dash"
    elif at.step == "replies":
        what = "a mapping of actions to texts"
        advice = "write each as `apply, TOOL: TEXT` or the like, with no dash"
    else:
        shape = layout(SCENE, 0)
        if at.place and at.key:
            shape = at.place.shape.children.get(at.key.text, layout(BRANCH, findings.version))
        what = "a mapping"
        advice = f"give it {' and '.join(f'`{key}`' for key in shape.required)}"
        advice = advice if shape.required else f"its keys are {', '.join(shape.keys)}"
        advice = "remove the extra dash" if parts else advice
        if shape.shape is BRANCH and isinstance(node, Scalar):
            _not_a_branch(at, node, findings)
            return
    findings.add(WRONG_TYPE, at.span, f"{at.name} must be {what}", advice)
    if not isinstance(node, Sequence) or len(parts) < len(entries):
        _give_up(at, findings)
    elif at.is_entry:
        at.put(*parts)
    else:
        pairs = [pair for part in parts for pair in part.entries.values()]
        if len(pairs) > len(merged := {str(pair[0].text): pair for pair in pairs}):
            findings.lose(node, at.place)
        at.put(Mapping(node.span, pairs, merged))


def _not_a_branch(at: Location, node: Scalar, findings: Findings) -> None:
    is_alone = (
        edits.before(findings.source, node.span).strip() == "-"
        and node.span.line == node.span.end_line
    )
    fix = [Edit(Span(*node.span[:2], *node.span[:2]), "text: ")] if is_alone else []
    message, advice = "a branch is a mapping", "write `text: ` before it"
    findings.add(WRONG_TYPE, at.span, message, advice, fix=fix, safe=True)
    pair = Scalar(Text("text", node.span), node.span, True), node
    at.put(Mapping(node.span, [pair], {"text": pair}))


def _later_form(at: Location, findings: Findings) -> bool:
    """Branches, or an exit with `to`, before version 2. The last text, or the scene, stands in."""
    last = at.node.items[-1] if isinstance(at.node, Sequence) and at.node.items else at.node
    meant = last.get("to" if at.is_exit else "text") if isinstance(last, Mapping) else None
    if findings.version > 1 or not isinstance(meant, Scalar):
        return False
    advice = needs_version("an exit with `to`" if at.is_exit else "a text in branches", 2)
    findings.add(WRONG_TYPE, at.span, f"{at.name} must be text before version 2", advice)
    at.put(meant)
    findings.doubts.add("structure")
    return True


def _not_text(at: Location, findings: Findings) -> None:
    node = at.node
    written = edits.written_at(findings.source, node.span)
    pairs = node.pairs if isinstance(node, Mapping) else []
    if isinstance(node, Mapping) and is_by_difficulty(node) and not findings.extended:
        advice = needs_extended("a text for each difficulty")
        findings.add(WRONG_TYPE, at.span, f"{at.name} must be text", advice)
        normal = node.get("normal")
        at.put(
            normal if isinstance(normal, Scalar) else Scalar(Text("?", node.span), node.span, False)
        )
        return
    is_key = any(key.text in known_keys(findings.version) for key, _ in pairs)
    is_key = is_key and not (at.key and at.key.text in ("clues", "requires"))
    if is_key or node.span.line != node.span.end_line or written.startswith(("&", "!")):
        advice = "check its indentation, and its dash" if is_key else "put it in quotes"
        findings.add(WRONG_TYPE, at.span, f"{at.name} must be text", advice)
        _give_up(at, findings)
        return
    at.put(Scalar(Text(written, node.span), node.span, False))
    fix = edits.quote(findings.source, node.span)
    if written.startswith(("[", "{")):
        what = "a list" if isinstance(node, Sequence) else "a mapping"
        message = f"{at.name} must be text, but YAML reads {written[0]} as the start of {what}"
        advice = "put it in quotes, or remove the brackets"
        findings.add(WRONG_TYPE, node.span, message, advice, fix=fix)
        if at.is_entry or at.is_exit or at.step == "name":
            findings.guessed.add(node.span)
    elif not pairs:
        findings.add(WRONG_TYPE, node.span, f"{at.name} must be text", "remove the extra dash")
        findings.guessed.add(node.span)
    elif "," in pairs[0][0].text or not at.holds_phrases:
        message = "a colon followed by a space starts a new key, unless the text is quoted"
        advice = "put the whole text in double quotes"
        findings.add(UNQUOTED_COLON, node.span, message, advice, fix=fix, safe=True)
    # What is left is `apply: key`, which the rules on phrases report as a missing comma.


def _give_up(at: Location, findings: Findings) -> None:
    """Leave a value out, and do not report what is then missing."""
    if at.is_counter:
        findings.lost.add(str(at.step))
    if at.step != "replies" and not (at.key and at.key.text in _NO_LOGIC):
        findings.lose(at.node, at.place)
    if at.step in ("item", "tool", "name") or at.key is None:
        findings.nameless += 1
    at.put()
    if at.place:
        findings.damaged.add(at.place.node)
