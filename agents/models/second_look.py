"""Where the kernel does not convict on an act, its open facts are looked for again in the narrative."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from lexhorn.adjudicator import case, outcomes
from lexhorn.adjudicator.claims import Dossier, sort_claims
from lexhorn.adjudicator.decide import Setting
from lexhorn.adjudicator.values import CaseValues
from lexhorn.agents.models.conduct import Conduct
from lexhorn.agents.models.evidence import Offer
from lexhorn.compiler import formula as f
from lexhorn.compiler.evaluate import Act, Valuation
from lexhorn.compiler.fast.frames import FastGrounding
from lexhorn.compiler.formula import Node, Value, Variable
from lexhorn.compiler.ground import Grounding
from lexhorn.compiler.readings import Readings
from lexhorn.compiler.rules import Stretch, citation
from lexhorn.compiler.vocabulary import Fact

Chosen = Mapping[Variable, Offer]
OffersOf = Callable[[Fact], Sequence[Offer]]


class Hearing:
    """One defendant's acts of one action, before the kernel."""

    def __init__(self, facts: Sequence[case.Fact], setting: Setting) -> None:
        self.setting, self.readings = setting, Readings()
        self.dossier: Dossier = sort_claims(facts, setting.pack)[0]
        self.values = CaseValues(self.dossier.claims, setting.region)
        days = {name: act.day or setting.day for name, act in self.dossier.acts.items()}
        last = max(days.values(), default=setting.day) if setting.pack.series_takes_last_law else None
        self.acts = [Act(name, self.dossier.acts[name].action, day, last or day) for name, day in days.items()]
        self._convicts: dict[Conduct, bool] = {}
        self._ground = FastGrounding(setting.pack, self.acts, self.values, setting.judged)

    def _grounding(self, valuation: Valuation) -> Grounding:
        return Grounding(self.setting.pack, self.acts, valuation, self.setting.judged)

    def _holds(self, conduct: Conduct, ground: Grounding) -> Iterator[Value]:
        """For each of its offences. An older number of the same offence counts."""
        wanted = {article.id for article in conduct.offences}
        in_force = {article.id for act in self.acts for article in ground.offences(act)}
        if wanted.isdisjoint(in_force):
            wanted = {id for id in in_force if citation(id) in map(citation, wanted)}
        for id in sorted(wanted):
            yield f.any_of(ground.holds(a, act, None) for act in self.acts for a in ground.offences(act) if a.id == id)

    def convicts(self, conduct: Conduct) -> bool:
        """Also where a graver offence is left open beside it, since doubt then makes this one the charge."""
        if conduct not in self._convicts:
            self._convicts[conduct] = self._is_guilty_of(conduct)
        return self._convicts[conduct]

    def _is_guilty_of(self, conduct: Conduct) -> bool:
        status = self.readings.status(f.any_of(self._holds(conduct, self._ground)))
        if status != "open":
            return status == "established"
        whole = outcomes.Hearing(self._ground, self.readings, self.acts)
        return whole.verdict == "guilty" and whole.lead is not None and whole.lead[0] in conduct.offences

    def range(self) -> tuple[Stretch, ...]:
        lead = outcomes.Hearing(self._ground, self.readings, self.acts).lead
        return lead[1].range if lead else ()

    def completion(self, conduct: Conduct, offers_of: OffersOf) -> list[Offer] | None:
        """The best supported offers that establish one of its offences. A fact already claimed is left alone."""
        opened = _Opened(self.values, self.acts[0], offers_of)
        search = _Search(opened, self.readings)
        chosen = search.meet(f.any_of(self._holds(conduct, self._grounding(opened))), True, {})
        return None if chosen is None else list(chosen.values())


class _Opened:
    """The case's values, but with a variable for each unclaimed fact of which the narrative has something to say."""

    def __init__(self, values: CaseValues, first: Act, offers_of: OffersOf) -> None:
        self.values, self.first, self.offers_of = values, first, offers_of
        self.offers: dict[Variable, Sequence[Offer]] = {}
        self.defaults: dict[Node, Value] = {}
        self._variables: dict[Fact, Variable | None] = {}

    def stated(self, fact: Fact, act: Act) -> bool:
        return self.values.stated(fact, act)

    def value(self, fact: Fact, act: Act) -> Value:
        # One figure is not counted again for each act.
        if fact.owner == "parameter" or self.stated(fact, act) or (fact.type.is_quantity and act is not self.first):
            return self.values.value(fact, act)
        if fact not in self._variables:
            self._variables[fact] = None
            if offers := self.offers_of(fact):
                variable = self._variables[fact] = f.variable(f"?{fact.owner}.{fact.name}", fact.type, fact.domain)
                self.offers[variable] = offers
                if fact.presumed is not None:
                    self.defaults[variable] = fact.presumed
        return self._variables[fact] or self.values.value(fact, act)


class _Search:
    def __init__(self, opened: _Opened, readings: Readings) -> None:
        self.opened, self.readings = opened, readings
        self._ranges: dict[str, Variable] = {}

    def is_met(self, value: Value, truth: bool, chosen: Chosen) -> bool:
        taken = self.opened.defaults | {variable: self._value(variable, offer) for variable, offer in chosen.items()}
        value = f.substitute(value, taken)
        return self.readings.certain(value if truth else f.negate(value))

    def _value(self, variable: Variable, offer: Offer) -> Value:
        if offer.domain.only is not None:
            return offer.domain.only
        name = f"{variable.name} in {offer.value}"
        return self._ranges.setdefault(name, f.variable(name, variable.type, offer.domain))

    def meet(self, value: Value, truth: bool, chosen: Chosen) -> Chosen | None:
        """`chosen`, with whatever further offers give the formula this truth in every reading."""
        if self.is_met(value, truth, chosen):
            return chosen
        free = [v for v in f.variables(value) if v in self.opened.offers and v not in chosen]
        if not free or not isinstance(value, Node):
            return None
        if value.operator == "not":
            return self.meet(value.arguments[0], not truth, chosen)
        if value.operator not in ("and", "or") or (len(free) == 1 and free[0].type.choices):
            return self._compared(value, truth, chosen, free)
        if truth != (value.operator == "and"):
            ways = (way for part in value.arguments if (way := self.meet(part, truth, chosen)) is not None)
            return min(ways, key=lambda way: sum(1.1 - offer.score for offer in way.values()), default=None)
        further: Chosen | None = chosen
        for part in value.arguments:
            further = None if further is None else self.meet(part, truth, further)
        return further if further is not None and self.is_met(value, truth, further) else None

    def _compared(self, value: Node, truth: bool, chosen: Chosen, free: Sequence[Variable]) -> Chosen | None:
        """A total counts an act only on some condition, so those conditions are met first."""
        for condition in _conditions(value):
            chosen = self.meet(condition, True, chosen) or chosen
        offers = [(v, offer) for v in free if v not in chosen for offer in self.opened.offers[v]]
        tries = [{}, *({v: offer} for v, offer in sorted(offers, key=lambda pair: -pair[1].score))]
        return next((both for one in tries if self.is_met(value, truth, both := {**chosen, **one})), None)


def _conditions(value: Value) -> Iterator[Value]:
    if isinstance(value, Node):
        if value.operator == "choose":
            yield value.arguments[0]
        for argument in value.arguments[value.operator == "choose" :]:
            yield from _conditions(argument)
