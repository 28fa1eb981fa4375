"""Each case's tallies, and the figures that their sums give."""

import math
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field

from lexhorn.adjudicator.result import Defendant, Result, Span
from lexhorn.agents.evaluation.gold import Gold, GoldDefendant, GoldSentence, Offences
from lexhorn.agents.evaluation.ranges import Outlier, holds, side_of
from lexhorn.compiler.rules import Pack

# What a recommendation with no term counts as, against a real term.
MONTHS_WITHOUT_TERM = {"life": 300, "death": 300}
# Terms of other kinds, such as surveillance, are not served in custody and so do not compare in months.
CUSTODIAL = {"detention", "fixed_term", "prison"}
LONG_TERM_MONTHS = 36
QUOTE_LENGTHS = range(4, 401)
EXCERPT_LENGTH = 1500
SETS = ("offence", "general", "defendant", "defendant_offence")
SHARES = ("in_range", "in_range_long", "quoted")

# What is counted, and which count of it: `("offence", "both")`, or `("#264", "gold")` for one article.
Key = tuple[str, str]


@dataclass
class Scored:
    """What the report needs of one case. Its result, with the proofs, is too large to keep."""

    id: str
    excerpt: str
    error: str
    gold: list[str]
    found: list[str]
    tallies: Counter[Key] = field(default_factory=Counter)
    # The real term and ours, for each defendant in custody.
    terms: list[tuple[float, float]] = field(default_factory=list)
    outliers: list[Outlier] = field(default_factory=list)
    open_facts: list[str] = field(default_factory=list)

    def compare(self, name: str, gold: set[str], found: set[str]) -> None:
        self.tallies.update({(name, "both"): len(gold & found), (name, "gold"): len(gold), (name, "found"): len(found)})

    def count(self, name: str, hit: bool) -> None:
        self.tallies.update({(name, "hits"): int(hit), (name, "all"): 1})


class Scorer:
    """A failed case, a missing defendant and a missing sentence all count as misses."""

    def __init__(self, pack: Pack) -> None:
        self.pack, self.offences = pack, Offences(pack)
        self.cases: list[Scored] = []

    def add(self, gold: Gold, result: Result | None, narrative: str, id: str = "", error: str = "failed") -> None:
        cited, defendants = (result.cited, result.defendants) if result else ([], [])
        case = Scored(id, narrative[:EXCERPT_LENGTH], "" if result else error, gold.cited, cited)
        self.cases.append(case)
        real, ours = self.offences.among(gold.cited), self.offences.among(cited)
        case.compare("offence", real, ours)
        # A set that lists only offences says nothing of the general articles that we cite.
        if general := set(gold.cited) - real:
            case.compare("general", general, set(cited) - ours)
        for article in {*gold.cited, *(cited if general else ours)}:
            case.compare(f"#{article}", {article} & set(gold.cited), {article} & set(cited))
        by_name = {defendant.name: defendant for defendant in defendants}
        if all(defendant.name is not None for defendant in gold.defendants):
            case.compare("defendant", {d.name or "" for d in gold.defendants}, set(by_name))
        alone = defendants[0] if defendants and len(gold.defendants) == 1 else None
        for defendant in gold.defendants:
            found = by_name.get(defendant.name or "", alone)
            self._add_defendant(case, defendant, found if isinstance(found, Defendant) else None, gold)
        for quote in (fact.quote or "" for fact in (result.facts if result else [])):
            case.count("quoted", len(quote) in QUOTE_LENGTHS and quote in narrative)

    def figures(self) -> dict[str, float]:
        sums = Counter[Key]()
        for case in self.cases:
            sums.update(case.tallies)
        counts = {"cases": len(self.cases), "failed": sum(bool(case.error) for case in self.cases)}
        return {**counts, **{name: round(value, 1) for name, value in figures_of(sums).items()}}

    def _add_defendant(self, case: Scored, real: GoldDefendant, ours: Defendant | None, gold: Gold) -> None:
        offences = self.offences.among(ours.cited if ours else [])
        if real.cited is not None:
            case.compare("defendant_offence", self.offences.among(real.cited), offences)
        if ours and ours.verdict == "undetermined":
            case.open_facts += [question.fact.name for question in ours.questions]
        if ours and real.sentence and (side := side_of(real.sentence, ours, self.pack)):
            same = offences == self.offences.of(real, gold)
            clauses = [f"{count.article}/{count.clause}" for count in ours.counts]
            case.outliers.append(Outlier(case.id, ours.name, real.sentence, ours.lawful_range, side, clauses, same))
        if not real.sentence or real.sentence.sanction not in CUSTODIAL or real.sentence.months is None:
            return
        months, given = real.sentence.months, ours.sentence if ours else None
        term = (given.months or MONTHS_WITHOUT_TERM.get(given.sanction, 0)) if given else 0
        case.terms.append((months, term))
        errors = {("months", "squared"): (term - months) ** 2, ("months", "absolute"): abs(term - months)}
        case.tallies.update({**errors, ("months", "all"): 1})
        if len(real.charges) == 1:
            convicted = ours and ours.verdict == "guilty" and offences & set(gold.cited)
            hit = _within(real.sentence, ours.range if ours and convicted else [])
            case.count("in_range", hit)
            if months > LONG_TERM_MONTHS:
                case.count("in_range_long", hit)


def figures_of(sums: Mapping[Key, float]) -> dict[str, float]:
    """A figure that these cases cannot give is left out."""
    figures = {f"{name}_f1": found["f1"] for name in SETS if "f1" in (found := rates_of(sums, name))}
    if terms := sums.get(("months", "all")):
        figures["months_rmse"] = math.sqrt(sums["months", "squared"] / terms)
        figures["months_mae"] = sums["months", "absolute"] / terms
    return figures | {name: 100 * sums[name, "hits"] / sums[name, "all"] for name in SHARES if sums.get((name, "all"))}


def rates_of(sums: Mapping[Key, float], name: str) -> dict[str, float]:
    both, gold, found = (sums.get((name, count), 0) for count in ("both", "gold", "found"))
    shares = {"precision": (100 * both, found), "recall": (100 * both, gold), "f1": (200 * both, gold + found)}
    return {rate: part / whole for rate, (part, whole) in shares.items() if whole}


def _within(sentence: GoldSentence, spans: list[Span]) -> bool:
    return any(holds(span, sentence) for span in spans)
