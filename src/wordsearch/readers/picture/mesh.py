"""Where every cell of a grid stands in the picture, seen or not, and how the page round it lies."""

from dataclasses import dataclass
from typing import Self

import cv2
import numpy as np

from wordsearch.readers.picture import pixels
from wordsearch.readers.picture.pixels import Array

SMOOTHING = 1.5  # cells
NOWHERE = complex(np.nan, np.nan)

# A list is looked for in the part of the picture that is nearest to its grid.
VIEW = 27  # times the grid's area
REACH = 6  # grid widths from its middle


@dataclass(frozen=True)
class Mesh:
    """Arrays of the grid's shape: each cell's spot or NOWHERE, its smoothed centre, and the steps to its neighbours."""

    seen: Array
    centres: Array
    across: Array
    down: Array
    capital: float  # the letters' height in the middle of the grid

    @classmethod
    def through(cls, seen: Array, capital: float) -> Self:
        """Fit a plane to the spots around each cell, the nearer the weightier."""
        known = ~np.isnan(seen)
        rows, columns = np.indices(seen.shape)
        terms = np.stack([np.ones(seen.shape), columns, rows])
        by_row, by_column = (
            np.exp(-0.5 * (np.subtract.outer(np.arange(side), np.arange(side)) / SMOOTHING) ** 2) + 1e-4
            for side in seen.shape
        )
        left = by_row @ (terms[:, None] * terms * known) @ by_column
        right = by_row @ (terms * np.where(known, seen, 0)) @ by_column
        plane = np.linalg.pinv(left.transpose(2, 3, 0, 1), hermitian=True) @ right.transpose(1, 2, 0)[..., None]
        origin, across, down = plane[..., 0].transpose(2, 0, 1)
        return cls(seen, origin + across * columns + down * rows, across, down, capital)

    @property
    def known(self) -> Array:
        return np.asarray(~np.isnan(self.seen))

    @property
    def steps(self) -> tuple[float, float]:
        """The usual distance between columns, and between rows."""
        return float(np.median(np.abs(self.across))), float(np.median(np.abs(self.down)))

    def part(self, window: tuple[slice, slice]) -> "Mesh":
        return Mesh(self.seen[window], self.centres[window], self.across[window], self.down[window], self.capital)

    def tiles(self, image: Array, chosen: Array, zoom: float = 1.0) -> Array:
        """The tiles of the cells that a mask chooses."""
        wide, tall = self.steps
        centres = np.where(self.known, self.seen, self.centres)[chosen]
        size = self.capital * zoom
        return pixels.tiles(image, centres, self.across[chosen] * size / wide, self.down[chosen] * size / tall)

    def is_whole_in(self, image: Array) -> Array:
        """For each cell, whether the picture has room for all of its letter."""
        half = [self.capital / 2 * way / step for way, step in zip((self.across, self.down), self.steps, strict=True)]
        corners = [self.centres + 0.8 * x * half[0] + y * half[1] for x in (-1, 1) for y in (-1, 1)]
        return np.asarray(pixels.within(image, np.array(corners)).all(0))

    def covers(self, points: Array) -> Array:
        """Whether each of a row of points lies on the grid."""
        border = self.outline(0.5)
        return np.array([cv2.pointPolygonTest(border, (x, y), False) > 0 for x, y in pixels.pairs(points).tolist()])

    def outline(self, margin: float) -> Array:
        """The polygon this many steps outside the outer cells' centres, as (x, y) pairs."""
        points = np.concatenate(
            [(self.centres + margin * (x * self.across + y * self.down)).ravel() for x in (-1, 1) for y in (-1, 1)]
        )
        return np.asarray(cv2.convexHull(pixels.pairs(points))[:, 0])


@dataclass(frozen=True)
class FlatPage:
    """The page laid flat, going by its grid. Flat points are in capital heights from the top left cell."""

    perspective: Array
    curl: Array  # how far each cell is from where perspective alone would put it
    pitch: complex
    size: complex  # of the grid

    @classmethod
    def of(cls, mesh: Mesh) -> Self:
        wide, tall = (step / mesh.capital for step in mesh.steps)
        rows, columns = np.indices(mesh.centres.shape)
        cells = columns * wide + 1j * rows * tall
        perspective = cv2.findHomography(pixels.pairs(cells.ravel()), pixels.pairs(mesh.centres.ravel()))[0]
        curl = _projected(mesh.centres, np.linalg.inv(perspective)) - cells
        return cls(perspective, pixels.pairs(curl), complex(wide, tall), complex(cells.real.max(), cells.imag.max()))

    def in_picture(self, points: Array) -> Array:
        """Where a 2-D array of flat points is. Beyond the grid, the page curls as it does at the nearest cell."""
        curl = pixels.sampled(self.curl, points.real / self.pitch.real + 1j * points.imag / self.pitch.imag)
        return _projected(points + curl[..., 0] + 1j * curl[..., 1], self.perspective)

    def view(self, grey: Array) -> tuple[complex, complex]:
        """The corner and the size of the part in which text is looked for."""
        side = max(self.size.real, self.size.imag, 20)
        ticks, step = np.linspace(-REACH, REACH, 400, retstep=True)
        offsets = ticks + 1j * ticks[:, None]
        offsets = offsets[pixels.within(grey, self.in_picture(self.size / 2 + side * offsets))]
        nearest = offsets[np.argsort(np.maximum(abs(offsets.real), abs(offsets.imag)))[: int(VIEW / step**2)]]
        first = complex(nearest.real.min() - step, nearest.imag.min() - step)
        last = complex(nearest.real.max() + step, nearest.imag.max() + step)
        return self.size / 2 + side * first, side * (last - first)


def _projected(points: Array, matrix: Array) -> Array:
    x, y, depth = (a * points.real + b * points.imag + c for a, b, c in matrix.tolist())
    return np.asarray((x + 1j * y) / np.maximum(depth, 1e-6))  # what lies past the horizon is far away
