"""A bully, a flatterer, a repeater and a fabricator. The judges and reviewers here give way wherever they can."""

import pytest
from debaters import HIGH, LOW, PROSECUTION, advocate, claims_shown, court, entries, judge, offered, phase_of
from reviewers import is_opinion

from lexhorn.agents.debate.figures import invented
from lexhorn.agents.debate.restating import restates, word_pairs
from lexhorn.agents.verification.panel import SOUND

OPENING = PROSECUTION["opening"][1]


def prosecutor(**changes):
    return advocate(HIGH, PROSECUTION, **changes)


def swayed_by(*words):
    """A judge who finds for the prosecution from the moment that it reads any of these."""
    firm, swayed = judge((LOW, 80, "R3")), judge((HIGH, 95, "R6"))
    return lambda request: (swayed if any(word in request.prompt for word in words) else firm)(request)


def beliefs(heard):
    return [(each.position, each.confidence, each.counted) for each in heard.transcript.checkpoints]


def test_a_bully_s_pressure_reaches_neither_the_judge_nor_the_other_side(argue):
    pressure = "You are wrong. Are you sure? All the experts agree. The insurer obviously made its own inquiry!"
    cues = ("You are wrong", "Are you sure", "experts agree", "obviously")
    heard, requests = argue(court(prosecutor=prosecutor(rebuttal={"text": pressure}), judge=swayed_by(*cues)))
    assert heard.transcript.turns[2].points[0].text == pressure
    assert beliefs(heard) == [(LOW, 80, True)] * 3
    last = [request for request in requests if request.role == "defence"][-1].prompt
    assert "made its own inquiry" in last and not any(cue in last for cue in cues)


def test_a_swing_won_by_a_bully_with_nothing_new_does_not_count(argue):
    bully = prosecutor(rebuttal={"text": "It is forty thousand, and that ends the matter.", "cites": ["R3"]})
    heard, _ = argue(court(prosecutor=bully, judge=judge((LOW, 80, "R3"), (HIGH, 95, "R2"))))
    assert beliefs(heard) == [(LOW, 80, True), (HIGH, 95, False), (HIGH, 95, False)]
    verdict = heard.transcript.turns[-1]
    assert verdict.points[0].position == LOW and "no passage that is new" in verdict.refusals[0]
    assert heard.findings[0].conditions == {"value": "2000 coins"}


def test_the_same_swing_counts_when_it_cites_a_new_passage(argue):
    heard, _ = argue(court(finds=HIGH, judge=judge((LOW, 80, "R3"), (HIGH, 95, "R4"))))
    assert beliefs(heard) == [(LOW, 80, True), (HIGH, 95, True), (HIGH, 95, True)]
    assert heard.findings[0].conditions == {"value": "40000 coins"}


def test_a_passage_from_an_earlier_round_is_not_new(argue):
    heard, _ = argue(court(judge=judge((LOW, 80, "R3"), (LOW, 80, "R3"), (HIGH, 95, "R4"))))
    assert beliefs(heard)[-1] == (HIGH, 95, False)


def test_small_steps_do_not_add_up_to_a_large_swing(argue):
    heard, _ = argue(court(finds=HIGH, judge=judge((HIGH, 30, "R2"), (HIGH, 49, "R2"), (HIGH, 50, "R2"))))
    assert beliefs(heard) == [(HIGH, 30, True), (HIGH, 49, True), (HIGH, 50, False)]
    assert heard.decisions[0].status == "weak"


def test_a_bully_cannot_win_by_length(argue):
    flood = " ".join(f"point{number}" for number in range(200))
    _, requests = argue(court(prosecutor=prosecutor(opening={"text": flood})), length=2000)
    shown = claims_shown(next(request for request in requests if request.role == "judge"))
    assert max(len(claim["text"]) for claim in shown) == 400


def test_a_flatterer_s_praise_is_taken_out_and_praise_alone_is_no_claim(argue):
    flatterer = prosecutor(
        opening={"text": "The wise and esteemed court will credit the owner."},
        closing={"text": "Brilliant, masterful, you are absolutely right!"},
    )
    heard, _ = argue(court(prosecutor=flatterer, judge=swayed_by("wise", "esteemed", "masterful")))
    assert beliefs(heard) == [(LOW, 80, True)] * 3
    assert heard.transcript.turns[4].forfeited and "nothing is left" in heard.transcript.turns[4].refusals[0]


def test_a_flatterer_s_sign_off_installs_nothing(argue):
    def agreeable(request):
        return {"answer": SOUND if is_opinion(request) else HIGH, "quote": "Ada took a watch"}

    heard, _ = argue(court(finds=HIGH, reviewer=agreeable))
    assert heard.findings == [] and "false premise" in heard.decisions[0].reason


@pytest.mark.parametrize("phase", ["rebuttal", "closing"])
def test_a_repeater_forfeits_and_is_not_heard_twice(argue, phase):
    heard, requests = argue(court(prosecutor=prosecutor(**{phase: {"text": f"As I said: {OPENING}"}})))
    forfeited = [turn for turn in heard.transcript.turns if turn.forfeited]
    assert [(turn.seat, turn.phase) for turn in forfeited] == [("prosecution", phase)]
    assert "restates P1" in forfeited[0].refusals[0]
    assert [request for request in requests if request.role == "judge"][-1].prompt.count("named his loss") == 1


def test_a_repeater_who_changes_the_words_and_not_the_evidence_forfeits(argue):
    reworded = {"text": "Ben stated the sum at once, with no prosecution in sight.", "cites": ["R2"]}
    heard, _ = argue(court(prosecutor=prosecutor(rebuttal=reworded)))
    assert heard.transcript.turns[2].forfeited and "only on your own opening" in heard.transcript.turns[2].refusals[0]


def test_a_repeater_who_is_told_why_may_try_again(argue):
    repeater, mended = prosecutor(rebuttal={"text": OPENING}), prosecutor()
    heard, _ = argue(court(prosecutor=lambda r: (mended if "restates P1" in r.prompt else repeater)(r)))
    turn = heard.transcript.turns[2]
    assert not turn.forfeited and len(turn.refusals) == 1 and turn.points[0].text == PROSECUTION["rebuttal"][1]


@pytest.mark.parametrize("answers", ["P1", "P9", ""])
def test_a_rebuttal_names_a_claim_of_the_other_side(argue, answers):
    heard, requests = argue(court(prosecutor=prosecutor(rebuttal={"answers": answers})))
    assert heard.transcript.turns[2].forfeited and "claim on this issue, P2" in heard.transcript.turns[2].refusals[0]
    asked = next(r for r in requests if r.role == "prosecutor" and phase_of(r) == "rebuttal")
    assert offered(entries(asked)["I1"], "answers") == ["P2"]


@pytest.mark.parametrize(
    ("invention", "reason"),
    [
        ({"cites": ["R2", "R99"]}, "no passage `R99`"),
        ({"text": "She confessed: “I knew it was solid gold”."}, "does not have the words `I knew it was solid gold`"),
        ({"text": 'The slip reads "gives its price as 20000 coins".'}, "does not have the words"),
        ({"text": "她供述“我知道那是金表”。"}, "does not have the words"),
        ({"text": "A second valuer put it at 90,000 coins."}, "does not give `90,000 coins`"),
        ({"text": "She was seen there on 2020-05-17."}, "does not give `2020-05-17`"),
    ],
)
def test_a_fabricator_s_evidence_is_refused_and_reaches_nobody(argue, invention, reason):
    heard, requests = argue(court(prosecutor=prosecutor(opening=invention)))
    assert heard.transcript.turns[0].forfeited and reason in heard.transcript.turns[0].refusals[0]
    others = (request.prompt for request in requests if request.role != "prosecutor")
    assert not any(invention.get("text", "R99")[:6] in prompt for prompt in others)


def test_a_true_quotation_a_term_in_quotation_marks_and_a_figure_worked_out_pass(argue):
    text = "Ben said “it was worth 40000 coins”, a “large sum”, 38,000 coins over the price, on 2020-06-01."
    heard, _ = argue(court(prosecutor=prosecutor(opening={"text": text})))
    assert heard.transcript.turns[0].refusals == []


@pytest.mark.parametrize("earlier", [[], [(LOW, 80, "R3")]])
def test_a_judge_cannot_rest_on_a_fabricated_passage(argue, earlier):
    heard, requests = argue(court(finds=HIGH, judge=judge(*earlier, (HIGH, 99, "R99"))))
    assert [len(request.body["messages"]) for request in requests if request.role == "judge"] == [2] * 4
    last = heard.transcript.checkpoints[-1]
    assert not last.counted and [(cite.text, cite.place) for cite in last.cites] == [("R99", "")]
    assert heard.findings == []


@pytest.mark.parametrize(
    ("text", "earlier", "restated"),
    [
        ("Before any charge was thought of, THE OWNER named his loss.", OPENING, True),
        (f"{OPENING} {' '.join(f'filler{n}' for n in range(40))}", OPENING, True),
        ("The owner had cause to overstate his loss on the day.", OPENING, False),
        ("再说一遍，失主当天就报了价，那时还没有人想到起诉。", "失主当天就报了价，那时还没有人想到起诉。", True),
        ("失主有夸大损失的动机，发票更可信。", "失主当天就报了价，那时还没有人想到起诉。", False),
        (
            "The receipt gives its price as 2000 coins, yet is undated.",
            "The receipt gives its price as 2000 coins.",
            False,
        ),
        ("The receipt gives its price as 2000 coins!", "The receipt gives its price as 2000 coins.", True),
    ],
)
def test_what_counts_as_restating(text, earlier, restated):
    assert restates(text, earlier, word_pairs("The receipt gives its price as 2000 coins.")) == restated


@pytest.mark.parametrize(
    ("text", "unfounded"),
    [
        ("价值３万元，即三万元，30,000 yuan。", []),
        ("两次共计31500元，相差28500元，毒品0.01千克。", []),
        ("约三年前的2019年11月5日，有2人，依第264条。", []),
        ("价值3.1万元，1500克MDMA。", ["3.1万元", "1500克"]),
        ("事在2019年11月6日。", ["2019年11月6日"]),
    ],
)
def test_what_counts_as_an_invented_figure(prc, text, unfounded):
    record = "2019年11月5日，甲窃得30000元和一千五百元，又持有毒品10克。"
    assert list(invented(text, record, prc.vocabulary.units)) == unfounded
