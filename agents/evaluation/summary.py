"""The figures with their bootstrap intervals, overall and by article."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np
from scipy.sparse import csr_array

from lexhorn.agents.evaluation.ranges import Outlier
from lexhorn.agents.evaluation.scores import Key, Scored, Scorer, figures_of, rates_of
from lexhorn.compiler.rules import citation, number_order

PERCENTILES = (2.5, 97.5)
Interval = tuple[float, float]


@dataclass(frozen=True)
class ArticleScore:
    id: str
    title: str
    kind: Literal["offence", "general"]
    gold: int
    found: int
    both: int
    precision: float | None
    recall: float | None
    f1: float | None
    intervals: dict[str, Interval]


@dataclass(frozen=True)
class Summary:
    intervals: dict[str, Interval]
    articles: list[ArticleScore]
    outside_range: list[Outlier]


def summarise(scorer: Scorer, seed: int, resamples: int) -> Summary:
    """Whole cases are drawn again, since the errors within one case go together."""
    samples = _sums(scorer.cases, seed, resamples)
    totals = next(samples)
    ids = [name[1:] for name, count in totals if name.startswith("#") and count == "gold"]
    overall, by_article = _Spread(), {id: _Spread() for id in ids}
    for sums in samples:
        overall.add(figures_of(sums))
        for id, spread in by_article.items():
            spread.add(rates_of(sums, f"#{id}"))
    titles = {citation(article.id): article.title for article in reversed(scorer.pack.articles)}
    offences, articles = scorer.offences.among(ids), []
    for id in ids:
        gold, found, both = (int(totals[f"#{id}", count]) for count in ("gold", "found", "both"))
        rates = {name: round(value, 1) for name, value in rates_of(totals, f"#{id}").items()}
        articles.append(
            ArticleScore(
                id,
                titles.get(id, ""),
                "offence" if id in offences else "general",
                gold,
                found,
                both,
                precision=rates.get("precision"),
                recall=rates.get("recall"),
                f1=rates.get("f1"),
                intervals=by_article[id].intervals(),
            )
        )
    articles.sort(key=lambda article: (article.kind != "offence", -article.gold, number_order(article.id)))
    outliers = [outlier for case in scorer.cases for outlier in case.outliers]
    outliers.sort(key=lambda outlier: (not outlier.same_offences, list(map(number_order, outlier.clauses))))
    return Summary(overall.intervals(), articles, outliers)


def _sums(cases: Sequence[Scored], seed: int, resamples: int) -> Iterator[dict[Key, float]]:
    """The tallies summed over the cases themselves, and then over each resample."""
    columns: dict[Key, int] = {}
    cells = [
        (columns.setdefault(key, len(columns)), place, float(value))
        for place, case in enumerate(cases)
        for key, value in case.tallies.items()
    ]
    rows, places, values = zip(*cells, strict=True)
    matrix, random = csr_array((values, (rows, places)), shape=(len(columns), len(cases))), np.random.default_rng(seed)
    weights = np.ones(len(cases), dtype=np.intp)
    for _ in range(1 + resamples):
        yield dict(zip(columns, (matrix @ weights).tolist(), strict=True))
        weights = np.bincount(random.integers(len(cases), size=len(cases)), minlength=len(cases))


class _Spread:
    """A resample that cannot give a figure, as when it holds no case of the article, is left out of its interval."""

    def __init__(self) -> None:
        self._seen: defaultdict[str, list[float]] = defaultdict(list)

    def add(self, figures: Mapping[str, float]) -> None:
        for name, value in figures.items():
            self._seen[name].append(value)

    def intervals(self) -> dict[str, Interval]:
        ends = {name: np.percentile(values, PERCENTILES).tolist() for name, values in self._seen.items()}
        return {name: (round(low, 1), round(high, 1)) for name, (low, high) in ends.items()}
