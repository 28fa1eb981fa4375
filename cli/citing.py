"""`lexhorn precedents`: load decided cases, and find those like a new one."""

import json
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from lexhorn.adjudicator.case_files import case_of, case_paths, read_documents, read_lines
from lexhorn.adjudicator.documents import CaseError, Document
from lexhorn.agents.phrases import Phrases, printable
from lexhorn.agents.pipeline import decide_document
from lexhorn.cli.common import STANDARD_STREAM, STDIN_NAME, Exit, JsonFlag, PackOption, complain
from lexhorn.cli.deciding import CaseArgument, Lang, LangOption, document_at
from lexhorn.cli.docket_options import DocketOption, docket_from
from lexhorn.compiler.load import DEFAULT_PACK, load_pack
from lexhorn.compiler.readings import SolverError
from lexhorn.grammar.source import InputError

OUTCOMES = ("added", "updated", "unchanged", "unconfirmed", "failed")

precedents = typer.Typer(help="Load decided cases, and find similar ones.", no_args_is_help=True)


@precedents.command("import")
def import_precedents(
    cases: Annotated[list[Path], typer.Argument(metavar="CASES...", help="Cases with `expect`: files or folders.")],
    pack: PackOption = DEFAULT_PACK,
    docket: DocketOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Load decided cases. The kernel decides each, and only the offences that it confirms are searched."""
    from lexhorn.adjudicator.docket import DocketError
    from lexhorn.agents.precedents.importing import import_precedent

    for path in cases:
        if str(path) != STANDARD_STREAM and not path.exists():
            raise InputError(f"{path}: no such file or folder")
    compiled, counts = load_pack(pack), Counter(dict.fromkeys(OUTCOMES, 0))
    with docket_from(docket) as opened:
        for document in _documents(cases):
            try:
                if isinstance(document, InputError):
                    raise document
                counts[import_precedent(opened, case_of(document), compiled)] += 1
            except DocketError:
                raise
            except (InputError, SolverError) as error:
                complain(_located(error, document))
                counts["failed"] += 1
    if counts.total() == counts["failed"]:
        raise InputError(f"{cases[0]}: no decided case could be imported")
    print(json.dumps(counts) if as_json else ", ".join(f"{number} {outcome}" for outcome, number in counts.items()))
    raise typer.Exit(Exit.FAILED if counts["failed"] else 0)


def _documents(paths: list[Path]) -> Iterator[Document | InputError]:
    for path in paths:
        if str(path) == STANDARD_STREAM:
            yield from read_lines(sys.stdin.buffer, STDIN_NAME)
        else:
            yield from (document for file in case_paths(path) for document in read_documents(file))


def _located(error: Exception, document: Document | InputError) -> Exception | str:
    if isinstance(document, Document) and isinstance(error, CaseError):
        return document.error(error)
    if isinstance(document, Document) and isinstance(error, SolverError):
        return f"{document.name}:{document.line}: {error}"
    return error


@precedents.command("search")
def search(
    case: CaseArgument,
    pack: PackOption = DEFAULT_PACK,
    docket: DocketOption = None,
    limit: Annotated[int, typer.Option(min=1, max=100, metavar="N", help="How many for each defendant.")] = 5,
    as_json: JsonFlag = False,
    lang: LangOption = Lang.EN,
) -> None:
    """Decide a case, and list the decided ones most like it, with their sentences."""
    from lexhorn.agents.precedents.search import similar_cases

    compiled = load_pack(pack)
    with docket_from(docket, create=False) as opened:
        decided, result = decide_document(document_at(case, compiled), compiled)
        found = similar_cases(opened, decided, result, compiled, limit)
    if as_json:
        print(json.dumps([one.model_dump(mode="json") for one in found], ensure_ascii=False, indent=2))
        return
    say = Phrases(compiled, lang.value)
    for defendant in result.defendants:
        print(printable(say("pair", defendant.name, say(f"verdict_word.{defendant.verdict}"))))
        for one in (one for one in found if one.defendant == defendant.name):
            name = say.aside(one.case or f"#{one.id}", say.join("list", one.charges), str(one.judged or ""))
            print(printable(f"  {say('pair', name, one.sentence.in_words(say) if one.sentence else say('unknown'))}"))
            print("    " + ", ".join(f"{key} {share:.0%}" for key, share in one.match))
    if not found:
        complain("no similar case: only a guilty defendant has any, among precedents with the same offence confirmed")


COMMANDS = {"precedents": precedents}
