"""What stays the same from one trial to the next."""

import datetime
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from lexhorn.agents.counsel.figures import days_in
from lexhorn.agents.moot.law import Law
from lexhorn.agents.moot.suits import Suit
from lexhorn.agents.phrases import Language
from lexhorn.agents.proceedings.wording import Words
from lexhorn.agents.verification.style import style_of
from lexhorn.compiler.rules import Pack

PROMPTS = Path(__file__).parent / "prompts"


@dataclass(frozen=True)
class Court:
    """`length` is the most characters in one point. `on` is the day of a trial whose suit names none."""

    pack: Pack
    sources: Path | None = None
    on: datetime.date = field(default_factory=datetime.date.today)
    rounds: int = 2
    length: int = 600
    seed: int = 0
    lang: Language = "en"

    @cached_property
    def say(self) -> Words:
        return Words(self.lang, "lexhorn.agents.moot")

    @cached_property
    def law(self) -> Law:
        return Law(self.pack, self.sources, (self.on,))

    def day_of(self, suit: Suit) -> datetime.date:
        return (suit.case and suit.case.judged) or self.on

    def law_for(self, suit: Suit) -> Law:
        """That of the day of the trial, and that of the first day in the complaint that is no birthday."""
        today, born = self.day_of(suit), style_of(self.pack).parts.born
        told = (day.first for day in days_in(suit.complaint) if not born.match(suit.complaint, day.end))
        return Law(self.pack, self.sources, tuple(dict.fromkeys([today, min([today, *told])])))
