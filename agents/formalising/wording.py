"""A proposal, and the benchmark's scores, in words."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from difflib import unified_diff
from textwrap import indent

from lexhorn.agents.change_report import describe
from lexhorn.agents.formalising.benchmark import Score
from lexhorn.agents.formalising.checklist import Checklist
from lexhorn.agents.formalising.proposal import Confirmation, Proposal
from lexhorn.agents.verification.findings import PERSON_SIGNS
from lexhorn.agents.verification.wording import assurance_lines
from lexhorn.compiler.rules import Pack

STATUSES = {
    "confirmed": "it passed every check, and was derived again with two sign-offs",
    "unconfirmed": "it passed every check, and lacks the two sign-offs",
    "failed": "no draft passed; this one came nearest",
}


def as_text(proposal: Proposal, pack: Pack | None) -> str:
    """`pack` is the one that the draft would make, if it compiles."""
    spent = f"{len(proposal.rounds)}, calls: {proposal.calls}, tokens: {proposal.tokens:,}, cost: ${proposal.cost:.4f}"
    differences = proposal.differences
    sections: dict[str, Iterable[str]] = {
        f"Proposal {proposal.name}: {proposal.status}": [
            STATUSES[proposal.status],
            f"drafted by {proposal.model}; rounds: {spent}",
            *([f"stopped early: {proposal.stopped}"] if proposal.stopped else []),
            *proposal.notices,
        ],
        "Draft": [proposal.law.rstrip("\n")],
        "Failures": (f"[{failure.stage}] {failure.message}" for failure in proposal.failures),
        "Warnings": proposal.warnings,
        "Cases": _cases(proposal),
        "Figures": _figures(proposal.checklist),
        "Not carried over": _omitted(proposal.checklist),
        "Semantic diff": [describe(differences, None, pack, markdown=False)] if differences and pack else [],
        "Second derivation": _confirmation(proposal.confirmation, pack) if proposal.confirmation else [],
        "Files": _files(proposal),
    }
    bodies = ((title, "\n".join(lines)) for title, lines in sections.items())
    return "\n\n".join([*(f"{title}\n{indent(body, '  ')}" for title, body in bodies if body), PERSON_SIGNS])


def _cases(proposal: Proposal) -> Iterator[str]:
    if proposal.cases:
        yield f"{sum(not result.faults for result in proposal.cases)} of {len(proposal.cases)} pass"
    for result in (result for result in proposal.cases if result.faults):
        yield f"{result.place}: {result.case} fails{', as it did before' * result.failed_before}"


def _figures(checklist: Checklist) -> Iterator[str]:
    for figure in checklist.figures:
        verdict = figure.checks["text"]
        yield f"{figure.status:<10}  {figure.place}  {figure.written}: {verdict.reason or verdict.checked_against}"


def _omitted(checklist: Checklist) -> Iterator[str]:
    yield from (f"{unused.place}: the figure {unused.written} is not used" for unused in checklist.unused)
    yield from (f"{found.place}: this {found.kind} is not quoted: {found.text}" for found in checklist.omissions)
    yield from (f"the draft says that it omits: {omitted}" for omitted in checklist.omits)


def _confirmation(confirmation: Confirmation, pack: Pack | None) -> Iterator[str]:
    review, differences = confirmation.review, confirmation.differences
    yield f"flagged yellow: {review.reason}" if review.status == "flagged" else review.reason
    for signed in review.sign_offs:
        yield f"{signed.role}: {signed.answer}" + (
            f", citing “{signed.quote}” ({signed.place})" if signed.place else ""
        )
    if differences and differences.changes and pack:
        yield "The proposal is `old`, and the second derivation `new`:"
        yield describe(differences, None, pack, markdown=False)
    yield from (line for line in assurance_lines(confirmation.assurance) if line != PERSON_SIGNS)


def _files(proposal: Proposal) -> Iterator[str]:
    for file in proposal.files:
        yield from unified_diff(file.before.splitlines(), file.after.splitlines(), file.path, file.path, lineterm="")


def score_line(score: Score) -> str:
    gates = "passes the gates" if score.passes_gates else "fails the gates"
    detail = f"{gates}; {score.cases_passed} of {score.cases} cases; rounds: {score.rounds}" if score.rounds else ""
    return f"{score.article:<10}{score.outcome:<14}{detail}".rstrip()


def totals(scores: Sequence[Score]) -> str:
    outcomes = Counter(score.outcome for score in scores)
    compiled = len(scores) - outcomes["not compiled"] - outcomes["no draft"]
    calls, tokens, cost, seconds = (
        sum(getattr(s, name) for s in scores) for name in ("calls", "tokens", "cost", "seconds")
    )
    return (
        f"Of {len(scores)}: {outcomes['equivalent']} equivalent, {compiled} compile, "
        f"{sum(score.passes_gates for score in scores)} pass the gates.\n"
        f"Calls: {calls}, tokens: {tokens:,}, cost: ${cost:.4f}, drafting: {seconds:.0f} s."
    )
