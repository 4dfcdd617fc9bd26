"""Neighbouring rows as a block that may be the grid. A block is a rectangle, a shape or ragged."""

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from wordsearch.model import Grid, WordSearchError, limits
from wordsearch.model.letters import BLANKS, has_letter
from wordsearch.readers.grids.rows import Row

_SAMPLE = 40  # rows and columns that speak for a larger block


class Layout(NamedTuple):
    """The grid, and the lines round it."""

    grid: Grid
    above: Sequence[str] = ()
    beside: Sequence[str] = ()
    below: Sequence[str] = ()
    packed: bool = False
    sizes: Sequence[int] = ()  # the numbers of a size header
    notes: tuple[str, ...] = ()


@dataclass(eq=False)
class Block:
    rows: list[Row]
    sure: bool  # whether it could be nothing but a grid
    shape: bool = False  # whether the cells' places matter
    header: int = 0  # lines above it that give its size or label its columns
    second: bool = False  # whether it stands to the right of another
    doubt: bool = False  # whether its last row may just as well be a word

    @property
    def first(self) -> int:
        return self.rows[0].line - self.header

    @property
    def last(self) -> int:
        return self.rows[-1].line

    @property
    def is_packed(self) -> bool:
        return all(row.packed for row in self.rows[:2])

    @cached_property
    def width(self) -> int:
        return usual_width(self.rows)

    @cached_property
    def odd_rows(self) -> list[int]:
        """The rows that keep it from being a rectangle."""
        return [] if self.shape else [at for at, row in enumerate(self.rows) if len(row.cells) != self.width]

    @cached_property
    def letters(self) -> int:
        """About how many of its cells hold a letter."""
        sample = [cell for row in self.rows[:_SAMPLE] for cell in row.cells[:_SAMPLE]]
        counts = Counter(sample)
        lettered = sum(count for cell, count in counts.items() if cell[0].isalnum() or has_letter(cell))
        return lettered * sum(len(row.cells) for row in self.rows) // len(sample)

    @cached_property
    def variety(self) -> int:
        """How many of its first cells are letters other than a key's one filler."""
        return len(_telling([row.cells for row in self.rows[:_SAMPLE]]))

    @cached_property
    def grid(self) -> Grid:
        """The cells. Odd rows are forced to fit, so that a ragged block can be weighed against the others."""
        limits.enforce(
            len(self.rows) * self.width, limits.CELLS, "cells in the grid", "Split it into overlapping parts."
        )
        cells = _placed(self.rows) if self.shape else [row.cells for row in self.rows]
        for at in self.odd_rows:
            cells[at] = [*cells[at], *" " * self.width][: self.width]
        with suppress(WordSearchError):
            grid = Grid(cells)
            if grid.width == len(cells[0]):
                return grid
        # Some characters that stood apart join up in a string.
        return Grid([list(row) for row in cells])

    @property
    def floor(self) -> int:
        """A block of this many letters, or fewer, is no rival to it. If it may be a list, any block is one."""
        may_be_list = self.is_packed and self.width < min(40, len(self.rows))
        return self.letters // 4 if self.sure and not may_be_list else 0

    def overlaps(self, other: "Block") -> bool:
        return self.second == other.second and self.rows[0].line <= other.last and other.rows[0].line <= self.last


def usual_width(rows: Sequence[Row]) -> int:
    return Counter([len(row.cells) for row in rows]).most_common(1)[0][0]


def are_two(first: Sequence[Row], second: Sequence[Row]) -> bool:
    """Whether two runs of rows with a gap between them are two grids, and not the parts of one."""
    if min(len(first), len(second)) < 2:
        return False
    whole = [len(rows) >= max(3, 0.6 * max(len(row.cells) for row in rows)) for rows in (first, second)]
    if all(whole) or (any(whole) and abs(usual_width(first) - usual_width(second)) > 1):
        return True
    return agree([row.cells for row in first], [row.cells for row in second])


def agree(first: Sequence[Sequence[str]], second: Sequence[Sequence[str]]) -> bool:
    """Whether two grids are one puzzle: a copy, or an answer key that leaves out the filler."""
    if len(first) != len(second):
        return False
    ours, theirs = _telling(first), _telling(second)
    shared = ours.keys() & theirs.keys()
    return sum(ours[at] == theirs[at] for at in shared) > 0.6 * len(shared) > 0


def _telling(grid: Sequence[Sequence[str]]) -> dict[tuple[int, int], str]:
    """The letters in the grid's corner, less one that fills most of it."""
    cells = {(r, c): cell.lower() for r, row in enumerate(grid[:_SAMPLE]) for c, cell in enumerate(row[:_SAMPLE])}
    counts = Counter(cells.values())
    letters = {cell for cell, count in counts.items() if has_letter(cell) and (count < 0.45 * len(cells) or count < 9)}
    return {at: cell for at, cell in cells.items() if cell in letters}


def is_shape(rows: Sequence[Row]) -> bool:
    """Whether several rows start late or have holes, with every cell in line with the others."""
    outlines = Counter((row.places[0], row.places[-1], len(row.cells)) for row in rows)
    unusual = len(rows) - max(outlines.values())
    same_length = len({length for _, _, length in outlines}) == 1
    if unusual < 2 or (same_length and unusual * 2 <= len(rows)):
        return False
    pitch, left = _pitch(rows), min(start for start, _, _ in outlines)
    drawn = sum(row.places[-1] - left > pitch * (len(row.cells) - 1) for row in rows)
    return drawn > 1 and all((place - left) % pitch == 0 for row in rows for place in row.places)


def without_decoration(rows: list[Row]) -> list[Row]:
    """The rows less rulers, a frame, and a sign that parts each cell from the next."""
    lettered = [has_letter(row.text) for row in rows]
    if not any(lettered):
        return []
    if all(lettered) and all(row.cells[0].isalnum() and row.cells[-1].isalnum() for row in rows[:2]):
        return _without_spacer(rows)
    body = [row for row, kept in zip(rows, lettered, strict=True) if kept]
    frames = [{row.cells[edge] for row in body} for edge in (0, -1)]
    left, right = (
        len(body) > 1 and len(frame) == 1 and not (has_letter(*frame) or frame <= BLANKS) for frame in frames
    )
    framed = [row.part(int(left), -1 if right else None) for row in body]
    drawn = {*(frames[0] if left else ()), *(frames[1] if right else ())}
    if drawn and all(row.cells and drawn.isdisjoint(row.cells) for row in framed):
        return framed
    signs = {cell for row, kept in zip(rows, lettered, strict=True) if not kept for cell in row.cells}
    filler = {sign for sign in signs if any(sign in row.cells for row in body)}
    return [row for row, kept in zip(rows, lettered, strict=True) if kept or filler.issuperset(row.cells)]


def sizes_above(lines: Sequence[str], line: int) -> tuple[list[int], int]:
    """The numbers of a size header such as `15 15` or `16x20` above this line, and the lines back to its start."""
    numbers: list[int] = []
    start = line
    for at in range(line - 1, max(-1, line - 5), -1):
        if text := lines[at].strip(" \t,;"):
            if len(text) > 20 or not re.fullmatch(r"\d{1,6}(?:[ \t,;xX×*]+\d{1,6}){0,3}", text):
                break
            numbers[:0] = map(int, re.findall(r"\d+", text))
            start = at
    return numbers, line - start


def _without_spacer(rows: list[Row]) -> list[Row]:
    spacer = rows[0].cells[1:2]
    if len(rows[0].cells) < 5 or has_letter(spacer[0]) or any(set(row.cells[1::2]) != set(spacer) for row in rows):
        return rows
    return [Row(row.line, row.cells[::2], row.places[::2], row.beside) for row in rows]


def _pitch(rows: Sequence[Row]) -> int:
    return min((b - a for row in rows for a, b in pairwise(row.places)), default=1)


def _placed(rows: Sequence[Row]) -> list[Sequence[str]]:
    pitch, left = _pitch(rows), min(row.places[0] for row in rows)
    width = (max(row.places[-1] for row in rows) - left) // pitch + 1
    limits.enforce(width * len(rows), limits.SHEET_CELLS, "cells round a shaped grid", "Pad its rows with blanks (_).")
    cells = [[" "] * width for _ in rows]
    for row, line in zip(rows, cells, strict=True):
        for place, cell in zip(row.places, row.cells, strict=True):
            line[(place - left) // pitch] = cell
    return list(cells)
