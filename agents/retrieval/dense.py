"""Sentence embeddings, where the `dense` extra is installed."""

import hashlib
import json
import os
from collections.abc import Iterable
from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import numpy as np
from platformdirs import user_cache_path

from lexhorn.agents.models.features import Floats
from lexhorn.agents.retrieval.entries import entries_of
from lexhorn.compiler.cache_files import FOLDER_VARIABLE, prune, read_entry, write_entry
from lexhorn.compiler.rules import Pack
from lexhorn.grammar.source import InputError

VARIABLE, NONE = "LEXHORN_EMBEDDINGS", "none"
DEFAULT_MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
# The model reads 128 tokens, so a narrative goes in as passages of about that length.
PASSAGE_LENGTH, MOST_PASSAGES = 160, 16
KEPT_INDEXES = 8


def chosen_model() -> str | None:
    """The model's name or folder, or `None` for lexical retrieval alone. Loads nothing."""
    chosen = os.environ.get(VARIABLE)
    if chosen == NONE:
        return None
    if find_spec("sentence_transformers") is not None:
        return chosen or DEFAULT_MODEL
    if chosen:
        raise InputError(f"{VARIABLE}: needs sentence-transformers; install the extra lexhorn[dense]")
    return None


def dense_scores(text: str, pack: Pack, model: str) -> Floats:
    """For each of the pack's entries, the cosine with the passage that is nearest to it."""
    return np.asarray((_index(pack, model) @ _passages(text, model).T).max(axis=1), float)


def text_vectors(texts: Iterable[str], model: str) -> Floats:
    """For each text, the mean of its passages."""
    return np.stack([_passages(text, model).mean(axis=0) for text in texts])


def _passages(text: str, model: str) -> Floats:
    starts = range(0, len(text) or 1, PASSAGE_LENGTH)[:MOST_PASSAGES]
    return _embedded([text[start : start + PASSAGE_LENGTH] for start in starts], model)


@lru_cache(maxsize=4)
def _index(pack: Pack, model: str) -> Floats:
    texts = [f"{entry.names}\n{entry.details}".replace("_", " ") for entry in entries_of(pack)]
    path = _cache_path(model, texts)
    if path and (stored := read_entry(path)):
        return np.frombuffer(stored, np.float32).reshape(len(texts), -1)
    vectors = _embedded(texts, model)
    if path:
        write_entry(path, vectors.tobytes())
        prune(path.parent, path.suffix, KEPT_INDEXES)
    return vectors


def _cache_path(model: str, texts: list[str]) -> Path | None:
    if (folder := os.environ.get(FOLDER_VARIABLE)) == "off":
        return None
    # A folder's files may be replaced under the same name.
    files = sorted((str(p), p.stat().st_mtime_ns) for p in Path(model).glob("*.*")) if os.path.isdir(model) else []
    digest = hashlib.sha256(json.dumps([model, files, texts]).encode()).hexdigest()
    return Path(folder or user_cache_path("lexhorn")) / "embeddings" / f"{digest}.vectors"


def _embedded(texts: list[str], model: str) -> Floats:
    return np.asarray(_loaded(model).encode(texts, normalize_embeddings=True, show_progress_bar=False), np.float32)


@lru_cache(maxsize=1)
def _loaded(model: str) -> Any:
    from sentence_transformers import SentenceTransformer
    from transformers.utils import logging

    logging.disable_progress_bar()
    try:
        return SentenceTransformer(model)
    except (OSError, ValueError, RuntimeError) as error:
        cause = str(error).strip().partition("\n")[0]
        advice = f"set {VARIABLE} to a model's folder, or to {NONE}"
        raise InputError(f"the embedding model {model} cannot be loaded: {cause}; {advice}") from None
