"""The lines of text around a grid, read with the page laid flat."""

from dataclasses import dataclass
from functools import cache
from typing import NamedTuple
from unicodedata import name

import cv2
import numpy as np

from wordsearch.readers.picture import networks, pixels
from wordsearch.readers.picture.mesh import Mesh
from wordsearch.readers.picture.pixels import Array

FLAT_AREA = 1_300_000  # pixels in which lines are looked for
LINE_HEIGHT = 48  # pixels, as the recogniser takes a line
FRAME = 8  # pixels of a line for each of its answers
MOST_FRAMES = 5_000  # about 250 words, the nearest to the grid first
MARKS = "•·●○■□▪☐☑✓✔★☆◆◇–—’‘“”¡¿©"


@dataclass(frozen=True)
class Line:
    """Measures are in capital heights of the grid, from its top left cell. `frames` are rows of chances by `signs()`."""

    left: float
    right: float
    middle: float
    slope: float
    height: float
    frames: Array
    is_cut: bool  # by the picture's edge


class _Box(NamedTuple):
    centre: complex
    heading: complex
    width: float
    height: float


def signs() -> list[str]:
    """What the recogniser may read: first nothing, then Latin letters, digits, punctuation and bullets."""
    return list(_alphabet().values())


@cache
def _alphabet() -> dict[int, str]:
    known = ["", *networks.session("rec").get_modelmeta().custom_metadata_map["character"].splitlines(), " "]
    return {
        index: sign
        for index, sign in enumerate(known)
        if sign.isascii() or sign in MARKS or (sign < "ɐ" and name(sign[0], "").startswith("LATIN"))
    }


def lines_around(grey: Array, mesh: Mesh, grids: list[Mesh]) -> list[Line]:
    """The text on the page of `mesh`, but for that of the grids."""
    wide, tall = (step / mesh.capital for step in mesh.steps)
    rows, columns = np.indices(mesh.centres.shape)
    cells = columns * wide + 1j * rows * tall
    to_picture = cv2.findHomography(pixels.pairs(cells.ravel()), pixels.pairs(mesh.centres.ravel()))[0]
    shrink = min(1.0, 32 / mesh.capital)
    source = pixels.resized(grey, shrink)
    to_picture = np.diag([shrink, shrink, 1]) @ to_picture
    if np.median(source[::4, ::4]) < np.mean(source[::4, ::4]) and _is_light_ink(mesh.tiles(grey, mesh.known)):
        source = 255 - source
    boxes = _boxes(source, to_picture, cells[-1, -1], [grid.outline(0.45) * shrink for grid in grids])
    boxes.sort(key=lambda box: abs(box.centre - cells[-1, -1] / 2))
    spent = np.cumsum([box.width / box.height * LINE_HEIGHT / FRAME for box in boxes])
    return [_line(source, to_picture, box) for box, frames in zip(boxes, spent, strict=True) if frames < MOST_FRAMES]


def _is_light_ink(tiles: Array) -> bool:
    return bool(np.mean(tiles.mean((1, 2)) > np.median(tiles, (1, 2))) > 0.5)


def _boxes(grey: Array, to_picture: Array, grid_size: complex, hidden: list[Array]) -> list[_Box]:
    """Where the lines are on the flat page."""
    corner, size = _extent(grey, to_picture, grid_size)
    zoom = min(28, (FLAT_AREA / (size.real * size.imag)) ** 0.5)
    width, height = (32 * int(side * zoom / 32 + 1) for side in (size.real, size.imag))
    matrix = to_picture @ [[1 / zoom, 0, corner.real], [0, 1 / zoom, corner.imag], [0, 0, 1]]
    shrink = min(1, 1.3 * zoom / np.abs(np.diff(pixels.projected(grid_size / 2 + np.arange(2), to_picture)))[0])
    flat = cv2.warpPerspective(
        pixels.resized(grey, shrink),
        np.diag([shrink, shrink, 1]) @ matrix,
        (width, height),
        flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP,
        borderMode=cv2.BORDER_REPLICATE,
    )
    paper = cv2.resize(cv2.medianBlur(pixels.resized(flat, 0.25), 15), (width, height))
    is_hidden = np.zeros_like(flat)
    for polygon in hidden:
        cv2.fillPoly(is_hidden, [cv2.perspectiveTransform(polygon[None], np.linalg.inv(matrix)).astype(np.int32)], 1)
    shades = np.where(is_hidden, paper, flat).astype(np.float32) / 127.5 - 1
    heat = networks.run("det", np.broadcast_to(shades, (1, 3, height, width)))[0, 0]
    boxes = []
    for contour in cv2.findContours((heat > 0.3).astype(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]:
        (x, y), (long, short), degrees = cv2.minAreaRect(contour)
        quarters = round(degrees / 90)
        long, short = (short + 1, long + 1) if quarters % 2 else (long + 1, short + 1)
        heading = np.exp(1j * np.radians(degrees - 90 * quarters)) if long > 2.5 * short else 1
        border = 1.6 * long * short / (long + short)  # the network marks only the core of a line
        if 3 < short < 1.5 * long:
            boxes.append(_Box(corner + complex(x, y) / zoom, heading, (long + border) / zoom, (short + border) / zoom))
    return boxes


def _extent(grey: Array, to_picture: Array, grid_size: complex) -> tuple[complex, complex]:
    """The corner and size of the part of the flat page that the picture shows, within reach of the grid."""
    reach = np.linspace(-1, 1, 200) * 1.8 * max(grid_size.real, grid_size.imag, 20)
    points = grid_size / 2 + reach + 1j * reach[:, None]
    shown = points[pixels.within(grey, pixels.projected(points, to_picture))]
    corner = complex(shown.real.min(), shown.imag.min()) - (1 + 1j)
    return corner, complex(shown.real.max(), shown.imag.max()) + (1 + 1j) - corner


def _line(grey: Array, to_picture: Array, box: _Box) -> Line:
    step = box.height / LINE_HEIGHT
    length = FRAME * int(box.width / step / FRAME + 2)
    ticks = np.arange(length) - length / 2 + 1j * (np.arange(LINE_HEIGHT)[:, None] - LINE_HEIGHT / 2)
    points = pixels.projected(box.centre + box.heading * step * ticks, to_picture)
    strip = pixels.sampled(grey, points).astype(np.float32)
    dark, light = np.percentile(strip, [1, 99])
    strip = (strip - light) / max(light - dark, 40) * 1.8 + 0.9
    frames = networks.run("rec", np.broadcast_to(strip, (1, 3, *strip.shape)))[0][:, list(_alphabet())]
    is_cut = not pixels.within(grey, points[10:-10, 12:-12]).all()
    half = step * length / 2
    return Line(
        box.centre.real - half, box.centre.real + half, box.centre.imag, box.heading.imag, box.height, frames, is_cut
    )
