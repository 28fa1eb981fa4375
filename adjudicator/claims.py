"""A case's facts, checked against the pack and sorted into each defendant's claims."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Any, NamedTuple

from lexhorn.adjudicator import case
from lexhorn.adjudicator.documents import CaseError, Place
from lexhorn.adjudicator.literals import plain, quoted, read_values
from lexhorn.compiler.domain import Domain
from lexhorn.compiler.rules import Pack
from lexhorn.compiler.vocabulary import OCCURRED, Action, Fact
from lexhorn.grammar.source import did_you_mean, suggest

WEAK_BELOW = 0.5


class Subject(NamedTuple):
    """What a claim is about: a fact of one act, or (with no act) of the actor."""

    act: str | None
    fact: Fact

    @property
    def name(self) -> str:
        return self.fact.name if self.act is None else f"{self.act}.{self.fact.name}"


@dataclass(frozen=True, slots=True)
class Claim:
    fact_id: str
    side: case.Side
    weak: bool
    values: Domain


@dataclass
class NamedAct:
    action: str
    day: date | None = None


@dataclass
class Dossier:
    """All that the case says of one defendant."""

    name: str
    acts: dict[str, NamedAct] = field(default_factory=dict)
    claims: dict[Subject, list[Claim]] = field(default_factory=dict)

    @property
    def undated(self) -> set[str]:
        return {name for name, act in self.acts.items() if act.day is None}

    def take_days_from(self, whole: "Dossier") -> None:
        """For one side's view of an account: a day that only the other side gave is not in dispute."""
        for name in self.undated:
            self.acts[name].day = whole.acts[name].day


def numbered(facts: Sequence[case.Fact]) -> list[case.Fact]:
    """The facts, each with its id."""
    found: dict[str, case.Fact] = {}
    for position, fact in enumerate(facts):
        id = fact.id or f"f{position + 1}"
        if id in found:
            raise CaseError(("facts", position, "id"), f"two facts are called {quoted(id)}; give each its own id")
        found[id] = fact if fact.id else fact.model_copy(update={"id": id})
    return list(found.values())


def sort_claims(facts: Sequence[case.Fact], pack: Pack, without: case.Side | None = None) -> list[Dossier]:
    """`without` drops one side's claims, and the acts that only it names. Its defendants stay."""
    dossiers: dict[str, Dossier] = {}
    unnamed: dict[tuple[str, str], Place] = {}
    dated: dict[tuple[str, str], list[tuple[case.Fact, Place]]] = {}
    for position, fact in enumerate(facts):
        place: Place = ("facts", position)
        dossier = dossiers.setdefault(" ".join(fact.actor.casefold().split()), Dossier(fact.actor))
        if dossier.name != fact.actor:
            cause = f"{quoted(fact.actor)} and {quoted(dossier.name)} may be one person; spell the name one way"
            raise CaseError((*place, "actor"), cause)
        if fact.side == without:
            continue
        action = _action(fact, pack, place)
        act = (fact.act or action.name) if action else None
        if action and act:
            if (named := dossier.acts.setdefault(act, NamedAct(action.name))).action != action.name:
                cause = f"the act {quoted(act)} is already a `{named.action}`; give this one another name"
                raise CaseError((*place, "act"), cause)
            if fact.act is None:
                unnamed.setdefault((dossier.name, action.name), place)
            if fact.date:
                dated.setdefault((dossier.name, act), []).append((fact, place))
        for subject, values in _claims(fact, action, act, pack, place).items():
            weak = fact.confidence < WEAK_BELOW and fact.side != "court"
            dossier.claims.setdefault(subject, []).append(Claim(fact.id or "", fact.side, weak, values))
    for dossier in dossiers.values():
        _check_acts(dossier, unnamed)
        _check_ages(dossier, pack, facts)
        for name, named in dossier.acts.items():
            named.day = _day(dated.get((dossier.name, name), []))
    return list(dossiers.values())


def _action(fact: case.Fact, pack: Pack, place: Place) -> Action | None:
    if fact.action is None:
        for key in ("act", "date", OCCURRED):
            if getattr(fact, key) is not None:
                raise CaseError((*place, key), f"`{key}` speaks of an act, so this fact needs an `action`")
        return None
    actions = pack.vocabulary.actions
    name = _spelling(fact.action, actions)
    if name is None:
        hint = suggest(fact.action, actions, "see the pack's `action` lines")
        raise CaseError((*place, "action"), f"the pack has no action {quoted(fact.action)}; {hint}")
    return actions[name]


def _claims(fact: case.Fact, action: Action | None, act: str | None, pack: Pack, place: Place) -> dict[Subject, Domain]:
    known = {**pack.vocabulary.actor, **(action.facts if action else {})}
    written: list[tuple[str, Any, Place]] = [(k, v, (*place, "conditions", k)) for k, v in fact.conditions.items()]
    if action and OCCURRED in fact.model_fields_set:
        written.append((OCCURRED, fact.occurred, (*place, OCCURRED)))
    claims: dict[Subject, Domain] = {}
    for key, value, spot in written:
        name = _spelling(key, known)
        if name is None:
            raise CaseError(spot, _unknown_fact(key, known, action, pack))
        subject = Subject(act if known[name].owner == "act" else None, known[name])
        if subject in claims:
            raise CaseError(spot, f"the key `{name}` is given twice")
        try:
            claims[subject] = read_values(value, subject.fact, pack)
        except ValueError as error:
            raise CaseError(spot, str(error)) from None
    if action and fact.side != "defence":
        claims.setdefault(Subject(act, action.facts[OCCURRED]), Domain.point(1))
    return claims


def _spelling(written: str, known: Mapping[str, object]) -> str | None:
    if written in known:
        return written
    folded = plain(written).casefold()
    matches = [name for name in known if name.casefold() == folded]
    return matches[0] if len(matches) == 1 else None


def _unknown_fact(key: str, known: Mapping[str, Fact], action: Action | None, pack: Pack) -> str:
    if action and key in action.terms:
        return f"`{key}` is a legal term, which the law derives; give the facts that it rests on"
    if key in pack.vocabulary.parameters:
        setter = "`region` sets" if pack.vocabulary.parameters[key].dated is None else "`parameters` may give"
        return f"`{key}` is a parameter, which the case's {setter}"
    owners = [other.name for other in pack.vocabulary.actions.values() if key in other.facts]
    if owners and action is None:
        return f"`{key}` is a fact of an act, so this fact needs an `action`, such as {owners[0]}"
    if owners and action and not did_you_mean(key, known):
        return f"`{key}` is a fact of {', '.join(owners[:5])}, not of {action.name}"
    hint = suggest(key, known, "see the pack's facts")
    return f"{action.name if action else 'the actor'} has no fact {quoted(key)}; {hint}"


def _check_acts(dossier: Dossier, unnamed: Mapping[tuple[str, str], Place]) -> None:
    for name, act in dossier.acts.items():
        if name != act.action and (place := unnamed.get((dossier.name, act.action))):
            cause = f"this `{act.action}` has no `act`, and may be the act {quoted(name)} counted twice; name it"
            raise CaseError(place, cause)


def _check_ages(dossier: Dossier, pack: Pack, facts: Sequence[case.Fact]) -> None:
    for subject, claims in dossier.claims.items():
        born = pack.vocabulary.actor.get(subject.fact.years_since or "")
        if born and Subject(None, born) in dossier.claims:
            position = [fact.id for fact in facts].index(claims[0].fact_id)
            cause = f"`{subject.name}` is counted from `{born.name}`, which the case also gives; keep one of them"
            raise CaseError(("facts", position, "conditions", subject.name), cause)


def _day(dated: Sequence[tuple[case.Fact, Place]]) -> date | None:
    """An act's day picks its law, so it cannot be left in dispute. The court's finding settles it."""
    dated = [pair for pair in dated if pair[0].side == "court"] or dated
    for fact, place in dated:
        if fact.date != dated[0][0].date:
            cause = f"fact {dated[0][0].id} dates this act {dated[0][0].date}; give one day, or a finding by the court"
            raise CaseError((*place, "date"), cause)
    return dated[0][0].date if dated else None
