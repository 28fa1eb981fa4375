"""Replies, kept by what was asked. An entry that is damaged or cannot be written costs only a call."""

import hashlib
import os
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path
from pydantic import BaseModel, ValidationError

from lexhorn.agents.llm.provider import Answer, Question
from lexhorn.compiler.cache_files import FOLDER_VARIABLE, read_entry, write_entry

# None of these changes what a model replies.
NOT_IN_THE_KEY = {"endpoint": {"key_variable", "timeout", "input_price", "output_price"}}


class Entry(BaseModel):
    answer: Answer
    # Whether the exchange that it was part of ended in an accepted reply.
    settled: bool


class ReplyCache:
    def __init__(self, folder: str | None) -> None:
        general = os.environ.get(FOLDER_VARIABLE)
        self.folder: Path | None = None
        if (folder or general) != "off":
            self.folder = Path(folder) if folder else Path(general or user_cache_path("lexhorn")) / "replies"

    def read(self, question: Question) -> Entry | None:
        if (path := self._path(question)) and (payload := read_entry(path)):
            with suppress(ValidationError):
                return Entry.model_validate_json(bytes(payload))
        return None

    def write(self, question: Question, entry: Entry) -> None:
        if path := self._path(question):
            write_entry(path, entry.model_dump_json().encode())

    def _path(self, question: Question) -> Path | None:
        digest = hashlib.sha256(question.model_dump_json(exclude=NOT_IN_THE_KEY).encode()).hexdigest()
        return self.folder / f"{digest}.reply" if self.folder else None
