"""`eval --model` counts what scripted models do. None of these numbers says anything of a real model."""

import json

import pytest
from advocates import act, brief, counsel, said
from scripted import SERVER_ERROR, in_turn
from support import THEFT, fact, law, pack_of, result_of

from lexhorn.agents.evaluation.unaided import Verdict, _defendant
from lexhorn.agents.evaluation.validity import keeps_to_ruling, keeps_to_statute

STORY = "On 3 May 2020 Ada took a ring worth 20,000 coins from a stall. She then surrendered."
RING = act("steal", "Ada took a ring", said("value", "20000", "worth 20,000 coins"))
PLEA = brief(circumstances=[said("surrendered", True, "She then surrendered")])
SENTENCE = {"sanction": "prison", "months": 20}
EXPECT = {"cited": ["10", "50"], "defendants": [{"name": "Ada", "charges": ["theft"], "sentence": SENTENCE}]}
ALONE = {"name": "Ada", "guilty": True, "articles": ["10"], "sanction": "prison", "months": 96}


def holding(months=20):
    penalty = {"sanction": "prison", "months": months, "added": [{"sanction": "fine", "amount": 500}]}
    return {
        "verdict": "guilty",
        "articles": ["10"],
        "sentence": penalty,
        "reasons": "The taking is proved beyond doubt.",
    }


def judge(request):
    return {"defendants": [ALONE]} if "defendants" in request.schema["properties"] else holding()


@pytest.fixture
def evaluate(lexhorn, scripted, write):
    def command(handler, *flags, cases=1):
        server = command.server = scripted(handler)
        path = write("cases.jsonl", (json.dumps({"narrative": STORY, "expect": EXPECT}) + "\n") * cases)
        return lexhorn("eval", path, "--pack", write("town.law", law(THEFT)), "--resamples", 5, *server.flags, *flags)

    return command


def test_one_defendant_takes_four_calls_with_the_judge(evaluate, monkeypatch):
    monkeypatch.setenv("LEXHORN_MODEL_INPUT_PRICE", "10")
    figures = json.loads(evaluate(counsel(brief(RING), PLEA, other=judge), "--json").out)
    assert [request.role for request in evaluate.server.requests] == ["prosecutor", "defence", "formaliser", "judge"]
    assert [figures[name] for name in ("calls_per_case", "validity", "months_mae")] == [4, 100, 0]
    read = sum(len(request.prompt) // 4 + 1 for request in evaluate.server.requests)
    assert figures["tokens_per_case"] > read and figures["cost_per_case"] == round(read / 100_000, 5)
    assert "So we say." in evaluate.server.requests[-1].prompt
    assert figures["models"]["judge"] == "openai/scripted"


def test_an_unlawful_sentence_is_redrafted_and_the_call_is_counted(evaluate):
    figures = json.loads(evaluate(counsel(brief(RING), PLEA, other=in_turn(holding(96), holding())), "--json").out)
    assert [figures[name] for name in ("calls_per_case", "validity", "months_mae")] == [5, 100, 0]


def test_each_ablation_leaves_out_its_part(evaluate, tmp_path):
    handler = counsel(brief(RING), PLEA, other=judge)
    rows = json.loads(evaluate(handler, "--json", "--ablation", "all").out)["ablations"]
    assert {name: (row["calls_per_case"], row["validity"], row["general_f1"]) for name, row in rows.items()} == {
        "full": (4, 100, 100),
        "no-defence": (3, 100, 0),
        "no-solver": (4, 0, 0),
        "no-judge": (3, 100, 100),
        "model-alone": (1, 100, 0),
    }
    assert rows["no-judge"]["months_mae"] > 0 and rows["model-alone"]["months_mae"] == 76
    ran = evaluate(handler, "--ablation", "no-judge", "--html", tmp_path / "report.html")
    assert "\nno-judge " in ran.out and "no-solver" not in ran.out
    assert '<th scope="row">no-judge</th>' in (tmp_path / "report.html").read_text("utf-8")


def test_a_case_on_which_the_model_fails_is_a_miss_and_exits_4(evaluate):
    ran = evaluate(counsel(in_turn("no", "no", "no", brief(RING)), PLEA, other=judge), "--json", cases=2)
    assert [ran.code, *map(json.loads(ran.out).get, ("failed", "validity"))] == [4, 1, 50]
    assert "cases.jsonl:1: full: the prosecutor's model" in ran.err


def test_a_model_that_is_down_stops_the_run(evaluate):
    ran = evaluate(lambda _: SERVER_ERROR, cases=9)
    assert (ran.code, ran.out) == (4, "") and "stopped after 3 cases" in ran.err


@pytest.mark.parametrize(
    "flags", [["--gold-articles"], ["--model", "defence=none"], ["--model", "judge=none", "--ablation", "all"]]
)
def test_flags_that_do_not_go_together_cost_no_call(evaluate, flags):
    assert (evaluate(counsel(), *flags).code, evaluate.server.requests) == (2, [])


def test_an_ablation_needs_a_model(lexhorn, write):
    ran = lexhorn("eval", write("cases.jsonl", "{}\n"), "--pack", write("town.law", law(THEFT)), "--ablation", "all")
    assert ran.code == 2 and "--model" in ran.err


@pytest.mark.parametrize(
    ("change", "by_ruling", "by_statute"),
    [
        ({"months": 20}, True, True),
        ({"months": 96}, False, True),
        ({"months": 150}, False, False),
        ({"months": 2}, False, False),
        ({"months": None}, False, False),
        ({"sanction": "life", "months": None}, False, False),
        ({"sanction": None}, False, False),
        ({"months": 20, "articles": ["10", "50"]}, False, True),
        ({"months": 20, "articles": ["10", "99"]}, False, False),
        ({"months": 20, "articles": []}, False, False),
        ({"guilty": False, "sanction": None}, False, True),
        ({"guilty": False}, False, False),
    ],
)
def test_validity_can_fail(change, by_ruling, by_statute):
    pack = pack_of(THEFT)
    ruling, verdict = result_of(pack, fact("steal", value=20000)), Verdict(**ALONE | change)
    outcome = ruling.model_copy(update={"defendants": [_defendant(verdict)], "cited": verdict.articles})
    assert (keeps_to_ruling(outcome, ruling, pack), keeps_to_statute(outcome, pack)) == (by_ruling, by_statute)
