"""The fitted numbers, and their file: plain arrays and a line of JSON, never a pickle."""

import io
import json
import zipfile
import zlib
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Annotated, Any

import numpy as np
from pydantic import BaseModel, ConfigDict, Field

from lexhorn.agents.models.features import BUCKETS, ROWS, Floats, Ids, Table
from lexhorn.grammar import limits
from lexhorn.grammar.source import InputError

FORMAT = 2
# The signs given to each network. New ones go last, and an older network takes only those that it knows.
SHORTLIST_INPUTS, CONFIDENCE_INPUTS, BLAME_INPUTS = 36, 15, 14
LARGEST_UNPACKED = 200 * limits.MEGABYTE


class Head(BaseModel):
    """One kind of conduct that was fitted. `shown` are its needs that narratives seldom put into words.

    `beside` counts, for each other action, the defendants who were convicted of both.
    """

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)

    action: str
    needs: list[str]
    shown: list[str]
    cases: int = Field(ge=0)
    joint_cases: int = Field(ge=0)
    bias: float
    cue_precision: float
    cue_recall: float
    beside: dict[str, Annotated[int, Field(ge=0)]] = {}

    def share_beside(self, action: str) -> float:
        return self.beside.get(action, 0) / (self.cases + 2)


class Practice(BaseModel):
    """From which amount courts found an evaluative term met. The odds are even at `start`, and rise by `slope`.

    With no slope, `start` is only an amount from which they are known to have convicted.
    """

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)

    action: str
    finding: str
    measure: str
    start: float = Field(ge=1)
    slope: float | None = Field(gt=0)
    cases: int = Field(ge=0)


class Way(BaseModel):
    """A fact and its value, which say how an action was done."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)

    action: str
    claim: str
    bias: float


@dataclass(frozen=True)
class Ways:
    ways: list[Way]
    margins: Table

    @cached_property
    def places(self) -> dict[tuple[str, str], int]:
        return {(way.action, way.claim): place for place, way in enumerate(self.ways)}


@dataclass(frozen=True)
class Network:
    """Layers with a rectifier between them, which end in the log-odds."""

    layers: tuple[tuple[Floats, Floats], ...]

    def odds(self, inputs: Floats) -> Floats:
        inputs = inputs[:, : len(self.layers[0][0])]
        for position, (matrix, bias) in enumerate(self.layers):
            inputs = (np.maximum(inputs, 0) if position else inputs) @ matrix + bias
        return inputs[:, 0]

    def chances(self, inputs: Floats) -> Floats:
        return np.exp(-np.logaddexp(0, -self.odds(inputs)))


@dataclass(frozen=True, eq=False)
class Roles:
    """A linear classifier, with a rarity and a weight for each of its sorted `buckets`."""

    buckets: Ids
    rarity: Floats
    weights: Floats
    bias: float

    def odds(self, ids: Ids) -> float:
        """The log-odds that a defendant whose role has these buckets did wrong."""
        places = self.buckets.searchsorted(ids).clip(max=len(self.buckets) - 1)
        places = places[self.buckets[places] == ids]
        rarity = self.rarity[places].astype(float)
        return self.bias + float((self.weights[places] * rarity).sum() / (np.sqrt((rarity**2).sum()) or 1))


@dataclass(frozen=True, eq=False)
class TextModel:
    """`seen` counts the narratives that have each bucket, of `narratives` in all.

    `margins` has one more column than there are heads, for a narrative with no crime in it.
    """

    heads: list[Head]
    lawful_bias: float
    narratives: int
    seen: Ids
    margins: Table
    centres: Table
    ways: Ways
    roles: Roles | None = None

    @cached_property
    def rarity(self) -> Floats:
        return rarity_of(self.seen, self.narratives)

    @cached_property
    def known_rarity(self) -> Floats:
        return self.rarity * (self.seen > 0)


def rarity_of(seen: Ids, narratives: int) -> Floats:
    return np.log((narratives + 3) / np.maximum(seen, 2)).astype(np.float32)


@dataclass(frozen=True, eq=False)
class Weights:
    """`shortlist` ranks candidates by the text and the cues; `confidence` also hears what the kernel made of them.

    `blame` tells a lone defendant who did wrong from a victim or an onlooker.
    """

    text: TextModel
    shortlist: Network
    confidence: Network
    practices: tuple[Practice, ...] = ()
    blame: Network | None = None


def packed(weights: Weights) -> bytes:
    """The same weights give the same bytes."""
    text = weights.text
    networks = {"shortlist": weights.shortlist, "confidence": weights.confidence, "blame": weights.blame}
    about = {
        "format": FORMAT,
        "narratives": text.narratives,
        "heads": [head.model_dump() for head in text.heads],
        "lawful_bias": text.lawful_bias,
        "ways": [way.model_dump() for way in text.ways.ways],
        "practices": [practice.model_dump() for practice in weights.practices],
        **({"role_bias": text.roles.bias} if text.roles else {}),
        **{name: [[m.tolist(), b.tolist()] for m, b in one.layers] for name, one in networks.items() if one},
    }
    arrays: dict[str, Any] = {"about": np.frombuffer(json.dumps(about).encode(), np.uint8), "seen": text.seen}
    for name, table in (("margins", text.margins), ("centres", text.centres), ("ways", text.ways.margins)):
        arrays[f"{name}_steps"] = np.diff(table.rows, prepend=0).astype(np.int32)
        arrays[f"{name}_heads"] = table.heads.astype(np.uint16)
        arrays[f"{name}_values"] = table.values.astype(np.float16)
    if text.roles:
        arrays["role_steps"] = np.diff(text.roles.buckets, prepend=0).astype(np.int32)
        arrays["role_values"] = np.array([text.roles.rarity, text.roles.weights], np.float16)
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, array in arrays.items():
            np.save(member := io.BytesIO(), array, allow_pickle=False)
            archive.writestr(zipfile.ZipInfo(f"{name}.npy"), member.getvalue(), zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def read_weights(path: Path) -> Weights:
    try:
        return _read(path, path.stat().st_mtime_ns)
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror}") from None
    except (ValueError, KeyError, TypeError, IndexError, EOFError, RuntimeError, zipfile.BadZipFile, zlib.error):
        raise InputError(f"{path}: is not a model of this version, or is damaged; run `lexhorn train` again") from None


@lru_cache(maxsize=2)
def _read(path: Path, changed: int) -> Weights:
    with zipfile.ZipFile(path) as archive:
        if sum(member.file_size for member in archive.infolist()) > LARGEST_UNPACKED:
            raise InputError(f"{path}: unpacks to more than the limit of {LARGEST_UNPACKED // limits.MEGABYTE} MB")
        arrays = {name[:-4]: np.load(io.BytesIO(archive.read(name)), allow_pickle=False) for name in archive.namelist()}
    about = json.loads(arrays["about"].tobytes())
    heads = [Head.model_validate(head) for head in about["heads"]]
    _require(about["format"] == FORMAT and arrays["seen"].shape == (BUCKETS,) and len(heads) > 0)
    ways = [Way.model_validate(way) for way in about["ways"]]
    margins, centres = _table(arrays, "margins", len(heads) + 1), _table(arrays, "centres", len(heads))
    text = TextModel(
        heads,
        float(about["lawful_bias"]),
        int(about["narratives"]),
        arrays["seen"].astype(np.int32),
        margins,
        centres,
        Ways(ways, _table(arrays, "ways", len(ways))),
        _roles(arrays, float(about["role_bias"])) if "role_bias" in about else None,
    )
    _require(np.isfinite(text.lawful_bias) and text.narratives > 0)
    return Weights(
        text,
        _network(about["shortlist"], SHORTLIST_INPUTS),
        _network(about["confidence"], CONFIDENCE_INPUTS),
        tuple(map(Practice.model_validate, about.get("practices", ()))),
        _network(about["blame"], BLAME_INPUTS) if "blame" in about else None,
    )


def _network(layers: Any, width: int) -> Network:
    network = Network(tuple((np.array(matrix, float), np.array(bias, float)) for matrix, bias in layers))
    _require(np.isfinite(network.odds(np.ones((1, width)))).all())
    return network


def _table(arrays: dict[str, Any], name: str, width: int) -> Table:
    steps, columns = (arrays[f"{name}_{part}"].astype(np.int32) for part in ("steps", "heads"))
    values = arrays[f"{name}_values"].astype(np.float32)
    _require(steps.shape == columns.shape == values.shape == (len(steps),) and np.isfinite(values).all())
    _require((steps >= 0).all() and steps.sum() < ROWS and ((columns >= 0) & (columns < width)).all())
    return Table(np.cumsum(steps, dtype=np.int32), columns, values)


def _roles(arrays: dict[str, Any], bias: float) -> Roles:
    steps, values = arrays["role_steps"].astype(np.int32), arrays["role_values"].astype(np.float32)
    _require(steps.ndim == 1 and values.shape == (2, len(steps)) and np.isfinite([bias, values.sum()]).all())
    _require(len(steps) > 0 and (steps >= 0).all() and steps.sum() < BUCKETS)
    return Roles(np.cumsum(steps, dtype=np.int32), values[0], values[1], bias)


def _require(condition: object) -> None:
    if not condition:
        raise ValueError
