"""Declarations to the vocabulary: units, sanctions, facts, parameters, actions and terms."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

import networkx as nx

from lexhorn.compiler.accounts import dated_figures
from lexhorn.compiler.domain import Domain, Interval
from lexhorn.compiler.expressions import Owner
from lexhorn.compiler.findings import Findings, Unknown
from lexhorn.compiler.notes import read_notes
from lexhorn.compiler.quantities import (
    BOOLEAN,
    BUILT_IN_TYPES,
    BUILT_IN_UNITS,
    CHOICE,
    DATE,
    DURATION,
    INTEGER,
    MONEY,
    Type,
    Unit,
    find_unit,
)
from lexhorn.compiler.typecheck import Catalogue, Checker
from lexhorn.compiler.vocabulary import OCCURRED, Action, Fact, Sanction, Term, Vocabulary
from lexhorn.grammar.source import Fault, Span, suggest
from lexhorn.grammar.tree import Bounds, Name, Statement, TypeName

RESERVED = {OCCURRED, "action", "and", "article", "date", "false", "in", "is", "not", "or", "true", "where"}
TRUE_OR_FALSE = Domain((Interval(0, 1),))


def declare(declarations: Sequence[Statement], currency: str, findings: Findings, civil: bool = False) -> Vocabulary:
    declarer = _Declarer(currency, findings)

    def of_kind(kind: str) -> list[Statement]:
        return [statement for statement in declarations if statement.kind == kind]

    # Base units come first, so that the order of files does not matter.
    for statement in sorted(of_kind("unit"), key=lambda unit: len(unit.parts)):
        with findings.catching(statement.name.text):
            declarer.unit(statement)
    for statement in of_kind("sanction"):
        with findings.catching(statement.name.text):
            declarer.sanction(statement, of_kind("sanction")[0])
    for member in (member for statement in of_kind("actor") for member in statement.members):
        with findings.catching(member.name.text):
            declarer.share(declarer.fact(member, "actor"))
    for statement in of_kind("parameter"):
        with findings.catching(statement.name.text):
            declarer.share(declarer.parameter(statement))
    declarer.name_actions(of_kind("action"))
    for statement in of_kind("action"):
        for member in statement.members:
            if member.kind == "fact":
                with findings.catching(member.name.text):
                    declarer.give(declarer.fact(member, "act"), declarer.with_heirs(statement.names))
    for statement in of_kind("term"):
        with findings.catching(statement.name.text):
            declarer.term(statement)
    return replace(declarer.finish(), civil=civil)


class _Declarer:
    def __init__(self, currency: str, findings: Findings) -> None:
        self.findings = findings
        self.units = dict(BUILT_IN_UNITS)
        if currency:
            other_number = currency[:-1] if currency.endswith("s") else currency + "s"
            self.units = {other_number: Unit(currency, MONEY, 1), **self.units, currency: Unit(currency, MONEY, 1)}
        self.sanctions: dict[str, Sanction] = {}
        self.actor: dict[str, Fact] = {}
        self.parameters: dict[str, Fact] = {}
        self.actions: dict[str, Action] = {}
        self.facts: dict[str, dict[str, Fact]] = {}
        self.terms: dict[str, dict[str, Term]] = {}
        self.all_terms: list[Term] = []
        self.vocabulary = Vocabulary(
            currency, self.units, self.sanctions, self.actor, self.parameters, self.actions, (), frozenset()
        )
        self.checker = Checker(self.vocabulary, Catalogue({}, {}, {}), findings)

    def finish(self) -> Vocabulary:
        for fact in self.actor.values():
            born = self.actor.get(fact.years_since or "")
            if fact.years_since and (born is None or born.type.kind != DATE):
                message = f"`{fact.years_since}` is not a date fact of the actor"
                self.findings.error("type", fact.span, message, f"declare `{fact.years_since}: date`")
        return replace(self.vocabulary, terms=tuple(self.all_terms))

    def unit(self, statement: Statement) -> None:
        name = statement.name
        if name.text in self.units or name.text in BUILT_IN_TYPES:
            raise Fault("duplicate", name.span, f"`{name.text}` is already a unit or a type", "choose another name")
        if len(statement.parts) == 1:
            self.units[name.text] = Unit(name.text, name.text, 1)
            return
        size = self.checker.constant(statement.parts[1])
        if size.value <= 0 or not size.type.is_quantity:
            raise Fault("type", size.span, "a unit is a quantity above zero", "write it like `unit ounce is 28 g`")
        self.units[name.text] = Unit(name.text, size.type.kind, size.value)

    def sanction(self, statement: Statement, first: Statement) -> None:
        name = statement.name
        if name.text in self.sanctions:
            raise Fault("duplicate", name.span, f"the sanction `{name.text}` is declared twice", "keep one")
        if statement.span.source is not first.span.source:
            help = f"move it to {first.span.source.name}"
            raise Fault("layout", name.span, "the sanctions stand in one file, since their order ranks them", help)
        principal = statement.first("supplementary") is None
        rank = sum(sanction.rank is not None for sanction in self.sanctions.values()) if principal else None
        sanction = Sanction(name.text, statement.text, rank)
        if bounds := statement.bounds:
            written = bounds.low or bounds.high
            assert written is not None
            type = Type(DURATION) if principal else self.checker.constant(written).type
            limits = self.interval(bounds, type)
            sanction = replace(sanction, kind=type.kind, low=limits.low, high=limits.high)
        self.sanctions[name.text] = sanction

    def interval(self, bounds: Bounds, type: Type) -> Interval:
        low, high = (self.checker.constant(b, type).value if b else None for b in (bounds.low, bounds.high))
        if low is not None and high is not None and low > high:
            raise Fault("range", bounds.span, "the lower bound is above the upper", "swap them")
        return Interval(low, high)

    def type(self, node: TypeName | None) -> Type:
        if node is None:
            return Type(BOOLEAN)
        if node.choices:
            seen: set[str] = set()
            for name, labels in node.choices:
                spellings = {spelling.casefold() for spelling in (name.text, *labels)}
                if again := spellings & seen:
                    raise Fault("duplicate", name.span, f"`{min(again)}` is listed twice", "keep one")
                seen |= spellings
            return Type(CHOICE, tuple(n.text for n, _ in node.choices), tuple(labels for _, labels in node.choices))
        if node.name not in BUILT_IN_TYPES:
            raise Fault("type", node.span, f"there is no type `{node.name}`", suggest(node.name, BUILT_IN_TYPES))
        if node.unit is None:
            return Type(node.name)
        unit = find_unit(self.units, node.unit.text)
        if unit is None:
            help = suggest(node.unit.text, self.units, f"declare it with `unit {node.unit.text}`")
            raise Unknown(node.unit.text, node.unit.span, f"there is no unit `{node.unit.text}`", help)
        if node.name not in ("number", unit.kind):
            raise Fault(
                "type", node.span, f"{node.name} is not measured in {unit.name}", f"write `number in {unit.name}`"
            )
        return Type(unit.kind, unit=unit)

    def fact(self, statement: Statement, owner: Owner) -> Fact:
        name, type = self.new_name(statement.name), self.type(statement.type)
        self.findings.at_most_once(statement, "presumed", "between")
        fact = Fact(statement.name.span, name, owner, type, self.domain(statement, type), statement.text)
        if presumed := statement.first("presumed"):
            value = self.checker.constant(presumed.parts[0], type).value
            if value not in fact.domain:
                raise Fault("range", presumed.span, "the presumed value is out of bounds", "change one or the other")
            fact = replace(fact, presumed=value)
        if burden := statement.first("burden"):
            if burden.name.text not in ("defence", "defense"):
                help = "write `burden defence`; every other burden is the prosecution's already"
                raise Fault("unknown-name", burden.span, f"`{burden.name.text}` cannot bear a burden", help)
            fact = replace(fact, burden_on_defence=True)
        if since := statement.first("years_since"):
            if (owner, type.kind) != ("actor", INTEGER):
                raise Fault("type", since.span, "only an integer fact of the actor counts years", "remove this")
            fact = replace(fact, years_since=since.name.text)
        return fact

    def domain(self, statement: Statement, type: Type) -> Domain:
        given = [part for part in statement.parts if isinstance(part, Bounds)]
        if between := statement.first("between"):
            given.append(Bounds(between.span, between.parts[0], between.parts[1]))
        if type.kind in (BOOLEAN, CHOICE):
            if given:
                raise Fault("type", given[0].span, f"{type.kind} takes no bounds", "remove them")
            return Domain((Interval(0, len(type.choices) - 1),)) if type.choices else TRUE_OR_FALSE
        natural = Interval(1, date.max.toordinal()) if type.kind == DATE else Interval(0)
        intervals = [self.interval(bounds, type) for bounds in given]
        low = max((i.low for i in intervals if i.low is not None), default=natural.low)
        high = min((i.high for i in intervals if i.high is not None), default=natural.high)
        domain = Domain.of([Interval(low, high)])
        if not domain:
            raise Fault("range", given[-1].span, "these bounds leave no value", "give a lower bound with `from`")
        return domain

    def parameter(self, statement: Statement) -> Fact:
        fact = self.fact(statement, "parameter")
        if presumed := statement.first("presumed"):
            raise Fault("type", presumed.span, "a parameter is never presumed", "give `between` and its regions")
        regional: dict[str, Domain] = {}
        for member in statement.all("regional"):
            with self.findings.catching():
                assert member.bounds is not None
                values = Domain((self.interval(member.bounds, fact.type),))
                if values & fact.domain != values:
                    raise Fault("range", member.span, "this figure is outside `between`", "change one or the other")
                for region in member.names:
                    if region.text.casefold() in regional:
                        raise Fault("duplicate", region.span, f"{region.text} has two figures", "keep one")
                    regional[region.text.casefold()] = values
        dated = dated_figures(statement, fact, self.checker)
        return replace(fact, regional=regional, dated=dated, notes=read_notes(statement, self.findings))

    def new_name(self, name: Name) -> str:
        if name.text in RESERVED:
            raise Fault("reserved", name.span, f"`{name.text}` is a word of the language", "choose another name")
        if taken := self.actor.get(name.text) or self.parameters.get(name.text):
            raise _twice(name.text, name.span, taken.span)
        return name.text

    def share(self, fact: Fact) -> None:
        (self.actor if fact.owner == "actor" else self.parameters)[fact.name] = fact

    def name_actions(self, statements: Sequence[Statement]) -> None:
        likeness: nx.DiGraph[str] = nx.DiGraph()
        spans: dict[str, Span] = {}
        descriptions: dict[str, str] = {}
        # A declaration of one action describes it better than a list that includes it.
        for statement in sorted(statements, key=lambda statement: len(statement.names)):
            for name in (name for name in statement.names if name.text != "any"):
                likeness.add_node(name.text)
                spans.setdefault(name.text, name.span)
                descriptions[name.text] = descriptions.get(name.text) or statement.text
        for statement in statements:
            for model in statement.listed("like"):
                if model.text in likeness:
                    likeness.add_edges_from((model.text, n.text) for n in statement.names if n.text != "any")
                else:
                    help = suggest(model.text, spans, "name a declared action")
                    self.findings.record(Unknown(model.text, model.span, f"there is no action `{model.text}`", help))
        for action in sorted(spans):
            occurred = Fact(spans[action], OCCURRED, "act", Type(BOOLEAN), TRUE_OR_FALSE)
            facts, terms = self.facts.setdefault(action, {OCCURRED: occurred}), self.terms.setdefault(action, {})
            heirs = frozenset({action, *nx.descendants(likeness, action)})
            self.actions[action] = Action(spans[action], action, descriptions[action], facts, terms, heirs)
        self.vocabulary = self.checker.vocabulary = replace(self.vocabulary, all_actions=frozenset(self.actions))

    def with_heirs(self, names: Sequence[Name]) -> frozenset[str]:
        return self.vocabulary.with_heirs(self.checker.actions(names))

    def give(self, meaning: Fact | Term, actions: frozenset[str]) -> None:
        for action in sorted(actions):
            if taken := self.facts[action].get(meaning.name) or self.terms[action].get(meaning.name):
                raise _twice(f"{action}.{meaning.name}", meaning.span, taken.span)
        for action in actions:
            if isinstance(meaning, Fact):
                self.facts[action][meaning.name] = meaning
            else:
                self.terms[action][meaning.name] = meaning
                if meaning.finding and not meaning.of_actor:
                    self.facts[action][meaning.name] = meaning.finding

    def term(self, statement: Statement) -> None:
        name, type, subjects = self.new_name(statement.name), self.type(statement.type), statement.names[1:]
        if not type.is_quantity and type.kind != BOOLEAN:
            raise Fault("type", statement.span, "a term is true or false, or an amount", "declare a fact instead")
        of_actor = [subject.text for subject in subjects] == ["actor"]
        actions = self.with_heirs(subjects) if subjects and not of_actor else self.vocabulary.all_actions
        finding = None
        if opening := statement.first("open_to_court"):
            if type.kind != BOOLEAN:
                raise Fault("type", opening.span, "an amount cannot be open to court", "declare a fact instead")
            presumed = self.checker.constant(opening.parts[0], type).value if opening.parts else None
            owner: Owner = "actor" if of_actor else "act"
            finding = Fact(statement.name.span, name, owner, type, TRUE_OR_FALSE, statement.text, presumed)
        term = Term(statement.name.span, name, type, statement.text, actions, of_actor, finding)
        self.give(term, actions)
        self.all_terms.append(term)
        if finding and of_actor:
            self.share(finding)


def _twice(name: str, span: Span, first: Span) -> Fault:
    return Fault("duplicate", span, f"`{name}` is already declared at {first}", "rename or remove one of them")
