"""The audit of a text: its citations, charges, quotations, figures, dates and omissions."""

from collections.abc import Sequence
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

from lexhorn.agents.verification.amounts import amounts_in, note_amounts
from lexhorn.agents.verification.briefs import Brief
from lexhorn.agents.verification.citations import citations_in
from lexhorn.agents.verification.dates import note_dates
from lexhorn.agents.verification.fields import CitationChecker
from lexhorn.agents.verification.findings import Audit, Checked, CheckedCitation, failed, unverified, verified
from lexhorn.agents.verification.library import open_library
from lexhorn.agents.verification.mentions import Checklist, bounded, outside
from lexhorn.agents.verification.omissions import omitted_context, omitted_facts, omitted_law
from lexhorn.agents.verification.records import Record
from lexhorn.agents.verification.stated_ranges import note_stated_ranges
from lexhorn.agents.verification.terms import Terms
from lexhorn.compiler.rules import Pack

if TYPE_CHECKING:
    from lexhorn.agents.llm.gateway import Gateway

NO_SOURCES = "No official texts were given, so paragraphs, quotations and other instruments are unverified."
NO_CITATIONS = "No citation was recognised. A pack's citations.toml says how its law is cited."
REFLOWED = "The text's printed lines were joined, so line numbers count its paragraphs."


def audit(
    text: str,
    pack: Pack,
    *,
    sources: Path | None = None,
    on: date | None = None,
    record: Record | None = None,
    gateway: "Gateway | None" = None,
    name: str = "text",
    seed: int = 0,
) -> Audit:
    """Everything but the reading of paraphrases runs with no model."""
    brief = Brief(name, text, pack)
    checker = _checker(brief, sources, on)
    lookups = [checker.look_up(citation) for citation in checker.citations]
    quoted = [stretch for c in checker.citations for stretch in (c.quote, c.paraphrase) if stretch]
    figures, dates = Checklist(brief), Checklist(brief)
    amounts = bounded(outside(amounts_in(brief.text, brief.style, brief.body_end), quoted), brief, "figures")
    note_amounts(amounts, figures, record)
    note_dates(dates, quoted, record)
    Terms(figures, dates, amounts).note_all()
    note_stated_ranges(figures, checker.holdings.charges, quoted)
    quotations = _quotations(brief, quoted, record)
    notices = {
        NO_SOURCES: sources is None,
        NO_CITATIONS: not lookups,
        REFLOWED: len(brief.written) != len(text.replace("\r\n", "\n")),
    }
    found = Audit(
        days=list(checker.days),
        citations=[checker.reported(lookup) for lookup in lookups],
        charges=checker.holdings.convictions(),
        quotations=quotations,
        figures=figures.entries(),
        dates=dates.entries(),
        omissions=[
            *omitted_law(brief, lookups),
            *omitted_facts(brief, record),
            *(omitted_context(brief, quotations, record) if record else ()),
        ],
        notices=[notice for notice, applies in notices.items() if applies],
    )
    if gateway is None:
        return found
    from lexhorn.agents.verification.second_reading import read_again

    return read_again(found, brief, lookups, gateway, seed)


def verify_citations(
    text: str, pack: Pack, *, sources: Path | None = None, on: date | None = None, quote: str | None = None
) -> list[CheckedCitation]:
    """The citations in a few words, and `quote` as the words of the last of them."""
    brief = Brief("text", text, pack)
    checker = _checker(brief, sources, on)
    if quote and checker.citations:
        end = checker.citations[-1].chain_end
        words = quote.translate(dict.fromkeys(map(ord, '“”"「」')))
        checker = _checker(Brief("text", f"{brief.written[:end]}“{words}”", pack), sources, on)
    checked = [checker.reported(checker.look_up(citation)) for citation in checker.citations]
    if quote and checked and "quote" not in checked[-1].fields:
        fields = checked[-1].fields | {"quote": unverified("the quotation is too short or too long to check")}
        checked[-1] = checked[-1].model_copy(update={"fields": fields})
    return checked


def _checker(brief: Brief, sources: Path | None, on: date | None) -> CitationChecker:
    citations = bounded(citations_in(brief), brief, "citations")
    return CitationChecker(brief, citations, open_library(sources, brief.style) if sources else None, brief.days(on))


def _quotations(brief: Brief, of_law: Sequence[tuple[int, int]], record: Record | None) -> list[Checked]:
    """Words that the text puts in a witness's or a document's mouth."""
    checked = []
    for found in bounded(brief.style.parts.testimony.finditer(brief.text, 0, brief.body_end), brief, "quotations"):
        start, end = found.span("quote")
        if any(first <= start < last for first, last in of_law):
            continue
        parts = [part for part in brief.style.citing.ellipsis.split(found["quote"]) if part.strip()]
        places = [record.find(part) for part in parts] if record else []
        if record is None or not record.texts:
            verdict = unverified("no record was given")
        elif places and all(places):
            verdict = verified(places[-1])
        else:
            verdict = failed(next(iter(record.texts.values())).place(0, 0), "the record does not have these words")
        checked.append(
            Checked(written=brief.written[start:end], place=brief.place(start, end), checks={"record": verdict})
        )
    return checked
