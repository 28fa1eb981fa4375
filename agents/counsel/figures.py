"""Every figure and day that a narrative gives, with its place."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

import yaml

from lexhorn.adjudicator.literals import MONTHS, read_date
from lexhorn.agents.reader.cue_files import load_cues
from lexhorn.agents.reader.dates import Dated, find_dates
from lexhorn.agents.reader.figures import NUMBER, NUMERALS, SCALES, read_amount
from lexhorn.agents.reader.text import plain
from lexhorn.compiler.domain import Interval
from lexhorn.compiler.quantities import Number
from lexhorn.compiler.rules import Pack

MONTH = "|".join(f"{name[:3]}(?:{name[3:]}|\\.)?" for name in MONTHS)
DAY = "[0-9]{1,2}(?:st|nd|rd|th)?"
NAMED_DAY = re.compile(rf"\b(?:{DAY} (?:{MONTH})|(?:{MONTH}) {DAY}),? [0-9]{{4}}\b", re.IGNORECASE)
PERCENT = "%"


@dataclass(frozen=True)
class Figure:
    """`start` and `end` bound the number alone. `values` is before any unit."""

    start: int
    end: int
    values: Interval
    unit: str | None


def days_in(narrative: str) -> list[Dated]:
    named = []
    for found in NAMED_DAY.finditer(narrative):
        with suppress(ValueError):
            named.append(Dated(*found.span(), day := read_date(found[0]), day))
    return [*find_dates(plain(narrative)), *named]


@lru_cache(maxsize=4)
def units_of(pack: Pack) -> dict[str, dict[str, Number]]:
    """For each kind of quantity, the size of each spelling. 万 is read as a part of the number."""
    return {
        kind: {name: size for name, size in sizes.items() if name not in SCALES}
        for kind, sizes in load_cues(pack).units.items()
    }


def figures_in(narrative: str, pack: Pack, days: Iterable[Dated]) -> list[Figure]:
    """The numbers in a date are none."""
    letters = list(plain(narrative))
    for dated in days:
        letters[dated.start : dated.end] = ";" * (dated.end - dated.start)
    text = "".join(letters)
    found = list(_figures(text, _pattern(pack)))
    for place in reversed(range(len(found) - 1)):
        first, second = found[place : place + 2]
        if first.unit is None and text[first.end : second.start].strip().casefold() in _words()["joiners"]:
            found[place] = replace(first, unit=second.unit)
    return found


def _figures(text: str, pattern: re.Pattern[str]) -> Iterator[Figure]:
    words = _words()
    for found in pattern.finditer(text):
        part = {name: (written or "").lower() for name, written in found.groupdict().items()}
        # "A kilogram" is a figure, and "a ship" is none.
        if part["spelt"] in ("a", "an") and not part["unit"]:
            continue
        if values := _values(part):
            hedge = words["before"].get(part["before"]) or words["after"].get(part["after"])
            if hedge in ("min", "over"):
                values = Interval(values.low, None, hedge == "over", False)
            elif hedge:
                values = Interval(None, values.high, False, hedge == "under")
            start = found.start("number")
            yield Figure(start, start + len(found["number"].rstrip("余多") or " "), values, part["unit"] or None)


def _values(part: Mapping[str, str]) -> Interval | None:
    words = _words()
    if part["vague"]:
        low, *high = (end * words["scales"].get(part["scale"], 1) for end in words["vague"][part["vague"]])
        return Interval(low, high[0] if high else None, False, bool(high))
    if part["spelt"]:
        number = _spelt(part["spelt"])
        return Interval(number, number)
    amount = read_amount(part["written"] + part["more"], {})
    if amount is None:
        return None
    scale = words["scales"].get(part["scale"], 1)
    return Interval(amount.low * scale, amount.high * scale, amount.inside, amount.inside)


def _spelt(written: str) -> Number:
    numbers, scales = _words()["numbers"], _words()["scales"]
    done = group = Fraction(0)
    for word in re.findall(_any_of([*numbers, *scales]), written):
        if word in numbers:
            group += Fraction(numbers[word])
        elif scales[word] < 1000:
            group *= scales[word]
        else:
            done, group = done + group * scales[word], Fraction(0)
    return done + group


@lru_cache(maxsize=4)
def _pattern(pack: Pack) -> re.Pattern[str]:
    words = _words()
    unit = _any_of([PERCENT, *(name for sizes in units_of(pack).values() for name in sizes)])
    scale, first = _any_of(words["scales"]), _any_of(words["numbers"])
    small = _any_of(word for word, number in words["numbers"].items() if len(word) > 2 and isinstance(number, int))
    below_ten = _any_of(word for word, number in words["numbers"].items() if len(word) > 2 and number in range(1, 10))
    spelt = rf"{first}(?:(?<=ty)[ -]{below_ten})?(?: {scale}(?:(?: and)? {small}(?:(?<=ty)[ -]{below_ten})?)?){{0,4}}"
    number = (
        rf"(?:(?P<vague>{_any_of(words['vague'])})|(?P<written>{NUMBER}))(?: (?P<scale>{scale}))?|(?P<spelt>{spelt})"
    )
    return re.compile(
        rf"(?:(?P<before>{_any_of(words['before'])}) ?[$€£¥]?)?(?P<number>{number})"
        rf"(?:[ -]?(?:of )?(?P<unit>{unit})(?!/)(?P<more>多(?![次名人个]))?|(?![{NUMERALS}万亿点余多几]))"
        rf"(?: ?(?P<after>{_any_of(words['after'])}))?",
        re.IGNORECASE | re.ASCII,
    )


def _any_of(words: Iterable[str]) -> str:
    """The longest first, and a Latin word only whole."""
    parts = (
        "(?<![a-z])" * (word[0].isascii() and word[0].isalpha())
        + re.escape(word)
        + "(?![a-z])" * (word[-1].isascii() and word[-1].isalpha())
        for word in sorted(set(words), key=lambda word: (-len(word), word))
    )
    return f"(?:{'|'.join(parts)})"


@cache
def _words() -> dict[str, Any]:
    words: dict[str, Any] = yaml.safe_load(files(__package__).joinpath("figure_words.yaml").read_bytes())
    return words
