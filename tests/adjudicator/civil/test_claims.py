"""Packs that decide claims: the language, the case's parameters, the report, the certificate and the bounds."""

import json
from datetime import date
from fractions import Fraction
from itertools import product
from random import Random

import pytest

from lexhorn.adjudicator.case import Case
from lexhorn.adjudicator.certificate.write import sealed
from lexhorn.adjudicator.civil.balances import years_between
from lexhorn.adjudicator.decide import adjudicate
from lexhorn.adjudicator.documents import CaseError
from lexhorn.adjudicator.result import Result
from lexhorn.agents.award_bounds import award_bounds
from lexhorn.agents.phrases import Phrases
from lexhorn.agents.report import render
from lexhorn.compiler.load import compile_sources, load_pack
from lexhorn.grammar.formatter import format_source
from lexhorn.grammar.source import Source

SHOP = """\
pack shop "The Shop Code"
  currency coins
  decides claims

parameter base: number
  dated
  between 1% and 5%
  from 2020-01-01 to 2020-12-31 2%

action buy
  price: money
  due_on: date

action pay
  amount: money

article 1 "The price"
  action buy
  condition price > 0
  norm liable
  clause 1
    effect must award exactly price
    effect must accrue at 2 * base on (due_on or date) from due_on or date
    effect must credit exactly total(amount of pay)
"""
FAULTS = [
    ("  decides claims\n", "", "member", "norm liable", "decides claims"),
    ("norm liable", "norm lible", "unknown-name", "lible", "did you mean liable?"),
    ("must accrue", "must acrue", "effect", "acrue", "did you mean accrue?"),
    ("must award exactly price", "may lighten", "effect", "lighten", "award"),
    ("must award exactly", "must award up to", "effect", "effect must award up to price", "exactly"),
    ("must award exactly", "may award exactly", "effect", "effect may award exactly price", "must"),
    ("total(amount of pay)", "price", "effect", "effect must credit exactly price", "total("),
    ("base on (due_on or date)", "base", "type", "base", "base on date"),
    ("base on (due_on or date)", "price on date", "unknown-name", "price", "dated"),
    ("base on (due_on or date)", "base on price", "type", "price", "date"),
    ("2 * base on (due_on or date)", "price * base on date", "not-linear", "price * base on date", ""),
    ("from due_on or date", "until price", "type", "price", "date"),
    ("price > 0", "base on date > 0", "scope", "base on date", "at"),
    ("2020-12-31 2%", "2020-12-31 9%", "range", "from 2020-01-01 to 2020-12-31 9%", ""),
    ("2020-12-31 2%", "2019-12-31 2%", "date", "from 2020-01-01 to 2019-12-31 2%", "swap"),
    ("  dated\n", "  from 2020-12-31 to 2021-01-01 3%\n", "duplicate", "from 2020-01-01 to 2020-12-31 2%", ""),
    ("  dated\n", "  dated\n  in north 2%\n", "type", "dated", ""),
    ("  clause 1\n", "  clause 1\n    penalty fine\n", "clause", "penalty fine", "award"),
]


@pytest.fixture(scope="module")
def shop():
    return compile_sources([Source("shop.law", SHOP)]).require()


@pytest.fixture(scope="module")
def lending():
    return load_pack("prc-lending")


def sale(day="2020-06-01", **keys):
    facts = [{"actor": "A", "action": "buy", "conditions": {"price": 1000}}]
    return Case.from_data({"date": day, "judged": "2022-06-01", "facts": facts, **keys})


def loan(*more, **conditions):
    facts = [{"action": "borrow", "conditions": {"note_amount": 10000, **conditions}}, *more]
    facts = [{"actor": "Bo", **fact} for fact in facts]
    return {"date": "2022-01-01", "judged": "2026-01-01", "facts": facts}


def repaid(amount, day="2022-07-01", **keys):
    return {"action": "repay", "date": day, "occurred": True, "conditions": {"amount": amount}, **keys}


@pytest.mark.parametrize(("right", "wrong", "code", "underlined", "help"), FAULTS)
def test_a_fault_is_underlined_and_helped(right, wrong, code, underlined, help):
    found = compile_sources([Source("shop.law", SHOP.replace(right, wrong))]).diagnostics
    assert any((d.code, d.span.text) == (code, underlined) and help in d.help for d in found), list(map(str, found))


def test_the_formatter_keeps_the_new_forms():
    assert format_source(Source("shop.law", SHOP.replace(" on (", "   on("))) == SHOP


def test_a_pack_of_offences_keeps_the_new_verbs_free():
    text = "pack p\nsanction jail\naction hit\narticle 1\n  clause 1\n    effect must limit\n"
    assert [found.severity for found in compile_sources([Source("p.law", text)]).diagnostics] == ["warning"]


def test_a_result_on_offences_gains_no_key():
    case = Case.from_data({"date": "2024-03-01", "facts": [{"actor": "Dee", "action": "possess"}]})
    written = adjudicate(case, load_pack("us-drugs")).model_dump_json() + case.model_dump_json()
    assert "award" not in written and "parameters" not in written


@pytest.mark.parametrize(
    ("day", "given", "least", "most"),
    [
        ("2020-06-01", {}, 80, None),
        ("2021-06-01", {}, 20, 100),
        ("2020-06-01", {"2020-06-01": "3%"}, 120, None),
        ("2021-06-01", {"2021-05-01 to 2021-06-01": "3%"}, 60, None),
        ("2021-06-01", {"2021-05-01 to 2021-05-31": "3%"}, 20, 100),
        ("2021-06-01", {"２０２１年６月１日至2021年6月2日": ["3%", "4%"]}, 60, 80),
    ],
)
def test_a_dated_figure_is_the_cases_else_the_packs_else_unknown(shop, day, given, least, most):
    result = adjudicate(sale(day, parameters={"base": given}), shop)
    [ruling] = result.defendants
    assert (ruling.award.interest, ruling.award_at_most and ruling.award_at_most.interest) == (least, most)
    assert [question.fact.name for question in ruling.questions] == [f"base on {day}"] * bool(most)
    assert Result.model_validate_json(result.model_dump_json()) == result


@pytest.mark.parametrize(
    ("parameters", "cause"),
    [
        ({"bsae": {}}, "did you mean base"),
        ({"base": "3%"}, "give a mapping"),
        ({"base": {}, "BASE": {}}, "given twice"),
        ({"base": {"2020-06-01": 3.65}}, "out of bounds"),
        ({"base": {"2020-06": "3%"}}, "is not a date"),
        ({"base": {"2020-06-02 to 2020-06-01": "3%"}}, "after the last"),
        ({"base": {"2020-06-01 to 2020-07-01": "3%", "2020-07-01": "4%"}}, "also gives a figure"),
        ({"base": {str(date.fromordinal(730_000 + n)): "3%" for n in range(1001)}}, "up to 1,000"),
    ],
)
def test_bad_parameters_are_refused_with_their_place(shop, parameters, cause):
    with pytest.raises(CaseError, match=cause) as refused:
        adjudicate(sale(parameters=parameters), shop)
    assert refused.value.place[0] == "parameters"


def test_whole_months_and_years_are_exact():
    days = [date(*day).toordinal() for day in ((2010, 1, 1), (2024, 1, 1), (2024, 2, 1), (2024, 3, 1))]
    assert [years_between(*days[n : n + 2]) for n in range(3)] == [14, Fraction(1, 12), Fraction(1, 12)]


def test_the_bounds_hold_every_way_of_settling_the_facts(lending):
    random = Random(8)
    choices = {
        "yearly_rate": ["6%", "30%"],
        "delivered": [9000, 10000],
        "due_on": ["2022-06-30", "2023-06-30"],
        "filed_on": ["2024-01-01", "2025-12-01"],
        "sham": [False, True],
        "pleads_limitation": [False, True],
        "penalty_sum": [0, 900],
        "amount": [500, 6000],
        "lpr": ["3%", "5%"],
    }

    def ruling(amount, lpr, **facts):
        renewal = {"action": "renew", "date": "2023-01-01", "conditions": {"interest_added": 700}}
        case = loan(repaid(amount, "2022-05-01"), renewal, **facts)
        case["parameters"] = {"lpr": {"2022-01-01 to 2026-01-01": lpr}}
        return adjudicate(Case.from_data(case), lending).defendants[0]

    widths = []
    for _ in range(10):
        unsettled = random.sample(sorted(choices), 3)
        facts = {name: values if name in unsettled else random.choice(values) for name, values in choices.items()}
        bounded = ruling(**facts)
        least, most = bounded.award, bounded.award_at_most or bounded.award
        widths.append(most.total - least.total)
        for values in product(*(choices[name] for name in unsettled)):
            settled = ruling(**facts | dict(zip(unsettled, values, strict=True)))
            assert settled.award_at_most is None
            assert least.principal <= settled.award.principal <= most.principal, facts
            assert least.total <= settled.award.total <= most.total, facts
    assert sum(width > 0 for width in widths) > 5


DISPUTE = loan(repaid(3000, side="defendant"), {"action": "repay", "side": "plaintiff", "conditions": {"amount": 1000}})
VERDICTS = {
    "liable": DISPUTE,
    "not_liable": loan(delivered=0),
    "barred": loan(due_on="2022-02-01", filed_on="2025-06-01", pleads_limitation=True),
    "discharged": loan(repaid(10000), filed_on="2025-06-01"),
    "undetermined": loan(repaid([0, 10000]), filed_on="2025-06-01"),
}


@pytest.mark.parametrize("verdict", VERDICTS)
def test_the_report_has_no_word_of_crime(lending, verdict):
    result = adjudicate(Case.from_data(VERDICTS[verdict]), lending)
    assert result.defendants[0].verdict == verdict
    english, chinese = (render(result, lending, language) for language in ("en", "zh"))
    assert f"Bo: {Phrases(lending, 'en')(f'verdict.{verdict}')}" in english
    assert not [w for w in ("guilt", "offence", "convict", "prosecut", "sentence") if w in english.casefold()]
    # One ground of nullity speaks of crime itself.
    assert not [word for word in ("罪", "刑", "控方", "辩方", "追诉") if word in chinese.replace("违法犯罪", "")]


def test_both_languages_have_the_same_civil_words(lending):
    english, chinese = (Phrases(lending, language).words for language in ("en", "zh"))
    assert english.keys() == chinese.keys()
    assert all(english[key].keys() == chinese[key].keys() for key in ("award", "verdict", "verdict_word"))


def test_a_sides_view_keeps_the_day_that_only_the_other_gave(lending):
    case = loan(*DISPUTE["facts"][1:], yearly_rate="12%") | {"parameters": {"lpr": {"2022-01-01": "4%"}}}
    result = adjudicate(Case.from_data(case), lending)
    views = result.defendants[0].views
    assert (views["prosecution"].award.principal, views["defence"].award.principal) == (9600, 7600)
    assert "Principal: 7,600 yuan to 9,600 yuan" in render(result, lending)
    assert "本金：7,600元至9,600元" in render(result, lending, "zh")


def test_a_payment_with_no_day_or_no_account_is_warned_of(lending):
    def codes(day):
        return [notice.code for notice in adjudicate(Case.from_data(loan(repaid(1, day))), lending).warnings]

    assert "undated" in codes(None) and "undated" not in codes("2022-07-01")
    assert "unentered" in codes("2021-12-31") and "unentered" not in codes("2022-01-01")


@pytest.mark.parametrize("verdict", VERDICTS)
def test_a_civil_verdict_is_certified_and_another_is_not(lexhorn, write, tmp_path, verdict):
    case, path = write("loan.json", json.dumps(VERDICTS[verdict])), tmp_path / "certificate.json"
    assert lexhorn("adjudicate", case, "--pack", "prc-lending", "--certificate", path).code == 0
    ran = lexhorn("verify", path, "--pack", "prc-lending")
    assert ran.code == 0 and f"Bo: {verdict}" in ran.out and "or the award" in ran.out
    data = json.loads(path.read_text(encoding="utf-8"))
    data["result"]["defendants"][0]["verdict"] = "liable" if verdict != "liable" else "discharged"
    ran = lexhorn("verify", write("forged.json", sealed({k: data[k] for k in ("pack", "result", "rules", "hearings")})))
    assert ran.code == 1 and "verdict" in ran.out


def test_the_bounds_for_a_judge(lending):
    def bounds(case):
        return award_bounds(adjudicate(Case.from_data(case), lending))

    found = bounds(loan(repaid([1000, 3000], "2022-01-01"), yearly_rate="30%"))
    assert (found.valid, found.time_barred, found.lowest_principal, found.highest_principal) == (
        True,
        False,
        7000,
        9000,
    )
    assert (found.highest_percent, found.rates[0].start) == (24, date(2022, 1, 1))
    assert {"repay.amount", "lpr on 2022-01-01"} <= set(found.open)
    assert (bounds(loan(sham=True)).valid, bounds(loan(sham=None)).valid) == (False, None)
    barred = bounds(VERDICTS["barred"])
    assert (barred.time_barred, barred.highest_principal, barred.highest_percent) == (True, 0, 0)
    assert bounds(loan(due_on="2022-02-01", pleads_limitation=True)).time_barred is None
    assert bounds(loan(note_amount=None)).highest_principal is None
    assert bounds(VERDICTS["not_liable"]).highest_total == 0
    with pytest.raises(CaseError, match="cannot all be true"):
        bounds(loan({"action": "borrow", "conditions": {"note_amount": 1}}))
