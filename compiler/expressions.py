"""Typed expressions: what guards are made of. Nodes compare by identity, so they can key a memo."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import fields
from functools import cache
from typing import Any, Literal

from lexhorn.compiler.quantities import Number, Type
from lexhorn.grammar.records import record
from lexhorn.grammar.source import Span

Owner = Literal["act", "actor", "parameter"]
Function = Literal["total", "count", "distinct"]
Comparison = Literal["<", "<=", "=", "!=", ">=", ">"]
MIRRORED: dict[Comparison, Comparison] = {"<": ">", "<=": ">=", "=": "=", "!=": "!=", ">=": "<=", ">": "<"}


@record(eq=False)
class Expr:
    span: Span
    type: Type


@record(eq=False)
class Constant(Expr):
    value: Number
    # A period written in days moves a date by days, not by calendar months.
    in_days: bool = False


@record(eq=False)
class FactRef(Expr):
    name: str
    owner: Owner


@record(eq=False)
class TermRef(Expr):
    name: str


@record(eq=False)
class ActDate(Expr):
    pass


@record(eq=False)
class JudgmentDate(Expr):
    pass


@record(eq=False)
class Outer(Expr):
    """`this.x` inside an aggregate: x of the act being decided."""

    inner: Expr


@record(eq=False)
class Stated(Expr):
    fact: FactRef


@record(eq=False)
class ActionIn(Expr):
    actions: frozenset[str]


@record(eq=False)
class Among(Expr):
    subject: FactRef | Outer
    choices: frozenset[str]


@record(eq=False)
class Not(Expr):
    inner: Expr


@record(eq=False)
class All(Expr):
    parts: tuple[Expr, ...]


@record(eq=False)
class AnyOf(Expr):
    parts: tuple[Expr, ...]


@record(eq=False)
class Compare(Expr):
    operator: Comparison
    left: Expr
    right: Expr


@record(eq=False)
class Sum(Expr):
    parts: tuple[Expr, ...]
    factors: tuple[Number, ...]


@record(eq=False)
class Product(Expr):
    """Not linear, so it stands only in figures computed outside the solver."""

    parts: tuple[Expr, ...]
    powers: tuple[int, ...]


@record(eq=False)
class OnDay(Expr):
    """A dated parameter's figure for one day. It stands only in the rates of an account."""

    parameter: FactRef
    day: Expr


@record(eq=False)
class FirstStated(Expr):
    """The first of these days whose facts the case states, else the last. It stands only in an account."""

    days: tuple[Expr, ...]


@record(eq=False)
class Shift(Expr):
    day: Expr
    periods: tuple[Expr, ...]
    signs: tuple[int, ...]


@record(eq=False)
class Elapsed(Expr):
    """One date less another. Comparing it with a period moves the earlier date instead."""

    later: Expr
    earlier: Expr


@record(eq=False)
class Aggregate(Expr):
    function: Function
    value: Expr | None
    where: Expr | None
    actions: frozenset[str]
    outers: tuple[Outer, ...] = ()


@record(eq=False)
class ArticleRef(Expr):
    ids: tuple[str, ...]


@record(eq=False)
class Convicted(Expr):
    ids: frozenset[str]
    clause: str | None


@record(eq=False)
class Punishable(Expr):
    rank: int
    months: Number


@record(eq=False)
class OffenceCount(Expr):
    pass


@record(eq=False)
class Sentenced(Expr):
    """The sentence includes one of these sanctions, for a term within its bounds."""

    options: tuple[tuple[str, Number | None, Number | None], ...]


@record(eq=False)
class Suspended(Expr):
    pass


ABOUT_RULING = (Convicted, Punishable, OffenceCount, Sentenced, Suspended)


def children(expr: Expr) -> Iterator[Expr]:
    kind: Any = type(expr)
    for name in _child_fields(kind):
        value = getattr(expr, name)
        if isinstance(value, tuple):
            yield from value
        elif value is not None:
            yield value


def walk(*roots: Expr | None) -> Iterator[Expr]:
    """Each node, parents first, not entering terms or referenced articles."""
    pending = [root for root in reversed(roots) if root is not None]
    while pending:
        expr = pending.pop()
        yield expr
        kind: Any = type(expr)
        if _child_fields(kind):
            pending += reversed(list(children(expr)))


def walk_in_scope(roots: Iterable[Expr | None], actions: frozenset[str]) -> Iterator[tuple[Expr, frozenset[str], int]]:
    """Each node, with the actions of the act that it speaks of, and its depth."""
    pending = [(root, actions, actions, 1) for root in roots if root]
    while pending:
        expr, own, outer, depth = pending.pop()
        yield expr, own, depth
        if isinstance(expr, Aggregate):
            own, outer = expr.actions, own
        elif isinstance(expr, Outer):
            own = outer
        for child in children(expr):
            pending.append((child, own, outer, depth + 1))
            if isinstance(expr, All) and isinstance(child, ActionIn):
                own = own & child.actions or own


@cache
def _child_fields(kind: Any) -> tuple[str, ...]:
    return tuple(f.name for f in fields(kind) if "Expr" in str(f.type) or "FactRef" in str(f.type))
