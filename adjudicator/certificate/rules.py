"""The `rules` of a certificate: the part of a compiled pack that bears on one case, as plain data."""

import re
from datetime import date
from fractions import Fraction
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, PlainValidator, StrictBool

from lexhorn.adjudicator.literals import quoted

MOST_DIGITS = 400
FIGURE = re.compile(rf"-?[0-9]{{1,{MOST_DIGITS}}}(/[1-9][0-9]{{0,{MOST_DIGITS - 1}}})?")
# What follows each operator. A last `*` repeats the kind before it, any number of times.
OPERANDS = {
    **dict.fromkeys(("true", "false", "date", "judged", "offences", "suspended"), ""),
    **dict.fromkeys(("<", "<=", "=", "!=", ">=", ">", "add months", "add days"), "expression expression"),
    **dict.fromkeys(("and", "or", "+"), "expression *"),
    **dict.fromkeys(("not", "this"), "expression"),
    **dict.fromkeys(("fact", "stated"), "name name"),
    **dict.fromkeys(("action", "article"), "name *"),
    **dict.fromkeys(("total", "distinct"), "expression expression name *"),
    "number": "figure",
    "*": "figure expression",
    "term": "name",
    "convicted": "name? name *",
    "punishable": "name figure",
    "sentenced": "name figure? figure?",
}


def read_figure(written: Any) -> int | Fraction:
    if not isinstance(written, str) or not FIGURE.fullmatch(written):
        raise ValueError(f'{quoted(written)} is not a figure such as "12" or "1/3", of at most {MOST_DIGITS} digits')
    return Fraction(written) if "/" in written else int(written)


def _expression(written: Any) -> tuple[Any, ...]:
    if not (isinstance(written, list) and written and isinstance(written[0], str) and written[0] in OPERANDS):
        raise ValueError(f"{quoted(written)} is not an expression, which is a list that starts with an operator")
    head, *operands = written
    kinds = OPERANDS[head].split()
    if "*" in kinds:
        kinds = kinds[:-2] + [kinds[-2]] * (len(operands) - len(kinds) + 2)
    if len(kinds) != len(operands):
        raise ValueError(f"`{head}` takes {OPERANDS[head] or 'nothing'}, and here has {len(operands)} operands")
    return head, *map(_operand, kinds, operands)


def _operand(kind: str, written: Any) -> Any:
    if written is None and kind.endswith("?"):
        return None
    if kind.startswith("name"):
        if not isinstance(written, str):
            raise ValueError(f"{quoted(written)} is not a name")
        return written
    return _expression(written) if kind == "expression" else read_figure(written)


Figure = Annotated[int | Fraction, PlainValidator(read_figure)]
Expression = Annotated[tuple[Any, ...], PlainValidator(_expression)]
Bounds = tuple[Figure | None, Figure | None]


class Record(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Period(Record):
    """`end` is the first day out of force. With `reach`, the rule also covers acts back to `reach_from`."""

    start: date = date.min
    end: date | None = None
    reach: Literal["retroactive", "stands_in"] | None = None
    reach_from: date = date.min

    def in_force(self, day: date) -> bool:
        return self.start <= day and (self.end is None or day < self.end)

    def reaches_back(self, day: date, judged: date | None) -> bool:
        known = self.reach == "stands_in" or judged is None or judged >= self.start
        return self.reach is not None and self.reach_from <= day < self.start and known


class Fact(Record):
    name: str
    owner: Literal["act", "actor", "parameter"]
    actions: list[str] = []
    type: str
    # Each choice's name, then its other spellings.
    choices: list[list[str]] = []
    # For a parameter, its bounds in the case's region.
    bounds: Bounds
    presumed: Figure | None = None
    burden_on_defence: StrictBool = False
    years_since: str | None = None


class Definition(Record):
    source: str
    period: Period = Period()
    actions: list[str]
    when: Expression = ("true",)
    amount: Expression | None = None


class Term(Record):
    name: str
    type: str
    actions: list[str]
    # For a term that is open to the court, the owner of the fact of its name.
    finding: Literal["act", "actor"] | None = None
    definitions: list[Definition] = []


class Clause(Record):
    id: str
    kind: Literal["when", "instead", "otherwise", "always"]
    when: Expression = ("true",)
    range: list[tuple[str, Figure | None, Figure | None]] = []
    bars: StrictBool = False


class Article(Record):
    id: str
    title: str = ""
    period: Period = Period()
    actions: list[str] = []
    norm: Literal["permitted", "prohibited", "obligated"] | None = None
    guard: list[Expression] = []
    charges: list[str] = []
    # The parts of the charge's name that a conviction may leave out.
    namings: list[str] = []
    overrides: list[str] = []
    yields: StrictBool = False
    clauses: list[Clause] = []

    @property
    def is_offence(self) -> bool:
        return self.norm in ("prohibited", "obligated")


class Rules(Record):
    milder_law_applies: StrictBool = False
    series_takes_last_law: StrictBool = False
    decides_claims: StrictBool = False
    # The principal ones, mildest first.
    sanctions: list[str] = []
    units: list[tuple[str, str, Figure]] = []
    actions: list[str] = []
    facts: list[Fact] = []
    terms: list[Term] = []
    # In the order of their numbers, which settles ties of severity.
    articles: list[Article] = []
