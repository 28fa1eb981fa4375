"""Elements that narratives tell in other words than the law's, and the accounts that do not tell them."""

from datetime import date

import pytest
from narratives import claims

from lexhorn.agents.reader import read_narrative

POSTS = "2020年5月，被告人林海在聊天群里上传淫秽视频90个{}。"
BEATS = "2020年5月3日，被告人林海无故殴打路人，{}，致一人轻微伤。"
YEW = "2020年5月，被告人林海{}国家一级保护植物红豆杉2株，再卖给苏某。"


@pytest.mark.parametrize(
    ("more", "for_profit"),
    [("", None), ("，供人免费观看", False), ("，借此牟利", True), ("，进群的人都给他发了红包", None)],
)
def test_a_motive_is_never_read_from_silence(prc, more, for_profit):
    assert claims(prc, POSTS.format(more)).get("for_profit") is for_profit


@pytest.mark.parametrize(("how", "armed"), [("还从包里掏出一把刀", True), ("没有掏出刀", None)])
def test_a_drawn_knife_is_a_weapon(prc, how, armed):
    assert claims(prc, BEATS.format(how)).get("armed") is armed


@pytest.mark.parametrize(("deed", "ways"), [("砍伐", {"felled"}), ("收购", {"bought", "sold"})])
def test_selling_what_one_felled_is_part_of_the_felling(prc, deed, ways):
    assert {"felled", "bought", "sold"} & set(claims(prc, YEW.format(deed))) == ways


def test_a_victims_birth_does_not_date_the_act(prc):
    told = "2020年5月3日，被告人林海结识苏某（出生于1948年），谎称能治病，骗得苏某5万元。"
    assert read_narrative(told, prc).date == date(2020, 5, 3)
