"""Bounds and samples against Z3, on random formulas."""

from fractions import Fraction
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from lexhorn.compiler import formula as f
from lexhorn.compiler.domain import Domain, Interval
from lexhorn.compiler.quantities import BOOLEAN, INTEGER, NUMBER, Type
from lexhorn.compiler.readings import Readings

WHOLE = [Interval(), Interval(0), Interval(None, 2), Interval(-3, 3), Interval(5, 6)]
OPEN = [Interval(0, 1, True, True), Interval(1, None, True), Interval(2, Fraction(201, 100), False, True)]
CONSTANTS = [-1, 0, 1, 2, 3, Fraction(1, 2), Fraction(201, 100), 10**30]


def random_formula(dice):
    numbers = [f.variable("n", Type(INTEGER), Domain.of(dice.sample(WHOLE, dice.randint(1, 2))))]
    numbers += [f.variable("x", Type(NUMBER), Domain.of(dice.sample(WHOLE + OPEN, dice.randint(1, 2))))]
    truths = [f.variable("b", Type(BOOLEAN), Domain((Interval(0, 1),)))]
    for _ in range(5):
        a, b, constant = dice.choice(numbers), dice.choice(numbers + CONSTANTS), dice.choice(CONSTANTS)
        numbers.append(
            dice.choice((f.add(a, b), f.scale(a, constant), f.floor_divide(a, 3), f.choose(truths[-1], a, b)))
        )
        test, other = f.compare(dice.choice(list(f.COMPARISONS)), numbers[-1], b), dice.choice(truths)
        truths.append(dice.choice((test, f.negate(test), f.both(test, other), f.any_of((test, other)))))
    return truths


@settings(max_examples=200)
@given(st.integers(0, 2**32))
def test_a_shortcut_gives_the_solvers_answer(seed):
    quick, solver = Readings(), Readings(solver_only=True)
    for formula in random_formula(Random(seed)):
        assert quick.status(formula) == solver.status(formula)
