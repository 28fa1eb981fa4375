"""What the models said in reading a case, and what became of it."""

from typing import Literal

from lexhorn.adjudicator.decide import Party
from lexhorn.adjudicator.result import Notice, Part

REASONS = {
    "quote": "its quote is not in the narrative",
    "figure": "its figure is not in its quote",
    "date": "the narrative gives no such day",
    "redated": "the act already has another day",
    "value": "the pack has no such value for it",
    "action": "it is no fact of that action",
    "name": "the narrative names no such person",
    "act": "its act was dropped",
    "unalleged": "the prosecution alleges no such act",
    "counted_twice": "it tells again what is already counted",
    "another_person": "it is about another person",
    "unsupported": "its quote does not show it",
    "derived": "it is counted from a date that is also given",
    "clash": "it clashed with another fact of the same side",
}
NARROWED = "the prompt was too long for the model, so it was asked about fewer offences, and no fact was explained"


class Argument(Part):
    """`articles` are the side's candidates, the likeliest first. They decide nothing."""

    suspect: str
    side: Party
    text: str
    articles: list[str]


class Dropped(Part):
    """`reason` is a key of `REASONS`."""

    id: str
    suspect: str
    side: Party
    claim: str
    quote: str
    reason: str


class Grounded(Part):
    """A value that was restated: by the formaliser, or by the rule that a vague figure is a range."""

    id: str
    by: Literal["formaliser", "rule"]
    said: str
    became: str
    quote: str


class Repair(Part):
    """One round. `about` are the clashing facts or the open questions; `changed` the facts withdrawn or added."""

    suspect: str
    cause: Literal["inconsistent", "open"]
    round: int
    about: list[str]
    changed: list[str]


class Minutes(Part):
    candidates: dict[str, list[str]]
    arguments: list[Argument]
    dropped: list[Dropped]
    grounded: list[Grounded]
    repairs: list[Repair]
    narrowed: bool = False

    def notices(self) -> list[Notice]:
        """So that whoever sees only the result still sees what was dropped and repaired."""
        found = [Notice(code="narrowed", message=NARROWED)] if self.narrowed else []
        for gone in self.dropped:
            message = f"{gone.id}, the {gone.side}'s `{gone.claim}` of {gone.suspect}, was dropped: "
            found.append(Notice(code="dropped", message=message + REASONS[gone.reason], details=gone.model_dump()))
        for repair in self.repairs:
            details = {
                "suspect": repair.suspect,
                "cause": repair.cause,
                "round": str(repair.round),
                "about": ", ".join(repair.about),
                "changed": ", ".join(repair.changed) or "-",
            }
            message = "{suspect} was {cause}, so round {round} asked about {about}; changed: {changed}"
            found.append(Notice(code="repair", message=message.format(**details), details=details))
        return found
