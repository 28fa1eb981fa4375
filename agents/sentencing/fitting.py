"""Linear models over named features, with a ridge penalty."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.optimize import minimize
from scipy.special import expit
from sklearn.feature_extraction import DictVectorizer

from lexhorn.agents.sentencing.features import Features

Floats = NDArray[np.floating[Any]]
# From the predictions and the targets, each case's loss and its slope.
Loss = Callable[[Floats, Floats], tuple[Floats, Floats]]
Limits = tuple[float | None, float | None]

LEAST_CASES = 3
PLACES = 4


def robust(scale: float) -> Loss:
    """Squared below `scale` and absolute above it, so that a misread case pulls little."""

    def loss(predicted: Floats, target: Floats) -> tuple[Floats, Floats]:
        root = np.sqrt((predicted - target) ** 2 + scale**2)
        return root, (predicted - target) / root

    return loss


def logistic(predicted: Floats, target: Floats) -> tuple[Floats, Floats]:
    return np.logaddexp(0, predicted) - target * predicted, expit(predicted) - target


def fit_linear(
    rows: Sequence[Features],
    targets: ArrayLike,
    loss: Loss,
    penalty: Callable[[str], float],
    limits: Callable[[str], Limits],
    importance: ArrayLike = 1,
) -> Features:
    """The weights, rounded. A feature of too few cases gets none."""
    seen = Counter(name for row in rows for name in row)
    vectorizer = DictVectorizer()
    matrix = vectorizer.fit_transform([{k: v for k, v in row.items() if seen[k] >= LEAST_CASES} for row in rows])
    names: list[str] = vectorizer.feature_names_
    target, share = np.array(targets, float), np.ones(len(rows)) * np.array(importance, float)
    penalties, transposed = np.array([penalty(name) for name in names]), matrix.T.tocsr()

    def objective(weights: Floats) -> tuple[float, Floats]:
        losses, slopes = loss(matrix @ weights, target)
        return share @ losses + penalties @ weights**2 / 2, transposed @ (share * slopes) + penalties * weights

    found = minimize(objective, np.zeros(len(names)), jac=True, method="L-BFGS-B", bounds=[limits(n) for n in names])
    weights = {name: round(float(weight), PLACES) for name, weight in zip(names, found.x, strict=True)}
    return {name: weight for name, weight in weights.items() if weight}
