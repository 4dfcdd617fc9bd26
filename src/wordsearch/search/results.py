"""From keys to `Match` objects."""

from collections.abc import Sequence
from functools import partial
from itertools import repeat
from typing import Any

from wordsearch.model import COMPASS, NUMBERED_STEPS, Grid, WindingMatch
from wordsearch.model.match import Match, Route
from wordsearch.runtime.jit import COMMON, Numbers
from wordsearch.search.hits import direction_of, extra_of, group_of, start_of
from wordsearch.search.patterns import ZERO

FIELDS = 5  # of a match: word, row, column, direction and length


def unpack(keys: Any, lengths: Any, stride: int, fields: Any) -> None:
    at = 0
    for key in keys:
        word, start = group_of(key), start_of(key)
        fields[at], fields[at + 1], fields[at + 2] = word, start // stride + 1, start % stride + 1
        fields[at + 3], fields[at + 4] = direction_of(key), lengths[word] + extra_of(key)
        at += FIELDS


def from_fields(words: Sequence[str], fields: Numbers) -> list[Match]:
    each = iter(fields)
    return [
        Match(words[word], (row, column), COMPASS[direction], length)
        for word, row, column, direction, length in zip(each, each, each, each, each)  # noqa: B905
    ]


def straight(words: Sequence[str], lengths: Numbers, grid: Grid, keys: Numbers) -> list[Match]:
    fields = ZERO * (FIELDS * len(keys))
    COMMON(unpack)(keys, lengths, grid.width + 1, fields)
    return from_fields(words, fields)


def winding(trail: list[int], words: Sequence[str], lengths: Numbers, grid: Grid, keys: Numbers) -> list[Match]:
    """Paths on a trail or, with an empty one, lines that may wrap."""
    route = partial(_route_of, trail, lengths, grid.height, grid.width)
    return list(map(WindingMatch, map(words.__getitem__, map(group_of, keys)), repeat(route), keys))


def _route_of(trail: list[int], lengths: Numbers, height: int, width: int, key: int) -> Route:
    at, direction, length = start_of(key), direction_of(key), lengths[group_of(key)] + extra_of(key)
    start, *turns = trail[at : at + length] or [at, *[direction] * (length - 1)]
    row, column = divmod(start, width + 1)
    cells = [(row + 1, column + 1)]
    for turn in turns:
        down, right = NUMBERED_STEPS[turn]
        row, column = row + down, column + right
        cells.append((row % height + 1, column % width + 1))
    return COMPASS[direction], tuple(cells)
