"""The text under audit, and where its parts begin. A text that is no judgment is all `findings`."""

import datetime
from bisect import bisect_right
from functools import cached_property
from typing import Literal

from lexhorn.agents.documents.layout import FILE, Layout, layout_of
from lexhorn.agents.documents.lines import unwrapped
from lexhorn.agents.documents.sections import HALF_WIDTH, split
from lexhorn.agents.pack_data import load
from lexhorn.agents.reader.dates import Dated, find_dates
from lexhorn.agents.verification.records import Text
from lexhorn.agents.verification.style import style_of
from lexhorn.compiler.load import DEFAULT_PACK, find_pack
from lexhorn.compiler.rules import Pack
from lexhorn.grammar.source import InputError

Part = Literal["heading", "charge", "findings", "reasoning", "verdict", "closing", "appendix"]
FACTS: tuple[Part, ...] = ("charge", "findings")
LONGEST_BRIEF = 200_000


class Brief(Text):
    """`text` is half-width, for patterns. `written` is as long, and as the author has it."""

    def __init__(self, name: str, written: str, pack: Pack) -> None:
        if len(written) > LONGEST_BRIEF:
            raise InputError(f"{name}: longer than the limit of {LONGEST_BRIEF:,} characters; audit it in parts")
        self.written = unwrapped(written.replace("\r\n", "\n"))
        super().__init__(name, self.written.translate(HALF_WIDTH))
        self.pack, self.style = pack, style_of(pack)
        self.layout: Layout = layout_of(pack) or load(find_pack(DEFAULT_PACK) / FILE, Layout)
        self.judged: datetime.date | None = None
        starts = self._part_starts()
        self._starts, self._parts = list(starts.values()), list(starts)

    def _part_starts(self) -> dict[Part, int]:
        text, words, marks = self.text, self.style.parts, self.layout.sections
        starts: dict[Part, int] = {"findings": 0}
        parts = split(self.written, self.layout)
        if parts and parts.verdict.strip():
            verdict = text.find(parts.verdict)
            reasoning = max(text.rfind(parts.reasoning, 0, verdict), 0) if parts.reasoning else verdict
            opened = words.proceedings_end.search(text, 0, reasoning) or words.account.search(text, 0, reasoning)
            charge = opened.end() if opened else 0
            found = words.findings.search(text, text.rfind("\n", 0, charge) + 1, reasoning)
            findings = max(found.start(), charge) if found else charge
            starts = {"heading": 0, "charge": charge, "findings": findings, "reasoning": reasoning}
            starts |= {"verdict": verdict, "closing": verdict + len(parts.verdict)}
            self.judged = parts.judged
        after = starts.get("closing", 0)
        headings = [self.style.citing.appendix.search(text, starts.get("verdict", 0))]
        if after and (signed := marks.day.search(text, after)):
            headings += [marks.appendix.search(text, after), self.style.citing.instrument.search(text, signed.end())]
        if places := [text.rfind("\n", 0, heading.start()) + 1 for heading in headings if heading]:
            starts = {part: min(start, *places) for part, start in starts.items()} | {"appendix": min(places)}
        return starts

    def part_at(self, at: int) -> Part:
        return self._parts[bisect_right(self._starts, at) - 1]

    def span_of(self, part: Part) -> tuple[int, int]:
        if part not in self._parts:
            return len(self.text), len(self.text)
        index = self._parts.index(part)
        return self._starts[index], [*self._starts, len(self.text)][index + 1]

    @property
    def is_judgment(self) -> bool:
        return "verdict" in self._parts

    @property
    def body_end(self) -> int:
        return self.span_of("appendix")[0]

    def line_end(self, at: int) -> int:
        end = self.text.find("\n", at)
        return len(self.text) if end < 0 else end

    @cached_property
    def dates(self) -> list[Dated]:
        return find_dates(self.text[: self.body_end].replace("○", "〇"))

    def days(self, on: datetime.date | None) -> list[datetime.date]:
        """A text may rightly cite the law of its own day, or that of the day of the acts."""
        if on:
            return [on]
        today = self.judged or datetime.date.today()
        acts = (
            dated.first
            for dated in self.dates
            if self.part_at(dated.start) in FACTS
            and (dated.last - dated.first).days < 31
            and not self.style.parts.born.match(self.text, dated.end)
            and not self.style.parts.history.search(self.text, *self.sentence_at(dated.start))
            and not self.style.citing.instrument.search(self.text, *self.sentence_at(dated.start))
        )
        return list(dict.fromkeys([today, min([today, *acts])]))
