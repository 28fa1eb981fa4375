"""The arithmetic of an account: interest runs, payments come in, and unpaid interest may be compounded."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from fractions import Fraction

from lexhorn.compiler.quantities import Number, round_half_up

DAYS_IN_YEAR = 360


@dataclass(frozen=True)
class Rates:
    """The yearly rates from `start` to the day before `end`, each no higher than the one above it."""

    start: int
    end: int
    # Interest that is paid stays paid, up to this rate.
    kept: Number
    # Unpaid interest can be recovered, or compounded, up to this one.
    lawful: Number
    claimed: Number
    # The most that interest and fixed sums together may come to, on the sum first awarded.
    ceiling: Number | None
    # Fixed sums that fall due on `start`.
    levied: Number = 0


@dataclass
class _Interest:
    """One period's unpaid interest, and the shares of it that are lawful and claimed."""

    amount: Fraction
    lawful: Fraction
    claimed: Fraction


def years_between(first: int, last: int) -> Fraction:
    """Every month has 30 days (30E/360), so that whole months and years come out exact."""
    early, late = date.fromordinal(first), date.fromordinal(last)
    months = 12 * (late.year - early.year) + late.month - early.month
    return Fraction(30 * months + min(late.day, 30) - min(early.day, 30), DAYS_IN_YEAR)


class Balance:
    def __init__(self, opening: Number, day: int, schedule: Sequence[Rates]) -> None:
        self.principal = Fraction(opening)
        self.paid = Fraction(0)
        self.day = day
        self._schedule = deque(schedule)
        self._unpaid: deque[_Interest] = deque()
        # The principal less what compounding added, and what the ceiling on that has left unused.
        self._base, self._room = self.principal, Fraction(0)
        self._levied = Fraction(0)

    @property
    def interest(self) -> Fraction:
        return sum((part.amount * part.claimed for part in self._unpaid), Fraction(0))

    @property
    def owing(self) -> Fraction:
        """The most that a payment could settle."""
        return self.principal + sum(part.amount for part in self._unpaid)

    def run_to(self, day: int) -> None:
        while self.day < day:
            rates = self._schedule[0]
            if self.day == rates.start and self.principal:
                self._levied += rates.levied
            end = min(day, rates.end)
            self._accrue(rates, years_between(self.day, end))
            self.day = end
            if end == rates.end:
                self._schedule.popleft()

    def pay(self, amount: Number, interest_first: bool) -> Fraction:
        """How much of the payment this account takes."""
        left = Fraction(amount)
        for pay in (self._pay_interest, self._pay_principal)[:: 1 if interest_first else -1]:
            left = pay(left)
        self.paid += amount - left
        return amount - left

    def compound(self, amount: Number) -> None:
        left = Fraction(amount)
        while left and self._unpaid:
            part = self._unpaid[0]
            taken = min(left, part.amount * part.lawful)
            part.amount -= taken / part.lawful if part.lawful else part.amount
            left -= taken
            if not part.amount:
                self._unpaid.popleft()
        self.principal = _to_cents(self.principal + amount - left)

    def _accrue(self, rates: Rates, years: Fraction) -> None:
        lawful = wanted = self.principal * rates.lawful * years
        levy = self._levied
        if rates.ceiling is not None:
            allowed = self._base * rates.ceiling * years
            lawful = min(wanted, self._room + allowed)
            levy = min(levy, max(Fraction(0), allowed - lawful))
            self._room += allowed - lawful - levy
        if amount := self.principal * rates.kept * years * (lawful / wanted if wanted else 1):
            claimed = min(lawful, self.principal * rates.claimed * years)
            self._unpaid.append(_Interest(amount, lawful / amount, claimed / amount))
        if levy:
            self._levied -= levy
            self._unpaid.append(_Interest(levy, Fraction(1), Fraction(1)))

    def _pay_interest(self, left: Fraction) -> Fraction:
        while left and self._unpaid:
            taken = min(left, self._unpaid[0].amount)
            self._unpaid[0].amount -= taken
            left -= taken
            if not self._unpaid[0].amount:
                self._unpaid.popleft()
        return left

    def _pay_principal(self, left: Fraction) -> Fraction:
        taken = min(left, self.principal)
        self.principal = _to_cents(self.principal - taken)
        self._base = min(self._base, self.principal)
        return left - taken


def _to_cents(amount: Fraction) -> Fraction:
    """As a ledger would. It also keeps the fractions short, however many payments there are."""
    return Fraction(round_half_up(amount, 2))
