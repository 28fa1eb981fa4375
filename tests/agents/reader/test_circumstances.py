import pytest
from narratives import THEFT, claims, decided

PRIOR = "被告人林海曾因盗窃于2012年4月被判处有期徒刑三年，{}刑满释放。"


@pytest.mark.parametrize(
    ("before", "after", "article", "is_cited"),
    [
        ("", "", "67", False),
        ("", "次日，林海到派出所投案，如实供述了经过。", "67", True),
        ("", "林海到案后如实供述了经过。", "67", True),
        ("", "林海未主动投案，到案后也没有如实供述。", "67", False),
        (PRIOR.format("2016年3月2日"), "", "65", True),
        (PRIOR.format("2015年3月2日"), "", "65", False),
        ("被告人林海曾因盗窃于2018年4月被判处拘役三个月。", "", "65", False),
        ("被告人林海，男，2003年1月2日出生。", "", "17", True),
        ("被告人林海，男，1993年1月2日出生。", "", "17", False),
        ("", "被害人孙某，女，2003年1月2日出生。", "17", False),
        ("", "林海协助民警抓获了另一名在逃人员。", "68", True),
        ("", "林海不具有自首、坦白情节。", "67", False),
        ("", "林海到案后拒不供述。上述事实，林海在庭审中无异议。", "67", False),
        ("", "林海系累犯。", "65", True),
        ("", "林海不构成累犯。", "65", False),
        ("林海2014年因抢夺获刑四年，经减刑于2017年3月2日出狱。", "", "65", True),
        ("林海2014年因抢夺被判处有期徒刑三年，2017年3月2日执行完毕，2018年因赌博被行政拘留。", "", "65", True),
        ("林海的出生日期为2003年1月2日。", "", "17", True),
        ("", "林海双目失明。", "19", True),
        ("", "经鉴定，林海作案时尚未完全丧失辨认能力。", "18", True),
        ("", "林海提供线索，使民警侦破了另一起案件。", "68", True),
        ("", "次日，同案人员赵某到派出所投案并如实供述。", "67", False),
        ("", "林海揭发他人的罪行，已查实。", "68", True),
        ("林海前因抢夺被判有期徒刑四年，服刑至2018年7月1日期满。", "", "65", True),
        ("", "林海系从犯。", "27", True),
        ("", "林海不属于从犯。", "27", False),
    ],
)
def test_a_circumstance_brings_its_article(prc, before, after, article, is_cited):
    cited = decided(prc, before + THEFT + after).cited
    assert "264" in cited
    assert (article in cited) == is_cited


def test_surrender_and_confession_are_separate_facts(prc):
    surrendered = claims(prc, THEFT + "次日，林海到派出所投案，如实供述了经过。")
    assert (surrendered["way_of_coming_forward"], surrendered["confessed"]) == ("to_authorities", True)
    assert "way_of_coming_forward" not in claims(prc, THEFT + "林海被抓获后如实供述了经过。")


def test_an_age_as_stated(prc):
    assert claims(prc, "被告人林海，男，作案时17周岁。" + THEFT)["age"] == 17


def test_an_attempt(prc):
    assert claims(prc, "2020年5月3日，被告人林海入户窃取财物时被屋主撞见，未能得逞。")["stage"] == "attempt"


def test_amends(prc):
    found = claims(prc, THEFT + "案发后，林海已退赃，并取得摊主的谅解。")
    assert (found["made_restitution"], found["forgiven_by_victim"]) == (True, True)
    assert not {"made_restitution", "forgiven_by_victim"} & set(claims(prc, THEFT + "林海未退赃，也未取得摊主的谅解。"))


def test_what_counsel_pleads_is_the_defences_weak_claim(prc):
    narrative = THEFT + "\n辩护人提出，被告人林海系自首。"
    assert claims(prc, narrative, side="defence", weak=True)["way_of_coming_forward"] == "to_authorities"
    assert "way_of_coming_forward" not in claims(prc, narrative)


@pytest.mark.parametrize(
    ("heading", "side"), [("", "record"), ("公诉机关指控：", "prosecution"), ("经审理查明：", "court")]
)
def test_a_fact_goes_to_the_side_that_tells_it(prc, heading, side):
    assert claims(prc, heading + THEFT, side=side)["value"] == "6000 yuan"


@pytest.mark.parametrize(("heading", "is_cited"), [("公诉机关指控：", True), ("经审理查明：", False)])
def test_a_plea_raises_a_doubt_that_only_a_finding_ends(prc, heading, is_cited):
    narrative = heading + THEFT + "林海系主犯。\n辩护人提出，被告人林海系从犯。"
    assert claims(prc, narrative)["role"] == "principal"
    assert claims(prc, narrative, side="defence", weak=True)["role"] == "accessory"
    assert ("27" in decided(prc, narrative).cited) == is_cited


@pytest.mark.parametrize(
    ("sentence", "age"),
    [
        ("被告人林海作案时年仅十五周岁。", 15),
        ("案发时，林海只有17岁。", 17),
        ("林海犯罪时已年满七十六周岁。", 76),
        ("被告人林海已经77岁。", 77),
        ("林海行为时不满14周岁。", {"max": "13"}),
        ("林海作案时已满十四周岁不满十六周岁。", {"min": "14", "max": "15"}),
        ("被告人林海作案时系未成年人。", {"min": "16", "max": "17"}),
        ("案发时，林海十五周岁的弟弟也在场。", None),
        ("摊主孙某案发时已年满80周岁。", None),
        ("林海伙同马某（作案时不满16周岁）销赃。", None),
        ("林海作案时并非未成年人。", None),
    ],
)
def test_only_the_defendants_own_age_is_read(prc, sentence, age):
    assert claims(prc, THEFT + sentence).get("age") == age
