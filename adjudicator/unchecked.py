"""Pydantic models from the kernel's own values, which need no validation."""

from typing import Any, TypeVar

from pydantic import BaseModel

from lexhorn.compiler.keeping import Lazy

Model = TypeVar("Model", bound=BaseModel)
# A frozen model never changes its set of given fields, so one set serves for a whole class.
_EVERY_FIELD: Lazy[type[BaseModel], set[str]] = Lazy(lambda kind: set(kind.model_fields))
_new = object.__new__
_set_fields, _set_given, _set_extra, _set_private = (
    vars(BaseModel)[slot].__set__
    for slot in ("__dict__", "__pydantic_fields_set__", "__pydantic_extra__", "__pydantic_private__")
)


def unchecked(kind: type[Model], fields: dict[str, Any], given: set[str] | None = None) -> Model:
    """`model_construct` at a fraction of its cost. `fields` has every field, in the model's order."""
    made = _new(kind)
    _set_fields(made, fields)
    _set_given(made, given or _EVERY_FIELD[kind])
    _set_extra(made, None)
    _set_private(made, None)
    return made
