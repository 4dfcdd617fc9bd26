"""What each algorithm can do, which one `auto` runs, and why."""

from collections.abc import Callable, Sequence
from functools import cache
from importlib import import_module
from math import inf
from operator import length_hint
from typing import Any, NamedTuple

from wordsearch.model import Rules
from wordsearch.runtime.jit import LINES, PLAIN, WALKS, Engine


def walking_pace(words: int, bends: bool = False) -> float:
    """The more words there are, the further the walk gets from each cell."""
    return (2e-8 if WALKS.is_compiled else 5e-6) * (1 + words / (200 if bends else 5000))


# For each algorithm, about its seconds for a cell, given the number of patterns.
PACES: dict[str, Callable[[int], float]] = {
    "brute-force": lambda patterns: 1e-6 * patterns,
    "backtracking": walking_pace,
    "heuristic": lambda patterns: 1e-6 + 4e-8 * patterns,
    "automaton": lambda _: 3e-8,
    "hybrid": lambda _: 1e-9,
}
ALGORITHMS = tuple(PACES)
TRACED = "brute-force", "backtracking", "heuristic"


class Choice(NamedTuple):
    algorithm: str
    reason: str


WALK = Choice("backtracking", "only it follows bends, wildcards and words that wrap right round")
REPETITIVE = Choice("automaton", "a long word repeats itself, and only an automaton never reads a cell twice")
LARGE = Choice("hybrid", "compiled code is loaded, or the job is large enough to pay for loading it")
SMALL = Choice("automaton", "it starts at once, and is done before compiled code could be loaded")


@cache
def module_of(name: str) -> Any:
    return import_module(f"wordsearch.search.algorithms.{name.replace('-', '_')}")


def serving(rules: Rules) -> Sequence[str]:
    """The algorithms that can be named under these rules."""
    return ["backtracking"] if rules.has_variant else ALGORITHMS


def is_compiled(algorithm: str) -> bool:
    """Whether the algorithm's scan is machine code, which can run on threads."""
    return WALKS.is_compiled if algorithm == "backtracking" else algorithm not in TRACED


def engine_for(algorithm: str, cells: int, words: Sequence[str], rules: Rules) -> Engine:
    """The engine for a job, once it has heard how long the job would take as plain Python."""
    walks = algorithm == "backtracking" or rules.wildcard is not None
    engine = WALKS if walks else LINES
    if engine.is_compiled:
        return engine
    letters = sum(map(length_hint, words))
    if walks:
        engine.expect(cells * walking_pace(len(words), rules.bends) + letters * 3e-7)
    elif algorithm == "auto":
        # A cell costs the automaton more as its tables outgrow the processor's caches.
        engine.expect(cells * (16e-9 + min(letters, 1e6) * 4e-13) + letters * 4e-7 + len(words) * 2e-6)
    elif algorithm == "hybrid":
        engine.expect(inf)  # its loops need the fixed widths of machine numbers
    else:
        return PLAIN  # the others spend their time outside our loops
    return engine
