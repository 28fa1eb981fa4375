"""The pack's own descriptions of its actions and facts, as something to look for in a text."""

import re
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from lexhorn.agents.models.features import Floats, Table, Vector, counted, hashed
from lexhorn.compiler.rules import Pack

# A description lists alternatives, of which a text need show only one.
ALTERNATIVES = re.compile("[、，；：,;:（）()或]")
SINGLE_WEIGHT = 0.35


@dataclass(frozen=True)
class Phrase:
    """Each bucket of some words, with how telling it is."""

    weights: dict[int, float]
    total: float

    def found_in(self, buckets: set[int]) -> float:
        return sum(weight for bucket, weight in self.weights.items() if bucket in buckets)


class Wording:
    def __init__(self, pack: Pack, rarity: Floats) -> None:
        """`rarity` is high for a bucket that few narratives have, and for one that none has."""
        self.pack, self.rarity = pack, rarity
        self._phrases: dict[str, Phrase] = {}
        tables = [action.facts for action in pack.vocabulary.actions.values()]
        self.common = frozenset(tables[0]).intersection(*tables) if tables else frozenset()
        self.actions = [name for name in pack.vocabulary.actions if self.names(name)]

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

    def elements(self, action: str) -> str:
        facts = self.pack.vocabulary.actions[action].facts.values()
        own = [fact for fact in facts if fact.name not in self.common]
        labels = [label for fact in own for labels in fact.type.labels for label in labels]
        return "\n".join([*(fact.description for fact in own), *labels])

    def described(self, action: str) -> Vector:
        return counted(ALTERNATIVES.sub("\n", "\n".join([self.names(action)] * 3 + [self.elements(action)])))

    def likeness(self, text: Vector) -> tuple[Floats, Floats]:
        """For each of `actions`: the cosine with its whole description, and the share of its names in the text."""
        (wholes, names), width = self._tables, len(self.actions)
        return wholes.times(text.weighted(self.rarity), width), names.times(
            Vector(text.ids, np.sign(text.values)), width
        )

    @cached_property
    def _tables(self) -> tuple[Table, Table]:
        names = (counted(ALTERNATIVES.sub("\n", self.names(action))).weighted(self.rarity) for action in self.actions)
        return (
            Table.of([self.described(action).weighted(self.rarity) for action in self.actions]),
            Table.of([Vector(name.ids, name.values**2) for name in names]),
        )
