"""`lexhorn audit` and `lexhorn redteam`, as a user runs them."""

import json

import pytest
from briefs import THEFT, law_folder
from papers import pdf, printed, word

WRONG = THEFT.replace("第六十七条第三款", "第六十八条")


@pytest.fixture(autouse=True)
def _loaded_once(prc, monkeypatch):
    monkeypatch.setattr("lexhorn.cli.auditing.load_pack", lambda _name: prc)


@pytest.mark.parametrize(
    "content",
    [WRONG, WRONG.replace("\n", "\r\n").encode("gbk"), WRONG.encode("utf-16"), word(WRONG), pdf(printed(WRONG))],
    ids=["text", "gbk", "utf-16", "docx", "pdf"],
)
def test_each_kind_of_file_gives_the_same_findings(lexhorn, write, content):
    ran = lexhorn("audit", write("brief", content), "--json")
    found = json.loads(ran.out)
    assert ran.code == 1
    assert [(c["article"], c["status"]) for c in found["citations"]] == [("264", "verified"), ("68", "failed")]
    assert [figure["status"] for figure in found["figures"]] == ["verified"] * 7 + ["unverified"]


def test_a_sound_text_exits_0_and_leaves_the_signing_to_a_person(lexhorn):
    ran = lexhorn("audit", "-", "--all", stdin=THEFT)
    assert ran.code == 0
    assert "unverified  <stdin>:9  二千元" in ran.out
    assert ran.out.splitlines()[-1].startswith("A person signs last")


def test_on_sets_the_day_of_the_law(lexhorn, write, tmp_path):
    arguments = ["audit", write("brief.txt", "《青溪镇市集条例》第三条之一"), "--sources", law_folder(tmp_path / "law")]
    assert [lexhorn(*arguments, "--on", day).code for day in ("2014-12-31", "2015-01-01")] == [1, 0]


def test_a_record_is_read_from_files(lexhorn, write):
    ran = lexhorn("audit", write("brief.txt", "少了900元。"), "--record", write("notes.docx", word("少了90元。")))
    assert ran.code == 1
    assert "the record gives no such figure" in ran.out


def test_bad_input_is_named(lexhorn, write, tmp_path):
    brief, law = write("brief.txt", THEFT), law_folder(tmp_path / "law")
    write("law/MANIFEST.tsv", "path\tin_force\nmarket.md\tsoon\n")
    (tmp_path / "empty").mkdir()
    for arguments, message in [
        (["audit", tmp_path / "none.txt"], "none.txt: cannot be read"),
        (["audit", write("blank.txt", " \n")], "blank.txt: holds no text"),
        (["audit", brief, "--on", "someday"], "--on: "),
        (["audit", brief, "--sources", tmp_path / "none"], "no such folder of official texts"),
        (["audit", brief, "--sources", law], "MANIFEST.tsv:2: `soon` is not a date"),
        (["redteam", brief, "--sources", law], "MANIFEST.tsv:2: `soon` is not a date"),
        (["redteam", brief, "--sources", tmp_path / "empty"], "has no MANIFEST.tsv"),
        (["redteam", tmp_path / "empty", "--sources", law], "holds no .txt"),
    ]:
        ran = lexhorn(*arguments)
        assert (ran.code, message in ran.err) == (2, True), ran


def test_redteam_reports_each_kind(lexhorn, write, shared):
    write("drafts/one.txt", THEFT)
    arguments = ["redteam", write("drafts/two.docx", word(THEFT)).parent, "--sources", shared / "law", "--trials", 1]
    report = json.loads(lexhorn(*arguments, "--json").out)
    assert report["drafts"] == 2
    assert report["kinds"]["offence"] == {"seeded": 2, "caught": 2, "unverified": 0, "rate": 1, "rate_with_source": 1}
    assert (report["kinds"]["quote"]["seeded"], report["kinds"]["quote"]["rate"]) == (0, None)
    assert "offence                 2       2  100.0%" in lexhorn(*arguments).out
