"""`import`, `extract`, and `adjudicate` on a whole judgment."""

import json

import pytest
from papers import ACCOUNT, PARTY, judgment, pdf, printed, word
from support import THEFT, fact, law

from lexhorn.cli import batches, deciding, extracting, importing


@pytest.fixture
def loaded(prc, monkeypatch):
    """Spares each command the loading of the pack."""
    for module in (batches, deciding, extracting, importing):
        monkeypatch.setattr(module, "load_pack", lambda _: prc)


def decided(lexhorn, path, stdin=b""):
    ran = lexhorn("adjudicate", path, "--json", stdin=stdin)
    assert ran.code == 0, ran.err
    return json.loads(ran.out)


def test_a_piped_pdf_is_decided_on_its_account_alone(lexhorn, loaded):
    result = decided(lexhorn, "-", stdin=pdf(printed(judgment())))
    assert [(d["name"], d["charges"]) for d in result["defendants"]] == [("祁远舟", ["盗窃罪"])]
    assert (result["judged"], result["region"]) == ("2021-05-20", "CN-ZJ")
    assert all(fact["quote"] in f"{PARTY}\n{ACCOUNT}" for fact in result["facts"])


@pytest.mark.parametrize("name", ["case.yaml", "case.json"])
def test_extracted_facts_give_the_same_result(lexhorn, loaded, write, tmp_path, name):
    source = write("j.docx", word(judgment()))
    assert lexhorn("extract", source, "--out", tmp_path / name).code == 0
    assert decided(lexhorn, tmp_path / name) == decided(lexhorn, source)


def test_a_corrected_fact_changes_the_ruling(lexhorn, loaded, write):
    draft = lexhorn("extract", write("j.txt", judgment())).out
    before, after = (
        decided(lexhorn, write("c.yaml", text))["defendants"][0]["range"][-1]["max_months"]
        for text in (draft, draft.replace(": 12600", ": 126000"))
    )
    assert (before, after) == (36, 120)


def test_a_draft_keeps_awkward_text_and_says_what_is_open(lexhorn, write):
    said = fact("steal", actor="no", value=None, place=["home", "no"]) | {"quote": "a: b\n# c\x85d", "occurred": None}
    pack = write("t.law", law(THEFT))
    source = write(
        "c.json", json.dumps({"id": "1.10", "date": "2020-01-02", "facts": [said], "expect": {"cited": [10]}})
    )
    draft = lexhorn("extract", source, "--pack", pack).out
    assert "value: null  # what the goods are worth" in draft and "#   no: steal.value" in draft
    first, again = (lexhorn("adjudicate", path, "--pack", pack, "--json") for path in (source, write("d.yaml", draft)))
    assert (again.code, again.out) == (0, first.out)


def test_extract_never_replaces_its_input(lexhorn, loaded, write):
    source = write("j.txt", judgment())
    assert lexhorn("extract", source, "--out", source).code == 2
    assert source.read_text(encoding="utf-8") == judgment()


def test_a_folder_is_imported_past_its_bad_files(lexhorn, loaded, write, tmp_path):
    write("in/a.txt", judgment().encode("gbk"))
    write("in/a.docx", word(judgment()))
    write("in/2021/b.PDF", pdf(printed(judgment())))
    write("in/old.doc", b"\xd0\xcf\x11\xe0")
    write("in/~$a.docx", b"lock")
    write("in/index.xlsx", b"")
    ran = lexhorn("import", tmp_path / "in")
    cases = [json.loads(line) for line in ran.out.splitlines()]
    assert [case["id"] for case in cases] == ["2021/b", "a.docx", "a.txt"]
    assert cases[0]["expect"] == cases[1]["expect"] == cases[2]["expect"]
    assert ran.code == 1
    assert all(words in ran.err for words in ("old.doc", "index.xlsx", "3 judgments imported, 1 failed"))


def test_an_import_of_nothing_keeps_the_old_file(lexhorn, loaded, write):
    out = write("cases.jsonl", "kept")
    ran = lexhorn("import", write("in/a.txt", ACCOUNT).parent, "--out", out)
    assert (ran.code, out.read_text()) == (2, "kept")


@pytest.mark.parametrize(
    ("layout", "cause"),
    [
        (None, "has no documents.toml"),
        ("[", "not valid TOML"),
        ("[sections]\ntitle = '('", "sections.title: not a regular"),
    ],
)
def test_a_pack_needs_a_sound_layout(lexhorn, write, layout, cause):
    if layout:
        write("t.documents.toml", layout)
    ran = lexhorn("import", write("in/a.txt", judgment()), "--pack", write("t.law", law(THEFT)))
    assert ran.code == 2 and cause in ran.err


def test_a_batch_reads_a_whole_judgment_as_adjudicate_does(lexhorn, loaded, write):
    source = write("c.jsonl", json.dumps({"narrative": judgment()}))
    assert json.loads(lexhorn("batch", source, "--out", "-").out) == decided(lexhorn, source)
