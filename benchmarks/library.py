"""The rest of the warm library: the variants, and results in bulk."""

from collections.abc import Iterator
from functools import partial

from benchmarks.timing import median_seconds, shown
from benchmarks.workloads import job, named
from wordsearch import Answers, WordSearch, jit


def _find(rows: list[str], words: list[str], **rules: object) -> Answers:
    return WordSearch(rows, **rules).find(words)


def rows() -> Iterator[tuple[str, str]]:
    jit.warm_up()
    for load in map(named, ("Printed puzzle", "Poster", "Contest")):
        grid, words = job(load)
        straight = _find(grid, words)
        for rule, value in (("wrap", True), ("bends", True), ("wildcard", "q")):
            find = partial(_find, grid, words, **{rule: value})
            if not all(match for word, match in find().items() if straight[word]):
                raise RuntimeError(f"A word is lost with {rule}")
            yield f"`find` with `{rule}`: {load.shape}", shown(median_seconds(find, 0.2, runs=1))

    search = WordSearch(["a" * 1000] * 1000)
    matches = search.find_all("a")
    if sum(match.start[0] for match in matches) != 1000 * sum(range(1001)):
        raise RuntimeError("A match is lost")
    yield "`find_all`: a million matches", shown(median_seconds(lambda: search.find_all("a")))
    yield "Iterating over them", shown(median_seconds(lambda: sum(1 for _ in matches)))
