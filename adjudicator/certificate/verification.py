"""A certificate's text in, and whether it holds out."""

import threading

from lexhorn.adjudicator.certificate.check import check
from lexhorn.adjudicator.certificate.confirm import Unanswered
from lexhorn.adjudicator.certificate.document import read_certificate
from lexhorn.adjudicator.certificate.excerpt import departures
from lexhorn.adjudicator.result import Verification
from lexhorn.compiler.rules import Pack
from lexhorn.compiler.solving import SolverError

# pysmt keeps one stack of environments for the whole process.
_CHECKING = threading.Lock()


def verify(certificate: str, pack: Pack | None = None, *, name: str = "certificate") -> Verification:
    """Checks with cvc5 that the ruling follows from the facts and rules. `name` stands in messages."""
    read, document = read_certificate(certificate, name)
    try:
        with _CHECKING:
            failures = check(read, document)
    except Unanswered as error:
        raise SolverError(f"{name}: {error}") from None
    return Verification(
        verified=not failures,
        obligations=sum(len(hearing.obligations) for hearing in read.hearings),
        failures=failures,
        same_pack=None if pack is None else not any(departures(read, document.data["rules"], pack)),
    )
