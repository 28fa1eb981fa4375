"""An offence's brackets, tried by the solver: no clause, a gap, or a milder range for a graver amount."""

from collections.abc import Iterator

from lexhorn.compiler import formula as f
from lexhorn.compiler.formula import Value, Variable
from lexhorn.compiler.gates.logic import Trials
from lexhorn.compiler.gates.scenario import Scenario, Solution
from lexhorn.compiler.quantities import MASS, MONEY
from lexhorn.compiler.rules import Article, severity
from lexhorn.grammar.source import Diagnostic

NO_CLAUSE = 0


def check_brackets(trials: Trials) -> Iterator[Diagnostic]:
    article, reported = trials.article, set[str]()
    for scenario in trials.scenarios(any_history=False) if article.is_offence else ():
        for finding in _check(article, scenario):
            if finding.message not in reported:
                reported.add(finding.message)
                yield finding


def _check(article: Article, scenario: Scenario) -> Iterator[Diagnostic]:
    at = scenario.at
    if not any(clause.kind in ("otherwise", "always") for clause in article.clauses):
        some = f.any_of(scenario.clause_guard(article, clause, at) for clause in article.clauses)
        if witness := scenario.witness(f.both(scenario.holds(article, at.act, None), f.negate(some))):
            message = f"offence {article.id} can hold with no clause true"
            yield Diagnostic("no-clause", article.span, message, "close the gap, or add `otherwise`", "error", witness)
            return
    weight = _weight(article, scenario)
    used = set(f.variables(weight))
    occurs = f.negate(scenario.occurs()) if article.norm == "obligated" else scenario.occurs()
    for fact, amount in list(scenario.facts.variables.items()):
        if amount in used and fact.owner == "act" and fact.type.is_quantity:
            yield from _check_amount(article, scenario, f.choose(occurs, weight, NO_CLAUSE), amount)


def _weight(article: Article, scenario: Scenario) -> Value:
    """The place, from 1 up, of the ruling clause's severity among the article's."""
    levels = sorted({severity(clause.range) for clause in article.clauses})
    weight: Value = NO_CLAUSE
    for clause in reversed(article.by_severity):
        true = scenario.clause_guard(article, clause, scenario.at)
        weight = f.choose(true, levels.index(severity(clause.range)) + 1, weight)
    return f.choose(scenario.guard(article, scenario.at), weight, NO_CLAUSE)


def _check_amount(article: Article, scenario: Scenario, weight: Value, amount: Variable) -> Iterator[Diagnostic]:
    more, most = (f.variable(amount.name, amount.type, amount.domain) for _ in range(2))
    then = f.substitute(weight, {amount: more})
    grows = f.compare(">", more, amount)
    falls = f.both(grows, f.compare("<", then, weight))
    if not scenario.readings.possible(falls):
        return

    def cases(solution: Solution, region: str | None, *amounts: Variable) -> str:
        return "\n".join(scenario.case({**solution, amount: solution[each]}, region) for each in amounts)

    recovers = f.both(f.compare(">", most, more), f.compare(">=", f.substitute(weight, {amount: most}), weight))
    if found := scenario.solve(f.both(falls, recovers)):
        message = f"as {amount.name} grows, {article.id} falls to a milder bracket or none, and then rises again"
        help = "make each bracket start where the one below it ends"
        yield Diagnostic("gap", article.span, message, help, "warning", cases(*found, amount, more, most))
        return
    # More of anything but money or weight, such as a victim's years, may rightly be milder throughout.
    aggravates = amount.type.kind in (MONEY, MASS) or scenario.readings.possible(
        f.both(grows, f.compare(">", then, weight), f.compare(">", weight, NO_CLAUSE))
    )
    if aggravates and (found := scenario.solve(f.both(falls, f.compare(">", then, NO_CLAUSE)))):
        message = f"a greater {amount.name} gives a milder range under {article.id}"
        help = "check the order of the thresholds and penalties"
        yield Diagnostic("milder", article.span, message, help, "warning", cases(*found, amount, more))
