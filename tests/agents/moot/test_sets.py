"""Raw cases to sets of suits."""

import json
import re
from collections import Counter

import numpy as np
import pytest

from lexhorn.agents.moot.sets import selecting
from lexhorn.agents.moot.sets.anonymising import anonymised
from lexhorn.agents.moot.sets.filtering import RawCase, triable
from lexhorn.agents.moot.sets.preparing import prepare

TOPICS = {
    "goose": "goose lettuce garden fence feathers pond",
    "ferry": "ferry river oars passenger crossing rope",
    "bread": "bread oven flour baker yeast loaves",
}
EXTRAS = ["morning winter quietly", "evening summer loudly", "midnight autumn slowly", "sunday spring gladly"]


def raw(**keys):
    return RawCase.from_data({"complaint": "请求判令被告归还铜壶一把。", "defence": "铜壶早已还给原告本人了。"} | keys)


def cases():
    return [
        raw(complaint=f"{words} {extra}", defence=words, cause=t) for t, words in TOPICS.items() for extra in EXTRAS
    ]


def test_only_first_instance_suits_with_both_pleadings_are_kept_once():
    dropped = Counter()
    faulty = [raw(defence=None), raw(defence="被告经合法传唤未到庭，也未作答辩。"), raw(complaint=" "), raw(instance=2)]
    kept = triable([raw(), raw(defence="铜壶早已还给 原告本人了"), raw(defence="很长" * 10_001), *faulty], dropped)
    assert kept == [raw()]
    assert dropped == {"repeated": 1, "too long": 1, "no defence": 2, "no complaint": 1, "not at first instance": 1}


def test_a_whole_judgment_gives_its_pleadings_and_not_its_ruling():
    text = (
        "原告：韩小满，男。\n被告：陆青禾，女。\n原告韩小满向本院提出诉讼请求：判令陆青禾归还铜壶一把。\n"
        "被告陆青禾辩称，铜壶早已还给韩小满了。\n本院经审理认定事实如下：没有还。\n判决如下：归还。"
    )
    [suit] = prepare([RawCase.from_data({"text": text, "id": "（2019）青01民初7号"})], 1, 0).train
    assert (suit.complaint, suit.defence, suit.id) == ("判令陆某甲归还铜壶一把。", "铜壶早已还给韩某甲了。", suit.key)


@pytest.mark.parametrize("seed", range(3))
def test_one_suit_stands_for_each_cluster_and_the_sets_are_apart(seed):
    sets = prepare(cases(), 2, 1, seed)
    assert sorted(suit.cause for suit in [*sets.train, *sets.test]) == sorted(TOPICS)
    assert (len(sets.test), sets.dropped) == (1, {"like another of its cluster": 9})
    assert prepare(cases(), 2, 1, seed) == sets


def test_sentence_embeddings_choose_the_clusters_where_they_are_installed(monkeypatch):
    def by_time_of_day(texts, _model):
        return np.array([[extra in text for extra in EXTRAS] for text in texts], float)

    monkeypatch.setattr(selecting, "text_vectors", by_time_of_day)
    mixed = [raw(complaint=f"{extra} {n}", defence=f"{chr(97 + n)}" * 11) for n, extra in enumerate(EXTRAS * 2)]
    chosen = prepare(mixed, 4, 0, model="any").train
    assert sorted(suit.complaint[:-2] for suit in chosen) == sorted(EXTRAS)


def test_a_near_copy_cannot_cross_into_the_test_set():
    story = "被告租下渡口的茶棚，连续三个月不交租金，原告多次上门催讨，均遭拒绝，只得请求判令被告支付{}元并腾退茶棚。"
    sets = prepare([raw(complaint=story.format(900)), raw(complaint=story.format(1200)), cases()[0]], 100, 10)
    assert (len(sets.train), len(sets.test), sets.dropped) == (1, 1, {"nearly repeated": 1})


@pytest.mark.parametrize(
    ("text", "parties", "masked"),
    [
        ("韩小满借给韩大满5000元", ["韩小满、韩大满"], "韩某甲借给韩某乙5000元"),
        ("原告：欧阳青禾\n欧阳青禾催过款", [], "原告：欧阳某甲\n欧阳某甲催过款"),
        ("案外人沈青禾在场，沈青禾可以作证", [], "案外人沈某甲在场，沈某甲可以作证"),
        ("被告青溪渡口茶叶有限公司欠款，渡口公司不认，A公司知情", [], "被告B公司欠款，B公司不认，A公司知情"),
        ("Ada owes Bo, says Adam", ["Ada", "Bo"], "[A] owes [B], says Adam"),
        ("电话13800000000，身份证11010119900101000X", [], "电话[电话]，身份证[证件号]"),
        ("电话１３８００００００００，邮箱a@example.org", [], "电话[电话]，邮箱[邮箱]"),
        ("卡号6200000000000000001，微信号：tea_shed", [], "卡号[账号]，微信号：[账户名]"),
        ("男，1990年2月3日出生，住青溪县渡口镇茶棚村，务农", [], "男，[日期]出生，住[地址]，务农"),
        ("见（2019）青0101民初7号判决，车牌浙A00000", [], "见[案号]判决，车牌[车牌]"),
    ],
)
def test_names_and_numbers_are_masked(text, parties, masked):
    assert anonymised([text], parties) == [masked]


@pytest.mark.parametrize(
    "text",
    [
        "原告陈述，被告严重违约，被告董事会应当赔偿13000000000元，住院费另计。",
        "原告：应某某\n被告：A公司（被告一）\n被告应当按2021年3月1日的约定，向原告还款，被告某实业有限公司担保。",
    ],
)
def test_ordinary_words_sums_and_masks_are_left(text):
    assert anonymised([text]) == [text]


def test_on_real_cases_no_party_is_left_and_no_sum_is_lost(shared):
    named = 0
    for case in map(json.loads, (shared / "cases/civil/decided.jsonl").read_text(encoding="utf-8").splitlines()):
        before, parties = f"{case['complaint']}\n{case['defence']}", [case["plaintiff"], case["defendant"]]
        [after] = anonymised([before], parties)
        names = re.split("[、，]", re.sub("（(?:原审|系)[^（）]*）：?", "", "、".join(parties)))
        told = [name for name in names if len(name) > 1 and name in before and not re.search("[某*X]", name)]
        named += len(told)
        assert [name for name in told if name in after] == [], case["id"]
        assert re.findall(r"[\d,.]+万?元", after) == re.findall(r"[\d,.]+万?元", before), case["id"]
    assert named > 100
