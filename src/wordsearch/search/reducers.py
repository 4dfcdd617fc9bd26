"""The loops that reduce hits as they come. Each runs as plain Python in a cold process, and compiled in a warm one.

A *key* is a match as one number, whose order is the contract's: `word << 39 | start << 9 | direction << 6 | extra`.
A *rank* is a key that has, in place of the word, whether the match stands alone. The lowest rank is the answer.
"""

from typing import Any

ACROSS, DOWN = 1, 4
ALONE, NESTED, NO_MATCH = 1 << 39, 2 << 39, 3 << 39
_START = (1 << 39) - 1


def unpack(keys: Any, below: int, lengths: Any, stride: int, table: Any) -> int:
    """Write each match as its word, row, column, direction and length. With `below`, of the ranks below it."""
    at = 0
    for i in range(len(keys)):
        key = keys[i]
        if not below or 0 < key < below:
            word, start = i % len(lengths) if below else key >> 39, (key & _START) >> 9
            table[at], table[at + 1], table[at + 2] = word, start // stride + 1, start % stride + 1
            table[at + 3], table[at + 4] = key >> 6 & 7, lengths[word] + (key & 63)
            at += 5
    return at


def turn_into_keys(hits: Any, lengths: Any, stride: int, found: Any) -> None:
    for i in range(len(hits)):
        hit = hits[i]
        word, extra, axis = hit >> 9 & 0xFFFFFF, hit >> 3 & 63, hit & 3
        start = (hit >> 33) + (hit >> 2 & 1) * (lengths[word] + extra - 1) * (stride + 2 - axis if axis else 1)
        hits[i] = word << 39 | start << 9 | (hit & 7) << 6 | extra
        found[word] = 1


def tally(hits: Any, lengths: Any, counts: Any, axes: Any) -> None:
    for i in range(len(hits)):
        word = hits[i] >> 9 & 0xFFFFFF
        counts[word] += 1
        axes[word] |= ACROSS | DOWN if lengths[word] + (hits[i] >> 3 & 63) == 1 else 1 << (hits[i] & 3)


def reach_for(size: int, stride: int, shortest: int) -> int:
    """The length of `keep_best`'s state. A grid lower than the shortest word has lines on one axis only."""
    return 4 * stride + 8 if size >= stride * max(2, shortest) else 5


def keep_best(hits: Any, lengths: Any, stride: int, reach: Any, best: Any) -> None:
    """Rule 6 in one sweep over sorted hits. `best` has each word's lowest rank, then perhaps its second, and so on.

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
            rank = (NESTED if nested else ALONE) | (end if hits[i] & 4 else low) << 9 | (hits[i] & 7) << 6 | extra
            while rank and word < len(best):
                if not 0 < best[word] < rank:
                    best[word], rank = rank, best[word]
                word += len(lengths)
        reach[0] = reach[1] = reach[2] = reach[3] = -1
        first = stop
