"""Homoglyphs and Unicode forms, which match here and do not in EscapeBench."""

import unicodedata
from collections import defaultdict

from escape_author.author.editing.edits import respell
from escape_author.author.lint.diagnostic import Label
from escape_author.author.lint.findings import Findings
from escape_author.author.lint.rule import Rule
from escape_author.engine.format.room import Room
from escape_author.engine.format.spelling import LOOKALIKES, fold_code
from escape_author.engine.spans import Text

# These are what a Chinese or Japanese keyboard types, so among such words they are no trap.
_WIDE_PUNCTUATION = {c for c in LOOKALIKES if not c.isalnum()}
# The plain forms of these cannot stand in an action's argument.
_NO_PLAIN_FORM = set("，（）")


def check_look_alikes(room: Room, findings: Findings) -> None:
    if room.source.text.isascii() and "\\" not in room.source.text:
        return
    uses: dict[str, list[Text]] = defaultdict(list)
    for reference in room.references:
        uses[reference.name].append(reference.name)
    for thing in room.scene_of:
        _check_typed(thing.name, "name", uses[thing.name], findings)
    for way in (way for scene in room.scenes for way in scene.exits):
        _check_typed(way.label, "label", [], findings)
    codes = [each.code for *_, each in room.transitions() if each.code]
    for code in codes:
        _check_typed(code, "code", [], findings)
    _check_clues(codes, room, findings)


def _check_typed(text: Text, noun: str, uses: list[Text], findings: Findings) -> None:
    """Something that players type, in a form that their keyboards do not give."""
    if text.isascii() or text.span in findings.guessed:
        return
    is_wide = any("\u2e80" <= character <= "\u9fff" for character in text)
    kept = _WIDE_PUNCTUATION if is_wide else _NO_PLAIN_FORM
    plain = unicodedata.normalize(
        "NFC", "".join(c if c in kept else LOOKALIKES.get(c, c) for c in text)
    )
    if plain == text:
        return
    odd = next((c for c in text if c in LOOKALIKES and c not in kept), None)
    what = f"holds {odd} (U+{ord(odd):04X})" if odd else "is in a decomposed Unicode form"
    edits = [respell(findings.source, each, plain) for each in (text, *uses)]
    findings.add(
        LOOK_ALIKE_TEXT,
        text.span,
        f"this {noun} {what}, so in EscapeBench it does not match '{plain}' as a keyboard types it",
        f"write '{plain}'" + (", here and wherever it is named" if uses else ""),
        suggestion=plain,
        fix=dict.fromkeys(edit for each in edits for edit in each) if all(edits) else (),
    )


def _check_clues(codes: list[Text], room: Room, findings: Findings) -> None:
    """A player who copies a code from the room must get the form that is accepted."""
    odd = [(s.text, folded) for s in room.texts if (folded := fold_code(s.text)) != s.text]
    everything = "\n".join(folded for _, folded in odd)
    for code in codes:
        if code != fold_code(code) or code not in everything:
            continue
        for text, folded in odd:
            if code in folded and code not in text:
                findings.add(
                    LOOK_ALIKE_TEXT,
                    text.span,
                    f"this shows the code '{code}' in other characters that look the same, and "
                    "EscapeBench refuses a copy of them",
                    f"write '{code}' here as it is on line {code.span.line}",
                    secondary=[Label(code.span, "the code")],
                )


LOOK_ALIKE_TEXT = Rule(
    "look-alike-text",
    "warning",
    "A name, a label or a code is in characters that only look like those a player types.",
    why="""Here, text that looks the same is the same: straight and curly quotes, composed and
    decomposed accents, ligatures and full-width letters. EscapeBench wants the very characters. The
    punctuation of Chinese and Japanese is left alone.""",
    wrong="Go to the cook’s cellar: cellar",
    right="Go to the cook's cellar: cellar",
    portability=True,
    extended=False,
)
