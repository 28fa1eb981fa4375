"""A pack's own articles, formalised afresh from their texts, and scored by semantic diff against the pack."""

import random
from collections.abc import Iterator, Sequence
from time import perf_counter
from typing import Literal

from lexhorn.adjudicator.quality.scope import choose_articles
from lexhorn.adjudicator.result import Part
from lexhorn.agents.formalising.commission import Commission
from lexhorn.agents.formalising.drafting import Effort, draft
from lexhorn.agents.formalising.gold import PackCases
from lexhorn.agents.formalising.trial import Trial, differences_between
from lexhorn.agents.llm.gateway import Gateway, NoValidReply, OverBudget
from lexhorn.compiler.official_texts import OfficialTexts
from lexhorn.compiler.rules import Article, Pack
from lexhorn.grammar.source import InputError

Outcome = Literal["equivalent", "harsher", "milder", "different", "not compared", "not compiled", "no draft"]


class Score(Part):
    """`cases` are those about the article's actions that the pack itself passes. The model sees none of them."""

    article: str
    outcome: Outcome
    passes_gates: bool = False
    cases: int = 0
    cases_passed: int = 0
    rounds: int = 0
    calls: int
    tokens: int
    cost: float
    seconds: float
    law: str = ""


def commissions(pack: Pack, sources: OfficialTexts, ids: Sequence[str], sample: int, seed: int) -> list[Commission]:
    """For the latest version of each article named, or else of a sample of those with a norm and a pinned text."""
    latest = {rule.id: rule for rule in choose_articles(pack, ids) if ids or (rule.norm and rule.notes.pins)}
    chosen = list(latest.values())
    if not chosen:
        raise InputError(f"the pack {pack.name} has no article with a norm and a `source`")
    if not ids:
        chosen = sorted(random.Random(seed).sample(chosen, min(sample, len(chosen))), key=lambda rule: rule.order)
    found = [Commission(pack, sources=sources, article=rule.id, rewrites=[rule]) for rule in chosen]
    for commission in found:
        # A text that is missing is found before a model is paid.
        assert commission.provisions
    return found


def scores(wanted: Sequence[Commission], gateway: Gateway, effort: Effort) -> Iterator[Score]:
    """Each article has its own budget. A model that cannot be reached raises, as that is no score of its drafts."""
    cases = PackCases(wanted[0].pack)
    for commission in wanted:
        own, began, (article,) = gateway.for_case(), perf_counter(), commission.rewrites
        found: dict[str, object] = {"outcome": "no draft"}
        try:
            drafts = draft(commission, own, effort)
        except (NoValidReply, OverBudget):
            seconds = perf_counter() - began
        else:
            seconds, best = perf_counter() - began, drafts.best
            if drafts.stopped and not isinstance(drafts.stopped, NoValidReply | OverBudget):
                raise drafts.stopped
            found = {"rounds": len(drafts.trials), "law": best.draft.text, **_scored(best, article, cases)}
        finally:
            gateway.calls += own.calls
        tokens = sum(call.prompt_tokens + call.completion_tokens for call in own.calls)
        spent = {"calls": len(own.calls), "tokens": tokens, "cost": sum(call.cost for call in own.calls)}
        yield Score.model_validate({"article": article.id, "seconds": round(seconds, 1), **spent, **found})


def _scored(trial: Trial, article: Article, cases: PackCases) -> dict[str, object]:
    held_out = [gold for gold in cases.about(article.actions) if not cases.fails_already(gold)]
    if not (trial.pack and cases.pack):
        return {"outcome": "not compiled", "cases": len(held_out)}
    passed = sum(not gold.faults_under(trial.pack) for gold in held_out)
    outcome = _outcome(cases.pack, trial.pack)
    return {"outcome": outcome, "passes_gates": not trial.failures, "cases": len(held_out), "cases_passed": passed}


def _outcome(shipped: Pack, drafted: Pack) -> Outcome:
    differences, _ = differences_between(shipped, drafted)
    if differences is None:
        return "not compared"
    ways = {change.direction for change in differences.changes} | set(differences.settings)
    if not ways:
        return "equivalent"
    return "harsher" if ways == {"harsher"} else "milder" if ways == {"milder"} else "different"
