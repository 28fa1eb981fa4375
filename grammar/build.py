"""Lark's parse tree to the syntax tree."""

import re
import unicodedata
from collections.abc import Iterable
from datetime import date
from fractions import Fraction
from typing import Any

from lark import Token, Tree

from lexhorn.grammar import limits, tree
from lexhorn.grammar.source import Fault, Source, Span

OPERATIONS = {"expr": "or", "conjunction": "and", "negated": "not", "equal": "=", "unequal": "!="} | {
    name: name
    for name in (
        *("among", "not_among", "minus", "outer", "judgment_date", "stated"),
        *("reference", "punishable", "sentenced", "suspended", "on_day"),
    )
}
COMPARISONS = {"==": "=", "≥": ">=", "≤": "<=", "≠": "!="}
LISTS = {"names", "ids", "options", "offences", "clause_members"}


def build(parsed: Tree[Token], source: Source, offset: int) -> Any:
    """A node, or a list of nodes for a rule that is a list."""

    def span_of(item: Any) -> Span:
        return Span(source, offset + item.start_pos, offset + item.end_pos)

    def visit(branch: Any, depth: int) -> Any:
        if not isinstance(branch, Tree):
            return branch
        span = span_of(branch.meta) if not branch.meta.empty else Span(source, offset, offset)
        rule = str(branch.data)
        if rule in ("name", "id", "string", "day"):
            return _leaf(rule, str(branch.children[0]), span)
        # A bracket and the operator that it holds are one level.
        deeper = depth + (rule in ("group", "negated", "minus", "total", "count", "distinct", "on_day"))
        if deeper > limits.NESTING:
            message = f"nested deeper than the limit of {limits.NESTING} levels"
            raise Fault("limit", span, message, "name the inner parts as terms")
        return _node(rule, [visit(child, deeper) for child in branch.children], span)

    return visit(parsed, 0)


def _leaf(rule: str, text: str, span: Span) -> tree.Node:
    if rule == "string":
        return tree.Text(span, re.sub(r'\\(["\\])', r"\1", text[1:-1]))
    if rule != "day":
        return tree.Name(span, unicodedata.normalize("NFKC", text))
    try:
        return tree.Day(span, date(*map(int, re.split(r"\D", text))))
    except ValueError:
        raise Fault("date", span, f"there is no such day as {text}", "write a real day, as YYYY-MM-DD") from None


def _node(rule: str, children: list[Any], span: Span) -> Any:
    if rule in LISTS:
        return children
    if rule in OPERATIONS:
        return tree.Operation(span, OPERATIONS[rule], tuple(_flat(children)))
    match rule, children:
        case "group", [inner]:
            return inner
        case "compare", [left, sign, right]:
            return tree.Operation(span, COMPARISONS.get(sign, str(sign)), (left, right))
        case "sum" | "product", _:
            return tree.Chain(span, tuple(map(str, children[1::2])), tuple(children[::2]))
        case "total" | "count" | "distinct", [value, actions, where]:
            return tree.Aggregate(span, rule, value, tuple(actions or ()), where)
        case "quantity", [number, unit]:
            return tree.Quantity(span, _number(number, span), unit and str(unit))
        case "convicted", [runs, clause]:
            return tree.Convicted(span, tuple(runs), clause)
        case "offence_run", [first, last]:
            return first, last
        case "choice", [name, *labels]:
            return name, tuple(label.text for label in labels)
        case "named_type", [name, unit]:
            return tree.TypeName(span, name.text, unit)
        case "enumeration", _:
            return tree.TypeName(span, "one of", None, tuple(children))
        case "between_bounds", [low, high]:
            return tree.Bounds(span, low, high)
        case "upper_bound", [high]:
            return tree.Bounds(span, None, high)
        case "exact_bound", [value]:
            return tree.Bounds(span, value, value)
        case "option", [sanction, bounds]:
            return tree.Option(span, sanction, bounds)
        case "define", [term, actions, amount, when]:
            return tree.Statement(span, rule, (tree.Define(span, term, tuple(actions or ()), amount, when),))
    return _statement(rule, children, span)


def _statement(rule: str, children: list[Any], span: Span) -> tree.Statement:
    """Where two parts of one sort could be confused, the second becomes a member."""
    match rule, children:
        case "action", [names, tree.Name() as model, title]:
            children = [names, title, tree.Statement(model.span, "like", (model,))]
        case "source", [*citation, tree.Text() as pin]:
            children = [*citation, tree.Statement(pin.span, "pin", (pin,))]
        case "regional", [regions, *figures]:
            children = [regions, tree.Bounds(span, figures[0], figures[-1])]
        case "plus", [Token() as mode, options]:
            children = [options, tree.Statement(span, "optional" if mode == "optional" else "or_only")]
        case "stage", [number]:
            children = [tree.Quantity(span, _number(number, span), None)]
    nodes = list(_flat(children))
    parts = tuple(node for node in nodes if not isinstance(node, tree.Statement))
    return tree.Statement(span, rule, parts, tuple(n for n in nodes if isinstance(n, tree.Statement)))


def _flat(children: list[Any]) -> Iterable[tree.Node]:
    for child in children:
        if isinstance(child, list):
            yield from child
        elif isinstance(child, tree.Node):
            yield child


def _number(text: str, span: Span) -> Fraction:
    if len(text) > limits.DIGITS:
        raise Fault("limit", span, f"a number may have at most {limits.DIGITS} digits", "use a larger unit")
    return Fraction(text.replace("_", ""))
