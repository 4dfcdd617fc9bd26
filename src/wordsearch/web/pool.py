"""Workers and a deadline. A request's work runs in a process of its own, so a slow one holds up no other.

Only a process can be stopped whatever it is doing. It also keeps a crash from the server, and keeps PDFium, which is
not thread-safe, to one job at a time. The standard pools will not do, since they cannot stop a job that is running.
"""

import asyncio
import os
import pickle
import sys
from asyncio.subprocess import DEVNULL, PIPE, Process
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress

import psutil

from wordsearch.model import WordSearchError, limits
from wordsearch.web import jobs
from wordsearch.web.questions import TOO_LARGE
from wordsearch.web.worker import HEADER, framed

Job = Callable[[], object]

FEWEST_WORKERS, MOST_WORKERS = 2, 16
SLOW = 0.2  # seconds of work
GRACE = 2  # seconds past the deadline at which a worker ends itself


class Pool:
    """Quick jobs share a few workers. When a slow job leaves none idle, one is added."""

    def __init__(self) -> None:
        # The worker that was used last is taken first, since it has the most code loaded.
        self._idle: asyncio.LifoQueue[Process] = asyncio.LifoQueue()
        self.keepers = [asyncio.create_task(self._keep_a_worker()) for _ in range(FEWEST_WORKERS)]

    async def run(self, job: Job) -> bytes:
        """The job's reply, as JSON unless it is bytes already. Cancelling this stops the job."""
        try:
            async with asyncio.timeout(limits.REQUEST_SECONDS):
                outcome = await self._outcome_of(job)
        except TimeoutError:
            raise WordSearchError(
                f"The server gives a request {limits.REQUEST_SECONDS} seconds, and this needs more. {TOO_LARGE}"
            ) from None
        except EOFError:
            raise WordSearchError(f"The work broke off, perhaps for lack of memory. {TOO_LARGE}") from None
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    async def _outcome_of(self, job: Job) -> bytes | Exception:
        while (worker := await self._idle.get()).returncode is not None:
            pass  # it died while it had no job
        timer = asyncio.get_running_loop().call_later(SLOW, self._make_room)
        try:
            outcome = await _exchange(worker, job)
        finally:
            timer.cancel()
        self._idle.put_nowait(worker)
        return outcome

    def _make_room(self) -> None:
        if self._idle.empty() and len(self.keepers) < MOST_WORKERS:
            self.keepers.append(asyncio.create_task(self._keep_a_worker()))

    async def _keep_a_worker(self) -> None:
        while True:
            try:
                await self._see_a_worker_through()
            except (OSError, EOFError):
                await asyncio.sleep(1)  # there may be memory for it by then

    async def _see_a_worker_through(self) -> None:
        worker = await _new_worker()
        await _exchange(worker, jobs.warm_up)
        self._idle.put_nowait(worker)
        try:
            await worker.wait()
        finally:
            await _end(worker)


@asynccontextmanager
async def with_workers(app: object) -> AsyncIterator[dict[str, Pool]]:
    """The application's lifespan."""
    pool = Pool()
    yield {"pool": pool}
    for keeper in pool.keepers:
        keeper.cancel()
    await asyncio.wait(pool.keepers)


async def _new_worker() -> Process:
    # It must import what the server does, and nothing from the folder that the user is in.
    command = [sys.executable, "-P", "-m", "wordsearch.web.worker", str(limits.REQUEST_SECONDS + GRACE)]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    # Its output is read with no limit, since asyncio reports a process's end only once all of that has been read.
    return await asyncio.create_subprocess_exec(
        *command, env=environment, stdin=PIPE, stdout=PIPE, stderr=DEVNULL, limit=sys.maxsize
    )


async def _exchange(worker: Process, job: Job) -> bytes | Exception:
    assert worker.stdin and worker.stdout
    try:
        worker.stdin.write(framed(job))
        header = await worker.stdout.readexactly(HEADER.size)
        outcome: bytes | Exception = pickle.loads(await worker.stdout.readexactly(*HEADER.unpack(header)))
    except BaseException:
        await _end(worker)
        raise
    return outcome


async def _end(worker: Process) -> None:
    # asyncio's own `kill` can race with its watcher of children, which then prints a warning.
    if worker.returncode is None:
        with suppress(psutil.NoSuchProcess):
            psutil.Process(worker.pid).kill()
    await worker.wait()
