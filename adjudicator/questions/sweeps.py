"""A ruling as a function of one fact: the stretches of its values, and what each gives."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import groupby, pairwise
from typing import TypeVar

from lexhorn.adjudicator.claims import Subject
from lexhorn.adjudicator.questions.inquiry import Inquiry, Measure, Outcome, level, levels
from lexhorn.compiler import formula as f
from lexhorn.compiler.domain import Domain, Interval
from lexhorn.compiler.extremes import extremes
from lexhorn.compiler.quantities import BOOLEAN, CHOICE, Number, exact
from lexhorn.compiler.readings import SolverError
from lexhorn.compiler.to_z3 import Translator
from lexhorn.compiler.vocabulary import Fact

Answer = TypeVar("Answer", bound=Hashable)
MOST_MARKS = 500


@dataclass(frozen=True)
class Turn:
    """Values of one fact that would give another outcome."""

    subject: Subject
    now: Domain
    values: Domain
    outcome: Outcome


def sweep(
    inquiry: Inquiry, subject: Subject, ask: Callable[[Inquiry], Answer], measure: Measure = level
) -> list[tuple[Domain, Answer]]:
    """The solver proposes where the answer may turn, and each stretch between is then heard in full."""
    pieces = list(_pieces(inquiry, subject, measure))
    answers = [(piece, ask(inquiry.supposing({subject: Domain.point(_inside(piece))}))) for piece in pieces]
    if subject.fact.type.kind in (BOOLEAN, CHOICE):
        distinct = dict.fromkeys(answer for _, answer in answers)
        return [(Domain.of(piece for piece, given in answers if given == answer), answer) for answer in distinct]
    runs = [(answer, [piece for piece, _ in run]) for answer, run in groupby(answers, key=lambda pair: pair[1])]
    return [(Domain.of([replace(run[0], high=run[-1].high, high_open=run[-1].high_open)]), a) for a, run in runs]


def turns(inquiry: Inquiry) -> list[Turn]:
    """Every change of one fact that changes the outcome. Of an amount, the nearest change each way."""
    found = []
    for subject in inquiry.facts_read():
        now, stretches = inquiry.domain(subject), sweep(inquiry, subject, lambda changed: changed.outcome)
        here = [place for place, (values, _) in enumerate(stretches) if values & now]
        if subject.fact.type.kind not in (BOOLEAN, CHOICE) and here:
            stretches = stretches[max(0, here[0] - 1) : here[-1] + 2]
        found += [Turn(subject, now, values, outcome) for values, outcome in stretches if outcome != inquiry.outcome]
    return found


def _pieces(inquiry: Inquiry, subject: Subject, measure: Measure) -> Iterator[Interval]:
    fact = subject.fact
    if fact.type.kind in (BOOLEAN, CHOICE):
        yield from (Interval(number, number) for number in range(len(fact.type.choices) or 2))
        return
    marks = sorted(_marks(inquiry, subject, measure))
    pieces = sorted([*_gaps(marks, fact), *(Interval(mark, mark) for mark in marks)], key=lambda piece: piece.start)
    yield from (part for piece in pieces for part in (Domain.of([piece]) & fact.domain).intervals)


def _gaps(marks: Sequence[Number], fact: Fact) -> Iterator[Interval]:
    for low, high in pairwise([None, *marks, None]):
        gap = Interval(low, high, low is not None, high is not None)
        yield from (Domain.of([gap.whole() if fact.type.is_whole else gap]) & fact.domain).intervals


def _marks(inquiry: Inquiry, subject: Subject, measure: Measure) -> set[Number]:
    """The least and the greatest value that allows each level. A level may recur, so each gap is searched again."""
    marks: set[Number] = set()
    now = inquiry.domain(subject).only
    for hearing, values in inquiry.freeing({subject}):
        number = measure(hearing)
        if (variable := values.variables.get(subject)) in f.variables(number):
            assert variable is not None
            marks |= set() if now is None else {now}
            searched: set[Interval] = set()
            translate = Translator()
            while gaps := [gap for gap in _gaps(sorted(marks), subject.fact) if gap not in searched]:
                if len(marks) > MOST_MARKS:
                    raise SolverError(f"the ruling turns at more than {MOST_MARKS} values of {subject.name}")
                searched.update(gaps)
                for gap in (gap for gap in gaps if gap.start != gap.end):
                    inside = f.within(variable, Domain((gap,)))
                    for each in levels(number):
                        ends = extremes(f.both(f.compare("=", number, each), inside), variable, translate)
                        marks.update(end for end in ends if end not in (gap.low, gap.high))
    return marks


def _inside(piece: Interval) -> Number:
    low, high = piece.low, piece.high
    if low is not None and not piece.low_open:
        return low
    if high is not None and not piece.high_open:
        return high
    if low is None or high is None:
        return low + 1 if low is not None else (high or 0) - 1
    return exact(Fraction(low + high) / 2)
