"""Grounding by compiled code, wherever the facts that it reads are settled."""

from __future__ import annotations

from collections.abc import Callable, Container, Hashable, Mapping, Sequence
from datetime import date
from functools import lru_cache
from math import inf
from typing import Any, NamedTuple, NoReturn, Protocol
from weakref import proxy

from lexhorn.compiler import calendar
from lexhorn.compiler import expressions as ir
from lexhorn.compiler.evaluate import Act, Context, Imposed, Valuation
from lexhorn.compiler.fast.plans import Plan, Rule, program_of
from lexhorn.compiler.fast.source import TERM_PREFIX, Code
from lexhorn.compiler.formula import Node, Value, Variable
from lexhorn.compiler.ground import Grounding, includes, remembered
from lexhorn.compiler.quantities import Number
from lexhorn.compiler.rules import Article, Definition, Pack
from lexhorn.compiler.vocabulary import Term

# By fact: its value, or `None` if several are left.
Stated = Mapping[str, Number | None]
NOTHING: Stated = {}


class Unsettled(Exception):
    """Compiled code met a value that differs between readings, or a term with no definition in force."""


class StatedValuation(Valuation, Protocol):
    def stated_of(self, act: str | None) -> Stated:
        """What is claimed of one act, or with `None` of the actor."""


class _AnyRuling:
    """A context that stands for every offence and sentence."""

    outer = None

    def __getattr__(self, name: str) -> NoReturn:
        raise Unsettled


ANY_RULING = _AnyRuling()


class Frame(dict[str, Any]):
    """One act's settled facts and terms, by name. Parameters and terms are added as they are read."""

    __slots__ = ("act", "alone", "at", "day", "ground", "judged", "open", "plan", "stated")

    def __init__(self, ground: FastGrounding, act: Act, plan: Plan, stated: Stated) -> None:
        dict.__init__(self, plan.presumed)
        self.ground, self.act, self.plan, self.stated = ground, act, plan, stated
        self.at, self.alone = Context(act), len(ground.acts) == 1
        self.day = act.day.toordinal()
        self.judged = ground.judged.toordinal() if ground.judged else self.day
        self.update(stated)
        self.open = {name for name, value in stated.items() if value is None} if None in stated.values() else set()
        for age, born in plan.counted_in_years:
            if born in stated:
                if (birth := stated[born]) is None:
                    self.open.add(age)
                else:
                    self[age] = calendar.whole_years(birth, self.day)
        for name in self.open:
            self.pop(name, None)

    def __missing__(self, name: str) -> Any:
        if name in self.open:
            raise Unsettled
        if name[0] != TERM_PREFIX:
            vocabulary = self.ground.pack.vocabulary
            fact = vocabulary.parameters.get(name) or vocabulary.actor.get(name) or self.plan.action.facts[name]
            value = self.ground.valuation.value(fact, self.act)
            if isinstance(value, Node):
                self.open.add(name)
                raise Unsettled
        elif code := self.plan.terms[name]:
            try:
                value = code(self, self.at)
            except Unsettled:
                self.open.add(name)
                raise
        else:
            raise Unsettled
        self[name] = value
        return value

    def outer(self, at: Context) -> tuple[Frame, Context]:
        frame = self.ground.frames[at.outer] if at.outer else self
        return frame, frame.at

    def aggregate(self, over: Callable[[Any, Context], Number], key: tuple[Any, ...]) -> Number:
        """`key` is the aggregate, then each value that it takes from this act."""
        totals = self.ground.totals
        if key not in totals:
            # The code reads nothing of an inner context but `outer`, unless it asks the interpreter.
            at = Context(self.act, self.act) if len(key) > 1 else self.at
            totals[key] = None
            totals[key] = over(self.ground.frames.values(), at)
        if (total := totals[key]) is None:
            raise Unsettled
        return total

    def ask(self, expr: ir.Expr, at: Context) -> Value:
        """What no code was written for."""
        value = self.ground.interpreted(expr, Context(self.act, at.outer, at.offence, at.sentence))
        if isinstance(value, Node):
            raise Unsettled
        return value


class BlindFrame(Frame):
    """For learning whether code reads a day, or one of the `hidden` facts: it is unsettled if it does."""

    __slots__ = ()

    def __init__(self, seeing: Frame, hidden: Container[str]) -> None:
        stated = {name: None if name in hidden else value for name, value in seeing.stated.items()}
        super().__init__(seeing.ground, seeing.act, seeing.plan, stated)
        del self.day, self.judged

    def __getattr__(self, name: str) -> NoReturn:
        raise Unsettled

    def ask(self, expr: ir.Expr, at: Context) -> NoReturn:
        raise Unsettled


class Margin(NamedTuple):
    """The least and the most that one side of a comparison can be, and the code of the other side."""

    low: Number | float
    settled: Code
    high: Number | float

    def holds(self, frame: Frame, at: Context) -> bool:
        try:
            return bool(self.low < self.settled(frame, at) < self.high)
        except Unsettled:
            return False


@lru_cache(maxsize=2**10)
def _ends(side: Code, name: str, low: Number | None, high: Number | None) -> tuple[Number | float, Number | float]:
    return -inf if low is None else side({name: low}, None), inf if high is None else side({name: high}, None)


class FastGrounding(Grounding):
    """Gives the interpreter's values, and its formulas where a value is open."""

    valuation: StatedValuation

    def __init__(self, pack: Pack, acts: Sequence[Act], valuation: StatedValuation, judged: date | None) -> None:
        super().__init__(pack, acts, valuation, judged)
        self.program = program = program_of(pack)
        self.totals: dict[tuple[Any, ...], Number | None] = {}
        # Each expression that was left to the interpreter, as often as it was asked about.
        self.unsettled: list[ir.Expr] = []
        # With a plain reference from each frame, only the garbage collector could free a hearing.
        personal, weakly = valuation.stated_of(None), proxy(self)
        self.frames: dict[Act, Frame] = {}
        for act in acts:
            plan, own = program.plan(act.action, act.law_day, judged), valuation.stated_of(act.name)
            self.frames[act] = Frame(weakly, act, plan, {**personal, **own} if personal else own)

    def value(self, expr: ir.Expr, at: Context) -> Value:
        if not self._values or (expr, at) not in self._values:
            try:
                return self.program.expressions[expr](self.frames[at.act], at)  # type: ignore[no-any-return]
            except Unsettled:
                pass
        self.unsettled.append(expr)
        return super().value(expr, at)

    def margin(self, expr: ir.Expr, at: Context) -> Margin | None:
        """Shows, with no formula, that a comparison of a settled value with an unsettled fact is open."""
        for settled, moved, ref in self.program.sides[expr]:
            fact = self.fact_behind(ref, at.act)
            if fact.name == ref.name and isinstance(unknown := self.valuation.value(fact, at.act), Variable):
                low, high = _ends(moved, ref.name, unknown.domain.intervals[0].low, unknown.domain.intervals[-1].high)
                if (found := Margin(low, settled, high)).holds(self.frames[at.act], at):
                    return found
        return None

    @remembered
    def acts_among(self, actions: frozenset[str]) -> tuple[tuple[str, Plan], ...]:
        """The name and the plan of each act that an aggregate ranges over."""
        return tuple([(act.name, frame.plan) for act, frame in self.frames.items() if act.action in actions])

    def offence_ids(self, acts: Sequence[Act]) -> list[str]:
        return self.frames[acts[0]].plan.offence_ids if len(acts) == 1 else super().offence_ids(acts)

    def reads_sentence(self, acts: Sequence[Act]) -> bool:
        return any(self.frames[act].plan.reads_sentence for act in acts)

    def guidelines_read_sentence(self) -> bool:
        return any(frame.plan.guidelines_read_sentence for frame in self.frames.values())

    @remembered
    def alike(self, sentence: Imposed | None) -> Imposed | None:
        if sentence is None:
            return None
        plans = dict.fromkeys(frame.plan for frame in self.frames.values())
        read: Hashable = sentence.suspended, bytes(includes(sentence, e) for plan in plans for e in plan.about_sentence)
        first: Imposed = self.memo.setdefault(read, sentence)
        return first

    def interpreted(self, expr: ir.Expr, at: Context) -> Value:
        return self._value(expr, at)

    def definitions(self, term: Term, act: Act) -> list[Definition]:
        return self.frames[act].plan.in_force[term]

    def law(self, act: Act) -> list[Article]:
        return self.frames[act].plan.law

    def law_by_id(self, act: Act) -> Mapping[str, Article]:
        return self.frames[act].plan.by_id

    def offences(self, act: Act) -> list[Article]:
        return self.frames[act].plan.offences

    def permissions(self, article: Article, act: Act) -> list[Article]:
        return self.frames[act].plan.permissions if article.norm == "prohibited" else []

    def overriders(self, article: Article, act: Act) -> list[Article]:
        return self.frames[act].plan.overriders[article.id]

    def same_law(self, act: Act, day: date) -> bool:
        return self.frames[act].plan is self.program.plan(act.action, day, self.judged)

    @remembered
    def sentencing_rules(self, act: Act) -> list[Article]:
        return self._awake(self.frames[act].plan.sentencing, act)

    @remembered
    def guidelines(self, act: Act) -> list[Article]:
        return self._awake(self.frames[act].plan.guiding, act)

    def _awake(self, rules: list[Rule], act: Act) -> list[Article]:
        frame, awake = self.frames[act], []
        for rule in rules:
            try:
                if not rule.true_clauses[rule.bits(frame, ANY_RULING)]:
                    continue
            except Unsettled:
                pass
            awake.append(rule.article)
        return awake
