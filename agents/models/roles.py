"""The words of an account by where they stand to a lone defendant, since a theft reads alike for thief and victim."""

import re
from functools import cached_property

import numpy as np

from lexhorn.agents.models.features import BUCKETS, MOST_CLAUSES, Ids, hashed
from lexhorn.agents.reader.agency import Agent, agents
from lexhorn.agents.reader.marks import Marks
from lexhorn.agents.reader.matching import Matcher
from lexhorn.agents.reader.text import DEFENDANT

# In characters.
BEFORE_NAME, AFTER_NAME, OPENING = 4, 6, 5
CLOSING_CLAUSES = 2
# Each view of the text has its buckets moved along by this many.
STEP = 104_729
NAME = re.compile(f"{DEFENDANT}+")


class Role:
    """A defendant's place in each clause of the account."""

    def __init__(self, matcher: Matcher, name: str) -> None:
        self.matcher = matcher
        self.clauses = [clause for clause in matcher.narrative.clauses if clause.voice == "account"][:MOST_CLAUSES]
        self.acting: list[Agent] = list(agents(matcher, name, self.clauses))

    @cached_property
    def buckets(self) -> Ids:
        """Sorted, and each once."""
        text, marks = self.matcher.text, self.matcher.marks
        lines = [f"^{unlabelled(text[clause.start : clause.end], marks)}$" for clause in self.clauses]
        names = [(line, *name.span()) for line in lines if (name := NAME.search(line))]
        views = [
            lines,
            *(
                [line for line, acting in zip(lines, self.acting, strict=True) if acting == agent]
                for agent in ("defendant", "other", "unknown")
            ),
            [line[max(start - BEFORE_NAME, 0) : start] for line, start, _ in names],
            [line[end : end + AFTER_NAME] for line, _, end in names],
            [line[:start] for line, start, _ in names],
            [line[end:] for line, _, end in names],
            [line[1 : 1 + OPENING] for line in lines],
            lines[-CLOSING_CLAUSES:],
        ]
        each = (np.concatenate(hashed("\n".join(view))) + place * STEP for place, view in enumerate(views))
        return np.unique(np.concatenate(list(each)) % BUCKETS).astype(np.int32)


def unlabelled(text: str, marks: Marks) -> str:
    """What people are called must not show which of them did wrong."""
    return marks["victim_label"].sub("", marks["defendant_label"].sub("", text))


def with_victim_accused(matcher: Matcher) -> str | None:
    """The narrative with its first masked victim as the only defendant: an innocent one, in a court's own style."""
    text, marks = matcher.narrative.text, matcher.marks
    label = marks["defendant_label"].search(text)
    names = (marks["masked_name"].match(text, victim.end()) for victim in marks["victim_label"].finditer(text))
    name = next((name for name in names if name and not any(name[0] in own for own in matcher.people.everyone)), None)
    if label is None or name is None:
        return None
    return unlabelled(text[: name.start()], marks) + label[0] + unlabelled(text[name.start() :], marks)
