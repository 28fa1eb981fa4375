"""Figures and dates as a text mentions them, and the checklist that gathers the verdicts on each."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import islice
from typing import TypeVar

from lexhorn.agents.verification.briefs import FACTS, Brief
from lexhorn.agents.verification.findings import Checked, Verdict, failed, unverified, verified
from lexhorn.agents.verification.records import bare
from lexhorn.grammar.source import InputError

Found = TypeVar("Found")
MOST_MENTIONS = 2000
# Two mentions are of the same thing if so many characters around them are the same.
WINDOW, SAME_CONTEXT = 24, 8
MOST_ALIKE = 200


@dataclass(frozen=True)
class Mention:
    kind: str
    value: Fraction
    start: int
    end: int
    rough: bool = False
    threshold: bool = False

    def __hash__(self) -> int:
        return self.start


class Checklist:
    def __init__(self, brief: Brief) -> None:
        self.brief = brief
        self._checks: dict[tuple[int, int], dict[str, Verdict]] = {}

    def note(self, mention: Mention, name: str, verdict: Verdict | None) -> None:
        checks = self._checks.setdefault((mention.start, mention.end), {})
        if verdict and (name not in checks or verdict.status == "failed"):
            checks[name] = verdict

    def words(self, mention: Mention) -> str:
        return self.brief.written[mention.start : mention.end]

    def agrees(self, other: Mention, reason: str = "") -> Verdict:
        return verified(self.brief.place(other.start, other.end), reason)

    def clashes(self, other: Mention, reason: str) -> Verdict:
        return failed(self.brief.place(other.start, other.end), reason)

    def entries(self) -> list[Checked]:
        alone = {"stated": unverified("it is stated once, with nothing to check it against")}
        return [
            Checked(written=self.brief.written[start:end], place=self.brief.place(start, end), checks=checks or alone)
            for (start, end), checks in sorted(self._checks.items())
        ]


def bounded(mentions: Iterable[Found], brief: Brief, noun: str) -> list[Found]:
    found = list(mentions)
    if len(found) > MOST_MENTIONS:
        raise InputError(f"{brief.name}: has more than the limit of {MOST_MENTIONS:,} {noun}; audit it in parts")
    return found


def note_retellings(mentions: Sequence[Mention], checklist: Checklist) -> None:
    """Where the findings retell the charge in the same words, the figures in those words must be the same too."""
    brief = checklist.brief
    charged, found = (_Telling([m for m in mentions if brief.part_at(m.start) == part], brief) for part in FACTS)
    for here, there, part in ((charged, found, "findings"), (found, charged, "charge")):
        for mention, context in here.contexts.items():
            likeness, twin = there.likest(mention, *context)
            same = there.values.get((mention.kind, mention.value))
            # Items of a list are worded alike. Only where nothing else differs must a figure be its twin's.
            listed = likeness < WINDOW and (same or (twin and (twin.kind, twin.value) in here.values))
            if twin and not _may_be_one(mention, twin) and likeness >= SAME_CONTEXT and not listed:
                reason = f"the same words have {checklist.words(twin)} in the {part}"
                checklist.note(mention, "retold", checklist.clashes(twin, reason))
            elif same:
                checklist.note(mention, "retold", checklist.agrees(same))


def _may_be_one(one: Mention, other: Mention) -> bool:
    """Of two rough figures, ten-odd may be thirteen-odd."""
    low, high = sorted((one, other), key=lambda mention: mention.value)
    digits = str(int(low.value))
    step = 10 ** (len(digits) - len(digits.rstrip("0")))
    return low.value == high.value or (low.rough and high.rough and high.value < low.value + step)


class _Telling:
    """One part's mentions, by their value and by the words on each side."""

    def __init__(self, mentions: Sequence[Mention], brief: Brief) -> None:
        self.contexts = {mention: _context(brief, mention) for mention in mentions}
        self.values = {(mention.kind, mention.value): mention for mention in reversed(mentions)}
        self._near: dict[tuple[str, int, str], list[Mention]] = {}
        for mention, context in self.contexts.items():
            for key in self._keys(mention, context):
                self._near.setdefault(key, []).append(mention)

    @staticmethod
    def _keys(mention: Mention, context: Sequence[str]) -> list[tuple[str, int, str]]:
        return [(mention.kind, side, words[: SAME_CONTEXT // 2]) for side, words in enumerate(context)]

    def likest(self, mention: Mention, before: str, after: str) -> tuple[int, Mention | None]:
        near = (other for key in self._keys(mention, (before, after)) for other in self._near.get(key, ()))
        scored = [
            (sum(map(_shared, (before, after), self.contexts[other])), other) for other in islice(near, MOST_ALIKE)
        ]
        return max(scored, key=lambda pair: (pair[0], pair[1].value == mention.value), default=(0, None))


def _shared(one: str, other: str) -> int:
    return next((at for at, (a, b) in enumerate(zip(one, other, strict=False)) if a != b), min(len(one), len(other)))


def _context(brief: Brief, mention: Mention) -> tuple[str, str]:
    before = bare(brief.text[max(mention.start - 2 * WINDOW, 0) : mention.start])[::-1]
    return before[:WINDOW], bare(brief.text[mention.end : mention.end + 2 * WINDOW])[:WINDOW]


def outside(mentions: Iterable[Mention], stretches: Sequence[tuple[int, int]]) -> Iterator[Mention]:
    return (m for m in mentions if not any(start <= m.start < end for start, end in stretches))
