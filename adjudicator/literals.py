"""Values as people type them, to exact sets of values. A spelling with two meanings is refused."""

import re
import unicodedata
from datetime import date, datetime
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from typing import Any

from lexhorn.compiler.domain import Domain, Interval
from lexhorn.compiler.quantities import (
    BOOLEAN,
    CHOICE,
    DATE,
    DURATION,
    INTEGER,
    MONEY,
    NUMBER,
    Number,
    exact,
    find_unit,
    show,
)
from lexhorn.compiler.rules import Pack
from lexhorn.compiler.vocabulary import Fact
from lexhorn.grammar import limits
from lexhorn.grammar.source import suggest

TRUTHS = dict.fromkeys(("true", "yes", "y", "on", "是"), True) | dict.fromkeys(("false", "no", "n", "off", "否"), False)
MONTHS = "january february march april may june july august september october november december".split()  # noqa: SIM905
QUANTITY = re.compile(
    r"(?P<number>[-+]?(?:[1-9]\d{0,2}(?P<group>[,_ ])\d{3}(?:(?P=group)\d{3})*(?:\.\d+)?|\d+(?:\.\d*)?|\.\d+)"
    r"(?:[eE][-+]?\d{1,2})?)(?:/(?P<divisor>[1-9]\d*))?\s*(?P<unit>%|[^\W\d]\w*)?"
)
TIME_OF_DAY = r"(?:[t\s]+\d{1,2}:\d{2}(?::\d{2}(?:\.\d+)?)?\s*(?:z|[-+]\d{2}:?\d{2})?)?"
ISO_DATE = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}")
PLAIN_QUANTITY = re.compile(r"([0-9]{1,15})(?:\.([0-9]{1,9}))?(?: ([a-z]+))?")
UNITLESS = INTEGER, NUMBER, MONEY
TRUTH_VALUES = Domain.point(0), Domain.point(1)
RANGE_KEYS = ("min", "over", "max", "under")


def plain(value: Any) -> str:
    """Half-width and trimmed. Only width is folded, since NFKC would also turn 10² into 102."""
    text = repr(value) if isinstance(value, float) else str(value)
    if text.isascii():
        return text.strip()
    wide = ("<wide>", "<narrow>", "<noBreak>")
    folded = (unicodedata.normalize("NFKC", c) if unicodedata.decomposition(c).startswith(wide) else c for c in text)
    return unicodedata.normalize("NFC", "".join(folded)).strip()


def region_key(region: str | None) -> str | None:
    """A case's region, as a pack's parameters are keyed."""
    return plain(region).casefold() if region else None


def quoted(value: Any) -> str:
    text = " ".join(str(value).split())
    return f"`{text if len(text) <= 60 else text[:59] + '…'}`"


def read_truth(value: Any) -> bool:
    word = plain(value).casefold()
    if word not in TRUTHS:
        raise ValueError(f"{quoted(value)} is not true or false")
    return TRUTHS[word]


def read_date(value: Any) -> date:
    if isinstance(value, date):
        return value.date() if isinstance(value, datetime) else value
    if type(value) is str and ISO_DATE.fullmatch(value):
        try:
            return date.fromisoformat(value)
        except ValueError:
            raise ValueError(f"there is no such day as {quoted(value)}") from None
    text = plain(value).casefold()[:80]
    year_first = r"(\d{4})\s*[-/.年]\s*(\d{1,2})\s*[-/.月]\s*(\d{1,2})\s*[日号]?|(\d{4})(\d{2})(\d{2})"
    if match := re.fullmatch(f"(?:{year_first}){TIME_OF_DAY}", text):
        year, month, day = (int(part) for part in match.groups() if part)
    elif match := re.fullmatch(r"(\d{1,2})[-/.](\d{1,2})[-/.](\d{4})" + TIME_OF_DAY, text):
        first, second, year = map(int, match.groups())
        if first != second and max(first, second) <= 12:
            raise ValueError(f"{quoted(value)} could be day first or month first; write it as YYYY-MM-DD")
        month, day = sorted((first, second))
    elif named := _named_month(text):
        year, month, day = named
    else:
        raise ValueError(f"{quoted(value)} is not a date; write it as YYYY-MM-DD")
    try:
        return date(year, month, day)
    except ValueError:
        raise ValueError(f"there is no such day as {quoted(value)}") from None


def _named_month(text: str) -> tuple[int, int, int] | None:
    day = r"(\d{1,2})(?:st|nd|rd|th)?"
    match = re.fullmatch(rf"(?:{day}[\s-]+([a-z]{{3,}})\.?|([a-z]{{3,}})\.?\s+{day}),?[\s-]+(\d{{4}})", text)
    if match is None:
        return None
    months = [number for number, name in enumerate(MONTHS, 1) if name.startswith(match[2] or match[3])]
    return (int(match[5]), months[0], int(match[1] or match[4])) if months else None


def read_values(value: Any, fact: Fact, pack: Pack) -> Domain:
    """The values that a claim allows: a literal, a list, a range, or all of them for `None`."""
    if value is None:
        return fact.domain
    if type(value) is bool and fact.type.kind == BOOLEAN:
        return TRUTH_VALUES[value]
    if type(value) is str and fact.type.kind == CHOICE:
        # A word can be padded to any length, and the cache would keep it.
        return _chosen(value, fact) if len(value) < 100 else _chosen.__wrapped__(value, fact)
    if (literal := plain_figure(value, fact, pack)) is not None:
        return Domain.point(literal)
    if isinstance(value, (list, tuple)):
        if not value or any(isinstance(item, list | tuple) for item in value):
            raise ValueError("a list holds one value or more, and no other list")
        return Domain.of(interval for item in value for interval in read_values(item, fact, pack).intervals)
    if isinstance(value, dict):
        values = Domain.of([_read_range(value, fact, pack)]) & fact.domain
        if not values:
            raise ValueError(f"this range holds no value of {fact.name}{_limits(fact, pack)}")
        return values
    literal = _read_literal(value, fact, pack)
    if fact.type.is_whole and literal.denominator != 1:
        raise ValueError(f"{quoted(value)} is not a whole number")
    if literal not in fact.domain:
        raise ValueError(f"{quoted(value)} is out of bounds{_limits(fact, pack)}")
    return Domain.point(literal)


def plain_figure(value: Any, fact: Fact, pack: Pack) -> Number | None:
    """A quantity in its commonest spellings, which need none of the checks that the others do. Else `None`."""
    kind = fact.type.kind
    found: Number | None = None
    if type(value) is int and kind in UNITLESS and 0 <= value < 10**15:
        found = value
    elif type(value) is str and (match := PLAIN_QUANTITY.fullmatch(value)):
        whole, part, word = match.groups()
        unit = pack.vocabulary.units.get(word)
        if (unit and unit.kind == kind != DURATION) or (word is None and kind in UNITLESS):
            digits = int(whole + part if part else whole) * (unit.size if unit else 1)
            found = exact(Fraction(digits, 10 ** len(part)) if part else digits)
    return found if found is not None and (type(found) is int or kind != INTEGER) and found in fact.domain else None


def describe(values: Domain, fact: Fact, currency: str) -> str:
    """A set of values, in signs that need no translation."""
    if (only := values.only) is not None:
        return show(only, fact.type, currency, True)
    if values == fact.domain:
        return "?"
    if fact.type.kind in (BOOLEAN, CHOICE):
        return " | ".join(show(n, fact.type, currency) for n in range(len(fact.type.choices) or 2) if n in values)
    return " | ".join(_describe_interval(interval, fact, currency) for interval in values.intervals)


def _describe_interval(interval: Interval, fact: Fact, currency: str) -> str:
    low, high = (None if n is None else show(n, fact.type, currency, True) for n in (interval.low, interval.high))
    if low == high:
        return low or "?"
    ends = ((">" if interval.low_open else "≥", low), ("<" if interval.high_open else "≤", high))
    return ", ".join(f"{sign} {end}" for sign, end in ends if end is not None)


def _limits(fact: Fact, pack: Pack) -> str:
    return f" ({_describe_interval(fact.domain.intervals[0], fact, pack.vocabulary.currency)})"


def _read_range(value: dict[Any, Any], fact: Fact, pack: Pack) -> Interval:
    if fact.type.kind in (BOOLEAN, CHOICE):
        raise ValueError(f"the values of {fact.name} have no order; give one, or a list")
    ends: dict[str, Number] = {}
    for written, end in value.items():
        key = plain(written).casefold()
        if key not in RANGE_KEYS:
            raise ValueError(f"a range has no key {quoted(written)}; {suggest(key, RANGE_KEYS)}")
        if key in ends:
            raise ValueError(f"the key `{key}` is given twice")
        if end is not None:
            ends[key] = _read_literal(end, fact, pack)
    if not ends or {"min", "over"} <= ends.keys() or {"max", "under"} <= ends.keys():
        raise ValueError("a range has `min` or `over`, `max` or `under`, or one of each")
    low, high = ends.get("min", ends.get("over")), ends.get("max", ends.get("under"))
    interval = Interval(low, high, "over" in ends, "under" in ends)
    return interval.whole() if fact.type.is_whole else interval


def _read_literal(value: Any, fact: Fact, pack: Pack) -> Number:
    type = fact.type
    if isinstance(value, (list, tuple, dict)):
        raise ValueError("one value is needed here")
    if type.kind == BOOLEAN:
        return int(read_truth(value))
    if type.kind == DATE:
        return read_date(value).toordinal()
    if type.kind != CHOICE:
        return _read_quantity(value, fact, pack)
    return _read_choice(value, fact)


@lru_cache(maxsize=2**12)
def _chosen(word: str, fact: Fact) -> Domain:
    return Domain.point(_read_choice(word, fact))


def _read_choice(value: Any, fact: Fact) -> int:
    type, word = fact.type, plain(value).casefold()
    for index, (name, labels) in enumerate(zip(type.choices, type.labels, strict=True)):
        if word == name.casefold() or any(word == plain(label).casefold() for label in labels):
            return index
    raise ValueError(f"{quoted(value)} is not a value of {fact.name}; {suggest(word, type.choices, 'see the pack')}")


def _read_quantity(value: Any, fact: Fact, pack: Pack) -> Number:
    type, units = fact.type, pack.vocabulary.units
    text = format(value, "f") if isinstance(value, Decimal) else plain(value)
    if sum(char.isdigit() for char in text[:1000]) > limits.DIGITS:
        raise ValueError(f"a number may have at most {limits.DIGITS} digits")
    match = QUANTITY.fullmatch(text) if len(text) < 200 else None
    if match is None:
        raise ValueError(f"{quoted(value)} is not a number; write it like 1200, 1,200 or 0.5, then any unit")
    amount = Fraction(re.sub("[,_ ]", "", match["number"])) / int(match["divisor"] or 1)
    fitting = {unit.size: unit.name for unit in reversed(list(units.values())) if unit.kind == type.kind}
    if match["unit"] is None:
        if type.is_plain_number or type.kind == MONEY or len(fitting) == 1 or amount == 0:
            return exact(amount)
        raise ValueError(f"{quoted(value)} needs a unit, such as {fitting[1]}")
    if match["unit"] == "%" and type.is_plain_number:
        return exact(amount / 100)
    unit = find_unit(units, match["unit"])
    if unit is None or not (unit.kind == type.kind or (type.is_plain_number and unit.kind in ("integer", "number"))):
        hint = f"use {', '.join(fitting[size] for size in sorted(fitting))}" if fitting else "write the number alone"
        raise ValueError(f"{fact.name} is {type}, and `{match['unit']}` is not a unit of that; {hint}")
    months = amount * unit.size
    if type.kind == DURATION and fact.name in pack.calendar_facts and (unit.size < 1 or months.denominator != 1):
        raise ValueError(f"{fact.name} moves a date, so give it in whole months or years")
    return exact(months)
