"""A result: the ruling on each defendant, with what a person needs in order to trust it."""

import datetime
from copy import copy
from functools import partial
from operator import eq, not_
from typing import Annotated, Any, ClassVar, Literal

from pydantic import BaseModel, ConfigDict, Field, SerializeAsAny

from lexhorn.adjudicator.case import Fact
from lexhorn.compiler.quantities import Number, rounded_units

Status = Literal["established", "open", "excluded"]
Figure = int | float
DateSource = Literal["case", "narrative", "judged", "today"]
# As the `context` of a dump, it keeps the keys that JSON leaves out.
EVERY_KEY = {"every_key": True}


def as_figure(value: Number | None) -> Figure | None:
    """For JSON: whole, or rounded to two places."""
    if value is None or type(value) is int:
        return value
    hundredths = rounded_units(value, 100)
    return hundredths / 100 if hundredths % 100 else hundredths // 100


class Part(BaseModel):
    """Results share their unchanging parts with each other, and a shared list or mapping refuses a change."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    def model_dump(self, **options: Any) -> dict[str, Any]:
        dumped = super().model_dump(**options)
        if options.get("context") == EVERY_KEY:
            _add_defaults(self, dumped)
        return dumped


class Sparse(Part):
    """Keys that still have their default are left out of the JSON, except those named in `always`."""

    always: ClassVar[tuple[str, ...]] = ()

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        for name in cls.__annotations__.keys() & vars(cls).keys() - {*cls.always}:
            default = vars(cls)[name]
            setattr(cls, name, Field(default, exclude_if=not_ if default in ("", [], {}) else partial(eq, default)))


def _add_defaults(part: Any, dumped: Any) -> None:
    if isinstance(part, Part):
        for name, value in part:
            if name in dumped:
                _add_defaults(value, dumped[name])
            elif isinstance(part, Sparse):
                dumped[name] = copy(value)
    elif isinstance(part, list):
        for pair in zip(part, dumped, strict=False):
            _add_defaults(*pair)


class Span(Part):
    """A principal sanction and its bounds."""

    sanction: str
    min_months: Figure | None
    max_months: Figure | None


class Evidence(Sparse):
    """A fact's values, and the facts of the case that speak of it."""

    name: str
    description: str = ""
    value: str
    basis: Literal["claimed", "presumed", "unknown", "parameter"]
    facts: list[str] = []


class Step(Sparse):
    """One line of a proof. It is a reason for the nearest step above it that has a lower `depth`."""

    depth: int
    kind: Literal["act", "omission", "element", "clause", "defeater", "definition", "finding", "offence", "part"]
    text: str
    label: str = ""
    status: Status
    value: str = ""
    source: str = ""
    evidence: list[Evidence] = []


class Proof(Part):
    act: str
    law_of: datetime.date
    status: Status
    steps: list[Step]


class Version(Sparse):
    in_force_from: datetime.date | None = None
    repealed_on: datetime.date | None = None
    sources: list[str] = []


class ArticleResult(Sparse):
    id: str
    title: str
    norm: str | None = None
    status: Status
    clauses: dict[str, Status]
    governing: str | None = None
    at_worst: str | None = None
    depends_on: list[str]
    depends_on_is_superset: bool = False
    range: list[Span] | None = None
    barred: bool = False
    rests_on_sentence: bool = False
    acts: list[str]
    version: Version
    proof: list[Proof]


class Exclusion(Part):
    """An offence that takes one of the acts, and why it does not hold."""

    id: str
    title: str
    proof: list[Proof]


class Supplement(Sparse):
    """A supplementary sanction. A bound that rests on an unsettled fact has only its `formula`."""

    sanction: str
    min: Figure | None = None
    max: Figure | None = None
    unit: str = ""
    formula: str = ""


class Addition(Part):
    mode: Literal["required", "optional", "or_only", "alternative"]
    options: list[Supplement]


class EffectResult(Sparse):
    article: str
    clause: str
    title: str = ""
    mandatory: bool
    verbs: list[str]
    text: str
    status: Status
    acts: list[str]
    # False where it holds for only some of the offence's acts, and so cannot move the range.
    whole: bool = True
    amount: Supplement | None = None


class SentenceStep(Sparse):
    kind: Literal["start", "extend", "adjust", "limit", "advise"]
    source: str = ""
    label: str = ""
    range: list[Span] = []
    percent: list[Figure] = []
    applied_percent: Figure | None = None
    months: Figure | None


class Factor(Part):
    """What moved an advised term away from the guideline's. The percentages multiply."""

    name: str
    label: str
    percent: Figure


class Sentence(Sparse):
    sanction: str
    months: Figure | None
    probation_months: Figure | None
    fine: Figure | None
    supplementary: list[str]
    # Only where an adviser proposed the term.
    interval_months: list[Figure] = []
    probation_chance: float | None = None


class Count(Sparse):
    """One charge, from its statutory range to a recommendation."""

    always = ("effects",)

    charge: str
    article: str
    clause: str
    range: list[Span]
    additions: list[Addition] = []
    effects: list[EffectResult] = []
    lawful_range: list[Span]
    may_exempt: bool = False
    steps: list[SentenceStep] = []
    factors: list[Factor] = []
    sentence: Sentence


class Question(Part):
    """A fact that would move the ruling, and what is said of it now."""

    fact: Evidence
    articles: list[str]


class RatePeriod(Part):
    """The yearly rate awarded from `start` to the day before `until`. A rate of `None` has no bound."""

    start: datetime.date
    until: datetime.date | None
    percent: Figure | None
    ceiling_percent: Figure | None
    articles: list[str]


class Account(Part):
    """What one act leaves owing. A figure of `None` has no bound."""

    act: str
    opening: Figure | None
    paid: Figure | None
    principal: Figure | None
    interest: Figure | None
    barred: bool
    rates: list[RatePeriod]


class Award(Part):
    """What is owed on the day `on`, in all the accounts."""

    on: datetime.date
    principal: Figure | None
    interest: Figure | None
    total: Figure | None
    overpaid: Figure | None
    accounts: list[Account]


class View(Part):
    verdict: str
    range: list[Span]
    award: Award | None = Field(default=None, exclude_if=not_)
    award_at_most: Award | None = Field(default=None, exclude_if=not_)


class Defendant(Part):
    name: str
    verdict: Literal["guilty", "undetermined", "not_guilty", "barred", "liable", "not_liable", "discharged"]
    charges: list[str]
    cited: list[str]
    range: list[Span]
    articles: list[ArticleResult]
    sentence: Sentence | None
    governing: dict[str, str]
    lawful_range: list[Span]
    counts: list[Count]
    questions: list[Question]
    presumptions: list[Evidence]
    excluded: list[Exclusion]
    views: dict[str, View]
    # Only where the pack decides claims: what is owed in every reading, and in some, if that is more.
    award: Award | None = Field(default=None, exclude_if=not_)
    award_at_most: Award | None = Field(default=None, exclude_if=not_)


class InconsistentDefendant(Part):
    name: str
    verdict: Literal["inconsistent"] = "inconsistent"
    clash: list[str]


# Pydantic would write a union by way of Python objects, which takes twice as long.
Ruling = SerializeAsAny[Annotated[Defendant | InconsistentDefendant, Field(discriminator="verdict")]]


class Notice(Sparse):
    code: str
    message: str
    details: dict[str, str] = {}


class PackId(Part):
    name: str
    digest: str


class Result(Part):
    case: str | None
    cited: list[str]
    defendants: list[Ruling]
    facts: list[Fact]
    date: datetime.date
    date_source: DateSource
    judged: datetime.date | None
    region: str | None
    view: Literal["prosecution", "defence"] | None
    pack: PackId
    warnings: list[Notice]
    parameters: dict[str, Any] = Field(default={}, exclude_if=not_)


class Verification(Part):
    """Of a certificate. `same_pack`: its rules are all that the given pack has for these acts."""

    verified: bool
    obligations: int
    failures: list[str]
    same_pack: bool | None
