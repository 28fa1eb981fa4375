"""Questions about all the readings of a case, put to Z3."""

from collections.abc import Sequence
from typing import Any, Literal

import z3

from lexhorn.compiler import formula as f
from lexhorn.compiler.formula import Node, Value, Variable
from lexhorn.compiler.quantities import Number, exact
from lexhorn.compiler.shortcuts import Shortcuts
from lexhorn.compiler.to_z3 import Translator

Status = Literal["established", "open", "excluded"]
TIMEOUT_MS = 60_000
# In Z3's own steps, not seconds, so that a result is the same on every machine.
STEPS_PER_DEPENDENCE = 1_500_000
STEPS_PER_DEFENDANT = 15_000_000


class SolverError(Exception):
    """The solver gave no answer, which is never read as one."""


class Readings:
    def __init__(self, solver_only: bool = False) -> None:
        self._shortcuts = None if solver_only else Shortcuts()
        self._translate = Translator()
        self._solver: Any = None
        self._bounded: set[Variable] = set()
        self._answers: dict[tuple[Node, bool], bool] = {}
        self._steps_left = STEPS_PER_DEFENDANT

    def possible(self, value: Value) -> bool:
        return self._can_be(value, True)

    def certain(self, value: Value) -> bool:
        return not self._can_be(value, False)

    def status(self, value: Value) -> Status:
        return "excluded" if not self.possible(value) else "established" if self.certain(value) else "open"

    def witness(self, value: Value) -> dict[Variable, Value] | None:
        """A reading in which the value is true, as far as the value's own variables go."""
        if not self.possible(value):
            return None
        solver = self._prepared(value)
        solver.push()
        solver.add(self._translate(value))
        satisfiable(solver)
        model = solver.model()
        solver.pop()
        return {v: number_of(model.eval(self._translate(v, v.sort), True)) for v in f.variables(value)}

    def depends_on(self, outcome: Value) -> tuple[list[Variable], bool]:
        """The variables that alone can change a numbered outcome, and whether the list is exact."""
        unknowns = f.variables(outcome)
        if len(unknowns) <= 1:
            return unknowns, True
        term = self._translate(outcome, "Int")
        solver = z3.SimpleSolver()
        solver.set(rlimit=STEPS_PER_DEPENDENCE)
        solver.add([self._translate(f.within(unknown, unknown.domain)) for unknown in unknowns])
        found, exact = [], True
        for unknown in unknowns:
            answer = z3.unknown
            if self._steps_left > 0:
                own = self._translate(unknown, unknown.sort)
                swap = own, z3.FreshConst(own.sort())
                before = _steps(solver)
                solver.push()
                solver.add(z3.substitute(self._translate(f.within(unknown, unknown.domain)), swap))
                solver.add(term != z3.substitute(term, swap))
                answer = solver.check()
                solver.pop()
                self._steps_left -= _steps(solver) - before + 200 * len(unknowns)
            exact = exact and answer != z3.unknown
            if answer != z3.unsat:
                found.append(unknown)
        return found, exact

    def _can_be(self, value: Value, truth: bool) -> bool:
        if not isinstance(value, Node):
            return bool(value) == truth
        if value.operator == "not":
            return self._can_be(value.arguments[0], not truth)
        if isinstance(value, Variable):
            return int(truth) in value.domain
        if self._shortcuts and (quick := self._shortcuts.can_be(value, truth)) is not None:
            return quick
        if (value, truth) not in self._answers:
            solver, term = self._prepared(value), self._translate(value)
            solver.push()
            solver.add(term if truth else z3.Not(term))
            try:
                self._answers[value, truth] = satisfiable(solver)
            finally:
                solver.pop()
        return self._answers[value, truth]

    def _prepared(self, value: Value) -> Any:
        if self._solver is None:
            self._solver = z3.SimpleSolver()
            self._solver.set(timeout=TIMEOUT_MS)
        for unknown in f.variables(value):
            if unknown not in self._bounded:
                self._bounded.add(unknown)
                if not (unknown.sort == "Bool" and unknown.domain.only is None):
                    self._solver.add(self._translate(f.within(unknown, unknown.domain)))
        return self._solver


def _steps(solver: Any) -> int:
    statistics = solver.statistics()
    return int(statistics.get_key_value("rlimit count")) if "rlimit count" in statistics.keys() else 0  # noqa: SIM118


def satisfiable(solver: Any, assumptions: Sequence[Any] = (), advice: str = "settle some facts and try again") -> bool:
    answer = solver.check(*assumptions)
    if answer == z3.unknown:
        raise SolverError(f"Z3 gave no answer ({solver.reason_unknown()}); {advice}")
    return bool(answer == z3.sat)


def number_of(term: Any) -> Number:
    if z3.is_bool(term):
        return int(z3.is_true(term))
    return exact(term.as_long() if z3.is_int_value(term) else term.as_fraction())
