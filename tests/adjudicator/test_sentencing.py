"""Lawful ranges and recommendations, with values worked out on paper."""

import pytest
from support import THEFT, fact, months, pack_of, result_of, ruling

GUIDELINE = """
guideline theft
  in force from 2021-01-01
  stands in
  action steal
  clause low
    when convicted of 10 clause 1
    effect must start prison from 6 months to 18 months
    effect must extend exactly value / 1000 coins * 1 month
    unofficial "a rule of thumb"
  clause high
    when convicted of 10 clause 2
    effect must start prison from 3 years to 7 years
guideline surrender
  clause 1
    when surrendered
    effect may reduce from 40% to 60%
"""


def test_mitigation_opens_the_next_bracket_down():
    defendant = ruling(pack_of(THEFT), fact("steal", value=50_000, surrendered=True))
    assert months(defendant.range) == [("prison", 36, 120)]
    assert months(defendant.lawful_range) == [("custody", 1, 6), ("prison", 6, 120)]


def test_a_duty_to_mitigate_leaves_only_the_lower_bracket():
    pack = pack_of(THEFT.replace("may lighten or mitigate", "must mitigate"))
    defendant = ruling(pack, fact("steal", value=50_000, surrendered=True))
    assert months(defendant.lawful_range) == [("custody", 1, 6), ("prison", 6, 36)]


@pytest.mark.parametrize(("effect", "counts"), [("may mitigate", True), ("must aggravate", False)])
def test_an_open_effect_counts_only_if_it_is_favourable(effect, counts):
    pack = pack_of(THEFT.replace("may lighten or mitigate", effect))
    defendant = ruling(pack, fact("steal", value=50_000, surrendered=None))
    assert bool(defendant.counts[0].effects) is counts
    assert ("50" in defendant.cited) is counts


def test_guideline_steps_follow_the_governing_clause_while_a_graver_one_is_open():
    defendant = ruling(pack_of(THEFT + GUIDELINE), fact("steal", value=10_000, armed=None))
    assert [(step.kind, step.months) for step in defendant.counts[0].steps] == [
        ("start", 9),
        ("extend", 19),
        ("limit", 19),
    ]


def test_an_act_of_a_lower_bracket_does_not_extend_the_base():
    small, armed = fact("steal", act="a", value=10_000), fact("steal", act="b", value=1, armed=True)
    assert ruling(pack_of(THEFT + GUIDELINE), small, armed).sentence.months == 48


def test_the_base_is_capped_before_it_is_reduced():
    defendant = ruling(pack_of(THEFT + GUIDELINE), fact("steal", value=29_000, surrendered=True))
    assert [step.months for step in defendant.counts[0].steps] == [9, 38, 36, 18, 18]


def test_a_guideline_that_stands_in_or_is_unofficial_says_so():
    warnings = result_of(pack_of(THEFT + GUIDELINE), fact("steal", value=2000)).warnings
    assert [(warning.code, warning.details["rule"]) for warning in warnings] == [
        ("stands-in", "guideline theft"),
        ("unofficial", "guideline theft/low"),
    ]


@pytest.mark.parametrize(("value", "probation"), [(2000, 17), (50_000, None)])
def test_probation_reads_the_sentence(value, probation):
    rules = """
article 72
  condition sentenced to prison up to 3 years
  clause 1
    effect may suspend
  clause 2
    when sentence is suspended
    effect must supervise from 1 year to 5 years
"""
    defendant = ruling(pack_of(THEFT + rules), fact("steal", value=value))
    assert defendant.sentence.probation_months == probation
    assert ("72" in defendant.cited) is bool(probation)


def test_a_bound_that_rests_on_an_unsettled_fact_shows_its_formula():
    pack = pack_of(THEFT.replace("fine from 100 coins", "fine from 50% * value to 2 * value"))
    (known,) = ruling(pack, fact("steal", value=3000)).counts[0].additions[0].options
    (unknown,) = ruling(pack, fact("steal", value=[3000, 4000])).counts[0].additions[0].options
    assert (known.min, known.max) == (1500, 6000)
    assert (unknown.min, unknown.formula) == (None, "fine from 50% * value to 2 * value")
