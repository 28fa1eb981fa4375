"""Figures and dates as a text mentions them, and the checklist that gathers the verdicts on each."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

from lexhorn.agents.verification.briefs import FACTS, Brief, Part
from lexhorn.agents.verification.findings import Checked, Verdict, failed, unverified, verified
from lexhorn.agents.verification.records import bare
from lexhorn.grammar.source import InputError

MOST_MENTIONS = 2000
# Two mentions are of the same thing if so many characters around them are the same.
WINDOW, SAME_CONTEXT = 24, 8


@dataclass(frozen=True)
class Mention:
    kind: str
    value: Fraction
    start: int
    end: int
    rough: bool = False
    threshold: bool = False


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


def bounded(mentions: Iterable[Mention], brief: Brief, noun: str) -> list[Mention]:
    found = list(mentions)
    if len(found) > MOST_MENTIONS:
        raise InputError(f"{brief.name}: has more than the limit of {MOST_MENTIONS:,} {noun}; audit it in parts")
    return found


def note_retellings(mentions: Sequence[Mention], checklist: Checklist, parts: Sequence[Part] = FACTS) -> None:
    """Where one part retells another in the same words, the figures in those words must be the same too."""
    brief = checklist.brief
    told = [(m, part, *_context(brief, m)) for m in mentions if (part := brief.part_at(m.start)) in parts]
    for mention, part, before, after in told:
        elsewhere = [entry for entry in told if entry[0].kind == mention.kind and entry[1] != part]
        for other_part in dict.fromkeys(entry[1] for entry in elsewhere):
            there = [entry for entry in elsewhere if entry[1] == other_part]
            likeness, twin = max(
                ((_shared(before, b) + _shared(after, a), other) for other, _, b, a in there),
                key=lambda pair: (pair[0], pair[1].value == mention.value),
            )
            same = next((other for other, *_ in there if other.value == mention.value), None)
            if same and (twin.value == mention.value or likeness < WINDOW):
                checklist.note(mention, "retold", checklist.agrees(same))
            elif likeness >= SAME_CONTEXT and not _accounted_for(twin, mention, part, told, likeness):
                checklist.note(
                    mention,
                    "retold",
                    checklist.clashes(twin, f"the same words have {checklist.words(twin)} in the {other_part}"),
                )


def _accounted_for(
    twin: Mention, mention: Mention, part: Part, told: list[tuple[Mention, Part, str, str]], likeness: int
) -> bool:
    """The twin's own figure stands in this part too, so the two are like items of a list, of which one was added."""
    return likeness < WINDOW and any(m.kind == twin.kind and m.value == twin.value and p == part for m, p, *_ in told)


def _shared(one: str, other: str) -> int:
    return next((at for at, (a, b) in enumerate(zip(one, other, strict=False)) if a != b), min(len(one), len(other)))


def _context(brief: Brief, mention: Mention) -> tuple[str, str]:
    before = bare(brief.text[max(mention.start - 2 * WINDOW, 0) : mention.start])[::-1]
    return before[:WINDOW], bare(brief.text[mention.end : mention.end + 2 * WINDOW])[:WINDOW]


def outside(mentions: Iterable[Mention], stretches: Sequence[tuple[int, int]]) -> Iterator[Mention]:
    return (m for m in mentions if not any(start <= m.start < end for start, end in stretches))
