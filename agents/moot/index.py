"""BM25 over anything that has words."""

from collections.abc import Callable, Iterator, Sequence
from typing import Generic, TypeVar

import bm25s
import numpy as np

from lexhorn.agents.retrieval.lexical import tokens

Item = TypeVar("Item")
NEAR_THE_BEST = 0.25


class Index(Generic[Item]):
    def __init__(self, items: Sequence[Item], words: Callable[[Item], str]) -> None:
        self.items, self._index = items, bm25s.BM25()
        if items:
            # A token of its own keeps an item with no words from being empty.
            self._index.index([[*tokens(words(item)), "_"] for item in items], show_progress=False)

    def ranked(self, query: str) -> Iterator[Item]:
        """The best first, and none that scores far below it."""
        known = [token for token in dict.fromkeys(tokens(query)) if self.items and token in self._index.vocab_dict]
        if known:
            scores = self._index.get_scores(known)
            near = scores > scores.max() * NEAR_THE_BEST
            yield from (self.items[place] for place in np.argsort(-scores, kind="stable") if near[place])
