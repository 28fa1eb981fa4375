"""The lawyers to compare. All have the same model, and differ only in what they can recall."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from lexhorn.agents.moot.lawyers import Lawyer
from lexhorn.agents.moot.memories import STORES, memories_of
from lexhorn.grammar.source import InputError

if TYPE_CHECKING:
    from lexhorn.adjudicator.docket import Docket

BASE, RETRIEVAL, EVOLVED = "base", "retrieval", "evolved"


@dataclass(frozen=True)
class Lineup:
    """The base lawyer is the first. `trials` are the keys of the suits that the evolved one learnt from."""

    lawyers: list[Lawyer]
    pairings: list[tuple[Lawyer, Lawyer]]
    trials: list[str]


def lineup(
    docket: "Docket | None", name: str, *, retrieval: bool, sizes: Sequence[int] = (), ablate: bool = False
) -> Lineup:
    """A lawyer of a smaller size has only what was learnt from the first so many trials."""
    base, trials = Lawyer(BASE), docket.memories.trials(name) if docket else []
    plain = [base, *([Lawyer(RETRIEVAL, searches=True)] if retrieval else [])]
    if max(sizes, default=0) > len(trials):
        raise InputError(f"--sizes: {name} has learnt from {len(trials)} trials, so there is no size of {max(sizes)}")
    if docket is None or not trials:
        if ablate:
            raise InputError(f"--ablate: {name} has learnt nothing on this docket; run `lexhorn moot train` first")
        return Lineup(plain, [(each, base) for each in plain[1:]], [])
    evolved = Lawyer(EVOLVED, memories_of(docket, name, set(trials)))
    lacking = [Lawyer(f"{EVOLVED} without {store}", evolved.memories.without(store)) for store in STORES if ablate]
    smaller = [
        Lawyer(f"{EVOLVED} on {size}", memories_of(docket, name, set(trials[:size])))
        for size in sorted(set(sizes) - {len(trials)})
    ]
    pairings = [*((evolved, rival) for rival in (*plain, *smaller)), *((each, base) for each in lacking)]
    return Lineup([*plain, evolved, *smaller, *lacking], pairings, trials)
