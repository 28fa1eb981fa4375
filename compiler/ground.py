"""The rules, applied to one actor's acts: for each article and clause, a formula that says when it holds."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from datetime import date
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeVar, cast

from lexhorn.compiler import expressions as ir
from lexhorn.compiler import formula as f
from lexhorn.compiler.evaluate import Act, Context, Evaluator, Imposed
from lexhorn.compiler.formula import Value
from lexhorn.compiler.rules import Article, Clause, Gravity, Pack, number_order, severity

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")
Own = TypeVar("Own", bound="Grounding")


def remembered(method: Callable[Concatenate[Own, Arguments], Result]) -> Callable[Concatenate[Own, Arguments], Result]:
    """One formula for one question, so that the solver's answers can be kept too."""
    work_out: Any = method

    @wraps(method)
    def recall(self: "Grounding", *arguments: Hashable) -> Any:
        key = method, arguments
        if (found := self.memo.get(key)) is None:
            found = self.memo[key] = work_out(self, *arguments)
        return found

    return cast(Any, recall)  # type: ignore[no-any-return]


def gravity(article: Article, clause: Clause) -> Gravity:
    """Sorts the most severe clause first, and of two equal ones the earlier."""
    return article.gravities[clause]


class Grounding(Evaluator):
    @remembered
    def law(self, act: Act) -> list[Article]:
        """The articles, with a norm or a clause, that take this act."""
        return self.pack.taking(act.action, act.law_day, self.judged)

    @remembered
    def law_by_id(self, act: Act) -> Mapping[str, Article]:
        return {article.id: article for article in self.law(act)}

    def same_law(self, act: Act, day: date) -> bool:
        """True only if that day's law for the act is sure to be the one that it has."""
        return False

    @remembered
    def sentencing_rules(self, act: Act) -> list[Article]:
        """Here and in `guidelines`, one that cannot hold for this act may be left out."""
        return [article for article in self.law(act) if article.is_sentencing_rule]

    @remembered
    def guidelines(self, act: Act) -> list[Article]:
        return guidelines_taking(self.pack, act.action, act.law_day, self.judged)

    @remembered
    def offences(self, act: Act) -> list[Article]:
        return [article for article in self.law(act) if article.is_offence]

    def offence_ids(self, acts: Sequence[Act]) -> list[str]:
        return sorted({offence.id for act in acts for offence in self.offences(act)}, key=number_order)

    def reads_sentence(self, acts: Sequence[Act]) -> bool:
        return any(rule.reads_sentence for act in acts for rule in (*self.law(act), *self.guidelines(act)))

    def guidelines_read_sentence(self) -> bool:
        """False only if they are sure not to."""
        return True

    def alike(self, sentence: Imposed | None) -> Imposed | None:
        """This sentence, or an earlier one that no rule can tell from it."""
        return sentence

    def permissions(self, article: Article, act: Act) -> list[Article]:
        return [other for other in self.law(act) if other.norm == "permitted"] if article.norm == "prohibited" else []

    def overriders(self, article: Article, act: Act) -> list[Article]:
        return [other for other in self._overriding(act) if article.id in other.overrides]

    @remembered
    def _overriding(self, act: Act) -> list[Article]:
        return [article for article in self.law(act) if article.overrides]

    def referred_to(self, expr: ir.ArticleRef, act: Act) -> list[Article]:
        versions = (version for id in expr.ids for version in self.pack.versions[id])
        return [v for v in versions if act.action in v.actions and self.pack.applies(v, act.law_day, self.judged)]

    @remembered
    def guard(self, article: Article, at: Context) -> Value:
        value = f.all_of(self.value(element.expr, at) for element in article.elements)
        return self.named(f"guard of {_label(article, at)}", at.act, value)

    @remembered
    def clause_guard(self, article: Article, clause: Clause, at: Context) -> Value:
        own = self.value(clause.guard, at) if clause.guard else True
        if f.is_false(own):
            return False
        return f.both(own, f.negate(f.any_of(self.clause_guard(article, c, at) for c in displacers(article, clause))))

    @remembered
    def stands(self, article: Article, at: Context) -> Value:
        """Whether the article holds, before any offence yields to a heavier one."""
        return self.named(f"article {_label(article, at)}", at.act, f.all_of(self._requirements(article, at)))

    def _requirements(self, article: Article, at: Context) -> Iterator[Value]:
        act = at.act
        if at.offence:
            yield self.holds(at.offence, act, None)
        else:
            yield f.negate(self.occurred(act)) if article.norm == "obligated" else self.occurred(act)
        yield self.guard(article, at)
        if at.offence:
            yield f.any_of(self.clause_guard(article, clause, at) for clause in article.clauses)
        for other in (*self.permissions(article, act), *self.overriders(article, act)):
            yield f.negate(self.defeats(other, at))

    def defeats(self, other: Article, at: Context) -> Value:
        """Whether an article that would defeat the one at hand stands."""
        return f.any_of(self.stands(other, there) for there in self.contexts(other, at.act, at.sentence))

    def outweighs(self, other: Article, article: Article, act: Act) -> Value:
        return dict(self.heavier(article, act))[other]

    def contexts(self, article: Article, act: Act, sentence: Imposed | None) -> list[Context]:
        """A sentencing rule is asked about each offence of the act in turn."""
        if article.norm:
            return [Context(act)]
        offences = (o for o in self.offences(act) if not f.is_false(self.holds(o, act, None)))
        return [self.context(article, act, offence, sentence) for offence in offences]

    def context(self, rule: Article, act: Act, offence: Article, sentence: Imposed | None) -> Context:
        """A rule that cannot tell one sentence from another is worked out once for them all."""
        return Context(act, None, offence, self.alike(sentence) if self._hears_sentence(rule, act) else None)

    @remembered
    def _hears_sentence(self, rule: Article, act: Act) -> bool:
        return rule.reads_sentence or any(self._hears_sentence(other, act) for other in self.overriders(rule, act))

    @remembered
    def holds(self, article: Article, act: Act, sentence: Imposed | None) -> Value:
        stands = f.any_of(self.stands(article, at) for at in self.contexts(article, act, sentence))
        if not article.yields or f.is_false(stands):
            return stands
        return f.both(stands, f.negate(f.any_of(value for _, value in self.heavier(article, act))))

    @remembered
    def heavier(self, article: Article, act: Act) -> list[tuple[Article, Value]]:
        """Each other offence of the act, and whether it stands with a graver clause than any of this one's."""
        at, found = Context(act), []
        for other in self.offences(act):
            if other is not article and not f.is_false(stands := self.stands(other, at)):
                outweighs = (
                    f.both(self.clause_guard(other, theirs, at), f.negate(self._graver(article, at, other, theirs)))
                    for theirs in other.clauses
                )
                found.append((other, f.both(stands, f.any_of(outweighs))))
        return found

    def _graver(self, article: Article, at: Context, other: Article, theirs: Clause) -> Value:
        graver = (own for own in article.clauses if gravity(article, own) < gravity(other, theirs))
        return f.any_of(self.clause_guard(article, own, at) for own in graver)

    @remembered
    def clause_holds(self, article: Article, clause: Clause, at: Context) -> Value:
        holds = self.stands(article, at) if at.offence else self.holds(article, at.act, None)
        return False if f.is_false(holds) else f.both(holds, self.clause_guard(article, clause, at))

    def about_articles(self, expr: ir.Expr, at: Context) -> Value:
        act = Context(at.act)
        match expr:
            case ir.ArticleRef():
                return f.any_of(self.guard(article, act) for article in self.referred_to(expr, at.act))
            case ir.Convicted() if at.offence and at.offence.id in expr.ids:
                return expr.clause is None or self._rules_with(at.offence, act, lambda c: c.id == expr.clause)
            case ir.Punishable() if at.offence:
                least = expr.rank, expr.months
                return self._rules_with(at.offence, act, lambda clause: severity(clause.range)[:2] >= least)
            case ir.OffenceCount():
                return self._offence_count()
            case ir.Sentenced():
                return includes(at.sentence, expr)
            case ir.Suspended() if at.sentence:
                return at.sentence.suspended
        return False

    def _rules_with(self, offence: Article, at: Context, wanted: Callable[[Clause], bool]) -> Value:
        """Whether the gravest clause that is true for this act is a wanted one."""
        result: Value = False
        for clause in reversed(offence.by_severity):
            true = self.clause_guard(offence, clause, at)
            result = f.any_of((true, result)) if wanted(clause) else f.both(f.negate(true), result)
        return result

    @remembered
    def _offence_count(self) -> Value:
        by_charge: dict[Hashable, list[Value]] = {}
        for act in self.acts:
            for offence in self.offences(act):
                by_charge.setdefault(offence.charges or offence.id, []).append(self.holds(offence, act, None))
        return f.add(*(f.choose(f.any_of(values), 1, 0) for values in by_charge.values()))


def includes(sentence: Imposed | None, expr: ir.Sentenced) -> bool:
    for name, term in sentence.sanctions if sentence else ():
        for wanted, low, high in expr.options:
            if name == wanted and (term is None or ((low or 0) <= term and (high is None or term <= high))):
                return True
    return False


def guidelines_taking(pack: Pack, action: str, day: date, judged: date | None) -> list[Article]:
    _, covering = pack.covering(action)
    return [g for g in covering if g.period.in_force(day) or g.period.reaches_back(day, judged)]


def displacers(article: Article, clause: Clause) -> list[Clause]:
    """The clauses that must be false for this one to be true."""
    if clause.kind == "instead":
        return []
    return [c for c in article.clauses if c is not clause and (c.kind == "instead" or clause.kind == "otherwise")]


def _label(article: Article, at: Context) -> str:
    return f"{article.id} on {at.offence.id}" if at.offence else article.id
