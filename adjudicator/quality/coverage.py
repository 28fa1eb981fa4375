"""Which articles, clauses and conditions the cases exercise."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

from lexhorn.adjudicator.outcomes import Hearing, Outcome
from lexhorn.adjudicator.quality.replay import Replay, all_outcomes, watched
from lexhorn.adjudicator.quality.scope import Scope
from lexhorn.compiler import expressions as ir
from lexhorn.compiler.evaluate import Context
from lexhorn.compiler.formula import Node, Value
from lexhorn.compiler.ground import Grounding
from lexhorn.compiler.quantities import BOOLEAN
from lexhorn.compiler.rules import Article, Clause
from lexhorn.grammar.source import Span

Level = Literal["article", "clause", "condition"]


@dataclass(frozen=True)
class Item:
    """`gap` says what no case does, and is empty where the item is covered."""

    level: Level
    span: Span
    name: str
    gap: str


def measure(scope: Scope, replays: Iterable[Replay]) -> list[Item]:
    conditions = {expr: expr.span for root in scope.roots for expr in ir.walk(root.expr) if _is_condition(expr)}
    truths: dict[Span, set[bool]] = {span: set() for span in conditions.values()}

    def note(_ground: Grounding, expr: ir.Expr, _at: Context, value: Value) -> None:
        if not isinstance(value, Node) and expr in conditions:
            truths[expr.span].add(bool(value))

    established: set[Span] = set()
    grounder = watched(note)
    for replay in replays:
        for _, hearing, values in replay.hearings(grounder):
            established.update(rule.span for o in all_outcomes(hearing, values) for rule in _established(o, hearing))

    def held(level: Level, span: Span, name: str) -> Item:
        return Item(level, span, name, "" if span in established else "is never established")

    items = {a.span: held("article", a.span, f"article {a.id}") for a in scope.articles}
    for article in sorted(scope.articles, key=lambda article: article.borrowed_from is None):
        items |= {c.span: held("clause", c.span, f"clause {c.id} of {article.id}") for c in article.clauses}
    tests = [Item("condition", span, f"`{span.text}`", _gap(seen)) for span, seen in truths.items()]
    return sorted((*items.values(), *tests), key=lambda item: (item.span.source.name, item.span.start))


def _is_condition(expr: ir.Expr) -> bool:
    """A test that `and`, `or` and `not` do not divide further."""
    return expr.type.kind == BOOLEAN and not isinstance(expr, ir.All | ir.AnyOf | ir.Not | ir.Constant | ir.Outer)


def _gap(seen: set[bool]) -> str:
    if not seen:
        return "is never settled"
    return "" if len(seen) == 2 else f"is never {'false' if True in seen else 'true'}"


def _established(outcome: Outcome, hearing: Hearing) -> Iterator[Article | Clause]:
    """Where acts meet several versions of an article, only those that hold for some act count."""
    if outcome.status != "established":
        return
    versions = dict.fromkeys(version for version, _ in outcome.applied)
    for version in versions:
        acts = (act for other, act in outcome.applied if other is version)
        if len(versions) == 1 or any(hearing.readings.certain(hearing.ground.holds(version, a, None)) for a in acts):
            yield version
            yield from (clause for clause in version.clauses if outcome.clauses[clause.id] == "established")
