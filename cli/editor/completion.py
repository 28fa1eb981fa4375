"""What may be typed at a place: the parser says which words, and the pack which names."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise, takewhile
from typing import get_args

from lark import Token

from lexhorn.cli.editor.symbols import Index
from lexhorn.compiler.consequences import VERBS
from lexhorn.compiler.quantities import BUILT_IN_TYPES
from lexhorn.compiler.rules import Norm
from lexhorn.compiler.vocabulary import Fact, Term
from lexhorn.grammar.layout import joined, lines_of
from lexhorn.grammar.parse import QUOTE, logical_lines
from lexhorn.grammar.source import Source
from lexhorn.grammar.tree import Statement
from lexhorn.grammar.words import spellings, what_follows

# The start of a name, or of an article's number.
UNFINISHED = re.compile(r"(?:\b[0-9][0-9.-]*)?\w*$")
BEFORE_ARTICLES = ("OVERRIDES", "CITES", "ARTICLE", "AT", "TO", "_CONVICTED_OF")
BEFORE_SANCTIONS = ("PENALTY", "PLUS", "ADDITION", "OR", "_PUNISHABLE_BY", "_SENTENCED_TO")
AFTER = {"norm": get_args(Norm), "effect": ("may", "must"), "burden": ("defence",), ":": tuple(BUILT_IN_TYPES)}


@dataclass(frozen=True, slots=True)
class Offer:
    text: str
    kind: str
    detail: str = ""


def offers(index: Index, source: Source, offset: int) -> tuple[int, list[Offer]]:
    """Where the word being typed starts, and what could replace it."""
    line_start = source.text.rfind("\n", 0, offset) + 1
    unfinished = UNFINISHED.search(source.text, max(line_start, offset - 200), offset)
    start = unfinished.start() if unfinished else offset
    # A letter stands for the word, so that an empty line has an indentation and so a place.
    typed = Source(source.name, source.text[:start] + "x")
    *_, logical = None, *logical_lines(lines_of(typed))
    if logical is None or logical.rule == QUOTE:
        return start, []
    text, span = joined(typed, logical.lines)
    if span.end != len(typed.text):
        return start, []
    tokens, expected = what_follows(text[:-1], logical.rule)
    declarations = index.files[source].declarations if source in index.files and logical.depth else ()
    enclosing = next((s for s in reversed(declarations) if s.span.start < start), None)
    names = _names(index, tokens, expected, enclosing) if tokens else ()
    words = (Offer(word, "keyword") for terminal in sorted(expected) for word in spellings().get(terminal, ()))
    return start, list({offer.text: offer for offer in (*names, *words)}.values())


def _names(index: Index, tokens: list[Token], expected: set[str], enclosing: Statement | None) -> Iterable[Offer]:
    vocabulary, last = index.vocabulary, tokens[-1]
    listed = _list_start(tokens)
    lead = tokens[listed]
    if "ID" in expected:
        if lead.type not in BEFORE_ARTICLES or (enclosing is None and listed == 0):
            return ()
        titles = {statement.name.text: statement.text for statement in index.articles}
        tags = index.catalogue.tagged if lead.type == "_CONVICTED_OF" else ()
        return [*(Offer(id, "article", titles.get(id, "")) for id in index.catalogue.covers), *_plain(tags, "value")]
    if "NAME" not in expected:
        return ()
    if last.type == "NUMBER" or (last == "in" and tokens[-2:-1] and tokens[-3:-2] == [":"]):
        return _plain(vocabulary.units, "unit")
    if last.type != "NAME" and last in AFTER:
        return _plain(AFTER[last], "keyword")
    if tokens[-2:-1] == ["effect"]:
        return _plain(VERBS, "keyword")
    if last.type == "DEFINE":
        return map(_meaning, vocabulary.terms)
    if last.type == "PRESUMED":
        own = (str(t) for before, t in pairwise(tokens) if before.type in ("_ONE_OF", "COMMA"))
        return _plain([name for name in own if name[0] != '"'] or ("true", "false"), "value")
    subject = _subject(tokens, listed)
    if lead.type in ("OF", "LIKE") or subject == "action" or (lead.type == "ACTION" and enclosing):
        return (Offer(action.name, "action", action.description) for action in vocabulary.actions.values())
    actions = _actions(index, tokens, enclosing)
    if choices := [choice for fact in index.meanings(subject, actions) for choice in fact.type.choices]:
        return _plain(choices, "value")
    if last.type in ("_THIS", "_STATED", "_DISTINCT") or "DATE" in expected:
        return _visible(index, actions)
    if last.type == "_COUNT":
        return _plain(("acts", "offences"), "keyword")
    if lead.type in BEFORE_SANCTIONS or tokens[-3:-2] == ["effect"]:
        return (Offer(sanction.name, "sanction", sanction.label) for sanction in vocabulary.sanctions.values())
    return ()


def _list_start(tokens: list[Token]) -> int:
    """The place of the word that governs the list being typed, such as `in` in `in (a, b,`."""
    position = len(tokens) - 1
    while position > 1 and tokens[position] == ",":
        position -= 2
    return position - (position > 0 and tokens[position] == "(")


def _subject(tokens: list[Token], listed: int) -> str:
    """What stands before `is`, `is not`, `in (` or `not in (`."""
    words = [token for token in tokens[max(0, listed - 2) : listed + 1] if token != "not"]
    return str(words[-2]) if len(words) > 1 and words[-1].type in ("IS", "IN") else ""


def _actions(index: Index, tokens: list[Token], enclosing: Statement | None) -> frozenset[str]:
    """Those of the last `of` on the line, else of the term being defined, else of the article."""
    after = max((position for position, token in enumerate(tokens) if token.type == "OF"), default=len(tokens))
    run = list(takewhile(lambda token: token.type in ("NAME", "COMMA"), tokens[after + 1 :]))
    named = [str(token) for token in run if token != ","]
    rest = [token[-1] for token in tokens[after + 1 :]]
    if named and rest.count(")") <= rest.count("("):
        return index.actions(named)
    if tokens[0].type == "DEFINE" and len(tokens) > 1:
        return index.defined(str(tokens[1]), (), enclosing)[1].actions
    return index.actions(name.text for name in (enclosing.listed("actions") if enclosing else ()))


def _visible(index: Index, actions: frozenset[str]) -> Iterator[Offer]:
    """Among a few actions, a fact of only one is offered too, since `action is …` can narrow to it."""
    vocabulary = index.vocabulary
    each: list[dict[str, Fact | Term]] = [
        {**vocabulary.actions[name].facts, **vocabulary.actions[name].terms} for name in sorted(actions)
    ]
    if each and actions == vocabulary.all_actions:
        each = [{name: meaning for name, meaning in each[0].items() if all(name in own for own in each)}]
    for meanings in (*each, vocabulary.actor, vocabulary.parameters):
        yield from map(_meaning, meanings.values())
    yield from _plain(("true", "false", "date", "action"), "keyword")


def _meaning(meaning: Fact | Term) -> Offer:
    kind = "term" if isinstance(meaning, Term) else "fact"
    return Offer(meaning.name, kind, f"{meaning.type}  {meaning.description}".strip())


def _plain(words: Iterable[str], kind: str) -> list[Offer]:
    return [Offer(word, kind) for word in words]
