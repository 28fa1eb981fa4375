"""A certificate's facts as symbols, with premises that say which values the sides' claims leave them.

The facts are read by the reader of cases, so that `6 g` has one meaning. What the claims add up to is stated here.
"""

from collections.abc import Collection, Iterator, Sequence
from typing import Any

from lexhorn.adjudicator.certificate import rules
from lexhorn.adjudicator.certificate.terms import Node, Script, Senseless, Sort, Term
from lexhorn.adjudicator.claims import Claim, Dossier, Subject
from lexhorn.adjudicator.documents import CaseError
from lexhorn.adjudicator.literals import quoted
from lexhorn.compiler.domain import Domain, Interval
from lexhorn.compiler.quantities import BOOLEAN, BUILT_IN_TYPES, CHOICE, DATE, Type, Unit
from lexhorn.compiler.rules import Pack
from lexhorn.compiler.vocabulary import OCCURRED, Action, Fact, Vocabulary
from lexhorn.grammar.source import Source, Span

PARTIES = ("prosecution", "defence")
NOWHERE = Span(Source("certificate", ""), 0, 0)


def bare_pack(written: rules.Rules) -> Pack:
    """A pack with the certificate's vocabulary and no rule, which is all that reading the facts needs."""
    units = {name: Unit(name, kind, size) for name, kind, size in written.units}
    owned: dict[str, dict[str, Fact]] = {"actor": {}, "parameter": {}}
    of_action: dict[str, dict[str, Fact]] = {action: {} for action in written.actions}
    for position, fact in enumerate(written.facts):
        place = "rules", "facts", position
        if unknown := next((action for action in fact.actions if action not in of_action), None):
            raise CaseError(place, f"the rules have no action {quoted(unknown)}")
        if cause := _fault(fact, units):
            raise CaseError(place, cause)
        type = Type(fact.type, tuple(c[0] for c in fact.choices), tuple(tuple(c[1:]) for c in fact.choices))
        domain, burden = Domain.of([Interval(*fact.bounds)]), fact.burden_on_defence
        known = Fact(NOWHERE, fact.name, fact.owner, type, domain, "", fact.presumed, burden, fact.years_since)
        for facts in [of_action[action] for action in fact.actions] if fact.owner == "act" else [owned[fact.owner]]:
            facts[fact.name] = known
    for name, facts in of_action.items():
        if OCCURRED not in facts or facts[OCCURRED].type.kind != BOOLEAN:
            raise CaseError(("rules", "facts"), f"the action {quoted(name)} lacks the boolean fact `{OCCURRED}`")
    actions = {name: Action(NOWHERE, name, "", facts, {}, frozenset()) for name, facts in of_action.items()}
    vocabulary = Vocabulary("", units, {}, owned["actor"], owned["parameter"], actions, (), frozenset(actions))
    parts: dict[str, Any] = dict.fromkeys(Pack.__dataclass_fields__, ())
    parts.update(vocabulary=vocabulary, definitions={})
    return Pack(**parts)


def _fault(fact: rules.Fact, units: dict[str, Unit]) -> str | None:
    if not (domain := Domain.of([Interval(*fact.bounds)])):
        return "its bounds hold no value"
    if fact.presumed is not None and fact.presumed not in domain:
        return "its presumed value is out of its bounds"
    if fact.type in (BOOLEAN, CHOICE):
        last = len(fact.choices) - 1 if fact.type == CHOICE else 1
        return None if fact.bounds == (0, last) and all(fact.choices) else "its bounds do not fit its choices"
    needs_unit = fact.type not in (DATE, "integer", "number", "money")
    if needs_unit and not any(unit.kind == fact.type and unit.size == 1 for unit in units.values()):
        return f"the rules have no unit for {quoted(fact.type)}; the types are {', '.join(BUILT_IN_TYPES)} and units"
    return None


def sort_for(type: Type) -> Sort:
    return "Bool" if type.kind == BOOLEAN else "Int" if type.is_whole else "Real"


def heard(claims: Sequence[Claim], fact: Fact) -> list[Claim]:
    """A finding drops every other claim. Where the defence has the burden, a weak or contested claim of its falls."""
    if any(claim.side == "court" for claim in claims):
        return [claim for claim in claims if claim.side == "court"]
    contested = any(claim.side == "prosecution" and not claim.weak for claim in claims)
    return [c for c in claims if not (fact.burden_on_defence and c.side == "defence" and (c.weak or contested))]


class Facts:
    """One defendant's. Each fact is a symbol, but for a presumption that nobody speaks of and an undisputed date."""

    def __init__(self, script: Script, vocabulary: Vocabulary, dossier: Dossier) -> None:
        self.script = script
        self.vocabulary = vocabulary
        # In an order that does not depend on that of the keys in the file.
        subjects = sorted(dossier.claims, key=lambda subject: (subject.act or "", subject.fact.name))
        self.claims = {subject: heard(dossier.claims[subject], subject.fact) for subject in subjects}
        self._symbols: dict[Subject, Node] = {}
        self._copies: dict[tuple[Subject, str], Node] = {}

    def subject(self, owner: str, name: str, act: str, action: str) -> Subject:
        words = self.vocabulary
        known = {"act": words.actions[action].facts, "actor": words.actor, "parameter": words.parameters}
        if name not in known.get(owner, {}):
            raise Senseless(f"the rules have no {quoted(owner)} fact {quoted(name)} for {quoted(action)}")
        return Subject(act if owner == "act" else None, known[owner][name])

    def stated(self, subject: Subject) -> bool:
        return bool(self.claims.get(subject))

    def value(self, subject: Subject) -> Term:
        fact, s = subject.fact, self.script
        if fact.presumed is not None and not self.stated(subject):
            return bool(fact.presumed) if fact.type.kind == BOOLEAN else fact.presumed
        if fact.type.kind == DATE and (day := self._agreed(subject)) is not None:
            return day
        if subject not in self._symbols:
            symbol = self._symbols[subject] = s.unknown(subject.name, sort_for(fact.type))
            s.premises += [self._within(symbol, fact.domain), self._claimed(symbol, subject)]
        return self._symbols[subject]

    def _agreed(self, subject: Subject) -> Term | None:
        """The one value that every claim gives, if one of them is firm."""
        claims = self.claims.get(subject, [])
        values = {claim.values.only for claim in claims}
        return values.pop() if len(values) == 1 and not all(claim.weak for claim in claims) else None

    def _claimed(self, symbol: Node, subject: Subject) -> Term:
        s, claims, presumed = self.script, self.claims.get(subject, []), subject.fact.presumed
        firm = [claim for claim in claims if not claim.weak]
        record = s.every(self._within(symbol, c.values) for c in firm if c.side not in PARTIES)
        spoke = [party for party in PARTIES if any(claim.side == party for claim in firm)]
        sides = [s.every(self._within(symbol, c.values) for c in firm if c.side == party) for party in spoke]
        default = True if firm or presumed is None else self._within(symbol, Domain.point(presumed))
        doubts = [self._within(symbol, claim.values) for claim in claims if claim.weak]
        return s.both(record, s.some([*(sides or [default]), *doubts]))

    def agree(self, ids: Collection[str] | None = None) -> Term:
        """That these facts, or all, leave each side a value for everything. Each side has a symbol of its own."""
        return self.script.every(self._agreements(ids))

    def _agreements(self, ids: Collection[str] | None) -> Iterator[Term]:
        for subject, claims in self.claims.items():
            firm = [c for c in claims if not c.weak and (ids is None or c.fact_id in ids)]
            for side in [party for party in PARTIES if any(c.side == party for c in firm)] or ["record"]:
                binding = [claim for claim in firm if claim.side == side or claim.side not in PARTIES]
                # Reading a claim has shown that it holds a value, so only two can clash.
                if len(binding) > 1:
                    if (subject, side) not in self._copies:
                        name, sort = f"{subject.name}, for the {side}", sort_for(subject.fact.type)
                        self._copies[subject, side] = self.script.unknown(name, sort)
                    yield from (self._within(self._copies[subject, side], claim.values) for claim in binding)

    def _within(self, symbol: Node, values: Domain) -> Term:
        s = self.script
        if symbol.sort == "Bool":
            return s.both(0 in values or symbol, 1 in values or s.negate(symbol))
        return s.some(s.every(self._ends(symbol, interval)) for interval in values.intervals)

    def _ends(self, symbol: Node, interval: Interval) -> Iterator[Term]:
        if interval.low is not None:
            sign = "=" if interval.low == interval.high else ">" if interval.low_open else ">="
            yield self.script.compare(sign, symbol, interval.low)
        if interval.high is not None and interval.high != interval.low:
            yield self.script.compare("<" if interval.high_open else "<=", symbol, interval.high)
