"""What a speaker cites and quotes, checked with no model."""

from collections.abc import Sequence

from lexhorn.adjudicator.literals import quoted
from lexhorn.agents.debate.figures import invented
from lexhorn.agents.llm.gateway import Rejected
from lexhorn.agents.moot.law import Law
from lexhorn.agents.moot.papers import Papers
from lexhorn.agents.proceedings import Cite
from lexhorn.agents.proceedings.views import View
from lexhorn.agents.verification.findings import CheckedCitation
from lexhorn.agents.verification.hygiene import QUOTED
from lexhorn.agents.verification.records import SHORTEST_QUOTE, Record, bare

# Anything shorter between quotation marks is a term, not a quotation. A Latin letter counts for a third.
SHORTEST_QUOTATION = 8


def cites_in(text: str, passages: Sequence[str], papers: Papers, law: Law, view: View) -> list[Cite]:
    """Refuses an invented passage or quotation, and law that fails its check.

    A sum or a day that the pleadings lack is only marked unverified, since interest and damages are worked out.
    """
    said = (words for turn in view.turns for words in (turn.words, *(point.text for point in turn.points)))
    heard, citations = "\n".join([papers.suit.text, *said]), law.check(text)
    cites = list({cite.id or cite.text: cite for cite in map(papers.cite, passages)}.values())
    faults = [f"the pleadings have no passage {quoted(cite.text)}" for cite in cites if not cite.place]
    for citation in citations:
        reasons = [verdict.reason for verdict in citation.fields.values() if verdict.status == "failed"]
        # A bad citation in a pleading has to be named to be answered.
        if reasons and citation.written not in heard:
            faults.append(f"{quoted(citation.written)} fails its check: {'; '.join(reasons)}")
    laws = [citation.text for citation in citations]
    quotable = Record({"heard": "\n".join([heard, *laws])})
    # Words of a text that is not held can be neither confirmed nor refuted.
    unheld = any("quote" in c.fields and c.fields["quote"].status == "unverified" for c in citations)
    for quotation in QUOTED.findall(text):
        if _is_long(quotation) and not all(map(quotable.find, _parts(quotation))):
            cites.append(Cite(text=quotation))
            faults += [] if unheld else [f"nobody has said or written {quoted(quotation[1:-1])}"]
    if faults:
        raise Rejected("; ".join(faults))
    figures = invented(text, "\n".join([papers.suit.text, *laws, str(law.days[0])]), law.pack.vocabulary.units)
    return [*cites, *map(_cite, citations), *(Cite(text=figure) for figure in dict.fromkeys(figures))]


def _cite(citation: CheckedCitation) -> Cite:
    checked = citation.fields.get("article") or citation.fields["instrument"]
    return Cite(text=citation.written, place=str(checked.checked_against) if citation.status == "verified" else "")


def _is_long(quotation: str) -> bool:
    return sum(1 if letter.isascii() else 3 for letter in bare(quotation)) >= 3 * SHORTEST_QUOTATION


def _parts(quotation: str) -> list[str]:
    return [part for part in quotation.replace("...", "…").split("…") if len(bare(part)) >= SHORTEST_QUOTE]
