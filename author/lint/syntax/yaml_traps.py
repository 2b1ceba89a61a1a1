"""Valid YAML that does not mean what it seems to."""

import re
from collections import Counter
from itertools import pairwise

from escape_author.author.editing import edits
from escape_author.author.lint.diagnostic import Edit, Label
from escape_author.author.lint.findings import Findings
from escape_author.author.lint.rule import Rule
from escape_author.engine.format.nodes import Mapping, Node, Scalar, Sequence
from escape_author.engine.format.places import descendants, known_keys
from escape_author.engine.format.vocabulary import TRANSITION
from escape_author.engine.spans import Span, Text

_GRAMMARS = {key.name: key.grammar for key in TRANSITION.keys if key.grammar}
_PROSE = ("desc", "text", "reward", "neg_reward", "examine", "position", "alt", "ending")
# "#3" or "#B12" after a space reads as part of a sentence, and "# note" or "#TODO" does not.
_NUMBER_SIGN = re.compile(r" (#(?!TODO|FIXME|NOTE|XXX)(?:[A-Za-z]*\d|[A-Z]{2,}\b).*)")

DUPLICATE_KEY = Rule(
    "duplicate-key",
    "error",
    "A mapping has the same key twice.",
    why="""YAML keeps the last and drops the other without a word. Often the dash that starts a new
    entry was left out. `--fix` removes a line that only repeats another.""",
    wrong="scene_relations:\n  Go down: cellar\n  Go down: hall",
    right="scene_relations:\n  Go down: cellar\n  Look around: hall",
    fixable=True,
)
SPLIT_PHRASE = Rule(
    "split-phrase",
    "error",
    "A wait, trigger or clue is split into several entries.",
    why="Inside square brackets a comma ends an entry, so a phrase needs quotes there.",
    wrong="- wait_for: [apply, brass key]",
    right='- wait_for: ["apply, brass key"]',
    fixable=True,
)
CUT_BY_COMMENT = Rule(
    "cut-by-comment",
    "warning",
    "A `#` cuts a text short.",
    why="""A `#` after a space starts a comment, even in the middle of a sentence. This rule looks
    for one that has a number or a code right after it.""",
    wrong="desc: A note says to try locker #12",
    right='desc: "A note says to try locker #12"',
)


def check_yaml_traps(root: Node, findings: Findings) -> None:
    nodes = list(descendants(root, texts=" #" in findings.source.text))
    has_merges = "<<" in findings.source.text
    for node in nodes if findings.version > 1 else ():
        if isinstance(node, Mapping):
            _check_split_values(node, findings)
    for node in nodes:
        if isinstance(node, Sequence):
            if any(map(_repeats_a_key, node.items)):
                node.items = [entry for each in node.items for entry in _entries_in(each, findings)]
        elif isinstance(node, Scalar):
            _check_comment(node, findings)
    for node in nodes:
        if not isinstance(node, Mapping):
            continue
        if has_merges or _repeats_a_key(node):
            _check_repeated_keys(node, findings)
        for key, (_, value) in node.entries.items():
            if key == "replies" and isinstance(value, Mapping):
                _check_split_replies(value, findings)
            elif key in _GRAMMARS and isinstance(value, Sequence) and len(value.items) > 1:
                _check_split_phrases(value, _first_words(key, findings), findings)


def _repeats_a_key(node: Node) -> bool:
    return isinstance(node, Mapping) and len(node.pairs) != len(node.entries)


def _entries_in(node: Node, findings: Findings) -> list[Node]:
    """A list's entry, or the several that ran together where a `- ` was left out."""
    if not (isinstance(node, Mapping) and _repeats_a_key(node)):
        return [node]
    keys = [key.text for key, _ in node.pairs]
    repeated = [key for key, count in Counter(keys).items() if count > 1]
    starts_entries = repeated in (["desc"], ["wait_for"]) and keys[0] == repeated[0] != keys[1]
    if "<<" in keys or not (len(repeated) > 1 or starts_entries):
        return [node]
    pairs, node.pairs, node.entries = node.pairs, [], {}
    entries = [node]
    for key, value in pairs:
        if earlier := entries[-1].entries.get(key.text):
            line, column = key.span[:2]
            fix = [Edit(Span(line, column - 2, line, column - 1), "-")]
            findings.add(
                DUPLICATE_KEY,
                key.span,
                f"`{key.text}` is repeated, so this entry overwrites the one before it",
                "start a new entry with `- `",
                secondary=[Label(earlier[0].span, "first given here")],
                fix=fix if column > 2 and edits.starts_line(findings.source, key.span) else (),
            )
            entries.append(Mapping(edits.joined(key.span, node.span)))
            if key.text != keys[0]:
                findings.damaged.update(entries[-2:])
        entries[-1].pairs.append((key, value))
        entries[-1].entries[key.text] = (key, value)
    if len(repeated) == 1:
        findings.doubts.add("structure")
    return list(entries)


def _check_repeated_keys(node: Mapping, findings: Findings) -> None:
    seen: dict[str, tuple[Scalar, Node]] = {}
    for key, value in node.pairs:
        if key.text not in node.entries:
            continue  # Half of a reply's key.
        earlier = seen.get(key.text)
        seen[key.text] = (key, value)
        if earlier is None or key.text == "<<":
            continue
        old = earlier[1]
        same = isinstance(old, Scalar) and isinstance(value, Scalar) and old.text == value.text
        lists = isinstance(old, Sequence) and isinstance(value, Sequence)
        findings.add(
            DUPLICATE_KEY,
            key.span,
            f"`{key.text}` is given twice, and YAML keeps only the last",
            "join the two lists" if lists else "remove or rename one of them",
            secondary=[Label(earlier[0].span, "this one is dropped")],
            fix=edits.delete_entry(findings.source, key, value) if same else (),
            safe=key.text != "desc",  # Two like states may have lost the dash between them.
        )
        if isinstance(old, Sequence) and isinstance(value, Sequence):
            seen[key.text] = (key, Sequence(value.span, old.items + value.items))
            node.entries[key.text] = seen[key.text]
        elif isinstance(old, Mapping) and isinstance(value, Mapping) and "name" not in old.entries:
            value.entries = old.entries | value.entries
        elif "," in key.text:
            continue  # A reply.
        elif key.text not in known_keys(findings.version):
            if not same:  # An exit: keep both, under labels that differ.
                label = Text(f"{key.text} {key.span.line}:{key.span.column}", key.span)
                node.entries[label] = (Scalar(label, key.span, False), old)
        elif not same and key.text not in ("desc", "position", "neg_reward"):
            findings.lose(old, None)


def _check_split_phrases(node: Sequence, first_words: tuple[str, ...], findings: Findings) -> None:
    """`[apply, key]` is a list of two."""
    scalars = [entry for entry in node.items if isinstance(entry, Scalar)]
    if len(scalars) < max(len(node.items), 2):
        return
    groups: list[list[Scalar]] = []
    for entry in scalars:
        follows = groups and groups[-1][0].text in first_words and groups[-1][0].text != "click"
        if follows and (groups[-1][-1].text == "not" or entry.text.parts()[0] not in first_words):
            groups[-1].append(entry)
        else:
            groups.append([entry])
    for group in groups:
        if len(group) > 1:
            group[0] = rejoined(group, "entries of the list", findings)
    node.items = [group[0] for group in groups]


def rejoined(parts: list[Scalar], what: str, findings: Findings) -> Scalar:
    """Report a phrase that YAML has split at its commas, and give it whole."""
    span, phrase = edits.joined(parts[0].span, parts[-1].span), ", ".join(p.text for p in parts)
    one_line = span.line == span.end_line
    findings.add(
        SPLIT_PHRASE,
        span,
        f"YAML reads this as {len(parts)} {what}, not as one",
        f'write "{phrase}"' + (", with the quotes" if one_line else " on one line"),
        fix=[Edit(span, edits.in_quotes(phrase))] if one_line else (),
        safe=True,
    )
    return Scalar(Text(phrase, span), span, False)


def _first_words(key: str, findings: Findings) -> tuple[str, ...]:
    return tuple(_GRAMMARS[key].known(version=max(findings.version, 1)))


def _check_split_values(node: Mapping, findings: Findings) -> None:
    """`{wait_for: apply, key}` has two keys, the second of which has no value."""
    groups: list[list[tuple[Scalar, Node]]] = []
    for key, value in node.pairs:
        name, verb = groups[-1][0] if groups else (key, None)
        is_prose = name.text in _PROSE and key.text not in known_keys(findings.version)
        is_open = (name.text in _GRAMMARS or is_prose) and isinstance(verb, Scalar) and verb.plain
        is_empty = isinstance(value, Scalar) and not value.text
        if is_open and is_empty and edits.before(findings.source, key.span).rstrip().endswith(","):
            groups[-1].append((key, value))
        else:
            groups.append([(key, value)])
    for (key, verb), *rest in (group for group in groups if group[1:]):
        assert isinstance(verb, Scalar)
        parts = [verb, *(part for part, _ in rest)]
        span, phrase = edits.joined(verb.span, parts[-1].span), ", ".join(p.text for p in parts)
        if key.text in _PROSE and span.line == span.end_line:
            phrase = edits.written_at(findings.source, span)
        is_plain = span.line == span.end_line and not phrase.startswith(("&", "!"))
        fix = [Edit(span, edits.in_quotes(phrase))] if is_plain else []
        message = "inside { }, a comma ends a value unless the value is in quotes"
        findings.add(SPLIT_PHRASE, span, message, f'write "{phrase}"', fix=fix, safe=True)
        node.pairs = [pair for pair in node.pairs if pair not in rest]
        node.entries = {name: pair for name, pair in node.entries.items() if pair not in rest}
        node.entries[key.text] = key, Scalar(Text(phrase, span), span, False)


def _check_split_replies(node: Mapping, findings: Findings) -> None:
    """`{apply, mop: No.}` has two keys."""
    for (verb, nothing), (argument, says) in pairwise(node.pairs):
        is_empty = isinstance(nothing, Scalar) and not nothing.text
        if is_empty and verb.text in ("apply", "input", "craft"):
            key = rejoined([verb, argument], "keys", findings)
            node.entries.pop(verb.text, None)
            node.entries.pop(argument.text, None)
            node.entries[key.text] = key, says


def _check_comment(node: Scalar, findings: Findings) -> None:
    line, column = node.span[2:]
    if not node.plain or line > len(findings.source.lines):
        return
    if not node.text:
        from escape_author.author.editing.slips import unquoted_colours

        if slip := unquoted_colours(findings.source, line):
            findings.add_fault(slip.fault, fix=slip.fix, safe=True)
            return
    match = _NUMBER_SIGN.match(findings.source.lines[line - 1], column - 1)
    if match and not node.text.endswith((".", "!", "?")) and node.yaml_type != "bool":
        span = Span(line, column + 1, line, column + 1 + len(match[1].rstrip()))
        findings.add(
            CUT_BY_COMMENT,
            span,
            "` #` starts a comment, so the text ends before it",
            "put the whole text in quotes, or a space after the # if this is a comment",
            fix=edits.quote(findings.source, edits.joined(node.span, span)) if node.text else (),
        )
