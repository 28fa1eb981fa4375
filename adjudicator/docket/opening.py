"""`open_docket`, and the docket that it gives."""

from pathlib import Path
from typing import Self

from lexhorn.adjudicator.docket.address import address_of
from lexhorn.adjudicator.docket.calls import Calls
from lexhorn.adjudicator.docket.database import Database
from lexhorn.adjudicator.docket.hearings import Memories, Shifts, Transcripts
from lexhorn.adjudicator.docket.jobs import Jobs
from lexhorn.adjudicator.docket.migrating import prepare
from lexhorn.adjudicator.docket.precedents import Precedents
from lexhorn.adjudicator.docket.rulings import Judgments, Rulings


class Docket:
    """Any number of threads and processes may use it. A write is on the disk when its method returns."""

    def __init__(self, database: Database) -> None:
        self.database = database
        self.name = database.address.shown
        self.rulings = Rulings(database)
        self.judgments = Judgments(database)
        self.calls = Calls(database)
        self.precedents = Precedents(database)
        self.transcripts = Transcripts(database)
        self.shifts = Shifts(database)
        self.memories = Memories(database)
        self.jobs = Jobs(database)

    def ping(self) -> None:
        """Raises `DocketError` unless the database answers."""
        with self.database.connected() as connection:
            connection.exec_driver_sql("SELECT 1")

    def close(self) -> None:
        self.database.engine.dispose()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def open_docket(path_or_url: str | Path, *, create: bool = True) -> Docket:
    """A SQLite file or a PostgreSQL URL. An older docket is migrated; a newer one, or anything else, is left alone."""
    docket = Docket(Database(address_of(path_or_url)))
    try:
        prepare(docket.database, create=create)
    except BaseException:
        docket.close()
        raise
    return docket
