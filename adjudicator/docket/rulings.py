"""Cases and their rulings, with the judgments drafted on them and the people who signed."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import Any

from pydantic import BaseModel
from sqlmodel import Session, col, select

from lexhorn.adjudicator.case import Case
from lexhorn.adjudicator.docket.calls import call_rows
from lexhorn.adjudicator.docket.columns import digest_of
from lexhorn.adjudicator.docket.database import PAGE, Page, Store, found, page_of
from lexhorn.adjudicator.docket.tables import CallRow, CaseRow, Json, JudgmentRow, RulingRow, SignOffRow, TranscriptRow
from lexhorn.adjudicator.result import Result
from lexhorn.grammar.source import InputError

LONGEST_NAME, LONGEST_NOTE = 200, 10_000


class Verdict(BaseModel):
    name: str
    verdict: str
    charges: list[str] = []


class Listed(BaseModel):
    """A ruling as a listing shows it. `case` is the id that the case gives itself."""

    id: int
    created: datetime
    case_id: int
    case: str | None
    pack: str
    verdicts: list[Verdict]
    sign_offs: list[SignOffRow]


class Entry(Listed):
    """A ruling with all that belongs to it, oldest first. `submitted` and `result` are JSON, as they were stored."""

    submitted: Json
    result: Json
    judgments: list[JudgmentRow]
    calls: list[CallRow]
    transcript_ids: list[int]

    def as_case(self) -> Case:
        return Case.from_data(self.submitted)

    def as_result(self) -> Result:
        return Result.model_validate(self.result)


def as_json(content: BaseModel | Json) -> Json:
    return content.model_dump(mode="json") if isinstance(content, BaseModel) else content


class Rulings(Store):
    def add(self, case: Case, result: Result | Json, *, calls: Iterable[object] = ()) -> int:
        """The new ruling's id. A case that is here already is not stored again."""
        content, ruled = case.model_dump(mode="json", exclude_unset=True), as_json(result)
        stored = CaseRow(digest=digest_of(content), name=case.id, content=content)
        verdicts = [{key: one[key] for key in Verdict.model_fields if key in one} for one in ruled["defendants"]]
        with self._database.writing() as session:
            self._database.insert_new(session, [stored])
            case_id = session.exec(select(CaseRow.id).where(CaseRow.digest == stored.digest)).one()
            ruling = RulingRow(case_id=case_id, pack=ruled["pack"]["name"], verdicts=verdicts, result=ruled)
            session.add(ruling)
            session.flush()
            session.add_all(call_rows(calls, ruling.id))
        return ruling.id

    def get(self, id: int) -> Entry:
        with self._database.reading() as session:
            ruling = found(session, RulingRow, id, "ruling")
            case = found(session, CaseRow, ruling.case_id, "case")
            transcripts = select(TranscriptRow.id).where(TranscriptRow.ruling_id == id)
            return Entry(
                **dict(ruling),
                case=case.name,
                submitted=case.content,
                sign_offs=belonging(session, SignOffRow, [id]),
                judgments=belonging(session, JudgmentRow, [id]),
                calls=belonging(session, CallRow, [id]),
                transcript_ids=sorted(session.exec(transcripts)),
            )

    def page(
        self, *, offset: int = 0, limit: int = PAGE, case: str | None = None, signed: bool | None = None
    ) -> Page[Listed]:
        """The newest first. `case` keeps those of the cases with that id, and `signed` those signed or not."""
        columns: list[Any] = [RulingRow.id, RulingRow.created, RulingRow.case_id, RulingRow.pack, RulingRow.verdicts]
        columns.append(col(CaseRow.name).label("case"))
        query = select(*columns).join(CaseRow).order_by(col(RulingRow.id).desc())
        if case is not None:
            query = query.where(CaseRow.name == case)
        if signed is not None:
            has_one = select(SignOffRow.id).where(SignOffRow.ruling_id == RulingRow.id).exists()
            query = query.where(has_one if signed else ~has_one)
        with self._database.reading() as session:
            page = page_of(session, query, offset, limit)
            signatures = belonging(session, SignOffRow, [row.id for row in page.items])
        items = [
            Listed(**row._mapping, sign_offs=[one for one in signatures if one.ruling_id == row.id])
            for row in page.items
        ]
        return Page[Listed](items=items, total=page.total, offset=offset, limit=limit)

    def sign(self, id: int, person: str, *, agrees: bool = True, note: str = "") -> SignOffRow:
        """A sign-off is never changed or removed. Whoever thinks again signs again, and the last one counts."""
        name = " ".join(person.split())
        if not any(letter.isalpha() for letter in name):
            raise InputError("a sign-off needs the name of the person who signs")
        if len(name) > LONGEST_NAME or len(note) > LONGEST_NOTE:
            raise InputError(f"the limits are {LONGEST_NAME} characters for a name and {LONGEST_NOTE:,} for a note")
        with self._database.writing() as session:
            found(session, RulingRow, id, "ruling")
            session.add(row := SignOffRow(ruling_id=id, person=name, agrees=agrees, note=note))
            session.flush()
            session.refresh(row)
        return row


class Judgments(Store):
    def add(self, ruling_id: int, judgment: BaseModel | Json, *, calls: Iterable[object] = ()) -> int:
        with self._database.writing() as session:
            found(session, RulingRow, ruling_id, "ruling")
            session.add(row := JudgmentRow(ruling_id=ruling_id, content=as_json(judgment)))
            session.add_all(call_rows(calls, ruling_id))
        return row.id

    def get(self, id: int) -> JudgmentRow:
        with self._database.reading() as session:
            return found(session, JudgmentRow, id, "judgment")


def belonging(session: Session, table: Any, ruling_ids: Sequence[int]) -> list[Any]:
    return list(session.exec(select(table).where(table.ruling_id.in_(ruling_ids)).order_by(table.id)))
