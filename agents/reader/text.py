"""A narrative cut into clauses, with a way back from any place to the words as they were written."""

import re
from bisect import bisect_right
from dataclasses import dataclass

SHORTEST_QUOTE, LONGEST_QUOTE = 4, 400
# These stand for each character of a defendant's name and of ignored words, so that neither is taken for a cue.
DEFENDANT, IGNORED = "\x01", "\x02"
NARROW = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | {ord("。"): ord(";")}
PLAIN = (
    NARROW
    | dict.fromkeys(map(ord, "!?\uff01\uff1f"), ord(";"))
    | dict.fromkeys(map(ord, f"\u3000\xa0\t{DEFENDANT}{IGNORED}"), ord(" "))
    | {ord("\r"): ord("\n")}
)
THOUSANDS = re.compile(r"(?<=[0-9]),(?=[0-9]{3})(?![0-9]{4}年|[0-9]{3}[号室房路])")
# Typesetters group a sum by thin spaces, and a wrong encoding turns those into question marks.
THIN = re.compile(r"[ ?\xa0\u2009\u202f]")
# The digit of a name, as in 王某1 800元 or iPhone 6 800元, is no part of a sum.
SPACED_SUM = re.compile(
    rf"(?<![某×*\dA-Za-z.])(?<![A-Za-z] )\d{{1,3}}(?:{THIN.pattern}\d{{3}}){{1,4}}(?=(?:\.\d{{1,2}})?[余多]?元)"
)
TIME_OF_DAY = re.compile(r"(?<=[0-9]):(?=[0-9]{2})(?![0-9]{4})")
ASIDE = re.compile(r"\([^()\n]{1,120}\)")
FIRST_ITEM = re.compile(r"\(?[1一][、).]")
CLAUSE = re.compile(r"[^,:;\s][^,:;\n]{0,299}")


@dataclass(slots=True)
class Clause:
    start: int
    end: int
    sentence: int
    opens_paragraph: bool
    voice: str = "account"
    # An indictment and the findings after it are two tellings of the same events.
    in_findings: bool = False
    in_indictment: bool = False

    @property
    def side(self) -> str:
        if self.voice in ("defence", "argument"):
            return "defence" if self.voice == "defence" else "prosecution"
        if self.voice == "account" and (self.in_findings or self.in_indictment):
            return "court" if self.in_findings else "prosecution"
        return "record"


def plain(original: str) -> str:
    """Half-width, with `;` for every sentence end and `,` or `:` only between clauses. No place moves."""
    text = SPACED_SUM.sub(lambda sum: THIN.sub("_", sum[0]), original).translate(PLAIN)
    text = TIME_OF_DAY.sub(".", THOUSANDS.sub("_", text))
    return ASIDE.sub(lambda aside: re.sub("[,:;]", "、", aside[0]), text).replace("; ", ";\n").replace(": ", ":\n")


class Narrative:
    def __init__(self, original: str) -> None:
        self.original = original
        self.text = plain(original)
        self.clauses: list[Clause] = []
        self.sentences: list[list[Clause]] = []
        end = 0
        for match in CLAUSE.finditer(self.text):
            between = self.text[end : match.start()] if end else "\n"
            if ";" in between or "\n" in between or (":" in between and FIRST_ITEM.match(self.text, match.start())):
                self.sentences.append([])
            end = match.end()
            self.clauses.append(Clause(match.start(), end, len(self.sentences) - 1, "\n" in between))
            self.sentences[-1].append(self.clauses[-1])
        self._starts = [clause.start for clause in self.clauses]

    def index(self, place: int) -> int:
        return max(0, bisect_right(self._starts, place) - 1)

    def clause(self, place: int) -> Clause:
        return self.clauses[self.index(place)]

    def clauses_around(self, start: int, end: int) -> tuple[int, int]:
        return self.clause(start).start, max(end, self.clause(end - 1).end)

    def sentence_around(self, place: int) -> tuple[int, int]:
        """Cut short where it is very long, so that looking through it takes a bounded time."""
        clauses = self.sentences[self.clause(place).sentence]
        return max(clauses[0].start, place - LONGEST_QUOTE), min(clauses[-1].end, place + LONGEST_QUOTE)

    def quote(self, start: int, end: int) -> str:
        """The whole clauses that hold this stretch, as far as a quote's length allows."""
        left, right = self.clauses_around(start, end)
        if right - left < SHORTEST_QUOTE:
            left = self.clauses[max(0, self.index(start) - 1)].start
            right = min(len(self.original), max(right, left + SHORTEST_QUOTE))
            left = max(0, min(left, right - SHORTEST_QUOTE))
        if right - left > LONGEST_QUOTE:
            left = max(left, end - LONGEST_QUOTE)
        return self.original[left : min(right, left + LONGEST_QUOTE)]
