"""In a run of many cases, a model that fails on one case against a model that is down."""

from lexhorn.agents.llm.errors import ModelError, NoValidReply, OverBudget

MOST_IN_A_ROW = 3


class ModelFailures:
    def __init__(self) -> None:
        self.count = self._in_a_row = 0

    def note(self, error: ModelError | None) -> None:
        """After each case. Raises once so many in a row got no answer that the rest would get none either."""
        self.count += error is not None
        self._in_a_row = 0 if error is None or isinstance(error, NoValidReply | OverBudget) else self._in_a_row + 1
        if self._in_a_row >= MOST_IN_A_ROW:
            raise ModelError(f"stopped after {MOST_IN_A_ROW} cases in a row: {error}")
