"""The demo's narrative, and what the README shows of its ruling."""

import json
import re

from support import ROOT

DEMO = ROOT / "statutes/prc/examples/mdma-sale.txt"


def seller(lexhorn, weight):
    narrative = DEMO.read_text(encoding="utf-8").replace("10克", weight)
    (defendant,) = json.loads(lexhorn("adjudicate", "-", "--json", stdin=narrative).out)["defendants"]
    return defendant


def fixed_term(defendant):
    return [(s["min_months"], s["max_months"]) for s in defendant["range"] if s["sanction"] == "fixed_term"]


def test_ten_grams_are_in_the_lowest_bracket_with_surrender(lexhorn):
    defendant = seller(lexhorn, "10克")
    assert (defendant["verdict"], defendant["charges"]) == ("guilty", ["贩卖毒品罪"])
    assert fixed_term(defendant) == [(6, 36)]
    assert {"347", "67", "65"} & set(defendant["cited"]) == {"347", "67"}


def test_twenty_grams_give_seven_years_or_more(lexhorn):
    defendant = seller(lexhorn, "20克")
    assert len(defendant["range"]) == 1
    assert fixed_term(defendant) == [(84, 180)]


def test_the_readme_shows_lines_of_the_ruling(lexhorn):
    (extract,) = re.findall(r"```text\n(.*?)```", (ROOT / "README.md").read_text(encoding="utf-8"), re.DOTALL)
    assert set(extract.splitlines()) - set(lexhorn("adjudicate", DEMO).out.splitlines()) == set()
