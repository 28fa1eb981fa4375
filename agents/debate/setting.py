"""What every speaker in one debate shares."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from lexhorn.agents.debate.gate import Dispute
from lexhorn.agents.debate.law import Law
from lexhorn.agents.debate.record import Passages
from lexhorn.agents.debate.references import References, references
from lexhorn.agents.proceedings import Point
from lexhorn.agents.proceedings.wording import Words
from lexhorn.agents.verification.hygiene import neutral

PROMPTS = Path(__file__).parent / "prompts"


@dataclass(frozen=True)
class Setting:
    """`length` is the most characters in one claim, strategy or reason."""

    disputes: Sequence[Dispute]
    passages: Passages
    law: Law
    say: Words
    length: int
    seed: int

    @property
    def undecided(self) -> str:
        return self.say("option.undecided")

    def screened(self, text: str) -> str:
        return neutral(text, self.passages.whole)

    def references(self, text: str, ids: Sequence[str], heard: Iterable[Point]) -> References:
        issues = (w for d in self.disputes for w in (d.issue.question, *d.issue.options, *d.stakes.values()))
        return references(text, ids, self.passages, self.law, [*issues, *(point.text for point in heard)])
