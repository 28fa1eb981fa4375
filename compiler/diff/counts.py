"""How many acts it takes to pass each count that a rule names."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction

from lexhorn.compiler import expressions as ir
from lexhorn.compiler.diff.signatures import Signer
from lexhorn.compiler.quantities import Number
from lexhorn.compiler.rules import Definition


def counts_named(signer: Signer, id: str) -> set[int]:
    """A count may stand in a sum or an amount, and its figure may be a parameter."""
    reaches = [signer.reach(each) for each in {id, *(other.id for other in signer.reach(id).overriders)}]
    amounts: dict[str, list[ir.Expr]] = {}
    for rule in {rule: None for reach in reaches for rule in reach.rules}:
        if isinstance(rule, Definition) and rule.amount:
            amounts.setdefault(rule.term.name, []).append(rule.amount)
    parameters = signer.edition.pack.vocabulary.parameters
    named: set[int] = set()
    for compared in (e for reach in reaches for e in reach.expressions if isinstance(e, ir.Compare)):
        parts = [part for side in (compared.left, compared.right) for part in _addends(side, amounts)]
        weights: list[Number] = []
        figure = Fraction(0)
        for expr, weight in parts:
            if isinstance(expr, ir.Aggregate) and expr.function != "total":
                weights += [weight] if weight else []
            elif isinstance(expr, ir.Constant):
                figure += weight * max(expr.value, -expr.value)
            elif isinstance(expr, ir.FactRef) and expr.owner == "parameter":
                domains = parameters[expr.name].domain, *parameters[expr.name].regional.values()
                figure += weight * max(domain.intervals[-1].high or 0 for domain in domains)
            else:
                break  # A free fact can make up the figure, so few acts will do.
        else:
            named |= {int(figure / min(weights)) + 1} if weights else set()
    return named


def _addends(side: ir.Expr, amounts: Mapping[str, Sequence[ir.Expr]]) -> Iterator[tuple[ir.Expr, Number]]:
    """Each term of a sum with the size of its factor. An amount is opened once, however often it is named."""
    pending: list[tuple[ir.Expr, Number]] = [(side, 1)]
    opened = set()
    while pending:
        expr, weight = pending.pop()
        if isinstance(expr, ir.Sum):
            pending += ((part, weight * max(by, -by)) for part, by in zip(expr.parts, expr.factors, strict=True))
        elif isinstance(expr, ir.TermRef) and expr.name not in opened:
            opened.add(expr.name)
            pending += ((amount, weight) for amount in amounts.get(expr.name, ()))
        else:
            yield expr, weight
