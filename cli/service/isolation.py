"""Work in worker processes, so that a hard case is cut off at its time limit and stalls no other."""

import faulthandler
import gc
import os
import signal
import sys
import time
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any, TypeVar

import anyio
from anyio import to_process

from lexhorn.cli.service.law import NotFound
from lexhorn.compiler.load import load_pack
from lexhorn.compiler.readings import SolverError
from lexhorn.compiler.rules import Pack
from lexhorn.grammar.source import InputError

Reply = TypeVar("Reply")
MOST_WAITING = 256


class Refusal(Exception):
    """Why a request has no answer. The message is for whoever asked, and may quote their text."""

    def __init__(self, status: int, code: str, message: str) -> None:
        super().__init__(status, code, message)
        self.status, self.code, self.message = status, code, message

    def __str__(self) -> str:
        return self.message


class Failure(Exception):
    """A fault in Lexhorn. It says where, and never what: an exception's message may quote a case."""

    @classmethod
    def of(cls, error: BaseException) -> "Failure":
        if isinstance(error, Failure):
            return error
        return cls("".join((f"{type(error).__name__}\n", *traceback.format_tb(error.__traceback__))))


def refusal_of(error: InputError | SolverError) -> Refusal:
    if isinstance(error, SolverError):
        return Refusal(422, "solver", str(error))
    return Refusal(404, "not-found", str(error)) if isinstance(error, NotFound) else Refusal(422, "input", str(error))


@dataclass(frozen=True)
class PackName:
    """What a worker needs in order to load the very pack that its parent has."""

    path: str
    digest: str

    @classmethod
    def of(cls, pack: Pack) -> "PackName":
        assert pack.root, "a worker reads the pack from its files"
        return cls(str(pack.root.resolve()), pack.digest)


class Workers:
    """Processes start on demand and are used again. `seconds` counts from when the pack is loaded."""

    def __init__(self, pack: Pack, processes: int, seconds: float) -> None:
        self._pack, self._seconds = PackName.of(pack), seconds
        self._places = anyio.CapacityLimiter(processes)
        self._unlimited = anyio.CapacityLimiter(processes)

    async def run(self, work: Callable[..., Reply], *arguments: Any) -> Reply:
        """`work` is a module's function, and takes the pack after these arguments."""
        if self._places.statistics().tasks_waiting >= MOST_WAITING:
            raise Refusal(429, "busy", f"{MOST_WAITING} requests are already waiting for a worker; try again shortly")
        async with self._places:
            started = time.monotonic()
            try:
                task = self._pack, self._seconds, work, arguments
                return await to_process.run_sync(_perform, *task, cancellable=True, limiter=self._unlimited)
            except anyio.BrokenWorkerProcess:
                if time.monotonic() - started < self._seconds:
                    raise Refusal(503, "worker-lost", "a worker was killed, perhaps for want of memory") from None
        advice = "settle some facts, or send less at once"
        raise Refusal(422, "time-limit", f"no answer within the limit of {self._seconds:g} seconds; {advice}")


def _perform(name: PackName, seconds: float, work: Callable[..., Reply], arguments: tuple[Any, ...]) -> Reply:
    try:
        pack = _loaded(name)
        # A thread of the interpreter's own ends the process, even inside the solver, or once the parent has gone.
        faulthandler.dump_traceback_later(seconds, exit=True, file=sys.stderr)
        return work(*arguments, pack)
    except Refusal:
        raise
    except (InputError, SolverError) as error:
        raise refusal_of(error) from None
    except Exception as error:
        raise Failure.of(error) from None
    finally:
        faulthandler.cancel_dump_traceback_later()


@cache
def _loaded(name: PackName) -> Pack:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.environ.setdefault("OMP_NUM_THREADS", "1")
    gc.set_threshold(100_000, 20, 100)
    try:
        pack = load_pack(name.path)
    except InputError:
        pack = None
    if pack is None or pack.digest != name.digest:
        raise Refusal(503, "pack-changed", "the pack's files have changed since the server started; restart it")
    gc.freeze()
    return pack
