"""The figures and dates in a speaker's words, against those that the speaker was shown. No model is needed."""

import re
from collections.abc import Iterator, Mapping
from fractions import Fraction
from itertools import combinations

from lexhorn.agents.reader.dates import find_dates
from lexhorn.compiler.gates.numerals import Figure, figures_in, searchable
from lexhorn.compiler.quantities import DURATION, Unit

# Among more figures than this, almost any is a sum of two by chance.
MOST_TERMS = 40
# In 10克MDMA, the letters that follow are no part of the unit.
CHANGE_OF_SCRIPT = re.compile(r"(?<=[\u3400-\u9fff])(?=[a-z])")


def invented(text: str, shown: str, units: Mapping[str, Unit]) -> Iterator[str]:
    """Each as it is written. A length of time is left alone, since ages and terms are worked out, not read."""
    text, shown = (CHANGE_OF_SCRIPT.sub(" ", searchable(words)) for words in (text, shown))
    known = figures_in(shown, units)
    for figure in figures_in(text, units):
        if figure.unit and figure.unit.kind != DURATION and _size(figure) not in _reachable(known, figure.unit):
            yield text[figure.start : figure.end]
    days = {dated.first for dated in find_dates(shown)}
    yield from (text[d.start : d.end] for d in find_dates(text) if d.first == d.last and d.first not in days)


def _reachable(known: list[Figure], unit: Unit) -> set[Fraction]:
    """What is stated, with or without a unit; and the total, sums and differences of the figures of this kind."""
    alike = [_size(figure) for figure in known if figure.unit and figure.unit.kind == unit.kind]
    stated = {*alike, *(figure.amount * unit.size for figure in known if figure.unit is None)}
    pairs = combinations(alike, 2) if len(set(alike)) <= MOST_TERMS else ()
    return {*stated, sum(alike, Fraction()), *(value for a, b in set(pairs) for value in (a + b, abs(a - b)))}


def _size(figure: Figure) -> Fraction:
    return figure.amount * (figure.unit.size if figure.unit else 1)
