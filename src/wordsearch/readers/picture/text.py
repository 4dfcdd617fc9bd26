"""The lines of text around a grid, read with the page laid flat."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import cv2
import numpy as np

from wordsearch.readers.picture import networks, pixels
from wordsearch.readers.picture.alphabet import Script
from wordsearch.readers.picture.grids import Sighting
from wordsearch.readers.picture.mesh import FlatPage
from wordsearch.readers.picture.pixels import Array
from wordsearch.readers.picture.recogniser import FRAME, HEIGHT, frames_of, ink_of

FLAT_AREA = 1_200_000  # pixels in which lines are looked for
LARGEST_CAPITAL = 28  # pixels there
FIRM_CONTRAST = 90  # shades of grey; fainter print is strengthened
FAINTEST_SMEAR = 12  # shades of grey
MOST_FRAMES = 5_000  # about 250 words, the nearest to the grid first


@dataclass(frozen=True, eq=False)
class TextLine:
    """The recogniser's frames for a line of text, and in `spine` the flat point at which each one stands."""

    spine: Array
    height: float
    frames: Array
    blots: Array  # for each frame, the darkest ink that runs on unbroken through the middle of its letters
    script: Script
    is_cut: bool  # by the picture's edge


class _Strip(NamedTuple):
    spine: Array  # a flat point for each column of the recogniser's pixels
    height: float


def lines_around(grey: Array, grid: Sighting, others: list[Sighting]) -> list[TextLine]:
    """The text on the grid's page, but for that of the other grids."""
    page = FlatPage.of(grid.mesh)
    # Short lines near the grid come first, lest a newspaper's prose use up the time.
    strips = sorted(
        _strips(grey, page, [grid, *others]),
        key=lambda strip: abs(strip.spine.mean() - page.size / 2) + abs(strip.spine[-1] - strip.spine[0]),
    )
    spent = np.cumsum([len(strip.spine) / FRAME for strip in strips])
    scale = min(1.0, 32 / grid.mesh.capital)
    source = pixels.resized(grey, scale)
    return [_line(source, scale, page, strip, grid.script) for strip in strips[: np.searchsorted(spent, MOST_FRAMES)]]


def _strips(grey: Array, page: FlatPage, grids: list[Sighting]) -> Iterator[_Strip]:
    """Where the lines are on the flat page."""
    corner, size = page.view(grey)
    zoom = min(LARGEST_CAPITAL, (FLAT_AREA / (size.real * size.imag)) ** 0.5)
    x, y = (np.arange(32 * int(side * zoom / 32 + 1), dtype=np.float32) for side in (size.real, size.imag))
    flat = _laid_flat(grey, page.in_picture(corner + (x + 1j * y[:, None]) / zoom), zoom, grids)
    heat = networks.run("det", np.broadcast_to(flat / 127.5 - 1, (1, 3, *flat.shape)))[0, 0]
    for at, strip in [*_cores(heat > 0.3), *_smears(flat, heat > 0.3, zoom)]:
        spine = corner + (at + strip.spine) / zoom
        # A bar or a stroke outlasts the painting out of its grid, and may pass for a line of text.
        if not any(grid.mesh.covers(page.in_picture(spine[None, ::40])[0]).mean() > 0.5 for grid in grids):
            yield _Strip(spine, strip.height / zoom)


def _laid_flat(grey: Array, points: Array, zoom: float, grids: list[Sighting]) -> Array:
    """The picture at these points, without its grids, and with the first grid's ink at a firm contrast."""
    scale = min(1, 1.3 * zoom / grids[0].mesh.capital)
    small = pixels.resized(grey, scale)
    is_hidden = np.zeros_like(small)
    for grid in grids:
        cv2.fillPoly(is_hidden, [(grid.mesh.outline(0.45) * scale).astype(np.int32)], 1)
    flat = pixels.sampled(np.where(is_hidden, _paper(small), small), pixels.moved(points, scale)).astype(np.float32)
    flat += (flat - np.median(flat[::8, ::8])) * max(0, FIRM_CONTRAST / max(grids[0].contrast, 10) - 1)
    return flat


def _patches(mask: Array) -> Iterator[tuple[complex, Array]]:
    """Each connected part's corner, and its own mask."""
    _, labels, boxes, _ = cv2.connectedComponentsWithStats(mask.astype(np.uint8), connectivity=4)
    for label, (left, top, width, height, _) in enumerate(boxes[1:].tolist(), 1):
        yield complex(left, top), labels[top : top + height, left : left + width] == label


def _smears(flat: Array, is_text: Array, capital: float) -> Iterator[tuple[complex, _Strip]]:
    """Ink in the shape of a word, where the network saw no text: it passes over what is too blurred to read."""
    shades = flat.clip(0, 255).astype(np.uint8)
    ink = cv2.absdiff(cv2.blur(shades, (round(capital), 1 + round(0.2 * capital))), _paper(shades))
    is_text = cv2.dilate(is_text.astype(np.uint8), np.ones((1 + round(1.2 * capital), 1), np.uint8))
    for at, patch in _patches(ink > FAINTEST_SMEAR):
        height, width = patch.shape
        is_word = 0.4 * capital < height < 1.6 * capital and 2 * height < width < 14 * height and patch.mean() > 0.65
        if is_word and not is_text[int(at.imag) :, int(at.real) :][:height, :width].any():
            along = np.arange(-0.4 * height, width + 0.4 * height, 1.4 * height / HEIGHT)
            yield at, _Strip(along[: len(along) // FRAME * FRAME] + 0.5j * height, 1.4 * height)


def _paper(grey: Array) -> Array:
    """The picture as it would be with no print on it."""
    return cv2.resize(cv2.medianBlur(pixels.resized(grey, 0.25), 15), grey.shape[::-1])


def _cores(is_text: Array) -> Iterator[tuple[complex, _Strip]]:
    """The lines, perhaps bent, of which the network has marked only the cores."""
    for at, core in _patches(is_text):
        height, width = core.shape
        if width > max(4, 0.7 * height) and core.sum() > 3 * width:
            thickness = np.percentile(core.sum(0), 75) + 0.5
            border = 1.6 * width * thickness / (width + thickness)
            y, x = np.nonzero(core)
            curve = np.polynomial.Polynomial.fit(x, y, min(3, int((width / thickness / 3) ** 0.5)))
            step = (thickness + border) / HEIGHT
            length = FRAME * int((width + border) / step / FRAME + 2)
            along = width / 2 + step * (np.arange(length) - length / 2)
            yield at, _Strip(along + 1j * curve(along.clip(0, width)), thickness + border)


def _line(grey: Array, scale: float, page: FlatPage, strip: _Strip, script: Script) -> TextLine:
    down = 1j * strip.height * np.linspace(-0.5, 0.5, HEIGHT)[:, None]
    points = pixels.moved(page.in_picture(strip.spine + down), scale)
    ink = ink_of(pixels.sampled(grey, points))
    frames, script = frames_of(ink, script)
    strokes = cv2.erode(cv2.dilate(ink, np.ones((5, 1))), np.ones((1, 33)))[15:-15, ::FRAME].max(0).clip(0, 1)
    is_cut = not pixels.within(grey, points[10:-10, 12:-12]).all()
    return TextLine(strip.spine[::FRAME], strip.height, frames, strokes, script, is_cut)
