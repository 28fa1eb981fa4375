"""The effects that bear on one act's account, as figures with a least and a greatest value over all readings."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import pairwise
from typing import NamedTuple

from lexhorn.adjudicator.civil.parameters import Tables
from lexhorn.adjudicator.outcomes import Hearing
from lexhorn.compiler import expressions as ir
from lexhorn.compiler import formula as f
from lexhorn.compiler.domain import Domain, Interval
from lexhorn.compiler.evaluate import Act, Context
from lexhorn.compiler.extremes import ends
from lexhorn.compiler.formula import Node, Value, Variable
from lexhorn.compiler.quantities import DATE, MONEY, Number, Type
from lexhorn.compiler.rules import EVENT_VERBS, RATE_VERBS, Article, Clause
from lexhorn.compiler.vocabulary import DatedFigure, Fact

LAST_DAY = date.max.toordinal()
# The least and the greatest. The greatest may have no bound.
Ends = tuple[Number, Number | None]
NOTHING: Ends = (0, 0)


class Entry(NamedTuple):
    article: str
    verb: str
    holds: Value
    figure: ir.Expr
    at: Context
    start: Value
    end: Value


class Event(NamedTuple):
    verb: str
    act: Act
    amount: Ends


@dataclass(frozen=True)
class Stretch:
    """Days on which the same entries run. The rates are those of `balances.Rates`."""

    start: int
    end: int
    kept: Ends
    lawful: Ends
    claimed: Ends
    ceiling: tuple[Number | None, Number | None]
    levied: Ends
    articles: tuple[str, ...]


@dataclass(frozen=True)
class Terms:
    act: Act
    opening: Ends
    # Whether it is barred in some reading, and in all.
    barred: tuple[bool, bool]
    stretches: list[Stretch]
    events: list[Event]


class Bookkeeper:
    def __init__(self, hearing: Hearing, tables: Tables) -> None:
        self.hearing, self.ground, self.readings = hearing, hearing.ground, hearing.readings
        self.tables = tables
        # The unknowns of each figure that is unsettled, with the articles that give it.
        self.unsettled: dict[Variable, dict[str, None]] = {}
        # The dated parameters that are unknown on some day, and those whose figure came from the pack.
        self.unknown_figures: dict[Variable, Fact] = {}
        self.from_pack: dict[Fact, None] = {}
        # The acts that came into some account on their own day.
        self.entered: set[Act] = set()
        self._figures: dict[tuple[Fact, object], Variable] = {}

    def terms(self, act: Act) -> Terms | None:
        """`None` if nothing can be awarded for the act."""
        entries = list(self._entries(act))
        if not (awards := [entry for entry in entries if entry.verb == "award"]):
            return None
        claims = {claim: self.ground.holds(claim, act, None) for claim in self.ground.offences(act)}
        live = self.hearing.punishable((claim, act) for claim in claims)
        barred = self.readings.possible(f.both(f.any_of(claims.values()), f.negate(live)))
        opening = self._ends(self._sum([(entry, entry.holds) for entry in awards]), awards)
        rates = [entry for entry in entries if entry.verb in RATE_VERBS]
        stretches = list(self._stretches(act, rates, any(entry.verb == "compound" for entry in entries)))
        return Terms(act, opening, (barred, not self.readings.possible(live)), stretches, list(self._events(entries)))

    def _entries(self, act: Act) -> Iterator[Entry]:
        for article, clause, holds in self._clauses(act):
            for effect in (effect for effect in clause.effects if isinstance(effect.low, ir.Expr)):
                assert isinstance(effect.low, ir.Expr)
                at = Context(act)
                start = self._value(effect.start, at) if effect.start else act.day.toordinal()
                end = self._value(effect.end, at) if effect.end else LAST_DAY
                yield Entry(article.id, effect.verbs[0], holds, effect.low, at, start, end)

    def _clauses(self, act: Act) -> Iterator[tuple[Article, Clause, Value]]:
        for article in self.ground.law(act):
            contexts = self.ground.contexts(article, act, None)
            for clause in article.clauses:
                holds = f.any_of(self.ground.clause_holds(article, clause, at) for at in contexts)
                if self.readings.possible(holds):
                    yield article, clause, True if self.readings.certain(holds) else holds

    def _events(self, entries: Sequence[Entry]) -> Iterator[Event]:
        """Each act that a total counts comes in on its own day, if the account is open by then."""
        found: dict[tuple[str, Act], list[tuple[Entry, Value]]] = {}
        for entry in (entry for entry in entries if entry.verb in EVENT_VERBS):
            assert isinstance(entry.figure, ir.Aggregate) and entry.figure.value
            for inner, counts in self.ground.counted(entry.figure, entry.at):
                if not f.is_false(counts) and inner.act.day >= entry.at.act.day:
                    counted = entry._replace(figure=entry.figure.value, at=inner)
                    found.setdefault((entry.verb, inner.act), []).append((counted, f.both(entry.holds, counts)))
        for (verb, act), parts in found.items():
            self.entered.add(act)
            yield Event(verb, act, self._ends(self._sum(parts), [entry for entry, _ in parts]))

    def _stretches(self, act: Act, entries: Sequence[Entry], compounds: bool) -> Iterator[Stretch]:
        first = act.day.toordinal()
        spans = {day: ends(day) for entry in entries for day in (entry.start, entry.end)}
        turns = {int(day) for span in spans.values() for day in span if day and first < day < LAST_DAY}
        sums = [entry for entry in entries if entry.figure.type.kind == MONEY]
        levied_so_far = NOTHING
        for start, end in pairwise([first, *sorted(turns), LAST_DAY]):
            today = f.variable("day", Type(DATE), Domain((Interval(start, end - 1),)))
            running = [(entry, _runs(entry, start, today, spans)) for entry in entries]
            running = [(entry, runs) for entry, runs in running if self.readings.possible(runs)]
            rated = [(entry, runs) for entry, runs in running if entry not in sums]
            by_verb = {verb: [pair for pair in rated if pair[0].verb == verb] for verb in ("cap", "limit", "claim")}
            kept = self._least(self._sum([pair for pair in rated if pair[0].verb == "accrue"]), by_verb["cap"])
            lawful = self._least(kept, by_verb["limit"])
            claimed = self._least(lawful, by_verb["claim"])
            named = [entry for entry, _ in running]
            rates = {rate: self._ends(rate, named, today) for rate in dict.fromkeys((kept, lawful, claimed))}
            due = self._ends(self._sum([pair for pair in running if pair[0] in sums]), sums, today)
            levied = due[0] - levied_so_far[0], None if due[1] is None else due[1] - (levied_so_far[1] or 0)
            levied_so_far = due
            ceiling = self._ceiling(by_verb["cap"] + by_verb["limit"])
            # Only fixed sums and compounding can reach a ceiling that the rate does not.
            if ceiling[0] != ceiling[1] and (due[1] != 0 or compounds):
                self._ends(f.add(*(self._value(e.figure, e.at) for e, _ in by_verb["cap"] + by_verb["limit"])), named)
            articles = tuple(dict.fromkeys(entry.article for entry in named))
            yield Stretch(start, end, rates[kept], rates[lawful], rates[claimed], ceiling, levied, articles)

    def _ceiling(self, caps: Sequence[tuple[Entry, Value]]) -> tuple[Number | None, Number | None]:
        if not caps:
            return None, None
        # Their sum is above each of them, and so stands for no ceiling.
        lowest = self._least(f.add(*(self._value(entry.figure, entry.at) for entry, _ in caps)), caps)
        low, high = ends(lowest)
        return max(low or 0, 0), high if self.readings.certain(f.any_of(runs for _, runs in caps)) else None

    def _sum(self, parts: Sequence[tuple[Entry, Value]]) -> Value:
        return f.add(*(f.choose(counts, self._value(entry.figure, entry.at), 0) for entry, counts in parts))

    def _least(self, rate: Value, caps: Sequence[tuple[Entry, Value]]) -> Value:
        for entry, runs in caps if not f.is_false(rate) else ():
            cap = self._value(entry.figure, entry.at)
            rate = f.choose(f.both(runs, f.compare("<", cap, rate)), cap, rate)
        return rate

    def _ends(self, figure: Value, entries: Sequence[Entry], today: Variable | None = None) -> Ends:
        """No figure of an account is below zero."""
        low, high = ends(figure)
        found = max(low or 0, 0), None if high is None else max(high, 0)
        if found[0] != found[1]:
            reads = [(e.article, f.variables(e.holds, self._value(e.figure, e.at), e.start, e.end)) for e in entries]
            for unknown in (unknown for unknown in f.variables(figure) if unknown is not today):
                readers = [article for article, read in reads if unknown in read] or [e.article for e in entries]
                self.unsettled.setdefault(unknown, {}).update(dict.fromkeys(readers))
        return found

    def _value(self, expr: ir.Expr, at: Context) -> Value:
        match expr:
            case ir.Sum():
                return f.add(*(f.scale(self._value(p, at), k) for p, k in zip(expr.parts, expr.factors, strict=True)))
            case ir.FirstStated():
                return self._value(next((day for day in expr.days if self._is_stated(day, at)), expr.days[-1]), at)
            case ir.OnDay():
                return self._on_day(self.ground.pack.vocabulary.parameters[expr.parameter.name], expr.day, at)
        return self.ground.value(expr, at)

    def _is_stated(self, expr: ir.Expr, at: Context) -> bool:
        facts = (self.ground.fact_behind(part, at.act) for part in ir.walk(expr) if isinstance(part, ir.FactRef))
        return all(self.ground.valuation.stated(fact, at.act) for fact in facts)

    def _on_day(self, parameter: Fact, written: ir.Expr, at: Context) -> Value:
        """The case's figure, else the pack's, else an unknown. On a day that is itself unsettled, any of them."""
        day, given = self._value(written, at), self.tables.get(parameter.name, ())
        if isinstance(day, Node):
            name = f"{parameter.name} on {day.name if isinstance(day, Variable) else written.span.text}"
        else:
            name = f"{parameter.name} on {date.fromordinal(min(max(int(day), 1), LAST_DAY))}"
        value: Value = self._unknown(parameter, name, name, parameter.domain)
        source: DatedFigure | None = None
        for figure in (*(parameter.dated or ()), *given):
            covers = f.both(f.compare("<=", figure.first, day), f.compare("<=", day, figure.last))
            if not f.is_false(covers):
                only, source = figure.values.only, figure
                known = self._unknown(parameter, figure, name, figure.values) if only is None else only
                value = f.choose(covers, known, value)
        if source and source not in given and not isinstance(day, Node):
            self.from_pack[parameter] = None
        return value

    def _unknown(self, parameter: Fact, key: object, name: str, values: Domain) -> Variable:
        unknown = self._figures.setdefault((parameter, key), f.variable(name, parameter.type, values))
        self.unknown_figures[unknown] = parameter
        return unknown


def _runs(entry: Entry, start: int, today: Variable, spans: dict[Value, tuple[Number | None, Number | None]]) -> Value:
    """Whether the entry runs on a day of the stretch that begins at `start`. No settled day falls inside one."""

    def reached(day: Value) -> Value:
        earliest, latest = spans[day]
        if latest is not None and latest <= start:
            return True
        return False if earliest is not None and earliest > start else f.compare("<=", day, today)

    return f.both(entry.holds, reached(entry.start), f.negate(reached(entry.end)))
