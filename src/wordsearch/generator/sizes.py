"""The size that was asked for, and the sizes to try when none was."""

import re
from collections.abc import Iterator
from math import ceil, sqrt

from wordsearch.generator.shapes import Shape, Size
from wordsearch.model import WordSearchError, limits
from wordsearch.model.errors import quoted

SMALLEST_SIDE = 5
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
        side += ceil(side * attempt / 50) or 1


def exact_sizes(shape: Shape, letters: int, message: int, longest: int) -> list[Size]:
    """Sizes that the words' letters can fill but for the message's, by crossing a little. The squarest come first."""
    most, fewest = letters + message, letters + message - MOST_CROSSINGS * letters
    share, sizes = _share(shape), []
    for columns in range(longest, 3 * max(longest, ceil(_side_for(most, shape)))):
        tallest = min(ceil(columns / shape.aspect), ceil(most / share / columns) + 1)
        sizes += [(rows, columns) for rows in range(max(1, int(fewest / share / columns) - 1), tallest + 1)]
    sizes.sort(key=lambda size: size[1] / size[0])
    fitting = (s for s in sizes if s[0] * s[1] <= limits.GENERATED_CELLS and fewest <= len(shape.positions(s)) <= most)
    return [size for _, size in zip(range(6), fitting, strict=False)]


def _with_side(side: int, shape: Shape) -> Size:
    return max(1, round(side / max(shape.aspect, 1))), max(1, round(side * min(shape.aspect, 1)))


def _side_for(cells: float, shape: Shape) -> float:
    return sqrt(cells / _share(shape) * max(shape.aspect, 1 / shape.aspect))


def _share(shape: Shape) -> float:
    """How much of its rectangle the shape covers."""
    return max(len(shape.positions((30, 30))), 1) / 900
