"""A rule's figures against its pinned text, both ways: none invented, and no term of a sanction left out."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import fields
from fractions import Fraction

from lexhorn.compiler.gates.numerals import Figure, figures_in, searchable
from lexhorn.compiler.official_texts import OfficialTexts
from lexhorn.compiler.quantities import DURATION, MASS, MONEY, Unit, figure, find_unit
from lexhorn.compiler.rules import Article, Pack
from lexhorn.compiler.vocabulary import Notes, Pin, Sanction
from lexhorn.grammar.source import Diagnostic, Fault
from lexhorn.grammar.tree import Node, Quantity, Statement

# A small number turns up in any text, so it must have its unit beside it. A large one may stand bare, as in a table.
BARE_FROM = 100


class PinnedFigures:
    def __init__(self, pack: Pack, texts: OfficialTexts) -> None:
        self.pack = pack
        self._texts = texts
        self._read: dict[str, tuple[str, list[Figure]]] = {}

    def read(self, pin: Pin) -> tuple[str, list[Figure]]:
        if str(pin) not in self._read:
            try:
                text = searchable(self._texts.provision(pin))
            except Fault:
                text = ""
            self._read[str(pin)] = text, figures_in(text, self.pack.vocabulary.units)
        return self._read[str(pin)]


def check_figures(pinned: PinnedFigures) -> Iterator[Diagnostic]:
    pack = pinned.pack
    rules: dict[Notes, list[Notes]] = {noted.notes: [] for noted in pack.interpretations}
    rules |= {parameter.notes: [] for parameter in pack.vocabulary.parameters.values()}
    for article in (*pack.articles, *pack.guidelines):
        # Borrowed clauses are checked where they are written.
        own = {id(member) for member in article.notes.statement.members} if article.notes.statement else set()
        rules[article.notes] = [c.notes for c in article.clauses if id(c.notes.statement) in own]
    for notes, clauses in rules.items():
        if notes.unofficial or notes.statement is None:
            continue
        if not notes.pins:
            help = 'add a `source`, or `unofficial "why"`'
            yield Diagnostic("unsourced", notes.statement.span, "this rule pins no text", help, "warning")
            continue
        for part in (part for part in (notes, *clauses) if not part.unofficial and part.statement):
            known = [known for pin in (*notes.pins, *part.pins) for known in pinned.read(pin)[1]]
            for quantity in quantities_in(part.statement):
                if not occurs(quantity, find_unit(pack.vocabulary.units, quantity.unit or ""), known):
                    message = f"{quantity.span.text} is not in the text that this rule pins"
                    help = 'correct it, pin the provision that states it, or mark the rule `unofficial "why"`'
                    yield Diagnostic("figure", quantity.span, message, help)


def quantities_in(node: object) -> Iterator[Quantity]:
    if isinstance(node, Quantity):
        yield node
    elif isinstance(node, Statement):
        members = (member for member in node.members if member.kind not in ("clause", "stage"))
        yield from quantities_in((*node.parts, *members))
    elif isinstance(node, Node):
        yield from quantities_in(tuple(getattr(node, field.name) for field in fields(node)))
    elif isinstance(node, tuple):
        for part in node:
            yield from quantities_in(part)


def occurs(quantity: Quantity, unit: Unit | None, known: Sequence[Figure]) -> bool:
    amount = quantity.amount / (100 if quantity.unit == "%" else 1)
    # Zero and one say "any" and "at least one", which a text puts in words.
    if amount == 0 or (amount == 1 and unit is None):
        return True
    if unit is None:
        # To halve is to divide by two.
        return any(figure.amount in (amount, 1 / amount) for figure in known)
    return any(
        (f.unit.kind, f.amount * f.unit.size) == (unit.kind, amount * unit.size)
        if f.unit and f.unit.kind == unit.kind
        else f.amount == amount and (amount >= BARE_FROM or unit.kind not in (MONEY, MASS, DURATION))
        for f in known
    )


def check_ranges(pinned: PinnedFigures) -> Iterator[Diagnostic]:
    """Where an offence's first pin puts periods before a sanction's label, some clause has just those bounds."""
    offences = [article for article in pinned.pack.articles if article.is_offence and article.notes.pins]
    pinning: dict[str, list[Article]] = {}
    for article in offences:
        for pin in (*article.notes.pins, *(pin for clause in article.clauses for pin in clause.notes.pins)):
            pinning.setdefault(str(pin), []).append(article)
    for pin, first in {str(a.notes.pins[0]): (a.notes.pins[0], a) for a in offences}.values():
        text, known = pinned.read(pin)
        stretches = [s for article in pinning[str(pin)] for clause in article.clauses for s in clause.range]
        for sanction, stated in _stated_terms(text, known, pinned.pack):
            ours = [{s.low, s.high} for s in stretches if s.sanction is sanction]
            if not any(stated <= ends <= stated | {sanction.low, sanction.high} for ends in ours):
                months = " and ".join(figure(term) for term in sorted(stated))
                message = f"{pin} bounds {sanction.name} at {months} months, and no clause does"
                yield Diagnostic("range-missing", first.span, message, "add the bracket, or correct its bounds")


def _stated_terms(text: str, known: Sequence[Figure], pack: Pack) -> Iterator[tuple[Sanction, set[Fraction]]]:
    """The periods between each label and the punctuation, or other label, before it."""
    labels = {s.label.casefold(): s for s in pack.vocabulary.sanctions.values() if s.label}
    start = 0
    for mark in re.finditer("|".join((*map(re.escape, labels), r"[^\w ]")), text):
        if (sanction := labels.get(mark[0])) and sanction.rank is not None:
            inside = (f for f in known if start <= f.start < mark.start())
            if terms := {f.amount * f.unit.size for f in inside if f.unit and f.unit.kind == DURATION}:
                yield sanction, terms
        start = mark.end()
