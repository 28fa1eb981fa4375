"""The embedded reader: narrative to fact tuples."""

import datetime
from dataclasses import dataclass

from lexhorn.adjudicator.case import Fact
from lexhorn.compiler.rules import Pack
from lexhorn.grammar.source import Diagnostic


@dataclass(frozen=True)
class Reading:
    facts: list[Fact]
    date: datetime.date | None
    region: str | None


def has_cues(pack: Pack) -> bool:
    return False


def check_cues(pack: Pack) -> list[Diagnostic]:
    return []


def read_narrative(narrative: str, pack: Pack, judged: datetime.date | None = None) -> Reading:
    raise NotImplementedError
