"""A file of any kind that users hold, to its text. The content tells the kind, whatever the name says."""

import re
from pathlib import Path
from typing import BinaryIO

from lexhorn.adjudicator.case import Case
from lexhorn.adjudicator.case_files import case_of, only_document
from lexhorn.adjudicator.documents import Document
from lexhorn.grammar.encoding import decode
from lexhorn.grammar.limits import CASE_BYTES, MEGABYTE
from lexhorn.grammar.source import InputError

FILE_BYTES = 50 * MEGABYTE
OLD_OFFICE = b"\xd0\xcf\x11\xe0"
PICTURES = (b"\x89PNG", b"\xff\xd8\xff", b"II*\x00", b"MM\x00*")
WEB_PAGE = re.compile(r"\s*(?:<\?xml[^>]*>\s*)?<(?:!doctype html|html)", re.IGNORECASE)


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as stream:
            return read_bounded(stream, str(path))
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror}") from None


def read_bounded(stream: BinaryIO, name: str) -> bytes:
    data = stream.read(FILE_BYTES + 1)
    if len(data) > FILE_BYTES:
        raise InputError(f"{name}: larger than the limit of {FILE_BYTES // MEGABYTE} MB")
    return data


def document_of(data: bytes, name: str) -> Document:
    """One case: a case file as it is written, and anything else as a narrative."""
    text, is_prose = _text(data, name)
    if is_prose:
        return Document({"narrative": text}, name)
    document = only_document(text, name)
    if document.data != {"narrative": text}:
        return document
    from lexhorn.agents.documents.lines import unwrapped

    return Document({"narrative": unwrapped(text)}, name)


def load_document(path: str | Path) -> Case:
    """A case file, or a narrative, judgment or indictment as text, .docx or PDF."""
    return case_of(document_of(read_bytes(Path(path)), str(path)))


def text_of(data: bytes, name: str) -> str:
    return _text(data, name)[0]


def _text(data: bytes, name: str) -> tuple[str, bool]:
    """The text, and whether its format holds only prose."""
    _refuse(data, name)
    if re.match(rb"(?:\xef\xbb\xbf)?\s{0,1000}%PDF", data):
        from lexhorn.agents.documents.pdf import text_of_pdf

        text = text_of_pdf(data, name)
    elif data.startswith(b"PK\x03\x04"):
        from lexhorn.agents.documents.word import text_of_word

        text = text_of_word(data, name)
    else:
        _check_size(len(data), name)
        text = decode(data, name)
        if not WEB_PAGE.match(text):
            return text, False
        from lexhorn.agents.documents.web_pages import WebPage

        text = WebPage.text_of(text, name)
    _check_size(len(text.encode()), name)
    return text, True


def _check_size(size: int, name: str) -> None:
    if size > CASE_BYTES:
        raise InputError(f"{name}: its text is larger than the limit of {CASE_BYTES // MEGABYTE} MB")


def _refuse(data: bytes, name: str) -> None:
    if data.startswith(OLD_OFFICE):
        if "EncryptedPackage".encode("utf-16-le") in data:
            raise InputError(f"{name}: an encrypted Office file; open it with its password, and save it without one")
        raise InputError(f"{name}: an old Office file (.doc or .wps); open it, and save it as .docx")
    if data.startswith(b"{\\rtf"):
        raise InputError(f"{name}: an RTF file; open it, and save it as .docx")
    if data.startswith(PICTURES):
        raise InputError(f"{name}: a picture, with no text; run OCR on it first")
