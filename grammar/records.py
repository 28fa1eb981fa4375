"""Frozen dataclasses with slots, defined in a tenth of the time.

`dataclass` compiles up to six methods for each class, which for the kernel's records is much of a command's start-up.
Here the methods are shared, and `__init__` is compiled when it is first needed.
"""

from collections.abc import Callable
from dataclasses import MISSING, FrozenInstanceError, dataclass, field, fields
from operator import attrgetter
from typing import Any, TypeVar, dataclass_transform

Kind = TypeVar("Kind", bound=type)


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def record(*, eq: bool = True) -> Callable[[Kind], Kind]:
    """As `dataclass(frozen=True, slots=True, eq=eq)`."""

    def define(written: Any) -> Any:
        # With no docstring, `dataclass` would work out a signature to serve as one.
        written.__doc__ = written.__doc__ or written.__name__
        kind = dataclass(written, init=False, repr=False, eq=False, slots=True)
        methods = {"__init__": _LateInit(kind), **_SHARED, **(_comparing(kind) if eq else {})}
        for name in methods.keys() - vars(kind).keys():
            setattr(kind, name, methods[name])
        return kind

    return define


class _LateInit:
    def __init__(self, kind: Any) -> None:
        self._kind = kind

    def __get__(self, instance: object, owner: type | None = None) -> Any:
        self._kind.__init__ = made = _init(self._kind)
        return made.__get__(instance, owner)


def _init(kind: Any) -> Any:
    scope: dict[str, Any] = {"_MISSING": MISSING}
    parameters, lines = ["self"], []
    for each in fields(kind):
        name = value = each.name
        scope |= {f"_set_{name}": getattr(kind, name).__set__, f"_{name}": each}
        if each.default_factory is not MISSING:
            value = f"_{name}.default_factory() if {name} is _MISSING else {name}"
        required = each.default is MISSING and each.default_factory is MISSING
        parameters.append(name if required else f"{name}=_{name}.default")
        lines.append(f"_set_{name}(self, {value})")
    exec(f"def __init__({', '.join(parameters)}): {'; '.join(lines)}", scope)
    scope["__init__"].__qualname__ = f"{kind.__qualname__}.__init__"
    return scope["__init__"]


def _comparing(kind: Any) -> dict[str, Any]:
    key = attrgetter(*(each.name for each in fields(kind) if each.compare))
    return {
        "__eq__": lambda self, other: key(self) == key(other) if other.__class__ is self.__class__ else NotImplemented,
        "__hash__": lambda self: hash(key(self)),
    }


def _frozen(self: Any, name: str, _value: object = None) -> None:
    raise FrozenInstanceError(f"cannot change field {name!r}")


def _repr(self: Any) -> str:
    shown = ", ".join(f"{each.name}={getattr(self, each.name)!r}" for each in fields(self) if each.repr)
    return f"{type(self).__qualname__}({shown})"


def _reduce(self: Any) -> tuple[Any, ...]:
    values = tuple(getattr(self, each.name) for each in fields(self))
    return type(self), values


_SHARED = {"__setattr__": _frozen, "__delattr__": _frozen, "__repr__": _repr, "__reduce__": _reduce}
