"""Each file's rules, kept on disk with a list of what the compiler looked up in the rest of the pack to make them.

A file is lowered again only if its own text has changed, or the answer to one of those look-ups.
"""

import copy
import dataclasses
import hashlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, cast

from lexhorn.compiler import cache_files, lower
from lexhorn.compiler.findings import Findings
from lexhorn.compiler.lower import Lowered, Lowerer
from lexhorn.compiler.pack_cache import BUILDERS
from lexhorn.compiler.parse_cache import statements_by_place
from lexhorn.compiler.typecheck import Catalogue, Checker
from lexhorn.compiler.vocabulary import Sanction, Term, Vocabulary
from lexhorn.grammar import source
from lexhorn.grammar.source import Source, Span
from lexhorn.grammar.tree import File, Statement

# A table, and a key in it. `None` stands for the whole table.
LookUp = tuple[str, str | None]
# Of a declaration, these have no bearing on a rule that uses it.
UNREAD = frozenset({"span", "notes", "description"})


def lower_all(files: Sequence[File], lowerer: Lowerer) -> list[Lowered]:
    folder = cache_files.folder_for([file.source for file in files], "rules")
    if folder is None:
        return [lowerer.file(file) for file in files]
    cache = _Cache(folder, files, lowerer)
    lowered = [cache.read(file) or cache.lower(file) for file in files]
    if cache.grown:
        cache_files.prune(folder, ".rules")
    return lowered


class _Cache:
    def __init__(self, folder: Path, files: Sequence[File], lowerer: Lowerer) -> None:
        self._folder, self._lowerer, self.grown = folder, lowerer, False
        self._texts = {file.source: cache_files.text_digest(file.source) for file in files}
        self._answers = _Answers(lowerer, self._texts)
        self._builders: cache_files.Builders = {
            **BUILDERS,
            **cache_files.builders_of(lower),
            (source.__name__, "Diagnostic"): source.Diagnostic,
            (__name__, "_statement"): statements_by_place(files).__getitem__,
            (__name__, "_sanction"): lowerer.checker.vocabulary.sanctions.__getitem__,
            (__name__, "_term"): lambda name, position: lowerer.terms[name][position],
        }

    def read(self, file: File) -> Lowered | None:
        payload = cache_files.read_entry(self._entry(file))
        # An entry that is not what `lower` wrote may show it in any way.
        with suppress(Exception):
            look_ups, digest, body = cache_files.Reader([], {}).read(payload)
            if self._answers.digest(look_ups) == digest:
                lowered, warnings = cache_files.Reader(self._sources(file, look_ups), self._builders).load(body)
                for warning in warnings:
                    self._lowerer.findings.add(warning)
                return lowered if isinstance(lowered, Lowered) else None
        return None

    def lower(self, file: File) -> Lowered:
        asked: dict[LookUp, None] = {}
        findings = Findings()
        findings.lost_names = self._lowerer.findings.lost_names
        lowered = _watched(self._lowerer, findings, asked).file(file)
        for diagnostic in findings.sorted():
            self._lowerer.findings.add(diagnostic)
        # The use of a lost name is a fault too, though it is not reported.
        if not (findings.failed or findings.lost_names or file.errors):
            look_ups = list(asked)
            with suppress(RecursionError):
                writer = _Writer(self._sources(file, look_ups), self._lowerer.terms)
                body = writer.written((lowered, findings.sorted()))
                cache_files.write_entry(
                    self._entry(file), writer.written((look_ups, self._answers.digest(look_ups), body))
                )
            self.grown = True
        return lowered

    def _entry(self, file: File) -> Path:
        key = hashlib.sha256(cache_files.code_digest("grammar", "compiler") + self._texts[file.source])
        return self._folder / f"{key.hexdigest()}.rules"

    def _sources(self, file: File, look_ups: Sequence[LookUp]) -> list[Source]:
        """Its own, and those from which it borrows clauses."""
        lenders = (self._lowerer.versions.get(key or "", ()) for table, key in look_ups if table == "versions")
        return [file.source, *(version.span.source for versions in lenders for version in versions)]


def _tables(lowerer: Lowerer) -> dict[str, Mapping[str, Any]]:
    """All that a lowerer can learn of other files."""
    vocabulary, catalogue = lowerer.checker.vocabulary, lowerer.checker.catalogue
    return {
        "vocabulary": {field.name: getattr(vocabulary, field.name) for field in dataclasses.fields(vocabulary)},
        **{name: getattr(vocabulary, name) for name in ("actions", "actor", "parameters")},
        **{name: getattr(catalogue, name) for name in ("covers", "tagged", "offences")},
        "terms": dict(lowerer.terms),
        "versions": dict(lowerer.versions),
    }


class _Answers:
    """Digests that do not change when a declaration only moves, or is described in other words."""

    def __init__(self, lowerer: Lowerer, texts: Mapping[Source, bytes]) -> None:
        self._tables, self._texts = _tables(lowerer), texts
        self._of_values: dict[int, str] = {}
        self._of_look_ups: dict[LookUp, str] = {}

    def digest(self, look_ups: Sequence[LookUp]) -> str:
        # The checker also asks whether the pack has any action.
        return _digest([bool(self._tables["actions"]), *map(self._answer, look_ups)])

    def _answer(self, look_up: LookUp) -> str:
        if look_up not in self._of_look_ups:
            table, key = look_up
            found: Any = self._tables[table] if key is None else self._tables[table].get(key)
            # A term's actions are read through this table alone, so a new action changes no other action's answer.
            reach = [self._described(term.actions) for term in found or ()] if table == "terms" and key else []
            self._of_look_ups[look_up] = _digest([self._described(found), reach])
        return self._of_look_ups[look_up]

    def _described(self, value: Any) -> str:
        if id(value) in self._of_values:
            return self._of_values[id(value)]
        parts: object
        if isinstance(value, Statement):
            parts = self._texts[value.span.source], value.span.start
        elif dataclasses.is_dataclass(value):
            kind: Any = type(value)
            unread = UNREAD | {"actions"} if kind is Term else UNREAD
            parts = [self._described(getattr(value, n)) for n in cache_files.field_names(kind) if n not in unread]
        elif isinstance(value, dict):
            parts = sorted((key, self._described(item)) for key, item in value.items())
        elif isinstance(value, list | tuple):
            parts = [*map(self._described, value)]
        elif isinstance(value, frozenset):
            parts = sorted(value)
        else:
            return repr(value)
        return self._of_values.setdefault(id(value), _digest(parts))


def _digest(parts: object) -> str:
    return hashlib.blake2b(repr(parts).encode(), digest_size=16).hexdigest()


class _WatchedTable(Mapping[str, Any]):
    def __init__(self, name: str, table: Mapping[str, Any], asked: dict[LookUp, None]) -> None:
        self._name, self._table, self._asked = name, table, asked

    def __getitem__(self, key: str) -> Any:
        self._asked[self._name, key] = None
        if key not in self._table:
            raise KeyError(key)
        return self._table[key]

    def __iter__(self) -> Iterator[str]:
        self._asked[self._name, None] = None
        return iter(self._table)

    def __len__(self) -> int:
        self._asked[self._name, None] = None
        return len(self._table)

    def __bool__(self) -> bool:
        return bool(self._table) if self._name == "actions" else len(self) > 0


class _WatchedVocabulary:
    def __init__(self, real: Vocabulary, asked: dict[LookUp, None]) -> None:
        self.actions, self.actor, self.parameters = (
            _WatchedTable(name, getattr(real, name), asked) for name in ("actions", "actor", "parameters")
        )
        self._fields = _WatchedTable("vocabulary", vars(real), asked)

    def __getattr__(self, name: str) -> Any:
        return self._fields[name]

    def with_heirs(self, actions: frozenset[str]) -> frozenset[str]:
        return frozenset(heir for action in actions for heir in self.actions[action].heirs)


def _watched(lowerer: Lowerer, findings: Findings, asked: dict[LookUp, None]) -> Lowerer:
    """The same lowerer, which notes each look-up in `asked`."""

    def table(owner: object, name: str) -> Any:
        return _WatchedTable(name, getattr(owner, name), asked)

    vocabulary = cast(Vocabulary, _WatchedVocabulary(lowerer.checker.vocabulary, asked))
    catalogue = Catalogue(*(table(lowerer.checker.catalogue, name) for name in ("covers", "tagged", "offences")))
    watched = copy.copy(lowerer)
    watched.checker, watched.findings = Checker(vocabulary, catalogue, findings), findings
    watched.terms, watched.versions = table(lowerer, "terms"), table(lowerer, "versions")
    return watched


def _statement(place: Span) -> None:
    """Stands in an entry for the syntax tree at this place."""


def _sanction(name: str) -> None:
    """Stands in an entry for the vocabulary's own sanction."""


def _term(name: str, position: int) -> None:
    """Stands in an entry for one of the vocabulary's terms of this name."""


class _Writer(cache_files.Writer):
    def __init__(self, sources: Sequence[Source], terms: Mapping[str, list[Term]]) -> None:
        super().__init__(sources)
        self._terms = terms

    def reducer_override(self, value: Any) -> Any:
        if type(value) is Statement:
            return _statement, (value.span,)
        if type(value) is Sanction:
            return _sanction, (value.name,)
        if type(value) is Term:
            return _term, (value.name, self._terms[value.name].index(value))
        return super().reducer_override(value)
