import json
from datetime import date
from fractions import Fraction
from random import Random

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from reference.generate import random_case, random_pack
from reference.spelling import case_data, pack_text
from support import THEFT, fact, law, offence, pack_of

from lexhorn.adjudicator.case import Case
from lexhorn.adjudicator.decide import adjudicate
from lexhorn.adjudicator.questions.inquiry import Inquiry
from lexhorn.adjudicator.questions.sweeps import sweep
from lexhorn.agents.plain_words import PlainWords
from lexhorn.compiler.domain import Domain

RULES = (
    THEFT.replace("total(value) >= 1000 coins", "total(value) >= large")
    + """
parameter large: money
  between 1000 coins and 3000 coins
  in north 2000 coins
action wave
article 51 "Repeat"
  condition stated(seen_on) and date < seen_on + 1 year
  action steal
  clause 1
    effect must aggravate
"""
)


@pytest.fixture
def ask(lexhorn, write):
    def run(*command, facts=None, stdin="", **keys):
        case = write("case.json", json.dumps({"date": "2020-06-01", "region": "north", "facts": facts, **keys}))
        return lexhorn(*command, *[case] * bool(facts), "--pack", write("town.law", law(RULES)), stdin=stdin)

    return run


def test_why_gives_the_nearest_threshold_each_way(ask):
    out = ask("why", facts=[fact("steal", act="a", value=1500), fact("steal", act="b", value=1000)]).out
    assert "  not guilty\n    a.value (what the goods are worth): under 1,000 coins (now 1,500 coins)\n" in out
    assert "b.value (what the goods are worth): at least 28,500 coins (now 1,000 coins)" in out
    assert "age (age in years): at most 15 (now 18)" in out
    assert "surrendered" not in out


def test_why_combines_facts_where_no_one_is_enough(ask):
    out = ask("why", facts=[fact("steal", value=5, age=12)]).out
    assert "No one fact decides this. Together, these changes would give: guilty" in out
    assert "at least 16 (now 12)" in out
    assert "at least 2,000 coins (now 5 coins)" in out


@pytest.mark.parametrize(
    ("article", "facts", "expected"),
    [
        ("10", [fact("steal", value=5)], "steal.value (what the goods are worth): at least 2,000 coins (now 5 coins)"),
        ("THEFT", [fact("steal", value=5000)], "Article 10 Theft: established"),
        ("１０", [fact("wave")], "The case has no act that this article takes: steal"),
        ("50", [fact("steal", value=5000)], "surrendered: yes (now no)"),
        ("51", [fact("steal", value=5000)], "steal.seen_on: on or after 2019-06-02 (now unknown)"),
    ],
)
def test_why_not(ask, article, facts, expected):
    assert expected in ask("why-not", article, facts=facts).out


def test_why_not_clears_an_unknown_parameter(ask):
    assert "at least 3,000 coins" in ask("why-not", "10", facts=[fact("steal", value=5)], region=None).out


def test_bad_questions(ask):
    theft = [fact("steal", value=5)]
    assert "has no article `100`" in ask("why-not", "100", facts=theft).err
    assert "did you mean" in ask("why", "--defendant", "Adam", facts=theft).err
    assert ask("why", facts=[*theft, fact("steal", value=6)]).code == 3
    assert "did you mean" in ask("interview", "--action", "steel").err


def test_an_interview_asks_only_what_matters_and_keeps_the_answers(ask, lexhorn, tmp_path):
    out = tmp_path / "out.yaml"
    ran = ask("interview", "--action", "steal", "--out", out, stdin="lots\n２，５００\nNorth\n")
    assert [line.split(" [")[0] for line in ran.out.splitlines()[:-1]] == [
        *["A: steal.value (what the goods are worth)"] * 2,
        "A: Region",
    ]
    assert "`lots` is not a number" in ran.err
    assert ran.out.splitlines()[-1].startswith("A: guilty (Article 10; custody")
    assert "A: GUILTY" in lexhorn("adjudicate", out, "--pack", tmp_path / "town.law").out


def test_an_interview_asks_first_what_decides_most(ask):
    facts = [fact("steal", armed=None)]
    assert ask("interview", facts=facts, stdin="5\n").out.splitlines()[1:] == ["Ada: not guilty"]
    assert "steal.armed" in ask("interview", facts=facts, stdin="5000\nno\n").out.splitlines()[1]


def test_presumptions_are_asked_about_on_request(ask):
    facts = [fact("steal", value=5000)]
    assert ask("interview", facts=facts).out.startswith("Ada: guilty")
    out = ask("interview", "--presumed", facts=facts, stdin="\n" * 9).out
    assert [name for name in ("age", "armed", "place", "surrendered") if name in out] == ["age", "armed", "place"]


def test_an_answer_about_a_denied_act_does_not_admit_it(ask):
    facts = [fact("steal", side="prosecution"), {**fact("steal", side="defence"), "occurred": False}]
    assert ask("interview", facts=facts, stdin="5000\n\n").out.splitlines()[-1].startswith("Ada: undetermined")


def test_show_and_its_blank_case(ask, lexhorn, tmp_path):
    out = ask("show", "10").out
    assert "    age (age in years) is at least 16\n" in out
    assert "    penalty: prison 3 years to 10 years\n" in out
    assert "须同时具备" in ask("show", "10", "--lang", "zh").out
    blank = tmp_path / "blank.yaml"
    assert (ask("show", "10", "--case", blank).code, ask("show", "10", "--case", blank).code) == (0, 2)
    assert "A: UNDETERMINED" in lexhorn("adjudicate", blank, "--pack", tmp_path / "town.law").out


def test_show_picks_the_version_and_sets_the_text_beside_it(lexhorn, shared):
    old, new = (
        lexhorn("show", "391", "--on", day, "--sources", shared / "law").out for day in ("2020-01-01", "2025-01-01")
    )
    assert ("3 years to 7 years" in old, "3 years to 7 years" in new) == (False, True)
    assert "    > 第三百九十一条" in new
    assert "not in force on 1990-01-01" in lexhorn("show", "391", "--on", "1990-01-01").err


def test_every_shipped_article_can_be_put_in_words(prc):
    for article in prc.articles:
        words = PlainWords(prc, article, max(article.period.start, date(1997, 10, 1)))
        assert all(line.text for line in (*words.rule(), *words.terms()))


@settings(max_examples=15)
@given(st.integers(0, 2**32))
def test_a_sweep_agrees_with_trying_each_value(seed):
    dice = Random(seed)
    pack = pack_of(*pack_text(random_pack(dice)))
    (inquiry,) = Inquiry.of(adjudicate(Case.from_data(case_data(random_case(dice, 0))), pack), pack)
    for subject in (subject for subject in inquiry.facts_read() if subject.fact.name in ("n", "load", "age")):
        stretches = sweep(inquiry, subject, lambda changed: changed.outcome)
        tried = (13, 14, 15, 16, 17, 18, 19) if subject.fact.name == "age" else (0, 1, 2, 3, Fraction(7, 2), 4, 8, 9)
        for value in (v for v in tried if v in subject.fact.domain and (v == int(v) or not subject.fact.type.is_whole)):
            outcome = inquiry.supposing({subject: Domain.point(value)}).outcome
            assert [answer for values, answer in stretches if value in values] == [outcome]


def test_why_finds_a_threshold_between_two_stretches_of_one_outcome(lexhorn, write):
    pack = write("town.law", law(offence("n >= 100 and n <= 120 or n >= 300 and n <= 400", ["n: number"])))
    out = lexhorn("why", "-", "--pack", pack, stdin=json.dumps({"facts": [fact("act", n=50)]})).out
    assert "act.n: at least 100 but at most 120 (now 50)" in out


def test_why_gives_the_rulings_warnings(ask):
    assert "nroth" in ask("why", facts=[fact("steal", value=2500)], region="nroth").out


@pytest.mark.parametrize(
    ("lang", "answer", "value"),
    [
        ("en", "at least 2,000 coins but under 30,000 coins", {"min": "2,000 coins", "under": "30,000 coins"}),
        ("en", "Under 2000", {"under": "2000"}),
        ("zh", "2,000 coins 以上且不超过9000", {"min": "2,000 coins", "max": "9000"}),
        ("en", "unknown", None),
    ],
)
def test_an_interview_takes_the_answers_that_it_offers(ask, tmp_path, lang, answer, value):
    ran = ask("interview", "--lang", lang, "--out", tmp_path / "told.yaml", facts=[fact("steal")], stdin=answer + "\n")
    told = yaml.safe_load((tmp_path / "told.yaml").read_text(encoding="utf-8"))["facts"][-1]
    assert (ran.err, told["conditions"].get("value")) == ("", value)


def test_a_duty_starts_from_not_knowing_whether_it_was_done(lexhorn, write):
    pack = write("town.law", law(offence("seen", ["seen: boolean"]).replace("prohibited", "obligated")))
    asked = lexhorn("interview", "--action", "act", "--pack", pack, stdin="\n\n").out
    blank = lexhorn("show", "10", "--case", "-", "--pack", pack).out
    assert "act.occurred" in asked
    assert "UNDETERMINED" in lexhorn("adjudicate", "-", "--pack", pack, stdin=blank).out


def test_show_gives_what_an_article_defines(lexhorn, write):
    pack = write("town.law", law(THEFT + "term adult of actor\narticle 1\n  define adult when age >= 21\n"))
    assert "age (age in years) is at least 21" in lexhorn("show", "1", "--pack", pack).out
