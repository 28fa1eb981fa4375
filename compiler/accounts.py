"""The effects that make up an account of money owed, and the dated parameters that its rates read."""

from dataclasses import replace

from lexhorn.compiler import arithmetic
from lexhorn.compiler import expressions as ir
from lexhorn.compiler.domain import Domain
from lexhorn.compiler.quantities import MONEY, NUMBER, Type
from lexhorn.compiler.rules import EVENT_VERBS, RATE_VERBS, Effect
from lexhorn.compiler.typecheck import Checker, Scope
from lexhorn.compiler.vocabulary import DatedFigure, Fact
from lexhorn.grammar import tree
from lexhorn.grammar.source import Fault, did_you_mean

RATE = "on_rate"
EXAMPLES = {
    "award": "exactly price",
    **dict.fromkeys(RATE_VERBS, "at 5% from date until due_on"),
    **dict.fromkeys(EVENT_VERBS, "exactly total(amount of pay)"),
}


def is_entry(verb: tree.Name, detail: tree.Statement, checker: Checker) -> bool:
    """Elsewhere these verbs stay free, as words that a ruling only shows."""
    if not checker.vocabulary.civil:
        if detail.kind == RATE:
            raise Fault("effect", detail.span, "only a claim has rates", "add `decides claims` under `pack`")
        return False
    if verb.text not in (*EXAMPLES, "bar", "note"):
        help = did_you_mean(verb.text, EXAMPLES) or f"use one of {', '.join(EXAMPLES)}, bar or note"
        raise Fault("effect", verb.span, f"a claim has no effect `{verb.text}`", help)
    return verb.text in EXAMPLES


def lower_entry(statement: tree.Statement, checker: Checker, scope: Scope) -> Effect:
    (modal, verb), detail = statement.names, statement.members[0]
    misuse = Fault(
        "effect",
        statement.span,
        f"`{verb.text}` is not used in this form",
        f"write it like `effect must {verb.text} {EXAMPLES[verb.text]}`",
    )
    # The ends of an unsettled figure are found by the solver, which takes only linear ones.
    scope = replace(scope, linear=True, sentencing=False)
    if modal.text != "must" or (detail.kind == RATE) != (verb.text in RATE_VERBS):
        raise misuse
    if detail.kind == RATE:
        figure = checker.check(detail.parts[0], replace(scope, rate=True))
        is_sum = verb.text == "accrue" and figure.type.kind == MONEY
        arithmetic.require(figure, Type(MONEY if is_sum else NUMBER))
        start, end = (checker.day(m.parts[0], scope) if (m := detail.first(k)) else None for k in ("start", "end"))
        if is_sum and end:
            raise Fault("effect", end.span, "a fixed sum has no last day", "remove `until`")
        return Effect(statement.span, True, (verb.text,), low=figure, high=figure, start=start, end=end)
    bounds = detail.bounds
    if bounds is None or bounds.low is None or bounds.low is not bounds.high:
        raise misuse
    figure = checker.check(bounds.low, scope)
    arithmetic.require(figure, Type(MONEY))
    if verb.text in EVENT_VERBS and not (isinstance(figure, ir.Aggregate) and figure.function == "total"):
        raise misuse
    return Effect(statement.span, True, (verb.text,), low=figure, high=figure)


def dated_figures(statement: tree.Statement, parameter: Fact, checker: Checker) -> tuple[DatedFigure, ...] | None:
    if not (members := statement.all("dated", "dated_figure")):
        return None
    if statement.first("regional") or not parameter.type.is_quantity:
        raise Fault("type", members[0].span, "a dated parameter is a quantity with no regions", "remove this line")
    found: list[DatedFigure] = []
    for member in statement.all("dated_figure"):
        first, last = (part.value.toordinal() for part in member.parts[:2] if isinstance(part, tree.Day))
        value = checker.constant(member.parts[2], parameter.type).value
        if first > last:
            raise Fault("date", member.span, "the first day is after the last", "swap them")
        if value not in parameter.domain:
            raise Fault("range", member.span, "this figure is outside `between`", "change one or the other")
        if any(other.first <= last and first <= other.last for other in found):
            raise Fault("duplicate", member.span, "one of these days has two figures", "keep one")
        found.append(DatedFigure(first, last, Domain.point(value)))
    return tuple(found)
