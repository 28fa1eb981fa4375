"""A pack to compare: as a whole, or as it stood on one day."""

from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property

from lexhorn.compiler.rules import Article, Definition, Pack, Period

NEVER = Period(date.max, date.max)


@dataclass(frozen=True)
class Edition:
    pack: Pack
    day: date | None = None

    @cached_property
    def rules(self) -> dict[str, list[Article]]:
        """The versions of each article and guideline that decides something."""
        found: dict[str, list[Article]] = {}
        for rule in (*self.pack.articles, *self.pack.guidelines):
            if rule.norm or rule.clauses:
                found.setdefault(rule.id, []).append(rule)
        return found

    def applies(self, rule: Article | Definition, day: date, judged: date | None) -> bool:
        if isinstance(rule, Article):
            return self.pack.applies(rule, day, judged)
        return rule.authority.period.in_force(day) or rule.authority.period.reaches_back(day, judged)

    def timeless(self) -> Pack:
        """A pack that applies the law of this edition's day to an act of any day."""
        if (day := self.day) is None:
            return self.pack

        def period(rule: Article | Definition) -> Period:
            return Period() if self.applies(rule, day, day) else NEVER

        definitions = {
            term: tuple(replace(d, authority=replace(d.authority, period=period(d))) for d in found)
            for term, found in self.pack.definitions.items()
        }
        articles, guidelines = (
            tuple(replace(rule, period=period(rule)) for rule in rules)
            for rules in (self.pack.articles, self.pack.guidelines)
        )
        return replace(self.pack, articles=articles, guidelines=guidelines, definitions=definitions)
