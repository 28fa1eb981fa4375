"""Which day's law decides each act."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date
from typing import TypeVar

from lexhorn.adjudicator.fast.settled import hearing_of
from lexhorn.compiler import formula
from lexhorn.compiler.evaluate import Act
from lexhorn.compiler.ground import Grounding
from lexhorn.compiler.readings import Readings

Grounder = Callable[[Sequence[Act]], Grounding]
Ground = TypeVar("Ground", bound=Grounding)


def choose_law(acts: Sequence[Act], ground_for: Callable[[Sequence[Act]], Ground], readings: Readings) -> Ground:
    """The acts, each with the day of its law, grounded."""
    then = ground_for(acts)
    pack, judged = then.pack, then.judged
    if len(acts) > 1 and pack.series_takes_last_law and len({act.day for act in acts}) > 1:
        then = ground_for(_as_series(then))
    if not pack.milder_law_applies or judged is None or all(then.same_law(act, judged) for act in then.acts):
        return then
    later = ground_for([Act(act.name, act.action, act.day, judged) for act in then.acts])
    chosen = list(then.acts)
    for group in _linked(then, later):
        old, new = (hearing_of(g, readings, [g.acts[n] for n in group]) for g in (then, later))
        if new.harshness < old.harshness:
            for position in group:
                chosen[position] = later.acts[position]
    return then if chosen == list(then.acts) else ground_for(chosen)


def _as_series(ground: Grounding) -> list[Act]:
    """An act that no offence covered on its own day stays under that day's law."""
    acts = list(ground.acts)
    for group in _linked(ground):
        certain = (acts[n].day for n in group if formula.is_true(ground.occurred(acts[n])))
        last = max(certain, default=date.min)
        for position in group:
            if acts[position].day < last and ground.offences(acts[position]):
                acts[position] = replace(acts[position], law_day=last)
    return acts


def _linked(*laws: Grounding) -> list[list[int]]:
    """Positions of acts, in groups that some offence links under one of the laws."""
    acts = laws[0].acts
    present = {act.action for act in acts}
    groups = {action: {action} for action in present}
    for offence in {o for ground in laws for act in ground.acts for o in ground.offences(act)}:
        joined = {action for linked in offence.actions & present for action in groups[linked]}
        groups.update(dict.fromkeys(joined, joined))
    positions: dict[str, list[int]] = {}
    for position, act in enumerate(acts):
        positions.setdefault(min(groups[act.action]), []).append(position)
    return list(positions.values())
