"""The lending pack's bounds on the judge."""

import copy

import pytest
from advocates import act, brief, counsel, said
from litigants import LOAN, LOAN_CASE, asked, bench_of, court, suit

from lexhorn.agents.moot.bounds import Span, Sums, reach_over, settled_bounds
from lexhorn.agents.moot.replies import Award
from lexhorn.agents.moot.trial import hold

LAWFUL = (97000, 29876, 15.4)
LENT = "原告借给被告阿波100000元"


def award(principal, interest, yearly_percent):
    return {"principal": principal, "interest": interest, "yearly_percent": yearly_percent}


def tried(scripted, records, proposed, case=LOAN_CASE, other=None):
    server = scripted(bench_of(other, award=award(*proposed)))
    return hold(suit(LOAN, case=case), court(), server.gateway(), records, learn=False), server


def with_facts(person=(), *acts):
    case = copy.deepcopy(LOAN_CASE)
    case["facts"][0]["conditions"].update(person)
    return case | {"facts": [*case["facts"], *acts]}


def test_a_lawful_award_stands(scripted, records):
    trial, server = tried(scripted, records, LAWFUL)
    assert (trial.ruling.award, trial.ruling.proposed) == (Award(**award(*LAWFUL)), None)
    [request] = asked(server, "ruling")
    assert "Principal: 97,000 yuan" in request.prompt and "order" not in request.schema["properties"]


@pytest.mark.parametrize("proposed", [(100000, 72000, 36), (0, 0, 0), (97000, 29876, 15.5), (1e300, 1e300, 1e300)])
def test_an_unlawful_award_goes_back_once_and_is_then_corrected(proposed, scripted, records):
    trial, server = tried(scripted, records, proposed)
    assert (trial.ruling.award, trial.ruling.proposed) == (Award(**award(*LAWFUL)), Award(**award(*proposed)))
    assert "outside what the law allows" in asked(server, "ruling")[1].prompt
    assert trial.transcript.outcome[0].lines == [
        "The defendant shall pay a principal of 97,000 yuan, and interest and charges of 29,876 yuan to 2023-03-01.",
        "After that day, interest runs on the unpaid principal at 15.4% a year.",
    ]
    assert "The judge proposed" in trial.transcript.warnings[0]


def test_a_barred_claim_is_dismissed_whatever_the_judge_says(scripted, records):
    late = with_facts({"filed_on": "2025-06-01", "pleads_limitation": True}) | {"judged": "2025-09-01"}
    trial, _ = tried(scripted, records, LAWFUL, late)
    assert trial.ruling.order == "The claim is dismissed."
    assert "The claim is time-barred." in trial.transcript.outcome[1].lines


def test_each_loan_keeps_its_own_rate():
    cheap = {"delivered": 1000, "yearly_rate": "6%", "due_on": "2022-03-01"}
    case = with_facts((), {"actor": "阿波", "action": "borrow", "act": "second", "conditions": cheap})
    case["facts"][1]["act"] = "first"
    bounds = settled_bounds(suit(LOAN, case=case), court())
    order = Sums(bounds, court()).order(bounds.nearest(Award(**award(98000, 0, 20))))
    assert order.endswith("at 15.4% a year.\nOn second, it runs at 6% a year.")


def reading(defence=None):
    facts = said("delivered", "100000元", LENT), said("monthly_rate", "3%", "月利率3%")
    return counsel(brief(act("borrow", LENT, *facts, date="2021-03-01")), defence, accused=["阿波"])


def test_pleadings_alone_bound_the_award_from_nothing_to_the_plaintiffs_best_case(scripted, records):
    repaid = brief(act("repay", "已经还了30000元", said("amount", "30000元", "已经还了30000元")))
    case = {"parameters": LOAN_CASE["parameters"]}
    trial, _ = tried(scripted, records, (150000, 72000, 36), case, reading(repaid))
    assert (trial.bounds.principal, trial.bounds.percent) == (Span(0, 100000), Span(0, 15.4))
    assert trial.ruling.award == Award(**award(100000, 30800, 15.4))
    assert "models read from the pleadings" in trial.transcript.warnings[0]


def test_what_is_cut_from_the_principal_does_not_come_back_as_interest(scripted, records):
    trial, _ = tried(scripted, records, (50000, 80000, 10), {"parameters": LOAN_CASE["parameters"]}, reading())
    assert trial.ruling.award == Award(**award(50000, 30800, 10))


def test_a_loan_that_could_not_be_read_is_said_to_be_unbounded(scripted, records):
    trial, _ = tried(scripted, records, LAWFUL, None, counsel(accused=["阿波"]))
    assert trial.bounds is None and "the award has no bounds" in trial.transcript.warnings[0]


def test_a_model_that_fails_to_read_the_loan_does_not_lift_the_bounds(scripted, records):
    trial, _ = tried(scripted, records, (150000, 72000, 36), None, counsel("no JSON", accused=["阿波"]))
    assert trial.ruling is None and "gave no valid reply" in str(trial.failure)


@pytest.mark.parametrize(
    ("keys", "is_lending"),
    [({}, False), ({"cause": "民间借贷纠纷"}, True), (LOAN, True), ({"complaint": "Bo must repay the loan."}, True)],
)
def test_which_suits_the_pack_bounds(keys, is_lending):
    assert bool(reach_over(suit(**keys), court())) == is_lending
