from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import THEFT, pack_of

from lexhorn.adjudicator.literals import describe, read_values
from lexhorn.agents.counsel.evidence import Evidence, Unfounded

TOWN = pack_of(THEFT + "action hurt\n  victims: integer\n  share: number\n")
FACTS = {**TOWN.vocabulary.actor, **{n: f for a in TOWN.vocabulary.actions.values() for n, f in a.facts.items()}}


def grounded(narrative, fact, value, quote=None, pack=TOWN):
    evidence, fact = Evidence(narrative, pack), FACTS.get(fact, fact)
    try:
        value = evidence.grounded(value, fact, evidence.place(quote or narrative))
    except Unfounded as unfounded:
        return f"dropped: {unfounded}"
    return describe(read_values(value, fact, pack), fact, "").strip()


@pytest.mark.parametrize(
    ("narrative", "fact", "value", "expected"),
    [
        ("goods worth 1,200 coins", "value", "1200", "1,200"),
        ("goods worth $1,200.50.", "value", "1200.5", "1,200.5"),
        ("goods worth 1,200 coins", "value", "12000", "dropped: figure"),
        ("goods worth 1,200 coins", "value", "200", "dropped: figure"),
        ("goods worth 300 and 400 coins", "value", "700", "dropped: figure"),
        ("goods of great worth", "value", "5000", "dropped: figure"),
        ("goods of great worth", "value", {"min": "5000"}, "dropped: figure"),
        ("goods of great worth", "value", "a lot", "dropped: value"),
        ("goods of great worth", "value", {}, "dropped: value"),
        ("worth two thousand five hundred and twenty-one coins", "value", "2521", "2,521"),
        ("worth 1.5 million coins", "value", "1500000", "1,500,000"),
        ("worth a thousand coins", "value", "1000", "1,000"),
        ("it weighed 6 g", "weight", "0.006 kg", "6 g"),
        ("it weighed 6 g", "weight", "6 kg", "dropped: figure"),
        ("it weighed 6 ounces", "weight", "6 g", "dropped: figure"),
        ("it weighed 6 g", "value", "6", "dropped: figure"),
        ("half a kilogram of it", "weight", "500 g", "500 g"),
        ("handed over 10 grams", "weight", "10 g", "10 g"),
        ("less than 10 grams", "weight", "10 g", "≥ 0 g, < 10 g"),
        ("More than 10 grams", "weight", "10 g", "> 10 g"),
        ("10 grams or more", "weight", {"min": "10 g"}, "≥ 10 g"),
        ("about 10 grams", "weight", {"min": "9 g", "max": "11 g"}, "≥ 9 g, ≤ 11 g"),
        ("about 10 grams", "weight", {"min": "9 g", "max": "60 g"}, "dropped: figure"),
        ("about 10 grams", "weight", {"min": "11 g", "max": "12 g"}, "dropped: figure"),
        ("between 5 and 80 grams", "weight", {"min": "5 g", "max": "80 g"}, "≥ 5 g, ≤ 80 g"),
        ("several hundred grams", "weight", {"min": "300 g", "max": "500 g"}, "≥ 200 g, < 1,000 g"),
        ("several hundred grams", "weight", "500 g", "dropped: figure"),
        ("Ada, aged seventeen", "age", "17", "17"),
        ("Ada was a child", "age", "1", "dropped: figure"),
        ("Ada hurt Bo", "victims", "1", "1"),
        ("Ada hurt Bo", "victims", "2", "dropped: figure"),
        ("打伤甲、乙", "victims", "2", "2"),
        ("打伤甲、乙", "victims", "3", "dropped: figure"),
        ("On 3 May 2020 Ada hurt Bo", "victims", "3", "dropped: figure"),
        ("she kept 30% of it", "share", "0.3", "0.3"),
        ("she kept 30% of it", "share", "30", "dropped: figure"),
        ("seen on March 5, 2019", "seen_on", "2019-03-05", "2019-03-05"),
        ("seen on March 5, 2019", "seen_on", "2019-05-03", "dropped: figure"),
        ("于2019年2月被发现", "seen_on", "2019-02-10", "≥ 2019-02-01, ≤ 2019-02-28"),
    ],
)
def test_a_figure_stands_only_on_its_quote(narrative, fact, value, expected):
    assert grounded(narrative, fact, value).replace(" ,", ",") == expected


@pytest.mark.parametrize(
    ("narrative", "quote", "value", "expected"),
    [
        ("窃得现金一万五千元。", None, "15000", "15,000"),
        ("窃得现金１．５万元。", None, "15000元", "15,000"),
        ("窃得现金1亿2000万元。", None, "120000000元", "120,000,000"),
        ("窃得现金一万六千元。", None, "16000元", "16,000"),
        ("窃得现金3万余元。", None, "30000", "> 30,000, < 40,000"),
        ("窃得现金3000余元。", "窃得现金3000", "3000", "> 3,000, < 4,000"),
        ("窃得现金3000余元。", None, "3500", "dropped: figure"),
        ("窃得现金三千五百元。", "窃得现金三千", "3000", "dropped: figure"),
        ("窃得现金数千元。", None, {"min": "3000", "max": "9000"}, "≥ 2,000, < 10,000"),
        ("所窃财物不足1000元。", None, "1000", "≥ 0, < 1,000"),
        ("窃得现金500元，另有手机价值9000元。", "窃得现金500元", "9000", "dropped: figure"),
        ("2019年3月5日窃得现金。", None, "2019", "dropped: figure"),
        ("窃得黄金50克。", None, "50", "dropped: figure"),
    ],
)
def test_chinese_figures(prc, narrative, quote, value, expected):
    fact = prc.vocabulary.actions["steal"].facts["value"]
    assert grounded(narrative, fact, value, quote, prc).replace(" ,", ",") == expected


def test_a_rate_may_be_told_in_two_parts(prc):
    level = prc.vocabulary.actions["drive"].facts["blood_alcohol"]
    assert grounded("其每100毫升血中有酒精95毫克", level, "95", pack=prc).startswith("95 ")
    assert grounded("其血中有酒精95毫克", level, "95", pack=prc) == "dropped: figure"


def test_a_quote_is_found_whatever_its_spacing_but_never_inside_a_number():
    evidence = Evidence("Ada took  a ring,\nworth 13000 coins.", TOWN)
    assert evidence.words(evidence.place("ada took a ring worth")) == "Ada took  a ring,\nworth"
    assert [evidence.place(quote) for quote in ("3000 coins", "a", "", "Ada took a gun")] == [None] * 4


def test_an_acts_day_is_one_that_the_narrative_gives():
    evidence = Evidence("2019年3月，以及同年5月2日。", TOWN)
    assert [evidence.day(day) for day in ("2019-03-20", "2019-05-02")] == [date(2019, 3, 1), date(2019, 5, 2)]
    for day in ("2019-05-03", "soon"):
        with pytest.raises(Unfounded):
            evidence.day(day)


PIECES = [
    "a ",
    "half a ",
    "two ",
    "hundred ",
    "and ",
    "under ",
    "several ",
    "K",
    "İ",
    "ſix ",
    *"019.,-% 几十万余多点至g半",
]


@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join), st.sampled_from(sorted(FACTS)))
def test_any_text_can_be_searched_for_figures(text, fact):
    assert grounded(f"text {text}", fact, {"min": "1", "max": "19"})


@pytest.mark.parametrize(
    ("quote", "words"),
    [("持刀", "林某持刀拦路"), ("15克", "抢得金饰15克"), ("5克", None), ("刀", None), ("持枪", None)],
)
def test_one_chinese_word_is_quoted_with_its_clause(prc, quote, words):
    evidence = Evidence("当夜，林某持刀拦路，抢得金饰15克。", prc)
    place = evidence.place(quote)
    assert (place and evidence.words(place)) == words
