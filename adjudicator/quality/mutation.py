"""Mutation testing. A mutant is tried only on the cases in which it changes the value of what it replaces."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, cast

from lexhorn.adjudicator.quality.equivalence import Examiner
from lexhorn.adjudicator.quality.mutants import Mutant
from lexhorn.adjudicator.quality.replay import Replay, mutated, watched
from lexhorn.compiler import expressions as ir
from lexhorn.compiler.evaluate import Context
from lexhorn.compiler.formula import Node, Value
from lexhorn.compiler.ground import Grounding
from lexhorn.compiler.load import PackError
from lexhorn.compiler.shortcuts import Shortcuts

Fate = Literal["killed", "survived", "equivalent"]
Sighting = tuple[Replay, Grounding, Context, Value]


@dataclass(frozen=True)
class Finding:
    mutant: Mutant
    fate: Fate
    killer: Replay | None = None


class Suite:
    """The cases, and where each of them met each node that some mutant replaces.

    A case that needs a whole result is dear, so it is first decided when a mutant of its action has survived the rest.
    """

    def __init__(self, replays: Iterable[Replay], nodes: Collection[ir.Expr]) -> None:
        self.replays = list(replays)
        self.failing: list[Replay] = []
        self._sightings: dict[ir.Expr, list[Sighting]] = {node: [] for node in nodes}
        self._waiting = {replay: None for replay in self.replays if not replay.outline_serves}
        for replay in (replay for replay in self.replays if replay.outline_serves):
            self._watch(replay)

    def killer(self, mutant: Mutant) -> Replay | None:
        tried: set[Replay] = set()
        if killer := self._first_to_fail(mutant, tried):
            return killer
        actions = {action for root in mutant.roots for action in root.owner.actions}
        for replay in [replay for replay in self._waiting if replay.actions & actions]:
            del self._waiting[replay]
            self._watch(replay)
        return self._first_to_fail(mutant, tried)

    def _first_to_fail(self, mutant: Mutant, tried: set[Replay]) -> Replay | None:
        grounder = mutated(mutant.swaps)
        for replay in self._disturbed_by(mutant, tried):
            tried.add(replay)
            try:
                if not replay.passes(grounder):
                    return replay
            except PackError:
                return replay
        return None

    def _watch(self, replay: Replay) -> None:
        seen: dict[tuple[ir.Expr, Grounding, Context], Value] = {}
        watching = True

        def note(ground: Grounding, expr: ir.Expr, at: Context, value: Value) -> None:
            if watching and expr in self._sightings:
                seen[expr, ground, at] = _settled(value)

        passed, watching = replay.passes(watched(note)), False
        if not passed:
            self.failing.append(replay)
        for (expr, ground, at), value in seen.items() if passed else ():
            self._sightings[expr].append((replay, ground, at, value))

    def _disturbed_by(self, mutant: Mutant, tried: Collection[Replay]) -> Iterator[Replay]:
        """Those that it surely changes come first, and the cheaper of them before the dearer."""
        later: dict[Replay, None] = {}
        for old, new in mutant.swaps.items():
            for replay, ground, at, before in self._sightings[old]:
                if replay in tried or (after := _settled(ground.value(new, at))) == before:
                    continue
                if replay.outline_serves and not isinstance(before, Node) and not isinstance(after, Node):
                    yield replay
                else:
                    later[replay] = None
        yield from (replay for replay in later if replay not in tried)


def _settled(value: Value) -> Value:
    """A comparison with an unknown parameter is often true or false for all its values."""
    if not isinstance(value, Node):
        return value
    low, high = Shortcuts().bounds(value)
    return cast(Value, low) if low == high else value


def try_mutants(mutants: Sequence[Mutant], suite: Suite, examiner: Examiner) -> Iterator[Finding]:
    for mutant in mutants:
        if killer := suite.killer(mutant):
            yield Finding(mutant, "killed", killer)
        else:
            yield Finding(mutant, "equivalent" if examiner.is_equivalent(mutant) else "survived")
