"""Offences against property, the person and public safety, in the wordings that courts use for them."""

import pytest
from narratives import acts, claims

DID = "2020年5月3日，被告人林海在镇上{}。"
AND_STOLE = "。2020年6月1日，被告人林海潜入周某家中，盗走现金900元"


def facts_of(pack, deed, action):
    return claims(pack, DID.format(deed), action=action)


@pytest.mark.parametrize(
    ("deed", "action", "told"),
    [
        ("趁苏某熟睡，把桌上的手机拿走", "steal", True),
        ("在车棚取得电动车一辆，被盗车辆价值3000元", "steal", True),
        ("在车市买下一辆被盗的货车，被盗车辆价值3万元", "steal", False),
        ("用匕首抵住苏某，苏某交出现金300元", "rob", True),
        ("殴打苏某并抢走手机，随后被民警抓获", "rob", True),
        ("从背后抢下苏某的项链", "snatch", True),
        ("谎称试车，把苏某的轿车开走", "defraud", True),
        ("明知他人正在实施电信诈骗，仍替其取款5万元", "defraud", True),
        ("要求苏某付给他5万元，否则就公开账目", "extort", True),
        ("把苏某的仓库拆毁，损失8万元", "destroy_property", True),
        ("因补偿纠纷阻挠施工，致使工地停工", "sabotage_production", True),
        ("朝苏某的后背乱砍，致其轻伤", "injure", True),
        ("萌生撞死苏某的念头，开车冲去，致其轻伤", "kill", True),
        ("打了苏某一拳，致其轻伤，事后欲自杀", "kill", False),
        ("带走苏某的孩子，要苏某支付赎金10万元", "kidnap", True),
        ("撬开窗锁，进入苏某的住处", "enter_home", True),
        ("把刚满月的女儿丢弃在路边", "abandon_dependant", True),
        ("把30枚雷管藏在谷仓里", "deal_in_arms", True),
        ("购买一把射钉枪用于装修，经鉴定不是枪支", "deal_in_arms", False),
        ("剪走已投入使用的铝线200米", "sabotage_power_equipment", True),
        ("没有操作证而开叉车，碾压苏某致其死亡", "work_unsafely", True),
    ],
)
def test_an_act_is_told_by_its_conduct(prc, deed, action, told):
    assert (action in acts(prc, DID.format(deed))["林海"]) is told


@pytest.mark.parametrize(
    ("deed", "action", "yuan"),
    [
        ("骗取苏某9万元，骗取周某9万元", "defraud", 180000),
        ("骗取苏某9万元，骗取苏某9万元后逃走", "defraud", 90000),
        ("骗取苏某1万元，周某7000元", "defraud", 17000),
        ("虚构能代销价值20万元的茶叶，骗取苏某8000元", "defraud", 8000),
        ("骗取苏某5万元，合计写下8万元的借条", "defraud", 50000),
        ("盗走现金600元及总计价值900元的香烟", "steal", 1500),
        ("盗走现金600元及香烟，总计价值900元", "steal", 900),
        ("盗走现金600元。附带民事诉讼原告人索赔共计2万元", "steal", 600),
        ("持刀抢走苏某的手机，价值2000元" + AND_STOLE, "rob", 2000),
        ("敲诈苏某3000元，又敲诈周某4000元", "extort", 7000),
    ],
)
def test_each_sum_counts_once_and_for_its_own_offence(prc, deed, action, yuan):
    assert facts_of(prc, deed, action)["value"] == f"{yuan} yuan"


@pytest.mark.parametrize(
    ("deed", "action", "fact", "value"),
    [
        ("爬进苏某的租住房，盗走现金500元", "steal", "in_home", True),
        ("进入一家超市，盗走现金500元", "steal", "in_home", None),
        ("撬开商店的窗户进入室内，盗走现金500元", "steal", "in_home", None),
        ("闯入苏某家中，持刀抢走现金500元" + AND_STOLE, "rob", "in_home", True),
        ("在路上持刀抢走现金500元" + AND_STOLE, "rob", "in_home", None),
        ("持刀抢走现金500元。他还多次盗窃电瓶", "rob", "times", None),
        ("持仿真枪威胁苏某，抢走现金500元", "rob", "with_gun", None),
        ("盗走现金500元，在抓捕过程中把苏某捅伤", "steal", "violence_on_the_spot", True),
        ("骑摩托车趁苏某不备夺走手提包", "snatch", "from_vehicle", True),
        ("欲杀苏某，将其砍成轻伤，误以为苏某已死亡", "kill", "harm", "minor_injury"),
        ("把苏某打成轻伤，是否构成重伤有待复查", "injure", "harm", "minor_injury"),
        ("挥舞水果刀时不慎捅伤苏某，致其重伤", "injure", "fault", "negligence"),
        ("殴打苏某时失手砸中其头部，致其重伤", "injure", "fault", "intent"),
        ("按住苏某，欲强行与其发生性关系。苏某挣脱", "rape", "stage", "attempt"),
        ("欲与苏某发生性关系，后强行与其发生了性关系。苏某呼救", "rape", "stage", None),
        ("放火烧地里的杂草，不慎引起火灾", "set_fire", "fault", "negligence"),
    ],
)
def test_a_circumstance_is_read_of_the_act_that_it_belongs_to(prc, deed, action, fact, value):
    found = facts_of(prc, deed, action)
    assert found
    assert found.get(fact) == value


def test_deaths_on_the_spot_and_in_hospital_add_up(prc):
    crash = "驾驶货车发生交通事故，苏某当场死亡，车辆损坏，周某经抢救无效死亡"
    assert claims(prc, DID.format(crash))["deaths"] == 2
