"""Trials one after another, each learnt from before the next. The docket is the only record of progress."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from lexhorn.agents.llm.gateway import Gateway
from lexhorn.agents.moot.court import Court
from lexhorn.agents.moot.lawyers import NAMES
from lexhorn.agents.moot.suits import Suit
from lexhorn.agents.moot.trial import Trial, archive, hold

if TYPE_CHECKING:
    from lexhorn.adjudicator.docket import Docket


def untried(suits: Iterable[Suit], docket: "Docket", names: tuple[str, str] = NAMES) -> list[Suit]:
    """Those that a lawyer has yet to learn from."""
    done = set.intersection(*(set(docket.memories.trials(name)) for name in names))
    return [suit for suit in suits if suit.key not in done]


def train(
    suits: Sequence[Suit], court: Court, gateway: Gateway, docket: "Docket", names: tuple[str, str] = NAMES
) -> Iterator[tuple[Suit, Trial]]:
    """Of a trial that breaks off only the calls are kept, so the next run holds it again."""
    for suit in suits:
        # Another run on the same docket may have got there first.
        if not untried([suit], docket, names):
            continue
        own = gateway.for_case()
        trial = hold(suit, court, own, docket, names=names)
        if trial.failure:
            docket.calls.add(own.calls)
        elif trial.learnt:
            archive(trial, suit, own, docket)
        if isinstance(trial.failure, KeyboardInterrupt):
            raise trial.failure
        yield suit, trial
