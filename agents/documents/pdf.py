"""A PDF to its text."""

import io
import logging
import re
from typing import Any

from lexhorn.agents.documents.lines import PAGE_NUMBER, from_pages
from lexhorn.grammar.limits import MEGABYTE
from lexhorn.grammar.source import InputError

PAGES = 500
DRAWING_BYTES = 20 * MEGABYTE
# What a font with no map to Unicode leaves behind.
UNREADABLE = re.compile("[\x00-\x08\x0e-\x1f\x80-\x9f\ue000-\uf8ff\ufffd]")


def text_of_pdf(data: bytes, name: str) -> str:
    import pypdf

    # It logs each flaw that it repairs. One that it cannot is raised.
    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    locked = InputError(f"{name}: an encrypted PDF; open it with its password, and save a copy without one")
    try:
        reader = pypdf.PdfReader(io.BytesIO(data))
        if reader.is_encrypted and not reader.decrypt(""):
            raise locked
        pages = _pages(reader, name)
    except InputError:
        raise
    except pypdf.errors.DependencyError:
        raise locked from None
    except Exception as error:  # A damaged file makes pypdf raise errors of every kind.
        raise InputError(f"{name}: a PDF that is damaged: {str(error)[:200] or type(error).__name__}") from None
    text = from_pages(pages)
    if not text.strip():
        raise InputError(f"{name}: holds no text; if it is a scan, run OCR on it first")
    return text


def _pages(reader: Any, name: str) -> list[str]:
    if len(reader.pages) > PAGES:
        raise InputError(f"{name}: {len(reader.pages):,} pages are more than the limit of {PAGES}")
    pages, drawn = [], 0
    for number, page in enumerate(reader.pages, 1):
        contents = page.get_contents()
        drawn += 0 if contents is None else len(contents.get_data())
        if drawn > DRAWING_BYTES:
            raise InputError(f"{name}: its pages unpack to more than the limit of {DRAWING_BYTES // MEGABYTE} MB")
        text = page.extract_text().encode(errors="replace").decode()
        words = "".join(line.strip() for line in text.splitlines() if not PAGE_NUMBER.fullmatch(line[:80]))
        # Passing over such a page would decide the case on a part of its facts.
        if not words and len(page.images):
            raise InputError(f"{name}, page {number}: a scan, with no text; run OCR on it first")
        if len(UNREADABLE.findall(words)) * 10 > len(words):
            raise InputError(f"{name}, page {number}: its fonts do not say which characters they draw; run OCR on it")
        pages.append(text)
    return pages
