"""A grid's outline and size. Each bundled outline is a mask in `outlines/`, drawn large and scaled to the size."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, partial
from itertools import islice, product
from math import ceil, floor, sqrt
from pathlib import Path
from typing import NamedTuple

from wordsearch.model import BLANKS, Position, WordSearchError, letters_of, limits, quoted

Size = tuple[int, int]
"""(rows, columns)"""

SHAPES = ("circle", "cross", "diamond", "heart", "star", "triangle")


class Shape(NamedTuple):
    """`positions` gives the cells of the shape at a size, in reading order."""

    positions: Callable[[Size], list[Position]]
    aspect: float = 1.0  # columns a row
    size: Size | None = None  # a mask that was typed cell by cell keeps its size


RECTANGLE = Shape(lambda size: list(product(range(1, size[0] + 1), range(1, size[1] + 1))))


def shape_of(shape: Shape | str | Iterable[str] | None) -> Shape:
    """The shape with this name, or drawn in these rows."""
    if shape is None:
        return RECTANGLE
    if isinstance(shape, Shape):
        return shape
    if isinstance(shape, str) and shape.lower() in SHAPES:
        return _bundled(shape.lower())
    if isinstance(shape, str) and len(lines := shape.splitlines()) > 1:  # A single line is a mistyped name.
        shape = lines
    rows = list(shape) if isinstance(shape, Iterable) and not isinstance(shape, str) else []
    if not rows or not all(isinstance(row, str) for row in rows):
        raise WordSearchError(f"Unknown shape {quoted(shape)}. Use {', '.join(SHAPES)}, or a mask.")
    return mask_of([[mark not in BLANKS and not mark.isspace() for mark in letters_of(row)] for row in rows])


@cache
def _bundled(name: str) -> Shape:
    return shape_of((Path(__file__).parent / "outlines" / f"{name}.txt").read_text())._replace(size=None)


def mask_of(marks: Sequence[Sequence[bool]]) -> Shape:
    """The shape of the marks, less any margin."""
    rows = [number for number, row in enumerate(marks) if any(row)]
    if not rows:
        raise WordSearchError("The shape's mask is empty. Mark its cells with #, or draw it dark on light.")
    left = min(marks[number].index(True) for number in rows)
    right = max(len(marks[number]) - marks[number][::-1].index(True) for number in rows)
    mask = [[*row, *[False] * right][left:right] for row in marks[rows[0] : rows[-1] + 1]]
    return Shape(partial(_masked, mask), (right - left) / len(mask), (len(mask), right - left))


def _masked(mask: Sequence[Sequence[bool]], size: Size) -> list[Position]:
    """The cells whose centres are marked. Where that would leave an edge blank, the cells at the mask's tips too."""
    (height, width), (rows, columns) = (len(mask), len(mask[0])), size
    ys, xs = [_scaled(n, rows, height) for n in range(rows)], [_scaled(n, columns, width) for n in range(columns)]
    cells = {(row, column) for row, y in enumerate(ys, 1) for column, x in enumerate(xs, 1) if mask[y][x]}
    down, across = range(height), range(width)
    for edge in product([0], across), product([height - 1], across), product(down, [0]), product(down, [width - 1]):
        tips = {(1 + _scaled(y, height, rows), 1 + _scaled(x, width, columns)) for y, x in edge if mask[y][x]}
        if cells.isdisjoint(tips):
            cells |= tips
    return sorted(cells)


def _scaled(index: int, length: int, new_length: int) -> int:
    return (2 * index + 1) * new_length // (2 * length)


SMALLEST_SIDE = 5
THINNEST = 3  # A rectangle that we choose has no shorter side than this.
MOST_OBLONG = 2  # Nor is it more than this many times as long as it is wide.
MOST_CROSSINGS = 0.2  # To fill a size exactly, at most this share of the words' letters may have to cross.


class Bounds(NamedTuple):
    """What narrows the choice of a size, where none was asked for."""

    side: int = 0  # the least
    is_uniform: bool = False  # whether the words should crowd together to keep to that side, as in a book
    largest: Size = (limits.GENERATED_CELLS, limits.GENERATED_CELLS)  # that the page has room for

    def holds(self, size: Size) -> bool:
        return size[0] <= self.largest[0] and size[1] <= self.largest[1]

    def squeezed(self, size: Size, shape: Shape) -> Size:
        """A size that the page holds. A shape keeps its proportions, and a rectangle as many cells as it can."""
        if self.holds(size):
            return size
        (height, width), (most_rows, most_columns) = size, self.largest
        if shape is not RECTANGLE:
            scale = min(most_rows / height, most_columns / width) + 1e-9
            return floor(height * scale), floor(width * scale)
        short = min(self.largest)
        long = min(max(self.largest), MOST_OBLONG * short, ceil(height * width / max(1, short)))
        return (short, long) if most_rows < most_columns else (long, short)


def size_of(size: object, shape: Shape) -> Size:
    """`15`, `(10, 20)` or `"10x20"` as rows and columns. One number is the shape's longer side."""
    text = "x".join(map(str, size)) if isinstance(size, tuple | list) else str(size)
    numbers = re.fullmatch(r"\s*0*([1-9]\d{0,17})\s*(?:[xX×]\s*0*([1-9]\d{0,17})\s*)?", text)
    if not numbers:
        raise WordSearchError(f"The size {quoted(size)} is not a size. Give one such as 15, or 12x20 for 12 rows.")
    rows, columns = (int(numbers[1]), int(numbers[2])) if numbers[2] else _with_side(int(numbers[1]), shape)
    limits.enforce(rows * columns, limits.GENERATED_CELLS, "cells to generate", "Choose a smaller size.")
    return rows, columns


def growing_sizes(shape: Shape, cells: float, side: int) -> Iterator[Size]:
    """Ever larger sizes, from the first that has about so many cells and at least this side."""
    side = max(SMALLEST_SIDE, side, round(_side_for(cells, shape)))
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
    share = len(shape.positions((30, 30))) / 900  # of its rectangle
    return sqrt(cells / share * max(shape.aspect, 1 / shape.aspect))
