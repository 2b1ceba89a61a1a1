"""The names of counters and timers: in sums, and after `$` in texts."""

import re
from collections import defaultdict
from collections.abc import Iterator

from escape_author.author.editing.edits import respell
from escape_author.author.lint.diagnostic import Label
from escape_author.author.lint.findings import Findings
from escape_author.author.lint.names.near_names import MISSPELT_NAME
from escape_author.author.lint.names.typability import DUPLICATE_NAME
from escape_author.author.lint.rule import Rule
from escape_author.engine.format.patch import Patch
from escape_author.engine.format.prose import placeholders_in
from escape_author.engine.format.room import Room
from escape_author.engine.nearest import close_matches, is_typo, sole_nearest
from escape_author.engine.spans import Text

_MOST_LISTED = 12
_NEVER_FILLED_IN = ("name", "label")

UNKNOWN_COUNTER = Rule(
    "unknown-counter",
    "error",
    "A trigger or a condition names a counter that is not declared.",
    why="Each counter stands under `counters`, with its `max`. Names must match exactly.",
    wrong="trigger: add, crnaks, 1",
    right="trigger: add, cranks, 1",
    fixable=True,
    version=2,
)
MALFORMED_COUNTER = Rule(
    "malformed-counter",
    "error",
    "A counter or a timer has a name of several words, or numbers that do not fit together.",
    why="""A name is one word, so that it can stand in a sum and after `$`. A counter starts between
    `min` and `max`, and a timer has at least one step.""",
    wrong="cranks: {max: 3, start: 4}",
    right="cranks: {max: 3}",
    version=2,
)


def check_counters(room: Room, findings: Findings) -> Room:
    """The room with each misspelt counter corrected. An unknown one leaves the room in doubt."""
    if room.version < 2:
        return room
    _check_unique(room, findings)
    unknown: dict[str, list[Text]] = defaultdict(list)
    for name in room.counter_references:
        if name not in room.counter_named:
            unknown[name].append(name)
    patch = Patch(room)
    for written, uses in unknown.items():
        meant = None if written in findings.lost else _report_unknown(room, uses, findings)
        for use in uses if meant else ():
            patch.swap(use, Text(meant or "", use.span))
        if not meant:
            findings.doubts.add("structure")
        findings.lost.add(written)  # Its `$NAME` is the same slip.
    return patch.applied()


def _check_unique(room: Room, findings: Findings) -> None:
    first: dict[str, Text] = {}
    for name in sorted((each.name for each in room.counters + room.timers), key=lambda n: n.span):
        if name and (earlier := first.setdefault(name, name)) is not name:
            message = f"there is already a counter or a timer called '{name}'"
            labels = [Label(earlier.span, "first used here")]
            findings.add(
                DUPLICATE_NAME, name.span, message, "give each its own name", secondary=labels
            )
            findings.doubts.add("structure")


def _report_unknown(room: Room, uses: list[Text], findings: Findings) -> str | None:
    """Gives the counter that was meant, if that is plain."""
    written, *others = sorted({use.span: use for use in uses}.values(), key=lambda use: use.span)
    near = sole_nearest(close_matches(written, room.counter_named))
    defined = room.counter_named[near].name if near and written not in room.timer_named else None
    also = [Label(use.span, "also named here") for use in others[:4]]
    if defined and defined not in room.counter_references and findings.has_error_in(defined.span):
        return None
    is_shown = any(word == written for word in placeholders(room))
    if defined and (others or is_shown) and defined not in room.counter_references:
        findings.add(
            MISSPELT_NAME,
            defined.span,
            f"this is called '{defined}', but every reference says '{written}'",
            secondary=[Label(written.span, "named here"), *also],
            suggestion=written,
            fix=respell(findings.source, defined, written),
        )
        return defined
    advice = f"declare it under `counters`, as `{written}: {{max: 3}}`"
    if written.lstrip("+-").isdecimal():
        advice = "the counter comes first, as in `add, COUNTER, 1`"
    elif written in room.timer_named:
        advice = "a timer's steps can be shown in a text, but not set or compared"
    is_slip = (
        defined is not None
        and is_typo(written, defined)
        and not _differs_in_digits(written, defined)
    )
    edits = [
        respell(findings.source, use, defined or "", is_text=False) for use in (written, *others)
    ]
    findings.add(
        UNKNOWN_COUNTER,
        written.span,
        f"there is no counter called '{written}'",
        None if defined else advice,
        secondary=[Label(defined.span, f"'{defined}' is defined here"), *also] if defined else also,
        suggestion=defined,
        fix=[edit for each in edits for edit in each] if defined and all(edits) else (),
        # A name that is used again, or is a letter or two long, may be a counter of its own.
        safe=is_slip and not others and not is_shown and len(written) > 3,
    )
    return defined if is_slip else None


def _differs_in_digits(one: str, other: str) -> bool:
    return [*filter(str.isdigit, one)] != [*filter(str.isdigit, other)]


def placeholders(room: Room) -> Iterator[Text]:
    """The word of each `$WORD` in the texts that are filled in."""
    names = room.counter_named.keys() | room.timer_named.keys()
    for text in _filled_in(room, "$"):
        for start, end, word in placeholders_in(text, names):
            yield from [text.part(start + 1, end)] if word != "$" else []


def _filled_in(room: Room, sign: str) -> Iterator[Text]:
    for shown in room.texts if sign in room.source.text and room.version > 1 else ():
        if sign in shown.text and shown.key not in _NEVER_FILLED_IN:
            yield shown.text


def _shown_as_written(room: Room) -> Iterator[tuple[str, Text]]:
    """The texts in which `$` means nothing, each with what it is called."""
    yield from ((f"a {each.key}", each.text) for each in room.texts if each.key in _NEVER_FILLED_IN)
    yield from (("the title", room.title), ("`intro`", room.presentation.intro))
    yield "`credits`", room.presentation.credits
    for transition in room.all_transitions:
        yield "the name of an ending", transition.ending
        yield from (("a hint", hint) for hint in transition.hints)
    states = (state for scene in room.scenes for tool in scene.tools for state in tool.states)
    yield from (("a hint", hint) for state in states for hint in state.hints)


def _misplaced_placeholders(room: Room, names: list[str], findings: Findings) -> None:
    for what, text in _shown_as_written(room) if names and "$" in room.source.text else ():
        for start, end, word in placeholders_in(text, names):
            if word in names:
                findings.add(
                    UNKNOWN_PLACEHOLDER,
                    text.part(start, end).span,
                    f"{what} is shown as it is written, so a player reads '${word}'",
                    "show the value in a `desc`, an `examine`, a `reward` or a reply",
                )


def _braced_placeholders(room: Room, names: list[str], findings: Findings) -> None:
    for text in _filled_in(room, "{"):
        for found in re.finditer(r"\$?(?:\{\{ ?(\w+) ?\}\}|\{(\w+)\})", text):
            if (name := found[1] or found[2]) in names:
                written = text.part(*found.span())
                runs_on = text[found.end() : found.end() + 1].isalnum()
                findings.add(
                    UNKNOWN_PLACEHOLDER,
                    written.span,
                    f"braces do not show a value, so a player reads '{written}'",
                    suggestion=f"${name}",
                    fix=() if runs_on else respell(findings.source, written, f"${name}"),
                )


def _unknown_placeholders(room: Room, findings: Findings) -> None:
    names = [*room.counter_named, *room.timer_named]
    _braced_placeholders(room, names, findings)
    _misplaced_placeholders(room, names, findings)
    for word in placeholders(room):
        near = sole_nearest(close_matches(word, names)) if word not in names else None
        is_unclear = "structure" in findings.doubts and not (near and is_typo(word, near))
        is_excused = word in findings.lost or is_unclear
        if word in names or is_excused:
            continue
        advice = "for a dollar sign, write `$$`"
        advice = f"the names are {', '.join(names[:_MOST_LISTED])}; {advice}" if names else advice
        findings.add(
            UNKNOWN_PLACEHOLDER,
            word.span,
            f"no counter or timer is called '{word}', so a player reads '${word}'",
            None if near else advice,
            suggestion=near,
            fix=respell(findings.source, word, near, is_text=False) if near else (),
        )


UNKNOWN_PLACEHOLDER = Rule(
    "unknown-placeholder",
    "warning",
    "A `$NAME` in a text is not a counter or a timer, or one is written `{NAME}`.",
    why="""It is shown as it is written. So is any `$NAME` in a name, a label, a hint, the title,
    `intro` or `credits`. `$$` is a dollar sign, and so is one before a digit.""",
    wrong="desc: It has been turned $crank times.",
    right="desc: It has been turned $cranks times.",
    version=2,
    in_room=_unknown_placeholders,
)
