"""How a jurisdiction cites and quotes: `words/citations.toml`, with what a pack's own `citations.toml` replaces."""

import tomllib
from fractions import Fraction
from functools import lru_cache
from pathlib import Path
from typing import Any

import regex
from pydantic import Field

from lexhorn.agents.documents.numbers import number
from lexhorn.agents.documents.sections import HALF_WIDTH
from lexhorn.agents.pack_data import Pattern, Table, checked, path_of, read_toml
from lexhorn.agents.verification.findings import Place
from lexhorn.agents.verification.records import bare
from lexhorn.compiler.rules import Pack
from lexhorn.grammar.source import InputError

FILE = "citations.toml"
DEFAULT = Path(__file__).parent / "words" / FILE


class Citing(Table):
    instrument: Pattern
    legal_title: Pattern
    title_noise: Pattern
    pinpoint: Pattern
    first_pinpoint: Pattern
    joiner: Pattern
    quotation: Pattern
    paraphrase: Pattern
    appendix: Pattern
    before_heading: Pattern
    after_heading: Pattern
    ellipsis: Pattern
    short_titles: dict[str, str]


class Texts(Table):
    article: Pattern
    point: Pattern
    item: Pattern
    division: Pattern
    deleted: Pattern
    starts: Pattern
    revised: Pattern
    repeals: Pattern
    lapsed: Pattern


class Amending(Table):
    title: Pattern
    target: Pattern
    wording: Pattern
    new_articles: Pattern
    whole: Pattern
    new_paragraphs: Pattern
    new_item: Pattern
    changed_item: Pattern
    changed_paragraphs: Pattern
    removal: Pattern


class PartWords(Table):
    proceedings_end: Pattern
    account: Pattern
    findings: Pattern
    history: Pattern
    born: Pattern
    charge: Pattern
    attributed_charge: Pattern
    testimony: Pattern


class FigureWords(Table):
    amount: Pattern
    roughly: Pattern
    threshold: Pattern
    threshold_before: Pattern
    total: Pattern
    reckoning: Pattern
    fine: Pattern
    fine_sanction: str
    duration: Pattern
    recommendation: Pattern
    adopted: Pattern
    not_adopted: Pattern
    up_to: Pattern
    at_least: Pattern
    span: Pattern
    custody_days: Pattern
    custody: Pattern
    released: Pattern
    served: Pattern
    mitigated: Pattern
    reached: Pattern
    earlier_sentence: Pattern
    stated_range: Pattern
    asked_for: Pattern
    units: dict[str, tuple[str, Fraction]]


class Omitting(Table):
    proviso: Pattern
    exception: Pattern
    negation: Pattern


class Adverse(Table):
    about: str
    fact: Pattern
    weighed: Pattern


class Probation(Table):
    longest_term: int
    limits: dict[str, tuple[int, int]]


class Style(Table):
    __hash__ = object.__hash__

    file: str
    numeral: str
    citing: Citing
    texts: Texts
    amending: Amending
    parts: PartWords
    figures: FigureWords
    omitting: Omitting
    charge_table: str = ""
    probation: Probation | None = None
    holdings: dict[str, Pattern] = Field(default_factory=dict)
    adverse: list[Adverse] = Field(default_factory=list)

    def key_of(self, title: str) -> str:
        """The same for every way of writing one instrument's title."""
        title = self.citing.short_titles.get(title, title).translate(HALF_WIDTH)
        return bare(self.citing.title_noise.sub("", title))

    def place_of(self, table: str) -> Place:
        lines = Path(self.file).read_text(encoding="utf-8", errors="replace").split("\n")
        return Place(file=self.file, line=next((n for n, line in enumerate(lines, 1) if f"[{table}]" in line), 1))


@lru_cache(maxsize=4)
def style_of(pack: Pack | None) -> Style:
    data, path = tomllib.loads(DEFAULT.read_text(encoding="utf-8")), path_of(pack, FILE) if pack else None
    for key, value in read_toml(path).items() if path else ():
        data[key] = data[key] | value if isinstance(value, dict) and isinstance(data.get(key), dict) else value
    units = data["figures"].get("units", {}) if isinstance(data["figures"], dict) else {}
    names = "|".join(map(regex.escape, sorted(map(str, units), key=len, reverse=True)))
    filled = _filled(data, {"{n}": str(data["numeral"]), "{units}": f"(?i:{names})(?!(?<=[a-zA-Z])[a-zA-Z])"})
    style = checked(filled | {"file": str(path or DEFAULT)}, path or DEFAULT, Style)
    if path:
        _require_groups(style, style_of(None), path)
    return style


def _require_groups(table: Table, default: Table, path: Path) -> None:
    """A pattern that replaces another has the same named groups."""
    for key, usual in default:
        given = getattr(table, key)
        if isinstance(usual, Table):
            _require_groups(given, usual, path)
        elif isinstance(usual, regex.Pattern) and (missing := usual.groupindex.keys() - given.groupindex.keys()):
            raise InputError(f"{path}: `{key}` needs the group (?P<{min(missing)}>…); `(?P<…>(?!))?` never matches")


def _filled(value: Any, parts: dict[str, str]) -> Any:
    if isinstance(value, dict):
        return {key: _filled(item, parts) for key, item in value.items()}
    if isinstance(value, list):
        return [_filled(item, parts) for item in value]
    for name, part in parts.items() if isinstance(value, str) else ():
        value = value.replace(name, part)
    return value


@lru_cache(maxsize=4096)
def value_of(numeral: str | None) -> Fraction | None:
    """`None` for what only looks like a number."""
    try:
        return number(numeral)
    except (ValueError, KeyError, IndexError):
        return None


def count_of(numeral: str | None) -> int:
    return int(value_of(numeral) or 0)


def article_id(numeral: str, insert: str | None) -> str:
    return f"{count_of(numeral)}-{count_of(insert)}" if insert else str(count_of(numeral))
