"""Ranges, sentences and values in the words of one language."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any, Literal

import yaml

from lexhorn.adjudicator.result import Factor, Figure, Sentence, Span, Supplement
from lexhorn.compiler.folders import package_folder
from lexhorn.compiler.quantities import MONEY
from lexhorn.compiler.rules import Pack

Language = Literal["en", "zh"]


def _read(name: str) -> dict[str, Any]:
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    words: dict[str, Any] = yaml.load((package_folder("agents") / "wording" / name).read_bytes(), loader)
    return words


@cache
def _wording(language: Language) -> dict[str, Any]:
    return _read(f"{language}.yaml")


@cache
def _civil_wording(language: Language) -> dict[str, Any]:
    """The same words, except those of crime."""
    own = _read(f"civil/{language}.yaml")
    usual = _wording(language)
    return usual | {key: usual.get(key, {}) | new if isinstance(new, dict) else new for key, new in own.items()}


def printable(text: str) -> str:
    """Users' text on one line, with nothing that a terminal would obey."""
    return text if text.isprintable() else "".join(char if char.isprintable() else " " for char in text)


class Phrases:
    def __init__(self, pack: Pack, language: Language) -> None:
        self.words = _civil_wording(language) if pack.civil else _wording(language)
        self.vocabulary = pack.vocabulary
        self.native = language != "en"

    def __call__(self, key: str, *arguments: object) -> str:
        """`step.act` is the entry `act` under `step`."""
        section, _, entry = key.partition(".")
        template: str = self.words[section][entry] if entry else self.words[section]
        return template.format(*arguments)

    def join(self, key: str, parts: Iterable[str]) -> str:
        return self(key).join(part for part in parts if part)

    def aside(self, text: str, *remarks: str) -> str:
        remark = self.join("clauses", remarks)
        return self("aside", text, remark) if remark else text

    def sanction(self, name: str) -> str:
        sanction = self.vocabulary.sanctions.get(name)
        return sanction.label if self.native and sanction and sanction.label else name.replace("_", " ")

    def months(self, months: Figure) -> str:
        years, rest = divmod(months, 12)
        long = self("year") if years == 1 else self("years", f"{years:g}")
        short = self("month") if rest == 1 else self("months", f"{rest:g}")
        return short if not years else long if not rest else self("years_months", long, short)

    def bounds(self, low: str, high: str) -> str:
        if low and high:
            return low if low == high else self("span", low, high)
        return self("from", low) if low else self("up_to", high) if high else ""

    def range(self, spans: Sequence[Span]) -> str:
        def one(span: Span) -> str:
            ends = ("" if end is None else self.months(end) for end in (span.min_months, span.max_months))
            return self("term", self.sanction(span.sanction), self.bounds(*ends)).strip()

        return self.join("alternatives", map(one, spans)) or self("no_principal")

    def amount(self, figure: Figure | None, unit: str) -> str:
        if figure is None:
            return ""
        if unit == "months":
            return self.months(figure)
        if self.native and unit == self.vocabulary.currency:
            local = (u.name for u in self.vocabulary.units.values() if (u.kind, u.size) == (MONEY, 1))
            return f"{figure:,}{next((name for name in local if not name.isascii()), unit)}"
        return f"{figure:,} {unit}"

    def supplement(self, part: Supplement) -> str:
        bounds = self.bounds(self.amount(part.min, part.unit), self.amount(part.max, part.unit))
        computed = "*" in part.formula or not bounds
        return self.aside(self("term", self.sanction(part.sanction), bounds).strip(), part.formula * computed)

    def sentence(self, sentence: Sentence) -> str:
        parts = []
        if sentence.sanction in self.vocabulary.sanctions:
            term = "" if sentence.months is None else self.months(sentence.months)
            parts.append(self("term", self.sanction(sentence.sanction), term).strip())
        if sentence.probation_months:
            parts.append(self("probation", self.months(sentence.probation_months)))
        for name in sentence.supplementary:
            amount = self.amount(sentence.fine if name == "fine" else None, self.vocabulary.currency)
            parts.append(self("term", self.sanction(name), amount).strip())
        return self.join("clauses", parts) or self("exempt")

    def factor(self, factor: Factor) -> str:
        if factor.name in self.words["factor"]:
            return self(f"factor.{factor.name}")
        return self.aside(factor.name, factor.label)

    def value(self, value: str) -> str:
        known = {"?": "unknown", "true": "true", "false": "false"}
        return self.join("alternatives", (self(known[v]) if v in known else v for v in value.split(" | ")))
