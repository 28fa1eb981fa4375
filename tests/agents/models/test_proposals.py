"""The shipped weights, on narratives that they were not fitted on."""

import pytest
from narratives import decided

from lexhorn.adjudicator.case import Case
from lexhorn.agents.models.evidence import Evidence
from lexhorn.agents.models.features import buckets_of, counted, part_of
from lexhorn.agents.models.weights import read_weights
from lexhorn.agents.models.wording import Wording
from lexhorn.agents.pipeline import decide
from lexhorn.agents.reader import read_narrative
from lexhorn.agents.weight_files import READER, VARIABLE, weights_path

NO_CRIME = [
    "2021年6月，被告人林海与某农机公司签订购买拖拉机的合同，价款15万元，林海分两次付清，公司按时交付。",
    "被告人林海2020年向表哥借款12万元开店，次年如数归还，还多付了利息3000元。",
    "2021年3月8日，被告人林海在朋友家喝了酒，把车留在原地，步行回家。",
    "被告人林海是镇政府的干部，2019年有人送来购物卡2万元，林海当即退了回去。",
    "被告人林海在手机店花4500元买了一部新手机，店家开具了发票。",
    "被告人林海，男，1979年5月2日出生，汉族，高中文化。",
    "2020年秋天，被告人林海和被告人苏河一起到郊外爬山，傍晚坐公交车返回。",
    "被告人林海开的面包房2021年接受抽查，产品全部合格，当年营业额60万元。",
    "2017年8月，被告人林海的弟弟在外地贩卖冰毒20克被抓获。林海常年在家务农，对此毫不知情，民警向其了解了情况。",
    "2020年5月3日，被告人林海停在楼下的摩托车被人偷走，经鉴定价值7000元，林海当天下午到辖区派出所报了案。",
    "今天天气晴朗，被告人林海在阳台上给花浇水。",
    "2020年7月，被告人林海在某公司担任采购经理期间，供应商送给被告人林海现金10万元，林海当场拒绝，并向公司报告。",
    "2020年8月，被告人林海得知其弟林江涉嫌盗窃在逃后，劝说林江投案，并驾车将其送至派出所。",
    "2020年4月，被告人林海的货车被盗，被盗车辆价值6万元，林海随即向公安机关报案。",
    "2020年11月，被告人林海要求苏某付给拖欠的工资2万元，否则就去法院起诉，苏某随后支付了工资。",
    "2021年5月，被告人林海在山上看见有人用猎夹捕捉野兔，便向林业站举报，民警查获野兔25只。",
    "2021年6月，被告人林海趁室友苏某外出，应其电话请求把其笔记本电脑拿走送修，电脑价值6000元，次日归还。",
    "2021年11月，被告人林海路过工地时看到苏某被倒车的铲车撞倒，立即拨打急救电话，苏某经抢救无效死亡。",
    "2022年4月，被告人林海被他人诱骗投资，转账20万元，发现上当后报警。",
    "2022年8月，被告人林海在朋友的烧烤店吃饭时，看见邻桌互殴，上前劝阻，苏某被他人打成轻伤。",
    "2019年3月，被告人林海在夜市摆摊销售自制卤肉，市场监管部门抽检，亚硝酸盐含量未超标，产品合格。",
    "2019年10月，被告人林海遭到苏某持刀抢劫，被抢走现金3000元，林海受轻伤。",
    "2020年8月，被告人林海的手机被苏某趁其熟睡时拿走，价值5000元。",
    "2021年4月，被告人林海酒后步行回家，途中被苏某无故殴打，致林海轻伤，林海没有还手。",
    "2018年4月，苏某趁被告人林海不备，夺走林海的手提包，内有现金5000元。",
    "2018年5月，被告人林海因苏某谎称能办理入学，向苏某转账6万元，后发现被骗。",
    "2019年5月，被告人林海在小区里看到苏某持刀追砍他人，林海躲进门卫室报警，伤者构成重伤。",
    "2019年9月，被告人林海在网上举报某网站传播淫秽视频200部，该网站随后被关闭。",
    "2020年7月，有人在微信群里辱骂并威胁被告人林海，索要现金2万元，林海没有理会。",
    "2020年8月，被告人林海乘坐苏某驾驶的轿车回家，苏某血液酒精含量为180毫克/100毫升，被交警查获。",
    "2020年3月，被告人林某接到陌生电话，对方谎称账户异常，林某信以为真，转出积蓄17万元。",
    "2018年4月，被告人林某在路边等车，一辆摩托车从身后驶来，后座男子猛地拽走她的挎包，包内有现金7000元。",
    "2021年2月，苏某以公开被告人林某的照片相要挟，多次向其索要钱财，林某先后给了6万元。",
    "2019年8月，被告人林某在河边散步，看到苏某用暗管将电镀废水排入河中，随即举报。",
    "被告人林某被苏某打成轻伤二级。被告人林某拒不认罪。",
    "被告人林某被苏某打成轻伤二级后苏某被抓获。",
]
BELOW_THE_THRESHOLD = [
    "2020年5月3日，被告人林海在菜场偷走摊主放在案板上的一袋排骨，价值80元。",
    "2020年5月3日，被告人林海谎称可以代购车票，骗得苏某300元。",
    "2020年5月3日，被告人林海与苏某争吵，打了苏某一拳，经鉴定为轻微伤。",
    "2020年5月3日，被告人林海饮酒后驾驶轿车在公路上行驶，血液酒精含量为35毫克/100毫升。",
    "2020年5月3日，民警从被告人林海身上查获甲基苯丙胺2克。",
    "2020年5月，被告人林海以虚构的单位与苏某签订供货合同，骗取货款900元后逃匿。",
    "2020年5月，被告人林海未办理采伐许可证，砍伐自家的杨树，立木蓄积1立方米。",
    "2020年5月，被告人林海在菜园里非法种植罂粟20株。",
]
POPPIES = "2020年5月，被告人林海在自家菜园里非法种植罂粟，民警当场铲除，经清点共{}株。"


@pytest.mark.parametrize("narrative", NO_CRIME + BELOW_THE_THRESHOLD)
def test_nobody_is_convicted(prc, narrative):
    result = decided(prc, narrative)
    assert result.defendants
    assert [defendant.name for defendant in result.defendants if defendant.verdict == "guilty"] == []


@pytest.mark.parametrize(
    ("narrative", "article"),
    [
        ("被告人林某被苏某打成轻伤二级。2020年6月，被告人林某向罗某贩卖冰毒20克。", "347"),
        ("2020年6月，被告人林某系某公司经理，挪用公司资金50万元用于赌博。", "272"),
        ("2020年6月，苏某向被告人林海转账900元，当晚林海把3克冰毒卖给了苏某。", "347"),
    ],
)
def test_a_doer_is_not_taken_for_a_victim(prc, narrative, article):
    assert article in decided(prc, narrative).cited


@pytest.mark.parametrize(("plants", "cited"), [(800, True), (499, False)])
def test_the_figure_in_the_text_decides(prc, plants, cited):
    assert ("351" in decided(prc, POPPIES.format(plants)).cited) == cited


def test_a_word_of_the_offence_does_not_give_an_aggravating_fact(prc):
    result = decided(prc, "2020年5月，被告人林海在自己的旅馆里介绍一名女子向苏某卖淫一次。")
    assert not [fact for fact in result.facts if "girl_under_fourteen" in fact.conditions]


@pytest.mark.parametrize(("words", "terms"), [("", ["large"]), ("数额较大，", [])])
def test_an_evaluative_term_read_from_circumstances_is_warned_of(prc, words, terms):
    told = f"2020年5月，被告人林海将苏某交其保管的货款8万元据为己有，{words}拒不退还。"
    assert [notice.details["term"] for notice in decided(prc, told).warnings if notice.code == "assessed"] == terms


def test_no_amount_is_made_up(prc):
    result = decided(prc, "2020年5月，被告人林海以虚构的单位与苏某签订供货合同，骗取货款后逃匿。")
    assert [defendant.verdict for defendant in result.defendants] == ["undetermined"]
    assert not {"amount", "value"} & {name for fact in result.facts for name in fact.conditions}


def test_the_shipped_weights_are_small_and_can_be_turned_off(prc, monkeypatch):
    folder = weights_path(prc, READER).parent
    assert sum(path.stat().st_size for path in folder.rglob("*")) < 10_000_000
    monkeypatch.setenv(VARIABLE, "none")
    assert weights_path(prc, READER) is None


def test_the_facts_of_a_result_give_the_same_ruling(prc):
    first = decided(prc, POPPIES.format(800))
    again = decide(Case(facts=first.facts, date=first.date, judged=first.judged), prc)
    assert again.cited == first.cited != []


def test_a_sale_is_not_also_read_as_making(prc):
    result = decided(prc, "2020年5月3日，苏某用微信向被告人林海转账900元，当晚林海把3克冰毒卖给了苏某。")
    assert {fact.action for fact in result.facts} - {None} == {"sell_drugs"}


@pytest.mark.parametrize(("born", "verdict"), [(1985, "guilty"), (2005, "not_guilty")])
def test_a_child_is_not_convicted_as_a_unit(prc, born, verdict):
    told = "2020年5月，被告人林海以虚构的单位与某公司签订供货合同，骗取该单位货款30万元后逃匿。"
    result = decided(prc, f"被告人林海，男，{born}年3月1日出生。{told}")
    assert [defendant.verdict for defendant in result.defendants] == [verdict]


def test_drugs_merely_found_are_possessed(prc):
    told = (
        "2020年5月3日晚，民警在例行检查中进入被告人林海租住的房间，从床头柜里查获白色晶体六包，随即将林海带回派出所。"
        "经称量和检验，这些晶体净重42克，含有甲基苯丙胺成分。"
    )
    assert {fact.action for fact in decided(prc, told).facts} - {None} == {"possess_drugs"}


@pytest.mark.parametrize(
    "texts", [[], [""], ["窃取现金1200元", "", "甲", "\x01\x01偷\n走\x02手机手机", "3.5克", "5克"]]
)
def test_texts_hashed_together_have_the_buckets_that_they_have_apart(texts):
    assert [ids.tolist() for ids in buckets_of(texts)] == [counted(text).ids.tolist() for text in texts]


def test_a_death_told_as_an_accident_is_not_read_as_meant(prc):
    told = (
        "2020年5月3日下午，被告人林海在砂石场驾驶装载机作业，倒车时未注意车后情况，把正在记账的苏某撞倒并压伤胸部。"
        "苏某送医后抢救无效死亡。经法医鉴定，苏某系心脏、肝脏破裂致失血性休克死亡。"
    )
    assert {fact.conditions["fault"] for fact in decided(prc, told).facts if "fault" in fact.conditions} == {
        "negligence"
    }


def test_a_tree_is_not_called_protected_unless_the_account_says_so(prc):
    told = (
        "2020年4月17日，被告人林海没有办理任何采伐手续，就到村后的山坡上用油锯采伐了7株树木，锯成原木后运回家中。"
        "经林业工程师现场鉴定，被伐树木的立木蓄积为1.2立方米。"
    )
    assert not any("protected_species" in fact.conditions for fact in decided(prc, told).facts)


def test_a_reversing_accident_is_negligence(prc):
    told = (
        "2020年5月3日下午，被告人林海在厂区的通道里驾驶面包车倒车，疏于观察，没有确认车后安全，与行人苏某相撞。"
        "苏某倒地受伤，经医院抢救无效死亡。经法医鉴定，苏某系颅脑损伤死亡。"
    )
    assert decided(prc, told).defendants[0].charges == ["过失致人死亡罪"]


def test_a_date_is_not_offered_as_a_length_of_time(prc):
    facts = prc.vocabulary.actions["misappropriate_public_funds"].facts.values()
    (duration,) = (fact for fact in facts if fact.type.kind == "duration")
    account = read_narrative("2018年4月，被告人林海挪用公款，至2019年未归还。", prc).account
    evidence = Evidence(account, Wording(prc, read_weights(weights_path(prc, READER)).text.rarity))
    assert evidence.offers(duration, part_of(account.matcher, "林海"), 0) == []
