"""References that are a near miss of a name, and names that all their references miss.

Two kinds of evidence count: edit distance, and what the rest of the room lacks, such as the tool
that lists this item, the hidden thing that nothing reveals, or the scene with no way in.
"""

import re
from unicodedata import normalize

from escape_author.author.editing.edits import respell
from escape_author.author.lint.diagnostic import Label
from escape_author.author.lint.names.resolver import UNKNOWN, Resolver, absent
from escape_author.author.lint.names.wanted_names import is_half_of_pair
from escape_author.author.lint.rule import Rule
from escape_author.engine.format.mentions import Reference
from escape_author.engine.format.room import Condition, Exit, Trigger
from escape_author.engine.format.spelling import fold_code
from escape_author.engine.format.vocabulary import broken_rule
from escape_author.engine.nearest import (
    Match,
    fold,
    is_typo,
    sole_nearest,
    unseen_difference,
)
from escape_author.engine.spans import Text

_MOST_ALIKE = 500

MISSPELT_NAME = Rule(
    "misspelt-name",
    "error",
    "All the references to a name spell it in another way than its definition.",
    why="""When several references agree with each other, the slip is most likely in the definition.
    `--fix` leaves it to you, since reference chains and saved games use the name, unless the two
    differ only in Unicode form or in their quote marks.""",
    wrong="name: old mpa",
    right="name: old map",
)


def blame_definition(resolver: Resolver, alike: list[Reference]) -> bool:
    """Where several references agree and none spells it as defined, the definition slipped."""
    written = alike[0].name
    if not 2 <= len({each.name.span for each in alike}) <= _MOST_ALIKE:
        return False
    meant = {sole_nearest(resolver.matches(reference)) for reference in alike}
    defined = meant.pop()
    if (
        meant
        or not isinstance(defined, Text)
        or defined in resolver.used
        or resolver.kind_of(written)
    ):
        return False
    if resolver.prose_prefers(defined, written) or written != written.strip():
        return False
    message = f"this is called '{defined}', but all {len(alike)} references say '{written}'"
    unseen = unseen_difference(written, defined)
    if normalize("NFC", written) == normalize("NFC", defined):
        message = f"this name and the {len(alike)} references to it differ only in Unicode form"
    if fold_code(written) == fold_code(defined):
        return _unify(resolver, defined, alike, message)
    resolver.findings.add(
        MISSPELT_NAME,
        defined.span,
        message,
        f"write '{written}' here. {unseen}" if unseen else None,
        secondary=[Label(each.name.span, "referred to here") for each in alike[:4]],
        suggestion=written,
        fix=respell(resolver.findings.source, defined, written),
    )
    for reference in alike:
        resolver.mend(reference, defined)
    return True


def _unify(resolver: Resolver, defined: Text, alike: list[Reference], message: str) -> bool:
    """A name and its references look the same: give them all the form that keyboards type."""
    plain, unseen = fold_code(defined), unseen_difference(alike[0].name, defined)
    if broken_rule(plain, "item"):
        plain = normalize("NFC", defined)  # A full-width comma or parenthesis must stay so.
    texts = dict.fromkeys((t.span, t) for t in (defined, *(each.name for each in alike)))
    edits = [respell(resolver.findings.source, text, plain) for _, text in texts if text != plain]
    resolver.findings.add(
        MISSPELT_NAME,
        defined.span,
        message,
        f"type '{plain}' anew in each place" + (f". {unseen}" if unseen else ""),
        secondary=[Label(each.name.span, "referred to here") for each in alike[:4]],
        suggestion=plain,
        fix=[edit for each in edits for edit in each] if all(edits) else (),
        safe=True,
    )
    resolver.findings.guessed.add(defined.span)
    for reference in alike:
        resolver.mend(reference, defined)
    return True


def misspelt(resolver: Resolver, reference: Reference) -> bool:
    name, expected = reference.name, resolver.wanted.at(reference)
    matches = resolver.matches(reference)
    if not matches:
        return False
    # What the room expects here beats a name that is only a little nearer.
    best = min(matches, key=lambda m: (m.distance - 1.5 * (m.word in expected), m.distance))
    is_expected = best.word in expected
    if best.distance > 3 and not is_expected and len(matches) > 1:
        return False
    defined = resolver.definition(reference, best.word)
    others = [m.word for m in matches if m.distance <= best.distance and m is not best]
    advice = f"did you mean '{defined}'?"
    if best.distance == 0:
        advice += " Names must match exactly, in case and spacing too"
    elif others and not is_expected:
        advice = f"did you mean '{defined}' or '{others[0]}'?"
    if unseen := unseen_difference(name, defined):
        advice = f"did you mean '{defined}'? {unseen}"
    blames_name = defined not in resolver.used and resolver.prose_prefers(name, defined)
    if blames_name:
        advice += "" if advice.endswith("?") else "."
        advice += f" The slip may be on line {defined.span.line}: the room's text says '{name}'"
    sure = _is_slip(name, best, is_expected) and not others
    is_same = best.distance == 0 and is_typo(name, defined)
    is_confirmed = is_same or _confirms(resolver, reference, defined, is_expected)
    resolver.findings.add(
        UNKNOWN[reference.kinds[0]],
        name.span,
        absent(reference) + _same_look(name, defined),
        advice,
        secondary=[Label(defined.span, f"'{defined}' is defined here")],
        suggestion=defined,
        fix=respell(resolver.findings.source, name, defined),
        safe=sure and is_confirmed and not blames_name,
    )
    # To go on with a trigger or a condition on a thing that nothing points to could spoil the room.
    changes_play = isinstance(reference.holder, Trigger | Condition) and not is_same
    if is_expected or (sure and not changes_play):
        resolver.mend(reference, defined)
    else:
        resolver.leave_out(reference)
    return True


def _confirms(resolver: Resolver, reference: Reference, meant: str, is_expected: bool) -> bool:
    """Whether more than spelling speaks for a name, and nothing for a thing of this one."""
    way = reference.holder
    is_labelled = isinstance(way, Exit) and f" {fold(meant)} " in f" {fold(way.label)} "
    if not (is_expected or is_labelled) or not is_typo(reference.name, meant):
        return False
    return is_half_of_pair(reference) or (
        resolver.claims[meant] < 2 and not resolver.is_spoken_of(reference.name)
    )


def _same_look(written: str, defined: str) -> str:
    is_same = normalize("NFC", written) == normalize("NFC", defined)
    return ": it differs from that name only in Unicode form" if is_same else ""


def _is_slip(written: str, match: Match, is_expected: bool) -> bool:
    """Whether the difference looks like a typo, and not like "key 3" beside "key 2"."""
    if match.distance == 0:
        return True
    changed = set(fold(match.word).split()) - set(fold(written).split())
    is_swap = sorted(fold(written)) == sorted(fold(match.word))
    if re.findall(r"\d", written) != re.findall(r"\d", match.word):
        return False
    if is_expected:
        return match.distance <= 2 and (is_swap or all(len(word) > 1 for word in changed))
    return match.distance == 1 and (is_swap or all(len(word) > 3 for word in changed))
