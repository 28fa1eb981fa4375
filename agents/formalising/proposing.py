"""From a commission to a proposal. Nothing here writes a file."""

from collections.abc import Iterator
from pathlib import Path

from lexhorn.agents.formalising.checklist import checklist
from lexhorn.agents.formalising.commission import Commission
from lexhorn.agents.formalising.confirming import confirm
from lexhorn.agents.formalising.drafting import ROLE, Effort, draft
from lexhorn.agents.formalising.proposal import FileChange, Proposal, Round, Status
from lexhorn.agents.formalising.trial import Trial, differences_between
from lexhorn.agents.llm.gateway import Gateway, ModelError
from lexhorn.agents.verification.panel import REVIEWERS
from lexhorn.compiler.rules import Pack

NO_REVIEWER = "No second model derived the rules again; name one with --model verifier=NAME."
NO_CASES = "No case was run, so nothing has tested what the rules decide; give some with --cases."
NOT_AT_HAND = "The pinned text {} is not at hand, so its figures count as missing; name its folder with --sources."


def propose(commission: Commission, gateway: Gateway, effort: Effort | None = None) -> tuple[Proposal, Pack | None]:
    """With the pack as it would be. A model that fails before its first draft raises; after it, see `stopped`."""
    effort, earlier, pack = effort or Effort(), len(gateway.calls), commission.pack
    drafts = draft(commission, gateway, effort)
    best, stopped, confirmation = drafts.best, drafts.stopped, None
    differences, unfinished = differences_between(pack, best.pack) if pack and best.pack else (None, [])
    failures, has_reviewer = [*best.failures, *unfinished], any(map(gateway.has, REVIEWERS))
    if has_reviewer and not failures:
        try:
            confirmation = confirm(best, commission, gateway, effort)
        except ModelError as error:
            stopped = error
    signed_off = confirmation and confirmation.review.installed
    status: Status = "failed" if failures else "confirmed" if signed_off else "unconfirmed"
    notices = {NO_REVIEWER: not failures and not has_reviewer, NO_CASES: best.pack and not best.cases}
    notices |= {NOT_AT_HAND.format(pin): str(pin) not in commission.provisions for pin in commission.pins}
    calls = gateway.calls[earlier:]
    proposal = Proposal(
        name=commission.name,
        model=gateway.model_of(ROLE),
        status=status,
        pack=str(pack.root.resolve()) if pack and pack.root else None,
        pack_digest=pack.digest if pack else None,
        law=best.draft.text,
        compiles=best.pack is not None,
        failures=failures,
        warnings=best.warnings,
        cases=best.cases,
        differences=differences,
        checklist=checklist(best, commission),
        confirmation=confirmation,
        files=list(_files(best, commission)),
        rounds=[Round(number=number, failures=trial.failures) for number, trial in enumerate(drafts.trials, 1)],
        notices=[notice for notice, applies in notices.items() if applies],
        stopped=str(stopped) if stopped else None,
        calls=len(calls),
        tokens=sum(call.prompt_tokens + call.completion_tokens for call in calls),
        cost=sum(call.cost for call in calls),
    )
    return proposal, best.pack


def _files(best: Trial, commission: Commission) -> Iterator[FileChange]:
    if best.pack and (root := commission.site.root):
        for path, (before, after) in commission.site.files_with(best.declared, commission.name).items():
            within = Path(path).relative_to(root if root.is_dir() else root.parent)
            yield FileChange(path=within.as_posix(), before=before, after=after)
