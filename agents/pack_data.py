"""A pack's TOML data files, checked against a model."""

import tomllib
from pathlib import Path
from typing import Annotated, Any, TypeVar

import regex
from pydantic import BeforeValidator, ConfigDict, ValidationError

from lexhorn.adjudicator.case import Written
from lexhorn.adjudicator.documents import CaseError
from lexhorn.compiler.rules import Pack
from lexhorn.grammar.encoding import read_text
from lexhorn.grammar.limits import MEGABYTE
from lexhorn.grammar.source import InputError


def _compiled(value: Any) -> Any:
    """A list of patterns is their alternation."""
    parts = value if isinstance(value, list) else [value]
    if not parts or not all(isinstance(part, str) and part for part in parts):
        raise ValueError("a pattern, or a list of patterns, is needed here")
    try:
        return regex.compile("|".join(parts), regex.MULTILINE)
    except regex.error as error:
        raise ValueError(f"not a regular expression: {error}") from None


Pattern = Annotated[regex.Pattern[str], BeforeValidator(_compiled)]


class Table(Written):
    model_config = ConfigDict(arbitrary_types_allowed=True)


Data = TypeVar("Data", bound=Table)


def path_of(pack: Pack, name: str) -> Path | None:
    """`edits.toml` in a pack's folder, or `town.edits.toml` beside `town.law`."""
    if pack.root is None:
        return None
    path = pack.root / name if pack.root.is_dir() else pack.root.with_suffix(f".{name}")
    return path if path.is_file() else None


def load(path: Path, model: type[Data]) -> Data:
    return checked(read_toml(path), path, model)


def read_toml(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(read_text(path, MEGABYTE))
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise InputError(f"{path}: not valid TOML: {error}") from None


def checked(data: dict[str, Any], path: Path, model: type[Data]) -> Data:
    try:
        return model.model_validate(data)
    except ValidationError as invalid:
        fault = invalid.errors()[0]
    cause = fault.get("ctx", {}).get("error")
    place = (*fault["loc"], *([key] if (key := getattr(cause, "key", None)) else []))
    raise InputError(f"{path}: {CaseError(place, str(cause or fault['msg'].lower()))}")
