"""Where people are mentioned, and so of whom a clause speaks."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from lexhorn.agents.reader.marks import Marks
from lexhorn.agents.reader.names import Name
from lexhorn.agents.reader.text import DEFENDANT, Narrative

Group = frozenset[str]
NOBODY: Group = frozenset()


@dataclass(slots=True)
class Mention:
    """People named together, of whom `defendants` may be none."""

    start: int
    end: int
    defendants: Group
    is_object: bool = False


class People:
    def __init__(self, narrative: Narrative, text: str, names: Sequence[Name], marks: Marks) -> None:
        self.narrative, self.marks = narrative, marks
        self.everyone = frozenset(name.text for name in names)
        spellings = "|".join(re.escape(name) for name in sorted(self.everyone, key=len, reverse=True))
        single: list[Mention] = []

        def hide(match: re.Match[str]) -> str:
            if marks["masked_name"].fullmatch(match[0]) and marks["name_suffix"].match(text, match.end()):
                return match[0]
            single.append(Mention(match.start(), match.end(), frozenset([match[0]])))
            if relative := marks["relative"].match(text, match.end()):
                # It starts apart from the name, or the two would be one group.
                single.append(Mention(relative.start() + 1, relative.end(), NOBODY))
            return DEFENDANT * len(match[0])

        self.text = re.sub(spellings, hide, text)
        single += (Mention(*match.span(), NOBODY) for match in marks["other_person"].finditer(self.text))
        single += (Mention(*match.span(), self.everyone) for match in marks["all_defendants"].finditer(self.text))
        self._single = sorted(single, key=lambda mention: mention.start)
        self.mentions = self._grouped([replace(mention) for mention in self._single], marks)
        self._starts = [mention.start for mention in self.mentions]
        self._named = [mention for mention in self.mentions if mention.defendants]
        self._named_starts = [mention.start for mention in self._named]
        self._subjects = self._clause_subjects()

    def _grouped(self, single: Sequence[Mention], marks: Marks) -> list[Mention]:
        groups: list[Mention] = []
        for mention in single:
            last = groups[-1] if groups else None
            if last and (mention.start <= last.end or marks["and"].fullmatch(self.text, last.end, mention.start)):
                last.end, last.defendants = max(last.end, mention.end), last.defendants | mention.defendants
            else:
                mention.is_object = marks.before("before_object", self.text, mention.start)
                mention.is_object |= marks["relative"].match(self.text, mention.end) is not None
                groups.append(mention)
        return groups

    def _clause_subjects(self) -> list[Group]:
        """A clause that names no subject keeps the one before; so does a pronoun after a defendant's arrest."""
        subjects, current = [], self.everyone if len(self.everyone) == 1 else NOBODY
        for clause in self.narrative.clauses:
            mentions = self.within(clause.start, clause.end)
            if mentions and not mentions[0].is_object:
                current = mentions[0].defendants
            elif mentions and not current:
                current = next((mention.defendants for mention in mentions if mention.defendants), NOBODY)
            subjects.append(current)
        return subjects

    def within(self, start: int, end: int) -> list[Mention]:
        return self.mentions[bisect_left(self._starts, start) : bisect_left(self._starts, end)]

    def among(self, start: int, end: int, *, objects: bool = True) -> Group:
        return NOBODY.union(*(m.defendants for m in self.within(start, end) if objects or not m.is_object))

    def uninvolved(self, place: int) -> Group:
        """The defendants to whom this clause's act is done, whose relative does it, or whom the account clears."""
        clause = self.narrative.clause(place)
        mentions = [mention for mention in self.within(clause.start, clause.end) if mention.defendants]
        harmed = [mention for mention in mentions if self.marks.before("harms", self.text, mention.start)]
        if len(mentions) == 1 and self.marks["relative"].match(self.text, mentions[0].end):
            harmed = mentions
        passive = self.marks["harmed_by_another"].search(self.text, clause.start, clause.end)
        others = (self.subject(passive.start()) or self.named(passive.start())) if passive else NOBODY
        return self._cleared.union(*(m.defendants for m in harmed), others)

    @cached_property
    def _cleared(self) -> Group:
        return NOBODY.union(*(self.among(*match.span()) for match in self.marks["cleared"].finditer(self.text)))

    def named(self, place: int) -> Group:
        """The defendants last named by this place, or else next in its clause."""
        if len(self.everyone) == 1:
            return self.everyone
        clause = self.narrative.clause(place)
        position = bisect_right(self._named_starts, place) - 1
        if position < 0 or self._named[position].end < clause.start:
            later = next((m.defendants for m in self.within(place, clause.end) if m.defendants), NOBODY)
            if later or position < 0:
                return later
        return self._named[position].defendants

    def mentioned(self, place: int) -> Group:
        """Whoever was spoken of last in this sentence, if a defendant. An aside describes one person, not a list."""
        start, _ = self.narrative.sentence_around(place)
        position = bisect_right(self._single, place, key=lambda mention: mention.start) - 1
        if position < 0 or self._single[position].start < start:
            return self.named(place)
        last = self._single[position]
        if not last.defendants or self.text[last.end : last.end + 1] == "(":
            return last.defendants
        return self.mentions[bisect_right(self._starts, place) - 1].defendants

    def subject(self, place: int) -> Group:
        """The defendants who do what is told here: none, if it is someone else."""
        position = self.narrative.index(place)
        for mention in reversed(self.within(self.narrative.clauses[position].start, place + 1)):
            if not mention.is_object:
                return mention.defendants
        return self._subjects[max(0, position - 1)]
