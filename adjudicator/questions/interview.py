"""The questions that can still change an outcome, most decisive first."""

from collections.abc import Container
from dataclasses import dataclass
from statistics import fmean

from lexhorn.adjudicator.claims import Subject
from lexhorn.adjudicator.questions.inquiry import Inquiry, level, levels
from lexhorn.adjudicator.questions.sweeps import sweep, turns
from lexhorn.compiler import formula as f
from lexhorn.compiler.domain import Domain


@dataclass(frozen=True)
class Query:
    """`answers` are the stretches of values that the law tells apart. A parameter is asked for by region."""

    subject: Subject
    answers: list[Domain]


def next_query(inquiry: Inquiry, asked: Container[str], *, presumed: bool = False) -> Query | None:
    """With `presumed`, once nothing is open, each presumption whose rebuttal alone would change the outcome."""
    hearing, values = inquiry.heard
    unknowns, _ = hearing.readings.depends_on(level(hearing)) if len(_possible(inquiry)) > 1 else ([], True)
    subjects = [s for v in unknowns if (s := values.subjects.get(v)) and s.name not in asked]
    if presumed and not subjects:
        rebuttable = (turn.subject for turn in turns(inquiry) if values.is_presumed(turn.subject))
        subjects = [s for s in dict.fromkeys(rebuttable) if s.name not in asked and not _counted_from_birth(inquiry, s)]
    ranked = []
    for subject in (subject for subject in subjects if subject.fact.owner != "parameter"):
        allowed = subject.fact.domain if values.is_presumed(subject) else inquiry.domain(subject)
        stretches = [(v & allowed, left) for v, left in sweep(inquiry, subject, _possible) if v & allowed]
        doubt = fmean(_doubt(left) for _, left in stretches)
        ranked.append((doubt, -len(stretches), Query(subject, [stretch for stretch, _ in stretches])))
    if ranked:
        return min(ranked, key=lambda entry: entry[:2])[2]
    return next((Query(subject, []) for subject in subjects if subject.fact.regional), None)


def _possible(inquiry: Inquiry) -> frozenset[object]:
    hearing, _ = inquiry.heard
    number = level(hearing)
    return frozenset(each for each in levels(number) if hearing.readings.possible(f.compare("=", number, each)))


def _doubt(left: frozenset[object]) -> int:
    """How many outcomes an answer leaves, with doubt about guilt itself counted as one more."""
    return len(left) + (0 in left and len(left) > 1)


def _counted_from_birth(inquiry: Inquiry, subject: Subject) -> bool:
    return any(stated.name == subject.fact.years_since for stated in inquiry.dossier.claims)
