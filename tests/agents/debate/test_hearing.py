"""A debate from its openings to the second ruling."""

import pytest
from debaters import DISPUTED, EVIDENCE, HIGH, LOW, NARRATIVE, OPEN, PROSECUTION, case_of, claims_shown, court, judge
from reviewers import honest
from scripted import in_turn
from support import fact, months

from lexhorn.agents.debate.gate import words_of
from lexhorn.agents.debate.hearing import debate
from lexhorn.agents.debate.outcome import Debate
from lexhorn.agents.debate.record import MOST_PASSAGES, Passages
from lexhorn.agents.proceedings import transcript_text
from lexhorn.grammar.source import InputError

TWO_MODELS = {"verifier": "openai/second", "evaluator": "openai/third"}


def of(requests, *roles):
    return [request for request in requests if request.role in roles]


def test_seven_turns_three_checkpoints_and_the_kernel_decides_again(argue):
    heard, requests = argue(court(finds=HIGH))
    transcript, sides = heard.transcript, ("prosecution", "defence")
    assert [(turn.seat, turn.phase) for turn in transcript.turns] == [
        *((side, phase) for phase in ("opening", "rebuttal", "closing") for side in sides),
        ("judge", "verdict"),
    ]
    assert [(c.after_turn, c.position, c.confidence, c.reasons) for c in transcript.checkpoints] == [
        (turn, HIGH, 80, "I rest on R3.") for turn in (2, 4, 6)
    ]
    assert [turn.points[0].answers for turn in transcript.turns[2:4]] == ["P2", "P1"]
    (finding,) = heard.findings
    assert (finding.side, finding.conditions, finding.quote) == ("court", {"value": "40000 coins"}, EVIDENCE[HIGH])
    assert heard.changed and heard.result.facts[-1] == finding and heard.result.warnings == []
    assert months(heard.before.defendants[0].range)[-1] == ("prison", 6, 36)
    assert months(heard.result.defendants[0].range) == [("prison", 36, 120)]
    assert heard.result.defendants[0].questions == []
    assert heard.usage.calls == len(requests) and heard.usage.tokens > 0
    assert Debate.model_validate_json(heard.model_dump_json()) == heard


def test_each_role_is_shown_only_its_own_part(argue):
    heard, requests = argue(case=case_of(id="case-7731", expect={"cited": ["9917"]}))
    assert len(heard.transcript.strategies) == 6 and "secret" not in str(heard.transcript.turns)
    for request in requests:
        plans = {role for role in ("prosecutor", "defence") if f"secret plan of the {role}" in request.prompt}
        assert plans <= {request.role}
        assert not any(hidden in request.prompt for hidden in ("7731", "9917", "I rest on", "scripted"))
    assert "secret plan" in of(requests, "defence")[-1].prompt
    for request in of(requests, "judge", "verifier", "evaluator"):
        assert not any(hidden in request.prompt for hidden in ("prosecution", "defence", "prison", "guilty"))
    assert "prison" in of(requests, "prosecutor")[0].prompt
    assert not any("best measure of worth" in request.prompt for request in of(requests, "verifier", "evaluator"))


def test_neither_side_hears_the_other_s_speech_of_the_same_round(argue):
    _, requests = argue(models={"parallel": 1})
    heard = [[text in request.prompt for _, text in PROSECUTION.values()] for request in of(requests, "defence")]
    assert heard == [[False, False, False], [True, False, False], [True, True, False]]


def test_the_verdict_is_asked_in_the_opposite_order_and_is_unstable_if_that_changes_it(argue):
    steady = (LOW, 80, "R3")
    heard, requests = argue(court(finds=HIGH, judge=judge(steady, steady, steady, (HIGH, 80, "R6"))))
    last, verdict = ([claim["text"] for claim in claims_shown(request)] for request in of(requests, "judge")[2:])
    assert verdict == [last[index] for index in (1, 0, 3, 2, 5, 4)]
    assert [decision.status for decision in heard.decisions] == ["UNSTABLE"] and heard.findings == []


def test_a_decision_that_the_reviewer_does_not_derive_again_stays_a_proposal(argue):
    heard, _ = argue(court(finds=HIGH, reviewer=honest(LOW, EVIDENCE[LOW])))
    assert [(decision.position, decision.status) for decision in heard.decisions] == [(HIGH, "proposal")]
    assert heard.result == heard.before and not heard.changed


@pytest.mark.parametrize(("belief", "status"), [((HIGH, 49, "R2"), "weak"), ((OPEN, 90, "R2"), "undecided")])
def test_doubt_is_left_as_doubt(argue, belief, status):
    heard, requests = argue(court(finds=HIGH, judge=judge(belief)))
    assert heard.decisions[0].status == status and heard.findings == [] and of(requests, "verifier") == []


def test_to_find_a_value_is_not_to_find_that_the_act_occurred(argue):
    heard, _ = argue(court(finds=HIGH), case_of(*DISPUTED, fact("steal", side="defence") | {"occurred": False}))
    assert [finding.conditions for finding in heard.findings] == [{"value": "40000 coins"}]
    (ada,) = heard.result.defendants
    assert ada.verdict == "undetermined" and [question.fact.name for question in ada.questions] == ["steal.occurred"]


def test_a_denial_that_is_upheld_acquits(argue):
    facts = fact("steal", side="prosecution", value=2000), fact("steal", side="defence") | {"occurred": False}
    heard, _ = argue(court(finds="no"), case_of(*facts))
    assert (heard.before.defendants[0].verdict, heard.result.defendants[0].verdict) == ("undetermined", "not_guilty")


def test_a_stretch_of_values_enters_as_a_range(argue):
    heard, _ = argue(court(finds="at least 1,000 coins but under 30,000 coins"), case_of(fact("steal"), date=None))
    assert heard.findings[0].conditions == {"value": {"min": "1000 coins", "under": "30000 coins"}}
    assert (heard.result.defendants[0].verdict, heard.result.date_source) == ("guilty", "today")


@pytest.mark.parametrize(
    ("models", "status", "verdict"), [({}, "flagged", "guilty"), (TWO_MODELS, "installed", "not_guilty")]
)
def test_one_model_cannot_overturn_a_settled_fact(argue, models, status, verdict):
    heard, _ = argue(court(finds="no"), case_of(fact("steal", value=2000)), gated=False, models=models)
    assert {decision.about: decision.status for decision in heard.decisions}["steal.occurred"] == status
    assert heard.result.defendants[0].verdict == verdict
    assert ("steal.occurred is flagged" in heard.transcript.warnings[0]) == (status == "flagged")
    assert any("share one model" in warning for warning in heard.transcript.warnings) == (not models)


@pytest.mark.parametrize(
    ("finds", "status", "clause"), [("not borne out", "installed", "1"), ("borne out", "flagged", "2")]
)
def test_a_misquoted_fact_is_debated_and_is_struck_or_flagged(argue, finds, status, clause):
    armed = fact("steal", side="prosecution", armed=True) | {"quote": "Ada drew a knife"}
    heard, requests = argue(court(finds=finds), case_of(fact("steal", value=2000), armed))
    assert [(decision.kind, decision.about, decision.status) for decision in heard.decisions] == [
        ("quote", "f2", status)
    ]
    assert heard.result.defendants[0].governing == {"10": clause}
    assert not any("knife" in request.prompt for request in requests)


def test_what_the_verdict_passes_over_is_listed(argue):
    """The verdict rests on R3. The other side cited R2 and R4; R5 only stands near."""
    heard, _ = argue()
    assert [(each.about, str(each.place)) for each in heard.decisions[0].omissions] == [
        ("R2", "narrative:1"),
        ("R4", "narrative:1"),
    ]
    assert "I1, R4: The insurer paid" in transcript_text(heard.transcript)


def test_a_proviso_beside_the_cited_passage_is_listed_though_nobody_cited_it(argue):
    narrative = f"{NARRATIVE}\n收据载明售价。\n但是，收据没有盖章。\n店里还有别的表。\n但是，都没有丢。"
    heard, _ = argue(court(judge=judge((LOW, 80, "R7"))), case_of(narrative=narrative))
    assert [each.about for each in heard.decisions[0].omissions] == ["R2", "R4", "R8"]


def test_a_debate_in_chinese_reports_its_reviews_in_chinese(argue):
    heard, _ = argue(lang="zh")
    printed = transcript_text(heard.transcript, "zh")
    assert "复核人（openai/scripted）" in printed and "所有角色使用同一模型" in printed and "独立推得" in printed


def test_a_model_that_is_never_accepted_forfeits_and_the_debate_still_ends(argue):
    heard, _ = argue(in_turn("I would rather not."))
    assert [turn.forfeited for turn in heard.transcript.turns] == [True, True, False, False, True, True, True]
    assert heard.transcript.turns[2].words == "The other side made no claim to answer."
    assert heard.decisions[0].status == "no_verdict" and heard.result == heard.before
    assert sum("no usable reply" in warning for warning in heard.transcript.warnings) == 3


def test_a_role_with_no_model_is_found_before_any_call(scripted, town):
    server = scripted(court())
    gateway = server.gateway()
    del gateway.settings.endpoints["verifier"], gateway.settings.endpoints["evaluator"]
    with pytest.raises(InputError, match="the verifier has no model"):
        debate(case_of(), town, gateway)
    assert server.requests == []


def test_with_no_narrative_the_record_is_the_statements_and_the_output_says_so(argue):
    reviewer = honest(LOW, "value = 2000")
    heard, _ = argue(court(judge=judge((LOW, 80, "R2")), reviewer=reviewer), case_of(narrative=None))
    assert heard.transcript.background[0].lines[1] == "R2 One side states: Ada, steal, value = 2000"
    assert heard.decisions[0].status == "installed" and "no narrative" in heard.transcript.warnings[0]


def test_the_record_holds_no_repeat_no_belief_and_no_partisan_claim():
    narrative = f"{NARRATIVE} I am sure that it was gold.\nAda took a watch from Ben's shop!"
    passages = Passages(narrative, case_of(*DISPUTED, fact(age=30)).facts, [], "", words_of("en"))
    assert passages.lines[5:] == [
        "R6 The maker's certificate shows a genuine watch of that value.",
        "R7 Undisputed: Ada, age = 30",
    ]


def test_of_a_record_too_long_the_passages_that_bear_on_the_issues_are_kept():
    narrative = "".join(f"Bus {number} ran. " for number in range(MOST_PASSAGES + 9)) + "The goods were worth little."
    passages = Passages(narrative, [], [], "what the goods are worth", words_of("en"))
    assert passages.omitted == 10 and passages.lines[-1].endswith("worth little.")
