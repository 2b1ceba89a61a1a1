"""Dataclasses that are cheap to define and to instantiate, for types that are not public.

`dataclass(frozen=True)` compiles six methods for each class, which was a seventh of an ordinary
run. A record compiles only `__init__`: it compares by identity, and mypy keeps it frozen. A type
that should compare by value is a `NamedTuple`.
"""

from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import Any, TypeVar, dataclass_transform

_T = TypeVar("_T")


@dataclass_transform(eq_default=False, frozen_default=True, field_specifiers=(field,))
def record(cls: type[_T]) -> type[_T]:
    if "__repr__" not in vars(cls):
        cls.__repr__ = _describe  # type: ignore[method-assign]
    caches = any(isinstance(each, cached_property) for each in vars(cls).values())
    return dataclass(eq=False, repr=False, slots=not caches)(cls)


def _describe(self: Any) -> str:
    values = (f"{each.name}={getattr(self, each.name)!r}" for each in fields(self) if each.repr)
    return f"{type(self).__name__}({', '.join(values)})"
