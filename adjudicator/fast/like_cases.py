"""Like cases are decided alike. The first of a kind is heard, and a later one works out only its own figures."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

from lexhorn.adjudicator import charges as charging
from lexhorn.adjudicator.advice import Adviser
from lexhorn.adjudicator.effects import Figures
from lexhorn.adjudicator.fast.blanks import BlankRuling
from lexhorn.adjudicator.fast.likeness import Likeness, kind_of
from lexhorn.adjudicator.fast.proof_paths import PathProver
from lexhorn.adjudicator.fast.settled import SettledHearing
from lexhorn.adjudicator.grounds import Charge, Charged, Grounds
from lexhorn.adjudicator.notices import Notices
from lexhorn.adjudicator.outcomes import Outcome
from lexhorn.adjudicator.read_only import read_only
from lexhorn.adjudicator.result import Defendant, View
from lexhorn.adjudicator.ruling import note_undefined, rule_on, written_ruling
from lexhorn.adjudicator.sentencing import Sentencing, advised, by_guideline
from lexhorn.adjudicator.values import CaseValues
from lexhorn.compiler.evaluate import Act, Context, Imposed
from lexhorn.compiler.expressions import Expr
from lexhorn.compiler.fast.settled import SettledGrounding
from lexhorn.compiler.formula import Value
from lexhorn.compiler.keeping import once
from lexhorn.compiler.readings import Readings

Found = TypeVar("Found")


def rule_on_settled(
    name: str,
    ground: SettledGrounding,
    readings: Readings,
    values: CaseValues,
    views: dict[str, View],
    notices: Notices,
    adviser: Adviser | None,
) -> Defendant:
    """The ruling that `rule_on` gives. Raises `Unsettled` if a rule reads an open fact."""
    if (kind := kind_of(ground, values)) is None:
        return rule_on(name, SettledHearing(ground, readings, ground.acts), values, views, notices, adviser)
    return _LikeCase(ground, readings, values, *kind).ruling(name, views, notices, adviser)


class _LikeCase(Charged):
    """Each answer comes from an earlier case of this kind, or else from a hearing. Acts are matched by name."""

    def __init__(
        self,
        ground: SettledGrounding,
        readings: Readings,
        values: CaseValues,
        likeness: Likeness,
        known: dict[Hashable, Any],
    ) -> None:
        self._ground, self._values, self._likeness, self._known = ground, values, likeness, known
        self._prover = PathProver(ground, readings, values, Notices())
        self._figures: dict[tuple[Expr, Context], Value] = {}
        self.pack = ground.pack
        self.charges, self.reads_sentence = known.get("charges") or self._learn("charges", self._charges)

    def ruling(self, name: str, views: dict[str, View], notices: Notices, adviser: Adviser | None) -> Defendant:
        sentencing = (self._known.get("sentence") or self._by_guideline()) if self.charges else None
        if sentencing and adviser:
            sentencing = advised(sentencing, self, self._values, adviser)
        self._prover.sentence = imposed = sentencing.imposed if sentencing else None
        read = self._likeness.as_rules_read
        key = "ruling", read(imposed), sentencing and read(sentencing.given)
        if (blank := self._known.get(key)) and blank.fits(self._prover):
            ruling: Defendant = blank.filled(name, self._prover, sentencing, views, notices)
        else:
            ruling = self._written(key, name, sentencing, views)
            notices.take(self._prover.notices)
        note_undefined(self._ground, notices)
        return ruling

    def _written(self, key: Hashable, name: str, sentencing: Sentencing | None, views: dict[str, View]) -> Defendant:
        prover, (offences, charges) = self._prover, self._convictions
        others = self.hearing.other_outcomes(prover.sentence)
        typical = self._is_typical()
        ruling = written_ruling(name, self.hearing, offences, others, charges, sentencing, prover, views)
        if typical and not self._ground.undefined and prover.has_every_path:
            self._known[key] = BlankRuling(ruling, prover, self._likeness)
        return ruling

    @property
    def figures(self) -> Figures:
        return self

    @once
    def hearing(self) -> SettledHearing:  # type: ignore[override]
        return SettledHearing(self._ground, self._prover.readings, self._ground.acts)

    @once
    def _convictions(self) -> tuple[list[Outcome], list[Charge]]:
        offences = [self.hearing.outcome(id) for id in self.hearing.offence_ids]
        return offences, charging.convictions(self.hearing, offences)

    def _charges(self) -> tuple[list[Charge], bool]:
        charges = self._convictions[1]
        return charges and charging.to_sentence(charges, self.hearing), self._ground.reads_sentence(self._ground.acts)

    def _by_guideline(self) -> Sentencing:
        sentencing = by_guideline(self)
        if self._likeness.varying.isdisjoint([expr for expr, _ in self._figures]):
            sentencing = sentencing._replace(counts=read_only(sentencing.counts))
            read_only(sentencing.sentence)
            self._learn("sentence", lambda: sentencing)
        return sentencing

    def grounds(self, imposed: Imposed | None) -> list[Grounds]:
        key = "grounds", self._likeness.as_rules_read(imposed)
        return self._known.get(key) or self._learn(key, lambda: Charged.grounds(self, imposed))

    def may_suspend(self, proposed: Imposed) -> bool:
        found = self._known.get(key := ("suspend", self._likeness.as_rules_read(proposed)))
        return self._learn(key, lambda: Charged.may_suspend(self, proposed)) if found is None else found

    def offending(self) -> list[list[Act]]:
        found = self._known.get("offending") or self._learn("offending", lambda: Charged.offending(self))
        return [[self._prover.acts[act.name] for act in acts] for acts in found]

    def value(self, expr: Expr, at: Context) -> Value:
        """This case's figure, in the context of any case of its kind."""
        if (found := self._figures.get(key := (expr, at))) is None:
            found = self._figures[key] = self._ground.value(expr, self._prover.own(at))
        return found

    def _learn(self, key: Hashable, find: Callable[[], Found]) -> Found:
        found = find()
        if self._is_typical():
            self._known[key] = found
        return found

    def _is_typical(self) -> bool:
        """Whether all that was worked out so far holds for every case of this kind."""
        return not self._ground.undefined and self._likeness.loose.isdisjoint(self._ground.unsettled) and self._fits

    @once
    def _fits(self) -> bool:
        return self._likeness.fits(self._ground, self._values)
