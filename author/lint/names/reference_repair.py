"""What was meant by each reference to a scene, an item or a tool that is not there."""

from escape_author.author.editing.edits import respell
from escape_author.author.lint.diagnostic import Label
from escape_author.author.lint.findings import Findings
from escape_author.author.lint.names.near_names import blame_definition, misspelt
from escape_author.author.lint.names.resolver import UNKNOWN, Resolver, absent
from escape_author.author.lint.shape.mender import WRONG_KIND
from escape_author.engine.format.conditions import Condition
from escape_author.engine.format.mentions import Reference
from escape_author.engine.format.room import (
    Clue,
    Exit,
    Kind,
    Room,
    ToolState,
    Trigger,
)
from escape_author.engine.format.vocabulary import THINGS
from escape_author.engine.records import replace
from escape_author.engine.spans import Text

_A = {"scene": "a scene", "item": "an item", "tool": "a tool"}


def mend_references(room: Room, broken: list[list[Reference]], findings: Findings) -> Room:
    resolver = Resolver(room, broken, findings)
    for alike in broken:
        _resolve(resolver, alike)
    return resolver.patch.applied()


def _resolve(resolver: Resolver, alike: list[Reference]) -> None:
    """Handle all the broken references that are spelt the same."""
    name = alike[0].name
    if name in resolver.findings.lost or name.span in resolver.findings.guessed:
        for reference in alike:
            resolver.leave_out(reference)
        return
    if blame_definition(resolver, alike):
        return
    hopeless = [
        reference
        for reference in alike
        if not (_backwards(resolver, reference) or _wrong_kind(resolver, reference))
        and not (_wrong_form(resolver, reference) or misspelt(resolver, reference))
    ]
    if hopeless:
        _unknown(resolver, hopeless)


def _backwards(resolver: Resolver, reference: Reference) -> bool:
    """An exit written as `SCENE: LABEL`."""
    way, name = reference.holder, reference.name
    if not isinstance(way, Exit) or way.label not in resolver.room.scene_named:
        return False
    if any(match.distance < 4 for match in resolver.matches(reference)):
        return False  # A label may well be its scene's name, with the slip in the other half.
    advice = f"an exit's label comes first, then its scene: `{name}: {way.label}`"
    resolver.findings.add(UNKNOWN[reference.kinds[0]], name.span, absent(reference), advice)
    resolver.leave_out(reference)
    return True


def _wrong_kind(resolver: Resolver, reference: Reference) -> bool:
    name, holder = reference.name, reference.holder
    actual = resolver.kind_of(name)
    if actual is None:
        return False
    thing = resolver.room.find(actual, name)
    assert thing
    wanted = " or ".join(_A[kind] for kind in reference.kinds)
    defined = [Label(thing.name.span, f"defined here as {_A[actual]}")]
    message = f"'{name}' is {_A[actual]}, not {wanted}"
    if written := _kind_to_change(holder, actual, resolver.room.version):
        resolver.findings.add(
            WRONG_KIND,
            written.span,
            message,
            secondary=defined,
            suggestion=actual,
            fix=respell(resolver.findings.source, written, actual),
            safe=not any(match.distance < 4 for match in resolver.matches(reference)),
        )
        resolver.patch.swap(reference.kinds[0], actual, holder)
        return True
    guess = resolver.guess(reference)
    advice = f"name {wanted} here" + (f", perhaps '{guess}'" if guess else "")
    resolver.findings.add(WRONG_KIND, name.span, message, advice, secondary=defined)
    resolver.settle_for(reference, guess)
    return True


def _wrong_form(resolver: Resolver, reference: Reference) -> bool:
    """A tool's lists hold bare names, one to an entry."""
    name, state = reference.name, reference.holder
    if not isinstance(state, ToolState):
        return False
    parts = [part for part in name.parts() if part]
    names = [part for part in parts if any(resolver.room.find(k, part) for k in reference.kinds)]
    extra = set(parts) - set(names)
    if "," not in name or not names or not extra <= {"apply", "craft", "item", "tool"}:
        return False
    alone = len(names) == 1
    resolver.findings.add(
        UNKNOWN[reference.kinds[0]],
        name.span,
        "each entry of a tool's `apply_to` and `wait_for` is one name, with nothing else",
        None if alone else "give each name a line of its own",
        suggestion=names[0] if alone else None,
        fix=respell(resolver.findings.source, name, names[0]) if alone else (),
        safe=True,
    )
    now = resolver.patch.current(state)
    if len(reference.kinds) == 2:
        resolver.patch.swap(state, replace(now, apply_to=(*now.apply_to, *names)))
    else:
        resolver.patch.swap(state, replace(now, wait_for=(*now.wait_for, *names)))
    resolver.patch.drop(name, state)
    return True


def _unknown(resolver: Resolver, alike: list[Reference]) -> None:
    first, *rest = sorted(alike, key=lambda reference: reference.name.span)
    guess = resolver.guess(first)
    if resolver.findings.nameless:
        resolver.findings.nameless -= 1  # It is the name of the thing that has none.
    else:
        resolver.findings.add(
            UNKNOWN[first.kinds[0]],
            first.name.span,
            absent(first),
            "define it, or name another" + (f", perhaps '{guess}'" if guess else ""),
            secondary=[Label(other.name.span, "also named here") for other in rest[:4]],
            fix=respell(resolver.findings.source, first.name, guess) if guess else (),
        )
    for reference in alike:
        resolver.settle_for(reference, resolver.guess(reference))


def _kind_to_change(holder: object, kind: Kind, version: int) -> Text | None:
    """The word of a phrase that gives the kind of a name, if it could give this one."""
    if isinstance(holder, Clue):
        return holder.text.parts()[0] if holder.state is None or kind in THINGS else None
    if isinstance(holder, Condition) and holder.syntax.word in THINGS:
        return holder.text.parts()[0] if version > 1 and kind in THINGS else None
    if not isinstance(holder, Trigger):
        return None
    _, *parts = holder.text.parts()
    slots = zip(holder.syntax.form_of(len(parts)) or (), parts, strict=False)
    return next((part for slot, part in slots if slot.holds == "kind" and kind in slot.kinds), None)
