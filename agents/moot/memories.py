"""A lawyer's three stores. These models are the stored format: a field may be added only with a default."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal

from pydantic import BaseModel, ValidationError

from lexhorn.agents.moot.law import Provision
from lexhorn.grammar.source import InputError

if TYPE_CHECKING:
    from lexhorn.adjudicator.docket import Docket

PROVISIONS, EXPERIENCE, CASES = STORES = ("provisions", "experience", "cases")


class Experience(BaseModel, frozen=True):
    """A lesson from the lawyer's `own` conduct or the `opponent`'s. `side` is the one that the lawyer had."""

    lesson: str
    whose: Literal["own", "opponent"] = "own"
    situation: str = ""
    side: str = ""

    @property
    def words(self) -> str:
        return f"{self.situation}\n{self.lesson}"


class CaseNote(BaseModel, frozen=True):
    background: str
    category: str
    keywords: list[str]
    quick_response_points: list[str]
    response_directions: list[str]
    suit: str = ""

    @property
    def words(self) -> str:
        points = (*self.keywords, *self.quick_response_points, *self.response_directions)
        return "\n".join([self.background, self.category, *points])


@dataclass
class Memories:
    provisions: list[Provision] = field(default_factory=list)
    experience: list[Experience] = field(default_factory=list)
    cases: list[CaseNote] = field(default_factory=list)

    def without(self, store: str) -> "Memories":
        return Memories(**{name: getattr(self, name) for name in STORES if name != store})

    def counts(self) -> tuple[int, int, int]:
        return len(self.provisions), len(self.experience), len(self.cases)

    def rows(self) -> Iterator[tuple[str, str, BaseModel]]:
        """Of one trial, each with its store and key. The case comes first: every trial leaves one, under one key."""
        yield from ((CASES, "case", note) for note in self.cases)
        yield from ((EXPERIENCE, each.whose, each) for each in self.experience)
        yield from ((PROVISIONS, each.place, each) for each in self.provisions)


def distinct(provisions: list[Provision], known: Collection[Provision] = ()) -> list[Provision]:
    seen, kept = {(each.article, each.words) for each in known}, []
    for provision in provisions:
        if (provision.article, provision.words) not in seen:
            seen.add((provision.article, provision.words))
            kept.append(provision)
    return kept


def memories_of(docket: "Docket", lawyer: str, trials: Collection[str] | None = None) -> Memories:
    """What the lawyer learnt from these trials, or from all."""
    kinds: dict[str, type[BaseModel]] = {PROVISIONS: Provision, EXPERIENCE: Experience, CASES: CaseNote}
    found = Memories()
    for row in docket.memories.of(lawyer):
        if row.store in kinds and (trials is None or row.trial in trials):
            try:
                getattr(found, row.store).append(kinds[row.store].model_validate(row.content))
            except ValidationError:
                cause = "is in a format that this version of Lexhorn cannot read"
                raise InputError(f"{docket.name}: memory {row.id} {cause}") from None
    found.provisions = distinct(found.provisions)
    return found
