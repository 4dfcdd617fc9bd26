"""Signs that a pictured list holds more than was read. Each is something in a place where the list would go on."""

from itertools import compress
from statistics import median
from typing import NamedTuple

import numpy as np

from wordsearch.readers.picture import pixels
from wordsearch.readers.picture.mesh import FlatPage
from wordsearch.readers.picture.phrases import Phrase
from wordsearch.readers.picture.pixels import Array
from wordsearch.readers.picture.text import TextLine

JITTER = 1.45  # between the measured sizes of two lines in one type
SKIN, SKIN_RANGE = 0.38, 0.2  # how much ruddier than paper it is, give or take


def note_on_omissions(entries: list[Phrase], unread: list[TextLine], page: FlatPage, image: Array) -> str | None:
    """Only the most telling sign is named, since each asks for the same look at the picture."""
    if entries and (hemmed := _hemmed_in(entries, page, image)):
        return f"The word list may be cut off or covered at: {', '.join(each.text for each in hemmed)}."
    steps = _steps_down(entries)
    if _seem_listed(unread, entries) or (steps and _has_a_gap(entries, steps)):
        return "Part of the word list is cut off or unclear, so words may be missing from it."
    if steps and _may_go_on(entries, median(steps.values()), page, image):
        return "The word list reaches the edge of the picture, so it may go on beyond it."
    return None


class _Box(NamedTuple):
    left: float
    right: float
    y: float
    size: float  # of its type


def is_in_column(text: Phrase | _Box, other: Phrase | _Box) -> bool:
    """Whether one stands just below the other, in about the same type, and shares its left edge or its middle."""
    shift = min(abs(text.left - other.left), abs(text.left + text.right - other.left - other.right) / 2)
    is_alike = 1 / JITTER < text.size / other.size < JITTER
    return is_alike and shift < 0.5 * other.size and 0.4 < abs(text.y - other.y) / other.size < 3


def _seem_listed(unread: list[TextLine], entries: list[Phrase]) -> bool:
    """Whether a line that could not be read stands in a column of the list, or several make a column of their own."""
    boxes = []
    for line in unread:
        left, right = line.spine[[0, -1]].real + line.height * np.array([0.3, -0.3])
        if right - left > 0.6 * line.height:  # a shorter line may be a bullet or a number
            boxes.append(_Box(left, right, line.spine.imag.mean(), line.height))
    stacked = [box for box in boxes if any(is_in_column(box, other) for other in entries or boxes)]
    return len(stacked) >= (1 if entries else 3)


def _has_a_gap(entries: list[Phrase], steps: dict[Phrase, float]) -> bool:
    """Whether one column skips a row that another fills, as where a thumb covers some entries."""
    usual = median(steps.values())
    return any(
        step > 1.7 * usual and any(0.6 * usual < other.y - entry.y < step - 0.6 * usual for other in entries)
        for entry, step in steps.items()
    )


def _may_go_on(entries: list[Phrase], step: float, page: FlatPage, image: Array) -> bool:
    """Whether a further line, above or below, would be beyond the picture's edge.

    A screenshot that is cropped close round its grid is taken to be so round its list too, unless the edge cuts ink.
    """
    along = np.array([np.linspace(entry.left, entry.right, 40) + 1j * entry.y for entry in entries])
    further = page.in_picture(np.vstack([along - 1j * step, along + 1j * step]))
    is_beyond = ~pixels.within(image, further).all(1)
    # What lies beyond the edge is sampled at the edge.
    ink, own_ink = (np.ptp(pixels.sampled(image, each), 1).max(1) for each in (further, page.in_picture(along)))
    corners = np.array([[-1.5 * page.pitch, page.size + 1.5 * page.pitch]])
    has_margins = pixels.within(image, page.in_picture(corners)).all()
    return bool((is_beyond & (has_margins | (ink > np.median(own_ink) / 2))).any())


def _steps_down(entries: list[Phrase]) -> dict[Phrase, float]:
    """How far below each entry the next of its column stands."""
    steps: dict[Phrase, float] = {}
    for entry in entries:
        column = [other.y - entry.y for other in entries if other.left < entry.right and entry.left < other.right]
        if below := [step for step in column if step > 0.4 * entry.size]:
            steps[entry] = min(below)
    return steps


def _hemmed_in(entries: list[Phrase], page: FlatPage, image: Array) -> list[Phrase]:
    """The entries that a finger or the picture's edge touches at one end.

    What is left of such a word is still in the grid, and so would pass for all of it.
    """
    left, right, y, size = np.array([(each.left, each.right, each.y, each.size) for each in entries]).T[..., None]
    along = left + (right - left) * np.linspace(0, 1, 5) + 1j * y
    ends = np.hstack([left - 0.2 * size, right + 0.2 * size]) + 1j * y
    upright = 0.3j * size * np.linspace(-1, 1, 5) + 1j * y
    patches = along, along - 1j * size, along + 1j * size, upright + left - 0.7 * size, upright + right + 0.7 * size
    # A shadow does not change how much more red than green a patch is.
    colours = np.log([pixels.sampled(image, page.in_picture(patch)) + 20.0 for patch in patches])
    own, *sides = np.median(colours[..., 0] - colours[..., 1], -1)
    is_touched = (np.abs(sides - np.median(own) - SKIN) < SKIN_RANGE).any(0)
    is_touched &= is_touched.mean() < 0.5  # or it is the colour of the page round them
    return list(compress(entries, is_touched | ~pixels.within(image, page.in_picture(ends)).all(1)))
