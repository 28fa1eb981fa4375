"""An audit, and a red team's figures, as plain text."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from lexhorn.agents.phrases import printable
from lexhorn.agents.verification.findings import PERSON_SIGNS, Assurance, Audit, Checked, CheckedCitation, Verdict

if TYPE_CHECKING:
    from lexhorn.agents.verification.redteam import Catch, RedTeam

Entry = CheckedCitation | Checked


def as_text(audit: Audit, everything: bool = False) -> str:
    """Figures and dates that did not fail are only counted, unless `everything` is asked for."""
    lines = [f"Law as it stood on {' or '.join(map(str, audit.days))}", *audit.notices]
    groups: dict[str, Sequence[Entry]] = {
        "Citations": audit.citations,
        "Convictions": audit.charges,
        "Quotations of the record": audit.quotations,
        "Figures": audit.figures,
        "Dates": audit.dates,
    }
    for title, entries in groups.items():
        if entries:
            counts = Counter[str](entry.status for entry in entries)
            lines += ["", f"{title}: " + ", ".join(f"{counts[s]} {s}" for s in ("verified", "failed", "unverified"))]
        for entry in entries:
            if everything or entry.status == "failed" or isinstance(entry, CheckedCitation):
                lines += _entry(entry, everything)
    if audit.omissions:
        lines += ["", f"Not carried over: {len(audit.omissions)}"]
    for omission in audit.omissions:
        lines += [f"  {omission.kind}, {omission.about} ({omission.place})", f"    {omission.text}"]
    lines += ["", *(assurance_lines(audit.assurance) if audit.assurance else [PERSON_SIGNS])]
    return "\n".join(map(printable, lines))


def assurance_lines(assurance: Assurance) -> list[str]:
    lines = ["Models: " + ", ".join(f"{role} {model}" for role, model in assurance.models.items())]
    if assurance.disagreement_rate is not None:
        lines.append(
            f"Reviews: {assurance.reviews}, of which the reviewers disagreed with {assurance.disagreement_rate:.0%}"
        )
    if assurance.canaries:
        corrected = sum(canary.corrected for canary in assurance.canaries)
        lines.append(f"False premises corrected: {corrected} of {len(assurance.canaries)}")
    return [*lines, *assurance.warnings]


def _entry(entry: Entry, everything: bool) -> Iterator[str]:
    verdicts: Mapping[str, Verdict]
    if isinstance(entry, CheckedCitation):
        verdicts, name = {str(field): verdict for field, verdict in entry.fields.items()}, _name(entry)
    else:
        verdicts, name = entry.checks, entry.written
    yield f"  {entry.status:<10}  {entry.place}  {name}"
    shown = {field: verdict for field, verdict in verdicts.items() if everything or verdict.status != "verified"}
    for field, verdict in shown.items():
        against = f" ({verdict.checked_against})" if verdict.checked_against else ""
        yield f"    {field.replace('_', ' ')} {verdict.status}{': ' if verdict.reason else ''}{verdict.reason}{against}"
    if isinstance(entry, CheckedCitation):
        against_text = next(filter(None, (verdicts.get(field) for field in ("paragraph", "article", "instrument"))))
        if not shown:
            yield f"    {', '.join(verdicts).replace('_', ' ')} ({against_text.checked_against})"
        if entry.yellow and entry.review:
            critique = f"a model says that the provision {entry.review.answer} the passage"
            yield f"    YELLOW: {critique}. The citation stands, since {entry.review.reason}"


def _name(citation: CheckedCitation) -> str:
    parts = {"art.": citation.article, "para.": citation.paragraph, "item": citation.item}
    return " ".join(
        [citation.instrument, *(f"{word} {part}" for word, part in parts.items() if part is not None)]
    ).strip()


def red_team_text(report: "RedTeam") -> str:
    from lexhorn.agents.verification.seeding import FURTHER_KINDS, MAIN_KINDS

    rows = [*((kind, report.kinds[kind]) for kind in MAIN_KINDS), ("these together", report.overall)]
    rows += [(kind, report.kinds[kind]) for kind in FURTHER_KINDS]
    lines = [f"{'error':<18}{'seeded':>7}{'caught':>8}{'rate':>8}{'no source':>11}{'of the rest':>13}"]
    lines += (_catch(kind, catch) for kind, catch in rows)
    lines += ["", f"{'unaltered':<18}{'verified':>9}{'failed':>8}{'rate':>8}{'unverified':>12}"]
    for group, count in report.unaltered.items():
        lines.append(
            f"{group:<18}{count.verified:>9}{count.failed:>8}{_rate(count.fail_rate):>8}{count.unverified:>12}"
        )
    return "\n".join(lines)


def _catch(kind: str, catch: "Catch") -> str:
    apart = f"{catch.unverified:>11}{_rate(catch.rate_with_source):>13}"
    return f"{kind:<18}{catch.seeded:>7}{catch.caught:>8}{_rate(catch.rate):>8}{apart}"


def _rate(rate: float | None) -> str:
    return "-" if rate is None else f"{rate:.1%}"
