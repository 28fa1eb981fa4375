import errno
import json
import os
import pickle
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from pack_contents import described
from support import THEFT, fact, law, result_of

from lexhorn.compiler import cache_files, dormant, load, pack_cache
from lexhorn.compiler.rules import Article
from lexhorn.grammar.source import Span

CASE = [fact("steal", value=40_000), fact(surrendered=True)]


@pytest.fixture
def town(write):
    write("town/padding.law", "#" * cache_files.LEAST_CHARACTERS)
    return write("town/theft.law", law(THEFT)).parent


@pytest.fixture
def compiles(monkeypatch, tmp_path, town):
    """Whether loading had to compile. The pack is checked against a fresh one."""
    monkeypatch.setenv(cache_files.FOLDER_VARIABLE, str(tmp_path / "cache"))
    real, calls = load.compile_sources, []
    monkeypatch.setattr(load, "compile_sources", lambda *given: calls.append(given) or real(*given))

    def run(folder=town):
        calls.clear()
        pack, fresh = load.load_pack(folder), real(load.read_sources(folder), folder).require()
        assert result_of(pack, *CASE).model_dump_json() == result_of(fresh, *CASE).model_dump_json()
        assert (pack.root, pack.digest) == (folder, fresh.digest)
        assert [repr(notes.statement) for notes in pack.all_notes()] == [repr(n.statement) for n in fresh.all_notes()]
        assert repr(pack.articles[0].elements) == repr(fresh.articles[0].elements)
        return bool(calls)

    return run


def entry_in(tmp_path):
    (entry,) = tmp_path.rglob("*.pack")
    return entry


def test_a_pack_is_compiled_again_only_when_it_or_the_compiler_changes(compiles, town, write, monkeypatch):
    assert [compiles(), compiles(), compiles(town.rename(town.with_name("moved")))] == [True, False, False]
    moved = write("moved/theft.law", law(THEFT.replace("30_000", "50_000"))).parent
    assert [compiles(moved), compiles(moved)] == [True, False]
    monkeypatch.setattr(cache_files, "code_digest", lambda *_: b"another release")
    assert compiles(moved)


def test_a_clause_s_tree_is_still_a_member_of_its_article_s(compiles, town):
    compiles()
    article = load.load_pack(town).articles[0]
    assert any(member is article.clauses[0].notes.statement for member in article.notes.statement.members)


@pytest.mark.parametrize(
    "damage",
    [
        lambda entry: entry.write_bytes(b""),
        lambda entry: entry.write_bytes(entry.read_bytes()[:-9]),
        lambda entry: entry.write_bytes(entry.read_bytes().replace(b"theft", b"fraud")),
        lambda entry: entry.chmod(0o666),
        lambda entry: entry.unlink() or os.mkfifo(entry),
    ],
)
def test_a_damaged_or_foreign_entry_is_replaced(compiles, tmp_path, damage):
    compiles()
    damage(entry_in(tmp_path))
    assert [compiles(), compiles()] == [True, False]


def test_an_entry_can_neither_call_a_function_nor_change_a_class(compiles, tmp_path):
    calls = b"cos\nmkdir\n(V" + str(tmp_path / "made").encode() + b"\ntR."
    changes = b"clexhorn.grammar.source\nSpan\n(N}Vchanged\nI1\nstb."
    compiles()
    for pickled in (calls, changes, pickle.dumps([]), b"\x80"):
        entry, payload = entry_in(tmp_path), len(pickled).to_bytes(dormant.SIZE_BYTES) + pickled
        entry.write_bytes(cache_files.checksum(entry, payload) + payload)
        assert compiles()
    assert not (tmp_path / "made").exists()
    assert not hasattr(Span, "changed")


def test_a_cache_that_cannot_be_written_costs_only_time(compiles, write):
    write("cache", "a file in the folder's place")
    assert [compiles(), compiles()] == [True, True]


@pytest.mark.parametrize("code", [errno.EROFS, errno.EACCES, errno.ENOSPC])
@pytest.mark.parametrize("step", ["tempfile.mkstemp", "os.replace"])
def test_a_read_only_or_full_cache_is_still_read_and_gains_no_file(compiles, write, tmp_path, monkeypatch, step, code):
    """The system's refusal is imitated, since permissions do not hold back root."""

    def refuse(*_arguments, **_options):
        raise OSError(code, os.strerror(code))

    compiles()
    before = set((tmp_path / "cache").rglob("*"))
    monkeypatch.setattr(step, refuse)
    assert not compiles()
    write("town/theft.law", law(THEFT.replace("30_000", "50_000")))
    assert [compiles(), compiles()] == [True, True]
    assert set((tmp_path / "cache").rglob("*")) == before


def test_an_edit_that_keeps_the_file_s_size_and_time_is_seen(compiles, town, write):
    compiles()
    was = (town / "theft.law").stat()
    os.utime(write("town/theft.law", law(THEFT.replace("30_000", "50_000"))), ns=(was.st_atime_ns, was.st_mtime_ns))
    assert compiles()


def test_a_loaded_pack_outlives_its_cache_and_its_files(compiles, town, tmp_path):
    compiles()
    pack, expected = load.load_pack(town), described(load.compile_pack(town).pack)
    for folder in (town, tmp_path / "cache"):
        shutil.rmtree(folder)
    assert described(pack) == expected


def test_processes_that_fill_one_cache_at_once_agree(compiles, town, tmp_path, write):
    case = write("case.json", json.dumps({"date": "2020-06-01", "facts": CASE}))
    command = [sys.executable, "-m", "lexhorn.cli", "adjudicate", case, "--pack", town, "--json"]
    processes = [subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) for _ in range(2)]
    first, second = (process.communicate() for process in processes)
    assert first == second
    assert (json.loads(first[0])["defendants"][0]["verdict"], first[1]) == ("guilty", b"")
    assert entry_in(tmp_path)
    assert not compiles()


def test_writers_at_once_leave_one_whole_entry(tmp_path):
    entry, payloads = tmp_path / "one.pack", [bytes([number]) * 500_000 for number in range(8)]

    def write_then_read(payload):
        cache_files.write_entry(entry, payload)
        return cache_files.read_entry(entry)

    with ThreadPoolExecutor(8) as pool:
        assert set(pool.map(write_then_read, payloads)) <= set(payloads)
    assert list(tmp_path.iterdir()) == [entry]


def test_only_the_newest_packs_are_kept(compiles, write, tmp_path, monkeypatch):
    monkeypatch.setattr(pack_cache, "KEPT_PACKS", 1)
    compiles()
    write("town/more.law", "# more")
    assert [compiles(), compiles()] == [True, False]
    assert entry_in(tmp_path)


@pytest.mark.parametrize("name", ["us-drugs", "prc-lending"])
def test_a_cached_pack_is_the_compiled_one_in_every_field_and_can_be_pickled(name, monkeypatch, tmp_path):
    monkeypatch.setenv(cache_files.FOLDER_VARIABLE, str(tmp_path))
    monkeypatch.setattr(cache_files, "LEAST_CHARACTERS", 0)
    fresh = load.load_pack(name)
    monkeypatch.setattr(load, "compile_sources", None)
    assert described(load.load_pack(name)) == described(fresh)
    assert described(pickle.loads(pickle.dumps(load.load_pack(name)))) == described(fresh)


def test_a_case_wakes_only_the_rules_of_its_action(prc):
    pack = load.load_pack("prc")
    assert not any(type(article) is Article for article in pack.articles)
    assert result_of(pack, fact("steal", value=40_000, fault="intent")).defendants
    awake = [article for article in pack.articles if type(article) is Article]
    assert "264" in {article.id for article in awake}
    assert len(awake) < len(pack.articles) / 5


def test_threads_that_wake_one_rule_get_the_same_expressions(prc):
    articles = load.load_pack("prc").articles
    with ThreadPoolExecutor(4) as pool:
        first, *others = pool.map(lambda _: [article.elements for article in articles], range(4))
    assert all(mine is theirs for other in others for mine, theirs in zip(first, other, strict=True))
