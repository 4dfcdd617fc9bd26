"""Workers and a deadline. A request's work runs in a process of its own, so a slow one holds up no other.

Only a process can be stopped whatever it is doing. It also keeps a crash from the server, and keeps PDFium, which is
not thread-safe, to one job at a time. The standard pools will not do, since they cannot stop a job that is running.
"""

import asyncio
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress

from wordsearch.model import WordSearchError, limits
from wordsearch.web import jobs
from wordsearch.web.questions import TOO_LARGE
from wordsearch.web.worker import Job, Worker

FEWEST_WORKERS, MOST_WORKERS = 2, 16
SLOW = 0.2  # seconds of work


class Pool:
    """Quick jobs share a few workers. When a slow job leaves none idle, one is added."""

    def __init__(self, tasks: asyncio.TaskGroup) -> None:
        # The worker that was used last is taken first, since it has the most code loaded.
        self._idle: asyncio.LifoQueue[Worker] = asyncio.LifoQueue()
        self._tasks, self._threads, self._size = tasks, ThreadPoolExecutor(MOST_WORKERS), 0
        for _ in range(FEWEST_WORKERS):
            self._make_room()

    async def run(self, job: Job) -> bytes:
        """The job's reply, as JSON unless it is bytes already. Cancelling this stops the job."""
        try:
            async with asyncio.timeout(limits.REQUEST_SECONDS):
                while not (worker := await self._idle.get()).process.is_alive():
                    self._tasks.create_task(self._start_a_worker())
                timer = asyncio.get_running_loop().call_later(SLOW, self._make_room)
                try:
                    return await self._run_on(worker, job)
                finally:
                    timer.cancel()
        except TimeoutError:
            raise WordSearchError(
                f"The server gives a request {limits.REQUEST_SECONDS} seconds, and this needs more. {TOO_LARGE}"
            ) from None
        except (EOFError, OSError):
            raise WordSearchError(f"The work broke off, perhaps for lack of memory. {TOO_LARGE}") from None

    async def _run_on(self, worker: Worker, job: Job) -> bytes:
        """The worker is idle afterwards. One that had to be ended is replaced when it is next wanted."""
        try:
            return await asyncio.get_running_loop().run_in_executor(self._threads, worker.reply_to, job)
        except (asyncio.CancelledError, EOFError, OSError):
            worker.process.kill()
            worker.process.join()
            raise
        finally:
            self._idle.put_nowait(worker)

    def _make_room(self) -> None:
        if self._idle.empty() and self._size < MOST_WORKERS:
            self._size += 1
            self._tasks.create_task(self._start_a_worker())

    async def _start_a_worker(self) -> None:
        with suppress(Exception):  # What fails here will fail in a request too, whose owner is told.
            await self._run_on(Worker(), jobs.warm_up)


@asynccontextmanager
async def with_workers(app: object) -> AsyncIterator[dict[str, Pool]]:
    """The application's lifespan."""
    async with asyncio.TaskGroup() as tasks:
        yield {"pool": Pool(tasks)}
