"""Decided cases as examples: the kernel's findings on a charge, beside the sentence that the court gave for it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from lexhorn.adjudicator.advice import Adviser, Findings
from lexhorn.adjudicator.case import Case
from lexhorn.adjudicator.result import Defendant, Result
from lexhorn.agents.sentencing.adviser import AdviserFor
from lexhorn.agents.sentencing.features import Setting, guideline_months, setting_of
from lexhorn.compiler.rules import Pack, citation

Decide = Callable[[Case, AdviserFor], Result]

LONGEST_MONTHS, LARGEST_FINE = 1200, 10**15


@dataclass(frozen=True)
class Example:
    """`suspended` is `None` where the case does not say."""

    case: int
    findings: Findings
    setting: Setting
    months: float
    fine: float | None
    suspended: bool | None


def examples_in(number: int, case: Case, decide: Decide) -> Iterator[Example]:
    """Of each defendant whom the court and the kernel both convict of one charge, the same, with a term."""
    expect = case.expect or {}
    defendants = [d for d in _listed(expect.get("defendants")) if isinstance(d, dict)]
    sentenced = [
        d for d in defendants if sentence_figure(d, "months", LONGEST_MONTHS) and len(_listed(d.get("charges"))) < 2
    ]
    if not sentenced:
        return
    heard: list[tuple[Findings, Setting]] = []

    def listener(read: Case, _pack: Pack) -> Adviser:
        return lambda findings: heard.append((findings, setting_of(read)))

    result = decide(case.model_copy(update={"expect": None}), listener)
    # The kernel asks once for each count, in order.
    asked = iter(heard)
    ours = {d.name: [next(asked) for _ in d.counts] for d in result.defendants if isinstance(d, Defendant)}
    for court in sentenced:
        alone = next(iter(ours.values())) if len(ours) == len(defendants) == 1 else []
        counts = ours.get(str(court.get("name")), alone)
        cited = [str(id) for id in _listed(court.get("cited") or expect.get("cited"))]
        if len(counts) == 1 and citation((findings := counts[0][0]).count.article) in cited:
            said = "probation_months" in court["sentence"]
            if guideline_months(findings) and (months := sentence_figure(court, "months", LONGEST_MONTHS)):
                suspended = bool(sentence_figure(court, "probation_months", LONGEST_MONTHS)) if said else None
                yield Example(number, *counts[0], months, sentence_figure(court, "fine", LARGEST_FINE), suspended)


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else []


def sentence_figure(defendant: dict[str, Any], key: str, most: int) -> float | None:
    sentence = defendant.get("sentence")
    try:
        # A case file's numbers are kept as they were written.
        value = float(str(sentence.get(key))) if isinstance(sentence, dict) else 0
    except ValueError:
        return None
    return value if 0 < value <= most else None
