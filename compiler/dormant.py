"""Records that are read from the cache when first touched, since one case needs few of a code's rules.

A dormant record is an empty instance of a subclass of its kind. The first look at a field fills it in and makes it a
plain record of that kind, so it keeps its identity, and costs nothing afterwards.
"""

import dataclasses
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from itertools import accumulate, count
from typing import Any

from lexhorn.compiler import cache_files
from lexhorn.compiler.cache_files import Builders, field_names
from lexhorn.compiler.quantities import Type
from lexhorn.compiler.rules import Article, Authority, Clause, Definition
from lexhorn.compiler.vocabulary import Action, Fact, Notes, Sanction, Term
from lexhorn.grammar.source import Source
from lexhorn.grammar.tree import Statement

# Each compares by identity, so a dormant one can be a key.
KINDS = (Action, Article, Authority, Clause, Definition, Fact, Notes, Term)
SIZE_BYTES = 8
# A set of more names than this is stored once, however many rules have it.
FEW_NAMES = 4
_set = object.__setattr__


def _record(position: int) -> None:
    """Stands in an entry for the record at this position."""


def _value(position: int) -> None:
    """Stands in an entry for a value that many records hold."""


class _Shared(int):
    pass


class _Writer(cache_files.Writer):
    def __init__(self, sources: Sequence[Source]) -> None:
        super().__init__(sources)
        self.records: list[Any] = []
        self.values: list[object] = []
        self._places: dict[object, int] = {}
        self.shares = True

    def reducer_override(self, value: Any) -> Any:
        kind = type(value)
        # Notes with no statement are empty, and each has one holder.
        if kind in KINDS and (kind is not Notes or value.statement):
            return _record, (self._place(value, value, self.records),)
        if kind is _Shared:
            return _value, (int(value),)
        if kind is Sanction and self.shares:
            return _value, (self._place(value, value, self.values),)
        if kind is Type and self.shares:
            return _value, (self._place((value, value.labels, value.unit), value, self.values),)
        return super().reducer_override(value)

    def fields_of(self, record: Any) -> tuple[Any, ...]:
        if type(record) is Notes and record.statement:
            # Trees are half of a pack, and deciding a case reads none. One is found again by its place.
            place: Any = record.statement.span
            record = dataclasses.replace(record, statement=place)
        return tuple(
            _Shared(self._place(value, value, self.values))
            if type(value) is frozenset and len(value) > FEW_NAMES
            else value
            for value in super().fields_of(record)
        )

    def _place(self, key: object, value: object, table: list[Any]) -> int:
        if key not in self._places:
            self._places[key] = len(table)
            table.append(value)
        return self._places[key]


def written(root: object, sources: Sequence[Source]) -> bytes:
    writer = _Writer(sources)
    parts = [writer.written(root)]
    # Writing one record finds others, which join the list.
    parts += (writer.written(writer.fields_of(record)) for record in writer.records)
    writer.shares = False
    kinds = bytes(KINDS.index(type(record)) for record in writer.records)
    head = writer.written((kinds, [0, *accumulate(map(len, parts))], writer.values))
    return b"".join([len(head).to_bytes(SIZE_BYTES), head, *parts])


class Store:
    """Takes no lock: of two threads that read one record, both use the fields of the first to finish."""

    def __init__(
        self,
        payload: bytes,
        sources: Sequence[Source],
        builders: Builders,
        trees: Callable[[], Mapping[Any, Statement]],
    ) -> None:
        self._payload, self._trees = payload, cache(trees)
        self._body = SIZE_BYTES + int.from_bytes(payload[:SIZE_BYTES])
        kinds, self._starts, values = cache_files.Reader(sources, builders).load(payload[SIZE_BYTES : self._body])
        dormant_kinds = [self._dormant_kind(kind) for kind in KINDS]
        records: list[Any] = list(map(object.__new__, map(dormant_kinds.__getitem__, kinds)))
        self._positions = dict(zip(map(id, records), count(1)))
        self._read: dict[int, Any] = {}
        shared = {(__name__, "_record"): records.__getitem__, (__name__, "_value"): values.__getitem__}
        self._reader = cache_files.Reader(sources, {**builders, **shared})

    def root(self) -> Any:
        return self._part(0)

    def _part(self, position: int) -> Any:
        start, end = self._starts[position : position + 2]
        return self._reader.load(self._payload[self._body + start : self._body + end])

    def _dormant_kind(self, kind: Any) -> type:
        names = field_names(kind)

        def look_up(record: Any, name: str) -> Any:
            if name not in names:
                raise AttributeError(f"{kind.__name__!r} object has no attribute {name!r}")
            self._wake(record, kind, name)
            return getattr(record, name)

        def reduce(record: Any, protocol: int) -> Any:
            self._wake(record, kind, names[-1])
            return record.__reduce_ex__(protocol)

        return type(kind.__name__, (kind,), {"__slots__": (), "__getattr__": look_up, "__reduce_ex__": reduce})

    def _wake(self, record: Any, kind: Any, wanted: str) -> None:
        position = self._positions[id(record)]
        values = self._read.get(position) or self._read.setdefault(position, self._part(position))
        fields = dict(zip(field_names(kind), values, strict=True))
        place = fields.pop("statement") if kind is Notes else None
        for name, value in fields.items():
            _set(record, name, value)
        if place:
            if wanted != "statement":
                return
            _set(record, "statement", self._trees()[place])
        _set(record, "__class__", kind)
