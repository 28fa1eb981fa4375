"""What a search compares: one convicted defendant, as the kernel sees them."""

import re
from collections.abc import Collection
from statistics import fmean

from pydantic import BaseModel, Field

from lexhorn.adjudicator.charges import offence_cited
from lexhorn.adjudicator.result import Defendant, Figure
from lexhorn.adjudicator.sentencing import EXEMPT, FINE
from lexhorn.agents.phrases import Phrases
from lexhorn.compiler.rules import Pack
from lexhorn.compiler.vocabulary import OCCURRED

# A quantity as a proof shows it, in its fact's own unit. Of a range, the lower end.
QUANTITY = re.compile(r"(?:[≥>] )?(\d[\d,]*(?:\.\d+)?)(?: |$)")


class CourtSentence(BaseModel, allow_inf_nan=False):
    sanction: str | None = None
    months: float | None = Field(default=None, ge=0)
    probation_months: float | None = Field(default=None, ge=0)
    fine: float | None = Field(default=None, ge=0)

    def in_words(self, say: Phrases) -> str:
        """Only what the record states: unlike a ruling's sentence, it may lack the kind, or everything."""
        kind = say.sanction(self.sanction) if self.sanction and self.sanction in say.vocabulary.sanctions else ""
        parts = [say("term", kind, say.months(_whole(self.months)) if self.months else "").strip()]
        if self.probation_months:
            parts.append(say("probation", say.months(_whole(self.probation_months))))
        if self.fine:
            parts.append(say("term", say.sanction(FINE), say.amount(_whole(self.fine), say.vocabulary.currency)))
        return say.join("clauses", parts) or say("exempt" if self.sanction == EXEMPT else "unknown")


def _whole(figure: float) -> Figure:
    return int(figure) if figure.is_integer() else figure


class Profile(BaseModel):
    """`brackets` are article/clause. `facts` are the claimed facts and the sentencing rules that the proofs rest on."""

    articles: list[str]
    brackets: list[str]
    facts: list[str]
    quantities: dict[str, float]


class Convict(Profile):
    """`articles` are the court's offences that the kernel confirms, and `unconfirmed` its others."""

    name: str
    charges: list[str]
    unconfirmed: list[str]
    sentence: CourtSentence | None


class Decided(BaseModel):
    """What the docket keeps of a precedent, beside its text."""

    names: list[str]
    facts_digest: str | None
    convicts: list[Convict]


def profile_of(defendant: Defendant, pack: Pack, confirmed: Collection[str] | None = None) -> Profile:
    offence = {count.article: offence_cited(count.article, pack) for count in defendant.counts}
    counts = [count for count in defendant.counts if confirmed is None or offence[count.article] in confirmed]
    rules = [article for article in defendant.articles if article.status == "established"]
    steps = (step for article in rules for proof in article.proof for step in proof.steps)
    claimed = {item.name: item.value for step in steps for item in step.evidence if item.basis == "claimed"}
    facts = {article.id for article in rules if not article.norm and not article.rests_on_sentence}
    quantities: dict[str, float] = {}
    for subject, value in claimed.items():
        name = subject.rpartition(".")[2]
        if found := QUANTITY.match(value):
            quantities[name] = quantities.get(name, 0) + float(found[1].replace(",", ""))
        elif name != OCCURRED and value.isidentifier() and value != "false":
            facts.add(f"{name}={value}")
    return Profile(
        articles=sorted({offence[count.article] for count in counts}),
        brackets=sorted({f"{count.article}/{count.clause}" for count in counts}),
        facts=sorted(facts),
        quantities={name: amount for name, amount in quantities.items() if amount},
    )


def overlap(ours: Collection[object], theirs: Collection[object]) -> float:
    """The share of all that both have. Two empty collections are alike."""
    either = {*ours, *theirs}
    return len(set(ours).intersection(theirs)) / len(either) if either else 1.0


def facts_alike(ours: Profile, theirs: Profile) -> float:
    """From 0 to 1: half for the circumstances, half for the ratios of the quantities."""
    circumstances = overlap(ours.facts, theirs.facts)
    pairs = [(ours.quantities.get(n, 0), theirs.quantities.get(n, 0)) for n in {*ours.quantities, *theirs.quantities}]
    if not pairs:
        return circumstances
    return (circumstances + fmean(min(pair) / max(pair) for pair in pairs)) / 2
