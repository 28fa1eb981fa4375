"""Obligations put to cvc5, through pysmt."""

import io
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from typing import Any

from pysmt.environment import Environment
from pysmt.exceptions import SolverReturnedUnknownResultError
from pysmt.logics import QF_UFLIRA
from pysmt.smtlib.parser import SmtLibParser
from pysmt.solvers.cvcfive import CVC5Solver

from lexhorn.adjudicator.certificate.document import Hearing, Obligation
from lexhorn.adjudicator.certificate.terms import Node, literal, sort_of
from lexhorn.adjudicator.literals import quoted

TIMEOUT_MS = 60_000


class Unanswered(Exception):
    """cvc5 gave no answer, which is never read as one."""


def refutations(hearing: Hearing, unknowns: Mapping[str, Node]) -> Iterator[str]:
    """The script and goals must already be known to be the rebuilt ones: no text from a file is parsed as it came."""
    for number, model in enumerate(hearing.models):
        if model.keys() != unknowns.keys() or not all(_fits(model[name], unknowns[name]) for name in model):
            yield f"model {number} does not give each symbol a value of its sort"
            return
    by_model: dict[int | None, list[Obligation]] = {}
    for obligation in hearing.obligations:
        if obligation.model not in (range(len(hearing.models)) if obligation.answer == "sat" else [None]):
            yield f"{quoted(obligation.about)} must have a model if it is sat, and none if it is not"
            return
        by_model.setdefault(obligation.model, []).append(obligation)
    goals = list(dict.fromkeys(obligation.goal for obligation in hearing.obligations))
    readings = (_reading(model, unknowns) for model in hearing.models)
    text = "\n".join([*hearing.script, *(f"(assert {term})" for term in (*goals, *readings))])
    with Environment() as environment:
        commands = SmtLibParser(environment).get_script(io.StringIO(text)).commands
        asserted = [command.args[0] for command in commands if command.name == "assert"]
        first = len(asserted) - len(goals) - len(hearing.models)
        terms, models = dict(zip(goals, asserted[first:], strict=False)), asserted[first + len(goals) :]
        options = {"tlimit-per": TIMEOUT_MS, "ite-simp": "false", "simp-ite-compress": "false"}
        with CVC5Solver(environment, QF_UFLIRA, solver_options=options, generate_models=False) as solver:
            solver.add_assertions(asserted[:first])
            logic = environment.formula_manager

            def borne_out(model: int | None, obligations: Sequence[Obligation]) -> bool:
                wanted = list({terms[obligation.goal]: None for obligation in obligations})
                if model is None:
                    return not _satisfiable(solver, logic.Or(wanted))
                return _satisfiable(solver, logic.And(models[model], *wanted))

            for model_number, obligations in by_model.items():
                # All at once, and one by one only to name a culprit.
                if not borne_out(model_number, obligations):
                    culprit = next((o for o in obligations if not borne_out(model_number, [o])), obligations[0])
                    fault = "is satisfiable" if model_number is None else f"is false in model {model_number}"
                    yield f"{quoted(culprit.about)} is given as {culprit.answer}, but cvc5 finds that it {fault}"


def _reading(model: Mapping[str, bool | int | Fraction], unknowns: Mapping[str, Node]) -> str:
    equations = (f"(= {symbol.head} {literal(model[name], symbol.sort)})" for name, symbol in unknowns.items())
    return f"(and true {' '.join(equations)})"


def _fits(value: bool | int | Fraction, symbol: Node) -> bool:
    return sort_of(value) == symbol.sort or (sort_of(value), symbol.sort) == ("Int", "Real")


def _satisfiable(solver: Any, term: Any) -> bool:
    try:
        return bool(solver.solve([term]))
    except SolverReturnedUnknownResultError:
        raise Unanswered(f"cvc5 gave no answer within {TIMEOUT_MS // 1000} seconds, so nothing is confirmed") from None
