"""The index. A plan is the law for one action, over a stretch of days in which none of that law changes.

Everything here is made when first needed, and never changes. Two threads may both make a part, and either serves.
"""

from __future__ import annotations

from bisect import bisect_right
from datetime import date
from itertools import permutations
from typing import Any

from lexhorn.compiler import expressions as ir
from lexhorn.compiler.fast import source
from lexhorn.compiler.fast.source import Code
from lexhorn.compiler.ground import displacers, guidelines_taking
from lexhorn.compiler.keeping import Lazy, once
from lexhorn.compiler.quantities import Number
from lexhorn.compiler.rules import Article, Clause, Definition, Pack, number_order
from lexhorn.compiler.vocabulary import Term


class Rule:
    """An article's code. With a norm, `bits` leaves out the guard, since it is asked only once the article stands."""

    def __init__(self, article: Article) -> None:
        self.article = article
        self.reads_ruling = any(isinstance(expr, ir.ABOUT_RULING) for expr in ir.walk(*article.guards))
        self.true_clauses: Lazy[int, tuple[Clause, ...]] = Lazy(self._true_clauses)

    @once
    def guard(self) -> Code:
        return source.compile_guard(self.article)

    @once
    def bits(self) -> Code:
        return source.compile_clauses(self.article, with_guard=self.article.norm is None)

    def _true_clauses(self, bits: int) -> tuple[Clause, ...]:
        met = [clause for n, clause in enumerate(self.article.clauses) if bits & 2 << n]

        def is_true(clause: Clause) -> bool:
            return clause in met and not any(map(is_true, displacers(self.article, clause)))

        return tuple(filter(is_true, met))


class Program:
    """All that has been compiled of one pack."""

    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self.expressions = Lazy(source.compile_expression)
        self.sides = Lazy(self._sides)
        self.rules = Lazy(Rule)
        self.terms: Lazy[tuple[Any, ...], Code] = Lazy(lambda key: source.compile_term(key[0], key[1:]))
        self._changes = Lazy(self._days_of_change)
        self._plans: dict[tuple[str, int, int], Plan] = {}

    def plan(self, action: str, day: date, judged: date | None) -> Plan:
        changes, retroactive = self._changes[action]
        reaching = bisect_right(retroactive, max(judged, day)) if judged else len(retroactive)
        key = action, bisect_right(changes, day), reaching
        return self._plans.get(key) or self._plans.setdefault(key, Plan(self, action, day, judged))

    def _sides(self, expr: ir.Expr) -> list[tuple[Code, Code, ir.FactRef]]:
        """Of an inequality with a side that only grows with one fact: the other side, that side, and the fact."""
        if not isinstance(expr, ir.Compare) or expr.operator in ("=", "!="):
            return []
        sides = ((one, other, unmoved(other)) for one, other in permutations((expr.left, expr.right)))
        return [(self.expressions[a], self.expressions[b], ref) for a, b, ref in sides if isinstance(ref, ir.FactRef)]

    def _days_of_change(self, action: str) -> tuple[list[date], list[date]]:
        """Those on which the action's law changes, and those from which a judgment lets a rule reach back."""
        pack = self.pack
        articles, guidelines = pack.covering(action)
        terms = pack.vocabulary.actions[action].terms.values()
        definitions = (d for term in terms for d in pack.definitions.get(term, ()) if action in d.actions)
        periods = {version.period for rule in (*articles, *guidelines) for version in pack.versions.get(rule.id, ())}
        periods |= {guideline.period for guideline in guidelines}
        periods |= {definition.authority.period for definition in definitions}
        changes = {day for period in periods for day in (period.start, period.end, period.reach_from)}
        return sorted(changes), sorted({period.start for period in periods if period.reach == "retroactive"})


def unmoved(side: ir.Expr) -> ir.Expr:
    """The day, where one fixed period moves it."""
    if isinstance(side, ir.Shift) and len(side.periods) == 1 and isinstance(side.periods[0], ir.Constant):
        return side.day
    return side


def program_of(pack: Pack) -> Program:
    found: Program = pack.kept.get(Program) or pack.kept.setdefault(Program, Program(pack))
    return found


class Plan:
    def __init__(self, program: Program, action: str, day: date, judged: date | None) -> None:
        pack = program.pack
        self.program, self.action = program, pack.vocabulary.actions[action]
        self._day, self._judged = day, judged
        self.law = pack.taking(action, day, judged)
        self.by_id = {article.id: article for article in self.law}
        self.offences = [article for article in self.law if article.is_offence]
        self.permissions = [article for article in self.law if article.norm == "permitted"]
        self.offence_ids = sorted((offence.id for offence in self.offences), key=number_order)
        self.overriders: Lazy[str, list[Article]] = Lazy(lambda id: [a for a in self.law if id in a.overrides])
        facts = (*pack.vocabulary.actor.values(), *self.action.facts.values())
        self.presumed: dict[str, Number] = {fact.name: fact.presumed for fact in facts if fact.presumed is not None}
        self.counted_in_years = [(fact.name, fact.years_since) for fact in facts if fact.years_since]
        self.terms, self.in_force = Lazy(self._term), Lazy(self.definitions)

    @once
    def guidelines(self) -> list[Article]:
        return guidelines_taking(self.program.pack, self.action.name, self._day, self._judged)

    @once
    def reads_sentence(self) -> bool:
        return any(rule.reads_sentence for rule in (*self.law, *self.guidelines))

    @once
    def guidelines_read_sentence(self) -> bool:
        return any(guideline.reads_sentence or self.overriders[guideline.id] for guideline in self.guidelines)

    @once
    def about_sentence(self) -> list[ir.Sentenced]:
        roots = (root for rule in (*self.law, *self.guidelines) if rule.reads_sentence for root in rule.guards)
        return list({expr.options: expr for expr in ir.walk(*roots) if isinstance(expr, ir.Sentenced)}.values())

    @once
    def norms(self) -> tuple[list[Rule], list[Rule]]:
        """The articles that can hold if the act did not occur, and those that can if it did."""
        rules = [self.program.rules[article] for article in self.law if article.norm]
        return [r for r in rules if r.article.norm == "obligated"], [r for r in rules if r.article.norm != "obligated"]

    @once
    def sentencing(self) -> list[Rule]:
        return [self.program.rules[article] for article in self.law if article.norm is None]

    @once
    def barring(self) -> list[Rule]:
        return [self.program.rules[article] for article in self.law if article.norm is None and article.bars]

    @once
    def guiding(self) -> list[Rule]:
        return [self.program.rules[guideline] for guideline in self.guidelines]

    def definitions(self, term: Term) -> list[Definition]:
        return list(self.program.pack.definitions_of(term, self.action.name, self._day, self._judged))

    def _term(self, key: str) -> Code | None:
        """`None` for a term with no definition in force."""
        term = self.action.terms[key.removeprefix(source.TERM_PREFIX)]
        definitions = self.definitions(term)
        if not definitions and (term.finding is None or term.type.is_quantity):
            return None
        return self.program.terms[term, *definitions]
