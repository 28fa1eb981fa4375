"""Fitted weights, and the file that holds them: JSON, with names of the pack and numbers, and nothing of any case."""

import math
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from lexhorn.agents.sentencing.features import Features
from lexhorn.grammar.encoding import read_text
from lexhorn.grammar.source import InputError

MOST_BYTES = 10_000_000
# No sum of weights moves a figure further than e to this power.
MOST_SHIFT = 20

Weight = Annotated[float, Field(ge=-100, le=100)]


class Part(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)


class Spread(Part):
    """For advised terms up to `months`: the real term over the advised, at the interval's two ends."""

    months: float
    low: float = Field(gt=0, le=1)
    high: float = Field(ge=1)


class Probation(Part):
    weights: dict[str, Weight]
    threshold: float = Field(ge=0, le=1)


class Fine(Part):
    weights: dict[str, Weight]
    usual: float = Field(gt=0, le=1e15)


class Model(Part):
    """`term` gives the log of the court's term over the guideline's, and `fine` that of its fine over the usual."""

    format: Literal[1] = 1
    pack: str
    term: dict[str, Weight]
    spreads: list[Spread] = Field(min_length=1)
    probation: Probation | None = None
    fine: Fine | None = None


def total(weights: Features, features: Features) -> float:
    return max(-MOST_SHIFT, min(MOST_SHIFT, sum(weights.get(name, 0) * value for name, value in features.items())))


def chance(weights: Features, features: Features) -> float:
    return 1 / (1 + math.exp(-total(weights, features)))


def with_term(features: Features, months: float) -> Features:
    """The fine and probation go with the term."""
    return features | {"term/months": math.log(months / 12)}


def read_model(path: Path) -> Model:
    return _read(path, path.stat().st_mtime_ns)


@lru_cache(maxsize=4)
def _read(path: Path, _changed: int) -> Model:
    try:
        return Model.model_validate_json(read_text(path, MOST_BYTES))
    except ValidationError as error:
        fault = error.errors()[0]
        place = ".".join(map(str, fault["loc"]))
        cause = f"{place}: {fault['msg']}" if place else fault["msg"]
        raise InputError(f"{path}: not sentencing weights ({cause}); `lexhorn train` writes them") from None
