"""A rule in plain words: an outline of its conditions, clauses and terms, from the pack's own descriptions."""

from collections.abc import Iterable, Iterator
from datetime import date
from typing import NamedTuple

from lexhorn.adjudicator.ranges import spans
from lexhorn.agents.labels import labels_of
from lexhorn.agents.phrases import Language, Phrases
from lexhorn.compiler import expressions as ir
from lexhorn.compiler.quantities import BOOLEAN, DATE, NUMBER, Number, Type, show
from lexhorn.compiler.rules import Article, Clause, Definition, Effect, Option, Pack
from lexhorn.compiler.vocabulary import Action, Fact, Term

MOST_ACTIONS = 12


class Line(NamedTuple):
    depth: int
    text: str


class PlainWords:
    """One version of an article, with the definitions that serve it on `day`."""

    def __init__(self, pack: Pack, article: Article, day: date, language: Language = "en") -> None:
        self.pack, self.article, self.day, self.say = pack, article, day, Phrases(pack, language)
        self.facts: dict[Fact, None] = {}
        self._terms: dict[Term, list[Definition]] = {}
        self._reach(article.expressions, article.actions)
        for term, definitions in pack.definitions.items():
            if any(d.authority.span == article.span for d in definitions):
                self._reach_term(term, term.actions)

    def rule(self) -> Iterator[Line]:
        article, say, actions = self.article, self.say, self.pack.vocabulary.actions
        if article.norm:
            yield Line(0, say.aside(say(f"plain.{article.norm}"), *article.charges))
        if article.takes_every_act:
            yield from [Line(0, say("plain.any_act"))] if article.norm or article.clauses else ()
        elif len(article.actions) > MOST_ACTIONS:
            yield Line(0, say("plain.many_acts", len(article.actions)))
        else:
            yield Line(0, say("plain.acts"))
            yield from (Line(1, self._name(actions[name])) for name in sorted(article.actions))
        if article.elements:
            yield Line(0, say("plain.conditions"))
            yield from (line for e in article.elements for line in self._outline(e.expr, article.actions, 1))
        if article.overrides:
            yield Line(0, say("plain.overrides", say.join("list", article.overrides)))
        if article.yields:
            yield Line(0, say("plain.yields"))
        for clause in article.clauses:
            yield from self._clause(clause)
        notes = [article.notes, *(clause.notes for clause in article.clauses)]
        yield from (Line(0, say("plain.unofficial", note.unofficial)) for note in notes if note.unofficial)
        yield from (Line(0, say("plain.omits", omitted)) for note in notes for omitted in note.omits)

    def terms(self) -> Iterator[Line]:
        say = self.say
        for term, definitions in self._terms.items():
            meaning = "means" if term.type.kind == BOOLEAN else "is_sum"
            yield Line(0, say(f"plain.{meaning if definitions or term.finding else 'undefined'}", self._name(term)))
            for definition in definitions:
                authority = definition.authority
                amount = self._inline(definition.amount, definition.actions) if definition.amount else ""
                source = say.aside(
                    say(authority.kind if authority.kind != "guideline" else "article", authority.id), authority.title
                )
                yield Line(1, say("pair", source, amount) if amount else source)
                yield from self._outline(definition.when, definition.actions, 2) if definition.when else ()
            if term.finding:
                yield Line(1, say("step.finding"))

    def _reach(self, roots: Iterable[ir.Expr | None], actions: frozenset[str]) -> None:
        vocabulary = self.pack.vocabulary
        for expr, own, _ in reversed(list(ir.walk_in_scope(roots, actions))):
            if isinstance(expr, ir.FactRef) and (fact := self._fact(expr, own)):
                self.facts[fact] = None
            elif isinstance(expr, ir.ArticleRef):
                for other in (v for id in expr.ids for v in self.pack.versions[id] if v.period.in_force(self.day)):
                    self._reach((element.expr for element in other.elements), other.actions & own)
            elif isinstance(expr, ir.TermRef):
                for term in vocabulary.terms_called(expr.name, own):
                    self._reach_term(term, own)

    def _reach_term(self, term: Term, actions: frozenset[str]) -> None:
        if term not in self._terms:
            serving = (self.pack.definitions_of(term, a, self.day, None) for a in sorted(actions & term.actions))
            self._terms[term] = list(dict.fromkeys(d for found in serving for d in found))
            self.facts |= {term.finding: None} if term.finding else {}
            for definition in self._terms[term]:
                self._reach((definition.amount, definition.when), definition.actions & actions)

    def _clause(self, clause: Clause) -> Iterator[Line]:
        say, actions = self.say, self.article.actions
        yield Line(0, say.aside(say("clause", clause.id), clause.title))
        if clause.kind != "always":
            yield Line(1, say(f"plain.{clause.kind}"))
        yield from self._outline(clause.guard, actions, 2) if clause.guard else ()
        if penalty := clause.penalty:
            others = [option for option in penalty.options if option.sanction.rank is None]
            principal = say.range(spans(clause.range)) if clause.range else ""
            yield Line(1, say("plain.penalty", say.join("alternatives", (principal, self._options(others)))))
            yield from (Line(1, say(f"addition.{a.mode}", self._options(a.options))) for a in penalty.additions)
        yield from (Line(1, self._effect(effect)) for effect in clause.effects)

    def _effect(self, effect: Effect) -> str:
        say = self.say
        if not all(verb in say.words["verb"] for verb in effect.verbs):
            return effect.text or " ".join(effect.span.text.removeprefix("effect ").split())
        verbs = say.join("alternatives", (say(f"verb.{verb}") for verb in effect.verbs))
        return say("term", say("modal.must" if effect.mandatory else "modal.may"), verbs)

    def _options(self, options: Iterable[Option]) -> str:
        say, end = self.say, self._bound
        each = (say("term", say.sanction(o.sanction.name), say.bounds(end(o.low, o), end(o.high, o))) for o in options)
        return say.join("alternatives", (text.strip() for text in each))

    def _bound(self, bound: Number | ir.Expr | None, option: Option) -> str:
        if bound is None or isinstance(bound, ir.Expr):
            return self._inline(bound, self.article.actions) if bound else ""
        return show(bound, Type(option.sanction.kind or NUMBER), self.pack.vocabulary.currency, True)

    def _outline(self, expr: ir.Expr, actions: frozenset[str], depth: int) -> Iterator[Line]:
        inner, key = (expr.inner, "not_") if isinstance(expr, ir.Not) else (expr, "")
        if isinstance(inner, ir.All | ir.AnyOf):
            yield Line(depth, self.say(f"plain.{key}{'all' if isinstance(inner, ir.All) else 'any'}"))
            yield from (line for part in inner.parts for line in self._outline(part, actions, depth + 1))
        else:
            yield Line(depth, self._inline(expr, actions))

    def _inline(self, expr: ir.Expr, actions: frozenset[str]) -> str:
        say = self.say
        match expr:
            case ir.FactRef() if fact := self._fact(expr, actions):
                return self._name(fact)
            case ir.TermRef() if terms := self.pack.vocabulary.terms_called(expr.name, actions):
                return self._name(terms[0])
            case ir.Not(inner=ir.Among() as among):
                return self._among(among, "is.!=", actions)
            case ir.Not():
                inner = self._inline(expr.inner, actions)
                return say("plain.not", f"[{inner}]" if isinstance(expr.inner, ir.All | ir.AnyOf) else inner)
            case ir.Compare():
                sign = f"{'day' if expr.left.type.kind == DATE else 'is'}.{expr.operator}"
                return say(sign, self._inline(expr.left, actions), self._inline(expr.right, actions))
            case ir.Among():
                return self._among(expr, "is.=", actions)
            case ir.Aggregate():
                subject = self._inline(expr.value, expr.actions) if expr.value else ""
                return say.aside(say(f"plain.{expr.function}", subject), _written(expr.where, say("plain.where", "{}")))
        return _written(expr)

    def _among(self, expr: ir.Among, sign: str, actions: frozenset[str]) -> str:
        say, type = self.say, expr.subject.type
        labelled = zip(type.choices, type.labels, strict=True)
        names = (say.aside(name, *labels[:1]) for name, labels in labelled if name in expr.choices)
        return say(sign, self._inline(expr.subject, actions), say.join("alternatives", names))

    def _name(self, named: Fact | Term | Action) -> str:
        return self.say.aside(named.name, named.description)

    def _fact(self, expr: ir.FactRef, actions: frozenset[str]) -> Fact | None:
        vocabulary = self.pack.vocabulary
        holders = (a for a in sorted(actions) if expr.owner != "act" or expr.name in vocabulary.actions[a].facts)
        return next((vocabulary.fact(expr.owner, expr.name, action) for action in holders), None)


def _written(expr: ir.Expr | None, template: str = "{}") -> str:
    """Arithmetic reads best as its author wrote it."""
    lines = (line.partition("#")[0] for line in expr.span.text.splitlines()) if expr else ()
    return template.format(" ".join(" ".join(lines).split())) if expr else ""


class LabelledWords(PlainWords):
    """The same outline for those who write no rules: labels stand in place of names."""

    def __init__(self, pack: Pack, article: Article, day: date, language: Language = "en") -> None:
        super().__init__(pack, article, day, language)
        self.say = self.labels = labels_of(pack, language)

    def _inline(self, expr: ir.Expr, actions: frozenset[str]) -> str:
        return self.labels.condition(expr.span.text, sorted(actions))

    def _name(self, named: Fact | Term | Action) -> str:
        return self.labels.of(named).label

    def _effect(self, effect: Effect) -> str:
        return self.labels.effect(super()._effect(effect), sorted(self.article.actions))

    def _bound(self, bound: Number | ir.Expr | None, option: Option) -> str:
        return self.labels.figures(super()._bound(bound, option))
