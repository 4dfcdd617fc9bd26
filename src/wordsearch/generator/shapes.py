"""The outlines that a grid may have. Each bundled one is a mask in `outlines/`, drawn large and scaled to the size."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, partial
from itertools import product
from pathlib import Path
from typing import NamedTuple

from wordsearch.model import BLANKS, Position, WordSearchError, letters_of, quoted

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
