"""Text as hashed characters and pairs of characters, so that fitted weights hold none of it."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from lexhorn.agents.reader.matching import Matcher
from lexhorn.agents.reader.text import DEFENDANT, IGNORED, Clause

Ids = NDArray[np.int32]
Floats = NDArray[np.floating[Any]]

BITS = 20
BUCKETS = 1 << BITS
# The tables have a row for each bucket of the whole account, and then for each of a defendant's own part.
ROWS = 2 * BUCKETS
MOST_CLAUSES = 600
FULL_ROW = 40
# A bucket in fewer narratives than this is left out: it could only identify a case.
LEAST_SEEN = 3
CODEFENDANT = "\x03"
NAME = re.compile(f"([{DEFENDANT}{CODEFENDANT}])\\1+")
DIGITS = re.compile("[0-9._]+")
MIXER = np.uint64(0x9E3779B97F4A7C15)
ONE, FOLD, UNUSED_BITS = np.uint64(1), np.uint64(29), np.uint64(64 - BITS)
# Prior convictions and the defence's story say nothing of what was done.
HEARD = ("account", "argument", "evidence")


def hashed(text: str) -> tuple[Ids, Ids]:
    """The bucket of each character and of each pair. None spans a line end or an ignored word."""
    singles, pairs, _, usable = _hashes(text)
    return singles[usable], pairs[usable[:-1] & usable[1:]]


def _hashes(text: str) -> tuple[Ids, Ids, NDArray[np.bool_], NDArray[np.bool_]]:
    """By place: the bucket of the character and of the pair, whether a line ends there, and whether it counts."""
    text = NAME.sub(r"\1", DIGITS.sub("0", text))
    codes = np.frombuffer(text.encode("utf-32-le", "surrogatepass"), np.uint32).astype(np.uint64)
    singles, breaks = _mixed(codes), codes == ord("\n")
    return _bucket(singles), _bucket(_mixed(singles[:-1] + codes[1:])), breaks, (codes != ord(IGNORED)) & ~breaks


def _mixed(values: NDArray[np.uint64]) -> NDArray[np.uint64]:
    values = (values + ONE) * MIXER
    return values ^ (values >> FOLD)


def _bucket(values: NDArray[np.uint64]) -> Ids:
    return ((values * MIXER) >> UNUSED_BITS).astype(np.int32)


@dataclass(frozen=True)
class Vector:
    """Sparse, with sorted `ids`."""

    ids: Ids
    values: Floats

    def weighted(self, weights: Floats) -> "Vector":
        """Of length 1, without the buckets that have no weight."""
        values = self.values * weights[self.ids]
        kept = values > 0
        return Vector(self.ids[kept], values[kept] / (np.linalg.norm(values) or 1))


@dataclass(frozen=True)
class Table:
    """A sparse matrix from rows to heads, sorted by row."""

    rows: Ids
    heads: Ids
    values: Floats

    @staticmethod
    def of(columns: Sequence[Vector]) -> "Table":
        columns = columns or [counted("")]
        rows = np.concatenate([column.ids for column in columns])
        heads = np.repeat(np.arange(len(columns), dtype=np.int32), [len(column.ids) for column in columns])
        order = np.argsort(rows, kind="stable")
        return Table(rows[order], heads[order], np.concatenate([column.values for column in columns])[order])

    @cached_property
    def _starts(self) -> Ids:
        return np.concatenate([[0], np.cumsum(np.bincount(self.rows, minlength=ROWS))]).astype(np.int32)

    @cached_property
    def _full_rows(self) -> tuple[Ids, Floats]:
        """Common words weigh in most heads, and are multiplied faster as a matrix. Its row 0 stands for the rest."""
        full = np.flatnonzero(np.diff(self._starts) >= FULL_ROW)
        places = np.zeros(ROWS, np.int32)
        places[full] = np.arange(1, len(full) + 1)
        matrix = np.zeros((len(full) + 1, self.heads.max(initial=0) + 1), np.float32)
        matrix[places[self.rows], self.heads] = self.values
        return places, matrix

    def times(self, vector: Vector, width: int, offset: int = 0) -> Floats:
        ids = vector.ids.astype(np.intp) + offset
        full_places, matrix = self._full_rows
        is_full = (rows := full_places[ids]) > 0
        starts = self._starts[ids]
        lengths = (self._starts[ids + 1] - starts) * ~is_full
        # Of these rows' entries, one row after another.
        places = (starts - lengths.cumsum() + lengths).repeat(lengths)
        places += np.arange(len(places))
        products = self.values.take(places) * vector.values.repeat(lengths)
        sums = np.bincount(self.heads.take(places), products, width).astype(float)
        if is_full.any():
            # Not `@`, whose rounding depends on the machine's linear algebra library.
            sums[: matrix.shape[1]] += np.einsum("i,ij", vector.values[is_full], matrix[rows[is_full]])
        return sums

    @cached_property
    def _columns(self) -> dict[int, tuple[Ids, Floats]]:
        return {}

    def column(self, ids: Ids, head: int) -> Floats:
        if head not in self._columns:
            own = np.flatnonzero(self.heads == head)
            # The last row is past every id, so that each has a place.
            self._columns[head] = np.append(self.rows[own], np.int32(ROWS)), np.append(self.values[own], 0.0)
        rows, values = self._columns[head]
        places = rows.searchsorted(ids)
        return np.where(rows[places] == ids, values[places], 0.0)


def counted(text: str) -> Vector:
    ids, counts = np.unique(np.concatenate(hashed(text)), return_counts=True)
    return Vector(ids, (1 + np.log(counts)).astype(np.float32))


def buckets_of(texts: Sequence[str]) -> list[Ids]:
    """For each text its buckets, sorted and each once. Short texts cost far less together than apart."""
    singles, pairs, breaks, usable = _hashes("\n".join(text.replace("\n", IGNORED) for text in texts))
    owners, paired = breaks.cumsum() << BITS, usable[:-1] & usable[1:]
    keys = np.sort(np.concatenate([(owners + singles)[usable], (owners[:-1] + pairs)[paired]]))
    keys = keys[np.diff(keys, prepend=-1) > 0]
    ids, ends = (keys % BUCKETS).astype(np.int32), keys.searchsorted(np.arange(len(texts) + 1) << BITS).tolist()
    return [ids[start:end] for start, end in pairwise(ends)]


def joined(text: str, clauses: Iterable[Clause]) -> str:
    return "\n".join(text[clause.start : clause.end] for clause in clauses)


def whole_account(matcher: Matcher) -> Vector:
    return counted(joined(matcher.text, (c for c in matcher.narrative.clauses if c.voice in HEARD)))


@dataclass(frozen=True)
class Part:
    """One defendant's part in an account. In `text` their name is told apart from the other defendants'."""

    text: str
    clauses: list[Clause]

    @cached_property
    def vector(self) -> Vector:
        return counted(joined(self.text, self.clauses))

    @cached_property
    def buckets(self) -> list[tuple[Clause, Ids]]:
        clauses = self.clauses[:MOST_CLAUSES]
        return list(zip(clauses, buckets_of([self.text[c.start : c.end] for c in clauses]), strict=True))

    @cached_property
    def every_bucket(self) -> Ids:
        """Those of one clause after another."""
        return np.concatenate([np.zeros(0, np.int32), *(ids for _, ids in self.buckets)])


def part_of(matcher: Matcher, name: str) -> Part:
    people, letters = matcher.people, list(matcher.text)
    told = [clause for clause in matcher.narrative.clauses if clause.voice in ("account", "argument")]
    if len(people.everyone) == 1:
        return Part(matcher.text, told)
    for mention in people.mentions:
        if name not in mention.defendants:
            letters[mention.start : mention.end] = matcher.text[mention.start : mention.end].replace(
                DEFENDANT, CODEFENDANT
            )
    own = [c for c in told if name in people.subject(c.end - 1) or name in people.among(c.start, c.end)]
    return Part("".join(letters), own or told[:1])
