"""The outer lines of a lattice that only count its rows or columns, or are the tick boxes of a list."""

import numpy as np

from wordsearch.readers.picture.alphabet import BLANK, NUMBER, SCRIPTS, shape_of
from wordsearch.readers.picture.outline import SURELY_NOT, box_around, edges, likeliest_outline
from wordsearch.readers.picture.pixels import Array

_COUNTS = [
    *(digits + NUMBER * 90 for digits in ("0123456789", "123456789")),
    *("".join(map(shape_of, script.capitals)) for script in SCRIPTS),
]
_BOX = list("OoDQ0")  # how a tick box reads


def without_labels(odds: Array, names: Array, numeric: Array) -> Array:
    """`names` has each cell's likeliest shape, and `numeric` its chance of being a number."""
    while (filled := odds > 0).any():
        found, names = np.zeros(odds.shape, bool), np.where(filled, names, BLANK)
        is_of_letters = np.median(numeric[filled]) < 0.2
        # Labels stand outermost round a shape. Round a rectangle, specks and text may stand beyond them.
        for box in map(box_around, (filled, likeliest_outline(odds))):
            for mask, line, chances in zip(edges(found[box]), edges(names[box]), edges(numeric[box]), strict=True):
                are_numbers = is_of_letters and _are_numbers(chances[line != BLANK])
                mask |= are_numbers or _counts(line) or _counts(line[1:]) or _is_boxes(line, names)
        if not found[filled].any():
            break
        odds = np.where(found, SURELY_NOT, odds)  # tick boxes may stand beyond the numbers
    return odds


def _are_numbers(chances: Array) -> bool:
    """It takes several: the tip of a shape is one letter, which may look like a digit."""
    return bool(chances.sum() > max(2, len(chances) / 2))


def _counts(line: Array) -> bool:
    names = [shape_of(name.upper()) for name in line]
    agreeing = max(sum(a == b for a, b in zip(names, count, strict=False)) for count in _COUNTS)
    return agreeing > max(3, 0.6 * len(line))


def _is_boxes(line: Array, texts: Array) -> bool:
    line = line[line != BLANK]
    return bool(len(line) > 5 and np.isin(line, _BOX).mean() > 0.8 and np.isin(texts, _BOX).mean() < 0.3)
