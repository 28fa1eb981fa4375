"""`--certificate`, `--certificates` and `verify`."""

import json
import re

import pytest
import z3
from support import THEFT, fact, law

from lexhorn.adjudicator.certificate import confirm, document

CASE = {"id": "bicycle", "date": "2020-06-01", "facts": [fact("steal", value={"min": 2000, "max": 40000})]}


@pytest.fixture
def pack(write):
    return write("town.law", law(THEFT))


@pytest.fixture
def certificate(lexhorn, write, pack, tmp_path):
    path = tmp_path / "out/c.json"
    ran = lexhorn("adjudicate", write("case.json", json.dumps(CASE)), "--pack", pack, "--json", "--certificate", path)
    assert (ran.code, json.loads(ran.out)) == (0, json.loads(path.read_text(encoding="utf-8"))["result"])
    return path


def test_verify_needs_no_pack(lexhorn, certificate, pack):
    pack.unlink()
    ran = lexhorn("verify", certificate)
    assert ran.code == 0 and "Ada: guilty (theft)\n  The rules are the certificate's own" in ran.out


def test_a_changed_verdict_exits_1(lexhorn, certificate):
    certificate.write_text(certificate.read_text().replace('"guilty"', '"not_guilty"'))
    ran = lexhorn("verify", certificate, "--json")
    assert (ran.code, json.loads(ran.out)["verified"]) == (1, False)
    assert '`Ada`, verdict: the result has "not_guilty"' in lexhorn("verify", certificate).out


def test_an_amended_pack_exits_1(lexhorn, certificate, pack):
    assert lexhorn("verify", certificate, "--pack", pack).code == 0
    pack.write_text(pack.read_text().replace("1000 coins", "1001 coins"))
    ran = lexhorn("verify", certificate, "--pack", pack)
    assert ran.code == 1 and "the article `10` is not the pack's" in ran.out


def test_an_inconsistent_defendant_is_certified_through_a_pipe(lexhorn, pack):
    case = json.dumps(CASE | {"facts": [fact("steal", value=1), fact("steal", value=2)]})
    made = lexhorn("adjudicate", "-", "--pack", pack, "--certificate", "-", stdin=case)
    ran = lexhorn("verify", "-", stdin=made.out.encode("utf-16"))
    assert (made.code, ran.code) == (3, 0) and "Ada: inconsistent" in ran.out


def test_another_solver_gives_the_answers_that_the_script_expects(lexhorn, certificate):
    script = lexhorn("verify", certificate, "--smtlib", "-").out
    expected = re.findall(r"^; (sat|unsat): ", script, re.MULTILINE)
    context = z3.Context()
    assert z3.Z3_eval_smtlib2_string(context.ref(), script).split() == expected
    assert set(expected) == {"sat", "unsat"}


def test_no_input_is_overwritten(lexhorn, write, pack):
    case = write("case.json", json.dumps(CASE))
    for source in (case, pack):
        before, ran = source.read_text(), lexhorn("adjudicate", case, "--pack", pack, "--certificate", source)
        assert (ran.code, source.read_text()) == (2, before) and "is also an input" in ran.err


def test_a_batch_files_each_certificate_inside_its_folder(lexhorn, write, pack, tmp_path):
    lines = [json.dumps(CASE), "{", json.dumps(CASE), json.dumps(CASE | {"id": "../../盗窃"})]
    cases, folder = write("cases.jsonl", "\n".join(lines)), tmp_path / "certificates"
    assert lexhorn("batch", cases, "--pack", pack, "--out", "-", "--certificates", folder).code == 1
    names = sorted(path.name for path in folder.iterdir())
    assert names == ["00001-bicycle.json", "00003-bicycle.json", "00004-盗窃.json"]
    assert lexhorn("verify", folder / names[-1]).code == 0


def test_a_ruling_too_large_to_certify_is_still_given(lexhorn, write, pack, tmp_path, monkeypatch):
    monkeypatch.setattr(document, "MOST_BYTES", 100)
    ran = lexhorn("adjudicate", write("c.json", json.dumps(CASE)), "--pack", pack, "--certificate", tmp_path / "out")
    assert (ran.code, (tmp_path / "out").exists()) == (1, False)
    assert "guilty" in ran.out.lower() and "no certificate is written: it would be larger than the limit" in ran.err


def test_no_answer_from_cvc5_exits_4(lexhorn, certificate, monkeypatch):
    def give_up(*_):
        raise confirm.SolverReturnedUnknownResultError

    monkeypatch.setattr(confirm.CVC5Solver, "solve", give_up)
    ran = lexhorn("verify", certificate)
    assert (ran.code, ran.out) == (4, "") and "cvc5 gave no answer" in ran.err


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"version": 1', '"version": 2', ":3:2: version: this release reads version 1, not `2`"),
        ('"version": 1', '"version": 1, "version": 1', "the key `version` is given twice"),
        ('"version": 1', '"version": NaN', "`NaN` is not a number"),
        ('"version": 1', '"version": ' + "9" * 5000, "is not a number"),
        ('"version": 1', '"version": ' + "[" * 5000, "nested deeper than the limit of 200"),
        ('"version": 1,', '"version": 1', ":4:2: not valid JSON"),
        ('"lexhorn-certificate"', '"other"', "this is not a certificate"),
        ('"hearings": [', '"heard": [', "hearings: is missing"),
        ('"answer": "sat"', '"answer": "maybe"', "hearings[1].obligations[1].answer: input should be 'sat' or 'unsat'"),
    ],
    ids=range(9),
)
def test_a_malformed_certificate_exits_2(lexhorn, certificate, old, new, message):
    certificate.write_text(certificate.read_text().replace(old, new, 1))
    ran = lexhorn("verify", certificate)
    assert (ran.code, ran.out) == (2, "") and ran.err.startswith(str(certificate)) and message in ran.err
