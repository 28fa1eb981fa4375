"""The pack's own descriptions of its actions and facts, as something to look for in a text."""

import re
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from lexhorn.agents.models.features import Floats, Ids, Table, Vector, counted, hashed
from lexhorn.agents.weight_files import lines_of
from lexhorn.compiler.rules import Pack

# A description lists alternatives, of which a text need show only one.
ALTERNATIVES = re.compile("[、，；：,;:（）()或]")
SINGLE_WEIGHT = 0.35
WORDS_FILE = "telling-words.txt"


@dataclass(frozen=True)
class Phrase:
    """Each bucket of some words, with how telling it is."""

    weights: dict[int, float]
    total: float

    def found_in(self, buckets: set[int]) -> float:
        if buckets.isdisjoint(self.weights):
            return 0
        return sum([weight for bucket, weight in self.weights.items() if bucket in buckets])


class Wording:
    def __init__(self, pack: Pack, rarity: Floats) -> None:
        """`rarity` is high for a bucket that few narratives have, and for one that none has."""
        self.pack, self.rarity = pack, rarity
        self._phrases: dict[str, Phrase] = {}
        tables = [action.facts for action in pack.vocabulary.actions.values()]
        self.common = frozenset(tables[0]).intersection(*tables) if tables else frozenset()
        self.actions = [name for name in pack.vocabulary.actions if self.names(name)]
        lines = (line.split() for line in lines_of(pack, WORDS_FILE))
        self._words = {action: words for action, *words in lines}

    def phrase(self, words: str) -> Phrase:
        if words not in self._phrases:
            singles, pairs = hashed(ALTERNATIVES.sub("\n", words))
            weights = {int(b): SINGLE_WEIGHT * float(self.rarity[b]) for b in singles}
            weights |= {int(b): float(self.rarity[b]) for b in pairs}
            self._phrases[words] = Phrase(weights, sum(weights.values()) or 1)
        return self._phrases[words]

    def names(self, action: str) -> str:
        """What the pack calls the action and its offences."""
        offences = [article for article in self.pack.ever_taking(action) if article.norm == "prohibited"]
        names = dict.fromkeys(name for article in offences for name in article.charges or [article.title])
        return "\n".join([self.pack.vocabulary.actions[action].description, *names]) if offences else ""

    def names_and_words(self, action: str) -> str:
        return "\n".join([self.names(action), *self._words.get(action, ())])

    def elements(self, action: str) -> str:
        facts = self.pack.vocabulary.actions[action].facts.values()
        own = [fact for fact in facts if fact.name not in self.common]
        labels = [label for fact in own for labels in fact.type.labels for label in labels]
        return "\n".join([*(fact.description for fact in own), *labels])

    def described(self, action: str) -> Vector:
        return counted(ALTERNATIVES.sub("\n", "\n".join([self.names_and_words(action)] * 3 + [self.elements(action)])))

    def likeness(self, text: Vector) -> tuple[Floats, Floats]:
        """For each of `actions`: the cosine with its whole description, and the share of its names in the text."""
        (wholes, names), width = self._tables, len(self.actions)
        return wholes.times(text.weighted(self.rarity), width), names.times(
            Vector(text.ids, np.sign(text.values)), width
        )

    def telling(self, text: Vector) -> Floats:
        """For each of `actions`: how many of its telling words the text has, a rare word counting for more."""
        pairs, owners, rarities = self._word_table
        has_word = pairs.times(Vector(text.ids, np.sign(text.values)), len(owners)) > 0.999
        return np.log1p(np.bincount(owners, has_word * rarities, len(self.actions)) / 4)

    @cached_property
    def _word_table(self) -> tuple[Table, Ids, Floats]:
        """A text has a word if it has each pair of its characters."""
        words = [(n, np.unique(hashed(w)[1])) for n, a in enumerate(self.actions) for w in self._words.get(a, ())]
        words = [(owner, ids) for owner, ids in words if len(ids)]
        return (
            Table.of([Vector(ids, np.full(len(ids), 1 / len(ids))) for _, ids in words]),
            np.array([owner for owner, _ in words], np.int32),
            np.array([self.rarity[ids].max() for _, ids in words]),
        )

    @cached_property
    def _tables(self) -> tuple[Table, Table]:
        names = (counted(ALTERNATIVES.sub("\n", self.names(action))).weighted(self.rarity) for action in self.actions)
        return (
            Table.of([self.described(action).weighted(self.rarity) for action in self.actions]),
            Table.of([Vector(name.ids, name.values**2) for name in names]),
        )
