"""An algorithm's trace, open at any look.

Brute force takes seconds to make its millions of looks one by one. Here each word is tried at every cell at once,
which tells how many looks the algorithm makes at each, and so where any one of them falls.
"""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from wordsearch.model import Match, Position
from wordsearch.search.algorithms import backtracking
from wordsearch.search.board import Board
from wordsearch.search.hits import word_of
from wordsearch.search.lines import Lines
from wordsearch.search.patterns import Patterns, Probe
from wordsearch.search.symbols import EDGE


class Stretch(NamedTuple):
    """Some looks in a row."""

    looks: int
    cells_at: Callable[[Any], Any]  # the offsets on the board of the looks with these numbers
    hits: Iterable[tuple[int, int]] = ()  # each after so many looks. A pattern's later hits may be left out
    word: int | None = None  # the place in the list of the word that they seek, if it is just one


class Replay:
    def __init__(self, job: Lines) -> None:
        self.firsts: dict[str, tuple[Match, int]] = {}  # each word's first match, and the looks that led to it
        self.looks, self._position = 0, job.boards[0].position
        self.sought: list[tuple[int, int | None]] = []  # the looks before each stretch, and its word
        self._stretches = []
        for board, patterns in job.rounds():
            for stretch in _STRETCHES[job.algorithm](board, patterns):
                for looks, hit in stretch.hits:
                    match = job.match_of(hit)
                    self.firsts.setdefault(match.word, (match, self.looks + looks))
                self._stretches.append((self.looks, stretch))
                self.sought.append((self.looks, stretch.word))
                self.looks += stretch.looks

    def positions(self, looks: range) -> Iterator[Position]:
        """Where these looks fall. They are numbered from 0."""
        for before, stretch in self._stretches:
            if inside := looks[bisect_left(looks, before) : bisect_left(looks, before + stretch.looks)]:
                yield from map(self._position, stretch.cells_at(np.array(inside) - before).tolist())


def looks_of(job: Lines, algorithm: str) -> Iterator[int]:
    """Numbers that add up to the looks of the automaton, or of an algorithm that can be traced."""
    for board, patterns in job.rounds():
        if algorithm == "automaton":  # it reads each cell once along each axis
            yield job.grid.height * job.grid.width * len(patterns.lanes(board))
        else:
            yield from (stretch.looks for stretch in _STRETCHES[algorithm](board, patterns))
        job.rank([(board, patterns)], job.found)


def _tried(probe: Probe, board: Board, starts: Any, axes: Any, letters: Sequence[int]) -> Stretch:
    """A try lays the probe along an axis from a start, and looks at its `letters` in turn until one differs."""
    text, steps = np.asarray(board.symbols), np.array(board.steps)
    counts, alive = np.zeros(len(starts), np.int32), np.arange(len(starts))
    for letter in letters:
        held = text.take(starts[alive] + (letter * steps)[axes[alive]], mode="clip")  # the last symbol is an edge
        counts[alive] += held != EDGE
        alive = alive[held == probe.symbols[letter]]
        if not len(alive):
            break

    def cells_at(looks: Any) -> Any:
        ends = counts.cumsum()
        tries = ends.searchsorted(looks, side="right")
        return starts[tries] + np.take(letters, looks - ends[tries] + counts[tries]) * steps[axes[tries]]

    hits = [(int(counts[: i + 1].sum()), probe.hit(starts.item(i), axes.item(i))) for i in alive[:1]]
    return Stretch(int(counts.sum()), cells_at, hits, word_of(probe.tag))


def _brute_force(board: Board, patterns: Patterns) -> Iterator[Stretch]:
    tries = cache(lambda *axes: (np.arange(board.size).repeat(len(axes)), np.tile(axes, board.size)))
    for probe in patterns.probes():
        yield _tried(probe, board, *tries(*probe.axes), range(len(probe.symbols)))


def _heuristic(board: Board, patterns: Patterns) -> Iterator[Stretch]:
    text = np.asarray(board.symbols)
    cells, frequency = np.flatnonzero(text != EDGE), np.bincount(text, minlength=board.alphabet.size)
    yield Stretch(len(cells), cells.take)
    for probe in patterns.probes():
        letters = frequency[list(probe.symbols)].argsort(kind="stable").tolist()
        steps = np.take(board.steps, probe.axes)[:, None]
        starts = np.flatnonzero(text == probe.symbols[letters[0]]) - letters[0] * steps
        fits = (starts >= 0) & (starts + (len(letters) - 1) * steps < board.size)
        yield _tried(probe, board, starts[fits], np.repeat(probe.axes, fits.sum(axis=1)), letters)


def _backtracking(board: Board, patterns: Patterns) -> Iterator[Stretch]:
    """Its looks hardly grow with the list, so it can simply be run."""
    trace = backtracking.trace_of(patterns, board)
    for low in range(0, board.size, board.stride):
        cells, hits = list[int](), []
        for event in trace(low, low + board.stride):
            if event >= 0:
                hits.append((len(cells), event))
            elif board.symbols[~event] != EDGE:
                cells.append(~event)
        yield Stretch(len(cells), np.array(cells).take, hits)


_STRETCHES = {"brute-force": _brute_force, "backtracking": _backtracking, "heuristic": _heuristic}
