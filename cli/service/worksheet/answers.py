"""The page's work, as a worker does it."""

from importlib.resources import files

from lexhorn.adjudicator.case import Case
from lexhorn.adjudicator.case_files import case_of
from lexhorn.adjudicator.result import Part, Result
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


def unread(data: bytes, name: str, _: Pack) -> str:
    """A file as a case whose narrative nobody has read yet, which is what a job for the models takes."""
    return case_of(document_of(data, name)).model_dump_json(exclude_unset=True)


def of_file(data: bytes, name: str, language: Language, address: str | None, pack: Pack) -> str:
    case, result = cases.decided(data, name, pack)
    return _with_similar(case, result, language, address, pack)


def of_stored(id: int, language: Language, address: str, pack: Pack) -> str:
    """The ruling as it was stored. Nothing is decided again."""
    entry = docket_at(address).rulings.get(id)
    case, result = entry.as_case(), entry.as_result()
    if result.date_source == "narrative":
        # A model may have read it, and a copy of the case must keep it.
        case = case.model_copy(update={"date": result.date})
    return _with_similar(case, result, language, address, pack)


def _with_similar(case: Case, result: Result, language: Language, address: str | None, pack: Pack) -> str:
    similar = similar_on(address, case, result, pack, SIMILAR_CASES)
    return worksheet(case, result, pack, language, similar).model_dump_json()


def under_draft(asked: Trying, pack: Pack) -> Worksheet:
    drafted = drafts.compiled_or_refused(asked, pack)
    case, result = decide_document(document_of(asked.case.encode(), "case"), drafted)
    return worksheet(case, result, drafted, asked.lang)


def starter(language: Language) -> Starter:
    """The pack that `lexhorn init` writes, and its first case."""

    def read(name: str) -> str:
        return files("lexhorn.cli").joinpath("starter", name).read_text(encoding="utf-8")

    if language == "zh":
        return Starter(draft=read("sample.zh.law"), case=read("sample.zh.yaml"))
    case = read("cases.yaml.jinja").partition("\n")[2].partition("expect:")[0]
    return Starter(draft=read("pack.law.jinja").replace("{{ name }}", "orchard"), case=case)
