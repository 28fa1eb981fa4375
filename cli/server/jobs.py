"""Takes jobs from the docket: batches in one queue and model calls in another, apart from the requests' workers."""

from collections.abc import Awaitable, Callable

import anyio
from fastapi.concurrency import run_in_threadpool

from lexhorn.adjudicator.docket import DocketError
from lexhorn.adjudicator.docket.tables import JobRow
from lexhorn.cli.server import model_jobs
from lexhorn.cli.server.batch_jobs import run_batch
from lexhorn.cli.server.court import Court
from lexhorn.cli.server.guard import log, refusal_for
from lexhorn.cli.service.isolation import Refusal, Workers

IDLE_SECONDS, MODEL_JOBS_AT_ONCE = 5, 2


class Runner:
    def __init__(self, court: Court) -> None:
        self._court = court
        self._waiting: set[anyio.Event] = set()

    def wake(self) -> None:
        for event in self._waiting:
            event.set()

    async def run(self) -> None:
        court = self._court
        batches = Workers(court.pack, 1, court.seconds)
        callers = Workers(court.pack, MODEL_JOBS_AT_ONCE, model_jobs.SECONDS)

        async def with_models(job: JobRow) -> None:
            if court.gateway is None:
                raise Refusal(409, "no-model", "the server was restarted with no language model")
            await callers.run(model_jobs.perform, job, court.docket_address, court.gateway)

        async with anyio.create_task_group() as tasks:
            for _ in range(MODEL_JOBS_AT_ONCE):
                tasks.start_soon(self._queue, tuple(model_jobs.KINDS), with_models)
            tasks.start_soon(self._queue, ("batch",), lambda job: run_batch(job, court.docket().jobs, batches))

    async def _queue(self, kinds: tuple[str, ...], work: Callable[[JobRow], Awaitable[None]]) -> None:
        while True:
            self._waiting.add(woken := anyio.Event())
            try:
                while self._court.has_docket and (
                    job := await run_in_threadpool(self._court.docket().jobs.claim, kinds)
                ):
                    await self._attempt(job, work)
            except DocketError as error:
                log.error("%s", error)
            with anyio.move_on_after(IDLE_SECONDS):
                await woken.wait()
            self._waiting.remove(woken)

    async def _attempt(self, job: JobRow, work: Callable[[JobRow], Awaitable[None]]) -> None:
        """A docket that is away for a while does not end a job."""
        jobs = self._court.docket().jobs
        while True:
            try:
                if job.request["pack"] != self._court.pack.digest:
                    raise Refusal(409, "pack-changed", "the server's pack has changed since this job was taken")
                return await work(job)
            except DocketError as error:
                log.error("%s", error)
                await anyio.sleep(IDLE_SECONDS)
            except Exception as error:
                await run_in_threadpool(jobs.fail, job.id, refusal_for(error).message)
                return None
