"""BM25 over a pack's entries."""

from functools import lru_cache

import bm25s
import numpy as np
import regex
from bm25s.stopwords import STOPWORDS_EN

from lexhorn.agents.models.features import Floats
from lexhorn.agents.retrieval.entries import entries_of
from lexhorn.compiler.rules import Pack

UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}"
RUN = regex.compile(rf"(?P<unspaced>[{UNSPACED}]+)|[^\W\d_{UNSPACED}]{{3,}}")
# Without a stemmer for every language, the first letters stand for the word: `wounded` meets `wounding`.
STEM_LETTERS = 5
NAME_WEIGHT = 3
# Tuned on the training judgments.
K1, B = 3.0, 0.6


def tokens(text: str) -> list[str]:
    """Stems of words; and in a script without spaces, characters and their pairs."""
    found = []
    for run in RUN.finditer(text.casefold()):
        word = run[0]
        if run["unspaced"]:
            found += [*word, *map(str.__add__, word, word[1:])]
        elif word not in STOPWORDS_EN:
            found.append(word[:STEM_LETTERS])
    return found


def lexical_scores(text: str, pack: Pack) -> Floats:
    """One for each of the pack's entries."""
    index = _index(pack)
    known = [token for token in tokens(text) if token in index.vocab_dict]
    if not known:
        return np.zeros(len(entries_of(pack)))
    return np.asarray(index.get_scores(list(dict.fromkeys(known))), float)


@lru_cache(maxsize=4)
def _index(pack: Pack) -> bm25s.BM25:
    index = bm25s.BM25(k1=K1, b=B)
    corpus = [
        # A token of its own keeps an entry with no words from being empty.
        [*tokens(entry.names) * NAME_WEIGHT, *tokens(entry.details), *dict.fromkeys(tokens(entry.cue_words)), "_"]
        for entry in entries_of(pack)
    ]
    index.index(corpus, show_progress=False)
    return index
