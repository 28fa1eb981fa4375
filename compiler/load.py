"""The compiler, as its list of passes: find, parse, declare, lower, check dependencies."""

import gc
import hashlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from lexhorn.compiler.findings import Findings
from lexhorn.compiler.folders import files_under as files_under
from lexhorn.compiler.folders import package_folder
from lexhorn.compiler.pack_cache import cached_pack
from lexhorn.compiler.parse_cache import parse_all
from lexhorn.compiler.rules import Definition, Pack, Skip
from lexhorn.compiler.vocabulary import Term
from lexhorn.grammar import limits
from lexhorn.grammar.encoding import read_text
from lexhorn.grammar.records import record
from lexhorn.grammar.source import Diagnostic, InputError, Source, Span, suggest
from lexhorn.grammar.tree import Statement

DEFAULT_PACK = "prc"


class PackError(InputError):
    def __init__(self, diagnostics: Sequence[Diagnostic]) -> None:
        super().__init__("\n".join(map(str, diagnostics)))
        self.diagnostics = diagnostics


@record()
class Compilation:
    """`pack` is there unless some diagnostic is an error."""

    pack: Pack | None
    diagnostics: list[Diagnostic]

    def require(self) -> Pack:
        if self.pack is None:
            raise PackError([found for found in self.diagnostics if found.severity == "error"])
        return self.pack


def load_pack(name: str | Path = DEFAULT_PACK) -> Pack:
    """Compile a `.law` file, a folder of them, or a shipped pack by name."""
    root = find_pack(name)
    sources = read_sources(root)
    return cached_pack(sources, root, lambda: compile_sources(sources, root).require())


def compile_pack(name: str | Path) -> Compilation:
    root = find_pack(name)
    return compile_sources(read_sources(root), root)


def find_pack(name: str | Path) -> Path:
    shipped = {p.name: p for p in package_folder("statutes").iterdir() if p.is_dir() and p.name[0] != "_"}
    try:
        if Path(name).exists() and (str(name) not in shipped or law_files(Path(name))):
            return Path(name)
    except (OSError, ValueError) as error:
        raise InputError(f"{str(name)[:200]}: cannot be read: {getattr(error, 'strerror', error)}") from None
    if str(name).lower() in shipped:
        return shipped[str(name).lower()]
    raise InputError(f"{name}: no such file, folder or shipped pack; {suggest(str(name), sorted(shipped))}")


def law_files(path: Path) -> list[Path]:
    return files_under(path, ".law") if path.is_dir() else [path]


def read_sources(path: Path) -> list[Source]:
    paths = law_files(path)
    if not paths:
        raise InputError(f"{path}: holds no .law file")
    if sum(map(_size, paths)) > limits.PACK_BYTES:
        raise InputError(f"{path}: larger than the limit of {limits.PACK_BYTES // limits.MEGABYTE} MB for a pack")
    return [Source(str(file), read_text(file, limits.PACK_BYTES)) for file in paths]


def _size(path: Path) -> int:
    """Whoever reads the file says why it cannot be read."""
    try:
        return path.stat().st_size
    except OSError:
        return 0


@contextmanager
def _without_collecting() -> Iterator[None]:
    """Nearly all that the passes make lives on. Looking through it again and again grows faster than the pack."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


@_without_collecting()
def compile_sources(sources: Sequence[Source], root: Path | None = None) -> Compilation:
    # The passes are slow to load, and a cached pack needs none.
    from lexhorn.compiler.catalogue import catalogue
    from lexhorn.compiler.declare import declare
    from lexhorn.compiler.dependencies import check_dependencies, check_versions
    from lexhorn.compiler.lower import Lowerer
    from lexhorn.compiler.lowering_cache import lower_all
    from lexhorn.compiler.notes import read_notes
    from lexhorn.compiler.typecheck import Checker

    findings = Findings()
    declarations: list[Statement] = []
    files = parse_all(sources)
    for file in files:
        declarations += file.declarations
        findings.lost_names |= file.lost_names
        for error in file.errors:
            findings.add(error)
    header = _header(declarations, sources[0], findings)
    currency = next((name.text for name in header.listed("currency")), "")
    vocabulary = declare(declarations, currency, findings, civil=header.first("civil") is not None)

    statements = [statement for statement in declarations if statement.kind == "article"]
    lowerer = Lowerer(Checker(vocabulary, catalogue(statements), findings), statements)
    lowered = lower_all(files, lowerer)
    definitions: defaultdict[Term, list[Definition]] = defaultdict(list)
    for definition in (definition for file in lowered for definition in file.definitions):
        definitions[definition.term].append(definition)

    pack = Pack(
        name=header.name.text if header.names else "",
        title=header.text,
        digest=_digest(sources),
        root=root,
        milder_law_applies=header.first("milder_law") is not None,
        series_takes_last_law=header.first("series") is not None,
        first_offence=next((name.text for name in header.listed("first_offence")), None),
        notes=read_notes(header, findings),
        vocabulary=vocabulary,
        articles=tuple(sorted((a for file in lowered for a in file.articles), key=lambda a: a.order)),
        guidelines=tuple(sorted((g for file in lowered for g in file.guidelines), key=lambda g: g.order)),
        interpretations=tuple(authority for file in lowered for authority in file.interpretations),
        definitions={term: tuple(found) for term, found in definitions.items()},
        skips=tuple(Skip(s.span, s.text, read_notes(s, findings)) for s in declarations if s.kind == "skip"),
        milder_law_article=next((name.text for name in header.listed("milder_law")), None),
    )
    for name in (name for name in header.listed("milder_law") if name.text not in pack.versions):
        findings.error("unknown-name", name.span, f"there is no article {name.text}", suggest(name.text, pack.versions))
    check_versions(pack.articles, findings)
    check_versions(pack.guidelines, findings)
    check_dependencies(pack, findings)
    return Compilation(None if findings.failed else pack, findings.sorted())


def _header(declarations: Sequence[Statement], first: Source, findings: Findings) -> Statement:
    headers = [statement for statement in declarations if statement.kind == "pack"]
    for again in headers[1:]:
        message = f"a pack has one `pack` declaration, and there is one at {headers[0].span}"
        findings.error("duplicate", again.span, message, "keep one, or check the folders apart")
    if headers:
        findings.at_most_once(headers[0], "currency", "first_offence")
        return headers[0]
    start = Span(first, 0, 0)
    if not findings.failed:
        help = 'start with `pack NAME "Title"`, or name the folder that holds the whole pack'
        findings.error("pack", start, "there is no `pack` declaration", help)
    return Statement(start, "pack")


def _digest(sources: Sequence[Source]) -> str:
    """The same texts give the same digest, whatever their names or order."""
    each = sorted(hashlib.sha256(source.text.encode()).digest() for source in sources)
    return hashlib.sha256(b"".join(each)).hexdigest()
