"""What a pack's own narratives teach: an offence that no case shows, and a defendant who is not the doer."""

import pytest
from support import law

from lexhorn.adjudicator.case import Case
from lexhorn.agents.models.training import train, written_cases
from lexhorn.agents.models.weights import packed, read_weights
from lexhorn.agents.pipeline import decide
from lexhorn.agents.weight_files import READER, VARIABLE
from lexhorn.compiler.load import load_pack

RULES = "".join(
    f'action {action} "{words}"\narticle {id} "{words}"\n  action {action}\n  norm prohibited\n'
    "  clause 1\n    penalty custody\n"
    for id, action, words in ((1, "poach", "捕猎"), (2, "forge", "伪造"), (3, "litter", "弃置"))
)
CUES = """
document:
  defendant_label: 被告人
  masked_name: '[赵钱孙李]某'
  other_person: '[赵钱孙李]某'
  owns: 的
acts:
  - {action: poach, when: 套了野兔, of: named}
  - {action: forge, when: 假印章}
"""
PLACES = ["林子", "山坡", "麦田", "河滩", "果园", "草场"] * 6
OWN, ANOTHERS = "被告人孙某来到{}，套了野兔。", "赵某来到被告人孙某的{}，套了野兔。"
DUMPING = "被告人孙某夜里把一车碎砖烂瓦倒在{}。"


def trained(folder, written):
    (folder / "town.law").write_text(law(RULES), encoding="utf-8")
    (folder / "town.cues.yaml").write_text(CUES, encoding="utf-8")
    (folder / "weights/narratives").mkdir(parents=True)
    for name, lines in written.items():
        (folder / "weights" / name).write_text("\n".join(lines), encoding="utf-8")
    pack = load_pack(folder)
    told = [(OWN.format(place), "1") for place in PLACES * 9] + [("被告人李某照着样子刻了假印章。", "2")] * 30
    cases = [Case.from_data({"narrative": text, "expect": {"cited": [id]}}) for text, id in told]
    (folder / READER).write_bytes(packed(train(cases, pack).weights))
    return folder, pack


@pytest.fixture(scope="module")
def town(tmp_path_factory):
    written = {
        "narratives.txt": [f"- {ANOTHERS.format(place)}" for place in PLACES],
        "narratives/rare.txt": ["# A comment", *(f"3:弃置 {DUMPING.format(place)}" for place in PLACES)],
    }
    return trained(tmp_path_factory.mktemp("written"), written)


def test_the_file_and_the_folder_are_both_read(town):
    expected = {(case.expect["cited"] or ["-"])[0]: case.expect["defendants"] for case in written_cases(town[1])}
    assert expected == {"-": [{"charges": []}], "3": [{"charges": ["弃置"]}]}


@pytest.mark.parametrize(("told", "cited"), [(OWN, ["1"]), (ANOTHERS, []), (DUMPING, ["3"])])
def test_what_the_narratives_teach(town, monkeypatch, told, cited):
    folder, pack = town
    monkeypatch.setenv(VARIABLE, str(folder))
    assert decide(Case(narrative=told.format("菜地")), pack).cited == cited


def test_with_no_innocent_defendant_to_learn_from_the_cues_stand(tmp_path, monkeypatch):
    folder, pack = trained(tmp_path, {})
    assert read_weights(folder / READER).blame is None
    monkeypatch.setenv(VARIABLE, str(folder))
    assert decide(Case(narrative=ANOTHERS.format("菜地")), pack).cited == ["1"]
