"""A clause's penalty and effects, checked against the pack's sanctions."""

from lexhorn.compiler import arithmetic
from lexhorn.compiler.accounts import is_entry, lower_entry
from lexhorn.compiler.expressions import Constant, Expr
from lexhorn.compiler.quantities import DURATION, NUMBER, Number, Type
from lexhorn.compiler.rules import Addition, Effect, Option, Penalty, stretches
from lexhorn.compiler.typecheck import Checker, Scope
from lexhorn.grammar import tree
from lexhorn.grammar.source import Fault, did_you_mean

# What follows each verb, and an example for the message when something else does.
PLAIN, SANCTIONS, BOUNDS, TEXT = "more_verbs", "on_sanctions", "on_bounds", "on_text"
VERBS = {
    **dict.fromkeys(("lighten", "mitigate", "exempt", "aggravate", "suspend", "bar", "unfloor"), (PLAIN, "")),
    "exclude": (SANCTIONS, "life"),
    "add": (SANCTIONS, "fine"),
    "combine": (SANCTIONS, "prison up to 20 years"),
    "start": (SANCTIONS, "prison from 1 year to 2 years"),
    "supervise": (BOUNDS, "from 1 year to 5 years"),
    "extend": (BOUNDS, "exactly 3 months"),
    "reduce": (BOUNDS, "up to 40%"),
    "raise": (BOUNDS, "from 10% to 40%"),
    "award": (BOUNDS, "exactly 3 * price"),
    "note": (TEXT, '"what follows"'),
}
BOUND_TYPES = {"supervise": DURATION, "extend": DURATION, "reduce": NUMBER, "raise": NUMBER}
Bound = Number | Expr | None


def lower_penalty(clause: tree.Statement, checker: Checker, scope: Scope) -> Penalty | None:
    statement, additions = clause.first("penalty"), clause.all("plus")
    if statement is None:
        if additions and not clause.damaged:
            raise Fault("clause", additions[0].span, "`plus` adds to a penalty, and there is none", "write `penalty`")
        return None
    options = _options(statement, checker, scope)
    return Penalty(options, tuple(_addition(a, checker, scope) for a in additions), stretches(options))


def lower_effect(statement: tree.Statement, checker: Checker, scope: Scope) -> Effect:
    (modal, verb), detail = statement.names, statement.members[0]
    if modal.text not in ("may", "must"):
        raise Fault("effect", modal.span, f"an effect starts with `may` or `must`, not `{modal.text}`", "choose one")
    if is_entry(verb, detail, checker):
        return lower_entry(statement, checker, scope)
    verbs = [verb, *detail.names] if detail.kind == PLAIN else [verb]
    for word in verbs:
        _check_verb(word, detail.kind, checker)
    options: tuple[Option, ...] = ()
    once: Number = 0
    low = high = None
    if detail.kind == SANCTIONS:
        options = _options(detail, checker, scope, within_limits=verb.text != "combine")
        if not isinstance(threshold := detail.parts[-1], tree.Option):
            once = checker.constant(threshold, Type(DURATION)).value
    if detail.bounds:
        kind = BOUND_TYPES.get(verb.text)
        low, high = _bounds(detail.bounds, kind, checker, scope, keep_type=kind is None)
    names = tuple(word.text for word in verbs)
    return Effect(statement.span, modal.text == "must", names, options, low, high, once, detail.text)


def _check_verb(verb: tree.Name, shape: str, checker: Checker) -> None:
    if verb.text in VERBS:
        wanted, example = VERBS[verb.text]
        if shape != wanted:
            help = f"write it like `{f'effect may {verb.text} {example}'.strip()}`"
            raise Fault("effect", verb.span, f"`{verb.text}` is not used in this form", help)
    elif guess := did_you_mean(verb.text, VERBS):
        raise Fault("effect", verb.span, f"there is no effect `{verb.text}`", guess)
    else:
        message = f"`{verb.text}` is reported in rulings, and changes no range"
        checker.findings.warn("effect", verb.span, message, 'write `effect must note "…"` to say so')


def _addition(statement: tree.Statement, checker: Checker, scope: Scope) -> Addition:
    options = _options(statement, checker, scope)
    for option in options:
        if option.sanction.rank is not None:
            message = f"`{option.sanction.name}` is a principal sanction, so it cannot be added"
            raise Fault("penalty", option.span, message, "offer it in `penalty`, after `or`")
    if statement.first("optional"):
        return Addition("optional", options)
    return Addition("or_only" if statement.first("or_only") else "required", options)


def _options(
    statement: tree.Statement, checker: Checker, scope: Scope, within_limits: bool = True
) -> tuple[Option, ...]:
    options: dict[str, Option] = {}
    for node in statement.options:
        sanction = checker.sanction(node.sanction)
        if sanction.name in options:
            raise Fault("duplicate", node.span, f"`{sanction.name}` is offered twice", "give it one range")
        low, high = None, None
        if node.bounds:
            principal = sanction.rank is not None
            low, high = _bounds(node.bounds, DURATION if principal else sanction.kind, checker, scope, not principal)
            if principal and (isinstance(low, Expr) or isinstance(high, Expr)):
                help = "write a clause for each bracket"
                raise Fault("penalty", node.span, "a principal sanction's bounds are written figures", help)
            if principal and within_limits:
                for bound in (bound for bound in (low, high) if bound is not None):
                    assert not isinstance(bound, Expr)
                    if bound < (sanction.low or 0) or (sanction.high is not None and bound > sanction.high):
                        message = f"this passes the general limits of `{sanction.name}`"
                        raise Fault("range", node.span, message, "check the figure, or the `sanction` line")
        low, high = sanction.low if low is None else low, sanction.high if high is None else high
        options[sanction.name] = Option(node.span, sanction, low, high)
    return tuple(options.values())


def _bounds(
    bounds: tree.Bounds, kind: str | None, checker: Checker, scope: Scope, keep_type: bool
) -> tuple[Bound, Bound]:
    """With `keep_type`, even a written figure stays an expression, since only that knows its unit."""
    low, high = (checker.check(node, scope) if node else None for node in (bounds.low, bounds.high))
    given = [expr for expr in (low, high) if expr is not None]
    for expr in given:
        arithmetic.require(expr, Type(kind) if kind else given[-1].type)
        if not expr.type.is_quantity or (kind is None and expr.type.is_plain_number):
            raise Fault("type", expr.span, "a bound is a quantity with a unit", "give money or a duration")
    if isinstance(low, Constant) and isinstance(high, Constant) and low.value > high.value:
        raise Fault("range", bounds.span, "the lower bound is above the upper", "swap them")

    def plain(expr: Expr | None) -> Bound:
        return expr.value if isinstance(expr, Constant) and not keep_type else expr

    return plain(low), plain(high)
