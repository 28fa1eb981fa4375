"""Calendar arithmetic on day numbers, the same for a known date and an unknown one.

Years here start in March, so that the leap day is a year's last and month lengths follow one line.
"""

from bisect import bisect_left
from calendar import monthrange
from datetime import date
from functools import lru_cache

from lexhorn.compiler import formula as f
from lexhorn.compiler.expressions import Comparison
from lexhorn.compiler.formula import Node, Value

DAYS_IN_400_YEARS = 146_097
# From 1 March of year 0 to the day before 1 January of year 1, which `date.toordinal` calls day 0.
MARCH_OFFSET = 305


def add_months(day: Value, months: Value) -> Value:
    """Keeps the day of the month, or takes the month's last."""
    if isinstance(day, int) and isinstance(months, int):
        return moved_by_months(day, months)
    month = _month_of(day)
    offset = f.subtract(day, _first_day(month))
    moved = f.add(_first_day(f.add(month, months)), offset)
    last = f.add(_first_day(f.add(month, months, 1)), -1)
    return f.choose(f.compare("<=", moved, last), moved, last)


@lru_cache(maxsize=2**12)
def moved_by_months(day: int, months: int) -> int:
    """For a known day. The calendar repeats every 400 years, so `date` serves for any year."""
    cycles, within = divmod(day - 1, DAYS_IN_400_YEARS)
    start = date.fromordinal(within + 1)
    more, month = divmod(start.year * 12 + start.month - 13 + months, 4800)
    year, month = month // 12 + 1, month % 12 + 1
    moved = date(year, month, start.day if start.day <= 28 else min(start.day, monthrange(year, month)[1]))
    return moved.toordinal() + (cycles + more) * DAYS_IN_400_YEARS


def whole_years(earlier: Value, later: Value) -> Value:
    if isinstance(earlier, int) and isinstance(later, int):
        nearest = ((later - earlier) * 400 + DAYS_IN_400_YEARS // 2) // DAYS_IN_400_YEARS
        return nearest - (moved_by_months(earlier, 12 * nearest) > later)
    years = f.floor_divide(f.subtract(_month_of(later), _month_of(earlier)), 12)
    early = f.compare(">", add_months(earlier, f.scale(years, 12)), later)
    return f.subtract(years, f.choose(early, 1, 0))


def compare_moved(sign: Comparison, day: Node, months: int, other: int) -> Value:
    """`day + months` against a known date, as bounds on `day` alone, which spares the solver the calendar."""
    centre = other - months * DAYS_IN_400_YEARS // 4800
    nearby = range(centre - 40, centre + 40)

    def first_reaching(target: int) -> int:
        return nearby[bisect_left(nearby, target, key=lambda day: moved_by_months(day, months))]

    reaches = f.compare(">=", day, first_reaching(other))
    passes = f.compare(">=", day, first_reaching(other + 1))
    equal = f.both(reaches, f.negate(passes))
    outcomes = {">=": reaches, ">": passes, "<": f.negate(reaches), "<=": f.negate(passes), "=": equal}
    return outcomes.get(sign, f.negate(equal))


def _days_before(year: Value) -> Value:
    leap_days = f.add(f.floor_divide(year, 4), f.scale(f.floor_divide(year, 100), -1), f.floor_divide(year, 400))
    return f.add(f.scale(year, 365), leap_days)


def _first_day(month: Value) -> Value:
    """`month` counts from March of year 0."""
    year = f.floor_divide(month, 12)
    of_year = f.subtract(month, f.scale(year, 12))
    return f.add(_days_before(year), f.floor_divide(f.add(f.scale(of_year, 153), 2), 5), -MARCH_OFFSET)


def _month_of(day: Value) -> Value:
    days = f.add(day, MARCH_OFFSET)
    # By the mean year, which is right or one too many.
    guess = f.floor_divide(f.scale(f.add(days, 2), 400), DAYS_IN_400_YEARS)
    year = f.subtract(guess, f.choose(f.compare(">", _days_before(guess), days), 1, 0))
    of_year = f.subtract(days, _days_before(year))
    return f.add(f.scale(year, 12), f.floor_divide(f.add(f.scale(of_year, 5), 2), 153))
