"""A narrative to its date, its region and each defendant's facts."""

import datetime
from dataclasses import dataclass, field

from lexhorn.adjudicator.case import Fact
from lexhorn.agents.reader.account import Account
from lexhorn.agents.reader.cue_files import load_cues
from lexhorn.agents.reader.cues import Cues
from lexhorn.agents.reader.marks import Marks
from lexhorn.agents.reader.matching import Matcher
from lexhorn.agents.reader.names import Names
from lexhorn.agents.reader.needles import characters_and_pairs
from lexhorn.agents.reader.text import SHORTEST_QUOTE, Narrative, plain
from lexhorn.compiler.rules import Pack
from lexhorn.grammar import limits

PLACES_WITHIN = 20_000


@dataclass(frozen=True)
class Reading:
    """`account` is there to be asked more, unless the narrative has no defendant."""

    facts: list[Fact]
    date: datetime.date | None
    region: str | None
    account: Account | None = field(default=None, compare=False, repr=False)


def read_narrative(narrative: str, pack: Pack, judged: datetime.date | None = None) -> Reading:
    """Any text has a reading, though it may hold no facts. No act is dated after `judged`."""
    cues = load_cues(pack)
    marks = Marks(cues.marks)
    if reasoning := marks["reasoning"].search(plain(narrative)):
        narrative = narrative[: reasoning.start()]
    text = Narrative(narrative)
    region = _region(text, cues, marks)
    names = Names(text.text, marks).defendants()
    if not names or len(narrative) < SHORTEST_QUOTE:
        return Reading([], None, region)
    account = Account(Matcher(text, names, marks, judged), names, cues, pack)
    share = limits.FACTS // len(names)
    facts = [fact for name in names for fact in list(account.facts(name))[:share]]
    return Reading(facts, account.date, region, account)


def _region(narrative: Narrative, cues: Cues, marks: Marks) -> str | None:
    """That of the prosecutor, or else of the first place named: a defendant's home may be anywhere."""
    text = narrative.text
    office = marks["prosecutor"].search(text)
    stretches = [(narrative.clause(office.start()).start, office.start())] if office else []
    pieces = characters_and_pairs(text[: office.start() + PLACES_WITHIN if office else PLACES_WITHIN])
    regions = [(code, words) for code, words in cues.regions.items() if words.may_be_in(pieces)]
    for start, end in (*stretches, (0, PLACES_WITHIN)):
        found = ((words.regex.search(text, start, end), code) for code, words in regions)
        if places := [(match.start(), -match.end(), code) for match, code in found if match]:
            return min(places)[-1]
    return None
