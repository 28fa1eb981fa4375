"""What the rules give for each charge. A sentence follows from that and a few figures, with no other look at the case."""

from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple

from lexhorn.adjudicator import ranges
from lexhorn.adjudicator.effects import Counted, Figure, Figures, computed, counted_effects, guideline_effects
from lexhorn.adjudicator.outcomes import Hearing
from lexhorn.adjudicator.term_of_sentence import moves_term
from lexhorn.compiler.evaluate import Act, Context, Imposed
from lexhorn.compiler.rules import Article, Clause

SUSPEND = "suspend"


class Charge(NamedTuple):
    name: str
    article: Article
    clause: Clause


class Grounds(NamedTuple):
    """With the values of `figures`, `gist` fixes the count. With those of `term_figures`, `term_gist` fixes its term."""

    charge: Charge
    at: Context
    effects: list[Counted]
    guideline: list[Counted]
    lawful: ranges.Range
    gist: Hashable
    figures: list[Figure]
    term_gist: Hashable
    term_figures: list[Figure]


class Charged:
    """All that sentencing asks of a hearing."""

    def __init__(self, charges: Sequence[Charge], hearing: Hearing) -> None:
        self.charges, self.hearing = charges, hearing
        self.figures: Figures = hearing.ground
        self.reads_sentence = hearing.ground.reads_sentence(hearing.acts)

    def grounds(self, imposed: Imposed | None) -> list[Grounds]:
        return [_grounds(charge, self.hearing, imposed) for charge in self.charges]

    def may_suspend(self, proposed: Imposed) -> bool:
        applied = (self.hearing.applied_of(charge.article.id) for charge in self.charges)
        return all(suspends(counted_effects(self.hearing, pairs, proposed, verb=SUSPEND)) for pairs in applied)

    def offending(self) -> list[list[Act]]:
        return [_offending(charge, self.hearing) for charge in self.charges]


def suspends(effects: Iterable[Counted]) -> bool:
    return any(SUSPEND in counted.effect.verbs and counted.whole for counted in effects)


def _offending(charge: Charge, hearing: Hearing) -> list[Act]:
    """The acts that surely offend, or with none such those that may."""
    holds = {act: hearing.ground.holds(version, act, None) for version, act in hearing.applied_of(charge.article.id)}
    sure = [act for act, value in holds.items() if hearing.readings.certain(value)]
    return sure or [act for act, value in holds.items() if hearing.readings.possible(value)]


def _grounds(charge: Charge, hearing: Hearing, imposed: Imposed | None) -> Grounds:
    (_, article, clause), ground = charge, hearing.ground
    assert clause.penalty is not None
    applied, recent = hearing.applied_of(article.id), ground.pack.recent
    for version, act in applied:
        if version is article and hearing.readings.possible(ground.clause_holds(article, clause, at := Context(act))):
            break
    effects = list(counted_effects(hearing, applied, imposed))
    whole = [counted.effect for counted in effects if counted.whole]
    if (lawful := recent.get(key := ("lawful", article, clause, *map(id, whole)))) is None:
        lawful = recent.keep(
            key, ranges.lawful_range(article, clause, whole, ground.pack.vocabulary.sanctions.values())
        )
    guideline = guideline_effects(hearing, article, clause, imposed) if lawful else []
    steps = tuple([counted.gist for counted in guideline])
    term_gist = key, steps, *[counted.gist for counted in effects if moves_term(counted.effect)]
    term_figures = [figure for counted in guideline for figure in counted.figures]
    figures = computed(clause.penalty.supplementary, at) if article.figures else []
    figures += [*(figure for counted in effects for figure in counted.figures), *term_figures]
    gist = charge, steps, *[counted.gist for counted in effects]
    return Grounds(charge, at, effects, guideline, lawful, gist, figures, term_gist, term_figures)
