"""What each algorithm costs: on one puzzle, or on random ones as one thing about them grows."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import inf
from random import Random
from time import perf_counter
from typing import NamedTuple

from wordsearch import wordlists
from wordsearch.model import Answers, Puzzle, Rules
from wordsearch.runtime import jit, progress
from wordsearch.search import WordSearch
from wordsearch.search.choice import is_compiled, serving

REPEAT_SECONDS = 0.05  # a quick search is run again for this long, and its best time counts
COUNTED_CELLS = 300_000  # counting looks takes some hundred bytes for each cell


class Cost(NamedTuple):
    algorithm: str
    seconds: float
    compiled: bool
    answers: Answers | None  # None if it was stopped, and its seconds are an estimate
    looks: int | None = None

    @property
    def found(self) -> int | None:
        return None if self.answers is None else sum(map(bool, self.answers.values()))


class Sweep(NamedTuple):
    name: str  # of the argument of `random_puzzle` that grows
    values: Sequence[int]
    label: str
    title: str


SWEEPS = {
    sweep.name: sweep
    for sweep in (
        Sweep("size", [8, 16, 32, 64, 128, 256, 512], "Rows, and columns", "A growing grid, and 20 words of 6 letters"),
        Sweep("words", [1, 4, 16, 64, 256, 1024, 4096, 16384], "Words", "More words of 6 letters, in a 40×40 grid"),
        Sweep(
            "length", [2, 3, 4, 6, 8, 12, 16, 24, 32], "Letters in a word", "20 words that grow longer, in a 40×40 grid"
        ),
    )
}


def random_puzzle(size: int = 40, words: int = 20, length: int = 6) -> Puzzle:
    """The letters are as common as in English. Words are written along rows until a quarter of the grid is theirs."""
    random, letters = Random(0), "".join(wordlists.common())
    rows = [random.choices(letters, k=size) for _ in range(size)]
    entries: dict[str, None] = {}
    while len(entries) < words:
        entries["".join(random.choices(letters, k=length))] = None
    for word in list(entries)[: size * size // (4 * length)]:
        start = random.randrange(size - length + 1)
        random.choice(rows)[start : start + length] = word
    return Puzzle(rows, entries)


def swept(sweep: Sweep, rules: Rules, patience: float) -> Iterator[tuple[int, list[Cost]]]:
    """Each value with its costs. An algorithm that runs out of patience takes no further part."""
    # Loading machine code on the way would bend the curves, so it is done first.
    jit.WALKS.expect(inf)
    algorithms = serving(rules)
    for algorithm in algorithms:
        _timed(algorithm, random_puzzle(size=8), rules, inf)
    for done, value in enumerate(sweep.values):
        puzzle, costs = random_puzzle(**{sweep.name: value}), []
        for algorithm in algorithms:
            progress.report(f"Timing {algorithm}", done, len(sweep.values))
            with progress.listening(None):
                cost = cost_of(algorithm, puzzle, rules, patience, count_if_stopped=False)
            if cost.answers is not None:
                costs.append(cost)
        algorithms = [cost.algorithm for cost in costs]
        yield value, costs


def cost_of(algorithm: str, puzzle: Puzzle, rules: Rules, patience: float, count_if_stopped: bool = True) -> Cost:
    """The timing and the counting are each given up after `patience` seconds."""
    best, runs = _timed(algorithm, puzzle, rules, patience), 1
    deadline = perf_counter() + REPEAT_SECONDS - (0 if is_compiled(algorithm) else best.seconds)
    # The first runs of machine code may have to load or compile it.
    while perf_counter() < deadline or (is_compiled(algorithm) and runs < 3):
        best = min(best, _timed(algorithm, puzzle, rules, patience), key=lambda run: run.seconds)
        runs += 1
    if best.answers is None and not count_if_stopped:
        return best
    return best._replace(looks=_looks(algorithm, puzzle, rules, patience))


class _OutOfTime(Exception):
    """Carries the seconds that the whole search would take at its pace so far."""


def _timed(algorithm: str, puzzle: Puzzle, rules: Rules, patience: float) -> Cost:
    shown, compiled = progress.listener.get(), is_compiled(algorithm)

    def listen(task: str, done: int, total: int | None) -> None:
        if shown:
            shown(f"Timing {algorithm}", done, total)
        if total and 0 < done < total and (spent := perf_counter() - start) > patience:
            raise _OutOfTime(spent * total / done)

    with progress.listening(listen):
        start = perf_counter()
        try:
            answers = WordSearch(puzzle.grid, algorithm=algorithm, **rules).find(puzzle.words)
        except _OutOfTime as stop:
            return Cost(algorithm, stop.args[0], compiled, None)
        return Cost(algorithm, perf_counter() - start, compiled, answers)


def _looks(algorithm: str, puzzle: Puzzle, rules: Rules, patience: float) -> int | None:
    # The hybrid takes in many cells at each step, so its looks would mean nothing.
    if algorithm == "hybrid" or rules.has_variant or puzzle.grid.height * puzzle.grid.width > COUNTED_CELLS:
        return None
    counts = WordSearch(puzzle.grid, algorithm=algorithm, **rules).looks(puzzle.words)
    looks, deadline = 0, perf_counter() + patience
    for count in counts:
        looks += count
        if perf_counter() > deadline:
            return None
    return looks


def disagreement(costs: Sequence[Cost]) -> str | None:
    """The first word on which two algorithms that finished differ, in a sentence."""
    finished = [(cost.algorithm, cost.answers) for cost in costs if cost.answers is not None]
    for (first, expected), (name, answers) in pairwise(finished):
        for word, match in answers.items():
            if match != expected[word]:
                return f"The algorithms disagree on {word!r}: {first} gives {expected[word]}, and {name} {match}."
    return None
