"""`lexhorn batch`: many cases, one a line."""

import json
import os
import re
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from itertools import chain, islice
from pathlib import Path
from typing import Annotated

import typer

from lexhorn.adjudicator.case_files import GZIP, case_paths, read_documents, read_lines
from lexhorn.adjudicator.documents import Document
from lexhorn.adjudicator.result import Result
from lexhorn.agents.pipeline import decide_document, reading_models
from lexhorn.cli.batching.job import Job, Outcome, chunks_of, digest_of, digest_of_file, fingerprint
from lexhorn.cli.batching.journal import Journal, Tally, journal_for
from lexhorn.cli.batching.workers import on_cluster, on_this_machine, usable_cores
from lexhorn.cli.common import STANDARD_STREAM, STDIN_NAME, Exit, PackOption, SolverOnlyFlag, complain, counted, writing
from lexhorn.cli.model_options import ApiBaseOption, ModelOption, gateway_from
from lexhorn.cli.verifying import CertificatesOption
from lexhorn.compiler.load import DEFAULT_PACK, law_files, load_pack
from lexhorn.compiler.readings import SolverError
from lexhorn.compiler.rules import Pack
from lexhorn.grammar import limits
from lexhorn.grammar.source import InputError

NO_SHARD = (".md", ".law", ".toml", ".cues.yaml")
CasesArgument = Annotated[Path, typer.Argument(metavar="CASES.jsonl", help="One case a line; - is standard input.")]
ShardsArgument = Annotated[
    Path, typer.Argument(metavar="CASES", help="One case a line, or a folder of such files; - is standard input.")
]
JobsOption = Annotated[
    int | None, typer.Option("--jobs", "-j", min=1, max=1024, metavar="N", help="Processes. One a core by default.")
]
SchedulerOption = Annotated[str | None, typer.Option("--scheduler", metavar="ADDRESS", help="Run on a Dask cluster.")]


def batch(
    cases: ShardsArgument,
    out: Annotated[Path, typer.Option("--out", "-o", metavar="FILE", help="Where to write; - is standard output.")],
    pack: PackOption = DEFAULT_PACK,
    certificates: CertificatesOption = None,
    jobs: JobsOption = None,
    scheduler: SchedulerOption = None,
    restart: Annotated[bool, typer.Option("--restart", help="Do not resume an unfinished run.")] = False,
    model: ModelOption = None,
    api_base: ApiBaseOption = None,
    solver_only: SolverOnlyFlag = False,
) -> None:
    """Decide many cases: one result a line, in order. A bad line gives an error line. A killed run resumes."""
    if jobs and scheduler is not None:
        raise InputError("--jobs: the cluster's workers decide with --scheduler; give one of the two")
    shards = _shards(cases, [out, certificates])
    documents, compiled = documents_in(*shards), load_pack(pack)
    inputs = [*shards, *(law_files(compiled.root) if compiled.root else [])]
    # A shipped pack goes by its name, since it may be installed elsewhere on a worker's machine.
    job = Job(os.path.abspath(pack) if compiled.root == Path(pack) else pack, fingerprint(compiled), bool(certificates))
    job = replace(job, solver_only=solver_only)
    if (gateway := gateway_from(model, api_base)) and reading_models(gateway):
        # Each process has its own limit on parallel calls, so more than one is only for whoever asks.
        job, jobs = replace(job, models=gateway.settings.model_dump_json()), jobs or 1
    model_failed = False
    with _output(out, shards, inputs, job, certificates, restart) as output:
        chunks = chunks_of(islice(documents, output.progress.done, None))
        if scheduler is None:
            decided = on_this_machine(chunks, job, compiled, jobs or usable_cores())
        else:
            decided = on_cluster(chunks, job, scheduler)
        with closing(decided):
            for outcomes in decided:
                numbered = enumerate(outcomes, output.progress.done + 1)
                failed = sum(not _report(outcome, at, certificates, [*inputs, out]) for at, outcome in numbered)
                output.add([outcome.line for outcome in outcomes], failed)
                model_failed |= any(outcome.model_failed for outcome in outcomes)
        if not output.progress.done:
            raise InputError(f"{cases}: holds no case")
    complain(f"{counted(output.progress.done, 'case')}, {output.progress.failed} failed")
    raise typer.Exit(Exit.SOLVER_FAILED if model_failed else Exit.FAILED if output.progress.failed else 0)


def _shards(cases: Path, outputs: list[Path | None]) -> list[Path]:
    if str(cases) == STANDARD_STREAM or not os.path.isdir(cases):
        return [cases]
    for path in outputs:
        if path and str(path) != STANDARD_STREAM and Path(os.path.realpath(path)).is_relative_to(cases.resolve()):
            raise InputError(f"{path}: is inside {cases}, where the next run would read it as cases; name another")
    shards = case_paths(cases)
    if left := sorted({*_might_be_shards(cases)} - {*shards}):
        named = ", ".join(str(path.relative_to(cases)) for path in left[:3]) + ", …" * (len(left) > 3)
        complain(
            f"{cases}: not read: {named}; a shard is a .jsonl, .jsonl.gz, .json or .yaml file, in no linked folder"
        )
    return shards


def _might_be_shards(folder: Path) -> Iterator[Path]:
    """Tools that write shards keep their own files under names such as `_SUCCESS`."""
    for inside, folders, names in os.walk(folder, onerror=_unreadable):
        folders[:] = [name for name in folders if not name.startswith(".")]
        yield from (path for name in folders if (path := Path(inside, name)).is_symlink())
        yield from (Path(inside, name) for name in names if name[0] not in "._" and not name.endswith(NO_SHARD))


def _unreadable(error: OSError) -> None:
    raise InputError(f"{error.filename}: cannot be read: {error.strerror}")


@contextmanager
def _output(
    out: Path, shards: list[Path], inputs: list[Path], job: Job, certificates: Path | None, restart: bool
) -> Iterator[Journal | Tally]:
    """Only from files to a file can a run be resumed: a pipe cannot be read twice."""
    from_files = all(str(shard) != STANDARD_STREAM and os.path.isfile(shard) for shard in shards)
    if not from_files or str(out) == STANDARD_STREAM or (os.path.exists(out) and not out.is_file()):
        with writing(out, inputs) as stream:
            yield Tally(stream)
        return
    if os.path.exists(out) and any(out.samefile(source) for source in inputs):
        raise InputError(f"{out}: is also an input, so it is not overwritten; name another file")
    # The names count too, because error lines quote them.
    read = [(str(shard), digest_of_file(shard)) for shard in shards]
    models = job.models and json.loads(job.models)["endpoints"]
    run = digest_of([job.fingerprint, models, read, certificates and os.path.abspath(certificates)])
    certificates_gone = certificates is not None and not os.path.isdir(certificates)
    with journal_for(out, run, restart or certificates_gone) as journal:
        yield journal


def _report(outcome: Outcome, position: int, certificates: Path | None, inputs: list[Path]) -> bool:
    """Says what failed, or files the certificate. The position keeps names apart; an id cannot leave the folder."""
    if outcome.error is not None:
        complain(outcome.error)
        return False
    if certificates is None:
        return True
    id = re.sub(r"[^\w-]+", "-", outcome.case or "")[:50].strip("-")
    path = certificates / f"{position:05}{'-' * bool(id)}{id}.json"
    if outcome.certificate is None:
        complain(f"{path}: no certificate is written: {outcome.why_no_certificate}")
        return False
    with writing(path, inputs) as stream:
        stream.write(outcome.certificate)
    return True


def attempt(document: Document | InputError, pack: Pack) -> Result | Exception:
    try:
        if isinstance(document, InputError):
            raise document
        return decide_document(document, pack)[1]
    except (InputError, SolverError) as error:
        complain(error)
        return error


def documents_in(*paths: Path) -> Iterator[Document | InputError]:
    if [str(path) for path in paths] == [STANDARD_STREAM]:
        return _with_progress(read_lines(sys.stdin.buffer, STDIN_NAME), None)
    lines = [*map(_lines_to_show, paths)]
    return _with_progress(chain.from_iterable(map(read_documents, paths)), sum(lines) if all(lines) else None)


def _lines_to_show(path: Path) -> int:
    """Nought if unknown. Also refuses, before any work is done, a file that cannot be read."""
    try:
        # Opening a named pipe twice would lose its writer.
        if path.is_fifo():
            return 0
        with path.open("rb") as stream:
            if path.is_file() and stream.peek(len(GZIP)).startswith(GZIP):
                return 0
            blocks = iter(lambda: stream.read(limits.MEGABYTE), b"")
            return sum(block.count(b"\n") for block in blocks) if path.is_file() and sys.stderr.isatty() else 0
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror}") from None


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
