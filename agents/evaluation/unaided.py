"""A model that decides with no kernel. Its word is scored as an ablation, and is never a ruling."""

from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from pydantic import Field, create_model

from lexhorn.adjudicator.case import Case
from lexhorn.adjudicator.charges import citations
from lexhorn.adjudicator.result import Defendant, PackId, Result, Sentence
from lexhorn.agents.counsel.replies import MOST_ARTICLES, MOST_SUSPECTS, Reply, one_of, up_to
from lexhorn.agents.llm.gateway import Gateway
from lexhorn.compiler.rules import Pack

if TYPE_CHECKING:
    from lexhorn.agents.counsel.reading import Read

PROMPT = Path(__file__).parent / "prompts" / "unaided.md.jinja"
ARTICLE = r"^[0-9A-Za-z][0-9A-Za-z.-]{0,11}$"


class Verdict(Reply):
    name: str = Field(max_length=60)
    guilty: bool
    articles: list[Annotated[str, Field(pattern=ARTICLE)]] = Field(max_length=MOST_ARTICLES)
    sanction: str | None
    months: Annotated[float, Field(ge=0, le=1200)] | None


class Verdicts(Reply):
    defendants: list[Verdict]


def decide_unaided(case: Case, pack: Pack, gateway: Gateway, read: "Read | None" = None) -> Result:
    """From the narrative alone, or with what the sides and the formaliser made of it."""
    principal = [name for name, sanction in pack.vocabulary.sanctions.items() if sanction.rank is not None]
    verdict = create_model("Verdict", __base__=Verdict, sanction=one_of(principal) | None if principal else None)
    reply = gateway.ask(
        "judge",
        PROMPT,
        create_model("Verdicts", __base__=Verdicts, defendants=up_to(MOST_SUSPECTS, verdict)),
        law=pack.title or pack.name,
        facts=read.case.facts if read else case.facts,
        arguments=read.minutes.arguments if read else [],
        narrative=case.narrative or "",
    )
    defendants = [_defendant(verdict) for verdict in reply.defendants]
    return Result(
        case=case.id,
        cited=citations(id for defendant in defendants for id in defendant.cited),
        defendants=[*defendants],
        facts=[],
        date=case.date or case.judged or date.today(),
        date_source="case" if case.date else "judged" if case.judged else "today",
        judged=case.judged,
        region=case.region,
        view=None,
        pack=PackId(name=pack.name, digest=pack.digest),
        warnings=[],
    )


def _defendant(verdict: Verdict) -> Defendant:
    sentence = None
    if verdict.sanction:
        sentence = Sentence(
            sanction=verdict.sanction, months=verdict.months, probation_months=None, fine=None, supplementary=[]
        )
    return Defendant(
        name=verdict.name,
        verdict="guilty" if verdict.guilty else "not_guilty",
        charges=[],
        cited=citations(verdict.articles),
        range=[],
        articles=[],
        sentence=sentence,
        governing={},
        lawful_range=[],
        counts=[],
        questions=[],
        presumptions=[],
        excluded=[],
        views={},
    )
