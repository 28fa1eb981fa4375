"""Looking for the patterns of a pack's `document` section. One that the pack leaves out is never found."""

import re
from collections.abc import Mapping
from functools import lru_cache

from lexhorn.agents.reader.patterns import Pattern

NEVER = re.compile("(?!)")
LOOK_BACK = 24


@lru_cache(maxsize=2**8)
def _at_the_end(mark: re.Pattern[str]) -> re.Pattern[str]:
    """Kept here, since each narrative's names push older patterns out of `re`'s own cache."""
    return re.compile(rf"(?:{mark.pattern})\Z")


class Marks:
    def __init__(self, patterns: Mapping[str, Pattern]) -> None:
        self._patterns = patterns
        self._endings: dict[str, re.Pattern[str]] = {}

    def __getitem__(self, name: str) -> re.Pattern[str]:
        return self._patterns[name].regex if name in self._patterns else NEVER

    def before(self, name: str, text: str, place: int) -> bool:
        """Whether the mark ends just where `place` starts."""
        if name not in self._endings:
            self._endings[name] = _at_the_end(self[name])
        return self._endings[name].search(text, max(0, place - LOOK_BACK), place) is not None
