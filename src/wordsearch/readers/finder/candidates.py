"""Rows of cells that may be a grid, however they were written."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from wordsearch.model import BLANKS, Grid, quoted
from wordsearch.readers.page import Line, Page, text_of

SIGNS = BLANKS | set("·*#?+=")
SIZE = re.compile(r"(\d{1,6}) ?[x×X,; ] ?(\d{1,6})(?: \d+)?")
SMALLEST = 4  # rows and columns of a grid that needs no list to prove it

_CORNER = 40  # rows and columns that stand for a larger grid


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float


@dataclass(eq=False)
class Candidate:
    """`lines` has the tokens of each row on its first page. `is_likely` is whether they are written as a grid is."""

    rows: list[Sequence[str]]
    lines: list[Line]
    is_likely: bool
    is_packed: bool = False
    labels: Line = field(default_factory=list)

    @cached_property
    def box(self) -> Box:
        left, right = min(line[0].left for line in self.lines), max(line[-1].right for line in self.lines)
        return Box(left, self.lines[0][0].y, right, self.lines[-1][0].y)

    @cached_property
    def width(self) -> int:
        return usual(list(map(len, self.rows)))

    @property
    def shorter_side(self) -> int:
        return min(len(self.rows), self.width)

    @property
    def orders(self) -> set[int]:
        return {token.order for line in (*self.lines, self.labels) for token in line}

    @cached_property
    def is_sure(self) -> bool:
        """Whether it needs no list to prove it. Its letters must fill an area, as those of a bare key do not."""
        rows = enumerate(self.rows[:_CORNER])
        filled = {(y, x) for y, row in rows for x, cell in enumerate(row[:_CORNER]) if cell not in SIGNS}
        inner = sum({(y + 1, x), (y, x + 1), (y + 1, x + 1)} <= filled for y, x in filled)
        is_a_mask = len({self.rows[y][x] for y, x in filled}) < 3
        return self.is_likely and not is_a_mask and self.shorter_side >= SMALLEST and 2 * inner > len(filled)

    @cached_property
    def grid(self) -> Grid:
        """A ragged row is cut or padded here, so that its list can still be told from the next puzzle's."""
        rows = [row if len(row) == self.width else [*row, *" " * self.width][: self.width] for row in self.rows]
        return Grid(_without_borders(rows))

    def fault(self, page: Page) -> str | None:
        """Why it cannot be read, as the end of a sentence about it."""
        for number, (row, line) in enumerate(zip(self.rows, self.lines, strict=False), 1):
            if len(row) != self.width:
                place = f" (line {line[0].y:.0f})" if page.is_text else ""
                cause = f"row {number}{place} has {len(row)} cells where the others have {self.width}"
                remedy = "Correct the row, pad it with _, or set it off with an empty line if it is no row."
                if not page.flows:
                    remedy = "Its letters are not in columns, so copy the grid into a text file."
                return f"is ragged: {cause}: {quoted(text_of(line), 200)}. {remedy}"
        if (height := declared_height(page, self.box.top, self.width)) > len(self.rows):
            size = f"{height} by {self.width}"
            return f"has {len(self.rows)} rows, but the size above it is {size}. Add the rows, or remove the size."
        return None

    def notes(self) -> list[str]:
        """A shape has many blanks and some alphabets many pairs, but a slip of the finger leaves just one or two."""
        rows = [(y, row) for y, row in enumerate(self.rows, 1) if " " in row or not isinstance(row, str)]
        cells = [(y, x, cell) for y, row in rows for x, cell in enumerate(row, 1) if cell == " " or len(cell) > 1]
        odd = [(y, x, cell) for y, x, cell in cells if cell == " " or cell == cell[0] * len(cell)]
        notes = [
            f"The grid has {repr(cell) if cell.strip() else 'no letter'} at row {y}, column {x}." for y, x, cell in odd
        ]
        return notes if len(odd) < 3 else []


def usual(values: Sequence[int]) -> int:
    """The commonest, and of those the largest."""
    return max(Counter(values).items(), key=lambda item: item[::-1])[0]


def are_one_grid(upper: int, lower: int, width: int) -> bool:
    """Whether two pieces of these heights are too flat to be a grid each, or a grid and its key."""
    return min(upper, lower) < max(3, (0.6 if upper == lower else 0.8) * width)


def declared_height(page: Page, top: float, width: int) -> int:
    """What a size such as `15 15` or `16x20` says above a grid of this width, or else 0."""
    above = page.lines_between(top - 2, top - 1) if page.is_text else []
    size = SIZE.fullmatch(text_of(above[-1])) if above else None
    sides = [int(side) for side in size.groups()] if size else []
    return sum(sides) - width if width in sides else 0


def _without_borders(rows: Sequence[Sequence[str]]) -> Sequence[Sequence[str]]:
    """A sign that stands only round the letters, or only between them, is no cell."""
    if len(rows[0]) % 2 and all({*row[1::2]} == {"-"} for row in rows):
        return [row[::2] for row in rows]
    for sign in sorted({row[0] for row in rows} & (SIGNS - {" "})):
        inner = [row for row in rows if set(row) != {sign}]
        if sign not in BLANKS and all(row[0] == sign == row[-1] for row in inner):
            inner = [row[1:-1] for row in inner]
        if len(inner) > 1 and inner[0] and not any(sign in row for row in inner):
            return inner
    return rows
