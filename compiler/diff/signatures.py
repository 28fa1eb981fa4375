"""All that a rule reads, without its wording. Two rules with one signature decide alike in every case."""

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping
from dataclasses import dataclass, fields, is_dataclass, replace
from datetime import date
from functools import cache, cached_property
from typing import Any, TypeGuard, cast

from lexhorn.compiler import expressions as ir
from lexhorn.compiler.calendar import add_months
from lexhorn.compiler.diff.editions import Edition
from lexhorn.compiler.quantities import DATE, DAYS_IN_MONTH, Number
from lexhorn.compiler.rules import Article, Definition, Period
from lexhorn.compiler.vocabulary import OCCURRED

WORDING = frozenset({"span", "notes", "title", "description", "text", "label", "authority", "period", "overrides"})
Rule = Article | Definition


@dataclass(frozen=True)
class Reach:
    rules: tuple[Rule, ...]
    declared: frozenset[Hashable]
    overriders: tuple[Article, ...]
    expressions: tuple[ir.Expr, ...]

    @cached_property
    def named_days(self) -> set[date]:
        compared = (e for e in self.expressions if isinstance(e, ir.Compare) and e.left.type.kind == DATE)
        days = {int(e.value) for e in self.expressions if is_day(e)} | {d for e in compared for d in _moved_days(e)}
        return {date.fromordinal(day) for day in days if 1 <= day <= date.max.toordinal()}

    @property
    def periods(self) -> list[Period]:
        return [period_of(rule) for rule in (*self.rules, *self.overriders)]


def is_day(expr: ir.Expr) -> TypeGuard[ir.Constant]:
    return isinstance(expr, ir.Constant) and expr.type.kind == DATE


def _moved_days(comparison: ir.Compare) -> Iterator[int]:
    """`date + 1 year > D` turns a year before D, or up to three days later where a month's end is cut short."""
    parts = list(ir.walk(comparison))
    for named in filter(is_day, parts):
        for shift in (part for part in parts if isinstance(part, ir.Shift)):
            day, way = int(named.value), 1 if is_day(shift.day) else -1
            for period, sign in zip(shift.periods, shift.signs, strict=True):
                if isinstance(period, ir.Constant):
                    length = way * sign * period.value
                    moved = day + length * DAYS_IN_MONTH if period.in_days else add_months(day, int(length))
                    day = int(cast(Number, moved))
            yield from range(day, day + 4)


def period_of(rule: Rule) -> Period:
    return rule.period if isinstance(rule, Article) else rule.authority.period


class Signer:
    """The two signers of a comparison share `numbers`, so that equal shapes get one number."""

    def __init__(self, edition: Edition, numbers: dict[Hashable, int]) -> None:
        self.edition, self._numbers = edition, numbers
        self._vocabulary = edition.pack.vocabulary
        self._shapes: dict[Rule, Hashable] = {}
        self._overriders: dict[str, list[Article]] = {}
        for article in edition.pack.articles:
            for id in article.overrides:
                self._overriders.setdefault(id, []).append(article)
        self.reach = cache(self._reach)
        self._direct = cache(self._read_directly)
        self._declared = cache(self._declaration)

    def shape(self, part: Any) -> Hashable:
        if is_dataclass(part):
            kept = (self.shape(getattr(part, name)) for name in _meaningful(cast(Any, type(part))))
            return self._numbers.setdefault((type(part).__name__, *kept), len(self._numbers))
        if isinstance(part, tuple):
            return tuple(map(self.shape, part))
        if isinstance(part, Mapping):
            return frozenset(part.items())
        every = isinstance(part, frozenset) and part == self._vocabulary.all_actions
        return "any" if every else part

    def whole(self, id: str) -> Hashable:
        """The signature over all days."""
        reach = self.reach(id)
        dated = Counter((self._shape_of(rule), period_of(rule)) for rule in reach.rules)
        return frozenset(dated.items()), reach.declared, frozenset(self._overrider(a) for a in reach.overriders)

    def on(self, id: str, day: date, judged: date | None, *, clauses: bool = True) -> Hashable:
        reach, applies = self.reach(id, clauses), self.edition.applies
        if not any(applies(version, day, judged) for version in self.edition.rules.get(id, ())):
            return None
        return (
            frozenset(Counter(self._shape_of(rule) for rule in reach.rules if applies(rule, day, judged)).items()),
            reach.declared,
            frozenset(article.id for article in reach.overriders if applies(article, day, judged)),
            frozenset((named, named < day, named == day) for named in reach.named_days),
        )

    def _overrider(self, article: Article) -> Hashable:
        return article.id, article.period

    def _shape_of(self, rule: Rule) -> Hashable:
        if rule not in self._shapes:
            self._shapes[rule] = self.shape(rule)
        return self._shapes[rule]

    def _reach(self, id: str, clauses: bool = True) -> Reach:
        pack, own = self.edition.pack, self.edition.rules.get(id, [])
        own = own if clauses else [replace(version, clauses=()) for version in own]
        rivals = [o for v in own if v.yields for a in sorted(v.actions) for o in pack.ever_taking(a) if o.is_offence]
        seen: dict[Rule, None] = {}
        declared: set[Hashable] = set()
        expressions: list[ir.Expr] = []
        pending: list[Rule] = [*own, *rivals]
        while pending:
            if (rule := pending.pop()) not in seen:
                seen[rule] = None
                rules, names, read = self._direct(rule)
                pending += rules
                declared |= names
                expressions += read
        overriders = (a for overridden in {id, *(o.id for o in rivals)} for a in self._overriders.get(overridden, ()))
        return Reach(tuple(seen), frozenset(declared), tuple(overriders), tuple(expressions))

    def _read_directly(self, rule: Rule) -> tuple[list[Rule], set[Hashable], list[ir.Expr]]:
        pack = self.edition.pack
        rules: list[Rule] = []
        declared, expressions = {self._declared("act", OCCURRED, rule.actions)}, []
        roots = rule.expressions if isinstance(rule, Article) else (rule.amount, rule.when)
        for expr, actions, _ in ir.walk_in_scope(roots, rule.actions):
            expressions.append(expr)
            if isinstance(expr, ir.FactRef):
                declared.add(self._declared(expr.owner, expr.name, actions))
            elif isinstance(expr, ir.TermRef):
                declared.add(self._declared("term", expr.name, actions))
                terms = self._vocabulary.terms_called(expr.name, actions)
                rules += (definition for term in terms for definition in pack.definitions.get(term, ()))
            elif isinstance(expr, ir.ArticleRef):
                rules += (version for id in expr.ids for version in pack.versions[id])
        return rules, declared, expressions

    def _declaration(self, owner: str, name: str, actions: frozenset[str]) -> Hashable:
        if owner == "term":
            return frozenset(map(self.shape, self._vocabulary.terms_called(name, actions)))
        if owner != "act":
            return self.shape((self._vocabulary.actor if owner == "actor" else self._vocabulary.parameters)[name])
        facts = {action: self._vocabulary.actions[action].facts.get(name) for action in actions}
        shapes = {fact: self.shape(fact) for fact in set(facts.values())}
        distinct = frozenset(shapes.values())
        return distinct if len(distinct) == 1 else frozenset((action, shapes[fact]) for action, fact in facts.items())


@cache
def _meaningful(kind: Any) -> tuple[str, ...]:
    return tuple(field.name for field in fields(kind) if field.name not in WORDING)


def turning_days(*reaches: Reach) -> Iterator[date]:
    """The days on which something that these rules read begins or ends."""
    for reach in reaches:
        for period in reach.periods:
            yield from (period.start, period.end, period.reach_from)
        for named in reach.named_days - {date.max}:
            yield from (named, date.fromordinal(named.toordinal() + 1))
