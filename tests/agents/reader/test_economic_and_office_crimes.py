"""Crimes against the market and of office, and who holds an office."""

import pytest
from narratives import acts, claims

OFFICES = {"state_organ_staff", "in_public_service", "judicial_staff"}
CLERK = "被告人林某在担任青河镇政府副镇长期间，"
MANAGER = "被告人林某在担任青河公司采购经理期间，利用职务便利，"


def told(story):
    return f"2020年5月，{story}。"


@pytest.mark.parametrize(
    ("story", "offices"),
    [
        ("被告人林某担任青河县水利局副局长", {"state_organ_staff"}),
        ("苏某找到时任青河县水利局副局长的被告人林某", {"state_organ_staff"}),
        ("被告人林某在青河县规划局工作期间结识苏某", {"state_organ_staff"}),
        ("被告人林某找到时任青河县水利局副局长的苏某", set()),
        ("被告人林某担任青河街道办事处柳湾村支部书记", set()),
        ("被告人林某担任青河公司经理（非国家工作人员）", set()),
        ("被告人林某担任青河市长安区一家商场的店长", set()),
        ("被告人林某担任青河镇农技站站长", {"in_public_service"}),
        ("被告人林某系青河大学的学生", set()),
        ("被告人林某利用担任柳湾村主任的职务便利，套取国家补贴", {"in_public_service"}),
        ("被告人林某利用担任柳湾村主任的职务便利，卖掉村里的木料", set()),
        ("被告人林某在派出所办理一起伤害案", {"judicial_staff"}),
        ("被告人林某在办理贷款后到派出所投案", set()),
    ],
)
def test_an_office_is_the_defendants_own_and_public(prc, story, offices):
    assert OFFICES & set(claims(prc, told(story), "林某")) == offices


@pytest.mark.parametrize(
    ("story", "action"),
    [
        (CLERK + "滥用其审批职权，造成损失40万元", "abuse_office"),
        (CLERK + "没有实地核查即签字，造成损失40万元", "neglect_duty"),
        ("被告人林某担任看守所民警，为在押人员传递纸条", "help_offender_evade_punishment"),
        ("民警被告人林某在办理苏某的案件时，接受说情，故意不予立案", "pervert_criminal_justice"),
        (CLERK + "收受苏某5万元，为其提供帮助", "take_bribe"),
        (MANAGER + "为苏某提供帮助，苏某送给林某现金8万元", "take_commercial_bribe"),
        ("被告人林某担任青河镇柳湾村主任，为苏某提供帮助。后林某收受苏某8万元", "take_commercial_bribe"),
        ("被告人林某为承揽工程，向青河县水利局局长苏某贿送8万元，苏某予以收受", "bribe_functionary"),
        ("被告人林某为谋取不正当利益，送给青河公司采购员苏某现金8万元", "give_commercial_bribe"),
        ("被告人林某以单位名义收取回扣30万元", "take_bribe_as_unit"),
        ("被告人林某决定把财政拨款40万元发放给全体职工", "share_out_state_assets"),
        ("被告人林某向苏某赊购一批价值9万元的大豆，低价卖掉后逃匿", "contract_fraud"),
        ("被告人林某骗取苏某的信用卡卡号和验证码，在网上消费9000元", "credit_card_fraud"),
        ("被告人林某签发空头支票，骗得货物价值9万元", "bill_fraud"),
        ("被告人林某为投保的货车编造事故，向保险公司索赔，骗得理赔款9万元", "insurance_fraud"),
        ("被告人林某担任信贷员，违规向苏某发放贷款300万元", "grant_unlawful_loan"),
        ("被告人林某向苏某购买假币，面额共计9000元", "deal_in_counterfeit_currency"),
        ("被告人林某用一张假币购买香烟，当场被查获假币90张", "hold_or_use_counterfeit_currency"),
        ("被告人林某携带以气体为动力的枪支3支入境，未向海关申报", "smuggle_arms"),
        ("被告人林某出售发票300份，经鉴定均为假发票", "counterfeit_invoices"),
        ("被告人林某在自家鞋厂生产假冒注册商标的球鞋并销售", "counterfeit_trademark"),
        ("被告人林某低价购进假冒的名牌球鞋出售", "sell_counterfeit_goods"),
        ("被告人林某未经批准，收取外币后私下汇兑", "run_illegal_business"),
        ("被告人林某堵住工地大门，迫使苏某与其签订运输合同", "force_trade"),
        ("被告人林某收购死猪，分割后销售", "deal_in_food"),
    ],
)
def test_conduct_tells_one_act(prc, story, action):
    assert acts(prc, told(story)) == {"林某": [action]}


@pytest.mark.parametrize(
    "story",
    [
        "被告人林某向苏某赊购一批大豆，当月付清",
        "被告人林某在看守所羁押期间托人传递信件",
        "被告人林某销售的柴油硫含量超出国家标准",
        "被告人林某在银行申请贷款，银行向其发放贷款30万元",
    ],
)
def test_like_words_tell_no_act(prc, story):
    assert acts(prc, told(story)) == {"林某": []}


@pytest.mark.parametrize(
    ("story", "fact", "value"),
    [
        (CLERK + "违规审批，使苏某多领补贴40万元，造成损失", "loss", "400000 yuan"),
        (CLERK + "违规审批，致使国家遭受重大损失", "heavy_loss", True),
        (CLERK + "违规审批，致使国家遭受重大损失，损失为2万元", "heavy_loss", None),
        (CLERK + "收受苏某的财物，致使国家损失90万元", "amount", None),
        (MANAGER + "收受他人现金计9万元，其中一笔共计2万元", "amount", "90000 yuan"),
        ("被告人林某为公司谋取不正当利益，向县长苏某行贿30万元", "for_unit", True),
        ("被告人林某为获得提拔，向县长苏某行贿30万元", "for_unit", None),
        ("被告人林某隐瞒房屋已售的事实，与苏某签订协议，收取定金6万元", "intent_to_appropriate", True),
        ("被告人林某与苏某签订租房合同，骗取苏某一年租金3万元", "amount", "30000 yuan"),
        ("被告人林某用信用卡透支本金6万元，经银行多次催收未还", "intent_to_appropriate", True),
        ("被告人林某为他人虚开增值税专用发票，税额价款合计117万元，税款17万元", "tax_amount", "170000 yuan"),
        ("被告人林某生产假冒“青河”、“柳湾”商标的球鞋", "marks", {"min": "2"}),
        ("被告人林某生产假冒“青河”商标的球鞋", "marks", None),
        ("被告人林某生产假冒注册商标的球鞋，销售总金额9万元，样品价值600元", "turnover", "90000 yuan"),
    ],
)
def test_a_fact_is_read_from_its_own_words(prc, story, fact, value):
    assert claims(prc, told(story), "林某").get(fact) == value
