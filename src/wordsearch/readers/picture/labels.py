"""The outer lines of a lattice that only count its rows or columns, or are the tick boxes of a list."""

import numpy as np

from wordsearch.readers.picture.alphabet import BLANK, NUMBER, SCRIPTS, shape_of
from wordsearch.readers.picture.outline import box_around, edges
from wordsearch.readers.picture.pixels import Array

SPARSE = 0.3  # an outer line with no more letters than this is specks, which must not hide the labels within it

_COUNTS = [
    *(digits + NUMBER * 90 for digits in ("0123456789", "123456789")),
    *("".join(map(shape_of, script.capitals)) for script in SCRIPTS),
]
_BOX = list("OoDQ0")  # how a tick box reads


def labels_among(names: Array, numeric: Array) -> Array:
    """A mask of them. `names` has each cell's likeliest shape, and `numeric` its chance of being a number."""
    found, filled = np.zeros(names.shape, bool), names != BLANK
    if not filled.any():
        return found
    box = _without_specks(filled)
    is_of_letters = np.median(numeric[filled]) < 0.2
    for mask, line, chances in zip(edges(found[box]), edges(names[box]), edges(numeric[box]), strict=True):
        are_numbers = is_of_letters and 2 * chances[line != BLANK].sum() > np.count_nonzero(line != BLANK)
        mask |= are_numbers or _counts(line) or _counts(line[1:]) or _is_boxes(line, names)
    # Tick boxes may stand beyond the numbers.
    return found | labels_among(np.where(found, BLANK, names), numeric) if found[filled].any() else found


def _counts(line: Array) -> bool:
    names = [shape_of(name.upper()) for name in line]
    agreeing = max(sum(a == b for a, b in zip(names, count, strict=False)) for count in _COUNTS)
    return agreeing > max(3, 0.6 * len(line))


def _is_boxes(line: Array, texts: Array) -> bool:
    line = line[line != BLANK]
    return bool(len(line) > 5 and np.isin(line, _BOX).mean() > 0.8 and np.isin(texts, _BOX).mean() < 0.3)


def _without_specks(filled: Array) -> tuple[slice, slice]:
    rows, columns = box_around(filled)
    ends = [rows.start, rows.stop, columns.start, columns.stop]
    while True:
        box = slice(*ends[:2]), slice(*ends[2:])
        fullness = [line.mean() for line in edges(filled[box])]
        if filled[box].sum() < 9 or min(fullness) > SPARSE:
            return box
        side = int(np.argmin(fullness))
        ends[side] += -1 if side % 2 else 1
