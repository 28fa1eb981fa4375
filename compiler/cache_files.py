"""The files of the cache. One that is damaged, foreign or cannot be written costs only time, and none can run code."""

import dataclasses
import hashlib
import io
import os
import pickle
import stat
import sys
import tempfile
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from datetime import date
from fractions import Fraction
from functools import cache, partial
from pathlib import Path
from types import ModuleType
from typing import Any

from platformdirs import user_cache_path

from lexhorn.compiler.folders import names_under, package_folder
from lexhorn.grammar.source import Source, Span

FOLDER_VARIABLE = "LEXHORN_CACHE"
# A smaller pack compiles faster than anyone notices, and would only litter the cache.
LEAST_CHARACTERS = 50_000
KEPT_SECONDS = 30 * 24 * 3600
# An editor adds an entry at each pause in typing.
KEPT_FILES = 10_000
CHECKSUM_BYTES = 32
Builders = Mapping[tuple[str, str], Callable[..., Any]]


def folder_for(sources: Sequence[Source], kind: str) -> Path | None:
    chosen = os.environ.get(FOLDER_VARIABLE)
    if chosen == "off" or sum(len(source.text) for source in sources) < LEAST_CHARACTERS:
        return None
    return Path(chosen or user_cache_path("lexhorn")) / kind


@cache
def code_digest(*folders: str) -> bytes:
    """Of Python's version and these folders of Lexhorn, so that a change to either leaves older entries unread."""
    digest = hashlib.sha256(sys.version.encode())
    for folder in folders:
        for name in names_under(package_folder(folder), ".py", ".lark"):
            with open(name, "rb", buffering=0) as stream:
                digest.update(hashlib.sha256(stream.readall()).digest())
    return digest.digest()


def text_digest(source: Source) -> bytes:
    # A fifth of the cost of UTF-8, for text that is not all ASCII.
    return hashlib.sha256(source.text.encode("utf-16")).digest()


def checksum(entry: Path, payload: bytes) -> bytes:
    digest = hashlib.sha256(entry.name.encode())
    digest.update(payload)
    return digest.digest()


def is_own(path: Path) -> bool:
    """A plain file that no other user can have written."""
    found = path.stat()
    if not stat.S_ISREG(found.st_mode):
        return False
    return sys.platform == "win32" or (found.st_uid == os.geteuid() and not found.st_mode & 0o022)


def read_entry(entry: Path) -> bytes | None:
    with suppress(OSError):
        if is_own(entry):
            with entry.open("rb", buffering=0) as stream:
                stated, payload = stream.read(CHECKSUM_BYTES), stream.readall()
            return payload if stated == checksum(entry, payload) else None
    return None


def write_entry(entry: Path, payload: bytes) -> None:
    with suppress(OSError):
        entry.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        descriptor, draft = tempfile.mkstemp(entry.suffix, dir=entry.parent)
        try:
            with os.fdopen(descriptor, "wb") as stream:
                stream.write(checksum(entry, payload) + payload)
            os.replace(draft, entry)
        except BaseException:
            os.unlink(draft)
            raise


def prune(folder: Path, suffix: str, most: int = KEPT_FILES) -> None:
    with suppress(OSError):
        newest_first = sorted(((path.stat().st_mtime, path) for path in folder.glob(f"*{suffix}")), reverse=True)
        for rank, (changed, path) in enumerate(newest_first):
            if changed < time.time() - KEPT_SECONDS or rank >= most:
                path.unlink()


def builders_of(*modules: ModuleType) -> dict[tuple[str, str], Callable[..., Any]]:
    """For the records that these modules define, and for the values that records hold."""
    kinds: list[Any] = [Fraction, date, Span]
    for module in modules:
        records = (kind for kind in vars(module).values() if isinstance(kind, type) and dataclasses.is_dataclass(kind))
        kinds += [kind for kind in records if kind.__module__ == module.__name__]
    return {(kind.__module__, kind.__name__): kind for kind in kinds}


class Writer(pickle.Pickler):
    """Sources are not stored: an entry says which, by position."""

    def __init__(self, sources: Sequence[Source]) -> None:
        self._buffer = io.BytesIO()
        super().__init__(self._buffer)
        self._positions = {source: position for position, source in enumerate(sources)}

    def reducer_override(self, value: Any) -> Any:
        """Calling the constructor is several times quicker than pickle's own way with frozen dataclasses."""
        if isinstance(value, type) or not dataclasses.is_dataclass(value):
            return NotImplemented
        if isinstance(value, Source):
            return Source, (self._positions[value],)
        return type(value), self.fields_of(value)

    def fields_of(self, record: Any) -> tuple[Any, ...]:
        kind: Any = type(record)
        return tuple([getattr(record, name) for name in field_names(kind)])

    def written(self, value: object) -> bytes:
        self._buffer.seek(0)
        self._buffer.truncate()
        self.memo = {}
        self.dump(value)
        return self._buffer.getvalue()


@cache
def field_names(kind: Any) -> tuple[str, ...]:
    return tuple(field.name for field in dataclasses.fields(kind))


class Reader:
    """Calls the builders that it is given and nothing else, so an entry cannot run code."""

    def __init__(self, sources: Sequence[Source], builders: Builders) -> None:
        known: Builders = {**builders, (Source.__module__, "Source"): sources.__getitem__}
        # Never the class itself, whose attributes an entry could set.
        wrapped = cache(lambda module, name: partial(known[module, name]))
        self._unpickler = type("Unpickler", (pickle.Unpickler,), {"__slots__": (), "find_class": staticmethod(wrapped)})

    def load(self, payload: bytes) -> Any:
        return self._unpickler(io.BytesIO(payload)).load()

    def read(self, payload: bytes | None) -> Any:
        """`None` if the entry is not what a `Writer` wrote, in whichever way that shows."""
        with suppress(Exception):
            return self.load(payload) if payload else None
        return None
