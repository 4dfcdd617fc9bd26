"""Signs that a pictured list holds more than was read: text that is set like it, a finger, the picture's edge."""

from collections.abc import Sequence
from itertools import compress

import numpy as np

from wordsearch.readers.picture import pixels
from wordsearch.readers.picture.boxes import Box
from wordsearch.readers.picture.dewarping import FlatPage
from wordsearch.readers.picture.phrases import Phrase
from wordsearch.readers.picture.pixels import Array
from wordsearch.readers.picture.printed import is_expected
from wordsearch.readers.picture.text import TextLine

FEWEST_ENTRIES = 3  # that make a list by their setting alone
LONGEST_ENTRY = 3  # words
SKIN = 0.18  # how much ruddier than paper it is, at the least


def is_unreadable(lines: list[TextLine], phrases: list[Phrase], entries: list[Phrase]) -> bool:
    """Whether text that could not be read stands by the list, or is set like one."""
    read = {phrase.line for phrase in phrases}
    unread = [phrase for phrase in phrases if not phrase.is_legible]
    words = [Box.of(phrase) for phrase in unread if len(phrase.letters) > 2]
    # A line that gave no phrase is a blur if it is as long as a word, and else may be a bullet or a number.
    lengths = {line: abs(line.spine[-1] - line.spine[0]) / line.height for line in lines if line not in read}
    blurs = [Box.of(line) for line, length in lengths.items() if length > 2.5]
    scraps = [*map(Box.of, unread), *(Box.of(line) for line, length in lengths.items() if length > 1.1)]
    return (
        bool(_set_like_a_list(words, entries))
        or len(_set_like_a_list([*map(Box.of, unread), *blurs], entries)) > 1  # one blur may be an ornament
        or any(scrap.is_in_column_of(Box.of(entry)) for scrap in scraps for entry in entries)
        or (not entries and sum(phrase.line.is_cut for phrase in phrases) > 1)
    )


def passed_over(others: list[Phrase], entries: list[Phrase]) -> list[str]:
    """The clear text that is not on the list, though it is set as if it were."""
    unexpected = [each for each in others if not is_expected(each.text)]
    short = [each for each in unexpected if len(each.text.split()) <= LONGEST_ENTRY]
    alike = [each for each in short if each.text[0].isalpha() and each.case in {e.case for e in entries or short}]
    return [alike[index].text for index in _set_like_a_list(list(map(Box.of, alike)), entries)]


def has_a_gap(entries: list[Phrase]) -> bool:
    """Whether one column skips a row that another fills, as where a thumb covers some entries."""
    boxes = list(map(Box.of, entries))
    steps = [(box, step) for box in boxes if (step := _step_down(box, boxes))]
    usual = float(np.median([step for _, step in steps] or [0]))
    return any(
        step > 1.7 * usual and any(0.6 * usual < other.y - box.y < step - 0.6 * usual for other in boxes)
        for box, step in steps
    )


def _step_down(box: Box, boxes: Sequence[Box]) -> float | None:
    """How far below it the next entry of its column stands."""
    below = (other for other in boxes if other.y > box.y + 0.4 * box.size)
    return min((other.y - box.y for other in below if box.overlaps_across(other)), default=None)


def is_near_edge(entries: list[Phrase], page: FlatPage, image: Array) -> bool:
    """Whether a further line, above or below the list, would have been cut by the picture's edge."""
    boxes = list(map(Box.of, entries))
    gaps = [min((abs(a.y - b.y) for b in boxes if a.is_stacked_with(b)), default=a.size) for a in boxes]
    if not gaps:
        return False
    points = np.array([complex((box.left + box.right) / 2, box.y) for box in boxes])
    reach = np.median(gaps) + 0.4 * np.median([box.size for box in boxes])
    return not page.is_in_view(points + reach * np.array([[-1j], [1j]]), image).all()


def hemmed_in(entries: list[Phrase], page: FlatPage, image: Array) -> list[Phrase]:
    """The entries that a finger comes near, or whose next letter would lie beyond the picture's edge.

    What is left of such a word is still in the grid, and so would pass for all of it.
    """
    if not entries:
        return []
    left, right, y, size = np.array(list(map(Box.of, entries))).T[..., None]
    along = left + (right - left) * np.linspace(0, 1, 5) + 1j * y
    beside = np.hstack([left - 0.6 * size, right + 0.6 * size]) + 1j * y
    own = np.median(_ruddiness(page.in_picture(along), image))
    around = np.hstack([beside, along - 1j * size, along + 1j * size])
    is_touched = (_ruddiness(page.in_picture(around), image) > own + SKIN).any(1)
    is_touched &= is_touched.mean() < 0.5  # or it is the colour of the page round them
    is_cut = ~pixels.within(image, page.in_picture(beside)).all(1)
    return list(compress(entries, is_touched | is_cut))


def _ruddiness(points: Array, image: Array) -> Array:
    """How much more red than green each point is, which a shadow does not change."""
    colours = np.log(pixels.sampled(image, points) + 20.0)
    return np.asarray(colours[..., 0] - colours[..., 1])


def _set_like_a_list(boxes: Sequence[Box], entries: list[Phrase]) -> list[int]:
    """Which of the boxes adjoin an entry; or, where hardly any entry was read, stand in a column of their own."""
    listed = list(map(Box.of, entries))
    adjoining = {at for at, box in enumerate(boxes) if any(map(box.adjoins, listed))}
    stacked = {at for at, box in enumerate(boxes) if any(map(box.is_stacked_with, boxes))}
    return sorted(adjoining | stacked if len(entries) < FEWEST_ENTRIES <= len(stacked) else adjoining)
