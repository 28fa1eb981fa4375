"""The hearing of a defendant whose facts settle every rule: `outcomes.py` again, for a case with one reading."""

from collections.abc import Callable, Iterable, Sequence

from lexhorn.adjudicator.outcomes import Applied, Hearing, Outcome, Rule, Verdict, no_clause
from lexhorn.compiler.evaluate import Act, Imposed
from lexhorn.compiler.fast.frames import FastGrounding, Unsettled
from lexhorn.compiler.fast.settled import SettledGrounding
from lexhorn.compiler.ground import Grounding
from lexhorn.compiler.readings import Readings, Status
from lexhorn.compiler.rules import Article, Clause, number_order


class SettledHearing(Hearing):
    """Any of its methods may raise `Unsettled`, and the defendant is then heard in full."""

    ground: SettledGrounding

    def __init__(self, ground: SettledGrounding, readings: Readings, acts: Sequence[Act]) -> None:
        super().__init__(ground, readings, acts)
        self._punishable: set[tuple[Article, Act]] = set()
        self._offending: Applied = []
        verdict: Verdict = "not_guilty"
        lead: Rule | None = None
        for act in acts:
            for offence, true in ground.holding(act).items():
                if not offence.is_offence:
                    continue
                if not true:
                    raise no_clause(offence, act)
                self._offending.append((offence, act))
                if self.barred(offence, act):
                    verdict = "barred"
                else:
                    self._punishable.add((offence, act))
                    lead = _graver(lead, offence, true)
        self.lead, self.verdict = lead, "guilty" if lead else verdict

    def aside(self, question: Callable[[Hearing], bool]) -> bool:
        own = self.ground
        ground = FastGrounding(own.pack, own.acts, own.valuation, own.judged)
        answer = question(Hearing(ground, self.readings, self.acts))
        if ground.undefined:
            raise Unsettled
        own.unsettled += ground.unsettled
        return answer

    def barred(self, offence: Article, act: Act) -> bool:
        return self.ground.barred(offence, act)

    def punishable(self, applied: Iterable[tuple[Article, Act]]) -> bool:
        return not self._punishable.isdisjoint(applied)

    def where_it_rules(self, article: Article, clause: Clause) -> tuple[bool, Applied]:
        gravest: Rule | None = None
        covered = []
        for version, act in self.applied_of(article.id):
            true = self.ground.holding(act).get(version, ())
            gravest = _graver(gravest, version, true)
            if version is article and clause in true:
                covered.append((article, act))
        return (True, covered) if gravest == (article, clause) else (False, [])

    def outcome(self, id: str, sentence: Imposed | None = None) -> Outcome:
        applied = self.applied_of(id)
        clauses: dict[str, Status] = {}
        holding: Applied = []
        ruling: Rule | None = None
        for article, act in applied:
            if (true := self._true_clauses(article, act, sentence)) is not None:
                holding.append((article, act))
                ruling = _graver(ruling, article, true) if article.is_offence else ruling
            for clause in article.clauses:
                if true and clause in true:
                    clauses[clause.id] = "established"
                elif clause.id not in clauses:
                    clauses[clause.id] = "excluded"
        if not holding:
            return Outcome(id, applied, False, "excluded", {}, [], [])
        return Outcome(id, applied, True, "established", clauses, [ruling] if ruling else [], [], True, holding)

    def other_outcomes(self, sentence: Imposed | None) -> list[Outcome]:
        ground = self.ground
        ids = {article.id for act in self.acts for article in ground.holding(act)}
        for offence, act in self._offending:
            ids.update([rule.id for rule in ground.sentencing(act, offence, sentence)])
        return [self.outcome(id, sentence) for id in sorted(ids.difference(self.offence_ids), key=number_order)]

    def _true_clauses(self, article: Article, act: Act, sentence: Imposed | None) -> tuple[Clause, ...] | None:
        """`None` where the article does not hold."""
        holding = self.ground.holding(act)
        if article.norm:
            return holding.get(article)
        true: tuple[Clause, ...] = ()
        for offence in holding:
            if offence.is_offence:
                true += self.ground.sentencing(act, offence, sentence).get(article, ())
        return true or None


def hearing_of(ground: Grounding, readings: Readings, acts: Sequence[Act]) -> Hearing:
    if isinstance(ground, SettledGrounding):
        return SettledHearing(ground, readings, acts)
    return Hearing(ground, readings, acts)


def _graver(gravest: Rule | None, article: Article, clauses: Iterable[Clause]) -> Rule | None:
    for clause in clauses:
        if gravest is None or article.gravities[clause] < gravest[0].gravities[gravest[1]]:
            gravest = article, clause
    return gravest
