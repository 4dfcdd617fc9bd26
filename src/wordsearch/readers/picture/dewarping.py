"""The page laid flat, going by its grid. Flat points are measured in capital heights from the top left cell."""

from dataclasses import dataclass
from typing import Self

import cv2
import numpy as np

from wordsearch.readers.picture import pixels
from wordsearch.readers.picture.mesh import Mesh
from wordsearch.readers.picture.pixels import Array

# A list is looked for in the part of the picture that is nearest to its grid.
VIEW = 27  # times the grid's area
REACH = 6  # grid widths from its middle


@dataclass(frozen=True)
class FlatPage:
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

    def is_in_view(self, points: Array, grey: Array) -> Array:
        corner, size = self.view(grey)
        x, y = (points - corner).real, (points - corner).imag
        return pixels.within(grey, self.in_picture(points)) & (x > 0) & (y > 0) & (x < size.real) & (y < size.imag)


def _projected(points: Array, matrix: Array) -> Array:
    x, y, depth = (a * points.real + b * points.imag + c for a, b, c in matrix.tolist())
    return np.asarray((x + 1j * y) / np.maximum(depth, 1e-6))  # what lies past the horizon is far away
