"""The page's work, as a worker does it."""

from importlib.resources import files

from lexhorn.adjudicator.result import Part
from lexhorn.agents.documents.files import document_of
from lexhorn.agents.phrases import Language
from lexhorn.agents.pipeline import decide_document
from lexhorn.cli.service import cases, drafts
from lexhorn.cli.service.judgments import docket_at, similar_on
from lexhorn.cli.service.worksheet.sheet import Worksheet, worksheet
from lexhorn.compiler.rules import Pack

SIMILAR_CASES = 10


class Starter(Part):
    draft: str
    case: str


class Trying(drafts.Draft):
    """`case` is the text of a case file, or a narrative."""

    case: str
    lang: Language = "en"


def of_file(data: bytes, name: str, language: Language, address: str | None, pack: Pack) -> str:
    case, result = cases.decided(data, name, pack)
    return worksheet(
        case, result, pack, language, similar_on(address, case, result, pack, SIMILAR_CASES)
    ).model_dump_json()


def of_stored(id: int, language: Language, address: str, pack: Pack) -> str:
    """The ruling as it was stored. Nothing is decided again."""
    entry = docket_at(address).rulings.get(id)
    case, result = entry.as_case(), entry.as_result()
    return worksheet(
        case, result, pack, language, similar_on(address, case, result, pack, SIMILAR_CASES)
    ).model_dump_json()


def under_draft(asked: Trying, pack: Pack) -> Worksheet:
    drafted = drafts.compiled_or_refused(asked, pack)
    case, result = decide_document(document_of(asked.case.encode(), "case"), drafted)
    return worksheet(case, result, drafted, asked.lang)


def starter() -> Starter:
    """The pack that `lexhorn init` writes, and its first case."""
    law, written = (files("lexhorn.cli").joinpath("starter", name) for name in ("pack.law.jinja", "cases.yaml.jinja"))
    case = written.read_text(encoding="utf-8").partition("\n")[2].partition("expect:")[0]
    return Starter(draft=law.read_text(encoding="utf-8").replace("{{ name }}", "orchard"), case=case)
