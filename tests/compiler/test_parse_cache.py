import os
import pickle

import pytest
from support import THEFT, law

from lexhorn.compiler import cache_files, parse_cache
from lexhorn.grammar import parse
from lexhorn.grammar.source import Source

SOURCES = [Source("theft.law", law(THEFT)), Source("notes.law", "#" * parse_cache.LEAST_CHARACTERS)]


@pytest.fixture
def parsed(monkeypatch, tmp_path):
    """The names of the files that had to be parsed. Their trees are checked against a fresh parse."""
    monkeypatch.setenv(parse_cache.FOLDER_VARIABLE, str(tmp_path))
    real, names = parse.parse, []
    monkeypatch.setattr(parse, "parse", lambda source: names.append(source.name) or real(source))

    def run(sources=SOURCES):
        names.clear()
        assert parse_cache.parse_all(sources) == [real(source) for source in sources]
        return list(names)

    return run


def test_only_what_changed_is_parsed_again(parsed):
    assert parsed() == ["theft.law", "notes.law"]
    assert parsed() == []
    assert parsed([Source("moved.law", law(THEFT)), SOURCES[1]]) == []
    assert parsed([Source("theft.law", law(THEFT.replace("16", "14"))), SOURCES[1]]) == ["theft.law"]


@pytest.mark.parametrize(
    "damage", [lambda data: b"", lambda data: data[:-9], lambda data: data[:40] + b"?" + data[41:]]
)
def test_a_damaged_entry_is_replaced(parsed, tmp_path, damage):
    parsed()
    for entry in tmp_path.rglob("*.tree"):
        entry.write_bytes(damage(entry.read_bytes()))
    assert len(parsed()) == 2
    assert parsed() == []


def test_an_entry_cannot_call_a_function(parsed, tmp_path):
    class MakesAFolder:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "made"),)

    parsed()
    payload = pickle.dumps(MakesAFolder())
    for entry in tmp_path.rglob("*.tree"):
        entry.write_bytes(cache_files.checksum(entry, payload) + payload)
    assert len(parsed()) == 2
    assert not (tmp_path / "made").exists()


@pytest.mark.parametrize("setting", ["off", "a-file"])
def test_without_a_folder_to_write_to_nothing_is_kept(parsed, monkeypatch, write, setting):
    monkeypatch.chdir(write("a-file", "").parent)
    monkeypatch.setenv(parse_cache.FOLDER_VARIABLE, setting)
    assert parsed() == parsed() == ["theft.law", "notes.law"]
