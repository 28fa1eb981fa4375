"""Evaluative facts for which a pack has no standard, learnt from cases made up here."""

import math
import random

import pytest
from support import ROOT, law

from lexhorn.adjudicator.case import Case
from lexhorn.agents import load_document
from lexhorn.agents.models.training import train
from lexhorn.agents.models.weights import packed
from lexhorn.agents.pipeline import decide
from lexhorn.agents.weight_files import READER, VARIABLE
from lexhorn.compiler.load import load_pack

RULES = """
action poach "捕猎"
  worth: money "猎物的价值"
action forge "伪造"
  gain: money "违法所得"
term large of poach "数额较大" open to court presumed false
term huge of poach "数额巨大" open to court presumed false
article 1 "偷猎"
  action poach
  condition large or huge
  norm prohibited
  clause 1
    otherwise
    penalty prison up to 3 years
  clause 2
    when huge
    penalty prison from 3 years to 10 years
interpretation figures "Figures"
  in force from 2020-01-01
  stands in from 2000-01-01
  define large of poach when worth >= 9000 coins
  define huge of poach when worth >= 900_000 coins
article 2 "伪造"
  action forge
  norm prohibited
  clause 1
    otherwise
    penalty custody
  clause 2
    when gain >= 5000 coins
    penalty prison from 3 years to 10 years
"""
CUES = """
units: {元: coins}
document:
  defendant_label: 被告人
  masked_name: '[赵钱孙李]某'
  negation: 没有|不属
acts:
  - {action: poach, when: 套了野兔, facts: {worth: '{figure}'}}
  - {action: forge, when: 假印章}
"""
POACHING = "被告人孙某在林子里套了野兔，卖了{}元。"


def made_up():
    """These courts convicted from 2,000 coins, and gave the graver bracket's terms from 50,000."""
    chance = random.Random(0)
    for _ in range(90):
        worth = round(math.exp(chance.uniform(math.log(2000), math.log(800_000))))
        defendant = {"sentence": {"months": 60 if worth >= 50_000 else 12}}
        yield POACHING.format(worth), {"cited": ["1"], "defendants": [defendant]}
    for _ in range(30):
        yield "被告人李某照着样子刻了假印章。", {"cited": ["2"]}


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    folder = tmp_path_factory.mktemp("practice")
    (folder / "town.law").write_text(law(RULES), encoding="utf-8")
    (folder / "town.cues.yaml").write_text(CUES, encoding="utf-8")
    pack = load_pack(folder / "town.law")
    cases = [Case.from_data({"narrative": told, "date": "2015-06-01", "expect": expect}) for told, expect in made_up()]
    (folder / READER).write_bytes(packed(train(cases, pack).weights))
    return folder, pack


@pytest.fixture
def read(trained, monkeypatch):
    folder, pack = trained
    monkeypatch.setenv(VARIABLE, str(folder))
    return lambda told, **keys: decide(Case.from_data({"narrative": told, "date": "2015-06-01", **keys}), pack)


def clause_of(result):
    return result.defendants[0].governing.get("1")


@pytest.mark.parametrize(("worth", "clause"), [(900, None), (5000, "1"), (20_000, "1"), (400_000, "2")])
def test_an_amount_that_courts_convicted_for_is_enough(read, worth, clause):
    assert clause_of(read(POACHING.format(worth))) == clause


@pytest.mark.parametrize(("worth", "at_worst"), [(20_000, "1"), (60_000, "2")])
def test_an_unsure_estimate_only_puts_a_graver_bracket_in_doubt(read, worth, at_worst):
    defendant = read(POACHING.format(worth)).defendants[0]
    assert (defendant.articles[0].at_worst, defendant.range[0].max_months) == (at_worst, 36)


def test_an_assessment_is_a_claim_with_the_amount_as_its_quote(read):
    claims = [fact for fact in read(POACHING.format(60_000)).facts if "huge" in fact.conditions]
    assert [(fact.quote, fact.side, fact.confidence) for fact in claims] == [("卖了60000元", "record", 0.4)]


@pytest.mark.parametrize(
    ("worth", "words", "terms"),
    [(400_000, "", {"large", "huge"}), (60_000, "", {"large"}), (400_000, "数额巨大。", set())],
)
def test_an_estimate_that_settles_a_term_is_warned_of(read, worth, words, terms):
    warnings = read(POACHING.format(worth) + words).warnings
    assert {warning.details["term"] for warning in warnings if warning.code == "estimated"} == terms


@pytest.mark.parametrize("keys", [{"date": "2021-06-01"}, {"judged": "2021-06-01"}])
@pytest.mark.parametrize(("worth", "words", "clause"), [(5000, "", None), (200_000, "数额巨大。", "1")])
def test_a_standard_in_force_is_never_second_guessed(read, keys, worth, words, clause):
    assert clause_of(read(POACHING.format(worth) + words, **keys)) == clause


@pytest.mark.parametrize(("words", "clause"), [("数额巨大", "2"), ("不属数额巨大", "1")])
def test_the_accounts_own_words_stand_unless_denied(read, words, clause):
    assert clause_of(read(POACHING.format(20_000) + words + "。")) == clause


def test_nothing_is_assessed_without_an_amount(read):
    result = read("被告人孙某在林子里套了野兔。")
    assert not {"large", "huge"} & {name for fact in result.facts for name in fact.conditions}
    assert result.defendants[0].verdict == "undetermined"


@pytest.mark.parametrize(("words", "clause"), [("违法所得8000元", "2"), ("违法所得80元", "1"), ("每月房租8000元", "1")])
def test_a_graver_bracket_is_sought_for_a_figure_that_the_text_names(read, words, clause):
    assert read(f"被告人李某照着样子刻了假印章，{words}。").defendants[0].governing["2"] == clause


def test_a_finding_that_only_spares_a_graver_offence_is_not_taken_for_a_threshold(prc):
    result = decide(load_document(ROOT / "statutes/prc/examples/disputed-theft.txt"), prc)
    assert result.defendants[0].charges == ["盗窃罪"]
    assert not any("too_slight_to_convert" in fact.conditions for fact in result.facts)
