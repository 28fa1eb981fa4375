"""From the sides' claims to the values that each fact can take."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from functools import reduce
from operator import and_
from typing import Any

from lexhorn.adjudicator.claims import Claim, Dossier, Subject
from lexhorn.compiler import formula
from lexhorn.compiler.domain import Domain
from lexhorn.compiler.evaluate import Act
from lexhorn.compiler.formula import Value, Variable
from lexhorn.compiler.quantities import DISCRETE, Number
from lexhorn.compiler.vocabulary import Fact

PARTIES = ("prosecution", "defence")


def standing(claims: Sequence[Claim], fact: Fact) -> list[Claim]:
    """The claims that are heard. A finding drops the rest; a burden drops a doubtful or contested defence."""
    if len(claims) == 1 and not fact.burden_on_defence:
        return [*claims]
    if findings := [claim for claim in claims if claim.side == "court"]:
        return findings
    if not fact.burden_on_defence:
        return list(claims)
    contested = any(claim.side == "prosecution" and not claim.weak for claim in claims)
    return [claim for claim in claims if claim.side != "defence" or not (claim.weak or contested)]


def _by_side(claims: Sequence[Claim], fact: Fact) -> tuple[Domain | None, list[Domain]]:
    """The record's values, if it spoke, and those of each party that did."""

    def common(sides: Iterable[str], start: Domain) -> Domain | None:
        spoken = [claim.values for claim in claims if claim.side in sides and not claim.weak]
        return reduce(and_, spoken, start) if spoken else None

    record = common(("record", "court"), fact.domain)
    parties = (common((side,), fact.domain if record is None else record) for side in PARTIES)
    return record, [values for values in parties if values is not None]


def _agree(claims: Sequence[Claim]) -> bool:
    """Whether they all firmly give the same values, as they mostly do."""
    for claim in claims:
        if claim.weak or (claim.values is not claims[0].values and claim.values != claims[0].values):
            return False
    return True


def possible_values(claims: Sequence[Claim], fact: Fact) -> Domain:
    if not claims:
        return fact.domain if fact.presumed is None else Domain.point(fact.presumed)
    if _agree(claims):
        return claims[0].values
    record, parties = _by_side(claims, fact)
    default = fact.domain if fact.presumed is None else Domain.point(fact.presumed)
    firm = parties or [default if record is None else record]
    doubts = [claim.values & (record or fact.domain) for claim in claims if claim.weak]
    return Domain.of(interval for values in (*firm, *doubts) for interval in values.intervals)


def _clashes(claims: Sequence[Claim], fact: Fact) -> bool:
    record, parties = _by_side(claims, fact)
    return not all(values for values in (record, *parties) if values is not None)


def unsat_core(dossier: Dossier) -> set[str]:
    """Facts that clash, and of which none can be spared. Empty if the defendant is consistent."""
    at_odds = [(subject, claims) for subject, claims in dossier.claims.items() if claims[1:] and not _agree(claims)]
    if not at_odds:
        return set()
    heard = {subject: standing(claims, subject.fact) for subject, claims in at_odds}
    subject = next((subject for subject, claims in heard.items() if _clashes(claims, subject.fact)), None)
    if subject is None:
        return set()
    core = _needed(heard[subject], subject.fact)
    # Some of these facts may also clash, among fewer of them, about something else.
    for spare in [claim.fact_id for claim in heard[subject] if claim.fact_id in core]:
        rest = core - {spare}
        if any(_clashes([c for c in claims if c.fact_id in rest], s.fact) for s, claims in heard.items()):
            core = rest
    return core


def _needed(claims: list[Claim], fact: Fact) -> set[str]:
    """Takes the claim that ends the shortest clashing run, again and again, until those taken clash."""
    taken: list[Claim] = []
    while not _clashes(taken, fact):
        low, high = 0, len(claims)
        while high - low > 1:
            middle = (low + high) // 2
            low, high = (low, middle) if _clashes(taken + claims[:middle], fact) else (middle, high)
        taken.append(claims[low])
        claims = claims[:low]
    return {claim.fact_id for claim in taken}


class CaseValues:
    """One defendant's facts: a number where one value is left, and a variable where several are."""

    def __init__(self, claims: Mapping[Subject, list[Claim]], region: str | None) -> None:
        self._claims: dict[Subject, list[Claim]] = {}
        self._domains: dict[Subject, Domain] = {}
        self._stated: dict[str | None, dict[str, Number | None]] = {}
        # The quantities and days that are firmly settled. `outline` is all that the case says, but for their values.
        self.varying: list[Subject] = []
        outline: list[Hashable] = [region]
        for subject, said in claims.items():
            act, fact = subject
            speakers: Hashable
            if len(said) == 1 and not (said[0].weak or fact.burden_on_defence):
                heard, domain, speakers = said, said[0].values, said[0].fact_id
            elif heard := standing(said, fact):
                domain, speakers = possible_values(heard, fact), tuple([(claim.fact_id, claim.weak) for claim in heard])
            else:
                continue
            self._claims[subject], self._domains[subject] = heard, domain
            only = self._stated.setdefault(act, {})[fact.name] = domain.only
            if only is None or fact.type.kind in DISCRETE or (heard[0].weak and self.is_presumed(subject)):
                outline += subject, speakers, domain if only is None else only
            else:
                self.varying.append(subject)
                outline += subject, speakers, None
        self.outline = tuple(outline)
        self._region = region or ""
        self._values: dict[Subject, Value] = {}
        self.spoken = self._claims.keys()
        self.subjects: dict[Variable, Subject] = {}

    @staticmethod
    def subject(fact: Fact, act: Act) -> Subject:
        return Subject(act.name if fact.owner == "act" else None, fact)

    def claims(self, subject: Subject) -> list[Claim]:
        return self._claims.get(subject, [])

    def spoken_of(self) -> list[Subject]:
        return [*self._claims]

    def stated_of(self, act: str | None) -> Mapping[str, Number | None]:
        """The facts claimed of one act, or of the actor: each with its value, or `None` if several are left."""
        return self._stated.get(act) or {}

    def is_regional(self, fact: Fact) -> bool:
        return self._region in fact.regional

    def is_presumed(self, subject: Subject) -> bool:
        return subject.fact.presumed is not None and all(claim.weak for claim in self.claims(subject))

    def domain(self, subject: Subject) -> Domain:
        if subject.fact.owner == "parameter":
            return subject.fact.regional.get(self._region, subject.fact.domain)
        return self._domains.get(subject) or possible_values((), subject.fact)

    def value(self, fact: Fact, act: Act) -> Value:
        # It finds what the `Subject` would, and costs far less to make.
        key: Any = act.name if fact.owner == "act" else None, fact
        if fact.presumed is not None and key not in self._claims:
            return fact.presumed
        if (found := self._values.get(key)) is None:
            domain = self.domain(subject := Subject(*key))
            if (found := domain.only) is None:
                self.subjects[found := formula.variable(subject.name, fact.type, domain)] = subject
            self._values[subject] = found
        return found

    def stated(self, fact: Fact, act: Act) -> bool:
        return (act.name if fact.owner == "act" else None, fact) in self._claims
