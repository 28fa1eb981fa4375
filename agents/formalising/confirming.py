"""A second model derives the rules again, blind to the first draft's logic, and the solver compares the two."""

import re
from dataclasses import replace

from lexhorn.adjudicator.changes import Differences
from lexhorn.agents.formalising.briefing import outline_of
from lexhorn.agents.formalising.commission import Commission
from lexhorn.agents.formalising.drafting import ROLE, Drafts, Effort, draft
from lexhorn.agents.formalising.placing import RULES, edited, members_within
from lexhorn.agents.formalising.proposal import Confirmation
from lexhorn.agents.formalising.trial import Trial, differences_between
from lexhorn.agents.llm.gateway import Gateway, NoValidReply
from lexhorn.agents.verification.findings import SignOff
from lexhorn.agents.verification.panel import NO_REPLY, Panel, Proposal, evidence
from lexhorn.agents.verification.records import Record
from lexhorn.compiler.drafts import as_written

QUESTION = "Which rules, in a formal language, say what the record says, with nothing added and nothing left out?"
STRING_OR_COMMENT = re.compile(r'("(?:\\.|[^"\\\n])*")|[ \t]*#.*')


def confirm(first: Trial, commission: Commission, gateway: Gateway, effort: Effort) -> Confirmation:
    """Raises `ModelError` if a reviewer cannot be reached. One that answers badly only withholds its sign-off."""
    record = Record(commission.provisions)
    panel = Panel(gateway, record, effort.seed)
    role = panel.deriver(ROLE)
    try:
        second = draft(_blind(first, commission), gateway, effort, role)
    except NoValidReply:
        second = Drafts()
    if second.stopped and not isinstance(second.stopped, NoValidReply):
        raise second.stopped
    differences, objection = _compared(first, second)
    place = evidence(record, second.quote)
    if not (objection or place):
        objection = "the second derivation cites no words that are in the text"
    derived = SignOff(
        role=role,
        model=gateway.model_of(role),
        answer=NO_REPLY
        if not second.trials
        else "other rules"
        if differences is None or _differ(differences)
        else "the same rules",
        quote=second.quote if place else "",
        place=place,
    )
    overturns = any(commission.site.replaced_by(rule) for rule in first.declared if rule.kind in RULES)
    proposal = Proposal(QUESTION, (), _without_reasons(first), ROLE, "remove" if overturns else "add")
    review = panel.conclude(proposal, [derived], objection, record)
    law = second.best.draft.text if second.trials else ""
    return Confirmation(review=review, assurance=panel.assurance(), law=law, differences=differences)


def _blind(first: Trial, commission: Commission) -> Commission:
    """Two drafts can be compared only if they share their names. No guard, penalty or comment goes with them."""
    names = (as_written(statement.span) for statement in first.declared if statement.kind not in RULES)
    heads = (outline_of(rule) for rule in first.declared if rule.kind in RULES and not commission.repair)
    return replace(commission, declared=_uncommented("\n".join(names)), outline=_uncommented("\n".join(heads)))


def _without_reasons(first: Trial) -> str:
    notes = (member.span for rule in first.declared for member in members_within(rule, "summary", "source", "quote"))
    text = _uncommented(edited(first.draft, ((span, "") for span in notes)))
    return "\n".join(line for line in text.split("\n") if line.strip())


def _uncommented(law: str) -> str:
    return STRING_OR_COMMENT.sub(lambda found: found[1] or "", law)


def _compared(first: Trial, second: Drafts) -> tuple[Differences | None, str]:
    if not second.trials:
        return None, "the reviewer gave no draft"
    if not (first.pack and second.best.pack):
        return None, "the second derivation does not compile"
    differences, unfinished = differences_between(first.pack, second.best.pack)
    if differences is None:
        return None, unfinished[0].message
    if _differ(differences):
        changed = [*(f"article {change.article}" for change in differences.changes), *differences.settings]
        return differences, f"the second derivation differs in {', '.join(changed)}"
    return differences, "the second derivation fails its own checks" if second.best.failures else ""


def _differ(differences: Differences) -> bool:
    return bool(differences.changes or differences.settings)
