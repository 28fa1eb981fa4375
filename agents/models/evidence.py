"""Where a narrative speaks of a fact in the words of its description, or gives a figure for it."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

from lexhorn.adjudicator.literals import read_values
from lexhorn.agents.models.conduct import written
from lexhorn.agents.models.features import MOST_CLAUSES, Part, buckets_of
from lexhorn.agents.models.wording import Phrase, Wording
from lexhorn.agents.reader.account import Account
from lexhorn.agents.reader.figures import Amount, figure_pattern, read_amount
from lexhorn.agents.reader.text import Clause
from lexhorn.agents.weight_files import lines_of
from lexhorn.compiler.domain import Domain
from lexhorn.compiler.quantities import BOOLEAN, CHOICE, Number, figure, show
from lexhorn.compiler.rules import Pack
from lexhorn.compiler.vocabulary import Fact

# Matching this much of a long description, about four telling characters in a row, counts as matching it all.
ENOUGH = 22.0
# The least score for the way in which something was done, for an element that narratives put into words, for a fact
# that stands in for a figure, and for a figure.
FAINT, SPOKEN, CLEAR, MEASURED = 0.12, 0.5, 0.6, 0.15
MOST_FIGURES, AROUND_FIGURE = 200, 16
COUNTERS_FILE = "counters.txt"


@dataclass(frozen=True)
class Offer:
    """A value as a case writes it, and the stretch of the narrative that supports it."""

    fact: Fact
    value: Any
    domain: Domain
    score: float
    start: int
    end: int


def _buckets(texts: list[str]) -> list[set[int]]:
    return [set(ids.tolist()) for ids in buckets_of(texts)] if texts else []


def _share(phrase: Phrase, buckets: set[int]) -> float:
    found = phrase.found_in(buckets)
    return min(1, found / min(phrase.total, ENOUGH)) if found else 0.0


class Evidence:
    """One narrative's, for any of its defendants."""

    def __init__(self, account: Account, wording: Wording) -> None:
        self.matcher, self.wording, self.pack = account.matcher, wording, wording.pack
        self._cues = account.cues
        told = [clause for clause in self.matcher.narrative.clauses if clause.voice in ("account", "argument")]
        self.clauses = told[:MOST_CLAUSES]
        self._matches: dict[str, list[tuple[float, Clause]]] = {}
        self._figures: dict[str, list[tuple[re.Match[str], set[int]]]] = {}

    @cached_property
    def _clause_buckets(self) -> list[set[int]]:
        return _buckets([self.matcher.text[clause.start : clause.end] for clause in self.clauses])

    @cached_property
    def _dated(self) -> set[int]:
        return {place for dated in self.matcher.dates.values() for place in range(dated.start, dated.end)}

    def cues_for(self, action: str) -> set[str]:
        """The facts of the action, and of its actor, for which the pack has cues."""
        own = (name for cue in self._cues.acts if cue.action == action for name in cue.facts)
        return {*self._cues.actor, *self._cues.of_action.get(action, ()), *own}

    def score(self, words: str, buckets: set[int]) -> float:
        return _share(self.wording.phrase(words), buckets)

    def matches(self, words: str) -> list[tuple[float, Clause]]:
        """The clauses that have something of these words, best first."""
        if words not in self._matches:
            phrase = self.wording.phrase(words)
            scored = ((_share(phrase, b), c) for b, c in zip(self._clause_buckets, self.clauses, strict=True))
            self._matches[words] = sorted((pair for pair in scored if pair[0] >= FAINT), key=lambda pair: -pair[0])
        return self._matches[words]

    def is_negated(self, words: str, clause: Clause) -> bool:
        """Whether the clause denies these words, which are not themselves a denial."""
        text, marks = self.matcher.text, self.matcher.marks
        if marks["negation"].search(words):
            return False
        places = (place for place in range(clause.start, clause.end) if text[place] in words)
        return any(marks.before("negation", text, place) for place in places)

    def says(self, words: str, clause: Clause) -> bool:
        """Whether the clause has these very words, and does not deny them."""
        text, marks = self.matcher.text, self.matcher.marks
        place = text.find(words, clause.start, clause.end)
        return place >= 0 and not self.is_negated(words, clause) and not marks["denial"].match(text, place + len(words))

    def denies(self, fact: Fact) -> bool:
        matches = self.matches(fact.description) if fact.type.kind == BOOLEAN else []
        return bool(matches) and all(self.is_negated(fact.description, c) for s, c in matches if s > matches[0][0] / 2)

    def offers(self, fact: Fact, part: Part, least: float) -> list[Offer]:
        """Best first. A quantity has one at most, chosen without regard to what it would lead to."""
        if fact.type.is_quantity:
            return self._quantity(fact) if fact.owner == "act" else []
        named = {1: [fact.description]} if fact.type.kind == BOOLEAN else {}
        if fact.type.kind == CHOICE:
            named = {index: list(labels) for index, labels in enumerate(fact.type.labels)}
        own = {clause.start for clause in part.clauses}
        found = [
            Offer(fact, written(fact, frozenset([index])), Domain.point(index), score, clause.start, clause.end)
            for index, labels in named.items()
            for words in labels
            for score, clause in self._affirmed(words, least)
            if fact.owner == "act" or clause.start in own
        ]
        best = {offer.domain: offer for offer in sorted(found, key=lambda offer: offer.score)}
        return sorted(best.values(), key=lambda offer: -offer.score)

    def _affirmed(self, words: str, least: float) -> Iterator[tuple[float, Clause]]:
        return (pair for pair in self.matches(words)[:3] if pair[0] >= least and not self.is_negated(words, pair[1]))

    def _quantity(self, fact: Fact) -> list[Offer]:
        counters = _counters(self.pack)
        units: Mapping[str, Number]
        if fact.type.is_plain_number:
            groups = [group for group in counters if any(word in fact.description for word in group[0].split("|"))]
            units = {word: 1 for group in groups for word in group[1:]}
        else:
            units = self._cues.units.get(fact.type.kind, {})
        scored = []
        for match, buckets in self._figures_in(figure_pattern(units)) if units else ():
            score = self.score(fact.description, buckets)
            # A fact with no presumption is the action's own measure, which a figure need not name.
            if (score >= MEASURED or fact.presumed is None) and (amount := read_amount(match[0], units)):
                is_total = self.matcher.marks["total"].search(self.matcher.text, max(0, match.start() - 8), match.end())
                scored.append((score + 0.2 * bool(is_total), amount, match))
        if not scored:
            return []
        top = max(score for score, _, _ in scored)
        score, amount, match = max((entry for entry in scored if entry[0] >= top - 0.2), key=lambda entry: entry[1].low)
        value = self._literal(amount, fact)
        try:
            return [Offer(fact, value, read_values(value, fact, self.pack), min(score, 1), *match.span())]
        except ValueError:
            return []

    def _figures_in(self, pattern: str) -> list[tuple[re.Match[str], set[int]]]:
        if pattern not in self._figures:
            text, regex, found = self.matcher.text, re.compile(pattern), []
            for clause in self.clauses:
                for match in regex.finditer(text, clause.start, clause.end):
                    # The year of a date is no length of time.
                    if match.start() in self._dated:
                        continue
                    start = max(0, match.start() - AROUND_FIGURE)
                    is_denied = self.matcher.marks.before("negation", text, match.start())
                    if not is_denied and not self.matcher.is_set_aside(match.start()):
                        found.append((match, text[start : min(clause.end, match.end() + AROUND_FIGURE)]))
            around = _buckets([words for _, words in found[:MOST_FIGURES]])
            self._figures[pattern] = [(match, buckets) for (match, _), buckets in zip(found, around, strict=False)]
        return self._figures[pattern]

    def _literal(self, amount: Amount, fact: Fact) -> Any:
        currency = self.pack.vocabulary.currency
        low, high = (
            (int(n) if n.denominator == 1 else figure(n)) if fact.type.is_plain_number else show(n, fact.type, currency)
            for n in (amount.low, amount.high)
        )
        if low == high:
            return low
        return {"over": low, "under": high} if amount.inside else {"min": low, "max": high}


@lru_cache(maxsize=4)
def _counters(pack: Pack) -> list[list[str]]:
    return [line.split() for line in lines_of(pack, COUNTERS_FILE)]
