"""Typed expressions to formulas, for one actor's acts."""

from __future__ import annotations

import math
from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from datetime import date
from fractions import Fraction
from typing import Any, NamedTuple, Protocol

from lexhorn.compiler import calendar
from lexhorn.compiler import expressions as ir
from lexhorn.compiler import formula as f
from lexhorn.compiler.domain import Domain, Interval
from lexhorn.compiler.formula import Node, Value
from lexhorn.compiler.quantities import BOOLEAN, DAYS_IN_MONTH, Number, Type, exact
from lexhorn.compiler.rules import Article, Definition, Pack
from lexhorn.compiler.vocabulary import OCCURRED, Fact, Term
from lexhorn.grammar.records import record

NOT_NEGATIVE = Domain((Interval(0),))


@record(eq=False)
class Act:
    """`law_day` is the day whose law decides it: its own, unless a later law is tried."""

    name: str
    action: str
    day: date
    law_day: date


class Imposed(NamedTuple):
    """A sentence, as rules read it: each sanction, with its term in months if it has one."""

    sanctions: tuple[tuple[str, Number | None], ...]
    suspended: bool = False


class Context(NamedTuple):
    act: Act
    # Inside an aggregate, the act that `this.` speaks of.
    outer: Act | None = None
    # For a sentencing rule, the offence and the sentence that it is asked about.
    offence: Article | None = None
    sentence: Imposed | None = None


class Valuation(Protocol):
    def value(self, fact: Fact, act: Act) -> Value: ...

    def stated(self, fact: Fact, act: Act) -> bool: ...


class Evaluator(ABC):
    """Knows facts, terms and arithmetic. What articles mean is left to `ground.py`."""

    def __init__(self, pack: Pack, acts: Sequence[Act], valuation: Valuation, judged: date | None) -> None:
        self.pack = pack
        self.acts = acts
        self.valuation = valuation
        self.judged = judged
        # Terms that were needed on a day when they had no definition.
        self.undefined: dict[tuple[Term, date], None] = {}
        self.memo: dict[Hashable, Any] = {}
        self._values: dict[tuple[ir.Expr, Context], Value] = {}
        self._terms: dict[tuple[Term, Act], Value] = {}
        self._aggregates: dict[tuple[ir.Aggregate, tuple[Value, ...]], Value] = {}
        self._unknown_amounts: dict[Term, Value] = {}

    @abstractmethod
    def about_articles(self, expr: ir.Expr, at: Context) -> Value: ...

    def named(self, label: str, act: Act, value: Value, type: Type | None = None) -> Value:
        """A hook, through which the SMT-LIB writer gives terms and guards their names."""
        return value

    def value(self, expr: ir.Expr, at: Context) -> Value:
        if isinstance(expr, ir.Constant):
            return expr.value
        # With `this.`, a memo would grow with the square of the acts.
        if at.outer is not None:
            return self._value(expr, at)
        found = self._values.get((expr, at))
        if found is None:
            found = self._values[expr, at] = self._value(expr, at)
        return found

    def occurred(self, act: Act) -> Value:
        return self.valuation.value(self.pack.vocabulary.actions[act.action].facts[OCCURRED], act)

    def fact_behind(self, expr: ir.FactRef, act: Act) -> Fact:
        """The fact that gives `expr` its value: a date of birth, if the case states one in place of an age."""
        fact = self.pack.vocabulary.fact(expr.owner, expr.name, act.action)
        born = self.pack.vocabulary.actor.get(fact.years_since) if fact.years_since else None
        return born if born and self.valuation.stated(born, act) else fact

    def found(self, term: Term, act: Act) -> Value:
        """Whether the court has found an open term met."""
        return self.valuation.value(term.finding, act) if term.finding else False

    def term_named(self, name: str, act: Act) -> Term:
        return self.pack.vocabulary.actions[act.action].terms[name]

    def definitions(self, term: Term, act: Act) -> list[Definition]:
        return list(self.pack.definitions_of(term, act.action, act.law_day, self.judged))

    def term(self, term: Term, act: Act) -> Value:
        if (term, act) not in self._terms:
            self._terms[term, act] = self.named(term.name, act, self._term(term, act), term.type)
        return self._terms[term, act]

    def condition(self, definition: Definition, act: Act) -> Value:
        return self.value(definition.when, Context(act)) if definition.when else True

    def counted(self, expr: ir.Aggregate, at: Context) -> list[tuple[Context, Value]]:
        """Each act in the aggregate's range, and whether it counts."""
        outer = at.act if expr.outers else None
        found = []
        for inner in (Context(act, outer) for act in self.acts if act.action in expr.actions):
            counts = self.occurred(inner.act)
            if expr.where and not f.is_false(counts):
                counts = f.both(counts, self.value(expr.where, inner))
            found.append((inner, counts))
        return found

    def _value(self, expr: ir.Expr, at: Context) -> Value:
        match expr:
            case ir.FactRef():
                fact = self.fact_behind(expr, at.act)
                value = self.valuation.value(fact, at.act)
                return value if fact.name == expr.name else calendar.whole_years(value, at.act.day.toordinal())
            case ir.All():
                return f.all_of(self.value(part, at) for part in expr.parts)
            case ir.AnyOf():
                return f.any_of(self.value(part, at) for part in expr.parts)
            case ir.Not():
                return f.negate(self.value(expr.inner, at))
            case ir.TermRef():
                return self.term(self.term_named(expr.name, at.act), at.act)
            case ir.Compare():
                return self._compare(expr, at)
            case ir.Among():
                value, choices = self.value(expr.subject, at), enumerate(expr.subject.type.choices)
                return f.any_of(f.compare("=", value, index) for index, name in choices if name in expr.choices)
            case ir.ActionIn():
                return at.act.action in expr.actions
            case ir.Sum():
                return f.add(*(f.scale(self.value(p, at), k) for p, k in zip(expr.parts, expr.factors, strict=True)))
            case ir.Aggregate():
                key = expr, tuple(self.value(outer.inner, Context(at.act)) for outer in expr.outers)
                if key not in self._aggregates:
                    self._aggregates[key] = self._aggregate(expr, at)
                return self._aggregates[key]
            case ir.ActDate():
                return at.act.day.toordinal()
            case ir.JudgmentDate():
                return (self.judged or at.act.day).toordinal()
            case ir.Outer():
                return self.value(expr.inner, Context(at.outer or at.act))
            case ir.Stated():
                fact = self.pack.vocabulary.fact(expr.fact.owner, expr.fact.name, at.act.action)
                return self.valuation.stated(fact, at.act)
            case ir.Shift():
                return self._shift(expr, at)
            case ir.Product():
                return self._product(expr, at)
        return self.about_articles(expr, at)

    def _term(self, term: Term, act: Act) -> Value:
        definitions = self.definitions(term, act)
        if not definitions and term.finding is None:
            self.undefined[term, act.law_day] = None
        if term.type.kind == BOOLEAN:
            by_definition = f.any_of(self.condition(definition, act) for definition in definitions)
            return f.any_of((by_definition, self.found(term, act)))
        if not definitions:
            # Zero would pass every `amount >= threshold`, and so convict on silence.
            return self._unknown_amounts.setdefault(term, f.variable(term.name, term.type, NOT_NEGATIVE))
        parts = []
        for definition in definitions:
            applies = self.condition(definition, act)
            if definition.amount and not f.is_false(applies):
                parts.append(f.choose(applies, self.value(definition.amount, Context(act)), 0))
        return f.add(*parts)

    def _compare(self, expr: ir.Compare, at: Context) -> Value:
        sides = (expr.left, expr.right, expr.operator), (expr.right, expr.left, ir.MIRRORED[expr.operator])
        for moved, fixed, sign in sides:
            if isinstance(moved, ir.Shift) and len(moved.periods) == 1:
                period, day, other = moved.periods[0], self.value(moved.day, at), self.value(fixed, at)
                months = self.value(period, at)
                by_months = not (isinstance(period, ir.Constant) and period.in_days)
                if by_months and isinstance(day, Node) and isinstance(months, int) and isinstance(other, int):
                    return calendar.compare_moved(sign, day, months * moved.signs[0], other)
        left, right = self.value(expr.left, at), self.value(expr.right, at)
        if expr.left.type.kind == BOOLEAN:
            return f.same_truth(left, right if expr.operator == "=" else f.negate(right))
        return f.compare(expr.operator, left, right)

    def _shift(self, expr: ir.Shift, at: Context) -> Value:
        day = self.value(expr.day, at)
        for period, sign in zip(expr.periods, expr.signs, strict=True):
            length = f.scale(self.value(period, at), sign)
            if isinstance(period, ir.Constant) and period.in_days:
                day = f.add(day, f.scale(length, DAYS_IN_MONTH))
            else:
                day = calendar.add_months(day, f.floor_divide(length, 1))
        return day

    def _aggregate(self, expr: ir.Aggregate, at: Context) -> Value:
        counted = [(inner, counts) for inner, counts in self.counted(expr, at) if not f.is_false(counts)]
        values = [self.value(expr.value, inner) if expr.value else 1 for inner, _ in counted]
        if expr.function != "distinct":
            return f.add(*(f.choose(counts, value, 0) for (_, counts), value in zip(counted, values, strict=True)))
        assert expr.value is not None
        present: dict[Value, Value] = {}
        for (_, counts), value in zip(counted, values, strict=True):
            present[value] = f.any_of((present.get(value, False), counts))
        return count_distinct(present, expr.value.type)

    def _product(self, expr: ir.Product, at: Context) -> Value:
        factors = [(self.value(part, at), power) for part, power in zip(expr.parts, expr.powers, strict=True)]
        known = [Fraction(v) ** power for v, power in factors if not isinstance(v, Node) and (v or power > 0)]
        if len(known) == len(factors):
            return exact(math.prod(known))
        return f.variable(expr.span.text, expr.type, NOT_NEGATIVE)


def count_distinct(present: dict[Value, Value], type: Type) -> Value:
    """How many different values there are, of those whose condition is true."""
    ordered = sorted(present.items(), key=lambda item: isinstance(item[0], Node))
    firsts = []
    for position, (value, counts) in enumerate(ordered):
        earlier = ordered[:position] if isinstance(value, Node) else []
        repeats = (
            f.both(there, f.same_truth(value, other) if type.kind == BOOLEAN else f.compare("=", value, other))
            for other, there in earlier
        )
        firsts.append(f.choose(f.both(counts, f.negate(f.any_of(repeats))), 1, 0))
    return f.add(*firsts)
