"""Formulas over a case's unsettled facts. The builders fold constants, so a settled guard is just 0 or 1."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterable, Mapping
from typing import Any, Literal, cast

from lexhorn.compiler.domain import Domain, Interval
from lexhorn.compiler.expressions import Comparison
from lexhorn.compiler.quantities import BOOLEAN, Number, Type, exact
from lexhorn.grammar.records import record

Sort = Literal["Bool", "Int", "Real"]
COMPARISONS: dict[Comparison, Callable[..., bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    "=": operator.eq,
    "!=": operator.ne,
    ">=": operator.ge,
    ">": operator.gt,
}


@record(eq=False)
class Node:
    """`scale` and `floor_divide` take their constant second."""

    operator: str
    sort: Sort
    arguments: tuple[Value, ...]


@record(eq=False)
class Variable(Node):
    name: str
    type: Type
    domain: Domain


Value = Number | Node


def sort_of(type: Type) -> Sort:
    return "Bool" if type.kind == BOOLEAN else "Int" if type.is_whole else "Real"


def variable(name: str, type: Type, domain: Domain) -> Variable:
    return Variable("variable", sort_of(type), (), name, type, domain)


def is_false(value: Value) -> bool:
    return not isinstance(value, Node) and not value


def is_true(value: Value) -> bool:
    return not isinstance(value, Node) and bool(value)


def negate(value: Value) -> Value:
    if not isinstance(value, Node):
        return not value
    return value.arguments[0] if value.operator == "not" else Node("not", "Bool", (value,))


def all_of(values: Iterable[Value]) -> Value:
    """Stops at the first false value, so later ones need not make sense."""
    unsettled: dict[Node, None] = {}
    for value in values:
        if isinstance(value, Node):
            unsettled[value] = None
        elif not value:
            return False
    return Node("and", "Bool", tuple(unsettled)) if len(unsettled) > 1 else next(iter(unsettled), True)


def any_of(values: Iterable[Value]) -> Value:
    unsettled: dict[Node, None] = {}
    for value in values:
        if isinstance(value, Node):
            unsettled[value] = None
        elif value:
            return True
    return Node("or", "Bool", tuple(unsettled)) if len(unsettled) > 1 else next(iter(unsettled), False)


def both(*values: Value) -> Value:
    return all_of(values)


def same_truth(left: Value, right: Value) -> Value:
    return any_of((both(left, right), both(negate(left), negate(right))))


def choose(condition: Value, then: Value, otherwise: Value) -> Value:
    """A choice between numbers."""
    if not isinstance(condition, Node):
        return then if condition else otherwise
    if then == otherwise:
        return then
    return Node("choose", number_sort(then, otherwise), (condition, then, otherwise))


def add(*values: Value) -> Value:
    constant = exact(sum(value for value in values if not isinstance(value, Node)))
    terms: list[Value] = [value for value in values if isinstance(value, Node)]
    if constant or not terms:
        terms.append(constant)
    return terms[0] if len(terms) == 1 else Node("add", number_sort(*terms), tuple(terms))


def scale(value: Value, factor: Number) -> Value:
    if not isinstance(value, Node):
        return exact(value * factor)
    return value if factor == 1 else Node("scale", number_sort(value, factor), (value, factor)) if factor else 0


def subtract(left: Value, right: Value) -> Value:
    return add(left, scale(right, -1))


def floor_divide(value: Value, divisor: int) -> Value:
    return Node("floor_divide", "Int", (value, divisor)) if isinstance(value, Node) else value // divisor


def compare(sign: Comparison, left: Value, right: Value) -> Value:
    if isinstance(left, Node) or isinstance(right, Node):
        return Node(sign, "Bool", (left, right))
    return COMPARISONS[sign](left, right)


def within(value: Value, domain: Domain) -> Value:
    if not isinstance(value, Node):
        return value in domain
    if value.sort == "Bool":
        return any_of((both(1 in domain, value), both(0 in domain, negate(value))))
    return any_of(_within_interval(value, interval) for interval in domain.intervals)


def variables(*values: Value) -> list[Variable]:
    """The variables that the values mention, in the order met."""
    seen: set[Node] = set()
    found = []
    pending = list(reversed(values))
    while pending:
        value = pending.pop()
        if isinstance(value, Node) and value not in seen:
            seen.add(value)
            pending += reversed(value.arguments)
            if isinstance(value, Variable):
                found.append(value)
    return found


def substitute(value: Value, replacements: Mapping[Node, Value]) -> Value:
    done: dict[Node, Value] = dict(replacements)

    def visit(part: Value) -> Value:
        if not isinstance(part, Node) or (isinstance(part, Variable) and part not in done):
            return part
        if part not in done:
            done[part] = _rebuilt(part, [visit(argument) for argument in part.arguments])
        return done[part]

    return visit(value)


def _rebuilt(node: Node, arguments: list[Any]) -> Value:
    if all(new is old for new, old in zip(arguments, node.arguments, strict=True)):
        return node
    if node.operator in ("and", "or"):
        return all_of(arguments) if node.operator == "and" else any_of(arguments)
    builders: dict[str, Callable[..., Value]] = {
        "not": negate,
        "choose": choose,
        "add": add,
        "scale": scale,
        "floor_divide": floor_divide,
    }
    if node.operator in builders:
        return builders[node.operator](*arguments)
    return compare(cast(Comparison, node.operator), *arguments)


def number_sort(*values: Value) -> Sort:
    whole = all(v.sort == "Int" if isinstance(v, Node) else v.denominator == 1 for v in values)
    return "Int" if whole else "Real"


def _within_interval(value: Node, interval: Interval) -> Value:
    low, high = interval.low, interval.high
    if low is not None and low == high:
        return compare("=", value, low)
    return both(
        True if low is None else compare(">" if interval.low_open else ">=", value, low),
        True if high is None else compare("<" if interval.high_open else "<=", value, high),
    )
