"""Where a request's work runs, so that no request holds up another.

A printed puzzle is solved on a thread. Everything else goes to a worker process, which is stopped at the deadline,
cannot take the server down, and keeps PDFium, which is not thread-safe, to one job at a time.
"""

import json
from collections.abc import Callable
from typing import TypeVarTuple

from anyio import BrokenWorkerProcess, CapacityLimiter, move_on_after, to_process, to_thread

from wordsearch import jit
from wordsearch.model import WordSearchError, limits
from wordsearch.web.questions import TOO_LARGE

Arguments = TypeVarTuple("Arguments")

WORKERS = 4


async def on_thread(job: Callable[[*Arguments], object], *arguments: *Arguments) -> bytes:
    return await to_thread.run_sync(lambda: _encoded(job(*arguments)))


async def in_worker(job: Callable[[*Arguments], object], *arguments: *Arguments) -> bytes:
    workers: CapacityLimiter = to_process.current_default_process_limiter()
    workers.total_tokens = WORKERS
    try:
        with move_on_after(limits.REQUEST_SECONDS):
            return await to_process.run_sync(_from_cold, job, arguments, cancellable=True)
    except KeyboardInterrupt:  # Ctrl+C reaches the workers too, and they pass it on
        raise WordSearchError("The server was stopped. Run wordsearch serve again.") from None
    except (BrokenWorkerProcess, MemoryError):
        raise WordSearchError(f"The work broke off, perhaps for lack of memory. {TOO_LARGE}") from None
    raise WordSearchError(
        f"The server gives a request {limits.REQUEST_SECONDS} seconds, and this needs more. {TOO_LARGE}"
    )


def _from_cold(job: Callable[..., object], arguments: tuple[object, ...]) -> bytes:
    # As in a command, only a job that is large by itself waits for Numba.
    jit.cool()
    return _encoded(job(*arguments))


def _encoded(reply: object) -> bytes:
    return reply if isinstance(reply, bytes) else json.dumps(reply, default=vars, separators=(",", ":")).encode()
