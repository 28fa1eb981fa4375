"""Brings a database to this release's format, after making sure that it is a docket that we understand."""

import threading
import time
from pathlib import Path

from sqlalchemy import Connection, inspect
from sqlalchemy.exc import OperationalError

from lexhorn.adjudicator.docket.address import Address
from lexhorn.adjudicator.docket.database import WAIT_SECONDS, Database

# Each migration's revision is its format version, so a release knows a later one when it sees it.
FORMAT_VERSION = 1
VERSION_TABLE = "docket_version"
MIGRATIONS = Path(__file__).parent / "migrations"
# "LEXHORN" in ASCII, as the key of PostgreSQL's advisory lock.
LOCK_KEY = 0x4C4558484F524E
SMALLEST_SQLITE_FILE = 512
# Alembic keeps the running migration in a global.
_ALEMBIC = threading.Lock()


def prepare(database: Database, *, create: bool) -> None:
    address = database.address
    if address.path:
        _check_file(address, address.path, create)
    with database.reading() as session:
        version = _version(session.connection(), address)
    if version == 0 and not create:
        raise address.fault("there is no docket here yet")
    if version < FORMAT_VERSION:
        with _ALEMBIC, database.writing() as session:
            connection = session.connection()
            if not address.path:
                connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({LOCK_KEY})")
            # Another process may have done it while this one waited for the lock.
            if _version(connection, address) < FORMAT_VERSION:
                _upgrade(connection)
    if address.path:
        _log_ahead(database)


def _check_file(address: Address, path: Path, create: bool) -> None:
    try:
        if not path.exists():
            if not create:
                raise address.fault("there is no docket here yet")
            path.parent.mkdir(parents=True, exist_ok=True)
        elif not path.is_file():
            raise address.fault("is not a file, so it cannot be a docket")
        elif 0 < path.stat().st_size < SMALLEST_SQLITE_FILE:
            # SQLite would take a file of one byte for an empty one, and write over it.
            raise address.fault("file is not a database")
    except OSError as error:
        raise address.fault(f"cannot be opened: {error.strerror}") from None


def _version(connection: Connection, address: Address) -> int:
    """0 for an empty database."""
    tables = inspect(connection).get_table_names()
    if not tables:
        return 0
    if VERSION_TABLE not in tables:
        raise address.fault("holds other tables and is not a docket; name a new file or an empty database")
    version = str(connection.exec_driver_sql(f"SELECT version_num FROM {VERSION_TABLE}").scalar())
    if version not in map(str, range(1, FORMAT_VERSION + 1)):
        raise address.fault(
            f"is a docket of format {version[:32]}, and this release reads up to {FORMAT_VERSION}; upgrade Lexhorn"
        )
    return int(version)


def _upgrade(connection: Connection) -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection, "version_table": VERSION_TABLE})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, "head")


def _log_ahead(database: Database) -> None:
    """The change to a write-ahead log needs the file to itself, and SQLite does not wait for that."""
    deadline = time.monotonic() + WAIT_SECONDS
    with database.connected() as connection:
        while True:
            try:
                connection.exec_driver_sql("PRAGMA journal_mode = WAL").all()
                return
            except OperationalError as error:
                if "locked" not in str(error.orig) or time.monotonic() > deadline:
                    raise
                time.sleep(0.02)
