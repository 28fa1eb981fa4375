"""A case, as users write it."""

import datetime
import math
import re
from functools import lru_cache
from operator import not_
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, model_serializer, model_validator

from lexhorn.adjudicator.documents import Bare, CaseError
from lexhorn.adjudicator.literals import plain, quoted, read_date, read_truth
from lexhorn.adjudicator.unchecked import unchecked
from lexhorn.grammar import limits
from lexhorn.grammar.source import suggest

Side = Literal["prosecution", "defence", "court", "record"]
SIDES = ("prosecution", "defence", "court", "record")
CIVIL_SIDES = {"plaintiff": "prosecution", "defendant": "defence"}
PLAIN_TYPES = (str, bool, int)
WHOLE_NUMBER = re.compile(r"0|-?[1-9][0-9]{0,14}")


class UnknownKey(ValueError):
    def __init__(self, key: str, cause: str) -> None:
        super().__init__(cause)
        self.key = key


def _text(value: Any) -> Any:
    if type(value) is str:
        return value
    if isinstance(value, str | int | float) and not isinstance(value, bool):
        return str(value)
    raise ValueError("text is needed here")


_plain_name = lru_cache(maxsize=2**10)(plain)


def _name(value: Any) -> Any:
    if not (name := _plain_name(value) if type(value) is str and len(value) < 100 else plain(_text(value))):
        raise ValueError("a name cannot be empty")
    return name


def read_side(value: Any) -> Any:
    side = plain(value or "record").casefold().replace("defense", "defence")
    side = CIVIL_SIDES.get(side, side)
    if side not in SIDES:
        raise ValueError(f"there is no side {quoted(value)}; {suggest(side, SIDES)}")
    return side


def _confidence(value: Any) -> Any:
    text = plain(1 if value is None else value)
    try:
        number = float(text[:-1]) / 100 if text.endswith("%") else float(text)
    except ValueError:
        number = math.nan
    if not 0 <= number <= 1:
        raise ValueError(f"{quoted(value)} is not a number from 0 to 1")
    return number


def typed(value: Any) -> Any:
    """Unquoted scalars as JSON's own types, wherever that would write them back the same."""
    if type(value) in PLAIN_TYPES:
        return value
    if isinstance(value, dict):
        return {str(key): item if type(item) in PLAIN_TYPES else typed(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [typed(item) for item in value]
    if not isinstance(value, Bare):
        return value
    text = str(value)
    if text in ("true", "false"):
        return text == "true"
    if WHOLE_NUMBER.fullmatch(text):
        return int(text)
    return float(text) if re.fullmatch(r"-?[0-9]{1,15}\.[0-9]+", text) and repr(float(text)) == text else text


def _or_empty(value: Any) -> Any:
    return {} if value is None else typed(value)


Text = Annotated[str, BeforeValidator(_text)]
Name = Annotated[str, BeforeValidator(_name)]
Day = Annotated[datetime.date, BeforeValidator(read_date)]


class Written(BaseModel):
    """Keys may be in any letter case, and an unknown one is an error with a suggestion."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, data: Any) -> Any:
        if (type(data) is dict and data.keys() <= cls.__pydantic_fields__.keys()) or isinstance(data, cls):
            return data
        if not isinstance(data, dict):
            raise ValueError(f"a mapping is needed here, with keys such as {', '.join(list(cls.model_fields)[:4])}")
        found = {}
        for written, value in data.items():
            key = written if written in cls.model_fields else plain(written).casefold()
            if key not in cls.model_fields:
                raise UnknownKey(str(written), f"unknown key; {suggest(key, cls.model_fields)}")
            if key in found:
                raise UnknownKey(str(written), f"the key `{key}` is given twice")
            found[key] = value
        return found

    @classmethod
    def from_data(cls, data: Any) -> Self:
        """Like `model_validate`, but the first fault is a `CaseError`, in words."""
        try:
            found: Self = cls.__pydantic_validator__.validate_python(data)
            return found
        except ValidationError as invalid:
            error = invalid.errors()[0]
        place, cause = error["loc"], error.get("ctx", {}).get("error")
        if isinstance(cause, UnknownKey):
            place = (*place, cause.key)
        words = {"missing": "is missing", "list_type": "a list is needed here", "dict_type": "a mapping is needed here"}
        raise CaseError(place, str(cause) if cause else words.get(error["type"], error["msg"].lower()))


class Fact(Written):
    """One side's claims about an actor, or about one of the actor's acts."""

    id: Name | None = None
    actor: Name
    action: Name | None = None
    act: Name | None = None
    date: Day | None = None
    occurred: Annotated[bool, BeforeValidator(read_truth)] | None = None
    conditions: Annotated[dict[str, Any], BeforeValidator(_or_empty)] = Field(default_factory=dict)
    side: Annotated[Side, BeforeValidator(read_side)] = "record"
    confidence: Annotated[float, BeforeValidator(_confidence)] = 1.0
    quote: Text | None = None

    @property
    def speaks_of_occurring(self) -> bool:
        return "occurred" in self.__pydantic_fields_set__

    def called(self, id: str) -> Self:
        return unchecked(type(self), {**self.__dict__, "id": id}, {"id", *self.__pydantic_fields_set__})

    @model_serializer(mode="wrap")
    def _without_absent_keys(self, serialise: Any) -> Any:
        # `occurred: null` is a claim, and leaving it out is another.
        kept = "occurred" if self.speaks_of_occurring else None
        return {key: value for key, value in serialise(self).items() if value is not None or key == kept}


def _facts(value: Any) -> Any:
    if isinstance(value, list) and len(value) > limits.FACTS:
        raise ValueError(f"{len(value):,} facts are more than the limit of {limits.FACTS:,}")
    return [] if value is None else value


class Case(Written):
    id: Text | None = None
    date: Day | None = None
    judged: Day | None = None
    region: Text | None = None
    narrative: Text | None = None
    facts: Annotated[list[Fact], BeforeValidator(_facts)] = Field(default_factory=list)
    expect: dict[str, Any] | None = None
    parameters: Annotated[dict[str, Any], BeforeValidator(_or_empty)] = Field(default_factory=dict, exclude_if=not_)
