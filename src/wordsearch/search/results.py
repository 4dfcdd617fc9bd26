"""From keys to `Match` objects."""

from collections.abc import Callable, Sequence
from functools import partial

from wordsearch.jit import Engine, Numbers, without_collecting
from wordsearch.model import Grid
from wordsearch.model.direction import COMPASS, NUMBERED_STEPS
from wordsearch.model.match import Match, Route, WindingMatch
from wordsearch.search.hits import direction_of, extra_of, group_of, start_of
from wordsearch.search.patterns import ZERO
from wordsearch.search.reducers import FIELDS, unpack

MANY = 5000  # matches, on which the garbage collector would spend longer than the search took


def from_fields(words: Sequence[str], fields: Numbers) -> list[Match]:
    each = iter(fields)
    return [
        Match(words[word], (row, column), COMPASS[direction], length)
        for word, row, column, direction, length in zip(each, each, each, each, each)  # noqa: B905
    ]


def straight(engine: Engine, words: Sequence[str], lengths: Numbers, grid: Grid, keys: Numbers) -> list[Match]:
    fields = ZERO * (FIELDS * len(keys))
    engine(unpack)(keys, lengths, grid.width + 1, fields)
    return from_fields(words, fields)


def winding(trail: list[int], words: Sequence[str], lengths: Numbers, grid: Grid, keys: Numbers) -> list[Match]:
    """Paths on a trail or, with an empty one, lines that may wrap."""
    route = partial(_route_of, trail, lengths, grid.height, grid.width)
    return [WindingMatch(words[group_of(key)], route, key) for key in keys]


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


def all_of(expand: Callable[[Numbers], list[Match]], keys: Numbers) -> list[Match]:
    return expand(keys) if len(keys) < MANY else without_collecting(expand, keys)
