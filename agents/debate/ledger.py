"""The shift ledger: what each debate changed, at what cost, and who agreed."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from pydantic import BaseModel

from lexhorn.adjudicator.case import Case
from lexhorn.agents.debate.labels import agrees
from lexhorn.agents.debate.outcome import Debate, ruled
from lexhorn.agents.llm.gateway import Call
from lexhorn.compiler.rules import Pack

if TYPE_CHECKING:
    from lexhorn.adjudicator.docket import Docket
    from lexhorn.adjudicator.docket.hearings import Shift

# A check that has not disagreed once in so many chances may not be checking.
SUSPECT_RUN = 10


class Changed(BaseModel):
    about: str
    position: str | None
    status: str


class Details(BaseModel):
    """What the ledger keeps of a debate beside the rulings before and after."""

    decisions: list[Changed] = []
    gold_agreed_before: bool | None = None
    models: dict[str, str] = {}
    reviews: int = 0
    reviews_against: int = 0
    beliefs: int = 0
    beliefs_not_counted: int = 0
    canaries: int = 0
    canaries_missed: int = 0


class Share(BaseModel):
    count: int = 0
    of: int = 0

    def add(self, count: int, of: int = 1) -> None:
        self.count, self.of = self.count + count, self.of + of


class Totals(BaseModel):
    """Over the whole ledger. `helped` and `harmed` are shares of the changed rulings that have a gold label."""

    changed: Share = Share()
    tokens: int = 0
    cost: float = 0
    gold_agreed: Share = Share()
    helped: Share = Share()
    harmed: Share = Share()
    signer_disagreed: Share = Share()
    reviewers_disagreed: Share = Share()
    beliefs_not_counted: Share = Share()
    canaries_missed: Share = Share()
    warnings: list[str] = []


def enter(docket: "Docket", case: Case, debate: Debate, pack: Pack, calls: Sequence[Call] = ()) -> int:
    """Stores the ruling after the debate, and gives its id. Where the gate stayed shut there is no shift."""
    before, after = (agrees(case.expect, result, pack) for result in (debate.before, debate.result))
    ruling = docket.rulings.add(case, debate.result, calls=calls)
    if debate.debated:
        docket.shifts.add(
            ruling,
            before=[each.model_dump(mode="json") for each in ruled(debate.before)],
            after=[each.model_dump(mode="json") for each in ruled(debate.result)],
            transcript_id=docket.transcripts.add(
                debate.transcript.kind, debate.transcript, name=case.id, ruling_id=ruling
            ),
            gold_agreed=after,
            details=_details(debate, before).model_dump(mode="json"),
            **debate.usage.model_dump(),
        )
    return ruling


def _details(debate: Debate, gold_agreed_before: bool | None) -> Details:
    reviews, beliefs = [each.review for each in debate.decisions if each.review], debate.transcript.checkpoints
    assurance = debate.assurance
    canaries = assurance.canaries if assurance else []
    return Details(
        decisions=[Changed(about=each.about, position=each.position, status=each.status) for each in debate.decisions],
        gold_agreed_before=gold_agreed_before,
        models=assurance.models if assurance else {},
        reviews=len(reviews),
        reviews_against=round(len(reviews) * (assurance.disagreement_rate or 0)) if assurance else 0,
        beliefs=len(beliefs),
        beliefs_not_counted=sum(not belief.counted for belief in beliefs),
        canaries=len(canaries),
        canaries_missed=sum(not canary.corrected for canary in canaries),
    )


def totals(docket: "Docket") -> Totals:
    found = Totals()
    for shift in _every_shift(docket):
        details = Details.model_validate(shift.details)
        found.changed.add(shift.changed)
        found.tokens, found.cost = found.tokens + shift.tokens, found.cost + (shift.cost or 0)
        if shift.gold_agreed is not None:
            found.gold_agreed.add(shift.gold_agreed)
            if shift.changed:
                found.helped.add(shift.gold_agreed and not details.gold_agreed_before)
                found.harmed.add(bool(details.gold_agreed_before) and not shift.gold_agreed)
        if shift.signer_agreed is not None:
            found.signer_disagreed.add(not shift.signer_agreed)
        found.reviewers_disagreed.add(details.reviews_against, details.reviews)
        found.beliefs_not_counted.add(details.beliefs_not_counted, details.beliefs)
        found.canaries_missed.add(details.canaries_missed, details.canaries)
    for who, share in (("reviewers", found.reviewers_disagreed), ("signers", found.signer_disagreed)):
        if share.of >= SUSPECT_RUN and not share.count:
            found.warnings.append(f"The {who} have not disagreed once in {share.of} chances; check some yourself.")
    if found.harmed.count > found.helped.count:
        found.warnings.append("Debate has turned more right rulings wrong than wrong ones right.")
    return found


def _every_shift(docket: "Docket") -> Iterator["Shift"]:
    """A debate that ends meanwhile moves the pages along, so one already seen is passed over."""
    seen: set[int] = set()
    offset = 0
    while (page := docket.shifts.page(offset=offset)).items:
        yield from (shift for shift in page.items if shift.id not in seen)
        seen.update(shift.id for shift in page.items)
        offset += len(page.items)
