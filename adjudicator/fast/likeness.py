"""Which settled cases are alike: those of one outline, on which every comparison comes out the same."""

from collections.abc import Hashable
from itertools import product
from typing import Any

from lexhorn.adjudicator.values import CaseValues
from lexhorn.compiler.evaluate import Context, Imposed
from lexhorn.compiler.expressions import Expr
from lexhorn.compiler.fast.frames import BlindFrame, Unsettled
from lexhorn.compiler.fast.settled import SettledGrounding
from lexhorn.compiler.fast.source import Code
from lexhorn.compiler.fast.survey import DAY, Survey
from lexhorn.compiler.ground import includes
from lexhorn.compiler.keeping import Recent

# With more acts, an outline is seldom met twice.
MOST_ACTS = 4
# A comparison's code, and the positions of the act that it speaks of and of the one that `this.` does.
Test = tuple[Code, int, int | None]
MET_ONCE = object()


class Outlines(Recent):
    """By outline its `Likeness`, and by each kind of case what is known of it. They are forgotten together."""

    MOST = 4_000


class Surveys(Recent):
    MOST = 1_000


class Likeness:
    """For one outline. `varying` has the comparisons and the figures that can differ between its cases.

    A comparison that reads an unsettled fact is `loose`. It tells no cases apart, so nothing may rest on it.
    """

    def __init__(self, ground: SettledGrounding, values: CaseValues) -> None:
        plans, surveys = [frame.plan for frame in ground.frames.values()], ground.pack.keeper(Surveys)
        key = frozenset(plans), len(plans) == 1
        survey: Survey = surveys.get(key) or surveys.keep(key, Survey(dict.fromkeys(plans), len(plans) == 1))
        # An age that is counted from a day of birth moves with the day of the act, however vague the birth is.
        born = {born for plan in plans for _, born in plan.counted_in_years if born in values.stated_of(None)}
        names = {DAY, *born, *(subject.fact.name for subject in values.varying)}
        self.varying: set[Expr] = {figure for figure, reads in survey.figures.items() if reads & names}
        self.loose: set[Expr] = set()
        self._tests: list[Test] = []
        self._loose_tests: list[Test] = []
        self._about_sentence = list(survey.about_sentence.values())
        self._sentences: dict[Imposed | None, Hashable] = {None: None}
        spare, blind = _spare(ground, values), _spare(ground, values)
        blind.frames = {act: BlindFrame(frame, names) for act, frame in blind.frames.items()}
        for (expr, plan, outer), reads in survey.comparisons.items():
            if reads.isdisjoint(names):
                continue
            self.varying.add(expr)
            own = [n for n, other in enumerate(plans) if other is plan]
            outers: list[int | None] = [n for n, other in enumerate(plans) if other is outer]
            for test in product([ground.program.expressions[expr]], own, outers or [None]):
                if _is_loose(test, spare):
                    self.loose.add(expr)
                    self._loose_tests.append(test)
                # One that is settled with no look at a day or a varying fact is the same for the whole outline.
                elif _is_loose(test, blind):
                    self._tests.append(test)

    def fits(self, ground: SettledGrounding, values: CaseValues) -> bool:
        """Whether each loose comparison is unsettled in this case too."""
        if not self._loose_tests:
            return True
        spare = _spare(ground, values)
        return all(_is_loose(test, spare) for test in self._loose_tests)

    def truths(self, ground: SettledGrounding) -> bytes:
        return _truths(self._tests, ground)

    def as_rules_read(self, sentence: Imposed | None) -> Hashable:
        """All that the rules can tell of a sentence."""
        if sentence and sentence not in self._sentences:
            self._sentences[sentence] = sentence.suspended, bytes(includes(sentence, e) for e in self._about_sentence)
        return self._sentences[sentence]


def kind_of(ground: SettledGrounding, values: CaseValues) -> tuple[Likeness, dict[Hashable, Any]] | None:
    """The likeness, and what is known of the cases like this one. `None` the first time that an outline is met."""
    if not 0 < len(ground.acts) <= MOST_ACTS:
        return None
    outlines, days, acts = ground.pack.keeper(Outlines), [], []
    for act, frame in ground.frames.items():
        days.append(act.law_day)
        acts.append((act.name, frame.plan, days.index(act.law_day)))
    if (likeness := outlines.get(outline := (values.outline, *acts))) is None:
        outlines.keep(outline, MET_ONCE)
        return None
    if likeness is MET_ONCE:
        likeness = outlines.keep(outline, Likeness(ground, values))
    try:
        key = likeness, likeness.truths(ground)
    except Unsettled:
        key = None
    if ground.undefined:
        # The ruling might not have needed that term, and must not warn of it.
        raise Unsettled
    return key and (likeness, outlines.get(key) or outlines.keep(key, {}))


def _spare(ground: SettledGrounding, values: CaseValues) -> SettledGrounding:
    """What is tried on it leaves no trace in the ruling."""
    return SettledGrounding(ground.pack, ground.acts, values, ground.judged)


def _truths(tests: list[Test], ground: SettledGrounding) -> bytes:
    frames = [*ground.frames.values()]
    return bytes(
        [
            code(frame := frames[own], frame.at if outer is None else Context(frame.act, frames[outer].act))
            for code, own, outer in tests
        ]
    )


def _is_loose(test: Test, ground: SettledGrounding) -> bool:
    try:
        _truths([test], ground)
    except Unsettled:
        return True
    return False
