"""The swing rule: rhetoric may not move the judge far. Only a piece of the record that is new to the debate may."""

from collections.abc import Set
from typing import Literal

from lexhorn.agents.proceedings import Checkpoint

LARGE_SWING = 20
Objection = Literal["no_record", "nothing_new"]


class Standing:
    """The belief that counts on one issue."""

    def __init__(self) -> None:
        self.belief: Checkpoint | None = None
        # A swing is measured from the last belief that had new evidence, so small steps cannot add up to a large one.
        self._anchor: Checkpoint | None = None
        self._known: Set[str] = frozenset()

    def consider(self, stated: Checkpoint, cited_so_far: Set[str]) -> Objection | None:
        """Takes the belief, or says why not. A passage is new if nobody had cited it when the last one was taken."""
        passages = {cite.id for cite in stated.cites if cite.id}
        if not passages:
            return "no_record"
        if passages - self._known:
            self._anchor = stated
        elif self._anchor is None or _is_large(self._anchor, stated):
            return "nothing_new"
        self.belief, self._known = stated, {*self._known, *cited_so_far, *passages}
        return None


def _is_large(before: Checkpoint, after: Checkpoint) -> bool:
    return before.position != after.position or abs(after.confidence - before.confidence) >= LARGE_SWING
