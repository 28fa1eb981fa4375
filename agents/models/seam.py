"""The cue reader, as the models use it."""

import datetime
from collections.abc import Mapping
from typing import Any

from lexhorn.adjudicator.case import Fact
from lexhorn.agents.reader.acts import Told
from lexhorn.agents.reader.cue_files import _loaded, load_cues
from lexhorn.agents.reader.cues import ActCue
from lexhorn.agents.reader.marks import Marks
from lexhorn.agents.reader.matching import Hit, Matcher
from lexhorn.agents.reader.names import Names
from lexhorn.agents.reader.reading import Reading, _Reader
from lexhorn.agents.reader.text import SHORTEST_QUOTE, Narrative, plain
from lexhorn.compiler.quantities import Number
from lexhorn.compiler.rules import Pack
from lexhorn.grammar import limits


class Account(_Reader):
    def suppose(self, name: str, action: str, start: int, end: int) -> list[Fact]:
        written = [cue for cue in self.cues.acts if cue.action == action]
        facts = {key: cues for cue in reversed(written) for key, cues in cue.facts.items()}
        cue = ActCue(action, self.cues.acts[0].cue, {}, facts, False, frozenset(), frozenset(), None, {})
        hit = Hit(cue.cue, start, end, (start, end))
        act = Told(cue, hit, 0, len(self.matcher.text), frozenset([name]))
        about: dict[str, Any] = {"actor": name, "action": action}
        return list(self._tuples(about, self._act(name, act, alone=True)[0][1], act))


def units_of(pack: Pack) -> Mapping[str, Mapping[str, Number]]:
    return _loaded(pack).units


def read_account(narrative: str, pack: Pack, judged: datetime.date | None) -> tuple[Reading, Account | None]:
    cues = load_cues(pack)
    marks = Marks(cues.marks)
    if reasoning := marks["reasoning"].search(plain(narrative)):
        narrative = narrative[: reasoning.start()]
    text = Narrative(narrative)
    places = ((match.start(), code) for code, words in cues.regions.items() if (match := words.regex.search(text.text)))
    _, region = min(places, default=(0, None))
    names = Names(text.text, marks).defendants()
    if not names or len(narrative) < SHORTEST_QUOTE:
        return Reading([], None, region), None
    reader = Account(Matcher(text, names, marks, judged), cues, pack)
    share = limits.FACTS // len(names)
    return Reading([fact for name in names for fact in list(reader.facts(name))[:share]], reader.date, region), reader
