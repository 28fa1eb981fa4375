"""One statute with a threshold and an exception, in each engine's own language.

Each engine has its rules loaded beforehand, and gets each case as the plain data that its API takes.
"""

from random import Random

import cedarpy
import numpy as np
from measure import Row, agree, cpu_time, each, in_turns
from openfisca_core import entities, periods, simulations, taxbenefitsystems, variables

from lexhorn.adjudicator.case import Case
from lexhorn.adjudicator.decide import adjudicate
from lexhorn.adjudicator.fast.screening import Screen
from lexhorn.compiler.load import compile_sources
from lexhorn.grammar.source import Source

LAW = """\
pack shop "The Shop Code"
  currency coins
sanction prison from 1 month to 10 years
actor
  age: integer from 0 to 130
action steal
  value: money
  in_need: boolean presumed false
article 1 "Theft"
  actor age >= 16
  action steal
  condition value >= 1000 coins
  unless in_need
  norm prohibited
  charge "theft"
  clause 1
    penalty prison up to 3 years
"""
POLICIES = """
permit (principal, action == Action::"steal", resource) when { context.age >= 16 && context.value >= 1000 };
forbid (principal, action, resource) when { context.in_need };
"""
YEAR = periods.period("2020")


def _facts(count, seed):
    dice = Random(seed)
    return [
        {"age": dice.randint(10, 60), "value": dice.randint(1, 5000), "in_need": dice.random() < 0.2}
        for _ in range(count)
    ]


class Lexhorn:
    def __init__(self):
        self._pack = compile_sources([Source("shop.law", LAW)]).require()
        self._screen = Screen(self._pack, "steal", "2020-06-01")

    def guilty(self, facts):
        return self._screen.verdict(facts) == "guilty"

    def proved_guilty(self, facts):
        case = {"date": "2020-06-01", "facts": [{"actor": "Ada", "action": "steal", "conditions": facts}]}
        return adjudicate(Case.from_data(case), self._pack).defendants[0].verdict == "guilty"


class Cedar:
    def __init__(self):
        self._policies, self._entities = cedarpy.PolicySet.from_str(POLICIES), cedarpy.Entities.from_json_str("[]")
        self._request = {
            "principal": {"type": "Person", "id": "Ada"},
            "action": {"type": "Action", "id": "steal"},
            "resource": {"type": "Goods", "id": "1"},
        }

    def guilty(self, facts):
        return cedarpy.is_authorized(self._request | {"context": facts}, self._policies, self._entities).allowed


class OpenFisca:
    def __init__(self):
        person = entities.build_entity("person", "persons", "person", is_person=True)
        self._system = taxbenefitsystems.TaxBenefitSystem([person])

        def formula(people, period):
            return (people("age", period) >= 16) & (people("value", period) >= 1000) & ~people("in_need", period)

        for name, kind in {"age": int, "value": int, "in_need": bool, "guilty": bool}.items():
            fields = {"value_type": kind, "entity": person, "definition_period": periods.DateUnit.YEAR}
            computed = {"formula": formula} if name == "guilty" else {}
            self._system.add_variable(type(name, (variables.Variable,), fields | computed))

    def guilty(self, facts):
        return bool(self.all_guilty([facts])[0])

    def all_guilty(self, cases):
        simulation = simulations.SimulationBuilder().build_default_simulation(self._system, len(cases))
        for name in cases[0]:
            simulation.set_input(name, YEAR, np.array([facts[name] for facts in cases]))
        return simulation.calculate("guilty", YEAR)


def one_at_a_time(quick):
    lexhorn, count = Lexhorn(), 50 if quick else 500
    ways = lexhorn.guilty, lexhorn.proved_guilty, Cedar().guilty, OpenFisca().guilty
    for name, way in zip(("adjudicate", "cedarpy", "openfisca-core"), ways[1:], strict=True):
        agree(name, map(lexhorn.guilty, _facts(count, 99)), map(way, _facts(count, 99)))
    sides = (lambda n, way=way: each(way, _facts(count, n)) for way in ways)
    verdict, whole, cedar, openfisca = in_turns(1 if quick else 9, *sides)
    work = "one threshold-and-exception statute, one case at a time: the verdict, by `Screen`"
    yield Row(work, "cedarpy", verdict, cedar, faster=1)
    yield Row("the same", "openfisca-core", verdict, openfisca, faster=1)
    yield Row("the same statute: the whole result, by `adjudicate`", "cedarpy", whole, cedar)
    yield Row("the same", "openfisca-core", whole, openfisca)


def all_at_once(quick):
    lexhorn, openfisca, cases = Lexhorn(), OpenFisca(), _facts(500 if quick else 100_000, 0)
    agree("openfisca-core", map(lexhorn.guilty, cases[:2000]), openfisca.all_guilty(cases[:2000]).tolist())
    ours, theirs = in_turns(
        1, lambda _: each(lexhorn.guilty, cases) * len(cases), lambda _: cpu_time(openfisca.all_guilty, cases)
    )
    yield Row(f"that statute, {len(cases):,} cases at once: the verdicts", "openfisca-core, vectorised", ours, theirs)
