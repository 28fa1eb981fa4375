"""A second look at the finished text, by the audit that any brief gets. Its findings go to the reviewer."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from lexhorn.agents.judge.account import Account
from lexhorn.agents.judge.composing import blocks_of
from lexhorn.agents.judge.form import Form
from lexhorn.agents.judge.judgment import Judgment
from lexhorn.agents.verification.auditing import audit
from lexhorn.agents.verification.findings import Audit, CheckedCitation
from lexhorn.agents.verification.records import Record
from lexhorn.grammar.source import InputError

MOST_FINDINGS = 10


def audited(judgment: Judgment, account: Account, sources: Path | None) -> Judgment:
    """A text past the audit's limits is still a lawful draft, so it says so and stands."""
    form, found = account.form, None
    result = account.result
    days = " ".join(str(day) for day in (result.date, result.judged, *(fact.date for fact in result.facts)) if day)
    record = Record({"narrative": account.narrative, "case": days}) if account.narrative else None
    try:
        found = audit(judgment.text, form.pack, sources=sources, record=record, name="judgment")
        notes = list(_notes(found, form))
    except InputError as error:
        notes = [form("no_audit", cause=error)]
    return judgment.model_copy(update={"audit": found, "blocks": [*judgment.blocks, *blocks_of("item", notes)]})


def _notes(found: Audit, form: Form) -> Iterator[str]:
    if counts := Counter(entry.status for entry in found.entries()):
        yield form("audit", verified=counts["verified"], failed=counts["failed"], unverified=counts["unverified"])
    for entry in [entry for entry in found.entries() if entry.status == "failed"][:MOST_FINDINGS]:
        verdicts = entry.fields.values() if isinstance(entry, CheckedCitation) else entry.checks.values()
        reasons = form.say.join("clauses", (one.reason for one in verdicts if one.status == "failed"))
        yield form("audit_failure", written=entry.written, reasons=reasons)
    yield from (form("audit_omission", text=omission.text) for omission in found.omissions[:MOST_FINDINGS])
