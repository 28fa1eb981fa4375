"""Compiled packs, kept on disk by the hash of their texts and of the compiler."""

import dataclasses
import hashlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from lexhorn.compiler import cache_files, domain, dormant, expressions, quantities, rules, vocabulary
from lexhorn.compiler.parse_cache import TREE_BUILDERS, parse_all, statements_by_place
from lexhorn.compiler.rules import Pack
from lexhorn.grammar import limits
from lexhorn.grammar.source import Source

KEPT_PACKS = 24
BUILDERS = TREE_BUILDERS | cache_files.builders_of(domain, expressions, quantities, rules, vocabulary)
# Stored with the pack, since working any of them out would wake every rule.
INDEXES = ("calendar_facts", "regions", "versions", "by_actions")


def cached_pack(sources: Sequence[Source], root: Path | None, compile: Callable[[], Pack]) -> Pack:
    folder = cache_files.folder_for(sources, "packs")
    if folder is None:
        return compile()
    limits.make_room_for_nesting()
    texts = b"".join(map(cache_files.text_digest, sources))
    entry = folder / f"{hashlib.sha256(cache_files.code_digest('grammar', 'compiler') + texts).hexdigest()}.pack"
    if pack := _read(entry, sources, root):
        return pack
    pack = compile()
    with suppress(RecursionError):
        indexes = [getattr(pack, name) for name in INDEXES]
        cache_files.write_entry(entry, dormant.written((dataclasses.replace(pack, root=None), indexes), sources))
    cache_files.prune(folder, ".pack", KEPT_PACKS)
    return pack


def _read(entry: Path, sources: Sequence[Source], root: Path | None) -> Pack | None:
    if not (payload := cache_files.read_entry(entry)):
        return None
    # An entry that is not what `dormant.written` wrote may show it in any way.
    with suppress(Exception):
        stored, indexes = dormant.Store(
            payload, sources, BUILDERS, lambda: statements_by_place(parse_all(sources))
        ).root()
        pack = dataclasses.replace(stored, root=root)
        vars(pack).update(zip(INDEXES, indexes, strict=True))
        return pack if isinstance(pack, Pack) else None
    return None
