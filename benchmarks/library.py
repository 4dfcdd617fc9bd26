"""The rest of the warm library: the variants, and results in bulk."""

import random
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from benchmarks.assist import LETTERS, tiled
from benchmarks.baseline import words_found
from benchmarks.timing import best_seconds, median_seconds, shown, warm_up
from benchmarks.workloads import Workload, job, named
from wordsearch import Puzzle, WordSearch, discover, solve

WRAP, BENDS, WILDCARD = {"wrap": True}, {"bends": True}, {"wildcard": "?"}
VARIANTS = [
    *((named(name), rules) for rules in (WRAP, WILDCARD, BENDS) for name in ("Poster", "Contest")),
    (named("Contest"), WRAP | WILDCARD),
    (named("Contest"), WRAP | BENDS | WILDCARD),
    (named("Tall ribbon"), WRAP),
]


def _found(rows: list[str], words: list[str], **rules: object) -> int:
    return sum(map(bool, WordSearch(rows, **rules).find(words).values()))


def beside_the_walk(load: Workload, rules: dict[str, object]) -> list[float]:
    """Our seconds, and those of the plain walk."""
    # Words are written into a grid that has room for them, and a small one is cut from that.
    grid, words = job(replace(load, height=max(load.height, 30), width=max(load.width, 30)))
    grid, rng = [row[: load.width] for row in grid[: load.height]], random.Random(0)
    if "wildcard" in rules:
        grid = ["".join("?" if rng.random() < 0.02 else cell for cell in row) for row in grid]
    runs = [partial(count, grid, words, **rules) for count in (_found, words_found)]
    if runs[0]() != runs[1]():
        raise RuntimeError(f"The answers differ on {load} with {rules}")
    return best_seconds(*runs, turns=3 if load.height > 100 else 15)


def variants() -> Iterator[tuple[str, ...]]:
    warm_up()
    yield "Rules", "Size", "Ours", "Plain walk", "Ratio"
    for load, rules in VARIANTS:
        ours, theirs = beside_the_walk(load, rules)
        yield ", ".join(f"`{rule}`" for rule in rules), load.shape, shown(ours), shown(theirs), f"{theirs / ours:.1f}×"


def rows() -> Iterator[tuple[str, str]]:
    warm_up()
    rng = random.Random(0)
    boards = [Puzzle(["".join(rng.choices(LETTERS, k=4)) for _ in range(4)]) for _ in range(100)]
    if not any(discover(board, bends=True).matches for board in boards):
        raise RuntimeError("No board has a word")
    seconds = median_seconds(lambda: [discover(board, bends=True) for board in boards]) / len(boards)
    yield "`discover` with `bends`: 4×4, the dictionary prepared", shown(seconds)

    zigzag = Puzzle(*tiled(20, rng))
    if solve(zigzag, bends=True).leftovers:
        raise RuntimeError("The answers overlap")
    yield "`solve` with `bends`: 50 words that tile 20×20", shown(median_seconds(lambda: solve(zigzag, bends=True)))

    for length in (10_000, 40_000):
        find = partial(_found, ["a" * 10**6 + "b"], ["a" * length + "b"])
        if find() != 1:
            raise RuntimeError("The long word is lost")
        yield f"`find`: `aaa…ab` of {length:,} letters in a row of a million", shown(median_seconds(find, 0.2))

    search = WordSearch(["a" * 1000] * 1000)
    matches = search.find_all("a")
    if sum(match.start[0] for match in matches) != 1000 * sum(range(1001)):
        raise RuntimeError("A match is lost")
    yield "`find_all`: a million matches", shown(median_seconds(lambda: search.find_all("a")))
    yield "Iterating over them", shown(median_seconds(lambda: sum(1 for _ in matches)))
