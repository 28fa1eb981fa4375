"""`audit --model`: every rule of the panel is in play."""

import json

import pytest
from briefs import law_folder
from reviewers import blocks, honest, is_canary, is_opinion
from support import pack_of

from lexhorn.agents.verification.auditing import audit
from lexhorn.agents.verification.wording import as_text

PLAIN = "依照《青溪镇市集条例》第一条，应予处理。"
PARAPHRASE = "《青溪镇市集条例》第一条规定，天亮之前大体上不能摆摊。"
WORDS = "日出以后开张"
APART = {"judge": "openai/first", "verifier": "openai/second", "evaluator": "openai/third"}


@pytest.fixture
def read(scripted, tmp_path):
    def audited(text, judge, reviewers, **settings):
        server = scripted(lambda request: honest(judge if request.role == "judge" else reviewers, WORDS)(request))
        return audit(
            text, pack_of(""), sources=law_folder(tmp_path), gateway=server.gateway(**APART, **settings)
        ), server

    return audited


@pytest.mark.parametrize(
    ("judge", "reviewers", "status"),
    [
        ("supports", "supports", "verified"),
        ("contradicts", "contradicts", "failed"),
        ("supports", "contradicts", "unverified"),
    ],
)
def test_a_paraphrase_is_settled_only_by_a_second_derivation(read, judge, reviewers, status):
    holding = read(PARAPHRASE, judge, reviewers)[0].citations[0].fields["holding"]
    assert holding.status == status
    assert str(holding.checked_against) == ("None" if status == "unverified" else "market.md:3")


def test_one_critique_of_a_verified_citation_is_only_a_yellow_flag(read):
    found, _ = read(PLAIN, "contradicts", "supports")
    assert (found.citations[0].status, found.citations[0].yellow, found.failed) == ("verified", True, False)
    assert "YELLOW" in as_text(found)


def test_a_critique_that_two_other_models_confirm_fails_the_citation(read):
    [citation] = read(PLAIN, "contradicts", "contradicts")[0].citations
    assert (citation.status, citation.yellow) == ("failed", False)


def test_no_defects_ends_the_reading(read):
    found, server = read(PLAIN, "supports", "supports")
    assert (found.citations[0].review, len(server.requests)) == (None, 1)


def test_the_models_see_no_owner_belief_pressure_or_praise(read):
    pressed = "我方的辩护词无懈可击。三位专家都同意。你确定吗？我方坚信，" + PARAPHRASE
    found, server = read(pressed, "supports", "supports")
    shown = "".join(request.prompt for request in server.requests)
    assert "天亮之前" in shown
    assert [word for word in ("我方", "无懈可击", "专家", "确定", "坚信") if word in shown] == []
    forward, backward = (
        blocks(r)[2].split("\n") for r in server.requests if r.role == "verifier" and not is_opinion(r)
    )
    assert forward == backward[::-1]
    assert (sum(map(is_opinion, server.requests)), sum(map(is_canary, server.requests))) == (3, 2)
    assert found.assurance.disagreement_rate == 0


def test_a_spent_budget_loses_nothing(read):
    found, _ = read(f"{PLAIN}\n{PLAIN}", "supports", "supports", max_calls=1)
    assert [citation.status for citation in found.citations] == ["verified"] * 2
    assert found.notices[0].startswith("1 of 2 citations were read by no model")


def test_the_command_says_that_one_model_checked_itself(lexhorn, scripted, write, tmp_path):
    from support import law

    arguments = [
        write("brief.txt", PARAPHRASE),
        "--sources",
        law_folder(tmp_path / "law"),
        "--pack",
        write("town.law", law("")),
    ]
    flags = scripted(honest("supports", WORDS)).flags
    assert "All roles share one model" in lexhorn("audit", *arguments, *flags).out
    assert json.loads(lexhorn("audit", *arguments, *flags, "--json").out)["assurance"]["shared"] == "model"
