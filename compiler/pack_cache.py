"""Compiled packs, kept on disk by the hash of their texts and of the compiler."""

import dataclasses
import hashlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from lexhorn.compiler import cache_files, domain, expressions, quantities, rules, vocabulary
from lexhorn.compiler.parse_cache import TREE_BUILDERS
from lexhorn.compiler.rules import Pack
from lexhorn.compiler.vocabulary import Notes
from lexhorn.grammar import limits
from lexhorn.grammar.source import Source
from lexhorn.grammar.tree import Statement

KEPT_PACKS = 24
BUILDERS = TREE_BUILDERS | cache_files.builders_of(domain, expressions, quantities, rules, vocabulary)
NOTES_FIELDS = [field.name for field in dataclasses.fields(Notes) if field.name != "statement"]
SIZE_BYTES = 8


def cached_pack(sources: Sequence[Source], root: Path | None, compile: Callable[[], Pack]) -> Pack:
    folder = cache_files.folder_for(sources, "packs")
    if folder is None:
        return compile()
    limits.make_room_for_nesting()
    texts = b"".join(hashlib.sha256(source.text.encode()).digest() for source in sources)
    entry = folder / f"{hashlib.sha256(cache_files.code_digest('grammar', 'compiler') + texts).hexdigest()}.pack"
    if pack := _read(entry, sources):
        return dataclasses.replace(pack, root=root)
    pack = compile()
    with suppress(RecursionError):
        writer = _PackWriter(sources)
        compiled = writer.written(dataclasses.replace(pack, root=None))
        trees = cache_files.Writer(sources).written(writer.statements)
        cache_files.write_entry(entry, len(compiled).to_bytes(SIZE_BYTES) + compiled + trees)
    cache_files.prune(folder, ".pack", KEPT_PACKS)
    return pack


class _PackWriter(cache_files.Writer):
    """Sets the syntax trees aside. They are half of a pack, and deciding a case reads none."""

    def __init__(self, sources: Sequence[Source]) -> None:
        super().__init__(sources)
        self.statements: list[Statement] = []

    def reducer_override(self, value: Any) -> Any:
        if not isinstance(value, Notes) or value.statement is None:
            return super().reducer_override(value)
        self.statements.append(value.statement)
        return _LateNotes, (len(self.statements) - 1, *(getattr(value, name) for name in NOTES_FIELDS))


class _LateNotes(Notes):
    """Its `statement` is read from the entry when first asked for."""

    __slots__ = ("_position", "_statements")

    def __getattr__(self, name: str) -> Any:
        if name != "statement":
            raise AttributeError(name)
        return self._statements()[self._position]


def _read(entry: Path, sources: Sequence[Source]) -> Pack | None:
    if not (payload := cache_files.read_entry(entry)):
        return None
    end = SIZE_BYTES + int.from_bytes(payload[:SIZE_BYTES])
    statements = cache(lambda: cache_files.Reader(payload[end:], sources, TREE_BUILDERS).read())

    def late_notes(position: int, *values: object) -> Notes:
        notes = object.__new__(_LateNotes)
        for name, value in (
            ("_position", position),
            ("_statements", statements),
            *zip(NOTES_FIELDS, values, strict=True),
        ):
            object.__setattr__(notes, name, value)
        return notes

    pack = cache_files.Reader(
        payload[SIZE_BYTES:end], sources, BUILDERS | {(__name__, "_LateNotes"): late_notes}
    ).read()
    return pack if isinstance(pack, Pack) else None
