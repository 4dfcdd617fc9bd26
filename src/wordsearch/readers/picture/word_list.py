"""The list that is printed round a pictured grid, with what its owner should know."""

import re

import numpy as np

from wordsearch.model import Puzzle
from wordsearch.readers.picture.alphabet import shape_of
from wordsearch.readers.picture.grids import Sighting
from wordsearch.readers.picture.mesh import FlatPage
from wordsearch.readers.picture.omissions import (
    has_a_gap,
    has_unread_entries,
    hemmed_in,
    is_alike,
    is_in_column,
    may_go_on,
)
from wordsearch.readers.picture.phrases import Phrase
from wordsearch.readers.picture.pixels import Array
from wordsearch.readers.picture.printed import SeenGrid, is_expected, printed
from wordsearch.readers.picture.spelling import phrases_in
from wordsearch.readers.picture.text import TextLine
from wordsearch.readers.reading import Reading

PROOF = 8  # the bits that a word saves if the grid holds it beyond chance

# A score, a clock or a blank to fill in. The recogniser does not report the line to write on.
_FURNITURE = re.compile(
    r"(?i)\d ?: ?\d\d|^(?:score|points|time|timer|found|coins|best|hints?)\W*\d|^\d+ ?(?:pts|points|[ap]m)\b"
    r"|^[\d\W]+$|^(?:name|date|class):$"
)


def printed_reading(lines: list[TextLine], seen: SeenGrid, others: list[Sighting], image: Array) -> Reading:
    """The grid as seen, with the list and the title that are printed round it. The page may have `others`."""
    grid = seen.runs.sighting
    phrases, page = phrases_in(lines, seen), FlatPage.of(grid.mesh)

    def is_ours(phrase: Phrase) -> bool:
        middle = page.in_picture(np.array([[complex((phrase.left + phrase.right) / 2, phrase.y)]]))
        nearest = min([grid, *others], key=lambda each: np.abs(each.mesh.centres - middle).min())
        return phrase.found or (nearest is grid and not _FURNITURE.search("".join(map(shape_of, phrase.text))))

    shown = [phrase for phrase in phrases if phrase.is_legible and is_ours(phrase)]
    listed = printed(shown, page.size, seen)
    entries, words = [shown[at] for at in listed.entries], [word for each in listed.entries.values() for word in each]

    notes = []
    if hemmed := hemmed_in(entries, page, image):
        notes.append(f"The word list may be cut off or covered at: {', '.join(each.text for each in hemmed)}.")
    elif has_unread_entries(lines, phrases, entries) or has_a_gap(entries):
        notes.append("Part of the word list is cut off or unclear, so words may be missing from it.")
    elif may_go_on(entries, page, image):
        notes.append("The word list reaches the edge of the picture, so it may go on beyond it.")
    elif len(words) == 1 or 2 * sum(word in seen for word in words) < len(words):
        notes.append("The grid hardly bears out what was read as its list, so that may be other text.")
    if doubtful := [entry.text for entry in entries if entry.is_doubtful and entry not in hemmed]:
        notes.append(f"Unclear in the list, and perhaps misread: {', '.join(doubtful)}.")

    unlisted = [each.text for each in shown if each not in entries and _seems_listed(each, entries, seen)]
    left_out = [text for text in unlisted if text not in (listed.title or "") and not is_expected(text)]
    puzzle = Puzzle(seen.grid, words, listed.title, listed.clues)
    return Reading(puzzle, tuple(notes), left_out=tuple(dict.fromkeys(left_out)))


def _seems_listed(phrase: Phrase, entries: list[Phrase], seen: SeenGrid) -> bool:
    """Whether it is set like an entry, and stands in a column of the list or is in the grid beyond chance."""
    alike = [entry for entry in entries if is_alike(phrase, entry) and phrase.case == entry.case]
    if phrase.text.count(" ") < 3 and any(is_in_column(phrase, entry) for entry in alike):
        return True
    return seen.saved(phrase.text) > PROOF and bool(alike or not entries)
