"""L4L's template for one case (table 2 of its paper), on Z3's Python API.

A fresh solver takes the facts that the candidates mention. Each candidate is pushed, checked and popped. Within one
that is satisfiable, so is each clause, from the most severe, up to the first that is satisfiable.
"""

import z3

from lexhorn.compiler.to_z3 import Translator

CANDIDATES = 5


def decide(brief, encode=None):
    """As in the template, terms are built for each case, unless `encode` already has them."""
    solver, encode, found = z3.Solver(), encode or Translator(verbatim=True), {}
    for fact in brief.claims:
        solver.add(encode(fact))
    for candidate in brief.candidates:
        solver.push()
        solver.add(encode(candidate.holds))
        if solver.check() == z3.sat:
            found[candidate.id] = next((id for id, g in candidate.clauses.items() if _allows(solver, encode(g))), None)
        solver.pop()
    return found


def built_beforehand(brief):
    """An `encode` that has every term of this case, facts included."""
    encode = Translator(verbatim=True)
    decide(brief, encode)
    return encode


def _allows(solver, guard):
    solver.push()
    solver.add(guard)
    answer = solver.check()
    solver.pop()
    return answer == z3.sat
