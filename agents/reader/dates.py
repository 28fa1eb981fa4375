"""Dates as Chinese texts write them, some of them counted from the one before."""

import calendar
import re
from dataclasses import dataclass
from datetime import date, timedelta

from lexhorn.agents.reader.figures import small_number

YEAR = "(?:19|20)[0-9]{2}|[一二][九〇零○O0][〇零○O0一二三四五六七八九]{2}"
SMALL = "[0-9]{1,2}|[一二三]?十[一二三四五六七八九]?|[一二三四五六七八九]"
DATE = re.compile(
    rf"(?<![0-9])(?:(?:(?P<year>{YEAR}) ?年|(?P<same>[同当次翌]年))份?"
    rf"(?: ?(?P<month>{SMALL})(?:[、至-][0-9]{{1,2}})? ?月份?"
    rf"(?: ?(?P<day>{SMALL}) ?[日号]|(?P<part>[中下]旬|[底末]))?|(?P<late>下半年|年?[底末]))?"
    rf"|(?<=月[至到])(?P<until>{SMALL})月份?(?![0-9一二三四五六七八九十])"
    rf"|(?:(?P<month2>{SMALL})|[同当])月(?P<day2>{SMALL})[日号]"
    r"|(?P<year3>(?:19|20)[0-9]{2})[-./](?P<month3>[0-9]{1,2})[-./](?P<day3>[0-9]{1,2})(?![0-9]))"
)
DATE_PATTERN = re.sub(r"\?P<\w+>", "?:", DATE.pattern)
PARTS_OF_MONTH = {"中旬": 11, "下旬": 21, "底": 21, "末": 21}
PARTS_OF_YEAR = {"下半年": 7, "底": 11, "末": 11, "年底": 11, "年末": 11}


@dataclass(frozen=True, slots=True)
class Dated:
    """A text that names only a month or a year means some day from `first` to `last`."""

    start: int
    end: int
    first: date
    last: date


def find_dates(text: str) -> list[Dated]:
    found: list[Dated] = []
    for match in DATE.finditer(text):
        # 每年3月至6月 ends no dated period.
        if match["until"] and not (found and found[-1].end == match.start() - 1):
            continue
        try:
            days = _days(match, found[-1].first if found else None)
        except (ValueError, OverflowError):
            continue
        if days:
            found.append(Dated(match.start(), match.end(), *days))
    return found


def _days(match: re.Match[str], before: date | None) -> tuple[date, date] | None:
    month = _number(match["month"] or match["month2"] or match["month3"] or match["until"])
    day = _number(match["day"] or match["day2"] or match["day3"])
    year = _number(match["year"] or match["year3"])
    if year is None:
        if before is None:
            return None
        year = before.year + (match["same"] in ("次年", "翌年"))
        # 11月至2月 runs into the next year.
        year += bool(match["until"] and month and month < before.month)
        month = month or (before.month if day else None)
    if month is None:
        return date(year, PARTS_OF_YEAR.get(match["late"], 1), 1), date(year, 12, 31)
    if day is not None:
        return date(year, month, day), date(year, month, day)
    first = date(year, month, PARTS_OF_MONTH.get(match["part"], 1))
    if match["part"] == "中旬":
        return first, first + timedelta(9)
    return first, first.replace(day=calendar.monthrange(year, month)[1])


def _number(written: str | None) -> int | None:
    return None if written is None else small_number(written)
