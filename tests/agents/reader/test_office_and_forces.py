"""Corruption, dereliction and offences against the forces, as courts word them."""

import pytest
from narratives import acts, claims

from lexhorn.agents.reader import read_narrative

TOLD = "2020年5月，被告人林某{}。"


def supposed(pack, action, deed):
    """What the cues read once the models have put this action forward."""
    told = TOLD.format(deed)
    facts = read_narrative(told, pack).account.suppose("林某", action, 0, len(told) - 1)
    return {name: value for fact in facts for name, value in fact.conditions.items()}


FACTS = {
    "damage_military_asset": [
        ("施工时挖断部队的战备光缆", "command_or_mission_line", True),
        ("施工时挖断部队的光缆", "command_or_mission_line", None),
        ("施工时挖断部队的光缆", "communications_cut", True),
    ],
    "forge_military_papers": [
        ("买来军官证2本、士兵证3本", "certificates", 5),
        ("私刻某部队公章2枚", "seals", 2),
        ("涂改退伍证上的姓名", "altered", True),
        ("的店里来了一人，要其制作军官证", "forged", None),
    ],
    "embezzle_public_property": [
        ("经手低保金，冒领5万元", "uses_office", True),
        ("经手低保金，冒领5万元", "intent_to_appropriate", True),
    ],
    "misappropriate_public_funds": [
        ("把公款20万元转入本人的证券账户", "use", "profit"),
        ("拿公款20万元买房，占用八个月", "unreturned_for", {"over": "3 months"}),
        ("拿公款20万元买房，占用两个月", "unreturned_for", None),
    ],
    "take_bribe_as_unit": [
        ("经院务会研究，收取药商返利30万元", "for_unit", True),
        ("经院务会研究，收取药商返利30万元", "off_book_kickback", True),
        ("经院务会研究，收取药商返利30万元", "state_unit", True),
        ("是民营医院院长，收取药商返利30万元", "state_unit", None),
        ("多次向下属单位索要钱款", "serious", True),
        ("收取药商返利", "serious", None),
    ],
    "trade_on_influence": [
        ("是县长的弟弟，替人打招呼后收下20万元", "relation", "relative"),
        ("退休后替人打招呼，收下20万元", "relation", "former_functionary"),
    ],
    "bribe_functionary": [
        ("为使超载货车不被查扣，送给执法人员现金5万元", "improper_benefit", True),
        ("为使超载货车不被查扣，送给执法人员现金5万元", "recipient_is_functionary", True),
        ("经股东会商议，送给局长现金50万元", "for_unit", True),
        ("经股东会商议，送给局长现金50万元", "gains_kept_personally", False),
        ("代表公司送给局长现金50万元，工程利润归其个人", "gains_kept_personally", True),
        ("代表公司多次送给局长现金", "serious_unit_bribery", True),
        ("多次送给局长现金", "serious_unit_bribery", None),
    ],
    "bribe_state_unit": [
        ("按药款给医院返点30万元", "unlawful_kickback", True),
        ("负责采购，药商给予林某回扣3万元", "unlawful_kickback", None),
    ],
    "hold_unexplained_wealth": [
        ("的家庭财产为900万元，尚有400万元不能说明来源", "excess", "4000000 yuan"),
        ("的家庭财产为900万元，尚有400万元不能说明来源", "ordered_to_explain", True),
    ],
    "share_out_state_assets": [
        ("将规费60万元不入账，按人头发放", "against_state_rules", True),
        ("将规费60万元不入账，按人头发放", "shared_collectively", True),
        ("把账外的回扣60万元发给职工", "state_assets", None),
    ],
    "pervert_criminal_justice": [
        ("在办案时碍于情面，调换血样，使司机未受追究", "perversion", "shield_guilty"),
        ("在办案时碍于情面，调换血样，使司机未受追究", "favouritism", True),
        ("遇到熟人说情，当场拒绝", "favouritism", None),
    ],
    "withhold_criminal_case": [
        ("对五起毁林案件只作罚款", "serious", True),
        ("对一起毁林案件只作罚款", "serious", None),
    ],
    "undercollect_tax": [
        ("少征契税86万元", "heavy_loss", True),
        ("少征契税1.25万元", "heavy_loss", None),
    ],
    "mishandle_quarantine": [("未到场即开具检疫证明", "failing", "forged_result")],
    "help_offender_evade_punishment": [
        ("把抓捕的时间发给嫌疑人", "tipped_off", True),
        ("把手机借给在押人员", "gave_facilities", True),
    ],
    "rig_recruitment": [
        ("受同学之托，为考生编造学籍", "intake", "students"),
        ("明知考生不符合加分条件，仍予盖章", "favouritism", True),
        ("遇到家长说情，未予理会", "favouritism", None),
    ],
    "abuse_office": [
        ("违规签字，补贴款40万元被他人骗走", "caused_the_harm", True),
        ("违规签字，引发群众越级上访", "bad_social_effect", True),
    ],
}


@pytest.mark.parametrize(
    ("action", "deed", "fact", "value"), [(action, *row) for action, rows in FACTS.items() for row in rows]
)
def test_an_element_is_read_from_the_words_that_tell_it(prc, action, deed, fact, value):
    assert supposed(prc, action, deed).get(fact) == value


@pytest.mark.parametrize(
    ("deed", "action", "found"),
    [
        ("冒充现役军官，骗取苏某2万元", "pose_as_serviceman", True),
        ("冒充现役军官，骗取苏某60万元", "pose_as_serviceman", False),
        ("冒充军人订购帐篷，骗取苏某2万元", "pose_as_serviceman", False),
        ("修渠时将军用光缆挖断", "damage_military_asset", True),
        ("为泄愤故意将军用光缆挖断", "damage_military_asset", False),
        ("为承揽工程，送给某镇政府现金30万元", "bribe_state_unit", True),
        ("为承揽工程，送给某镇政府镇长现金30万元", "bribe_state_unit", False),
        ("受托办事，苏某为求关照，通过林某送给某局局长10万元", "broker_bribe", True),
        ("利用与某县县长的密切关系替人办事，收受好处费20万元", "trade_on_influence", True),
        ("任某局稽查队队长，查处毁林案时接受吃请，未移送公安机关", "withhold_criminal_case", True),
        ("任某局稽查队队长，查处毁林案时拒绝吃请，当天移送公安机关", "withhold_criminal_case", False),
    ],
)
def test_an_act_is_found_only_in_its_own_wording(prc, deed, action, found):
    assert (action in acts(prc, TOLD.format(deed))["林某"]) is found


@pytest.mark.parametrize(
    ("post", "fact", "value"),
    [
        ("担任某县疾控中心主任，收受回扣5万元", "in_public_service", True),
        ("担任某民办研究院院长，收受回扣5万元", "in_public_service", None),
        ("在某县社保局任征缴员，挪用公款9万元", "state_organ_staff", True),
        ("系某县交警大队民警，负责制作笔录", "judicial_staff", True),
        ("系某矿驻矿安检员，未认真履行职责", "exercises_delegated_power", True),
    ],
)
def test_an_office_is_read_from_the_post(prc, post, fact, value):
    assert claims(prc, TOLD.format(post), "林某").get(fact) is value
