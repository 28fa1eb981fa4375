"""A case's facts, checked against the pack and sorted into each defendant's claims."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from lexhorn.adjudicator import case
from lexhorn.adjudicator.documents import CaseError, Place
from lexhorn.adjudicator.literals import plain, quoted, read_values
from lexhorn.compiler.domain import Domain
from lexhorn.compiler.rules import Pack
from lexhorn.compiler.vocabulary import OCCURRED, Action, Fact
from lexhorn.grammar.source import did_you_mean, suggest

WEAK_BELOW = 0.5
HAPPENED = Domain.point(1)


class Subject(NamedTuple):
    """What a claim is about: a fact of one act, or (with no act) of the actor."""

    act: str | None
    fact: Fact

    @property
    def name(self) -> str:
        return self.fact.name if self.act is None else f"{self.act}.{self.fact.name}"


# A look-up costs a fifth of what making one does.
_subject = lru_cache(maxsize=2**14)(Subject)


class Claim(NamedTuple):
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
        found[id] = fact if fact.id else fact.called(id)
    return list(found.values())


def sort_claims(facts: Sequence[case.Fact], pack: Pack, without: case.Side | None = None) -> list[Dossier]:
    """`without` drops one side's claims, and the acts that only it names. Its defendants stay."""
    dossiers: dict[str, Dossier] = {}
    unnamed: dict[tuple[str, str], Place] = {}
    dated: dict[tuple[str, str], list[tuple[case.Fact, Place]]] = {}
    for position, fact in enumerate(facts):
        place: Place = ("facts", position)
        if not (dossier := dossiers.get(person := " ".join(fact.actor.casefold().split()))):
            dossier = dossiers[person] = Dossier(fact.actor, {}, {})
        elif dossier.name != fact.actor:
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
        weak = fact.confidence < WEAK_BELOW and fact.side != "court"
        for subject, values in _claims(fact, action, act, pack, place).items():
            dossier.claims.setdefault(subject, []).append(Claim(fact.id or "", fact.side, weak, values))
    for dossier in dossiers.values():
        if len(facts) > 1:
            _check_acts(dossier, unnamed)
        _check_ages(dossier, pack, facts)
        for name, named in dossier.acts.items() if dated else ():
            named.day = _day(dated.get((dossier.name, name), []))
    return list(dossiers.values())


def _action(fact: case.Fact, pack: Pack, place: Place) -> Action | None:
    if fact.action is None:
        for key in ("act", "date", OCCURRED) if fact.act or fact.date or fact.occurred is not None else ():
            if getattr(fact, key) is not None:
                raise CaseError((*place, key), f"`{key}` speaks of an act, so this fact needs an `action`")
        return None
    actions = pack.vocabulary.actions
    name = fact.action if fact.action in actions else _spelling(fact.action, actions)
    if name is None:
        hint = suggest(fact.action, actions, "see the pack's `action` lines")
        raise CaseError((*place, "action"), f"the pack has no action {quoted(fact.action)}; {hint}")
    return actions[name]


def _claims(fact: case.Fact, action: Action | None, act: str | None, pack: Pack, place: Place) -> dict[Subject, Domain]:
    personal, own = pack.vocabulary.actor, action.facts if action else {}
    written = fact.conditions.items()
    claims: dict[Subject, Domain] = {}
    for key, value in (*written, (OCCURRED, fact.occurred)) if action and fact.speaks_of_occurring else written:
        known = own.get(key) or personal.get(key) or _misspelt(key, action, pack, place)
        subject = _subject(act if known.owner == "act" else None, known)
        if subject in claims:
            as_key = key == OCCURRED and fact.speaks_of_occurring
            spot = (*place, key) if as_key else (*place, "conditions", key)
            raise CaseError(spot, f"the key `{known.name}` is given twice")
        try:
            claims[subject] = read_values(value, known, pack)
        except ValueError as error:
            raise CaseError((*place, "conditions", key), str(error)) from None
    if action and fact.side != "defence":
        claims.setdefault(_subject(act, own[OCCURRED]), HAPPENED)
    return claims


def _misspelt(key: str, action: Action | None, pack: Pack, place: Place) -> Fact:
    """The fact, if only the case or the width of its letters differs."""
    known = {**pack.vocabulary.actor, **(action.facts if action else {})}
    if (name := _spelling(key, known)) is None:
        raise CaseError((*place, "conditions", key), _unknown_fact(key, known, action, pack))
    return known[name]


def _spelling(written: str, known: Mapping[str, object]) -> str | None:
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
    for subject in dossier.claims:
        born = (since := subject.fact.years_since) and pack.vocabulary.actor.get(since)
        if born and Subject(None, born) in dossier.claims:
            position = [fact.id for fact in facts].index(dossier.claims[subject][0].fact_id)
            cause = f"`{subject.name}` is counted from `{born.name}`, which the case also gives; keep one of them"
            raise CaseError(("facts", position, "conditions", subject.name), cause)


def _day(dated: Sequence[tuple[case.Fact, Place]]) -> date | None:
    """An act's day picks its law, so it cannot be left in dispute. The court's finding settles it."""
    if len(dated) == 1:
        return dated[0][0].date
    dated = [pair for pair in dated if pair[0].side == "court"] or dated
    for fact, place in dated:
        if fact.date != dated[0][0].date:
            cause = f"fact {dated[0][0].id} dates this act {dated[0][0].date}; give one day, or a finding by the court"
            raise CaseError((*place, "date"), cause)
    return dated[0][0].date if dated else None
