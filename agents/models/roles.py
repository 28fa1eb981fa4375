"""The words of an account by where they stand to a lone defendant, since a theft reads alike for thief and victim."""

import re
from functools import cached_property

import numpy as np

from lexhorn.agents.models.features import BUCKETS, MOST_CLAUSES, Ids, hashed
from lexhorn.agents.reader.agency import Agent, agents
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
        text, label = self.matcher.text, self.matcher.marks["defendant_label"]
        lines = [f"^{label.sub('', text[clause.start : clause.end])}$" for clause in self.clauses]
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
