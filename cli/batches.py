"""`lexhorn batch`: many cases, one a line."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from lexhorn.adjudicator.case_files import read_documents, read_lines
from lexhorn.adjudicator.documents import Document
from lexhorn.adjudicator.result import Result
from lexhorn.agents.pipeline import decide_document
from lexhorn.cli.common import (
    STANDARD_STREAM,
    STDIN_NAME,
    Exit,
    PackOption,
    complain,
    counted,
    writing,
)
from lexhorn.cli.verifying import CertificatesOption, file_certificate
from lexhorn.compiler.load import DEFAULT_PACK, load_pack
from lexhorn.compiler.readings import SolverError
from lexhorn.compiler.rules import Pack
from lexhorn.grammar import limits
from lexhorn.grammar.source import InputError

CasesArgument = Annotated[Path, typer.Argument(metavar="CASES.jsonl", help="One case a line; - is standard input.")]


def batch(
    cases: CasesArgument,
    out: Annotated[Path, typer.Option("--out", "-o", metavar="FILE", help="Where to write; - is standard output.")],
    pack: PackOption = DEFAULT_PACK,
    certificates: CertificatesOption = None,
) -> None:
    """Decide many cases: one result a line, in order. A bad line gives an error line, and the rest go on."""
    documents, compiled = documents_in(cases), load_pack(pack)
    done = failed = 0
    with writing(out, [cases]) as stream:
        for document in documents:
            outcome = attempt(document, compiled)
            done += 1
            if isinstance(outcome, Result):
                print(outcome.model_dump_json(), file=stream)
                if certificates and not file_certificate(certificates, done, outcome, compiled, [cases, out]):
                    failed += 1
            else:
                failed += 1
                print(json.dumps({"case": _id_of(document), "error": str(outcome)}, ensure_ascii=False), file=stream)
        if not done:
            raise InputError(f"{cases}: holds no case")
    complain(f"{counted(done, 'case')}, {failed} failed")
    raise typer.Exit(Exit.FAILED if failed else 0)


def attempt(document: Document | InputError, pack: Pack) -> Result | Exception:
    try:
        if isinstance(document, InputError):
            raise document
        return decide_document(document, pack)[1]
    except (InputError, SolverError) as error:
        complain(error)
        return error


def _id_of(document: Document | InputError) -> str | None:
    id = document.data.get("id") if isinstance(document, Document) and isinstance(document.data, dict) else None
    return str(id) if isinstance(id, str) else None


def documents_in(path: Path) -> Iterator[Document | InputError]:
    if str(path) == STANDARD_STREAM:
        return _with_progress(read_lines(sys.stdin.buffer, STDIN_NAME), None)
    try:
        with path.open("rb") as stream:
            blocks = iter(lambda: stream.read(limits.MEGABYTE), b"")
            lines = sum(block.count(b"\n") for block in blocks) if path.is_file() and sys.stderr.isatty() else None
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror}") from None
    return _with_progress(read_documents(path), lines)


def _with_progress(documents: Iterator[Document | InputError], total: int | None) -> Iterator[Document | InputError]:
    if not sys.stderr.isatty():
        yield from documents
        return
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=Console(stderr=True), redirect_stdout=False) as progress:
        yield from progress.track(documents, total=total, description="Deciding")


COMMANDS = {"batch": batch}
