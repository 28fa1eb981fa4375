"""One case: its ruling, its facts as a case to correct, and its certificate."""

from lexhorn.adjudicator.case import Case
from lexhorn.adjudicator.decide import Party
from lexhorn.adjudicator.result import Result
from lexhorn.agents.documents.files import document_of
from lexhorn.agents.pipeline import decide_document
from lexhorn.compiler.rules import Pack
from lexhorn.grammar.encoding import decode
from lexhorn.grammar.source import InputError


def decided(data: bytes, name: str, pack: Pack, view: Party | None = None) -> tuple[Case, Result]:
    """Of a file of any kind that `lexhorn adjudicate` reads."""
    return decide_document(document_of(data, name), pack, view=view)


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

    try:
        return certify(result, pack)
    except Uncertifiable as error:
        raise InputError(f"this ruling has no certificate: {error}") from None


def verification(data: bytes, name: str, pack: Pack) -> str:
    from lexhorn.adjudicator.certificate.verification import verify

    return verify(decode(data, name), pack, name=name).model_dump_json()
