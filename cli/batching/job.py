"""The work of a batch, in chunks that any process can decide."""

import hashlib
import json
import pickle
import threading
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from lexhorn.adjudicator.case_files import case_of
from lexhorn.adjudicator.documents import CaseError, Document
from lexhorn.adjudicator.result import Result
from lexhorn.agents import weight_files
from lexhorn.agents.llm.errors import ModelError
from lexhorn.agents.pipeline import Decided, try_case
from lexhorn.agents.sentencing.adviser import fitted_adviser, no_adviser
from lexhorn.cli.model_failures import ModelFailures
from lexhorn.compiler.cache_files import code_digest
from lexhorn.compiler.load import files_under, load_pack
from lexhorn.compiler.readings import SolverError
from lexhorn.compiler.rules import Pack
from lexhorn.compiler.solving import fast_path_off
from lexhorn.grammar.source import InputError

if TYPE_CHECKING:
    from lexhorn.agents.llm.gateway import Gateway

CHUNK_CASES, CHUNK_CHARACTERS = 64, 250_000
# A narrative counts as this many cases, since reading it takes far longer than deciding.
NARRATIVE_WEIGHT = 8
PACK_DATA = (".cues.yaml", ".toml")
# A string is the fault that stands in a case's place.
Chunk = list[Document | str]
Done = TypeVar("Done")
# Z3's context serves one thread at a time, and a cluster's worker may have several.
_DECIDING = threading.Lock()


@dataclass(frozen=True)
class Job:
    """`pack` is a shipped pack's name, or an absolute path."""

    pack: str
    fingerprint: str
    certify: bool
    # The gateway's settings as JSON, which holds no key.
    models: str | None = None
    solver_only: bool = False


class Outcome(NamedTuple):
    line: str
    error: str | None = None
    case: str | None = None
    certificate: str | None = None
    why_no_certificate: str | None = None
    model_failed: bool = False


def chunks_of(documents: Iterable[Document | InputError]) -> Iterator[Chunk]:
    chunk: Chunk = []
    weight = characters = 0
    for document in documents:
        weight += 1
        if isinstance(document, Document):
            characters += len(document.json_text)
            if isinstance(document.data, dict) and "narrative" in document.data:
                weight += NARRATIVE_WEIGHT - 1
        chunk.append(document if isinstance(document, Document) else str(document))
        if weight >= CHUNK_CASES or characters >= CHUNK_CHARACTERS:
            yield chunk
            chunk, weight, characters = [], 0, 0
    if chunk:
        yield chunk


def decide_chunk(chunk: Chunk, pack: Pack, certify: bool, models: str | None = None) -> list[Outcome]:
    if models:
        return _read_by_models(chunk, pack, certify, models)
    adviser_for = fitted_adviser if weight_files.weights_path(pack, weight_files.SENTENCING) else no_adviser
    trial = partial(try_case, pack=pack, adviser_for=adviser_for)
    # Each step is taken for the whole chunk before the next, which keeps its code in the processor's cache.
    done: list[Any] = [_refused(None, item) if isinstance(item, str) else item for item in chunk]
    for step in (case_of, trial, partial(_written, pack, certify)):
        done = [_attempted(step, given, item) for given, item in zip(done, chunk, strict=True)]
    return done


def _read_by_models(chunk: Chunk, pack: Pack, certify: bool, models: str) -> list[Outcome]:
    from lexhorn.agents.llm.gateway import Gateway
    from lexhorn.agents.llm.settings import Settings

    gateway, failures, outcomes = Gateway(Settings.model_validate_json(models)), ModelFailures(), []
    for item in chunk:
        try:
            own = gateway.for_case()
            outcomes.append(_refused(None, item) if isinstance(item, str) else _outcome(item, pack, certify, own))
            failures.note(None)
        except ModelError as error:
            failures.note(error)
            assert isinstance(item, Document)
            outcomes.append(_refused(item, f"{item.name}:{item.line}: {error}")._replace(model_failed=True))
    return outcomes


def packed(job: Job, chunk: Chunk) -> bytes:
    """As bytes, so that a scheduler passes it on without looking inside."""
    return pickle.dumps((job, chunk))


def decide_packed(task: bytes) -> list[Outcome]:
    """What a worker runs."""
    job, chunk = pickle.loads(task)
    with _DECIDING, fast_path_off(job.solver_only):
        return decide_chunk(chunk, _pack_of(job), job.certify, job.models)


@lru_cache(maxsize=2)
def _pack_of(job: Job) -> Pack:
    try:
        pack = load_pack(job.pack)
    except InputError as error:
        raise InputError(f"a worker cannot load the pack: {error}") from None
    if fingerprint(pack) != job.fingerprint:
        raise InputError(f"{job.pack}: a worker's copy of the pack, its weights or Lexhorn differs from this run's")
    return pack


def fingerprint(pack: Pack) -> str:
    """Of all but the case that a result depends on: the law, its cues, tables and weights, and Lexhorn's source."""
    paths: list[Path | None] = []
    if pack.root and pack.root.is_dir():
        paths += [path for path in files_under(pack.root, ".yaml", ".toml") if path.name.endswith(PACK_DATA)]
        paths += files_under(pack.root / weight_files.FOLDER, ".txt")
    elif pack.root:
        beside = (path for path in sorted(pack.root.parent.glob("*.*")) if path.name.startswith(f"{pack.root.stem}."))
        paths += [path for path in beside if path.name.endswith(PACK_DATA)]
    paths += [weight_files.weights_path(pack, name) for name in (weight_files.READER, weight_files.SENTENCING)]
    parts = [pack.digest, code_digest("grammar", "compiler", "adjudicator", "agents", "cli").hex()]
    return digest_of([*parts, *(path and digest_of_file(path) for path in paths)])


def digest_of(parts: object) -> str:
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()


def digest_of_file(path: Path) -> str | None:
    """Whoever reads the file says why it cannot be read."""
    try:
        with path.open("rb") as stream:
            return hashlib.file_digest(stream, "sha256").hexdigest()
    except OSError:
        return None


def _outcome(document: Document, pack: Pack, certify: bool, gateway: "Gateway") -> Outcome:
    def decided(_: Document) -> Outcome:
        return _written(pack, certify, try_case(case_of(document), pack, gateway=gateway))

    return _attempted(decided, document, document)


def _written(pack: Pack, certify: bool, decided: Decided) -> Outcome:
    return _certified(decided.result, pack) if certify else Outcome(decided.result.model_dump_json())


def _attempted(step: Callable[[Any], Done], given: object, document: Any) -> Done | Outcome:
    """What one step makes of a case. Where it or an earlier step fails, the case's error line."""
    if isinstance(given, Outcome):
        return given
    try:
        return step(given)
    except CaseError as fault:
        return _refused(document, str(document.error(fault)))
    except (InputError, SolverError) as error:
        return _refused(document, str(error))
    except ModelError:
        raise
    except Exception as error:
        # Otherwise every attempt to resume would stop at this case.
        return _refused(document, f"{document.name}:{document.line}: a fault in Lexhorn: {error!r}")


def _certified(result: Result, pack: Pack) -> Outcome:
    from lexhorn.adjudicator.certificate.excerpt import Uncertifiable
    from lexhorn.adjudicator.certificate.write import certify

    line = result.model_dump_json()
    try:
        return Outcome(line, case=result.case, certificate=certify(result, pack))
    except (Uncertifiable, SolverError) as error:
        return Outcome(line, case=result.case, why_no_certificate=str(error))


def _refused(document: Document | None, error: str) -> Outcome:
    id = document.data.get("id") if document and isinstance(document.data, dict) else None
    line = json.dumps({"case": id if isinstance(id, str) else None, "error": error}, ensure_ascii=False)
    return Outcome(line, error)
