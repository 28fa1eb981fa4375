"""Values that are worked out once and kept. No lock is held: two threads may both work one out, and either serves."""

from collections.abc import Callable, Hashable
from typing import Any, Generic, TypeVar

Key = TypeVar("Key")
Kept = TypeVar("Kept")


class Lazy(dict[Key, Kept]):
    """Makes each value at its first look-up."""

    def __init__(self, make: Callable[[Key], Kept]) -> None:
        self._make = make

    def __missing__(self, key: Key) -> Kept:
        return self.setdefault(key, self._make(key))


class Recent(dict[Hashable, Any]):
    """For results that are the same whenever their key is. At `MOST` of them, it forgets them all."""

    MOST = 5_000

    def keep(self, key: Hashable, value: Kept) -> Kept:
        if len(self) >= self.MOST:
            self.clear()
        self[key] = value
        return value


class once(Generic[Kept]):
    """Python 3.11's `cached_property` has one lock for all instances, on which a slow case would hold up the rest."""

    def __init__(self, make: Callable[[Any], Kept]) -> None:
        self._make, self._name = make, make.__name__

    def __get__(self, instance: object, owner: type | None = None) -> Kept:
        if instance is None:
            return self  # type: ignore[return-value]
        value = instance.__dict__[self._name] = self._make(instance)
        return value
