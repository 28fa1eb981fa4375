"""Fitting the text model: for each kind of conduct, a linear classifier and the centre of its narratives."""

import warnings
from collections.abc import Sequence
from typing import Any

import numpy as np
from scipy import sparse
from sklearn.exceptions import ConvergenceWarning
from sklearn.svm import LinearSVC

from lexhorn.agents.models.candidates import Suspect
from lexhorn.agents.models.conduct import Conduct
from lexhorn.agents.models.examples import Example, Label
from lexhorn.agents.models.features import BUCKETS, Floats, Ids, Table, Vector
from lexhorn.agents.models.weights import Head, TextModel, rarity_of
from lexhorn.agents.models.wording import Wording
from lexhorn.compiler.rules import Pack

# A bucket in fewer narratives than this is left out: it could only identify a case.
LEAST_SEEN = 3
KEPT_WEIGHTS, KEPT_OF_CENTRE = 5000, 300
# Each classifier learns from the rows most like its own, and a sample of the rest.
NEAR_ROWS, NEAR_ROWS_A_CASE, FAR_ROWS = 700, 6, 400
# A rare conduct is weighed up towards one with this many rows.
BALANCED_ROWS, BALANCE = 300, 0.7
BLOCK_SCALE = 0.7
# A need that this share of narratives put into words is never taken from the conduct alone.
USUALLY_SPOKEN = 0.85
Row = tuple[Vector, Suspect, Label]


def count_buckets(examples: Sequence[Example]) -> Ids:
    each = [np.unique(np.concatenate([e.account.ids, *(s.part.ids for s in e.suspects)])) for e in examples]
    seen = np.bincount(np.concatenate(each), minlength=BUCKETS)
    return np.where(seen >= LEAST_SEEN, seen, 0).astype(np.int32)


def fit_text_model(examples: Sequence[Example], pack: Pack, seed: int) -> TextModel:
    seen = count_buckets(examples)
    rarity = rarity_of(seen, len(examples))
    known, wording = rarity * (seen > 0), Wording(pack, rarity)
    rows = [
        (e.account, s, label) for e in examples for s, label in zip(e.suspects, e.labels.values(), strict=True) if label
    ]
    kinds = sorted({kind for *_, label in rows for kind in label.spoken}, key=lambda k: (k.action, sorted(k.signature)))
    # The pack's description of each action is one more narrative of it.
    described = [wording.described(kind.action) for kind in kinds]
    columns = np.flatnonzero(seen).astype(np.int32)
    wholes = _matrix([*(account for account, _, _ in rows), *described], known, columns)
    parts = _matrix([*(suspect.part for _, suspect, _ in rows), *described], known, columns)
    both = sparse.hstack([wholes, parts], format="csr") * BLOCK_SCALE
    buckets, summed = np.concatenate([columns, columns + BUCKETS]), wholes + parts
    random = np.random.default_rng(seed)
    heads, margins, centres = [], [], []
    for kind in kinds:
        ids = {article.id for article in kind.offences}
        kin = {other for other in kinds if other.action != kind.action and ids & {a.id for a in other.offences}}
        own = np.array([kind in label.spoken for *_, label in rows] + [other is kind for other in kinds])
        # Another way of committing the same offence is neither for nor against.
        apart = [bool(kin) and not kin.isdisjoint(label.spoken) for *_, label in rows]
        apart += [other in kin or other.action == kind.action for other in kinds]
        centre = _strongest(np.asarray(summed[own].sum(0)).ravel() * np.sqrt(known[columns]), KEPT_OF_CENTRE)
        centre /= np.linalg.norm(centre) or 1
        against = np.flatnonzero(~own & ~np.array(apart))
        ranked = against[np.argsort(-(summed @ centre)[against], kind="stable")]
        near = NEAR_ROWS + NEAR_ROWS_A_CASE * int(own.sum())
        chosen = np.concatenate([np.flatnonzero(own), ranked[:near], random.permutation(ranked[near:])[:FAR_ROWS]])
        weights, bias = _classifier(both[chosen], own[chosen], seed)
        heads.append(_head(kind, rows, bias))
        margins.append(_stored(buckets, _strongest(weights * BLOCK_SCALE, KEPT_WEIGHTS)))
        centres.append(_stored(columns, centre))
    return TextModel(heads, len(examples), seen, Table.of(margins), Table.of(centres))


def _matrix(vectors: Sequence[Vector], rarity: Floats, columns: Ids) -> Any:
    units = [vector.weighted(rarity) for vector in vectors]
    starts = np.cumsum([0, *(len(unit.ids) for unit in units)]).astype(np.int32)
    places = np.searchsorted(columns, np.concatenate([unit.ids for unit in units])).astype(np.int32)
    values = np.concatenate([unit.values for unit in units]).astype(float)
    return sparse.csr_matrix((values, places, starts), shape=(len(units), len(columns)))


def _classifier(rows: Any, own: Any, seed: int) -> tuple[Floats, float]:
    weight = max(1, (BALANCED_ROWS / own.sum()) ** BALANCE)
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        fitted = LinearSVC(tol=0.1, dual=True, class_weight={True: weight, False: 1}, random_state=seed).fit(rows, own)
    return fitted.coef_[0], float(fitted.intercept_[0])


def _strongest(weights: Floats, count: int) -> Floats:
    least = np.partition(np.abs(weights), -count)[-count] if len(weights) > count else 0
    return np.where(np.abs(weights) >= least, weights, 0)


def _stored(buckets: Ids, values: Floats) -> Vector:
    """Rounded as the file rounds them, so that it behaves as what was measured."""
    return Vector(buckets[values != 0], values[values != 0].astype(np.float16).astype(np.float32))


def _head(kind: Conduct, rows: Sequence[Row], bias: float) -> Head:
    own = [(suspect, label) for _, suspect, label in rows if kind in label.spoken]
    cued = [label.allows(kind) for _, suspect, label in rows if kind.action in suspect.cued]
    spoken = {fact.name: sum(fact.name in label.spoken[kind] for _, label in own) for fact in kind.needs}
    return Head(
        action=kind.action,
        needs=sorted(kind.signature),
        shown=sorted(name for name, count in spoken.items() if (count + 0.5) / (len(own) + 1) < USUALLY_SPOKEN),
        cases=len(own),
        bias=round(bias, 4),
        cue_precision=round((sum(cued) + 0.6) / (len(cued) + 2), 3),
        cue_recall=round((sum(kind.action in suspect.cued for suspect, _ in own) + 1) / (len(own) + 2), 3),
    )
