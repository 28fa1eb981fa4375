"""The rarer offences against the market order, in the words that their accounts use."""

import pytest
from narratives import acts, claims

from lexhorn.agents.reader import read_narrative

NOTES = "随身携带假币，{}。"
DEPOSITS = "向80人吸收资金300万元，月息二分，{}。"
RAISES = "向群众集资，非法占有90万元，{}。"
CHEQUE = "用空头支票骗取钢材，{}。"
OVERDRAWS = "用信用卡透支本金8万元，银行数次催收，{}。"
CLAIMS = "{}，骗取保险金9万元。"
PYRAMID = "参加传销，层级达五级，{}。"
BIDS = "与他人串通投标，{}。"
FORCES = "强迫他人购买沙石，{}。"
TAX = "{}，少缴税款80万元，占应纳税额的40%。"
LAND = "擅自转让土地，{}。"


def told(words):
    return f"2020年5月，被告人林海在县城{words}"


@pytest.mark.parametrize(
    ("words", "action"),
    [
        ("用打印机制作假币，面额共计9000元。", "counterfeit_currency"),
        ("买进假钞，面额共计9000元。", "deal_in_counterfeit_currency"),
        ("找人伪造了一张30万元的存单。", "forge_financial_instrument"),
        ("用假存单作抵押，骗得苏某30万元。", "bank_voucher_fraud"),
        ("侧录顾客的磁条信息20条。", "trade_credit_card_data"),
        ("向银行骗领借记卡3张。", "obstruct_credit_card_control"),
        ("套取银行贷款后高息转借给苏某，获利60万元。", "relend_at_high_interest"),
        ("任信贷员，没有对借款人进行调查，发放贷款300万元。", "grant_unlawful_loan"),
        (TAX.format("设两套账"), "evade_tax"),
        ("以空柜报关，骗得退税款90万元。", "claim_false_export_rebate"),
        ("随身携带假发票900份。", "hold_forged_invoices"),
        ("印制他人的注册商标标识5万个。", "counterfeit_labels"),
        ("伪造火车票300张。", "counterfeit_tickets"),
        (LAND.format("共30亩"), "transfer_land_unlawfully"),
    ],
)
def test_an_act_is_found(prc, words, action):
    assert acts(prc, told(words))["林海"] == [action]


@pytest.mark.parametrize(
    ("words", "action"),
    [
        ("带民警找到了苏某的打印机和假币。", "counterfeit_currency"),
        ("收到一张伪造的存单。", "forge_financial_instrument"),
        ("拿出假存单，骗取家人信任。", "bank_voucher_fraud"),
        ("向苏某持有的户名为周某的银行卡汇款。", "obstruct_credit_card_control"),
        ("把自己的积蓄高息转借给苏某。", "relend_at_high_interest"),
        ("买到一张伪造的门票。", "counterfeit_tickets"),
        ("经批准转让土地30亩。", "transfer_land_unlawfully"),
    ],
)
def test_a_neighbouring_account_tells_no_such_act(prc, words, action):
    assert action not in acts(prc, told(words))["林海"]


@pytest.mark.parametrize(
    ("words", "fact", "value"),
    [
        (NOTES.format("面值100元的共600张"), "face_value", {"min": "50000 yuan"}),
        (NOTES.format("面值20元的共150张"), "face_value", {"min": "2000 yuan"}),
        (NOTES.format("面值100元的共60张，面额共计6000元"), "face_value", "6000 yuan"),
        (NOTES.format("面值100元的共3张"), "face_value", None),
        (NOTES.format("共90张"), "knew_counterfeit", True),
        (NOTES.format("林海这才知道收错了钱"), "knew_counterfeit", False),
        ("用打印机制作假币版样。", "made_plates", True),
        ("用打印机制作假币。", "imitated_currency", True),
        ("变造存单，把金额涂改为30万元。", "instrument", "settlement_voucher"),
        ("购买银行卡资料9组，均配有U盾。", "usable_data", True),
        ("窃取6名储户的磁条信息。", "cards", 6),
        ("套取银行贷款后高息转借给苏某，赚取利差60万元。", "gain", "600000 yuan"),
        (DEPOSITS.format("钱都进了其网贷平台"), "unlicensed", True),
        (DEPOSITS.format("客户都是业务员拉来的"), "publicised", True),
        (DEPOSITS.format("都记了账"), "publicised", None),
        (DEPOSITS.format("尚有70万元无法兑付"), "loss", "700000 yuan"),
        (RAISES.format("所说的矿山只是幌子"), "by_deception", True),
        (RAISES.format("共收款500万元"), "amount", "900000 yuan"),
        (CHEQUE.format("票面金额合计50万元，骗得货物价值40万元"), "amount", "400000 yuan"),
        ("持假承兑汇票找苏某贴现，骗得40万元。", "knows_bill_is_bad", True),
        (OVERDRAWS.format("逾期半年"), "unpaid_after_demands", {"over": "3 months"}),
        (OVERDRAWS.format("逾期十天"), "unpaid_after_demands", None),
        (CLAIMS.format("事后补买车损险"), "party", "policyholder"),
        (CLAIMS.format("虚报死猪头数"), "means", "false_cause_or_loss"),
        (TAX.format("签订阴阳合同"), "means", "false_return"),
        ("虚开普通发票90份，用于抵扣成本。", "invoice", "ordinary"),
        ("出售非法制造的发票，金额合计90万元。", "face_amount", "900000 yuan"),
        ("出售非法制造的发票，卖给苏某。", "conduct", "sell"),
        ("印制他人的注册商标标识5万个。", "labels", 50000),
        ("架设私服，收取玩家充值30万元。", "for_profit", True),
        ("架设私服，供朋友免费游玩。", "for_profit", None),
        (PYRAMID.format("新人须交3800元"), "entry_fee", True),
        (PYRAMID.format("该组织没有任何产品"), "obtains_by_deceit", True),
        (PYRAMID.format("名下会员200个"), "members", 200),
        (BIDS.format("拿下该工程"), "harms_interests", True),
        (BIDS.format("付给对方陪标费3万元"), "unlawful_means", True),
        (FORCES.format("涉及12户业主"), "serious", True),
        (FORCES.format("货款300元"), "serious", None),
        ("伪造火车票300张。", "large", True),
        ("伪造火车票3张。", "large", None),
        (LAND.format("其中基本农田6亩"), "land", "basic_farmland"),
    ],
)
def test_an_element_is_read_from_everyday_words(prc, words, fact, value):
    assert claims(prc, told(words)).get(fact) == value


@pytest.mark.parametrize(
    ("source", "read"),
    [
        ("明知是苏某的受贿款", {"knew_source": True, "predicate": "corruption"}),
        ("明知是毒资", {"knew_source": True, "predicate": "drugs"}),
        ("不知道是毒资", {"predicate": "drugs"}),
    ],
)
def test_laundering_is_read_with_its_source(prc, source, read):
    narrative = told(f"{source}，代为转账30万元。")
    facts = read_narrative(narrative, prc).account.suppose("林海", "launder_money", 0, len(narrative))
    found = {name: value for fact in facts for name, value in fact.conditions.items()}
    assert found == {"means": "transfer", "amount": "300000 yuan", **read}
