"""The figures in a text, whether in digits, Chinese numerals or English words, each with its unit."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import pairwise

from lexhorn.compiler.quantities import BUILT_IN_UNITS, MASS, Unit

DIGITS = {char: value for value, chars in enumerate(("零〇", "一", "二两", *"三四五六七八九")) for char in chars}
POWERS = {"十": 10, "百": 100, "千": 1000, "万": 10**4, "亿": 10**8}
WORDS = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen".split()  # noqa: SIM905
NAMED = {word: Fraction(value) for value, word in enumerate(WORDS)} | {"twenty": Fraction(20), "twice": Fraction(2)}
NAMED |= dict.fromkeys(("half", "半"), Fraction(1, 2))
COMMON_UNITS = {"日": BUILT_IN_UNITS["day"], "月": BUILT_IN_UNITS["month"], "斤": Unit("斤", MASS, 500)}
# The 千 of 千克 belongs to the unit.
CHINESE = "(?:[零〇一二两三四五六七八九十百万亿]|千(?![克米瓦]))"
NUMBER = rf"(?:[0-9]+(?:,[0-9]{{3}})*(?:\.[0-9]+)?{CHINESE}*|{CHINESE}+(?:[点·.]{CHINESE}+)?)"
FIGURE = re.compile(rf"(?:(?P<whole>{NUMBER})分之)?(?P<number>{NUMBER})(?P<percent>\s?%)?|\b[a-z]+\b|半")
# Ordinals, such as the numbers of provisions, and the numbers of list items are no figures.
LABEL = re.compile(rf"第\(?{NUMBER}\)?(?:\w之{NUMBER})?|^\(?{NUMBER}(?:[)、]|\.(?![0-9]))", re.MULTILINE)
JOINER = re.compile(r"\s*(?:[-—~、至到或]|以上|to|or)\s*(?:不满)?")


@dataclass(frozen=True)
class Figure:
    amount: Fraction
    unit: Unit | None
    start: int
    end: int


def searchable(text: str) -> str:
    return LABEL.sub(" ", unicodedata.normalize("NFKC", text).casefold())


def figures_in(text: str, units: Mapping[str, Unit]) -> list[Figure]:
    """In `searchable` text. In `3 to 5 years`, the first figure takes the second's unit."""
    spellings = COMMON_UNITS | {name.casefold(): unit for name, unit in units.items()}
    names = "|".join(map(re.escape, sorted(spellings, key=len, reverse=True)))
    unit_after = re.compile(rf"[\s-]?({names})(?![a-z])")
    found = []
    for match in FIGURE.finditer(text):
        if match["number"] or match[0] in NAMED:
            amount = _number(match["number"]) if match["number"] else NAMED[match[0]]
            amount /= 100 if match["percent"] else (match["whole"] and _number(match["whole"])) or 1
            unit = unit_after.match(text, match.end())
            found.append(Figure(amount, spellings[unit[1]] if unit else None, match.start(), (unit or match).end()))
    for figure, following in list(pairwise(found)):
        if figure.unit is None and JOINER.fullmatch(text, figure.end, following.start):
            found.append(replace(figure, unit=following.unit))
    return found


def _number(text: str) -> Fraction:
    if digits := re.match(r"[0-9][0-9,.]*", text):
        amount = Fraction(digits[0].replace(",", "")[:40])
        for char in text[digits.end() :]:
            amount *= POWERS.get(char, 1)
        return amount
    whole, *decimals = re.split("[点·.]", text)
    total = section = digit = 0
    for char in whole:
        if char in DIGITS:
            digit = digit * 10 + DIGITS[char]
        elif POWERS[char] < POWERS["万"]:
            section, digit = section + (digit or 1) * POWERS[char], 0
        else:
            total, section, digit = total + ((section + digit) or 1) * POWERS[char], 0, 0
    places = "".join(str(DIGITS[char]) for char in "".join(decimals) if char in DIGITS)
    amount = total + section + digit + Fraction(f"0.{places or 0}")
    return amount * POWERS.get(text[-1], 1) if decimals else amount
