"""Raw cases to those that can be tried: first-instance suits with both pleadings, each once."""

from collections import Counter
from collections.abc import Iterable
from typing import Annotated, Any, ClassVar

from pydantic import BeforeValidator

from lexhorn.adjudicator.case import Text
from lexhorn.adjudicator.literals import plain
from lexhorn.agents.moot.rows import Row
from lexhorn.agents.moot.sets.style import set_style
from lexhorn.agents.moot.suits import LONGEST_PLEADING
from lexhorn.agents.verification.records import bare

SHORTEST_PLEADING = 10
FIRST_INSTANCE = ("", "1", "一审")


def _joined(names: Any) -> Any:
    return "、".join(map(str, names)) if isinstance(names, list) else names


Names = Annotated[Text, BeforeValidator(_joined)]


class RawCase(Row):
    """It has the two pleadings, or a whole judgment as its `narrative`."""

    spellings: ClassVar[dict[str, str]] = {"defense": "defence", "text": "narrative"}

    complaint: Text = ""
    defence: Text = ""
    narrative: Text = ""
    plaintiff: Names = ""
    defendant: Names = ""
    cause: Text = ""
    instance: Text = ""

    @property
    def parties(self) -> list[str]:
        headed = (found["names"] for found in set_style().heading.finditer(self.narrative))
        return [self.plaintiff, self.defendant, *headed]

    def with_pleadings(self) -> "RawCase":
        """A judgment's findings and ruling are left behind."""
        style, text = set_style(), self.narrative
        opened = None if self.complaint else style.complaint.search(text)
        answered = opened and style.defence.search(text, opened.end())
        if not opened or not answered:
            return self.model_copy(update={"complaint": text[opened.end() :]}) if opened else self
        ended = style.after_pleadings.search(text, answered.end())
        # The defendant's name stands between the last sentence of the complaint and the defence.
        last = max(text.rfind(mark, opened.end(), answered.start()) for mark in "。\n")
        complaint = text[opened.end() : last + 1 if last > 0 else answered.start()]
        defence = text[answered.end() : ended.start() if ended else text.find("\n", answered.end()) % (len(text) + 1)]
        return self.model_copy(update={"complaint": complaint, "defence": defence})


def triable(cases: Iterable[RawCase], dropped: Counter[str]) -> list[RawCase]:
    """`dropped` counts the rest, by the reason."""
    kept: dict[tuple[str, str], RawCase] = {}
    for case in map(RawCase.with_pleadings, cases):
        words = bare(case.complaint), bare(case.defence)
        reasons = {
            "not at first instance": plain(case.instance) not in FIRST_INSTANCE,
            "no complaint": len(words[0]) < SHORTEST_PLEADING,
            "no defence": len(words[1]) < SHORTEST_PLEADING or set_style().no_defence.fullmatch(case.defence.strip()),
            "too long": max(len(case.complaint), len(case.defence)) > LONGEST_PLEADING,
            "repeated": words in kept,
        }
        if reason := next((reason for reason, holds in reasons.items() if holds), None):
            dropped[reason] += 1
        else:
            kept[words] = case
    return list(kept.values())
