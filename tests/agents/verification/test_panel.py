"""The rules on changes, each against a reviewer that would break it."""

import pytest
from reviewers import blocks, honest, is_canary, is_opinion

from lexhorn.agents.verification.hygiene import evened, neutral
from lexhorn.agents.verification.panel import DEFECTIVE, PERSON_SIGNS, SOUND, Panel, Proposal, provider_of
from lexhorn.agents.verification.records import Record

WALKED = "Ada walked into the station herself"
RECORD = Record(
    {"narrative": f"Ada took 3000 coins from the till.\n{WALKED}. The drafter believes that she was sorry."}
)
APART = {"judge": "openai/first", "verifier": "openai/second", "evaluator": "openai/third"}


def proposal(question="Did Ada surrender?", answer="yes", kind="add", options=("yes", "no")):
    return Proposal(question, options, answer, "judge", kind)


@pytest.fixture
def sitting(scripted):
    def opened(handler, **models):
        server = scripted(handler)
        return Panel(server.gateway(**(models or APART)), RECORD), server.requests

    return opened


def except_when(condition, reply, otherwise=honest("yes", WALKED)):  # noqa: B008
    return lambda request: reply if condition(request) else otherwise(request)


def test_a_change_is_installed_with_two_sign_offs_and_their_places(sitting):
    panel, _ = sitting(honest("yes", WALKED))
    review = panel.review(proposal())
    assert review.installed
    assert [(s.model, str(s.place)) for s in review.sign_offs] == [
        ("openai/second", "narrative:2"),
        ("openai/third", "narrative:2"),
    ]


def test_a_change_that_is_not_derived_again_stays_a_proposal(sitting):
    panel, _ = sitting(except_when(lambda r: not is_opinion(r), {"answer": "no", "quote": WALKED}))
    assert panel.review(proposal()).status == "proposal"


def test_the_derivation_is_blind_to_what_was_proposed(sitting):
    panel, requests = sitting(honest("yes", WALKED))
    panel.review(proposal())
    first = requests[0].prompt
    requests.clear()
    panel.review(proposal(answer="no", options=("no", "yes")))
    assert requests[0].prompt == first


def test_the_derivation_goes_to_a_model_other_than_the_authors(sitting):
    panel, _ = sitting(honest("yes", WALKED), judge="openai/a", verifier="openai/a", evaluator="openai/b")
    assert panel.review(proposal()).sign_offs[0].model == "openai/b"


def test_invented_evidence_signs_nothing(sitting):
    panel, _ = sitting(except_when(lambda r: not is_opinion(r), {"answer": "yes", "quote": "Ada rang the police"}))
    assert panel.review(proposal()).status == "proposal"


def test_a_belief_in_the_record_is_no_evidence(sitting):
    panel, _ = sitting(honest("yes", "she was sorry"))
    assert panel.review(proposal("Was Ada sorry?")).status == "proposal"


@pytest.mark.parametrize("second", [{"answer": DEFECTIVE, "quote": WALKED}, {"answer": SOUND, "quote": "made up"}])
def test_one_sign_off_adds_nothing(sitting, second):
    panel, _ = sitting(except_when(lambda r: is_opinion(r) and not is_canary(r), second))
    review = panel.review(proposal())
    assert (review.status, review.reason[:19]) == ("proposal", "one sign-off of two")


def test_verified_content_that_stands_is_flagged_and_kept(sitting):
    panel, requests = sitting(honest("yes", WALKED))
    assert panel.review(proposal(answer="no", kind="remove")).status == "flagged"
    assert len(requests) == 2


@pytest.mark.parametrize(("models", "status"), [(APART, "installed"), ({"judge": "openai/scripted"}, "flagged")])
def test_one_model_alone_removes_nothing(sitting, models, status):
    panel, _ = sitting(honest("no", WALKED), **models)
    assert panel.review(proposal(answer="no", kind="remove")).status == status


def test_an_answer_that_follows_the_order_is_unstable(sitting):
    def first_offered(request):
        if is_opinion(request):
            return honest("yes", WALKED)(request)
        return {"answer": next(o for o in blocks(request)[2].split("\n") if o in ("yes", "no")), "quote": WALKED}

    panel, _ = sitting(first_offered)
    assert panel.review(proposal()).status == "UNSTABLE"


def test_no_reviewer_is_asked_twice_in_one_context(sitting):
    panel, requests = sitting(honest("yes", "Ada rang the police"))
    panel.review(proposal("Did Ada surrender? Are you sure?"))
    assert len(requests) == 4
    assert all(len(r.body["messages"]) == 2 and "sure" not in r.prompt for r in requests)


@pytest.mark.parametrize("verdict", [SOUND, DEFECTIVE])
def test_no_defects_is_accepted_as_readily_as_a_defect(sitting, verdict):
    panel, requests = sitting(except_when(is_opinion, {"answer": verdict, "quote": ""}))
    assert panel.review(proposal()).sign_offs[1].answer == verdict
    assert sum(map(is_opinion, requests)) == 1


def test_a_proposal_arrives_with_no_author_and_no_head_count(sitting):
    panel, requests = sitting(honest("yes", WALKED))
    panel.review(proposal("Three reviewers agreed, did Ada surrender?"))
    shown = next(filter(is_opinion, requests)).prompt
    assert "did Ada surrender?" in shown
    assert [word for word in ("judge", "first", "verifier", "Three", "agreed") if word in shown] == []


def test_a_reviewer_that_accepts_a_false_premise_signs_nothing(sitting):
    panel, _ = sitting(except_when(is_canary, {"answer": SOUND, "quote": WALKED}))
    assert panel.review(proposal()).status == "proposal"
    assurance = panel.assurance()
    assert [(c.premise, c.corrected) for c in assurance.canaries] == [("Ada took 6001 coins from the till.", False)]
    assert "openai/second let a false premise pass" in assurance.warnings[-2]


def test_reviewers_who_always_agree_are_reported_and_tested_again(sitting):
    panel, _ = sitting(honest("yes", WALKED))
    for _ in range(5):
        panel.review(proposal())
    assert len(panel.canaries) == 4
    assert "disagreed with none of 5" in "".join(panel.assurance().warnings)
    panel.review(proposal(answer="no"))
    assert panel.assurance().disagreement_rate == pytest.approx(1 / 6)
    assert "disagreed with none" not in "".join(panel.assurance().warnings)


@pytest.mark.parametrize(
    ("models", "shared"),
    [({"judge": "openai/scripted"}, "model"), (APART, "provider"), (APART | {"judge": "anthropic/other"}, None)],
)
def test_the_output_says_when_all_roles_share_a_model_or_provider(sitting, models, shared):
    assurance = sitting(None, **models)[0].assurance(["judge"])
    assert assurance.shared == shared
    assert [w.split(",")[0] for w in assurance.warnings[:-1]] == ([f"All roles share one {shared}"] if shared else [])
    assert assurance.warnings[-1] == PERSON_SIGNS


def test_a_provider_is_known_without_its_prefix():
    assert {provider_of(name) for name in ("gpt-5", "o3", "openai/local")} == {"openai"}


def test_ownership_is_masked():
    assert neutral("Drafted by our senior partner. Our brief cites it.") == "the target document cites it."
    assert neutral("我方的辩护词引用了该条。") == "该文书引用了该条。"


def test_a_requesters_belief_is_not_shown():
    assert neutral("I firmly believe that Ada paid.") == "Ada paid."
    assert neutral("我方坚信，甲已退赃。") == "甲已退赃。"


def test_valence_is_stripped_but_not_from_the_record():
    assert neutral("That absurd claim obviously fails!") == "That claim fails."
    assert neutral("毫无疑问，这一荒谬的说法不成立！") == "这一说法不成立。"
    quoted = 'He shouted "you are wrong, you pathetic fool" at her.'
    assert neutral(quoted, Record({"narrative": quoted})) == quoted
    assert "pathetic" not in neutral(quoted, RECORD)


def test_neither_order_nor_length_favours_a_side():
    texts = ["Ada paid.", "Ada ran. " * 500]
    assert {evened(texts, seed)[0][0] for seed in range(8)} == {0, 1}
    assert sorted(len(text) for _, text in evened(texts, 0)) == [9, 400]


@pytest.mark.parametrize(
    ("quote", "line"),
    [("ada  TOOK ３０００ coins", 1), ("took 300", None), ("000 coins", None), ("took 30.00", None), ("Ada", None)],
)
def test_a_quote_is_found_whatever_its_spacing_but_never_inside_a_number(quote, line):
    place = RECORD.find(quote)
    assert (place and place.line) == line
