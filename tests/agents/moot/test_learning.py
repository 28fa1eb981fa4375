"""The three stores: filled once for each suit, kept whole, and recalled in later trials."""

import json
from datetime import date
from pathlib import Path

import pytest
from litigants import GOOSE, NIGHT, STALL, TITLE, asked, bench_of, court, reflection, suit
from scripted import SERVER_ERROR

from lexhorn.adjudicator.docket import DocketError
from lexhorn.adjudicator.docket import hearings as stores
from lexhorn.agents.moot.lawyers import Lawyer
from lexhorn.agents.moot.memories import memories_of
from lexhorn.agents.moot.training import train, untried
from lexhorn.agents.moot.trial import archive, hold
from lexhorn.agents.proceedings import Transcript
from lexhorn.grammar.source import InputError

SAMPLE = Path(__file__).parent / "samples/memories-1.jsonl"
SUITS = [suit(STALL), suit(NIGHT), suit(GOOSE)]
LEARNS = reflection(provisions=[f"{TITLE}第三条"])


def test_later_trials_recall_what_earlier_ones_taught(scripted, docket, law):
    server = scripted(bench_of(reflection=LEARNS))
    trials = [trial for _, trial in train(SUITS, court(law), server.gateway(), docket)]
    stall, night, goose = (request.prompt for request in asked(server, "plan", "plaintiff"))
    for words in ("雨天减半收取", "先问摊主为何停业", "对方用单据说话", "查停业天数", "主张因病停业"):
        assert [words in prompt for prompt in (stall, night, goose)] == [False, True, False]
        assert words in asked(server, "argument", "defendant")[1].prompt
        assert not any(words in request.prompt for request in server.requests if request.role != "lawyer")
    assert memories_of(docket, "first").counts() == memories_of(docket, "second").counts() == (1, 6, 3)
    assert Transcript.model_validate(docket.transcripts.get(trials[1].number).content) == trials[1].transcript
    assert docket.calls.page().total == len(server.requests)


def test_a_training_resumes_with_nothing_lost_or_doubled(scripted, docket):
    failing = bench_of(reflection=lambda request: SERVER_ERROR if "照明费" in request.prompt else LEARNS)
    first = [trial.failure for _, trial in train(SUITS, court(), scripted(failing).gateway(retries=0), docket)]
    assert [bool(failure) for failure in first] == [False, True, False]
    assert (untried(SUITS, docket), docket.transcripts.page().total) == ([SUITS[1]], 2)
    server = scripted(bench_of())
    assert [each.id for each, _ in train(SUITS, court(), server.gateway(), docket)] == ["night"]
    assert [note.suit for note in memories_of(docket, "first").cases] == ["stall", "goose", "night"]
    assert (docket.transcripts.page().total, len(asked(server, "ruling"))) == (3, 1)


def test_two_runs_that_try_the_same_suit_keep_one(scripted, docket, law):
    held = []
    for lesson in (reflection(), LEARNS):
        gateway = scripted(bench_of(reflection=lesson)).gateway()
        held.append((hold(suit(), court(law), gateway, docket), gateway))
    for trial, gateway in held:
        archive(trial, suit(), gateway, docket)
    assert [trial.number for trial, _ in held] == [1, None]
    assert memories_of(docket, "first").counts() == (0, 2, 1)


def test_memories_are_not_kept_without_their_transcript(scripted, docket, monkeypatch):
    def full(**_):
        raise DocketError("the disk is full")

    monkeypatch.setattr(stores, "TranscriptRow", full)
    with pytest.raises(DocketError):
        list(train(SUITS[:1], court(), scripted(bench_of()).gateway(), docket))
    assert docket.memories.trials() == []


def test_a_suit_tried_again_is_neither_recalled_nor_learnt_twice(scripted, records):
    list(train(SUITS[:1], court(), scripted(bench_of()).gateway(), records))
    server, respaced = scripted(bench_of()), suit(id="again", defence=STALL["defence"].replace("\n", "\r\n "))
    assert hold(respaced, court(), server.gateway(), records).learnt == {}
    assert not any("先问摊主" in request.prompt for request in server.requests)


def restored(docket):
    for row in map(json.loads, SAMPLE.read_text(encoding="utf-8").splitlines()):
        docket.memories.add(row["trial"], [(row["owner"], row["store"], row["key"], row["content"])])
    return memories_of(docket, "first")


def test_stored_memories_open_whole(docket):
    """The sample is never written again: a new format adds its own."""
    found, rows = restored(docket), [json.loads(line) for line in SAMPLE.read_text(encoding="utf-8").splitlines()]
    for store in ("provisions", "experience", "cases"):
        stored = [row["content"] for row in rows if (row["owner"], row["store"]) == ("first", store)]
        opened = [each.model_dump(mode="json", exclude_unset=True) for each in getattr(found, store)]
        assert stored and opened == stored
    assert [each.id for each in untried(SUITS, docket)] == ["goose"]


def test_a_provision_is_not_recalled_for_a_day_on_which_it_was_not_the_law(records, law):
    lawyer = Lawyer("first", restored(records))
    recalled = (lawyer.recall("集日的摊位费", court(law, on=date(year, 1, 1)).law) for year in (2023, 2014))
    assert [[provision.article for provision in each.provisions] for each in recalled] == [["3"], []]


def test_a_memory_of_an_unknown_format_is_named(records):
    records.memories.add("t", [("first", "cases", "case", {"summary": "?"})])
    with pytest.raises(InputError, match="memory 1 is in a format"):
        memories_of(records, "first")
