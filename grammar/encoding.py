"""Bytes to text, in the encodings that people really save."""

import codecs
from contextlib import suppress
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
FIRST_READ = 100_000
BINARY_FORMATS = {b"%PDF": "a PDF", b"PK\x03\x04": "a zip or Office file", b"\xd0\xcf\x11\xe0": "an Office file"}


def read_text(path: Path, limit: int) -> str:
    return decode(read_bytes(path, limit), str(path))


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as stream:
            return bounded(stream, str(path), limit)
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror}") from None


def read_stream(stream: BinaryIO, name: str, limit: int) -> str:
    return decode(bounded(stream, name, limit), name)


def bounded(stream: BinaryIO, name: str, limit: int) -> bytes:
    # `read` first makes room for all that is asked for, and most files are small.
    data = stream.read(min(limit + 1, FIRST_READ))
    if len(data) == FIRST_READ:
        data += stream.read(limit + 1 - FIRST_READ)
    if len(data) > limit:
        raise InputError(f"{name}: larger than the limit of {limit / MEGABYTE:g} MB")
    return data


def wide_encoding(head: bytes) -> str | None:
    """UTF-16 or UTF-32, known by its mark or by where the zero bytes stand."""
    for mark, encoding in MARKS:
        if head.startswith(mark):
            return None if encoding == "utf-8" else encoding
    if 0 not in head or head.count(0) * 50 <= len(head):
        return None
    return "utf-16-le" if head[1::2].count(0) >= head[::2].count(0) else "utf-16-be"


def decode(data: bytes, name: str, first_line: int = 1) -> str:
    """The text, with no byte-order mark and with every line ending a line feed."""
    # A line of a batch is mostly ASCII JSON, which can be nothing else.
    if data[:1] == b"{" and data.isascii() and 0 not in data and b"\r" not in data:
        return data.decode()
    text, _ = _decoded(data, name, first_line)
    text = text.lstrip("\ufeff")
    return text.replace("\r\n", "\n").replace("\r", "\n") if b"\r" in data else text


def encode_like(text: str, original: bytes, name: str) -> bytes:
    """`text` as `original` was saved: its encoding, its byte-order mark, and its commonest line ending."""
    before, encoding = _decoded(original, name, 1)
    pairs = before.count("\r\n")
    endings = {"\n": before.count("\n") - pairs, "\r\n": pairs, "\r": before.count("\r") - pairs}
    mark = "\ufeff" if before.startswith("\ufeff") else ""
    data = (mark + text.replace("\n", max(endings, key=endings.__getitem__))).encode(encoding)
    # An encoding with no mark is a guess, and other bytes may draw another guess.
    with suppress(InputError):
        if decode(data, name) == text:
            return data
    raise InputError(f"{name}: would not read back the same as {encoding}; save it as UTF-8")


def _decoded(data: bytes, name: str, first_line: int) -> tuple[str, str]:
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
        text, encoding = guessed
    if b"\0" in data and "\0" in text:
        line = first_line + text[: text.index("\0")].count("\n")
        raise InputError(f"{name}:{line}: holds a zero byte, so it is not text")
    return text, encoding


def _mostly_utf8(data: bytes) -> bool:
    """A damaged UTF-8 file often decodes as GBK, into nonsense."""
    wide = [char for char in data[:8192].decode("utf-8", "replace") if not char.isascii()]
    return data.startswith(codecs.BOM_UTF8) or wide.count("\ufffd") * 10 < len(wide)


def _guess(data: bytes) -> tuple[str, str] | None:
    """Almost any bytes decode in these, so a reading counts only if its characters are everyday ones."""
    for encoding, share in (("gb18030", 0.6), ("utf-16-le", 0.9), ("utf-16-be", 0.9)):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        wide = "".join(char for char in text if not char.isascii())
        if len(wide.encode("gb2312", "ignore")) / 2 >= share * len(wide):
            return text, encoding
    return None
