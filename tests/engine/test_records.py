"""Our dataclasses behave as those of the standard library do."""

import copy
import dataclasses
import inspect
from itertools import product
from typing import ClassVar

import pytest

from escape_author import find_rooms, load_room, solve
from escape_author.engine import records

OPTIONS = ("frozen", "eq", "slots", "kw_only")


def define(library, options):
    @library.dataclass(**options)
    class Base:
        kind: ClassVar[str] = "base"
        name: str
        size: int = 1
        note: str = library.field(default="", repr=False, compare=False)

    @library.dataclass(**options)
    class Thing(Base):
        parts: tuple[str, ...] = library.field(default_factory=tuple)

        def __post_init__(self):
            object.__setattr__(self, "size", abs(self.size))

    return Thing


def observe(library, options):
    thing = define(library, options)
    one = thing(name="a", size=-2, note="x")

    class Plain(thing):
        pass

    @dataclasses.dataclass(**options)
    class Extended(thing):
        more: int = 0

    questions = [
        lambda: repr(one),
        lambda: dataclasses.asdict(one),
        lambda: [(f.name, f.type, f.default, f.repr, f.kw_only) for f in dataclasses.fields(one)],
        lambda: str(inspect.signature(thing)),
        lambda: (thing.__match_args__, thing.kind, hasattr(one, "__dict__")),
        lambda: [one == other for other in (thing(name="a", size=2), thing(name="b"), ("a", 2))],
        lambda: len({one, thing(name="a", size=2)}),
        lambda: dataclasses.astuple(copy.deepcopy(one)),
        lambda: repr(dataclasses.replace(one, size=-5)),
        lambda: repr(library.replace(Extended(name="a", more=3), size=4)),
        lambda: library.replace(one, colour="red"),
        lambda: thing("a").size,
        thing,
        lambda: setattr(Plain(name="a"), "colour", "red"),
        lambda: setattr(Plain(name="a"), "size", 3),
        lambda: setattr(one, "size", 3),
        lambda: delattr(one, "size"),
    ]
    if options["slots"] and options["frozen"]:
        del questions[-4]  # The standard library fails here before Python 3.14.
    return [answer(each) for each in questions]


def answer(question):
    try:
        return question()
    except (TypeError, AttributeError) as error:
        return type(error)


@pytest.mark.parametrize("values", list(product([False, True], repeat=len(OPTIONS))))
def test_the_same_behaviour(values):
    options = dict(zip(OPTIONS, values, strict=True))
    assert observe(records, options) == observe(dataclasses, options)


def test_a_result_is_a_dataclass():
    plan = solve(load_room(*find_rooms(["tutorial"]))).plan
    assert dataclasses.replace(plan, optimal=False) != plan == copy.copy(plan)
    with pytest.raises(dataclasses.FrozenInstanceError):
        plan.optimal = False
