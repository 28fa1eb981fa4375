"""What a lawyer takes from a trial. A provision enters only in the law's own words, once its citation has passed."""

from dataclasses import dataclass

from lexhorn.agents.llm.gateway import Rejected
from lexhorn.agents.moot.court import PROMPTS
from lexhorn.agents.moot.hearing import LAWYER, Hearing, seat_of
from lexhorn.agents.moot.law import Law
from lexhorn.agents.moot.memories import CaseNote, Experience, Memories, distinct
from lexhorn.agents.moot.replies import Reflection
from lexhorn.agents.moot.suits import Side

FOUND_BY_SEARCH = 2
TEXTS = 6


@dataclass(frozen=True)
class Learnt:
    """`refused` are the provisions that the lawyer named, and that could not be verified."""

    memories: Memories
    refused: list[str]


def reflect(hearing: Hearing, side: Side) -> Learnt:
    """The lawyer sees what it saw in the trial, and so never the opponent's private strategy."""
    law, view = hearing.law, hearing.proceeding.view(seat_of(side), "reflection")
    reply = hearing.gateway.ask(
        LAWYER,
        PROMPTS / "reflect.md.jinja",
        hearing.forms.reflection(),
        check=lambda reply: _check_notes(reply, law),
        seed=hearing.court.seed,
        max_tokens=hearing.forms.tokens(TEXTS),
        view=view,
        side=side,
        papers=hearing.papers.text,
        issues={issue.id: issue.question for issue in hearing.issues},
    )
    named = {citation: law.provisions_in(citation) for citation in reply.provisions}
    heard = [hearing.suit.text, *(point.text for _, point in view.points.values())]
    provisions = [
        *(provision for found in named.values() for provision in found),
        *(provision for text in heard for provision in law.provisions_in(text)),
        *law.search(reply.search, FOUND_BY_SEARCH),
    ]
    memories = Memories(
        provisions=distinct(provisions, hearing.lawyers[side].memories.provisions),
        experience=[
            Experience(whose="own", side=side, **reply.own.model_dump()),
            Experience(whose="opponent", side=side, **reply.opponent.model_dump()),
        ],
        cases=[CaseNote(suit=hearing.suit.name, **reply.case.model_dump())],
    )
    return Learnt(memories, [citation for citation, found in named.items() if not found])


def _check_notes(reply: Reflection, law: Law) -> None:
    """Or false law would be kept in the other two stores."""
    case = reply.case
    texts = [*dict(reply.own).values(), *dict(reply.opponent).values(), case.background, case.category]
    texts += [*case.keywords, *case.quick_response_points, *case.response_directions]
    if failed := [citation.written for citation in law.check("\n".join(texts)) if citation.status == "failed"]:
        raise Rejected(f"the notes cite law that fails its check; leave out {', '.join(failed)}")
