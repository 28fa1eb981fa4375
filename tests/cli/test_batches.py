import gzip
import json
import lzma
import multiprocessing
import os
import signal
import subprocess
import sys
import time
from itertools import count
from multiprocessing.connection import wait

import pytest
from support import THEFT, fact, law

from lexhorn.cli.batching import job, workers

LEXHORN = [sys.executable, "-m", "lexhorn.cli"]
BAD = {3: "{oops", 17: '{"id": "bad", "facts": [{"actor": "A", "action": "fly"}]}'}


def line(number):
    value = {"value": number * 997 % 50_000} if number % 7 else {}
    return BAD.get(number) or json.dumps({"id": f"c{number}", "date": "2020-06-01", "facts": [fact("steal", **value)]})


def lines(start, end):
    return "".join(f"{line(number)}\n" for number in range(start, end))


def wait_until(condition):
    for _ in range(12_000):
        if condition():
            return
        time.sleep(0.01)
    pytest.fail("it never happened")


@pytest.fixture
def batch(lexhorn, write, tmp_path, monkeypatch):
    """Forty cases, two of them bad, in ten chunks."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(job, "CHUNK_CASES", 4)
    write("town.law", law(THEFT))
    write("in.jsonl", lines(0, 40))

    def run(*options, cases="in.jsonl", out="out.jsonl"):
        return lexhorn("batch", cases, "--pack", "town.law", "--out", out, *options)

    return run


@pytest.fixture
def interrupted(batch, monkeypatch):
    """Stops a run after twelve cases, as Ctrl-C would."""

    def run(*options):
        calls, real = count(), workers.decide_chunk

        def decide(*given):
            if next(calls) == 3:
                raise KeyboardInterrupt
            return real(*given)

        with monkeypatch.context() as patch:
            patch.setattr(workers, "decide_chunk", decide)
            assert "stopped after 12 cases" in batch("-j", 1, *options).err

    return run


def files_in(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_workers_give_what_one_process_gives(batch, tmp_path, monkeypatch):
    alone = batch("-j", 1, "--certificates", "alone", out="-")
    monkeypatch.delattr(workers, "decide_chunk")
    assert batch("-j", 2, "--certificates", "together", out="-") == alone
    assert (alone.code, len(alone.out.splitlines()), len(files_in(tmp_path / "alone"))) == (1, 40, 38)
    assert files_in(tmp_path / "together") == files_in(tmp_path / "alone")


def test_a_small_input_starts_no_worker(batch, write, monkeypatch):
    monkeypatch.delattr(workers, "packed")
    write("in.jsonl", lines(20, 52))
    assert batch("-j", 8).err == "32 cases, 0 failed\n"


def test_the_input_is_read_only_a_little_ahead():
    source = count()
    results = workers._in_order(source, lambda: 2, lambda number: number)
    assert [next(results) for _ in range(100)] == list(range(100))
    assert next(source) <= 100 + 2 * workers.CHUNKS_AHEAD


def test_a_folder_is_its_shards_in_order_of_name(batch, write):
    write("shards/b/1.jsonl", lines(30, 35))
    write("shards/a.jsonl", lines(20, 30).rstrip())
    write("shards/.hidden.jsonl", "{oops")
    write("shards/README.md", "no case")
    write("in.jsonl", lines(20, 35))
    assert batch(cases="shards", out="-") == batch(out="-")
    assert "is inside shards" in batch(cases="shards", out="shards/out.jsonl").err
    write("empty/README.md", "no case")
    assert batch(cases="empty").err == "empty: holds no case\n"


def test_gzipped_shards_read_as_plain_ones(batch, write, lexhorn):
    write("shards/a.jsonl", lines(20, 25))
    write("shards/b.JSONL.gz", gzip.compress(lines(25, 30).encode("utf-8-sig")) + gzip.compress(lines(30, 35).encode()))
    write("shards/_SUCCESS", "")
    write("in.jsonl", lines(20, 35))
    piped = lexhorn("batch", "-", "--pack", "town.law", "--out", "-", stdin=gzip.compress(lines(20, 35).encode()))
    assert batch(cases="shards", out="-") == piped == batch(out="-")


@pytest.mark.parametrize(
    ("pack", "cause"),
    [
        (lambda data: gzip.compress(data)[:-20], "a damaged gzip file"),
        (lambda data: gzip.compress(data)[:-8] + bytes(8), "a damaged gzip file"),
        (lambda data: gzip.compress(data)[:10] + b"\xff" * 40, "a damaged gzip file"),
        (lzma.compress, "this is an xz file"),
    ],
)
def test_a_shard_that_cannot_be_unpacked_is_one_failure(batch, write, pack, cause):
    write("shards/a.jsonl.gz", pack(lines(20, 25).encode()))
    write("shards/b.jsonl", lines(25, 26))
    ran = batch(cases="shards", out="-")
    assert (ran.code, json.loads(ran.out.splitlines()[-1])["case"]) == (1, "c25")
    assert f"a.jsonl.gz: {cause}" in ran.err
    assert ran.err.endswith(", 1 failed\n")


def test_what_a_folder_holds_besides_shards_is_named(batch, write, tmp_path):
    write("shards/a.jsonl", lines(20, 25))
    write("shards/part-00001", lines(25, 30))
    (tmp_path / "shards/more").symlink_to(write("elsewhere/b.jsonl", lines(30, 35)).parent)
    assert batch(cases="shards").err.startswith("shards: not read: more, part-00001; a shard is")


def test_a_stopped_run_resumes_past_a_torn_line(batch, interrupted, tmp_path, monkeypatch):
    whole = batch("-j", 1, "--certificates", "whole", out="-")
    interrupted("--certificates", "parts")
    assert not (tmp_path / "out.jsonl").exists()
    with next(tmp_path.glob(".*.partial")).open("a") as draft:
        draft.write('{"case": "torn')
    decided, real = [], job.case_of
    monkeypatch.setattr(job, "case_of", lambda *given: decided.append(given) or real(*given))
    ran = batch("-j", 1, "--certificates", "parts")
    assert (ran.code, len(decided), ran.err.splitlines()[-1]) == (1, 28, "40 cases, 2 failed")
    assert (tmp_path / "out.jsonl").read_text() == whole.out
    assert files_in(tmp_path / "parts") == files_in(tmp_path / "whole")
    assert not list(tmp_path.glob(".*"))


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("in.jsonl", lines(1, 41)),
        ("town.law", law(THEFT.replace("1000", "2000"))),
        ("town.documents.toml", "# new"),
        (".*.partial", "x" * 100_000),
    ],
    ids=["input", "law", "data", "output"],
)
def test_a_run_never_resumes_onto_a_change(batch, interrupted, tmp_path, name, text):
    interrupted()
    next(tmp_path.glob(name), tmp_path / name).write_text(text)
    assert "starting again" in batch("-j", 1).err
    assert (tmp_path / "out.jsonl").read_text() == batch("-j", 1, out="-").out


def test_restart_forgets_the_last_run(batch, interrupted):
    interrupted()
    assert "resuming" not in batch("-j", 1, "--restart").err


def test_a_killed_run_loses_and_doubles_no_line(batch, write, tmp_path):
    write("in.jsonl", lines(0, 600))
    command = [*LEXHORN, "batch", "in.jsonl", "--pack", "town.law", "--out", "out.jsonl", "-j", "2"]
    with subprocess.Popen(command, stderr=subprocess.PIPE) as process:
        try:
            wait_until(lambda: list(tmp_path.glob(".*.progress")))
            process.send_signal(signal.SIGSTOP)
            assert batch().err == "out.jsonl: another batch is writing it\n"
        finally:
            process.kill()
        # The pipe closes only when the workers have gone too.
        process.communicate(timeout=120)
    assert "resuming after" in batch("-j", 1).err
    assert (tmp_path / "out.jsonl").read_text() == batch("-j", 1, out="-").out


def test_a_killed_worker_stops_the_run_and_it_resumes(batch, tmp_path, monkeypatch):
    sent, others = count(), set(multiprocessing.active_children())

    def packed(*given):
        if next(sent) == 8:
            for worker in set(multiprocessing.active_children()) - others:
                worker.kill()
                wait([worker.sentinel])
        return job.packed(*given)

    monkeypatch.setattr(workers, "packed", packed)
    ran = batch("-j", 2)
    assert (ran.code, "a worker process was killed" in ran.err) == (4, True)
    assert "resuming after" in batch("-j", 1).err
    assert (tmp_path / "out.jsonl").read_text() == batch("-j", 1, out="-").out


def test_a_fault_in_one_case_stops_no_other(batch, monkeypatch):
    real = job.case_of
    monkeypatch.setattr(job, "case_of", lambda case: 1 / 0 if case.line == 9 else real(case))
    ran = batch("-j", 1)
    assert "in.jsonl:9: a fault in Lexhorn: ZeroDivisionError" in ran.err
    assert ran.err.endswith("40 cases, 3 failed\n")


def test_a_worker_refuses_another_pack(write):
    task = job.packed(job.Job(str(write("town.law", law(THEFT))), "another fingerprint", False), [])
    with pytest.raises(job.InputError, match="differs from this run's"):
        job.decide_packed(task)


def test_a_cluster_survives_a_killed_worker(batch, write, tmp_path, monkeypatch):
    from distributed import Client, LocalCluster

    write("in.jsonl", lines(0, 80))
    alone = batch("-j", 1, out="-")
    options = {"host": "127.0.0.1", "dashboard_address": None, "local_directory": str(tmp_path / "dask")}
    options |= {"scheduler_kwargs": {"dashboard": False, "dashboard_address": "127.0.0.1:0"}}
    with LocalCluster(n_workers=2, threads_per_worker=2, **options) as cluster, Client(cluster) as client:
        processes, sent, killed = client.run(os.getpid), count(), []

        def packed(*given):
            if next(sent) == 12:
                # The one that holds most of what is under way.
                held, running = client.has_what(), client.processing()
                killed.append(max(processes, key=lambda worker: len(held[worker]) + len(running[worker])))
                os.kill(processes[killed[0]], signal.SIGKILL)
            return job.packed(*given)

        monkeypatch.setattr(workers, "packed", packed)
        ran = batch("--scheduler", cluster.scheduler_address)
        wait_until(lambda: killed[0] not in client.nthreads())
    assert ran.code == 1
    assert (tmp_path / "out.jsonl").read_text() == alone.out


def test_bad_use_of_the_scheduler(batch, monkeypatch, tmp_path):
    assert "is empty" in batch("--scheduler", "").err
    assert "cannot reach" in batch("--scheduler", "nonsense://127.0.0.1").err
    assert "give one of the two" in batch("--scheduler", "nonsense://127.0.0.1", "-j", 2).err
    monkeypatch.setitem(sys.modules, "distributed", None)
    ran = batch("--scheduler", "nonsense://127.0.0.1")
    assert (ran.code, "lexhorn[cluster]" in ran.err) == (2, True)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["in.jsonl", "town.law"]
