"""Long work that survives a restart: queued, claimed by one worker, and resumed from the lines that it wrote."""

from collections.abc import Collection, Mapping
from datetime import datetime, timedelta

from pydantic import BaseModel
from sqlalchemy.orm import defer
from sqlmodel import Session, col, select

from lexhorn.adjudicator.docket.columns import now
from lexhorn.adjudicator.docket.database import PAGE, Page, Store, found, page_of
from lexhorn.adjudicator.docket.rulings import as_json
from lexhorn.adjudicator.docket.tables import JobLineRow, JobRow, Json

# A job that kills its worker must not do so for ever.
MOST_ATTEMPTS = 5
UNFINISHED = ("queued", "running")


class JobStatus(BaseModel):
    """A job without its request, which may be large."""

    id: int
    created: datetime
    updated: datetime
    kind: str
    state: str
    done: int
    total: int | None
    attempts: int
    result: Json | None
    error: str | None


class Jobs(Store):
    """Each method that changes a job says whether it was still unfinished. If not, nothing changed: stop work."""

    def add(self, kind: str, request: BaseModel | Json, *, total: int | None = None) -> JobStatus:
        with self._database.writing() as session:
            session.add(row := JobRow(kind=kind, request=as_json(request), total=total))
        return _status(row)

    def get(self, id: int) -> JobStatus:
        with self._database.reading() as session:
            return _status(_job(session, id))

    def page(self, *, offset: int = 0, limit: int = PAGE, state: str | None = None) -> Page[JobStatus]:
        """The newest first."""
        query = select(JobRow).options(_WITHOUT_REQUEST).order_by(col(JobRow.id).desc())
        with self._database.reading() as session:
            page = page_of(session, query if state is None else query.where(JobRow.state == state), offset, limit)
        return Page[JobStatus](items=[*map(_status, page.items)], total=page.total, offset=offset, limit=limit)

    def claim(self, kinds: Collection[str] | None = None) -> JobRow | None:
        """The oldest queued job, with its request. It is now running, and no other worker gets it."""
        query = select(JobRow).where(JobRow.state == "queued").order_by(col(JobRow.id)).limit(1)
        if kinds is not None:
            query = query.where(col(JobRow.kind).in_(kinds))
        with self._database.writing() as session:
            if row := session.exec(query.with_for_update(skip_locked=True)).first():
                row.state, row.attempts, row.updated = "running", row.attempts + 1, now()
        return row

    def progress(self, id: int, done: int, total: int | None = None) -> bool:
        return self._change(id, done=done) if total is None else self._change(id, done=done, total=total)

    def append(self, id: int, lines: Mapping[int, BaseModel | Json]) -> bool:
        """Result lines by number. A number that is there already keeps its line; `done` grows by the new ones."""
        rows = [JobLineRow(job_id=id, number=number, content=as_json(line)) for number, line in lines.items()]
        with self._database.writing() as session:
            job = _job(session, id, to_change=True)
            if job.state not in UNFINISHED:
                return False
            job.done, job.updated = job.done + self._database.insert_new(session, rows), now()
            return True

    def numbers(self, id: int) -> set[int]:
        """Those of the lines written so far: what a resumed job need not do again."""
        with self._database.reading() as session:
            _job(session, id)
            return set(session.exec(select(JobLineRow.number).where(JobLineRow.job_id == id)))

    def lines(self, id: int, *, offset: int = 0, limit: int = PAGE) -> Page[JobLineRow]:
        query = select(JobLineRow).where(JobLineRow.job_id == id).order_by(col(JobLineRow.number))
        with self._database.reading() as session:
            _job(session, id)
            return page_of(session, query, offset, limit)

    def finish(self, id: int, result: BaseModel | Json | None = None) -> bool:
        return self._change(id, state="done", result=None if result is None else as_json(result))

    def fail(self, id: int, error: str) -> bool:
        return self._change(id, state="failed", error=error)

    def cancel(self, id: int) -> bool:
        return self._change(id, state="cancelled")

    def requeue(self, *, idle_seconds: float = 0) -> list[int]:
        """After a restart, queues the jobs that were running. With other servers at work, only those idle so long."""
        stale = JobRow.updated <= now() - timedelta(seconds=idle_seconds)
        query = select(JobRow).options(_WITHOUT_REQUEST).where(JobRow.state == "running", stale)
        with self._database.writing() as session:
            rows = session.exec(query.order_by(col(JobRow.id)).with_for_update()).all()
            for row in rows:
                row.state, row.updated = "queued", now()
                if row.attempts >= MOST_ATTEMPTS:
                    row.state, row.error = "failed", f"interrupted {row.attempts} times, and not tried again"
        return [row.id for row in rows if row.state == "queued"]

    def _change(self, id: int, **values: object) -> bool:
        with self._database.writing() as session:
            job = _job(session, id, to_change=True)
            if job.state not in UNFINISHED:
                return False
            for name, value in (values | {"updated": now()}).items():
                setattr(job, name, value)
            return True


_WITHOUT_REQUEST = defer(JobRow.request)  # type: ignore[arg-type]


def _job(session: Session, id: int, *, to_change: bool = False) -> JobRow:
    return found(session, JobRow, id, "job", options=[_WITHOUT_REQUEST], with_for_update=to_change or None)


def _status(row: JobRow) -> JobStatus:
    return JobStatus.model_validate(row, from_attributes=True)
