"""The typing of literals, sums, products and comparisons, with constants folded."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from lexhorn.compiler import expressions as ir
from lexhorn.compiler.findings import Unknown
from lexhorn.compiler.quantities import (
    BOOLEAN,
    CHOICE,
    DATE,
    DAYS_IN_MONTH,
    DURATION,
    INTEGER,
    MASS,
    MONEY,
    NUMBER,
    Number,
    Type,
    Unit,
    exact,
    find_unit,
)
from lexhorn.grammar import limits, tree
from lexhorn.grammar.source import Fault, Span, suggest

TRUTH = Type(BOOLEAN)


def quantity(node: tree.Quantity, units: Mapping[str, Unit]) -> ir.Constant:
    if node.unit is None:
        return ir.Constant(node.span, Type(INTEGER if node.amount.denominator == 1 else NUMBER), exact(node.amount))
    if node.unit == "%":
        return ir.Constant(node.span, Type(NUMBER), exact(node.amount / 100))
    unit = find_unit(units, node.unit)
    if unit is None:
        help = suggest(node.unit, units, "declare it with `unit`, or as the pack's `currency`")
        raise Unknown(node.unit, node.span, f"there is no unit `{node.unit}`", help)
    in_days = unit.kind == DURATION and unit.size < 1
    return ir.Constant(node.span, Type(unit.kind), exact(node.amount * unit.size), in_days)


def fits(expr: ir.Expr, wanted: Type) -> bool:
    """Zero is the same in every unit, so it alone may go without one."""
    if expr.type.is_plain_number:
        is_zero = isinstance(expr, ir.Constant) and expr.value == 0
        return wanted.is_plain_number or (is_zero and wanted.is_quantity)
    return expr.type == wanted


def require(expr: ir.Expr, wanted: Type) -> None:
    if fits(expr, wanted):
        return
    help = f"write a value of type {wanted}"
    if expr.type.is_plain_number and wanted.is_quantity:
        unit = {MASS: "g", DURATION: "years", MONEY: "and the pack's currency"}.get(wanted.kind, wanted.kind)
        help = f"give the unit, as in {expr.span.text} {unit}"
    elif wanted == TRUTH:
        help = "compare it with something"
    raise Fault("type", expr.span, f"`{_short(expr)}` is {expr.type}, where {wanted} is needed", help)


def add(span: Span, parts: Sequence[ir.Expr], signs: Sequence[int]) -> ir.Expr:
    if parts[0].type.kind == DATE:
        return _move_date(span, parts, signs)
    type = next((part.type for part in parts if not part.type.is_plain_number), parts[0].type)
    for part in parts:
        _require_quantity(part)
        require(part, type)
    if type.is_plain_number and any(part.type.kind == NUMBER for part in parts):
        type = Type(NUMBER)
    constants = [part for part in parts if isinstance(part, ir.Constant)]
    if len(constants) < len(parts):
        return ir.Sum(span, type, tuple(parts), tuple(signs))
    if len({constant.in_days for constant in constants}) > 1:
        raise Fault("type", span, "days and months do not add up exactly", "write the period in one unit")
    value = sum(sign * constant.value for sign, constant in zip(signs, constants, strict=True))
    return _folded(span, type, value, constants[0].in_days)


def multiply(span: Span, parts: Sequence[ir.Expr], powers: Sequence[int], linear: bool) -> ir.Expr:
    type, factor = Type(INTEGER), Fraction(1)
    unknowns: list[tuple[ir.Expr, int]] = []
    for part, power in zip(parts, powers, strict=True):
        _require_quantity(part)
        type = _product_type(type, part, power)
        if not isinstance(part, ir.Constant):
            unknowns.append((part, power))
        elif part.value == 0 and power < 0:
            raise Fault("type", part.span, "this divides by zero", "check the figure")
        else:
            factor = Fraction(_folded(span, type, factor * Fraction(part.value) ** power, False).value)
    if not unknowns:
        in_days = any(isinstance(part, ir.Constant) and part.in_days for part in parts)
        return _folded(span, type, factor, in_days)
    if len(unknowns) == 1 and unknowns[0][1] > 0:
        return ir.Sum(span, type, (unknowns[0][0],), (exact(factor),))
    if linear:
        help = "multiply or divide only by a written figure; for a share, write `part >= 10% * whole`"
        raise Fault("not-linear", span, "a guard must be linear, and this is not", help)
    return ir.Product(span, type, tuple(parts), tuple(powers))


def compare(span: Span, operator: ir.Comparison, left: ir.Expr, right: ir.Expr) -> ir.Expr:
    if isinstance(right, ir.Elapsed) and not isinstance(left, ir.Elapsed):
        return compare(span, ir.MIRRORED[operator], right, left)
    if isinstance(left, ir.Elapsed):
        moved = _move_date(right.span, (left.earlier, right), (1, 1))
        return ir.Compare(span, TRUTH, operator, left.later, moved)
    if left.type.is_plain_number and not right.type.is_plain_number:
        require(left, right.type)
    else:
        require(right, left.type)
    if operator not in ("=", "!=") and left.type.kind in (BOOLEAN, CHOICE):
        raise Fault("type", span, f"values of `{_short(left)}` have no order", "use `is` or `in (…)`")
    return ir.Compare(span, TRUTH, operator, left, right)


def _move_date(span: Span, parts: Sequence[ir.Expr], signs: Sequence[int]) -> ir.Expr:
    day, *periods = parts
    if len(periods) == 1 and periods[0].type.kind == DATE and signs[1] < 0:
        return ir.Elapsed(span, Type("a span between dates"), day, periods[0])
    if signs[0] < 0:
        raise Fault("type", span, "a date cannot be negative", "remove the sign")
    for period in periods:
        require(period, Type(DURATION))
        if isinstance(period, ir.Constant):
            whole = (period.value * DAYS_IN_MONTH if period.in_days else period.value).denominator == 1
        else:
            whole = isinstance(period, ir.FactRef)
        if not whole:
            help = "write whole days, months or years, or name one duration fact"
            raise Fault("type", period.span, "a date cannot move by this period", help)
    return ir.Shift(span, day.type, day, tuple(periods), tuple(signs[1:]))


def _product_type(so_far: Type, part: ir.Expr, power: int) -> Type:
    if part.type.is_plain_number:
        stays_whole = part.type.kind == INTEGER and power > 0
        return so_far if stays_whole or not so_far.is_plain_number else Type(NUMBER)
    if power > 0 and so_far.is_plain_number:
        return part.type
    if power < 0 and so_far == part.type:
        return Type(NUMBER)
    verb = "multiplied" if power > 0 else "divided"
    raise Fault("type", part.span, f"{so_far} cannot be {verb} by {part.type}", "use a plain number here")


def _require_quantity(part: ir.Expr) -> None:
    if isinstance(part, ir.Elapsed):
        raise Fault("type", part.span, "a span between dates can only be compared", "write `b <= a + 1 year`")
    if not part.type.is_quantity:
        raise Fault("type", part.span, f"`{_short(part)}` is {part.type}, not a quantity", "use a quantity here")


def _folded(span: Span, type: Type, value: Number, in_days: bool) -> ir.Constant:
    if max(abs(value.numerator), value.denominator) > 10 ** (5 * limits.DIGITS):
        raise Fault("limit", span, "this figure has too many digits", "check the arithmetic")
    return ir.Constant(span, type, exact(value), in_days)


def _short(expr: ir.Expr) -> str:
    text = expr.span.text
    return text if len(text) <= 50 else text[:49] + "…"
