"""What the rules give for each charge. A sentence follows from that and a few figures alone."""

from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple

from lexhorn.adjudicator import ranges
from lexhorn.adjudicator.effects import Counted, Figures, computed, counted_effects, guideline_effects
from lexhorn.adjudicator.outcomes import Hearing
from lexhorn.adjudicator.read_only import ReadOnlyList
from lexhorn.adjudicator.result import Span
from lexhorn.adjudicator.term_of_sentence import Recipe, moves_term
from lexhorn.compiler.evaluate import Act, Context, Imposed
from lexhorn.compiler.keeping import once
from lexhorn.compiler.rules import Article, Clause, Option

EXEMPT, SUSPEND = "exempt", "suspend"


class Charge(NamedTuple):
    name: str
    article: Article
    clause: Clause


class Grounds:
    """`gist` and the values of its figures fix the count. Like cases share one of these, and so what it works out."""

    def __init__(self, charge: Charge, hearing: Hearing, imposed: Imposed | None) -> None:
        (_, article, clause), ground = charge, hearing.ground
        assert clause.penalty is not None
        self.charge, self.penalty = charge, clause.penalty
        applied, recent = hearing.applied_of(article.id), ground.pack.recent
        contexts = (Context(act) for version, act in applied if version is article)
        self.at = next(at for at in contexts if hearing.readings.possible(ground.clause_holds(article, clause, at)))
        self.effects = list(counted_effects(hearing, applied, imposed))
        self.whole = [counted.effect for counted in self.effects if counted.whole]
        if (lawful := recent.get(key := ("lawful", article, clause, *map(id, self.whole)))) is None:
            sanctions = ground.pack.vocabulary.sanctions.values()
            lawful = recent.keep(key, ranges.lawful_range(article, clause, self.whole, sanctions))
        self.lawful: ranges.Range = lawful
        self.guideline = guideline_effects(hearing, article, clause, imposed) if lawful else []
        self.penalty_figures = computed(self.penalty.supplementary, self.at) if article.figures else []
        self.term_figures = [figure for counted in self.guideline for figure in counted.figures]
        self.effect_figures = [figure for counted in self.effects for figure in counted.figures]
        self.gist = charge, tuple([c.gist for c in self.effects]), tuple([c.gist for c in self.guideline])

    @once
    def term_gist(self) -> Hashable:
        """With the values of `term_figures`, it fixes the term."""
        moving = (counted.gist for counted in self.effects if moves_term(counted.effect))
        return self.charge, tuple([(s.rank, s.low, s.high) for s in self.lawful]), self.gist[2], *moving

    def sentences_as(self, other: "Grounds") -> bool:
        """Whether the two give the same term and the same added sanctions, whatever the figures."""
        return self._basis == other._basis

    @once
    def _basis(self) -> object:
        return self.term_gist, self.term_figures, self.added

    @once
    def recipe(self) -> Recipe:
        return Recipe(self.charge.clause.range, self.lawful, self.effects, self.guideline)

    @once
    def added(self) -> list[tuple[Option, Context]]:
        """The supplementary sanctions that must be imposed."""
        if any(effect.mandatory and effect.verbs == (EXEMPT,) for effect in self.whole):
            return []
        options = [addition.options[0] for addition in self.penalty.additions if addition.mode != "optional"]
        own = [(option, self.at) for option in ([] if self.penalty.range else self.penalty.alternatives[:1]) + options]
        return own + [
            (c.effect.options[0], c.contexts[0]) for c in self.effects if c.effect.mandatory and "add" in c.effect.verbs
        ]

    @once
    def suspends(self) -> bool:
        return _suspends(self.effects)

    @once
    def may_exempt(self) -> bool:
        return any(EXEMPT in effect.verbs for effect in self.whole)

    @once
    def spans(self) -> tuple[list[Span], list[Span], list[Span]]:
        """The statutory range, the lawful one, and the defendant's where this is the only count."""
        alone = ranges.combined_range([self.lawful], [counted.effect for counted in self.effects])
        statutory, lawful, whole = (ReadOnlyList(ranges.spans(one)) for one in (self.penalty.range, self.lawful, alone))
        return statutory, lawful, whole


class Charged:
    """All that sentencing asks of a hearing."""

    def __init__(self, charges: Sequence[Charge], hearing: Hearing) -> None:
        self.charges, self.hearing = charges, hearing
        self.reads_sentence = hearing.ground.reads_sentence(hearing.acts)

    @property
    def figures(self) -> Figures:
        return self.hearing.ground

    @once
    def _grounds(self) -> dict[Imposed | None, list[Grounds]]:
        return {}

    def grounds(self, imposed: Imposed | None) -> list[Grounds]:
        if (found := self._grounds.get(imposed := self.hearing.ground.alike(imposed))) is None:
            found = self._grounds[imposed] = [Grounds(charge, self.hearing, imposed) for charge in self.charges]
        return found

    def may_suspend(self, proposed: Imposed) -> bool:
        """A suspension often waits on a finding, which must not unsettle a sentence that is not suspended."""

        def allows(hearing: Hearing) -> bool:
            applied = (hearing.applied_of(charge.article.id) for charge in self.charges)
            return all(_suspends(counted_effects(hearing, pairs, proposed, verb=SUSPEND)) for pairs in applied)

        return self.hearing.aside(allows)

    def offending(self) -> list[list[Act]]:
        return [_offending(charge, self.hearing) for charge in self.charges]


def _suspends(effects: Iterable[Counted]) -> bool:
    return any(SUSPEND in counted.effect.verbs and counted.whole for counted in effects)


def _offending(charge: Charge, hearing: Hearing) -> list[Act]:
    """The acts that surely offend, or with none such those that may."""
    holds = {act: hearing.ground.holds(version, act, None) for version, act in hearing.applied_of(charge.article.id)}
    sure = [act for act, value in holds.items() if hearing.readings.certain(value)]
    return sure or [act for act, value in holds.items() if hearing.readings.possible(value)]
