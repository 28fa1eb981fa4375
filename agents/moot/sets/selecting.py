"""Texts that stand for all the others: one from each K-means cluster."""

import warnings
from collections.abc import Sequence
from typing import Any

import numpy as np
from sklearn.cluster import KMeans
from sklearn.decomposition import TruncatedSVD
from sklearn.exceptions import ConvergenceWarning
from sklearn.feature_extraction.text import HashingVectorizer, TfidfTransformer
from sklearn.preprocessing import normalize

from lexhorn.agents.models.features import Floats
from lexhorn.agents.retrieval.dense import text_vectors
from lexhorn.agents.retrieval.lexical import tokens

DIMENSIONS, COMMON_WORDS, BUCKETS = 100, 8000, 2**17
# The cosine, by words, from which two suits are one of a series with the names and sums changed.
NEARLY_THE_SAME = 0.85


def representatives(texts: Sequence[str], wanted: int, seed: int, model: str | None) -> tuple[list[int], int]:
    """Their places, and how many more were dropped as near copies of these. `model` names sentence embeddings."""
    hashed = HashingVectorizer(analyzer=tokens, n_features=BUCKETS, alternate_sign=False, norm=None).transform(texts)
    words = TfidfTransformer(sublinear_tf=True).fit_transform(hashed)
    chosen = list(range(len(texts)))
    if wanted < len(texts):
        vectors = text_vectors(texts, model) if model else _reduced(words, seed)
        chosen = _nearest_to_centres(normalize(vectors), wanted, seed)
    among, kept = words[chosen], list[int]()
    across = among.T.tocsr()
    for place in range(len(chosen)):
        if (among[place] @ across).toarray()[0, kept].max(initial=0) < NEARLY_THE_SAME:
            kept.append(place)
    return [chosen[place] for place in kept], len(chosen) - len(kept)


def _reduced(words: Any, seed: int) -> Floats:
    """Latent semantic analysis of the words that most texts have."""
    common = words[:, np.argsort(-words.getnnz(axis=0), kind="stable")[:COMMON_WORDS]]
    vectors: Floats = TruncatedSVD(min(DIMENSIONS, words.shape[0]), random_state=seed).fit_transform(common)
    return vectors


def _nearest_to_centres(vectors: Floats, clusters: int, seed: int) -> list[int]:
    with warnings.catch_warnings():
        # Equal vectors leave some clusters empty, and the set is then smaller.
        warnings.simplefilter("ignore", ConvergenceWarning)
        fitted = KMeans(clusters, n_init=1, random_state=seed).fit(vectors)
    distances = np.linalg.norm(vectors - fitted.cluster_centers_[fitted.labels_], axis=1)
    nearest = {int(fitted.labels_[place]): int(place) for place in np.argsort(-distances, kind="stable")}
    return sorted(nearest.values())
