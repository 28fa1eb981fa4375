"""Numbers as Chinese texts write them, exact or as a range."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction

from lexhorn.compiler.quantities import Number

NUMERALS = "零〇一二两三四五六七八九十百千壹贰叁肆伍陆柒捌玖拾佰仟"
AS_DIGITS = str.maketrans("〇零○O一二两三四五六七八九", "00001223456789")
SCALES = {"十": 10, "百": 100, "千": 1000, "万": 10**4, "亿": 10**8}
DIGITS = r"(?<![0-9._])[0-9]{1,12}(?:_[0-9]{3,6}){0,4}(?:\.[0-9]{1,6})?(?![0-9])"
WORDS = rf"(?<![{NUMERALS}0-9余多几数])[{NUMERALS}][{NUMERALS}万亿点]{{0,16}}?"
NUMBER = rf"近?(?:{DIGITS}[至到-](?=[0-9]))?(?:{DIGITS}|{WORDS})[余多几]?[百千万亿]{{0,2}}?[余多]?"
PARTS = re.compile(
    rf"(?P<nearly>近)?(?:(?P<least>[0-9._]+)[至到-])?(?P<number>[0-9._]+|[{NUMERALS}万亿点]+)"
    r"(?P<more>[余多几]?)(?P<scale>[百千万亿]*)(?P<still_more>[余多]?)"
)
SMALL = re.compile("[一二两三四五六七八九]|[二三四五六七八九]?十[一二三四五六七八九]?")
# 近五万 is read as short of that by a fifth at most.
NEARLY = Fraction(4, 5)


@dataclass(frozen=True, slots=True)
class Amount:
    """From `low` to `high`; an `inside` one is neither of them."""

    low: Number
    high: Number
    inside: bool = False

    def __add__(self, other: "Amount") -> "Amount":
        return Amount(self.low + other.low, self.high + other.high, self.inside or other.inside)


def figure_pattern(units: Iterable[str]) -> str:
    spellings = "|".join(re.escape(unit) for unit in sorted(units, key=len, reverse=True))
    if not spellings:
        return NUMBER
    # In 3万余元 the unit is 元, though 万 is one too. In 3万条 it is no money.
    counted = "(?<=万)[余多]?(?:[条只份张株棵粒枚件吨克斤次具套册瓶盒箱双尾]|人(?!民))"
    goes_on = rf"/|(?<=[a-zA-Z])[a-zA-Z]|[余多](?:{spellings})|{counted}"
    return rf"{NUMBER} ?(?i:{spellings})(?!{goes_on})(?:多(?![次名人个]))?"


def read_amount(written: str, units: Mapping[str, Number]) -> Amount | None:
    """`units` gives the size of each spelling, in lower case."""
    words = written.casefold().removesuffix("多")
    unit = max((unit for unit in units if words.endswith(unit)), key=len, default="")
    parts = PARTS.fullmatch(words.removesuffix(unit).strip())
    if parts is None or (number := _read_number(parts["number"])) is None:
        return None
    scale = units.get(unit, 1)
    for sign in parts["scale"]:
        scale *= SCALES[sign]
    if parts["more"] or parts["still_more"] or written.endswith("多"):
        return Amount(number * scale, (number + _last_place(number)) * scale, inside=True)
    if parts["nearly"] and number:
        return Amount(number * scale * NEARLY, number * scale, inside=True)
    least = _read_number(parts["least"]) if parts["least"] else None
    return Amount((number if least is None else min(least, number)) * scale, number * scale)


def small_number(written: str) -> int:
    """Digits of either script, or a numeral under a hundred."""
    tens, ten, ones = written.translate(AS_DIGITS).partition("十")
    return int(tens or 1) * 10 + int(ones or 0) if ten else int(tens)


def _read_number(written: str) -> Fraction | None:
    if written.isascii():
        return Fraction(written.replace("_", ""))
    if SMALL.fullmatch(written):
        return Fraction(small_number(written))
    # 三四 is two guesses, and no figure.
    if re.search("[一二两三四五六七八九]{2}", written.partition("点")[0]):
        return None
    # Slow to import, and most texts write their large figures in digits.
    import cn2an

    try:
        return Fraction(str(cn2an.cn2an("一" + written if written[0] in "百千" else written, "smart")))
    except (ValueError, KeyError, IndexError):
        return None


def _last_place(number: Fraction) -> Fraction:
    """The place of the last digit that counts: 22000余 is under 23000."""
    place = Fraction(1, 10**6)
    while number and (number / (place * 10)).denominator == 1:
        place *= 10
    return place
