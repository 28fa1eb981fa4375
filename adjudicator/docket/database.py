"""Transactions and pages, alike on either database."""

import threading
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Any, Generic, TypeVar

from pydantic import BaseModel
from sqlalchemy import Connection, Engine, create_engine, event, func, select
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import DBAPIError
from sqlalchemy.exc import TimeoutError as PoolTimeout
from sqlmodel import Session

from lexhorn.adjudicator.docket.address import Address
from lexhorn.adjudicator.docket.errors import NotOnDocket
from lexhorn.adjudicator.docket.tables import Numbered, Row
from lexhorn.grammar.source import InputError

WAIT_SECONDS = 30
CONNECT_SECONDS = 10
PAGE, LONGEST_PAGE = 50, 1000
LARGEST_INTEGER = 2**31 - 1

Item = TypeVar("Item")
Kept = TypeVar("Kept", bound=Numbered)


class Page(BaseModel, Generic[Item]):
    items: list[Item]
    total: int
    offset: int
    limit: int


class Database:
    def __init__(self, address: Address) -> None:
        self.address = address
        self.engine = _sqlite(address) if address.path else _postgresql(address)
        # SQLite has one writer, and makes the others poll. Threads queue here instead.
        self._turn: AbstractContextManager[Any] = threading.Lock() if address.path else nullcontext()

    @contextmanager
    def connected(self) -> Iterator[Connection]:
        try:
            with self.engine.connect() as connection:
                yield connection
        except DBAPIError as error:
            raise self.address.fault(error.orig) from None
        except PoolTimeout:
            raise self.address.fault(f"no connection came free in {WAIT_SECONDS} seconds") from None

    @contextmanager
    def reading(self) -> Iterator[Session]:
        with self._transaction("BEGIN") as session:
            yield session

    @contextmanager
    def writing(self) -> Iterator[Session]:
        """All of it is on the disk when the block ends, or none of it."""
        # A SQLite transaction that reads first and asks for the lock later fails at once if it lost the race.
        with self._turn, self._transaction("BEGIN IMMEDIATE") as session:
            yield session

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[Session]:
        with self.connected() as connection, connection.begin():
            if self.address.path:
                connection.exec_driver_sql(begin)
            with Session(connection, expire_on_commit=False) as session:
                yield session
                session.flush()

    def insert_new(self, session: Session, rows: Sequence[Row]) -> int:
        """Passes over each row whose key is taken, even by a writer that is still at work. Says how many were new."""
        if not rows:
            return 0
        table = type(rows[0]).metadata.tables[str(rows[0].__tablename__)]
        insert = sqlite.insert(table) if self.address.path else postgresql.insert(table)
        values = [{name: getattr(row, name) for name in type(row).model_fields if name != "id"} for row in rows]
        return len(session.connection().execute(insert.on_conflict_do_nothing().returning(table.c[0]), values).all())


class Store:
    """One family of records. The rows that it returns are copies: changing one changes nothing stored."""

    def __init__(self, database: Database) -> None:
        self._database = database


def found(session: Session, table: type[Kept], id: int, noun: str, **how: Any) -> Kept:
    row = session.get(table, id, **how) if 0 < id <= LARGEST_INTEGER else None
    if row is None:
        raise NotOnDocket(f"the docket has no {noun} {id}")
    return row


def page_of(session: Session, query: Any, offset: int, limit: int) -> Page[Any]:
    if not (0 <= offset <= LARGEST_INTEGER and 1 <= limit <= LONGEST_PAGE):
        raise InputError(f"a page has a limit from 1 to {LONGEST_PAGE:,} and an offset from 0 to {LARGEST_INTEGER:,}")
    total = session.scalar(select(func.count()).select_from(query.order_by(None).subquery()))
    items = list(session.exec(query.offset(offset).limit(limit)))
    return Page[Any](items=items, total=total or 0, offset=offset, limit=limit)


def _sqlite(address: Address) -> Engine:
    # With no isolation level the driver begins no transaction itself; its own would leave CREATE TABLE outside.
    options = {"timeout": WAIT_SECONDS, "isolation_level": None}
    engine = create_engine(address.url, connect_args=options, hide_parameters=True, max_overflow=-1)

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _: Any) -> None:
        for setting in ("synchronous = FULL", "fullfsync = ON", "foreign_keys = ON"):
            connection.execute(f"PRAGMA {setting}")

    return engine


def _postgresql(address: Address) -> Engine:
    url = address.url.update_query_dict({"client_encoding": "utf8"})
    options = {} if "connect_timeout" in url.query else {"connect_timeout": CONNECT_SECONDS}
    return create_engine(url, connect_args=options, hide_parameters=True, pool_pre_ping=True, pool_timeout=WAIT_SECONDS)
