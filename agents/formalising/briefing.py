"""What the formaliser is shown besides the text: the pack's words, the rules nearest to it, and some cases."""

from collections.abc import Iterable
from typing import Any

from lexhorn.agents.formalising.commission import Commission
from lexhorn.agents.formalising.glossary import glossary
from lexhorn.compiler.drafts import as_written
from lexhorn.compiler.rules import Article, Pack, citation
from lexhorn.grammar.source import Span
from lexhorn.grammar.tree import Statement

NEAREST = 2
CASES_SHOWN = 4
# For each part of the prompt. What does not fit is left out whole.
PART_CHARACTERS = 16_000
VOCABULARY_CHARACTERS = 32_000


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
    text = "\n".join(commission.provisions.values())
    near = own or _nearest(text, pack)
    actions = {action for article in near if not article.takes_every_act for action in article.actions}
    actions |= {action for action in used if action in pack.vocabulary.actions and not commission.rewrites}
    lines = glossary(pack, commission.site, sorted(actions), near)
    shown["vocabulary"] = _joined((line + "\n" for line in lines), VOCABULARY_CHARACTERS)
    if commission.repair:
        shown["rules"] = _declarations(authority.span for authority in commission.interpretations)
    elif commission.rewrites:
        shown["outline"] = "\n".join(outline_of(version.notes.statement) for version in own if version.notes.statement)
        shown["rules"] = _declarations(article.span for article in _nearest(text, pack, but=citation(own[0].id)))
    else:
        shown["rules"] = _declarations(article.span for article in near)
    return shown


def _nearest(text: str, pack: Pack, but: str = "") -> list[Article]:
    from lexhorn.agents.retrieval.entries import entries_of
    from lexhorn.agents.retrieval.lexical import lexical_scores

    entries = entries_of(pack)
    ranked = sorted(zip(lexical_scores(text, pack), entries, strict=True), key=lambda p: -p[0]) if entries else []
    cited = list(dict.fromkeys(entry.article for _, entry in ranked if entry.article != but))[:NEAREST]
    return [versions[-1] for wanted in cited for id, versions in pack.versions.items() if citation(id) == wanted]


def outline_of(rule: Statement) -> str:
    """What a text cannot tell: the rule's name, dates and action, and the terms that other rules expect of it."""
    kinds = ("in_force", "repealed", "retroactive", "stands_in", "actions", "charge", "tagged")
    defined = dict.fromkeys(member.span.text.split()[1] for member in rule.all("define"))
    members = (*(member.span.text for member in rule.all(*kinds)), *(f"define {term} ..." for term in defined))
    return "\n  ".join((rule.span.text, *members))


def _declarations(spans: Iterable[Span]) -> str:
    return _joined(as_written(span) + "\n" for span in dict.fromkeys(spans))


def _joined(parts: Iterable[str], limit: int = PART_CHARACTERS) -> str:
    text = ""
    for part in parts:
        text += part if len(text) + len(part) <= limit else ""
    return text.strip("\n")
