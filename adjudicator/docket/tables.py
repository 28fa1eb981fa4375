"""The docket's tables. A change here needs a migration, and a test holds the two equal."""

from datetime import date, datetime
from typing import Any

from sqlalchemy import MetaData
from sqlalchemy.orm import registry
from sqlmodel import Field, SQLModel

from lexhorn.adjudicator.docket.columns import AnyText, JsonText, UtcTime, now

# Apart from SQLModel's own, which belongs to the program that imports this one.
METADATA = MetaData()
Json = dict[str, Any]


class Row(SQLModel, registry=registry(metadata=METADATA)):
    pass


class Numbered(Row):
    id: int = Field(default=None, primary_key=True)
    created: datetime = Field(default_factory=now, sa_type=UtcTime)


class CaseRow(Numbered, table=True):
    """`name` is the id that the case gives itself. A case that differs in anything is another row."""

    __tablename__ = "cases"

    digest: str = Field(sa_type=AnyText, unique=True, index=True)
    name: str | None = Field(sa_type=AnyText)
    content: Json = Field(sa_type=JsonText)


class RulingRow(Numbered, table=True):
    """`verdicts` repeats each defendant's name, verdict and charges, so that a listing reads no proofs."""

    __tablename__ = "rulings"

    case_id: int = Field(foreign_key="cases.id", index=True)
    pack: str = Field(sa_type=AnyText)
    verdicts: list[Json] = Field(sa_type=JsonText)
    result: Json = Field(sa_type=JsonText)


class JudgmentRow(Numbered, table=True):
    __tablename__ = "judgments"

    ruling_id: int = Field(foreign_key="rulings.id", index=True)
    content: Json = Field(sa_type=JsonText)


class CallRow(Numbered, table=True):
    """One call of a language model. It has no ruling where the run failed before there was one."""

    __tablename__ = "model_calls"

    ruling_id: int | None = Field(foreign_key="rulings.id", index=True)
    role: str = Field(sa_type=AnyText)
    model: str = Field(sa_type=AnyText)
    prompt: str = Field(sa_type=AnyText)
    reply: str | None = Field(sa_type=AnyText)
    prompt_tokens: int
    completion_tokens: int
    cost: float | None
    seconds: float
    cached: bool
    error: str | None = Field(sa_type=AnyText)


class SignOffRow(Numbered, table=True):
    __tablename__ = "sign_offs"

    ruling_id: int = Field(foreign_key="rulings.id", index=True)
    person: str = Field(sa_type=AnyText)
    agrees: bool
    note: str = Field(sa_type=AnyText)


class PrecedentRow(Numbered, table=True):
    """`digest` tells which case this is, and `edition` what it was made from. `profile` is what a search ranks by."""

    __tablename__ = "precedents"

    digest: str = Field(sa_type=AnyText, unique=True, index=True)
    edition: str = Field(sa_type=AnyText)
    pack: str = Field(sa_type=AnyText)
    name: str | None = Field(sa_type=AnyText)
    judged: date | None
    narrative: str = Field(sa_type=AnyText)
    profile: Json = Field(sa_type=JsonText)


class PrecedentArticleRow(Row, table=True):
    __tablename__ = "precedent_articles"

    article: str = Field(sa_type=AnyText, primary_key=True)
    precedent_id: int = Field(foreign_key="precedents.id", primary_key=True, index=True)


class TranscriptRow(Numbered, table=True):
    __tablename__ = "transcripts"

    kind: str = Field(sa_type=AnyText)
    name: str | None = Field(sa_type=AnyText)
    ruling_id: int | None = Field(foreign_key="rulings.id", index=True)
    content: Json = Field(sa_type=JsonText)


class ShiftRow(Numbered, table=True):
    """What one debate changed. The ruling is the one after it."""

    __tablename__ = "shifts"

    ruling_id: int = Field(foreign_key="rulings.id", index=True)
    transcript_id: int | None = Field(default=None, foreign_key="transcripts.id")
    before: Any = Field(sa_type=JsonText, nullable=False)
    after: Any = Field(sa_type=JsonText, nullable=False)
    changed: bool = False
    calls: int = 0
    tokens: int = 0
    cost: float | None = None
    seconds: float = 0
    gold_agreed: bool | None = None
    details: Json = Field(default_factory=dict, sa_type=JsonText)


class MemoryRow(Numbered, table=True):
    """What an agent took from a trial. `digest` stands for owner, store, key and trial together."""

    __tablename__ = "memories"

    digest: str = Field(sa_type=AnyText, unique=True, index=True)
    owner: str = Field(sa_type=AnyText)
    store: str = Field(sa_type=AnyText)
    key: str = Field(sa_type=AnyText)
    trial: str = Field(sa_type=AnyText)
    content: Json = Field(sa_type=JsonText)


class JobRow(Numbered, table=True):
    """`state` is queued, running, done, failed or cancelled. `attempts` counts the times that it was claimed."""

    __tablename__ = "jobs"

    kind: str = Field(sa_type=AnyText)
    state: str = Field(default="queued", sa_type=AnyText, index=True)
    request: Json = Field(sa_type=JsonText)
    done: int = 0
    total: int | None = None
    attempts: int = 0
    result: Json | None = Field(default=None, sa_type=JsonText)
    error: str | None = Field(default=None, sa_type=AnyText)
    updated: datetime = Field(default_factory=now, sa_type=UtcTime)


class JobLineRow(Row, table=True):
    __tablename__ = "job_lines"

    job_id: int = Field(foreign_key="jobs.id", primary_key=True)
    number: int = Field(primary_key=True)
    content: Json = Field(sa_type=JsonText)
