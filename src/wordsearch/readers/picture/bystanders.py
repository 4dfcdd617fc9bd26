"""Text in a picture that is no part of the puzzle: the facing page, another puzzle, a score, a name to fill in."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence

import numpy as np

from wordsearch.model import Grid
from wordsearch.readers.picture.alphabet import shape_of
from wordsearch.readers.picture.boxes import Box
from wordsearch.readers.picture.dewarping import FlatPage
from wordsearch.readers.picture.grids import Sighting
from wordsearch.readers.picture.phrases import Phrase

Entries = Mapping[Phrase, Sequence[str]]  # each with the words that it was cut into

FEWEST_FINDS = 3  # that show where the list is
SCRAP = 4  # letters: of many scraps of the facing page, a few will be in the grid by chance
CLOSE = 3  # sizes of type: a gap within a list, never that between two pages

_SCORE_OR_CLOCK = re.compile(
    r"(?i)\d ?: ?\d\d|^(?:score|points|time|timer|found|coins|best|hints?)\W*\d|^\d+ ?(?:pts|points|[ap]m)\b"
)


def is_score_or_clock(phrase: Phrase, grid: Grid) -> bool:
    is_number = 2 * sum(map(str.isdigit, phrase.letters)) > len(phrase.letters)
    return bool(_SCORE_OR_CLOCK.search("".join(map(shape_of, phrase.text)))) or (
        is_number and not any(map(str.isdigit, grid.alphabet))
    )


def is_to_fill_in(phrase: Phrase) -> bool:
    """Whether it is `Name:` or the like. The recogniser does not report the line to write on."""
    return phrase.text.lower() in ("name:", "date:", "class:")


def apart_from_the_list(entries: Entries, is_find: Callable[[str], bool], grid_width: float) -> list[Phrase]:
    """The entries that the grid does not bear out, and that do not stand by those which it does."""
    proven: list[Phrase] = []
    unproven = []
    for cluster in _clusters(list(entries)):
        words = [word for phrase in cluster for word in entries[phrase]]
        finds = list(filter(is_find, words))
        if 2 * len(finds) > len(words) or sum(len(word) > SCRAP for word in finds) >= FEWEST_FINDS:
            proven += cluster
        else:
            unproven.append(cluster)
    if sum(len(entries[phrase]) for phrase in proven) < FEWEST_FINDS:
        return []

    def stands_by(cluster: list[Phrase]) -> bool:
        adjoins = any(Box.of(phrase).adjoins(Box.of(entry)) for phrase in cluster for entry in proven)
        return adjoins and off_the_page(cluster, proven, grid_width) != cluster

    return [phrase for cluster in unproven if not stands_by(cluster) for phrase in cluster]


def off_the_page(phrases: Sequence[Phrase], entries: Sequence[Phrase], grid_width: float) -> list[Phrase]:
    """The phrases that lie wholly to one side of both the grid and the list."""
    left = min([0, *(entry.left for entry in entries)])
    right = max([grid_width, *(entry.right for entry in entries)])
    return [phrase for phrase in phrases if entries and (phrase.right < left or phrase.left > right)]


def of_other_puzzles(phrases: list[Phrase], page: FlatPage, grid: Sighting, others: list[Sighting]) -> list[Phrase]:
    """The phrases that are not in this grid, and stand nearer to another."""

    def distance(phrase: Phrase, to: Sighting) -> float:
        return float(np.abs(to.mesh.centres - page.in_picture(np.array([[complex(phrase.centre, phrase.y)]]))).min())

    unfound = (phrase for phrase in phrases if not phrase.found or phrase.respelt)
    return [phrase for phrase in unfound if any(distance(phrase, other) < distance(phrase, grid) for other in others)]


def odd_ones_out(entries: list[Phrase]) -> list[Phrase]:
    """The highest or lowest entry, if it is alone on its line and in its case: it may be a title or a footer."""
    by_height = sorted(entries, key=lambda entry: entry.y)
    ends = [by_height[:2], by_height[:-3:-1]] if len(entries) > FEWEST_FINDS else []
    alone = [end for end, nearest in ends if abs(end.y - nearest.y) > 0.5 * end.size]
    return [end for end in alone if all(other.case != end.case for other in entries if other is not end)]


def _clusters(phrases: list[Phrase]) -> Iterator[list[Phrase]]:
    """The sets of phrases that stand close to each other, directly or through others."""
    left = {phrase: Box.of(phrase) for phrase in phrases}
    while left:
        cluster = [left.popitem()]
        for _, box in cluster:
            cluster += [(other, left.pop(other)) for other in list(left) if box.adjoins(left[other], CLOSE)]
        yield [phrase for phrase, _ in cluster]
