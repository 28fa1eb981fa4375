"""Where quantities and days enter the law for some acts.

They reach a truth only through a comparison. So two cases that state the same facts, with the same truths and choices,
and on which each of these comparisons comes out the same, agree on every rule.
"""

from collections.abc import Hashable, Iterable, Iterator
from itertools import permutations

from lexhorn.compiler import expressions as ir
from lexhorn.compiler.fast.plans import Plan, unmoved
from lexhorn.compiler.quantities import BOOLEAN, DISCRETE

# The names of the facts that an expression reads, through terms and other articles too.
Reads = frozenset[str]
NOTHING: Reads = frozenset()
# Stands for the day of an act, or of the judgment.
DAY = ""


class _OutOfScope(Exception):
    """The act has no such fact or term, so an `action is …` keeps it from ever being read."""


class Survey:
    """A comparison comes with the plan of the act that it speaks of, and of the one that `this.` speaks of."""

    def __init__(self, plans: Iterable[Plan], one_act: bool) -> None:
        self._plans, self._one_act = list(plans), one_act
        self._named: dict[Hashable, Reads] = {}
        self.comparisons: dict[tuple[ir.Compare, Plan, Plan | None], Reads] = {}
        self.figures: dict[ir.Expr, Reads] = {}
        self.about_sentence: dict[Hashable, ir.Sentenced] = {}
        for plan in self._plans:
            for article in (*plan.law, *plan.guidelines):
                self._any_of(article.guards, plan)
                for figure in article.figures:
                    self.figures[figure] = self.figures.get(figure, NOTHING) | self._any_of([figure], plan)
                for other in self._plans if article.namings else ():
                    if other.action.name in article.actions:
                        self._any_of((guard for _, guard in article.namings), other)

    def _any_of(self, parts: Iterable[ir.Expr | None], plan: Plan, outer: Plan | None = None) -> Reads:
        found = NOTHING
        for part in filter(None, parts):
            try:
                found |= self._reads(part, plan, outer)
            except _OutOfScope:
                continue
        return found

    def _reads(self, expr: ir.Expr, plan: Plan, outer: Plan | None) -> Reads:
        match expr:
            case ir.FactRef():
                return self._of_fact(expr, plan)
            case ir.All() | ir.AnyOf():
                return self._any_of(expr.parts, plan, outer)
            case ir.TermRef() | ir.ArticleRef():
                key = expr.name if isinstance(expr, ir.TermRef) else expr.ids, plan
                if key not in self._named:
                    self._named[key] = self._any_of(_behind(expr, plan), plan)
                return self._named[key]
            case ir.ActDate() | ir.JudgmentDate():
                return frozenset([DAY])
            case ir.Compare() if self._one_act and _compares_days_of_acts(expr):
                return NOTHING
            case ir.Stated():
                return NOTHING
            case ir.Outer():
                return self._reads(expr.inner, outer or plan, None)
            case ir.Aggregate():
                counted = (inner for inner in self._plans if inner.action.name in expr.actions)
                each = (self._any_of((expr.where, expr.value), p, plan if expr.outers else None) for p in counted)
                # Only to learn whether this act has what `this.` speaks of.
                for own in expr.outers:
                    self._reads(own.inner, plan, None)
                return NOTHING.union(*each)
            case ir.Sentenced():
                self.about_sentence.setdefault(expr.options, expr)
        reads = NOTHING.union(*(self._reads(child, plan, outer) for child in ir.children(expr)))
        if reads and isinstance(expr, ir.Compare) and expr.left.type.kind != BOOLEAN:
            self.comparisons[expr, plan, outer] = reads
        return reads

    def _of_fact(self, expr: ir.FactRef, plan: Plan) -> Reads:
        if expr.owner == "act" and expr.name not in plan.action.facts:
            raise _OutOfScope
        fact = plan.program.pack.vocabulary.fact(expr.owner, expr.name, plan.action.name)
        if fact.type.kind in DISCRETE or fact.owner == "parameter":
            return NOTHING
        return frozenset(filter(None, (fact.name, fact.years_since)))


def _compares_days_of_acts(expr: ir.Compare) -> bool:
    """`date` with `this.date`. For one act that comes out the same on any day, even if a fixed period moves one."""
    for one, other in permutations((expr.left, expr.right)):
        days = one, unmoved(other)
        own = [day.inner if isinstance(day, ir.Outer) else day for day in days]
        if all(isinstance(day, ir.ActDate) for day in own) and any(isinstance(day, ir.Outer) for day in days):
            return True
    return False


def _behind(expr: ir.TermRef | ir.ArticleRef, plan: Plan) -> Iterator[ir.Expr | None]:
    if isinstance(expr, ir.ArticleRef):
        versions = (version for id in expr.ids for version in plan.program.pack.versions[id])
        yield from (e.expr for version in versions if plan.action.name in version.actions for e in version.elements)
    elif term := plan.action.terms.get(expr.name):
        yield from (part for definition in plan.definitions(term) for part in (definition.when, definition.amount))
    else:
        raise _OutOfScope
