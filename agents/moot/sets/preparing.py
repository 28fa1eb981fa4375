"""Filter, embed, cluster, anonymise, split."""

import random
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from lexhorn.agents.moot.sets.anonymising import anonymised
from lexhorn.agents.moot.sets.filtering import RawCase, triable
from lexhorn.agents.moot.sets.selecting import representatives
from lexhorn.agents.moot.suits import LONGEST_PLEADING, Suit


@dataclass(frozen=True)
class Sets:
    """`dropped` counts every other case, by the reason."""

    train: list[Suit]
    test: list[Suit]
    dropped: dict[str, int]


def prepare(cases: Iterable[RawCase], train: int, test: int, seed: int = 0, model: str | None = None) -> Sets:
    """With too few cases for these sizes, both sets shrink in proportion."""
    dropped = Counter[str]()
    kept, suits = triable(cases, dropped), {}
    if kept:
        places, copies = representatives([f"{c.complaint}\n{c.defence}" for c in kept], train + test, seed, model)
        dropped.update({"like another of its cluster": len(kept) - len(places) - copies, "nearly repeated": copies})
        suits = {suit.key: suit for suit in (_suit(kept[place]) for place in places)}
        dropped["repeated"] += len(places) - len(suits)
    shuffled = random.Random(seed).sample(list(suits.values()), len(suits))
    tested = min(test, max(round(len(shuffled) * test / (train + test)), len(shuffled) > 1))
    return Sets(shuffled[tested:], shuffled[:tested], dict(+dropped))


def _suit(case: RawCase) -> Suit:
    """It gets a new id, since the old one may lead back to the parties."""
    complaint, defence = (text[:LONGEST_PLEADING] for text in anonymised([case.complaint, case.defence], case.parties))
    suit = Suit(complaint=complaint, defence=defence, cause=case.cause)
    return suit.model_copy(update={"id": suit.key})
