"""A new name throughout a pack, tried on a copy first: it must compile, and every name must keep its meaning."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import regex

from lexhorn.cli.editor.packs import Snapshot
from lexhorn.cli.editor.symbols import Index, Mention, Symbol
from lexhorn.compiler.load import compile_sources, files_under
from lexhorn.grammar import limits
from lexhorn.grammar.encoding import read_text
from lexhorn.grammar.parse import KeptSource, line_parser
from lexhorn.grammar.source import InputError, Span

FIXED = {"article": "an article's number is the law's", "unit": "a unit has several spellings"}


class Refused(InputError):
    """Why a name cannot be changed."""


def require_renamable(mention: Mention | None) -> Mention:
    if mention is None:
        raise Refused("there is no declared name here")
    if why := FIXED.get(next(iter(mention.symbols)).kind):
        raise Refused(f"{why}, so it is not renamed")
    return mention


def places_to_rename(snapshot: Snapshot, mention: Mention, name: str) -> list[Span]:
    if not regex.fullmatch(line_parser().get_terminal("NAME").pattern.value, name):
        raise Refused(f"`{name}` is not a name: use letters, digits and _, and start with a letter")
    # A line that does not parse may hold a use that would be missed.
    if faults := [*snapshot.unread, *(error for source in snapshot.sources for error in source.file.errors)]:
        raise Refused(f"mend this first: {faults[0].span}: {faults[0].message}")
    spans = [tied.span for tied in _tied(snapshot.index, mention.symbols)]
    renamed = Snapshot(snapshot.root, tuple(_rewritten(source, spans, name) for source in snapshot.sources))
    if (errors := _errors(renamed)) and (new := errors.keys() - _errors(snapshot).keys()):
        raise Refused(f"with that name: {errors[min(new)]}")
    if list(_bindings(renamed.index)) != list(_bindings(snapshot.index)):
        raise Refused(f"`{name}` already means something else here")
    return spans


def _tied(index: Index, symbols: frozenset[Symbol]) -> list[Mention]:
    """One use may read the like-named facts of several actions, which must then keep one name."""
    while True:
        mentions = index.mentions_of(symbols)
        grown = symbols.union(*(mention.symbols for mention in mentions))
        if grown == symbols:
            return mentions
        symbols = grown


def _rewritten(source: KeptSource, spans: list[Span], name: str) -> KeptSource:
    text = source.text
    for span in sorted((span for span in spans if span.source is source), key=lambda span: -span.start):
        text = text[: span.start] + name + text[span.end :]
    return source if text == source.text else KeptSource(source.name, text)


def _errors(snapshot: Snapshot) -> dict[tuple[str, int, str], str]:
    """By file, line and code, which a new name leaves as they were."""
    errors = (found for found in compile_sources(snapshot.sources).diagnostics if found.severity == "error")
    return {(found.span.source.name, found.span.line, found.code): found.message for found in errors}


def _bindings(index: Index) -> Iterator[frozenset[int]]:
    """For each mention in turn, where each of its symbols is first mentioned: what is left when names are gone."""
    first: dict[Symbol, int] = {}
    for position, mention in enumerate(mention for source in index.files for mention in index.mentions_in(source)):
        yield frozenset(first.setdefault(symbol, position) for symbol in mention.symbols)


def data_files_naming(root: str, name: str) -> list[Path]:
    """Cases and cues are not rewritten, since a word in them may be another action's fact, or prose."""
    found, word = [], regex.compile(rf"(?<!\w){regex.escape(name)}(?!\w)")
    for path in files_under(Path(root), ".yaml", ".yml", ".json", ".jsonl", ".toml") if Path(root).is_dir() else ():
        with suppress(InputError):
            if word.search(read_text(path, limits.PACK_BYTES)):
                found.append(path)
    return found
