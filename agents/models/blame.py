"""Signs that a lone defendant is only the victim or an onlooker of what is told, or that no wrong is told at all."""

import numpy as np

from lexhorn.agents.models.candidates import Finder
from lexhorn.agents.models.features import BUCKETS, MOST_CLAUSES, Floats, buckets_of, counted, joined
from lexhorn.agents.models.trials import Trial
from lexhorn.agents.reader.account import Account
from lexhorn.agents.reader.agency import agents

# Keeps a share small where no clause says much for the conduct.
FAINT_SCORE = 0.2


def is_in_question(account: Account) -> bool:
    """Not for one who was caught or confessed, nor for codefendants, who are told apart by their own parts."""
    matcher = account.matcher
    return len(matcher.people.everyone) == 1 and not matcher.marks["answers_for_it"].search(matcher.text)


def signs_of_blame(trial: Trial, name: str, account: Account, finder: Finder) -> Floats:
    matcher, model, head = account.matcher, finder.model, trial.candidate.head
    clauses = [clause for clause in matcher.narrative.clauses if clause.voice == "account"][:MOST_CLAUSES]
    acting = dict(zip((clause.start for clause in clauses), agents(matcher, name, clauses), strict=True))
    own = joined(matcher.text, (clause for clause in clauses if acting[clause.start] == "defendant"))

    scores = np.ones(len(clauses))
    if head is not None:
        each = buckets_of([matcher.text[clause.start : clause.end] for clause in clauses])
        weights = (model.margins.column(ids, head) + model.margins.column(ids + BUCKETS, head) for ids in each)
        scores = np.array([max(0, weight @ model.rarity[ids]) for weight, ids in zip(weights, each, strict=True)])
    others = scores @ np.array([agent == "other" for agent in acting.values()], float)

    hits = (hit for act in account.cues.acts if act.action == trial.action for hit in matcher.hits(act.cue))
    doers = {acting.get(matcher.narrative.clause(hit.start).start) for hit in hits}
    margins = finder.margins_of(counted(own))
    signs = [
        trial.candidate.lawful,
        margins[-1],
        -1 if head is None else margins[head],
        others / (scores.sum() + FAINT_SCORE),
        "defendant" in doers,
        "other" in doers and "defendant" not in doers,
        not own,
        matcher.marks["joins_in"].search(own) is not None,
        any(clause.in_findings or clause.in_indictment for clause in clauses),
    ]
    return np.array(signs, float)
