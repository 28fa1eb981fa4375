"""An act whose facts are all free, for the solver to fill in, and the case that a solution describes."""

import json
from collections.abc import Mapping
from datetime import date
from typing import Any

from lexhorn.compiler import expressions as ir
from lexhorn.compiler import formula as f
from lexhorn.compiler.domain import Domain, Interval
from lexhorn.compiler.evaluate import NOT_NEGATIVE, Act, Context
from lexhorn.compiler.formula import Node, Value, Variable
from lexhorn.compiler.ground import Grounding
from lexhorn.compiler.quantities import BOOLEAN, INTEGER, show
from lexhorn.compiler.readings import Readings
from lexhorn.compiler.rules import Pack
from lexhorn.compiler.vocabulary import Fact

ANYTHING = Domain((Interval(),))
ABOUT_RULING = (ir.Convicted, ir.Punishable, ir.OffenceCount, ir.Sentenced, ir.Suspended)
Solution = Mapping[Variable, Value]


class FreeFacts:
    def __init__(self) -> None:
        self.variables: dict[Fact, Variable] = {}

    def value(self, fact: Fact, act: Act) -> Value:
        if fact not in self.variables:
            self.variables[fact] = f.variable(fact.name, fact.type, fact.domain)
        return self.variables[fact]

    def stated(self, fact: Fact, act: Act) -> bool:
        return False


class Scenario(Grounding):
    """One act. With `any_history`, totals and counts are free too, as if the actor had any other acts.

    What is impossible with any history is impossible in every case. What is possible without it has a witness.
    """

    def __init__(self, pack: Pack, action: str, day: date, any_history: bool) -> None:
        self.facts = FreeFacts()
        self.at = Context(Act(action, action, day, day))
        super().__init__(pack, [self.at.act], self.facts, None)
        self.any_history = any_history
        self.readings = Readings()
        self._free: dict[object, Variable] = {}

    def _value(self, expr: ir.Expr, at: Context) -> Value:
        if isinstance(expr, ir.Stated) and not self.any_history:
            return True
        if isinstance(expr, ir.Aggregate) and self.any_history:
            return self._freed(expr, expr.actions, ANYTHING if self._can_be_negative(expr) else NOT_NEGATIVE)
        if isinstance(expr, ABOUT_RULING) or (isinstance(expr, ir.Stated | ir.JudgmentDate) and self.any_history):
            return self._freed(expr, None, ANYTHING)
        return super()._value(expr, at)

    def occurs(self) -> Value:
        return self.occurred(self.at.act)

    def _freed(self, expr: ir.Expr, scope: object, domain: Domain) -> Variable:
        return self._free.setdefault((expr.span.text, scope), f.variable(expr.span.text, expr.type, domain))

    def _can_be_negative(self, expr: ir.Aggregate) -> bool:
        if expr.function != "total":
            return False
        if not isinstance(value := expr.value, ir.FactRef):
            return True
        actions = self.pack.vocabulary.actions
        holders = [a for a in expr.actions if value.owner != "act" or value.name in actions[a].facts]
        domains = (self.pack.vocabulary.fact(value.owner, value.name, action).domain for action in holders)
        return any(domain & NOT_NEGATIVE != domain for domain in domains)

    def solve(self, wanted: Value) -> tuple[Solution, str | None] | None:
        """A solution as near the presumptions as can be, in a region whose figures allow it if there is one."""
        if not self.readings.possible(wanted):
            return None
        used = set(f.variables(wanted))
        parameters = {fact: v for fact, v in self.facts.variables.items() if fact.owner == "parameter" and v in used}
        chosen = None
        for region in sorted({region for fact in parameters for region in fact.regional}):
            there = f.all_of(f.within(v, fact.regional.get(region, fact.domain)) for fact, v in parameters.items())
            if self.readings.possible(f.both(wanted, there)):
                wanted, chosen = f.both(wanted, there), region
                break
        for fact, variable in self.facts.variables.items():
            if fact.presumed is not None and variable in used:
                ordinary = f.both(wanted, f.within(variable, Domain.point(fact.presumed)))
                wanted = ordinary if self.readings.possible(ordinary) else wanted
        return self.readings.witness(wanted) or {}, chosen

    def case(self, solution: Solution, region: str | None, label: str = "witness") -> str:
        """A line that holds the case as JSON, which `lexhorn adjudicate -` replays."""
        conditions: dict[str, Any] = {}
        for fact, variable in self.facts.variables.items():
            value = solution.get(variable)
            if (
                value is not None
                and not isinstance(value, Node)
                and value != fact.presumed
                and fact.owner != "parameter"
            ):
                literal = {BOOLEAN: bool(value), INTEGER: int(value)}.get(fact.type.kind)
                conditions[fact.name] = (
                    show(value, fact.type, self.pack.vocabulary.currency) if literal is None else literal
                )
        act = self.at.act
        stated = {
            "actor": "A",
            "action": act.action,
            "occurred": conditions.pop("occurred", True),
            "conditions": conditions,
        }
        case = {"date": act.day.isoformat(), **({"region": region} if region else {}), "facts": [stated]}
        return f"{label}: {json.dumps(case, ensure_ascii=False)}"

    def witness(self, *wishes: Value) -> str:
        """A case for the first wish that can be met."""
        return next((self.case(*found) for wish in wishes if (found := self.solve(wish))), "")
