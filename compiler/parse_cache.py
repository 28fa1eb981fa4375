"""Syntax trees, kept on disk by content hash, so that only an edited file is parsed again."""

import hashlib
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from lexhorn.compiler import cache_files
from lexhorn.compiler.cache_files import FOLDER_VARIABLE, LEAST_CHARACTERS
from lexhorn.grammar import limits, tree
from lexhorn.grammar.source import Source, Span

__all__ = ["FOLDER_VARIABLE", "LEAST_CHARACTERS", "TREE_BUILDERS", "parse_all", "statements_by_place"]
TREE_BUILDERS = cache_files.builders_of(tree)


def parse_all(sources: Sequence[Source]) -> list[tree.File]:
    limits.make_room_for_nesting()
    folder = cache_files.folder_for(sources, "trees")
    parsed, grown = [], False
    for source in sources:
        entry = folder and _entry(folder, source)
        file = entry and _read(entry, source)
        if not file:
            # Lark is slow to load, and a full cache never needs it.
            from lexhorn.grammar.parse import parse

            file = parse(source)
            if entry and not file.errors:
                with suppress(RecursionError):
                    cache_files.write_entry(entry, cache_files.Writer([source]).written(file))
                grown = True
        parsed.append(file)
    if folder and grown:
        cache_files.prune(folder, ".tree")
    return parsed


def statements_by_place(files: Iterable[tree.File]) -> dict[Span, tree.Statement]:
    """Those that can carry notes: each declaration, and its clauses."""
    return {s.span: s for file in files for whole in file.declarations for s in (*whole.all("clause"), whole)}


def _entry(folder: Path, source: Source) -> Path:
    key = hashlib.sha256(b"tree 2" + cache_files.code_digest("grammar") + cache_files.text_digest(source))
    return folder / f"{key.hexdigest()}.tree"


def _read(entry: Path, source: Source) -> tree.File | None:
    file = cache_files.Reader([source], TREE_BUILDERS).read(cache_files.read_entry(entry))
    return file if isinstance(file, tree.File) else None
