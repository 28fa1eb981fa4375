"""A draft judgment: what it decides, as data, and how it reads, as blocks of plain text."""

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from lexhorn.adjudicator.result import Figure, PackId, Sentence
from lexhorn.adjudicator.sentencing import FINE
from lexhorn.agents.phrases import Language
from lexhorn.agents.precedents.search import Precedent
from lexhorn.agents.verification.findings import Audit

Kind = Literal["notice", "court", "title", "number", "heading", "paragraph", "order", "signature", "annex", "item"]


class Part(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)


class Added(Part):
    """A supplementary sanction. `amount` is money or months, as the sanction has it."""

    sanction: str
    amount: Figure | None = None


class Penalty(Part):
    """`sanction` is a principal one, `exempt`, or one such as `fine_only`, as in a result."""

    sanction: str
    months: Figure | None = None
    probation_months: Figure | None = None
    added: list[Added] = Field(default_factory=list)

    def as_sentence(self) -> Sentence:
        return Sentence(
            sanction=self.sanction,
            months=self.months,
            probation_months=self.probation_months,
            fine=next((part.amount for part in self.added if part.sanction == FINE), None),
            supplementary=[part.sanction for part in self.added],
        )


class Holding(Part):
    """What a judge answers. With several charges, `counts` has a penalty for each, in the ruling's order."""

    verdict: str
    articles: list[str]
    counts: list[Penalty] = Field(default_factory=list)
    sentence: Penalty | None
    reasons: str


class Decision(Holding):
    name: str
    charges: list[str]


class Block(Part):
    kind: Kind
    text: str


class Judgment(Part):
    """`model` is `None` where the template wrote it. Only a person's sign-off makes it more than a draft."""

    format_version: Literal[1] = 1
    draft: Literal[True] = True
    case: str | None
    pack: PackId
    language: Language
    model: str | None
    decisions: list[Decision]
    precedents: list[Precedent]
    blocks: list[Block]
    audit: Audit | None = None

    @property
    def cited(self) -> list[str]:
        return list(dict.fromkeys(article for decision in self.decisions for article in decision.articles))

    @property
    def text(self) -> str:
        """The judgment itself, without the notes for its reviewer."""
        return "\n".join(block.text for block in self.blocks if block.kind not in ("notice", "annex", "item"))
