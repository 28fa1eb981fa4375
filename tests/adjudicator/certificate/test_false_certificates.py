"""An altered certificate does not verify, however much else the forger puts right."""

import json
from pathlib import Path
from random import Random

import pytest
from certifying import altered, certificate_of, failures, places, rebuilt, resealed
from hypothesis import given, settings
from hypothesis import strategies as st
from reference.generate import random_case, random_pack
from reference.spelling import case_data, pack_text
from support import THEFT, fact, pack_of, result_of

from lexhorn.adjudicator.case import Case
from lexhorn.adjudicator.certificate import code
from lexhorn.adjudicator.certificate.excerpt import Uncertifiable
from lexhorn.adjudicator.certificate.hearing import Refuted
from lexhorn.adjudicator.certificate.write import certify
from lexhorn.adjudicator.decide import adjudicate
from lexhorn.grammar.source import InputError

SAMPLE = json.loads((Path(__file__).parent / "samples/version-1.json").read_text(encoding="utf-8"))
STATUSES = ("established", "open", "excluded")
VERDICTS = ("guilty", "undetermined", "not_guilty", "barred", "inconsistent")
seeds = st.integers(0, 2**32)


def generated(dice):
    pack = pack_of(*pack_text(random_pack(dice)))
    return certificate_of(adjudicate(Case.from_data(case_data(random_case(dice, 0.2))), pack), pack)


def another(value, dice):
    if isinstance(value, bool):
        return not value
    if isinstance(value, int | float):
        return value + 1
    for kind in (STATUSES, VERDICTS, ("sat", "unsat")):
        if value in kind:
            return dice.choice([other for other in kind if other != value])
    if isinstance(value, list) and value:
        return value[:-1]
    return value + "1" if isinstance(value, str) else "1"


def refused(certificate):
    try:
        return bool(failures(certificate))
    except InputError:
        return True


def is_proved(place, value):
    """Whether this is a status, range, charge or verdict of a defendant."""
    keys = [key for key in place[3:] if isinstance(key, str)]
    if place[:2] != ("result", "defendants") or not keys or isinstance(value, dict) or value == []:
        return False
    if keys[0] == "articles":
        return len(keys) == 1 or keys[1] in ("id", "status", "clauses", "governing", "at_worst", "range", "barred")
    return keys[0] in ("verdict", "range", "charges", "governing", "views", "clash") or keys == ["excluded"]


@settings(max_examples=10)
@given(seeds)
def test_no_altered_certificate_verifies(seed):
    dice = Random(seed)
    certificate = generated(dice)
    assert failures(certificate) == []
    everywhere = list(places(certificate))
    for part in ("result", "rules", "hearings", "digests"):
        place, value = dice.choice([(place, value) for place, value in everywhere if place[0] == part])
        assert refused(altered(certificate, place, another(value, dice))), place
    proved = [(place, value) for place, value in everywhere if is_proved(place, value)]
    answers = [(place, value) for place, value in everywhere if place[-1] == "answer"]
    for place, value in (*dice.choices(proved, k=4), dice.choice(answers)):
        assert refused(resealed(altered(certificate, place, another(value, dice)))), place


@pytest.fixture(scope="module")
def town():
    return pack_of(THEFT)


@pytest.fixture(scope="module")
def theft(town):
    return certificate_of(result_of(town, fact("steal", value=2000, weight="1 kg")), town)


def at(certificate, wanted, part):
    return next(place for place, value in places(certificate) if value == wanted and place[0] == part)


def test_a_changed_fact_that_leaves_the_ruling_true(theft):
    changed = altered(theft, at(theft, 2000, "result"), 2001)
    assert failures(changed)[0] == "`result` does not match its digest, so it has been changed"
    assert failures(resealed(changed)) == ["`Ada`: the stored obligations are not those that the facts and rules give"]
    # Now it is a true certificate, of another case.
    assert failures(rebuilt(changed)) == []


def test_a_changed_fact_that_makes_the_ruling_false(theft):
    found = failures(rebuilt(altered(theft, at(theft, 2000, "result"), 999)))
    assert found[0] == '`Ada`, verdict: the result has "guilty", but the facts and rules give "not_guilty"'


def test_only_the_solver_can_catch_false_answers_to_true_obligations(theft):
    """The forger lowers the value in the facts, the script and the models, and keeps the answers."""
    forged = altered(theft, at(theft, 2000, "result"), 999)
    forged["hearings"] = json.loads(json.dumps(theft["hearings"]).replace("2000", "999"))
    assert failures(resealed(forged)) == [
        "`Ada`: `an offence holds, unbarred` is given as sat, but cvc5 finds that it is false in model 0",
        "`Ada`: `not: an offence holds, unbarred` is given as unsat, but cvc5 finds that it is satisfiable",
    ]


def test_a_model_must_be_a_whole_reading(theft):
    place = "hearings", 0, "models", 0
    model = theft["hearings"][0]["models"][0]
    value = next(name for name in model if name.endswith("steal.value"))
    assert "is false in model 0" in failures(resealed(altered(theft, place, model | {value: "2001"})))[0]
    for wrong in ({}, model | {value: True}):
        assert "does not give each symbol a value" in failures(resealed(altered(theft, place, wrong)))[0]
    for number in (None, -1, 7):
        unmodelled = altered(theft, ("hearings", 0, "obligations", 0, "model"), number)
        assert "must have a model" in failures(resealed(unmodelled))[0]


def test_a_changed_rule(theft, town):
    changed = altered(theft, at(theft, ["number", "1000"], "rules"), ["number", "1500"])
    assert failures(changed)[0] == "`rules` does not match its digest, so it has been changed"
    assert "the stored obligations are not those" in failures(resealed(changed))[0]
    assert (failures(rebuilt(changed)), failures(rebuilt(changed), town)) == (
        [],
        ["the article `10` is not the pack's"],
    )


def test_only_the_pack_can_show_that_a_rule_was_left_out(theft, town):
    shortened = rebuilt(altered(theft, ("rules", "articles"), theft["rules"]["articles"][:1]))
    assert (failures(shortened), failures(shortened, town)) == ([], ["the article `50` is left out"])


def test_another_pack(theft):
    (found,) = failures(theft, pack_of(THEFT + "# amended\n"))
    assert found.startswith("it was made with the pack `town` with digest")
    assert "its facts do not fit this pack" in failures(theft, pack_of(THEFT.replace("steal", "take")))[1]


def test_a_presumption_must_be_a_value_of_its_fact(town):
    facts = fact("steal", value=2000), fact(side="defence", confidence=0.1, age=20)
    certificate = certificate_of(result_of(town, *facts), town)
    position = next(n for n, known in enumerate(certificate["rules"]["facts"]) if known["name"] == "age")
    with pytest.raises(InputError, match="its presumed value is out of its bounds"):
        failures(resealed(altered(certificate, ("rules", "facts", position, "presumed"), "200")))


@pytest.mark.parametrize(
    ("place", "value", "cause"),
    [
        (("defendants", 1, "clash"), ["f6", "f7"], "the facts and rules call for the obligation"),
        (("defendants", 1, "clash"), ["f6", "f7", "f8"], "the facts and rules call for the obligation"),
        (("defendants", 1, "verdict"), "not_guilty", "the stored obligations are not those"),
        (("defendants", 2, "verdict"), "inconsistent", "`Cy`, verdict"),
        (("defendants", 0, "views", "defence", "verdict"), "not_guilty", "`Ada`, views"),
        (("defendants", 0, "views"), {}, "`Ada`, views"),
        (("defendants", 0, "charges"), ["armed theft"], "`Ada`, charges"),
        (("defendants", 0, "articles", 0, "proof", 0, "law_of"), "2020-06-01", "the day of the law"),
        (("defendants",), SAMPLE["result"]["defendants"][:2], "are not the actors of its facts"),
        (("judged",), None, "the facts and rules call for the obligation"),
        (("view",), "defence", "has facts of the other side"),
        (("pack", "digest"), "0", "names another pack"),
    ],
)
def test_a_changed_result_under_new_digests(place, value, cause):
    assert cause in failures(resealed(altered(SAMPLE, ("result", *place), value)))[0]


@pytest.mark.parametrize(("clash", "cause"), [(["f6", "f7"], "do not clash"), (["f6", "f7", "f8"], "without `f7`")])
def test_a_clash_must_be_real_and_irreducible(clash, cause):
    with pytest.raises(Refuted, match=cause):
        rebuilt(altered(SAMPLE, ("result", "defendants", 1, "clash"), clash))


def test_a_wrong_ruling_gets_no_certificate(town):
    result = result_of(town, fact("steal", value=999))
    convicted = result.defendants[0].model_copy(update={"verdict": "guilty"})
    with pytest.raises(Uncertifiable, match="the checker does not agree with the ruling: `Ada`, verdict"):
        certify(result.model_copy(update={"defendants": [convicted]}), town)


@pytest.mark.parametrize(
    ("place", "value", "message"),
    [
        (("guard", 0), ["xor"], "rules.articles[1].guard[1]: `['xor']` is not an expression"),
        (("guard", 0), ["not"], "`not` takes expression, and here has 0 operands"),
        (("guard", 0), ["number", "1e9"], "`1e9` is not a figure"),
        (("guard", 0), ["number", "1"], "rules.articles[1]: a number stands where true or false is needed"),
        (("guard", 0), ["<", ["true"], ["number", "1"]], "true or false stands where a number is needed"),
        (("guard", 0), ["article", "10"], "rules.articles[1]: this rule rests on itself"),
        (("guard", 0), ["fact", "act", "colour"], "the rules have no `act` fact `colour` for `steal`"),
        (("guard", 0), ["term", "grave"], "the rules have no term `grave`"),
        (("clauses", 0, "range", 0, 0), "exile", "a range names a sanction that the rules lack"),
        (("norm",), "wicked", "rules.articles[1].norm: input should be 'permitted'"),
    ],
)
def test_senseless_rules_are_bad_input(theft, place, value, message):
    with pytest.raises(InputError, match=r"^c\.json:\d+:\d+: ") as raised:
        failures(resealed(altered(theft, ("rules", "articles", 0, *place), value)))
    assert message in str(raised.value)


def test_figures_and_work_are_limited(theft, monkeypatch):
    huge = ["number", "9" * 400]
    for _ in range(4):
        huge = ["*", "9" * 400, huge]
    with pytest.raises(InputError, match="larger than the limit of 4,000 bits"):
        failures(resealed(altered(theft, ("rules", "articles", 0, "guard", 0), ["<", huge, huge])))
    monkeypatch.setattr(code, "MOST_STEPS", 20)
    with pytest.raises(InputError, match="more than the limit of 20 steps"):
        failures(theft)


@settings(max_examples=40)
@given(seeds)
def test_nonsense_anywhere_is_never_a_crash(seed):
    dice = Random(seed)
    read = [(place, value) for place, value in places(SAMPLE) if "steps" not in place and place[0] != "digests"]
    part = dice.choice(("rules", "rules", "result", "hearings"))
    place, old = dice.choice([pair for pair in read if pair[0][0] == part])
    value = dice.choice(
        (None, True, -1, 1e300, "", "1/3", "-7", [], {}, [[]], *(dice.choice(read)[1] for _ in range(5)))
    )
    assert refused(altered(SAMPLE, place, value)) == (json.dumps(value) != json.dumps(old))
