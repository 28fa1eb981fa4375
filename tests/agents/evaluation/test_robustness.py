"""The robustness test passes a reader that hears the edits, and fails one that does not."""

import json
import re

import pytest
from support import THEFT, fact, law, result_of

from lexhorn.adjudicator.case import Case
from lexhorn.agents.evaluation import Gold
from lexhorn.agents.evaluation.robustness import edits_of, measure
from lexhorn.agents.pipeline import decide
from lexhorn.compiler.load import load_pack

FLOOR = 85
EDITS = """
year = '[0-9]{4}'

[[edits]]
name = "surrenders"
kind = "surrender"
gains = ["50"]
wordings = [" In {year+1} {name} surrendered."]

[[edits]]
name = "petty"
kind = "threshold"
replace = '[0-9]+ coins'
acquits = true
wordings = ["5 coins"]

[[edits]]
name = "huge"
kind = "threshold"
replace = '[0-9]+ coins'
range_from = 36
wordings = ["90000 coins"]

[[edits]]
name = "does not surrender"
kind = "negation"
avoids = ["50"]
wordings = [" {name} never surrendered."]
"""


@pytest.fixture
def scores(write):
    write("t.edits.toml", EDITS)
    pack = load_pack(str(write("t.law", law(THEFT))))
    told = {"Ada": ["10"], "Bo": ["10", "50"]}
    cases = [
        (Case(narrative=f"In 2019 {name} took 5000 coins."), Gold(cited=cited, defendants=[{"name": name}]))
        for name, cited in told.items()
    ]

    def run(read):
        found = measure(cases, edits_of(pack), pack, lambda case: result_of(pack, read(case.narrative)), 0, 20)
        return (found.change_accuracy, found.change_accuracy_with_moot, found.control_accuracy), found.edits

    return run


def value_in(text):
    return re.search("[0-9]+ coins", text)[0]


def test_a_sound_reader_passes(scores):
    figures, edits = scores(lambda t: fact("steal", value=value_in(t), surrendered="In 2020 Ada surrendered" in t))
    assert figures == (100, 100, 100)
    # The court already cited 50 for Bo, so the edits about surrender do not suit that case.
    assert [edit.right for edit in edits] == [1, 2, 2, 1]


def test_a_deaf_reader_passes_only_the_controls(scores):
    figures, edits = scores(lambda _: fact("steal", value=5000))
    assert figures == (0, 0, 100)
    assert edits[0].failures[0].wording == " In 2020 Ada surrendered."


def test_a_reader_of_keywords_fails_the_controls(scores):
    assert scores(lambda t: fact("steal", value=value_in(t), surrendered="surrendered" in t))[0] == (100, 100, 0)


def test_acquitting_everyone_earns_nothing(scores):
    assert scores(lambda _: fact("steal", value=5))[0] == (None, 0, None)


@pytest.mark.parametrize(
    ("edits", "cause"),
    [
        (None, "has no edits.toml"),
        (EDITS.replace('["50"]', '["51"]'), "names article 51"),
        (EDITS.replace("acquits = true", ""), "edits[2]: an edit needs exactly one of"),
        (EDITS.replace("acquits", "aquits"), "edits[2].aquits: unknown key; did you mean"),
    ],
    ids=range(4),
)
def test_faulty_edits_are_refused(lexhorn, write, edits, cause):
    if edits:
        write("t.edits.toml", edits)
    ran = lexhorn("eval", write("c.jsonl", ""), "--pack", write("t.law", law(THEFT)), "--robustness")
    assert ran.code == 2 and cause in ran.err


def test_the_shipped_edits_reach_the_report(lexhorn, write, tmp_path, prc, monkeypatch):
    monkeypatch.setattr("lexhorn.cli.evaluating.load_pack", lambda _: prc)
    narrative = "2021年2月17日，被告人祁远舟在码头窃得船用发动机一台，价值人民币12600元。"
    case = {"narrative": narrative, "expect": {"cited": ["264"], "defendants": [{"name": "祁远舟"}]}}
    ran = lexhorn("eval", write("c.jsonl", json.dumps(case)), "--robustness", "--json", "--html", tmp_path / "r.html")
    edits = {edit["name"]: edit for edit in json.loads(ran.out)["robustness"]["edits"]}
    assert edits["a petty amount"]["right"] == edits["an especially huge amount"]["right"] == 1
    assert "a petty amount" in (tmp_path / "r.html").read_text(encoding="utf-8")


def test_change_accuracy_has_not_fallen(prc, shared):
    lines = (shared / "cases/dev/judgments.jsonl").read_text(encoding="utf-8").split("\n")
    cases = [(Case.from_data(data), Gold.from_expect(data["expect"])) for data in map(json.loads, filter(None, lines))]
    found = measure(cases, edits_of(prc), prc, lambda case: decide(case, prc), seed=0, most=4)
    assert sum(edit.right + edit.wrong for edit in found.edits if not edit.control) >= 40
    assert found.change_accuracy >= FLOOR
