"""Types, units, and exact figures as text."""

from collections.abc import Mapping
from dataclasses import field
from datetime import date
from fractions import Fraction
from functools import lru_cache

from lexhorn.grammar.records import record

# Grams, months, currency units, days since 0001-01-01, or an index into a type's choices.
Number = int | Fraction

BOOLEAN, INTEGER, NUMBER, DATE, CHOICE = "boolean", "integer", "number", "date", "one of"
MONEY, MASS, DURATION = "money", "mass", "duration"
BUILT_IN_TYPES = (BOOLEAN, INTEGER, NUMBER, MONEY, MASS, DURATION, DATE)
DISCRETE = (BOOLEAN, CHOICE)
DAYS_IN_MONTH = 30


@record()
class Unit:
    name: str
    kind: str
    size: Number


@record()
class Type:
    """`kind` is a built-in type, or the base unit of a measure that the pack declares."""

    kind: str
    choices: tuple[str, ...] = ()
    labels: tuple[tuple[str, ...], ...] = field(default=(), compare=False)
    unit: Unit | None = field(default=None, compare=False)

    @property
    def is_quantity(self) -> bool:
        return self.kind not in (BOOLEAN, DATE, CHOICE)

    @property
    def is_whole(self) -> bool:
        return self.kind in (BOOLEAN, INTEGER, DATE, CHOICE)

    @property
    def is_plain_number(self) -> bool:
        return self.kind in (INTEGER, NUMBER)

    def __str__(self) -> str:
        if self.kind == CHOICE:
            return f"one of {', '.join(self.choices)}"
        return self.kind if self.kind in BUILT_IN_TYPES else f"number in {self.kind}"


def _spellings(kind: str, sizes: Mapping[str, Number]) -> dict[str, Unit]:
    return {name: Unit(name, kind, size) for names, size in sizes.items() for name in names.split()}


BUILT_IN_UNITS = _spellings(
    MASS,
    {
        "mg milligram milligrams": Fraction(1, 1000),
        "g gram grams": 1,
        "kg kilogram kilograms": 1000,
        "t tonne tonnes": 1_000_000,
    },
) | _spellings(
    DURATION,
    {
        "hour hours": Fraction(1, 24 * DAYS_IN_MONTH),
        "day days": Fraction(1, DAYS_IN_MONTH),
        "week weeks": Fraction(7, DAYS_IN_MONTH),
        "month months": 1,
        "year years": 12,
    },
)


def find_unit(units: Mapping[str, Unit], name: str) -> Unit | None:
    return units.get(name) or next((u for key, u in units.items() if key.casefold() == name.casefold()), None)


def exact(value: Number) -> Number:
    """Whole numbers as `int`, which is far quicker than `Fraction`."""
    return value.numerator if value.denominator == 1 else value


def round_half_up(value: Number, places: int = 0) -> Number:
    """The one rounding rule: halves go away from zero."""
    scale = 10**places
    rounded = rounded_units(value, scale)
    return Fraction(rounded, scale) if rounded % scale else rounded // scale


def rounded_units(value: Number, scale: int) -> int:
    """How many parts of 1 / `scale` are nearest to the value."""
    numerator, denominator = value.as_integer_ratio()
    units = (2 * abs(numerator) * scale + denominator) // (2 * denominator)
    return units if numerator >= 0 else -units


def figure(value: Number, grouped: bool = False) -> str:
    """A decimal where one is exact, else a fraction."""
    numerator, denominator = value.as_integer_ratio()
    if denominator == 1:
        return f"{numerator:,}" if grouped else f"{numerator:d}"
    if (places := _places(denominator)) is None:
        return str(value)
    whole, part = divmod(abs(numerator) * 10**places // denominator, 10**places)
    digits = f"{whole:,}" if grouped else str(whole)
    return ("-" if numerator < 0 else "") + digits + (f".{part:0{places}}" if places else "")


@lru_cache(maxsize=2**8)
def _places(denominator: int) -> int | None:
    return next((n for n in range(45) if 10**n % denominator == 0), None)


def show(value: Number, type: Type, currency: str, grouped: bool = False) -> str:
    """A value as a case would write it."""
    if type.kind == MONEY and currency and type.unit is None:
        return f"{figure(value, grouped)} {currency}"
    if type.kind == BOOLEAN:
        return "true" if value else "false"
    if type.kind == CHOICE:
        return type.choices[int(value)]
    if type.kind == DATE:
        return date.fromordinal(min(max(int(value), 1), date.max.toordinal())).isoformat()
    if type.is_plain_number:
        return figure(value, grouped)
    if type.kind == DURATION and value.denominator != 1:
        return f"{figure(value * DAYS_IN_MONTH, grouped)} days"
    if type.unit:
        size = type.unit.size
        return f"{figure(value if size == 1 else Fraction(value, size), grouped)} {type.unit.name}"
    unit = {MONEY: currency, MASS: "g", DURATION: "months"}.get(type.kind, type.kind)
    return f"{figure(value, grouped)} {unit}".strip()
