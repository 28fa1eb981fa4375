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
# What goes on after 万, as in 一万六千, 3万5000 and 一万六. In 3万一次 and 2万五粮液 nothing does.
TAIL = (
    rf"(?:[{NUMERALS}0-9]{{1,2}}?[十百千拾佰仟][{NUMERALS}0-9]{{0,6}}+|零[{NUMERALS}0-9]{{1,4}}+"
    r"|(?:[0-9]_[0-9]{3}|[0-9]{3,4}+)(?:\.[0-9]{1,2})?+(?![0-9._某年A-Za-z])"
    r"|(?:[0-9]{1,2}(?![.、)])|[一二两三四五六七八九])(?=[元块多余的整钱了给]|左右|\W|$))"
)
COMPOUND = rf"(?<![{NUMERALS}0-9._余多几数])(?:[{NUMERALS}0-9]{{1,7}}+[万亿]|[1-9]千){TAIL}"
# The 万 of 1亿2000万元 is no part of the unit.
VAST = (
    rf"(?<![{NUMERALS}0-9._余多几数])[{NUMERALS}0-9]{{1,7}}+亿"
    rf"[{NUMERALS}0-9._]{{1,10}}+[余多]?万[{NUMERALS}0-9]{{0,7}}+[余多]?"
)
NUMBER = (
    rf"近?(?:{VAST}|(?:{DIGITS}[至到-](?=[0-9]))?(?:{COMPOUND}|{DIGITS}|{WORDS})[余多几]?[百千万亿]{{0,2}}?[余多]?)"
)
# In 3万条 it is no money, and in 3万美元 another kind.
COUNTED = (
    "[余多]?(?:[条只份张株棵粒枚件吨克斤次具套册瓶盒箱双尾亩辆]|人(?!民)|[平立]方|公[斤里顷]"
    "|[美港欧日韩台][元金币]|英镑|卢布|泰铢)"
)
# 块 also counts bricks, and a bare 八千六 anything, so they are money only beside these words.
AFTER_MONEY = "(?:(?<=[值价金款费])|(?<=损失|定损|[花赔转骗收借挣赚卖欠]了|[转骗]走))"
IN_THOUSANDS = rf"(?=[^千]千)(?<![{NUMERALS}0-9._万余多几数])[{NUMERALS}0-9]{{2,7}}+[余多]?"
SPOKEN_SUM = (
    rf"近?(?=[{NUMERALS}0-9]{{1,7}}+[万亿]){COMPOUND}(?![余多]?[万元]|{COUNTED})[余多]?块?"
    rf"|{AFTER_MONEY}(?:[{NUMERALS}0-9]{{1,7}}+[余多]?块|{IN_THOUSANDS})(?=\W|$|左右)|{IN_THOUSANDS}块?(?=的)"
)
PARTS = re.compile(
    rf"(?P<nearly>近)?(?:(?P<least>[0-9._]+)[至到-])?(?P<number>[0-9._]+|[{NUMERALS}万亿点]+|[{NUMERALS}万亿0-9._]+)"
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
    # In 3万余元 the unit is 元, though 万 is one too. 一万五六 is two guesses.
    goes_on = rf"/|(?<=[a-zA-Z])[a-zA-Z]|[余多](?:{spellings})|(?<=万)(?:{COUNTED}|{TAIL}|[{NUMERALS}]{{2}})"
    with_unit = rf"{NUMBER} ?(?i:{spellings})(?!{goes_on})(?:多(?![次名人个]))?"
    return f"(?:{with_unit}|{SPOKEN_SUM})" if "万" in spellings.split("|") else with_unit


def read_amount(written: str, units: Mapping[str, Number]) -> Amount | None:
    """`units` gives the size of each spelling, in lower case."""
    words = written.casefold().removesuffix("多").removesuffix("块")
    unit = max((unit for unit in units if words.endswith(unit)), key=len, default="")
    parts = PARTS.fullmatch(words.removesuffix(unit).strip())
    if parts is None:
        return None
    digits, signs, scale = parts["number"], parts["scale"], units.get(unit, 1)
    # In 1亿2000多万元 the 万 is that of the tail alone.
    if "亿" in digits[:-1]:
        digits, signs = digits + signs, ""
        if unit.startswith("万"):
            digits, scale = digits + "万", Fraction(scale, SCALES["万"])
    if (number := _read_number(digits)) is None:
        return None
    for sign in signs:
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
        return Fraction(written.replace("_", "")) if re.fullmatch(r"[0-9][0-9_]*(?:\.[0-9]+)?", written) else None
    if SMALL.fullmatch(written):
        return Fraction(small_number(written))
    # 三四 is two guesses, and no figure.
    if re.search("[一二两三四五六七八九]{2}", written.partition("点")[0]):
        return None
    if re.search("[0-9]|[万亿][一二两三四五六七八九]$", written):
        return _read_mixed(written)
    # Slow to import, and most texts write their large figures in digits.
    import cn2an

    try:
        return Fraction(str(cn2an.cn2an("一" + written if written[0] in "百千" else written, "smart")))
    except (ValueError, KeyError, IndexError):
        return None


def _read_mixed(written: str) -> Fraction | None:
    """A head, its scale and a tail. One digit after the scale stands in the next place: 一万六 is 16000."""
    sign = max((sign for sign in SCALES if sign in written), key=SCALES.__getitem__, default="零")
    head, _, tail = written.partition(sign)
    if sign not in SCALES or not head:
        return None
    whole, rest = _read_number(head), _read_number(tail.lstrip("零") or "0")
    if whole is None or rest is None:
        return None
    return whole * SCALES[sign] + (rest * SCALES[sign] / 10 if len(tail) == 1 else rest)


def _last_place(number: Fraction) -> Fraction:
    """The place of the last digit that counts: 22000余 is under 23000."""
    place = Fraction(1, 10**6)
    while number and (number / (place * 10)).denominator == 1:
        place *= 10
    return place
