"""The fast path against `solver_only`: the same result byte for byte, proofs and warnings included."""

import gc
import json
import pickle
import re
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import BaseModel
from reference.generate import BIRTHDAYS, DAYS, random_case, random_pack
from reference.model import ACTIONS
from reference.spelling import case_data, pack_text
from support import ROOT, THEFT, fact, offence, pack_of, result_of

from lexhorn.adjudicator import literals
from lexhorn.adjudicator.case import Case
from lexhorn.adjudicator.case_files import case_of, case_paths, read_documents
from lexhorn.adjudicator.decide import adjudicate
from lexhorn.adjudicator.documents import CaseError
from lexhorn.adjudicator.fast import proof_paths
from lexhorn.adjudicator.fast.likeness import Outlines
from lexhorn.adjudicator.fast.screening import Screen
from lexhorn.adjudicator.fast.settled import SettledHearing
from lexhorn.agents.pipeline import decide
from lexhorn.compiler import warm
from lexhorn.compiler.ground import Grounding
from lexhorn.compiler.load import load_pack
from lexhorn.compiler.solving import SolverError, time_limit

FIGURES = {"n": (0, 1, 2, 3), "load": (0, 3, 4, 9), "age": (13, 16, 17, 30, 31), "born": BIRTHDAYS}


def assert_same(case, pack, decide=adjudicate):
    """The fast path hears a case the first time, keeps its ruling the second, and fills that in the third."""
    solved = decide(case, pack, solver_only=True).model_dump_json(indent=1)
    for _ in range(3):
        assert decide(case, pack).model_dump_json(indent=1) == solved, case.id


def cases_under(folder):
    return [case_of(document) for path in case_paths(folder) for document in read_documents(path)]


@pytest.fixture
def sampled(request):
    return lambda cases: Random(0).sample(cases, min(len(cases), request.config.getoption("--sample")))


def like(case, dice):
    """The same claims, with other quantities and days."""
    claims = [
        replace(claim, values=(dice.choice(FIGURES[claim.fact]),))
        if claim.fact in FIGURES and len(claim.values) == 1
        else claim
        for claim in case.claims
    ]
    moved = timedelta(dice.choice((0, 0, -1, 1, 400)))
    acts = [replace(act, day=act.day + moved, law_day=act.day + moved) for act in case.acts]
    return replace(case, claims=claims, acts=acts)


def assert_same_on_a_generated_pack(seed, likes=6):
    dice = Random(seed)
    pack = pack_of(*pack_text(random_pack(dice)))
    for disputes in (0, 0.05, 0.2):
        case = random_case(dice, disputes)
        for each in (case, *(like(case, dice) for _ in range(likes if disputes < 0.1 else 0))):
            assert_same(Case.from_data(case_data(each)), pack)


@settings(max_examples=20)
@given(st.integers(0, 2**32))
def test_generated_packs_and_cases(seed):
    assert_same_on_a_generated_pack(seed)


def test_the_conformance_suite(shared):
    pack, cases = load_pack(shared / "conformance/harbour"), cases_under(shared / "conformance/harbour/cases")
    assert len(cases) == 330
    for case in cases:
        assert_same(case, pack)


@pytest.mark.parametrize("name", ["judgments", "offences", "codefendants", "traffic"])
def test_real_cases(shared, prc, name, sampled):
    lines = (shared / f"cases/train/{name}.jsonl").read_text(encoding="utf-8").strip().split("\n")
    for line in sampled(lines):
        assert_same(Case.from_data(json.loads(line)), prc, decide)


@pytest.mark.parametrize("name", ["prc", "prc-lending", "us-drugs"])
def test_the_written_cases_of_a_shipped_pack(name, sampled):
    pack = load_pack(name)
    cases = [case for folder in sorted(pack.root.glob("**/cases")) for case in cases_under(folder)]
    for case in sampled(cases):
        assert_same(case, pack, decide)


def nudged(case, dice):
    """The same claims of another defendant, with other amounts, and with days moved by a day or by years."""

    def moved(day):
        return day and day + timedelta(dice.choice((0, 0, -1, 1, 365, 1827)))

    def amount(value):
        found = isinstance(value, str) and re.fullmatch(r"([1-9][0-9]*) (yuan|g)", value)
        return f"{int(found[1]) * dice.choice((1, 1, 2, 10)) + dice.choice((-1, 0, 1))} {found[2]}" if found else value

    mark = str(dice.randrange(10))
    facts = [
        fact.model_copy(
            update={
                "actor": fact.actor + mark,
                "conditions": {name: amount(value) for name, value in fact.conditions.items()},
            }
        )
        for fact in case.facts
    ]
    return case.model_copy(update={"facts": facts, "date": moved(case.date), "judged": moved(case.judged)})


@pytest.mark.parametrize("name", ["prc", "us-drugs"])
def test_a_written_case_leaves_nothing_in_those_nearly_like_it(name):
    pack, dice = load_pack(name), Random(0)
    paths = [path for folder in sorted(pack.root.glob("**/cases")) for path in case_paths(folder)]
    for path in dice.choices(paths, k=4):
        case = case_of(dice.choice(list(read_documents(path))))
        for each in (nudged(case, dice) for _ in range(8)):
            assert decide(each, pack).model_dump_json() == decide(each, pack, solver_only=True).model_dump_json()


@settings(max_examples=25)
@given(st.integers(0, 2**32))
def test_a_screen_gives_the_verdict_of_a_whole_hearing(seed):
    dice = Random(seed)
    pack = pack_of(*pack_text(random_pack(dice)))
    action, day, region = dice.choice(ACTIONS), dice.choice(DAYS), dice.choice((None, "north"))
    screen = Screen(pack, action, day, region)
    values = dict.fromkeys(("a", "b", "p", "q", "occurred"), (True, True, False, "yes")) | {"n": (0, 1, 3, [1, 2])}
    values |= {"kind": ("y", "Z"), dice.choice(("age", "AGE")): (13, 30)} if seed % 2 else {"born": BIRTHDAYS}
    for _ in range(8):
        row = {name: dice.choice(every) for name, every in values.items() if dice.random() < 0.85}
        whole = result_of(pack, fact(action) | {"conditions": row}, date=day, region=region)
        assert screen.verdict(row) == whole.defendants[0].verdict


@pytest.mark.parametrize(
    ("action", "row", "fault"),
    [
        ("steel", {}, "no action `steel`"),
        ("steal", {"valeu": 1}, "did you mean value"),
        ("steal", {"value": 2000, "age": 200}, "out of bounds"),
        ("steal", {"value": 2000, "armed": 1}, "not true or false"),
    ],
)
def test_a_screen_refuses_what_a_case_would(action, row, fault):
    with pytest.raises(CaseError, match=fault):
        Screen(pack_of(THEFT), action, "2020-06-01").verdict(row)


def test_the_manuals_screen():
    (example,) = re.findall(r"```python\n(.*?)```", (ROOT / "site/docs/speed.md").read_text("utf-8"), re.DOTALL)
    exec(example, variables := {})
    assert variables["theft"].verdict({"value": 2000, "fault": "intent", "age": 13}) == "not_guilty"


@pytest.fixture
def questions(monkeypatch):
    """What was put to Z3."""
    asked, check = [], warm.Solver.check
    monkeypatch.setattr(warm.Solver, "check", lambda *arguments: asked.append(arguments) or check(*arguments))
    return asked


def test_only_solver_only_asks_z3_about_a_settled_case(questions):
    pack, case = pack_of(THEFT), Case.from_data({"date": "2020-06-01", "facts": [fact("steal", value=2000)]})
    assert adjudicate(case, pack).defendants[0].verdict == "guilty"
    assert not questions
    assert adjudicate(case, pack, solver_only=True).defendants[0].verdict == "guilty"
    assert questions


def test_with_no_time_only_a_settled_case_is_decided(questions):
    pack = pack_of(THEFT)
    with time_limit(0):
        assert result_of(pack, fact("steal", value=2000)).defendants[0].verdict == "guilty"
        with pytest.raises(SolverError, match="time limit of 0 s"):
            result_of(pack, fact("steal", value=[500, 2000]))
    assert not questions


def test_a_suspension_that_waits_on_the_court_leaves_an_unsuspended_sentence_settled(prc):
    for value in (20_000, 20_100, 20_200):
        facts = [fact("steal", actor="甲", value=value, fault="intent")]
        case = Case.from_data({"date": "2022-06-01", "region": "CN-ZJ", "facts": facts})
        with time_limit(0):
            result = decide(case, prc)
        assert result.defendants[0].sentence.probation_chance is not None
        assert result == decide(case, prc, solver_only=True)


def test_with_no_time_a_settled_claim_is_decided():
    pack = load_pack("prc-lending")
    case = cases_under(pack.root / "cases")[0]
    with time_limit(0):
        limited = adjudicate(case, pack)
    assert limited == adjudicate(case, pack)


def test_a_like_case_is_not_heard_again(monkeypatch):
    pack, heard, hear = pack_of(THEFT), [], SettledHearing.__init__
    monkeypatch.setattr(SettledHearing, "__init__", lambda *arguments: heard.append(1) or hear(*arguments))
    for value, hearings in ((2000, 1), (2100, 2), (2200, 2), (29_999, 2), (30_000, 3), (40_000, 3), (999, 4)):
        (defendant,) = result_of(pack, fact("steal", value=value)).defendants
        assert defendant.governing.get("10") == (None if value < 1000 else "1" if value < 30_000 else "2")
        assert len(heard) == hearings


# Each proof shows a comparison with an unknown fact, which the amount can make open, sure or impossible.
@pytest.mark.parametrize(
    "shown",
    [
        "n >= bound",
        "bound < n",
        "n = bound",
        "n + bound >= 7",
        "n >= bound and bound >= 4",
        "total(n where unknown or true) >= 4",
    ],
)
def test_like_cases_differ_where_a_proof_shows_an_unknown_fact(shown):
    pack = pack_of(offence(f"true or ({shown})", ["n: integer", "bound: integer from 2 to 5", "unknown: boolean"]))
    for n in (3, 3, 4, 9, 5, 2, 0, 3):
        assert_same(Case.from_data({"date": "2020-06-01", "facts": [fact("act", n=n)]}), pack)


def test_what_is_kept_is_bounded(monkeypatch):
    monkeypatch.setattr(Outlines, "MOST", 3)
    monkeypatch.setattr(proof_paths, "MOST_FORKS", 5)
    pack = pack_of(THEFT)
    for number in range(8):
        facts = [fact("steal", act=f"theft{number % 4}", value=400 * number**3, armed=number % 3 == 0)]
        assert_same(Case.from_data({"date": "2020-06-01", "facts": facts}), pack)
        assert len(pack.keeper(Outlines)) <= 3
        assert pack.keeper(proof_paths.Trees).forks < 25


def test_cases_on_one_path_each_show_their_own_claims_and_figures():
    pack = pack_of(THEFT)
    for id, value in (("first", 2000), ("second", 2500)):
        (defendant,) = result_of(pack, fact("steal", value=value) | {"id": id}).defendants
        (step,) = (step for step in defendant.articles[0].proof[0].steps if "1000 coins" in step.text)
        assert step.value == f"{value:,} coins >= 1,000 coins"
        assert [(evidence.value, evidence.facts) for evidence in step.evidence] == [(f"{value:,} coins", [id])]


def test_a_choice_that_is_padded_at_length_is_read_and_not_kept():
    pack = pack_of(offence("mood is calm", ["mood: one of calm, cross"]))
    literals._chosen.cache_clear()
    assert result_of(pack, fact("act", mood="calm" + " " * 1000)).defendants[0].verdict == "guilty"
    assert literals._chosen.cache_info().currsize == 0


def containers(part):
    """Each list and mapping in a part of a result, the innermost first."""
    if isinstance(part, BaseModel | dict | list):
        items = part if isinstance(part, list) else (part if isinstance(part, dict) else vars(part)).values()
        for item in items:
            yield from containers(item)
        if not isinstance(part, BaseModel):
            yield part


def spoil(container):
    if isinstance(container, dict):
        container["spoilt"] = None
    else:
        container.append(None)


@pytest.mark.parametrize("name", ["prc", "prc-lending", "us-drugs"])
def test_a_change_to_one_result_reaches_no_other(name, sampled):
    pack = load_pack(name)
    folder = Random(0).choice(sorted(pack.root.glob("**/cases")))
    for case in sampled(cases_under(folder)):
        right = decide(case, pack).model_dump_json()
        for _ in range(4):
            result = decide(case, pack)
            assert result.model_dump_json() == right
            for container in [*containers([*result.defendants, *result.warnings, result.cited])]:
                with suppress(TypeError):
                    spoil(container)


def test_a_shared_list_refuses_a_change_and_its_copies_do_not():
    pack = pack_of(THEFT)
    *_, result = (result_of(pack, fact("steal", value=2000)) for _ in range(3))
    with pytest.raises(TypeError, match="other results share this part"):
        result.defendants[0].articles[0].acts.sort()
    for copy in (result.model_copy(deep=True), pickle.loads(pickle.dumps(result))):
        assert copy == result
        assert {type(container) for container in containers(copy)} == {list, dict}


@pytest.mark.parametrize("value", [2000, [500, 2000]])
def test_a_hearing_is_freed_without_the_garbage_collector(value):
    pack = pack_of(THEFT)
    gc.collect()
    gc.disable()
    try:
        before = sum(issubclass(type(each), Grounding) for each in gc.get_objects())
        for _ in range(3):
            result_of(pack, fact("steal", value=value))
        assert sum(issubclass(type(each), Grounding) for each in gc.get_objects()) == before
    finally:
        gc.enable()


@pytest.mark.parametrize("sign", ["<", "<=", "=", "!=", ">=", ">"])
@pytest.mark.parametrize("days", [["2020-06-01"], ["2020-05-01", "2020-06-01"]])
def test_acts_are_counted_by_their_days(sign, days):
    pack = pack_of(offence(f"count(acts where date {sign} this.date) >= 1", ["n: integer"]))
    facts = [fact("act", act=f"act{n}") | {"date": day} for n, day in enumerate(days)]
    assert_same(Case.from_data({"date": "2020-06-01", "facts": facts}), pack)
