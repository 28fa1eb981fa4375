"""The names that a draft may use, each as the pack declares it."""

from collections.abc import Iterable, Iterator, Sequence

from lexhorn.agents.formalising.placing import Site
from lexhorn.compiler.quantities import BUILT_IN_UNITS
from lexhorn.compiler.rules import Article, Pack
from lexhorn.grammar.source import Span


def glossary(pack: Pack, site: Site, actions: Iterable[str], near: Sequence[Article]) -> Iterator[str]:
    """Line by line, and the most needed first, since the end may not fit in a prompt."""
    declarations = [statement for file in site.files for statement in file.declarations]
    by_line = {_place(line.span): line for statement in declarations for line in (statement, *statement.all("fact"))}

    def written(spans: Iterable[Span], kind: str) -> Iterator[str]:
        """`occurred`, and a term that is open to court, are facts with no line of their own."""
        found = filter(None, (by_line.get(place) for place in dict.fromkeys(map(_place, spans))))
        return ("  " * (kind == "fact") + line.span.text for line in found if line.kind == kind)

    vocabulary, files = pack.vocabulary, {article.span.source.name for article in near}
    if vocabulary.currency:
        yield f"currency {vocabulary.currency}"
    if units := [name for name in vocabulary.units if name not in BUILT_IN_UNITS]:
        yield f"# Units: {', '.join(units)}"
    yield from (statement.span.text for statement in declarations if statement.kind == "sanction")
    common = [f for s in declarations if s.kind == "action" and s.name.text == "any" for f in s.all("fact")]
    of_every_act = {fact.name.text for fact in common}
    general = [term for term in vocabulary.terms if term.of_actor or term.actions == vocabulary.all_actions]
    for action in (vocabulary.actions[name] for name in actions):
        yield f'action {action.name} "{action.description}"'
        yield from written((fact.span for fact in action.facts.values() if fact.name not in of_every_act), "fact")
        yield from written((term.span for term in action.terms.values() if term not in general), "term")
    yield from written((p.span for p in vocabulary.parameters.values() if p.span.source.name in files), "parameter")
    if common:
        yield "action any"
        yield from written((fact.span for fact in common), "fact")
    yield from written((term.span for term in general), "term")
    if vocabulary.actor:
        yield "actor"
        spans = sorted((fact.span for fact in vocabulary.actor.values()), key=lambda s: s.source.name not in files)
        yield from written(spans, "fact")


def _place(span: Span) -> tuple[str, int]:
    return span.source.name, span.line
