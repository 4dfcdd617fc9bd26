"""Where in a picture the letters of grids stand. The network passes over running text."""

from collections.abc import Iterator

import cv2
import numpy as np

from wordsearch.readers.picture import networks, pixels
from wordsearch.readers.picture.lattice import Spot
from wordsearch.readers.picture.pixels import Array

STRIDE = 4  # pixels for each of the network's answers
USUAL_CAPITAL = 12  # pixels; it knows letters from about half to twice that
SMALLEST_SIDE = 100


def spots_by_scale(grey: Array, area: int) -> Iterator[tuple[float, list[Spot]]]:
    """Each scale with the spots seen at it: first the picture at this many pixels, then half as wide, and so on."""
    scale = min(2.0, (area / grey.size) ** 0.5)
    if min(grey.shape) * scale < STRIDE:
        return
    image = pixels.resized(grey, scale)
    while max(image.shape) >= SMALLEST_SIDE and min(image.shape) >= STRIDE:
        points, capitals = _peaks(image)
        points = pixels.moved(points, 1 / scale)
        yield scale, list(map(Spot, points.real.tolist(), points.imag.tolist(), (capitals / scale).tolist()))
        image, scale = pixels.resized(image, 0.5), scale / 2


def _peaks(image: Array) -> tuple[Array, Array]:
    padded = np.pad(pixels.levelled(image), [(0, -side % (2 * STRIDE)) for side in image.shape])
    heat, right, down, size = networks.run("spots", padded[None])[0]
    y, x = np.nonzero((heat > -1.2) & (heat == cv2.dilate(heat, np.ones((3, 3), np.uint8))))
    return STRIDE * (x + right[y, x] + 1j * (y + down[y, x])), USUAL_CAPITAL * np.exp(size[y, x])
