"""Signs that a lone defendant is only the victim or an onlooker of what is told, or that no wrong is told at all."""

import numpy as np

from lexhorn.agents.models.candidates import Finder
from lexhorn.agents.models.features import BUCKETS, Floats, buckets_of, counted, joined
from lexhorn.agents.models.roles import Role
from lexhorn.agents.models.trials import Trial
from lexhorn.agents.reader.account import Account
from lexhorn.agents.reader.agency import is_plain_doer

# Keeps a share small where no clause says much for the conduct.
FAINT_SCORE = 0.2


def is_in_question(account: Account) -> bool:
    """Not for a unit or one who was caught or confessed, nor for codefendants, whose own parts tell them apart."""
    matcher = account.matcher
    is_lone = len(matcher.people.everyone) == 1
    return is_lone and not any(matcher.marks[mark].search(matcher.text) for mark in ("answers_for_it", "unit_label"))


def is_beyond_doubt(trial: Trial, name: str, account: Account) -> bool:
    """A cue that shows more than the bare act, such as its intent, has the defendant plainly doing it."""
    matcher = account.matcher
    hits = (
        hit for act in account.cues.acts if act.action == trial.action and act.shows for hit in matcher.hits(act.cue)
    )
    return trial.convicts and not trial.added and any(is_plain_doer(matcher, name, hit.start) for hit in hits)


def signs_of_blame(trial: Trial, name: str, account: Account, finder: Finder) -> Floats:
    matcher, model, head = account.matcher, finder.model, trial.candidate.head
    role = Role(matcher, name)
    clauses = role.clauses
    acting = dict(zip((clause.start for clause in clauses), role.acting, strict=True))
    own = joined(matcher.text, (clause for clause in clauses if acting[clause.start] == "defendant"))

    scores = np.ones(len(clauses))
    if head is not None:
        each = buckets_of([matcher.text[clause.start : clause.end] for clause in clauses])
        weights = (model.margins.column(ids, head) + model.margins.column(ids + BUCKETS, head) for ids in each)
        scores = np.array([max(0, weight @ model.rarity[ids]) for weight, ids in zip(weights, each, strict=True)])
    others = scores @ np.array([agent == "other" for agent in acting.values()], float)

    hits = [hit for act in account.cues.acts if act.action == trial.action for hit in matcher.hits(act.cue)]
    told_in = [matcher.narrative.clause(hit.start) for hit in hits]
    doers = [acting.get(clause.start) for clause in told_in]
    is_named = any(
        doer == "defendant" and name in matcher.people.among(clause.start, hit.start + 1, objects=False)
        for doer, clause, hit in zip(doers, told_in, hits, strict=True)
    )
    is_charged = any(clause.in_findings or clause.in_indictment for clause in clauses)
    # Lawful and unlawful driving share their words, so a cue that finds the defendant in the act outweighs them.
    is_unseen, is_guessed = doers[:1] != ["defendant"], not trial.told
    signs = [
        is_unseen,
        is_unseen * trial.candidate.lawful,
        is_unseen * finder.margins_of(counted(own))[-1],
        is_guessed,
        is_guessed * min(trial.candidate.margin, 1),
        is_guessed and is_charged,
        is_charged,
        others / (scores.sum() + FAINT_SCORE),
        doers.count("other") / max(len(doers), 1),
        matcher.marks["joins_in"].search(own) is not None,
        matcher.marks["stands_apart"].search(own) is not None,
        is_named,
        is_named * (not is_guessed) * min(trial.candidate.margin, 1),
        model.roles.odds(role.buckets) if model.roles else 0,
    ]
    return np.array(signs, float)
