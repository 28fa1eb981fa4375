"""`lexhorn docs`: a pack as a static site."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from lexhorn.adjudicator.case_files import read_documents
from lexhorn.adjudicator.documents import Document
from lexhorn.cli.common import STANDARD_STREAM, DayOption, PackArgument, SourcesOption, counted, day_from, say
from lexhorn.cli.deciding import Lang, LangOption
from lexhorn.cli.testing import CasesOption, find_cases
from lexhorn.compiler.load import DEFAULT_PACK, load_pack
from lexhorn.compiler.official_texts import OfficialTexts
from lexhorn.grammar.source import InputError


def docs(
    out: Annotated[Path, typer.Option(metavar="DIR", help="A new or empty folder, or that of an earlier build.")],
    pack: PackArgument = DEFAULT_PACK,
    sources: SourcesOption = None,
    lang: LangOption = Lang.EN,
    on: DayOption = None,
    cases: CasesOption = None,
    no_cases: Annotated[bool, typer.Option("--no-cases", help="Publish no cases.")] = False,
) -> None:
    """Build a searchable site for a pack, with a page for each article."""
    from lexhorn.agents.publishing.folder import own_files, write_site
    from lexhorn.agents.publishing.site import build_site
    from lexhorn.cli.editor.lexer import LawLexer

    if str(out) == STANDARD_STREAM:
        raise InputError("--out: a site is many files; name a folder")
    if cases and no_cases:
        raise InputError("--cases and --no-cases: give one or the other")
    own_files(out)  # A folder that will be refused is refused before the wait.
    day, texts = day_from(on), OfficialTexts(sources) if sources else None
    documents = () if no_cases else _documents(pack, cases)
    site = build_site(load_pack(pack), day, lang.value, texts, documents, LawLexer())
    write_site(out, site.files)
    say(f"{counted(site.pages, 'page')} and {counted(site.cases, 'case')}; open {out / 'index.html'}")


def _documents(pack: str, cases: list[Path] | None) -> Iterator[Document]:
    for document in (document for path in find_cases(pack, cases) for document in read_documents(path)):
        if isinstance(document, InputError):
            raise document
        yield document


COMMANDS = {"docs": docs}
