"""`lexhorn moot` and its subcommands."""

import json
import re
import signal
import subprocess
import sys
from threading import Event

import pytest
import yaml
from briefs import law_folder
from litigants import GOOSE, LOAN, LOAN_CASE, NIGHT, STALL, TITLE, asked, bench_of, lines, reflection
from scripted import HANG, SERVER_ERROR
from support import ROOT
from typer.main import get_command

from lexhorn.adjudicator.docket import open_docket
from lexhorn.cli.main import application

QUESTION = {"question": "集日的摊位费是多少？", "options": {"A": "二十元", "B": "三十元"}, "answer": "B"}


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("LEXHORN_DOCKET", raising=False)
    monkeypatch.setenv("LEXHORN_MODEL_RETRIES", "0")
    law_folder(tmp_path / "law")


@pytest.fixture
def moot(lexhorn, scripted):
    def run(*arguments, stdin="", **replies):
        server = scripted(bench_of(**replies))
        return lexhorn("moot", *arguments, "--rounds", 1, "--on", "2023-03-01", *server.flags, stdin=stdin), server

    return run


def test_a_trial_is_printed_stored_and_paged(moot, lexhorn, write, tmp_path):
    path = write("loan.yaml", yaml.safe_dump(LOAN | {"case": LOAN_CASE, "defence": "<script>不认</script>"}))
    ran, _ = moot(path, "--html", "trial.html", "--lang", "zh", "--public")
    page = (tmp_path / "trial.html").read_text(encoding="utf-8")
    assert (ran.code, ran.err) == (0, "transcript 1 is on the docket\n")
    assert "被告支付本金97,000元" in ran.out and "被告支付本金97,000元" in page
    assert "secret of" not in page + ran.out and "<script>" not in page
    assert "secret of the plaintiff" in lexhorn("transcript", 1, "--html", "-").out
    assert "[opponent] 收回摊位: 对方用单据说话" in lexhorn("moot", "memories", "--lawyer", "second").out


def test_two_documents_as_people_save_them_are_the_same_suit(moot, write):
    moot(write("suits.jsonl", lines(STALL, NIGHT)), "--id", "stall")
    complaint = write("a.txt", STALL["complaint"].replace("\n", "\r\n").encode("gbk"))
    ran, server = moot(complaint, write("b.txt", "\ufeff" + STALL["defence"]), "--json")
    assert json.loads(ran.out)["ruling"]["order"] == "驳回原告的请求。" and not asked(server, "reflection")


@pytest.mark.parametrize(("seat", "other"), [("plaintiff", "defendant"), ("defendant", "plaintiff")])
def test_a_person_takes_either_seat_under_the_same_rules(seat, other, moot, write):
    typed = f"依{TITLE}第九条\n见 ｄ１，{TITLE}第二条第二款正是此意。\n".encode()
    typed = b"%PDF-1.4 pasted by mistake\n" + typed
    ran, server = moot(write("s.jsonl", lines(STALL)), "--seat", seat, "--sources", "law", "--json", stdin=typed)
    transcript = json.loads(ran.out)["transcript"]
    [turn] = (turn for turn in transcript["turns"] if turn["seat"] == f"{seat}_lawyer")
    assert [cite["place"] for cite in turn["points"][0]["cites"]] == ["defence:1", "market.md:5"]
    assert "Not accepted" in ran.err and "D1 被告那半个月" in ran.err and "secret of" not in ran.err
    assert [each["id"] for each in transcript["seats"] if each["person"]] == [f"{seat}_lawyer"]
    assert (
        not asked(server, "argument", seat) and asked(server, "reflection") == asked(server, "reflection", other) != []
    )


def test_a_persons_words_are_kept_when_the_model_fails(moot, lexhorn, write):
    ran, _ = moot(write("s.jsonl", lines(STALL)), "--seat", "plaintiff", stdin="my own words\n", ruling=SERVER_ERROR)
    assert ran.code == 4 and "HTTP 500" in ran.err and "my own words" in lexhorn("transcript", 1).out


def test_a_killed_training_resumes(moot, scripted, write):
    path, reached = write("suits.jsonl", lines(STALL, NIGHT, STALL, GOOSE)), Event()

    def hanging(request):
        return reached.set() or HANG if "照明费" in request.prompt else reflection()

    command = [sys.executable, "-m", "lexhorn.cli", "moot", "train", path, "--rounds", "1"]
    with subprocess.Popen([*command, *scripted(bench_of(reflection=hanging)).flags]) as process:
        try:
            assert reached.wait(300)
        finally:
            process.send_signal(signal.SIGKILL)
    ran, _ = moot("train", path)
    assert ran.out == "night: transcript 2\ngoose: transcript 3\n2 tried, 1 already learnt, 0 failed\n"
    with open_docket("docket.sqlite") as docket:
        assert len(docket.memories.of("first")) == len(docket.memories.of("second")) == 9


def test_a_training_goes_past_a_failed_suit_and_stops_for_a_dead_server(moot, write):
    path = write("suits.jsonl", lines(STALL, NIGHT, GOOSE, GOOSE | {"defence": "No."}))
    dead, server = moot("train", path, plan=SERVER_ERROR)
    assert dead.code == 4 and "3 cases in a row" in dead.err and len(server.requests) == 6
    ran, _ = moot("train", path, "--limit", 2, reflection=lambda r: reflection() if "照明费" in r.prompt else "no")
    assert ran.code == 1 and "stall: " in ran.err and ran.out.endswith("1 tried, 0 already learnt, 1 failed\n")


def test_the_bench_leaves_out_trained_suits_and_changes_nothing(moot, write):
    moot("train", write("train.jsonl", lines(STALL)))
    files = [
        "--suits",
        write("test.jsonl", lines(STALL, NIGHT)),
        "--questions",
        write("q.json", json.dumps([QUESTION])),
    ]
    verdict = dict.fromkeys(("reasons", "cognitive_agility", "professional_knowledge", "logical_rigour"), "first")
    ran, server = moot("bench", *files, answer={"answer": "B"}, verdict=verdict)
    assert re.search(r"evolved +1/1 +100.0%", ran.out) and re.search(r"base +logical rigour +0 +2 +0 +2 +0", ran.out)
    assert "learnt from them: 1 suit" in ran.out and "no retrieval lawyer" in ran.out and "own model" in ran.out
    assert not any("因病住院" in request.prompt for request in server.requests)
    with open_docket("docket.sqlite") as docket:
        assert (docket.transcripts.page().total, len(docket.memories.trials())) == (1, 1)


def test_prepared_sets_can_be_tried_and_a_bad_row_spoils_no_other(moot, lexhorn, write, tmp_path):
    ran = lexhorn("moot", "prepare", write("raw.jsonl", lines(STALL, GOOSE) + "{oops\n"), "--out", "sets", "--json")
    assert ran.code == 1 and "raw.jsonl:3" in ran.err
    assert json.loads(ran.out) == {"read": 2, "faulty": 1, "train": 1, "test": 1, "dropped": {}, "embedding": "tf-idf"}
    assert moot("train", "sets/train.jsonl")[0].out.endswith("1 tried, 0 already learnt, 0 failed\n")
    assert "is also an input" in lexhorn("moot", "prepare", "sets", "--out", "sets").err


BAD_RATE = LOAN_CASE | {"facts": [{"actor": "B", "action": "borrow", "conditions": {"monthly_rat": "3%"}}]}


@pytest.mark.parametrize(
    ("rows", "arguments", "message"),
    [
        ([], ["train"], "rows.jsonl: is empty"),
        ([STALL, {"complaint": "a"}], ["train"], "rows.jsonl:2:1: defence: is missing"),
        ([{"compliant": "a", "defence": "b"}], [], "did you mean"),
        ([STALL | {"defense": "b"}], [], "`defence` is given twice"),
        ([STALL | {"defence": "…"}], [], "defence: has no words"),
        ([STALL | {"defence": "长" * 20_001}], [], "limit of 20,000"),
        ([STALL, LOAN | {"case": BAD_RATE}], ["train"], "monthly_rate"),
        ([STALL, NIGHT], [], "holds 2 suits"),
        ([STALL, NIGHT], ["--id", "stal"], "did you mean"),
        ([STALL], ["--lawyers", "a,a"], "two different names"),
        ([STALL], ["--sources", "absent"], "no such folder"),
        ([STALL], ["--pack", "us-drugs"], "decides no claims"),
        ([STALL], ["--html", "rows.jsonl"], "is also an input"),
        ([STALL], ["--model", "clerk=none"], "the clerk has no model"),
        ([QUESTION | {"answer": "AB"}], ["bench", "--questions"], "`AB` is not one of the letters A, B"),
        ([QUESTION | {"options": ["one"]}], ["bench", "--questions"], "from 2 to 26 options"),
        ([QUESTION], ["bench", "--sizes", "5", "--questions"], "has learnt from 0 trials"),
        ([QUESTION], ["bench", "--sizes", "x", "--questions"], "--sizes: give"),
        ([STALL], ["bench", "--suits"], "has no rival"),
    ],
)
def test_bad_input_is_named_before_a_model_is_asked(rows, arguments, message, moot, write):
    ran, server = moot(*arguments, write("rows.jsonl", lines(*rows)))
    assert (ran.code, server.requests) == (2, []) and message in ran.err, ran


def test_the_public_suits_and_questions_are_read_whole(shared):
    from lexhorn.agents.moot.bench.questions import Question
    from lexhorn.agents.moot.rows import rows_in
    from lexhorn.agents.moot.suits import Suit

    assert len(list(rows_in(shared / "cases/civil/pleadings.jsonl", Suit))) == 550
    assert len(list(rows_in(shared / "cases/civil/exam-questions.jsonl", Question))) == 1000


def test_the_manual_has_every_flag_and_both_languages_every_word():
    manual = (ROOT / "site/docs/moot.md").read_text(encoding="utf-8")
    commands = get_command(application("moot")).commands["moot"].commands
    names = {*commands, *(p.opts[0] for command in commands.values() for p in command.params if p.opts[0][:2] == "--")}
    assert {name for name in names if name not in manual} == set()
    en, zh = (yaml.safe_load((ROOT / f"agents/moot/words/{lang}.yaml").read_bytes()) for lang in ("en", "zh"))
    assert {k: isinstance(v, dict) and [*v] for k, v in en.items()} == {
        k: isinstance(v, dict) and [*v] for k, v in zh.items()
    }


def test_a_trial_need_not_be_learnt_from(moot, lexhorn, write):
    ran, server = moot(write("s.jsonl", lines(STALL)), "--no-learn")
    assert (ran.code, asked(server, "reflection")) == (0, [])
    assert json.loads(lexhorn("moot", "memories", "--json").out)["cases"] == []
