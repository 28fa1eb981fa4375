"""The record of a proceeding: what was said in public, what was planned in private, and what the judge believed."""

from typing import Annotated, Literal, Self

from pydantic import BaseModel, Field, model_validator

Percent = Annotated[int, Field(ge=0, le=100)]


class Seat(BaseModel, frozen=True, extra="forbid"):
    """`role` is the gateway's, and so picks the model. Seats of one `side` share their private strategies."""

    id: str
    role: str
    side: str = ""
    name: str = ""
    model: str = ""
    person: bool = False


class Issue(BaseModel, frozen=True, extra="forbid"):
    id: str
    question: str
    options: list[str] = []


class Cite(BaseModel, frozen=True, extra="forbid"):
    """Words of the record or of the law. With no `place` that they were checked against, they are unverified."""

    text: str
    place: str = ""
    # Of a numbered passage. Speakers are then shown this in place of the words.
    id: str = ""


class Point(BaseModel, frozen=True, extra="forbid"):
    """One claim. The engine gives it the `id` by which a later point `answers` it."""

    id: str = ""
    issue: str = ""
    position: str = ""
    answers: str = ""
    text: str
    cites: list[Cite] = []


class Turn(BaseModel, frozen=True, extra="forbid"):
    """Public. `refusals` says why earlier attempts were not accepted; a turn that never was is `forfeited`."""

    number: int
    seat: str
    phase: str
    words: str = ""
    points: list[Point] = []
    refusals: list[str] = []
    forfeited: bool = False


class Strategy(BaseModel, frozen=True, extra="forbid"):
    """Private: shown again only to seats of the same side."""

    turn: int
    seat: str
    text: str


class Checkpoint(BaseModel, frozen=True, extra="forbid"):
    """What the judge said of one issue after a turn. One that is not `counted` leaves the earlier belief standing."""

    after_turn: int
    issue: str
    position: str
    confidence: Percent
    reasons: str = ""
    cites: list[Cite] = []
    counted: bool = True
    note: str = ""


class Section(BaseModel, frozen=True, extra="forbid"):
    """Matter that is not a turn, such as the pleadings or the outcome. `title` is a key of the wording, or text."""

    title: str
    lines: list[str]


class Transcript(BaseModel, frozen=True, extra="forbid"):
    version: Literal[1] = 1
    kind: str
    title: str = ""
    seats: list[Seat]
    issues: list[Issue] = []
    background: list[Section] = []
    turns: list[Turn] = []
    strategies: list[Strategy] = []
    checkpoints: list[Checkpoint] = []
    outcome: list[Section] = []
    warnings: list[str] = []

    @model_validator(mode="after")
    def _every_turn_has_a_seat(self) -> Self:
        if unknown := {turn.seat for turn in self.turns} - {seat.id for seat in self.seats}:
            raise ValueError(f"no seat is called {', '.join(sorted(unknown))}")
        return self

    def public(self) -> Self:
        """Fit to hand to the other side."""
        return self.model_copy(update={"strategies": []})
