"""Solutions that read like ordinary cases: few acts, the presumptions kept, and whole figures."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

import z3

from lexhorn.compiler import formula as f
from lexhorn.compiler.diff.world import Solution, World
from lexhorn.compiler.formula import Node, Value
from lexhorn.compiler.readings import TIMEOUT_MS, number_of, satisfiable
from lexhorn.compiler.to_z3 import Translator

_satisfiable = partial(satisfiable, advice="try fewer --acts")


class Finder:
    def __init__(self, world: World) -> None:
        self._world, self._translate = world, Translator()

    def solutions(self, wanted: Value) -> Iterator[Solution]:
        """None if it cannot be true. An unknown parameter may hide a difference, so both its ends are offered."""
        if not isinstance(wanted, Node):
            yield from [{}] if wanted else []
            return
        world, unknowns = self._world, f.variables(wanted)
        solver = z3.SimpleSolver()
        solver.set(timeout=TIMEOUT_MS)
        solver.add(self._translate(wanted), *(self._translate(f.within(v, v.domain)) for v in unknowns))
        if not _satisfiable(solver, []):
            return
        used = set(unknowns)
        places = [world.settled_regions(), f.compare("=", world.region, 0)] if world.region in used else []
        ordinary = sorted((v for v in world.wishes if v in used), key=lambda v: not v.name.startswith("('present"))
        wishes = [self._translate(wish) for wish in (*places, *(world.wishes[v] for v in ordinary))]
        reals = [self._translate(v, v.sort) for v in unknowns if v.sort == "Real"]
        wishes += [*(z3.IsInt(real) for real in reals), *(real > 0 for real in reals)]
        parameters = [v for v in dict.fromkeys(world.unknown_parameters) if v in used]
        ends = [
            [(v, v.domain.intervals[0].low) for v in parameters],
            [(v, v.domain.intervals[-1].high) for v in parameters],
        ]
        for pinned in ends if parameters else [[]]:
            at_end = [self._translate(f.compare("=", v, end)) for v, end in pinned if end is not None]
            model = _granting(solver, [*at_end, *wishes])
            yield {v: number_of(model.eval(self._translate(v, v.sort), True)) for v in unknowns}


def _granting(solver: Any, wishes: Sequence[Any]) -> Any:
    """A model that meets the wishes, less the last of each group that cannot all be met."""
    switches = [z3.FreshBool() for _ in wishes]
    solver.add(*(z3.Implies(switch, wish) for switch, wish in zip(switches, wishes, strict=True)))
    dropped = []
    while not _satisfiable(solver, switches):
        core = {switch.get_id() for switch in solver.unsat_core()}
        dropped.append(switches.pop(max(n for n, switch in enumerate(switches) if switch.get_id() in core)))
    model = solver.model()
    # A core can hold more than it needs, so each wish dropped gets a second chance.
    for switch in reversed(dropped):
        if _satisfiable(solver, [*switches, switch]):
            switches.append(switch)
            model = solver.model()
    return model
