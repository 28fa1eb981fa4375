import sqlite3
import subprocess
import sys
import traceback
from contextlib import closing
from types import SimpleNamespace

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import inspect

from lexhorn.adjudicator.case import Case
from lexhorn.adjudicator.docket import DocketError, open_docket
from lexhorn.adjudicator.docket.calls import CALL_FIELDS
from lexhorn.adjudicator.docket.migrating import FORMAT_VERSION, MIGRATIONS, VERSION_TABLE
from lexhorn.adjudicator.docket.tables import METADATA

# Both wait, with every import done, until they are told to go.
RACER = """
import sys, alembic.command
from lexhorn.adjudicator.docket import open_docket
print(flush=True)
while url := sys.stdin.readline().strip():
    with open_docket(url) as docket:
        print(docket.jobs.add("race", {}).id, flush=True)
"""


def execute(docket, *statements):
    with docket.database.writing() as session:
        for statement in statements:
            session.connection().exec_driver_sql(statement)


def test_the_migrated_schema_is_that_of_the_models(docket):
    with docket.database.connected() as connection:
        context = MigrationContext.configure(connection, opts={"version_table": VERSION_TABLE, "compare_type": True})
        assert compare_metadata(context, METADATA) == []
        for name, table in METADATA.tables.items():
            assert inspect(connection).get_pk_constraint(name)["constrained_columns"] == table.primary_key.c.keys()
    assert ScriptDirectory(str(MIGRATIONS)).get_heads() == [str(FORMAT_VERSION)]


def test_sqlite_logs_ahead_and_waits_for_the_disk(tmp_path):
    with open_docket(tmp_path / "新 folder/a?b#c%20.sqlite") as docket, docket.database.connected() as connection:
        settings = ("journal_mode", "synchronous", "foreign_keys")
        assert [connection.exec_driver_sql(f"PRAGMA {name}").scalar() for name in settings] == ["wal", 2, 1]
    assert [path.name for path in (tmp_path / "新 folder").iterdir()] == ["a?b#c%20.sqlite"]


def test_two_processes_may_open_a_new_docket_at_once(docket_url):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    urls = [docket_url] if "://" in docket_url else [f"{docket_url}{number}" for number in range(5)]
    command = [sys.executable, "-c", RACER]
    with subprocess.Popen(command, **pipes) as one, subprocess.Popen(command, **pipes) as other:
        assert [racer.stdout.readline() for racer in (one, other)] == ["\n", "\n"]
        for url in urls:
            for racer in (one, other):
                print(url, file=racer.stdin, flush=True)
            assert {racer.stdout.readline() for racer in (one, other)} == {"1\n", "2\n"}


def test_a_docket_from_a_newer_release_is_refused(docket, docket_url):
    execute(docket, f"UPDATE {VERSION_TABLE} SET version_num = '{FORMAT_VERSION + 1}'")
    with pytest.raises(DocketError, match=f"format {FORMAT_VERSION + 1}, and this release reads up to"):
        open_docket(docket_url)
    with docket.database.connected() as connection:
        assert connection.exec_driver_sql(f"SELECT * FROM {VERSION_TABLE}").all() == [(str(FORMAT_VERSION + 1),)]


def test_a_database_with_other_tables_is_refused(docket, docket_url):
    execute(docket, f"DROP TABLE {VERSION_TABLE}")
    with pytest.raises(DocketError, match="is not a docket"):
        open_docket(docket_url)


@pytest.mark.parametrize("content", [b"x", b"id: 1\n", b"facts: []\n" * 500, "another database", "newer"])
def test_a_file_that_is_refused_is_left_as_it_was(content, tmp_path):
    path = tmp_path / "file"
    if isinstance(content, bytes):
        path.write_bytes(content)
    else:
        with closing(sqlite3.connect(path)) as other:
            name = VERSION_TABLE if content == "newer" else "alembic_version"
            other.executescript(f"CREATE TABLE {name} (version_num); INSERT INTO {name} VALUES ('99')")
    before = path.read_bytes()
    with pytest.raises(DocketError, match=r"file: (file is not a database|holds other tables|is a docket of format)"):
        open_docket(path)
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (before, [path])


def test_reading_creates_no_docket(docket_url, tmp_path):
    with pytest.raises(DocketError, match="no docket here yet"):
        open_docket(docket_url, create=False)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("name", ["", " ", ":memory:", "sqlite://", ".", "a\0b", "x" * 5000])
def test_what_cannot_be_a_file_is_refused(name):
    with pytest.raises(DocketError):
        open_docket(name)


@pytest.mark.parametrize(
    "url",
    [
        "postgresql://lexhorn:SECRET@{server}/postgres",
        "postgres://lexhorn@{server}/postgres?password=SECRET",
        "postgresql://lexhorn:a@SECRET@{server}/postgres",
        "postgresql://lexhorn:a@SECRET/b@{server}/postgres",
        "postgresql://lexhorn:SECRET/postgres",
        "postgresql:/lexhorn:SECRET@{server}/postgres",
        "lexhorn:SECRET@{server}/postgres",
        "mysql://lexhorn:SECRET@{server}/postgres",
        "user=lexhorn password=SECRET",
    ],
)
def test_a_password_reaches_no_message_and_no_file(url, postgres_server, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    url = url.format(server=postgres_server.root.partition("@")[2])
    with pytest.raises(DocketError, match=r"authentication failed|docket's URL") as raised:
        open_docket(url)
    assert "SECRET" not in "".join(traceback.format_exception(raised.value))
    assert list(tmp_path.iterdir()) == []


def test_postgresql_without_its_extra_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    with pytest.raises(DocketError) as raised:
        open_docket("postgresql://ada:SECRET@127.0.0.1/law")
    assert str(raised.value).startswith("postgresql://ada@127.0.0.1/law: ")
    assert "lexhorn[postgres]" in str(raised.value)


def test_a_failed_write_quotes_no_stored_text_and_keeps_nothing(docket):
    ruling = {"defendants": [], "pack": {"name": "town"}}
    broken = SimpleNamespace(**dict.fromkeys(CALL_FIELDS) | {"prompt": "PRIVATE"})
    with pytest.raises(DocketError) as raised:
        docket.rulings.add(Case(narrative="PRIVATE"), ruling, calls=[broken])
    assert "PRIVATE" not in str(raised.value)
    assert docket.rulings.page().total == 0
