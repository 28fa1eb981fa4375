"""One defendant's acts and facts, by their labels."""

import re
from collections import Counter

from lexhorn.adjudicator.claims import Subject
from lexhorn.adjudicator.result import Evidence, Part, Result
from lexhorn.agents.labels import Label, Labels, spaced
from lexhorn.compiler.vocabulary import Action, Fact

DATED = re.compile(r"(\w+) on (?:(\d{4}-\d\d-\d\d)|.+)")


class Quoted(Part):
    fact: str
    side: str
    quote: str | None


class Shown(Part):
    """A fact, or a parameter on its `day`, with its values and quotes. `owner` is null if the pack lacks it."""

    name: str
    act: str | None
    day: str | None
    owner: str | None
    label: str
    note: str
    act_label: str
    words: str
    basis: str
    quotes: list[Quoted]


class Subjects:
    """A stored ruling may speak of names that the pack no longer has. They are shown as they were written."""

    def __init__(self, defendant: str, result: Result, say: Labels) -> None:
        self.say = say
        self.facts = {fact.id or "": fact for fact in result.facts if fact.actor == defendant}
        known = {name.casefold(): action for name, action in say.vocabulary.actions.items()}
        self.actions: dict[str, Action] = {}
        for fact in self.facts.values():
            if action := known.get((fact.action or "").casefold()):
                self.actions.setdefault(fact.act or action.name, action)
        self._labels: dict[str, str] = {}
        every, seen = Counter(self.actions.values()), Counter[Action]()
        for act, action in self.actions.items():
            seen[action] += 1
            label = say.of(action).label
            self._labels[act] = say("condition.nth", label, seen[action]) if every[action] > 1 else label

    def act_label(self, act: str) -> str:
        return self._labels.get(act) or spaced(act)

    def subject(self, name: str) -> Subject | None:
        act, own, _ = self._parts(name)
        vocabulary = self.say.vocabulary
        fact: Fact | None = vocabulary.actor.get(own) or vocabulary.parameters.get(own)
        if act:
            fact = self.actions[act].facts.get(own) if act in self.actions else None
        return Subject(act or None, fact) if fact else None

    def shown(self, evidence: Evidence) -> Shown:
        (act, name, day), subject = self._parts(evidence.name), self.subject(evidence.name)
        label: Label = self.say.of(subject.fact) if subject else self.say.titled(name, evidence.description)
        spoken = (self.facts[id] for id in evidence.facts if id in self.facts)
        return Shown(
            name=name,
            act=act or None,
            day=day or None,
            owner=subject.fact.owner if subject else None,
            **label._asdict(),
            act_label=self.act_label(act) if act and len(self.actions) > 1 else "",
            words=self.say.values(evidence.value, subject.fact if subject else None),
            basis=evidence.basis,
            quotes=[Quoted(fact=fact.id or "", side=fact.side, quote=fact.quote) for fact in spoken],
        )

    def _parts(self, name: str) -> tuple[str, str, str]:
        """The act, the fact and the day, in `sale.weight` or `rate on 2023-02-13`. An open day is left out."""
        if (dated := DATED.fullmatch(name)) and dated[1] in self.say.vocabulary.parameters:
            return "", dated[1], dated[2] or ""
        act, _, own = name.rpartition(".")
        return act, own, ""
