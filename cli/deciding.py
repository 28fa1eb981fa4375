"""Commands that decide cases: adjudicate, batch and eval."""

import json
import sys
from collections.abc import Iterator
from enum import StrEnum
from pathlib import Path
from typing import Annotated, cast

import typer

from lexhorn.adjudicator.case import read_side
from lexhorn.adjudicator.case_files import only_document, read_documents, read_lines
from lexhorn.adjudicator.decide import OPPONENT, Party
from lexhorn.adjudicator.documents import CaseError, Document
from lexhorn.adjudicator.result import Result
from lexhorn.agents.evaluation import Gold, Scorer
from lexhorn.agents.pipeline import decide_document
from lexhorn.agents.report import render
from lexhorn.cli.common import (
    STANDARD_STREAM,
    Exit,
    JsonFlag,
    PackOption,
    SourcesOption,
    complain,
    counted,
    say,
    writing,
)
from lexhorn.compiler.load import DEFAULT_PACK, load_pack
from lexhorn.compiler.official_texts import OfficialTexts
from lexhorn.compiler.readings import SolverError
from lexhorn.compiler.rules import Pack
from lexhorn.grammar import limits
from lexhorn.grammar.encoding import read_stream, read_text
from lexhorn.grammar.source import InputError

STDIN_NAME = "<stdin>"
CasesArgument = Annotated[Path, typer.Argument(metavar="CASES.jsonl", help="One case a line; - is standard input.")]


class Lang(StrEnum):
    EN = "en"
    ZH = "zh"


def adjudicate(
    case: Annotated[Path, typer.Argument(metavar="CASE", help="YAML, JSON or a narrative; - is standard input.")],
    pack: PackOption = DEFAULT_PACK,
    view: Annotated[
        str | None, typer.Option(metavar="SIDE", help="prosecution or defence: drop the other side's claims.")
    ] = None,
    as_json: JsonFlag = False,
    lang: Annotated[Lang, typer.Option(case_sensitive=False, help="The language of the printed ruling.")] = Lang.EN,
    sources: SourcesOption = None,
) -> None:
    """Decide one case, and print the ruling with its proof."""
    party = _party(view) if view else None
    if str(case) == STANDARD_STREAM:
        document = only_document(read_stream(sys.stdin.buffer, STDIN_NAME, limits.CASE_BYTES), STDIN_NAME)
    else:
        document = only_document(read_text(case, limits.CASE_BYTES), str(case))
    compiled, texts = load_pack(pack), OfficialTexts(sources) if sources else None
    _, result = decide_document(document, compiled, view=party)
    if as_json:
        print(result.model_dump_json(indent=2))
    else:
        print(render(result, compiled, lang.value, texts), end="")
    if any(defendant.verdict == "inconsistent" for defendant in result.defendants):
        raise typer.Exit(Exit.INCONSISTENT)


def batch(
    cases: CasesArgument,
    out: Annotated[Path, typer.Option("--out", "-o", metavar="FILE", help="Where to write; - is standard output.")],
    pack: PackOption = DEFAULT_PACK,
) -> None:
    """Decide many cases: one result a line, in order. A bad line gives an error line, and the rest go on."""
    documents, compiled = _documents(cases), load_pack(pack)
    done = failed = 0
    with writing(out, [cases]) as stream:
        for document in documents:
            outcome = _attempt(document, compiled)
            done += 1
            if isinstance(outcome, Result):
                print(outcome.model_dump_json(), file=stream)
            else:
                failed += 1
                print(json.dumps({"case": _id_of(document), "error": str(outcome)}, ensure_ascii=False), file=stream)
        if not done:
            raise InputError(f"{cases}: holds no case")
    complain(f"{counted(done, 'case')}, {failed} failed")
    raise typer.Exit(Exit.FAILED if failed else 0)


def evaluate(cases: CasesArgument, pack: PackOption = DEFAULT_PACK, as_json: JsonFlag = False) -> None:
    """Decide many cases, and score the results against what each one expects."""
    documents, compiled = _documents(cases), load_pack(pack)
    scorer = Scorer(compiled)
    for document in documents:
        if isinstance(document, InputError):
            raise document
        data = document.data if isinstance(document.data, dict) else {}
        try:
            gold = Gold.from_expect(data.get("expect"))
        except CaseError as fault:
            raise document.error(fault) from None
        outcome = _attempt(document, compiled)
        scorer.add(gold, outcome if isinstance(outcome, Result) else None, str(data.get("narrative") or ""))
    figures = scorer.figures()
    if not figures["cases"]:
        raise InputError(f"{cases}: holds no case")
    say(json.dumps(figures) if as_json else "\n".join(f"{name:<22}{value:>7}" for name, value in figures.items()))
    raise typer.Exit(Exit.FAILED if figures["failed"] else 0)


def _party(view: str) -> Party:
    try:
        side = read_side(view)
    except ValueError:
        side = None
    if side not in OPPONENT:
        raise InputError(f"--view: choose prosecution or defence, not `{view}`")
    return cast(Party, side)


def _attempt(document: Document | InputError, pack: Pack) -> Result | Exception:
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


def _documents(path: Path) -> Iterator[Document | InputError]:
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
