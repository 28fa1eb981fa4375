"""What a court decided, as a case's `expect` states it."""

from collections.abc import Iterable
from typing import Any, Self

from pydantic import BaseModel, ValidationError

from lexhorn.adjudicator.case import typed
from lexhorn.adjudicator.documents import CaseError
from lexhorn.compiler.rules import Pack, citation, number_order


class GoldSentence(BaseModel, allow_inf_nan=False):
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


class Offences:
    """Tells a pack's offence articles from its general ones."""

    def __init__(self, pack: Pack) -> None:
        self._known = {citation(article.id) for article in pack.articles if article.is_offence}
        self._first = pack.first_offence and number_order(pack.first_offence)
        self._by_charge: dict[str, set[str]] = {}
        for article in pack.articles:
            for charge in article.charges:
                self._by_charge.setdefault(charge, set()).add(citation(article.id))

    def among(self, articles: Iterable[str]) -> set[str]:
        if self._first:
            return {article for article in articles if number_order(article) >= self._first}
        return self._known.intersection(articles)

    def of(self, defendant: GoldDefendant, gold: Gold) -> set[str]:
        """One of several defendants has the cited offences that their charges name, or else the whole case's."""
        cited = self.among(gold.cited if defendant.cited is None else defendant.cited)
        if defendant.cited is not None or len(gold.defendants) == 1:
            return cited
        named = [
            {id for official, ids in self._by_charge.items() if _abridges(charge, official) for id in ids & cited}
            for charge in defendant.charges
        ]
        return set().union(*named) if named and all(named) else cited


def _abridges(charge: str, official: str) -> bool:
    """A court drops the parts of a selective name that were not done."""
    rest = iter(official)
    return all(char in rest for char in charge)
