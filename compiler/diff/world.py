"""One unknown case that both editions read, and the case that a solution describes."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from datetime import date
from typing import Any

from lexhorn.compiler import formula as f
from lexhorn.compiler.domain import Domain, Interval
from lexhorn.compiler.formula import Value, Variable
from lexhorn.compiler.quantities import BOOLEAN, CHOICE, DATE, INTEGER, Number, Type, show
from lexhorn.compiler.rules import Pack
from lexhorn.compiler.vocabulary import OCCURRED, Fact

EITHER = Domain((Interval(0, 1),))
FAR = 10**12
CENTURY = 36_525
Solution = Mapping[Variable, Number]
# The act, or none for the actor, and the fact's name.
Subject = tuple[str | None, str]


class World:
    """`acts` maps each act's name to its action. The first is sure to be in the case, and is done on `day`.

    Each other act is done on that day or on one of `earlier`: a free date would put the calendar to the solver.
    """

    def __init__(self, packs: Sequence[Pack], acts: Mapping[str, str], day: date, earlier: Iterable[date]) -> None:
        self.packs, self.acts, self.day = packs, acts, day
        self._days = sorted({day, *(other for other in earlier if other < day)})
        # What a witness should keep to where it can, by the variable that each wish is about. Earlier ones go first.
        self.wishes: dict[Variable, Value] = {}
        self.unknown_parameters: list[Variable] = []
        self._variables: dict[Hashable, Variable] = {}
        self._facts: dict[Subject, tuple[Fact, Variable]] = {}
        self._read_parameters: dict[str, list[Fact]] = {}
        parameters = (parameter for pack in packs for parameter in pack.vocabulary.parameters.values())
        self._regions = ["", *sorted({region for parameter in parameters for region in parameter.regional})]
        self.region = self.free("region", Type(INTEGER), Domain((Interval(0, len(self._regions) - 1),)))

    def free(self, key: Hashable, type: Type, domain: Domain = EITHER, wish: Number | None = None) -> Variable:
        if key not in self._variables:
            variable = self._variables[key] = f.variable(str(key), type, domain)
            if wish is not None and wish in domain:
                self.wishes[variable] = f.within(variable, Domain.point(wish))
        return self._variables[key]

    def present(self, act: str) -> Value:
        return act == next(iter(self.acts)) or self.free(("present", act), Type(BOOLEAN), wish=False)

    def days_of(self, act: str) -> list[date]:
        return [self.day] if act == next(iter(self.acts)) else self._days

    def day_of(self, act: str) -> Value:
        days = [day.toordinal() for day in self.days_of(act)]
        domain = Domain.of(Interval(day, day) for day in days)
        return days[0] if len(days) == 1 else self.free(("date", act), Type(DATE), domain, days[-1])

    def judged(self) -> Value:
        first = self.day.toordinal()
        return self.free("judged", Type(DATE), Domain((Interval(first, first + CENTURY),)), first)

    def stated(self, fact: Fact, act: str) -> Value:
        birth = any(other.years_since == fact.name for pack in self.packs for other in pack.vocabulary.actor.values())
        self._given(fact, act)
        return self.free(("stated", self._subject(fact, act)), Type(BOOLEAN), wish=not birth)

    def value(self, fact: Fact, act: str) -> Value:
        if fact.owner == "parameter":
            return self._parameter(fact)
        union, given = self._given(fact, act)
        if fact.name == OCCURRED:
            return f.both(self.present(act), given)
        value: Value = given
        if union.type.choices != fact.type.choices:
            value = len(fact.type.choices)
            for own, name in enumerate(fact.type.choices):
                value = f.choose(f.compare("=", given, union.type.choices.index(name)), own, value)
        if len({_presumed(twin) for twin in self._twins(fact, act)}) == 1:
            return value
        # The editions presume differently, so a case that is silent can tell them apart.
        stated = self.stated(fact, act)
        silent = self.free(("silent", fact, act), fact.type, fact.domain) if fact.presumed is None else fact.presumed
        if fact.type.kind == BOOLEAN:
            return f.any_of((f.both(stated, value), f.both(f.negate(stated), silent)))
        return f.choose(stated, value, silent)

    def settled_regions(self) -> Value:
        """The regions that fix every parameter read, so that a witness leaves nothing open."""
        read = [parameter for twins in self._read_parameters.values() for parameter in twins]
        settled = (
            number
            for number, region in enumerate(self._regions)
            if all(p.regional.get(region, p.domain).only is not None for p in read)
        )
        return f.any_of(f.compare("=", self.region, number) for number in settled)

    def case(self, solution: Solution, pack: Pack, day: date, judged: date | None) -> dict[str, Any]:
        """The solution as a case of `day`, less whatever this pack has no word for."""
        moved = day.toordinal() - self.day.toordinal()

        def chosen(key: Hashable, default: Number) -> Number:
            return solution.get(self._variables[key], default) if key in self._variables else default

        def date_of(key: Hashable) -> date:
            return date.fromordinal(int(chosen(key, self.day.toordinal())) + moved)

        conditions: dict[str | None, dict[str, Any]] = {None: {}} | {
            act: {}
            for act, action in self.acts.items()
            if chosen(("present", act), act == next(iter(self.acts))) and action in pack.vocabulary.actions
        }
        for (act, name), (fact, variable) in self._facts.items():
            told = chosen(("stated", (act, name)), -1)
            if act in conditions and told and (variable in solution or told > 0):
                known = pack.vocabulary.actions[self.acts[act]].facts if act else pack.vocabulary.actor
                value = solution.get(variable, fact.presumed or _lowest(fact.domain))
                value += moved if fact.type.kind == DATE else 0
                written = _literal(value, fact.type, pack)
                own = known.get(name)
                if own and written in (own.type.choices or [written]) and (told > 0 or written != _presumed(own, pack)):
                    conditions[act][name] = written
        personal = conditions.pop(None)
        personal = {k: v for k, v in personal.items() if pack.vocabulary.actor[k].years_since not in personal}
        facts: list[dict[str, Any]] = []
        for act, said in conditions.items():
            about = {"action": self.acts[act or ""], "act": act if len(conditions) > 1 else None}
            on = date_of(("date", act))
            about["date"] = None if on == day else on.isoformat()
            denial = {} if said.pop(OCCURRED, True) else {OCCURRED: False}
            facts.append({"actor": "A", **{k: v for k, v in about.items() if v}, **denial, "conditions": said})
        if personal or not facts:
            facts.append({"actor": "A", "conditions": personal})
        judged = judged if date_of("judged") == day else date_of("judged")
        setting = {"judged": judged and judged.isoformat(), "region": self._regions[int(chosen("region", 0))]}
        return {"date": day.isoformat(), **{k: v for k, v in setting.items() if v}, "facts": facts}

    @staticmethod
    def _subject(fact: Fact, act: str) -> Subject:
        return act if fact.owner == "act" else None, fact.name

    def _twins(self, fact: Fact, act: str) -> list[Fact]:
        """This fact as each edition declares it."""
        found = []
        for vocabulary in (pack.vocabulary for pack in self.packs):
            action = vocabulary.actions.get(self.acts[act])
            holders = {"actor": vocabulary.actor, "parameter": vocabulary.parameters, "act": action and action.facts}
            twin = (holders[fact.owner] or {}).get(fact.name)
            if twin and twin.type.kind == fact.type.kind:
                found.append(twin)
        return found or [fact]

    def _given(self, fact: Fact, act: str) -> tuple[Fact, Variable]:
        """The value that the case gives, in a type that holds either edition's."""
        subject = self._subject(fact, act)
        if subject in self._facts and self._facts[subject][0].type.kind != fact.type.kind:
            return fact, self.free(("retyped", subject), fact.type, fact.domain)
        if subject not in self._facts:
            twins = self._twins(fact, act)
            type, domain = fact.type, twins[0].domain & twins[-1].domain or fact.domain
            if type.kind == CHOICE:
                choices = tuple(dict.fromkeys(choice for twin in (fact, *twins) for choice in twin.type.choices))
                type, domain = Type(CHOICE, choices=choices), Domain((Interval(0, len(choices) - 1),))
            union = Fact(fact.span, fact.name, fact.owner, type, domain, presumed=fact.presumed)
            wish = True if fact.name == OCCURRED else fact.presumed
            self._facts[subject] = union, self.free(subject, type, domain, wish)
        return self._facts[subject]

    def _parameter(self, parameter: Fact) -> Value:
        twins = self._read_parameters.setdefault(parameter.name, self._twins(parameter, next(iter(self.acts))))

        def figure(region: str) -> Value:
            domain = parameter.regional.get(region, parameter.domain)
            if domain.only is not None:
                return domain.only
            if all(twin.regional.get(region, twin.domain) == domain for twin in twins):
                unknown = self.free((parameter.name, domain), parameter.type, domain)
                self.unknown_parameters.append(unknown)
                return unknown
            # Bounds that differ are compared end with end.
            highest = domain.intervals[-1].high
            at_low_end = self.free(("low end", parameter.name), Type(BOOLEAN))
            return f.choose(at_low_end, _lowest(domain), FAR if highest is None else highest)

        value = figure("")
        for number, region in enumerate(self._regions):
            if any(region in twin.regional for twin in twins):
                value = f.choose(f.compare("=", self.region, number), figure(region), value)
        return value


def _lowest(domain: Domain) -> Number:
    return domain.intervals[0].low or 0


def _presumed(fact: Fact, pack: Pack | None = None) -> object:
    return None if fact.presumed is None else _literal(fact.presumed, fact.type, pack)


def _literal(value: Number, type: Type, pack: Pack | None) -> bool | int | str:
    if type.kind in (BOOLEAN, INTEGER):
        return bool(value) if type.kind == BOOLEAN else int(value)
    return show(value, type, pack.vocabulary.currency if pack else "")
