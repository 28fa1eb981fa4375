"""The record of a debate, in numbered passages. A speaker cites a number, and so cannot alter the words."""

import json
import re
from collections.abc import Iterator, Sequence

from lexhorn.adjudicator.case import Fact
from lexhorn.agents.phrases import printable
from lexhorn.agents.proceedings import Cite
from lexhorn.agents.proceedings.wording import Words
from lexhorn.agents.verification.findings import CheckedCitation
from lexhorn.agents.verification.hygiene import is_belief
from lexhorn.agents.verification.records import Record, Text, bare, pairs

MOST_CHARACTERS, MOST_PASSAGES, LONGEST_PASSAGE = 12_000, 200, 600
PIECE = re.compile(rf"[^;；]{{1,{LONGEST_PASSAGE}}}[;；]?")


def stated(fact: Fact) -> str:
    """What a fact says, without its side or its confidence."""
    said = {**({"occurred": fact.occurred} if "occurred" in fact.model_fields_set else {}), **fact.conditions}
    values = (f"{key} = {_value(value)}" for key, value in said.items())
    return ", ".join(str(part) for part in (fact.actor, fact.act or fact.action, fact.date, *values) if part)


def _value(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, default=str)


class Passages:
    """Of a record past the limits, those that share most words with `about` are kept."""

    def __init__(
        self, narrative: str, facts: Sequence[Fact], flagged: Sequence[CheckedCitation], about: str, say: Words
    ) -> None:
        found = [*_of_narrative(narrative), *_of_facts(facts, bool(narrative), say), *_of_law(flagged, say)]
        # Words that the record repeats are one passage, or the repeat would pass for new evidence.
        distinct = {bare(text): (printable(text).strip(), place) for text, place in reversed(found) if bare(text)}
        unique = [distinct[key] for key in dict.fromkeys(bare(text) for text, _ in found) if key]
        kept = _fitting(unique, about)
        self.omitted = len(unique) - len(kept)
        self.by_id = {f"R{n}": Cite(id=f"R{n}", text=text, place=place) for n, (text, place) in enumerate(kept, 1)}
        self.lines = [f"{cite.id} {cite.text}" for cite in self.by_id.values()]
        self.whole = Record({"narrative": narrative, **_beside(unique)})

    def cite(self, written: str) -> Cite:
        """One that the record lacks has no place, and so is unverified."""
        return self.by_id.get(written.strip().upper(), Cite(text=written))


def _of_narrative(narrative: str) -> Iterator[tuple[str, str]]:
    """That somebody believes a thing is no evidence of it, so such a sentence cannot be cited."""
    text = Text("narrative", narrative)
    for start, end in (span for span in text.sentences if not is_belief(narrative[slice(*span)])):
        yield from ((piece, str(text.place(start, end))) for piece in PIECE.findall(narrative[start:end]))


def _of_facts(facts: Sequence[Fact], narrated: bool, say: Words) -> Iterator[tuple[str, str]]:
    """Beside a narrative, a side's own claim is no evidence. With none, claims and quotes are all there is."""
    for fact in facts:
        agreed = fact.side in ("record", "court")
        if not narrated or (agreed and not fact.quote):
            yield (
                say("passage.agreed" if agreed else "passage.claimed", stated(fact))[:LONGEST_PASSAGE],
                f"fact {fact.id}",
            )
        if not narrated and fact.quote:
            yield from ((piece, f"fact {fact.id}") for piece in PIECE.findall(fact.quote))


def _of_law(flagged: Sequence[CheckedCitation], say: Words) -> Iterator[tuple[str, str]]:
    """The brief is not in the record: that it cites a thing is no proof of it."""
    for citation in flagged:
        failures = [verdict for verdict in citation.fields.values() if verdict.status == "failed"]
        for verdict in failures:
            yield say("passage.check", citation.written, verdict.reason), str(verdict.checked_against)
        checked = citation.fields.get("article")
        place = checked.checked_against if checked and checked.checked_against else failures[0].checked_against
        yield from ((piece, str(place)) for line in citation.text.split("\n") for piece in PIECE.findall(line))


def _beside(passages: Sequence[tuple[str, str]]) -> dict[str, str]:
    texts: dict[str, list[str]] = {}
    for text, place in passages:
        if not place.startswith("narrative:"):
            texts.setdefault(place, []).append(text)
    return {place: "\n".join(lines) for place, lines in texts.items()}


def _fitting(passages: Sequence[tuple[str, str]], about: str) -> list[tuple[str, str]]:
    wanted, room, chosen = pairs(about), MOST_CHARACTERS, list[int]()
    for index in sorted(range(len(passages)), key=lambda index: -len(wanted & pairs(passages[index][0]))):
        if len(chosen) < MOST_PASSAGES and len(passages[index][0]) <= room:
            chosen.append(index)
            room -= len(passages[index][0])
    return [passages[index] for index in sorted(chosen)]
