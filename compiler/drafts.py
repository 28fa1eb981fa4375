"""A draft rule, compiled in the place that it would take in a pack."""

import re
from datetime import date

from lexhorn.compiler.load import Compilation, compile_sources, read_sources
from lexhorn.compiler.parse_cache import parse_all
from lexhorn.compiler.rules import Pack
from lexhorn.grammar.source import Source, Span
from lexhorn.grammar.tree import File, Statement

REPLACEABLE = ("article", "guideline", "interpretation", "action", "parameter")
NEXT_DECLARATION = re.compile(r"\n(?:[ \t]*\n|#.*\n)*(?:(?=[^\s#])|\Z)")
Identity = tuple[str, str, date | None]


def compile_draft(draft: Source, pack: Pack) -> Compilation:
    """A draft with its own `pack` line stands alone. Any other joins the pack, in place of what it declares again."""
    declared = parse_all([draft])[0].declarations
    if pack.root is None or any(statement.kind == "pack" for statement in declared):
        return compile_sources([draft])
    replaced = {_identity(statement) for statement in declared if statement.kind in REPLACEABLE}
    kept = [_without(file, replaced) for file in parse_all(read_sources(pack.root))]
    return compile_sources([*kept, draft], pack.root)


def as_written(span: Span) -> str:
    """The whole declaration that starts at the span."""
    return span.source.text[span.start : _end(span)] + "\n"


def _identity(statement: Statement) -> Identity:
    """The versions of one article differ in the day on which they come into force."""
    start = statement.first("in_force")
    return statement.kind, statement.name.text, start.day if start else None


def _without(file: File, replaced: set[Identity]) -> Source:
    dropped = [s for s in file.declarations if s.kind in REPLACEABLE and _identity(s) in replaced]
    text = file.source.text
    for span in (statement.span for statement in reversed(dropped)):
        # The lines stay, so that a finding in the rest of the file has its true place.
        text = text[: span.start] + "\n" * text.count("\n", span.start, _end(span)) + text[_end(span) :]
    return Source(file.source.name, text) if dropped else file.source


def _end(span: Span) -> int:
    found = NEXT_DECLARATION.search(span.source.text, span.start)
    return found.start() if found else len(span.source.text)
