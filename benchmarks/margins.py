"""The workloads on which we are nearest to a peer, or behind it. Each has a target."""

import os
import subprocess
from collections.abc import Iterator
from functools import partial
from tempfile import TemporaryDirectory

from benchmarks.cold import scripts, solving
from benchmarks.library import BENDS, beside_the_walk
from benchmarks.search import one_list
from benchmarks.timing import COMMAND, best_seconds, command_output, median_seconds, shown, warm_up
from benchmarks.workloads import Workload, job, named

BENT = [(5, 50_000, 1.5), (30, 20_000, 2), (30, 50_000, 2), (100, 20_000, 2), (100, 50_000, 2)]
COMPILING = [
    ("Printed puzzle", "solve --algorithm hybrid"),
    ("Printed puzzle", "solve --dictionary --bends"),
    ("Printed puzzle", "compare"),
    ("Dictionary", "solve"),
    ("Contest", "solve --wildcard ?"),
]


def _ratio(what: str, ours: float, theirs: float, peer: str, target: float) -> tuple[str, ...]:
    return what, shown(ours), f"{shown(theirs)} ({peer})", f"{theirs / ours:.2f}×", f"{target}× or more"


def table() -> Iterator[tuple[str, ...]]:
    yield "Workload", "Ours", "Beside", "Result", "Target"
    warm_up()
    for side, words, target in BENT:
        load = Workload("", side, side, words, range(3, 26) if side == 5 else range(4, 21))
        yield _ratio(f"`bends`, {load.shape}", *beside_the_walk(load, BENDS), "plain walk", target)
    yield _ratio("One list on 100 grids", *one_list(named("Poster"), 100), 5)
    with TemporaryDirectory() as folder:
        yield _ratio("A script that searches 1,000×1,000 once", *scripts(named("Contest"), folder), "ahocorasick-rs", 1)
    with TemporaryDirectory() as one, TemporaryDirectory() as other:
        commands = solving(one, *job(named("Poster"))), solving(other, *job(named("Printed puzzle")))
        large, small = best_seconds(*(partial(command_output, each) for each in commands))
        figures = shown(large), f"{shown(small)} (15×15)", f"{large / small:.2f} times as long"
        yield "`solve`, 100×100 and 300 words", *figures, "1.5 or less"
    for name, command in COMPILING:
        first, later = _first_and_later(named(name), command)
        figures = shown(first), f"{shown(later)} (from then on)", f"{first - later:.1f} s of compiling"
        yield f"The first `{command}`, {named(name).shape}", *figures, "4 s or less"


def _first_and_later(load: Workload, command: str) -> list[float]:
    """The command's time with an empty cache of machine code, and then with the cache that it left."""
    with TemporaryDirectory() as folder:
        _, path = solving(folder, *job(load))
        environment = os.environ | {"NUMBA_CACHE_DIR": folder}
        run = partial(subprocess.run, [COMMAND, *command.split(), path], env=environment, capture_output=True)
        return [median_seconds(partial(run, check=True), 0, runs=1) for _ in range(2)]
