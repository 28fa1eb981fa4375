"""The charges that a text names, and the articles of the pack that they stand in."""

from dataclasses import dataclass
from functools import lru_cache

from lexhorn.agents.verification.briefs import Brief
from lexhorn.agents.verification.findings import Place
from lexhorn.compiler.rules import Article, Pack, citation, number_order

SHORTEST_SELECTION = 4


@dataclass(frozen=True)
class Charge:
    name: str
    start: int
    end: int
    articles: frozenset[str]


@lru_cache(maxsize=4)
def offences_of(pack: Pack) -> dict[str, dict[str, Article]]:
    """For each article as it is cited, its charges, with the latest rule that names each."""
    offences: dict[str, dict[str, Article]] = {}
    for article in sorted(pack.articles, key=lambda article: article.period.start):
        is_general = number_order(article.id) < number_order(pack.first_offence or "")
        for name in article.charges if article.is_offence and not is_general else ():
            offences.setdefault(citation(article.id), {})[name] = article
    return offences


@lru_cache(maxsize=4096)
def articles_of(name: str, pack: Pack) -> frozenset[str]:
    """A selective charge may be named by some of its parts, unless that is another charge's whole name."""
    offences = offences_of(pack)
    named = [(id, full, rule) for id, names in offences.items() for full, rule in names.items() if selects(name, full)]
    named = [entry for entry in named if entry[1] == name] or named
    # An article that only borrows the charge does not stand for it.
    return frozenset(id for id, _, rule in named if not rule.borrowed_from) or frozenset(id for id, *_ in named)


def selects(name: str, full: str) -> bool:
    letters = iter(full)
    return name == full or (len(name) >= SHORTEST_SELECTION and "、" in full and all(c in letters for c in name))


def charges_in(brief: Brief) -> list[Charge]:
    found = brief.style.parts.charge.finditer(brief.text, 0, brief.body_end, overlapped=True)
    named = (Charge(m["charge"], *m.span("charge"), articles_of(m["charge"], brief.pack)) for m in found)
    return [charge for charge in named if charge.articles]


def place_of(article: Article) -> Place:
    return Place(file=article.span.source.name, line=article.span.line)
