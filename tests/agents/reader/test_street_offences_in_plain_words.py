"""Driving, theft and public-order offences as people tell them, and like words that show no such fact."""

import pytest
from narratives import claims, decided

DRIVES = "被告人林海酒后驾驶轿车沿公路行驶，"
CRASHES = "被告人林海驾驶货车在公路上发生交通事故，"
STEALS = "被告人林海偷走摊主的"
HOSTS = "被告人林海容留苏某吸食冰毒，"
AIDS = "被告人林海明知他人实施网络诈骗，仍"


@pytest.mark.parametrize(
    ("told", "fact", "value"),
    [
        (DRIVES + "抽血验出来一百八十六。", "blood_alcohol", "186 mg_per_100ml"),
        (DRIVES + "血里酒精两百一。", "blood_alcohol", "210 mg_per_100ml"),
        (DRIVES + "血液酒精含量为165。", "blood_alcohol", "165 mg_per_100ml"),
        (DRIVES + "血液酒精含量为1.65。", "blood_alcohol", None),
        (DRIVES + "医生抽血二百毫升。", "blood_alcohol", None),
        (DRIVES + "验血花了一百八。", "blood_alcohol", None),
        (DRIVES + "对方血里酒精一百八。", "blood_alcohol", None),
        (CRASHES + "撞死一个老汉，定的是全责。", "liability", "full"),
        (CRASHES + "行人当场就死了，责任全是他的。", "deaths", 1),
        (CRASHES + "车上死了两个，责任全在他。", "deaths", 2),
        (CRASHES + "车上死了两头猪，责任全在他。", "deaths", None),
        (CRASHES + "对方闯了红灯，定的是全责。", "liability", None),
        (CRASHES + "其没有危险货物运输资质而装载汽油。", "unlawful_chemicals", True),
        (STEALS + "一沓钱，一共五千二。", "value", "5200 yuan"),
        (STEALS + "红砖去换钱，一共三千块。", "value", None),
        (STEALS + "鸡蛋，一共三百。", "value", None),
        ("被告人林海无证砍伐自家的杉树，有四十个立方。", "volume", "40 m3"),
        ("被告人林海未经林主同意，擅自砍伐责任山的杉树。", "owner", "another"),
        (HOSTS + "一个月里有五回。", "times", 5),
        ("被告人林海无故踢踹路边的汽车，车损共计6000元。", "damaged_value", "6000 yuan"),
        ("被告人林海冒充卫生局的科长，收取罚款。", "posed_as", "official"),
        ("税务局的人亮了证要查账，被告人林海殴打对方，阻碍执法。", "target", "official"),
        (AIDS + "为其维护网站，收了六万。", "illegal_gain", "60000 yuan"),
        (AIDS + "提供银行卡，卡里收了六万。", "illegal_gain", None),
    ],
)
def test_a_fact_is_claimed_only_where_it_is_told(prc, told, fact, value):
    assert claims(prc, told).get(fact) == value


@pytest.mark.parametrize(
    ("told", "article"),
    [
        ("被告人林海喝了半斤白酒，开着面包车上了国道，抽血一验一百九。", "133-1"),
        ("被告人林海开车在路口逆行，把一个老汉撞死了，交警定的是全责。", "133"),
        ("被告人林海先后四次向吸毒人员出售甲基苯丙胺共计18克，最后一次交易时被当场抓获。", "347"),
    ],
)
def test_a_plain_account_convicts(prc, told, article):
    assert article in decided(prc, told).cited
