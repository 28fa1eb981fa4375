"""Fitting courts' practice: the amounts at which they convicted, or passed a graver bracket's term."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
from sklearn.linear_model import LogisticRegression

from lexhorn.adjudicator import case
from lexhorn.agents.models.candidates import Candidate, Finder
from lexhorn.agents.models.conduct import Conduct
from lexhorn.agents.models.evidence import Evidence
from lexhorn.agents.models.examples import Example
from lexhorn.agents.models.practice import claimed, measures, unsettled_terms
from lexhorn.agents.models.proposals import defendants_in, setting_for
from lexhorn.agents.models.second_look import Hearing
from lexhorn.agents.models.trials import Prosecution
from lexhorn.agents.models.weights import Practice
from lexhorn.agents.reader import read_narrative
from lexhorn.compiler.quantities import MASS, MONEY
from lexhorn.compiler.rules import Pack, Stretch, severity

MOST_OF_ACTION = 300
# An amount may be misread, so a floor rests on this many convictions at or below it, and on this share of them.
LEAST_BELOW, SHARE_BELOW = 2, 0.05
# A bracket needs so many terms inside it and so many below it, and a slope that tells them apart.
LEAST_EACH_WAY, LEAST_SLOPE = 4, 0.5
UNTIMED_MONTHS = 10_000


class Key(NamedTuple):
    """`convicts` is for a finding without which there is no offence, as against one that opens a graver bracket."""

    action: str
    finding: str
    convicts: bool
    measure: str


Seen = tuple[Key, float, bool]


def fit_practice(folds: Iterable[tuple[Finder, Sequence[Example]]]) -> list[Practice]:
    """Each finder has not seen its examples, so their amounts are read as a new case's would be."""
    seen: dict[Key, list[tuple[float, bool]]] = defaultdict(list)
    heard: dict[str, int] = defaultdict(int)
    for finder, examples in folds:
        for example in examples:
            kinds = {kind for label in example.labels.values() if label for kind in label.spoken}
            kinds = {k for k in kinds if heard[k.action] < MOST_OF_ACTION and _may_have_practice(finder.pack, k)}
            for action in {kind.action for kind in kinds}:
                heard[action] += 1
            for key, amount, found in _seen_in(example, kinds, finder) if kinds else ():
                seen[key].append((amount, found))
    best: dict[tuple[str, str], Practice] = {}
    for key, pairs in sorted(seen.items(), key=lambda pair: (-len(pair[1]), pair[0])):
        if practice := (_floor if key.convicts else _bracket)(key, sorted(pairs)):
            best.setdefault((key.action, key.finding), practice)
    return [best[key] for key in sorted(best)]


def _may_have_practice(pack: Pack, kind: Conduct) -> bool:
    action = pack.vocabulary.actions[kind.action]
    is_open = any(term.finding and term.actions != pack.vocabulary.all_actions for term in action.terms.values())
    return is_open and any(fact.type.kind in (MONEY, MASS) for fact in action.facts.values())


def _seen_in(example: Example, kinds: set[Conduct], finder: Finder) -> Iterator[Seen]:
    reading = read_narrative(example.case.narrative or "", finder.pack, example.case.judged)
    if (account := reading.account) is None:
        return
    setting, evidence = setting_for(example.case, reading, finder.pack), Evidence(account, finder.wording)
    # Co-defendants share one amount, so a case speaks once for each kind of conduct.
    for who in defendants_in(reading, account):
        label = example.labels[who.name]
        for kind in [kind for kind in label.spoken if kind in kinds] if label else ():
            kinds = kinds - {kind}
            candidate = Candidate(kind, finder.heads(kind.action).get(kind), [], 0, 0)
            trial = Prosecution(candidate, who, finder, account, evidence).trial(setting)
            facts = [*(fact for fact in who.facts if fact.action is None), *trial.told, *trial.added]
            if label and (trial.told or trial.added):
                yield from _seen_of(kind, Hearing(facts, setting), facts, label.months)


def _seen_of(kind: Conduct, hearing: Hearing, facts: Sequence[case.Fact], months: float | None) -> Iterator[Seen]:
    """Tries each finding before the kernel. Of those with one effect, the first declared stands for them all."""
    amounts = measures(hearing, facts)
    if not amounts or (months is None and hearing.convicts(kind)):
        return
    outcomes: dict[tuple[Stretch, ...], str] = {}
    before = hearing.range()
    for term in unsettled_terms(hearing):
        tried = Hearing([*facts, *(claimed(term.finding, facts, None) if term.finding else ())], hearing.setting)
        # A finding that only spares the defendant a graver offence is no threshold.
        if tried.convicts(kind) and not (before and severity(tried.range()) < severity(before)):
            outcomes.setdefault(tried.range(), term.name)
    ranges = sorted(outcomes, key=severity)
    if hearing.convicts(kind):
        below = before
    elif ranges:
        below = ranges[0]
        yield from ((Key(kind.action, outcomes[below], True, name), m.least, True) for name, m in amounts.items())
    # A unit is only fined, and so has no range of terms.
    for graver in filter(None, ranges):
        least = UNTIMED_MONTHS if graver[0].low is None else graver[0].low
        # A term at the very boundary could belong to either bracket.
        if severity(graver) > severity(below) and months is not None and months != least:
            keys = {name: Key(kind.action, outcomes[graver], False, name) for name in amounts}
            yield from ((keys[name], amount.least, months > least) for name, amount in amounts.items())


def _floor(key: Key, pairs: Sequence[tuple[float, bool]]) -> Practice | None:
    """Published judgments are all convictions. They show an amount to be enough, and never one to be too little."""
    place = max(LEAST_BELOW, math.ceil(SHARE_BELOW * len(pairs)))
    if len(pairs) <= place:
        return None
    return _practice(key, pairs[place - 1][0], None, len(pairs))


def _bracket(key: Key, pairs: Sequence[tuple[float, bool]]) -> Practice | None:
    sizes, inside = np.log([[amount] for amount, _ in pairs]), np.array([found for _, found in pairs])
    if min(inside.sum(), (~inside).sum()) < LEAST_EACH_WAY:
        return None
    fitted = LogisticRegression().fit(sizes - sizes.mean(), inside)
    if (slope := float(fitted.coef_[0, 0])) < LEAST_SLOPE:
        return None
    even = math.exp(min(sizes.mean() - fitted.intercept_[0] / slope, 40))
    return _practice(key, even, round(slope, 2), len(pairs))


def _practice(key: Key, start: float, slope: float | None, cases: int) -> Practice:
    """Two significant figures, so that the weights hold no one case's amount."""
    rounded = max(1, float(f"{start:.1e}"))
    return Practice(
        action=key.action, finding=key.finding, measure=key.measure, start=rounded, slope=slope, cases=cases
    )
