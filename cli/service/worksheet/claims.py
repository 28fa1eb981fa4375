"""The table of facts: for each act, and for the person, what each side says of each fact."""

import datetime
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from lexhorn.adjudicator.claims import Claim, Dossier, Subject
from lexhorn.adjudicator.literals import describe, plain
from lexhorn.adjudicator.result import Part
from lexhorn.adjudicator.values import possible_values, standing
from lexhorn.agents.labels import spaced
from lexhorn.cli.service.worksheet.subjects import Subjects
from lexhorn.compiler.domain import Domain, Interval
from lexhorn.compiler.quantities import BOOLEAN, CHOICE, show
from lexhorn.compiler.vocabulary import OCCURRED, Fact


class Said(Part):
    """`value` is as a case would write it. A claim is not `heard` once a finding, or a burden of proof, drops it."""

    facts: list[str]
    side: str
    weak: bool = False
    heard: bool = True
    words: str
    value: Any
    quote: str | None


class Row(Part):
    name: str
    label: str
    note: str = ""
    claims: list[Said]


class Group(Part):
    """`act` is null for the facts of the person. `occurred` is null while open; `pleaded` leaves findings aside."""

    act: str | None
    action: str | None = None
    label: str = ""
    date: datetime.date | None = None
    occurred: bool | None = None
    pleaded: bool | None = None
    rows: list[Row]


def groups_of(dossier: Dossier, subjects: Subjects) -> Iterator[Group]:
    def rows(act: str | None, facts: Mapping[str, Fact]) -> list[Row]:
        ordered = (Subject(act, fact) for fact in sorted(facts.values(), key=lambda fact: fact.name != OCCURRED))
        stated = (subject for subject in ordered if subject in dossier.claims or subject.fact.name == OCCURRED)
        return [_row(subject.fact, dossier.claims.get(subject, []), subjects) for subject in stated]

    for act, named in dossier.acts.items():
        facts = subjects.actions[act].facts
        claims = dossier.claims.get(Subject(act, facts[OCCURRED]), [])
        yield Group(
            act=act,
            action=named.action,
            label=subjects.act_label(act),
            date=named.day,
            occurred=_truth(claims, facts[OCCURRED]),
            pleaded=_truth([claim for claim in claims if claim.side != "court"], facts[OCCURRED]),
            rows=rows(act, facts),
        )
    yield Group(act=None, rows=rows(None, subjects.say.vocabulary.actor))


def groups_as_written(subjects: Subjects) -> Iterator[Group]:
    """For a stored case that this pack cannot read."""
    acts: dict[str | None, list[Row]] = {}
    for id, fact in subjects.facts.items():
        stated = fact.conditions | ({OCCURRED: fact.occurred} if fact.occurred is not None else {})
        acts.setdefault(fact.act or fact.action, []).extend(
            Row(
                name=name,
                label=spaced(name),
                claims=[Said(facts=[id], side=fact.side, words=str(value), value=value, quote=fact.quote)],
            )
            for name, value in stated.items()
        )
    return (Group(act=act, label=spaced(act or ""), rows=rows) for act, rows in acts.items())


def spelt_as_the_pack(written: dict[str, Any], subjects: Subjects) -> dict[str, Any]:
    """A fact with its act named, and each name in the pack's own spelling, so that the page can find it."""
    fact, known = dict(written), dict(subjects.say.vocabulary.actor)
    if "action" in fact:
        acts = (act for act, action in subjects.actions.items() if action.name.casefold() == fact["action"].casefold())
        act = fact.get("act") or next(acts)
        fact |= {"action": subjects.actions[act].name, "act": act}
        known |= subjects.actions[act].facts
    spellings = {name.casefold(): name for name in known}
    stated = fact.get("conditions", {})
    conditions = {key if key in known else spellings[plain(key).casefold()]: stated[key] for key in stated}
    if OCCURRED in conditions:
        fact[OCCURRED] = conditions.pop(OCCURRED)
    return fact | {"conditions": conditions}


def _truth(claims: Sequence[Claim], fact: Fact) -> bool | None:
    only = possible_values(standing(claims, fact), fact).only
    return None if only is None else bool(only)


def _row(fact: Fact, claims: Sequence[Claim], subjects: Subjects) -> Row:
    say, heard = subjects.say, standing(claims, fact)
    alike: dict[object, list[Claim]] = {}
    for claim in claims:
        if fact.name != OCCURRED:
            alike[claim.fact_id] = [claim]
        elif claim.values != fact.domain or (claim.side == "court" and _truth(claims, fact) is None):
            # Every fact about an act also claims that it took place, which is shown once for each side.
            alike.setdefault((claim.side, claim.values.only), []).append(claim)
    said = [
        Said(
            facts=[claim.fact_id for claim in same],
            side=same[0].side,
            weak=all(claim.weak for claim in same),
            heard=any(claim in heard for claim in same),
            words=say.values(describe(same[0].values, fact, say.vocabulary.currency), fact),
            value=_written(same[0].values, fact, say.vocabulary.currency),
            quote=subjects.facts[same[0].fact_id].quote,
        )
        for same in alike.values()
    ]
    return Row(name=fact.name, **say.of(fact)._asdict(), claims=said)


def _written(values: Domain, fact: Fact, currency: str) -> Any:
    def stretch(interval: Interval) -> str | dict[str, str]:
        ends = {"over" if interval.low_open else "min": interval.low}
        ends["under" if interval.high_open else "max"] = interval.high
        shown = {key: show(end, fact.type, currency) for key, end in ends.items() if end is not None}
        return shown["min"] if interval.low == interval.high else shown

    if values == fact.domain and values.only is None:
        return None
    each: list[Any]
    if fact.type.kind in (BOOLEAN, CHOICE):
        each = [show(n, fact.type, currency) for n in range(len(fact.type.choices) or 2) if n in values]
    else:
        each = list(map(stretch, values.intervals))
    return each[0] if len(each) == 1 else each
