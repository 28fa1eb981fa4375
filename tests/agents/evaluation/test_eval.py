"""`eval` on cases whose figures are worked out on paper."""

import json
import re
from html.parser import HTMLParser

import pytest
from support import THEFT, fact, law

FRAUD = """
action cheat
  value: money
  lied: boolean presumed false
parameter large: money
  between 2000 coins and 4000 coins
article 20 "Fraud"
  action cheat
  condition lied and total(value) >= large
  norm prohibited
  charge "fraud"
  clause 1
    otherwise
    penalty prison up to 2 years
    plus or only fine
  clause 2
    when total(value) >= 50_000 coins
    penalty prison from 5 years to 12 years
"""


def case(id, *facts, cited=("10",), months=12, sanction="prison", charge="theft", **keys):
    defendant = {"name": "Ada", "charges": [charge], "sentence": {"sanction": sanction, "months": months}}
    return {"id": id, "facts": list(facts), "expect": {"cited": list(cited), "defendants": [defendant]}, **keys}


def theft(value=5000, **conditions):
    return fact("steal", value=value, **conditions)


@pytest.fixture
def evaluate(lexhorn, write):
    def run(cases, *flags):
        path = write("c.jsonl", "".join(json.dumps(case) + "\n" for case in cases))
        return lexhorn("eval", path, "--pack", write("t.law", law(THEFT + FRAUD)), *flags)

    return run


@pytest.fixture
def scored(evaluate):
    return lambda cases, *flags: json.loads(evaluate(cases, "--json", *flags).out)


def test_each_article_has_its_precision_and_recall(scored):
    cases = [
        case("right", theft(surrendered=True), cited=["10", "50"]),
        case("missed", theft(5), cited=["10", "50"]),
        case("also missed", theft(5)),
        # Its gold lists offences alone, so our 50 is not held against us.
        case("mistaken", theft(surrendered=True), cited=["20"]),
    ]
    keys = ("id", "kind", "gold", "found", "precision", "recall", "f1")
    assert [tuple(article[key] for key in keys) for article in scored(cases)["articles"]] == [
        ("10", "offence", 3, 2, 50, 33.3, 40),
        ("20", "offence", 1, 0, None, 0, 0),
        ("50", "general", 2, 1, 100, 50, 66.7),
    ]


def test_the_interval_is_the_binomial_one_and_follows_its_seed(scored):
    cases = [case(str(n), theft(5000 if n % 2 else 5), months=6 + n % 23) for n in range(100)]
    first, again, other = (scored(cases, "--seed", seed) for seed in (0, 0, 1))
    # Half of 100 are right, so the standard error is 5 points.
    assert first["intervals"]["in_range"] == pytest.approx([40.2, 59.8], abs=1.5)
    assert first["articles"][0]["intervals"]["recall"] == first["intervals"]["in_range"]
    assert first == again and first["intervals"] != other["intervals"]


def test_sentences_outside_the_lawful_range_are_flagged(scored, evaluate):
    fraud = fact("cheat", value=9000, lied=True)
    cases = [
        case("at the top", theft(), months=36),
        case("over", theft(), months=37),
        case("for life", theft(), months=None, sanction="life"),
        case("under", theft(40_000), months=24),
        case("mitigated", theft(40_000, surrendered=True), months=24),
        case("acquitted", theft(5), months=100),
        case("other offence", theft(), cited=["20"], months=60),
        case("may be fined alone", fraud, cited=["20"], months=None, sanction="fine_only"),
        case("may not be", theft(), months=None, sanction="fine_only"),
    ]
    assert [(o["case"], o["side"], o["same_offences"]) for o in scored(cases)["outside_range"]] == [
        ("over", "above", True),
        ("for life", "above", True),
        ("may not be", "below", True),
        ("under", "below", True),
        ("other offence", "above", False),
    ]
    assert "under: Ada: prison 24 is below prison 36-120 (10/2)" in evaluate(cases).out


GIVEN = {
    "an element left unread keeps the amount": ([fact("cheat", value=60_000)], 60),
    "another action keeps the amount": ([theft(60_000)], 60),
    "no amount gives the mildest clause": ([fact("cheat", lied=True)], 18),
    "an amount under a region's figure": ([fact("cheat", value=2500, lied=True)], 18),
    "no act at all": ([fact(age=30)], 18),
    "no defendant at all": ([], 18),
}


@pytest.mark.parametrize("kind", GIVEN)
def test_given_offences_are_sentenced_on_the_facts_read(scored, kind):
    facts, months = GIVEN[kind]
    cases = [case("a", *facts, cited=["20"], months=months, charge="fraud")]
    alone, given = scored(cases), scored(cases, "--gold-articles")
    assert (alone["offence_f1"], alone["in_range"]) == (0, 0)
    assert (given["offence_f1"], given["in_range"], given["failed"]) == (100, 100, 0)


def test_each_defendant_is_given_the_offence_of_their_charge(scored):
    sentence = {"sanction": "prison", "months": 30}
    defendants = [{"name": "Ada", "charges": ["theft"], "sentence": sentence}, {"name": "Bo", "charges": ["fraud"]}]
    cases = [{"facts": [theft(5), fact(actor="Bo")], "expect": {"cited": ["10", "20"], "defendants": defendants}}]
    figures = scored(cases, "--gold-articles")
    assert (figures["offence_f1"], figures["in_range"], figures["outside_range"]) == (100, 100, [])


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self.text = [], [], ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)
        self.attributes += attrs

    def handle_data(self, data):
        self.text += data


def test_the_report_stands_alone_and_keeps_text_as_text(evaluate, tmp_path):
    hostile = '</title></svg><script>alert(1)</script><img src="x">{{ 7 * 7 }}'
    cases = [case("good", theft()), case(hostile, theft(5), narrative=hostile), case("bad", date="never")]
    assert evaluate(cases, "--html", tmp_path / "r.html").code == 1
    html = (tmp_path / "r.html").read_text(encoding="utf-8")
    page = Page(html)
    assert hostile in page.text and "`never` is not a date" in page.text
    assert not {"script", "img", "link"} & set(page.tags)
    assert all(value.startswith("#") for name, value in page.attributes if name in ("href", "src"))
    assert page.attributes.count(("class", "dot")) == 2
    assert re.findall("<summary><b>(bad|good)", html)[0] == "bad"


def test_the_report_never_replaces_the_cases(evaluate, tmp_path):
    ran = evaluate([case("a", theft())], "--html", tmp_path / "c.jsonl")
    assert ran.code == 2 and json.loads((tmp_path / "c.jsonl").read_text())["id"] == "a"


def test_a_term_that_is_no_number_is_refused(evaluate):
    ran = evaluate([case("a", theft(), months="nan")])
    assert ran.code == 2 and "c.jsonl:1" in ran.err and "months" in ran.err
