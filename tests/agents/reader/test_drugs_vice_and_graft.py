"""Drug, vice, corruption and forestry offences told in everyday words, and the figures that set their brackets."""

import pytest
from narratives import acts, claims

from lexhorn.agents.reader import read_narrative

ON = "2020年5月3日，"
SELLS = "被告人林海卖给苏某冰毒"
BUREAU = "被告人林海担任县交通局局长期间，"


def weights(pack, told):
    facts = read_narrative(ON + told, pack).facts
    return [fact.conditions["weight"] for fact in facts if "weight" in fact.conditions]


@pytest.mark.parametrize(
    ("told", "read"),
    [
        ("被告人林海以每克200元的价格将20克冰毒卖给苏某。", ["20 g"]),
        (SELLS + "一包，净重30克(含量60%)。", ["30 g"]),
        (SELLS + "一包，净重30克，含量为69g/100g。", ["30 g"]),
        (SELLS + "一包，毛重32克、净重30克。", ["30 g"]),
        (SELLS + "一包，连袋重32克，净重30克。", ["30 g"]),
        (SELLS + "，一小袋重5克。", ["5 g"]),
        ("双方谈好买100克，" + SELLS + "一包，净重97.5克。", ["97.5 g"]),
        ("被告人林海买了冰毒40克自己吸，民警在其家中查获剩下的冰毒16.4克。", ["16.4 g"]),
        ("被告人林海买了冰毒40克，藏在衣柜里。", ["40 g"]),
    ],
)
def test_a_drug_is_weighed_net_and_once(prc, told, read):
    assert weights(prc, told) == read


@pytest.mark.parametrize(
    ("told", "action"),
    [
        ("被告人林海收下300元，把一包冰毒递给苏某。", "sell_drugs"),
        ("苏某联系被告人林海购买冰毒，约定在桥头交易，民警当场查获冰毒12克。", "sell_drugs"),
        ("被告人林海把两公斤K粉从惠州带到长沙。", "transport_drugs"),
        ("被告人林海在山里熬出冰毒500克。", "manufacture_drugs"),
        ("被告人林海让卖家把大麻从境外寄进国内。", "smuggle_drugs"),
        ("被告人林海的挎包里装着28克海洛因。", "possess_drugs"),
        ("被告人林海订了包厢，让五个朋友在里面吸K粉。", "host_drug_use"),
        ("被告人林海管着八名卖淫女，每天给她们派单。", "organise_prostitution"),
        ("被告人林海把店里的隔间给两名女子接客。", "procure_prostitution"),
        ("县住建局局长被告人林海收下包工头的20万元，对其网开一面。", "take_bribe"),
        ("镇财政所会计被告人林海造假表套出9万元，装进自己腰包。", "embezzle_public_property"),
        ("镇财政所会计被告人林海把账上50万元转去炒股。", "misappropriate_public_funds"),
        ("被告人林海为了不被查，塞给县水利局执法队长8万元。", "bribe_functionary"),
        ("安监站长被告人林海长期脱岗，结果作坊爆炸。", "neglect_duty"),
        ("被告人林海没办采伐证，用油锯放倒杨树三百棵。", "fell_trees"),
        ("被告人林海往群里发黄色视频200段。", "deal_in_obscene_material"),
    ],
)
def test_an_act_is_found_in_everyday_verbs(prc, told, action):
    assert action in acts(prc, ON + told)["林海"]


@pytest.mark.parametrize(
    "told",
    [
        "被告人林海领到许可后种植工业大麻，收成卖给加工厂。",
        "苏某要被告人林海把毒品带回境内，遭到拒绝。",
        "被告人林海搭载苏某，49克毒品一直藏在苏某的内衣里。",
        "有人举报被告人林海的足浴店组织卖淫，民警检查后未发现色情服务。",
        "县住建局局长被告人林海收下包工头的20万元，次日便上交纪委。",
        "被告人林海上传的所谓黄色视频，经鉴定均为教学资料，不属于淫秽物品。",
    ],
)
def test_like_words_tell_of_no_offence(prc, told):
    assert not acts(prc, ON + told).get("林海")


@pytest.mark.parametrize(
    ("told", "fact", "value"),
    [
        ("被告人林海向吸毒人员苏某、何某、吕某贩卖冰毒。", "buyers", {"min": "3"}),
        ("被告人林海向吸毒人员苏某、何某贩卖冰毒。", "buyers", None),
        ("被告人林海第三次向苏某贩卖冰毒。", "times", None),
        ("被告人林海出售三唑仑100片。", "drug", "triazolam"),
        ("被告人林海邀约苏某、何某、吕某到其家中吸食冰毒。", "users", 3),
        ("被告人林海容留苏某吸食冰毒，苏某时年15周岁。", "user_is_minor", True),
        ("被告人林海介绍苏某（16周岁）卖淫。", "vulnerable_prostitutes", {"min": "1"}),
        ("被告人林海（17周岁）介绍苏某卖淫。", "vulnerable_prostitutes", None),
        ("被告人林海反复劝说苏某去卖淫。", "lured", True),
        (BUREAU + "收受苏某9万元、何某6万元。", "amount", "150000 yuan"),
        (BUREAU + "帮苏某承揽工程，造价共计480万元，收受苏某15万元。", "amount", "150000 yuan"),
        (BUREAU + "三次挪用公款买理财，金额分别为30万元、20万元、45万元。", "amount", "950000 yuan"),
        (BUREAU + "挪用公款14万元买房，过了一年才还上。", "unreturned_for", {"over": "3 months"}),
        (BUREAU + "严重不负责任，结果桥塌了，死了四个人。", "deaths", 4),
        ("被告人林海为承揽工程，送给县交通局局长现金3万元、副局长2万元。", "amount", "50000 yuan"),
        ("被告人林海无证砍伐杨树，蓄积9立方米，又砍伐松树，蓄积12立方米。", "volume", "21 m3"),
        ("被告人林海超量采伐桉树，蓄积185立方米，超出批准数量125立方米。", "volume", "125 m3"),
        ("被告人林海在群里转发淫秽视频112条，经鉴定，有104条属淫秽物品。", "video_files", 104),
    ],
)
def test_the_figure_or_fact_that_sets_the_bracket(prc, told, fact, value):
    assert claims(prc, ON + told).get(fact) == value
