"""Whose act, whose amount and which day, where the words alone would mislead."""

from datetime import date

import pytest
from narratives import THEFT, acts, claims

from lexhorn.agents.reader import read_narrative

JOINT_FRAUD = "2020年5月，被告人林海、周平谎称能办贷款，骗取孙某等人共计90000元。"
CRASH = "2020年5月3日，被告人林海驾驶轿车在公路上撞倒行人，{}。被告人林海负事故全部责任。"


def values(pack, narrative):
    facts = read_narrative(narrative, pack).facts
    return [(fact.actor, fact.conditions["value"]) for fact in facts if "value" in fact.conditions]


@pytest.mark.parametrize("name", ["丁海涛", "多吉扎西"])
def test_names_that_look_like_something_else(prc, name):
    narrative = THEFT + "被告人林海于次日被抓获。"
    assert acts(prc, narrative.replace("林海", name)) == {name: ["steal"]}


def test_one_listed_beside_a_defendant_may_be_tried_elsewhere(prc):
    narrative = "2020年5月3日，苏某（另案处理）提议行窃。被告人林海、苏某偷走一台相机，价值6000元。"
    assert list(acts(prc, narrative)) == ["林海"]


@pytest.mark.parametrize(
    "narrative",
    [
        "2020年5月3日，被告人林海的相机被他人偷走，价值6000元。",
        "2020年5月3日，被告人林海在路边等车，苏某上前殴打林海，经鉴定为轻伤二级。",
        "2020年5月3日，被告人林海的弟弟把苏某打伤，经鉴定为轻伤二级。",
        "2020年5月3日，被告人林海所在的宿舍有人偷走相机，价值6000元。经查此事与林海无关。",
    ],
)
def test_an_act_that_is_suffered_or_anothers_is_not_the_defendants(prc, narrative):
    assert acts(prc, narrative) == {"林海": []}


def test_a_shared_act_gives_each_its_whole_amount(prc):
    assert values(prc, JOINT_FRAUD) == [("林海", "90000 yuan"), ("周平", "90000 yuan")]


def test_each_has_their_own_figure_where_the_account_gives_one(prc):
    narrative = JOINT_FRAUD + "被告人林海涉案金额90000元，被告人周平涉案金额20000元。"
    assert values(prc, narrative) == [("林海", "90000 yuan"), ("周平", "20000 yuan")]


def test_a_total_told_with_the_last_occasion_is_not_added_to_the_first(prc):
    narrative = THEFT + "2020年6月1日，被告人林海又偷走一台相机，价值4000元，两次所得共计价值10000元。"
    assert values(prc, narrative) == [("林海", "10000 yuan")]


def test_a_count_in_tens_of_thousands_is_not_money(prc):
    assert values(prc, "2020年5月，被告人林海骗取他人信息60余万条。") == []


@pytest.mark.parametrize(
    ("narrative", "day"),
    [
        (THEFT.replace("被告人林海", "被告人林海（2011年3月1日入职）"), date(2020, 5, 3)),
        (
            "1995年，被告人林海把一支猎枪藏在家中。2020年6月7日，民警查获该枪。经鉴定，该枪以火药为动力。",
            date(2020, 6, 7),
        ),
    ],
)
def test_the_day_is_the_acts_own(prc, narrative, day):
    assert read_narrative(narrative, prc).date == day


@pytest.mark.parametrize(
    ("words", "deaths"),
    [("造成苏某以及乘车人孙某当场死亡", 2), ("造成车辆损坏及苏某死亡", 1), ("造成苏某受伤、孙某死亡", 1)],
)
def test_the_dead_are_counted(prc, words, deaths):
    assert claims(prc, CRASH.format(words))["deaths"] == deaths


def test_a_death_that_was_only_meant_is_no_harm_done(prc):
    narrative = "2020年5月3日，被告人林海持刀欲将苏某杀害，经鉴定苏某为重伤二级。"
    assert claims(prc, narrative)["harm"] == "serious_injury"


def test_an_appraisal_does_not_start_the_list_of_evidence(prc):
    narrative = "2020年5月3日，被告人林海酒后驾驶轿车在公路上行驶。鉴定意见书证实，其血液酒精含量为186mg/100ml。"
    assert claims(prc, narrative)["blood_alcohol"] == "186 mg_per_100ml"


@pytest.mark.parametrize(
    ("told", "prior"),
    [
        ("被告人林海2015年因犯盗窃罪被判处有期徒刑六个月。", True),
        ("被告人林海2015年因犯抢夺罪被判处有期徒刑六个月。", None),
    ],
)
def test_an_earlier_theft_is_read_from_the_record(prc, told, prior):
    theft = "2020年5月3日，被告人林海偷走一台相机，价值900元。"
    assert claims(prc, told + theft).get("prior_theft_conviction") == prior


@pytest.mark.parametrize("opening", ["被告人林海伙同曾某", "因手头拮据，被告人林海伙同赵某"])
def test_an_accomplice_already_sentenced_does_not_put_the_act_in_the_past(prc, opening):
    told = f"2020年5月3日，{opening}偷走一台相机，价值6000元，同伙已判刑。"
    assert acts(prc, told) == {"林海": ["steal"]}


def test_a_total_before_the_numbered_occasions_is_not_one_of_them(prc):
    told = (
        "2020年，被告人林海作案两起，共骗取他人9000元。1、2020年3月，林海骗取苏某4000元。"
        "2、2020年6月，林海骗取周某1000元及一批茶叶。"
    )
    facts = read_narrative(told, prc).facts
    assert [fact.conditions["value"] for fact in facts if "value" in fact.conditions] == ["9000 yuan"]


@pytest.mark.parametrize(
    ("told", "value"),
    [
        ("盗走王某现金600元、手机一部价值900元、共计1500元", "1500 yuan"),
        ("盗走手机两部共计价值2000元，所盗财物共计价值3000元", "3000 yuan"),
        ("骗取被害人王某1 800元、王某2 900元", "1700 yuan"),
        ("骗取被害人王某5000元。被告人林海骗取王某某5000元后逃匿", "5000 yuan"),
    ],
)
def test_no_sum_grows_in_the_reading(prc, told, value):
    assert claims(prc, f"2020年5月3日，被告人林海{told}。")["value"] == value


def test_a_season_with_no_year_dates_no_act(prc):
    told = "2020年7月3日，被告人林海明知每年3月至6月为禁渔期，偷走一台相机，价值6000元。"
    assert read_narrative(told, prc).date == date(2020, 7, 3)


def test_what_was_not_repaid_is_not_set_aside_as_a_repayment(prc):
    told = "2020年5月，被告人林海持信用卡恶意透支，经银行两次催收后超过三个月仍未归还本金80000元。"
    assert claims(prc, told)["amount"] == "80000 yuan"
