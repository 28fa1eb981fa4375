"""Dockets as each format wrote them. The samples are never written again: a new format adds its own."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from sqlmodel import select
from support import THEFT, pack_of

from lexhorn.adjudicator.docket import open_docket
from lexhorn.adjudicator.docket.migrating import FORMAT_VERSION
from lexhorn.adjudicator.docket.tables import METADATA
from lexhorn.agents.judge.formats import rendered
from lexhorn.agents.judge.judgment import Judgment
from lexhorn.agents.judge.validity import faults_in
from lexhorn.agents.precedents.search import similar_cases
from lexhorn.agents.proceedings import Transcript

SAMPLES = Path(__file__).parent / "samples"


def restore(version, url):
    if "://" in url:
        import psycopg

        with psycopg.connect(url) as connection:
            connection.execute((SAMPLES / f"version-{version}.postgresql.sql").read_bytes())
    else:
        with closing(sqlite3.connect(url)) as connection:
            connection.executescript((SAMPLES / f"version-{version}.sqlite.sql").read_text(encoding="utf-8"))


@pytest.mark.parametrize("version", range(1, FORMAT_VERSION + 1))
def test_a_stored_docket_opens_whole(version, docket_url):
    restore(version, docket_url)
    with open_docket(docket_url, create=False) as docket:
        with docket.database.connected() as connection:
            assert [
                name for name, table in METADATA.tables.items() if not connection.execute(select(table)).all()
            ] == []
        entry = docket.rulings.get(1)
        case, result, judgment = entry.as_case(), entry.as_result(), Judgment.model_validate(entry.judgments[0].content)
        assert (case.id, result.defendants[0].sentence.months, entry.created.utcoffset().seconds) == ("码头-1", 11, 0)
        assert faults_in(judgment, result, pack_of(THEFT)) == []
        assert b"Ada is convicted of theft" in rendered(judgment, "html")
        assert [(call.prompt_tokens, call.cost, call.cached) for call in entry.calls] == [(12, 0.25, False)]
        assert [(one.person, one.agrees) for one in docket.rulings.page().items[0].sign_offs] == [
            ("Test Signer", False)
        ]
        precedents = similar_cases(docket, case, result, pack_of(THEFT))
        assert [(one.case, str(one.judged), one.sentence.months) for one in precedents] == [
            ("earlier", "2019-05-06", 9)
        ]
        assert Transcript.model_validate(docket.transcripts.get(entry.transcript_ids[0]).content).kind == "debate"
        assert [(one.tokens, one.gold_agreed, one.signer_agreed) for one in docket.shifts.page().items] == [
            (900, True, False)
        ]
        assert [one.content for one in docket.memories.of("lawyer")] == [{"lesson": "Ask for the receipt."}]
        assert (docket.jobs.requeue(), docket.jobs.claim().total, docket.jobs.lines(1).items[0].content) == (
            [1],
            2,
            {"error": "no facts"},
        )
        again = docket.rulings.add(case, result)
        assert (again, docket.rulings.get(again).case_id) == (2, entry.case_id)
