"""A lawyer, and what it brings to mind. Lawyers differ in nothing else."""

import random
from collections.abc import Iterator
from itertools import islice
from typing import Any

from lexhorn.agents.moot.index import Index
from lexhorn.agents.moot.law import Law
from lexhorn.agents.moot.memories import Memories
from lexhorn.agents.moot.suits import SIDES, Side, Suit

NAMES = ("first", "second")
PROVISIONS_RECALLED, LESSONS_RECALLED, CASES_RECALLED = 3, 1, 2
LONGEST_PROVISION = 1200


class Lawyer:
    """One that `searches` looks through all of the official texts, and not its own store of provisions."""

    def __init__(self, name: str, memories: Memories | None = None, *, searches: bool = False) -> None:
        self.name, self.memories, self.searches = name, memories or Memories(), searches
        self._provisions = Index(self.memories.provisions, lambda each: each.words)
        self._experience = Index(self.memories.experience, lambda each: each.words)
        self._cases = Index(self.memories.cases, lambda each: each.words)

    def recall(self, query: str, law: Law) -> Memories:
        """A stored provision is checked again, since it may not be the law of this suit's days."""
        standing = islice(filter(law.stands, self._provisions.ranked(query)), PROVISIONS_RECALLED)
        lessons = list(self._experience.ranked(query))
        own, theirs = ([each for each in lessons if each.whose == whose] for whose in ("own", "opponent"))
        return Memories(
            provisions=law.search(query, PROVISIONS_RECALLED) if self.searches else list(standing),
            experience=[*own[:LESSONS_RECALLED], *theirs[:LESSONS_RECALLED]],
            cases=list(islice(self._cases.ranked(query), CASES_RECALLED)),
        )


def notes(recalled: Memories) -> list[dict[str, Any]]:
    """As a prompt shows them."""
    return list(_notes(recalled))


def _notes(recalled: Memories) -> Iterator[dict[str, Any]]:
    for provision in recalled.provisions:
        cut = len(provision.text) > LONGEST_PROVISION
        yield {"provision": provision.citation, "text": provision.text[:LONGEST_PROVISION] + "…" * cut}
    yield from (each.model_dump() for each in recalled.experience)
    yield from (note.model_dump(exclude={"suit"}) for note in recalled.cases)


def drawn(lawyers: tuple[Lawyer, Lawyer], suit: Suit, seed: int) -> dict[Side, Lawyer]:
    """The draw depends on the seed and the suit alone, so a resumed training draws as an unbroken one would."""
    return dict(zip(SIDES, random.Random(f"{seed}:{suit.key}").sample(lawyers, 2), strict=True))
