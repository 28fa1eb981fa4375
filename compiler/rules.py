"""The compiled pack. An article with one of its clauses is a guarded Horn rule:

article guard ∧ clause guard → norm ∧ penalty
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import date
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, Literal

from lexhorn.compiler.expressions import Expr, FactRef, Sentenced, Shift, Suspended, walk
from lexhorn.compiler.keeping import Kept, Recent
from lexhorn.compiler.quantities import Number
from lexhorn.compiler.vocabulary import Notes, Sanction, Term, Vocabulary
from lexhorn.grammar.records import record
from lexhorn.grammar.source import Span

Norm = Literal["permitted", "prohibited", "obligated"]
# The norm of a claim, in a pack that decides claims.
CLAIM = "liable"
ClauseKind = Literal["when", "instead", "otherwise", "always"]
Severity = tuple[int, Number | float, int, Number]
Gravity = tuple[tuple[Number | float, ...], object, int]
MILDEST: Severity = (-1, 0, -1, 0)
# The effects of an account: those that run over days, and those that act on one day, in the order in which they do.
RATE_VERBS = ("accrue", "cap", "limit", "claim")
EVENT_VERBS = ("deduct", "credit", "compound")
FAVOURABLE_VERBS = frozenset({"lighten", "mitigate", "exempt", "suspend", "bar", "exclude", "unfloor", "reduce"})


@lru_cache(maxsize=2**14)
def number_order(id: str) -> tuple[tuple[int, int, str], ...]:
    """9 before 10, and 30 before 30.1 before 30-1."""
    parts = re.findall(r"[0-9]{1,30}|[^0-9]+", id)
    return tuple((1, int(p), "") if p[0] in "0123456789" else (0, int(p == "-"), p) for p in parts)


def citation(id: str) -> str:
    """`115.2` is cited as `115`."""
    return id.partition(".")[0]


@record()
class Period:
    """`end` is the first day out of force. With `reach`, it also covers earlier acts, back to `reach_from`."""

    start: date = date.min
    end: date = date.max
    reach: Literal["retroactive", "stands_in"] | None = None
    reach_from: date = date.min

    def in_force(self, day: date) -> bool:
        return self.start <= day and (day < self.end or self.end == date.max)

    def reaches_back(self, day: date, judged: date | None) -> bool:
        if self.reach is None or not self.reach_from <= day < self.start:
            return False
        return self.reach == "stands_in" or judged is None or judged >= self.start

    def overlaps(self, other: Period) -> bool:
        return max(self.start, other.start) < min(self.end, other.end)

    @property
    def widest(self) -> Period:
        return Period(self.reach_from, self.end) if self.reach else self


@record()
class Option:
    """One sanction that a penalty offers. A bound left out is the sanction's own."""

    span: Span
    sanction: Sanction
    low: Number | Expr | None
    high: Number | Expr | None


@record()
class Stretch:
    """A principal sanction, with its bounds in months."""

    sanction: Sanction
    low: Number | None
    high: Number | None

    def __hash__(self) -> int:
        return hash(self.high)

    @property
    def rank(self) -> int:
        return self.sanction.rank or 0


@record()
class Addition:
    """One of `options` is added: always, if the court chooses, or also in place of the principal sanction."""

    mode: Literal["required", "optional", "or_only"]
    options: tuple[Option, ...]


@record()
class Penalty:
    options: tuple[Option, ...]
    additions: tuple[Addition, ...]
    range: tuple[Stretch, ...]

    @property
    def alternatives(self) -> list[Option]:
        """Supplementary sanctions that it offers in place of a principal one."""
        return [option for option in self.options if option.sanction.rank is None]

    @property
    def supplementary(self) -> list[Option]:
        return self.alternatives + [option for addition in self.additions for option in addition.options]


def stretches(options: tuple[Option, ...]) -> tuple[Stretch, ...]:
    """The principal sanctions, mildest first."""
    found = [
        Stretch(option.sanction, option.low, option.high)
        for option in options
        if option.sanction.rank is not None and not isinstance(option.low, Expr) and not isinstance(option.high, Expr)
    ]
    return tuple(sorted(found, key=lambda stretch: stretch.rank))


def severity(stretches: tuple[Stretch, ...]) -> Severity:
    if not stretches:
        return MILDEST
    mildest, heaviest = stretches[0], stretches[-1]
    ceiling = float("inf") if heaviest.high is None else heaviest.high
    return heaviest.rank, ceiling, mildest.rank, mildest.low or 0


@record()
class Effect:
    span: Span
    mandatory: bool
    verbs: tuple[str, ...]
    options: tuple[Option, ...] = ()
    low: Number | Expr | None = None
    high: Number | Expr | None = None
    once: Number = 0
    text: str = ""
    # A rate runs from `start` to the day before `end`.
    start: Expr | None = None
    end: Expr | None = None

    @property
    def favourable(self) -> bool:
        return all(verb in FAVOURABLE_VERBS for verb in self.verbs)


@record(eq=False)
class Clause:
    span: Span
    id: str
    title: str
    kind: ClauseKind
    guard: Expr | None
    penalty: Penalty | None
    effects: tuple[Effect, ...]
    cites: tuple[str, ...]
    notes: Notes

    @property
    def range(self) -> tuple[Stretch, ...]:
        return self.penalty.range if self.penalty else ()


@record()
class Element:
    """One line of an article's guard. `unless` is already negated in `expr`."""

    role: Literal["actor", "condition", "unless"]
    expr: Expr


@dataclass(frozen=True, eq=False)
class Article:
    """One dated version of an article, or a sentencing guideline, which has the same shape."""

    span: Span
    id: str
    title: str
    period: Period
    actions: frozenset[str]
    takes_every_act: bool
    elements: tuple[Element, ...]
    norm: Norm | None
    charges: tuple[str, ...]
    namings: tuple[tuple[str, Expr], ...]
    overrides: Mapping[str, Span]
    yields: bool
    clauses: tuple[Clause, ...]
    borrowed_from: str | None
    cites: tuple[str, ...]
    tags: frozenset[str]
    stage: int
    notes: Notes

    @cached_property
    def is_offence(self) -> bool:
        return self.norm in ("prohibited", "obligated")

    @property
    def is_sentencing_rule(self) -> bool:
        return self.norm is None and bool(self.clauses)

    @cached_property
    def order(self) -> tuple[tuple[tuple[int, int, str], ...], date]:
        return number_order(self.id), self.period.start

    @cached_property
    def by_severity(self) -> tuple[Clause, ...]:
        """Most severe first; of two equal clauses, the earlier."""
        return tuple(sorted(self.clauses, key=lambda clause: severity(clause.range), reverse=True))

    @cached_property
    def gravities(self) -> Mapping[Clause, Gravity]:
        """Sorts the most severe clause of any article first, and of two equal ones the earlier."""
        return {c: (tuple(-weight for weight in severity(c.range)), self.order, n) for n, c in enumerate(self.clauses)}

    @cached_property
    def bars(self) -> frozenset[Clause]:
        return frozenset(c for c in self.clauses if any("bar" in effect.verbs for effect in c.effects))

    @cached_property
    def guards(self) -> tuple[Expr, ...]:
        return (*(e.expr for e in self.elements), *(c.guard for c in self.clauses if c.guard))

    @cached_property
    def figures(self) -> tuple[Expr, ...]:
        """The expressions that bound its penalties and effects."""
        bounded: list[Option | Effect] = []
        for clause in self.clauses:
            bounded += [*clause.effects, *(option for e in clause.effects for option in e.options)]
            if penalty := clause.penalty:
                bounded += [*penalty.options, *(option for a in penalty.additions for option in a.options)]
        days = (day for b in bounded if isinstance(b, Effect) for day in (b.start, b.end) if day)
        return (*(bound for b in bounded for bound in (b.low, b.high) if isinstance(bound, Expr)), *days)

    @property
    def expressions(self) -> tuple[Expr, ...]:
        return (*self.guards, *self.figures, *(guard for _, guard in self.namings))

    @cached_property
    def reads_sentence(self) -> bool:
        return any(isinstance(expr, Sentenced | Suspended) for expr in walk(*self.guards))


@record(eq=False)
class Authority:
    """Where a definition stands: an article or an interpretation."""

    span: Span
    kind: str
    id: str
    title: str
    period: Period
    notes: Notes


@record(eq=False)
class Definition:
    span: Span
    term: Term
    actions: frozenset[str]
    amount: Expr | None
    when: Expr | None
    authority: Authority


@record()
class Skip:
    """Provisions with nothing to formalise, and why."""

    span: Span
    reason: str
    notes: Notes


@dataclass(frozen=True, eq=False)
class Pack:
    name: str
    title: str
    digest: str
    # The file or folder that it was read from, where its cases and cues are too.
    root: Path | None
    milder_law_applies: bool
    series_takes_last_law: bool
    first_offence: str | None
    notes: Notes
    vocabulary: Vocabulary
    articles: tuple[Article, ...]
    guidelines: tuple[Article, ...]
    interpretations: tuple[Authority, ...]
    definitions: Mapping[Term, tuple[Definition, ...]]
    skips: tuple[Skip, ...]
    # The article that a ruling cites when it has chosen between an earlier and a later law.
    milder_law_article: str | None = None

    def __repr__(self) -> str:
        """Spelt out field by field, a large pack takes many seconds to print."""
        return f"<Pack {self.name} {self.digest[:12]}>"

    @property
    def civil(self) -> bool:
        return self.vocabulary.civil

    @cached_property
    def kept(self) -> dict[Any, Any]:
        """What later layers work out from the pack alone, and keep for as long as it lives."""
        return {}

    def keeper(self, kind: type[Kept]) -> Kept:
        """The pack's one object of this kind."""
        if (found := self.kept.get(kind)) is None:
            found = self.kept.setdefault(kind, kind())
        return found  # type: ignore[no-any-return]

    @cached_property
    def recent(self) -> Recent:
        """Parts of results that depend on the pack and their key alone."""
        return Recent()

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name not in ("kept", "recent")}

    @cached_property
    def regions(self) -> frozenset[str]:
        return frozenset(region for parameter in self.vocabulary.parameters.values() for region in parameter.regional)

    def all_notes(self) -> Iterator[Notes]:
        yield self.notes
        for article in (*self.articles, *self.guidelines):
            yield from (article.notes, *(clause.notes for clause in article.clauses))
        yield from (noted.notes for noted in self.interpretations)
        yield from (noted.notes for noted in self.skips)
        yield from (noted.notes for noted in self.vocabulary.parameters.values())

    def expressions(self) -> Iterator[Expr]:
        """The root of every expression in the pack."""
        for article in (*self.articles, *self.guidelines):
            yield from article.expressions
        for definition in (d for definitions in self.definitions.values() for d in definitions):
            yield from (root for root in (definition.amount, definition.when) if root)

    @cached_property
    def calendar_facts(self) -> frozenset[str]:
        """The durations that move a date, which are therefore whole months."""
        shifts = (expr for expr in walk(*self.expressions()) if isinstance(expr, Shift))
        return frozenset(p.name for shift in shifts for p in shift.periods if isinstance(p, FactRef))

    @cached_property
    def versions(self) -> Mapping[str, tuple[Article, ...]]:
        found: dict[str, tuple[Article, ...]] = {}
        for article in self.articles:
            found[article.id] = (*found.get(article.id, ()), article)
        return found

    @cached_property
    def by_actions(self) -> Mapping[frozenset[str], list[int]]:
        """Positions among the articles and then the guidelines."""
        found: dict[frozenset[str], list[int]] = {}
        for position, rule in enumerate((*self.articles, *self.guidelines)):
            found.setdefault(rule.actions, []).append(position)
        return found

    @cached_property
    def _covering(self) -> dict[str, tuple[list[Article], list[Article]]]:
        return {}

    def covering(self, action: str) -> tuple[list[Article], list[Article]]:
        """The articles and the guidelines that speak of an action, in every version. No other rule is looked at."""
        if action not in self._covering:
            found = sorted(n for actions, positions in self.by_actions.items() if action in actions for n in positions)
            first = len(self.articles)
            articles = [self.articles[n] for n in found if n < first]
            self._covering[action] = articles, [self.guidelines[n - first] for n in found if n >= first]
        return self._covering[action]

    def applies(self, article: Article, day: date, judged: date | None) -> bool:
        """A version that reaches back gives way to one in force that day, and to an earlier one that reaches."""
        if article.period.in_force(day):
            return True
        if not article.period.reaches_back(day, judged):
            return False
        rivals = self.versions.get(article.id, ())
        return not any(
            rival.period.in_force(day)
            or (rival.period.start < article.period.start and rival.period.reaches_back(day, judged))
            for rival in rivals
        )

    def ever_taking(self, action: str) -> list[Article]:
        """Every version, of any day, with a norm or a clause for this action."""
        return [article for article in self.covering(action)[0] if article.norm or article.clauses]

    def taking(self, action: str, day: date, judged: date | None = None) -> list[Article]:
        return [article for article in self.ever_taking(action) if self.applies(article, day, judged)]

    def in_force(self, day: date) -> list[Article]:
        return [article for article in self.articles if article.period.in_force(day)]

    def definitions_of(self, term: Term, action: str, day: date, judged: date | None) -> Iterator[Definition]:
        for definition in self.definitions.get(term, ()):
            period = definition.authority.period
            if action in definition.actions and (period.in_force(day) or period.reaches_back(day, judged)):
                yield definition
