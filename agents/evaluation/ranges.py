"""Real sentences that our lawful range does not allow. Each shows a misread fact or a fault in the pack."""

import math
from dataclasses import dataclass
from typing import Literal

from lexhorn.adjudicator.result import Defendant, Span
from lexhorn.agents.evaluation.gold import GoldSentence
from lexhorn.compiler.rules import Pack

Side = Literal["above", "below", "between"]
EXEMPT, ONLY = "exempt", "_only"


@dataclass(frozen=True)
class Outlier:
    case: str
    defendant: str
    sentence: GoldSentence
    lawful_range: list[Span]
    side: Side
    clauses: list[str]
    same_offences: bool


def holds(span: Span, sentence: GoldSentence) -> bool:
    low, high = span.min_months or 0, span.max_months or math.inf
    return span.sanction == sentence.sanction and (sentence.months is None or low <= sentence.months <= high)


def side_of(sentence: GoldSentence, ours: Defendant, pack: Pack) -> Side | None:
    """`None` where the sentence is lawful, or where there is no range to hold it to."""
    if ours.verdict != "guilty" or not sentence.sanction or any(holds(span, sentence) for span in ours.lawful_range):
        return None
    if sentence.sanction == EXEMPT or sentence.sanction.endswith(ONLY):
        return None if _may_go_without_term(sentence.sanction, ours) else "below"
    ranks = {name: s.rank for name, s in pack.vocabulary.sanctions.items() if s.rank is not None}
    if sentence.sanction not in ranks:
        return None
    real = ranks[sentence.sanction], sentence.months or 0
    if all(real > (ranks[span.sanction], span.max_months or math.inf) for span in ours.lawful_range):
        return "above"
    return "below" if all(real < (ranks[s.sanction], s.min_months or 0) for s in ours.lawful_range) else "between"


def _may_go_without_term(sanction: str, ours: Defendant) -> bool:
    """Whoever may be exempted may also be given a supplementary sanction alone."""
    return all(
        count.may_exempt
        or any(
            addition.mode in ("or_only", "alternative") and option.sanction + ONLY == sanction
            for addition in count.additions
            for option in addition.options
        )
        for count in ours.counts
    )
