"""The judge's beliefs between rounds, and the ruling. Where the pack has bounds, code writes the order."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from lexhorn.agents.llm.gateway import NoValidReply, Rejected
from lexhorn.agents.moot.bounds import Bounds, Sums
from lexhorn.agents.moot.court import PROMPTS
from lexhorn.agents.moot.hearing import JUDGE, Hearing
from lexhorn.agents.moot.replies import Award, Finding
from lexhorn.agents.proceedings import Point
from lexhorn.agents.proceedings.engine import Speech
from lexhorn.agents.proceedings.views import View

CENT = 0.005


@dataclass(frozen=True)
class Ruling:
    """`proposed` is the judge's own award, where the pack did not allow it."""

    order: str
    award: Award | None = None
    proposed: Award | None = None


def weigh(hearing: Hearing) -> None:
    """In private, and never shown to the judge again."""
    ids, view = [issue.id for issue in hearing.issues], hearing.proceeding.view(JUDGE, "argument")
    with suppress(NoValidReply):
        reply = hearing.gateway.ask(
            JUDGE,
            PROMPTS / "weigh.md.jinja",
            hearing.forms.findings(ids),
            seed=hearing.court.seed,
            max_tokens=hearing.forms.tokens(len(ids)),
            view=view,
            papers=hearing.papers.text,
            issues={issue.id: issue.question for issue in hearing.issues},
            unverified=_unverified(view),
        )
        for id, finding in _findings(reply, hearing).items():
            hearing.note_belief(id, finding.favours, finding.confidence, finding.reasons)


def rule(hearing: Hearing, bounds: Bounds | None) -> Ruling | None:
    """An award outside the bounds goes back once. After that it is brought to the nearest that they allow."""
    sums, ids = Sums(bounds, hearing.court) if bounds else None, [issue.id for issue in hearing.issues]
    allowed = list(sums.allowed()) if sums else []
    objections = ["the award is outside what the law allows: " + "; ".join(allowed)]
    objections *= hearing.gateway.settings.limits.attempts > 1

    def accept(reply: Any, view: View) -> Speech:
        points = [
            Point(
                issue=id,
                position=hearing.say(f"favours.{finding.favours}"),
                text=finding.reasons,
                cites=hearing.cites(finding.reasons, view),
            )
            for id, finding in _findings(reply, hearing).items()
        ]
        ruling = _ruling(reply, sums)
        if ruling.proposed and objections:
            raise Rejected(objections.pop())
        if not sums:
            hearing.cites(ruling.order, view)
        return Speech(ruling.order, points)

    form = hearing.forms.findings(ids, **({"award": Award} if sums else {"order": hearing.forms.text}))
    shown = {"allowed": allowed, "unverified": _unverified(hearing.proceeding.view(JUDGE, "ruling"))}
    reply = hearing.proceeding.take(hearing.invitation(JUDGE, "ruling", "rule", form, accept, len(ids) + 1, **shown))
    if reply is None:
        return None
    for id, finding in _findings(reply, hearing).items():
        hearing.note_belief(id, finding.favours, finding.confidence)
    return _ruling(reply, sums)


def _ruling(reply: Any, sums: Sums | None) -> Ruling:
    if sums is None:
        return Ruling(reply.order)
    award = sums.bounds.nearest(reply.award)
    moved = any(abs(figure - getattr(reply.award, name)) > CENT for name, figure in award)
    return Ruling(sums.order(award), award, reply.award if moved else None)


def _findings(reply: Any, hearing: Hearing) -> dict[str, Finding]:
    return {issue.id: getattr(reply, issue.id) for issue in hearing.issues}


def _unverified(view: View) -> list[str]:
    return [f"{id}: {cite.text}" for id, (_, point) in view.points.items() for cite in point.cites if not cite.place]
