"""Aho–Corasick over copies of the grid's lines. It starts at once, and has no quadratic case."""

from array import array
from collections.abc import Iterator
from itertools import pairwise

from ahocorasick_rs import BytesAhoCorasick, Implementation

from wordsearch.runtime.jit import Numbers
from wordsearch.search.algorithms import Scan
from wordsearch.search.board import Board
from wordsearch.search.hits import hit_of
from wordsearch.search.patterns import LONG, Patterns
from wordsearch.search.symbols import run_of

_PIECE = 1 << 17  # about the most hits from one call of the library, which returns them as one list


def prepare(patterns: Patterns, board: Board) -> Scan:
    symbols, unit, reach = board.symbols, patterns.symbols.itemsize, patterns.longest - 1
    # The full table is faster to run, but slower to build: in quadratic time, for a long word that repeats itself.
    is_full = board.size > 20 * len(patterns.symbols) < 4e6 and patterns.longest <= LONG
    automaton = patterns.built(("automaton", is_full), lambda: _automaton_of(patterns, is_full))

    def occurrences(text: bytes) -> Iterator[tuple[int, int]]:
        piece = max(_PIECE // patterns.longest, reach) * unit
        for at in range(0, len(text), piece):
            found = automaton.find_matches_as_indexes(text[at : at + piece + reach * unit], overlapping=True)
            for probe, start, _ in found:
                if start < piece and start % unit == 0:
                    yield probe, (at + start) // unit

    def scan(low: int, high: int, room: int) -> Numbers:
        hits, count = array("q"), len(patterns)
        for axis, step in patterns.lanes(board):
            run = run_of(symbols, low, high + reach * step)
            length = len(run) // step + 2
            lines = [bytes(run[line::step]).ljust(length * unit, b"\n") for line in range(min(step, high - low))]
            for probe, at in occurrences(b"".join(lines)):
                start = low + at // length + at % length * step
                pattern, direction = (probe, axis) if probe < count else (probe - count, axis + 4)
                if start < high and patterns.ways[pattern] >> direction & 1:
                    hits.append(hit_of(start, patterns.tags[pattern], direction))
                    if len(hits) > room:
                        return hits
        return hits

    return scan


def _automaton_of(patterns: Patterns, is_full: bool) -> BytesAhoCorasick:
    """Of all the patterns forwards, and then all of them backwards."""
    symbols = run_of(patterns.symbols, 0, len(patterns.symbols))
    runs = [symbols[start : stop - 1] for start, stop in pairwise(patterns.starts)]
    runs += [run[::-1] for run in runs]
    return BytesAhoCorasick(
        map(bytes, runs), implementation=Implementation.DFA if is_full else Implementation.ContiguousNFA
    )
