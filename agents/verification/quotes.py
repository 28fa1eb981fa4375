"""A quotation against the law's own words. Punctuation, width and the way a number is written do not count."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import lru_cache
from itertools import islice

from lexhorn.agents.verification.findings import Verdict, failed, unverified, verified
from lexhorn.agents.verification.provisions import Line
from lexhorn.agents.verification.records import bare, pairs
from lexhorn.agents.verification.style import Style

STATEMENT = re.compile(r"[^。;:\n]+")
CLAUSE = re.compile(r"[,、]")
CONTEXT, LONGEST_SHOWN, MOST_SHOWN, ALIKE = 4, 40, 6, 0.5


@dataclass(frozen=True)
class Statement:
    """The words between two stops, as their clauses."""

    clauses: tuple[str, ...]
    line: Line

    @property
    def words(self) -> str:
        return "".join(self.clauses)


@lru_cache(maxsize=8192)
def comparable(text: str, style: Style) -> str:
    import cn2an

    spelt = re.sub(r"[0-9]{1,12}", lambda digits: str(cn2an.an2cn(int(digits[0]))), style.texts.item.sub("", text))
    return bare(spelt).replace("两", "二")


def statements_of(lines: Sequence[Line], style: Style) -> list[Statement]:
    found = (
        Statement(tuple(filter(None, (comparable(clause, style) for clause in CLAUSE.split(words)))), line)
        for line in lines
        for words in STATEMENT.findall(line.text)
    )
    return [statement for statement in found if statement.clauses]


def check_quote(quote: str, cited: Sequence[Line], around: Sequence[Line], style: Style, set_out: bool) -> Verdict:
    """A text that is `set_out` may run on into the rest of the article, and may drop no clause without an ellipsis."""
    parts = [comparable(words, style) for words in STATEMENT.findall(style.citing.ellipsis.sub("\n", quote))]
    parts = [part for part in parts if part]
    if not parts:
        return unverified("the quotation has no words")
    own = statements_of(cited, style)
    source = statements_of(around, style) if set_out else own
    whole = "".join(statement.words for statement in source)
    faults = [_difference(part, source) for part in islice((part for part in parts if part not in whole), MOST_SHOWN)]
    if set_out and not faults and not style.citing.ellipsis.search(quote):
        faults = list(islice(_dropped(parts, source), MOST_SHOWN))
    if faults:
        reasons = list(dict.fromkeys(reason for reason, _ in faults))
        return failed(faults[0][1].place, "; ".join(reasons))
    first = next((s for s in own for part in parts if part in s.words or s.words in part), None)
    if first is None and set_out:
        return failed(cited[0].place, "these are the words of another paragraph of the article")
    return verified(first.line.place if first else cited[0].place)


def _dropped(parts: list[str], source: list[Statement]) -> Iterator[tuple[str, Line]]:
    """Parts that are only a piece of one of the law's statements, whose other pieces are not quoted."""
    quoted = "".join(parts)
    whole = [statement for statement in source if statement.words in quoted]
    for part in parts:
        if not any(statement.words in part or part in statement.words for statement in whole):
            yield _difference(part, source)


def _difference(part: str, source: list[Statement]) -> tuple[str, Line]:
    wanted = pairs(part)
    nearest = max(
        source, key=lambda s: (part in s.words, len(wanted & pairs(s.words)) / len(wanted | pairs(s.words) | {""}))
    )
    matcher = SequenceMatcher(None, part[:500], nearest.words[:500], autojunk=False)
    if matcher.ratio() < ALIKE and part not in nearest.words:
        return f"the provision does not say “{_short(part)}”", nearest.line
    changes = [
        f"“{_short(part[run[0][1] : run[-1][2]])}” where the law has “{_short(nearest.words[run[0][3] : run[-1][4]])}”"
        for run in matcher.get_grouped_opcodes(CONTEXT)
    ]
    return "; ".join(changes[:MOST_SHOWN]) or f"the provision does not say “{_short(part)}”", nearest.line


def _short(words: str) -> str:
    return words if len(words) <= LONGEST_SHOWN else words[: LONGEST_SHOWN - 1] + "…"
