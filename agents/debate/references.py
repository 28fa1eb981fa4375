"""What a speaker's own words quote and cite, checked with no model."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from lexhorn.adjudicator.literals import quoted
from lexhorn.agents.debate.figures import invented
from lexhorn.agents.debate.law import Law
from lexhorn.agents.debate.record import Passages
from lexhorn.agents.debate.restating import TOKEN
from lexhorn.agents.proceedings import Cite
from lexhorn.agents.verification.hygiene import QUOTED
from lexhorn.agents.verification.records import Record

# Anything shorter between quotation marks is a term, not a quotation. Two characters of Chinese count as a word.
FEWEST_WORDS = 3


@dataclass(frozen=True)
class References:
    """`faults` says what is wrong with those of the `cites` that failed."""

    cites: list[Cite]
    faults: list[str]


def references(text: str, ids: Sequence[str], passages: Passages, law: Law, said: Iterable[str]) -> References:
    """A quotation or a figure may also be of the cited law, or of what has been `said` in the debate."""
    cites = list({cite.id or cite.text: cite for cite in map(passages.cite, ids)}.values())
    faults = [f"the record has no passage {quoted(cite.text)}" for cite in cites if not cite.place]
    said, citations = list(said), law.cited_in(text)
    for citation in citations:
        places = (verdict.checked_against for verdict in reversed(citation.fields.values()))
        cites.append(Cite(text=citation.written, place=str(next(places)) if citation.status == "verified" else ""))
        reasons = [verdict.reason for verdict in citation.fields.values() if verdict.status == "failed"]
        # A flagged citation has to be named to be argued about.
        if reasons and not any(citation.written in words for words in said):
            faults.append(f"{quoted(citation.written)} fails its check: {'; '.join(reasons)}")
    beside = "\n".join([*said, *(citation.text for citation in citations), str(law.on)])
    elsewhere = Record({"said": beside})
    for quotation in QUOTED.findall(text):
        words = sum(1 if len(token) > 1 or token.isascii() else 0.5 for token in TOKEN.findall(quotation))
        if words >= FEWEST_WORDS and not (passages.whole.find(quotation) or elsewhere.find(quotation)):
            cites.append(Cite(text=quotation))
            faults.append(f"the record does not have the words {quoted(quotation[1:-1])}")
    for figure in dict.fromkeys(invented(text, "\n".join([*passages.lines, beside]), law.pack.vocabulary.units)):
        cites.append(Cite(text=figure))
        faults.append(f"the record does not give {quoted(figure)}")
    return References(cites, faults)
