"""Running an algorithm over the board, window by window, so that the hits come in bounded batches."""

import os
from array import array
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from importlib import import_module
from time import perf_counter
from typing import TYPE_CHECKING, Any, TypeVar

from wordsearch import jit, progress
from wordsearch.search.algorithms import Scan
from wordsearch.search.choice import choice_for
from wordsearch.search.patterns import Patterns

if TYPE_CHECKING:
    from concurrent.futures import Executor

T = TypeVar("T")

ROOM = 1 << 18  # hits in a batch
WINDOW = 1 << 19  # cells in a window
THREAD_WINDOW = 1 << 15  # fewer cells than this do not pay for waking a thread
SLOW = ("brute-force", "backtracking", "heuristic")


@cache
def module_of(algorithm: str) -> Any:
    return import_module(f"wordsearch.search.algorithms.{algorithm.replace('-', '_')}")


def sort(numbers: "array[int]") -> "array[int]":
    if len(numbers) < 50 or not jit.warm:
        return array("q", sorted(numbers))
    import numpy as np

    np.frombuffer(numbers, np.int64).sort()
    return numbers


def batches(rounds: Sequence[Patterns], algorithm: str, ordered: bool = False) -> Iterator["array[int]"]:
    """The hits of all the rounds, a window of low ends at a time, in reading order. `ordered` sorts each batch."""
    size, low = rounds[0].board.size, 0
    while low < size:
        clock = perf_counter()
        names = [algorithm if algorithm != "auto" else choice_for(patterns).algorithm for patterns in rounds]
        if "hybrid" in names:
            jit.warm_up()
        on_trial = algorithm == "auto" and not jit.warm
        scans = [module_of(name).prepare(patterns) for name, patterns in zip(names, rounds, strict=True)]
        scan = partial(_merged, scans, 8 * sum(map(len, rounds)), ordered)
        window = min(WINDOW, _slow_window(algorithm, sum(map(len, rounds)))) if algorithm in SLOW else WINDOW
        prepared = perf_counter()
        for reached, hits in _windows(scan, low, size, window, threaded="hybrid" in names):
            low = reached
            if hits:
                yield hits
            # Only the search itself shows how many hits there are. Many make it worth changing over.
            if on_trial and low < size and jit.pays((perf_counter() - prepared) * (size - low) / (low + 1)):
                break
        if on_trial:
            jit.spend(perf_counter() - clock)


def _slow_window(algorithm: str, patterns: int) -> int:
    """Few enough cells that progress is reported several times a second."""
    return 1 + 30_000 // patterns if algorithm == "brute-force" else 8192


def _merged(scans: list[Scan], most_at_a_cell: int, ordered: bool, low: int, high: int) -> "array[int] | None":
    room = min(ROOM, most_at_a_cell * (high - low)) if high - low > 1 else most_at_a_cell
    hits = None
    for scan in scans:
        if (more := scan(low, high, room)) is None:
            return None
        hits = hits + more if hits else more
    return sort(hits) if ordered and hits else hits


def _windows(
    scan: Callable[[int, int], "array[int] | None"], low: int, size: int, widest: int, threaded: bool
) -> Iterator[tuple[int, "array[int] | None"]]:
    """(How far the hits are complete, the latest). A window that overflows yields none, and is run again smaller."""
    threads = min(_cores(), size // THREAD_WINDOW or 1) if threaded else 1
    windows = -((low - size) // (widest * threads)) * threads
    window = widest = -((low - size) // windows)
    waiting: deque[tuple[int, Callable[[], array[int] | None]]] = deque()
    begun, turn = low, 0
    while low < size:
        while begun < size and len(waiting) < 2 * threads - 1:
            job = partial(scan, begun, begun := min(begun + window, size))
            waiting.append((begun, _started(job) if turn % threads else job))
            turn += 1
        high, result = waiting.popleft()
        if (hits := result()) is None:
            waiting.clear()
            begun, turn, window = low, 0, max(1, (high - low) // 8)
        else:
            window = min(widest, max(1, (high - low) * min(ROOM // 4, 8 * len(hits) + 8) // (len(hits) + 1)))
            low = high
        if size > widest:
            progress.report("Searching", low, size)
        yield low, hits


def _started(job: Callable[[], T]) -> Callable[[], T]:
    try:
        return _pool().submit(job).result
    except RuntimeError:  # no thread can start once the main one has ended
        return job


@cache
def _cores() -> int:
    return min(16, len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1)


@cache
def _pool() -> "Executor":
    """Workers beside the calling thread, which takes its share. A forked child has none of them, and starts anew."""
    from concurrent.futures import ThreadPoolExecutor

    if hasattr(os, "register_at_fork"):
        os.register_at_fork(after_in_child=_pool.cache_clear)
    return ThreadPoolExecutor(_cores() - 1, "wordsearch")
