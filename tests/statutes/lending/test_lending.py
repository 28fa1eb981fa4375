"""The lending pack: its written cases, its gates, and the courts' own awards."""

import json
from pathlib import Path

import pytest
import yaml
from support import ROOT

from lexhorn.adjudicator.case import Case
from lexhorn.adjudicator.decide import adjudicate
from lexhorn.compiler.load import load_pack

HERE = Path(__file__).parent
FINDINGS = list(yaml.safe_load_all((HERE / "findings.yaml").read_text(encoding="utf-8")))
COURTS = yaml.safe_load((HERE / "courts.yaml").read_text(encoding="utf-8"))
STAND_INS = {"lpr": "3.5%", "filed_on": "2023-12-01"}
# The benchmark was first published on this day, so no case can supply an earlier one.
BENCHMARK_DAYS = "2019-08-20 to 2024-12-31"


def test_the_written_cases(lexhorn):
    ran = lexhorn("test", "prc-lending")
    assert ran.code == 0, ran.out


def test_the_pack_is_formatted_and_passes_every_gate(lexhorn, shared):
    assert lexhorn("fmt", ROOT / "statutes/prc-lending", "--check").code == 0
    ran = lexhorn("check", "prc-lending", "--strict", "--sources", shared / "law")
    assert ran.code == 0, ran.out


def test_the_labelled_cases_are_all_the_first_instance_lending_cases(shared):
    lines = (shared / "cases/civil/decided.jsonl").read_text(encoding="utf-8").splitlines()
    rulings = {
        c["id"]: c["ruling"] for c in map(json.loads, lines) if "民间借贷" in c["cause"] and str(c["instance"]) == "1"
    }
    assert [case["id"] for case in FINDINGS] == list(COURTS) == list(rulings)
    for id, court in COURTS.items():
        principal = court["principal"]
        spellings = (f"{principal}元", f"{principal // 10_000}万元") if principal else ("驳回",)
        assert any(spelling in rulings[id] for spelling in spellings), id


def completed(case):
    """With the benchmark and the day of the suit."""
    given = STAND_INS | COURTS[case["id"]]
    dated = any("filed_on" in fact["conditions"] for fact in case["facts"])
    suit = [] if dated else [{"actor": "B", "conditions": {"filed_on": given["filed_on"]}}]
    return case | {"facts": case["facts"] + suit, "parameters": {"lpr": {BENCHMARK_DAYS: given["lpr"]}}}


def rate_on(day, award):
    periods = (
        p for account in award.accounts for p in account.rates if p.start <= day and not (p.until and p.until <= day)
    )
    return max((period.percent for period in periods), default=0)


def misses(cases):
    """The cases whose principal or rate is not exactly the court's, and those whose bounds leave the court's out."""
    pack, found = load_pack("prc-lending"), {"principal": set(), "rate": set(), "outside": set()}
    for case in cases:
        [ruling], court = adjudicate(Case.from_data(case), pack).defendants, COURTS[case["id"]]
        ends = ruling.award, ruling.award_at_most or ruling.award
        compared = [("principal", court["principal"], [end.principal for end in ends])]
        compared += [
            ("rate", rate, [rate_on(day, end) for end in ends]) for day, rate in (court["rates"] or {}).items()
        ]
        for what, awarded, (least, most) in compared:
            number = int(case["id"].rpartition("-")[2])
            found[what] |= set() if least == awarded == most else {number}
            found["outside"] |= set() if least <= awarded <= most else {number}
    return found


@pytest.mark.parametrize(
    ("cases", "missed"),
    [
        (
            FINDINGS,
            {
                "principal": {41, 120, 132, 221},
                "rate": {30, 35, 40, 120, 132, 134, 219, 221, 224, 226},
                "outside": {224},
            },
        ),
        (
            [completed(case) for case in FINDINGS],
            {"principal": {221}, "rate": {35, 134, 221, 224}, "outside": {35, 221, 224}},
        ),
    ],
    ids=["findings alone", "with the benchmark and the day of the suit"],
)
def test_the_courts_awards_are_met_as_often_as_the_manual_says(cases, missed):
    assert misses(cases) == missed


def test_a_written_case_notices_when_any_threshold_moves(lexhorn):
    ran = lexhorn("mutate", "prc-lending", "--kind", "threshold", "--no-offer")
    assert "(100.0%)" in ran.out.splitlines()[-1], ran.out
