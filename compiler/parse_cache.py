"""Syntax trees, kept on disk by content hash. A cache that is damaged or cannot be written costs only time."""

import dataclasses
import hashlib
import io
import os
import pickle
import tempfile
import time
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

from platformdirs import user_cache_path

from lexhorn.grammar import limits, tree
from lexhorn.grammar.source import Source, Span

FOLDER_VARIABLE = "LEXHORN_CACHE"
# A smaller pack parses faster than anyone notices, and would only litter the cache.
LEAST_CHARACTERS = 50_000
KEPT_SECONDS = 30 * 24 * 3600
CHECKSUM_BYTES = 32


def parse_all(sources: Sequence[Source]) -> list[tree.File]:
    limits.make_room_for_nesting()
    folder = _folder() if sum(len(source.text) for source in sources) >= LEAST_CHARACTERS else None
    parsed, grown = [], False
    for source in sources:
        entry = folder and folder / f"{hashlib.sha256(_grammar_digest() + source.text.encode()).hexdigest()}.tree"
        file = entry and _read(entry, source)
        if not file:
            # Lark is slow to load, and a full cache never needs it.
            from lexhorn.grammar.parse import parse

            file = parse(source)
            if entry and not file.errors:
                _write(entry, file)
                grown = True
        parsed.append(file)
    if folder and grown:
        _prune(folder)
    return parsed


def _folder() -> Path | None:
    chosen = os.environ.get(FOLDER_VARIABLE)
    return None if chosen == "off" else Path(chosen or user_cache_path("lexhorn")) / "trees"


@cache
def _grammar_digest() -> bytes:
    """A change to the parser leaves every older entry unread."""
    parts = sorted(files("lexhorn.grammar").iterdir(), key=lambda part: part.name)
    return hashlib.sha256(b"".join(p.read_bytes() for p in parts if p.name.endswith((".py", ".lark")))).digest()


def _read(entry: Path, source: Source) -> tree.File | None:
    try:
        data = entry.read_bytes()
        if data[:CHECKSUM_BYTES] != _checksum(entry, data[CHECKSUM_BYTES:]):
            return None
        file = _TreeReader(data[CHECKSUM_BYTES:], source).load()
    except (OSError, pickle.UnpicklingError):
        return None
    return file if isinstance(file, tree.File) else None


def _write(entry: Path, file: tree.File) -> None:
    buffer = io.BytesIO()
    with suppress(OSError, RecursionError):
        _TreeWriter(buffer).dump(file)
        entry.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile(dir=entry.parent, suffix=".tree", delete=False) as draft:
            draft.write(_checksum(entry, buffer.getvalue()) + buffer.getvalue())
        os.replace(draft.name, entry)


def _checksum(entry: Path, payload: bytes) -> bytes:
    return hashlib.sha256(entry.name.encode() + payload).digest()


def _prune(folder: Path) -> None:
    with suppress(OSError):
        for entry in folder.glob("*.tree"):
            if entry.stat().st_mtime < time.time() - KEPT_SECONDS:
                entry.unlink()


class _TreeWriter(pickle.Pickler):
    def persistent_id(self, value: Any) -> str | None:
        return "source" if isinstance(value, Source) else None

    def reducer_override(self, value: Any) -> Any:
        """Calling the constructor is several times quicker than pickle's own way with frozen dataclasses."""
        if isinstance(value, type) or not dataclasses.is_dataclass(value):
            return NotImplemented
        return type(value), tuple(getattr(value, field.name) for field in dataclasses.fields(value))


class _TreeReader(pickle.Unpickler):
    """Builds the tree's own classes and nothing else, so an entry cannot run code."""

    def __init__(self, payload: bytes, source: Source) -> None:
        super().__init__(io.BytesIO(payload))
        self._source = source

    def persistent_load(self, _: Any) -> Source:
        return self._source

    def find_class(self, module: str, name: str) -> Any:
        if (module, name) in (("fractions", "Fraction"), ("datetime", "date"), (Span.__module__, "Span")):
            return super().find_class(module, name)
        if module == tree.__name__ and dataclasses.is_dataclass(found := vars(tree).get(name)):
            return found
        raise pickle.UnpicklingError(f"{module}.{name} is no part of a syntax tree")
