"""Times of calls and of whole commands."""

import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path

from wordsearch.runtime import jit

COMMAND = Path(sys.executable).with_name("wordsearch")


def warm_up() -> None:
    """Put the process in the state that a second of searching would."""
    for engine in (jit.WALKS, jit.SMALL_JOBS):
        engine.expect(1)


def median_seconds(run: Callable[[], object], budget: float = 1.0, runs: int = 3) -> float:
    """The median of as many runs as fit into the budget, and of at least `runs`."""
    times: list[float] = []
    deadline = time.perf_counter() + budget
    while len(times) < runs or time.perf_counter() < deadline:
        start = time.perf_counter()
        run()
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def best_seconds(*runs: Callable[[], object], turns: int = 15) -> list[float]:
    """The best time of each. They take turns, so that a busy spell of the machine meets them all."""
    times = [[median_seconds(run, 0.03, runs=1) for run in runs] for _ in range(turns)]
    return list(map(min, zip(*times, strict=True)))


def command_output(arguments: Sequence[object], status: int = 0) -> str:
    done = subprocess.run([COMMAND, *map(str, arguments)], capture_output=True, text=True)
    if done.returncode != status:
        raise RuntimeError(f"wordsearch {arguments[0]} ended with status {done.returncode}: {done.stderr}")
    return done.stdout


def command_seconds(arguments: Sequence[object], runs: int = 5, status: int = 0) -> float:
    """The median time of `wordsearch ARGUMENTS` as a whole process, after one run that fills the caches."""
    command_output(arguments, status)
    return median_seconds(lambda: command_output(arguments, status), 0, runs)


def shown(seconds: float) -> str:
    for unit, scale in (("µs", 1e6), ("ms", 1e3)):
        if seconds * scale < 999.5:
            return f"{seconds * scale:.3g} {unit}"
    return f"{seconds:.3g} s"
