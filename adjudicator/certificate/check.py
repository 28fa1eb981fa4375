"""Checking a certificate: its digests, its obligations rebuilt, its result against them, and cvc5's word on each."""

from collections.abc import Iterator

from lexhorn.adjudicator.certificate.compare import differences
from lexhorn.adjudicator.certificate.confirm import refutations
from lexhorn.adjudicator.certificate.document import DIGESTED, Certificate, Hearing, digest
from lexhorn.adjudicator.certificate.hearing import Inquiry, Refuted, inquire
from lexhorn.adjudicator.certificate.terms import Term
from lexhorn.adjudicator.documents import CaseError, Document
from lexhorn.adjudicator.literals import quoted


def check(certificate: Certificate, document: Document) -> list[str]:
    """Every reason found not to trust the certificate. One that is unaltered and makes no sense is bad input."""
    failures = [
        f"`{key}` does not match its digest, so it has been changed"
        for key in DIGESTED
        if certificate.digests.get(key) != digest(document.data[key])
    ]
    if certificate.pack != certificate.result.pack:
        failures.append("the result names another pack than the certificate does")
    try:
        failures += _unproved(certificate)
    except Refuted as refuted:
        failures.append(str(refuted))
    except CaseError as fault:
        if not failures:
            raise document.error(fault) from None
        failures.append(str(fault))
    return failures


def _unproved(certificate: Certificate) -> Iterator[str]:
    hearings: dict[tuple[str, str | None], Hearing] = {
        (hearing.defendant, hearing.view): hearing for hearing in certificate.hearings
    }

    def stored_answer(inquiry: Inquiry, about: str, _: Term) -> bool:
        hearing, position = hearings.get((inquiry.defendant, inquiry.view)), len(inquiry.asked)
        if not hearing or position >= len(hearing.obligations) or hearing.obligations[position].about != about:
            raise Refuted(f"{inquiry}: the facts and rules call for the obligation {quoted(about)}, which is missing")
        return hearing.obligations[position].answer == "sat"

    inquiries = list(inquire(certificate.result, certificate.rules, stored_answer))
    if len(inquiries) != len(certificate.hearings):
        raise Refuted("there is a hearing that the facts do not call for")
    for inquiry in inquiries:
        hearing = hearings[inquiry.defendant, inquiry.view]
        script, goals = inquiry.script.text([goal for _, goal, _ in inquiry.asked])
        if (script, goals) != (hearing.script, [obligation.goal for obligation in hearing.obligations]):
            raise Refuted(f"{inquiry}: the stored obligations are not those that the facts and rules give")
        yield from (f"{inquiry}: {refutation}" for refutation in refutations(hearing, inquiry.script.unknowns))
    yield from differences(certificate.result, inquiries)
