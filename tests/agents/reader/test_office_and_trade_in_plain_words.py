"""Graft, misuse of a post and unlawful trade, told without a court's formulas. Model-written."""

import pytest

from lexhorn.agents.reader import read_narrative


def supposed(pack, action, deed):
    """What the cues read of the defendant and the act, once this action is put forward."""
    told = f"被告人林某{deed}。"
    account = read_narrative(told, pack).account
    facts = account.suppose("林某", action, 0, len(told) - 1)
    return {name: value for fact in facts for name, value in fact.conditions.items()}


STATUS = [
    ("在县水务局管验收，收下包工头十万元", "state_organ_staff", True),
    ("是我堂哥，在车管所当科长，收了中介十万元", "state_organ_staff", True),
    ("是副镇长，收下包工头十万元", "state_organ_staff", True),
    ("在中铁五局当会计，收了包工头十万元", "state_organ_staff", None),
    ("在镇政府食堂管采购，收了菜贩十万元", "state_organ_staff", None),
    ("在县水务局当保安队长，收了包工头十万元", "state_organ_staff", None),
    ("任国企会计期间，动用公款十万元", "in_public_service", True),
    ("系国企工人，收了别人十万元", "in_public_service", None),
]

FACTS = [
    ("take_bribe", "收受商人10万元，为其办理许可", "for_giver_benefit", True),
    ("take_bribe", "收受商人10万元，没有签字", "for_giver_benefit", None),
    ("embezzle_public_property", "套出公款十万，两人对半分了", "intent_to_appropriate", True),
    ("misappropriate_public_funds", "转出公款供其经营", "recipient", "individual"),
    ("embezzle_from_employer", "将所收货款据为己有", "used_position", True),
    ("embezzle_from_employer", "从同事抽屉拿走客户交的钱", "used_position", None),
    ("divert_employer_funds", "把店里的钱拿去给自己进货", "use", "profit"),
    ("divert_employer_funds", "借出公司的钱，拖了八个月", "outstanding", {"over": "3 months"}),
    ("divert_employer_funds", "借出公司的钱，拖了两个月", "outstanding", None),
    ("run_illegal_business", "什么手续都没办就卖柴油", "against_state_rules", True),
    ("run_illegal_business", "卖柴油一事没有证据", "against_state_rules", None),
    ("take_public_deposits", "没批文就向村民收存款", "unlicensed", True),
    ("contract_fraud", "签合同收下定金就卷钱跑了", "intent_to_appropriate", True),
    ("counterfeit_currency", "仿照真钞制版印刷", "imitated_currency", True),
    ("evade_tax", "少缴税款，占应纳税额的四成", "evaded_share", {"min": "30%"}),
    ("evade_tax", "少缴税款，占应纳税额不到一成", "evaded_share", None),
]


@pytest.mark.parametrize(("deed", "name", "value"), STATUS)
def test_a_public_post_is_read_from_the_job(prc, deed, name, value):
    facts = read_narrative(f"被告人林某{deed}。", prc).facts
    assert {k: v for fact in facts for k, v in fact.conditions.items()}.get(name) == value


@pytest.mark.parametrize(("action", "deed", "name", "value"), FACTS)
def test_an_element_is_read_only_where_it_is_told(prc, action, deed, name, value):
    assert supposed(prc, action, deed).get(name) == value
