"""The syntax tree. Every node keeps its span."""

from __future__ import annotations

from datetime import date
from fractions import Fraction

from lexhorn.grammar.records import record
from lexhorn.grammar.source import Diagnostic, Source, Span


@record()
class Node:
    span: Span


@record()
class Name(Node):
    """A name, or the id of an article, clause or region."""

    text: str


@record()
class Text(Node):
    text: str


@record()
class Day(Node):
    value: date


@record()
class Quantity(Node):
    amount: Fraction
    unit: str | None


@record()
class Operation(Node):
    """An operator or built-in, named by its rule in the grammar, with its operands."""

    operator: str
    operands: tuple[Node, ...]


@record()
class Chain(Node):
    """A sum or a product: `operators[i]` stands before `operands[i + 1]`."""

    operators: tuple[str, ...]
    operands: tuple[Node, ...]


@record()
class Aggregate(Node):
    function: str
    value: Node
    actions: tuple[Name, ...]
    where: Node | None


@record()
class Convicted(Node):
    runs: tuple[tuple[Name, Name | None], ...]
    clause: Name | None


@record()
class Bounds(Node):
    low: Node | None
    high: Node | None


@record()
class Option(Node):
    sanction: Name
    bounds: Bounds | None


@record()
class TypeName(Node):
    name: str
    unit: Name | None = None
    choices: tuple[tuple[Name, tuple[str, ...]], ...] = ()


@record()
class Define(Node):
    term: Name
    actions: tuple[Name, ...]
    amount: Node | None
    when: Node | None


@record()
class Statement(Node):
    """A declaration or a member, named by its rule in the grammar.

    `parts` are the things written on its line, and `members` its options and the lines under it.
    """

    kind: str
    parts: tuple[Node, ...] = ()
    members: tuple[Statement, ...] = ()
    damaged: bool = False

    def all(self, *kinds: str) -> list[Statement]:
        return [member for member in self.members if member.kind in kinds]

    def first(self, *kinds: str) -> Statement | None:
        return next((member for member in self.members if member.kind in kinds), None)

    def listed(self, kind: str) -> list[Name]:
        """The names on every member of one kind."""
        return [name for member in self.all(kind) for name in member.names]

    @property
    def names(self) -> list[Name]:
        return [part for part in self.parts if isinstance(part, Name)]

    @property
    def name(self) -> Name:
        return self.names[0]

    @property
    def text(self) -> str:
        return next((part.text for part in self.parts if isinstance(part, Text)), "")

    @property
    def day(self) -> date | None:
        return next((part.value for part in self.parts if isinstance(part, Day)), None)

    @property
    def bounds(self) -> Bounds | None:
        return next((part for part in self.parts if isinstance(part, Bounds)), None)

    @property
    def options(self) -> list[Option]:
        return [part for part in self.parts if isinstance(part, Option)]

    @property
    def type(self) -> TypeName | None:
        return next((part for part in self.parts if isinstance(part, TypeName)), None)


@record()
class File:
    source: Source
    declarations: tuple[Statement, ...]
    errors: tuple[Diagnostic, ...]
    # Words of declaring lines that did not parse. A use of one is not reported as a second error.
    lost_names: frozenset[str]
