"""The outlines that a grid may have."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import chain, pairwise, product
from math import ceil, cos, floor, pi, sin
from typing import NamedTuple

from wordsearch.model import Position, WordSearchError
from wordsearch.model.errors import quoted
from wordsearch.model.letters import BLANKS, letters_of

Size = tuple[int, int]
"""(rows, columns)"""

Corners = Sequence[tuple[float, float]]

_TURN = [n * pi / 30 for n in range(60)]
_CORNERS: dict[str, Corners] = {  # (x, y), with y downwards and at any scale
    "circle": [(sin(t), cos(t)) for t in _TURN],
    "cross": [(1, 0), (2, 0), (2, 1), (3, 1), (3, 2), (2, 2), (2, 3), (1, 3), (1, 2), (0, 2), (0, 1), (1, 1)],
    "diamond": [(1, 0), (2, 1), (1, 2), (0, 1)],
    "heart": [(sin(t) * abs(sin(t)), 5 * cos(2 * t) + 2 * cos(3 * t) + cos(4 * t) - 13 * cos(t)) for t in _TURN],
    "star": [(sin(n * pi / 5) / (1 + n % 2), -cos(n * pi / 5) / (1 + n % 2)) for n in range(10)],
    "triangle": [(1, 0), (2, 2), (0, 2)],
}
SHAPES = tuple(_CORNERS)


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
    if isinstance(shape, str) and shape.lower() in _CORNERS:
        return Shape(partial(_enclosed, _CORNERS[shape.lower()]))
    rows = shape.splitlines() if isinstance(shape, str) else list(shape) if isinstance(shape, Iterable) else []
    is_name = isinstance(shape, str) and len(rows) == 1
    if is_name or not rows or not all(isinstance(row, str) for row in rows):
        raise WordSearchError(f"Unknown shape {quoted(shape)}. Use {', '.join(SHAPES)}, or a mask.")
    return mask_of([[mark not in BLANKS and not mark.isspace() for mark in letters_of(row)] for row in rows])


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
    """The cells whose centres are marked, and those that hold the mask's tips, so that no edge is left blank."""
    height, width = len(mask), len(mask[0])
    rim = chain(product((0, height - 1), range(width)), product(range(height), (0, width - 1)))
    tips = {(_scaled(y, height, size[0]), _scaled(x, width, size[1])) for y, x in rim if mask[y][x]}
    ys, xs = ([_scaled(n, want, have) for n in range(want)] for want, have in zip(size, (height, width), strict=True))
    return [(r + 1, c + 1) for r, y in enumerate(ys) for c, x in enumerate(xs) if mask[y][x] or (r, c) in tips]


def _scaled(index: int, length: int, new_length: int) -> int:
    return (2 * index + 1) * new_length // (2 * length)


def _enclosed(corners: Corners, size: Size) -> list[Position]:
    """The cells within a polygon that is stretched to all four edges of the grid."""
    height, width = size
    top, bottom = min(y for _, y in corners), max(y for _, y in corners)
    rows = [_cuts(corners, top + (bottom - top) * (row + 0.5) / height) for row in range(height)]
    low, high = min(map(min, rows)), max(map(max, rows))
    positions = []
    for row, cuts in enumerate(rows, 1):
        xs = [round((x - low) / (high - low) * width, 6) for x in cuts]
        columns: set[int] = set()
        for left, right in zip(xs[::2], xs[1::2], strict=True):
            columns.update(range(floor(left + 0.41), ceil(right - 0.41)) or range(floor(left), ceil(right)))
        positions += [(row, column + 1) for column in sorted(columns)]
    return positions


def _cuts(corners: Corners, y: float) -> list[float]:
    """Where a level line meets the polygon's edges, from left to right."""
    edges = pairwise([*corners, corners[0]])
    return sorted(x1 + (x2 - x1) * (y - y1) / (y2 - y1) for (x1, y1), (x2, y2) in edges if (y1 < y) != (y2 < y))
