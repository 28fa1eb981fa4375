"""A model reads each cited provision beside the passage that relies on it, and the panel reviews what it says."""

from collections.abc import Sequence

from lexhorn.agents.llm.gateway import Gateway, OverBudget
from lexhorn.agents.verification.briefs import Brief
from lexhorn.agents.verification.fields import Lookup
from lexhorn.agents.verification.findings import Audit, CheckedCitation, Review, failed, unverified, verified
from lexhorn.agents.verification.hygiene import SHORTEST_CUT, evened
from lexhorn.agents.verification.panel import Panel, Proposal
from lexhorn.agents.verification.records import Record

SUPPORTS, CONTRADICTS = "supports", "contradicts"
QUESTION = "The record is the provision {}. Does it support or contradict the use that this passage makes of it?\n{}"


def read_again(found: Audit, brief: Brief, lookups: Sequence[Lookup], gateway: Gateway, seed: int) -> Audit:
    """What has failed with no model is not put to one."""
    reader = "judge" if gateway.has("judge") else "verifier"
    panel, citations, notices = Panel(gateway, Record({}), seed), list(found.citations), list(found.notices)
    open_to_reading = [
        index
        for index, checked in enumerate(citations)
        if checked.text and checked.status != "failed" and not lookups[index].citation.set_out
    ]
    passages = evened([_passage(brief, lookups[index]) for index in open_to_reading], seed)
    for done, (place, passage) in enumerate(passages):
        index = open_to_reading[place]
        try:
            citations[index] = _read(citations[index], lookups[index], passage, panel, reader)
        except OverBudget as spent:
            notices.append(f"{len(passages) - done} of {len(passages)} citations were read by no model: {spent}")
            break
    return found.model_copy(update={"citations": citations, "notices": notices, "assurance": panel.assurance([reader])})


def _passage(brief: Brief, lookup: Lookup) -> str:
    """The citation's sentence, and as much as fits of the paragraph before it."""
    citation = lookup.citation
    end = min(brief.sentence_at(citation.end)[1], citation.end + SHORTEST_CUT // 2)
    return brief.written[
        max(brief.text.rfind("\n", 0, citation.start) + 1, end - SHORTEST_CUT) : max(end, citation.end)
    ]


def _read(checked: CheckedCitation, lookup: Lookup, passage: str, panel: Panel, reader: str) -> CheckedCitation:
    record, options = Record({checked.instrument: checked.text}), (SUPPORTS, CONTRADICTS)
    question = QUESTION.format(checked.written, passage)
    answer = panel.derive(reader, question, options, record).answer
    is_open = "holding" in checked.fields and checked.fields["holding"].status == "unverified"
    if answer not in options or (answer == SUPPORTS and not is_open):
        return checked
    review = panel.review(Proposal(question, options, answer, reader, "add" if is_open else "remove"), record)
    review, fields = _located(review, lookup), dict(checked.fields)
    if review.installed:
        first = review.sign_offs[0]
        judged = verified if answer == SUPPORTS else failed
        fields["holding"] = judged(first.place, f"the provision {answer} the passage: “{first.quote}”")
    elif is_open:
        fields["holding"] = unverified(f"{review.status}: that the provision {answer} the passage; {review.reason}")
    return checked.model_copy(update={"fields": fields, "review": review})


def _located(review: Review, lookup: Lookup) -> Review:
    """From lines of the excerpt to lines of the official text."""
    sign_offs = [
        sign_off.model_copy(update={"place": sign_off.place and lookup.cited[sign_off.place.line - 1].place})
        for sign_off in review.sign_offs
    ]
    return review.model_copy(update={"sign_offs": sign_offs})
