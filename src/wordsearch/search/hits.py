"""Matches packed into numbers, which sort and travel in bulk. No other module knows where the fields lie.

| Number | Fields, from the highest bits down | Sorts by |
| tag    | word, extra                        |          |
| hit    | cell, word, direction, extra       | the place on the board |
| key    | group, start, direction, extra     | rule 5, if the group is the word |

A match has `lengths[word] + extra` cells. The extra is 0 unless cells of several letters let the word lie in more than
one way. A line's hit names its *low end*, the one that comes first in reading order, so only four axes are ever
searched: directions 4 to 7 are the word read backwards. A path's hit names its start.
"""

from collections.abc import Sequence

MOST_EXTRA = 63


def tag_of(word: int, extra: int) -> int:
    return word << 9 | extra


def hit_of(cell: int, tag: int, direction: int) -> int:
    return cell << 33 | tag | direction << 6


def key_of(group: int, start: int, hit: int) -> int:
    return group << 39 | start << 9 | hit & 511


def word_of(tag_or_hit: int) -> int:
    return tag_or_hit >> 9 & 0xFFFFFF


def cell_of(hit: int) -> int:
    return hit >> 33


def group_of(key: int) -> int:
    return key >> 39


def start_of(key: int) -> int:
    return key >> 9 & 0x3FFFFFFF


def direction_of(hit_or_key: int) -> int:
    return hit_or_key >> 6 & 7


def extra_of(number: int) -> int:
    return number & MOST_EXTRA


def length_of(hit: int, lengths: Sequence[int]) -> int:
    return lengths[word_of(hit)] + extra_of(hit)
