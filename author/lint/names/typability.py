"""Names, exit labels and codes that no player can type, or cannot tell apart."""

import re
import unicodedata
from collections.abc import Iterable

from escape_author.author.editing.edits import respell
from escape_author.author.lint.diagnostic import Label
from escape_author.author.lint.findings import Findings
from escape_author.author.lint.rule import Rule
from escape_author.engine.format.patch import Patch
from escape_author.engine.format.room import Exit, Item, Reply, Room, Tool, Transition
from escape_author.engine.format.spelling import (
    IGNORED_LOOSELY,
    INVISIBLE,
    fold_code,
    fold_loosely,
    fold_name,
)
from escape_author.engine.format.vocabulary import Named, broken_rule
from escape_author.engine.spans import Text

_RULES_OF_THEIR_OWN = ("unseen", "winning")
_ODD_SPACE = re.compile("[\t\n\r\xa0\u2028\u2029]+")
_QUOTED = re.compile(r"""(["'`])(.+)\1|[“‘](.+)[”’]""")
_MINUS_SIGN = re.compile(r"(?:^|(?<=[\s=;:]))[-\u2010-\u2015\u2212](?=\d)")
_DIGITS_ASKED = r"\b(\d{1,2}|two|three|four|five|six|seven|eight)[- ]digits?\b"
_NUMBERS = {"two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8}
_LETTERS_ASKED = rf"\b(\d\d?|{'|'.join(_NUMBERS)})(?:-letter| capital letters)\b"

STRAY_SPACE = Rule(
    "stray-space",
    "error",
    "A name or a label has a space at one end, or a character that cannot be seen.",
    why="What players type and what phrases name is trimmed, so it never matches.",
    wrong='name: "chest "',
    right="name: chest",
    fixable=True,
)
DUPLICATE_NAME = Rule(
    "duplicate-name",
    "error",
    "Two scenes, items or tools share a name, or two exits of a scene a label.",
    why="""One hides the other. Actions ignore letter case, so names that differ only in case count
    as the same.""",
    wrong="Go down: cellar\ngo down: hall",
    right="Go down: cellar\nLook around: hall",
)
UNTYPEABLE_NAME = Rule(
    "untypeable-name",
    "error",
    "A name or a label holds a comma or a parenthesis.",
    why="""An action is written `verb(first, second)`, so these characters cannot be part of an
    argument. Their full-width forms are fine.""",
    wrong="Duck, then go down: cellar",
    right="Duck and go down: cellar",
)
UNTYPEABLE_CODE = Rule(
    "untypeable-code",
    "error",
    "A code holds a comma, a parenthesis or a character that cannot be seen.",
    why="A wait is split at commas, so `input, 1,931` accepts `1` and refuses `1,931`.",
    wrong="- input, 1,931",
    right="- input, 1931",
)
ODD_CODE = Rule(
    "odd-code",
    "note",
    "A code is not in the form that a player expects.",
    why="""EscapeBench tells players that codes are digits and letters, and a code must match
    exactly. This also notes a code whose length is not the number of digits or letters that its
    item asks for. Quotes around a code become part of it, which is a warning. So is a version 2
    code that needs `exact: true`, such as -5 or one in Morse.""",
    wrong="- input, 19:31",
    right="- input, 1931",
)


def check_names(room: Room, findings: Findings) -> Room:
    """The room with stray spaces taken out of its names."""
    patch = Patch(room)
    in_phrases = {
        each.name
        for each in room.references
        if each.kinds == ("scene",) and not isinstance(each.holder, Exit)
    }
    named: list[tuple[str, Text]] = []
    for scene in room.scenes:
        named.append(("scene", _trimmed(scene.name, "name", findings, patch)))
        _check_typeable(named[-1][1], "scene", findings, in_phrases=scene.name in in_phrases)
        for thing in scene.items + scene.tools:
            kind: Named = "item" if isinstance(thing, Item) else "tool"
            named.append((kind, _trimmed(thing.name, "name", findings, patch)))
            _check_typeable(named[-1][1], kind, findings)
            if room.extended:
                _check_state_names(thing, findings, patch)
        labels = [_trimmed(way.label, "label", findings, patch) for way in scene.exits]
        for label in labels:
            _check_typeable(label, "exit", findings)
        if _check_unique((("exit", label) for label in labels), findings):
            findings.doubts.add("structure")
    if repeated := _check_unique(sorted(named, key=lambda each: each[1].span), findings):
        _set_apart(repeated, room, findings, patch)
    for item, number, transition in room.transitions():
        for wait in transition.waits:
            if wait.verb == "input" and wait.argument.span not in findings.guessed:
                _check_code(wait.argument, findings)
        _check_loose_codes(transition, item.states[number].replies, findings)
        if mismatch := wrong_length(item, number):
            code, message, desc = mismatch
            findings.add(ODD_CODE, code.span, message, "make the two agree", secondary=[desc])
    return patch.applied()


def _check_state_names(thing: Item | Tool, findings: Findings, patch: Patch) -> None:
    first: dict[str, Text] = {}
    for number, written in enumerate(state.name for state in thing.states):
        if not written or written == str(number):
            continue
        name = _trimmed(written, "name", findings, patch)
        earlier = first.setdefault(name, name)
        _check_typeable(name, "state", findings)
        if earlier is not name:
            message = f"'{thing.name}' already has a state called '{name}'"
            label = Label(earlier.span, "first used here")
            findings.add(
                DUPLICATE_NAME, name.span, message, "give each its own name", secondary=[label]
            )
        if earlier is not name or "," in name:
            findings.doubts.add("structure")
            findings.lost.add(thing.name)


def _trimmed(name: Text, noun: str, findings: Findings, patch: Patch) -> Text:
    clean = _ODD_SPACE.sub(" ", INVISIBLE.sub("", name)).strip()
    if clean == name or not clean:
        return name
    odd = next((c for c in name if INVISIBLE.match(c) or (c.isspace() and c != " ")), None)
    if odd is None:
        fault = f"{'starts' if name[0] == ' ' else 'ends'} with a space"
    elif odd == "\n":
        fault = "holds a line break"
    else:
        fault = f"holds an unseen character (U+{ord(odd):04X} {unicodedata.name(odd, 'control')})"
    findings.add(
        STRAY_SPACE,
        name.span,
        f"the {noun} '{name}' {fault}, so it does not match '{clean}'",
        f"write '{clean}'",
        suggestion=clean,
        fix=respell(findings.source, name, clean),
        safe=True,
    )
    patch.swap(name, trimmed := Text(clean, name.span))
    return trimmed


def _check_typeable(
    name: Text, named: Named, findings: Findings, *, in_phrases: bool = True
) -> None:
    broken = broken_rule(name, named, in_phrases=in_phrases)
    if broken and broken.id not in _RULES_OF_THEIR_OWN:
        message = f"this {named}'s {'label' if named == 'exit' else 'name'} {broken.fault}"
        findings.add(UNTYPEABLE_NAME, name.span, message, broken.advice)


def _check_unique(names: Iterable[tuple[str, Text]], findings: Findings) -> list[Text]:
    """Gives the names that cannot be told from an earlier one even in a reference."""
    first: dict[str, tuple[str, Text]] = {}
    repeated = []
    for kind, name in names:
        key = fold_name(name)
        if key not in first:
            first[key] = (kind, name)
            continue
        earlier_kind, earlier = first[key]
        message = f"there is already {'an' if earlier_kind[0] in 'ei' else 'a'} {earlier_kind}"
        message += f" called '{earlier}'"
        if earlier != name:
            message += (
                ", and actions ignore letter case"
                if earlier.lower() == name.lower()
                else ", which looks the same"
            )
        elif earlier.span == name.span:
            message = f"an alias repeats the {kind} '{name}', name and all"
        clashes = (kind == "scene") == (earlier_kind == "scene")
        findings.add(
            DUPLICATE_NAME,
            name.span,
            message,
            f"give each its own {'label' if kind == 'exit' else 'name'}",
            secondary=[Label(earlier.span, "first used here")],
        )
        if clashes and earlier == name:
            repeated.append(name)
    return repeated


def _set_apart(repeated: list[Text], room: Room, findings: Findings, patch: Patch) -> None:
    """A repeated name that nothing refers to can be changed; else it is unclear which is meant."""
    unclear = {reference.name.strip() for reference in room.references} | room.scene_named.keys()
    for name in repeated:
        if name in unclear:
            findings.doubts.add("structure")
            findings.lost.add(name)
        else:
            patch.swap(name, Text(f"{name} (line {name.span.line})", name.span))


def _check_code(code: Text, findings: Findings) -> None:
    if "(" in code or ")" in code:
        message = "this code holds a parenthesis, which EscapeBench takes as part of the action"
        findings.add(UNTYPEABLE_CODE, code.span, message, "choose a code without one")
    elif INVISIBLE.search(code) or "\n" in code or "\xa0" in code:
        message = "this code holds a character that a player can neither see nor type"
        findings.add(UNTYPEABLE_CODE, code.span, message, "type the code again")
    elif quoted := _QUOTED.fullmatch(code):
        bare = quoted[2] or quoted[3]
        findings.add(
            ODD_CODE,
            code.span,
            "these quotes are part of the code, so a player must type them too",
            f"write `input, {bare}`",
            suggestion=bare,
            fix=respell(findings.source, code, bare, is_text=False),
            severity="warning",
        )
    elif findings.version > 1:
        return  # No player of such a room is told that codes are digits and letters.
    elif odd := next((c for c in code if unicodedata.category(c)[0] not in "LNM"), None):
        what = "a space" if odd == " " else f"'{odd}'"
        message = f"this code holds {what}, and EscapeBench tells players to use digits and letters"
        advice = "use only those, or show its form and add `# escape-author: ignore[odd-code]`"
        findings.add(ODD_CODE, code.span, message, advice)
        return
    else:
        return
    findings.guessed.add(code.span)


def _check_loose_codes(
    transition: Transition, replies: Iterable[Reply], findings: Findings
) -> None:
    """Codes that lose their meaning with their case, accents, spaces and hyphens."""
    for code in () if transition.exact else transition.codes:
        # With a condition or another wait, such a reply may be meant for the code tried too early.
        is_alone = not transition.requires and len(transition.codes) == len(transition.waits)
        wrong = (each.argument for each in replies if is_alone and each.verb == "input")
        alike = [each for each in wrong if fold_loosely(each) == fold_loosely(code)]
        if refused := next((each for each in alike if fold_code(each) != fold_code(code)), None):
            message = f"'{refused}' is accepted too, so its reply is never shown"
        elif _MINUS_SIGN.search(code):
            message = f"a minus sign is ignored, so '{_MINUS_SIGN.sub('', code)}' is accepted too"
        elif not any(map(str.isalnum, code)) and re.search(IGNORED_LOOSELY, code.replace(" ", "")):
            message = f"dashes are ignored, so only '{fold_loosely(code)}' is compared"
        else:
            continue
        advice = "add `exact: true` to the transition"
        findings.add(ODD_CODE, code.span, message, advice, severity="warning")


def wrong_length(item: Item, number: int) -> tuple[Text, str, Label] | None:
    """A state's only code, if its description asks for another length: the code, a message and
    the description's label. `review` reports it too.
    """
    state = item.states[number]
    if len(state.transitions) != 1 or len(codes := state.transitions[0].codes) != 1:
        return None
    [code] = codes
    unit, pattern = ("digits", _DIGITS_ASKED) if code.isdecimal() else ("letters", _LETTERS_ASKED)
    asked = [_NUMBERS.get(word) or int(word) for word in re.findall(pattern, state.desc.lower())]
    if len(asked) != 1 or len(code) == asked[0] or not (code.isdecimal() or code.isalpha()):
        return None
    message = f"this code has {len(code)} {unit}, but the description speaks of {asked[0]}"
    return code, message, Label(state.desc.span, "the description")
