"""The fewest facts to change so that an article is established, or so that the outcome is another."""

from collections.abc import Callable
from dataclasses import dataclass

from lexhorn.adjudicator.claims import Subject
from lexhorn.adjudicator.outcomes import Hearing
from lexhorn.adjudicator.questions.inquiry import Inquiry, Measure, Outcome, level
from lexhorn.adjudicator.questions.sweeps import sweep
from lexhorn.compiler import formula as f
from lexhorn.compiler.domain import Domain
from lexhorn.compiler.evaluate import Imposed
from lexhorn.compiler.extremes import keeping_most
from lexhorn.compiler.formula import Value
from lexhorn.compiler.vocabulary import Fact

# Of equally small changes, one to a plain fact says more than a court's finding of a term.
PLAIN, FINDING = 10, 11


@dataclass(frozen=True)
class Alteration:
    """Each fact may take any of its values while the others keep the ones found."""

    changes: dict[Subject, Domain]
    outcome: Outcome


def to_establish(inquiry: Inquiry, ids: frozenset[str], sentence: Imposed | None) -> Alteration | None:
    """A rule that reads the sentence is asked about the one given."""

    def holds(hearing: Hearing) -> Value:
        applied = (pair for id in sorted(ids) for pair in hearing.applied.get(id, ()))
        return f.any_of(hearing.ground.holds(a, act, None if a.norm else sentence) for a, act in applied)

    def established(changed: Inquiry) -> bool:
        hearing, _ = changed.heard
        return hearing.readings.certain(holds(hearing))

    return _fewest(inquiry, holds, established, lambda hearing: f.choose(holds(hearing), 1, 0))


def to_overturn(inquiry: Inquiry) -> Alteration | None:
    """For a case that no one fact decides: an acquittal of one convicted, and else a conviction."""
    guilty = inquiry.outcome.verdict == "guilty"

    def overturned(changed: Inquiry) -> bool:
        return changed.outcome.verdict in (("not_guilty", "barred") if guilty else ("guilty",))

    return _fewest(inquiry, lambda hearing: f.compare("=" if guilty else ">", level(hearing), 0), overturned, level)


def _fewest(inquiry: Inquiry, goal: Measure, reached: Callable[[Inquiry], bool], measure: Measure) -> Alteration | None:
    findings: set[Fact | None] = {term.finding for term in inquiry.setting.pack.vocabulary.terms}
    for hearing, values in inquiry.freeing(None):
        wanted = goal(hearing)
        used = set(f.variables(wanted))
        free = {subject: variable for subject, variable in values.variables.items() if variable in used}
        wishes = [(f.within(v, inquiry.domain(s)), FINDING if s.fact in findings else PLAIN) for s, v in free.items()]
        # A parameter is not the case's to change, so the goal must be met at both its ends.
        for parameter in (v for v in values.subjects if v in used):
            ends = parameter.domain.intervals[0].low, parameter.domain.intervals[-1].high
            wanted = f.all_of(f.substitute(wanted, {parameter: end}) for end in ends if end is not None)
        solution = keeping_most(wanted, wishes)
        if solution is None:
            continue
        changes = {s: Domain.point(solution[v]) for s, v in free.items() if inquiry.domain(s).only != solution.get(v)}
        if not reached(inquiry.supposing(changes)):
            continue
        for subject in list(changes):
            rest = {other: value for other, value in changes.items() if other != subject}
            changes = rest if reached(inquiry.supposing(rest)) else changes
        altered = inquiry.supposing(changes)
        widened = {
            subject: next((v for v, met in sweep(altered, subject, reached, measure) if met and v & point), point)
            for subject, point in changes.items()
        }
        return Alteration(widened, altered.outcome)
    return None
