"""Words as runs of symbols: what the algorithms look for."""

from array import array
from collections.abc import Iterator
from typing import Any, NamedTuple

from wordsearch.runtime.jit import COMMON, Numbers
from wordsearch.search.board import Board
from wordsearch.search.hits import extra_of, hit_of, tag_of, word_of
from wordsearch.search.symbols import EDGE, run_of
from wordsearch.search.words import Memo

ZERO = array("q", [0])
LONG, _VERY_LONG = 64, 500  # symbols
_AXES = [[axis for axis in range(4) if bits >> axis & 1] for bits in range(16)]


class Probe(NamedTuple):
    """A pattern, forwards or backwards, and the axes along which it is a match."""

    symbols: bytes | Numbers
    axes: list[int]
    tag: int
    turn: int  # from an axis to the direction: 0 forwards, and 4 backwards

    def hit(self, low: int, axis: int) -> int:
        return hit_of(low, self.tag, axis + self.turn)


class Patterns(Memo):
    """One round of a list. Pattern `i` is `symbols[starts[i] : starts[i + 1] - 1]`."""

    has_splits = False  # whether some word has several patterns
    is_kept = False  # for other grids

    def __init__(self, symbols: memoryview, tags: Numbers, lengths: Numbers, allowed: int) -> None:
        """With no tags, pattern `i` is word `i`. Each word's length is noted in `lengths`."""
        count = len(tags) or len(lengths)
        self.symbols, self.tags, self.starts = symbols, tags or ZERO * count, ZERO * (count + 1)
        self.allowed = allowed  # a bit for each direction
        self.axes = (allowed | allowed >> 4) & 15
        self.ways = bytearray(count)  # the directions in which each pattern is a match, as bits
        self.shortest, self.longest = COMMON(survey)(
            symbols, not tags, self.tags, self.starts, self.ways, lengths, allowed
        )

    def __len__(self) -> int:
        return len(self.ways)

    def word(self, pattern: int) -> int:
        return word_of(self.tags[pattern])

    def run(self, pattern: int) -> bytes | Numbers:
        return run_of(self.symbols, self.starts[pattern], self.starts[pattern + 1] - 1)

    def lanes(self, board: Board) -> list[tuple[int, int]]:
        """The axes along which a pattern may lie, with their steps."""
        axes = self.axes if board.height >= self.shortest else self.axes & 1
        return [(axis, board.steps[axis]) for axis in _AXES[axes]]

    def probes(self) -> Iterator[Probe]:
        for pattern, ways in enumerate(self.ways):
            if ways & 15:
                yield Probe(self.run(pattern), _AXES[ways & 15], self.tags[pattern], 0)
            if ways >> 4:
                yield Probe(self.run(pattern)[::-1], _AXES[ways >> 4], self.tags[pattern], 4)

    def repetitive(self) -> list[int]:
        """The patterns whose long partial matches can overlap, which makes trying each start anew quadratic."""
        if self.longest <= LONG:
            return []
        return [i for i in range(len(self)) if _repeats(bytes(run := self.run(i))) or _repeats(bytes(run[::-1]))]


def _repeats(symbols: bytes) -> bool:
    period = symbols.find(symbols[: LONG // 2], 1) if len(symbols) > LONG else -1
    # A word that repeats to its end matches wherever it overlaps, and each hit costs the automaton more than a walk.
    return period > 0 and (len(symbols) > _VERY_LONG or not symbols.startswith(symbols[period:]))


def survey(symbols: Any, untagged: bool, tags: Any, starts: Any, ways: Any, lengths: Any, allowed: int) -> Any:
    """Measure each pattern, and apply rule 4: one that reads the same backwards keeps one direction an axis."""
    count = 0
    for at in range(len(symbols) - 1):
        starts[count + 1] = at + 1
        count += symbols[at] == EDGE
    starts[count + 1] = len(symbols)
    shortest, longest = len(symbols), 0
    for i in range(len(ways)):
        first, last = starts[i], starts[i + 1] - 2
        length = last - first + 1
        shortest, longest = min(shortest, length), max(longest, length)
        if untagged:
            tags[i] = tag_of(i, 0)
        lengths[word_of(tags[i])] = length - extra_of(tags[i])
        while first < last and symbols[first] == symbols[last]:
            first, last = first + 1, last - 1
        ways[i] = allowed if first < last else one_way(allowed)
        if length == 1:
            ways[i] = allowed & -allowed
    return shortest, longest


def one_way(allowed: int) -> int:
    """The directions, less the second of any two opposite ones."""
    return allowed & ~(allowed << 4)
