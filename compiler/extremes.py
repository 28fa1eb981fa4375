"""Optimising questions, put to Z3: how far a variable can go, and how many wishes can be kept."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from lexhorn.compiler import formula as f
from lexhorn.compiler.formula import Value, Variable
from lexhorn.compiler.quantities import Number
from lexhorn.compiler.readings import TIMEOUT_MS, number_of, satisfiable

if TYPE_CHECKING:
    from lexhorn.compiler.to_z3 import Translator


def extremes(wanted: Value, variable: Variable, translate: Translator) -> list[Number]:
    """The bounds of the variable where `wanted` is true, whether or not it reaches them."""
    optimiser = _optimiser(wanted, [variable], translate)
    optimiser.set(priority="box")
    term = translate(variable, variable.sort)
    least, most = optimiser.minimize(term), optimiser.maximize(term)
    if not satisfiable(optimiser):
        return []
    # Each is a sum of multiples of infinity, one and an infinitesimal.
    bounds = least.lower_values(), most.upper_values()
    return [number_of(finite) for infinite, finite, _ in bounds if not number_of(infinite)]


def keeping_most(wanted: Value, wishes: Sequence[tuple[Value, int]]) -> dict[Variable, Number] | None:
    """A solution that gives up the least weight of wishes."""
    translate, unknowns = _translator(), f.variables(wanted, *(wish for wish, _ in wishes))
    optimiser = _optimiser(wanted, unknowns, translate)
    for wish, weight in wishes:
        optimiser.add_soft(translate(wish), weight)
    if not satisfiable(optimiser):
        return None
    model = optimiser.model()
    return {unknown: number_of(model.eval(translate(unknown, unknown.sort), True)) for unknown in unknowns}


def _translator() -> Translator:
    # A settled figure needs no Z3, which is slow to load.
    from lexhorn.compiler.to_z3 import Translator

    return Translator()


def _optimiser(wanted: Value, others: Sequence[Variable], translate: Translator) -> Any:
    import z3

    optimiser = z3.Optimize()
    optimiser.set(timeout=TIMEOUT_MS)
    optimiser.add(translate(wanted), *(translate(f.within(v, v.domain)) for v in f.variables(wanted, *others)))
    return optimiser


def ends(value: Value, translate: Translator | None = None) -> tuple[Number | None, Number | None]:
    """The least and the greatest that a figure comes to over all readings. `None` is no bound."""
    if not isinstance(value, f.Node):
        return value, value
    translate = translate or _translator()
    found: list[Number | None] = []
    for lowest in (True, False):
        optimiser = _optimiser(True, f.variables(value), translate)
        term = translate(value, value.sort)
        goal = optimiser.minimize(term) if lowest else optimiser.maximize(term)
        satisfiable(optimiser)
        infinite, finite, _ = goal.lower_values() if lowest else goal.upper_values()
        found.append(None if number_of(infinite) else number_of(finite))
    return found[0], found[1]
