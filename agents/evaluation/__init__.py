"""Results scored against what the courts decided."""

from lexhorn.agents.evaluation.gold import Gold
from lexhorn.agents.evaluation.scores import Scorer

__all__ = ["Gold", "Scorer"]
