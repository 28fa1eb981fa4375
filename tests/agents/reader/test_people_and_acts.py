import pytest
from narratives import THEFT, acts, claims, decided

from lexhorn.agents.reader import read_narrative


@pytest.mark.parametrize("name", ["林海", "林海涛", "欧阳海涛", "林某", "林某某", "林某甲", "林某1", "买买提·艾力"])
def test_a_name_ends_where_it_should(prc, name):
    narrative = f"被告人{name}，男，务农。2020年5月3日，被告人{name}偷走一台相机，价值6000元。{name}于次日被抓获。"
    assert acts(prc, narrative) == {name: ["steal"]}


def test_victims_witnesses_and_people_tried_elsewhere_are_not_defendants(prc):
    narrative = (
        "2020年5月3日，被告人林海、周平伙同赵某（另案处理）偷走被害人孙某的一台相机，价值6000元。证人吴某看见后报了警。"
    )
    assert acts(prc, narrative) == {"林海": ["steal"], "周平": ["steal"]}


def test_each_defendant_has_their_own_act(prc):
    narrative = THEFT + "2020年5月9日，被告人周平明知那部手机是赃物，仍花800元收购。"
    assert acts(prc, narrative) == {"林海": ["steal"], "周平": ["conceal_proceeds"]}


def test_a_circumstance_belongs_to_the_defendant_named(prc):
    narrative = (
        "2020年5月3日，被告人林海、周平一起偷走一台相机，价值6000元。被告人林海系主犯，被告人周平系从犯。"
        "案发后，被告人周平到派出所投案。"
    )
    leader, helper = claims(prc, narrative), claims(prc, narrative, "周平")
    assert (leader["role"], helper["role"]) == ("principal", "accessory")
    assert ["way_of_coming_forward" in found for found in (leader, helper)] == [False, True]


def test_an_accomplice_makes_the_offence_joint(prc):
    assert claims(prc, "2020年5月3日，被告人林海伙同他人偷走一台相机，价值6000元。")["role"] == "joint"
    assert "role" not in claims(prc, THEFT)


def test_a_unit_is_a_defendant(prc):
    narrative = "被告单位青禾商贸有限公司。2020年5月，被告人林海为该公司虚开增值税专用发票，税额30万元。"
    assert claims(prc, narrative, "青禾商贸有限公司")["is_unit"] is True


def test_two_occasions_are_two_acts(prc):
    assert acts(prc, THEFT + "2020年6月8日，被告人林海又偷走一辆单车，价值900元。") == {"林海": ["steal_1", "steal_2"]}


def test_an_act_told_by_the_indictment_and_the_findings_is_one_act(prc):
    narrative = f"公诉机关指控：{THEFT}\n经审理查明：{THEFT.replace('6000', '5000')}"
    assert acts(prc, narrative) == {"林海": ["steal"]}
    assert claims(prc, narrative)["value"] == "5000 yuan"


def test_a_summary_is_not_another_act(prc):
    narrative = THEFT + "2020年6月8日，被告人林海又偷走一辆单车，价值900元。综上，林海窃取财物共计6900元。"
    assert acts(prc, narrative) == {"林海": ["steal_1", "steal_2"]}


def test_a_prior_conviction_is_not_an_act(prc):
    narrative = "被告人林海曾因贩卖冰毒5克，于2012年4月被判处有期徒刑三年，2015年3月2日刑满释放。" + THEFT
    assert acts(prc, narrative) == {"林海": ["steal"]}


def test_a_beating_in_a_robbery_is_not_a_second_act(prc):
    narrative = "2020年5月3日，被告人林海在巷口殴打孙某，抢走其现金900元，孙某受轻伤。"
    assert acts(prc, narrative) == {"林海": ["rob"]}


def test_the_courts_reasoning_is_not_read(prc):
    assert claims(prc, THEFT + "本院认为，被告人林海系自首，系从犯。") == claims(prc, THEFT)


@pytest.mark.parametrize(
    "narrative",
    [
        "2020年5月3日，被告人林海在菜场买了两斤青菜，付款12元后回家。",
        "2020年5月3日，被告人林海在菜场偷走一把雨伞，价值30元。",
        "2020年5月3日，被告人林海没有盗走那台相机，相机价值6000元。",
        "2020年5月3日，被告人林海的相机被盗走，价值6000元。",
        "2020年5月3日，被告人林海酒后驾驶轿车沿江滨路行驶。经检验，其血液中乙醇含量为35mg/100ml。",
        "2020年5月3日，被告人林海因停车的事打了孙某一个耳光，孙某未构成轻伤。",
        "2020年5月3日，被告人林海殴打孙某，孙某的伤达不到轻伤程度。",
        THEFT + "林海作案时未满十六周岁。",
        "2020年5月3日，民警从被告人林海身上查获冰毒0.4克。",
        "被告人林海，男，2008年6月1日出生。" + THEFT,
        "被告人林海涉嫌盗窃罪。",
        "今天天气很好，公园里有许多人在散步。",
    ],
)
def test_no_crime_convicts_nobody(prc, narrative):
    assert [found.name for found in decided(prc, narrative).defendants if found.verdict == "guilty"] == []


def test_the_same_words_over_the_threshold_convict(prc):
    assert decided(prc, THEFT).defendants[0].charges == ["盗窃罪"]


def test_an_act_that_no_cue_tells_can_be_supposed(prc):
    narrative = "2020年5月3日，被告人林海把柜台上的相机揣进怀里带走，相机价值6000元。"
    reading = read_narrative(narrative, prc)
    assert [fact.action for fact in reading.facts] == [None]
    start = narrative.index("揣进")
    facts = reading.account.suppose("林海", "steal", start, start + 2)
    assert [fact.conditions for fact in facts] == [{"fault": "intent"}, {"value": "6000 yuan"}]


def test_a_defendant_who_is_never_named(prc):
    assert acts(prc, "2020年5月3日，被告人在菜场偷走被害人孙某的相机，价值6000元。") == {"被告人": ["steal"]}


def test_a_companion_named_in_full_is_on_trial_unless_tried_elsewhere(prc):
    narrative = "2020年5月3日，被告人林海伙同周平{}偷走孙某的相机，价值6000元。周平在门外望风。"
    assert list(acts(prc, narrative.format(""))) == ["林海", "周平"]
    assert list(acts(prc, narrative.format("（已判刑）"))) == ["林海"]


def test_an_overview_is_not_another_act(prc):
    narrative = (
        "2020年5月至6月，被告人林海骗取邻居共计3万元。2020年5月3日，林海骗取孙某1万元。"
        "2020年6月8日，林海骗取吴某2万元。"
    )
    assert acts(prc, narrative) == {"林海": ["defraud_1", "defraud_2"]}


def test_a_total_stands_for_occasions_that_have_no_amount(prc):
    occasions = "".join(f"2020年5月{day}日，被告人林海偷走一辆单车。" for day in (3, 9, 20))
    found = claims(prc, occasions + "上述单车价值共计900元。")
    assert (found["value"], found["times"]) == ("900 yuan", 3)


def test_what_introduces_a_numbered_list_is_not_one_of_its_acts(prc):
    narrative = (
        "2020年5月，被告人林海多次贩卖冰毒。1、2020年5月3日，林海把冰毒1克卖给罗某。"
        "2、2020年5月9日，林海把冰毒2克卖给罗某。"
    )
    assert acts(prc, narrative) == {"林海": ["sell_drugs_1", "sell_drugs_2"]}
