"""The control flow of a reading, against scripted models."""

import json

import pytest
from advocates import act, brief, counsel, kind_of, said
from scripted import Fault
from support import THEFT, article, pack_of

from lexhorn.adjudicator.case import Case
from lexhorn.adjudicator.documents import CaseError
from lexhorn.agents.counsel import repairs
from lexhorn.agents.llm.errors import PromptTooLong
from lexhorn.agents.pipeline import decide, try_case
from lexhorn.compiler.load import load_pack

ROBBERY = """
action rob
article 11 "Robbery"
  action rob
  norm prohibited
  charge "robbery"
  clause 1
    penalty prison from 3 years to 10 years
"""
TOWN = pack_of(THEFT + ROBBERY)
STORY = (
    "On 3 May 2020 Ada took a ring worth 20,000 coins from a stall. The ring was later valued at 20,000 coins. "
    "In June Bo took a watch worth 15,000 coins. Ada says that the ring was worth 500 coins. She then surrendered."
)
RING = act("steal", "Ada took a ring", said("value", "20000 coins", "worth 20,000 coins"), date="2020-05-03")
RETOLD = act("steal", "The ring was later valued", said("value", "20000", "valued at 20,000 coins"))
CHEAP = said("value", "500", "the ring was worth 500 coins")


@pytest.fixture
def read(scripted):
    def reading(*replies, narrative=STORY, pack=TOWN, **more):
        server = reading.server = scripted(counsel(*replies, **more))
        return try_case(Case(narrative=narrative), pack, gateway=server.gateway())

    return reading


def dropped(decided):
    return [(gone.id, gone.reason) for gone in decided.minutes.dropped]


def asked(read):
    return [(request.role, kind_of(request)) for request in read.server.requests]


def test_three_calls_read_one_defendant_and_each_fact_keeps_its_provenance(read):
    plea = brief(circumstances=[said("surrendered", True, "she then surrendered", 0.7)], articles=["50", "10"])
    decided = read(brief(RING, articles=["10"], argument="A plain theft."), plea)
    (ada,) = decided.result.defendants
    assert (ada.verdict, ada.cited, str(decided.result.date)) == ("guilty", ["10", "50"], "2020-05-03")
    assert asked(read) == [("prosecutor", "brief"), ("defence", "brief"), ("formaliser", "review")]
    assert [(f.id, f.side, f.confidence, f.quote) for f in decided.result.facts] == [
        ("P1", "prosecution", 0.9, "Ada took a ring"),
        ("P2", "prosecution", 0.9, "worth 20,000 coins"),
        ("D1", "defence", 0.7, "She then surrendered"),
    ]
    assert [(a.side, a.articles) for a in decided.minutes.arguments] == [
        ("prosecution", ["10"]),
        ("defence", ["50", "10"]),
    ]
    assert decided.result.warnings == []


def test_the_sides_are_blind_to_each_other(read):
    silent = act("steal", "Ada took a ring")
    read(brief(silent, argument="PROSECUTION-SECRET"), brief(argument="DEFENCE-SECRET"))
    assert ("defence", "answers") in asked(read)
    assert [r.role for r in read.server.requests if "SECRET" in r.prompt or "P1" in r.prompt] == ["formaliser"]


def test_each_suspect_is_read_apart(read):
    watch = act("steal", "Bo took a watch", said("value", "15000", "a watch worth 15,000 coins"))
    decided = read(
        lambda request: brief(watch if "\nBo\n" in request.prompt else RING), accused=["ada", "Bo", "Ada", "Cy", "Ad"]
    )
    values = {fact.actor: fact.conditions["value"] for fact in decided.result.facts if fact.conditions}
    assert values == {"Ada": "20000 coins", "Bo": "15000"}
    assert [(gone.suspect, gone.reason) for gone in decided.minutes.dropped] == [("Cy", "name"), ("Ad", "name")]
    assert len(asked(read)) == 6


def test_with_nobody_accused_nothing_is_decided(read):
    assert [w.code for w in read(brief(RING), accused=[]).result.warnings] == ["no-facts"]


def test_what_the_narrative_does_not_bear_out_is_dropped_visibly(read):
    inflated = act(
        "steal",
        "Ada took a ring",
        said("value", "90000", "worth 20,000 coins"),
        said("armed", True, "Ada drew a knife"),
        date="2011-01-01",
    )
    invented = act("rob", "Ada beat the keeper", said("armed", True, "Ada took a ring"))
    decided = read(brief(inflated, invented))
    assert dict(dropped(decided)) == {"P2": "date", "P3": "figure", "P4": "quote", "P5": "quote", "P6": "act"}
    assert decided.result.defendants[0].verdict == "undetermined"
    assert "P3, the prosecution's `value = 90000` of Ada, was dropped: its figure is not in its quote" in [
        warning.message for warning in decided.result.warnings
    ]


def test_a_suspect_of_whom_nothing_stands_is_not_guilty(read):
    result = read(brief(act("rob", "words of its own"))).result
    assert [(d.name, d.verdict) for d in result.defendants] == [("Ada", "not_guilty")]
    assert [warning.code for warning in result.warnings] == ["no-acts", "dropped"]


@pytest.mark.parametrize(
    ("acts", "review", "clause"),
    [
        ([RING, RETOLD], {}, "2"),
        ([RING, RETOLD], {"same_act": [["P1", "P3"]]}, "1"),
        ([RING, RETOLD], {"struck": [{"id": "P3", "reason": "counted_twice"}]}, "1"),
        ([RING, RING], {}, "1"),
        ([RING, RING | {"confidence": 0.8}], {}, "1"),
        ([RING, RING | {"quote": RING["quote"] + "!"}], {}, "1"),
    ],
)
def test_an_act_told_twice_counts_once(read, acts, review, clause):
    assert read(brief(*acts), review=review).result.defendants[0].governing == {"10": clause}


@pytest.mark.parametrize("review", [{}, {"same_act": [["P1", "D1"]]}])
def test_the_defences_telling_disputes_the_act_and_never_adds_one(read, review):
    decided = read(brief(RING), brief(act("steal", "Ada says that the ring", CHEAP, occurred=None)), review=review)
    ada = decided.result.defendants[0]
    assert (ada.verdict, article(ada, "10").depends_on) == ("undetermined", ["steal.value"])
    assert {side: view.verdict for side, view in ada.views.items()} == {
        "prosecution": "guilty",
        "defence": "not_guilty",
    }
    assert len(asked(read)) == 3


@pytest.mark.parametrize(("often", "acts"), [("twice", 2), ("3 times", 3), ("两次", 2), ("for 3 coins", 1)])
def test_the_same_words_tell_of_as_many_acts_as_they_say(read, often, acts):
    story = f"Ada robbed the stall {often}, as the keeper later told the harbour police at some length."
    assert len(read(brief(*[act("rob", f"robbed the stall {often}")] * 4), narrative=story).result.facts) == acts


def test_the_defence_accuses_of_nothing(read):
    decided = read(brief(RING), brief(act("rob", "Bo took a watch")))
    assert (decided.result.cited, dropped(decided)) == (["10"], [("D1", "unalleged")])


@pytest.mark.parametrize(
    ("denial", "statuses"), [(False, {"10": "established", "11": "open"}), (None, {"11": "established"})]
)
def test_a_lesser_offence_is_heard_only_with_a_denial_of_the_graver(read, denial, statuses):
    decided = read(brief(act("rob", "Ada took a ring")), brief(act("rob", "took a ring", occurred=denial), RING))
    assert {a.id: a.status for a in decided.result.defendants[0].articles} == statuses


def test_a_doubtful_act_is_not_made_sure_by_its_facts(read):
    assert read(brief(RING | {"confidence": 0.3})).result.defendants[0].verdict == "undetermined"


def test_the_formaliser_grounds_and_resolves_but_cannot_invent(read):
    story = "Ada took a ring worth about 900 coins. Next day she took the same sum in cash. Later he took a gun along."
    first = act(
        "steal", "Ada took a ring", said("value", "900", "about 900 coins"), said("armed", True, "he took a gun")
    )
    second = act("steal", "she took the same sum", said("value", "900", "the same sum in cash"))
    restated = [
        {"id": "P2", "quote": "about 900 coins", "value": {"min": "800", "max": "1000"}},
        {"id": "P5", "quote": "worth about 900 coins", "value": "900"},
    ]
    review = {"restated": restated, "struck": [{"id": "P3", "reason": "another_person"}]}
    decided = read(brief(first, second), review=review, narrative=story)
    assert [f.conditions["value"] for f in decided.result.facts if f.conditions] == [
        {"min": "800", "max": "1000"},
        "900",
    ]
    assert [(g.id, g.by, g.quote) for g in decided.minutes.grounded] == [
        ("P2", "formaliser", "about 900 coins"),
        ("P5", "formaliser", "the same sum in cash"),
    ]
    assert (decided.result.defendants[0].governing, dropped(decided)) == ({"10": "1"}, [("P3", "another_person")])

    inflated = [restated[0] | {"value": "50000"}, restated[1] | {"quote": "worth 50,000 coins", "value": "50000"}]
    decided = read(brief(first, second), review={"restated": inflated}, narrative=story)
    assert [f.conditions["value"] for f in decided.result.facts if "value" in f.conditions] == ["900"]


def test_a_clash_goes_back_and_is_mended(read):
    decided = read(brief(RING | {"facts": [*RING["facts"], CHEAP]}), mending={"withdrawn": ["P3"]})
    assert (decided.result.defendants[0].verdict, dropped(decided)) == ("guilty", [("P3", "clash")])
    assert [(r.cause, r.about, r.changed) for r in decided.minutes.repairs] == [("inconsistent", ["P2", "P3"], ["P3"])]
    assert '"P1", "act"' not in read.server.requests[-1].prompt


def test_two_acts_wrongly_taken_for_one_are_parted(read):
    watch = act("steal", "took a watch", said("value", "15000", "worth 15,000 coins"))
    decided = read(brief(RING, watch), review={"same_act": [["P1", "P3"]]}, mending={"different_acts": True})
    assert decided.result.defendants[0].governing == {"10": "2"}


def test_the_loop_on_clashes_is_bounded(read):
    places = [said("place", place, "from a stall") for place in ("street", "home", "no", "street", "home")]

    def first(request):
        return {"withdrawn": request.schema["properties"]["withdrawn"]["items"]["enum"][:1]}

    decided = read(brief(RING | {"facts": places}), mending=first)
    assert decided.result.defendants[0].verdict == "inconsistent"
    assert asked(read).count(("formaliser", "mending")) == len(decided.minutes.repairs) == repairs.CLASH_ROUNDS


def test_what_is_open_is_asked_about_and_nothing_else(read):
    answers = {"prosecutor": [said("steal.value", "20000", "worth 20,000 coins")]}
    decided = read(brief(act("steal", "Ada took a ring")), answers=answers)
    assert decided.result.defendants[0].verdict == "guilty"
    assert [(r.cause, r.about, r.changed) for r in decided.minutes.repairs] == [("open", ["steal.value"], ["P2"])]
    for request in (request for request in read.server.requests if kind_of(request) == "answers"):
        assert "steal.value" in json.dumps(request.schema)
        assert not any(name in request.prompt + json.dumps(request.schema) for name in ("armed", "weight"))


def test_an_answer_needs_its_quote_too_and_no_question_is_put_twice(read):
    decided = read(
        brief(act("steal", "Ada took a ring")), answers={"prosecutor": [said("steal.value", "7000", "a ring")]}
    )
    assert (decided.result.defendants[0].verdict, dropped(decided)) == ("undetermined", [("P2", "figure")])
    assert asked(read).count(("prosecutor", "answers")) == 1


def test_the_loop_on_open_facts_is_bounded(read, monkeypatch):
    monkeypatch.setattr(repairs, "MOST_QUESTIONS", 1)
    facts = "".join(f"  {name}: boolean\n" for name in "abcde")
    rules = f"action act\n{facts}article 1\n  action act\n  condition a and b and c and d and e\n  norm prohibited\n"
    names = iter("abcde")
    answers = {"prosecutor": lambda _: [said(f"act.{next(names)}", True, "took a ring")]}
    pack = pack_of(rules + "  clause 1\n    penalty custody\n")
    decided = read(brief(act("act", "took a ring")), answers=answers, pack=pack)
    assert (decided.result.defendants[0].verdict, len(decided.minutes.repairs)) == (
        "undetermined",
        repairs.QUESTION_ROUNDS,
    )


def test_an_omission_in_a_pack_without_cues(read, shared):
    story = "Captain Ada saw a wreck off the point, and never told the harbour master."
    unreported = act("report", "never told the harbour master", said("wreck_seen", True, "saw a wreck"), occurred=False)
    charge = brief(unreported, circumstances=[said("captain", True, "Captain Ada")])
    decided = read(charge, narrative=story, pack=load_pack(str(shared / "conformance/harbour/harbour.law")))
    assert decided.result.defendants[0].charges == ["failure to report"]


def test_a_civil_defendant_may_add_a_repayment_and_none_counts_twice(read):
    story = (
        "2022年3月1日，周某借得50000元，约定2022年9月1日归还。周某于2022年5月1日还款10000元，于2022年6月1日还款5000元。"
    )
    terms = [said("note_amount", "50000", "借得50000元"), said("due_on", "2022-09-01", "约定2022年9月1日归还")]
    loan = act("borrow", "周某借得50000元", *terms, date="2022-03-01")
    may = act("repay", "5月1日还款", said("amount", "10000", "还款10000元"), date="2022-05-01")
    june = act("repay", "6月1日还款", said("amount", "5000", "还款5000元"), date="2022-06-01")
    answer = brief(june, may, loan | {"date": "2022-05-01"})
    decided = read(brief(loan, may), answer, accused=["周某"], narrative=story, pack=load_pack("prc-lending"))
    assert [account.paid for account in decided.result.defendants[0].award.accounts] == [15000]
    assert [gone.reason for gone in decided.minutes.dropped] == ["redated"]


CHINESE = "2021年4月2日，被告人林某在夜市窃取摊主现金8000余元。林某生于1990年1月5日，现年31岁。林某到案后如实供述。"
TAKEN = act("steal", "窃取摊主现金", said("value", "8000元", "现金8000余元"), said("fault", "intent", "窃取摊主现金"))


def test_the_cues_name_the_suspects_and_retrieval_chooses_the_facts(read, prc):
    person = [said("born", "1990-01-05", "生于1990年1月5日"), said("age", "31", "现年31岁")]
    plea = brief(circumstances=[said("confessed", True, "到案后如实供述")])
    decided = read(brief(TAKEN, circumstances=person), plea, narrative=CHINESE, pack=prc)
    assert {"264", "67"} <= set(decided.result.defendants[0].cited)
    assert [(g.by, g.became) for g in decided.minutes.grounded] == [("rule", "over 8000 yuan, under 9000 yuan")]
    assert dropped(decided) == [("P5", "derived")]
    assert len(asked(read)) == 3
    schema = json.dumps(read.server.requests[0].schema)
    assert "264" in decided.minutes.candidates["林某"]
    assert "pickpocketing" in schema and "prior_theft_conviction" in schema
    assert not any(name in schema for name in ("blood_alcohol", "prior_radio_sanction", "accused"))


def test_a_model_with_a_short_context_is_asked_less_and_the_result_says_so(read, prc):
    too_long = Fault(400, "the request exceeds the available context size")

    def within(characters):
        return lambda request: too_long if len(request.prompt) > characters else brief(TAKEN)

    decided = read(within(9000), within(9000), narrative=CHINESE, pack=prc)
    assert decided.result.defendants[0].charges == ["盗窃罪"]
    assert "narrowed" in [warning.code for warning in decided.result.warnings]
    with pytest.raises(PromptTooLong, match="too long for this model"):
        read(within(100), narrative=CHINESE, pack=prc)


def test_what_is_left_to_the_court_a_side_cannot_settle(read, prc):
    grave = TAKEN | {"facts": [*TAKEN["facts"], said("especially_serious", True, "在夜市窃取", 1)]}
    theft = article(read(brief(grave), narrative=CHINESE, pack=prc).result.defendants[0], "264")
    assert (theft.governing, theft.at_worst) == ("1", "3")


def test_a_case_with_facts_calls_no_model_and_a_long_one_is_refused(scripted):
    gateway = scripted(counsel()).gateway()
    facts = [{"actor": "Ada", "action": "rob"}]
    assert decide(Case.from_data({"narrative": STORY, "facts": facts}), TOWN, gateway=gateway).cited == ["11"]
    with pytest.raises(CaseError, match="more than the 50,000"):
        decide(Case(narrative=STORY * 300), TOWN, gateway=gateway)
    assert gateway.calls == []
