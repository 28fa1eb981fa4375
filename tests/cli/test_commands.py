import json
import re
from xml.etree import ElementTree

import pytest
import z3
from support import THEFT, fact, law, offence

from lexhorn.compiler import readings

GUILTY = {"id": "one", "date": "2020-01-01", "facts": [fact("steal", value=5000) | {"quote": "took 5,000 coins"}]}


@pytest.fixture
def pack(write):
    return write("town/town.law", law(THEFT))


def test_version(lexhorn):
    assert re.fullmatch(r"lexhorn \d+\.\d+\.\d+\n", lexhorn("--version").out)


def test_a_ruling_shows_its_proof_and_asks_for_review(lexhorn, pack):
    ran = lexhorn("adjudicate", "-", "--pack", pack, stdin=json.dumps(GUILTY))
    assert ran.code == 0
    for words in ("Ada: GUILTY", "theft", "total(value) >= 1000 coins", "took 5,000 coins", "age = 18", "review"):
        assert words.casefold() in ran.out.casefold()


def test_a_ruling_in_chinese(lexhorn, pack):
    ran = lexhorn("adjudicate", "-", "--pack", pack, "--lang", "ZH", stdin=json.dumps(GUILTY))
    assert "有罪" in ran.out and "guilty" not in ran.out.casefold()


def test_an_open_ruling_says_what_would_settle_it(lexhorn, pack):
    ran = lexhorn("adjudicate", "-", "--pack", pack, stdin=json.dumps({"facts": [fact("steal")]}))
    assert "undetermined" in ran.out.casefold() and "? steal.value" in ran.out


def test_a_users_text_cannot_drive_the_terminal(lexhorn, pack):
    case = {"facts": [fact("steal", actor="Ada\x1b[2J", value=5000) | {"quote": "x\nAda: not guilty"}]}
    ran = lexhorn("adjudicate", "-", "--pack", pack, stdin=json.dumps(case))
    assert "\x1b" not in ran.out and "\nAda: not guilty" not in ran.out


def test_an_inconsistent_defendant_exits_3_and_the_others_are_decided(lexhorn, pack):
    facts = [fact(age=20), fact("steal", value=5000), fact(age=30), fact("steal", actor="Bo", value=5000)]
    ran = lexhorn("adjudicate", "-", "--pack", pack, "--json", stdin=json.dumps({"facts": facts}))
    ada, bo = json.loads(ran.out)["defendants"]
    assert (ran.code, ada, bo["verdict"]) == (
        3,
        {"name": "Ada", "verdict": "inconsistent", "clash": ["f1", "f3"]},
        "guilty",
    )


def test_a_solver_with_no_answer_exits_4(lexhorn, pack, monkeypatch):
    monkeypatch.setattr(z3.Solver, "check", lambda *_: z3.unknown)
    ran = lexhorn("adjudicate", "-", "--solver-only", "--pack", pack, stdin=json.dumps({"facts": [fact("steal")]}))
    assert (ran.code, ran.out) == (4, "")
    assert "no answer" in ran.err


def test_past_its_budget_depends_on_is_a_marked_superset(lexhorn, pack, monkeypatch):
    case = json.dumps({"facts": [fact("steal", act="a", value=[0, 2000]), fact("steal", act="b", value=[0, 1])]})

    def theft():
        ran = lexhorn("adjudicate", "-", "--pack", pack, "--json", "--solver-only", stdin=case)
        (defendant,) = json.loads(ran.out)["defendants"]
        return (
            defendant["verdict"],
            defendant["articles"][0]["depends_on"],
            "depends_on_is_superset" in defendant["articles"][0],
        )

    assert theft() == ("undetermined", ["a.value"], False)
    monkeypatch.setattr(readings, "STEPS_PER_DEFENDANT", 0)
    assert theft() == ("undetermined", ["a.value", "b.value"], True)


def test_a_batch_goes_on_past_bad_lines(lexhorn, pack, write, tmp_path):
    lines = [
        json.dumps(GUILTY).encode(),
        b"{oops",
        b"",
        b'{"id": "bad", "facts": [{"actor": "A", "action": "fly"}]}',
        b"\xff\xfe\xfd",
        json.dumps(GUILTY).encode(),
    ]
    ran = lexhorn("batch", write("in.jsonl", b"\r\n".join(lines)), "--pack", pack, "--out", tmp_path / "out.jsonl")
    results = [json.loads(line) for line in (tmp_path / "out.jsonl").read_text().splitlines()]
    assert ran.code == 1
    assert [(r["case"], "error" in r) for r in results] == [
        ("one", False),
        (None, True),
        ("bad", True),
        (None, True),
        ("one", False),
    ]
    assert "in.jsonl:4" in results[2]["error"]


def test_a_batch_never_overwrites_its_input_or_half_writes(lexhorn, pack, write):
    cases, out = write("in.jsonl", json.dumps(GUILTY)), write("out.jsonl", "kept")
    assert lexhorn("batch", cases, "--pack", pack, "--out", cases).code == 2
    assert lexhorn("batch", write("empty.jsonl", "\n"), "--pack", pack, "--out", out).code == 2
    assert (json.loads(cases.read_text()), out.read_text()) == (GUILTY, "kept")


def test_junit_counts_each_ending(lexhorn, pack, write, tmp_path):
    def case(id, **expect):
        return json.dumps(GUILTY | {"id": id, "expect": expect}) + "\n"

    write("town/cases.jsonl", case("<right>", cited=[10]) + case("wrong\x07", cited=[11]) + case("bare"))
    ran = lexhorn("test", pack.parent, "--junit", tmp_path / "report.xml")
    suite = ElementTree.parse(tmp_path / "report.xml").find("testsuite")
    assert (ran.code, ran.out.splitlines()[-1]) == (1, "1 passed, 1 failed, 1 skipped")
    assert [suite.get(key) for key in ("tests", "failures", "skipped")] == ["3", "1", "1"]
    assert suite[0].get("name") == "<right>"


@pytest.mark.parametrize(
    ("defendant", "code"),
    [
        ({"counts": [{"article": 10, "may_exempt": False}]}, 0),
        ({"counts": [{"article": 10, "may_exempt": True}]}, 1),
        ({"statuses": {"10/1": "established", "50": "excluded"}}, 0),
        ({"statuses": {"50": "established"}}, 1),
        ({"statuses": {"500": "excluded"}}, 2),
        ({"statuses": {"10/7": "excluded"}}, 2),
        ({"articles": [{"id": 10}, {"id": 500, "status": "excluded"}]}, 2),
        ({"articles": []}, 1),
        ({"governing": {}}, 1),
        ({"verdcit": "guilty"}, 2),
    ],
)
def test_expectations(lexhorn, pack, write, defendant, code):
    write("town/case.json", json.dumps(GUILTY | {"expect": {"defendants": [{"name": "Ada", **defendant}]}}))
    assert lexhorn("test", pack.parent).code == code


def test_list(lexhorn, pack):
    theft, surrender = json.loads(lexhorn("list", pack, "--json").out)
    assert (theft["id"], theft["title"], theft["norm"], theft["charges"]) == ("10", "Theft", "prohibited", ["theft"])
    assert theft["clauses"][1] == {"id": "2", "range": [{"sanction": "prison", "min_months": 36, "max_months": 120}]}
    assert surrender["norm"] is None


@pytest.mark.parametrize(("value", "answer"), [(29_999, z3.sat), (30_000, z3.unsat)])
def test_z3_reads_the_compiled_rules_back(lexhorn, pack, value, answer):
    solver = z3.Solver()
    solver.from_string(lexhorn("compile", pack).out)
    solver.add(z3.Real("steal#1.value") == value, z3.Bool("article 10 clause 1 for steal#1"))
    assert solver.check() == answer


def test_a_title_stays_text_in_smtlib(lexhorn, write):
    script = lexhorn("compile", write("town.law", law(THEFT.replace('"Theft"', r'"x\n(assert false) |)"')))).out
    solver = z3.Solver()
    solver.from_string(script)
    assert solver.check() == z3.sat


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("adjudicate", "nowhere.yaml"), "nowhere.yaml: cannot be read"),
        (("list", "prcc"), "did you mean prc"),
        (("list", "us-drugs", "--on", "soon"), "--on"),
        (("adjudicate", "-", "--view", "court"), "prosecution or defence"),
        (("test", "us-drugs", "--cases", "nowhere"), "no such file"),
        (("check", "us-drugs", "--sources", "nowhere"), "no such folder"),
    ],
)
def test_bad_usage_exits_2(lexhorn, arguments, cause):
    ran = lexhorn(*arguments)
    assert ran.code == 2 and cause in ran.err


def test_a_faulty_pack_exits_1_in_check_and_2_elsewhere(lexhorn, write):
    faulty = write("town.law", law(THEFT.replace("armed or", "armd or")))
    assert (lexhorn("check", faulty).code, lexhorn("list", faulty).code) == (1, 2)


def test_a_view_can_be_inconsistent_where_the_whole_case_is_not(lexhorn, write):
    pack = write("t.law", law(offence("not licensed", ["licensed: boolean presumed false burden defence"])))
    said = ("prosecution", False), ("defence", True), ("defence", False)
    case = write("c.json", json.dumps({"facts": [fact("act", side=side, licensed=value) for side, value in said]}))
    ran = lexhorn("adjudicate", case, "--pack", pack)
    assert "Ada: GUILTY" in ran.out
    assert "On the defence's claims alone: inconsistent" in ran.out
