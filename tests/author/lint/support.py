"""A valid room to plant faults in, and short ways to lint it."""

from pathlib import Path
from textwrap import indent

from escape_author.author.lint import Config, lint
from escape_author.author.lint.fixes import fix
from escape_author.engine.files import Source

SAMPLE = Path(__file__).with_name("sample.yaml").read_text(encoding="utf-8")
EXTENDED = Path(__file__).with_name("extended.yaml").read_text(encoding="utf-8")
VERSION_2 = Path(__file__).with_name("version-2.yaml").read_text(encoding="utf-8")


def case(name, folder="rooms"):
    cases = Path(__file__).parents[2] / "fixtures" / "cases"
    return (cases / folder / f"{name}.yaml").read_text(encoding="utf-8")


def edited(*changes, room=SAMPLE):
    """The room after each `old, new` pair of `changes`. Only the first match is replaced."""
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in room, old
        room = room.replace(old, new, 1)
    return room


def with_lines(old, new, room=SAMPLE):
    """The room with whole lines replaced, at whatever depth they stand."""
    for depth in range(0, 12, 2):
        if (lines := "\n" + indent(old, " " * depth)) in f"\n{room}":
            return f"\n{room}".replace(lines, "\n" + indent(new, " " * depth), 1)[1:]
    raise AssertionError(f"not in the room: {old}")


def findings(text, *, spelling=False, **options):
    options.setdefault("config", Config())
    return lint(Source("room.yaml", text), spelling=spelling, **options)


def faults(text, **options):
    """The errors and warnings, as `rule:line`."""
    return [f"{f.rule}:{f.line}" for f in findings(text, **options) if f.severity != "note"]


def fixed(text):
    return fix(Source("room.yaml", text), config=Config()).source.text
