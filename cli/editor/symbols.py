"""Each name in a pack, with what it stands for. It needs only the trees, so it works while the pack has errors."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal, cast

from lexhorn.compiler.catalogue import catalogue
from lexhorn.compiler.declare import declare
from lexhorn.compiler.findings import Findings
from lexhorn.compiler.quantities import find_unit
from lexhorn.compiler.typecheck import Scope
from lexhorn.compiler.vocabulary import OCCURRED, Fact, Term
from lexhorn.grammar import tree
from lexhorn.grammar.source import Source, Span
from lexhorn.grammar.tree import Name, Statement

Kind = Literal["meaning", "value", "action", "sanction", "unit", "article", "tag"]
NO_ACT = Scope(frozenset(), frozenset())


@dataclass(frozen=True, slots=True)
class Symbol:
    """A meaning is a fact, a parameter or a term. Actions may each have one of a name, so `at` tells them apart."""

    kind: Kind
    name: str
    at: Span | None = None


@dataclass(frozen=True, slots=True)
class Mention:
    """A name as written. Where it declares or defines, `statement` is its line and `within` the declaration."""

    span: Span
    symbols: frozenset[Symbol]
    statement: Statement | None = None
    within: Statement | None = None


class Index:
    def __init__(self, files: Sequence[tree.File]) -> None:
        self.files = {file.source: file for file in files}
        declarations = [statement for file in files for statement in file.declarations]
        currencies = (name.text for s in declarations if s.kind == "pack" for name in s.listed("currency"))
        self.vocabulary = declare(declarations, next(currencies, ""), Findings())
        self.articles = [statement for statement in declarations if statement.kind == "article"]
        self.catalogue = catalogue(self.articles)
        self._borrowers: dict[str, list[Statement]] = {}
        for article in self.articles:
            for lender in article.listed("punished_as"):
                self._borrowers.setdefault(lender.text, []).append(article)
        self._mentions: dict[Source, list[Mention]] = {}
        self._meanings: dict[tuple[str, frozenset[str]], set[Fact | Term]] = {}

    def mentions_in(self, source: Source) -> list[Mention]:
        if source not in self._mentions:
            declarations = self.files[source].declarations if source in self.files else ()
            found = (mention for statement in declarations for mention in _Walk(self, statement).declaration())
            self._mentions[source] = [mention for mention in found if mention.symbols]
        return self._mentions[source]

    def at(self, source: Source, offset: int) -> Mention | None:
        return next((m for m in self.mentions_in(source) if m.span.start <= offset <= m.span.end), None)

    def mentions_of(self, symbols: frozenset[Symbol]) -> list[Mention]:
        return [m for source in self.files for m in self.mentions_in(source) if not symbols.isdisjoint(m.symbols)]

    def meanings(self, name: str, actions: frozenset[str]) -> set[Fact | Term]:
        if (name, actions) not in self._meanings:
            words = self.vocabulary
            found = {words.actions[a].terms.get(name) or words.actions[a].facts.get(name) for a in actions} - {None}
            found = found or {words.actor.get(name) or words.parameters.get(name)}
            if not words.actions:
                found.update(term for term in words.terms if term.name == name)
            self._meanings[name, actions] = {meaning for meaning in found if meaning and name != OCCURRED}
        return self._meanings[name, actions]

    def actions(self, names: Iterable[str]) -> frozenset[str]:
        """Those named; or all of them, for `any` or for none."""
        named, known = set(names), self.vocabulary.all_actions
        return known if not named or "any" in named else known & named

    def clause_actions(self, article: Statement) -> frozenset[str]:
        """A clause is read for its own article's actions, and again for each article that borrows it."""
        readers, ids = [article], {article.name.text}
        for reader in readers:
            borrowers = [b for b in self._borrowers.get(reader.name.text, ()) if b.name.text not in ids]
            ids.update(borrower.name.text for borrower in borrowers)
            readers += borrowers
        return frozenset[str]().union(*(self.actions(n.text for n in reader.listed("actions")) for reader in readers))

    def defined(self, term: str, named: Sequence[str], enclosing: Statement | None) -> tuple[list[Term], Scope]:
        """The terms that a `define` line is about, and what its expressions may speak of."""
        terms = [found for found in self.vocabulary.terms if found.name == term]
        whose = named or [name.text for name in (enclosing.listed("actions") if enclosing else ())]
        reach = self.vocabulary.with_heirs(self.actions(whose))
        if len(terms) > 1:
            terms = [found for found in terms if found.actions & reach]
        actions = reach if named else frozenset[str]().union(*(found.actions for found in terms))
        return terms, Scope(actions, actions)


class _Walk:
    """One declaration, in the scopes that the type checker gives it."""

    def __init__(self, index: Index, top: Statement) -> None:
        self.index, self.top = index, top

    def declaration(self) -> Iterator[Mention]:
        top = self.top
        if top.kind in ("sanction", "unit", "article"):
            yield self.declares(top.name, cast(Kind, top.kind), top)
        if top.kind == "action":
            yield from (self.declares(name, "action", top) for name in top.names if name.text != "any")
        if top.kind in ("parameter", "term"):
            yield from self.meaning(top)
            return
        for part in top.parts[1:] if top.kind in ("sanction", "unit") else ():
            yield from self.expression(part, NO_ACT)
        actions = self.index.actions(name.text for name in top.listed("actions"))
        lent = self.index.clause_actions(top) if top.kind == "article" else actions
        for member in top.members:
            yield from self.member(member, Scope(lent, lent) if member.kind == "clause" else Scope(actions, actions))

    def declares(self, name: Name, kind: Kind, statement: Statement, at: Span | None = None) -> Mention:
        return Mention(name.span, frozenset({Symbol(kind, name.text, at)}), statement, self.top)

    def meaning(self, statement: Statement) -> Iterator[Mention]:
        at, type = statement.name.span, statement.type or tree.TypeName(statement.span, "")
        yield self.declares(statement.name, "meaning", statement, at)
        yield from self.actions(statement.names[1:])
        yield from (self.declares(choice, "value", statement, at) for choice, _ in type.choices)
        if type.unit:
            yield self.unit(type.unit.text, type.unit.span)
        figures: list[tree.Node] = [part for part in statement.parts if isinstance(part, tree.Bounds)]
        for member in statement.members:
            if member.kind == "presumed" and type.choices:
                yield from (Mention(n.span, frozenset({Symbol("value", n.text, at)})) for n in member.names)
            elif member.kind in ("presumed", "between", "years_since", "dated_figure"):
                figures += member.parts
            elif member.bounds:
                figures.append(member.bounds)
        for figure in figures:
            yield from self.expression(figure, NO_ACT)

    def member(self, member: Statement, scope: Scope) -> Iterator[Mention]:
        match member.kind:
            case "fact":
                yield from self.meaning(member)
            case "currency":
                yield self.declares(member.name, "unit", member)
            case "tagged":
                yield from (self.declares(name, "tag", member) for name in member.names)
            case "actions" | "like":
                yield from self.actions(member.names)
            case "overrides" | "cites" | "punished_as" | "first_offence":
                yield from map(self.article, member.names)
            case "define" if isinstance(node := member.parts[0], tree.Define):
                terms, scope = self.index.defined(node.term.text, [name.text for name in node.actions], self.top)
                yield Mention(node.term.span, _symbols(terms), member, self.top)
                yield from self.actions(node.actions)
                yield from self.expression(node.amount, self.narrowed(scope, node.when))
                yield from self.expression(node.when, scope)
            case "on_rate" | "start" | "end":
                yield from self.expression(member.parts[0], scope)
                for inner in member.members:
                    yield from self.member(inner, scope)
            case "clause" | "effect":
                guard = member.first("when", "instead")
                within = self.narrowed(scope, guard.parts[0]) if guard else scope
                for inner in member.members:
                    yield from self.member(inner, scope if inner is guard else within)
            case "actor_guard" | "condition" | "unless" | "naming" | "when" | "instead":
                yield from self.expression(member.parts[-1], scope)
            case "penalty" | "plus" | "on_sanctions" | "on_bounds":
                for part in member.parts:
                    yield from self.expression(part, scope)

    def expression(self, node: tree.Node | None, scope: Scope) -> Iterator[Mention]:
        inner: Iterable[tree.Node | None] = ()
        match node:
            case Name():
                yield Mention(node.span, _symbols(self.meanings(node, scope)))
            case tree.Quantity(unit=str(unit)):
                yield self.unit(unit, replace(node.span, start=node.span.end - len(unit)))
            case tree.Bounds():
                inner = (node.low,) if node.low is node.high else (node.low, node.high)
            case tree.Option(sanction=name, bounds=bound) | tree.Operation(_, "punishable", [Name() as name, bound]):
                yield Mention(name.span, frozenset({Symbol("sanction", name.text)}))
                inner = (bound,)
            case tree.Operation(_, "punishable", [Name() as name]):
                yield Mention(name.span, frozenset({Symbol("sanction", name.text)}))
            case tree.Convicted():
                for name in (name for run in node.runs for name in run if name):
                    tagged = name.text in self.index.catalogue.tagged
                    yield Mention(name.span, frozenset({Symbol("tag", name.text)})) if tagged else self.article(name)
            case tree.Aggregate():
                actions = self.index.actions(name.text for name in node.actions) if node.actions else scope.counted
                counted = Scope(actions, actions, outer=scope)
                if node.function != "count":
                    yield from self.expression(node.value, self.narrowed(counted, node.where))
                yield from self.actions(node.actions)
                yield from self.expression(node.where, counted)
            case tree.Operation(_, "reference", [Name() as name]):
                yield self.article(name)
            case tree.Operation(_, "outer", operands):
                inner, scope = operands, scope.outer or scope
            case tree.Operation(_, "and", operands):
                for operand in operands:
                    yield from self.expression(operand, scope)
                    scope = self.narrowed(scope, operand)
            case tree.Operation(_, "=" | "!=" | "among" | "not_among", [subject, *values]):
                yield from self.comparison(subject, values, scope)
            case tree.Operation() | tree.Chain():
                inner = node.operands
        for child in inner:
            yield from self.expression(child, scope)

    def comparison(self, subject: tree.Node, values: Sequence[tree.Node], scope: Scope) -> Iterator[Mention]:
        if isinstance(subject, Name) and subject.text == "action":
            yield from self.actions(value for value in values if isinstance(value, Name))
            return
        yield from self.expression(subject, scope)
        facts = self.meanings(subject, scope)
        for value in values:
            word = value.text if isinstance(value, Name) else ""
            if owners := [fact for fact in facts if word in fact.type.choices]:
                yield Mention(value.span, frozenset(Symbol("value", word, fact.span) for fact in owners))
            else:
                yield from self.expression(value, scope)

    def meanings(self, node: tree.Node, scope: Scope) -> set[Fact | Term]:
        if isinstance(node, tree.Operation) and node.operator == "outer":
            node, scope = node.operands[0], scope.outer or scope
        return self.index.meanings(node.text, scope.actions) if isinstance(node, Name) else set()

    def narrowed(self, scope: Scope, known: tree.Node | None) -> Scope:
        match known:
            case tree.Operation(_, "and", operands):
                for operand in operands:
                    scope = self.narrowed(scope, operand)
            case tree.Operation(_, "=" | "!=" | "among" | "not_among" as test, [Name(text="action"), *values]):
                named = self.index.actions(value.text for value in values if isinstance(value, Name))
                left = scope.actions & named if test in ("=", "among") else scope.actions - named
                scope = replace(scope, actions=left or scope.actions)
        return scope

    def actions(self, names: Iterable[Name]) -> Iterator[Mention]:
        known = self.index.vocabulary.actions
        return (Mention(name.span, frozenset({Symbol("action", name.text)})) for name in names if name.text in known)

    def article(self, name: Name) -> Mention:
        ids = self.index.catalogue.covers.get(name.text, ())
        return Mention(name.span, frozenset(Symbol("article", id) for id in ids))

    def unit(self, written: str, span: Span) -> Mention:
        unit = find_unit(self.index.vocabulary.units, written)
        return Mention(span, frozenset({Symbol("unit", unit.name)} if unit else ()))


def _symbols(meanings: Iterable[Fact | Term]) -> frozenset[Symbol]:
    return frozenset(Symbol("meaning", meaning.name, meaning.span) for meaning in meanings)
