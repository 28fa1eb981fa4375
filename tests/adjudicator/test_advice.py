"""An adviser proposes, and the kernel keeps the proposal inside the law."""

from fractions import Fraction

import pytest
from support import THEFT, fact, pack_of, status

from lexhorn.adjudicator.advice import Advice
from lexhorn.adjudicator.case import Case
from lexhorn.adjudicator.decide import adjudicate

SECOND_OFFENCE = """
action burn
article 11 "Arson"
  action burn
  norm prohibited
  charge "arson"
  clause 1
    penalty prison from 1 year to 5 years
article 69
  condition count(offences) >= 2
  clause 1
    effect must combine prison up to 20 years
"""


def advised(pack, *facts, months=12, interval=(6, 24), seen=None, **proposed):
    def adviser(findings):
        if seen is not None:
            seen.append(findings)
        return Advice(Fraction(months), tuple(map(Fraction, interval)), **proposed)

    case = Case.from_data({"date": "2022-06-01", "facts": list(facts)})
    return adjudicate(case, pack, adviser=adviser).defendants[0]


@pytest.mark.parametrize(
    ("proposed", "surrendered", "term"),
    [(50, False, ("prison", 50)), (3, False, ("prison", 36)), (3, True, ("custody", 3)), (999, True, ("prison", 120))],
)
def test_a_term_is_kept_inside_the_lawful_range(proposed, surrendered, term):
    sentence = advised(pack_of(THEFT), fact("steal", value=50_000, surrendered=surrendered), months=proposed).sentence
    assert (sentence.sanction, sentence.months) == term


def test_the_interval_is_kept_inside_the_lawful_range():
    defendant = advised(pack_of(THEFT), fact("steal", value=50_000), months=50, interval=(10, 500))
    assert defendant.sentence.interval_months == [36, 120]


@pytest.mark.parametrize(("value", "proposed", "fine"), [(3000, 1, 1500), (3000, 2000, 2000), (3000, 10**9, 6000)])
def test_a_fine_is_kept_inside_its_bounds(value, proposed, fine):
    pack = pack_of(THEFT.replace("fine from 100 coins", "fine from 50% * value to 2 * value"))
    assert advised(pack, fact("steal", value=value), fine=proposed).sentence.fine == fine


def test_no_fine_is_named_where_its_bounds_are_unsettled_or_the_law_adds_none():
    pack = pack_of(THEFT.replace("fine from 100 coins", "fine from 50% * value to 2 * value"))
    assert advised(pack, fact("steal", value=[3000, 4000]), fine=2000).sentence.fine is None
    assert advised(pack, fact("steal", value=50_000), fine=2000).sentence.supplementary == []


def test_terms_and_intervals_of_several_charges_are_combined():
    defendant = advised(pack_of(THEFT + SECOND_OFFENCE), fact("steal", value=2000), fact("burn"), months=18)
    assert [count.sentence.months for count in defendant.counts] == [18, 18]
    assert (defendant.sentence.months, defendant.sentence.interval_months) == (30, [16, 40])


def test_the_findings_add_up_the_least_amounts_of_the_offences_own_acts():
    seen = []
    first = fact("steal", act="a", value={"min": 700, "max": 900}, place="home", armed=False)
    doubt = fact(surrendered=True, confidence=0.2)
    advised(pack_of(THEFT + SECOND_OFFENCE), first, fact("steal", act="b", value=500), fact("burn"), doubt, seen=seen)
    theft, arson = seen
    assert [(quantity.name, quantity.least) for quantity in theft.quantities] == [("value", 1200)]
    assert {found.name: found.settled for found in theft.circumstances} == {"place is home": True, "surrendered": False}
    assert (theft.acts, theft.charges, arson.quantities) == (2, 2, [])


def test_a_pack_with_no_rule_of_suspension_suspends_nothing():
    assert advised(pack_of(THEFT), fact("steal", value=2000), suspend=True).sentence.probation_months is None


@pytest.mark.parametrize(
    ("proposal", "conditions", "probation"),
    [
        ({"months": 12, "suspend": True}, {}, 18),
        ({"months": 12}, {}, None),
        ({"months": 36, "suspend": True}, {"harm": "serious_injury"}, 54),
        ({"months": 37, "suspend": True}, {"harm": "serious_injury"}, None),
        ({"months": 12, "suspend": True}, {"shows_remorse": False}, None),
        ({"months": 12, "suspend": True}, {"probation_found_suitable": False}, None),
        ({"months": 12, "suspend": True}, {"prior_sentence": "imprisonment", "prior_released_on": "2021-01-01"}, None),
    ],
)
def test_the_criminal_law_decides_whether_a_proposed_suspension_stands(prc, proposal, conditions, probation):
    injury = fact("injure", **{"fault": "intent", "harm": "minor_injury"} | conditions)
    defendant = advised(prc, injury, probation_chance=0.4, **proposal)
    lawful = probation or not proposal.get("suspend")
    assert defendant.sentence.probation_chance == (0.4 if lawful else None)
    assert defendant.sentence.probation_months == probation
    assert status(defendant, "72") == ("open" if probation else "excluded")
    assert {"72", "73"} & set(defendant.cited) == ({"72", "73"} if probation else set())
