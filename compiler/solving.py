"""How the solver is used by whatever is decided inside a `with` block: for how long, and for everything or not."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

# The limit in seconds, and when it runs out. Each thread and each asyncio task has its own.
_LIMIT: ContextVar[tuple[float, float] | None] = ContextVar("limit", default=None)
_SOLVER_ONLY = ContextVar("solver_only", default=False)


class SolverError(Exception):
    """The solver gave no answer, which is never read as one."""


@contextmanager
def time_limit(seconds: float | None) -> Iterator[None]:
    """Within it, a question left for later than this is a `SolverError`. With 0, only settled cases are decided."""
    outer, own = _LIMIT.get(), None if seconds is None else (seconds, time.monotonic() + seconds)
    token = _LIMIT.set(own if outer is None or (own and own[1] < outer[1]) else outer)
    try:
        yield
    finally:
        _LIMIT.reset(token)


def seconds_left() -> float | None:
    """`None` with no limit. Raises if none are left."""
    if (limit := _LIMIT.get()) is None:
        return None
    if (left := limit[1] - time.monotonic()) <= 0:
        raise SolverError(f"the time limit of {limit[0]:g} s ran out; raise it, or settle some facts and try again")
    return left


@contextmanager
def fast_path_off(wanted: bool = True) -> Iterator[None]:
    token = _SOLVER_ONLY.set(wanted or _SOLVER_ONLY.get())
    try:
        yield
    finally:
        _SOLVER_ONLY.reset(token)


is_solver_only = _SOLVER_ONLY.get
