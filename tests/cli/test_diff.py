import json
import subprocess
from dataclasses import replace
from datetime import date
from itertools import pairwise
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from reference.generate import Scope, random_case, random_pack
from reference.spelling import case_data, pack_text
from support import THEFT, fact, law, offence, pack_of

from lexhorn.adjudicator.case import Case
from lexhorn.adjudicator.changes import compare, outcome
from lexhorn.adjudicator.decide import adjudicate
from lexhorn.compiler.diff.editions import Edition
from lexhorn.compiler.diff.search import Comparison

OLD = law(
    THEFT
    + """
article 5 "Need"
  action steal
  condition value < 2000 coins and place is street and weight > 9 t
  norm permitted
article 11 "Habit"
  action steal
  condition count(acts where date >= this.date - 2 years) >= 5
  norm prohibited
  clause 1
    penalty custody
"""
)


def edited(text, *pairs):
    for old, new in zip(pairs[::2], pairs[1::2], strict=True):
        assert old in text
        text = text.replace(old, new)
    return text


@pytest.fixture
def diff(lexhorn, write):
    return lambda new, *flags, old=OLD: lexhorn("diff", write("old.law", old), write("new.law", new), *flags)


@pytest.mark.parametrize(
    ("edit", "expected"),
    [
        ((">= 1000 coins", ">= 2000 coins"), {"10": "milder"}),
        ((">= 30_000 coins", "> 30_000 coins"), {"10": "milder"}),
        ((">= 30_000 coins", ">= 20_000 coins"), {"10": "harsher"}),
        ((">= 1000 coins", ">= 2000 coins", "to 10 years", "to 12 years"), {"10": "both"}),
        (("total(value) >= 1000", "value >= 1000"), {"10": "milder"}),
        (("fine from 100 coins", "fine from 200 coins"), {"10": "harsher"}),
        (("fine from 100 coins", "fine from 5% * total(value)"), {"10": "both"}),
        (('charge "theft"', 'charge "larceny"'), {"10": "other"}),
        (("armed: boolean presumed false", "armed: boolean presumed true"), {"10": "harsher"}),
        ((">= 5\n", ">= 6\n"), {"11": "milder"}),
        (("- 2 years", "- 3 years"), {"11": "harsher"}),
        (("value < 2000 coins", "value < 3000 coins"), {"5": "milder"}),
        (('"Habit"\n', '"Habit"\n  overrides 10\n'), {"10": "milder"}),
        (('"Habit"\n', '"Habit"\n  repealed on 2020-01-01\n'), {"11": "milder"}),
        (("when surrendered", "when surrendered and age < 60"), {"50": "harsher"}),
        (("may lighten or mitigate", "may lighten"), {"50": "other"}),
        (
            ("  armed:", "  masked: boolean presumed false\n  armed:", "or armed", "or armed or masked"),
            {"10": "harsher"},
        ),
    ],
)
def test_a_change_is_found_in_its_own_article_with_a_witness_that_replays(diff, lexhorn, tmp_path, edit, expected):
    ran = diff(edited(OLD, *edit), "--json")
    changes = json.loads(ran.out)["changes"]
    assert (ran.code, {change["article"]: change["direction"] for change in changes}) == (1, expected)
    for example in changes[0]["examples"]:
        old, new = (
            lexhorn("adjudicate", "-", "--json", "--pack", tmp_path / f"{e}.law", stdin=json.dumps(example[e]["case"]))
            for e in ("old", "new")
        )
        assert example["replays"]
        assert json.loads(old.out)["defendants"] != json.loads(new.out)["defendants"]


@pytest.mark.parametrize(
    "edit",
    [
        ('"Theft"', '"Stealing"  # retitled'),
        ("age >= 16", "not (age < 16)"),
        ("age >= 16", "age > 15"),
        ("weight > 1 t", "1000 kg < weight"),
        ("or armed or place is home", "or place is home or armed"),
        ('street, home("住宅"), no', 'no, home("住宅"), street'),
        ("up to 3 years", "from 6 months to 36 months"),
        ("clause 2", "clause grave"),
        ("  armed:", "  masked: boolean\n  armed:"),
        ("action steal\n  value", "action wave\naction steal\n  value"),
    ],
)
def test_a_rewording_is_no_change(diff, edit):
    ran = diff(edited(OLD, *edit), "--json")
    assert (ran.code, json.loads(ran.out)["unchanged"]) == (0, ["5", "10", "11", "50"])


def test_the_bound_on_acts_is_stated_and_passes_the_counts_named(diff):
    assert "only up to a number of acts of each action: 11 (6)" in diff(edited(OLD, ">= 5\n", "> 4\n")).out


def test_a_setting_of_the_pack_is_a_change(diff):
    ran = diff(law(THEFT, "milder law applies"), "--json", old=law(THEFT))
    assert (ran.code, json.loads(ran.out)["settings"]) == (1, ["milder law applies"])


def test_cases_whose_ruling_changes_and_markdown_that_keeps_text_as_text(diff, write):
    lines = [{"id": id, "facts": [fact("steal", value=v, weight="1 g")]} for id, v in (("<b>@a", 1500), ("big", 2500))]
    cases = write("cases.jsonl", "\n".join(map(json.dumps, lines)))
    new = edited(OLD, ">= 1000 coins", ">= 2000 coins", '"Theft"', '"[x](y)"')
    (changed,) = json.loads(diff(new, "--cases", cases, "--json").out)["cases"]
    assert (changed["case"], changed["new"]) == ("<b>@a", "Ada: not_guilty")
    page = diff(new, "--cases", cases, "--markdown").out
    assert r"### Article 10 \[x\](y): milder" in page
    assert "- \\<b\\>@<!-- -->a\n" in page


def test_two_dates_find_versions_and_named_days(lexhorn, write):
    rules = edited(OLD, '"Habit"\n', '"Habit"\n  in force from 2020-01-01\n', "or armed", "or date >= 2021-01-01")
    pack = write("town.law", rules)
    cases = write("c.yaml", json.dumps({"date": "1999-01-01", "facts": [fact("steal", act=f"a{n}") for n in range(5)]}))

    def between(*days):
        found = json.loads(lexhorn("diff", *days, "--pack", pack, "--cases", cases, "--json").out)
        return [change["article"] for change in found["changes"]], len(found["cases"])

    assert between("2019-12-31", "2020年1月1日") == (["11"], 1)
    assert between("2020-12-31", "2021-01-01")[0] == ["10"]
    assert between("2020-01-01", "2020-12-31") == ([], 0)


def test_git_revisions(lexhorn, write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write("law/town.law", OLD)
    identity = "-c", "user.name=Ada", "-c", "user.email=ada@example.org", "-c", "commit.gpgsign=false"
    try:
        for command in (["init", "-q"], ["add", "."], [*identity, "commit", "-qm", "First"]):
            subprocess.run(["git", *command], check=True)
    except FileNotFoundError:
        pytest.skip("needs git")
    write("law/town.law", edited(OLD, ">= 1000 coins", ">= 2000 coins"))
    assert lexhorn("diff", "HEAD", "HEAD:law", "--pack", "law").code == 0
    assert lexhorn("diff", "HEAD:law", "law").out.startswith("Article 10 Theft: milder")
    assert "holds no nowhere" in lexhorn("diff", "HEAD:nowhere", "law").err
    assert "no such file, folder, shipped pack or git revision" in lexhorn("diff", "--", "--output=x", "law").err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(("2020-01-01", "prc"), "only with another date"), (("2020-02-30", "2021-01-01"), "2020-02-30")],
)
def test_bad_editions(lexhorn, arguments, cause):
    ran = lexhorn("diff", *arguments)
    assert (ran.code, cause in ran.err) == (2, True)


def test_amendment_xii(lexhorn):
    changes = json.loads(lexhorn("diff", "2024-02-29", "2024-03-01", "--json").out)["changes"]
    assert [change["article"] for change in changes] == ["165", "166", "169", "387", "390", "391", "393"]
    assert all(example["replays"] for change in changes for example in change["examples"])
    assert (changes[4]["direction"], changes[4]["borrowers"]) == ("both", ["389"])


def with_guard(pack, place, guard):
    articles = [replace(article, guard=guard) if n == place else article for n, article in enumerate(pack.articles)]
    return pack_of(*pack_text(replace(pack, articles=articles)))


@settings(max_examples=10)
@given(st.integers(0, 2**32))
def test_no_generated_case_differs_where_no_change_is_found(seed):
    dice = Random(seed)
    pack = random_pack(dice)
    place = dice.randrange(len(pack.articles))
    guard, extra = pack.articles[place].guard, Scope(dice).truth(1)
    old, new = (with_guard(pack, place, g) for g in (guard, (dice.choice(("and", "or")), guard, extra)))
    reworded = with_guard(pack, place, ("or", ("and", guard, extra), ("and", ("not", extra), guard)))
    assert compare(Comparison(Edition(old), Edition(reworded), acts=2)).changes == []
    if not compare(Comparison(Edition(old), Edition(new))).changes:
        for case in (Case.from_data(case_data(random_case(dice, 0))) for _ in range(10)):
            assert outcome(adjudicate(case, old)) == outcome(adjudicate(case, new))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("count(acts) >= 14", "count(acts) >= 30"),
        ("2 * count(acts) >= 10", "2 * count(acts) >= 12"),
        ("times >= 5", "times >= 6"),
        ("count(acts) >= several", "count(acts) > several"),
        ("date + 2 years > 2030-01-01", "date + 1 year > 2030-01-01"),
    ],
)
def test_a_figure_is_found_behind_arithmetic_amounts_and_parameters(old, new):
    declared = "parameter several: integer\n  between 5 and 5\nterm times: integer of act\n"
    declared += "article 1\n  define times as count(acts)\n"
    editions = (Edition(pack_of(declared + offence(condition, ["n: integer"]))) for condition in (old, new))
    (change,) = compare(Comparison(*editions)).changes
    assert (change.direction, change.examples[0].replays) == ("milder", True)


@pytest.mark.parametrize("condition", ["date + 1 month > 2021-02-28", "judgment date >= 2021-02-01"])
def test_two_dates_find_a_day_that_a_rule_reaches(condition):
    pack = pack_of(offence(condition, ["n: integer"]))
    days = [Edition(pack, date(2021, *day)) for day in ((1, 30), (1, 31), (2, 1))]
    assert [len(compare(Comparison(*pair)).changes) for pair in pairwise(days)] == [0, 1]


@pytest.mark.parametrize(
    ("edit", "setting"),
    [
        (("value: money", "value: money from 5000 coins"), "the values of steal.value"),
        (('home("住宅"), no', 'home("住宅")'), "the values of steal.place"),
        (("presumed 18", "presumed 18 or years since born"), "the date from which age is counted"),
        (("is 100 coins", "is 200 coins"), "the unit purse"),
    ],
)
def test_a_declaration_that_changes_what_a_case_says_is_a_change(diff, edit, setting):
    old = law(THEFT + "actor\n  born: date\nunit purse is 100 coins\n")
    ran = diff(edited(old, *edit), "--json", old=old)
    assert (ran.code, json.loads(ran.out)["settings"]) == (1, [setting])


def test_a_change_to_a_heavier_offence_is_none_to_the_one_that_yields(diff):
    old = edited(OLD, '"Habit"\n', '"Habit"\n  yields to heavier\n')
    changes = json.loads(diff(edited(old, ">= 1000 coins", ">= 2000 coins"), "--json", old=old).out)["changes"]
    assert {change["article"]: change["direction"] for change in changes} == {"10": "milder"}
