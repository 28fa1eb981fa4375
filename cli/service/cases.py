"""One case: its ruling, its facts as a case to correct, and its certificate."""

from lexhorn.adjudicator.case import Case
from lexhorn.adjudicator.case_files import case_of
from lexhorn.adjudicator.decide import Party
from lexhorn.adjudicator.documents import Document
from lexhorn.adjudicator.result import Part, Result
from lexhorn.agents.documents.files import document_of
from lexhorn.agents.pipeline import decide_document
from lexhorn.compiler.rules import Pack
from lexhorn.grammar.encoding import decode


class Verification(Part):
    """`same_pack`: the certificate's rules are all that this pack has for these acts."""

    verified: bool
    obligations: int
    failures: list[str]
    same_pack: bool


def decided(data: bytes, name: str, pack: Pack, view: Party | None = None) -> tuple[Case, Result]:
    """Of a file of any kind that `lexhorn adjudicate` reads."""
    return decide_document(facts_of(document_of(data, name), pack), pack, view=view)


def facts_of(document: Document, pack: Pack) -> Document:
    if (case := case_of(document)).facts or not case.narrative:
        return document
    from lexhorn.agents.documents.sections import facts_only

    cut = facts_only(case, pack)
    return document if cut is case else Document(cut.model_dump(mode="json", exclude_unset=True), document.name)


def ruling(data: bytes, name: str, view: Party | None, pack: Pack) -> str:
    return decided(data, name, pack, view)[1].model_dump_json()


def extracted(data: bytes, name: str, pack: Pack) -> str:
    from lexhorn.agents.documents.drafts import draft_json

    return draft_json(*decided(data, name, pack))


def certificate(data: bytes, name: str, pack: Pack) -> str:
    return certificate_of(decided(data, name, pack)[1], pack)


def certificate_of(result: Result, pack: Pack) -> str:
    from lexhorn.adjudicator.certificate.excerpt import Uncertifiable
    from lexhorn.adjudicator.certificate.write import certify
    from lexhorn.grammar.source import InputError

    try:
        return certify(result, pack)
    except Uncertifiable as error:
        raise InputError(f"this ruling has no certificate: {error}") from None


def verification(data: bytes, name: str, pack: Pack) -> str:
    from lexhorn.adjudicator.certificate.check import check
    from lexhorn.adjudicator.certificate.confirm import Unanswered
    from lexhorn.adjudicator.certificate.document import read_certificate
    from lexhorn.adjudicator.certificate.excerpt import departures
    from lexhorn.compiler.readings import SolverError

    read, document = read_certificate(decode(data, name), name)
    try:
        failures = check(read, document)
    except Unanswered as error:
        raise SolverError(str(error)) from None
    return Verification(
        verified=not failures,
        obligations=sum(len(hearing.obligations) for hearing in read.hearings),
        failures=failures,
        same_pack=not any(departures(read, document.data["rules"], pack)),
    ).model_dump_json()
