"""Files of suits or questions, as rows. A data set's own keys are passed over, and a misspelt key is an error."""

from collections.abc import Iterator
from difflib import get_close_matches
from itertools import chain
from pathlib import Path
from typing import Any, ClassVar, TypeVar

from pydantic import model_validator

from lexhorn.adjudicator.case import Written
from lexhorn.adjudicator.case_files import case_paths, read_documents
from lexhorn.adjudicator.documents import CaseError, Document
from lexhorn.adjudicator.literals import plain
from lexhorn.grammar.source import InputError

MOST_ROWS = 50_000
MISSPELT = 0.8


class Row(Written):
    spellings: ClassVar[dict[str, str]] = {}

    @model_validator(mode="before")
    @classmethod
    def _own_keys(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        given = {}
        for written, value in data.items():
            key = plain(written).casefold()
            key = cls.spellings.get(key, key)
            if key in given:
                raise ValueError(f"the key `{key}` is given twice")
            given[key] = value
        absent = cls.model_fields.keys() - given.keys()
        return {
            key: value
            for key, value in given.items()
            if value is not None and (key in cls.model_fields or get_close_matches(key, absent, 1, MISSPELT))
        }


Kind = TypeVar("Kind", bound=Row)


def documents_in(path: Path) -> Iterator[Document | InputError]:
    """Of a file, or of the files under a folder. A fault stands in the place of its row."""
    count = 0
    for count, document in enumerate(chain.from_iterable(map(read_documents, case_paths(path))), 1):
        if count > MOST_ROWS:
            raise InputError(f"{path}: has more than the limit of {MOST_ROWS:,} rows")
        yield document
    if not count:
        raise InputError(f"{path}: is empty")


def row_of(document: Document, kind: type[Kind]) -> Kind:
    try:
        return kind.from_data(document.data)
    except CaseError as fault:
        raise document.error(fault) from None


def rows_in(path: Path, kind: type[Kind]) -> Iterator[tuple[Kind, Document]]:
    """Raises at the first fault."""
    for document in documents_in(path):
        if isinstance(document, InputError):
            raise document
        yield row_of(document, kind), document
