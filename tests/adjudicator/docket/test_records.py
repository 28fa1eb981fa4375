import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from types import SimpleNamespace

import pytest
from support import THEFT, fact, pack_of

from lexhorn.adjudicator.case import Case
from lexhorn.adjudicator.decide import adjudicate
from lexhorn.adjudicator.docket import NotOnDocket
from lexhorn.adjudicator.docket.jobs import MOST_ATTEMPTS
from lexhorn.grammar.source import InputError

TOWN = pack_of(THEFT)
WRITER = """
import itertools, sys
from lexhorn.adjudicator.docket import open_docket
jobs = open_docket(sys.argv[1]).jobs
job = jobs.claim()
for number in itertools.count():
    jobs.append(job.id, {number: {"text": "x" * 5000}})
    print(number, flush=True)
"""


def decided(id="theft-1", **keys):
    case = Case.from_data({"id": id, "date": "2020-06-01", "facts": [fact("steal", value=40_000)], **keys})
    return case, adjudicate(case, TOWN)


def call(**keys):
    usual = {"role": "judge", "model": "m", "prompt": "p", "reply": "r", "cached": False, "error": None}
    return SimpleNamespace(**usual | {"prompt_tokens": 7, "completion_tokens": 3, "cost": 1e-7, "seconds": 0.1} | keys)


def test_a_ruling_comes_back_with_all_that_belongs_to_it(docket):
    case, result = decided()
    started = datetime.now(UTC)
    other, id = docket.rulings.add(case, result), docket.rulings.add(case, result, calls=[call(role="defence")])
    docket.judgments.add(id, {"text": "判决"}, calls=[call()])
    docket.calls.add([call(error="timed out", reply=None, cost=None)])
    transcript = docket.transcripts.add("debate", {"turns": []}, ruling_id=id)
    docket.rulings.sign(id, " Grace  Lin ", agrees=False, note="too heavy")
    entry = docket.rulings.get(id)
    assert (entry.as_case(), entry.case, entry.pack) == (case, "theft-1", "town")
    assert entry.as_result().model_dump_json() == result.model_dump_json()
    assert started <= entry.created <= datetime.now(UTC)
    assert [(one.role, one.prompt_tokens, one.cost) for one in entry.calls] == [
        ("defence", 7, 1e-7),
        ("judge", 7, 1e-7),
    ]
    assert [one.content for one in entry.judgments] == [{"text": "判决"}]
    assert [(one.person, one.agrees, one.note) for one in entry.sign_offs] == [("Grace Lin", False, "too heavy")]
    assert entry.transcript_ids == [transcript]
    assert docket.rulings.get(other).case_id == entry.case_id
    assert [one.error for one in docket.calls.page().items] == ["timed out", None, None]
    assert '"too heavy"' in entry.model_dump_json()


def test_listings_are_paged_and_filtered(docket):
    ids = [docket.rulings.add(*decided(f"c{number}")) for number in range(5)]
    docket.rulings.sign(ids[1], "Grace")
    page = docket.rulings.page(offset=2, limit=2)
    assert (page.total, [(one.case, len(one.sign_offs)) for one in page.items]) == (5, [("c2", 0), ("c1", 1)])
    assert page.items[0].verdicts[0].model_dump() == {"name": "Ada", "verdict": "guilty", "charges": ["theft"]}
    assert [docket.rulings.page(signed=signed).total for signed in (True, False)] == [1, 4]
    assert [docket.rulings.page(case=name).total for name in ("c3", "c%", "' OR 1=1 --")] == [1, 0, 0]
    for bounds in ({"limit": 0}, {"limit": 1001}, {"offset": -1}, {"offset": 10**30}):
        with pytest.raises(InputError, match="a page has"):
            docket.rulings.page(**bounds)


def test_an_unknown_id_or_a_nameless_signer_is_refused(docket):
    for id in (0, -1, 7, 2**31, 10**30):
        for get in (docket.rulings.get, docket.judgments.get, docket.transcripts.get, docket.jobs.lines):
            with pytest.raises(NotOnDocket):
                get(id)
        with pytest.raises(NotOnDocket, match=f"no ruling {id}"):
            docket.rulings.sign(id, "Grace")
    id = docket.rulings.add(*decided())
    for name in ("", " \u200b", "--", "x" * 201):
        with pytest.raises(InputError, match="name"):
            docket.rulings.sign(id, name)


def test_nul_and_half_a_character_are_stored(docket):
    odd, kept = "a\0b\ud800𠀀", "a\ufffdb\ufffd𠀀"
    case, result = decided()
    case = case.model_copy(update={"id": odd, "narrative": odd})
    id = docket.rulings.add(case, result.model_copy(update={"case": odd}), calls=[call(prompt=odd, reply=odd)])
    assert docket.rulings.sign(id, odd, note=odd).person == kept
    entry = docket.rulings.get(id)
    assert (entry.case, entry.calls[0].reply, entry.as_case().narrative) == (kept, kept, "a\0b\ufffd𠀀")
    assert docket.rulings.page(case=odd).total == 1
    assert docket.memories.add(odd, [(odd, odd, odd * 5000, {odd: odd})]) == 1
    assert docket.memories.of(odd)[0].content == {"a\0b\ufffd𠀀": "a\0b\ufffd𠀀"}
    assert entry.model_dump_json()


def test_a_shift_takes_the_signers_last_word(docket):
    ids = [docket.rulings.add(*decided()) for _ in range(2)]
    for id in ids:
        docket.shifts.add(id, before={"Ada": "undetermined"}, after={"Ada": "guilty"}, cost=0.5, gold_agreed=True)
    docket.rulings.sign(ids[0], "Grace")
    docket.rulings.sign(ids[0], "Grace", agrees=False)
    shifts = docket.shifts.page().items
    assert [(one.signer_agreed, one.gold_agreed) for one in shifts] == [(None, True), (False, True)]
    assert (shifts[0].case, shifts[0].after, shifts[0].changed) == ("theft-1", {"Ada": "guilty"}, True)


def test_a_trial_is_learnt_from_once(docket):
    lessons = [("lawyer", "experience", "k", {"n": 1}), ("lawyer", "library", "k", {"n": 2})]
    assert [docket.memories.add(trial, lessons) for trial in ("t2", "t1", "t2")] == [2, 2, 0]
    assert (docket.memories.trials("lawyer"), docket.memories.trials("other")) == (["t2", "t1"], [])
    assert [one.content for one in docket.memories.of("lawyer", "library")] == [{"n": 2}] * 2


def test_a_job_resumes_from_its_lines_and_ends_once(docket):
    jobs = docket.jobs
    id = jobs.add("batch", {"cases": [1, 2, 3]}, total=3).id
    assert jobs.claim(["debate"]) is None
    assert (jobs.claim().request, jobs.claim()) == ({"cases": [1, 2, 3]}, None)
    assert jobs.append(id, {2: {"n": 2}, 0: {"n": 0}})
    assert (jobs.requeue(idle_seconds=3600), jobs.requeue()) == ([], [id])
    assert (jobs.claim().attempts, jobs.numbers(id)) == (2, {0, 2})
    assert jobs.append(id, {1: {"n": 1}, 2: {"n": "again"}}) and jobs.finish(id, {"bad": 0})
    assert [jobs.fail(id, "late"), jobs.cancel(id), jobs.progress(id, 9), jobs.append(id, {5: {}})] == [False] * 4
    job = jobs.get(id)
    assert (job.state, job.done, job.total, job.result, job.error) == ("done", 3, 3, {"bad": 0}, None)
    assert [line.content["n"] for line in jobs.lines(id).items] == [0, 1, 2]
    assert jobs.page(state="done").items == [job]


def test_a_job_that_keeps_killing_its_worker_fails(docket):
    id = docket.jobs.add("batch", {}).id
    while docket.jobs.claim():
        docket.jobs.requeue()
    assert (docket.jobs.get(id).state, docket.jobs.get(id).attempts) == ("failed", MOST_ATTEMPTS)


def test_many_threads_lose_nothing_and_claim_no_job_twice(docket):
    case, result = decided()
    shared = docket.jobs.add("shared", {}).id
    ids = [docket.jobs.add("batch", {}).id for _ in range(32)]

    def work(number):
        docket.jobs.append(shared, {number: {}, number + 1: {}})
        docket.rulings.sign(docket.rulings.add(case, result), "Grace")
        return docket.jobs.claim(["batch"]).id

    with ThreadPoolExecutor(32) as pool:
        assert sorted(pool.map(work, range(32))) == ids
    rulings = docket.rulings.page(signed=True)
    assert (rulings.total, len({one.case_id for one in rulings.items}), docket.jobs.get(shared).done) == (32, 1, 33)


def test_a_killed_writer_loses_nothing_that_it_was_told_was_kept(docket, docket_url):
    id = docket.jobs.add("batch", {}).id
    with subprocess.Popen([sys.executable, "-c", WRITER, docket_url], stdout=subprocess.PIPE) as writer:
        told = [writer.stdout.readline() for _ in range(20)]
        writer.kill()
        told += writer.stdout.readlines()
    assert docket.jobs.requeue() == [id]
    assert set(map(int, told)) <= docket.jobs.numbers(id)
    assert docket.jobs.get(id).done == len(docket.jobs.numbers(id))
