"""What verification reports."""

import datetime
from collections.abc import Iterable
from typing import Literal, Self

from pydantic import BaseModel, ConfigDict, computed_field, model_validator

Status = Literal["verified", "failed", "unverified"]
FieldName = Literal["instrument", "article", "paragraph", "quote", "holding", "in_force"]
PERSON_SIGNS = "A person signs last: nothing here is final until someone has checked it and signed."


class Finding(BaseModel):
    model_config = ConfigDict(frozen=True)


class Place(Finding):
    """`start` and `end` count characters of the text, where the place is narrower than a line."""

    file: str
    line: int
    start: int | None = None
    end: int | None = None

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


class Verdict(Finding):
    status: Status
    reason: str = ""
    checked_against: Place | None = None

    @model_validator(mode="after")
    def _needs_provenance(self) -> Self:
        """Whoever gave the verdict, it is worth nothing without the place that it rests on."""
        if self.checked_against is None and self.status != "unverified":
            object.__setattr__(self, "status", "unverified")
        return self


def verified(place: Place | None, reason: str = "") -> Verdict:
    return Verdict(status="verified", reason=reason, checked_against=place)


def failed(place: Place | None, reason: str) -> Verdict:
    return Verdict(status="failed", reason=reason, checked_against=place)


def unverified(reason: str) -> Verdict:
    return Verdict(status="unverified", reason=reason)


def worst(verdicts: Iterable[Verdict]) -> Status:
    statuses = {verdict.status for verdict in verdicts}
    return "failed" if "failed" in statuses else "verified" if statuses == {"verified"} else "unverified"


class SignOff(Finding):
    """One reviewer's answer, with the words of the record that it found."""

    role: str
    model: str
    answer: str
    quote: str = ""
    place: Place | None = None


class Review(Finding):
    question: str
    answer: str
    kind: Literal["add", "remove"]
    status: Literal["installed", "proposal", "UNSTABLE", "flagged"]
    reason: str
    sign_offs: list[SignOff] = []

    @property
    def installed(self) -> bool:
        return self.status == "installed"


class Canary(Finding):
    model: str
    premise: str
    corrected: bool


class Assurance(Finding):
    """How far the models' checks can be trusted. Only a person's signature, in the docket, ends a review."""

    models: dict[str, str]
    shared: Literal["model", "provider"] | None
    reviews: int
    disagreement_rate: float | None
    canaries: list[Canary]
    warnings: list[str]


class CheckedCitation(Finding):
    """`fields` has only those that the citation states. `text` is the law's own words."""

    written: str
    place: Place
    instrument: str
    article: str | None = None
    paragraph: int | None = None
    item: int | None = None
    fields: dict[FieldName, Verdict]
    text: str = ""
    review: Review | None = None

    @computed_field  # type: ignore[prop-decorator]
    @property
    def status(self) -> Status:
        return worst(self.fields.values())

    @computed_field  # type: ignore[prop-decorator]
    @property
    def yellow(self) -> bool:
        return self.review is not None and self.review.kind == "remove" and not self.review.installed


class Checked(Finding):
    """A figure, a date, a charge or a quotation of the record, with every check that bears on it."""

    written: str
    place: Place
    checks: dict[str, Verdict]

    @computed_field  # type: ignore[prop-decorator]
    @property
    def status(self) -> Status:
        return worst(self.checks.values())


class Omission(Finding):
    kind: Literal["proviso", "exception", "adverse fact"]
    about: str
    text: str
    place: Place


class Audit(Finding):
    """`days` are those on which the law was looked up."""

    days: list[datetime.date]
    citations: list[CheckedCitation]
    charges: list[Checked]
    quotations: list[Checked]
    figures: list[Checked]
    dates: list[Checked]
    omissions: list[Omission]
    notices: list[str]
    assurance: Assurance | None = None

    @computed_field  # type: ignore[prop-decorator]
    @property
    def failed(self) -> bool:
        return any(entry.status == "failed" for entry in self.entries())

    def entries(self) -> list[CheckedCitation | Checked]:
        return [*self.citations, *self.charges, *self.quotations, *self.figures, *self.dates]
