"""Every ruling has a certificate that verifies."""

import json
from datetime import date, timedelta
from pathlib import Path
from random import Random

import pytest
from certifying import certificate_of, failures, rebuilt
from hypothesis import given, settings
from hypothesis import strategies as st
from reference.generate import random_case, random_pack
from reference.spelling import case_data, pack_text
from support import THEFT, fact, offence, pack_of, result_of

from lexhorn.adjudicator.case import Case
from lexhorn.adjudicator.case_files import case_paths, read_documents
from lexhorn.adjudicator.certificate import dates
from lexhorn.adjudicator.certificate.terms import SIGNS, Script
from lexhorn.adjudicator.certificate.write import certify
from lexhorn.adjudicator.decide import adjudicate
from lexhorn.agents.pipeline import decide_document
from lexhorn.compiler.load import load_pack

SAMPLES = Path(__file__).parent / "samples"


def verified(path, pack):
    """How many cases there are under the path. Each must verify."""
    documents = [document for file in case_paths(path) for document in read_documents(file)]
    for document in documents:
        assert failures(certify(decide_document(document, pack)[1], pack), pack) == [], (document.name, document.line)
    return len(documents)


def test_every_ruling_of_the_conformance_suite(shared):
    assert verified(shared / "conformance/harbour/cases", load_pack(shared / "conformance/harbour")) == 330


def test_every_ruling_on_the_real_judgments(shared, prc):
    assert verified(shared / "cases/dev/judgments.jsonl", prc) == 168


@settings(max_examples=15)
@given(st.integers(0, 2**32))
def test_rulings_under_generated_packs(seed):
    dice = Random(seed)
    pack = pack_of(*pack_text(random_pack(dice)))
    for view in (None, None, dice.choice(("prosecution", "defence"))):
        result = adjudicate(Case.from_data(case_data(random_case(dice, 0.2))), pack, view=view)
        assert failures(certify(result, pack), pack) == []


def test_a_certificate_from_the_first_release_still_verifies(lexhorn):
    """Users keep these files. Never write this one again: add a sample beside it for each new version."""
    ran = lexhorn("verify", SAMPLES / "version-1.json", "--pack", SAMPLES / "town.law")
    assert (ran.code, ran.err) == (0, "")
    assert "  Ada: guilty (theft)\n  Bo: inconsistent\n  Cy: barred\n" in ran.out


def test_the_later_law_and_each_view_have_their_own_obligations():
    certificate = rebuilt(json.loads((SAMPLES / "version-1.json").read_text(encoding="utf-8")))
    hearings = [(hearing["defendant"], hearing["view"]) for hearing in certificate["hearings"]]
    assert hearings == [("Ada", None), ("Ada", "prosecution"), ("Ada", "defence"), ("Bo", None), ("Cy", None)]
    answers = {obligation["about"]: obligation["answer"] for obligation in certificate["hearings"][0]["obligations"]}
    for law in ("earlier", "later"):
        prefix = f"under the {law} law, for first and the acts linked to it: "
        assert answers[f"not: {prefix}an offence holds, unbarred"] == "unsat"
    assert certificate["result"]["defendants"][0]["articles"][0]["proof"][0]["law_of"] == "2021-03-01"


def test_a_view_keeps_a_defendant_whom_only_the_other_side_names():
    pack = pack_of(THEFT)
    facts = fact("steal", side="prosecution", value=5000), fact("steal", actor="Bo", value=2000)
    certificate = certificate_of(result_of(pack, *facts, view="defence"), pack)
    assert [defendant["verdict"] for defendant in certificate["result"]["defendants"]] == ["not_guilty", "guilty"]
    assert failures(certificate, pack) == []


def test_a_case_with_no_fact():
    pack = pack_of(THEFT)
    assert failures(certify(result_of(pack), pack), pack) == []


def test_a_json_tool_may_sort_the_keys_and_respell_the_numbers():
    pack = pack_of(THEFT)
    text = certify(result_of(pack, fact("steal", value=2000.5, armed=False, place="住宅", confidence=0.9)), pack)
    assert failures(json.dumps(json.loads(text, parse_int=float), sort_keys=True), pack) == []


@pytest.mark.parametrize(
    "name", ["a|) (assert false) (|b", "back\\slash", "; (exit)", "two\nlines", "true", "%7c;", "𠀀"]
)
def test_a_name_stays_text(name):
    pack = pack_of(THEFT)
    facts = fact("steal", actor=name, act=name), fact("steal", actor=name, act="a|) (assert false) (|b" + name, value=9)
    certificate = certificate_of(result_of(pack, *facts), pack)
    assert certificate["result"]["defendants"][0]["verdict"] == "undetermined"
    assert failures(certificate, pack) == []
    for line in certificate["hearings"][0]["script"]:
        outside = "".join(line.split("|")[::2])
        assert "\n" not in line and "\\" not in line and "false)" not in outside and ";" not in outside


def test_two_unknown_dates_go_through_the_calendar():
    pack = pack_of(offence("paid <= due + 1 month", ["paid: date", "due: date"]))
    due = {"min": "2020-01-30", "max": "2020-01-31"}
    for paid, verdict in ((["2020-02-28", "2020-02-29"], "guilty"), (["2020-03-01", "2020-03-02"], "not_guilty")):
        certificate = certificate_of(result_of(pack, fact("act", paid=paid, due=due)), pack)
        assert (certificate["result"]["defendants"][0]["verdict"], failures(certificate)) == (verdict, [])


def truth_on(term, day):
    if term is True or term is False:
        return term
    if term.head in SIGNS:
        return SIGNS[term.head](day, term.arguments[1])
    parts = [truth_on(argument, day) for argument in term.arguments]
    return {"not": not parts[0], "or": any(parts), "and": all(parts)}[term.head]


@given(st.dates(date(1999, 12, 1), date(2001, 4, 1)), st.integers(-30, 30), st.integers(-3, 3))
def test_the_calendar_agrees_with_datetime(day, months, offset):
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    last = (date(year, month + 1, 1) + timedelta(31)).replace(day=1) - timedelta(1)
    moved, script = last.replace(day=min(day.day, last.day)).toordinal(), Script()
    assert dates.add_months(script, day.toordinal(), months) == moved
    for sign, holds in SIGNS.items():
        bounds = dates.compare_moved(script, sign, script.unknown("day", "Int"), months, moved + offset)
        assert truth_on(bounds, day.toordinal()) == holds(moved, moved + offset)
