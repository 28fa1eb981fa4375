"""What to show for a name: its declaration as written, and a term's definitions with their dates."""

import re
from collections.abc import Iterator
from textwrap import dedent

from lexhorn.cli.editor.symbols import Index, Mention
from lexhorn.grammar.tree import Statement

MOST_SHOWN = 8
DATES = ("in_force", "repealed", "retroactive", "stands_in")
SHOWN_MEMBERS = {"article": (*DATES, "summary", "norm", "charge"), "parameter": ("between", "summary")}


def declarations(index: Index, mention: Mention) -> list[Mention]:
    """Where the name is declared, then where it is defined."""
    found = [other for other in index.mentions_of(mention.symbols) if other.statement]
    return sorted(found, key=lambda other: other.statement is not None and other.statement.kind == "define")


def hover_text(index: Index, mention: Mention) -> str | None:
    """Markdown. All of the author's words stand inside one fence, longer than any that they could hold."""
    found = declarations(index, mention)
    if not found:
        return None
    code = "\n\n".join("\n".join(_lines(other)) for other in found[:MOST_SHOWN])
    fence = "`" * max(3, 1 + max(map(len, re.findall("`*", code))))
    more = f"\n\nand {len(found) - MOST_SHOWN} more" if len(found) > MOST_SHOWN else ""
    return f"{fence}law\n{code}\n{fence}{more}"


def _lines(mention: Mention) -> Iterator[str]:
    statement, within = mention.statement, mention.within
    assert statement and within
    members = within.all(*SHOWN_MEMBERS.get(within.kind, ())) if statement is within else within.all(*DATES)
    yield _written(within)
    for member in members if statement is within else (*members, statement):
        yield from (f"  {line}" for line in _written(member).split("\n"))


def _written(statement: Statement) -> str:
    span = statement.span
    return dedent(" " * (span.column - 1) + span.source.text[span.start : span.end]).lstrip()
