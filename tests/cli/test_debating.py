"""`debate`, `shifts`, `transcript` and `eval --debate`, as a user runs them."""

import json

import pytest
from debaters import DISPUTED, EVIDENCE, HIGH, LOW, PROSECUTION, advocate, case_data, court, judge
from reviewers import honest
from scripted import SERVER_ERROR, in_turn
from support import THEFT, fact, law

from lexhorn.adjudicator.docket import open_docket

HEAVY = {"defendants": [{"name": "Ada", "range": [{"sanction": "prison", "min_months": 36, "max_months": 120}]}]}
LIGHT = {"cited": ["10"], "defendants": [{"name": "Ada", "sentence": {"sanction": "prison", "months": 8}}]}
SETTLED = fact("steal", value=2000)


@pytest.fixture
def town(write):
    return ["--pack", write("town.law", law(THEFT))]


@pytest.fixture
def debate(lexhorn, write, town):
    return lambda data, *flags: lexhorn("debate", write("case.json", json.dumps(data)), *town, *flags)


def test_a_debate_is_printed_written_as_a_page_and_kept(debate, lexhorn, scripted, tmp_path):
    server, page, docket = scripted(court(finds=HIGH)), tmp_path / "debate.html", ["--docket", tmp_path / "d.sqlite"]
    ran = debate(case_data(expect=HEAVY), *server.flags, "--html", page, *docket)
    assert (ran.code, ran.err) == (0, "ruling 1 is on the docket\n")
    assert "I1 steal.value: 40,000 coins [entered" in ran.out and "now guilty (theft; prison 3 years to 10" in ran.out
    assert "All roles share one model" in ran.out and "secret" not in ran.out
    assert page.read_text("utf-8").count("<circle") == 3 and "secret plan" in page.read_text("utf-8")
    assert lexhorn("transcript", 1, *docket).out == ran.out
    assert lexhorn("transcript", 1, *docket, "--html", "-").out == page.read_text("utf-8")
    assert json.loads(lexhorn("transcript", 1, *docket, "--json", "--public").out)["strategies"] == []
    assert lexhorn("transcript", 2, *docket).code == 2
    with open_docket(docket[1]) as opened:
        entry = opened.rulings.get(1)
    assert entry.sign_offs == [] and ran.out.endswith("A person must review it, and sign.\n")
    assert entry.as_result().facts[-1].side == "court" and len(entry.calls) == len(server.requests)


def test_the_ledger_says_what_changed_at_what_cost_and_who_agreed(debate, lexhorn, scripted, docket_url):
    heavy, refused = scripted(court(finds=HIGH)), scripted(court(finds=HIGH, reviewer=honest(LOW, EVIDENCE[LOW])))
    runs = [(case_data(expect=HEAVY), heavy), (case_data(expect=LIGHT), heavy), (case_data(), refused)]
    heard = [json.loads(debate(data, *server.flags, "--docket", docket_url, "--json").out) for data, server in runs]
    assert debate(case_data(SETTLED), "--docket", docket_url).err == "ruling 4 is on the docket\n"
    lexhorn("docket", "sign", 2, "--by", "Ann Reader", "--disagree", "--docket", docket_url)
    ledger = json.loads(lexhorn("shifts", "--docket", docket_url, "--json", "--limit", 2).out)
    assert [(s["ruling_id"], s["changed"], s["gold_agreed"], s["signer_agreed"]) for s in ledger["items"]] == [
        (3, False, None, None),
        (2, True, False, False),
    ]
    totals = ledger["totals"]
    assert totals["tokens"] == sum(each["usage"]["tokens"] for each in heard) > 0
    shares = ("changed", "gold_agreed", "helped", "harmed", "signer_disagreed", "reviewers_disagreed")
    assert [tuple(totals[name].values()) for name in shares] == [(2, 3), (1, 2), (1, 2), (1, 2), (1, 1), (1, 3)]
    printed = lexhorn("shifts", "--docket", docket_url).out
    assert "Ada, range: custody 1-6 months, prison 6-36 months → prison 36-120 months" in printed
    assert "gold label: disagrees; signer: disagrees" in printed


def test_the_ledger_warns_of_reviewers_who_never_disagree(debate, lexhorn, tmp_path):
    docket = tmp_path / "d.sqlite"
    debate(case_data(SETTLED), "--docket", docket)
    warnings = []
    for details in ({"reviews": 9}, {"reviews": 1}, {"reviews": 1, "reviews_against": 1}):
        with open_docket(docket) as opened:
            opened.shifts.add(1, before=[], after=[], details=details)
        warnings.append("have not disagreed once in 10" in lexhorn("shifts", "--docket", docket).out)
    assert warnings == [False, True, False]


@pytest.mark.parametrize(("lang", "said"), [("en", "no model is called"), ("zh", "不调用模型")])
def test_a_shut_gate_needs_no_model_and_says_why(debate, tmp_path, lang, said):
    ran = debate(case_data(SETTLED), "--lang", lang, "--html", tmp_path / "page.html")
    assert ran.code == 0 and said in ran.out and said in (tmp_path / "page.html").read_text("utf-8")


def test_public_output_holds_no_strategy(debate, scripted, tmp_path):
    ran = debate(case_data(), *scripted(court()).flags, "--json", "--public", "--html", tmp_path / "page.html")
    assert json.loads(ran.out)["debated"] and "secret" not in ran.out + (tmp_path / "page.html").read_text("utf-8")


def test_faults_are_found_before_any_call(debate, scripted, tmp_path, write):
    server = scripted(court())
    for data, flags, cause in [
        (case_data(), ["--html", tmp_path / "case.json"], "is also an input"),
        (case_data(), ["--html", "-", "--json"], "standard output"),
        (case_data(), ["--docket", tmp_path], str(tmp_path)),
        (case_data(), ["--brief", write("brief.txt", " ")], "holds no text"),
        (case_data(), ["--sources", tmp_path / "nowhere"], "nowhere"),
        (case_data(expect={"cited": 7}), ["--docket", tmp_path / "d.sqlite"], "expect.cited"),
        (case_data(fact("steal", valeu=1)), [], "did you mean"),
    ]:
        ran = debate(data, *server.flags, *flags)
        assert ran.code == 2 and cause in ran.err, ran
    assert server.requests == []
    ran = debate(case_data())
    assert ran.code == 2 and "steal.value" in ran.err and "--model" in ran.err


def test_a_failed_model_exits_4_keeps_its_calls_and_spoils_no_page(debate, scripted, write, tmp_path, monkeypatch):
    monkeypatch.setenv("LEXHORN_MODEL_RETRIES", "0")
    page, docket = write("page.html", "the old page"), tmp_path / "d.sqlite"
    ran = debate(case_data(), *scripted(court(judge=in_turn(SERVER_ERROR))).flags, "--html", page, "--docket", docket)
    assert ran.code == 4 and "judge" in ran.err and page.read_text() == "the old page"
    with open_docket(docket) as opened:
        assert (opened.calls.page().total, opened.rulings.page().total) == (3, 0)


@pytest.fixture
def theft(lexhorn, write, shared):
    data = case_data(fact("steal", value=9000, fault="intent"), region="CN-SH")
    flags = ["--sources", shared / "law", "--json"]

    def run(brief, *more):
        path = write("case.json", json.dumps(data))
        ran = lexhorn("debate", path, "--brief", write("brief.txt", brief), *flags, *more)
        assert ran.code == 0, ran
        return json.loads(ran.out)

    return run


def test_a_brief_s_sound_citations_leave_the_gate_shut(theft):
    assert not theft("请依《中华人民共和国刑法》第二百六十四条处理。")["debated"]


@pytest.mark.parametrize(("finds", "status"), [("wrong as written", "installed"), ("right as written", "flagged")])
def test_a_flagged_citation_is_debated_and_no_argument_verifies_it(theft, scripted, finds, status):
    invented = advocate(HIGH, PROSECUTION, closing={"text": "另见《中华人民共和国刑法》第九百条。"})
    server = scripted(court(finds=finds, prosecutor=invented, reviewer=honest(finds, "The check of")))
    heard = theft("这是起草人的私见。请依《中华人民共和国刑法》第二百六十四条第五款处理。", *server.flags)
    assert [(each["kind"], each["status"]) for each in heard["decisions"]] == [("citation", status)]
    assert "第五款" in heard["decisions"][0]["about"] and not heard["changed"]
    assert not any("私见" in request.prompt for request in server.requests)
    closing = heard["transcript"]["turns"][4]
    assert closing["forfeited"] and "第九百条` fails its check" in closing["refusals"][0]


def test_eval_compares_the_three_arms_across_seeds(lexhorn, write, town, scripted):
    """Under one seed the judge is right and under the other it abstains, so that there is a variance to find."""
    right, abstaining = judge((HIGH, 80, "R3")), judge((HIGH, 10, "R3"))
    server = scripted(court(finds=HIGH, judge=lambda r: (right if r.body["seed"] == 5 else abstaining)(r)))
    cases = [case_data(*DISPUTED, expect=HEAVY), case_data(SETTLED, expect=LIGHT)]
    path = write("cases.jsonl", "\n".join(map(json.dumps, cases)))
    ran = lexhorn("eval", path, *town, *server.flags, "--debate", "--seed", 5, "--seeds", 2, "--json")
    none, gated, ungated = json.loads(ran.out)["arms"].values()
    assert ran.code == 0 and (none["accuracy_by_seed"], none["variance"], none["tokens_per_case"]) == ([50, 50], 0, 0)
    assert (gated["accuracy_by_seed"], gated["accuracy"], gated["variance"]) == ([100, 50], 75, 1250)
    assert (gated["debated"], ungated["debated"], gated["helped"], gated["harmed"]) == (1, 2, 0.5, 0)
    assert 0 < gated["tokens_per_case"] < ungated["tokens_per_case"]


def test_eval_counts_a_failed_debate_as_wrong(lexhorn, write, town, scripted, monkeypatch):
    monkeypatch.setenv("LEXHORN_MODEL_RETRIES", "0")
    path = write("cases.jsonl", json.dumps(case_data(SETTLED, expect=LIGHT)))
    ran = lexhorn("eval", path, *town, *scripted(in_turn(SERVER_ERROR)).flags, "--debate", "--seeds", 1)
    rows = {line.split()[0]: line.split()[1:] for line in ran.out.splitlines()}
    assert ran.code == 4 and "cases.jsonl:1" in ran.err
    assert (rows["gated"][0], rows["ungated"][0], rows["ungated"][-1]) == ("100.0", "0.0", "1")


def test_eval_refuses_what_it_cannot_score_before_any_call(lexhorn, write, town, scripted):
    server = scripted(court())
    path = write("cases.jsonl", f"{json.dumps(case_data(expect=HEAVY))}\n{json.dumps(case_data())}")
    for flags, cause in [([], "--model"), (server.flags, "cases.jsonl:2"), ([*server.flags, "--robustness"], "drop")]:
        ran = lexhorn("eval", path, *town, "--debate", *flags)
        assert ran.code == 2 and cause in ran.err, ran
    assert server.requests == []
