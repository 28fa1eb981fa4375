"""A certificate's rules, indexed: which version applies on a day, and which clause is the more severe."""

from datetime import date
from fractions import Fraction
from math import inf
from typing import NamedTuple

from lexhorn.adjudicator.certificate.rules import Article, Rules
from lexhorn.adjudicator.documents import CaseError

MOST_STEPS = 5_000_000
Severity = tuple[float | Fraction, ...]
# An article and one of its clauses. Here both are known by their positions in the certificate.
Rule = tuple[int, int]


class Act(NamedTuple):
    name: str
    action: str
    day: date
    law_day: date


class Where(NamedTuple):
    act: Act
    # For a sentencing rule, the offence that it is asked about, and whether it hears the sentence.
    offence: int | None = None
    sentenced: bool = False
    # Inside an aggregate, the act that `this` speaks of.
    outer: Act | None = None


class Code:
    """The rules, indexed. One serves a whole certificate, and counts the work done on it."""

    def __init__(self, rules: Rules, judged: date | None) -> None:
        self.rules, self.judged, self.steps = rules, judged, 0
        self.ranks = {name: rank for rank, name in enumerate(rules.sanctions)}
        self.terms = {(term.name, action): n for n, term in enumerate(rules.terms) for action in term.actions}
        self.versions: dict[str, list[int]] = {}
        self.overriders: dict[str, list[int]] = {}
        for position, article in enumerate(rules.articles):
            self.versions.setdefault(article.id, []).append(position)
            for id in article.overrides:
                self.overriders.setdefault(id, []).append(position)
            if any(name not in self.ranks for clause in article.clauses for name, _, _ in clause.range):
                raise CaseError(("rules", "articles", position), "a range names a sanction that the rules lack")

    def step(self, count: int = 1) -> None:
        self.steps += count
        if self.steps > MOST_STEPS:
            raise CaseError((), f"its obligations take more than the limit of {MOST_STEPS:,} steps to build")

    def applies(self, article: Article, act: Act) -> bool:
        """A version that reaches back gives way to one in force that day, and to an earlier one that reaches."""
        own, day = article.period, act.law_day
        rivals = [self.rules.articles[position].period for position in self.versions[article.id]]
        self.step(len(rivals))
        displaced = (r.in_force(day) or (r.start < own.start and r.reaches_back(day, self.judged)) for r in rivals)
        applies = own.in_force(day) or (own.reaches_back(day, self.judged) and not any(displaced))
        return applies and act.action in article.actions

    def severity(self, rule: Rule) -> Severity:
        if not (stretches := self.rules.articles[rule[0]].clauses[rule[1]].range):
            return -1, 0, -1, 0
        (mildest, low, _), (heaviest, _, high) = stretches[0], stretches[-1]
        return self.ranks[heaviest], inf if high is None else high, self.ranks[mildest], low or 0

    def gravity(self, rule: Rule) -> tuple[Severity, int, int]:
        """Greater for the more severe clause, and of two equal ones for the earlier."""
        self.step()
        return self.severity(rule), -rule[0], -rule[1]
