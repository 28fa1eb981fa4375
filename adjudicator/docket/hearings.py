"""What debates and moot trials leave behind: transcripts, the ledger of shifts, and the lawyers' memories."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from typing import Any

from pydantic import BaseModel
from sqlmodel import col, func, select

from lexhorn.adjudicator.docket.calls import call_rows
from lexhorn.adjudicator.docket.columns import digest_of
from lexhorn.adjudicator.docket.database import PAGE, Page, Store, found, page_of
from lexhorn.adjudicator.docket.rulings import as_json, belonging
from lexhorn.adjudicator.docket.tables import CaseRow, Json, MemoryRow, RulingRow, ShiftRow, SignOffRow, TranscriptRow


class ListedTranscript(BaseModel):
    id: int
    created: datetime
    kind: str
    name: str | None
    ruling_id: int | None


class Shift(BaseModel):
    """`signer_agreed` is the last sign-off on the ruling after the debate, if there is one."""

    id: int
    created: datetime
    ruling_id: int
    transcript_id: int | None
    case: str | None
    before: Any
    after: Any
    changed: bool
    calls: int
    tokens: int
    cost: float | None
    seconds: float
    details: Json
    gold_agreed: bool | None
    signer_agreed: bool | None


class Transcripts(Store):
    def add(
        self, kind: str, transcript: BaseModel | Json, *, name: str | None = None, ruling_id: int | None = None
    ) -> int:
        with self._database.writing() as session:
            if ruling_id is not None:
                found(session, RulingRow, ruling_id, "ruling")
            session.add(row := TranscriptRow(kind=kind, name=name, ruling_id=ruling_id, content=as_json(transcript)))
        return row.id

    def get(self, id: int) -> TranscriptRow:
        with self._database.reading() as session:
            return found(session, TranscriptRow, id, "transcript")

    def page(self, *, offset: int = 0, limit: int = PAGE, kind: str | None = None) -> Page[ListedTranscript]:
        """The newest first."""
        columns = [getattr(TranscriptRow, name) for name in ListedTranscript.model_fields]
        query = select(*columns).order_by(col(TranscriptRow.id).desc())
        with self._database.reading() as session:
            page = page_of(session, query if kind is None else query.where(TranscriptRow.kind == kind), offset, limit)
        items = [ListedTranscript(**row._mapping) for row in page.items]
        return Page[ListedTranscript](items=items, total=page.total, offset=offset, limit=limit)


class Shifts(Store):
    def add(
        self,
        ruling_id: int,
        *,
        before: Json | list[Any],
        after: Json | list[Any],
        transcript_id: int | None = None,
        calls: int = 0,
        tokens: int = 0,
        cost: float | None = None,
        seconds: float = 0,
        gold_agreed: bool | None = None,
        changed: bool | None = None,
        details: Json | None = None,
    ) -> int:
        """Unless `changed` says otherwise, any difference between `before` and `after` is a change."""
        row = ShiftRow(ruling_id=ruling_id, transcript_id=transcript_id, before=before, after=after)
        row.calls, row.tokens, row.cost, row.seconds = calls, tokens, cost, seconds
        row.gold_agreed, row.details = gold_agreed, details or {}
        row.changed = before != after if changed is None else changed
        with self._database.writing() as session:
            found(session, RulingRow, ruling_id, "ruling")
            if transcript_id is not None:
                found(session, TranscriptRow, transcript_id, "transcript")
            session.add(row)
        return row.id

    def page(self, *, offset: int = 0, limit: int = PAGE) -> Page[Shift]:
        """The newest first."""
        query = select(ShiftRow, CaseRow.name).join_from(ShiftRow, RulingRow).join_from(RulingRow, CaseRow)
        with self._database.reading() as session:
            page = page_of(session, query.order_by(col(ShiftRow.id).desc()), offset, limit)
            signatures = belonging(session, SignOffRow, [row.ruling_id for row, _ in page.items])
        agreed = {one.ruling_id: one.agrees for one in signatures}
        items = [Shift(**dict(row), case=case, signer_agreed=agreed.get(row.ruling_id)) for row, case in page.items]
        return Page[Shift](items=items, total=page.total, offset=offset, limit=limit)


class Memories(Store):
    def add(self, trial: str, memories: Iterable[tuple[str, str, str, BaseModel | Json]]) -> int:
        """Each is (owner, store, key, content). They are kept together or not at all, and none twice for a trial."""
        rows = [_memory(trial, *memory) for memory in memories]
        with self._database.writing() as session:
            return self._database.insert_new(session, rows)

    def learn(
        self,
        trial: str,
        lessons: Mapping[str, Sequence[tuple[str, str, BaseModel | Json]]],
        kind: str,
        transcript: BaseModel | Json,
        *,
        name: str | None = None,
        calls: Iterable[object] = (),
    ) -> int | None:
        """Keeps a transcript, its calls and each owner's (store, key, content) together, and gives the transcript's id.

        An owner's first memory claims the trial: if that is taken, the rest are passed over. Where every owner's is,
        another writer has held the same trial, and only the calls are kept.
        """
        with self._database.writing() as session:
            session.add_all(call_rows(calls, None))
            claimed = not lessons
            # In one order for every writer, or two could wait for each other.
            for owner in sorted(lessons):
                rows = [_memory(trial, owner, *memory) for memory in lessons[owner]]
                if self._database.insert_new(session, rows[:1]):
                    self._database.insert_new(session, rows[1:])
                    claimed = True
            if not claimed:
                return None
            session.add(row := TranscriptRow(kind=kind, name=name, ruling_id=None, content=as_json(transcript)))
        return row.id

    def of(self, owner: str, store: str | None = None) -> list[MemoryRow]:
        """In the order they were learnt."""
        query = select(MemoryRow).where(MemoryRow.owner == owner).order_by(col(MemoryRow.id))
        with self._database.reading() as session:
            return list(session.exec(query if store is None else query.where(MemoryRow.store == store)))

    def trials(self, owner: str | None = None) -> list[str]:
        """Those that have been learnt from, in order."""
        query = select(MemoryRow.trial).group_by(MemoryRow.trial).order_by(func.min(MemoryRow.id))
        with self._database.reading() as session:
            return list(session.exec(query if owner is None else query.where(MemoryRow.owner == owner)))


def _memory(trial: str, owner: str, store: str, key: str, content: BaseModel | Json) -> MemoryRow:
    digest = digest_of(owner, store, key, trial)
    return MemoryRow(digest=digest, owner=owner, store=store, key=key, trial=trial, content=as_json(content))
