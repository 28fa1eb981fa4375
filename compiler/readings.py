"""Questions about all the readings of a case. Z3 answers those that intervals, truth tables and samples leave."""

import math
from collections.abc import Sequence
from typing import Any, Literal

from lexhorn.compiler import formula as f
from lexhorn.compiler.formula import Node, Value, Variable
from lexhorn.compiler.keeping import once
from lexhorn.compiler.quantities import Number, exact
from lexhorn.compiler.shortcuts import Shortcuts
from lexhorn.compiler.solving import SolverError as SolverError
from lexhorn.compiler.solving import seconds_left
from lexhorn.compiler.solving import time_limit as time_limit
from lexhorn.compiler.truth_tables import TruthTables
from lexhorn.compiler.warm import Question, Solver, warm_solver

Status = Literal["established", "open", "excluded"]
TIMEOUT_MS = 60_000
# In Z3's own steps, not seconds, so that a result is the same on every machine.
STEPS_PER_DEPENDENCE = 1_500_000
STEPS_PER_DEFENDANT = 15_000_000
# A warm solver's steps depend on what it was asked before, so it gets only what is sure to be far inside the budget.
WARM_STEPS, WARM_UNKNOWNS = 20_000, 12
ADVICE = "settle some facts and try again"


class Readings:
    """With `solver_only`, every question about a formula goes to Z3. One thread may use it at a time."""

    def __init__(self, solver_only: bool = False) -> None:
        self._solver_only = solver_only
        self._answers: dict[tuple[Node, bool], bool] = {}
        self._steps_left = STEPS_PER_DEFENDANT

    @once
    def _tables(self) -> TruthTables:
        return TruthTables()

    @once
    def _shortcuts(self) -> Shortcuts:
        return Shortcuts()

    def possible(self, value: Value) -> bool:
        return self._can_be(value, True) if isinstance(value, Node) else bool(value)

    def certain(self, value: Value) -> bool:
        return not self._can_be(value, False) if isinstance(value, Node) else bool(value)

    def status(self, value: Value) -> Status:
        if not isinstance(value, Node):
            return "established" if value else "excluded"
        return "excluded" if not self._can_be(value, True) else "open" if self._can_be(value, False) else "established"

    def witness(self, value: Value) -> dict[Variable, Value] | None:
        """A reading in which the value is true, as far as the value's own variables go. It uses Z3's main context."""
        if not self.possible(value):
            return None
        (solver, translate), unknowns = self._witnessing, f.variables(value)
        solver.push()
        try:
            solver.add(*(translate(f.within(unknown, unknown.domain)) for unknown in unknowns), translate(value))
            satisfiable(solver)
            model = solver.model()
        finally:
            solver.pop()
        return {v: number_of(model.eval(translate(v, v.sort), True)) for v in unknowns}

    @once
    def _witnessing(self) -> tuple[Any, Any]:
        import z3

        from lexhorn.compiler.to_z3 import Translator

        solver = z3.SimpleSolver()
        solver.set(timeout=TIMEOUT_MS)
        return solver, Translator()

    def depends_on(self, outcome: Value) -> tuple[list[Variable], bool]:
        """The variables that alone can change a numbered outcome, and whether the list is exact."""
        unknowns = f.variables(outcome)
        if len(unknowns) <= 1:
            return unknowns, True
        answers: dict[Variable, bool | None] = dict.fromkeys(unknowns)
        if not self._solver_only and len(unknowns) <= WARM_UNKNOWNS:
            for unknown in unknowns:
                answer = self._tables.can_change(outcome, unknown)
                answers[unknown] = self._shortcuts.can_change(outcome, unknown) if answer is None else answer
        if None in answers.values():
            self._ask_dependence(outcome, answers)
        return [unknown for unknown in unknowns if answers[unknown] is not False], None not in answers.values()

    def _ask_dependence(self, outcome: Value, answers: dict[Variable, bool | None]) -> None:
        """Of a time limit it takes half at most, and so never costs the verdict."""
        question, left = Question([*answers]), seconds_left()
        written, fresh = question.written(outcome, "Int"), None
        with time_limit(left and left / 2):
            for unknown in [unknown for unknown, answer in answers.items() if answer is None]:
                if self._steps_left <= 0:
                    return
                differs = question.differs(written, unknown)
                try:
                    if len(answers) <= WARM_UNKNOWNS:
                        answers[unknown] = warm_solver().check(question, differs, _milliseconds(), WARM_STEPS)[0]
                    if answers[unknown] is None:
                        fresh = fresh or Solver()
                        answer = fresh.check(question, differs, _milliseconds(), STEPS_PER_DEPENDENCE)
                        answers[unknown] = answer.satisfiable
                        self._steps_left -= answer.steps + 200 * len(answers)
                except SolverError:
                    return

    def _can_be(self, value: Any, truth: bool) -> bool:
        if value.operator == "not":
            value, truth = value.arguments[0], not truth
        if (answer := self._answers.get((value, truth))) is None:
            answer = None if self._solver_only else self._quickly(value, truth)
            answer = self._answers[value, truth] = _solved(value, truth) if answer is None else answer
        return answer

    def _quickly(self, value: Node, truth: bool) -> bool | None:
        if isinstance(value, Variable):
            return int(truth) in value.domain
        answer = self._tables.can_be(value, truth)
        return self._shortcuts.can_be(value, truth) if answer is None else answer


def _solved(value: Node, truth: bool) -> bool:
    question, milliseconds = Question(f.variables(value)), _milliseconds()
    answer = warm_solver().check(question, question.written(value if truth else f.negate(value)), milliseconds)
    if answer.satisfiable is None:
        seconds_left()
        raise SolverError(f"Z3 gave no answer ({answer.reason}); {ADVICE}")
    return answer.satisfiable


def _milliseconds() -> int:
    left = seconds_left()
    return TIMEOUT_MS if left is None else math.ceil(min(left * 1000, 2**31))


def satisfiable(solver: Any, assumptions: Sequence[Any] = (), advice: str = ADVICE) -> bool:
    import z3

    answer = solver.check(*assumptions)
    if answer == z3.unknown:
        raise SolverError(f"Z3 gave no answer ({solver.reason_unknown()}); {advice}")
    return bool(answer == z3.sat)


def number_of(term: Any) -> Number:
    import z3

    if z3.is_bool(term):
        return int(z3.is_true(term))
    return exact(term.as_long() if z3.is_int_value(term) else term.as_fraction())
