"""Offences against public order, justice and the border, as courts word their elements."""

from datetime import date

import pytest
from narratives import acts, claims

from lexhorn.adjudicator.case import Fact
from lexhorn.agents.reader import read_narrative

OPENING = "被告人林海于2020年5月3日"


def supposed(pack, action, deed) -> list[Fact]:
    narrative = f"{OPENING}{deed}。"
    account = read_narrative(narrative, pack).account
    return account.suppose("林海", action, len(OPENING), len(narrative) - 1)


ELEMENTS = {
    "obstruct_official": [
        ("在民警表明身份后扇其耳光", "on_lawful_duty", True),
        ("掐住交警的脖子", "violence", True),
        ("在饭桌上殴打休假的民警", "on_lawful_duty", None),
    ],
    "deal_in_police_equipment": [
        ("售卖手铐200副", "equipment", "gear"),
        ("售卖手铐200副", "traded", True),
        ("雇人缝制警服", "produced", True),
        ("从定点生产企业购进警服", "produced", None),
    ],
    "organise_exam_cheating": [("联系在校生充当枪手", "organised", True), ("为他人调试设备", "helped_organiser", True)],
    "supply_exam_answers": [("把真题卖给考生", "sold", True), ("把真题卖给考生", "answers", None)],
    "hack_computer": [
        ("撞库得到账号密码900组", "other_credentials", 900),
        ("植入木马，控制电脑75台", "systems_controlled", 75),
        ("在他人服务器上挖矿", "took_control", True),
        ("导出客户数据，得款2万元", "illegal_gain", "20000 yuan"),
    ],
    "supply_hacking_tool": [("出售外挂60人次", "other_supplies", 60), ("出售办公软件", "purpose_built", None)],
    "misuse_network": [
        ("组建微信群8个", "groups", 8),
        ("群发刷单短信3万条", "accounts_reached", 30000),
        ("制作仿冒银行的网站", "posed_as_authority", True),
    ],
    "aid_network_crime": [
        ("意识到是给骗子走账", "knew_of_crime", True),
        ("提供的账号被用于骗取苏某9万元", "crime_verified", True),
        ("收取服务费2万元", "illegal_gain", "20000 yuan"),
    ],
    "disrupt_radio": [
        ("架设黑广播，功率为1.5千瓦", "power", "1500 watt"),
        ("架设调频发射机4台", "transmitters", 4),
        ("用伪基站发送赌博短信9000条", "unlawful_messages", 9000),
        ("用伪基站发送家具促销短信9000条", "unlawful_messages", None),
    ],
    "disturb_social_order": [
        ("串联村民堵门，工地停工七天", "halted", "production"),
        ("串联村民堵门，工地停工七天", "took_active_part", True),
        ("带人围堵医院，门诊停诊两天", "halted", "work"),
        ("带人堵门，工厂没有停产", "halted", None),
    ],
    "disturb_public_place": [
        ("煽动村民封堵国道", "role", "ringleader"),
        ("煽动村民封堵国道", "blocked_traffic", True),
        ("在他人的组织下封堵国道", "role", None),
    ],
    "plant_hoax_substance": [("放置假炸弹，商场疏散了顾客", "gravely_disruptive", True)],
    "spread_false_alarm": [
        ("谎称机上有炸弹，航班返航", "transport", "interrupted"),
        ("谎称车站有炸药，警方出动大批警力", "emergency_response", True),
        ("转发车站有炸药的消息", "fabricated", None),
    ],
    "join_mafia": [("加入该组织，系骨干成员", "rank", "active"), ("是该组织的一般成员", "rank", "member")],
    "violate_remains": [
        ("将骨灰抛撒在水沟里", "destroyed", True),
        ("趁夜挖出尸骨卖掉", "stole", True),
        ("受家属委托挖出尸骨重新安葬", "stole", None),
    ],
    "run_gambling": [("坐庄，有25人下注", "gamblers", 25), ("组局并收取头薪8000元", "rake", "8000 yuan")],
    "open_casino": [("建立投注群", "venue", "website"), ("取得赌博网站的代理账号", "for_profit", True)],
    "commit_perjury": [
        ("作证时谎称开车的是苏某", "material", True),
        ("为使苏某不被追究而改口", "to_frame_or_conceal", True),
        ("作证时记错了日期", "to_frame_or_conceal", None),
        ("担任手语翻译时故意译错", "capacity_in_case", "interpreter"),
    ],
    "tamper_with_witness": [
        ("给钱让苏某改口", "procured_false_testimony", True),
        ("不准员工出庭", "stopped_testimony", True),
    ],
    "tamper_with_evidence": [
        ("帮苏某掩埋尸体", "serious_help", True),
        ("帮苏某烧掉账本，致资金去向无法查清", "serious_help", True),
        ("帮苏某扔掉一把螺丝刀", "serious_help", None),
        ("替苏某调换血样", "fabricated", True),
    ],
    "bring_sham_suit": [
        ("持假借条起诉，法院出具了民事调解书", "obtained_ruling", True),
        ("持假借条起诉，在开庭审理过程中亦无异议", "obtained_hearing", None),
    ],
    "retaliate_against_witness": [
        ("记恨苏某出庭作证而打他", "for_testifying", True),
        ("因停车殴打苏某", "for_testifying", None),
    ],
    "refuse_judgment": [
        ("被判赔偿苏某20万元", "bound_to_perform", True),
        ("在执行期间拒不腾退房屋", "kept_thing_or_premises", True),
        ("把补偿款转入女儿的账户", "disposed_of_assets", True),
        ("躲到外地，判决得不到执行", "enforcement_defeated", True),
        ("没有转移财产", "disposed_of_assets", None),
    ],
    "dispose_of_seized_property": [("把查封的机器卖给苏某", "method", "sell")],
    "escape_custody": [("在被押回看守所途中跳车", "lawfully_held", True)],
    "transport_across_border": [("驾车搭载12名偷渡人员", "migrants", 12)],
    "cross_border": [("伙同多名同乡偷渡", "party_size", {"min": "3"})],
    "supply_travel_papers": [("卖出护照17本", "papers", 17)],
}


@pytest.mark.parametrize(
    ("action", "deed", "fact", "value"), [(action, *row) for action, rows in ELEMENTS.items() for row in rows]
)
def test_an_element_is_read_only_from_words_that_tell_of_it(prc, action, deed, fact, value):
    told = {name: claimed for one in supposed(prc, action, deed) for name, claimed in one.conditions.items()}
    assert told.get(fact) == value


@pytest.mark.parametrize(
    ("deed", "action", "is_found"),
    [
        ("找到苏某，以给钱的方式唆使苏某提供虚假证言", "tamper_with_witness", True),
        ("在苏某的指使下提供虚假证言", "tamper_with_witness", False),
        ("在苏某案侦查期间，向公安机关作证时，作出苏某没有动手的虚假证言", "commit_perjury", True),
        ("在公安机关找周某作证时，指使周某作出虚假证言", "commit_perjury", False),
        ("帮助苏某将肇事车辆藏匿", "tamper_with_evidence", True),
        ("打电话谎称商场里有炸弹", "spread_false_alarm", True),
        ("谎称包里有炸弹，向店主索要5万元", "spread_false_alarm", False),
        ("组织村民到工地阻挠施工，造成损失30万元", "disturb_social_order", True),
        ("撬开棺材将女尸盗出", "violate_remains", True),
        ("替涉嫌开设赌场的苏某说情", "open_casino", False),
        ("在投标中与同行轮流坐庄", "run_gambling", False),
    ],
)
def test_an_act_is_told_from_its_neighbours(prc, deed, action, is_found):
    assert (action in acts(prc, f"{OPENING}{deed}。")["林海"]) is is_found


def test_membership_of_a_gang_lasts_until_its_last_crime(prc):
    told = "2001年3月，被告人林海加入以苏某为首的黑社会性质组织。2016年5月3日，林海随该组织成员打砸商铺。"
    assert claims(prc, told, action="join_mafia")["fault"] == "intent"
    assert read_narrative(told, prc).date == date(2016, 5, 3)
