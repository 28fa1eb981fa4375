"""Each role of a trial on the real server. The model reads badly, so the tests ask only that the outcome is lawful."""

import json

import httpx
import jsonschema
import pytest
from advocates import act, brief, counsel, kind_of, said
from scripted import Fault
from support import law, pack_of

from lexhorn.adjudicator.case import Case
from lexhorn.adjudicator.decide import adjudicate
from lexhorn.adjudicator.docket import open_docket
from lexhorn.adjudicator.result import Result
from lexhorn.agents.judge.judgment import Judgment
from lexhorn.agents.judge.validity import faults_in

# The model fills every list that a schema allows, so a short story and a pack of one fact keep its replies short.
STORY = "Ada took 2,000 coins, or 900 coins."
THEFT = """
action steal
  value: money "what the goods are worth"
article 10 "Theft"
  action steal
  condition value >= 1000 coins
  norm prohibited
  charge "theft"
  clause 1
    penalty custody or prison up to 3 years
"""
TAKING = act("steal", "Ada took")
COINS = TAKING | {"facts": [said("value", "2000", "2,000 coins")]}
FEWER = TAKING | {"facts": [said("value", "900", "900 coins")]}


@pytest.fixture
def trial(lexhorn, write, tmp_path):
    """Runs a command on the story, and gives its exit code and what the docket then holds."""

    def run(command, flags):
        docket, pack = tmp_path / "docket.sqlite", write("town.law", law(THEFT))
        ran = lexhorn(command, write("case.txt", STORY), "--pack", pack, "--docket", docket, *flags)
        assert ran.code in (0, 3), ran.err
        with open_docket(docket) as opened:
            entry = opened.rulings.get(1)
        print(*(f"{call.role}: {call.reply} {call.error or ''}" for call in entry.calls), sep="\n")
        return entry

    return run


def assert_lawful(entry):
    """The ruling is the kernel's own on facts that the story bears out, and a judgment keeps to it."""
    pack, result = pack_of(THEFT), Result.model_validate(entry.result)
    assert all(fact.quote in STORY and fact.side in ("prosecution", "defence") for fact in result.facts)
    assert adjudicate(Case(date=result.date, facts=result.facts), pack).defendants == result.defendants
    for judgment in entry.judgments:
        assert faults_in(Judgment.model_validate(judgment.content), result, pack) == []


def accepted_replies(entry, requests):
    """Each with the request that it answers, and held to that request's schema by another library."""
    assert len(entry.calls) == len(requests)
    for call in entry.calls:
        if call.error is None:
            request = next(
                request for request in requests if (request.role, request.prompt) == (call.role, call.prompt)
            )
            jsonschema.validate(json.loads(call.reply), request.schema)
            yield request


@pytest.mark.parametrize(
    ("command", "opening", "steps"),
    [
        ("adjudicate", [COINS], {("defence", "brief"), ("formaliser", "review")}),
        ("adjudicate", [COINS, FEWER], {("formaliser", "mending")}),
        ("adjudicate", [TAKING], {("prosecutor", "answers"), ("defence", "answers")}),
        ("judge", [COINS], {("judge", None)}),
    ],
    ids=["defence-and-formaliser", "repair", "follow-up", "judge"],
)
def test_a_step_is_taken_by_the_real_model(trial, scripted, local_model, local_model_url, command, opening, steps):
    """A script leads up to the step, which this model's own reading might never reach."""
    script = counsel(brief(*opening), review={"same_act": [["P1", "P3"]] * (FEWER in opening)})

    def handler(request):
        if (request.role, kind_of(request)) not in steps:
            return script(request)
        answer = httpx.post(f"{local_model_url}/chat/completions", json=request.body, timeout=None, trust_env=False)
        return Fault(answer.status_code, body=answer.content)

    server = scripted(handler)
    entry = trial(command, server.flags)
    assert steps <= {(request.role, kind_of(request)) for request in accepted_replies(entry, server.requests)}
    assert len(entry.judgments) == (command == "judge")
    assert_lawful(entry)


def test_the_real_model_reads_a_case_alone(trial, local_model):
    entry = trial("adjudicate", local_model.flags)
    assert "prosecutor" in {request.role for request in accepted_replies(entry, local_model.requests)}
    assert_lawful(entry)
