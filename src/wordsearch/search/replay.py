"""An algorithm's trace, open at any look.

Brute force takes seconds to make its millions of looks one by one. Here each word is tried at every cell at once,
which tells how many looks the algorithm makes at each, and so where any one of them falls.
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordsearch.jit import PLAIN
from wordsearch.model import Match, Position
from wordsearch.search.algorithms import automaton, backtracking
from wordsearch.search.board import Board
from wordsearch.search.hits import word_of
from wordsearch.search.job import Round
from wordsearch.search.patterns import Patterns, Probe
from wordsearch.search.symbols import EDGE

Numbers = NDArray[np.int64]
Table = NDArray[Any]  # a row for each axis, and a column for each start


class Stretch(NamedTuple):
    """Some looks in a row."""

    looks: int
    cells_at: Callable[[Numbers], Numbers]  # the offsets on the board of the looks with these numbers
    hits: Sequence[tuple[int, int]] = ()  # each after so many looks. A pattern's later hits may be left out
    word: int | None = None  # the place in the list of the word that they seek, if it is just one


class Replay:
    def __init__(self, rounds: Iterable[Round], algorithm: str, match_of: Callable[[int], Match]) -> None:
        self.firsts: dict[str, tuple[Match, int]] = {}  # each word's first match, and the looks that led to it
        self.looks = 0
        self.sought: list[tuple[int, int | None]] = []  # the looks before each stretch, and its word
        self._stretches: list[tuple[int, Board, Stretch]] = []
        for board, patterns in rounds:
            for stretch in _STRETCHES[algorithm](board, patterns):
                for looks, hit in stretch.hits:
                    match = match_of(hit)
                    self.firsts.setdefault(match.word, (match, self.looks + looks))
                self._stretches.append((self.looks, board, stretch))
                self.sought.append((self.looks, stretch.word))
                self.looks += stretch.looks

    def positions(self, looks: range) -> Iterator[Position]:
        """Where these looks fall. They are numbered from 0."""
        for before, board, stretch in self._stretches:
            if inside := looks[bisect_left(looks, before) : bisect_left(looks, before + stretch.looks)]:
                rows, columns = np.divmod(stretch.cells_at(np.array(inside) - before), board.stride)
                yield from zip((rows + 1).tolist(), (columns + 1).tolist(), strict=True)


def looks_of(algorithm: str, board: Board, patterns: Patterns) -> Iterable[int]:
    """Numbers that add up to the looks of one round."""
    if algorithm == "automaton":  # it reads each cell once along each axis
        return [board.grid.height * board.grid.width * len(automaton.lanes_of(patterns, board))]
    return (stretch.looks for stretch in _STRETCHES[algorithm](board, patterns))


class _Tries:
    """A try lays a probe along an axis from a start, and looks at its cells until one differs."""

    def __init__(self, board: Board) -> None:
        self.text = np.asarray(memoryview(board.symbols(PLAIN)))
        self.axes, self.starts = np.indices((4, board.size))
        self.steps = np.array(board.steps)[self.axes]
        self.ahead = cache(self._ahead)

    def _ahead(self, letter: int) -> Table:
        """The symbol under this letter of each try. Past the board's end, it is the last edge."""
        symbols: Table = self.text.take(self.starts + letter * self.steps, mode="clip")
        return symbols

    def along(self, probe: Probe) -> Table:
        chosen = np.zeros(self.starts.shape, bool)
        chosen[probe.axes] = True
        return chosen

    def stretch(self, probe: Probe, chosen: Table, letters: Sequence[int], turns: Numbers) -> Stretch:
        """The chosen tries, each looking at its `letters` in that order. `turns` puts the flattened table in order."""
        counts, agreeing = np.zeros(chosen.shape, np.min_scalar_type(len(letters))), chosen.copy()
        for letter in letters:
            counts += agreeing & (self.ahead(letter) != EDGE)
            agreeing &= self.ahead(letter) == probe.symbols[letter]
            if not agreeing.any():
                break
        counts = counts.take(turns)

        def cells_at(looks: Numbers) -> Numbers:
            ends = counts.cumsum(dtype=np.int64)
            turn = ends.searchsorted(looks, side="right")
            letter = np.take(letters, looks - ends[turn] + counts[turn])
            cells: Numbers = self.starts.take(turns[turn]) + letter * self.steps.take(turns[turn])
            return cells

        hits = [
            (int(counts[: turn + 1].sum()), probe.hit(self.starts.item(turns[turn]), self.axes.item(turns[turn])))
            for turn in np.flatnonzero(agreeing.take(turns))[:1]
        ]
        return Stretch(int(counts.sum()), cells_at, hits, word_of(probe.tag))


def _brute_force(board: Board, patterns: Patterns) -> Iterator[Stretch]:
    tries = _Tries(board)
    start_by_start = np.argsort(tries.starts, axis=None, kind="stable")
    for probe in patterns.probes():
        yield tries.stretch(probe, tries.along(probe), range(len(probe.symbols)), start_by_start)


def _heuristic(board: Board, patterns: Patterns) -> Iterator[Stretch]:
    tries = _Tries(board)
    cells = np.flatnonzero(tries.text != EDGE)
    yield Stretch(len(cells), cells.take)
    frequency, axis_by_axis = Counter(board.symbols(PLAIN)), np.arange(tries.starts.size)
    for probe in patterns.probes():
        symbols = probe.symbols
        letters = sorted(range(len(symbols)), key=lambda letter: frequency[symbols[letter]])
        fits = tries.starts + (len(symbols) - 1) * tries.steps < len(tries.text)
        chosen = tries.along(probe) & fits & (tries.ahead(letters[0]) == symbols[letters[0]])
        yield tries.stretch(probe, chosen, letters, axis_by_axis)


def _backtracking(board: Board, patterns: Patterns) -> Iterator[Stretch]:
    """Its looks do not grow with the list, so it can simply be run."""
    trace = backtracking.trace_of(patterns, board, PLAIN)
    for low in range(0, board.size, board.stride):
        events = np.fromiter(trace(low, low + board.stride), np.int64)
        is_look = (events < 0) & (~events % board.stride < board.grid.width)
        cells, is_hit = ~events[is_look], events >= 0
        hits = zip(is_look.cumsum()[is_hit].tolist(), events[is_hit].tolist(), strict=True)
        yield Stretch(len(cells), cells.take, list(hits))


_STRETCHES = {"brute-force": _brute_force, "backtracking": _backtracking, "heuristic": _heuristic}
