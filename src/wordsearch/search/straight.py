"""From hits to answers, for words in straight lines.

A *key* is a match as one number, whose order is the contract's: `word << 39 | start << 9 | direction << 6 | extra`.
Each loop is written once: it runs as plain Python in a cold process, and compiled in a warm one.
"""

from array import array
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from wordsearch import jit
from wordsearch.model import Match, Matches, Position, limits
from wordsearch.model.direction import COMPASS
from wordsearch.search.batches import batches, module_of, sort
from wordsearch.search.board import Board
from wordsearch.search.patterns import Patterns, rounds

_ZERO = array("q", [0])
_START = (1 << 39) - 1
_ALONE, _NESTED = 1 << 39, 2 << 39  # in place of the word: ranks that put a match that stands alone first
_ACROSS, _DOWN = 1, 4


class Straight:
    """One list of words, searched for on a grid's boards."""

    __slots__ = ("_algorithm", "_board", "_found", "_lengths", "_words", "rounds")

    def __init__(self, boards: Sequence[Board], words: list[str], allowed: int, algorithm: str) -> None:
        self._board, self._words, self._algorithm = boards[0], words, algorithm
        self._lengths, self._found = _ZERO * len(words), _ZERO * len(words)
        self.rounds = rounds(boards, words, allowed, self._lengths, self._found)

    def find(self) -> list[Match]:
        fruitful = [patterns for patterns in self.rounds if self._rank([patterns])]
        if len(fruitful) > 1:
            # A word may lie inside one that needed another spelling.
            self._found = _ZERO * len(self._words)
            self._rank(fruitful)
        return _matches(self._words, self._lengths, self._board.stride, self._found, ranks=True)

    def _rank(self, rounds: list[Patterns]) -> bool:
        stride, any_hit = self._board.stride, False
        tall = self._board.size >= stride * max(2, min([patterns.shortest for patterns in rounds]))
        reach = array("i", [-1]) * (4 + (4 * stride + 4 if tall else 1))
        for hits in batches(rounds, self._algorithm, ordered=True):
            jit.fastest(_keep_best)(hits, self._lengths, stride, reach, self._found)
            any_hit = True
        return any_hit

    def find_all(self) -> Matches:
        keys = array("q")
        for hits in self._batches():
            limits.enforce(len(keys) + len(hits), limits.MATCHES, "matches to keep", "Count them, or find one a word.")
            keys += self._keys(hits)
        return Matches(self._board.grid, sort(keys), partial(_matches, self._words, self._lengths, self._board.stride))

    def tally(self) -> tuple["array[int]", int]:
        """Each word's number of matches, and how many words occur both across and down."""
        axes = bytearray(len(self._words))
        for hits in self._batches():
            jit.fastest(_tally)(hits, self._lengths, self._found, axes)
        return self._found, axes.count(_ACROSS | _DOWN)

    def trace(self) -> Iterator[Position | Match]:
        board = self._board
        for patterns in self.rounds:
            for event in module_of(self._algorithm).walk_for(patterns)(0, board.size):
                if event >= 0:
                    yield from _matches(self._words, self._lengths, board.stride, self._keys(array("q", [event])))
                elif ~event % board.stride < board.grid.width:
                    yield ~event // board.stride + 1, ~event % board.stride + 1

    def _batches(self) -> Iterator["array[int]"]:
        for patterns in self.rounds:
            yield from batches([patterns], self._algorithm)

    def _keys(self, hits: "array[int]") -> "array[int]":
        jit.fastest(_turn_into_keys)(hits, self._lengths, self._board.stride, self._found)
        return hits


def _matches(words: list[str], lengths: Any, stride: int, keys: "array[int]", ranks: bool = False) -> list[Match]:
    table = _ZERO * (5 * len(keys))
    fields = table[: jit.fastest(_unpack)(keys, ranks, lengths, stride, table)].tolist()
    each = iter(fields)
    return [
        Match(words[word], (row, column), COMPASS[direction], length)
        for word, row, column, direction, length in zip(each, each, each, each, each, strict=False)
    ]


def _unpack(keys: Any, ranks: bool, lengths: Any, stride: int, table: Any) -> int:
    at = 0
    for i in range(len(keys)):
        key = keys[i]
        if key or not ranks:
            word, start = i if ranks else key >> 39, (key & _START) >> 9
            table[at], table[at + 1], table[at + 2] = word, start // stride + 1, start % stride + 1
            table[at + 3], table[at + 4] = key >> 6 & 7, lengths[word] + (key & 63)
            at += 5
    return at


def _turn_into_keys(hits: Any, lengths: Any, stride: int, found: Any) -> None:
    for i in range(len(hits)):
        hit = hits[i]
        word, extra, axis = hit >> 9 & 0xFFFFFF, hit >> 3 & 63, hit & 3
        start = (hit >> 33) + (hit >> 2 & 1) * (lengths[word] + extra - 1) * (stride + 2 - axis if axis else 1)
        hits[i] = word << 39 | start << 9 | (hit & 7) << 6 | extra
        found[word] = 1


def _tally(hits: Any, lengths: Any, counts: Any, axes: Any) -> None:
    for i in range(len(hits)):
        word = hits[i] >> 9 & 0xFFFFFF
        counts[word] += 1
        axes[word] |= _ACROSS | _DOWN if lengths[word] + (hits[i] >> 3 & 63) == 1 else 1 << (hits[i] & 3)


def _keep_best(hits: Any, lengths: Any, stride: int, reach: Any, best: Any) -> None:
    """Rule 6 in one sweep over sorted hits.

    `reach[axis]` is the furthest end of the hits from the current cell. Behind those four, `reach` holds the
    furthest end of all earlier hits, for each line of each axis.
    """
    first, tall = 0, len(reach) > 5
    while first < len(hits):
        low, stop = hits[first] >> 33, first
        while stop < len(hits) and hits[stop] >> 33 == low:
            axis, span = hits[stop] & 3, lengths[hits[stop] >> 9 & 0xFFFFFF] + (hits[stop] >> 3 & 63) - 1
            if span:
                reach[axis] = max(reach[axis], low + span * (stride + 2 - axis if axis else 1))
            stop += 1
        covered = False
        for axis in range(4 if tall else 1):
            step = stride + 2 - axis if axis else 1
            line = 4 + axis * (stride + 1) + low % step
            covered |= max(reach[axis], reach[line]) >= low
            # From here on, the end below which a hit from this cell is inside another.
            reach[axis], reach[line] = max(reach[axis], reach[line] + 1), max(reach[axis], reach[line])
        for i in range(first, stop):
            word, extra, axis = hits[i] >> 9 & 0xFFFFFF, hits[i] >> 3 & 63, hits[i] & 3
            end = low + (lengths[word] + extra - 1) * (stride + 2 - axis if axis else 1)
            nested = covered if end == low else end < reach[axis]
            rank = (_NESTED if nested else _ALONE) | (end if hits[i] & 4 else low) << 9 | (hits[i] & 7) << 6 | extra
            if not 0 < best[word] < rank:
                best[word] = rank
        reach[0] = reach[1] = reach[2] = reach[3] = -1
        first = stop
