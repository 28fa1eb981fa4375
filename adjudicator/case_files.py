"""Files to cases: YAML, JSON, JSON Lines, or a plain narrative."""

import io
import re
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any, BinaryIO

from lexhorn.adjudicator.case import Case
from lexhorn.adjudicator.documents import CaseError, Document, parse_json, parse_yaml
from lexhorn.compiler.load import files_under
from lexhorn.grammar import limits
from lexhorn.grammar.encoding import decode, read_text, wide_encoding
from lexhorn.grammar.source import InputError

YAML_SUFFIXES, LINES_SUFFIXES = (".yaml", ".yml"), (".jsonl", ".ndjson")
GZIP_SUFFIXES = (".jsonl.gz", ".ndjson.gz", ".json.gz")
GZIP = b"\x1f\x8b"
OTHER_PACKINGS = {
    b"PK\x03\x04": "a zip or Office file",
    b"BZh": "a bzip2 file",
    b"\xfd7zXZ": "an xz file",
    b"\x28\xb5\x2f\xfd": "a zstd file",
    b"PAR1": "a Parquet file",
}
# A pack's other data, such as `theft.cues.yaml`, stands beside its cases.
NOT_A_CASE = ".cues"
LOOKS_LIKE_JSON = re.compile(r'\s*(?:\[\s*)?\{\s*["}]')
LOOKS_LIKE_YAML = re.compile(r"""(?im)^(?:\{\s*)?["']?(?:facts|narrative|expect)["']?\s*:|\A\s*\{\s*\w+\s*:""")


def parse_documents(text: str, name: str) -> list[Document]:
    """The name's suffix tells the format. Failing that, text is a narrative unless it looks like a case."""
    suffix = Path(name).suffix.lower()
    if not text.strip():
        return []
    if suffix in LINES_SUFFIXES:
        return [parse_json(line, name, number) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    if suffix == ".json" or (suffix not in YAML_SUFFIXES and LOOKS_LIKE_JSON.match(text)):
        document = parse_json(text, name)
        if isinstance(document.data, list):
            return [Document(item, f"{name}, case {number}") for number, item in enumerate(document.data, 1)]
        return [document]
    if suffix in YAML_SUFFIXES or LOOKS_LIKE_YAML.search(text):
        return list(parse_yaml(text, name))
    return [Document({"narrative": text}, name)]


def only_document(text: str, name: str) -> Document:
    documents = parse_documents(text, name)
    if not documents:
        raise InputError(f"{name}:1: is empty; give a case or a narrative")
    if len(documents) > 1:
        raise InputError(f"{name}:{documents[1].line}: holds {len(documents)} cases; use `batch` or `test` for many")
    return documents[0]


def case_of(document: Document) -> Case:
    try:
        return Case.from_data(document.data)
    except CaseError as fault:
        raise document.error(fault) from None


def load_case(path: str | Path) -> Case:
    return case_of(only_document(read_text(Path(path), limits.CASE_BYTES), str(path)))


def case_paths(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    found = files_under(path, ".json", *YAML_SUFFIXES, *LINES_SUFFIXES, *GZIP_SUFFIXES)
    return [file for file in found if not file.stem.endswith(NOT_A_CASE)]


def read_documents(path: Path) -> Iterator[Document | InputError]:
    """Each case in a file, or the fault that stands in its place."""
    try:
        if path.suffix.lower() in (".json", ".txt", *YAML_SUFFIXES):
            yield from parse_documents(read_text(path, limits.CASE_BYTES), str(path))
            return
        with path.open("rb") as stream:
            yield from read_lines(stream, str(path))
    except OSError as error:
        yield InputError(f"{path}: cannot be read: {error.strerror}")
    except InputError as error:
        yield error


def read_lines(stream: BinaryIO, name: str) -> Iterator[Document | InputError]:
    """JSON Lines, plain or gzipped, one at a time, so that a bad line spoils no other. Empty lines are passed over."""
    buffered = _buffered(stream)
    head = buffered.peek(8)
    if kind := next((kind for start, kind in OTHER_PACKINGS.items() if head.startswith(start)), None):
        yield InputError(f"{name}: this is {kind}; give JSON Lines, plain or gzipped")
    elif head.startswith(GZIP):
        import gzip

        try:
            yield from _read_lines(_buffered(gzip.GzipFile(fileobj=buffered)), name)
        except (gzip.BadGzipFile, EOFError, zlib.error) as error:
            yield InputError(f"{name}: a damaged gzip file, so the rest of it is not read: {error}")
    else:
        yield from _read_lines(buffered, name)


def _buffered(stream: Any) -> io.BufferedReader:
    return stream if isinstance(stream, io.BufferedReader) else io.BufferedReader(stream)


def _read_lines(stream: io.BufferedReader, name: str) -> Iterator[Document | InputError]:
    for number, line in enumerate(_bounded_lines(stream), 1):
        try:
            if line is None:
                limit = limits.CASE_BYTES // limits.MEGABYTE
                raise InputError(f"{name}:{number}: larger than the limit of {limit} MB for a case")
            text = decode(line, name, number)
            if text.strip() == "[":
                raise InputError(f"{name}:{number}: a JSON array starts here; write one whole case on each line")
            if text.strip():
                yield parse_json(text.rstrip("\n"), name, number)
        except InputError as error:
            yield error


def _bounded_lines(buffered: io.BufferedReader) -> Iterator[bytes | None]:
    """`None` stands for a line past the limit, which is never held whole."""
    wide = wide_encoding(buffered.peek(4096)[:4096])
    # Latin-1 hands each byte back as it was, and the wrapper finds every kind of line ending.
    text = io.TextIOWrapper(buffered, wide or "latin-1", errors="replace")
    while line := text.readline(limits.CASE_BYTES + 1):
        if len(line) <= limits.CASE_BYTES:
            yield line.encode("utf-8" if wide else "latin-1")
            continue
        while line and not line.endswith("\n"):
            line = text.readline(limits.CASE_BYTES)
        yield None
