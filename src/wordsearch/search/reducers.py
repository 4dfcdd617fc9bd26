"""The loops that reduce the hits of lines as they come.

A *rank* is a key whose group says whether the match stands alone. A word's lowest rank is its answer.
"""

from typing import Any

from wordsearch.search.board import Frame, step_along
from wordsearch.search.hits import cell_of, direction_of, group_of, key_of, length_of, start_of, word_of

FIND, FIND_ALL, COUNT = range(3)  # what the hits are reduced for
PERFECT = 0b101  # the bits of the axes across and down
ALONE, NESTED = 1, 2


def _high_end(hit: int, lengths: Any, stride: int) -> int:
    return cell_of(hit) + (length_of(hit, lengths) - 1) * step_along(direction_of(hit) & 3, stride)


def _start_in_grid(hit: int, lengths: Any, frame: Frame) -> int:
    """The start's offset on a board with no margin. -1 if it is in the margin: that is a second copy of a match."""
    stride, size, margin = frame
    start = _high_end(hit, lengths, stride) if direction_of(hit) >= 4 else cell_of(hit)
    if not margin:
        return start
    row, column = start // stride - margin, start % stride - margin
    height, width = size // stride - 2 * margin, stride - 1 - 2 * margin
    return row * (width + 1) + column if 0 <= row < height and 0 <= column < width else -1


def turn_into_keys(hits: Any, lengths: Any, frame: Frame, found: Any) -> int:
    """Gives their number."""
    kept = 0
    for hit in hits:
        start = _start_in_grid(hit, lengths, frame)
        if start >= 0:
            hits[kept], found[word_of(hit)] = key_of(word_of(hit), start, hit), 1
            kept += 1
    return kept


def tally(hits: Any, lengths: Any, frame: Frame, counts: Any, axes: Any) -> None:
    for hit in hits:
        if not frame[2] or _start_in_grid(hit, lengths, frame) >= 0:
            counts[word_of(hit)] += 1
            axes[word_of(hit)] |= PERFECT if length_of(hit, lengths) == 1 else 1 << (direction_of(hit) & 3)


def reach_for(frame: Frame, shortest: int) -> int:
    """The length of `keep_best`'s state. A grid lower than the shortest word has lines on one axis only."""
    stride, size, _ = frame
    return 8 * (stride + 1) if size >= stride * max(2, shortest) else 2


def _line_of(cell: int, axis: int, stride: int) -> int:
    return 2 * (axis * (stride + 1) + cell % step_along(axis, stride))


def keep_best(hits: Any, lengths: Any, frame: Frame, reach: Any, best: Any) -> None:
    """Rule 6 in one sweep over sorted hits. `best` has each word's lowest rank, then perhaps its second, and so on.

    For each line, `reach` has the furthest end of the hits so far, and then where the first hit to get there began.
    """
    stride, ahead = frame[0], 0
    for hit in hits:
        low = cell_of(hit)
        while ahead < len(hits) and cell_of(hits[ahead]) == low:  # any hit from this cell may be the host
            end = _high_end(hits[ahead], lengths, stride)
            line = _line_of(low, direction_of(hits[ahead]) & 3, stride)
            if end > low and end > reach[line]:
                reach[line], reach[line + 1] = end, low
            ahead += 1
        end, nested = _high_end(hit, lengths, stride), False
        if end > low:
            line = _line_of(low, direction_of(hit) & 3, stride)
            nested = end < reach[line] or reach[line + 1] < low
        else:
            for axis in range(min(4, len(reach) // 2)):  # one cell lies on every axis
                nested |= reach[_line_of(low, axis, stride)] >= low
        word, start = word_of(hit), _start_in_grid(hit, lengths, frame)
        rank = key_of(NESTED if nested else ALONE, start, hit) if start >= 0 else 0
        while rank and word < len(best):
            if not 0 < best[word] < rank:
                best[word], rank = rank, best[word]
            word += len(lengths)


def ranks_into_keys(best: Any, words: int, may_nest: int) -> int:
    """Keep those that stand alone, and any of the first `may_nest`. Gives their number."""
    kept = 0
    for i in range(len(best)):
        if group_of(best[i]) == ALONE or (best[i] and i < may_nest):
            best[kept] = key_of(i % words, start_of(best[i]), best[i])
            kept += 1
    return kept
