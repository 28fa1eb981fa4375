"""A model's text to a draft: formatted, and pinned by Lexhorn, so that the model cannot choose what it is held to."""

from collections.abc import Iterator
from contextlib import suppress

from lexhorn.agents.formalising.commission import Commission
from lexhorn.agents.formalising.placing import RULES, Edit, edited, members_within, whole
from lexhorn.agents.formalising.provisions import source_line
from lexhorn.compiler.findings import Findings
from lexhorn.compiler.notes import read_notes
from lexhorn.grammar.formatter import Unformattable, format_source
from lexhorn.grammar.parse import parse
from lexhorn.grammar.source import Source, Span
from lexhorn.grammar.tree import Statement

DRAFT = "draft.law"
HEAD = ("in_force", "repealed", "retroactive", "stands_in", "summary")


def prepared(written: str, commission: Commission) -> Source:
    """Text that does not parse is left as it is, for the compiler to say why."""
    lines = written.replace("\r\n", "\n").replace("\r", "\n").split("\n")
    text = "\n".join(line for line in lines if not line.startswith("```")).strip("\n") + "\n"
    with suppress(Unformattable):
        source = Source(DRAFT, format_source(Source(DRAFT, _after_declared(text, commission.declared))))
        edits = (edit for statement in parse(source).declarations for edit in _repinned(statement, commission))
        text = format_source(Source(DRAFT, edited(source, edits)))
    return Source(DRAFT, text)


def _after_declared(text: str, declared: str) -> str:
    """What the model was told not to declare again is dropped, so that both derivations mean the same by a name."""
    if not declared:
        return text
    source = Source(DRAFT, text)
    given = {name for statement in parse(Source(DRAFT, declared)).declarations for name in _names(statement)}
    repeated = (s for s in parse(source).declarations if s.kind not in RULES and _names(s) <= given)
    return f"{declared}\n{edited(source, ((whole(statement), '') for statement in repeated))}"


def _names(statement: Statement) -> set[tuple[str, ...]]:
    head = (statement.kind, *(name.text for name in statement.names if statement.kind != "pack"))
    return {head, *((*head, fact.name.text) for fact in statement.all("fact"))}


def _repinned(statement: Statement, commission: Commission) -> Iterator[Edit]:
    source = statement.span.source
    for span in (member.span for member in members_within(statement, "source")):
        # With its line, if it has one to itself.
        start = len(source.text[: span.start].rstrip(" ").removesuffix("\n"))
        yield Span(source, start if source.text[span.end] == "\n" else span.start, span.end), ""
    if statement.kind in RULES:
        last = statement
        for member in statement.members:
            if member.kind not in HEAD:
                break
            last = member
        end = source.text.index("\n", last.span.end)
        yield Span(source, end, end), "".join(f"\n  {line}" for line in _lines(statement, commission))


def _lines(rule: Statement, commission: Commission) -> list[str]:
    """A rule that is rewritten keeps its own sources. Any other has those of the commission."""
    old = commission.site.replaced_by(rule) if commission.rewrites else None
    kept = [pin for part in (old, *old.all("clause")) for pin in read_notes(part, Findings()).pins] if old else []
    given = commission.texts.given_pin()
    pins = [*kept, *filter(None, [given])] if kept else commission.pins
    return [source_line(pin) for pin in {str(pin): pin for pin in pins}.values()]
