"""Verdicts alone, with no proof and no sentence, for many rows of facts about one kind of act."""

from collections.abc import Mapping
from datetime import date
from typing import Any

from lexhorn.adjudicator.case import Case
from lexhorn.adjudicator.decide import adjudicate
from lexhorn.adjudicator.fast.settled import SettledHearing
from lexhorn.adjudicator.literals import read_values, region_key
from lexhorn.adjudicator.values import CaseValues
from lexhorn.compiler.evaluate import Act
from lexhorn.compiler.fast.frames import NOTHING, Stated, Unsettled
from lexhorn.compiler.fast.settled import SettledGrounding
from lexhorn.compiler.formula import Value
from lexhorn.compiler.quantities import Number
from lexhorn.compiler.readings import Readings
from lexhorn.compiler.rules import Pack
from lexhorn.compiler.solving import is_solver_only
from lexhorn.compiler.vocabulary import OCCURRED, Fact


class Screen:
    """A row is the `conditions` of one fact on the record. Its verdict is the one that `adjudicate` gives."""

    def __init__(self, pack: Pack, action: str, day: date | str, region: str | None = None) -> None:
        self._pack, self._case = pack, {"date": day, "region": region}
        self._fact = {"actor": "the defendant", "action": action}
        # This also refuses an action or a day that a case could not have.
        dated = adjudicate(self._whole({}), pack).date
        self._act = Act(action, action, dated, dated)
        known = None if pack.civil else pack.vocabulary.actions.get(action)
        self._facts = {**pack.vocabulary.actor, **known.facts} if known else {}
        self._either = [{fact.name, fact.years_since} for fact in self._facts.values() if fact.years_since]
        self._unstated = CaseValues({}, region_key(region))

    def verdict(self, row: Mapping[str, Any]) -> str:
        try:
            return self._settled(row)
        except Unsettled:
            return adjudicate(self._whole(row), self._pack).defendants[0].verdict

    def _whole(self, row: Mapping[str, Any]) -> Case:
        return Case.from_data({**self._case, "facts": [{**self._fact, "conditions": dict(row)}]})

    def _settled(self, row: Mapping[str, Any]) -> str:
        """Whatever is open, oddly spelt or wrong is left to a whole hearing."""
        stated: dict[str, Number | None] = {OCCURRED: 1}
        try:
            for name, value in row.items():
                stated[name] = read_values(value, self._facts[name], self._pack).only
        except (KeyError, ValueError):
            raise Unsettled from None
        unfit = not self._facts or is_solver_only() or None in stated.values()
        if unfit or (self._either and any(stated.keys() >= pair for pair in self._either)):
            raise Unsettled
        ground = SettledGrounding(self._pack, [self._act], _Row(stated, self._unstated), None)
        return SettledHearing(ground, Readings(), ground.acts).verdict


class _Row:
    def __init__(self, stated: Stated, unstated: CaseValues) -> None:
        self._stated, self._unstated = stated, unstated

    def value(self, fact: Fact, act: Act) -> Value:
        found = self._stated.get(fact.name)
        return self._unstated.value(fact, act) if found is None else found

    def stated(self, fact: Fact, act: Act) -> bool:
        return fact.name in self._stated

    def stated_of(self, act: str | None) -> Stated:
        return self._stated if act else NOTHING
