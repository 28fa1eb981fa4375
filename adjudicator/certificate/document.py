"""A certificate as a file: its shape, its digests and its limits."""

import datetime
import hashlib
import json
import math
from fractions import Fraction
from typing import Annotated, Any, Literal, NoReturn, TypeVar

from pydantic import BaseModel, ConfigDict, Field, PlainValidator, StrictInt, ValidationError

from lexhorn.adjudicator.certificate.rules import Record, Rules, read_figure
from lexhorn.adjudicator.documents import CaseError, Document, parse_json
from lexhorn.adjudicator.literals import quoted
from lexhorn.grammar.limits import MEGABYTE

FORMAT, VERSION = "lexhorn-certificate", 1
MOST_BYTES = 50 * MEGABYTE
DIGESTED = ("pack", "result", "rules", "hearings")


class Stated(BaseModel):
    """A part of the result. Only the keys that are proved are read, so that results may gain others."""

    model_config = ConfigDict(extra="ignore", frozen=True)


class Span(Stated):
    sanction: str
    min_months: float | None
    max_months: float | None


class Proof(Stated):
    act: str
    law_of: datetime.date


class ArticleResult(Stated):
    id: str
    status: str
    clauses: dict[str, str]
    governing: str | None = None
    at_worst: str | None = None
    range: list[Span] | None = None
    barred: bool = False
    proof: list[Proof] = []


class Exclusion(Stated):
    id: str
    proof: list[Proof] = []


class Sentence(Stated):
    sanction: str
    months: Annotated[float, Field(allow_inf_nan=False)] | None
    probation_months: float | None
    supplementary: list[str] = []


class Award(Stated):
    total: float | None


class View(Stated):
    verdict: str
    range: list[Span] = []
    # Premises, like the sentence: they are never compared.
    award: Award | None = Field(default=None, exclude=True)
    award_at_most: Award | None = Field(default=None, exclude=True)


class Defendant(View):
    name: str
    charges: list[str] = []
    articles: list[ArticleResult] = []
    governing: dict[str, str] = {}
    excluded: list[Exclusion] = []
    views: dict[str, View] = {}
    sentence: Sentence | None = None
    clash: list[str] = []


class PackId(Record):
    name: str
    digest: str


class Result(Stated):
    defendants: list[Defendant]
    facts: list[Any]
    date: datetime.date
    judged: datetime.date | None
    region: str | None
    view: Literal["prosecution", "defence"] | None
    pack: PackId


class Obligation(Record):
    """`goal` is asserted after the hearing's script. If it is `sat`, `model` counts the hearing's models from 0."""

    about: str
    goal: str
    answer: Literal["sat", "unsat"]
    model: StrictInt | None = None


def _value(written: Any) -> bool | int | Fraction:
    return written if isinstance(written, bool) else read_figure(written)


class Hearing(Record):
    """The obligations about one defendant: on all the claims, or in one side's view."""

    defendant: str
    view: Literal["prosecution", "defence"] | None = None
    script: list[str]
    obligations: list[Obligation]
    models: list[dict[str, Annotated[bool | int | Fraction, PlainValidator(_value)]]]


class Certificate(Record):
    format: str
    version: StrictInt
    pack: PackId
    digests: dict[str, str]
    result: Result
    rules: Rules
    hearings: list[Hearing]


def digest(data: Any) -> str:
    """Of the data, not of its layout: spacing, escapes and the order of keys do not count."""
    text = json.dumps(data, ensure_ascii=False, sort_keys=True, separators=(",", ":"))
    return hashlib.sha256(text.encode()).hexdigest()


def plain_data(text: str) -> Any:
    """Many tools write 1.0 back as 1, so here they are one number."""

    def refuse(written: str) -> NoReturn:
        raise CaseError((), f"{quoted(written)} is not a number that a certificate can hold")

    def whole(written: str) -> int:
        return int(written) if len(written) < 200 else refuse(written)

    def decimal(written: str) -> int | float:
        number = float(written) if math.isfinite(float(written)) else refuse(written)
        return int(number) if number.is_integer() and abs(number) < 2**53 else number

    return json.loads(text, parse_int=whole, parse_float=decimal, parse_constant=refuse)


def read_certificate(text: str, name: str) -> tuple[Certificate, Document]:
    """The document holds the same data untyped, and can find a place in the file."""
    # The reader of cases refuses a repeated key and deep nesting, but keeps numbers as text.
    document = parse_json(text, name)
    try:
        data = plain_data(text)
        if not isinstance(data, dict) or data.get("format") != FORMAT:
            raise CaseError((), "this is not a certificate; `lexhorn adjudicate CASE --certificate FILE` writes one")
        if data.get("version") != VERSION:
            written = quoted(json.dumps(data.get("version")))
            cause = f"this release reads version {VERSION}, not {written}; a higher one needs a later release"
            raise CaseError(("version",), cause)
        return shaped(Certificate, data), Document(data, name, json_text=text)
    except CaseError as fault:
        raise document.error(fault) from None


Shape = TypeVar("Shape", bound=BaseModel)


def shaped(shape: type[Shape], data: Any) -> Shape:
    try:
        return shape.model_validate(data)
    except ValidationError as invalid:
        error = invalid.errors()[0]
    words = {"missing": "is missing", "extra_forbidden": "unknown key", "model_type": "a mapping is needed here"}
    cause = error.get("ctx", {}).get("error") or words.get(error["type"], error["msg"].lower())
    raise CaseError(error["loc"], str(cause))
