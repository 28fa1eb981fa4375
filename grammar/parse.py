"""A source to its declarations. Each logical line is parsed alone, so one error hides no other."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache
from importlib.resources import files

from lark import Lark, Token, Tree, UnexpectedInput
from lark.lark import PostLex

from lexhorn.grammar import limits
from lexhorn.grammar.build import build
from lexhorn.grammar.explain import explain
from lexhorn.grammar.layout import Block, Line, blocks, joined, lines_of
from lexhorn.grammar.source import Diagnostic, Fault, Source, Span
from lexhorn.grammar.tree import File, Statement, Text

# The rule for the lines under each kind of block. Under any other line, deeper lines continue it.
MEMBER_RULES = {
    "pack": "pack_member",
    "actor": "fact",
    "action": "fact",
    "parameter": "parameter_member",
    "interpretation": "interpretation_member",
    "skip": "interpretation_member",
    "article": "article_member",
    "guideline": "article_member",
}
CLAUSE_RULE = "clause_members"
QUOTE = "quote"
MOST_ERRORS = 200


class WholeWords(PostLex):
    """With names always lexed, `order` can never be read as `or` and `der`."""

    always_accept = ("NAME",)

    def process(self, stream: Iterator[Token]) -> Iterator[Token]:
        return stream


@cache
def line_parser() -> Lark:
    return Lark(
        files("lexhorn.grammar").joinpath("law.lark").read_text(encoding="utf-8"),
        parser="lalr",
        start=sorted({"declaration", CLAUSE_RULE, *MEMBER_RULES.values()}),
        postlex=WholeWords(),
        propagate_positions=True,
        regex=True,
    )


class KeptSource(Source):
    """A source that is parsed once, for a caller that compiles a pack again after each edit."""

    @cached_property
    def file(self) -> File:
        return _parse(self)


@dataclass(frozen=True, slots=True)
class LogicalLine:
    """A line with its continuations, `depth` blocks deep. `opens` is the rule for the members under it."""

    lines: tuple[Line, ...]
    rule: str
    depth: int
    opens: str | None = None


def logical_lines(lines: Sequence[Line], rule: str = "declaration", depth: int = 0) -> Iterator[LogicalLine]:
    """The lines as the parser groups them, whether or not they parse."""
    for block in blocks(tuple(lines)):
        if _is_quote(block, rule):
            yield from (LogicalLine((line,), QUOTE, depth) for line in block.head + block.body)
            continue
        head, inner, body = _split(block, rule)
        yield LogicalLine(head, rule, depth, inner)
        if inner:
            yield from logical_lines(body, inner, depth + 1)


def _is_quote(block: Block, rule: str) -> bool:
    return block.head[0].code.startswith(">") and rule != "declaration"


def _split(block: Block, rule: str) -> tuple[tuple[Line, ...], str | None, tuple[Line, ...]]:
    """A block's own line, the rule for its members, and their lines."""
    word = block.head[0].code.split(maxsplit=1)[0]
    inner = MEMBER_RULES.get(word) if rule == "declaration" else None
    if (rule, word) == ("article_member", "clause"):
        inner = CLAUSE_RULE
    if inner is None:
        return block.head + block.body, None, ()
    # A title too long for its line may stand first under it.
    if block.body and block.body[0].code.startswith('"'):
        return block.head + block.body[:1], inner, block.body[1:]
    return block.head, inner, block.body


def parse(source: Source) -> File:
    return source.file if isinstance(source, KeptSource) else _parse(source)


def _parse(source: Source) -> File:
    limits.make_room_for_nesting()
    reader = _FileParser(source)
    declarations = []
    for block in blocks(lines_of(source)):
        first = block.head[0]
        if first.indent:
            span = Span(source, first.start, first.start + len(first.code))
            message = "a declaration starts in column 1"
            reader.errors.append(Diagnostic("layout", span, message, "remove the indentation"))
        declarations += reader.statements(block, "declaration")
    return File(source, tuple(declarations), tuple(reader.errors), frozenset(reader.lost_names))


class _FileParser:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.errors: list[Diagnostic] = []
        self.lost_names: set[str] = set()

    def statements(self, block: Block, rule: str) -> list[Statement]:
        if len(self.errors) >= MOST_ERRORS:
            return []
        if _is_quote(block, rule):
            return [self.quote(line) for line in block.head + block.body]
        head, inner, body = _split(block, rule)
        if inner is None:
            return self.line(head, rule)
        errors_before = len(self.errors)
        heads = self.line(head, rule)
        members = [member for child in blocks(body) for member in self.statements(child, inner)]
        if not heads:
            self.lost_names.update(m.name.text for m in members if m.kind == "fact")
        damaged = len(self.errors) > errors_before
        return [replace(head, members=(*head.members, *members), damaged=damaged) for head in heads]

    def quote(self, line: Line) -> Statement:
        span = Span(self.source, line.start, line.start + len(line.code))
        if not line.code.startswith(">"):
            message = "this line is indented under a quotation"
            self.errors.append(Diagnostic("layout", span, message, "start it with `>`, or indent it less"))
        return Statement(span, "quote", (Text(span, line.code[1:].strip()),))

    def line(self, lines: tuple[Line, ...], rule: str) -> list[Statement]:
        text, span = joined(self.source, lines)
        try:
            if len(text) > limits.LINE_CHARACTERS:
                message = f"longer than the limit of {limits.LINE_CHARACTERS:,} characters"
                raise Fault("limit", span, message, "name its parts as terms")
            try:
                built = build(_parse_line(text, rule), self.source, span.start)
            except UnexpectedInput as error:
                raise explain(error, line_parser(), text, span) from None
        except Fault as fault:
            self.errors.append(fault.diagnostic)
            if rule in ("declaration", "fact", "pack_member"):
                self.lost_names.update(re.findall(r"\w+(?:[-.]\w+)*", text[:1000]))
            return []
        return built if isinstance(built, list) else [built]


# A code says `norm prohibited` and `plus fine` hundreds of times.
@lru_cache(maxsize=4096)
def _parse_line(text: str, rule: str) -> Tree[Token]:
    return line_parser().parse(text, start=rule)
