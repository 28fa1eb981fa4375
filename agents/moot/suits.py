"""A suit: a complaint and its defence. A decided case's findings and ruling are never read."""

import hashlib
from functools import cached_property
from typing import Annotated, ClassVar, Literal

from pydantic import AfterValidator

from lexhorn.adjudicator.case import Case, Text
from lexhorn.agents.moot.rows import Row
from lexhorn.agents.verification.records import bare

Side = Literal["plaintiff", "defendant"]
SIDES: tuple[Side, Side] = ("plaintiff", "defendant")
LONGEST_PLEADING, KEY_LENGTH = 20_000, 16


def _pleading(text: str) -> str:
    if len(text) > LONGEST_PLEADING:
        raise ValueError(f"{len(text):,} characters are more than the limit of {LONGEST_PLEADING:,} for a pleading")
    if not bare(text):
        raise ValueError("has no words")
    return "\n".join(text.strip().splitlines())


Pleading = Annotated[Text, AfterValidator(_pleading)]


class Suit(Row):
    """`case` is for the pack that bounds the award: the day of judgment, parameters, and any settled facts."""

    spellings: ClassVar[dict[str, str]] = {"defense": "defence"}

    complaint: Pleading
    defence: Pleading
    id: Text = ""
    cause: Text = ""
    case: Case | None = None

    @cached_property
    def key(self) -> str:
        """The same for the same words, whatever their id, spacing or file."""
        return hashlib.sha256(f"{bare(self.complaint)}\n{bare(self.defence)}".encode()).hexdigest()[:KEY_LENGTH]

    @property
    def name(self) -> str:
        return self.id or self.key

    @property
    def text(self) -> str:
        return f"{self.complaint}\n\n{self.defence}"
