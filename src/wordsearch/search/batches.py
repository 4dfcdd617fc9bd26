"""Running a scan over the board, window by window and on threads, so that its hits come in bounded batches."""

import os
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache, partial
from math import ceil
from time import perf_counter
from typing import Any

from wordsearch.runtime import progress
from wordsearch.runtime.jit import Engine

ROOM = 1 << 18  # hits in a batch
CORES = min(16, len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1)
WINDOW = 1 << 19  # the most cells in a window
WINDOW_SECONDS = 0.1  # so that progress is reported, and a plain job's pace is seen, in good time
THREAD_SECONDS = 30e-6  # less work than this does not pay for waking a thread

Task = Callable[[], Any]
Scanner = tuple[Callable[[int, int], Any], float, bool]
"""A scan, about its seconds for a cell, and whether it can run on threads.

The scan gives the batch for `range(low, high)`, or None if that would be too large.
"""


def batches(prepare: Callable[[], Scanner], size: int, engine: Engine, low: int = 0) -> Iterator[Any]:
    """The batches from cell `low` on, in reading order. A window that overflows is run again smaller."""
    was_compiled = engine.is_compiled
    scan, pace, is_threaded = prepare()
    if size * pace < THREAD_SECONDS and (batch := scan(low, size)) is not None:
        yield batch
        return
    threads = min(CORES, size, int(size * pace / THREAD_SECONDS) or 1) if is_threaded else 1
    windows = ceil(size / min(WINDOW, 1 + WINDOW_SECONDS / pace) / threads) * threads
    window = widest = ceil(size / windows)
    waiting: deque[tuple[int, Task]] = deque()
    clock, begun, turn = perf_counter(), low, 0
    while low < size:
        if engine.is_compiled and not was_compiled:  # the job has proved large, so the rest gets a faster scan
            yield from batches(prepare, size, engine, low)
            return
        while begun < size and len(waiting) < 2 * threads - 1:
            job = partial(scan, begun, begun := min(begun + window, size))
            waiting.append((begun, _started(job) if turn % threads else job))
            turn += 1
        high, result = waiting.popleft()
        if (batch := result()) is None:
            waiting.clear()
            begun, turn, window = low, 0, max(1, (high - low) // 8)
        else:
            window = min(widest, max(1, (high - low) * min(ROOM // 4, 8 * len(batch) + 8) // (len(batch) + 1)))
            low = high
            yield batch
        if size > widest:
            progress.report("Searching", low, size)
        engine.expect((perf_counter() - clock) * (size - begun) / (begun + 1))


def _started(job: Task) -> Task:
    """Hand the job to a worker, and give what waits for its result."""
    from queue import SimpleQueue  # a small job starts sooner without it

    done = SimpleQueue[Any]()
    try:
        _waiting_jobs().put((cache(job), done))
    except RuntimeError:  # no thread can start once the main one has ended
        return job
    return lambda: done.get()()


@cache
def _waiting_jobs() -> Any:
    """The queue of our workers. To import `concurrent.futures` would cost a short script all that threads save it."""
    from queue import SimpleQueue
    from threading import Thread

    jobs = SimpleQueue[Any]()

    def finish(job: Any, done: Any) -> None:
        with suppress(Exception):  # it will fail again in the caller's thread
            job()
        done.put(job)

    def work() -> None:
        while True:
            finish(*jobs.get())

    for _ in range(CORES - 1):  # the caller's thread takes its share
        Thread(target=work, daemon=True).start()
    if hasattr(os, "register_at_fork"):  # a forked child has no workers
        os.register_at_fork(after_in_child=_waiting_jobs.cache_clear)
    return jobs
