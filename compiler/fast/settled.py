"""What holds for acts whose facts settle every rule: `ground.py` again, on truths alone, and so with no formula."""

from collections.abc import Callable, Sequence
from datetime import date

from lexhorn.compiler.evaluate import Act, Context, Imposed
from lexhorn.compiler.fast.frames import ANY_RULING, FastGrounding, Frame, StatedValuation
from lexhorn.compiler.fast.plans import Rule
from lexhorn.compiler.formula import Value
from lexhorn.compiler.ground import gravity
from lexhorn.compiler.rules import Article, Clause, Pack
from lexhorn.compiler.vocabulary import OCCURRED

# The articles that hold, in the pack's order, each with its true clauses.
Holding = dict[Article, tuple[Clause, ...]]


class SettledGrounding(FastGrounding):
    """Raises `Unsettled` as soon as a rule that it is asked about reads an open fact."""

    def __init__(self, pack: Pack, acts: Sequence[Act], valuation: StatedValuation, judged: date | None) -> None:
        super().__init__(pack, acts, valuation, judged)
        self._standing: dict[Act, Holding] = {}
        self._holding: dict[Act, Holding] = {}
        self._unconditional: dict[tuple[Act, bool], list[tuple[Rule, tuple[Clause, ...] | None]]] = {}
        self._sentencing: dict[tuple[Act, Article, Imposed | None, bool], Holding] = {}

    def holding(self, act: Act) -> Holding:
        """The articles with a norm."""
        if (found := self._holding.get(act)) is None:
            found = self._standing[act] = _standing(self.frames[act])
            if len(found) > 1:
                found = {article: true for article, true in found.items() if not _yields(article, found)}
            self._holding[act] = found
        return found

    def sentencing(self, act: Act, offence: Article, sentence: Imposed | None, guidelines: bool = False) -> Holding:
        """The sentencing rules, or else the guidelines, for an offence that holds."""
        key = act, offence, sentence, guidelines
        if (found := self._sentencing.get(key)) is None:
            frame, at, found = self.frames[act], Context(act, None, offence, sentence), {}
            overriders = frame.plan.overriders
            for rule, true in self._candidates(frame, guidelines):
                if true := true or rule.true_clauses[rule.bits(frame, at)]:
                    others = overriders[rule.article.id]
                    if not (others and any(self._defeats(other, frame, sentence) for other in others)):
                        found[rule.article] = true
            self._sentencing[key] = found
        return found

    def barred(self, offence: Article, act: Act) -> bool:
        """For an offence that holds. No other sentencing rule is asked, so none of them can unsettle a verdict."""
        frame = self.frames[act]
        for rule in frame.plan.barring:
            if not rule.article.bars.isdisjoint(rule.true_clauses[rule.bits(frame, Context(act, None, offence))]):
                others = frame.plan.overriders[rule.article.id]
                if not any(self._defeats(other, frame, None) for other in others):
                    return True
        return False

    def _candidates(self, frame: Frame, guidelines: bool) -> list[tuple[Rule, tuple[Clause, ...] | None]]:
        """The rules that may hold, with their true clauses where no offence or sentence can change those."""
        if (found := self._unconditional.get((frame.act, guidelines))) is None:
            found = self._unconditional[frame.act, guidelines] = []
            for rule in frame.plan.guiding if guidelines else frame.plan.sentencing:
                if rule.reads_ruling:
                    found.append((rule, None))
                elif (bits := rule.bits(frame, ANY_RULING)) and (true := rule.true_clauses[bits]):
                    found.append((rule, true))
        return found

    def _defeats(self, other: Article, frame: Frame, sentence: Imposed | None) -> bool:
        act = frame.act
        if other.norm:
            return other in self._standing[act]
        rule = self.program.rules[other]
        return any(
            rule.true_clauses[rule.bits(frame, Context(act, None, offence, sentence))]
            for offence in self._holding[act]
            if offence.is_offence
        ) and not any(self._defeats(above, frame, sentence) for above in frame.plan.overriders[other.id])

    def holds(self, article: Article, act: Act, sentence: Imposed | None) -> Value:
        holding = self.holding(act)
        if article.norm:
            return article in holding
        return any(article in self.sentencing(act, offence, sentence) for offence in holding if offence.is_offence)

    def clause_holds(self, article: Article, clause: Clause, at: Context) -> Value:
        if at.offence:
            return super().clause_holds(article, clause, at)
        return clause in self.holding(at.act).get(article, ())

    def _rules_with(self, offence: Article, at: Context, wanted: Callable[[Clause], bool]) -> Value:
        true = self.holding(at.act)[offence]
        return next((wanted(clause) for clause in offence.by_severity if clause in true), False)

    def _offence_count(self) -> Value:
        return len({a.charges or a.id for act in self.acts for a in self.holding(act) if a.is_offence})


def _standing(frame: Frame) -> Holding:
    """Before any offence yields to a heavier one."""
    at = frame.at
    met = [rule for rule in frame.plan.norms[frame[OCCURRED]] if rule.guard(frame, at)]
    if len(met) > 1:
        stands: dict[Rule, bool] = {}

        def undefeated(rule: Rule) -> bool:
            if rule not in stands:
                stands[rule] = not any(_would_defeat(o.article, rule.article) and undefeated(o) for o in met)
            return stands[rule]

        met = list(filter(undefeated, met))
    return {rule.article: rule.true_clauses[rule.bits(frame, at)] for rule in met}


def _would_defeat(other: Article, article: Article) -> bool:
    return article.id in other.overrides or (other.norm == "permitted" and article.norm == "prohibited")


def _yields(article: Article, standing: Holding) -> bool:
    return article.yields and any(
        not any(gravity(article, own) < gravity(other, theirs) for own in standing[article])
        for other, true in standing.items()
        if other is not article and other.is_offence
        for theirs in true
    )
