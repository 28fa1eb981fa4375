"""Two lawyers argue a suit twice, changing sides. The evaluator then compares their work for the same side."""

import json
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Literal

from pydantic import BaseModel, Field, create_model

from lexhorn.agents.counsel.replies import Reply
from lexhorn.agents.llm.gateway import Gateway, NoValidReply
from lexhorn.agents.moot.bench.chance import sign_test
from lexhorn.agents.moot.bench.questions import PROMPTS
from lexhorn.agents.moot.court import Court
from lexhorn.agents.moot.hearing import JUDGE, Hearing, seat_of
from lexhorn.agents.moot.lawyers import Lawyer
from lexhorn.agents.moot.suits import SIDES, Side, Suit
from lexhorn.agents.proceedings import Issue
from lexhorn.agents.verification.hygiene import neutral

EVALUATOR = "evaluator"
DIMENSIONS = ("cognitive_agility", "professional_knowledge", "logical_rigour")
Better = Literal["first", "second", "tie"]
Outcome = Literal["win", "tie", "loss", "unstable", "unjudged"]
# By the verdict with the lawyer shown first, and then with it shown second.
AGREED: dict[tuple[str, str], Outcome] = {
    ("first", "second"): "win",
    ("second", "first"): "loss",
    ("tie", "tie"): "tie",
}


class Verdict(Reply):
    reasons: str
    cognitive_agility: Better
    professional_knowledge: Better
    logical_rigour: Better


class Tally(BaseModel):
    """The `unstable` changed with the order, and are among the ties. `p` is by suits, whose two sides are related."""

    win: int
    tie: int
    loss: int
    unstable: int
    unjudged: int
    p: float


class Contest(BaseModel):
    lawyer: str
    rival: str
    dimensions: dict[str, Tally]


def contest(
    suits: Sequence[Suit],
    pairings: Sequence[tuple[Lawyer, Lawyer]],
    court: Court,
    fresh: Callable[[], Gateway],
    on_suit: Callable[[], None] = lambda: None,
) -> list[Contest]:
    """Nobody learns, and nothing is stored. Every pairing argues the same list of disputes."""
    outcomes: list[list[list[dict[str, Outcome]]]] = [[] for _ in pairings]
    for suit in suits:
        opening = Hearing(suit, court, fresh(), {}, others=[JUDGE])
        opening.list_disputes()
        for (lawyer, rival), kept in zip(pairings, outcomes, strict=True):
            one = _argued(suit, court, fresh(), opening.issues, lawyer, rival)
            other = _argued(suit, court, fresh(), opening.issues, rival, lawyer)
            kept.append([_compared(one, other, "plaintiff", fresh()), _compared(other, one, "defendant", fresh())])
        on_suit()
    return [
        Contest(lawyer=lawyer.name, rival=rival.name, dimensions={name: _tally(kept, name) for name in DIMENSIONS})
        for (lawyer, rival), kept in zip(pairings, outcomes, strict=True)
    ]


def _argued(suit: Suit, court: Court, gateway: Gateway, issues: Sequence[Issue], *lawyers: Lawyer) -> Hearing:
    hearing = Hearing(suit, court, gateway, dict(zip(SIDES, lawyers, strict=True)), others=[])
    hearing.prepare()
    hearing.proceeding.raise_issues(*issues)
    for _ in range(court.rounds):
        hearing.argue()
    return hearing


def _performance(hearing: Hearing, side: Side) -> str:
    """Public points alone, without praise or insult. Nothing in it tells the lawyer's name, plan or notes."""
    lines = (
        {
            "by": "the advocate" if turn.seat == seat_of(side) else "the opponent",
            **point.model_dump(include={"id", "issue", "answers"}, exclude_defaults=True),
            "text": neutral(point.text, hearing.papers.whole),
            "verified": [cite.id or cite.text for cite in point.cites if cite.place],
            "unverified": [cite.text for cite in point.cites if not cite.place],
        }
        for turn in hearing.proceeding.transcript.turns
        for point in turn.points
    )
    return "\n".join(json.dumps({k: v for k, v in line.items() if v}, ensure_ascii=False) for line in lines)


def _compared(own: Hearing, rivals: Hearing, side: Side, gateway: Gateway) -> dict[str, Outcome]:
    shown = [_performance(own, side), _performance(rivals, side)]
    ahead, behind = gateway.together(*(partial(_verdict, own, side, order, gateway) for order in (shown, shown[::-1])))
    if ahead is None or behind is None:
        return dict.fromkeys(DIMENSIONS, "unjudged")
    return {name: AGREED.get((getattr(ahead, name), getattr(behind, name)), "unstable") for name in DIMENSIONS}


def _verdict(hearing: Hearing, side: Side, order: Sequence[str], gateway: Gateway) -> Verdict | None:
    form = create_model("Verdict", __base__=Verdict, reasons=(str, Field(max_length=hearing.court.length)))
    shown: dict[str, Any] = {"papers": hearing.papers.text, "side": side, "first": order[0], "second": order[1]}
    shown["issues"] = {issue.id: issue.question for issue in hearing.issues}
    try:
        prompt, tokens = PROMPTS / "compare.md.jinja", hearing.forms.tokens(1)
        return gateway.ask(EVALUATOR, prompt, form, seed=hearing.court.seed, max_tokens=tokens, **shown)
    except NoValidReply:
        return None


def _tally(by_suit: Sequence[Sequence[dict[str, Outcome]]], dimension: str) -> Tally:
    suits = [Counter(side[dimension] for side in sides) for sides in by_suit]
    count, leads = sum(suits, Counter[Outcome]()), [suit["win"] - suit["loss"] for suit in suits]
    return Tally(
        win=count["win"],
        tie=count["tie"] + count["unstable"],
        loss=count["loss"],
        unstable=count["unstable"],
        unjudged=count["unjudged"],
        p=sign_test(sum(lead > 0 for lead in leads), sum(lead < 0 for lead in leads)),
    )
