"""Crimes against social order (arts 277 to 367), in the words that courts use for them."""

from datetime import date

import pytest
from narratives import acts, claims

from lexhorn.agents.reader import read_narrative

DAY = "被告人林海，男。2020年5月3日，"
BROTHEL = "被告人周山组织多名妇女在会所卖淫，"
TOMB = "被告人林海盗掘一座汉代墓葬。"


@pytest.mark.parametrize(
    ("told", "action", "found"),
    [
        ("被告人林海明知苏某被通缉，仍给其转账2000元。", "harbour_offender", True),
        ("苏某伤人后将此事告知被告人林海，林海把他送到乡下躲藏。", "harbour_offender", True),
        ("苏某撞了人，被告人林海冒充肇事司机。", "harbour_offender", True),
        ("被告人林海找人制作假证。", "harbour_offender", False),
        ("被告人林海低价收购苏某盗窃的电瓶。", "conceal_proceeds", True),
        ("被告人林海低价收购苏某盗窃的电瓶。", "steal", False),
        ("被告人林海明知卡里的钱来源不合法，仍去银行取现。", "conceal_proceeds", True),
        ("被告人林海教唆邻居向民警提供虚假证言。", "tamper_with_witness", True),
        ("被告人林海受他人指使提供虚假证言。", "tamper_with_witness", False),
        ("被告人林海明知铁锤是作案工具，仍将其丢弃。", "tamper_with_evidence", True),
        ("被告人林海向公安机关作证时提供虚假证言。", "commit_perjury", True),
        (BROTHEL + "并雇佣被告人林海。", "assist_organised_prostitution", True),
        (BROTHEL + "被告人林海负责记钟。", "assist_organised_prostitution", True),
        (BROTHEL + "被告人林海全面负责财务。", "assist_organised_prostitution", False),
        ("被告人林海招募苏某、何某、孟某卖淫。", "organise_prostitution", True),
        ("被告人周山与人相约打架，便带领被告人林海前往。", "affray", True),
        ("被告人林海与苏某相互邀约去砸别人的店。", "affray", False),
        ("被告人林海嫌邻桌吵闹，将对方打伤，致其轻伤。", "pick_quarrel", True),
        ("被告人林海无故殴打路人，又踢打民警。", "pick_quarrel", True),
        ("被告人林海冒充水利局干部，向农户收取费用。", "impersonate_official", True),
        ("被告人林海持镰刀威胁民警。", "obstruct_official", True),
        ("被告人林海大量收购他人的营业执照。", "forge_official_document", True),
        ("苏某向被告人林海购买冰毒1克，当场付清毒资。", "sell_drugs", True),
        ("被告人林海自制毒药放在田边。", "manufacture_drugs", False),
        ("苏某贩毒被抓，被告人林海明知存款是毒赃，仍代为保管。", "hide_drugs_or_proceeds", True),
        ("被告人林海在田里毒死麻雀50只。", "hunt_unlawfully", True),
        ("被告人林海在街头兜售淫秽光盘。", "deal_in_obscene_material", True),
        ("被告人林海夜里盗走骨灰两盒。", "violate_remains", True),
        ("被告人林海向苏某传授盗窃的方法。", "teach_crime", True),
        ("被告人林海与同乡相约偷渡出境。", "cross_border", True),
        ("被告人林海到别人经营的赌场讨债。", "open_casino", False),
        ("被告人林海在看守所值班。苏某从看守所脱逃。", "escape_custody", False),
    ],
)
def test_conduct_is_found(prc, told, action, found):
    assert (action in acts(prc, DAY + told).get("林海", [])) is found


@pytest.mark.parametrize(
    ("told", "fact", "value"),
    [
        ("被告人林海明知苏某捅伤了人，仍开车载他逃离。", "sheltered", True),
        ("被告人林海为使苏某逃避追究，向民警提供虚假证言。", "sheltered", None),
        ("被告人林海纠集多人，持钢管与对方斗殴。", "armed", True),
        ("被告人林海纠集多人，徒手与对方斗殴。", "armed", None),
        ("被告人林海酒后将路边的车窗击碎。", "damaged_property", True),
        ("被告人林海被抓获时咬伤民警。", "on_lawful_duty", True),
        ("被告人林海以300元一克的价格贩卖冰毒4克。", "weight", "4 g"),
        ("被告人林海容留苏某吸食冰毒2次，又容留何某吸食冰毒1次。", "times", 3),
        ("被告人林海在禁止狩猎的时期捕猎野兔。", "closed_season", True),
        ("被告人林海上山砍伐国家重点保护的水曲柳2株。", "protected_species", True),
        ("被告人林海上山砍伐水曲柳2株。", "protected_species", None),
        ("被告人林海砍伐杨树5株、珍贵的水曲柳1株。", "plants", 1),
        ("被告人林海在论坛发布淫秽文章，点击量达2.5万次。", "clicks", 25000),
        ("被告人林海出售淫秽光盘，被查获150张。经鉴定，其中120张为淫秽物品。", "video_discs", 120),
        ("被告人林海无证行医，被处罚后又因行医受到处罚，仍不停业。", "penalised_twice", True),
        ("被告人林海占用林地20亩倾倒尾矿。", "changed_use", True),
    ],
)
def test_a_fact_is_read(prc, told, fact, value):
    assert claims(prc, DAY + told).get(fact) == value


def test_each_tomb_is_an_occasion(prc):
    assert len(acts(prc, f"{DAY}{TOMB}2020年6月3日，{TOMB}")["林海"]) == 2


@pytest.mark.parametrize(
    ("when", "day"),
    [
        ("2019年底", date(2019, 11, 1)),
        ("2019年下半年", date(2019, 7, 1)),
        ("2019年3月至8月", date(2019, 8, 1)),
        ("2019年11月至2月", date(2020, 2, 1)),
        ("2019年3月至8月9日", date(2019, 8, 9)),
    ],
)
def test_the_late_part_of_a_year_and_the_end_of_a_period(prc, when, day):
    assert read_narrative(f"{when}，{TOMB}", prc).date == day
