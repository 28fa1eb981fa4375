"""Installed decisions become findings of the court, and the kernel decides again."""

from collections.abc import Sequence
from itertools import count
from typing import Any

from lexhorn.adjudicator.case import Case, Fact
from lexhorn.adjudicator.claims import Dossier, Subject, sort_claims
from lexhorn.adjudicator.result import Result
from lexhorn.adjudicator.values import CaseValues
from lexhorn.agents.debate.decisions import Decision
from lexhorn.agents.debate.gate import Dispute
from lexhorn.agents.debate.options import as_written
from lexhorn.agents.pipeline import decide
from lexhorn.compiler.rules import Pack
from lexhorn.compiler.vocabulary import OCCURRED


def decided_again(
    case: Case, before: Result, pack: Pack, installed: Sequence[tuple[Dispute, Decision]]
) -> tuple[list[Fact], Result]:
    """The findings, and the ruling with them. Of a struck fact only the defendant's name stays."""
    struck = {dispute.about for dispute, _ in installed if dispute.kind == "quote"}
    facts = [Fact(id=fact.id, actor=fact.actor) if fact.id in struck else fact for fact in before.facts]
    dossiers = {dossier.name: dossier for dossier in sort_claims(facts, pack)}
    taken = {fact.id for fact in facts}
    ids = (id for number in count(1) if (id := f"finding{number}") not in taken)
    findings = []
    for dispute, decision in installed:
        if dispute.subject and dispute.defendant and decision.position:
            subject, dossier = dispute.subject, dossiers[dispute.defendant]
            if subject.act is None or subject.act in dossier.acts:
                value = as_written(dispute.values[decision.position], subject.fact, pack.vocabulary.currency)
                about = _about(subject, value, dossier, pack) | _evidence(decision, case.narrative or "")
                findings.append(Fact(id=next(ids), actor=dossier.name, side="court", **about))
    if not findings and not struck:
        return [], before
    after = decide(
        case.model_copy(update={"facts": facts + findings, "date": before.date, "region": before.region}), pack
    )
    return findings, after.model_copy(update={"date_source": before.date_source})


def _about(subject: Subject, value: Any, dossier: Dossier, pack: Pack) -> dict[str, Any]:
    if subject.act is None:
        return {"conditions": {subject.fact.name: value}}
    action = pack.vocabulary.actions[dossier.acts[subject.act].action]
    if subject.fact.name == OCCURRED:
        return {"action": action.name, "act": subject.act, OCCURRED: value}
    # To find a weight is not to find that the sale took place, which a fact that says nothing would claim.
    whether = Subject(subject.act, action.facts[OCCURRED])
    occurred = as_written(CaseValues(dossier.claims, None).domain(whether), whether.fact, "")
    return {"action": action.name, "act": subject.act, OCCURRED: occurred, "conditions": {subject.fact.name: value}}


def _evidence(decision: Decision, narrative: str) -> dict[str, Any]:
    """The narrative's own words at the place that the reviewer found."""
    places = (sign_off.place for sign_off in (decision.review.sign_offs if decision.review else ()))
    place = next((place for place in places if place and place.file == "narrative"), None)
    return {"quote": narrative[place.start : place.end]} if place else {}
