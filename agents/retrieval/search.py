"""A narrative to its candidate offences: each source ranks the pack's entries, and the ranks are fused."""

from collections.abc import Iterator

import numpy as np
from pydantic import BaseModel

from lexhorn.agents.models.features import BUCKETS, HEARD, Floats, Vector, counted, joined, part_of, whole_account
from lexhorn.agents.models.weights import read_weights
from lexhorn.agents.reader import Reading, has_cues, read_narrative
from lexhorn.agents.retrieval.dense import chosen_model, dense_scores
from lexhorn.agents.retrieval.entries import entries_of
from lexhorn.agents.retrieval.lexical import lexical_scores
from lexhorn.agents.weight_files import READER, weights_path
from lexhorn.compiler.rules import Pack

CANDIDATES = 10
# Reciprocal rank fusion: an entry that a source ranks n-th gains that source's weight over (DAMPING + n).
DAMPING = 5
LEXICAL, CUED, FITTED, TYPICAL, DENSE = 1.0, 1.0, 1.5, 0.5, 0.5


class Candidate(BaseModel, frozen=True):
    """An offence as a judgment cites it, with its actions, the likeliest first."""

    article: str
    title: str
    score: float
    actions: list[str]


def retrieve(
    narrative: str, pack: Pack, *, limit: int = CANDIDATES, suspect: str | None = None, reading: Reading | None = None
) -> list[Candidate]:
    """The likeliest first. `reading` is the cues' reading of this narrative, for a caller who already has it."""
    entries = entries_of(pack)
    if not entries:
        return []
    if reading is None and has_cues(pack):
        reading = read_narrative(narrative, pack)
    fused = sum((weight * _reciprocal(s) for weight, s in _sources(narrative, pack, suspect, reading)), np.zeros(1))
    found: dict[str, Candidate] = {}
    for place in np.argsort(-fused, kind="stable"):
        entry = entries[place]
        if entry.article in found:
            found[entry.article].actions.append(entry.action)
        elif len(found) < limit:
            score = round(float(fused[place]), 4)
            found[entry.article] = Candidate(
                article=entry.article, title=entry.title, score=score, actions=[entry.action]
            )
    return list(found.values())


def _sources(
    narrative: str, pack: Pack, suspect: str | None, reading: Reading | None
) -> Iterator[tuple[float, Floats]]:
    text, whole = narrative, counted(narrative)
    own = whole
    if reading and reading.account:
        matcher = reading.account.matcher
        # Prior convictions name offences that are not this case's.
        text = joined(matcher.narrative.original, (c for c in matcher.narrative.clauses if c.voice in HEARD)) or text
        own = whole = whole_account(matcher)
        if suspect in matcher.people.everyone:
            own = part_of(matcher, suspect).vector
    yield LEXICAL, lexical_scores(text, pack)
    if reading:
        told = [fact for fact in reading.facts if fact.actor == suspect and fact.action] or reading.facts
        cued = {fact.action for fact in told}
        yield CUED, np.array([entry.action in cued for entry in entries_of(pack)], float)
    yield from _fitted(whole, own, pack)
    if model := chosen_model():
        yield DENSE, dense_scores(text, pack, model)


def _fitted(whole: Vector, own: Vector, pack: Pack) -> Iterator[tuple[float, Floats]]:
    """The reader's classifiers, and the likeness to the narratives that each was fitted on."""
    if (path := weights_path(pack, READER)) is None:
        return
    model = read_weights(path).text
    width, whole, own = len(model.heads), whole.weighted(model.known_rarity), own.weighted(model.known_rarity)
    margins = model.margins.times(whole, width + 1) + model.margins.times(own, width + 1, BUCKETS)
    by_head = (
        (FITTED, margins[:-1] + [head.bias for head in model.heads]),
        (TYPICAL, model.centres.times(whole, width) + model.centres.times(own, width)),
    )
    for weight, scores in by_head:
        best = {model.heads[place].action: scores[place] for place in np.argsort(scores)}
        yield weight, np.array([best.get(entry.action, -np.inf) for entry in entries_of(pack)])


def _reciprocal(scores: Floats) -> Floats:
    """Equal scores share a rank, and those that nothing falls below gain nothing."""
    better = len(scores) - np.searchsorted(np.sort(scores), scores, side="right")
    return np.where(scores > scores.min(), 1 / (DAMPING + better), 0.0)
