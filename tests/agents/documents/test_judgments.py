"""Whole judgments and indictments: what is read as facts, and what becomes `expect`."""

import json
from datetime import date

import pytest
from papers import ACCOUNT, CLOSING, HEADING, PARTY, REASONING, VERDICT, judgment, word

from lexhorn.adjudicator.case import Case
from lexhorn.agents.documents.files import text_of
from lexhorn.agents.documents.sections import facts_only
from lexhorn.agents.documents.verdicts import case_from_judgment
from lexhorn.agents.pipeline import decide
from lexhorn.grammar.source import InputError


def cut(text, pack):
    return facts_only(Case(narrative=text), pack)


def test_only_the_parties_and_the_account_are_kept(prc):
    case = cut(judgment(), prc)
    assert (case.narrative, case.judged, case.region) == (f"{PARTY}\n{ACCOUNT}", date(2021, 5, 20), "CN-ZJ")


def test_what_the_case_states_comes_first(prc):
    case = facts_only(Case.from_data({"narrative": judgment(), "judged": "2022-01-05", "region": "CN-BJ"}), prc)
    assert (case.judged, case.region) == (date(2022, 1, 5), "CN-BJ")


@pytest.mark.parametrize("text", [ACCOUNT, f"{PARTY}有其前罪的刑事判决书\n{ACCOUNT}"], ids=range(2))
def test_a_narrative_is_left_alone(prc, text):
    assert cut(text, prc).narrative == text


@pytest.mark.parametrize("opener", ["本院经审理认为，", "对此，本院综合评判如下：", "合议庭评议认为，", "判决理由："])
def test_the_reasoning_is_never_read(prc, opener):
    narrative = cut(judgment().replace("本院认为，", opener), prc).narrative
    assert ACCOUNT in narrative and "自首" not in narrative and "邱某" not in narrative


def test_the_verdict_is_not_read_where_there_is_no_reasoning(prc):
    assert cut(f"{ACCOUNT}\n依照《刑法》第二百六十四条，判决如下：{VERDICT}", prc).narrative == ACCOUNT


def test_findings_that_follow_a_ruling_on_the_evidence_are_read(prc):
    text = judgment(account=f"本院认为，那份口供取得不合法。\n{ACCOUNT}")
    assert cut(text, prc).narrative == f"{PARTY}\n{ACCOUNT}"
    assert cut(text.replace("\n本院认为，被告人", "\n被告人"), prc).narrative == PARTY


def test_an_appeal_loses_the_lower_courts_reasoning_too(prc):
    appeal = "宣判后，祁远舟以量刑偏重为由上诉。"
    lower = f"{ACCOUNT}\n原审法院认为，祁远舟系自首。判决如下：被告人祁远舟犯盗窃罪，判处有期徒刑三年。\n{appeal}"
    case = case_from_judgment(judgment(account=lower), "a", "a.txt", prc)
    assert case["narrative"] == f"{PARTY}\n{ACCOUNT}\n{appeal}"
    assert case["expect"]["defendants"][0]["sentence"]["months"] == 14


def test_an_indictment_is_not_yet_judged(prc):
    account = ACCOUNT.replace("经审理查明", "经依法审查查明")
    text = (
        f"浙江省青岚县人民检察院\n起诉书\n岚检刑诉〔2021〕70号\n{PARTY}\n本案由青岚县公安局侦查终结后移送起诉。\n{account}\n"
        "本院认为，祁远舟系累犯，应予追究。\n此致\n青岚县人民法院\n检察员 柳汀\n2021年4月2日"
    )
    case = cut(text, prc)
    assert (case.narrative, case.judged, case.region) == (f"{PARTY}\n{account}", None, "CN-ZJ")


def test_a_judgment_set_out_as_a_form(prc):
    rows = [["指控事实", ACCOUNT], ["判决理由", "其系自首"], ["法律依据", "《刑法》第264条"], ["判决结果", VERDICT]]
    case = case_from_judgment(text_of(word(HEADING + PARTY, rows, CLOSING), "f"), "f", "f", prc)
    assert (case["narrative"], case["expect"]["cited"]) == (f"{PARTY}\n指控事实：{ACCOUNT}", ["264"])


def test_only_the_codes_articles_are_cited(prc):
    assert case_from_judgment(judgment(), "a", "a.txt", prc)["expect"]["cited"] == ["264", "67", "52", "53"]


GUILTY = "被告人祁远舟犯"
VERDICTS = {
    VERDICT: (["盗窃罪"], "fixed_term", 14, 24, 4000),
    f"{GUILTY}盗窃罪（未遂），判处拘役一个月十五日（先行羁押的日数折抵）。": (["盗窃罪"], "detention", 1.5, None, None),
    f"{GUILTY}盗窃罪，单处罚金1.5万元。": (["盗窃罪"], "fine_only", None, None, 15000),
    f"{GUILTY}掩饰、隐瞒犯罪所得罪，免予刑事处罚。": (["掩饰、隐瞒犯罪所得罪"], "exempt", None, None, None),
    f"{GUILTY}侵犯著作权罪，判处管制两年，罚金贰万元。": (["侵犯著作权罪"], "surveillance", 24, None, 20000),
    f"{GUILTY}抢劫罪，判处死刑，缓期二年执行。": (["抢劫罪"], "death", None, None, None),
    f"{GUILTY}盗窃罪，判处有期徒刑二年，罚金三千元；犯诈骗罪，判处拘役五个月，罚金二千元；"
    "决定执行有期徒刑二年，罚金五千元。": (["盗窃罪", "诈骗罪"], "fixed_term", 24, None, 5000),
    f"一、撤销前案对{GUILTY}赌博罪，判处有期徒刑一年，缓刑一年的缓刑部分；二、{GUILTY}盗窃罪，判处有期徒刑九个月，"
    "与原犯赌博罪判处的有期徒刑一年并罚，决定执行有期徒刑一年半。": (["盗窃罪"], "fixed_term", 18, None, None),
}


@pytest.mark.parametrize("verdict", VERDICTS, ids=range(len(VERDICTS)))
def test_a_verdict_gives_its_sentence(prc, verdict):
    (defendant,) = case_from_judgment(judgment(verdict), "a", "a.txt", prc)["expect"]["defendants"]
    assert (defendant["name"], defendant["charges"], *defendant["sentence"].values()) == ("祁远舟", *VERDICTS[verdict])


def test_each_defendant_has_their_own_verdict(prc):
    verdict = f"一、被告单位青岚船务有限公司犯走私废物罪，判处罚金十万元。二、{VERDICT}三、被告人邱小满无罪。"
    unit, guilty, acquitted = case_from_judgment(judgment(verdict), "a", "a.txt", prc)["expect"]["defendants"]
    assert (unit["name"], unit["sentence"]["fine"], guilty["sentence"]["fine"]) == ("青岚船务有限公司", 100_000, 4000)
    assert acquitted == {"name": "邱小满", "verdict": "not_guilty", "charges": []}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (ACCOUNT, "no verdict was found"),
        (HEADING + REASONING + VERDICT, "no account of the facts"),
        (judgment("驳回上诉，维持原判。"), "convicts or acquits nobody"),
        (judgment("被告人祁远舟犯盗窃罪，判处有期徒刑××个月。"), "sentence of 祁远舟 could not be read"),
        (judgment(f"{VERDICT}犯诈骗罪，判处拘役二个月。"), "no combined sentence"),
        (judgment().replace("《中华人民共和国刑法》", "《某条例》"), "no article of the code"),
    ],
    ids=range(6),
)
def test_a_judgment_read_in_part_gives_no_case(prc, text, cause):
    with pytest.raises(InputError, match=f"a.txt: .*{cause}"):
        case_from_judgment(text, "a", "a.txt", prc)


def published(shared, part):
    lines = (shared / f"cases/{part}/judgments.jsonl").read_text(encoding="utf-8").split("\n")
    cases = {case["id"]: case for case in map(json.loads, filter(None, lines))}
    paths = sorted((shared / f"cases/{part}/full-text").glob("*.txt"))
    return [(path.read_text(encoding="utf-8"), cases[path.stem]) for path in paths]


def test_published_judgments_import_as_their_gold(prc, shared):
    pairs = [(case_from_judgment(text, "a", "a", prc), case) for text, case in published(shared, "train")]
    assert len(pairs) == 23
    assert [(ours["expect"], ours["judged"]) for ours, _ in pairs] == [(c["expect"], c["judged"]) for _, c in pairs]


def test_whole_judgments_give_the_offences_of_their_narratives(prc, shared):
    def offences(case):
        return {id for id in decide(case, prc).cited if int(id.partition("-")[0]) >= int(prc.first_offence)}

    pairs = published(shared, "train") + published(shared, "dev")
    same = [offences(cut(text, prc)) == offences(Case.from_data(case)) for text, case in pairs]
    assert len(same) == 35
    assert sum(same) >= 32
