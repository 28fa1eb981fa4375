"""An expression to a Python function of one act's frame, with Python's own `and`, `or` and arithmetic.

The code is two-valued. Where it meets an unsettled fact, the frame raises `Unsettled`, and the interpreter builds a
formula for that part alone. Of a pack's text, only names reach the source, and only as string literals.
"""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import lru_cache
from math import lcm
from types import CodeType
from typing import Any

from lexhorn.compiler import expressions as ir
from lexhorn.compiler.calendar import moved_by_months
from lexhorn.compiler.ground import includes
from lexhorn.compiler.quantities import DAYS_IN_MONTH, Number, exact
from lexhorn.compiler.rules import Article, Definition
from lexhorn.compiler.vocabulary import OCCURRED, Term

# Called with a frame and a context.
Code = Callable[[Any, Any], Any]
TERM_PREFIX = "="
# Python's parser limits nesting, so a deeper part becomes a function of its own, and a longer sum a call.
DEEPEST, LONGEST_SUM, LONGEST_SHIFT = 20, 20, 3


def _total(parts: list[Number]) -> Number:
    """Adding nought to a `Fraction` costs as much as any other sum."""
    found: Number = 0
    for part in parts:
        if part:
            found = found + part if found else part
    return found if type(found) is int else exact(found)


SHARED = {"exact": exact, "includes": includes, "moved_by_months": moved_by_months, "total": _total}


@lru_cache(maxsize=2**12)
def _compiled(body: str) -> CodeType:
    """Many rules differ only in their constants, which are not in the body."""
    return compile(f"lambda v, at: {body}", "<rule>", "eval")


def compile_expression(expr: ir.Expr) -> Code:
    writer = _Writer()
    body = writer.write(expr)
    return writer.function(f"exact({body})" if isinstance(expr, ir.Sum) else body)


def compile_guard(article: Article) -> Code:
    writer = _Writer()
    return writer.function(writer.joined("and", [element.expr for element in article.elements]))


def compile_clauses(article: Article, with_guard: bool) -> Code:
    """Bit 0 for the article's guard, and the next bits for each clause's own. Nought if the guard is false."""
    writer = _Writer()
    bits = [f"({writer.write(c.guard) if c.guard else 1} and {2 << n})" for n, c in enumerate(article.clauses)]
    guard = writer.joined("and", [element.expr for element in article.elements if with_guard])
    return writer.function(f"{guard} and {_added(['1', *bits])}")


def compile_term(term: Term, definitions: Sequence[Definition]) -> Code:
    writer = _Writer()
    conditions = [writer.write(definition.when) if definition.when else "True" for definition in definitions]
    if not term.type.is_quantity:
        by_definition = f"({' or '.join(conditions) or False})"
        return writer.function(f"{by_definition} or v[{term.finding.name!r}]" if term.finding else by_definition)
    parts = [
        f"({writer.write(definition.amount) if definition.amount else 0} if {condition} else 0)"
        for definition, condition in zip(definitions, conditions, strict=True)
    ]
    return writer.function(f"total([{', '.join(parts)}])")


class _Writer:
    """In the code, `v` is the frame of the act spoken of, and `at` its context."""

    def __init__(self) -> None:
        self._names: dict[str, Any] = dict(SHARED)
        self._depth = 0
        # Within an aggregate over a lone act, which is then also the act that `this.` speaks of.
        self._alone = False

    def function(self, body: str) -> Code:
        code: Code = eval(_compiled(body), self._names)
        return code

    def joined(self, word: str, parts: Sequence[ir.Expr]) -> str:
        return f"({f' {word} '.join(map(self.write, parts)) or word == 'and'})"

    def write(self, expr: ir.Expr) -> str:
        if self._depth >= DEEPEST:
            return f"{self._constant(compile_expression(expr))}(v, at)"
        self._depth += 1
        written = self._write(expr)
        self._depth -= 1
        return written

    def _write(self, expr: ir.Expr) -> str:
        match expr:
            case ir.FactRef():
                return f"v[{expr.name!r}]"
            case ir.TermRef():
                return f"v[{TERM_PREFIX + expr.name!r}]"
            case ir.Constant():
                return self._number(expr.value)
            case ir.All() | ir.AnyOf():
                return self.joined("and" if isinstance(expr, ir.All) else "or", expr.parts)
            case ir.Not():
                return f"(not {self.write(expr.inner)})"
            case ir.Compare():
                return self._comparison(expr)
            case ir.Among():
                chosen = frozenset(n for n, name in enumerate(expr.subject.type.choices) if name in expr.choices)
                return f"({self.write(expr.subject)} in {self._constant(chosen)})"
            case ir.ActionIn():
                return f"(v.act.action in {self._constant(expr.actions)})"
            case ir.Sum():
                return self._scaled(expr, 1)
            case ir.Aggregate() if expr.function in ("total", "count", "distinct"):
                return self._aggregate(expr)
            case ir.ActDate():
                return "v.day"
            case ir.JudgmentDate():
                return "v.judged"
            case ir.Outer():
                return f"(lambda v, at: {self.write(expr.inner)})(*v.outer(at))"
            case ir.Stated():
                return f"({expr.fact.name!r} in v.stated)"
            case ir.Shift() if len(expr.periods) <= LONGEST_SHIFT:
                return self._shift(expr)
            case ir.Convicted() if expr.clause is None:
                return f"(at.offence is not None and at.offence.id in {self._constant(expr.ids)})"
            case ir.Sentenced():
                return f"includes(at.sentence, {self._constant(expr)})"
        return f"v.ask({self._constant(expr)}, at)"

    def _constant(self, value: object) -> str:
        name = f"k{len(self._names)}"
        self._names[name] = value
        return name

    def _number(self, value: Number) -> str:
        value = exact(value)
        return f"({value:d})" if isinstance(value, int) else self._constant(value)

    def _comparison(self, expr: ir.Compare) -> str:
        """Both sides are scaled to whole factors, since a `Fraction` costs fifty times an `int`."""
        sides = expr.left, expr.right
        if self._alone and all(isinstance(s.inner if isinstance(s, ir.Outer) else s, ir.ActDate) for s in sides):
            return str(expr.operator in ("=", "<=", ">="))
        by = lcm(*(factor.denominator for side in sides for factor in _factors(side)))
        sign = "==" if expr.operator == "=" else expr.operator
        return f"({self._scaled(expr.left, by)} {sign} {self._scaled(expr.right, by)})"

    def _scaled(self, expr: ir.Expr, by: Number) -> str:
        if isinstance(expr, ir.Constant):
            return self._number(expr.value * by)
        pairs = zip(expr.parts, expr.factors, strict=True) if isinstance(expr, ir.Sum) else [(expr, 1)]
        parts = [self.write(p) + (f" * {self._number(k * by)}" if k * by != 1 else "") for p, k in pairs]
        return _added(parts) if len(parts) == 1 or expr.type.is_whole else f"total([{', '.join(parts)}])"

    def _aggregate(self, expr: ir.Aggregate) -> str:
        counts = self._counts(expr)
        value = self.write(expr.value) if expr.value else "1"
        each = f"[{value} for v in frames if {counts}]"
        result = f"len(set({each}))" if expr.function == "distinct" else f"total({each})"
        over = eval(f"lambda frames, at: {result}", self._names)
        outers = "".join(f", {self.write(outer.inner)}" for outer in expr.outers)
        several = f"v.aggregate({self._constant(over)}, ({self._constant(expr)}{outers},))"
        # Written twice, an aggregate within an aggregate would double the code at each level.
        if any(isinstance(part, ir.Aggregate) for part in ir.walk(expr.value, expr.where)):
            return several
        is_sum = isinstance(expr.value, ir.Sum)
        own = f"len({{{value}}})" if expr.function == "distinct" else f"exact({value})" if is_sum else value
        if expr.outers:
            self._alone = True
            counts, self._alone = self._counts(expr), False
        return f"(({own} if {counts} else 0) if v.alone else {several})"

    def _counts(self, expr: ir.Aggregate) -> str:
        counts = f"v.act.action in {self._constant(expr.actions)} and v[{OCCURRED!r}]"
        return f"{counts} and {self.write(expr.where)}" if expr.where else counts

    def _shift(self, expr: ir.Shift) -> str:
        day = self.write(expr.day)
        for period, sign in zip(expr.periods, expr.signs, strict=True):
            if isinstance(period, ir.Constant) and period.in_days:
                day = f"({day} + {self._number(period.value * sign * DAYS_IN_MONTH)})"
            else:
                day = f"moved_by_months({day}, {self._scaled(period, sign)} // 1)"
        return day


def _factors(expr: ir.Expr) -> Sequence[int | Fraction]:
    return expr.factors if isinstance(expr, ir.Sum) else (expr.value,) if isinstance(expr, ir.Constant) else ()


def _added(parts: Sequence[str]) -> str:
    return f"({' + '.join(parts) or 0})" if len(parts) <= LONGEST_SUM else f"sum(({', '.join(parts)}))"
