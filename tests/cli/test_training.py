"""`lexhorn train`, on cases made up here."""

import io
import json
import random
import shutil
import zipfile

import numpy as np
import pytest
from support import THEFT, law

from lexhorn.adjudicator.case import Case
from lexhorn.agents.models.training import train
from lexhorn.agents.models.weights import packed, read_weights
from lexhorn.agents.pipeline import decide
from lexhorn.agents.weight_files import READER, VARIABLE
from lexhorn.compiler.load import load_pack
from lexhorn.grammar.source import InputError

RULES = """
action poach "捕猎"
  at_night: boolean "夜间下手"
  worth: money "猎物的价值"
action forge "伪造"
  knew: boolean "心里清楚"
action dump "倾倒废渣"
article 1 "偷猎"
  action poach
  condition worth >= 1000 coins and at_night
  norm prohibited
  clause 1
    penalty custody
article 2 "伪造"
  action forge
  condition knew
  norm prohibited
  clause 1
    penalty custody
article 3 "倾倒废渣"
  action dump
  norm prohibited
  clause 1
    penalty custody
"""
# There is no cue for any act: whatever is found, the models found.
CUES = """
units: {元: coins}
document:
  defendant_label: 被告人
  masked_name: '[赵钱孙李]某'
  negation: 没有|并不
"""
CONDUCT = {
    "1": ["在林子里套了野兔，卖了{}元", "用夹子逮住山鸡和野兔，卖了{}元", "进林子下套逮山鸡，卖了{}元"],
    "2": ["照着样子刻了假印章", "描摹签名做了假文书", "刻假印章盖在假文书上"],
    None: ["在家里做饭洗碗", "去学校接孩子回家", "在公园散步后回家做饭"],
}


def made_up(count):
    choose = random.Random(0).choice
    for number in range(count):
        article = list(CONDUCT)[number % 4 % 3]
        told = choose(CONDUCT[article]).format(choose([2000, 3500, 8000]))
        narrative = f"被告人{choose('赵钱孙李')}某，{choose(['那天', '周末', '月初'])}{told}。"
        yield {"narrative": narrative, "expect": {"cited": [article] if article else []}}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("training")
    (folder / "pack").mkdir()
    (folder / "pack/town.law").write_text(law(RULES), encoding="utf-8")
    (folder / "pack/town.cues.yaml").write_text(CUES, encoding="utf-8")
    (folder / "cases.jsonl").write_text("".join(json.dumps(case) + "\n" for case in made_up(120)))
    trained = train([Case.from_data(case) for case in made_up(120)], load_pack(folder / "pack"), seed=7)
    (folder / "weights").mkdir()
    (folder / "weights" / READER).write_bytes(packed(trained.weights))
    return folder


@pytest.fixture
def read(folder, monkeypatch):
    monkeypatch.setenv(VARIABLE, str(folder / "weights"))
    return lambda told, pack=folder / "pack": decide(Case(narrative=f"被告人孙某，{told}。"), load_pack(pack))


def test_the_same_seed_gives_the_same_file(lexhorn, folder, tmp_path):
    arguments = folder / "cases.jsonl", "--pack", folder / "pack", "--only", "reader", "--json"
    ran = lexhorn("train", *arguments, "--out", tmp_path / "new", "--seed", 7)
    assert (ran.code, json.loads(ran.out)["reader"]["cases"]) == (0, 120)
    assert [path.name for path in (tmp_path / "new").iterdir()] == [READER]
    assert (tmp_path / "new" / READER).read_bytes() == (folder / "weights" / READER).read_bytes()


def test_the_file_holds_numbers_and_no_text_of_a_case(folder):
    with np.load(folder / "weights" / READER, allow_pickle=False) as arrays:
        assert {arrays[name].dtype.kind for name in arrays} <= set("iuf")
        assert json.dumps(json.loads(arrays["about"].tobytes()), ensure_ascii=False).isascii()


def test_an_action_and_its_facts_are_proposed_with_their_quote(read):
    result = read("先去了趟集市。后来进林子套了山鸡，卖了4200元")
    proposed = [fact for fact in result.facts if fact.action]
    assert result.cited == ["1"]
    assert {k: v for fact in proposed for k, v in fact.conditions.items()} == {"at_night": True, "worth": "4200 coins"}
    assert all(0.5 <= fact.confidence < 1 and "集市" not in fact.quote for fact in proposed)


@pytest.mark.parametrize(
    ("told", "verdict"),
    [
        ("刻了假印章", "guilty"),
        ("刻了假印章，但心里并不清楚", "undetermined"),
        ("进林子套了山鸡，卖了900元", "not_guilty"),
        ("进林子套了山鸡和野兔", "undetermined"),
        ("接孩子回家做饭", "not_guilty"),
    ],
)
def test_the_kernel_still_decides(read, told, verdict):
    assert [defendant.verdict for defendant in read(told).defendants] == [verdict]


def test_weights_outlive_an_edit_of_the_pack(read, folder, tmp_path):
    shutil.copytree(folder / "pack", edited := tmp_path / "pack")
    (edited / "town.law").write_text(law(RULES.replace("forge", "copy").replace(" and at_night", "")), encoding="utf-8")
    assert read("进林子套了山鸡，卖了4200元", edited).cited == ["1"]
    assert "forge" not in {fact.action for fact in read("刻了假印章", edited).facts}


GOOD = json.dumps(next(made_up(1)))
BAD_CASES = {
    "": "holds no case",
    GOOD: "needs 20 cases",
    f'{GOOD}\n{{"narrative": "被告人孙某回家。"}}': "cases.jsonl:2",
    '{"expect": {"cited": []}}': "needs a `narrative`",
    '{"narrative": "x", "expect": {"cited": "1"}}': "a list of names or numbers",
    '{"narrative": "x", "expect": {"cited": [], "defendants": [3]}}': "a list of mappings",
    "{not json": "cases.jsonl:1",
}


@pytest.mark.parametrize(("lines", "message"), BAD_CASES.items())
def test_bad_cases_leave_the_old_weights(lexhorn, write, folder, lines, message):
    old = write(f"out/{READER}", b"old")
    ran = lexhorn("train", write("cases.jsonl", lines), "--pack", folder / "pack", "--out", old.parent)
    assert (ran.code, message in ran.err, old.read_bytes()) == (2, True, b"old"), ran.err


def test_a_pack_with_no_cues_or_a_file_in_place_of_the_folder(lexhorn, write, folder):
    cases = folder / "cases.jsonl"
    assert "no cues" in lexhorn("train", cases, "--pack", write("t.law", law(THEFT)), "--out", folder / "x").err
    assert "cannot be written" in lexhorn("train", cases, "--pack", folder / "pack", "--out", cases).err


@pytest.mark.parametrize("damage", ["cut short", "pickled", "out of range"])
def test_a_damaged_file_is_refused_by_name(folder, write, damage):
    good = (folder / "weights" / READER).read_bytes()
    buffer = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(good)) as source, zipfile.ZipFile(buffer, "w") as archive:
        heads = np.load(io.BytesIO(source.read("margins_heads.npy")))
        np.save(member := io.BytesIO(), heads.astype(object) if damage == "pickled" else heads + 900)
        for name in source.namelist():
            archive.writestr(name, member.getvalue() if name == "margins_heads.npy" else source.read(name))
    with pytest.raises(InputError, match=r"reader\.npz: is not a model"):
        read_weights(write(READER, good[:-50] if damage == "cut short" else buffer.getvalue()))
