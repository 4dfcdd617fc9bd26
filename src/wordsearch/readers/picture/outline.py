"""Which cells belong to a grid, judged from the mask of those that hold a letter."""

from collections.abc import Iterator
from string import ascii_uppercase

import numpy as np

from wordsearch.readers.picture.alphabet import BLANK
from wordsearch.readers.picture.pixels import Array

Window = tuple[slice, slice]

FULL = 0.93
SMALLEST_SHAPE = 24  # cells

_BOX = list("OoDQ0")  # how a tick box reads


def edges(cells: Array) -> list[Array]:
    """The top, bottom, left and right lines."""
    return [cells[0], cells[-1], cells[:, 0], cells[:, -1]]


def without_strays(filled: Array) -> Window | None:
    """A full rectangle, if only a few letters lie outside it; else the box around all the letters."""
    if filled.sum() < 9:
        return None
    whole = box_around(filled)
    core = next(part for part in _peelings(filled, whole) if filled[part].sum() < 9 or _emptiest(filled[part]) > 0.65)
    inner = filled[core]
    is_most = inner.sum() >= max(9, 0.9 * filled.sum()) and is_rectangle(inner)
    is_figure = _is_symmetric(filled[whole]) and filled.sum() - inner.sum() > 3
    return core if is_most and not is_figure else whole


def _peelings(cells: Array, window: Window) -> Iterator[Window]:
    """The window, and then each time less its emptiest edge."""
    box = [window[0].start, window[0].stop, window[1].start, window[1].stop]
    while True:
        yield (window := (slice(*box[:2]), slice(*box[2:])))
        side = int(np.argmin([line.mean() for line in edges(cells[window])]))
        box[side] += -1 if side % 2 else 1


def _emptiest(cells: Array) -> float:
    return float(min(line.mean() for line in edges(cells)))


def without_smudges(filled: Array, sure: Array) -> Array:
    """The letters of a rectangle or a symmetric figure, if the others are mostly unclear: pen marks, or small print."""
    for figure in () if _is_symmetric(filled) else (_core_rectangle(filled, sure), _mirrored(filled)):
        outside = filled & ~figure
        if 0 < outside.sum() < figure.sum() / 2 and sure[outside].mean() <= 0.55:
            return np.asarray(filled & figure)
    return filled


def _core_rectangle(filled: Array, sure: Array) -> Array:
    figure, clear = np.zeros_like(filled), filled & sure
    parts = _peelings(clear, (slice(0, len(clear)), slice(0, clear.shape[1])))
    core = next(part for part in parts if min(clear[part].shape) < 3 or _emptiest(clear[part]) >= 0.6)
    # A blurred edge of the grid itself is unclear too, but then there is no gap anywhere.
    figure[core] = is_rectangle(filled[core]) and not is_rectangle(filled)
    return figure


def _mirrored(filled: Array) -> Array:
    """The letters that have a partner across the upright axis that suits them best."""
    width = filled.shape[1]
    flipped = np.pad(filled[:, ::-1], ((0, 0), (width, width)))
    return np.asarray(max((filled & flipped[:, at : at + width] for at in range(2 * width)), key=np.sum))


def box_around(filled: Array) -> Window:
    rows, columns = np.nonzero(filled)
    return slice(rows.min(), rows.max() + 1), slice(columns.min(), columns.max() + 1)


def is_rectangle(filled: Array) -> bool:
    """Whether any gaps are more likely unreadable letters than part of the design."""
    return bool(filled.all() or (filled.mean() >= FULL and not _is_symmetric(filled)))


def is_shape(filled: Array) -> bool:
    """Whether the letters make a figure. Typewritten prose is full of holes, and a typewritten list is ragged."""
    if filled.sum() < SMALLEST_SHAPE:
        return False
    ends = filled.shape[1] - filled[:, ::-1].argmax(1)
    bends = np.abs(np.diff(ends, 2))
    is_ragged = filled[:, 0].mean() > 0.8 and np.count_nonzero(bends > 1) > 0.3 * len(bends)
    gaps = ~filled[:, 1:-1] & filled[:, :-2] & filled[:, 2:]
    return _is_symmetric(filled) or not (is_ragged or gaps.sum() > 0.07 * filled.sum())


def without_labels(texts: Array) -> Window:
    """The grid less any outer line that only counts its rows or columns, or is the tick boxes of a list."""
    top, bottom, left, right = (
        int(_counts(line) or _counts(line[1:]) or _is_boxes(line, texts)) for line in edges(texts)
    )
    return slice(top, len(texts) - bottom), slice(left, texts.shape[1] - right)


def _counts(line: Array) -> bool:
    start = "".join(line[:9]).upper().replace("I", "1", line[0] == "I")
    return any(
        len(line) > 4 and np.mean([a == b for a, b in zip(start, count, strict=False)]) > 0.75
        for count in ("123456789", "012345678", ascii_uppercase)
    )


def _is_boxes(line: Array, texts: Array) -> bool:
    line = line[line != BLANK]
    return bool(len(line) > 5 and np.isin(line, _BOX).mean() > 0.8 and np.isin(texts, _BOX).mean() < 0.3)


def _is_symmetric(filled: Array) -> bool:
    return bool(np.count_nonzero(~filled) > 3 and (filled == filled[:, ::-1]).all())
