"""Find grids among letters that have only a position, as in a picture.

A lattice starts at a letter with eight regular neighbours and grows a cell at a time. Each cell inherits its steps
from the cells beside it, so the lattice follows a turn, perspective and a curled page.
Points and steps are complex numbers, `x + y * 1j`, with y growing downwards.
"""

from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import floor
from statistics import median
from typing import NamedTuple

from wordsearch.model import Position

AROUND = [(down, right) for down in (-1, 0, 1) for right in (-1, 0, 1) if down or right]

SEED_TOLERANCE = 0.2  # of a step
TOLERANCE = 0.3
ELBOW_ROOM = 0.6  # a letter with another this near along its row is part of running text
SIZE_RATIO = 1.7  # between a letter and the usual one of its grid, as between "j" and "o"
WIDEST_STEP = 7  # letter sizes
ASPECT = 4  # between the two steps


class Spot(NamedTuple):
    """The centre of one cell's text, and its height."""

    x: float
    y: float
    size: float


@dataclass(frozen=True)
class Lattice:
    """Each filled position with the index of its spot. `across` and `down` are the steps where it began."""

    cells: dict[Position, int]
    across: complex
    down: complex

    @property
    def height(self) -> int:
        return max(row for row, _ in self.cells)

    @property
    def width(self) -> int:
        return max(column for _, column in self.cells)

    def rows(self, texts: Sequence[str]) -> list[list[str]]:
        """The grid, given each spot's text. A position with no spot is a blank."""
        rows = [[" "] * self.width for _ in range(self.height)]
        for (row, column), index in self.cells.items():
            rows[row - 1][column - 1] = texts[index]
        return rows


def find_lattices(spots: Sequence[Spot]) -> list[Lattice]:
    """Every lattice of at least 3×3, whatever its outline, largest first. No spot is in two.

    This is geometry alone: a block of text in a fixed-width font is a lattice too.
    """
    if len(spots) < 9:
        return []
    field = _Field(spots)
    lattices = []
    for index in range(len(spots)):
        if index not in field.taken and (seed := field.seed(index)):
            lattices.append(field.grown(seed))
    return sorted((lattice for lattice in lattices if len(lattice.cells) >= 9), key=lambda each: -len(each.cells))


class _Cell(NamedTuple):
    spot: int
    point: complex
    across: complex
    down: complex

    def offset(self, point: complex) -> tuple[float, float]:
        """How many steps down and across the point lies."""
        gap, area = point - self.point, (self.across.conjugate() * self.down).imag
        return (self.across.conjugate() * gap).imag / area, (gap.conjugate() * self.down).imag / area


class _Field:
    """The spots, in square buckets for finding neighbours."""

    def __init__(self, spots: Sequence[Spot]) -> None:
        self.points = [complex(spot.x, spot.y) for spot in spots]
        self.sizes = [spot.size for spot in spots]
        self.side = 2 * median(self.sizes) or 1.0
        self.taken: set[int] = set()
        self.buckets: dict[tuple[int, int], list[int]] = defaultdict(list)
        for index, spot in enumerate(spots):
            self.buckets[floor(spot.x / self.side), floor(spot.y / self.side)].append(index)

    def near(self, point: complex, reach: float, size: float) -> Iterator[int]:
        """The spots of about this size within reach."""
        xs, ys = (
            range(floor((at - reach) / self.side), floor((at + reach) / self.side) + 1)
            for at in (point.real, point.imag)
        )
        keys = self.buckets if len(xs) * len(ys) > len(self.buckets) else [(x, y) for x in xs for y in ys]
        for key in keys:
            for index in self.buckets.get(key, ()):
                if (
                    abs(self.points[index] - point) < reach
                    and size / SIZE_RATIO < self.sizes[index] < size * SIZE_RATIO
                ):
                    yield index

    def spot_at(self, guess: _Cell, size: float, tolerance: float) -> int | None:
        """The free spot where a cell is expected, if it stands alone there."""
        reach = max(abs(guess.across), abs(guess.down))
        offsets = {index: guess.offset(self.points[index]) for index in self.near(guess.point, reach, size)}
        errors = {index: max(map(abs, offset)) for index, offset in offsets.items()}
        best = min(errors, key=errors.__getitem__, default=None)
        if best is None or errors[best] > tolerance or best in self.taken:
            return None
        down, across = offsets[best]
        crowded = any(abs(y - down) < TOLERANCE and 0.1 < abs(x - across) < ELBOW_ROOM for y, x in offsets.values())
        return None if crowded else best

    def seed(self, index: int) -> list[_Cell] | None:
        """The 3×3 cells around a spot, row by row, if they are regular."""
        point, size = self.points[index], self.sizes[index]
        for reach in (2 * size, WIDEST_STEP * size):
            gaps = [self.points[other] - point for other in self.near(point, reach, size)]
            if first := min((gap for gap in gaps if abs(gap) > size / 5), key=abs, default=None):
                break
        else:
            return None
        gaps = [self.points[other] - point for other in self.near(point, ASPECT * abs(first), size)]
        square = (gap for gap in gaps if abs(gap) > size / 5 and abs((gap / first).real) < 0.35 * abs(gap / first))
        if not (second := min(square, key=abs, default=None)):
            return None
        across, down = sorted((first, second), key=lambda step: -abs(step.real) / abs(step))
        across, down = across if across.real > 0 else -across, down if down.imag > 0 else -down
        spots = []
        for row in (-1, 0, 1):
            for column in (-1, 0, 1):
                guess = _Cell(index, point + row * down + column * across, across, down)
                if (spot := self.spot_at(guess, size, SEED_TOLERANCE)) is None:
                    return None
                spots.append(spot)
        points = [self.points[spot] for spot in spots]
        across, down = (sum(points[2::3]) - sum(points[::3])) / 6, (sum(points[6:]) - sum(points[:3])) / 6
        return [_Cell(spot, self.points[spot], across, down) for spot in spots]

    def grown(self, seed: list[_Cell]) -> Lattice:
        cells = {divmod(number, 3): cell for number, cell in enumerate(seed)}
        size = median(self.sizes[cell.spot] for cell in seed)
        self.taken.update(cell.spot for cell in seed)
        frontier = deque((row + down, column + right) for row, column in cells for down, right in AROUND)
        while frontier:
            row, column = place = frontier.popleft()
            if place in cells:
                continue
            beside = {step: cell for step in AROUND if (cell := cells.get((row - step[0], column - step[1])))}
            guess = _expected(beside)
            if (spot := self.spot_at(guess, size, TOLERANCE)) is not None:
                self.taken.add(spot)
                cells[place] = _settled(guess, spot, self.points[spot], beside)
                frontier.extend((row + down, column + right) for down, right in AROUND)
        top, left = min(row for row, _ in cells), min(column for _, column in cells)
        placed = {(row - top + 1, column - left + 1): cell.spot for (row, column), cell in sorted(cells.items())}
        return Lattice(placed, seed[0].across, seed[0].down)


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
