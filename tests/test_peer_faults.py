"""Faults that users of other tools for law have reported, each with its right value."""

import json

import pytest
from support import THEFT, article, compiled, fact, law, offence, pack_of, result_of, ruling, status


def holds(condition, declared, **conditions):
    return status(ruling(pack_of(offence(condition, declared)), fact("act", **conditions)), "10")


@pytest.mark.parametrize("condition", ["ended - began = 14 years", "began + 14 years = ended"])
def test_years_do_not_come_from_a_day_count(condition):
    declared = ["began: date", "ended: date"]
    assert holds(condition, declared, began="2010-01-01", ended="2024-01-01") == "established"
    assert holds(condition, declared, began="2010-01-01", ended="2023-12-31") == "excluded"
    assert holds(condition, declared, began=["2009-12-31", "2010-01-02"], ended="2024-01-01") == "excluded"


def test_an_age_turns_on_the_birthday():
    pack = pack_of("actor\n  born: date\n  age: integer or years since born\n" + offence("age >= 14", []))
    for day, expected in (("2023-12-31", "excluded"), ("2024-01-01", "established")):
        assert status(ruling(pack, fact("act", born="2010-01-01"), date=day), "10") == expected


def test_a_month_end_moves_to_the_month_end():
    assert holds("day - 1 month = 2018-04-30", ["day: date"], day="2018-05-31") == "established"
    assert holds("day - 1 month = 2018-04-30", ["day: date"], day=["2018-05-30", "2018-05-31"]) == "established"
    assert holds("day - 1 month = 2018-04-30", ["day: date"], day=["2018-05-29", "2018-06-01"]) == "excluded"


VERSIONS = """
action act
article 10
  in force from 2020-01-01
  repealed on 2022-04-01
  action act
  norm prohibited
  clause old
    penalty custody
article 10
  in force from 2022-04-01
  action act
  norm prohibited
  clause new
    penalty prison
"""


@pytest.mark.parametrize(("day", "clause"), [("2022-03-31", "old"), ("2022-04-01", "new")])
def test_exactly_one_version_applies_on_each_side_of_the_boundary(day, clause):
    assert article(ruling(pack_of(VERSIONS), fact("act"), date=day), "10").clauses == {clause: "established"}


def test_a_case_before_every_version_says_so():
    result = result_of(pack_of(VERSIONS), fact("act"), date="2019-12-31")
    assert result.defendants[0].verdict == "not_guilty"
    assert [warning.message for warning in result.warnings] == ["no offence in force on 2019-12-31 covers the act act"]


def test_quantities_are_exact():
    assert holds("x > 20_000_000", ["x: number"], x="20,000,001") == "established"
    assert holds("x * 2 / 37 = 2_000_000", ["x: number"], x=37_000_000) == "established"
    assert holds("x + y = 0.3", ["x: number", "y: number"], x=0.1, y=0.2) == "established"
    assert holds("x > 9_007_199_254_740_992", ["x: integer"], x="9007199254740993") == "established"


@pytest.mark.parametrize(("value", "fine"), [("5", 2.5), ("0.05", 0.03), ("0.07", 0.04), ("0.048", 0.02)])
def test_figures_round_to_two_places_with_halves_away_from_zero(value, fine):
    rules = offence("value > 0", ["value: money"]) + "    plus fine exactly value / 2\n"
    assert ruling(pack_of(rules), fact("act", value=value)).sentence.fine == fine


@pytest.mark.parametrize("x", [5, [5, 7]])
def test_no_back_end_rounds_inside_a_guard(x):
    assert holds("x / 2 >= 2.5", ["x: integer"], x=x) == "established"
    assert holds("x / 2 = 2 or x / 2 = 3", ["x: integer"], x=x) == "excluded"


def test_an_absent_input_is_open():
    found = article(ruling(pack_of(offence("income < 1000 coins", ["income: money"])), fact("act")), "10")
    assert (found.status, found.depends_on) == ("open", ["act.income"])


def test_no_needless_question_is_asked():
    defendant = ruling(pack_of(offence("a and b", ["a: boolean", "b: boolean"])), fact("act", a=False))
    assert (defendant.verdict, defendant.articles, defendant.questions) == ("not_guilty", [], [])


def test_an_exception_to_an_exception_restores_the_rule_and_is_cited():
    rules = offence("true", []) + "article 11\n  norm permitted\n  overrides 10\n"
    rules += "article 12\n  norm prohibited\n  overrides 11\n  clause 1\n    penalty custody\n"
    defendant = ruling(
        pack_of(rules.replace("norm permitted", "norm prohibited\n  clause 1\n    penalty custody")), fact("act")
    )
    assert [status(defendant, id) for id in ("10", "11", "12")] == ["established", "excluded", "established"]
    assert any("12" in step.text + step.label for step in article(defendant, "10").proof[0].steps)


def test_a_witness_stays_in_the_domain_and_replays(lexhorn, write):
    rules = offence("true", ["age: integer from 0 to 130"]).replace("  condition true\n", "")
    rules = rules.replace("  clause 1\n", "  clause 1\n    when age < 130 or age > 150\n")
    pack = write("town.law", law(rules))
    witness = next(line for line in lexhorn("check", pack).out.splitlines() if "witness:" in line).partition(":")[2]
    assert json.loads(witness)["facts"][0]["conditions"] == {"age": 130}
    assert "no clause" in lexhorn("adjudicate", "-", "--pack", pack, stdin=witness).err


def test_one_row_of_a_batch_changes_no_other(lexhorn, write):
    pack = write("town.law", law(THEFT))
    conditions = [{"value": 5000, "armed": True}, {}, {"value": 5000, "age": 12}, {"value": 5000}, {"armed": None}]
    rows = [json.dumps({"date": "2020-01-01", "facts": [fact("steal", **given)]}) + "\n" for given in conditions]

    def batch(lines):
        return lexhorn("batch", "-", "--pack", pack, "--out", "-", stdin="".join(lines)).out.splitlines()

    together = batch(rows)
    assert together == [batch([row])[0] for row in rows] == batch(rows[::-1])[::-1]
    assert len(set(together)) == len(rows)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("case.yaml", "facts:\n  - {actor: Ada, conditions: {age: 17, age: 18}}\n"),
        ("case.json", '{"facts": [\n{"actor": "Ada", "conditions": {"age": 17, "age": 18}}]}'),
        ("case.yaml", "facts:\n  - {actor: Ada, conditions: {age: 17, Age: 18}}\n"),
    ],
)
def test_a_duplicate_key_is_named(lexhorn, write, name, text):
    ran = lexhorn("adjudicate", write(name, text), "--pack", write("town.law", law(THEFT)))
    assert ran.code == 2
    assert f"{name}:2" in ran.err and "`age` is given twice" in ran.err


def test_a_misspelt_key_gets_its_place_and_a_suggestion(lexhorn, write):
    ran = lexhorn("test", write("town.law", law(THEFT)), "--cases", write("case.yaml", "facts: []\nexpcet: {}\n"))
    assert ran.code == 2
    assert "case.yaml:2:1" in ran.out and "did you mean expect" in ran.out


def test_a_wrong_expectation_fails_the_run(lexhorn, write):
    case = {"facts": [fact("steal", value=5)], "expect": {"defendants": [{"name": "Ada", "verdict": "guilty"}]}}
    write("case.json", json.dumps(case))
    ran = lexhorn("test", write("town.law", law(THEFT)))
    assert ran.code == 1
    assert 'expected "guilty", found "not_guilty"' in ran.out


@pytest.mark.parametrize("cases", [{}, {"case.yaml": "facts: []\n"}, {"case.yaml": "facts: []\nexpect: {}\n"}])
def test_a_run_with_nothing_to_compare_fails(lexhorn, write, cases):
    for name, text in cases.items():
        write(name, text)
    ran = lexhorn("test", write("town.law", law(THEFT)))
    assert ran.code == 1
    assert "no case" in ran.err


def test_a_position_after_wide_characters_is_right():
    (error,) = compiled('article 10 "盗窃𠀀" x\n').diagnostics
    assert (error.span.column, error.span.text) == (18, "x")
    line, carets = str(error).splitlines()[1:3]
    # Each of the three characters fills two columns of a terminal.
    assert carets.index("^") == line.index("x") + 3


def test_five_thousand_terms_add_up():
    assert holds(" + ".join(["x"] * 5000) + " = 10_000", ["x: integer"], x=2) == "established"
    assert holds(" + ".join(["x"] * 5000) + " >= 10_000", ["x: integer"], x=[2, 3]) == "established"


@pytest.mark.parametrize(
    "deep", ["(" * 5000 + "a" + ")" * 5000, "not " * 5000 + "a", "(a and " * 300 + "a" + ")" * 300]
)
def test_nesting_past_the_limit_is_a_located_error(deep):
    (error,) = compiled(offence(deep, ["a: boolean"])).diagnostics
    assert error.code == "limit"
    assert error.span.source.line(error.span.line).startswith("  condition")
