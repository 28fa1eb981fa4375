"""One defendant's case, to be heard again with some facts changed or set free."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product

from lexhorn.adjudicator.claims import Claim, Dossier, Subject, sort_claims
from lexhorn.adjudicator.decide import Setting, hear
from lexhorn.adjudicator.literals import region_key
from lexhorn.adjudicator.outcomes import Hearing, Verdict
from lexhorn.adjudicator.result import Result
from lexhorn.adjudicator.values import CaseValues
from lexhorn.compiler import calendar
from lexhorn.compiler import formula as f
from lexhorn.compiler.domain import Domain
from lexhorn.compiler.evaluate import Act, Context
from lexhorn.compiler.formula import Node, Value, Variable
from lexhorn.compiler.ground import Grounding, gravity
from lexhorn.compiler.readings import Readings
from lexhorn.compiler.rules import Pack, Stretch
from lexhorn.compiler.vocabulary import Fact

# Something asked of a hearing: a number that differs wherever the answer does.
Measure = Callable[[Hearing], Value]


@dataclass(frozen=True)
class Outcome:
    """The heart of a ruling: the verdict, and the offence and range behind it."""

    verdict: Verdict
    article: str | None
    range: tuple[Stretch, ...]


def level(hearing: Hearing) -> Value:
    """Numbers the gravest clause that holds, and is 0 where none does."""
    rules = [(o, clause, act) for act in hearing.acts for o in hearing.ground.offences(act) for clause in o.clauses]
    numbers = {key: n for n, key in enumerate(sorted({gravity(o, c) for o, c, _ in rules}, reverse=True), 1)}
    found: Value = 0
    for offence, clause, act in sorted(rules, key=lambda rule: numbers[gravity(*rule[:2])]):
        true = f.both(hearing.punishable([(offence, act)]), hearing.ground.clause_guard(offence, clause, Context(act)))
        found = f.choose(true, numbers[gravity(offence, clause)], found)
    return found


def levels(number: Value) -> set[Value]:
    """Every value that a measure could take."""
    if isinstance(number, Node) and number.operator == "choose":
        return levels(number.arguments[1]) | levels(number.arguments[2])
    return {number}


class FreedValues(CaseValues):
    """As the case has them, except that each freed fact may take any value."""

    def __init__(self, inquiry: Inquiry, freed: Container[Subject] | None, all_stated: bool) -> None:
        super().__init__(inquiry.dossier.claims, inquiry.setting.region)
        self._freed, self._all_stated = freed, all_stated
        ages = (fact for fact in inquiry.setting.pack.vocabulary.actor.values() if fact.years_since)
        self._births = {fact.years_since for fact in ages if self._is_free(Subject(None, fact))}
        self.variables: dict[Subject, Variable] = {}

    def _is_free(self, subject: Subject) -> bool:
        return subject.fact.owner != "parameter" and (self._freed is None or subject in self._freed)

    def value(self, fact: Fact, act: Act) -> Value:
        subject = self.subject(fact, act)
        if not self._is_free(subject):
            return super().value(fact, act)
        return self.variables.setdefault(subject, f.variable(subject.name, fact.type, fact.domain))

    def stated(self, fact: Fact, act: Act) -> bool:
        """A freed age takes the place of the date of birth."""
        changing = self._all_stated if self._freed is None else self.subject(fact, act) in self._freed
        return fact.name not in self._births and (changing or super().stated(fact, act))


@dataclass(frozen=True, eq=False)
class Inquiry:
    dossier: Dossier
    setting: Setting

    @staticmethod
    def of(result: Result, pack: Pack) -> list[Inquiry]:
        """One for each defendant of the result, in its order."""
        region = region_key(result.region)
        setting = Setting(pack, result.date, result.judged, region)
        return [Inquiry(dossier, setting) for dossier in sort_claims(result.facts, pack)]

    @cached_property
    def heard(self) -> tuple[Hearing, CaseValues]:
        return hear(self.dossier, self.setting)

    @cached_property
    def outcome(self) -> Outcome:
        hearing, _ = self.heard
        article, clause = hearing.lead or (None, None)
        return Outcome(hearing.verdict, article.id if article else None, clause.range if clause else ())

    def domain(self, subject: Subject) -> Domain:
        """The values that the case leaves to a fact. An age counted from a birth is that at the last act."""
        hearing, values = self.heard
        born = self.setting.pack.vocabulary.actor.get(subject.fact.years_since or "")
        day = values.domain(Subject(None, born)).only if born and values.claims(Subject(None, born)) else None
        if day is None:
            return values.domain(subject)
        age = calendar.whole_years(day, max((act.day for act in hearing.acts), default=self.setting.day).toordinal())
        assert not isinstance(age, Node)
        return Domain.point(age)

    def supposing(self, findings: Mapping[Subject, Domain]) -> Inquiry:
        births = {subject.fact.years_since for subject in findings}
        claims = {subject: said for subject, said in self.dossier.claims.items() if subject.name not in births}
        claims |= {subject: [Claim("", "court", False, values)] for subject, values in findings.items()}
        return Inquiry(replace(self.dossier, claims=claims), self.setting)

    def freeing(self, freed: Container[Subject] | None) -> Iterator[tuple[Hearing, FreedValues]]:
        """A hearing under each law that might apply: the one that does now comes first. `None` frees every fact."""
        acts, setting = self.heard[0].acts, self.setting
        laws = [[act.law_day for act in acts]]
        if setting.pack.milder_law_applies and setting.judged:
            laws += [[act.day for act in acts], [setting.judged for _ in acts]]
        # A rule may turn on whether a fact is stated at all.
        for days, all_stated in product(dict.fromkeys(map(tuple, laws)), (False, True) if freed is None else (False,)):
            values = FreedValues(self, freed, all_stated)
            dated = [replace(act, law_day=day) for act, day in zip(acts, days, strict=True)]
            yield Hearing(Grounding(setting.pack, dated, values, setting.judged), Readings(), dated), values

    def facts_read(self, measure: Measure = level) -> list[Subject]:
        found: dict[Subject, None] = {}
        for hearing, values in self.freeing(None):
            used = set(f.variables(measure(hearing)))
            found |= {subject: None for subject, variable in values.variables.items() if variable in used}
        return list(found)
