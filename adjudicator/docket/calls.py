"""Every call of a language model, with its tokens and cost."""

from collections.abc import Iterable

from sqlmodel import col, select

from lexhorn.adjudicator.docket.database import PAGE, Page, Store, found, page_of
from lexhorn.adjudicator.docket.tables import CallRow, Numbered, RulingRow

CALL_FIELDS = [name for name in CallRow.model_fields if name not in (*Numbered.model_fields, "ruling_id")]


def call_rows(calls: Iterable[object], ruling_id: int | None) -> list[CallRow]:
    """A call is anything with the attributes in `CALL_FIELDS`."""
    return [CallRow(ruling_id=ruling_id, **{name: getattr(call, name) for name in CALL_FIELDS}) for call in calls]


class Calls(Store):
    def add(self, calls: Iterable[object], *, ruling_id: int | None = None) -> None:
        with self._database.writing() as session:
            if ruling_id is not None:
                found(session, RulingRow, ruling_id, "ruling")
            session.add_all(call_rows(calls, ruling_id))

    def page(self, *, offset: int = 0, limit: int = PAGE) -> Page[CallRow]:
        """The newest first, of every ruling and of none."""
        with self._database.reading() as session:
            return page_of(session, select(CallRow).order_by(col(CallRow.id).desc()), offset, limit)
