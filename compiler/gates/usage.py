"""Declarations that nothing reads, and terms that are read on a day when nothing defines them."""

from collections.abc import Iterable, Iterator
from datetime import date

from lexhorn.compiler import expressions as ir
from lexhorn.compiler.rules import Pack, Period
from lexhorn.compiler.vocabulary import OCCURRED, Fact, Term
from lexhorn.grammar.source import Diagnostic, Span


def check_unused(pack: Pack) -> Iterator[Diagnostic]:
    vocabulary = pack.vocabulary
    rules = [(article.expressions, article.actions) for article in (*pack.articles, *pack.guidelines)]
    for definition in (d for definitions in pack.definitions.values() for d in definitions):
        rules.append((tuple(root for root in (definition.amount, definition.when) if root), definition.actions))
    mentions = {
        (type(e), e.name, own)
        for rule in rules
        for e, own, _ in ir.walk_in_scope(*rule)
        if isinstance(e, ir.FactRef | ir.TermRef)
    }
    used: set[Fact | Term | None] = {term.finding for term in vocabulary.terms}
    for kind, name, actions in mentions:
        if kind is ir.TermRef:
            used.update(vocabulary.terms_called(name, actions))
        elif shared := vocabulary.actor.get(name) or vocabulary.parameters.get(name):
            used |= {shared, vocabulary.actor.get(shared.years_since or "")}
        else:
            used.update(vocabulary.actions[action].facts.get(name) for action in actions)
    of_acts = {fact: None for action in vocabulary.actions.values() for fact in action.facts.values()}
    declared: list[Fact | Term] = [
        *vocabulary.actor.values(),
        *vocabulary.parameters.values(),
        *of_acts,
        *vocabulary.terms,
    ]
    for meaning in declared:
        if meaning not in used and meaning.name != OCCURRED:
            yield _unused(meaning.span, f"no rule reads `{meaning.name}`")
    named = {name for a in pack.articles if a.is_offence or not a.takes_every_act for name in a.actions}
    counted = (expr.actions for expr in ir.walk(*pack.expressions()) if isinstance(expr, ir.Aggregate))
    named.update(*(actions for actions in counted if actions != vocabulary.all_actions))
    for action in vocabulary.actions.values():
        if named.isdisjoint(action.heirs):
            yield _unused(action.span, f"no article takes the action `{action.name}`")


def _unused(span: Span, message: str) -> Diagnostic:
    return Diagnostic("unused", span, message, "use it, or remove it", "warning")


def check_defined(pack: Pack) -> Iterator[Diagnostic]:
    reported: set[Term] = set()
    seen: set[object] = set()

    def needs(
        roots: Iterable[ir.Expr | None], actions: frozenset[str], period: Period
    ) -> Iterator[tuple[Term, str, date]]:
        for expr, own, _ in ir.walk_in_scope(roots, actions):
            for term in pack.vocabulary.terms_called(expr.name, own) if isinstance(expr, ir.TermRef) else ():
                if (key := (term, own, period)) not in seen:
                    seen.add(key)
                    yield from _gaps(pack, term, own, period)
                    for definition in pack.definitions.get(term, ()):
                        span = definition.authority.period.widest
                        if span.overlaps(period):
                            shared = Period(max(span.start, period.start), min(span.end, period.end))
                            yield from needs((definition.amount, definition.when), definition.actions & own, shared)

    for article in (*pack.articles, *pack.guidelines):
        for term, action, day in needs(article.expressions, article.actions, article.period.widest):
            if term not in reported:
                reported.add(term)
                when = "at first" if day == date.min else f"on {day}"
                message = f"`{term.name}` has no definition for {action} {when}, when {article.id} needs it"
                help = "define it for that day (`when false` will do), use `stands in`, or make it `open to court`"
                yield Diagnostic("undefined-term", term.span, message, help, "warning")


def _gaps(pack: Pack, term: Term, actions: frozenset[str], period: Period) -> Iterator[tuple[Term, str, date]]:
    definitions = sorted(pack.definitions.get(term, ()), key=lambda d: d.authority.period.widest.start)
    for action in sorted(term.actions & actions) if term.finding is None else ():
        covered = period.start
        for span in (d.authority.period.widest for d in definitions if action in d.actions):
            covered = max(covered, span.end) if span.start <= covered else covered
        if covered < period.end:
            yield term, action, covered
            return
