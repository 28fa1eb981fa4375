"""The official texts, as the moot court uses them: to check a citation, to fetch an article, and to search."""

import datetime
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import islice
from pathlib import Path

from pydantic import BaseModel

from lexhorn.agents.moot.index import Index
from lexhorn.agents.verification.auditing import verify_citations
from lexhorn.agents.verification.findings import CheckedCitation
from lexhorn.agents.verification.library import Library, Standing, open_library
from lexhorn.agents.verification.provisions import flat
from lexhorn.agents.verification.style import style_of
from lexhorn.compiler.rules import Pack

BEST_FIRST = ("verified", "unverified", "failed")


class Provision(BaseModel, frozen=True):
    """A whole article in the law's own words, which were in force `on` that day at that `place`."""

    instrument: str
    article: str
    text: str
    place: str
    on: datetime.date

    @property
    def citation(self) -> str:
        from cn2an import an2cn

        number, _, insert = self.article.partition("-")
        return f"《{self.instrument}》第{an2cn(number)}条" + (f"之{an2cn(insert)}" if insert else "")

    @property
    def words(self) -> str:
        return f"{self.instrument}\n{self.text}"


@dataclass(frozen=True)
class Law:
    """A citation may be of the law of any of the `days`. The first is the day of the trial."""

    pack: Pack
    sources: Path | None
    days: tuple[datetime.date, ...]

    @cached_property
    def library(self) -> Library | None:
        return open_library(self.sources, style_of(self.pack)) if self.sources else None

    def check(self, text: str) -> list[CheckedCitation]:
        return [citation for citation, _ in self._checked(text)]

    def provisions_in(self, text: str) -> list[Provision]:
        """Those that it cites, and that pass in every field."""
        passed = ((citation, day) for citation, day in self._checked(text) if citation.status == "verified")
        found = (self._article(citation.instrument, citation.article or "", day) for citation, day in passed)
        return [provision for provision in found if provision]

    def stands(self, provision: Provision) -> bool:
        """Whether these words are the law on one of the days. With no texts, the check of its own day must do."""
        found = (self._article(provision.instrument, provision.article, day) for day in self.days)
        return self.library is None or any(now and now.text == provision.text for now in found)

    def search(self, query: str, limit: int) -> list[Provision]:
        """Among all the articles in force on the day of the trial."""
        return list(islice(_shelf(self.library, self.days[0]).ranked(query), limit)) if self.library else []

    def _checked(self, text: str) -> Iterator[tuple[CheckedCitation, datetime.date]]:
        by_day = [verify_citations(text, self.pack, sources=self.sources, on=day) for day in self.days]
        for versions in zip(*by_day, strict=True):
            yield min(zip(versions, self.days, strict=True), key=lambda pair: BEST_FIRST.index(pair[0].status))

    def _article(self, title: str, article: str, day: datetime.date) -> Provision | None:
        standing = self.library.standing(title, "", day) if self.library else None
        return _provision(standing, article, day) if standing else None


def _provision(standing: Standing, article: str, day: datetime.date) -> Provision | None:
    if not standing.edition or standing.in_force.status != "verified" or article not in standing.provisions:
        return None
    lines = list(flat(standing.provisions[article]))
    if standing.edition.style.texts.deleted.match(lines[0].text):
        return None
    text = "\n".join(line.written for line in lines)
    return Provision(instrument=standing.edition.title, article=article, text=text, place=str(lines[0].place), on=day)


@lru_cache(maxsize=2)
def _shelf(library: Library, day: datetime.date) -> Index[Provision]:
    standings = filter(None, (library.standing(editions[0].title, "", day) for editions in library.editions.values()))
    found = (_provision(standing, article, day) for standing in standings for article in standing.provisions)
    return Index([provision for provision in found if provision], lambda provision: provision.words)
