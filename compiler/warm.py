"""Z3, kept warm: one solver for each thread, spoken to in SMT-LIB.

Z3's Python objects cost more than its answers do, and its main context serves one thread at a time. So a question is
one string, put to this thread's own context. It states only the variables that it mentions, and leaves nothing behind.
"""

import os
import threading
from collections.abc import Sequence
from typing import Any, NamedTuple

from lexhorn.compiler import formula as f
from lexhorn.compiler.formula import Node, Sort, Value, Variable

WORDS = {"choose": "ite", "add": "+", "scale": "*", "!=": "distinct"}
# Z3 keeps some memory for each question, so a solver is replaced after this many.
MOST_QUESTIONS = 20_000
_THREAD = threading.local()


class Answer(NamedTuple):
    """`satisfiable` is `None` where Z3 gave up. `steps` are its own, and so the same on every machine."""

    satisfiable: bool | None
    reason: str
    steps: int


class Question:
    """Writes formulas over some variables, each of which stays within its domain."""

    def __init__(self, unknowns: Sequence[Variable]) -> None:
        self.names: dict[Node, str] = {unknown: f"{unknown.sort}{n}" for n, unknown in enumerate(unknowns)}
        # One more of each sort stands for a variable's value in a second reading.
        self.width = len(unknowns) + 1
        self.domains = {unknown: self.written(f.within(unknown, unknown.domain)) for unknown in unknowns}

    def written(self, value: Value, sort: Sort = "Bool") -> str:
        names = dict(self.names)
        bindings: list[str] = []

        def term(part: Value, sort: Sort) -> str:
            if not isinstance(part, Node):
                return _literal(part, sort)
            if part not in names:
                body = applied(part)
                names[part] = f"n{len(bindings)}"
                bindings.append(f"(let (({names[part]} {body})) ")
            return f"(to_real {names[part]})" if sort == "Real" and part.sort == "Int" else names[part]

        def applied(node: Node) -> str:
            operator, parts = node.operator, node.arguments
            sort = f.number_sort(*parts) if operator in f.COMPARISONS or operator == "floor_divide" else node.sort
            if operator == "floor_divide":
                dividend = term(parts[0], sort) if sort == "Int" else f"(to_int {term(parts[0], sort)})"
                return f"(div {dividend} {term(parts[1], 'Int')})"
            terms = [term(part, "Bool" if operator == "choose" and not n else sort) for n, part in enumerate(parts)]
            return f"({WORDS.get(operator, operator)} {' '.join(terms)})"

        last = term(value, sort)
        return f"{''.join(bindings)}{last}{')' * len(bindings)}"

    def differs(self, written: str, unknown: Variable) -> str:
        """That a term has another value when this variable alone has."""
        second = f"(let (({self.names[unknown]} {unknown.sort}{self.width - 1}))"
        return f"(and {second} {self.domains[unknown]}) (distinct {written} {second} {written})))"


class Solver:
    """In a context of its own."""

    def __init__(self) -> None:
        import z3

        self._z3 = z3
        self._solver = z3.SimpleSolver(ctx=z3.Context())
        self._width = 0
        self._limits = 0, 0
        self.process, self.questions = os.getpid(), 0

    def check(self, question: Question, assertion: str, milliseconds: int, steps: int = 0) -> Answer:
        """With 0 `steps`, only time limits it."""
        solver = self._solver
        if (milliseconds, steps) != self._limits:
            solver.set(timeout=milliseconds, rlimit=steps)
            self._limits = milliseconds, steps
        if question.width > self._width:
            wanted = ((sort, n) for n in range(self._width, question.width) for sort in ("Bool", "Int", "Real"))
            solver.from_string("".join(f"(declare-const {sort}{n} {sort})" for sort, n in wanted))
            self._width = question.width
        self.questions += 1
        before = self._steps_so_far() if steps else 0
        solver.push()
        try:
            solver.from_string("".join(f"(assert {text})" for text in (*question.domains.values(), assertion)))
            answer = solver.check()
            taken = self._steps_so_far() - before if steps else 0
            if answer == self._z3.unknown:
                return Answer(None, solver.reason_unknown(), taken)
            return Answer(answer == self._z3.sat, "", taken)
        finally:
            solver.pop()

    def _steps_so_far(self) -> int:
        try:
            return int(self._solver.statistics().get_key_value("rlimit count"))
        except self._z3.Z3Exception:
            return 0


def warm_solver() -> Solver:
    solver: Solver | None = getattr(_THREAD, "solver", None)
    if solver is None or solver.process != os.getpid() or solver.questions > MOST_QUESTIONS:
        solver = _THREAD.solver = Solver()
    return solver


def _literal(value: Any, sort: Sort) -> str:
    if sort == "Bool":
        return "true" if value else "false"
    numerator, denominator = value.as_integer_ratio()
    digits = f"{abs(numerator)}" if sort == "Int" else f"(/ {abs(numerator)}.0 {denominator}.0)"
    return f"(- {digits})" if numerator < 0 else digits
