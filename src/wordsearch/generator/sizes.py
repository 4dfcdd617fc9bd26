"""The size that was asked for, and the sizes to try when none was."""

import re
from collections.abc import Iterator
from itertools import islice
from math import ceil, sqrt

from wordsearch.generator.shapes import RECTANGLE, Shape, Size
from wordsearch.model import WordSearchError, limits
from wordsearch.model.errors import quoted

SMALLEST_SIDE = 5
THINNEST, MOST_OBLONG = 3, 2  # a rectangle chosen for a message: its shorter side, and the ratio of its sides
MOST_CROSSINGS = 0.2  # of the words' letters, in a size chosen for a message


def size_of(size: object, shape: Shape) -> Size:
    """`15`, `(10, 20)` or `"10x20"` as rows and columns. One number is the shape's longer side."""
    text = "x".join(map(str, size)) if isinstance(size, tuple | list) else str(size)
    numbers = re.fullmatch(r"\s*0*([1-9]\d{0,17})\s*(?:[xX×]\s*0*([1-9]\d{0,17})\s*)?", text)
    if not numbers:
        raise WordSearchError(f"The size {quoted(size)} is not a size. Give one such as 15, or 12x20 for 12 rows.")
    rows, columns = (int(numbers[1]), int(numbers[2])) if numbers[2] else _with_side(int(numbers[1]), shape)
    limits.enforce(rows * columns, limits.GENERATED_CELLS, "cells to generate", "Choose a smaller size.")
    return rows, columns


def growing_sizes(shape: Shape, cells: float, longest: int) -> Iterator[Size]:
    """Ever larger sizes, from the first that has about so many cells and is as long as the longest word."""
    side = max(SMALLEST_SIDE, longest, round(_side_for(cells, shape)))
    for attempt in range(16):
        rows, columns = _with_side(side, shape)
        if rows * columns > limits.GENERATED_CELLS:
            return
        yield rows, columns
        side += ceil(side * (attempt + 1) / 50)


def exact_sizes(shape: Shape, letters: int, leftovers: int, longest: int, tall: bool) -> Iterator[Size]:
    """A few sizes, squarest first, that the words' letters can fill but for so many cells, by crossing a little.

    A shape keeps its proportions. A rectangle is as wide as the longest word, or else as `tall`.
    """
    most, fewest = letters + leftovers, (1 - MOST_CROSSINGS) * letters + leftovers
    side = ceil(_side_for(most, shape))
    sides = range(max(longest, side // 2), ceil(1.3 * max(longest, side)) + 1)
    if shape is RECTANGLE:
        oblongs = [
            (short, long)
            for long in sides
            for short in range(ceil(fewest / long), min(long, most // long) + 1)
            if short >= max(THINNEST, long / MOST_OBLONG)
        ]
        sizes = [size[::-1] if tall else size for size in sorted(oblongs, key=lambda size: size[1] / size[0])]
    else:
        sizes = [_with_side(side, shape) for side in reversed(sides)]
    return islice((size for size in sizes if fewest <= len(shape.positions(size)) <= most), 3)


def _with_side(side: int, shape: Shape) -> Size:
    return max(1, round(side / max(shape.aspect, 1))), max(1, round(side * min(shape.aspect, 1)))


def _side_for(cells: float, shape: Shape) -> float:
    return sqrt(cells / _share(shape) * max(shape.aspect, 1 / shape.aspect))


def _share(shape: Shape) -> float:
    """How much of its rectangle the shape covers."""
    return max(len(shape.positions((30, 30))), 1) / 900
