"""Fitting the classifier that tells a lone defendant who did wrong from one who did not."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import normalize

from lexhorn.agents.models.examples import Example
from lexhorn.agents.models.features import BUCKETS, LEAST_SEEN
from lexhorn.agents.models.weights import Roles

# Fewer defendants than this, of either kind, cannot show what marks one.
LEAST_OF_KIND = 20
# An accused victim shares nearly every word with the real defendant. At full weight, more of those are doubted.
VICTIM_WEIGHT = 0.15


def fit_roles(examples: Sequence[Example], seed: int) -> Roles | None:
    rows = [(e.role, bool(label.cited)) for e in examples if e.role is not None for label in e.labels.values() if label]
    if not has_both_kinds(np.array([is_blamed for _, is_blamed in rows], bool)):
        return None
    victims = [(e.victim_role, False) for e in examples if e.victim_role is not None]
    shares = [1.0] * len(rows) + [VICTIM_WEIGHT] * len(victims)
    rows += victims
    ids = np.concatenate([role for role, _ in rows])
    seen = np.bincount(ids, minlength=BUCKETS)
    kept = np.flatnonzero(seen >= LEAST_SEEN).astype(np.int32)
    rarity = (1 + np.log(len(rows) / seen[kept])).astype(np.float16).astype(np.float32)
    starts = np.cumsum([0, *(len(role) for role, _ in rows)]).astype(np.int32)
    matrix = sparse.csr_matrix((np.ones(len(ids)), ids, starts), shape=(len(rows), BUCKETS))[:, kept]
    fitted = LogisticRegression(C=60, solver="liblinear", random_state=seed)
    fitted.fit(normalize(matrix.multiply(rarity).tocsr()), [is_blamed for _, is_blamed in rows], shares)
    weights = fitted.coef_[0].astype(np.float16).astype(np.float32)
    return Roles(kept, rarity, weights, round(float(fitted.intercept_[0]), 4))


def has_both_kinds(blamed: NDArray[np.bool_]) -> bool:
    return bool(min(blamed.sum(), (~blamed).sum()) >= LEAST_OF_KIND)
