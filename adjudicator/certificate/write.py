"""Writing a certificate. Z3 answers the checker's questions, and the answers must bear out the result."""

import json
from collections.abc import Callable, Iterator
from typing import Any

import z3

from lexhorn.adjudicator.certificate import document
from lexhorn.adjudicator.certificate.compare import differences
from lexhorn.adjudicator.certificate.excerpt import Uncertifiable, excerpt
from lexhorn.adjudicator.certificate.hearing import Inquiry, Refuted, inquire
from lexhorn.adjudicator.certificate.rules import Rules
from lexhorn.adjudicator.certificate.terms import SIGNS, Node, Script, Term
from lexhorn.adjudicator.documents import parse_json
from lexhorn.adjudicator.result import Result
from lexhorn.compiler.readings import TIMEOUT_MS, SolverError
from lexhorn.compiler.rules import Pack
from lexhorn.grammar.limits import MEGABYTE
from lexhorn.grammar.source import InputError

WIDTH = 120
BUILDERS: dict[str, Callable[..., Any]] = {
    **SIGNS,
    "and": z3.And,
    "or": z3.Or,
    "not": z3.Not,
    "ite": z3.If,
    "+": z3.Sum,
    "*": z3.Product,
}


def certify(result: Result, pack: Pack) -> str:
    """The text of the result's certificate."""
    try:
        data = document.plain_data(result.model_dump_json())
        stated = document.shaped(document.Result, data)
        rules = excerpt(pack, stated)
        hearings, inquiries = hearings_for(stated, document.shaped(Rules, rules))
        if fault := next(differences(stated, inquiries), None):
            raise Refuted(fault)
        text = sealed({"pack": data["pack"], "result": data, "rules": rules, "hearings": hearings})
        parse_json(text, "the certificate")
    except Refuted as refuted:
        raise Uncertifiable(f"the checker does not agree with the ruling: {refuted}") from None
    except InputError as fault:
        raise Uncertifiable(str(fault)) from None
    if len(text.encode()) > document.MOST_BYTES:
        raise Uncertifiable(f"it would be larger than the limit of {document.MOST_BYTES // MEGABYTE} MB")
    return text


def sealed(parts: dict[str, Any]) -> str:
    digests = {key: document.digest(parts[key]) for key in document.DIGESTED}
    head = {"format": document.FORMAT, "version": document.VERSION, "digests": digests}
    return _laid_out(head | {key: parts[key] for key in document.DIGESTED}, 0) + "\n"


def hearings_for(result: document.Result, rules: Rules) -> tuple[list[dict[str, Any]], list[Inquiry]]:
    solvers: dict[Script, _Solver] = {}

    def answer(inquiry: Inquiry, _: str, goal: Term) -> bool:
        if inquiry.script not in solvers:
            solvers[inquiry.script] = _Solver(inquiry.script)
        return solvers[inquiry.script].possible(goal)

    inquiries = list(inquire(result, rules, answer))
    return [_hearing(inquiry, solvers[inquiry.script]) for inquiry in inquiries], inquiries


def _hearing(inquiry: Inquiry, solver: "_Solver") -> dict[str, Any]:
    script, goals = inquiry.script.text([goal for _, goal, _ in inquiry.asked])
    obligations = [
        {"about": about, "goal": text}
        | ({"answer": "sat", "model": solver.model(goal)} if sat else {"answer": "unsat"})
        for (about, goal, sat), text in zip(inquiry.asked, goals, strict=True)
    ]
    whose = {"defendant": inquiry.defendant, "view": inquiry.view}
    return whose | {"script": script, "obligations": obligations, "models": list(solver.models())}


class _Solver:
    def __init__(self, script: Script) -> None:
        self._script = script
        # Its own context, since one serves a single thread.
        self._context = z3.Context()
        self._solver = z3.SimpleSolver(self._context)
        self._solver.set(timeout=TIMEOUT_MS)
        self._terms: dict[Node, Any] = {}
        self._premises = 0
        self._answers: dict[Term, bool] = {False: False}
        self._models: list[Any] = []

    def possible(self, goal: Term) -> bool:
        if goal not in self._answers or goal is True:
            self._answers[goal] = self._solve(goal) is not None
        return self._answers[goal]

    def model(self, goal: Term) -> int:
        """The number of a model in which the goal is true. One that is already there serves if it can."""
        term = self._z3(goal)
        number = next((n for n, model in enumerate(self._models) if z3.is_true(model.eval(term, True))), None)
        if number is None:
            number = len(self._models)
            self._models.append(self._solve(goal))
        return number

    def models(self) -> Iterator[dict[str, bool | str]]:
        for model in self._models:
            values = {name: model.eval(self._z3(symbol), True) for name, symbol in self._script.unknowns.items()}
            yield {name: z3.is_true(v) if z3.is_bool(v) else v.as_string() for name, v in values.items()}

    def _solve(self, goal: Term) -> Any:
        self._solver.add(*map(self._z3, self._script.premises[self._premises :]))
        self._premises = len(self._script.premises)
        self._solver.push()
        self._solver.add(self._z3(goal))
        answer = self._solver.check()
        if answer == z3.unknown:
            raise SolverError(f"Z3 gave no answer ({self._solver.reason_unknown()}); settle some facts and try again")
        model = self._solver.model() if answer == z3.sat else None
        self._solver.pop()
        return model

    def _z3(self, term: Term) -> Any:
        if isinstance(term, bool):
            return z3.BoolVal(term, self._context)
        if not isinstance(term, Node):
            return (z3.IntVal if term.denominator == 1 else z3.RealVal)(str(term), self._context)
        if term not in self._terms:
            if term.arguments:
                self._terms[term] = BUILDERS[term.head](*map(self._z3, term.arguments))
            else:
                self._terms[term] = getattr(z3, term.sort)(f"v{len(self._terms)}", self._context)
        return self._terms[term]


def _laid_out(data: Any, depth: int) -> str:
    """A line for each rule, step and obligation. Indenting every level would treble the size."""
    flat = json.dumps(data, ensure_ascii=False)
    if len(flat) <= WIDTH or not isinstance(data, dict | list) or depth > 3:
        return flat
    keys = [f"{json.dumps(key, ensure_ascii=False)}: " for key in data] if isinstance(data, dict) else [""] * len(data)
    values = data.values() if isinstance(data, dict) else data
    lines = (f"{' ' * (depth + 1)}{key}{_laid_out(value, depth + 1)}" for key, value in zip(keys, values, strict=True))
    return f"{flat[0]}\n" + ",\n".join(lines) + f"\n{' ' * depth}{flat[-1]}"
