"""Which algorithm `auto` runs, and why."""

from typing import NamedTuple

from wordsearch import jit
from wordsearch.search.patterns import Patterns

ALGORITHMS = ("brute-force", "backtracking", "heuristic", "automaton", "hybrid")

LONG, _VERY_LONG = 64, 500


class Choice(NamedTuple):
    algorithm: str
    reason: str


FOR_VARIANTS = Choice("backtracking", "only it serves wrap, bends and wildcards")
_REPETITIVE = Choice("automaton", "a long word repeats itself, and only an automaton never reads a cell twice")
_LOADED = Choice("hybrid", "this process searches enough to keep compiled code loaded")
_LARGE = Choice("hybrid", "the job is large enough to pay for loading compiled code")
_SMALL = Choice("automaton", "it starts at once, and is done before compiled code could be loaded")


def choose(cells: int, words: int, letters: int, repetitive: bool, warm: bool) -> Choice:
    if repetitive:
        return _REPETITIVE
    if warm:
        return _LOADED
    # The automaton's seconds: a cell costs more as its tables outgrow the processor's caches.
    if cells * (16e-9 + min(letters, 1e6) * 4e-13) + letters * 4e-7 + words * 2e-6 > jit.LOAD_SECONDS:
        return _LARGE
    return _SMALL


def choice_for(patterns: Patterns) -> Choice:
    repetitive = patterns.longest > LONG and any(_repeats(bytes(probe.symbols)) for probe in patterns.probes())
    return choose(patterns.board.size, len(patterns), len(patterns.symbols), repetitive, jit.is_earned())


def _repeats(symbols: bytes) -> bool:
    """Whether long partial matches can overlap, which makes trying each start anew quadratic."""
    period = symbols.find(symbols[: LONG // 2], 1) if len(symbols) > LONG else -1
    # A word that repeats to its end matches wherever it overlaps, and each hit costs the automaton more than a walk.
    return period > 0 and (len(symbols) > _VERY_LONG or not symbols.startswith(symbols[period:]))
