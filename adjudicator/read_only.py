"""Lists and mappings that several results hold. A change to one would alter later rulings, so it is refused."""

from typing import Any, NoReturn, TypeVar

from pydantic import BaseModel

Item = TypeVar("Item")


def _refuse(*_: object, **__: object) -> NoReturn:
    raise TypeError("other results share this part; change a copy, such as `model_copy(deep=True)` gives")


class ReadOnlyList(list[Item]):
    """Any copy of it is a plain list."""

    __slots__ = ()
    append = extend = insert = remove = pop = clear = sort = reverse = _refuse
    __setitem__ = __delitem__ = __iadd__ = __imul__ = _refuse

    def __reduce_ex__(self, _: object) -> tuple[Any, ...]:
        return list, ([*self],)


class ReadOnlyDict(dict[str, Item]):
    """Any copy of it is a plain mapping."""

    __slots__ = ()
    update = setdefault = pop = popitem = clear = _refuse
    __setitem__ = __delitem__ = __ior__ = _refuse

    def __reduce_ex__(self, _: object) -> tuple[Any, ...]:
        return dict, ({**self},)


EMPTY: list[Any] = ReadOnlyList()


def read_only(part: Item) -> Item:
    """A list or a mapping is made anew, and a model is changed in place, each down to its last item."""
    found: Any = part
    if type(found) is list:
        found = ReadOnlyList(map(read_only, found)) if found else EMPTY
    elif type(found) is dict:
        found = ReadOnlyDict({key: read_only(item) for key, item in found.items()})
    elif type(found) not in (str, bool, int, float) and isinstance(found, BaseModel):
        fields = found.__dict__
        for name, value in fields.items():
            if value is not None and type(value) is not str:
                fields[name] = read_only(value)
    return found  # type: ignore[no-any-return]
