"""One dated version of a rule, as its page shows it: plain words, terms, source and official text."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from itertools import takewhile
from typing import NamedTuple

from lexhorn.agents.phrases import Language, Phrases
from lexhorn.agents.plain_words import Line, PlainWords
from lexhorn.agents.publishing.brackets import Chart, bracket_chart
from lexhorn.agents.publishing.pages import Rule, shown_path
from lexhorn.compiler.domain import Domain
from lexhorn.compiler.official_texts import OfficialTexts, digest
from lexhorn.compiler.quantities import Number, show
from lexhorn.compiler.rules import Article, Authority, Definition, Pack, Period
from lexhorn.compiler.vocabulary import Fact, Notes, Pin, Term
from lexhorn.grammar.source import Fault, InputError, Span

# Lists nest no deeper than this, which keeps the template's recursion and a phone's margin in bounds.
DEEPEST = 12


class Branch(NamedTuple):
    text: str
    children: list[Branch]


class Meaning(NamedTuple):
    authority: Authority
    amount: str
    when: list[Branch]


class Explained(NamedTuple):
    term: Term
    meanings: list[Meaning]


class Provision(NamedTuple):
    citation: str
    lines: list[str]
    changed: bool


@dataclass
class Version:
    rule: Rule
    # The day whose definitions are shown.
    day: date
    place: str
    source: str
    provisions: list[Provision]
    notes: list[Notes]
    outline: list[Branch] = field(default_factory=list)
    defines: list[Explained] = field(default_factory=list)
    terms: list[Explained] = field(default_factory=list)
    facts: list[Fact] = field(default_factory=list)
    interpretations: list[Authority] = field(default_factory=list)
    chart: Chart | None = None


class _Words(PlainWords):
    """The same words, with each definition kept apart so that it can link to its authority."""

    def served(self) -> dict[Term, list[Definition]]:
        return self._terms

    def explain(self, term: Term, definitions: Iterable[Definition]) -> Explained:
        def meaning(definition: Definition) -> Meaning:
            amount = self._inline(definition.amount, definition.actions) if definition.amount else ""
            when = self._outline(definition.when, definition.actions, 0) if definition.when else ()
            return Meaning(definition.authority, amount, _tree(when))

        return Explained(term, [meaning(definition) for definition in definitions])


class Versions:
    def __init__(self, pack: Pack, day: date, language: Language, texts: OfficialTexts | None) -> None:
        self.pack, self.day, self.language, self.texts = pack, day, language, texts
        self.say = Phrases(pack, language)
        self._official: dict[tuple[str, tuple[str, ...]], str] = {}
        self._defined: defaultdict[Span, dict[Term, list[Definition]]] = defaultdict(dict)
        for term, definitions in pack.definitions.items():
            for definition in definitions:
                self._defined[definition.authority.span].setdefault(term, []).append(definition)

    def of(self, rule: Rule) -> Version:
        day = _nearest_day(rule.period, self.day)
        place = f"{shown_path(rule.span.source.name, self.pack).as_posix()}:{rule.span.line}"
        version = Version(rule, day, place, _declaration(rule.span), self.provisions(rule.notes.pins), [rule.notes])
        words = _Words(self.pack, rule if isinstance(rule, Article) else _without_rules(rule), day, self.language)
        version.defines = [words.explain(term, found) for term, found in self._defined[rule.span].items()]
        if not isinstance(rule, Article):
            return version
        version.notes += [clause.notes for clause in rule.clauses]
        version.provisions = self.provisions(pin for notes in version.notes for pin in notes.pins)
        if rule.norm or rule.clauses or rule.elements:
            # The page sets the caveats apart, so the outline is that of the rule without them.
            clauses = tuple(replace(clause, notes=Notes()) for clause in rule.clauses)
            words.article = replace(rule, notes=Notes(), clauses=clauses)
            version.outline = _tree(words.rule())
        served = words.served()
        version.terms = [words.explain(term, found) for term, found in served.items() if term not in self._own(version)]
        version.facts, version.chart = list(words.facts), bracket_chart(rule, self.say)
        version.interpretations = list(dict.fromkeys(self._interpreting(rule, served)))
        return version

    def provisions(self, pins: Iterable[Pin]) -> list[Provision]:
        found = {str(pin): pin for pin in pins}
        return [self._provision(pin) for pin in found.values()]

    def values(self, domain: Domain, fact: Fact) -> str:
        def end(bound: Number | None) -> str:
            return "" if bound is None else self.value(bound, fact)

        return self.say.join("alternatives", (self.say.bounds(end(i.low), end(i.high)) for i in domain.intervals))

    def value(self, value: Number, fact: Fact) -> str:
        return self.say.value(show(value, fact.type, self.pack.vocabulary.currency, True))

    def _own(self, version: Version) -> set[Term]:
        """The terms that nothing else defines, which the page has therefore explained already."""
        return {e.term for e in version.defines if len(e.meanings) == len(self.pack.definitions[e.term])}

    def _interpreting(self, article: Article, served: dict[Term, list[Definition]]) -> Iterator[Authority]:
        """On any day of this version, not only the one shown."""
        for term, serving in served.items():
            for definition in self.pack.definitions.get(term, ()):
                period = definition.authority.period.widest
                related = period.overlaps(article.period) and not definition.actions.isdisjoint(article.actions)
                if definition.authority.kind == "interpretation" and (related or definition in serving):
                    yield definition.authority

    def _provision(self, pin: Pin) -> Provision:
        if self.texts is None:
            return Provision(str(pin), [], False)
        if (key := (pin.text, pin.headings)) not in self._official:
            try:
                self._official[key] = self.texts.provision(pin)
            except Fault as fault:
                raise InputError(str(fault.diagnostic)) from None
        text = self._official[key]
        lines = [line.lstrip("# ").replace("**", "") for line in text.splitlines()]
        return Provision(str(pin), lines, pin.digest is not None and pin.digest != digest(text))


def preface(pack: Pack) -> str:
    """The comment that opens the file of the `pack` declaration, where authors say what the pack is."""
    lines = pack.notes.statement.span.source.text.split("\n") if pack.notes.statement else []
    return " ".join(line.lstrip("# ") for line in takewhile(lambda line: line.startswith("#"), lines))


def _declaration(span: Span) -> str:
    """As written: its lines, and the comment just above it."""
    source, first = span.source, span.line
    while first > 1 and source.line(first - 1).startswith("#"):
        first -= 1
    following = re.compile(r"^[^\s#]", re.MULTILINE).search(source.text, span.end)
    lines = source.text[source.line_starts[first - 1] : following.start() if following else None].split("\n")
    while not lines[-1].strip() or lines[-1].startswith("#"):
        lines.pop()
    return "\n".join(lines)


def _nearest_day(period: Period, day: date) -> date:
    return day if period.in_force(day) else period.start if day < period.start else period.end - timedelta(1)


def _without_rules(authority: Authority) -> Article:
    """Plain words are those of an article, so an interpretation stands as one that has only definitions."""
    return Article(
        span=authority.span,
        id=authority.id,
        title=authority.title,
        period=authority.period,
        actions=frozenset(),
        takes_every_act=False,
        elements=(),
        norm=None,
        charges=(),
        namings=(),
        overrides={},
        yields=False,
        clauses=(),
        borrowed_from=None,
        cites=(),
        tags=frozenset(),
        stage=0,
        notes=authority.notes,
    )


def _tree(lines: Iterable[Line]) -> list[Branch]:
    levels: list[list[Branch]] = [[]]
    for line in lines:
        depth = min(line.depth, len(levels) - 1, DEEPEST)
        branch = Branch("· " * max(line.depth - DEEPEST, 0) + line.text, [])
        levels[depth].append(branch)
        levels[depth + 1 :] = [branch.children]
    return levels[0]
