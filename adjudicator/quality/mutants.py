"""Small faults, made on purpose in the compiled rules."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Literal, NamedTuple

from lexhorn.adjudicator.quality.scope import Root, Scope
from lexhorn.compiler import expressions as ir
from lexhorn.compiler.quantities import DATE, DAYS_IN_MONTH, NUMBER, Number, Type, exact, figure, show
from lexhorn.compiler.rules import Article, Pack
from lexhorn.grammar.source import Span

Kind = Literal["threshold", "comparison", "condition"]
STEP = Fraction(1, 10)
STRICTNESS: dict[ir.Comparison, ir.Comparison] = {"<": "<=", "<=": "<", ">": ">=", ">=": ">"}
OPPOSITE: dict[ir.Comparison, ir.Comparison] = {"<": ">=", "<=": ">", ">": "<=", ">=": "<", "=": "!=", "!=": "="}


@dataclass(frozen=True, eq=False)
class Mutant:
    """One change to the source. Borrowed clauses are compiled once for each borrower, so it may swap several nodes."""

    kind: Kind
    span: Span
    change: str
    swaps: dict[ir.Expr, ir.Expr] = field(default_factory=dict)
    roots: list[Root] = field(default_factory=list)

    @property
    def readers(self) -> list[Article]:
        return list(dict.fromkeys(article for root in self.roots for article in root.readers))


class _Swap(NamedTuple):
    kind: Kind
    span: Span
    change: str
    old: ir.Expr
    new: ir.Expr


def mutants_of(scope: Scope, kinds: Collection[Kind]) -> list[Mutant]:
    found: dict[tuple[Span, str], Mutant] = {}
    for root in scope.roots:
        swaps = (*_quantity_swaps(root, scope.pack.vocabulary.currency), *_condition_swaps(root, scope.pack))
        for swap in (swap for swap in swaps if swap.kind in kinds):
            mutant = found.setdefault((swap.span, swap.change), Mutant(swap.kind, swap.span, swap.change))
            mutant.swaps[swap.old] = swap.new
            mutant.roots.append(root)
    return sorted(found.values(), key=lambda mutant: (mutant.span.source.name, mutant.span.start))


def _quantity_swaps(root: Root, currency: str) -> Iterator[_Swap]:
    limits: set[ir.Expr] = set()
    for expr in ir.walk(root.expr):
        if isinstance(expr, ir.Compare) and (expr.left.type.is_quantity or expr.left.type.kind == DATE):
            limits.add(limit := _limit_of(expr))
            yield from _comparison_swaps(expr, limit, currency)
        elif expr not in limits and (_is_scaled(expr) or (expr is root.expr and root.role == "amount")):
            is_figure = _is_scaled(expr) or isinstance(expr, ir.Constant)
            for change, moved in _moved(expr, expr.type.is_whole, currency) if is_figure else ():
                yield _Swap("threshold", expr.span, change, expr, moved)


def _comparison_swaps(test: ir.Compare, limit: ir.Expr, currency: str) -> Iterator[_Swap]:
    whole = test.left.type.is_whole and test.right.type.is_whole
    for change, moved in _moved(limit, whole, currency) if test.operator in STRICTNESS else ():
        new = replace(test, left=moved) if limit is test.left else replace(test, right=moved)
        yield _Swap("threshold", test.span, change, test, new)
    # Between days or small whole numbers, `>` for `>=` is a move of one, which is already made.
    by_one = whole and isinstance(limit, ir.Constant) and (limit.type.kind == DATE or _step(limit.value, True) == 1)
    for table in (OPPOSITE,) if by_one else (STRICTNESS, OPPOSITE):
        if sign := table.get(test.operator):
            change = f"`{test.operator}` becomes `{sign}`"
            yield _Swap("comparison", test.span, change, test, replace(test, operator=sign))


def _limit_of(test: ir.Compare) -> ir.Expr:
    """The side that holds the figure or the period."""
    left, right = (isinstance(side, ir.Shift) or _is_fixed(side) for side in (test.left, test.right))
    return test.left if left and not right else test.right


def _is_fixed(expr: ir.Expr) -> bool:
    return all(
        isinstance(part, ir.Constant | ir.Sum) or (isinstance(part, ir.FactRef) and part.owner == "parameter")
        for part in ir.walk(expr)
    )


def _is_scaled(expr: ir.Expr) -> bool:
    """A multiple or a share, as in `weight / 50 g`, which is how thresholds for several kinds are added up."""
    return isinstance(expr, ir.Sum) and len(expr.parts) == 1 and abs(expr.factors[0]) not in (0, 1)


def _step(value: Number, whole: bool) -> Number:
    step = abs(Fraction(value)) * STEP
    return max(1, int(step)) if whole else step


def _moved(limit: ir.Expr, whole: bool, currency: str) -> Iterator[tuple[str, ir.Expr]]:
    """The figure a tenth lower and a tenth higher. A whole number moves by one at least, and a day by one."""
    for sign in (-1, 1):
        if isinstance(limit, ir.Constant):
            step = 1 if limit.type.kind == DATE else _step(limit.value, whole)
            if step:
                value = exact(limit.value + sign * step)
                yield f"{limit.span.text} becomes {show(value, limit.type, currency)}", replace(limit, value=value)
        elif isinstance(limit, ir.Shift):
            if isinstance(period := limit.periods[-1], ir.Constant):
                unit = Fraction(1, DAYS_IN_MONTH if period.in_days else 1)
                value = exact(period.value + sign * _step(exact(Fraction(period.value) / unit), True) * unit)
                moved = replace(limit, periods=(*limit.periods[:-1], replace(period, value=value)))
                yield f"{period.span.text} becomes {show(value, period.type, currency)}", moved
        elif isinstance(limit, ir.Sum) and _is_scaled(limit):
            old, counts = Fraction(limit.factors[0]), limit.parts[0].type.is_whole
            divides = "/" in limit.span.text.rpartition(")")[2]
            old = 1 / old if divides else old
            new = old + sign * _step(old, counts and old.denominator == 1)
            change = f"the {'divisor' if divides else 'factor'} {figure(old)} becomes {figure(new)}"
            yield change, replace(limit, factors=(exact(1 / new if divides else new),))
        elif limit.type.is_quantity:
            factor = 1 + sign * STEP
            type = Type(NUMBER) if limit.type.is_whole else limit.type
            yield f"{limit.span.text} becomes {factor * 100}% of it", ir.Sum(limit.span, type, (limit,), (factor,))


def _condition_swaps(root: Root, pack: Pack) -> Iterator[_Swap]:
    def dropped(expr: ir.Expr, truth: bool) -> _Swap:
        change = "is dropped" if expr is exception else f"is dropped, as if {str(truth).lower()}"
        return _Swap("condition", expr.span, change, expr, ir.Constant(expr.span, expr.type, truth))

    def can_go(expr: ir.Expr) -> bool:
        return not isinstance(expr, ir.ActionIn) or _reads_only_common_facts(root, pack)

    top = root.expr
    exception = top if isinstance(top, ir.Not) and top.span.text.startswith("unless") else None
    # Where a line is itself a list of what is dropped, its parts are dropped one by one instead.
    if root.role == "ground" and not isinstance(top, ir.AnyOf) and not (isinstance(top, ir.Constant) and not top.value):
        yield dropped(top, False)
    listed = isinstance(exception.inner, ir.AnyOf) if exception else isinstance(top, ir.All)
    if root.role == "element" and not listed:
        yield dropped(top, True)
    for expr in ir.walk(top):
        if isinstance(expr, ir.All | ir.AnyOf):
            change = f"is dropped, as if {'true' if isinstance(expr, ir.All) else 'false'}"
            # `x in (1, 2)` is compiled to parts that share one place.
            for part in (p for p in expr.parts if p.span != expr.span and (isinstance(expr, ir.AnyOf) or can_go(p))):
                rest = tuple(other for other in expr.parts if other is not part)
                yield _Swap("condition", part.span, change, expr, replace(expr, parts=rest))
        elif (
            isinstance(expr, ir.Aggregate) and expr.where and not isinstance(expr.where, ir.All) and can_go(expr.where)
        ):
            yield dropped(expr.where, True)


def _reads_only_common_facts(root: Root, pack: Pack) -> bool:
    """`action is x` lets what follows read x's own facts. Without it, such a rule would not compile."""
    owner = root.owner
    whole = owner.expressions if isinstance(owner, Article) else (owner.when, owner.amount)
    related = [expr for expr in whole if expr is root.expr or not isinstance(owner, Article) or expr in owner.figures]
    nodes = list(ir.walk(*related))
    names = {e.name for e in nodes if isinstance(e, ir.TermRef) or (isinstance(e, ir.FactRef) and e.owner == "act")}
    actions = owner.actions.union(*(e.actions for e in nodes if isinstance(e, ir.Aggregate)))
    declared = (pack.vocabulary.actions[action] for action in actions)
    return all(name in action.facts or name in action.terms for action in declared for name in names)
