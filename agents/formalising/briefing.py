"""What the formaliser is shown besides the text: the pack's words, the rules nearest to it, and some cases."""

from collections.abc import Iterable, Iterator
from typing import Any

from lexhorn.agents.formalising.commission import Commission
from lexhorn.compiler.drafts import as_written
from lexhorn.compiler.quantities import BUILT_IN_UNITS
from lexhorn.compiler.rules import Article, Pack, citation
from lexhorn.grammar.source import Span
from lexhorn.grammar.tree import Statement

NEAREST = 2
CASES_SHOWN = 4
# For each part of the prompt. What does not fit is left out whole.
PART_CHARACTERS = 16_000


def briefing(commission: Commission) -> dict[str, Any]:
    pack, cases = commission.pack, commission.cases
    used: dict[str, dict[str, None]] = {}
    for fact in (fact for gold in cases for fact in gold.case.facts):
        used.setdefault(fact.action or "actor", {}).update(dict.fromkeys(fact.conditions))
    shown = {
        "provisions": commission.provisions,
        "article": commission.article,
        "in_force": commission.in_force,
        "repair": commission.repair,
        "cases": _joined(gold.as_json() + "\n" for gold in cases[: 0 if commission.repair else CASES_SHOWN]),
        "names_in_cases": _joined(f"{action}: {', '.join(facts)}\n" for action, facts in used.items()),
        "declared": commission.declared,
        "outline": commission.outline,
        **dict.fromkeys(("vocabulary", "rules"), ""),
    }
    if pack is None:
        return shown
    own = list(commission.rewrites) or [a for a in pack.articles if commission.is_asked_for(a.id)]
    near = own or _nearest("\n".join(commission.provisions.values()), pack)
    actions = {action for article in near if not article.takes_every_act for action in article.actions}
    actions |= {action for action in used if action in pack.vocabulary.actions and not commission.rewrites}
    shown["vocabulary"] = _vocabulary(pack, sorted(actions), near)
    if commission.repair:
        shown["rules"] = _declarations(authority.span for authority in commission.interpretations)
    elif commission.rewrites:
        shown["outline"] = "\n".join(outline_of(version.notes.statement) for version in own if version.notes.statement)
    else:
        shown["rules"] = _declarations(article.span for article in near)
    return shown


def _nearest(text: str, pack: Pack) -> list[Article]:
    from lexhorn.agents.retrieval.entries import entries_of
    from lexhorn.agents.retrieval.lexical import lexical_scores

    entries = entries_of(pack)
    ranked = sorted(zip(lexical_scores(text, pack), entries, strict=True), key=lambda p: -p[0]) if entries else []
    cited = list(dict.fromkeys(entry.article for _, entry in ranked))[:NEAREST]
    return [versions[-1] for wanted in cited for id, versions in pack.versions.items() if citation(id) == wanted]


def outline_of(rule: Statement) -> str:
    """What a text cannot tell: the rule's name, dates and action, and the terms that other rules expect of it."""
    kinds = ("in_force", "repealed", "retroactive", "stands_in", "actions", "charge", "tagged")
    defined = dict.fromkeys(member.span.text.split()[1] for member in rule.all("define"))
    members = (*(member.span.text for member in rule.all(*kinds)), *(f"define {term} ..." for term in defined))
    return "\n  ".join((rule.span.text, *members))


def _vocabulary(pack: Pack, actions: list[str], near: list[Article]) -> str:
    vocabulary = pack.vocabulary
    every = list(vocabulary.actions.values())
    lines = [f"currency {vocabulary.currency}"] if vocabulary.currency else []
    lines += (f"unit {name}" for name in vocabulary.units if name not in BUILT_IN_UNITS)
    for sanction in vocabulary.sanctions.values():
        label = f' "{sanction.label}"' if sanction.label else ""
        limits = (
            f"  # from {sanction.low} to {sanction.high} months" if sanction.rank is not None and sanction.high else ""
        )
        lines.append(f"sanction {sanction.name}{label}{' supplementary' if sanction.rank is None else ''}{limits}")
    common = [f for f in every[0].facts.values() if all(a.facts.get(f.name) is f for a in every)] if every[1:] else []
    for action in (vocabulary.actions[name] for name in actions):
        facts = (fact for fact in action.facts.values() if fact not in common)
        lines += [f'action {action.name} "{action.description}"', *_facts(fact.span for fact in facts)]
        lines += (term.span.text for term in action.terms.values() if term.actions != vocabulary.all_actions)
    lines += (term.span.text for term in vocabulary.terms if term.actions == vocabulary.all_actions)
    lines += ["action any", *_facts(fact.span for fact in common)]
    folders = {article.span.source for article in near}
    lines += (parameter.span.text for parameter in vocabulary.parameters.values() if parameter.span.source in folders)
    lines += ["actor", *_facts(fact.span for fact in vocabulary.actor.values())]
    return _joined(line + "\n" for line in lines)


def _facts(spans: Iterable[Span]) -> Iterator[str]:
    """A term that is open to court, and `occurred`, are facts with no line of their own."""
    return (f"  {span.text}" for span in spans if span.column > 1 and ":" in span.text)


def _declarations(spans: Iterable[Span]) -> str:
    return _joined(as_written(span) + "\n" for span in dict.fromkeys(spans))


def _joined(parts: Iterable[str]) -> str:
    text = ""
    for part in parts:
        text += part if len(text) + len(part) <= PART_CHARACTERS else ""
    return text.strip("\n")
