"""Where chunks are decided: in this process, on every core, or on a Dask cluster. Always in input order."""

import gc
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterator
from itertools import chain, islice
from typing import Any

from lexhorn.cli.batching.job import Chunk, Job, Outcome, decide_chunk, decide_packed, packed
from lexhorn.compiler.readings import SolverError
from lexhorn.compiler.rules import Pack
from lexhorn.grammar.source import InputError

# Up to this many chunks are decided sooner than workers start.
SMALL_CHUNKS = 8
CHUNKS_AHEAD = 4
CONNECT_SECONDS, FIRST_WORKER_SECONDS = 10, 120
Decided = Generator[list[Outcome], None, None]


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def on_this_machine(chunks: Iterator[Chunk], job: Job, pack: Pack, processes: int) -> Decided:
    first = list(islice(chunks, SMALL_CHUNKS + 1 if processes > 1 else 0))
    if len(first) <= SMALL_CHUNKS:
        yield from (decide_chunk(chunk, pack, job.certify, job.models) for chunk in chain(first, chunks))
        return
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
    from multiprocessing import get_context

    # Not forked: a fork would inherit the solver's threads and the lock on the output.
    pool = ProcessPoolExecutor(processes, get_context("spawn"), _start_worker)
    try:
        futures = (pool.submit(decide_packed, packed(job, chunk)) for chunk in chain(first, chunks))
        yield from _in_order(futures, lambda: processes, lambda future: future.result())
    except BrokenProcessPool:
        raise SolverError("a worker process was killed, perhaps for want of memory; try fewer --jobs") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker() -> None:
    from multiprocessing import parent_process

    def end_with_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=end_with_parent, daemon=True).start()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.set_threshold(100_000, 20, 100)
    # The processes already fill the cores.
    os.environ.setdefault("OMP_NUM_THREADS", "1")


def on_cluster(chunks: Iterator[Chunk], job: Job, address: str) -> Decided:
    """Dask gives a lost worker's chunks to another."""
    client = _connect(address)

    def asking(call: Callable[..., Any], *arguments: object, **options: object) -> Any:
        try:
            return call(*arguments, **options)
        except InputError:
            raise
        except Exception as error:
            raise SolverError(f"{address}: the cluster gave no answer: {type(error).__name__}: {error}") from None

    with client:
        asking(client.wait_for_workers, 1, timeout=FIRST_WORKER_SECONDS)
        futures = (asking(client.submit, decide_packed, packed(job, chunk), pure=False) for chunk in chunks)
        yield from _in_order(futures, lambda: len(asking(client.nthreads)), lambda future: asking(future.result))


def _connect(address: str) -> Any:
    if not address.strip():
        raise InputError("--scheduler: is empty; give an address such as tcp://HOST:8786")
    try:
        from distributed import Client
    except ImportError:
        raise InputError("--scheduler: needs Dask; install the extra lexhorn[cluster]") from None
    try:
        return Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, TypeError, RuntimeError) as error:
        raise InputError(f"--scheduler: cannot reach {address}: {error}") from None


def _in_order(futures: Iterator[Any], workers: Callable[[], int], result: Callable[[Any], list[Outcome]]) -> Decided:
    """A few chunks a worker are under way at once, so memory does not grow with the input."""
    pending: deque[Any] = deque()
    while True:
        # Asked once a round, since a cluster may grow.
        window = CHUNKS_AHEAD * max(1, workers())
        for _ in range(window):
            pending += islice(futures, max(0, window - len(pending)))
            if not pending:
                return
            yield result(pending.popleft())
