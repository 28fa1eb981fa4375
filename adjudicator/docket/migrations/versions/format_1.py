"""The first tables."""

from typing import Any

from alembic import op
from sqlalchemy import Boolean, Column, Date, DateTime, Float, ForeignKey, Integer, Text

revision = "1"
down_revision = None


def _required(kind: Any, *names: str) -> list[Column[Any]]:
    return [Column(name, kind, nullable=False) for name in names]


def _numbered(table: str, *columns: Column[Any]) -> None:
    op.create_table(table, Column("id", Integer, primary_key=True), *_required(DateTime, "created"), *columns)


def _digest() -> Column[Any]:
    return Column("digest", Text, nullable=False, unique=True, index=True)


def _ruling(*, nullable: bool) -> Column[Any]:
    return Column("ruling_id", Integer, ForeignKey("rulings.id"), nullable=nullable, index=True)


def upgrade() -> None:
    _numbered("cases", _digest(), Column("name", Text), *_required(Text, "content"))
    _numbered(
        "rulings",
        Column("case_id", Integer, ForeignKey("cases.id"), nullable=False, index=True),
        *_required(Text, "pack", "verdicts", "result"),
    )
    _numbered("judgments", _ruling(nullable=False), *_required(Text, "content"))
    _numbered(
        "model_calls",
        _ruling(nullable=True),
        *_required(Text, "role", "model", "prompt"),
        Column("reply", Text),
        *_required(Integer, "prompt_tokens", "completion_tokens"),
        Column("cost", Float),
        *_required(Float, "seconds"),
        *_required(Boolean, "cached"),
        Column("error", Text),
    )
    _numbered("sign_offs", _ruling(nullable=False), *_required(Text, "person", "note"), *_required(Boolean, "agrees"))
    _numbered(
        "precedents",
        _digest(),
        *_required(Text, "edition", "pack"),
        Column("name", Text),
        Column("judged", Date),
        *_required(Text, "profile", "narrative"),
    )
    op.create_table(
        "precedent_articles",
        Column("article", Text, primary_key=True),
        Column("precedent_id", Integer, ForeignKey("precedents.id"), primary_key=True, index=True),
    )
    _numbered(
        "transcripts",
        *_required(Text, "kind"),
        Column("name", Text),
        _ruling(nullable=True),
        *_required(Text, "content"),
    )
    _numbered(
        "shifts",
        _ruling(nullable=False),
        Column("transcript_id", Integer, ForeignKey("transcripts.id")),
        *_required(Text, "before", "after"),
        *_required(Boolean, "changed"),
        *_required(Integer, "calls", "tokens"),
        Column("cost", Float),
        *_required(Float, "seconds"),
        Column("gold_agreed", Boolean),
        *_required(Text, "details"),
    )
    _numbered("memories", _digest(), *_required(Text, "owner", "store", "key", "trial", "content"))
    _numbered(
        "jobs",
        *_required(Text, "kind"),
        Column("state", Text, nullable=False, index=True),
        *_required(Integer, "done", "attempts"),
        Column("total", Integer),
        *_required(DateTime, "updated"),
        Column("error", Text),
        Column("result", Text),
        *_required(Text, "request"),
    )
    op.create_table(
        "job_lines",
        Column("job_id", Integer, ForeignKey("jobs.id"), primary_key=True),
        Column("number", Integer, primary_key=True),
        *_required(Text, "content"),
    )
