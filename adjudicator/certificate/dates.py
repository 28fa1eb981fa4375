"""The calendar as terms. A day is its number, with 0001-01-01 as 1; a month counts from March of year 0."""

from functools import lru_cache

from lexhorn.adjudicator.certificate.terms import Node, Script, Term

DAYS_IN_400_YEARS = 146_097
MARCH_OFFSET = 305


def add_months(s: Script, day: Term, months: Term) -> Term:
    """Keeps the day of the month, or takes the month's last."""
    month = _month_of(s, day)
    moved = s.add(day, _first_day(s, s.add(month, months)), s.scale(_first_day(s, month), -1))
    last = s.add(_first_day(s, s.add(month, months, 1)), -1)
    return s.choose(s.compare("<=", moved, last), moved, last)


def whole_years(s: Script, earlier: Term, later: int) -> Term:
    years = s.quotient(s.add(_month_of(s, later), s.scale(_month_of(s, earlier), -1)), 12)
    return s.add(years, s.choose(s.compare(">", add_months(s, earlier, s.scale(years, 12)), later), -1, 0))


def compare_moved(s: Script, sign: str, day: Node, months: int, other: int) -> Term:
    """A later day never moves to an earlier one, so against a known day this is a matter of bounds on `day`."""
    below, above = s.compare("<", day, _first(months, other)), s.compare(">=", day, _first(months, other + 1))
    return _by_sign(s, sign, below, above)


def compare_age(s: Script, sign: str, born: Node, day: int, years: int) -> Term:
    """The whole years from `born` to `day`, against a known number of them."""
    below, above = compare_moved(s, ">", born, 12 * years, day), compare_moved(s, "<=", born, 12 * years + 12, day)
    return _by_sign(s, sign, below, above)


def _by_sign(s: Script, sign: str, below: Term, above: Term) -> Term:
    equal = s.none((below, above))
    return {"<": below, "<=": s.negate(above), "=": equal, "!=": s.negate(equal), ">=": s.negate(below), ">": above}[
        sign
    ]


@lru_cache(maxsize=4096)
def _first(months: int, target: int) -> Term:
    """The first day that these months move to the target, or past it."""
    s = Script()
    back = add_months(s, target, -months)
    return s.add(back, s.choose(s.compare("<", add_months(s, back, months), target), 1, 0))


def _days_before(s: Script, year: Term) -> Term:
    return s.add(s.scale(year, 365), s.quotient(year, 4), s.scale(s.quotient(year, 100), -1), s.quotient(year, 400))


def _first_day(s: Script, month: Term) -> Term:
    year = s.quotient(month, 12)
    of_year = s.add(month, s.scale(year, -12))
    return s.add(_days_before(s, year), s.quotient(s.add(s.scale(of_year, 153), 2), 5), -MARCH_OFFSET)


def _month_of(s: Script, day: Term) -> Term:
    days = s.add(day, MARCH_OFFSET)
    # By the mean year, which is right or one too many.
    guess = s.quotient(s.scale(s.add(days, 2), 400), DAYS_IN_400_YEARS)
    year = s.add(guess, s.choose(s.compare(">", _days_before(s, guess), days), -1, 0))
    of_year = s.add(days, s.scale(_days_before(s, year), -1))
    return s.add(s.scale(year, 12), s.quotient(s.add(s.scale(of_year, 5), 2), 153))
