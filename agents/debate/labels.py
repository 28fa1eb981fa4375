"""Whether a ruling agrees with a case's gold label. Only scoring reads this, after the debate has ended."""

from typing import Any

from lexhorn.adjudicator.case import typed
from lexhorn.adjudicator.expectations import differences
from lexhorn.adjudicator.literals import plain
from lexhorn.adjudicator.result import Defendant, Result
from lexhorn.agents.evaluation.gold import Gold, Offences
from lexhorn.agents.evaluation.ranges import side_of
from lexhorn.compiler.rules import Pack

COMPARED = ("verdict", "range")


def agrees(expect: dict[str, Any] | None, result: Result, pack: Pack) -> bool | None:
    """On the offences cited, each verdict and range, and whether each real sentence is lawful. None if it has none."""
    label = _folded(typed(expect or {}))
    gold, offences = Gold.from_expect({"cited": [], **label}), Offences(pack)
    checks = [offences.among(gold.cited) == offences.among(result.cited)] if "cited" in label else []
    by_name = {defendant.name: defendant for defendant in result.defendants}
    alone = result.defendants[0] if len(result.defendants) == len(gold.defendants) == 1 else None
    for stated, real in zip(label.get("defendants", ()), gold.defendants, strict=True):
        ours = by_name.get(real.name or "", alone)
        if wanted := {key: stated[key] for key in COMPARED if key in stated}:
            one = result.model_copy(update={"defendants": [ours] if ours else []})
            checks.append(not differences({"defendants": [wanted]}, one))
        if real.sentence and real.sentence.sanction:
            convicted = isinstance(ours, Defendant) and ours.verdict == "guilty"
            checks.append(isinstance(ours, Defendant) and convicted and side_of(real.sentence, ours, pack) is None)
    return all(checks) if checks else None


def _folded(value: Any) -> Any:
    """The keys of a label may be in any letter case."""
    if isinstance(value, dict):
        return {plain(key).casefold(): _folded(item) for key, item in value.items()}
    return [_folded(item) for item in value] if isinstance(value, list) else value
