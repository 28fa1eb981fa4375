"""How alike two accounts are, and whether they are one account told twice."""

import unicodedata
from collections.abc import Iterable
from functools import cached_property

import regex

from lexhorn.adjudicator.case import Case
from lexhorn.adjudicator.docket.columns import digest_of

UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}"
WORD = regex.compile(rf"[{UNSPACED}]|\d+|[^\W\d_{UNSPACED}]+")
RUN_OF_WORDS = 4
# Leaving out a precedent costs little, and a case that is its own precedent misleads, so this errs low.
SAME_SHARE = 0.6


def account_of(case: Case) -> str:
    """A case that was corrected into facts still has the words that they quote."""
    return case.narrative or "\n".join(dict.fromkeys(fact.quote for fact in case.facts if fact.quote))


def facts_digest(case: Case) -> str | None:
    """The same for the same day and claims, in any order and under any ids."""
    claims = sorted(digest_of(fact.model_dump(mode="json", exclude={"id", "quote"})) for fact in case.facts)
    return digest_of(case.date, claims) if claims else None


def _folded(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold()


class Account:
    """Its words, without spacing, punctuation, width, letter case or the defendants' names."""

    def __init__(self, text: str, names: Iterable[str] = ()) -> None:
        text = _folded(text)
        for name in sorted(map(_folded, names), key=len, reverse=True):
            text = regex.sub(rf"(?<![a-z]){regex.escape(name)}(?![a-z])", " ", text)
        self.words: list[str] = WORD.findall(text)

    def _runs(self, length: int) -> set[tuple[str, ...]]:
        return {tuple(self.words[at : at + length]) for at in range(len(self.words) - length + 1)}

    @cached_property
    def pairs(self) -> set[tuple[str, ...]]:
        return self._runs(2)

    @cached_property
    def runs(self) -> set[tuple[str, ...]]:
        return self._runs(RUN_OF_WORDS)

    def likeness(self, other: "Account") -> float:
        shared = len(self.pairs & other.pairs)
        return shared and shared / (len(self.pairs) + len(other.pairs) - shared)

    def is_same(self, other: "Account") -> bool:
        """Most of the shorter is in the longer, so an extract or an edited copy counts."""
        if fewest := min(len(self.runs), len(other.runs)):
            return len(self.runs & other.runs) >= SAME_SHARE * fewest
        return bool(self.words) and self.words == other.words
