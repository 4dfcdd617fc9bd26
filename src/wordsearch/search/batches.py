"""Running a scan over the board, window by window and on threads, so that its hits come in bounded batches."""

import os
from collections import deque
from collections.abc import Callable, Iterator
from functools import cache, partial
from time import perf_counter

from wordsearch.jit import Engine
from wordsearch.light_typing import Any

ROOM = 1 << 18  # hits in a batch
WINDOW = 1 << 19  # the most cells in a window
WINDOW_SECONDS = 0.1  # so that progress is reported, and a plain job's pace is seen, in good time
THREAD_SECONDS = 30e-6  # less work than this does not pay for waking a thread


def batches(
    scan: Callable[[int, int], Any], size: int, pace: float, engine: Engine, has_loops: bool = True
) -> Iterator[Any]:
    """What `scan(low, high)` gives, in reading order. A window that overflows gives None, and is run again smaller.

    `pace` is about how many seconds the scan takes for a cell. Only compiled loops run on threads.
    """
    threads = min(_cores(), size, int(size * pace / THREAD_SECONDS) or 1) if engine.is_compiled and has_loops else 1
    if size * pace < THREAD_SECONDS and (batch := scan(0, size)) is not None:
        yield batch
        return
    windows = -(-size // (min(WINDOW, 1 + int(WINDOW_SECONDS / pace)) * threads)) * threads
    window = widest = -(-size // windows)
    waiting: deque[tuple[int, Callable[[], Any]]] = deque()
    clock, low, begun, turn = perf_counter(), 0, 0, 0
    while low < size:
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
            _report(low, size)
        engine.expect((perf_counter() - clock) * (size - low) / (low + 1))


def _report(done: int, total: int) -> None:
    from wordsearch import progress  # a small job starts sooner without it

    progress.report("Searching", done, total)


def _started(job: Callable[[], Any]) -> Callable[[], Any]:
    try:
        return partial(_pool().submit(job).result)
    except RuntimeError:  # no thread can start once the main one has ended
        return job


@cache
def _cores() -> int:
    return min(16, len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1)


@cache
def _pool() -> Any:
    """Workers beside the calling thread, which takes its share. A forked child has none of them, and starts anew."""
    from concurrent.futures import ThreadPoolExecutor

    if hasattr(os, "register_at_fork"):
        os.register_at_fork(after_in_child=_pool.cache_clear)
    return ThreadPoolExecutor(_cores() - 1, "wordsearch")
