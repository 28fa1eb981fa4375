"""Grounding with no fast path: Z3 is asked about every article and clause, even where the facts settle it."""

from collections.abc import Sequence
from datetime import date

from lexhorn.compiler import formula as f
from lexhorn.compiler.domain import Domain
from lexhorn.compiler.evaluate import Act, Context, Imposed, Valuation
from lexhorn.compiler.formula import Node, Value
from lexhorn.compiler.ground import Grounding
from lexhorn.compiler.readings import Readings
from lexhorn.compiler.rules import Article, Clause, Pack
from lexhorn.compiler.vocabulary import Fact


class _Pinned:
    """Each settled fact as a variable with one value, so that nothing is folded away."""

    def __init__(self, valuation: Valuation) -> None:
        self.stated = valuation.stated
        self._valuation = valuation
        self._variables: dict[tuple[Fact, str | None], Value] = {}

    def value(self, fact: Fact, act: Act) -> Value:
        if isinstance(value := self._valuation.value(fact, act), Node):
            return value
        key = fact, act.name if fact.owner == "act" else None
        if key not in self._variables:
            self._variables[key] = f.variable(fact.name, fact.type, Domain.point(value))
        return self._variables[key]


class SolvedGrounding(Grounding):
    """Folding still finds the formulas that stay open. Where it finds a truth, Z3's answer is given in its place."""

    def __init__(self, pack: Pack, acts: Sequence[Act], valuation: Valuation, judged: date | None) -> None:
        super().__init__(pack, acts, valuation, judged)
        self._unfolded = Grounding(pack, acts, _Pinned(valuation), judged)
        self._solver = Readings(solver_only=True)

    def holds(self, article: Article, act: Act, sentence: Imposed | None) -> Value:
        folded = super().holds(article, act, sentence)
        if isinstance(folded, Node):
            return folded
        return self._solver.possible(self._unfolded.holds(article, act, sentence))

    def clause_guard(self, article: Article, clause: Clause, at: Context) -> Value:
        folded = super().clause_guard(article, clause, at)
        if isinstance(folded, Node):
            return folded
        return self._solver.possible(self._unfolded.clause_guard(article, clause, at))
