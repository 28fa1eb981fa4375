"""What a pack can speak of: sanctions, facts, parameters and terms, with the notes that cite their source."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from lexhorn.compiler.domain import Domain
from lexhorn.compiler.expressions import Owner
from lexhorn.compiler.quantities import Number, Type, Unit
from lexhorn.grammar.records import record
from lexhorn.grammar.source import Span
from lexhorn.grammar.tree import Statement, Text

OCCURRED = "occurred"


@record()
class Pin:
    """A provision of an official text: the file's stem, the headings that lead to it, and its digest."""

    span: Span
    text: str
    headings: tuple[str, ...]
    digest: str | None

    def __str__(self) -> str:
        return " ".join(part.strip() for part in (self.text, *self.headings))


@record()
class Waiver:
    span: Span
    gate: str
    reason: str


@record(eq=False)
class Notes:
    pins: tuple[Pin, ...] = ()
    quotes: tuple[Text, ...] = ()
    summary: str = ""
    unofficial: str = ""
    omits: tuple[str, ...] = ()
    waivers: tuple[Waiver, ...] = ()
    # The rule as written, whose figures a gate looks for in the pinned text.
    statement: Statement | None = None


@record()
class Sanction:
    """`rank` orders the principal sanctions, mildest first; a supplementary one has none."""

    name: str
    label: str
    rank: int | None
    kind: str | None = None
    low: Number | None = None
    high: Number | None = None


@record()
class DatedFigure:
    """A parameter's values from one day number to another, both included."""

    first: int
    last: int
    values: Domain


@record(eq=False)
class Fact:
    """A fact or a parameter. `domain` is every value that it can take."""

    span: Span
    name: str
    owner: Owner
    type: Type
    domain: Domain
    description: str = ""
    presumed: Number | None = None
    burden_on_defence: bool = False
    years_since: str | None = None
    regional: Mapping[str, Domain] = field(default_factory=dict)
    notes: Notes = field(default_factory=Notes)
    # Of a dated parameter: the figures that the pack has, which may be none.
    dated: tuple[DatedFigure, ...] | None = None


@record(eq=False)
class Term:
    """`finding` is the fact through which a court can find an open term met."""

    span: Span
    name: str
    type: Type
    description: str
    actions: frozenset[str]
    of_actor: bool
    finding: Fact | None


@record(eq=False)
class Action:
    span: Span
    name: str
    description: str
    facts: Mapping[str, Fact]
    terms: Mapping[str, Term]
    # The actions declared `like` this one, and itself.
    heirs: frozenset[str]


@dataclass(frozen=True, eq=False)
class Vocabulary:
    currency: str
    units: Mapping[str, Unit]
    sanctions: Mapping[str, Sanction]
    actor: Mapping[str, Fact]
    parameters: Mapping[str, Fact]
    actions: Mapping[str, Action]
    terms: tuple[Term, ...]
    all_actions: frozenset[str]
    # The pack decides claims between parties, and not offences.
    civil: bool = False

    def fact(self, owner: Owner, name: str, action: str) -> Fact:
        if owner == "act":
            return self.actions[action].facts[name]
        return self.actor[name] if owner == "actor" else self.parameters[name]

    def terms_called(self, name: str, actions: frozenset[str]) -> list[Term]:
        return [term for term in self._terms_by_name.get(name, ()) if not term.actions.isdisjoint(actions)]

    @cached_property
    def _terms_by_name(self) -> Mapping[str, list[Term]]:
        found: dict[str, list[Term]] = {}
        for term in self.terms:
            found.setdefault(term.name, []).append(term)
        return found

    def with_heirs(self, actions: frozenset[str]) -> frozenset[str]:
        if len(actions) == len(self.actions):
            return actions
        return frozenset(heir for action in actions for heir in self.actions[action].heirs)
