"""Find grids among letters that have only a position, as in a picture.

A lattice starts at a letter with eight regular neighbours and grows a cell at a time. Each cell inherits its steps
from the cells beside it, so the lattice follows a turn, perspective and a curled page.
Points and steps are complex numbers, `x + y * 1j`, with y growing downwards.
"""

from bisect import bisect
from collections import deque
from itertools import takewhile
from statistics import median
from typing import NamedTuple

import numpy as np

from wordsearch.model import Position
from wordsearch.readers.picture.pixels import Array

_SEED = [(down, right) for down in (-1, 0, 1) for right in (-1, 0, 1)]
_AROUND = _SEED[:4] + _SEED[5:]

SEED_TOLERANCE = 0.2  # of a step
TOLERANCE = 0.3
ELBOW_ROOM = 0.6  # a letter with another this near along its row is part of running text
SIZE_RATIO = 1.7  # between a letter and the usual one of its grid, as between "j" and "o"
WIDEST_STEP = 7  # letter sizes
ASPECT = 4  # between the two steps


def find_lattices(points: Array, sizes: Array) -> list[Array]:
    """Every lattice of at least 3×3, whatever its outline, as the index of each cell's spot or -1. No spot is in two.

    This is geometry alone: a block of text in a fixed-width font is a lattice too.
    """
    spots = _Spots(points, sizes)
    return [spots.grown(seed) for at in range(len(points)) if at not in spots.taken and (seed := spots.seed(at))]


class _Cell(NamedTuple):
    spot: int
    point: complex
    across: complex
    down: complex

    def offset(self, point: complex) -> tuple[float, float]:
        """How many steps down and across the point lies."""
        gap, area = point - self.point, (self.across.conjugate() * self.down).imag
        return (self.across.conjugate() * gap).imag / area, (gap.conjugate() * self.down).imag / area


class _Spots:
    """The centre and the height of each letter. They come from top to bottom, so neighbours are quickly found."""

    def __init__(self, points: Array, sizes: Array) -> None:
        self.points: list[complex] = points.tolist()
        self.sizes: list[float] = sizes.tolist()
        self.taken: set[int] = set()
        self._array, self._ys = points, points.imag.tolist()

    def near(self, point: complex, reach: float, size: float) -> list[int]:
        """The spots of about this size within reach."""
        top, bottom = bisect(self._ys, point.imag - reach), bisect(self._ys, point.imag + reach)
        within = top + np.flatnonzero(abs(self._array[top:bottom] - point) < reach)
        return [index for index in within.tolist() if 1 / SIZE_RATIO < self.sizes[index] / size < SIZE_RATIO]

    def spot_at(self, guess: _Cell, size: float, tolerance: float) -> int:
        """The free spot where a cell is expected, if it stands alone there; else -1."""
        reach = max(abs(guess.across), abs(guess.down))
        offsets = {index: guess.offset(self.points[index]) for index in self.near(guess.point, reach, size)}
        errors = {index: max(map(abs, offset)) for index, offset in offsets.items()}
        best = min(errors, key=errors.__getitem__, default=None)
        if best is None or errors[best] > tolerance or best in self.taken:
            return -1
        down, across = offsets[best]
        crowded = any(abs(y - down) < TOLERANCE and 0.1 < abs(x - across) < ELBOW_ROOM for y, x in offsets.values())
        return -1 if crowded else best

    def seed(self, index: int) -> list[_Cell] | None:
        """The 3×3 cells around a spot, row by row, if they are regular."""
        point, size = self.points[index], self.sizes[index]
        gaps = [self.points[other] - point for other in self.near(point, WIDEST_STEP * size, size)]
        if not (first := min((gap for gap in gaps if abs(gap) > size / 5), key=abs, default=None)):
            return None
        gaps = [self.points[other] - point for other in self.near(point, ASPECT * abs(first), size)]
        square = (gap for gap in gaps if abs(gap) > size / 5 and abs((gap / first).real) < 0.35 * abs(gap / first))
        if not (second := min(square, key=abs, default=None)):
            return None
        across, down = sorted((first, second), key=lambda step: -abs(step.real) / abs(step))
        across, down = across if across.real > 0 else -across, down if down.imag > 0 else -down
        guesses = (_Cell(index, point + row * down + column * across, across, down) for row, column in _SEED)
        spots = list(takewhile(lambda spot: spot >= 0, (self.spot_at(each, size, SEED_TOLERANCE) for each in guesses)))
        if len(spots) < len(_SEED):
            return None
        points = [self.points[spot] for spot in spots]
        across, down = (sum(points[2::3]) - sum(points[::3])) / 6, (sum(points[6:]) - sum(points[:3])) / 6
        return [_Cell(spot, self.points[spot], across, down) for spot in spots]

    def grown(self, seed: list[_Cell]) -> Array:
        cells = {divmod(number, 3): cell for number, cell in enumerate(seed)}
        size = median(self.sizes[cell.spot] for cell in seed)
        self.taken.update(cell.spot for cell in seed)
        frontier = deque((row + down, column + right) for row, column in cells for down, right in _AROUND)
        while frontier:
            row, column = place = frontier.popleft()
            if place in cells:
                continue
            beside = {step: cell for step in _AROUND if (cell := cells.get((row - step[0], column - step[1])))}
            guess = _expected(beside)
            if (spot := self.spot_at(guess, size, TOLERANCE)) >= 0:
                self.taken.add(spot)
                cells[place] = _settled(guess, spot, self.points[spot], beside)
                frontier.extend((row + down, column + right) for down, right in _AROUND)
        places = np.array(list(cells)) - np.min(list(cells), 0)
        lattice = np.full(places.max(0) + 1, -1)
        lattice[tuple(places.T)] = [cell.spot for cell in cells.values()]
        return lattice


def _expected(beside: dict[Position, _Cell]) -> _Cell:
    """The mean of what its neighbours, each keyed by the step from it, say of a cell."""
    point = across = down = 0j
    for (rows, columns), cell in beside.items():
        point += cell.point + rows * cell.down + columns * cell.across
        across += cell.across
        down += cell.down
    return _Cell(-1, point / len(beside), across / len(beside), down / len(beside))


def _settled(guess: _Cell, spot: int, point: complex, beside: dict[Position, _Cell]) -> _Cell:
    """The cell moved only part of the way to its spot, since letters sit unevenly in their cells."""
    error = point - guess.point
    rows, columns = (sum(steps) / len(beside) for steps in zip(*beside, strict=True))
    return _Cell(spot, guess.point + 0.6 * error, guess.across + 0.2 * columns * error, guess.down + 0.2 * rows * error)
