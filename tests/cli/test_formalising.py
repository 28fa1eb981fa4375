"""`formalise`, `accept` and `formalise-bench`, against scripted models and a real one."""

import json
from pathlib import Path

import pytest
from formalisers import ACT, CASES, DRAFT, QUOTE, RULE, court
from scripted import FAULTS, SERVER_ERROR
from support import THEFT, law

from lexhorn.adjudicator.docket import open_docket
from lexhorn.agents.formalising.accepting import read_proposal
from lexhorn.agents.formalising.drafting import PROMPT
from lexhorn.agents.verification.panel import DEFECTIVE, SOUND
from lexhorn.compiler.drafts import as_written
from lexhorn.compiler.load import compile_sources, load_pack
from lexhorn.grammar.source import Source

DUMPING = ("act.txt", "--pack", "town", "--heading", "Section 1.", "--cases", "dumping.yaml")
ALONE = ("--model", "verifier=none", "--model", "evaluator=none")
OTHERS = ("--model", "verifier=openai/second", "--model", "evaluator=openai/third")
TOO_HIGH = DRAFT.replace(">= 20 kg", "> 20 kg")
THEFT_CASE = """\
id: plain-theft
date: 2024-01-01
facts: [{actor: Ada, action: steal, conditions: {value: 1000 coins}}]
expect: {defendants: [{name: Ada, verdict: guilty}]}
"""


@pytest.fixture(autouse=True)
def town(tmp_path, monkeypatch, write):
    monkeypatch.chdir(tmp_path)
    write("act.txt", ACT)
    write("dumping.yaml", CASES)
    write("town/theft.yaml", THEFT_CASE)
    return write("town/pack.law", law(THEFT))


@pytest.fixture
def formalise(lexhorn, scripted):
    def run(handler, *arguments):
        server = scripted(handler)
        ran = lexhorn("formalise", *server.flags, "--json", *arguments)
        ran.requests, ran.proposal = server.requests, json.loads(ran.out or "null")
        return ran

    return run


@pytest.fixture
def enacted(formalise, lexhorn, write):
    """Puts a draft in the pack, pinned, with its case. Gives the file."""

    def enact(draft):
        assert formalise(court(draft), *DUMPING[:-2], *ALONE, "--out", "first").code == 0
        assert lexhorn("accept", "first", "--unconfirmed").code == 0
        write("law/act.txt", ACT)
        write("town/dumping.yaml", CASES)
        return Path("town/act.law")

    return enact


def files(folder="town"):
    return {path: path.read_bytes() for path in Path(folder).rglob("*")}


def directions(proposal):
    return {change["article"]: change["direction"] for change in proposal["differences"]["changes"]}


def stages(proposal):
    return [sorted({failure["stage"] for failure in round["failures"]}) for round in proposal["rounds"]]


def test_each_kind_of_failure_goes_back_until_a_draft_passes(formalise, lexhorn):
    no_clause = DRAFT.replace("    otherwise\n", "    when weight < 20 kg\n")
    drafts = (DRAFT.replace("custody", "flogging"), no_clause, DRAFT.replace("500 kg", "400 kg"), TOO_HIGH, DRAFT)
    before = files()
    ran = formalise(court(*drafts), *DUMPING, *OTHERS, "--rounds", 5, "--out", "p", "--docket", "d.sqlite")
    proposal = ran.proposal
    assert (ran.code, proposal["status"]) == (0, "confirmed")
    assert stages(proposal) == [["compile"], ["cases", "lint"], ["figures"], ["cases"], []]
    fed_back = ("flogging", "no-clause", "400 kg is not in the text", "the case at-the-line failed")
    assert all(words in request.prompt for words, request in zip(fed_back, ran.requests[1:], strict=False))
    assert directions(proposal)["20"] == "harsher"
    assert [(case["case"], case["faults"]) for case in proposal["cases"]] == [("at-the-line", [])]
    assert files() == before and Path("p/draft.law").read_text() == proposal["law"]
    assert "Semantic diff" in Path("p/proposal.txt").read_text()
    with open_docket("d.sqlite") as docket:
        assert docket.calls.page().total == proposal["calls"] == len(ran.requests)

    assert lexhorn("accept", "p").code == 0
    assert lexhorn("check", "town", "--sources", ".", "--only", "town/act.law", "--strict").code == 0
    assert lexhorn("test", "town", "--cases", "dumping.yaml").code == 0
    again = lexhorn("accept", "p")
    assert again.code == 2 and "has changed since" in again.err


def test_the_model_is_shown_the_packs_names_with_their_types(formalise):
    prompt = formalise(court(DRAFT), *DUMPING, *ALONE).requests[0].prompt
    declared = [line for line in law(THEFT).splitlines() if ": " in line or line.startswith("sanction")]
    assert len(declared) == 11 and [line for line in declared if line not in prompt] == []


def test_the_examples_in_the_prompt_are_a_pack():
    examples = [Source(name, (PROMPT.parent / name).read_text("utf-8")) for name in ("header.law", "example.law")]
    assert compile_sources(examples).diagnostics == []


def test_the_rounds_are_bounded_and_the_nearest_draft_is_kept(formalise, lexhorn):
    ran = formalise(court(TOO_HIGH, "nonsense"), *DUMPING, "--rounds", 3, "--out", "p")
    assert (ran.code, ran.proposal["status"], len(ran.requests)) == (1, "failed", 3)
    assert "> 20 kg" in ran.proposal["law"] and ran.proposal["confirmation"] is None
    assert "failed its checks" in lexhorn("accept", "p", "--unconfirmed").err


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('waive figure "400: trust me"', "a draft cannot use `waive`"),
        ('unofficial "trust me"', "a draft cannot use `unofficial`"),
        ('source "act" "Section 2."', "400 kg is not in the text"),
        ("in force from 2031-05-17", "2031-05-17 is not in the text"),
        ("> as the mayor pleases", "[quote]"),
    ],
)
def test_a_draft_cannot_choose_what_it_is_held_to(formalise, line, cause):
    draft = DRAFT.replace("500 kg", "400 kg").replace("  action dump\n", f"  {line}\n  action dump\n")
    ran = formalise(court(draft), *DUMPING, "--rounds", 1)
    assert ran.code == 1 and cause in str(ran.proposal["failures"]) and "Section 2" not in ran.proposal["law"]


def test_a_draft_that_breaks_the_packs_own_case_fails(formalise):
    theft = (
        "article 10\n  action steal\n  condition weight >= 20 kg\n  norm prohibited\n  clause 1\n    penalty custody"
    )
    ran = formalise(court(f"{DRAFT}\n{theft}"), *DUMPING, "--rounds", 1)
    assert ran.code == 1 and "the case plain-theft failed" in str(ran.proposal["failures"])


def test_a_later_version_ends_the_earlier_one(formalise, lexhorn, enacted):
    path = enacted(DRAFT)
    path.write_bytes(path.read_text().replace("\n", "\r\n").encode("utf-8-sig"))
    later = RULE.replace("  summary", "  in force from 2025-01-01\n  summary").replace(">= 500", "> 500")
    ran = formalise(court(RULE, later), *DUMPING, *ALONE, "--in-force", "2025年1月1日", "--out", "p")
    assert stages(ran.proposal) == [["compile"], []] and lexhorn("accept", "p", "--unconfirmed").code == 0
    assert [str(version.period.end) for version in load_pack("town").versions["20"]] == ["2025-01-01", "9999-12-31"]
    saved = path.read_bytes()
    assert saved.startswith(b"\xef\xbb\xbf") and saved.count(b"\n") == saved.count(b"\r\n")


def test_a_new_pack_stands_alone(formalise, lexhorn):
    ran = formalise(court(law(DRAFT), second=law(DRAFT)), "act.txt", "--new", "--cases", "dumping.yaml", "--out", "p")
    assert ran.proposal["status"] == "confirmed" and ran.proposal["files"] == []
    assert lexhorn("test", "p/draft.law", "--cases", "dumping.yaml").code == 0
    assert "a pack of its own" in lexhorn("accept", "p").err
    unsourced = [f["written"] for f in ran.proposal["checklist"]["figures"] if f["status"] == "unverified"]
    assert unsourced == ["6 months", "6 months", "15 years"]
    assert ran.proposal["checklist"]["unused"] == []


def test_the_checklist_places_each_figure_and_lists_what_was_left_out(formalise):
    whole = formalise(court(DRAFT), *DUMPING, *ALONE).proposal["checklist"]
    places = [(figure["written"], figure["checks"]["text"]["checked_against"]["line"]) for figure in whole["figures"]]
    assert places == [("20 kg", 4), ("500 kg", 5), ("1 year", 5), ("3 years", 5)]
    assert whole["unused"] == [] and [omission["place"]["line"] for omission in whole["omissions"]] == [8]

    lazy = DRAFT[: DRAFT.index("  clause 2")].replace("> unless the town licensed it", 'omits "large dumps"')
    part = formalise(court(lazy), *DUMPING, *ALONE).proposal["checklist"]
    assert [unused["written"] for unused in part["unused"]] == ["500 kg", "1 year", "3 years"]
    assert [omission["place"]["line"] for omission in part["omissions"]] == [4, 8] and part["omits"] == ["large dumps"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "gbk", "utf-16"])
def test_a_chinese_text_is_read_as_it_was_saved(formalise, write, encoding):
    text = (
        "第一条　倾倒垃圾二十千克以上的，处拘留；但是经过许可的除外。\r\n五百千克以上的，处一年以上３年以下监禁。\r\n"
    )
    write("条例.txt", text.encode(encoding))
    draft = "unit 千克 is 1 kg\nunit 年 is 1 year\n" + DRAFT.replace("  > unless the town licensed it\n", "")
    proposal = formalise(court(draft), "条例.txt", "--pack", "town", *ALONE).proposal
    assert proposal["failures"] == [] and [file["path"] for file in proposal["files"]] == ["条例.law"]
    assert [omission["text"] for omission in proposal["checklist"]["omissions"]] == ["但是经过许可的除外。"]
    assert any("No case was run" in notice for notice in proposal["notices"])


def test_the_second_derivation_is_blind_and_judged_by_meaning(formalise):
    reworded = RULE.replace("weight >= 20 kg", "not weight < 20_000 g")
    ran = formalise(court(DRAFT, second=reworded), *DUMPING, *OTHERS)
    derivation, opinion = ran.requests[1:3]
    assert (derivation.model, opinion.model, ran.proposal["status"]) == ("second", "third", "confirmed")
    assert "weight: mass" in derivation.prompt and ">= 20 kg" not in derivation.prompt
    assert ">= 20 kg" in opinion.prompt and not any("author" in request.prompt for request in (derivation, opinion))
    confirmation = ran.proposal["confirmation"]
    assert [signed["quote"] for signed in confirmation["review"]["sign_offs"]] == [QUOTE, QUOTE]
    assert confirmation["assurance"]["shared"] == "provider"


@pytest.mark.parametrize(
    ("reviewers", "reason"),
    [
        ({"second": RULE.replace(">= 500", "> 500")}, "differs in article 20"),
        ({"second": "nonsense"}, "does not compile"),
        ({"second": {"no": "draft"}}, "gave no draft"),
        ({"quote": "words that it made up"}, "cites no words that are in the text"),
        ({"opinion": DEFECTIVE}, "one sign-off of two"),
        ({"canary": SOUND}, "let a false premise pass"),
    ],
)
def test_without_two_sign_offs_it_stays_unconfirmed(formalise, lexhorn, reviewers, reason):
    before = files()
    ran = formalise(court(DRAFT, **reviewers), *DUMPING, *OTHERS, "--rounds", 1, "--out", "p")
    assert (ran.code, ran.proposal["status"]) == (0, "unconfirmed") and reason in Path("p/proposal.txt").read_text()
    assert lexhorn("accept", "p").code == 2 and files() == before


def test_a_repair_starts_from_the_article_and_its_failing_case(formalise, lexhorn, enacted):
    path = enacted(TOO_HIGH)
    ran = formalise(court(RULE), "--repair", 20, "--pack", "town", "--sources", "law", *OTHERS, "--out", "p")
    assert all(words in ran.requests[0].prompt for words in ("weight > 20 kg", "at-the-line failed", QUOTE))
    assert ran.proposal["status"] == "confirmed" and lexhorn("test", "town").code == 1
    assert directions(ran.proposal) == {"20": "harsher"}
    assert lexhorn("accept", "p").code == lexhorn("test", "town").code == 0 and 'source "act"' in path.read_text()
    assert "nothing to repair" in formalise(court(RULE), "--repair", 20, "--pack", "town", "--sources", "law").err


def test_one_model_cannot_confirm_that_a_rule_be_replaced(formalise, enacted):
    enacted(TOO_HIGH)
    ran = formalise(court(RULE), "--repair", 20, "--pack", "town", "--sources", "law", "--out", "p")
    report = Path("p/proposal.txt").read_text()
    assert ran.proposal["status"] == "unconfirmed" and "flagged yellow" in report and "share one model" in report


@pytest.mark.parametrize("fault", FAULTS)
def test_a_model_that_fails_gives_exit_4_and_no_file(formalise, monkeypatch, fault):
    monkeypatch.setenv("LEXHORN_MODEL_TIMEOUT", "0.3" if fault == "hang" else "60")
    monkeypatch.setenv("LEXHORN_MODEL_RETRIES", "0")
    ran = formalise(court(FAULTS[fault]), *DUMPING, "--out", "p")
    assert ran.code == 4 and "the formaliser's model" in ran.err and not files("p")


def test_a_model_that_fails_later_leaves_the_draft_that_was_paid_for(formalise, monkeypatch):
    ran = formalise(court(DRAFT, second=SERVER_ERROR), *DUMPING)
    assert (ran.code, ran.proposal["status"]) == (4, "unconfirmed") and "HTTP 500" in ran.err
    monkeypatch.setenv("LEXHORN_MODEL_MAX_CALLS", "2")
    ran = formalise(court(TOO_HIGH), *DUMPING)
    assert (ran.code, len(ran.proposal["rounds"])) == (4, 2) and "budget of 2 calls" in ran.proposal["stopped"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((), "give a TEXT"),
        (("absent.txt",), "absent.txt: cannot be read"),
        (("empty.txt",), "holds no text"),
        (("long.txt",), "over the limit of 30,000"),
        (("act.txt", "--heading", "Section 9."), "no line of act starts with Section 9."),
        (("act.txt", "--in-force", "soon"), "--in-force"),
        (("act.txt", "--article", "a b"), "--article"),
        (("act.txt", "--new"), "takes no --pack"),
        (("act.txt", "--cases", "act.txt"), "holds no case with an `expect`"),
        (("act.txt", "--out", "town/drafts"), "is inside the pack"),
        (("act.txt", "--out", "kept"), "already exists"),
        (("act.txt", "--out", "act.txt"), "cannot be written"),
        (("--repair", "99"), "--repair: the pack has no article `99`"),
        (("act.txt", "--model", "formaliser=none"), "the formaliser has no model"),
    ],
)
def test_bad_input_costs_no_call(formalise, write, arguments, message):
    for name, text in {"empty.txt": " \n", "long.txt": "law " * 9000, "kept/draft.law": "mine"}.items():
        write(name, text)
    ran = formalise(court(DRAFT), "--pack", "town", *arguments)
    assert (ran.code, ran.requests) == (2, []) and message in ran.err


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        ("proposal.json", '"path": "act.law"', '"path": "../act.law"', "is not a file of this pack"),
        ("proposal.json", '"after": "action', '"after": "traction', "error"),
        ("proposal.json", '"format": 1', '"format": 2', "not a proposal"),
        ("draft.law", "20 kg", "25 kg", "is not the draft that was tested"),
    ],
)
def test_an_altered_proposal_writes_nothing(formalise, lexhorn, name, old, new, message):
    formalise(court(DRAFT), *DUMPING, *ALONE, "--out", "p")
    path, before = Path("p", name), files()
    path.write_text(path.read_text().replace(old, new))
    ran = lexhorn("accept", "p", "--unconfirmed")
    assert ran.code == 2 and message in ran.err and files() == before and not Path("act.law").exists()


@pytest.mark.parametrize(
    ("draft", "outcome", "passed"),
    [
        (RULE.replace("weight >= 20 kg", "not weight < 20 kg"), "equivalent", 1),
        (RULE.replace(">= 20 kg", "> 20 kg"), "milder", 0),
        (RULE.replace("  unless licensed\n", ""), "harsher", 1),
        ('interpretation 20\n  summary "Leaves the article as it is."', "not compiled", 0),
        ({"no": "draft"}, "no draft", 0),
    ],
)
def test_the_benchmark_scores_by_meaning_and_shows_no_answer(lexhorn, scripted, enacted, draft, outcome, passed):
    enacted(DRAFT)
    server = scripted(court(draft))
    ran = lexhorn("formalise-bench", "--pack", "town", "--sources", "law", "--rounds", 2, "--json", *server.flags)
    score = json.loads(ran.out)
    assert (ran.code, score["article"], score["outcome"], score["cases_passed"]) == (0, "20", outcome, passed)
    assert f"Of 1: {int(outcome == 'equivalent')} equivalent" in ran.err
    assert QUOTE in server.requests[0].prompt and "weight >=" not in server.requests[0].prompt
    assert not any("at-the-line" in request.prompt for request in server.requests)


def test_a_model_that_is_down_gets_no_score(lexhorn, scripted, enacted):
    enacted(DRAFT)
    ran = lexhorn("formalise-bench", "--pack", "town", "--sources", "law", *scripted(court(SERVER_ERROR)).flags)
    assert (ran.code, ran.out) == (4, "")


def test_a_shipped_article_given_back_is_equivalent_to_itself(lexhorn, scripted, shared):
    shipped = as_written(load_pack("us-drugs").versions["844.1"][-1].span)
    flags = ("--pack", "us-drugs", "--sources", shared / "law", "--article", "844.1", *scripted(court(shipped)).flags)
    assert lexhorn("formalise-bench", *flags, "--rounds", 1).out.split()[:2] == ["844.1", "equivalent"]


def test_a_real_model_gives_a_valid_reply_and_changes_no_pack(lexhorn, local_model):
    before = files()
    small = ("--rounds", 1, "--longest", 200, "--docket", "d.sqlite", "--json")
    ran = lexhorn("formalise", *DUMPING, *local_model.flags, *small)
    proposal = json.loads(ran.out)
    assert ran.code == (proposal["status"] == "failed") == bool(proposal["failures"]) and files() == before
    with open_docket("d.sqlite") as docket:
        (call,) = (call for call in docket.calls.page().items if call.role == "formaliser" and not call.error)
    assert 0 < len(json.loads(call.reply)["law"]) <= 200 and call.prompt_tokens > call.completion_tokens > 0


def test_a_proposal_of_format_1_opens_whole_and_is_accepted(lexhorn, write):
    """The sample is never written again: a new format adds its own."""
    sample = Path(__file__).parent / "samples/proposal-1"
    stored = json.loads((sample / "proposal.json").read_bytes())
    opened = read_proposal(sample / "proposal.json").model_dump(mode="json")
    assert holds(opened, stored) and stored["confirmation"]["review"]["sign_offs"] and stored["differences"]["changes"]
    write("town/pack.law", (sample / "town.law").read_text("utf-8"))
    assert lexhorn("accept", sample).code == 0
    assert Path("town/act.law").read_text("utf-8") == stored["files"][0]["after"]
    assert lexhorn("test", "town", "--cases", "dumping.yaml").code == 0


def holds(opened, stored):
    """A later release may add keys, and lose none."""
    if isinstance(stored, dict):
        return all(key in opened and holds(opened[key], value) for key, value in stored.items())
    if isinstance(stored, list):
        return len(opened) == len(stored) and all(map(holds, opened, stored))
    return opened == stored
