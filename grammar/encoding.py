"""Bytes to text, in the encodings that people really save."""

import codecs
from pathlib import Path
from typing import BinaryIO

from lexhorn.grammar.limits import MEGABYTE
from lexhorn.grammar.source import InputError

# UTF-32 first: its little-endian mark begins with UTF-16's.
MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
BINARY_FORMATS = {b"%PDF": "a PDF", b"PK\x03\x04": "a zip or Office file", b"\xd0\xcf\x11\xe0": "an Office file"}


def read_text(path: Path, limit: int) -> str:
    try:
        with path.open("rb") as stream:
            return read_stream(stream, str(path), limit)
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror}") from None


def read_stream(stream: BinaryIO, name: str, limit: int) -> str:
    data = stream.read(limit + 1)
    if len(data) > limit:
        raise InputError(f"{name}: larger than the limit of {limit / MEGABYTE:g} MB")
    return decode(data, name)


def wide_encoding(head: bytes) -> str | None:
    """UTF-16 or UTF-32, known by its mark or by where the zero bytes stand."""
    for mark, encoding in MARKS:
        if head.startswith(mark):
            return None if encoding == "utf-8" else encoding
    if head.count(0) * 50 <= len(head):
        return None
    return "utf-16-le" if head[1::2].count(0) >= head[::2].count(0) else "utf-16-be"


def decode(data: bytes, name: str, first_line: int = 1) -> str:
    """The text, with no byte-order mark and with every line ending a line feed."""
    for start, kind in BINARY_FORMATS.items():
        if data.startswith(start):
            raise InputError(f"{name}: this is {kind}, not text; save it as plain text")
    encoding = wide_encoding(data[:4096]) or "utf-8"
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        guessed = _guess(data) if encoding == "utf-8" and not _mostly_utf8(data) else None
        if guessed is None:
            line = first_line + data[: error.start].count(b"\n")
            raise InputError(
                f"{name}:{line}: not UTF-8, UTF-16 or GBK text (byte {error.start + 1}); save it as UTF-8"
            ) from None
        text = guessed
    if "\0" in text:
        line = first_line + text[: text.index("\0")].count("\n")
        raise InputError(f"{name}:{line}: holds a zero byte, so it is not text")
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _mostly_utf8(data: bytes) -> bool:
    """A damaged UTF-8 file often decodes as GBK, into nonsense."""
    wide = [char for char in data[:8192].decode("utf-8", "replace") if not char.isascii()]
    return data.startswith(codecs.BOM_UTF8) or wide.count("\ufffd") * 10 < len(wide)


def _guess(data: bytes) -> str | None:
    """Almost any bytes decode in these, so a reading counts only if its characters are everyday ones."""
    for encoding, share in (("gb18030", 0.6), ("utf-16-le", 0.9), ("utf-16-be", 0.9)):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        wide = "".join(char for char in text if not char.isascii())
        if len(wide.encode("gb2312", "ignore")) / 2 >= share * len(wide):
            return text
    return None
