"""Results scored against what the courts decided."""

import math
from collections import Counter
from collections.abc import Iterable
from typing import Any, Self

from pydantic import BaseModel, ValidationError

from lexhorn.adjudicator.case import typed
from lexhorn.adjudicator.documents import CaseError
from lexhorn.adjudicator.result import Defendant, Result, Span
from lexhorn.compiler.rules import Pack, citation, number_order

# What a recommendation with no term counts as, against a real term.
MONTHS_WITHOUT_TERM = {"life": 300, "death": 300}
# Terms of other kinds, such as surveillance, are not served in custody and so do not compare in months.
CUSTODIAL = {"detention", "fixed_term", "prison"}
LONG_TERM_MONTHS = 36
QUOTE_LENGTHS = range(4, 401)
TALLIES = ("offence_f1", "general_f1", "defendant_f1", "defendant_offence_f1")


class GoldSentence(BaseModel):
    sanction: str | None = None
    months: float | None = None


class GoldDefendant(BaseModel, coerce_numbers_to_str=True):
    name: str | None = None
    charges: list[str] = []
    cited: list[str] | None = None
    sentence: GoldSentence | None = None


class Gold(BaseModel, coerce_numbers_to_str=True):
    cited: list[str]
    defendants: list[GoldDefendant] = []

    @classmethod
    def from_expect(cls, expect: Any) -> Self:
        try:
            return cls.model_validate(typed(expect or {}))
        except ValidationError as invalid:
            error = invalid.errors()[0]
        raise CaseError(("expect", *error["loc"]), f"cannot be scored: {error['msg'].lower()}")


class Scorer:
    """A failed case, a missing defendant and a missing sentence all count as misses."""

    def __init__(self, pack: Pack) -> None:
        offences = {citation(article.id) for article in pack.articles if article.is_offence}
        self._offences = offences
        self._first_offence = pack.first_offence and number_order(pack.first_offence)
        self._cases = self._failed = 0
        self._tallies: dict[str, Counter[str]] = {name: Counter() for name in TALLIES}
        self._errors: list[float] = []
        self._hits: dict[str, list[bool]] = {"in_range": [], "in_range_long": [], "quoted": []}

    def add(self, gold: Gold, result: Result | None, narrative: str) -> None:
        self._cases += 1
        self._failed += result is None
        cited, defendants = (result.cited, result.defendants) if result else ([], [])
        self._tally("offence_f1", self._offences_in(gold.cited), self._offences_in(cited))
        if general := set(gold.cited) - self._offences_in(gold.cited):
            self._tally("general_f1", general, set(cited) - self._offences_in(cited))
        by_name = {defendant.name: defendant for defendant in defendants}
        if all(defendant.name is not None for defendant in gold.defendants):
            self._tally("defendant_f1", {d.name or "" for d in gold.defendants}, set(by_name))
        alone = defendants[0] if defendants and len(gold.defendants) == 1 else None
        for defendant in gold.defendants:
            ours = by_name.get(defendant.name or "", alone)
            self._add_defendant(defendant, ours if isinstance(ours, Defendant) else None, gold)
        for quote in (fact.quote or "" for fact in (result.facts if result else [])):
            self._hits["quoted"].append(len(quote) in QUOTE_LENGTHS and quote in narrative)

    def figures(self) -> dict[str, float]:
        figures: dict[str, float] = {"cases": self._cases, "failed": self._failed}
        figures |= {name: 200 * t["both"] / t["all"] for name, t in self._tallies.items() if t["all"]}
        if errors := self._errors:
            figures["months_rmse"] = math.sqrt(sum(error * error for error in errors) / len(errors))
            figures["months_mae"] = sum(map(abs, errors)) / len(errors)
        figures |= {name: 100 * sum(hits) / len(hits) for name, hits in self._hits.items() if hits}
        return {name: round(value, 1) for name, value in figures.items()}

    def _add_defendant(self, real: GoldDefendant, ours: Defendant | None, gold: Gold) -> None:
        offences = self._offences_in(ours.cited if ours else [])
        if real.cited is not None:
            self._tally("defendant_offence_f1", self._offences_in(real.cited), offences)
        if not real.sentence or real.sentence.sanction not in CUSTODIAL or real.sentence.months is None:
            return
        months, given = real.sentence.months, ours.sentence if ours else None
        self._errors.append(((given.months or MONTHS_WITHOUT_TERM.get(given.sanction, 0)) if given else 0) - months)
        if len(real.charges) == 1:
            spans = ours.range if ours and ours.verdict == "guilty" and offences & set(gold.cited) else []
            hit = any(span.sanction == real.sentence.sanction and _holds(span, months) for span in spans)
            self._hits["in_range"].append(hit)
            if months > LONG_TERM_MONTHS:
                self._hits["in_range_long"].append(hit)

    def _offences_in(self, articles: Iterable[str]) -> set[str]:
        if self._first_offence:
            return {article for article in articles if number_order(article) >= self._first_offence}
        return self._offences.intersection(articles)

    def _tally(self, name: str, gold: set[str], found: set[str]) -> None:
        self._tallies[name].update(both=len(gold & found), all=len(gold) + len(found))


def _holds(span: Span, months: float) -> bool:
    return (span.min_months or 0) <= months <= (span.max_months or math.inf)
