"""One edition's rules, applied to the unknown case that it shares with the other."""

from dataclasses import replace
from datetime import date, timedelta

from lexhorn.compiler import expressions as ir
from lexhorn.compiler import formula as f
from lexhorn.compiler.diff.editions import Edition
from lexhorn.compiler.diff.signatures import is_day
from lexhorn.compiler.diff.world import World
from lexhorn.compiler.evaluate import NOT_NEGATIVE, Act, Context
from lexhorn.compiler.formula import Value
from lexhorn.compiler.ground import Grounding
from lexhorn.compiler.quantities import BOOLEAN, DATE, DURATION, Number, Type
from lexhorn.compiler.rules import Article
from lexhorn.compiler.vocabulary import Fact, Term


class _SharedFacts:
    def __init__(self, world: World) -> None:
        self._world = world
        self._values: dict[tuple[Fact, Act], Value] = {}

    def value(self, fact: Fact, act: Act) -> Value:
        if (fact, act) not in self._values:
            self._values[fact, act] = self._world.value(fact, act.name)
        return self._values[fact, act]

    def stated(self, fact: Fact, act: Act) -> bool:
        """An age is free in itself, so it is never worked out from a date of birth."""
        return False


class Side(Grounding):
    def __init__(self, edition: Edition, world: World, law_day: date, judged: date | None) -> None:
        known = edition.pack.vocabulary.actions
        acts = [Act(name, action, world.day, law_day) for name, action in world.acts.items() if action in known]
        super().__init__(edition.pack, acts, _SharedFacts(world), judged)
        self.edition, self.world, self.law_day = edition, world, law_day

    def version(self, id: str, act: Act) -> Article | None:
        taking = (version for version in self.edition.rules.get(id, ()) if act.action in version.actions)
        return next((version for version in taking if self.edition.applies(version, self.law_day, self.judged)), None)

    def _value(self, expr: ir.Expr, at: Context) -> Value:
        match expr:
            case ir.ActDate() if at.act in self.acts:
                return self.world.day_of(at.act.name)
            case ir.JudgmentDate():
                return self.world.judged()
            case ir.Stated():
                fact = self.pack.vocabulary.fact(expr.fact.owner, expr.fact.name, at.act.action)
                return self.world.stated(fact, at.act.name)
            case ir.Sentenced():
                return f.any_of(self._sentenced(*option) for option in expr.options)
            case ir.Suspended():
                return self.world.free("suspended", Type(BOOLEAN))
        return super()._value(expr, at)

    def _compare(self, expr: ir.Compare, at: Context) -> Value:
        sides = expr.left, expr.right
        if expr.left.type.kind != DATE:
            return super()._compare(expr, at)
        # A rule that names a day changes on it, so there the act has the day of this side's law.
        moved = self.law_day - self.world.day if any(map(is_day, ir.walk(expr))) else timedelta()
        if {type(side) for side in sides} == {ir.JudgmentDate, ir.Constant} and self.edition.day:
            days = [s.value if isinstance(s, ir.Constant) else self.law_day.toordinal() for s in sides]
            return f.compare(expr.operator, days[0], days[1])
        if {type(side) for side in sides} != {ir.ActDate, ir.Constant}:
            compare = super()._compare
            return f.any_of(
                f.both(own, theirs, compare(expr, at._replace(act=act, outer=outer)))
                for own, act in self._on_each_day(at.act, moved)
                for theirs, outer in (self._on_each_day(at.outer, moved) if at.outer else [(True, None)])
            )
        left, right = (f.add(self.value(side, at), moved.days * isinstance(side, ir.ActDate)) for side in sides)
        return f.compare(expr.operator, left, right)

    def _on_each_day(self, act: Act, moved: timedelta) -> list[tuple[Value, Act]]:
        """Copies of the act with a known day, and when each is the one."""
        day = self.world.day_of(act.name)
        days = self.world.days_of(act.name)
        return [(f.compare("=", day, on.toordinal()), replace(act, day=on + moved)) for on in days]

    def _term(self, term: Term, act: Act) -> Value:
        if term.type.kind != BOOLEAN and not self.definitions(term, act):
            return self.world.free(("undefined", term.name), term.type, NOT_NEGATIVE)
        return super()._term(term, act)

    def _sentenced(self, sanction: str, low: Number | None, high: Number | None) -> Value:
        term = self.world.free(("term", sanction), Type(DURATION), NOT_NEGATIVE)
        within = f.both(f.compare(">=", term, low or 0), high is None or f.compare("<=", term, high))
        return f.both(self.world.free(("sentenced", sanction), Type(BOOLEAN)), within)
