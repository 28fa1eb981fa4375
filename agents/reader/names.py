"""The defendants' names. Chinese has no spaces, so where a name ends is judged from all its uses."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from lexhorn.agents.reader.marks import Marks

MOST_DEFENDANTS, MOST_CANDIDATES, MOST_USES, MOST_FIRST_USES = 60, 400, 200, 30
HAN = re.compile(r"[\u3400-\u9fff]{1,6}")
DOTTED = re.compile(r"((?:[\u3400-\u9fff]{1,8}[·•・]){1,2}[\u3400-\u9fff]{2})[\u3400-\u9fff]{0,4}")
TOKEN = re.compile(r"[\w×*·•・]{1,12}")
LETTER = re.compile("[A-WYZ](?![A-Za-z某])|[甲乙丙](?![某×X])")
BRACKETS = re.compile(r"\([^()\n]{1,120}\)")


@dataclass(frozen=True)
class Name:
    """`start` is where it is first given as a defendant's."""

    text: str
    start: int
    is_unit: bool = False


class Names:
    def __init__(self, text: str, marks: Marks) -> None:
        self.text, self.marks = text, marks
        self._uses: dict[str, Counter[str]] = {}

    def defendants(self) -> list[Name]:
        persons = self._persons("defendant_label") or self._persons("suspect_label")
        units = self._units()
        persons = (persons or ([] if units else self._unlabelled()))[:MOST_DEFENDANTS]
        named = sorted([*units, *persons, *self._companions(persons)], key=lambda name: name.start)
        return named[:MOST_DEFENDANTS] or self._nameless()

    def _persons(self, mark: str) -> list[Name]:
        """Where some are introduced as a judgment's heading does, any other must be called a defendant twice."""
        found: dict[str, Name] = {}
        labelled: Counter[str] = Counter()
        introduced, elsewhere = set[str](), set[str]()
        for label in self.marks[mark].finditer(self.text):
            run = self._run(label.end())
            labelled.update(name.text for name in run[:1])
            for position, name in enumerate(run):
                found.setdefault(name.text, name)
                end = name.start + len(name.text)
                if self.marks["introduction"].match(self.text, end):
                    introduced.add(name.text)
                elif self.marks["tried_elsewhere"].match(self.text, end):
                    all_listed = self.marks["all_tried_elsewhere"].match(self.text, end)
                    elsewhere.update(other.text for other in (*(run[1:position] if all_listed else ()), name))

        def is_on_trial(name: str) -> bool:
            if name in introduced:
                return True
            if not labelled[name] and any(self.marks["tried_elsewhere"].match(self.text, e) for e in self._ends(name)):
                return False
            return labelled[name] > 2 if name in elsewhere else labelled[name] > 1 or not introduced

        return [name for name in found.values() if is_on_trial(name.text)]

    def _companions(self, known: list[Name]) -> list[Name]:
        """Those named with a defendant, and never said to be tried elsewhere or to be a victim.

        A published judgment masks people who are not on trial, so such a name given in full is a defendant's.
        A masked one is, if that person is brought to justice with the defendant.
        """
        marks, text, masked = self.marks, self.text, self.marks["masked_name"]
        found = {name.text: name for name in known}
        in_full = not any(masked.match(name) for name in found) and masked.search(text) is not None
        for name in known:
            for end in islice(self._ends(name.text), MOST_FIRST_USES):
                link = marks["accomplice"].match(text, end)
                run = self._run(link.end()) if link else []
                last = run[-1].start + len(run[-1].text) if run else 0
                if not run or marks["all_tried_elsewhere"].match(text, last):
                    continue
                for other in run:
                    is_full = in_full and not masked.match(other.text) and self._closed(other.text) > 1
                    is_full = is_full and text[last : last + 1] != "等" and bool(marks["surname"].match(other.text))
                    is_new = not any(other.text.startswith(k) or k.startswith(other.text) for k in found)
                    if is_new and (is_full or marks["brought_to_justice"].match(text, last)) and self._is_free(other):
                        found[other.text] = other
        return list(found.values())[len(known) :]

    def _is_free(self, name: Name) -> bool:
        """Whether no use of the name gives this person another part in the case."""
        return not any(
            self.marks["listed_elsewhere"].match(self.text, end)
            or self.marks.before("other_label", self.text, end - len(name.text))
            for end in self._ends(name.text)
        )

    def _ends(self, name: str) -> Iterator[int]:
        end = 0
        for _ in range(MOST_USES):
            if (start := self.text.find(name, end)) < 0:
                return
            yield (end := start + len(name))

    def _nameless(self) -> list[Name]:
        """One who is only ever called "the defendant" goes by that word."""
        word = self.marks["nameless"].search(self.text)
        return [Name(word[0], word.start())] if word else []

    def _units(self) -> list[Name]:
        found: dict[str, Name] = {}
        for label in islice(self.marks["unit_label"].finditer(self.text), MOST_CANDIDATES):
            name = self.marks["unit_name"].match(self.text, label.end())
            # A short form takes its characters from the full name.
            if name and not any(set(name[0]) <= set(other) for other in found):
                found[name[0]] = Name(name[0], name.start(), is_unit=True)
        return list(found.values())

    def _run(self, place: int) -> list[Name]:
        """The names listed from here on."""
        run: list[Name] = []
        while len(run) < MOST_DEFENDANTS and (name := self._name_at(place)):
            run.append(Name(name, place))
            place += len(name)
            if brackets := BRACKETS.match(self.text, place):
                place = brackets.end()
            if self.text[place : place + 1] != "、":
                break
            place += 1
        return run

    def _unlabelled(self) -> list[Name]:
        """Where nobody is called a defendant: the first person to open a clause who has no other part."""
        for opening in re.finditer(r"(?:^|(?<=[,:;\n]))[^,:;\n]", self.text):
            text = self._name_at(opening.start()) or ""
            name = Name(text, opening.start())
            if text and (self.marks["masked_name"].match(text) or self._closed(text) > 1) and self._is_free(name):
                return [name]
        return []

    def _name_at(self, place: int) -> str | None:
        text, marks = self.text, self.marks
        token = TOKEN.match(text, place)
        if token is None or len(self._uses) > MOST_CANDIDATES:
            return None
        if letter := LETTER.match(text, place):
            return letter[0]
        whole = bool(marks["introduction"].match(text, token.end()))
        if dotted := DOTTED.match(text, place):
            return token[0] if whole else self._grown_after_dot(dotted[1], dotted[0])
        if whole and 1 < len(token[0]) <= 4:
            return token[0]
        if masked := marks["masked_name"].match(text, place):
            longer = text[place : masked.end() + 1]
            return longer if len(masked[0]) == 2 and self._goes_on(masked[0], longer) else masked[0]
        letters = HAN.match(text, place)
        # 丁 is a surname as well as the fourth suffix.
        is_suffix = marks["name_suffix"].match(text, place) and not marks["surname"].match(text, place)
        if letters is None or len(letters[0]) < 2 or is_suffix:
            return None
        name = self._grown(letters[0][:2], letters[0][:4])
        return name if self._is_name(name, place) else None

    def _is_name(self, name: str, place: int) -> bool:
        """The less it starts like a name, the more its uses must show that it is one."""
        text, marks, end = self.text, self.marks, place + len(name)
        uses, closed = self._after(name).total(), self._closed(name)
        listed = "、" in (text[place - 1 : place], text[end : end + 1]) and self._ends_name(text[end : end + 4])
        if marks["name_ending"].search(name):
            return True
        if marks["after_name"].match(text, place):
            is_phrase = marks["after_name"].match(text, place + 1)
            varied = len(self._after(name)) > 1 and closed > 1
            return bool(marks["surname"].match(name)) and not is_phrase and (listed or varied)
        return bool(marks["surname"].match(name)) or (uses > 3 and closed > 2) or (len(name) > 2 and closed > 1)

    def _grown(self, name: str, longest: str) -> str:
        while name != longest and self._goes_on(name, longest[: len(name) + 1]):
            name = longest[: len(name) + 1]
        return name

    def _grown_after_dot(self, name: str, longest: str) -> str:
        for length in range(len(name), len(longest)):
            if self._closed(longest[:length]):
                return longest[:length]
        return longest

    def _goes_on(self, name: str, longer: str) -> bool:
        """Whether one more character belongs to the name."""
        if longer == name or not HAN.fullmatch(longer[-1]):
            return False
        uses, longer_uses = self._after(name), self._after(longer)
        always, closed = uses.total() == longer_uses.total(), self._closed(longer) > 0
        variety = len({after[:1] for after in longer_uses})
        starts_a_word = sum(n for after, n in uses.items() if after[:1] == longer[-1] and self._ends_name(after))
        if starts_a_word * 2 > longer_uses.total():
            return always and variety > 2
        if len(name) > 2:
            if always and self.marks["name_ending"].search(longer):
                return True
            return closed and always and (variety > 1 or all(after[:1] in ("、", "等") for after in longer_uses))
        if self.marks["masked_name"].fullmatch(name):
            return closed and (always or variety > 1 or any(after[:1] == "、" for after in longer_uses))
        return always or (closed and (longer_uses.total() > 1 or not self._closed(name)))

    def _ends_name(self, after: str) -> bool:
        return not HAN.match(after) or self.marks["after_name"].match(after) is not None

    def _closed(self, name: str) -> int:
        return sum(count for after, count in self._after(name).items() if self._ends_name(after))

    def _after(self, name: str) -> Counter[str]:
        """What follows each use of it."""
        if name not in self._uses:
            self._uses[name] = Counter(self.text[end : end + 4] for end in self._ends(name))
        return self._uses[name]
