"""A case as a peer gets it: the candidate articles as formulas over free facts, and the values of those facts.

This is worked out before the clock starts, so a peer pays nothing to read claims, choose the law or expand its terms.
"""

from dataclasses import dataclass
from itertools import islice

from lexhorn.adjudicator.claims import numbered, sort_claims
from lexhorn.adjudicator.decide import Setting, hear
from lexhorn.adjudicator.literals import region_key
from lexhorn.compiler import formula as f
from lexhorn.compiler.domain import Domain
from lexhorn.compiler.evaluate import Context
from lexhorn.compiler.ground import Grounding


@dataclass(frozen=True)
class Candidate:
    """`clauses` are the guards of its clauses, by id and most severe first."""

    id: str
    holds: f.Value
    clauses: dict[str, f.Value]


@dataclass(frozen=True)
class Brief:
    """`claims` are the `facts` again, as formulas."""

    candidates: list[Candidate]
    facts: dict[f.Variable, Domain]
    claims: list[f.Value]


class _FreeFacts:
    def __init__(self, values):
        self.stated, self._values = values.stated, values
        self._variables, self.domains = {}, {}

    def value(self, fact, act):
        if (subject := self._values.subject(fact, act)) not in self._variables:
            free = self._variables[subject] = f.variable(subject.name, fact.type, fact.domain)
            self.domains[free] = self._values.domain(subject)
        return self._variables[subject]


def brief_of(case, pack, first, count):
    """For a case of one act: the article `first`, the other offences that take the act, then its sentencing rules.

    `None` where the formulas are not linear, or need a term that has no definition.
    """
    (dossier,) = sort_claims(numbered(case.facts), pack)
    hearing, values = hear(dossier, Setting(pack, case.date, case.judged, region_key(case.region)))
    (act,), free = hearing.acts, _FreeFacts(values)
    ground = Grounding(pack, [act], free, case.judged)
    law = (article for article in ground.law(act) if article.clauses and not article.reads_sentence)
    ranked = sorted(law, key=lambda article: (article.id != first, not article.is_offence))
    candidates = [_candidate(ground, article, act) for article in islice(ranked, count)]
    mentioned = f.variables(*(value for one in candidates for value in (one.holds, *one.clauses.values())))
    if not free.domains.keys() >= set(mentioned) or first not in (None, *(one.id for one in candidates[:1])):
        return None
    facts = {variable: free.domains[variable] for variable in mentioned}
    return Brief(candidates, facts, [f.within(*fact) for fact in facts.items()])


def _candidate(ground, article, act):
    clauses = article.by_severity if article.is_offence else ()
    guards = {clause.id: ground.clause_guard(article, clause, Context(act)) for clause in clauses}
    return Candidate(article.id, ground.holds(article, act, None), guards)


def our_answer(result, brief):
    """What a peer can say: the candidates that can hold, each offence with the gravest clause that can."""
    asked = {candidate.id for candidate in brief.candidates}
    return {article.id: article.at_worst for article in result.defendants[0].articles if article.id in asked}
