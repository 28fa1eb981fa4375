"""Relics, health, the environment, drugs and obscene material, as narratives word them."""

import pytest
from narratives import claims

from lexhorn.agents.reader import read_narrative

LEAD = "2020年5月3日，被告人林海在当地"
CLINIC = "没有行医资格，给人输液"
TIMBER = "没有办理采伐许可证，"
BIRDS = "猎捕野生鸟类30只，经鉴定均为"


def supposed(pack, action, deed):
    """What the cues read, once the action is taken to be the defendant's."""
    told = f"{LEAD}{deed}。"
    facts = read_narrative(told, pack).account.suppose("林海", action, len(LEAD), len(told) - 1)
    return [fact.conditions for fact in facts]


@pytest.mark.parametrize(
    ("action", "deed", "fact", "value"),
    [
        ("resell_relics", "转卖铜镜，经鉴定属三级文物", "grade_three_relics", {"min": "1"}),
        ("resell_relics", "转卖古玩，其中二级文物2件，一般文物9件", "higher_grade_relics", 2),
        ("resell_relics", "转卖古玩，其中二级文物2件，一般文物9件", "ordinary_relics", 9),
        ("resell_relics", "转卖铜镜，经鉴定不属于三级文物", "grade_three_relics", None),
        ("resell_relics", "以8万元把铜鼎卖给苏某", "turnover", "80000 yuan"),
        ("loot_ancient_site", "盗挖一处南宋窑址", "site", "ruins"),
        ("loot_ancient_site", "盗挖一座东周古墓", "of_value", True),
        ("loot_ancient_site", "盗挖古墓，该墓是省级文物保护单位", "protected_site", True),
        ("loot_ancient_site", "盗挖古墓，该墓是县级文物保护单位", "protected_site", None),
        ("loot_ancient_site", "盗挖古墓，挖出的铜壶是二级文物", "precious_relics_taken_or_ruined", True),
        ("practise_medicine", CLINIC, "standing", "unqualified"),
        ("practise_medicine", f"{CLINIC}，此前已两次被卫生局罚款", "penalised_twice", True),
        ("practise_medicine", f"{CLINIC}，此前被卫生局罚款一次", "penalised_twice", None),
        ("practise_medicine", f"{CLINIC}，致病人中度残疾", "gravely_disabled", {"min": "1"}),
        ("practise_medicine", f"{CLINIC}，病人当晚死亡", "patient_died", True),
        ("practise_medicine", f"{CLINIC}，病人当晚死亡，输液是次要原因", "patient_died", None),
        ("practise_medicine", f"{CLINIC}，病人当晚死亡，输液是次要原因", "serious", True),
        ("pollute", "把废油渣就地掩埋", "broke_regulations", True),
        ("pollute", "拆解医疗废物8吨", "hazardous_waste_weight", "8000000 g"),
        ("pollute", "排放废水，使在线监测数据失真", "falsified_monitoring", True),
        ("pollute", "倾倒废液，造成公私财产损失40万元", "loss", "400000 yuan"),
        ("pollute", "排放含重金属的废水。水样超标12倍", "nickel_group_excess", 12),
        ("pollute", "排放含重金属的废水。氨氮超标12倍", "nickel_group_excess", None),
        ("fish_unlawfully", "在伏季休渔时拖网捕捞", "closed_season", True),
        ("fish_unlawfully", "往河里倒农药捕鱼", "destructive_method", True),
        ("harm_protected_wildlife", "收购国家二级保护动物穿山甲9只", "species", "manis_pentadactyla"),
        ("harm_protected_wildlife", "收购国家二级保护动物穿山甲9只、野兔40只", "animals", 9),
        ("occupy_farmland", "占用林地20亩开采石料", "land_ruined", True),
        ("occupy_farmland", "占用林地20亩", "land_ruined", None),
        ("occupy_farmland", "占用林地20亩栽种人参", "changed_use", True),
        ("occupy_farmland", "挖沙毁坏水浇地30亩", "other_arable", "30 mu"),
        ("occupy_farmland", "开垦水源涵养林6亩", "public_forest", "6 mu"),
        ("mine", "无证开采河砂，销售款合计40万元", "value", "400000 yuan"),
        ("mine", "在禁采区盗采江砂", "closed_area_or_season", True),
        ("harm_protected_plants", "放倒水曲柳1株", "felled", True),
        ("harm_protected_plants", "把红豆杉原木运至县城", "transported", True),
        ("fell_trees", f"{TIMBER}雇请他人砍伐杉树", "owner", None),
        ("fell_trees", f"{TIMBER}砍伐收购来的杨树", "owner", "own"),
        ("fell_trees", "为翻盖自家房屋，到国有林区砍伐云杉", "owner", "another"),
        ("fell_trees", "砍伐集体的栎树，扛回家中", "to_appropriate", True),
        ("fell_trees", "砍伐杉树，蓄积118立方米，超伐63立方米", "volume", "63 m3"),
        ("fell_trees", f"{TIMBER}砍伐杉树，蓄积30立方", "volume", "30 m3"),
        ("fell_trees", "在采伐证过期后砍伐杉树", "permit", "other_breach"),
        ("trade_unlawful_timber", "买进别人偷砍的柞木", "bought", True),
        ("hide_drugs_or_proceeds", "把苏某的冰毒藏到阳台", "harboured", True),
        ("hide_drugs_or_proceeds", "替苏某保管冰毒60克", "weight", "60 g"),
        ("hide_drugs_or_proceeds", "替苏某保管卖毒品的钱6万元", "proceeds_value", "60000 yuan"),
        ("hide_drugs_or_proceeds", "替苏某保管卖毒品的钱6万元", "hid_drugs", None),
        ("handle_drug_precursors", "出售盐酸麻黄碱3千克", "chemical", "ephedrine"),
        ("handle_drug_precursors", "买来麻黄草9吨，制得麻黄碱3千克", "weight", "3000 g"),
        ("handle_drug_precursors", "把硫酸2吨偷运到缅甸", "smuggled", True),
        ("grow_drug_plants", "在菜地种下大烟600棵", "plant", "poppy"),
        ("grow_drug_plants", "种植罂粟90株，还阻拦民警铲除", "resisted_eradication", True),
        ("handle_drug_seeds", "买来罂粟壳60千克、罂粟籽2千克", "seed_weight", "2000 g"),
        ("lead_into_drug_use", "对苏某说冰毒能减肥", "lured", True),
        ("lead_into_drug_use", "向苏某示范怎样烫吸", "incited", True),
        ("lead_into_drug_use", "偷偷把K粉倒进苏某的酒杯", "deceived", True),
        ("lead_into_drug_use", "持刀逼他吸食海洛因", "forced", True),
        ("lead_into_drug_use", "怂恿苏某吸毒，苏某后被强制隔离戒毒", "forced", None),
        ("procure_prostitution", "将房间提供给苏某卖淫", "hosted", True),
        ("sell_or_buy_sex", "明知自己HIV阳性仍卖淫", "disease", "hiv"),
        ("deal_in_obscene_material", "在群里发送淫秽视频，每人交会费30元", "for_profit", True),
        ("deal_in_obscene_material", "翻刻淫秽光盘300张", "copied", True),
        ("deal_in_obscene_material", "销售淫秽书籍500册", "books", 500),
        ("deal_in_obscene_material", "出售淫秽视频80部、图片900张", "video_files", 80),
        ("deal_in_obscene_material", "开办的淫秽网站有注册会员300人", "members", 300),
    ],
)
def test_an_element_is_read_from_everyday_words(prc, action, deed, fact, value):
    assert next((read[fact] for read in supposed(prc, action, deed) if fact in read), None) == value


@pytest.mark.parametrize(
    ("deed", "action", "found"),
    [
        ("组织苏某等五人卖血", "make_others_sell_blood", True),
        ("组织同事无偿献血", "make_others_sell_blood", False),
        ("无采矿许可证，私挖原煤", "mine", True),
        (CLINIC, "practise_medicine", True),
        ("不具有医师资质，伪造诊疗病历套取医保基金", "practise_medicine", False),
        ("擅自采挖香樟3株", "mine", False),
        (f"{BIRDS}国家二级重点保护动物", "harm_protected_wildlife", True),
        (f"{BIRDS}省级重点保护动物", "harm_protected_wildlife", False),
        (f"{BIRDS}省级重点保护动物", "hunt_unlawfully", True),
        ("非法销售易制毒化学品盐酸2吨", "handle_drug_precursors", True),
        ("非法销售易制毒化学品盐酸2吨", "manufacture_drugs", False),
        ("在网站上链接淫秽电影90部", "deal_in_obscene_material", True),
    ],
)
def test_an_act_is_told_from_its_neighbours(prc, deed, action, found):
    assert bool(claims(prc, f"{LEAD}{deed}。", action=action)) is found


def test_a_heading_is_no_occasion_of_hosting(prc):
    told = "二、容留他人吸毒被告人林海于2020年5月3日容留苏某吸食冰毒。"
    assert claims(prc, told)["times"] == 1
