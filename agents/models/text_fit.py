"""Fitting the text models: linear classifiers of each kind of conduct, and of the ways in which it is done."""

import warnings
from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from scipy import sparse
from sklearn.exceptions import ConvergenceWarning
from sklearn.svm import LinearSVC

from lexhorn.agents.models.candidates import Suspect
from lexhorn.agents.models.conduct import Conduct
from lexhorn.agents.models.examples import Example, Label
from lexhorn.agents.models.features import BUCKETS, LEAST_SEEN, Floats, Ids, Table, Vector
from lexhorn.agents.models.role_fit import fit_roles
from lexhorn.agents.models.weights import Head, TextModel, Way, Ways, rarity_of
from lexhorn.agents.models.wording import Wording
from lexhorn.compiler.rules import Pack

KEPT_WEIGHTS, KEPT_OF_CENTRE, KEPT_OF_WAY = 5000, 300, 1000
# Each classifier learns from the rows most like its own, and a sample of the rest.
NEAR_ROWS, NEAR_ROWS_A_CASE, FAR_ROWS = 600, 5, 300
# A rare class is weighed up towards one with this many rows.
BALANCED_ROWS, BALANCE = 300, 0.7
BLOCK_SCALE = 0.7
# A need that this share of narratives put into words is never taken from the conduct alone.
USUALLY_SPOKEN = 0.85
LEAST_OF_WAY = 6


class Row(NamedTuple):
    example: Example
    suspect: Suspect
    label: Label


class _Corpus:
    def __init__(self, examples: Sequence[Example], seed: int) -> None:
        each = [np.unique(np.concatenate([e.account.ids, *(s.part.ids for s in e.suspects)])) for e in examples]
        seen = np.bincount(np.concatenate(each), minlength=BUCKETS)
        self.seen: Ids = np.where(seen >= LEAST_SEEN, seen, 0).astype(np.int32)
        self.rarity = rarity_of(self.seen, len(examples))
        self.columns = np.flatnonzero(self.seen).astype(np.int32)
        pairs = ((e, pair) for e in examples for pair in zip(e.suspects, e.labels.values(), strict=True))
        self.rows = [Row(example, suspect, label) for example, (suspect, label) in pairs if label]
        self.seed, self.random = seed, np.random.default_rng(seed)

    def matrix(self, vectors: Sequence[Vector]) -> Any:
        known = self.rarity * (self.seen > 0)
        units = [vector.weighted(known) for vector in vectors]
        starts = np.cumsum([0, *(len(unit.ids) for unit in units)]).astype(np.int32)
        places = np.searchsorted(self.columns, np.concatenate([unit.ids for unit in units])).astype(np.int32)
        values = np.concatenate([unit.values for unit in units]).astype(float)
        return sparse.csr_matrix((values, places, starts), shape=(len(units), len(self.columns)))

    def centre(self, rows: Any) -> Floats:
        centre = _strongest(np.asarray(rows.sum(0)).ravel() * np.sqrt(self.rarity[self.columns]), KEPT_OF_CENTRE)
        return centre / (np.linalg.norm(centre) or 1)

    def classifier(self, rows: Any, own: Any, apart: Any, nearness: Floats) -> tuple[Floats, float]:
        """Rows that are `apart` are neither for nor against."""
        against = np.flatnonzero(~own & ~apart)
        if not own.any() or not len(against):
            return np.zeros(rows.shape[1]), -1.0
        ranked = against[np.argsort(-nearness[against], kind="stable")]
        near = NEAR_ROWS + NEAR_ROWS_A_CASE * int(own.sum())
        chosen = np.concatenate([np.flatnonzero(own), ranked[:near], self.random.permutation(ranked[near:])[:FAR_ROWS]])
        weights = {True: max(1, (BALANCED_ROWS / own.sum()) ** BALANCE), False: 1}
        with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
            fitted = LinearSVC(tol=0.1, dual=True, class_weight=weights, random_state=self.seed)
            fitted.fit(rows[chosen], own[chosen])
        return fitted.coef_[0], round(float(fitted.intercept_[0]), 4)


def fit_text_model(examples: Sequence[Example], pack: Pack, ways: Ways, seed: int) -> TextModel:
    corpus = _Corpus(examples, seed)
    rows, wording = corpus.rows, Wording(pack, corpus.rarity)
    kinds = sorted({kind for row in rows for kind in row.label.spoken}, key=lambda k: (k.action, sorted(k.signature)))
    # The pack's description of each action is one more narrative of it.
    described = [wording.described(kind.action) for kind in kinds]
    wholes = corpus.matrix([*(row.example.account for row in rows), *described])
    parts = corpus.matrix([*(row.suspect.part for row in rows), *described])
    both, summed = sparse.hstack([wholes, parts], format="csr") * BLOCK_SCALE, wholes + parts
    buckets = np.concatenate([corpus.columns, corpus.columns + BUCKETS])
    heads, margins, centres = [], [], []

    def fit(own: Any, apart: Any) -> tuple[Floats, float]:
        centre = corpus.centre(summed[own])
        weights, bias = corpus.classifier(both, own, apart, summed @ centre)
        margins.append(_stored(buckets, _strongest(weights * BLOCK_SCALE, KEPT_WEIGHTS)))
        return centre, bias

    for kind in kinds:
        # Another action under the same offence counts against this one, or a rare action would claim all their texts.
        own = [kind in row.label.spoken for row in rows] + [other is kind for other in kinds]
        apart = [False] * len(rows) + [other.action == kind.action for other in kinds]
        centre, bias = fit(np.array(own), np.array(apart))
        heads.append(_head(kind, rows, bias))
        centres.append(_stored(corpus.columns, centre))
    lawful = np.array([not row.label.cited for row in rows] + [False] * len(kinds))
    _, bias = fit(lawful, np.zeros_like(lawful))
    tables = Table.of(margins), Table.of(centres)
    return TextModel(heads, bias, len(examples), corpus.seen, *tables, ways, fit_roles(examples, seed))


def fit_ways(examples: Sequence[Example], seed: int) -> Ways:
    """The cues label the narratives in which they find a way, and the classifiers learn the words around it."""
    corpus = _Corpus(examples, seed)
    told = [row.label.ways for row in corpus.rows]
    parts = corpus.matrix([row.suspect.part for row in corpus.rows])
    counts = Counter((action, claim) for ways in told for action, claims in ways.items() for claim in claims)
    found, margins = [], []
    for action, claim in sorted(way for way, count in counts.items() if count >= LEAST_OF_WAY):
        own = np.array([claim in ways.get(action, ()) for ways in told])
        unlabelled = np.array([ways.get(action) == frozenset() for ways in told])
        weights, bias = corpus.classifier(parts, own, unlabelled, parts @ corpus.centre(parts[own]))
        found.append(Way(action=action, claim=claim, bias=bias))
        margins.append(_stored(corpus.columns, _strongest(weights, KEPT_OF_WAY)))
    return Ways(found, Table.of(margins))


def _strongest(weights: Floats, count: int) -> Floats:
    least = np.partition(np.abs(weights), -count)[-count] if len(weights) > count else 0
    return np.where(np.abs(weights) >= least, weights, 0)


def _stored(buckets: Ids, values: Floats) -> Vector:
    """Rounded as the file rounds them, so that it behaves as what was measured."""
    return Vector(buckets[values != 0], values[values != 0].astype(np.float16).astype(np.float32))


def _head(kind: Conduct, rows: Sequence[Row], bias: float) -> Head:
    own = [row for row in rows if kind in row.label.spoken]
    cued = [row.label.is_of(kind) for row in rows if kind.action in row.suspect.cued]
    spoken = {fact.name: sum(fact.name in row.label.spoken[kind] for row in own) for fact in kind.needs}
    beside = Counter(action for row in own for action in {other.action for other in row.label.spoken} - {kind.action})
    return Head(
        action=kind.action,
        needs=sorted(kind.signature),
        shown=sorted(name for name, count in spoken.items() if (count + 0.5) / (len(own) + 1) < USUALLY_SPOKEN),
        cases=len(own),
        joint_cases=sum(len(row.example.suspects) > 1 for row in own),
        bias=bias,
        cue_precision=round((sum(cued) + 0.6) / (len(cued) + 2), 3),
        cue_recall=round((sum(kind.action in row.suspect.cued for row in own) + 1) / (len(own) + 2), 3),
        beside=dict(sorted(beside.items())),
    )
