"""The sentencing model: fitted on a made-up court whose habits are known, and as shipped."""

import json
import math
import random

import pytest
from support import THEFT, fact, law

from lexhorn.adjudicator.case import Case
from lexhorn.agents.pipeline import decide
from lexhorn.agents.sentencing.adviser import no_adviser
from lexhorn.agents.sentencing.training import fit_sentencing
from lexhorn.agents.weight_files import SENTENCING
from lexhorn.compiler.load import load_pack
from lexhorn.grammar.source import InputError

RULES = """
actor
  repaid: boolean presumed false "gave the goods back"
article 72
  condition sentence is suspended
  clause 1
    effect may suspend
"""


def theft(value, repaid=False, **keys):
    return Case.from_data({"date": "2020-06-01", "facts": [fact("steal", value=value, repaid=repaid)], **keys})


def judgments(count=300):
    """This court gives 8 months for 1,000 coins and 24 for 27,000. Repaying halves the term and suspends it."""
    draw = random.Random(1)
    for _ in range(count):
        value, repaid = round(1000 * 27 ** draw.random()), draw.random() < 0.3
        months = 8 * (value / 1000) ** (1 / 3) * (0.5 if repaid else 1) * math.exp(draw.gauss(0, 0.1))
        sentence = {"months": round(months), "fine": value // 2, "probation_months": 24 if repaid else None}
        yield theft(value, repaid, expect={"cited": ["10"], "defendants": [{"name": "Ada", "sentence": sentence}]})


def town(folder):
    (folder / "weights").mkdir(parents=True)
    (folder / "town.law").write_text(law(THEFT + RULES), encoding="utf-8")
    return load_pack(folder)


def train(pack, cases, out):
    return fit_sentencing(list(cases), pack, lambda case, listener: decide(case, pack, adviser_for=listener), 0, out)


@pytest.fixture(scope="module")
def fitted(tmp_path_factory):
    pack = town(tmp_path_factory.mktemp("town"))
    return pack, train(pack, judgments(), pack.root / "weights")


def test_the_model_learns_the_courts_habits(fitted):
    pack, figures = fitted
    small, large, repaid = (decide(c, pack).defendants[0] for c in (theft(1500), theft(20_000), theft(20_000, True)))
    assert 7 <= small.sentence.months <= 11 and 18 <= large.sentence.months <= 24
    assert 10 <= repaid.sentence.months <= 16
    assert small.sentence.fine <= 1000 and 8000 <= large.sentence.fine <= 10_000
    assert (large.sentence.probation_months, bool(repaid.sentence.probation_months)) == (None, True)
    assert ("72" in large.cited, "72" in repaid.cited) == (False, True)
    assert figures["months_mae"] < figures["guideline_mae"] / 2


def test_the_factors_take_the_guidelines_term_to_the_models(fitted):
    (count,) = decide(theft(20_000, True), fitted[0]).defendants[0].counts
    by_guideline, advised = (step.months for step in count.steps[-2:])
    assert by_guideline * math.prod(1 + f.percent / 100 for f in count.factors) == pytest.approx(advised, abs=0.7)
    assert next((f.label, f.percent < 0) for f in count.factors if f.name == "repaid") == ("gave the goods back", True)
    low, high = count.sentence.interval_months
    assert low < advised < high


def test_the_same_seed_gives_the_same_file(fitted, tmp_path):
    train(fitted[0], judgments(), tmp_path)
    assert (tmp_path / SENTENCING).read_bytes() == (fitted[0].root / "weights" / SENTENCING).read_bytes()


def test_too_few_sentences_give_no_weights(fitted, tmp_path):
    odd = [
        theft(2000, expect={"cited": ["10"], "defendants": [{"name": "Ada", "sentence": sentence}]})
        for sentence in ({"months": "ten"}, {"months": -1}, {"months": True}, None, [3])
    ]
    assert train(fitted[0], [*judgments(10), *odd, theft(2000)], tmp_path)["examples"] == 10
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"term": {"offence/any": "much"}}, "term.offence/any"),
        ({"term": {"offence/any": math.inf}}, "term.offence/any"),
        ({"spreads": []}, "spreads"),
        ({"format": 2}, "format"),
        ({"pack": "city"}, "fitted for the pack city"),
    ],
)
def test_faulty_weights_are_named(fitted, tmp_path, change, message):
    pack = town(tmp_path)
    weights = json.loads((fitted[0].root / "weights" / SENTENCING).read_text(encoding="utf-8"))
    (tmp_path / "weights" / SENTENCING).write_text(json.dumps(weights | change), encoding="utf-8")
    with pytest.raises(InputError, match=f"{SENTENCING}: .*{message}"):
        decide(theft(2000), pack)


def stolen(prc, value=25_000, **conditions):
    taking = fact("steal", fault="intent", value=value, **conditions)
    return decide(Case.from_data({"date": "2022-06-01", "facts": [taking]}), prc).defendants[0].sentence


@pytest.mark.parametrize(
    "credit",
    [
        {"confessed": True},
        {"confessed": True, "way_of_coming_forward": "to_authorities"},
        {"compensated_victim": True, "forgiven_by_victim": True},
        {"accepted_guilt_and_penalty": True},
        {"role": "accessory"},
        {"age": 17},
    ],
)
def test_the_shipped_model_keeps_each_credit_of_the_guideline(prc, credit):
    credited, plain = stolen(prc, **credit), stolen(prc)
    assert credited.months < plain.months


def test_the_shipped_model_punishes_a_recidivist_more_and_never_suspends(prc):
    amends = {"compensated_victim": True, "forgiven_by_victim": True}
    first = stolen(prc, **amends)
    again = stolen(prc, prior_sentence="imprisonment", prior_released_on="2021-01-01", **amends)
    assert again.months > first.months
    assert again.probation_months is None


def test_a_larger_theft_never_draws_a_shorter_term(prc):
    values = (3000, 10_000, 50_000, 99_999, 100_000, 499_999, 500_000, 10**7, 10**12)
    terms = [stolen(prc, value).months for value in values]
    assert terms == sorted(terms) and terms[0] < 12 and terms[-1] > 144


def test_without_the_model_the_guideline_decides(prc):
    case = Case.from_data({"date": "2022-06-01", "facts": [fact("steal", fault="intent", value=5000)]})
    (count,) = decide(case, prc, adviser_for=no_adviser).defendants[0].counts
    assert (count.steps[-1].kind, count.factors, count.sentence.interval_months) == ("limit", [], [])


def test_weights_from_the_command_are_used(lexhorn, shared, write, tmp_path, monkeypatch):
    lines = (shared / "cases/train/judgments.jsonl").read_text(encoding="utf-8").split("\n")
    out = tmp_path / "weights"
    refused = lexhorn("train", write("few.jsonl", "\n".join(lines[:2])), "--only", "sentencing", "--out", out)
    assert (refused.code, "too few" in refused.err, list(out.iterdir())) == (2, True, [])

    ran = lexhorn("train", write("cases.jsonl", "\n".join(lines[:45])), "--only", "sentencing", "--out", out, "--json")
    assert json.loads(ran.out)["sentencing"]["examples"] >= 30
    case = write("case.json", json.dumps({"date": "2022-06-01", "facts": [fact("steal", fault="intent", value=9000)]}))
    counts = []
    for folder in ("", str(out), "none"):
        monkeypatch.setenv("LEXHORN_WEIGHTS", folder)
        counts += json.loads(lexhorn("adjudicate", case, "--json").out)["defendants"][0]["counts"]
    shipped, own, unfitted = (count.get("factors") for count in counts)
    assert shipped and own and own != shipped and unfitted is None
