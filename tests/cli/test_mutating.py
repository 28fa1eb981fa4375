"""`lexhorn mutate` and `lexhorn test --coverage`."""

import json

import pytest
from support import THEFT, law

CASE = """\
id: {id}
date: 2020-06-01
facts: [{{actor: Ada, action: steal, conditions: {{{conditions}}}}}]
expect: {{defendants: [{{name: Ada, verdict: {verdict}}}]}}
"""
AT = CASE.format(id="at", conditions="value: 1000 coins, surrendered: true", verdict="guilty")
UNDER = CASE.format(id="under", conditions="value: 999 coins", verdict="not_guilty")


@pytest.fixture
def town(write, tmp_path):
    write("town.law", law(THEFT))
    write("cases.yaml", f"{AT}---\n{UNDER}")
    return tmp_path


def test_the_report_places_each_mutant_and_its_killer(lexhorn, town):
    ran = lexhorn("mutate", town, "--json", "--kind", "threshold", "--article", "10")
    report = json.loads(ran.out)
    killed = [mutant for mutant in report["mutants"] if mutant["fate"] == "killed"]
    assert (ran.code, report["killed"], report["survived"], report["score"]) == (0, 2, 6, 25.0)
    assert list(report["articles"]) == ["10"]
    line = law(THEFT).split("\n").index("  condition total(value) >= 1000 coins") + 1
    assert [(m["line"], m["change"], m["killed_by"]) for m in killed if "total" in m["text"]] == [
        (line, "1000 coins becomes 900 coins", f"{town}/cases.yaml:6"),
        (line, "1000 coins becomes 1100 coins", f"{town}/cases.yaml:1"),
    ]


def test_the_offered_cases_kill_their_survivors(lexhorn, town, write):
    survivors = [m for m in json.loads(lexhorn("mutate", town, "--json").out)["mutants"] if m["fate"] == "survived"]
    assert lexhorn("mutate", town, "--no-offer", "--fail-under", "95").code == 1
    write("offered.jsonl", "\n".join(json.dumps(mutant["offer"]) for mutant in survivors if mutant["offer"]))
    assert lexhorn("test", town).code == 0
    ran = lexhorn("mutate", town, "--json", "--fail-under", "95")
    left = [mutant["text"] for mutant in json.loads(ran.out)["mutants"] if mutant["fate"] == "survived"]
    assert (ran.code, left) == (0, [])


def test_a_failing_case_kills_nothing(lexhorn, town, write):
    write("cases.yaml", AT.replace("guilty", "not_guilty"))
    ran = lexhorn("mutate", town, "--no-offer")
    assert (ran.code, ran.out.splitlines()[-1].split()[0]) == (1, "0")
    assert "cases.yaml:1: at fails on the rules as they are" in ran.err


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["mutate", "--kind", "treshold"], "did you mean"),
        (["mutate", "--article", "10,99"], "no article `99`"),
        (["mutate", "--article", ","], "--article: is empty"),
        (["mutate", "--fail-under", "101"], "not a percentage"),
        (["mutate", "--fail-under", "nan"], "not a percentage"),
        (["mutate", "--cases", "nowhere"], "no such file"),
        (["test", "--article", "10"], "add --coverage"),
    ],
)
def test_bad_options(lexhorn, town, arguments, message):
    ran = lexhorn(*arguments, town)
    assert (ran.code, ran.out) == (2, "")
    assert message in ran.err


@pytest.mark.parametrize(
    ("cases", "message"),
    [("", "no case with an `expect`"), (AT.replace("value", "valeu"), "cases.yaml:3"), ("facts: [", "cases.yaml:")],
)
def test_bad_cases(lexhorn, town, write, cases, message):
    write("cases.yaml", cases)
    ran = lexhorn("mutate", town)
    assert ran.code == 2
    assert message in ran.err


def test_coverage_names_each_gap_and_its_line(lexhorn, town):
    ran = lexhorn("test", town, "--coverage")
    lines = [line.removeprefix(f"{town}/town.law:") for line in ran.out.splitlines()]
    clause = law(THEFT).split("\n").index("  clause 2") + 1
    assert f"{clause}:3: clause 2 of 10 is never established [clause]" in lines
    assert f"{clause + 1}:42: `armed` is never true [condition]" in lines
    assert not [line for line in lines if ">= 1000 coins" in line]
    assert lines[-4:] == [
        "articles: 2 of 2 covered (100.0%)",
        "clauses: 2 of 3 covered (66.6%)",
        "conditions: 1 of 8 covered (12.5%)",
        "2 passed, 0 failed",
    ]


def test_an_open_article_is_not_covered(lexhorn, town, write):
    write("cases.yaml", CASE.format(id="open", conditions="armed: true", verdict="undetermined"))
    ran = lexhorn("test", town, "--coverage", "--article", "10")
    assert "article 10 is never established" in ran.out
    assert "`total(value) >= 1000 coins` is never settled" in ran.out
    assert "articles: 0 of 1 covered" in ran.out


def test_a_packs_weights_are_not_cases(lexhorn, town, write):
    write("weights/sentencing.json", '{"format": 1}')
    assert lexhorn("test", town).out == "2 passed, 0 failed\n"
