"""The elements of the rarer offences against the person and against property, told in everyday words."""

import pytest
from narratives import claims

from lexhorn.agents.reader import read_narrative

OPENING = "被告人林海于2020年5月3日"
REPORTS = "到派出所报案，谎称被苏某抢劫，公安机关立案后将苏某刑事拘留。"
KIDNAPS = "绑架苏某并索要赎金，"
EMBEZZLES = "系某公司收银员，利用职务便利侵占货款，价值9万元，销赃得款2万元。"
DIVERTS = "在某公司任置业顾问，挪用其收取的购房款30万元，"
OWES = "拖欠工人工资9万元，人社局责令支付，"
SELLS_DATA = "出售公民个人信息，"

TOLD = [
    ("accuse_falsely", REPORTS, "sought_prosecution", True),
    ("accuse_falsely", "捏造苏某贩毒的事实并报警，苏某被立案、取保候审。", "serious", True),
    ("accuse_falsely", "到派出所报案，称被苏某抢劫，公安机关立案后将苏某刑事拘留。", "fabricated", None),
    ("defame", "发帖诽谤苏某，经查所述不属实。", "fabricated", True),
    ("defame", "在论坛诽谤苏某，点击量为9000。", "views", 9000),
    ("insult", "在集市上把粪便泼到苏某头上。", "serious", True),
    ("abandon_dependant", "分娩后将一名男婴扔在路边。", "duty_to_support", True),
    ("abandon_dependant", "将3岁的女儿丢弃在车站。", "dependent_victim", True),
    ("abandon_dependant", "在车站发现一名被人遗弃的女婴。", "fault", None),
    ("abuse_family_member", "婚后经常打骂妻子，其妻不堪忍受，服毒身亡。", "harm", "death"),
    ("marry", "隐瞒已婚事实，与苏某以夫妻相称，其配偶报案。", "already_married", True),
    ("buy_trafficked_person", "花5万元买来一名被拐卖的男婴抚养。", "victim", "child"),
    ("traffic_person", "花5万元买来一名被拐卖的男婴抚养。", "to_sell", None),
    ("traffic_person", "将苏某卖与何某为妻。", "victim", "woman"),
    ("traffic_person", "偷走一名男婴，将男婴卖给何某。", "stole_infant", True),
    ("traffic_person", "先后贩卖婴儿4名。", "victims", 4),
    ("force_labour", "将工人锁在砖窑，迫使他们干活。", "means", "confinement"),
    ("enter_home", "将棺材抬进苏某家堂屋。", "anothers_home", True),
    ("kidnap", KIDNAPS + "后将苏某勒死。经鉴定系窒息死亡。", "harm_intended", True),
    ("kidnap", KIDNAPS + "扬言不给钱就杀死苏某。", "harm_intended", None),
    ("molest", "明知苏某瘫痪，仍抚摸其胸部。", "means", "other"),
    ("molest", "掀起苏某的裙子强行猥亵。", "victim_female", True),
    ("injure", "吊运钢管时没有查看下方，钢管砸伤苏某，致其重伤。", "fault", "negligence"),
    ("injure", "为泄愤殴打苏某，没有查看其伤情即离开，致其重伤。", "fault", "intent"),
    ("injure", "与苏某争吵、拉扯，苏某因冠心病发作死亡，争吵是诱因。", "fault", "negligence"),
    ("provide_personal_data", SELLS_DATA + "其中征信报告80份，获利900元。", "highly_sensitive_records", 80),
    ("provide_personal_data", SELLS_DATA + "共9000条，去重后为6000条。", "ordinary_records", 6000),
    ("snatch", "趁苏某不备，扯下其金项链逃走。", "fault", "intent"),
    ("loot_in_crowd", "纠集村民哄抢鱼塘的鱼，价值32,000元。", "large", True),
    ("loot_in_crowd", "纠集村民哄抢鱼塘的鱼，价值320元。", "large", None),
    ("loot_in_crowd", "组织村民制止他人哄抢。", "fault", None),
    ("embezzle_from_employer", EMBEZZLES, "value", "90000 yuan"),
    ("divert_employer_funds", DIVERTS + "至今未还。", "used_position", True),
    ("divert_employer_funds", DIVERTS + "至今未还。", "employee", True),
    ("divert_employer_funds", DIVERTS + "转入其证券账户。", "use", "profit"),
    ("destroy_property", "砸坏路边的取款机，损失9000元。", "anothers_property", True),
    ("destroy_property", "将自己的轿车砸坏，损失9000元。", "anothers_property", False),
    ("destroy_property", "砸坏两台电脑，经鉴定各价值4000元，共8000元。", "value", "8000 yuan"),
    ("sabotage_production", "因记恨苏某，把除草剂喷在其玉米上。", "personal_motive", True),
    ("sabotage_production", "发现大棚被人喷了除草剂，瓜秧枯死。", "fault", None),
    ("withhold_wages", OWES + "其更换手机号码。", "evaded", True),
    ("withhold_wages", OWES + "其未在期限届满前付清。", "ignored_order_to_pay", True),
    ("withhold_wages", OWES + "其在期限届满前全部付清。", "ignored_order_to_pay", None),
    ("withhold_wages", "拖欠苏某5个月工资3万元，人社局责令支付。", "unpaid_period", "5 months"),
]


@pytest.mark.parametrize(("action", "told", "fact", "value"), TOLD)
def test_an_element_is_read_from_the_words_that_tell_it(prc, action, told, fact, value):
    assert claims(prc, OPENING + told, action=action).get(fact) == value


@pytest.mark.parametrize(
    ("outcome", "doubt"),
    [("次日苏某被解救。", True), ("收到赎金后将苏某放回。", None), ("致苏某重伤，次日苏某被解救。", None)],
)
def test_a_captive_freed_unhurt_and_unransomed_may_make_a_lesser_case(prc, outcome, doubt):
    assert claims(prc, OPENING + KIDNAPS + outcome, action="kidnap", weak=True).get("lesser") is doubt


@pytest.mark.parametrize(
    ("action", "told", "fact", "value"),
    [
        ("keep_entrusted_property", "代为保管苏某的8万元，拒不归还。", "large", True),
        ("keep_entrusted_property", "代为保管苏某的800元，拒不归还。", "large", None),
        ("divert_relief_funds", "把救灾款改作办公经费，灾民未能领到补助。", "serious", True),
        ("divert_relief_funds", "把救灾款改作办公经费。", "serious", None),
        ("abduct_child", "带走不满十四周岁的苏某。", "victim_age", {"max": "13"}),
    ],
)
def test_an_action_with_no_cue_of_its_own_still_has_its_facts_read(prc, action, told, fact, value):
    narrative = OPENING + told
    facts = read_narrative(narrative, prc).account.suppose("林海", action, 0, len(narrative))
    assert {name: found for one in facts for name, found in one.conditions.items()}.get(fact) == value
