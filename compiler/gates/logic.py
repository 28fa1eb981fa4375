"""Dead and idle rules, found by the solver: what never holds, never rules, or is always true."""

from collections.abc import Callable, Iterator
from datetime import date

from lexhorn.compiler import formula as f
from lexhorn.compiler.formula import Value
from lexhorn.compiler.gates.reach import trial_days
from lexhorn.compiler.gates.scenario import Scenario
from lexhorn.compiler.rules import Article, Clause, Pack
from lexhorn.grammar.source import Diagnostic, Span

Question = Callable[[Scenario], Value]


class Trials:
    """The scenarios in which one article is tried: each of its actions, on each day that differs."""

    def __init__(self, pack: Pack, article: Article) -> None:
        self.pack = pack
        self.article = article
        self.days = trial_days(pack, article)
        self._made: dict[tuple[str, date, bool], Scenario] = {}

    def scenarios(self, any_history: bool) -> Iterator[Scenario]:
        for key in ((action, day, any_history) for day in self.days for action in sorted(self.article.actions)):
            if key not in self._made:
                self._made[key] = Scenario(self.pack, *key)
            yield self._made[key]

    def ever(self, question: Question) -> bool:
        return not self.days or any(s.readings.possible(question(s)) for s in self.scenarios(any_history=True))

    def witness(self, *wishes: Question) -> str:
        anything: Question = Scenario.occurs
        found = (s.witness(wish(s)) for wish in (*wishes, anything) for s in self.scenarios(any_history=False))
        return next((case for case in found if case), "")

    def holds(self, scenario: Scenario) -> Value:
        article, at = self.article, scenario.at
        return scenario.holds(article, at.act, None) if article.norm else scenario.guard(article, at)


def check_logic(trials: Trials) -> Iterator[Diagnostic]:
    article = trials.article

    def finding(code: str, span: Span, message: str, help: str, *wishes: Question) -> Diagnostic:
        return Diagnostic(code, span, message, help, "warning", trials.witness(*wishes))

    def guard(scenario: Scenario) -> Value:
        return scenario.guard(article, scenario.at)

    if not trials.ever(trials.holds):
        help = "look for conditions that contradict each other, or an override that always applies"
        yield finding("never-holds", article.span, f"{article.id} can never hold", help, guard)
        return
    for element in article.elements:
        if not trials.ever(lambda s, expr=element.expr: f.negate(s.value(expr, s.at))):  # type: ignore[misc]
            message = "this never applies" if element.role == "unless" else "this is always true"
            yield finding("always-true", element.expr.span, message, "check it, or remove it", trials.holds)
    for clause in article.clauses:
        if problem := _problem(trials, clause):
            yield finding(*problem)


def _problem(trials: Trials, clause: Clause) -> tuple[str, Span, str, str, Question] | None:
    article, name = trials.article, f"clause {clause.id} of {trials.article.id}"
    graver = article.by_severity[: article.by_severity.index(clause)] if article.is_offence else ()

    def holds(s: Scenario) -> Value:
        return f.both(trials.holds(s), s.clause_guard(article, clause, s.at))

    def rules(s: Scenario) -> Value:
        return f.both(holds(s), f.negate(f.any_of(s.clause_guard(article, other, s.at) for other in graver)))

    def fails(s: Scenario) -> Value:
        return f.both(s.guard(article, s.at), f.negate(s.value(clause.guard, s.at))) if clause.guard else True

    if not trials.ever(rules):
        if trials.ever(holds):
            return "never-rules", clause.span, f"{name} can never rule", "a graver clause holds whenever it does", holds
        help = "compare its guard with the article's, and with the other clauses'"
        return "never-holds", clause.span, f"{name} can never hold", help, trials.holds
    if clause.guard and not trials.ever(fails):
        message = f"the guard of {name} is true whenever the article's is"
        return "always-true", clause.guard.span, message, "check it, or remove the `when`", holds
    return None
