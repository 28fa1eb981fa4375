"""Warnings that go with a result."""

from collections.abc import Mapping
from datetime import date

from lexhorn.adjudicator.result import Notice
from lexhorn.adjudicator.unchecked import unchecked

MESSAGES = {
    "no-law": "no offence in force on {day} covers the act {act}",
    "undefined-term": "the term {term} was needed, and has no definition in force on {day}",
    "unofficial": "{rule} is unofficial: {reason}",
    "stands-in": "the text in force on {day} is not in the pack, so {rule} (from {start}) was used",
    "retroactive": "{rule} (from {start}) reaches back to the act of {day}",
    "later-law": "the milder law of {law_day} was applied to the act {act} of {day}",
    "earlier-law": "{rule} changed before the judgment; the law of {judged} is no milder, so that of {day} was applied",
    "choice-of-law": "the earlier and the later law were compared under article {article}",
    "series": "the act {act} of {day} is one of a series, and takes the law of its last act, {law_day}",
    "unknown-region": "the pack has no figures for the region {region}",
    "judged-first": "the case is judged on {judged}, before the act {act} of {day}",
    "quote": "the quote of fact {fact} is not in the narrative",
    "undated": "the act {act} has no day of its own, so it enters the account on {day}",
    "unentered": "the act {act} of {day} enters no account; check its day, and the account that it names",
    "no-facts": "no defendant and no fact was found, so nothing was decided",
    "no-acts": "no act that the pack knows is alleged against {name}",
}


class Notices:
    def __init__(self) -> None:
        self._found: dict[str, Notice] = {}

    def add(self, code: str, **details: object) -> None:
        # One rule used for many acts is one warning.
        if (key := f"{code} {details['rule']}" if "rule" in details else None) not in self._found:
            self._put(key, code, {name: str(value) for name, value in details.items()})

    def _put(self, key: str | None, code: str, words: dict[str, str]) -> None:
        message = MESSAGES[code].format_map(words)
        self._found.setdefault(key or message, unchecked(Notice, {"code": code, "message": message, "details": words}))

    def take(self, others: "Notices", days: Mapping[str, date] | None = None) -> None:
        """Of warnings about rules. `days` has the day that is to stand for each of theirs."""
        for key, notice in others._found.items():
            if days and "day" in notice.details:
                self._put(key, notice.code, {**notice.details, "day": days[notice.details["day"]].isoformat()})
            else:
                self._found.setdefault(key, notice)

    def list(self) -> list[Notice]:
        return [*self._found.values()]
