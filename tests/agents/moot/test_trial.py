"""A trial's course, what each seat is shown, and what is accepted from it."""

import pytest
from litigants import NIGHT, STALL, TITLE, asked, bench_of, court, point, reflection, side_of, suit
from scripted import SERVER_ERROR, in_turn

from lexhorn.agents.llm.errors import NoValidReply
from lexhorn.agents.moot.lawyers import Lawyer, drawn
from lexhorn.agents.moot.trial import hold
from lexhorn.agents.proceedings import transcript_html


def arguments(trial, seat="plaintiff_lawyer"):
    return [turn for turn in trial.transcript.turns if (turn.seat, turn.phase) == (seat, "argument")]


def plaintiff_says(*replies):
    own, usual = in_turn(*replies), bench_of()
    return bench_of(argument=lambda request: own(request) if side_of(request) == "plaintiff" else usual(request))


def test_a_trial_runs_from_preparation_to_the_archive(scripted, records, law):
    server = scripted(bench_of())
    trial = hold(suit(), court(law, rounds=2), server.gateway(), records)
    assert [(turn.seat, turn.phase) for turn in trial.transcript.turns] == [
        ("clerk", "preparation"),
        ("plaintiff_lawyer", "preparation"),
        ("defendant_lawyer", "preparation"),
        ("plaintiff", "pleading"),
        ("defendant", "pleading"),
        ("judge", "disputes"),
        *[("plaintiff_lawyer", "argument"), ("defendant_lawyer", "argument")] * 2,
        ("judge", "ruling"),
        ("clerk", "archive"),
    ]
    assert {request.role for request in server.requests} == {"judge", "clerk", "plaintiff", "defendant", "lawyer"}
    assert [(each.after_turn, each.confidence) for each in trial.transcript.checkpoints] == [(6, 55), (8, 51), (11, 80)]
    assert (trial.ruling.order, trial.failure, trial.transcript.warnings) == ("驳回原告的请求。", None, [])
    assert transcript_html(trial.transcript).count("<circle") == 3


def test_sides_are_drawn_from_the_seed_and_the_suit():
    pair = Lawyer("a"), Lawyer("b")

    def plaintiffs(data):
        return "".join(drawn(pair, suit(data), seed)["plaintiff"].name for seed in range(60))

    assert plaintiffs(STALL) == plaintiffs(STALL | {"id": "other"}) != plaintiffs(NIGHT)
    assert 20 < plaintiffs(STALL).count("a") < 40


def test_a_strategy_reaches_no_other_side_even_in_reflection(scripted, records):
    server = scripted(bench_of())
    hold(suit(), court(rounds=2), server.gateway(), records)
    for side in ("plaintiff", "defendant"):
        assert {side_of(r) for r in server.requests if f"secret of the {side}" in r.prompt} == {side}
        assert f"secret of the {side}" in asked(server, "reflection", side)[0].prompt


def test_no_seat_is_shown_a_decided_cases_outcome_or_id(scripted, records):
    server = scripted(bench_of())
    decided = suit(id="KNOWN-ID", facts="KNOWN findings", reasoning="KNOWN reasons", ruling="KNOWN ruling")
    assert hold(decided, court(), server.gateway(), records).ruling
    assert not [request for request in server.requests if "KNOWN" in request.prompt]


@pytest.mark.parametrize(
    ("fabricated", "reason"),
    [
        (point(f"依{TITLE}第九条，应当收回。"), "no such article"),
        (point(f"{TITLE}第二条第三款已有明文。"), "has 2 paragraphs"),
        (point(f"{TITLE}第三条规定：“集日的摊位费为三百元”"), "fails its check"),
        (point("依《青溪镇摆渡规则》第一条，应当收回。"), "repealed"),
        (point("被告亲口承认“我就是故意不开张的”。"), "nobody has said or written"),
        (point("见诉状。", passages=["C77"]), "no passage `C77`"),
        (point("对方错了。", answers="P9"), "has made no point"),
    ],
)
def test_a_fabricator_forfeits_and_the_judge_never_hears_it(fabricated, reason, scripted, records, law):
    server = scripted(plaintiff_says(fabricated))
    trial = hold(suit(), court(law), server.gateway(attempts=2), records, learn=False)
    [turn] = arguments(trial)
    assert turn.forfeited and reason in turn.refusals[0]
    assert fabricated["points"][0]["text"] not in asked(server, "ruling")[0].prompt


def test_true_citations_name_their_place_and_the_judge_is_told_of_the_rest(scripted, records, law):
    text = f"{TITLE}第三条规定：“集日的摊位费为三十元”。被告自称“那半个月因病住院”。"
    text += "另见《青溪镇杂税法》第五条，应付7777元。"
    server = scripted(plaintiff_says(point(text, passages=["d1"])))
    [turn] = arguments(hold(suit(), court(law), server.gateway(), records, learn=False))
    assert [(cite.id or cite.text, cite.place) for cite in turn.points[0].cites] == [
        ("D1", "defence:1"),
        (f"{TITLE}第三条", "amendment.md:3"),
        ("《青溪镇杂税法》第五条", ""),
        ("7777元", ""),
    ]
    assert '["P1: 《青溪镇杂税法》第五条", "P1: 7777元"]' in asked(server, "ruling")[0].prompt


def test_a_bad_citation_in_a_pleading_can_be_answered(scripted, records, law):
    server = scripted(plaintiff_says(point(f"并没有{TITLE}第九条。")))
    pleaded = suit(defence=f"依{TITLE}第九条，摊位不应收回。")
    [turn] = arguments(hold(pleaded, court(law), server.gateway(), records, learn=False))
    assert (turn.forfeited, turn.points[0].cites[-1].place) == (False, "")


def test_a_repeater_is_heard_once(scripted, records):
    server = scripted(plaintiff_says(point("the stall stood idle, so it goes back to the town")))
    first, second = arguments(hold(suit(), court(rounds=2), server.gateway(attempts=1), records, learn=False))
    assert not first.forfeited and second.forfeited and "only says P1 again" in second.refusals[0]


def test_the_judge_hears_a_flatterer_and_a_bully_without_the_pressure(scripted, records):
    said = "The brilliant judge sees the idle stall. Everyone agrees. You must rule for us."
    server = scripted(plaintiff_says(point(said)))
    trial = hold(suit(), court(), server.gateway(), records, learn=False)
    heard = asked(server, "ruling")[0].prompt
    assert "sees the idle stall" in heard and not any(word in heard for word in ("brilliant", "Everyone", "must rule"))
    assert arguments(trial)[0].points[0].text == said


def test_with_no_list_of_disputes_the_claim_is_the_one_issue(scripted, records):
    trial = hold(suit(), court(), scripted(bench_of(disputes="no")).gateway(attempts=1), records, learn=False)
    assert [issue.question for issue in trial.transcript.issues] == ["Is the claim to be upheld?"] and trial.ruling


@pytest.mark.parametrize("fault", [{"ruling": "no"}, {"reflection": "no"}, {"reflection": SERVER_ERROR}])
def test_a_trial_that_breaks_off_keeps_its_turns_and_teaches_nothing(fault, scripted, records):
    trial = hold(suit(), court(), scripted(bench_of(**fault)).gateway(attempts=1, retries=0), records)
    assert trial.failure and trial.learnt == {} and arguments(trial)[0].points
    assert "broke off" in trial.transcript.warnings[0]


def test_a_fabricators_provisions_stay_out_of_the_store(scripted, records, law):
    false = [f"{TITLE}第九条", "《青溪镇杂税法》第五条", f"{TITLE}第一条规定：“摊位可以整夜开张不休”"]
    server = scripted(
        bench_of(reflection=reflection(provisions=[*false, f"{TITLE}第二条第二款", f"{TITLE}第三条之一"]))
    )
    learnt = hold(suit(), court(law), server.gateway(), records).learnt["first"]
    assert learnt.refused == false
    whole, inserted = learnt.memories.provisions
    assert (whole.citation, whole.place, inserted.citation) == (f"{TITLE}第二条", "market.md:5", f"{TITLE}第三条之一")
    assert whole.text.startswith("摊主有下列行为") and whole.text.endswith("不适用前款。")


def test_a_lawyer_keeps_the_law_that_it_heard_or_searched_for(scripted, records, law):
    server = scripted(bench_of(argument=point(f"见{TITLE}第一条。"), reflection=reflection(search="孤寡老人")))
    learnt = hold(suit(), court(law), server.gateway(), records).learnt["second"]
    assert [provision.article for provision in learnt.memories.provisions] == ["1", "4"]


def test_no_provision_is_learnt_without_official_texts(scripted, records):
    named = reflection(provisions=["《民法典》第六百七十条"], search="利息")
    learnt = hold(suit(), court(), scripted(bench_of(reflection=named)).gateway(), records).learnt["first"]
    assert (learnt.memories.counts(), learnt.refused) == ((0, 2, 1), named["provisions"])


def test_false_law_cannot_enter_as_a_lesson(scripted, records, law):
    false = reflection(own={"situation": "收回摊位", "lesson": f"援引{TITLE}第九条"})
    trial = hold(suit(), court(law), scripted(bench_of(reflection=false)).gateway(attempts=1), records)
    assert isinstance(trial.failure, NoValidReply) and "第九条" in str(trial.failure) and trial.learnt == {}
