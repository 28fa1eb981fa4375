"""A draft with all that a person needs to accept or refuse it."""

from typing import Literal

from lexhorn.adjudicator.changes import Differences
from lexhorn.adjudicator.result import Part
from lexhorn.agents.formalising.checklist import Checklist
from lexhorn.agents.formalising.gold import CaseResult
from lexhorn.agents.formalising.trial import Failure
from lexhorn.agents.verification.findings import Assurance, Review

# `unconfirmed` has passed every check that needs no model, and lacks the reviewers' two sign-offs.
Status = Literal["confirmed", "unconfirmed", "failed"]


class Round(Part):
    number: int
    failures: list[Failure]


class FileChange(Part):
    """`path` is within the pack's folder, and `before` is empty for a new file."""

    path: str
    before: str
    after: str


class Confirmation(Part):
    review: Review
    assurance: Assurance
    # The second derivation, and how it differs from the first.
    law: str = ""
    differences: Differences | None = None


class Proposal(Part):
    """`law` is the draft of the round that came nearest to passing."""

    format: Literal[1] = 1
    name: str
    model: str
    status: Status
    # Where the pack is, and its digest when the draft was tested. Nothing for a draft that is a pack of its own.
    pack: str | None
    pack_digest: str | None
    law: str
    compiles: bool
    failures: list[Failure]
    warnings: list[str]
    cases: list[CaseResult]
    differences: Differences | None
    checklist: Checklist
    confirmation: Confirmation | None
    files: list[FileChange]
    rounds: list[Round]
    notices: list[str]
    # The failure of a model that ended the work early.
    stopped: str | None
    calls: int
    tokens: int
    cost: float
