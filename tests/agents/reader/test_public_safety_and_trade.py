"""Elements of the offences against public safety, and of shoddy goods, smuggling and company offences."""

import pytest
from narratives import acts

from lexhorn.agents.reader import read_narrative

OPENING = "2020年5月3日，被告人林海在当地"
FIRE, POISON, DANGER = "set_fire", "release_dangerous_substance", "endanger_public"
TELECOM, WORK, FOOD = "damage_telecom_facility", "work_unsafely", "deal_in_food"
BANNED, ARMS, GOODS = "smuggle_banned_goods", "smuggle_arms", "smuggle_ordinary_goods"
ACCOUNTS, CARRY = "hide_or_destroy_accounts", "carry_dangerous_item"
TWO_FINES = "于2020年1月被海关行政处罚，{}年3月又被海关行政处罚，同年5月再带手机入境"

FACTS = [
    (FIRE, "烧荒引起山火，过火有林地面积3.5公顷", "negligent_loss_heavy", True),
    (FIRE, "烧荒引起山火，过火有林地面积0.35公顷", "negligent_loss_heavy", None),
    (FIRE, "烧荒引起山火，过火林地45亩", "negligent_loss_heavy", True),
    (FIRE, "烧荒引起山火，过火林地12.45亩", "negligent_loss_heavy", None),
    (FIRE, "不慎引起火灾，造成损失620000元", "negligent_loss_heavy", True),
    (FIRE, "不慎引起火灾，造成损失6.55万元", "negligent_loss_heavy", None),
    (FIRE, "点燃仓库，烧毁货物价值130万元", "heavy_loss", None),
    (FIRE, "点燃仓库，致两名工人窒息死亡", "deaths", 2),
    (FIRE, "点燃仓库，致四名工人受伤一人死亡", "deaths", 1),
    (POISON, "把农药倒进村口的水井", "endangers_public", True),
    (POISON, "把农药倒进苏某的茶杯", "endangers_public", None),
    (POISON, "把毒死蜱倒进水井", "deaths", None),
    (POISON, "为灭鼠把毒饵撒在路边，被羊群误食", "fault", "negligence"),
    (DANGER, "驾车逃跑，接连撞上三辆汽车", "comparably_dangerous", True),
    (DANGER, "驾车时碰到一辆汽车", "comparably_dangerous", None),
    (DANGER, "山上架设电网", "comparably_dangerous", True),
    (DANGER, "从十二楼扔下花盆", "comparably_dangerous", True),
    (DANGER, "楼道里拧开液化气罐", "comparably_dangerous", True),
    ("sabotage_power_equipment", "剪走电缆，致路灯熄灭", "endangers_public", True),
    ("sabotage_power_equipment", "剪走尚未投入使用的电缆", "endangers_public", None),
    ("sabotage_power_equipment", "剪断电线，致一名村民触电身亡", "grave_result", True),
    ("sabotage_flammable_equipment", "卸开井口阀门，致原油外泄", "endangers_public", True),
    ("hijack_vehicle", "持刀逼迫公交车司机改道", "means", "threat"),
    (TELECOM, "架设伪基站，致12万名移动用户脱网", "users_cut_off", 120000),
    (TELECOM, "架设伪基站，向一定范围的手机发出广告", "users_cut_off", None),
    (TELECOM, "架设伪基站，致通信中断不足1小时", "outage", None),
    ("damage_broadcast_facility", "割走馈线，致县电视台停播", "station_off_air", "county"),
    ("steal_arms", "偷走一支猎枪", "powder_guns", {"min": "1"}),
    ("steal_arms", "夺走民警佩带的手枪", "from_authorities", True),
    ("steal_arms", "偷走一支猎枪，后被民警抓获", "from_authorities", None),
    (CARRY, "带着汽油进入候车室，拒不交出", "serious", True),
    (CARRY, "带着一把管制刀具进入候车室", "serious", None),
    (WORK, "没有检测就让工人下井", "broke_safety_rules", True),
    (WORK, "施工时发生坍塌，造成一死两伤", "deaths", 1),
    (WORK, "对事故负主要责任", "mainly_responsible", True),
    (WORK, "赔偿家属经济损失120万元", "economic_loss", None),
    ("keep_unsafe_workplace", "开厂，货梯钢丝绳锈蚀", "facilities_substandard", True),
    (FOOD, "出售油条，铝残留量为860mg/kg", "excess_contaminants", True),
    (FOOD, "出售油条，铝残留量为86mg/kg", "excess_contaminants", None),
    (FOOD, "缺碘地区出售食盐，经检验不含碘", "risks_food_poisoning", True),
    (FOOD, "出售来自疫区的牛肚", "banned_for_disease_control", True),
    ("deal_in_shoddy_goods", "售出劣质电线，收取货款30万元", "sales_amount", "300000 yuan"),
    (FOOD, "出售包子，每天营业额300元", "sales_amount", None),
    ("deal_in_unsafe_products", "卖出的热水器漏电，致顾客身亡", "serious_consequence", True),
    ("deal_in_farm_inputs", "把陈稻种卖给农户", "input", "seed"),
    (BANNED, "从边境小路把黄牛赶入境内", "evaded_customs", True),
    (BANNED, "如实申报后把黄牛运入境内", "evaded_customs", None),
    (BANNED, "偷运国家禁止出口的机床", "goods", "other"),
    (BANNED, "从越南偷运活牛入境", "banned", True),
    (ARMS, "带入枪形物9支，其中6支是以气体为动力的枪支", "quantity", 6),
    (ARMS, "从境外邮购气枪子弹900枚", "arms", "pellet"),
    ("smuggle_waste", "借用他人许可证进口废塑料", "waste", "restricted"),
    ("smuggle_rare_animals", "偷运穿山甲入境", "protected_species", True),
    (GOODS, TWO_FINES.format("同"), "penalties_within_year", 2),
    (GOODS, TWO_FINES.format("2022"), "penalties_within_year", None),
    (GOODS, "擅自卖掉保税进口的布料", "diverted", "bonded"),
    ("overstate_registered_capital", "登记公司，股东分文未缴", "serious", True),
    (ACCOUNTS, "烧掉公司的账本", "books", True),
    (ACCOUNTS, "税务局责令提供账本后拒不交出", "demanded_by_authority", True),
    (ACCOUNTS, "合伙人索要账本时拒不交出", "demanded_by_authority", None),
    ("give_commercial_bribe", "为拿到订单送给采购员10万元", "for_improper_benefit", True),
]


def supposed(pack, action, told):
    """The facts that the cues read, once the action is taken as found."""
    account = read_narrative(f"{OPENING}{told}。", pack).account
    assert [name.text for name in account.names] == ["林海"]
    facts = account.suppose("林海", action, 0, len(OPENING))
    return {name: (value, fact.confidence) for fact in facts for name, value in fact.conditions.items()}


@pytest.mark.parametrize(("action", "told", "fact", "value"), FACTS)
def test_a_fact_is_read_only_from_words_that_tell_it(prc, action, told, fact, value):
    assert supposed(prc, action, told).get(fact, (None,))[0] == value


@pytest.mark.parametrize(("harm", "lesser"), [("3公顷", (True, 0.4)), ("30公顷", None), ("3公顷，一人死亡", None)])
def test_a_small_forest_fire_that_hurts_nobody_puts_the_graver_bracket_in_doubt(prc, harm, lesser):
    assert supposed(prc, FIRE, f"烧荒引起山火，过火林地{harm}").get("lesser") == lesser


@pytest.mark.parametrize(
    ("told", "action", "found"),
    [
        ("架设电网捕野猪，致路人触电身亡", DANGER, True),
        ("架设电网捕野猪，捕得两头", DANGER, False),
        ("盗割铁路上正在使用的信号电缆", "sabotage_transport_facility", True),
        ("盗割铁路上正在使用的信号电缆", "sabotage_power_equipment", False),
        ("凭工作票停电后拆下旧电线", "sabotage_power_equipment", False),
        ("抢夺哨兵的步枪", "steal_arms", True),
        ("盗走一把玩具手枪", "steal_arms", False),
        ("的店铺起火，起火原因是烟头引燃纸箱", FIRE, False),
        ("带工人冒险作业，一人被钢板压住后死亡", WORK, True),
        ("酒店后院销售柴油，硫含量不符合标准", FOOD, False),
    ],
)
def test_an_act_is_told_from_its_neighbours(prc, told, action, found):
    assert (action in acts(prc, f"{OPENING}{told}。")["林海"]) is found
