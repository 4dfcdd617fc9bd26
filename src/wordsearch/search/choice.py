"""What each algorithm can do, which one `auto` runs, and why."""

from collections.abc import Callable, Sequence
from functools import cache
from math import inf
from operator import length_hint
from typing import Any, NamedTuple

from wordsearch.jit import LINES, PLAIN, WALKS, Engine
from wordsearch.model import Rules, WordSearchError
from wordsearch.model.errors import quoted
from wordsearch.search.patterns import Patterns


def walking_pace(words: int, engine: Engine, bends: bool = False) -> float:
    """The more words there are, the further the walk gets from each cell."""
    return (2e-8 if engine.is_compiled else 5e-6) * (1 + words / (200 if bends else 5000))


class Algorithm(NamedTuple):
    name: str
    pace: Callable[[int, Engine], float]  # about its seconds for a cell, with so many patterns
    is_traced: bool = False


class Choice(NamedTuple):
    algorithm: str
    reason: str


BY_NAME = {
    algorithm.name: algorithm
    for algorithm in (
        Algorithm("brute-force", lambda patterns, _: 1e-6 * patterns, is_traced=True),
        Algorithm("backtracking", walking_pace, is_traced=True),
        Algorithm("heuristic", lambda patterns, _: 1e-6 + 4e-8 * patterns, is_traced=True),
        Algorithm("automaton", lambda *_: 3e-8),
        Algorithm("hybrid", lambda *_: 1e-9),
    )
}
ALGORITHMS = tuple(BY_NAME)

WALK = Choice("backtracking", "only it follows bends, wildcards and words that wrap right round")
_REPETITIVE = Choice("automaton", "a long word repeats itself, and only an automaton never reads a cell twice")
_COMPILED = Choice("hybrid", "compiled code is loaded, or the job is large enough to pay for loading it")
_SMALL = Choice("automaton", "it starts at once, and is done before compiled code could be loaded")


@cache
def module_of(name: str) -> Any:
    return __import__(f"wordsearch.search.algorithms.{name.replace('-', '_')}", fromlist=["*"])


def serving(rules: Rules) -> Sequence[str]:
    """The algorithms that can be named under these rules."""
    return ["backtracking"] if rules.has_variant else ALGORITHMS


def named(name: str, rules: Rules) -> Algorithm:
    if name not in ALGORITHMS:
        raise WordSearchError(f"Unknown algorithm {quoted(name)}. Use auto, {', '.join(ALGORITHMS)}.")
    if name not in serving(rules):
        raise WordSearchError(f"The {name} algorithm cannot serve wrap, bends or a wildcard. Use auto or backtracking.")
    return BY_NAME[name]


def choose(patterns: Patterns | None, rules: Rules, engine: Engine) -> Choice:
    """For words in lines."""
    if rules.wildcard is not None:
        return WALK
    if patterns and patterns.repetitive():
        return _REPETITIVE
    return _COMPILED if engine.is_compiled else _SMALL


def is_compiled(algorithm: str) -> bool:
    """Whether the algorithm's scan is machine code, which can run on threads."""
    return algorithm in ("automaton", "hybrid") or (algorithm == "backtracking" and WALKS.is_compiled)


def engine_for(algorithm: str, cells: int, words: Sequence[str], rules: Rules) -> Engine:
    """The engine for a job, once it has heard how long the job would take as plain Python."""
    engine = WALKS if algorithm == "backtracking" else LINES
    if engine.is_compiled:
        return engine
    letters = sum(map(length_hint, words))
    if algorithm == "backtracking":
        engine.expect(cells * walking_pace(len(words), PLAIN, rules.bends) + letters * 3e-7)
    elif algorithm == "auto":
        # A cell costs the automaton more as its tables outgrow the processor's caches.
        engine.expect(cells * (16e-9 + min(letters, 1e6) * 4e-13) + letters * 4e-7 + len(words) * 2e-6)
    elif algorithm == "hybrid":
        engine.expect(inf)  # its loops need the fixed widths of machine numbers
    else:
        return PLAIN  # the others spend their time outside our loops
    return engine
