"""A whole judgment or indictment, cut into the account of the facts and what the court made of them."""

import datetime
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from lexhorn.adjudicator.case import Case
from lexhorn.agents.documents.layout import Layout, layout_of
from lexhorn.agents.documents.lines import unwrapped
from lexhorn.agents.documents.numbers import number
from lexhorn.compiler.rules import Pack

# A title stands within so many characters of the start, and the parties within as many of the title.
HEADING_LENGTH = 400
# Patterns are matched against the first so many characters of a sentence, which bounds their time.
SENTENCE_LENGTH = 1000
HALF_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | dict.fromkeys(map(ord, "\u3000\xa0\t"), 32)


@dataclass(frozen=True)
class Parts:
    """`narrative` is as written. `reasoning` and `verdict` are half-width, and empty where there is none."""

    narrative: str
    reasoning: str
    verdict: str
    judged: datetime.date | None
    region: str | None


def facts_only(case: Case, pack: Pack) -> Case:
    """A case whose narrative is a whole document keeps only its account. Any other comes back as it is."""
    layout = layout_of(pack) if case.narrative and not case.facts else None
    parts = split(case.narrative or "", layout) if layout else None
    if parts is None:
        return case
    found = {"judged": case.judged or parts.judged, "region": case.region or parts.region}
    # A document with no account has no facts, which the result then says.
    return case.model_copy(update={"narrative": parts.narrative, "facts": [], **found})


def split(document: str, layout: Layout) -> Parts | None:
    """`None` for a text with no title, reasoning or verdict."""
    marks = layout.sections
    written = unwrapped(document)
    text = written.translate(HALF_WIDTH)
    title = _title_end(text, layout)
    retold = list(_passages(text, layout))
    retold += _rulings_before_findings(_blanked(text, retold), layout)
    own = _blanked(text, retold)
    verdict = marks.verdict.search(own, title)
    end = min((found.start() for found in (marks.reasoning.search(own, title), verdict) if found), default=len(text))
    if not title and end == len(text):
        return None
    parties = marks.parties.search(text, title, min(end, title + HEADING_LENGTH)) if title else None
    start = parties.start() if parties else title
    closing = marks.closing.search(text, verdict.end() if verdict else end)
    last = closing.start() if closing else len(text)
    places = (
        (found.start(), code) for code, words in layout.regions.items() if (found := words.search(text, 0, start))
    )
    account = _blanked(written, retold)[start:end]
    return Parts(
        narrative=_account(account, layout) if title or verdict else account.strip(),
        reasoning=text[end : verdict.start() if verdict else last],
        verdict=text[verdict.end() : last] if verdict else "",
        judged=_signed(text[last:], layout) if verdict else None,
        region=min(places, default=(0, None))[1],
    )


def _title_end(text: str, layout: Layout) -> int:
    """0 where there is none. A title that a sentence comes before is another document's, named in the account."""
    first = layout.sections.sentence_end.search(text, 0, HEADING_LENGTH)
    found = layout.sections.title.search(text, 0, 2 * HEADING_LENGTH)
    return found.end() if found and found.start() < (first.start() if first else HEADING_LENGTH) else 0


def _passages(text: str, layout: Layout) -> Iterator[tuple[int, int]]:
    for passage in layout.passages:
        place = 0
        while opened := passage.start.search(text, place):
            closed = passage.until.search(text, opened.end())
            place = max(closed.start() if closed else len(text), opened.start() + 1)
            yield opened.start(), place


def _rulings_before_findings(text: str, layout: Layout) -> list[tuple[int, int]]:
    """A court may weigh the evidence first, then find the facts, and only then give its reasoning."""
    marks = layout.sections
    early, findings = marks.reasoning.search(text), marks.findings.search(text)
    if not early or not findings or findings.start() < early.start() or marks.verdict.search(text, 0, findings.start()):
        return []
    later = marks.reasoning.search(text, findings.end())
    # If only the legal basis follows, these findings stand inside the reasoning.
    return [(early.start(), findings.start())] if later and not marks.verdict.search(later[0]) else []


def _blanked(text: str, stretches: list[tuple[int, int]]) -> str:
    """Line breaks in place of the stretches, so that nothing else moves."""
    characters = list(text) if stretches else []
    for start, end in stretches:
        characters[start:end] = "\n" * (min(end, len(text)) - start)
    return "".join(characters) or text


def _account(written: str, layout: Layout) -> str:
    text, kept = written.translate(HALF_WIDTH), []
    ends = {found.end() for found in layout.sections.sentence_end.finditer(text)}
    ends.update(place + 1 for place, char in enumerate(text) if char == "\n")
    for start, end in pairwise(sorted({0, *ends, len(text)})):
        sentence = text[start:end][:SENTENCE_LENGTH]
        omitted = any(
            rule.when.search(sentence) and not (rule.unless and rule.unless.search(sentence)) for rule in layout.omit
        )
        kept.append("\n" if omitted else written[start:end])
    return "\n".join(filter(None, map(str.strip, "".join(kept).split("\n"))))


def _signed(closing: str, layout: Layout) -> datetime.date | None:
    appendix = layout.sections.appendix.search(closing)
    for found in layout.sections.day.finditer(closing[: appendix.start() if appendix else None]):
        try:
            return datetime.date(*(int(number(found[part])) for part in ("year", "month", "day")))
        except ValueError:
            continue
    return None
