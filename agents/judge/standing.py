"""What the ruling holds under a given sentence.

Some rules read the sentence: those on probation, fines and recidivists. A judge who departs from the recommendation
changes which of them hold, so the kernel is asked again.
"""

from dataclasses import dataclass, field
from functools import cached_property

from lexhorn.adjudicator import charges as charging
from lexhorn.adjudicator.claims import sort_claims
from lexhorn.adjudicator.decide import Setting, hear
from lexhorn.adjudicator.effects import counted_effects, effect_result, supplement
from lexhorn.adjudicator.literals import region_key
from lexhorn.adjudicator.outcomes import Hearing
from lexhorn.adjudicator.result import Defendant, EffectResult, Result, Supplement
from lexhorn.adjudicator.sentencing import SUSPEND, Charge, imposed_by
from lexhorn.agents.judge.judgment import Penalty
from lexhorn.compiler.expressions import Expr
from lexhorn.compiler.rules import Effect, Pack, citation, number_order


@dataclass(frozen=True)
class Standing:
    """`effects` has those of each count. `rules` are the same effects, as the pack has them."""

    cited: list[str]
    effects: list[list[EffectResult]]
    rules: list[Effect] = field(default_factory=list)
    supervision: list[Supplement] = field(default_factory=list)

    @property
    def may_suspend(self) -> bool:
        return all(any(SUSPEND in e.verbs and e.whole for e in effects) for effects in self.effects)

    @property
    def must_suspend(self) -> bool:
        duties = ([e for e in effects if e.mandatory and e.status == "established"] for effects in self.effects)
        return all(any(e.verbs == [SUSPEND] and e.whole for e in effects) for effects in duties)


def as_ruled(defendant: Defendant) -> Standing:
    """Under the sentence that the ruling recommends."""
    return Standing(defendant.cited, [count.effects for count in defendant.counts])


class Bench:
    """One defendant's ruling, open to questions about other sentences."""

    def __init__(self, result: Result, pack: Pack, defendant: Defendant) -> None:
        self.result, self.pack, self.defendant = result, pack, defendant

    @cached_property
    def _hearing(self) -> Hearing:
        result = self.result
        dossier = next(one for one in sort_claims(result.facts, self.pack) if one.name == self.defendant.name)
        return hear(dossier, Setting(self.pack, result.date, result.judged, region_key(result.region)))[0]

    @cached_property
    def _offence_ids(self) -> list[str]:
        applied = self._hearing.applied
        return [id for id in sorted(applied, key=number_order) if any(rule.is_offence for rule, _ in applied[id])]

    @cached_property
    def _charges(self) -> list[Charge]:
        return charging.convictions(self._hearing, [self._hearing.outcome(id) for id in self._offence_ids])

    @property
    def offences(self) -> list[str]:
        """The articles that a conviction must cite."""
        return [id for id in charging.citations(c.article for c in self.defendant.counts) if id in self.defendant.cited]

    def under(self, penalty: Penalty | None) -> Standing:
        if penalty is None or not self.defendant.counts:
            return as_ruled(self.defendant)
        hearing, imposed = self._hearing, imposed_by(penalty.as_sentence(), self.pack)
        outcomes = (hearing.outcome(id, imposed) for id in hearing.applied if id not in self._offence_ids)
        cited = charging.cited(self._charges, [outcome for outcome in outcomes if outcome.status != "excluded"])
        if (choice_of_law := citation(self.pack.milder_law_article or "")) in self.defendant.cited:
            cited = charging.citations([*cited, choice_of_law])
        counted = [list(counted_effects(hearing, hearing.applied[c.article], imposed)) for c in self.defendant.counts]
        periods = (one for one in counted[0] if "supervise" in one.effect.verbs)
        return Standing(
            cited=cited,
            effects=[[effect_result(one, hearing.ground) for one in of_count] for of_count in counted],
            rules=[one.effect for of_count in counted for one in of_count],
            supervision=[supplement("supervise", one.effect, hearing.ground, one.contexts[0]) for one in periods],
        )

    def is_unsettled(self, article: str, option: Supplement) -> bool:
        """Whether a bound rests on an unsettled fact. The result shows that just as it shows no bound at all."""
        penalties = (
            c.clause.penalty for c in charging.to_sentence(self._charges, self._hearing) if c.article.id == article
        )
        written = (o for p in penalties if p for o in (*p.options, *(o for a in p.additions for o in a.options)))
        return any(
            isinstance(bound, Expr) and figure is None
            for one in written
            if one.sanction.name == option.sanction
            for bound, figure in ((one.low, option.min), (one.high, option.max))
        )
