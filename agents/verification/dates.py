"""The checklist for dates: on the calendar, not after the judgment, the same wherever retold, and in the record."""

from bisect import bisect_left
from collections.abc import Sequence
from fractions import Fraction

from lexhorn.agents.documents.sections import HALF_WIDTH
from lexhorn.agents.reader.dates import DATE, find_dates
from lexhorn.agents.verification.briefs import FACTS
from lexhorn.agents.verification.findings import failed, verified
from lexhorn.agents.verification.mentions import Checklist, Mention, bounded, note_retellings, outside
from lexhorn.agents.verification.records import Record


def note_dates(checklist: Checklist, quoted: Sequence[tuple[int, int]], record: Record | None) -> None:
    brief = checklist.brief
    found = (
        Mention("day" if d.first == d.last else "month", Fraction(d.first.toordinal()), d.start, d.end)
        for d in brief.dates
        if (d.last - d.first).days < 31
    )
    mentions = bounded(outside(found, quoted), brief, "dates")
    _note_calendar(checklist)
    note_retellings(mentions, checklist)
    last = brief.judged.toordinal() if brief.judged else None
    signed = next((m for m in mentions if m.value == last and brief.part_at(m.start) == "closing"), None)
    for mention in mentions:
        checklist.note(mention, "", None)
        if signed and mention.value > signed.value and brief.part_at(mention.start) in ("heading", *FACTS):
            checklist.note(mention, "order", checklist.clashes(signed, "it is later than the judgment"))
    if record:
        _note_record([m for m in mentions if brief.part_at(m.start) in (*FACTS, "reasoning")], checklist, record)


def _note_calendar(checklist: Checklist) -> None:
    brief = checklist.brief
    real = {dated.start for dated in brief.dates}
    for found in DATE.finditer(brief.text, 0, brief.body_end):
        if found["year"] and found["month"] and found.start() not in real:
            mention = Mention("day", Fraction(0), *found.span())
            checklist.note(mention, "calendar", checklist.clashes(mention, "the calendar has no such day"))


def _note_record(mentions: Sequence[Mention], checklist: Checklist, record: Record) -> None:
    brief = checklist.brief
    recorded = {
        dated.first.toordinal(): text.place(dated.start, dated.end)
        for text in record.texts.values()
        for dated in reversed(find_dates(text.text.translate(HALF_WIDTH)))
    }
    days = sorted(recorded)
    for mention in mentions if recorded else ():
        # The date of a law is not the record's to give.
        if brief.style.citing.instrument.search(brief.text, *brief.sentence_at(mention.start)):
            continue
        nearest = days[min(bisect_left(days, mention.value), len(days) - 1)]
        same = 0 <= nearest - mention.value < (31 if mention.kind == "month" else 1)
        verdict = verified(recorded[nearest]) if same else failed(recorded[nearest], "the record gives no such date")
        checklist.note(mention, "record", verdict)
