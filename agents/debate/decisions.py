"""A verdict on an issue is a proposal. It changes the case only once the reviewers have derived it again."""

from collections.abc import Sequence
from typing import Literal

from pydantic import BaseModel

from lexhorn.adjudicator.claims import WEAK_BELOW
from lexhorn.agents.debate.bench import JUDGE, Verdict
from lexhorn.agents.debate.gate import Dispute, Kind
from lexhorn.agents.debate.omissions import passed_over
from lexhorn.agents.debate.setting import Setting
from lexhorn.agents.proceedings import Turn
from lexhorn.agents.verification.findings import Omission, Review
from lexhorn.agents.verification.panel import Panel, Proposal

Status = Literal["installed", "unchanged", "flagged", "proposal", "UNSTABLE", "weak", "undecided", "no_verdict"]


class Decision(BaseModel, frozen=True):
    """Only an `installed` one changes anything."""

    issue: str
    kind: Kind
    defendant: str | None
    about: str
    position: str | None
    confidence: int | None
    status: Status
    reason: str
    review: Review | None
    omissions: list[Omission]


def decision_on(
    dispute: Dispute, verdict: Verdict | None, turns: Sequence[Turn], panel: Panel, setting: Setting
) -> Decision:
    status, review = _without_review(dispute, verdict, setting), None
    if status is None:
        assert verdict is not None
        # A fact that nobody disputed is content to remove, which is harder than to add.
        overturns = dispute.kind == "fact" and dispute.standing is not None
        question, options, answer = dispute.issue.question, dispute.issue.options, verdict.belief.position
        review = panel.review(Proposal(question, options, answer, JUDGE, "remove" if overturns else "add"))
        status = review.status
    reason = review.reason if review else setting.say(f"reason.{status}")
    return Decision(
        issue=dispute.issue.id,
        kind=dispute.kind,
        defendant=dispute.defendant,
        about=dispute.about,
        position=verdict.belief.position if verdict else None,
        confidence=verdict.belief.confidence if verdict else None,
        status=status,
        reason=reason,
        review=review,
        omissions=passed_over(verdict.belief, turns, setting) if verdict else [],
    )


def _without_review(dispute: Dispute, verdict: Verdict | None, setting: Setting) -> Status | None:
    if verdict is None:
        return "no_verdict"
    if verdict.unstable:
        return "UNSTABLE"
    if verdict.belief.position == setting.undecided:
        return "undecided"
    if verdict.belief.confidence < 100 * WEAK_BELOW:
        return "weak"
    # No argument outweighs a check against the text. A person has to look.
    if (
        verdict.belief.position in (setting.say("option.sound"), setting.say("option.borne_out"))
        and not dispute.subject
    ):
        return "flagged"
    return "unchanged" if verdict.belief.position == dispute.standing else None
