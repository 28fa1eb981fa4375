"""What an offence needs, and which of the narrative's offers are taken, on a pack of the tests' own."""

from datetime import date

import pytest
from support import pack_of

from lexhorn.adjudicator.case import Fact
from lexhorn.adjudicator.decide import Setting
from lexhorn.adjudicator.literals import read_values
from lexhorn.agents.models.conduct import conducts
from lexhorn.agents.models.evidence import Offer
from lexhorn.agents.models.second_look import Hearing

PACK = pack_of("""
action fence
  fault: one of intent, negligence, accident
  knew: boolean
  bought: boolean presumed false
  hid: boolean presumed false
  habitual: boolean presumed false
  excused: boolean presumed false
  armed: boolean presumed false
  value: money
article 10 "Fencing"
  action fence
  condition fault is intent and knew and (bought or hid)
  condition total(value where knew) >= 1000 coins or habitual
  unless excused
  norm prohibited
  clause 1
    otherwise
    penalty custody
  clause 2
    when armed
    penalty prison
article 11 "Careless dealing"
  action fence
  condition fault is negligence and value >= 50_000 coins
  norm prohibited
  clause 1
    penalty custody
""")
FENCING, CARELESS = conducts(PACK, "fence")
ELEMENTS = {"fault": "intent", "knew": True, "bought": True, "value": 5000}


def completion(claimed, offered, acts=("a",)):
    """A value in `offered` may come with its score."""

    def offers_of(fact):
        if fact.name not in offered:
            return []
        value, score = found if isinstance(found := offered[fact.name], tuple) else (found, 0.5)
        return [Offer(fact, value, read_values(value, fact, PACK), score, 0, 4)]

    facts = [Fact(actor="Ada", action="fence", act=act, conditions=claimed) for act in acts]
    offers = Hearing(facts, Setting(PACK, date(2020, 1, 1), None, None)).completion(FENCING, offers_of)
    return None if offers is None else {offer.fact.name: offer.value for offer in offers}


def test_an_offence_needs_what_no_route_can_do_without():
    assert (FENCING.signature, CARELESS.signature) == ({"fault=intent", "knew=True"}, {"fault=negligence"})
    assert {"bought", "hid"} <= {fact.name for fact in FENCING.modes}
    assert "habitual" not in {fact.name for fact in FENCING.modes}


def test_only_what_the_offence_rests_on_is_taken():
    assert completion({}, ELEMENTS | {"armed": True, "excused": True}) == ELEMENTS


@pytest.mark.parametrize("missing", ELEMENTS)
def test_an_element_with_no_support_is_not_supplied(missing):
    assert completion({}, {name: value for name, value in ELEMENTS.items() if name != missing}) is None


def test_the_better_supported_of_two_ways_is_taken():
    found = completion({}, ELEMENTS | {"bought": (True, 0.2), "hid": (True, 0.9)})
    assert "hid" in found and "bought" not in found


@pytest.mark.parametrize("claimed", [{"value": 999}, {"knew": False}, {"fault": "accident"}, {"excused": True}])
def test_a_claimed_fact_is_never_overruled(claimed):
    assert completion(claimed, ELEMENTS) is None


@pytest.mark.parametrize(("least", "convicts"), [(1000, True), (999, False)])
def test_a_range_must_lie_wholly_past_the_threshold(least, convicts):
    assert (completion({}, ELEMENTS | {"value": {"min": least, "max": 2000}}) is not None) == convicts


def test_one_figure_is_not_counted_for_each_act():
    assert completion({}, ELEMENTS | {"value": 600}, acts=("a", "b")) is None
