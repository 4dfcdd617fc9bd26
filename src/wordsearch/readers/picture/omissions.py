"""Signs that a pictured list holds more than was read. Each is something in a place where the list would go on."""

from itertools import compress
from typing import NamedTuple

import numpy as np

from wordsearch.readers.picture import pixels
from wordsearch.readers.picture.mesh import FlatPage
from wordsearch.readers.picture.phrases import Phrase
from wordsearch.readers.picture.pixels import Array
from wordsearch.readers.picture.text import TextLine

JITTER = 1.45  # between the measured sizes of two lines in one type
SKIN, SKIN_RANGE = 0.38, 0.2  # how much ruddier than paper it is, give or take


class Box(NamedTuple):
    left: float
    right: float
    y: float
    size: float  # of its type

    @classmethod
    def of(cls, line: TextLine) -> "Box":
        margin = 0.3 * line.height
        return cls(line.spine[0].real + margin, line.spine[-1].real - margin, line.spine.imag.mean(), line.height)


def is_alike(text: Phrase | Box, other: Phrase | Box) -> bool:
    return 1 / JITTER < text.size / other.size < JITTER


def is_in_column(text: Phrase | Box, other: Phrase | Box) -> bool:
    """Whether one stands just below the other, in about the same type, and shares its left edge or its middle."""
    shift = min(abs(text.left - other.left), abs(text.left + text.right - other.left - other.right) / 2)
    return is_alike(text, other) and shift < 0.5 * other.size and 0.4 < abs(text.y - other.y) / other.size < 3


def has_unread_entries(lines: list[TextLine], phrases: list[Phrase], entries: list[Phrase]) -> bool:
    """Whether a line that could not be read stands in a column of the list, or several make a column of their own."""
    read = {phrase.line for phrase in phrases if phrase.is_legible}
    # A short line may be a bullet or a number.
    unread = [box for line in lines if line not in read and (box := Box.of(line)).right - box.left > 0.6 * box.size]
    if len(entries) < 3:
        return sum(any(is_in_column(box, other) for other in unread) for box in unread) >= 3
    return any(is_in_column(box, entry) for box in unread for entry in entries)


def has_a_gap(entries: list[Phrase]) -> bool:
    """Whether one column skips a row that another fills, as where a thumb covers some entries."""
    steps = _steps_down(entries)
    usual = np.median([*steps.values()] or [0])
    return any(
        step > 1.7 * usual and any(0.6 * usual < other.y - entry.y < step - 0.6 * usual for other in entries)
        for entry, step in steps.items()
    )


def may_go_on(entries: list[Phrase], page: FlatPage, image: Array) -> bool:
    """Whether a further line, above or below, would be beyond the picture's edge.

    A screenshot that is cropped close round its grid is taken to be so round its list too, unless the edge cuts ink.
    """
    if not (steps := _steps_down(entries)):
        return False
    along = np.array([np.linspace(entry.left, entry.right, 40) + 1j * entry.y for entry in entries])
    step = 1j * np.median([*steps.values()])
    further = page.in_picture(np.vstack([along - step, along + step]))
    is_beyond = ~pixels.within(image, further).all(1)
    # What lies beyond the edge is sampled at the edge.
    ink, own_ink = (np.ptp(pixels.sampled(image, each), 1).max(1) for each in (further, page.in_picture(along)))
    has_margins = pixels.within(
        image, page.in_picture(np.array([[-1.5 * page.pitch, page.size + 1.5 * page.pitch]]))
    ).all()
    return bool((is_beyond & (has_margins | (ink > np.median(own_ink) / 2))).any())


def _steps_down(entries: list[Phrase]) -> dict[Phrase, float]:
    """How far below each entry the next of its column stands."""
    steps: dict[Phrase, float] = {}
    for entry in entries:
        column = [other.y - entry.y for other in entries if other.left < entry.right and entry.left < other.right]
        if below := [step for step in column if step > 0.4 * entry.size]:
            steps[entry] = min(below)
    return steps


def hemmed_in(entries: list[Phrase], page: FlatPage, image: Array) -> list[Phrase]:
    """The entries that a finger or the picture's edge touches at one end.

    What is left of such a word is still in the grid, and so would pass for all of it.
    """
    if not entries:
        return []
    left, right, y, size = np.array([(each.left, each.right, each.y, each.size) for each in entries]).T[..., None]
    along = left + (right - left) * np.linspace(0, 1, 5) + 1j * y
    ends = np.hstack([left - 0.2 * size, right + 0.2 * size]) + 1j * y
    beside = ends.T[..., None] + size * (np.array([-0.5, 0.5])[:, None, None] + 1j * np.linspace(-0.3, 0.3, 5))
    own, *sides = (
        _ruddiness(page.in_picture(each), image) for each in (along, *beside, along - 1j * size, along + 1j * size)
    )
    is_touched = (np.abs(sides - np.median(own) - SKIN) < SKIN_RANGE).any(0)
    is_touched &= is_touched.mean() < 0.5  # or it is the colour of the page round them
    return list(compress(entries, is_touched | ~pixels.within(image, page.in_picture(ends)).all(1)))


def _ruddiness(points: Array, image: Array) -> Array:
    """How much more red than green each row of points is, which a shadow does not change."""
    colours = np.log(pixels.sampled(image, points) + 20.0)
    return np.asarray(np.median(colours[..., 0] - colours[..., 1], 1))
