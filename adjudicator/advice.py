"""The hook through which an adviser proposes a sentence. The kernel keeps whatever it proposes inside the law."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import field
from datetime import date
from fractions import Fraction

from lexhorn.adjudicator.claims import Subject
from lexhorn.adjudicator.result import Count, Factor
from lexhorn.adjudicator.values import CaseValues
from lexhorn.compiler.domain import Domain
from lexhorn.compiler.evaluate import Act
from lexhorn.compiler.quantities import BOOLEAN, CHOICE, Number
from lexhorn.compiler.vocabulary import OCCURRED, Fact
from lexhorn.grammar.records import record


@record()
class Circumstance:
    """A boolean fact that can be true, or one choice that a fact can take, other than the presumed one."""

    name: str
    description: str
    settled: bool


@record()
class Quantity:
    """The least that a fact can be: for a fact of an act, added up over the offence's acts."""

    name: str
    description: str
    kind: str
    least: Number


@record()
class Findings:
    """What the kernel found for one charge. The `count` holds the sentence by the pack's guideline alone."""

    count: Count
    circumstances: Sequence[Circumstance]
    quantities: Sequence[Quantity]
    acts: int
    charges: int
    # The day of the last act.
    day: date


@record()
class Advice:
    """A proposal for one charge. Any figure may lie outside the law."""

    months: Fraction
    interval: tuple[Fraction, Fraction]
    factors: Sequence[Factor] = field(default_factory=list)
    fine: Number | None = None
    suspend: bool = False
    probation_chance: float | None = None


Adviser = Callable[[Findings], Advice | None]


def asked_once(adviser: Adviser) -> Adviser:
    """For one defendant, who may be heard twice."""
    given: dict[tuple[str, str], Advice | None] = {}

    def ask(findings: Findings) -> Advice | None:
        if (key := (findings.count.article, findings.count.charge)) not in given:
            given[key] = adviser(findings)
        return given[key]

    return ask


def findings_for(count: Count, acts: Sequence[Act], charges: int, values: CaseValues) -> Findings:
    names = {None, *(act.name for act in acts)}
    circumstances: dict[str, Circumstance] = {}
    quantities: dict[str, Quantity] = {}
    for subject in values.spoken_of():
        fact = subject.fact
        if subject.act not in names or fact.name == OCCURRED:
            continue
        for found in _circumstances(fact, values.domain(subject)):
            if found.settled or found.name not in circumstances:
                circumstances[found.name] = found
        if fact.type.is_quantity and (least := _least(subject, values)):
            before = quantities[fact.name].least if fact.name in quantities else 0
            quantities[fact.name] = Quantity(fact.name, fact.description, fact.type.kind, before + least)
    day = max(act.day for act in acts)
    return Findings(count, list(circumstances.values()), list(quantities.values()), len(acts), charges, day)


def _circumstances(fact: Fact, domain: Domain) -> Iterator[Circumstance]:
    settled = domain.only is not None
    if fact.type.kind == BOOLEAN and 1 in domain and not fact.presumed:
        yield Circumstance(fact.name, fact.description, settled)
    elif fact.type.kind == CHOICE:
        for index, choice in enumerate(fact.type.choices):
            if index in domain and index != fact.presumed:
                label = next(iter(fact.type.labels[index]), choice) if fact.type.labels else choice
                yield Circumstance(f"{fact.name} is {choice}", f"{fact.description}: {label}", settled)


def _least(subject: Subject, values: CaseValues) -> Number | None:
    intervals = values.domain(subject).intervals
    return intervals[0].low if intervals else None
