"""What the models propose: an action, with the facts that its offences cannot do without."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import date
from functools import cached_property, lru_cache

from lexhorn.compiler import formula as f
from lexhorn.compiler.evaluate import Act, Context
from lexhorn.compiler.formula import Node, Value, Variable
from lexhorn.compiler.ground import Grounding
from lexhorn.compiler.quantities import BOOLEAN, CHOICE
from lexhorn.compiler.rules import Article, Pack, citation
from lexhorn.compiler.vocabulary import OCCURRED, Fact

Allowed = Mapping[Variable, frozenset[int]]
# A yes or no, or a choice, with the values that it may take.
Needs = Mapping[Fact, frozenset[int]]


@dataclass(frozen=True, eq=False)
class Conduct:
    """`modes` are the facts that say in which way it was done, as against those that stand in for a figure."""

    action: str
    needs: Needs
    modes: frozenset[Fact]
    offences: tuple[Article, ...]

    @property
    def signature(self) -> frozenset[str]:
        """Its needs by name, which outlive an edit of the pack as the objects do not."""
        return frozenset(claim_name(fact, values) for fact, values in self.needs.items())

    @cached_property
    def cited(self) -> frozenset[str]:
        return frozenset(citation(article.id) for article in self.offences)

    def shares_offence(self, other: "Conduct") -> bool:
        return not {article.id for article in self.offences}.isdisjoint(article.id for article in other.offences)


def claim_name(fact: Fact, values: frozenset[int]) -> str:
    return f"{fact.name}={written(fact, values)}"


def written(fact: Fact, values: frozenset[int]) -> bool | str | list[str]:
    """As a case writes them."""
    if fact.type.kind == BOOLEAN:
        return bool(min(values))
    names = [fact.type.choices[index] for index in sorted(values)]
    return names if len(names) > 1 else names[0]


@lru_cache(maxsize=4096)
def conducts(pack: Pack, action: str) -> tuple[Conduct, ...]:
    """One for each set of needs among the action's offences, by each offence's latest version."""
    offences = [article for article in pack.ever_taking(action) if article.norm == "prohibited"]
    found: dict[frozenset[tuple[Fact, frozenset[int]]], Conduct] = {}
    for id, latest in {article.id: article for article in offences}.items():
        unknowns = _Unknowns()
        day = date.fromordinal(min(latest.period.end, date(2100, 1, 1)).toordinal() - 1)
        act = Act(action, action, day, day)
        guard = Grounding(pack, [act], unknowns, None).guard(latest, Context(act))
        facts = {variable: fact for fact, variable in unknowns.variables.items()}
        needs = {
            facts[variable]: values
            for variable, values in _required(guard, True).items()
            if variable in facts and 0 < len(values) < (len(variable.type.choices) or 2)
            if facts[variable].presumed not in values
        }
        same = found.get(key := frozenset(needs.items()), Conduct(action, needs, frozenset(), ()))
        modes = same.modes | {facts[variable] for variable in _modes(guard, facts) if variable in facts}
        found[key] = Conduct(action, needs, modes, same.offences + tuple(a for a in offences if a.id == id))
    return tuple(found.values())


class _Unknowns:
    """An act that occurred, of which nothing else is known or presumed."""

    def __init__(self) -> None:
        self.variables: dict[Fact, Variable] = {}

    def value(self, fact: Fact, act: Act) -> Value:
        if fact.name == OCCURRED:
            return 1
        return self.variables.setdefault(fact, f.variable(fact.name, fact.type, fact.domain))

    def stated(self, fact: Fact, act: Act) -> bool:
        return False


def _required(value: Value, truth: bool) -> Allowed:
    """The values that each variable must have, wherever the formula has this truth."""
    if isinstance(value, Variable):
        return {value: frozenset([int(truth)])}
    if not isinstance(value, Node):
        return {}
    if value.operator == "not":
        return _required(value.arguments[0], not truth)
    if value.operator in ("=", "!="):
        subject, index = value.arguments
        if isinstance(subject, Variable) and subject.type.kind == CHOICE and isinstance(index, int):
            others = frozenset(range(len(subject.type.choices))) - {index}
            return {subject: frozenset([index]) if truth == (value.operator == "=") else others}
    if value.operator not in ("and", "or"):
        return {}
    first, *rest = (_required(argument, truth) for argument in value.arguments)
    merged = dict(first)
    for part in rest:
        if truth == (value.operator == "and"):
            merged |= {variable: values & merged.get(variable, values) for variable, values in part.items()}
        else:
            merged = {variable: values | part[variable] for variable, values in merged.items() if variable in part}
    return merged


def _modes(value: Value, facts: Mapping[Variable, Fact]) -> Iterator[Variable]:
    """The variables outside every choice between a route with a figure and a route without one."""
    if isinstance(value, Variable):
        yield value
    elif isinstance(value, Node) and value.operator in ("and", "or", "not", "=", "!="):
        measured = [
            any(v.type.is_quantity and v in facts and facts[v].owner == "act" for v in f.variables(argument))
            for argument in value.arguments
        ]
        if value.operator != "or" or all(measured) or not any(measured):
            for argument in value.arguments:
                yield from _modes(argument, facts)
