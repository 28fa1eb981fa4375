"""A `.docx` file to its text, with its tables where they stand and its tracked changes accepted."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from typing import Any

from lexhorn.grammar.limits import MEGABYTE
from lexhorn.grammar.source import InputError

UNPACKED_BYTES = 20 * MEGABYTE
BODY = re.compile(r"word/document[0-9]*\.xml")
# Struck-out text, the second copy of a text box, phonetic guides, and formatting.
UNSEEN = {"del", "moveFrom", "Fallback", "rt", "pPr", "rPr"}
SIGNS = {"tab": " ", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
UNIT = re.compile(r"(?P<name>.+?)\s*[(（](?:\w+[:：])?(?P<unit>[^()（）]{1,12})[)）]")
FIGURE = re.compile(r"[0-9][0-9,.]*")


def text_of_word(data: bytes, name: str) -> str:
    from docx.oxml.parser import parse_xml

    try:
        root = parse_xml(_body(data, name))
    except SyntaxError as error:
        raise InputError(f"{name}: a damaged Word file: {error}") from None
    text = "\n".join(_lines(root))
    if not text:
        raise InputError(f"{name}: holds no text; if its pages are pictures, run OCR on them first")
    return text


def _body(data: bytes, name: str) -> bytes:
    """Only this part is unpacked, and only as far as the limit, whatever size the archive states."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            part = next((part for part in archive.infolist() if BODY.fullmatch(part.filename)), None)
            if part is None:
                raise InputError(f"{name}: a zip file, but no Word document; save it as .docx, PDF or text")
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise InputError(f"{name}: packed in a way that Word does not use; save it again as .docx")
            with archive.open(part) as stream:
                body = stream.read(UNPACKED_BYTES + 1)
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError) as error:
        raise InputError(f"{name}: a damaged Word file: {error}") from None
    if len(body) > UNPACKED_BYTES:
        raise InputError(f"{name}: its text unpacks to more than the limit of {UNPACKED_BYTES // MEGABYTE} MB")
    return body


def _tag(element: Any) -> str:
    return element.tag.rpartition("}")[2] if isinstance(element.tag, str) else ""


def _nearest(element: Any, *tags: str) -> Iterator[Any]:
    """The first elements with these tags on each way down, through content controls and insertions."""
    for child in element:
        if _tag(child) in tags:
            yield child
        elif _tag(child) not in UNSEEN:
            yield from _nearest(child, *tags)


def _lines(container: Any) -> Iterator[str]:
    for block in _nearest(container, "p", "tbl"):
        if _tag(block) == "tbl":
            yield from _table(block)
        elif text := _text(block).strip():
            yield text


def _text(paragraph: Any) -> str:
    parts = []
    for part in _nearest(paragraph, "t", "txbxContent", *SIGNS):
        tag = _tag(part)
        parts.append(SIGNS.get(tag) or ((part.text or "") if tag == "t" else "\n".join(["", *_lines(part), ""])))
    return "".join(parts)


def _table(table: Any) -> Iterator[str]:
    """A list under a row of headings gives a sentence a row. A form gives each label and its value."""
    rows = [["\n".join(_lines(cell)) for cell in _nearest(row, "tc")] for row in _nearest(table, "tr")]
    colon, comma, stop = (": ", ", ", ".") if all(cell.isascii() for row in rows for cell in row) else "：，。"
    columns = max(map(len, rows), default=0)
    headings: Sequence[str] = ()
    above: Sequence[str] = ()
    for row in rows:
        if not headings and len(rows) > 1 and len(row) == columns > 2 and all(map(_is_heading, row)):
            headings = row
        elif headings and len(row) == columns:
            cells = [_labelled(heading, cell) for heading, cell in zip(headings, row, strict=True) if cell]
            if cells and row != headings:
                yield comma.join(cells).rstrip(stop) + stop
                above = row
        elif cells := [cell for cell in row if cell]:
            yield colon.join(cells) if len(cells) == 2 else comma.join(cells)
    if headings and not above:
        yield comma.join(headings)


def _is_heading(cell: str) -> bool:
    return 0 < len(cell) <= 20 and not re.search("[0-9]", cell)


def _labelled(heading: str, cell: str) -> str:
    """`3000` under `value (coins)` is `value 3000 coins`. A row's number or date leads as it would in prose."""
    space = " " if heading.isascii() else ""
    if FIGURE.fullmatch(cell) and (found := UNIT.fullmatch(heading)):
        return space.join((found["name"], cell, found["unit"]))
    return cell if re.match("(?:19|20)[0-9]{2}[-/.年]", cell) else heading + space + cell
