"""Dataclasses that cost little until they are used, for the code that `lint` and `solve` load.

Importing `dataclasses` and letting it compile up to six methods for each class would be a fifth of
an ordinary run. These classes compile only `__init__`, at its first call. To the functions of
`dataclasses`, and to mypy, they are dataclasses like any other.
"""

from collections.abc import Callable
from functools import cache, cached_property
from operator import attrgetter
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, TypeVar, cast, dataclass_transform

__all__ = ["dataclass", "field", "field_names", "record", "replace"]

_T = TypeVar("_T")


class _Unset:
    def __repr__(self) -> str:
        return "<factory>"  # It shows only in signatures, for a field that has a default factory.


_UNSET: Any = _Unset()


class _Field(NamedTuple):
    default: Any = _UNSET
    default_factory: Any = _UNSET
    repr: bool = True
    compare: bool = True
    annotation: Any = None


class _Options(NamedTuple):
    frozen: bool = False
    eq: bool = True
    repr: bool = True
    slots: bool = False
    kw_only: bool = False


_Fields = dict[str, _Field]

if TYPE_CHECKING:
    from dataclasses import dataclass, field, replace
else:
    field = _Field

    def dataclass(**options):
        return lambda cls: _define(cls, _Options(**options))

    def replace(instance, /, **changes):
        for name in _field_names(type(instance)):
            if name not in changes:
                changes[name] = getattr(instance, name)
        return type(instance)(**changes)


@dataclass_transform(eq_default=False, frozen_default=True, field_specifiers=(field,))
def record(cls: type[_T]) -> type[_T]:
    """For a private type. It compares by identity, and only mypy keeps it frozen, which is quicker.

    A private type that should compare by value is a `NamedTuple`.
    """
    caches = any(isinstance(each, cached_property) for each in vars(cls).values())
    return _define(cls, _Options(eq=False, slots=not caches))


def field_names(instance: object) -> tuple[str, ...]:
    """Those of any dataclass, in order. Other objects have none."""
    return _field_names(cast(Any, type(instance)))


@cache
def _field_names(cls: type) -> tuple[str, ...]:
    for base in map(vars, cls.__mro__):
        if fields := base.get("__record_fields__", base.get("__dataclass_fields__")):
            return tuple(fields)
    return ()


class _OnFirstUse:
    """A class attribute that replaces itself by its value."""

    def __init__(self, make: Callable[[], Any]) -> None:
        self.make = make

    def __set_name__(self, owner: type, name: str) -> None:
        self.owner, self.name = owner, name

    def __get__(self, instance: object, _: type | None = None) -> Any:
        setattr(self.owner, self.name, value := self.make())
        return value.__get__(instance, self.owner) if callable(value) else value


def _define(written: type[_T], options: _Options) -> type[_T]:
    body = {k: v for k, v in vars(written).items() if k not in ("__dict__", "__weakref__")}
    own: _Fields = {}
    for name, annotation in written.__annotations__.items():
        if getattr(annotation, "__origin__", None) is not ClassVar:
            given = body.pop(name, _UNSET)
            declared = given if isinstance(given, _Field) else _Field(given)
            own[name] = declared._replace(annotation=annotation)
            if not options.slots and declared.default is not _UNSET:
                body[name] = declared.default
    fields = getattr(written, "__record_fields__", {}) | own
    standard = cache(lambda: _standard_dataclass(cls, fields, options))
    added: dict[str, Any] = {
        "__qualname__": written.__qualname__,
        "__record_fields__": fields,
        "__match_args__": () if options.kw_only else tuple(fields),
        "__replace__": replace,
        "__init__": _OnFirstUse(lambda: _compile_init(cls, fields, options)),
        "__dataclass_fields__": _OnFirstUse(lambda: standard().__dataclass_fields__),
        "__dataclass_params__": _OnFirstUse(lambda: standard().__dataclass_params__),
    }
    if options.slots:
        added["__slots__"] = tuple(own)
    if options.repr:
        added["__repr__"] = _OnFirstUse(lambda: standard().__repr__)
    if options.frozen:
        added |= {"__setattr__": _assign, "__delattr__": _refuse, "__setstate__": _restore}
    if options.eq:
        compared = [name for name, each in fields.items() if each.compare]
        key: Callable[[object], object] = attrgetter(*compared) if compared else lambda _: ()
        added["__eq__"] = lambda a, b: key(a) == key(b) if type(a) is type(b) else NotImplemented
        added["__hash__"] = (lambda self: hash(key(self))) if options.frozen else None
    cls: type[_T] = type(written.__name__, written.__bases__, added | body)
    return cls


def _compile_init(cls: type, fields: _Fields, options: _Options) -> Any:
    scope = {"__name__": cls.__module__, "_set": object.__setattr__, "_UNSET": _UNSET}
    parameters, lines = ["self", *["*"] * options.kw_only], []
    for name, each in fields.items():
        is_made = each.default_factory is not _UNSET
        scope[f"_{name}_"] = each.default_factory if is_made else each.default
        default = "=_UNSET" if is_made else "" if each.default is _UNSET else f"=_{name}_"
        value = f"_{name}_() if {name} is _UNSET else {name}" if is_made else name
        parameters.append(name + default)
        lines.append(
            ("_set(self, {!r}, {})" if options.frozen else "self.{} = {}").format(name, value)
        )
    if hasattr(cls, "__post_init__"):
        lines.append("self.__post_init__()")
    exec(f"def __init__({', '.join(parameters)}): {'; '.join(lines) or 'pass'}", scope)
    init: Any = scope["__init__"]
    init.__qualname__ = f"{cls.__qualname__}.__init__"
    init.__annotations__ = {name: each.annotation for name, each in fields.items()}
    init.__annotations__["return"] = None
    return init


def _standard_dataclass(cls: type, fields: _Fields, options: _Options) -> Any:
    import dataclasses

    def standard_field(each: _Field) -> Any:
        given = {k: v for k, v in each._asdict().items() if v is not _UNSET and k != "annotation"}
        return dataclasses.field(**given)

    listed = [(name, each.annotation, standard_field(each)) for name, each in fields.items()]
    return dataclasses.make_dataclass(cls.__name__, listed, **options._asdict())


def _assign(self: object, name: str, value: object) -> None:
    """An ordinary subclass of a frozen class may have attributes of its own."""
    if "__record_fields__" in vars(type(self)) or name in field_names(self):
        _refuse(self, name)
    object.__setattr__(self, name, value)


def _refuse(self: object, name: str) -> None:
    from dataclasses import FrozenInstanceError

    raise FrozenInstanceError(f"cannot change field {name!r}")


def _restore(self: object, state: Any) -> None:
    """For `copy` and `pickle`, which give an object with slots a pair of dictionaries."""
    for part in state if isinstance(state, tuple) else [state]:
        for name, value in (part or {}).items():
            object.__setattr__(self, name, value)
