"""Figures and dates, against one another, the law's limits and the record."""

import pytest
from briefs import THEFT, failures

from lexhorn.agents.verification.auditing import audit
from lexhorn.agents.verification.records import Record
from lexhorn.grammar.source import InputError

SPAN = "（刑期自2019年3月5日起至2019年10月4日止。）"
SECOND_CHARGE = "犯盗窃罪，判处有期徒刑一年；决定执行有期徒刑一年六个月"
PRIOR = "出生。曾因犯诈骗罪，于2010年4月6日被判处有期徒刑{}，2013年2月刑满释放。"
ADOPTED = THEFT.replace("经审理查明", "检察院建议判处有期徒刑六至八个月。\n经审理查明").replace(
    "依照《", "量刑建议适当。依照《"
)


def changed(text, *pairs):
    for old, new in zip(pairs[::2], pairs[1::2], strict=True):
        assert old in text
        text = text.replace(old, new, 1)
    return text


def test_a_figure_is_verified_only_against_another_place(prc):
    found = audit(THEFT, prc)
    assert [(f.written, f.status) for f in found.figures] == [
        *((written, "verified") for written in ("4200元", "4200元", "300元", "80元", "380元", "4200元", "七个月")),
        ("二千元", "unverified"),
    ]
    assert not found.failed


@pytest.mark.parametrize(
    ("pairs", "failure"),
    [
        (("4200元", "2400元"), ("2400元", "retold")),
        (("他人现金4200元", "他人现金4300元"), ("4300元", "found")),
        (("合计380元", "合计390元"), ("390元", "sum")),
        (("构成盗窃罪", "达到一万元以上，构成盗窃罪"), ("一万元", "found")),
        (("七个月", "八个月"), ("八个月", "days")),
        (("出生。", PRIOR.format("二年")), ("二年", "days")),
        (("二千元", "二百元"), ("二百元", "lawful")),
        (("有期徒刑七个月", "拘役七个月"), ("七个月", "lawful")),
        (("七个月", "七个月，缓刑十个月", SPAN, ""), ("十个月", "lawful")),
        (("七个月", "四年，缓刑五年", SPAN, ""), ("五年", "lawful")),
        (("二千元", "二千元；犯诈骗罪，判处有期徒刑一年；决定执行有期徒刑二年", SPAN, ""), ("二年", "combined")),
        (("二千元", f"二千元；{SECOND_CHARGE}，并处罚金三千元", SPAN, ""), ("三千元", "combined")),
        (("构成盗窃罪", "构成盗窃罪，依法应处二年以下有期徒刑"), ("二年以下", "statutory")),
        (("构成盗窃罪", "构成盗窃罪，法定刑为3年以上7年以下有期徒刑"), ("3年以上7年以下", "statutory")),
        (("构成盗窃罪", "构成盗窃罪，应当判处三年以上有期徒刑"), ("三年以上", "statutory")),
    ],
)
def test_a_wrong_figure_fails(prc, pairs, failure):
    assert failure in failures(audit(changed(THEFT, *pairs), prc))


@pytest.mark.parametrize(
    ("pairs", "failure"),
    [
        (("2019年3月2日", "2019年3月3日"), ("2019年3月3日", "retold")),
        (("1990年2月3日", "1990年2月30日"), ("1990年2月30日", "calendar")),
        (("2019年3月5日被", "2019年7月5日被"), ("2019年7月5日", "order")),
        (("10月4日", "10月5日"), ("2019年10月5日", "term")),
    ],
)
def test_a_wrong_date_fails(prc, pairs, failure):
    assert failure in failures(audit(changed(THEFT, *pairs), prc))


@pytest.mark.parametrize(
    "pairs",
    [
        ("他人现金4200元", "他人财物4580元"),
        ("出生。", PRIOR.format("四年")),
        ("出生。", PRIOR.format("二年，缓刑三年，后被撤销缓刑")),
        ("出生。", PRIOR.format("二年，与前罪并罚，决定执行有期徒刑三年")),
        ("他人现金4200元", "他人现金四千二百元"),
        ("他人现金4200元", "他人现金4，200元"),
        ("被刑事拘留。", "被刑事拘留，3月14日被取保候审。", SPAN, "（刑期自2019年6月10日起至2019年12月30日止。）"),
        ("竹椅一张值80元，合计380元", "竹椅每张值80元，合计540元"),
        ("现金4200元", "现金四千余元", "现金4200元", "现金4200余元", "现金4200元", "现金4200余元"),
        ("二千元", f"二千元；前罪的罚金未缴；{SECOND_CHARGE}，并处罚金三千元", SPAN, ""),
        ("构成盗窃罪", "构成盗窃罪，依法应当在三年以下有期徒刑、拘役或者管制的幅度内量刑"),
        ("构成盗窃罪", "构成盗窃罪。数额特别巨大的，应处十年以上有期徒刑"),
        ("构成盗窃罪", "构成盗窃罪。辩护人建议依法判处一年以下有期徒刑"),
    ],
)
def test_a_right_figure_does_not_fail(prc, pairs):
    assert failures(audit(changed(THEFT, *pairs), prc)) == set()


def test_a_latin_word_ends_a_chinese_unit_but_goes_on_with_a_latin_one(prc):
    assert [figure.written for figure in audit("卖出10克MDMA，另有5g冰毒和8GB优盘。", prc).figures] == ["10克", "5g"]


def test_a_court_that_adopts_a_recommendation_sentences_within_it(prc):
    assert failures(audit(ADOPTED, prc)) == set()
    assert failures(audit(changed(ADOPTED, "徒刑七个月", "徒刑九个月", SPAN, ""), prc)) == {("九个月", "recommended")}


def test_figures_and_dates_are_checked_against_the_record(prc):
    record = Record({"statement": "2019年3月2日，钱匣里少了4200元。"})
    found = audit("2019年3月2日少了0.42万元，2019年3月4日又少了900元。", prc, record=record)
    assert failures(found) == {("900元", "record"), ("2019年3月4日", "record")}
    assert str(found.figures[0].checks["record"].checked_against) == "statement:1"


@pytest.mark.parametrize(
    ("text", "limit"),
    [("字" * 200_001, "200,000 characters"), ("5元。" * 2001, "2,000 figures")],
    ids=["long", "figures"],
)
def test_a_text_past_a_limit_is_refused(prc, text, limit):
    with pytest.raises(InputError, match=limit):
        audit(text, prc)
